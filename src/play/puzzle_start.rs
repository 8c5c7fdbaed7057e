//! Opens a daily or shared puzzle, as a new game or as one that is stored.
//!
//! A puzzle has one unfinished game at a time. Opening it again continues that game, so that no second copy can give
//! its answer away.

use super::game_saver::GameSaver;
use super::puzzle::{Puzzle, stored_games_of_puzzle};
use super::share_code::ShareCode;
use super::{ActiveGame, StartedGame};
use crate::rules::chart_draft::ChartDraft;
use crate::rules::sail::SailOrder;
use crate::state::{GameState, HelpKind};
use crate::store::Store;
use crate::store::loading::StoredGame;

impl ShareCode {
    /// Opens this code's puzzle, with the sender's score as the one to beat. A custom chart is also added to the
    /// player's own charts. `initial_state` is the puzzle's [`Puzzle::initial_state`].
    pub(super) fn open(self, initial_state: GameState, store: &Store) -> StartedGame {
        if let Puzzle::CustomChart(title, chart) = &self.puzzle {
            store.save_chart_if_new(&ChartDraft::from_chart(title, chart));
        }

        let (unfinished, finished): (Vec<_>, Vec<_>) =
            stored_games_of_puzzle(&initial_state, store).partition(|game| game.state.can_continue());
        let is_answer_known = finished
            .iter()
            .any(|game| is_for_one_try(&self.puzzle) || game.header.route_shown);

        let (mut saver, mut state) = match self.game_to_reopen(unfinished, finished) {
            Some(game) => (GameSaver::resume(store, game.header, game.file), game.state),
            None => (self.saver_for_new_game(store), initial_state),
        };
        saver.header.to_beat = self.score.or(saver.header.to_beat);
        if state.can_continue() {
            if is_answer_known {
                saver.header.help.insert(HelpKind::Answer);
            }
            saver.header.daily = self.puzzle.day().or(saver.header.daily);
        }
        saver.save(&state);

        // A code leads to the start of its chart, and the moves so far are one undo away. The restart is saved with the
        // next move, so that only looking changes nothing for another tab.
        if let GameState::Sail(voyage) = &mut state
            && self.puzzle.day().is_none()
        {
            _ = voyage.sail.apply_order(SailOrder::Restart);
        }
        StartedGame::Playing(ActiveGame::from_state(saver, state))
    }

    /// Chooses which of the puzzle's stored games to open. Both lists are newest first. `None` calls for a new game.
    fn game_to_reopen(&self, unfinished: Vec<StoredGame>, finished: Vec<StoredGame>) -> Option<StoredGame> {
        // A friend's score is compared with the first finish, which is the one that counts.
        if is_for_one_try(&self.puzzle) && self.score.is_some() && !finished.is_empty() {
            let oldest_first = finished.into_iter().rev();
            return oldest_first.min_by_key(|game| game.header.finish_order());
        }
        unfinished.into_iter().next()
    }

    /// A saver for a new game of this puzzle. It has the puzzle's seed, which does not count as chosen.
    fn saver_for_new_game(&self, store: &Store) -> GameSaver {
        let mut saver = GameSaver::new(store, None);
        if let Some(seed) = self.puzzle.seed() {
            saver.header.seed = seed;
        }
        saver
    }
}

/// Whether finishing the puzzle gives its answer away. A built-in voyage or a custom chart is there to be bettered.
fn is_for_one_try(puzzle: &Puzzle) -> bool {
    !matches!(puzzle, Puzzle::Voyage(_) | Puzzle::CustomChart(..))
}
