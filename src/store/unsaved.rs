//! What could not be saved, as on a full disk. It is kept in memory and tried again.

use super::format::GameSnapshot;
use super::loading::GameFile;
use super::own_charts::ChartFile;
use super::settings::Settings;
use super::storage::{ChartFileName, WriteError};
use super::{Store, StoreNotice};
use crate::rules::chart_draft::ChartDraft;
use crate::state::GameUid;
use std::collections::BTreeMap;
use std::mem;

/// The latest state of everything whose last save failed.
#[derive(Debug, Default)]
pub(super) struct UnsavedChanges {
    pub games: BTreeMap<GameUid, (Option<GameFile>, GameSnapshot)>,
    pub charts: BTreeMap<ChartFileName, (ChartFile, ChartDraft)>,
    /// The settings as they were last saved, and as they are now.
    pub settings: Option<(Settings, Settings)>,
}

impl Store {
    /// The last try, as the program ends. Whatever still cannot be saved is given up.
    pub fn save_before_exit(&self) -> Result<(), StoreNotice> {
        let retried = self.retry_unsaved();
        self.lock_shared().unsaved = UnsavedChanges::default();
        retried.map_err(StoreNotice::ExitSaveFailed)
    }

    /// Tries everything again, and keeps what fails for another time.
    pub fn retry_unsaved(&self) -> Result<(), WriteError> {
        [self.retry_games(), self.retry_charts(), self.retry_settings()]
            .into_iter()
            .collect()
    }

    pub(super) fn retry_games(&self) -> Result<(), WriteError> {
        let games = mem::take(&mut self.lock_shared().unsaved.games);
        let mut result = Ok(());
        for (uid, (file, mut game)) in games {
            if let Err(cause) = self.write_or_merge_game(file.as_ref(), &mut game) {
                self.lock_shared().unsaved.games.entry(uid).or_insert((file, game));
                result = Err(cause);
            }
        }
        result
    }

    fn retry_charts(&self) -> Result<(), WriteError> {
        let charts = mem::take(&mut self.lock_shared().unsaved.charts);
        let mut result = Ok(());
        for (file, draft) in charts.into_values() {
            result = self.try_save_chart(&mut Some(file), &draft).and(result);
        }
        result
    }

    fn retry_settings(&self) -> Result<(), WriteError> {
        let Some((before, after)) = self.lock_shared().unsaved.settings.take() else {
            return Ok(());
        };
        self.try_save_settings(&before, &after)
    }
}
