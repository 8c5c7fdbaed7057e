//! What could not be saved, as on a full disk. It is kept in memory and tried again.

use super::format::SavedGame;
use super::games::GameFile;
use super::settings::Settings;
use super::shelf::ChartFile;
use super::storage::{ChartId, WriteError};
use super::{Notice, Store};
use crate::position::GameUid;
use crate::rules::draft::Draft;
use std::collections::BTreeMap;
use std::mem;

/// The latest state of everything whose last save failed.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    pub games: BTreeMap<GameUid, (Option<GameFile>, SavedGame)>,
    pub charts: BTreeMap<ChartId, (ChartFile, Draft)>,
    /// The settings as they were last saved, and as they are now.
    pub settings: Option<(Settings, Settings)>,
}

impl Store {
    /// The last try, as the program ends. Whatever still cannot be saved is given up.
    pub fn save_before_exit(&self) -> Result<(), Notice> {
        let retried = self.retry_unsaved();
        self.shared().unsaved = Unsaved::default();
        retried.map_err(Notice::LostAtExit)
    }

    /// Tries everything again, and keeps what fails for another time.
    pub fn retry_unsaved(&self) -> Result<(), WriteError> {
        [self.retry_games(), self.retry_charts(), self.retry_settings()].into_iter().collect()
    }

    pub(super) fn retry_games(&self) -> Result<(), WriteError> {
        let games = mem::take(&mut self.shared().unsaved.games);
        let mut result = Ok(());
        for (uid, (file, mut game)) in games {
            if let Err(cause) = self.store_game(file.as_ref(), &mut game) {
                self.shared().unsaved.games.entry(uid).or_insert((file, game));
                result = Err(cause);
            }
        }
        result
    }

    fn retry_charts(&self) -> Result<(), WriteError> {
        let charts = mem::take(&mut self.shared().unsaved.charts);
        let mut result = Ok(());
        for (file, draft) in charts.into_values() {
            result = self.try_save_chart(&mut Some(file), &draft).and(result);
        }
        result
    }

    fn retry_settings(&self) -> Result<(), WriteError> {
        let Some((before, after)) = self.shared().unsaved.settings.take() else { return Ok(()) };
        self.try_save_settings(&before, &after)
    }
}
