//! Saves one game to its file as it is played.

use super::share_code::ShareCode;
use crate::rules::rng::Seed;
use crate::state::{GameHeader, GameOrigin, GameState, GameUid, HelpKind};
use crate::store::loading::GameFile;
use crate::store::{Store, clock};

/// A seed for a game whose player chose none. It has only 32 bits, so that it is short enough to read out to a friend.
pub(super) fn random_seed() -> Seed {
    Seed(rand::random::<u32>().into())
}

/// The header of one game, and the file to which that game is saved. The game's state is passed to each save.
#[derive(Clone, Debug)]
pub struct GameSaver {
    pub header: GameHeader,
    store: Store,
    /// `None` until the game is first saved, and after its file has been deleted.
    file: Option<GameFile>,
    /// False if the last save failed.
    is_saved: bool,
}

impl GameSaver {
    /// A saver for a new game, which has no file yet. If the player chose no seed, it gets a random one.
    pub fn new(store: &Store, chosen_seed: Option<Seed>) -> Self {
        let now_millis = clock::now_millis();
        let now_seconds = now_millis / 1000;
        let origin = if chosen_seed.is_some() {
            GameOrigin::ChosenSeed
        } else {
            GameOrigin::Ordinary
        };
        let header = GameHeader {
            id: GameUid::random(now_millis),
            started: now_seconds,
            utc_offset: clock::utc_offset_at(now_seconds),
            seed: chosen_seed.unwrap_or_else(random_seed),
            origin,
            ..GameHeader::default()
        };
        Self::open(store, header, None)
    }

    /// As [`Self::new`], but a random seed has all 64 bits. A short seed would let the friend try every random fleet
    /// that it could have placed.
    pub fn for_friend_game(store: &Store, chosen_seed: Option<Seed>) -> Self {
        let mut saver = Self::new(store, chosen_seed);
        saver.header.seed = chosen_seed.unwrap_or_else(|| Seed(rand::random()));
        saver
    }

    /// A saver for the next game of a series with a friend.
    pub fn for_rematch(&self) -> Self {
        let mut saver = Self::for_friend_game(&self.store, self.next_seed());
        saver.header.id = self.header.id.for_rematch();
        saver
    }

    /// Whether the last save succeeded. It is also true before the first. Saving again is another try.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// A saver for a stored game. If that game was abandoned, it is taken up again.
    pub fn resume(store: &Store, mut header: GameHeader, file: GameFile) -> Self {
        header.abandoned = false;
        Self::open(store, header, Some(file))
    }

    /// Makes a saver, and tells the store that its game is the current one.
    fn open(store: &Store, header: GameHeader, file: Option<GameFile>) -> Self {
        // The store reads every game to find this. It is done now, so that the first move need not wait for it.
        store.latest_save_order();
        store.set_current_game_file(file.as_ref());
        Self {
            header,
            store: store.clone(),
            file,
            is_saved: true,
        }
    }

    /// The seed of the next game, or `None` for a random one. After a chosen seed comes another that follows from it,
    /// so that a scripted run stays reproducible.
    pub fn next_seed(&self) -> Option<Seed> {
        if self.header.has_chosen_seed() {
            Some(self.header.seed.nth_in_series(0))
        } else {
            None
        }
    }

    /// Marks an unfinished game so that Continue does not offer it. One that awaits verification is left alone.
    pub fn abandon(&mut self, state: &GameState) {
        if state.can_continue() && !state.is_awaiting_verification() {
            self.header.abandoned = true;
            self.save_if_started(state);
        }
    }

    /// Saves the game, unless it has no file yet and the player has entered nothing.
    pub fn save_if_started(&mut self, state: &GameState) {
        if state.has_moves() || self.file.is_some() || self.header.has_pending_input() {
            self.save(state);
        }
    }

    /// Saves the game, even before its first move.
    pub fn save(&mut self, state: &GameState) {
        self.is_saved = self.store.try_save_game(&mut self.file, &mut self.header, state);
    }

    /// Deletes the game's file. This is for a game in which nothing is left that the player entered.
    pub fn delete_save(&mut self) {
        if let Some(file) = self.file.take() {
            self.store.delete_game(file.name);
            self.store.set_current_game_file(None);
        }
    }

    /// The code with which to share this game's puzzle. `None` if it is no puzzle.
    ///
    /// A Hunt's board is saved first, so that opening its code on this machine continues this very game.
    pub fn share_code(&mut self, state: &GameState) -> Option<ShareCode> {
        let code = ShareCode::from_game(&self.header, state)?;
        if self.file.is_none() && state.has_hidden_ships() {
            self.save(state);
        }
        Some(code)
    }

    /// Records that the player has had this help. It is saved at once, so that quitting and resuming does not lose it.
    pub fn record_help(&mut self, help: HelpKind, state: &GameState) {
        let is_new_help = self.header.help.insert(help);
        if !is_new_help {
            return;
        }

        // A chosen seed may be that of a day or a share code. Opening that puzzle must lead to this game and its help,
        // so the game is saved even before its first move.
        let may_be_opened_as_puzzle = self.header.has_chosen_seed()
            && ShareCode::from_game(&self.header, state).is_some()
            && state.has_hidden_ships();
        if may_be_opened_as_puzzle {
            self.save(state);
        } else {
            self.save_if_started(state);
        }
    }
}
