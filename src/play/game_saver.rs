//! Keeps one game's file up to date.

use super::puzzle::Puzzle;
use super::share_code::ShareCode;
use super::{GamePlan, NewGame};
use crate::rules::rng::Seed;
use crate::state::{GameHeader, GameOrigin, GameState, GameUid, HelpKind};
use crate::store::loading::GameFile;
use crate::store::{Store, clock};

#[derive(Clone, Debug)]
pub struct GameSaver {
    pub header: GameHeader,
    store: Store,
    file: Option<GameFile>,
    is_saved: bool,
}

impl GameSaver {
    pub fn new(store: &Store, chosen: Option<Seed>) -> Self {
        let now = clock::now_millis();
        let header = GameHeader {
            id: GameUid::random(now),
            started: now / 1000,
            utc_offset: clock::utc_offset_at(now / 1000),
            // Short enough to read out to a friend.
            seed: chosen.unwrap_or_else(|| Seed(rand::random::<u32>().into())),
            origin: if chosen.is_some() {
                GameOrigin::ChosenSeed
            } else {
                GameOrigin::Ordinary
            },
            ..GameHeader::default()
        };
        Self::open(store, header, None)
    }

    /// A short seed would let the friend try every random fleet that it could have placed.
    pub fn for_friend_game(store: &Store, chosen: Option<Seed>) -> Self {
        let mut journal = Self::new(store, chosen);
        journal.header.seed = chosen.unwrap_or_else(|| Seed(rand::random()));
        journal
    }

    pub fn for_rematch(&self) -> Self {
        let mut journal = Self::for_friend_game(&self.store, self.next_seed());
        journal.header.id = self.header.id.for_rematch();
        journal
    }

    /// Whether storage holds all that it has been asked to. Saving again is another try.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// A game that was abandoned is taken up again.
    pub fn resume(store: &Store, header: GameHeader, file: GameFile) -> Self {
        Self::open(
            store,
            GameHeader {
                abandoned: false,
                ..header
            },
            Some(file),
        )
    }

    fn open(store: &Store, header: GameHeader, file: Option<GameFile>) -> Self {
        // Read now, so that the first move need not wait for it.
        store.latest_save_order();
        store.set_current_game_file(file.as_ref());
        Self {
            header,
            store: store.clone(),
            file,
            is_saved: true,
        }
    }

    /// After a chosen seed comes another that follows from it, so that a scripted run stays reproducible.
    pub fn next_seed(&self) -> Option<Seed> {
        self.header.has_chosen_seed().then(|| self.header.seed.nth_in_series(0))
    }

    /// If it is unfinished, Continue will not offer it.
    pub fn abandon(&mut self, position: &GameState) {
        if position.can_continue() && !position.is_awaiting_verification() {
            self.header.abandoned = true;
            self.save_if_started(position);
        }
    }

    /// Leaves this game for a fresh one with the same options, or from the same given position.
    pub fn play_again(&mut self, position: &GameState) -> NewGame {
        self.abandon(position);
        if let Some(again) = GamePlan::same_given_position(&self.header, position) {
            return again;
        }
        let GameState::Sail(state) = position else {
            return (GamePlan::play_again(position), self.next_seed());
        };
        // A generated chart is known by its seed, which a fresh game would lose.
        let by_seed = state.origin.is_generated() && !self.header.has_chosen_seed();
        let (plan, seed) = match Puzzle::from_game(&self.header, position) {
            Some(puzzle) if by_seed => (puzzle.into(), None),
            _ => (GamePlan::play_again(position), self.next_seed()),
        };
        let GameHeader { help, to_beat, .. } = self.header.clone();
        (
            GamePlan::SameChart {
                plan: plan.into(),
                help,
                to_beat,
            },
            seed,
        )
    }

    pub fn save_if_started(&mut self, position: &GameState) {
        if position.has_moves() || self.file.is_some() || self.header.has_pending_input() {
            self.save(position);
        }
    }

    /// Saves it, even before its first move.
    pub fn save(&mut self, position: &GameState) {
        self.is_saved = self.store.try_save_game(&mut self.file, &mut self.header, position);
    }

    /// For a game in which there is nothing left that the player entered.
    pub fn delete_save(&mut self) {
        if let Some(file) = self.file.take() {
            self.store.delete_game(file.name);
            self.store.set_current_game_file(None);
        }
    }

    /// For sending. A Sonar board is saved first, so that opening its code here goes on with this very game.
    pub fn share_code(&mut self, position: &GameState) -> Option<ShareCode> {
        let code = ShareCode::from_game(&self.header, position)?;
        if self.file.is_none() && position.has_hidden_ships() {
            self.save(position);
        }
        Some(code)
    }

    /// Saved at once, so that quitting and resuming does not wash the mark away.
    pub fn record_help(&mut self, help: HelpKind, position: &GameState) {
        if !self.header.help.insert(help) {
            return;
        }
        // A seed may be a day's or a code's, and opening that puzzle must lead to this game and its mark.
        if self.header.has_chosen_seed()
            && ShareCode::from_game(&self.header, position).is_some()
            && position.has_hidden_ships()
        {
            self.save(position);
        } else {
            self.save_if_started(position);
        }
    }
}
