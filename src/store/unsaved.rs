//! Changes that could not be saved, as on a full disk. They are kept in memory and tried again.

use super::own_charts::UnsavedChart;
use super::saving::UnsavedGame;
use super::settings::UnsavedSettings;
use super::storage::{ChartFileName, WriteError};
use super::{Store, StoreNotice};
use crate::state::GameUid;
use std::collections::BTreeMap;
use std::mem;

/// The latest state of everything whose last save failed.
#[derive(Debug, Default)]
pub(super) struct UnsavedChanges {
    pub games: BTreeMap<GameUid, UnsavedGame>,
    pub charts: BTreeMap<ChartFileName, UnsavedChart>,
    pub settings: Option<UnsavedSettings>,
}

impl Store {
    /// Tries the unsaved changes for the last time, as the program ends. Whatever still fails is discarded.
    pub fn save_before_exit(&self) -> Result<(), StoreNotice> {
        let result = self.retry_unsaved();
        self.lock_shared().unsaved = UnsavedChanges::default();
        result.map_err(StoreNotice::ExitSaveFailed)
    }

    /// Tries again to save every unsaved change, and keeps those that fail for another time.
    pub fn retry_unsaved(&self) -> Result<(), WriteError> {
        // All three are tried, even if an earlier one fails.
        let games_result = self.retry_games();
        let charts_result = self.retry_charts();
        let settings_result = self.retry_settings();
        games_result.and(charts_result).and(settings_result)
    }

    /// Tries again to save every unsaved game. If any fail, it returns the last error.
    pub(super) fn retry_games(&self) -> Result<(), WriteError> {
        let games = mem::take(&mut self.lock_shared().unsaved.games);
        let mut result = Ok(());
        for (uid, mut game) in games {
            let written = self.write_or_merge_game(game.file.as_ref(), &mut game.snapshot);
            if let Err(cause) = written {
                // If another thread has queued this game in the meantime, its state is newer, and stays.
                self.lock_shared().unsaved.games.entry(uid).or_insert(game);
                result = Err(cause);
            }
        }
        result
    }

    /// Tries again to save every unsaved chart. If any fail, it returns the last error.
    fn retry_charts(&self) -> Result<(), WriteError> {
        let charts = mem::take(&mut self.lock_shared().unsaved.charts);
        let mut result = Ok(());
        for chart in charts.into_values() {
            // If this fails, it queues the chart again.
            let written = self.try_save_chart(&mut Some(chart.file), &chart.draft);
            if written.is_err() {
                result = written;
            }
        }
        result
    }

    fn retry_settings(&self) -> Result<(), WriteError> {
        let unsaved = self.lock_shared().unsaved.settings.take();
        let Some(settings) = unsaved else {
            return Ok(());
        };
        // If this fails, it queues the settings again.
        self.try_save_settings(&settings.last_saved, &settings.current)
    }
}
