//! Saving a game, when another tab or program may have saved it too.

use super::format::{self, GameSnapshot};
use super::loading::GameFile;
use super::storage::{GameFileName, StorageItem, WriteError};
use super::{Store, StoreNotice, clock, copies};
use crate::state::{CopyDivergence, FinishRecord, GameHeader, GameState};
use std::io;

/// A file that cannot be read is passed over. Past this many, it is the folder that cannot be read.
const MAX_UNREADABLE_FILES: usize = 2;

/// The name for a game's first file, and with a higher number for each further copy. It depends on nothing but the
/// game, so two programs that store one game find each other's file.
pub(super) fn game_file_name(game: &GameSnapshot, number: usize) -> GameFileName {
    let kind = game.state.kind().name().to_lowercase();
    let GameHeader { started, id, .. } = game.header;
    let suffix = if number > 1 {
        format!("_{number}")
    } else {
        String::new()
    };
    GameFileName(format!("{kind}-{started}-{id}{suffix}.json").into())
}

impl Store {
    /// For a caller that does not go on playing the game.
    pub fn save_game(&self, file: &mut Option<GameFile>, header: &GameHeader, position: &GameState) {
        self.try_save_game(file, &mut header.clone(), position);
    }

    /// Returns whether the game is now in storage. If not, a notice is raised and the store tries again later.
    ///
    /// The header gains what was decided in saving: how the game ended, and what another copy of it has been through.
    pub fn try_save_game(&self, file: &mut Option<GameFile>, header: &mut GameHeader, position: &GameState) -> bool {
        let time = clock::now_millis();
        if position.has_final_result() && header.finish.is_none() {
            header.finish = Some(FinishRecord {
                time,
                on_time: header.is_on_time(clock::today()),
            });
        }
        let mut game = GameSnapshot {
            header: header.clone(),
            state: position.clone(),
            save_order: self.next_save_order(),
            saved_at: Some(time),
        };
        let saved = self.write_or_merge_game(file.as_ref(), &mut game);
        *header = game.header.clone();
        match saved {
            Ok(saved) => {
                self.set_current_game_file(Some(&saved));
                *file = Some(saved);
                self.lock_shared().unsaved.games.remove(&header.id);
                _ = self.retry_games();
                true
            }
            Err(cause) => {
                self.lock_shared().unsaved.games.insert(header.id, (file.clone(), game));
                let place = self.storage.location(&StorageItem::Game(GameFileName("".into())));
                self.notify_once("saving".into(), StoreNotice::GameSaveFailed { location: place, cause });
                false
            }
        }
    }

    /// `seen` is the game's file as its player last saw it.
    pub(super) fn write_or_merge_game(
        &self,
        seen: Option<&GameFile>,
        game: &mut GameSnapshot,
    ) -> Result<GameFile, WriteError> {
        let id = seen.map_or_else(|| game_file_name(game, 1), |file| file.name.clone());
        let item = StorageItem::Game(id.clone());
        let _lock = self.storage.lock(&item)?;
        let bytes = match self.storage.read(&item) {
            Ok(None) => return self.write_game(id, game),
            Ok(Some(bytes)) if seen.is_some_and(|seen| seen.bytes == bytes) => return self.write_game(id, game),
            Ok(Some(bytes)) => bytes,
            Err(_) => return self.save_as_new_copy(game),
        };
        match self.parse_game(&bytes) {
            Ok(stored) if stored.header.id == game.header.id => self.merge_with_stored_copy(id, stored, game),
            _ => self.save_as_new_copy(game),
        }
    }

    /// Saves a game whose file has been written by another copy since it was last seen.
    fn merge_with_stored_copy(
        &self,
        id: GameFileName,
        stored: GameSnapshot,
        game: &mut GameSnapshot,
    ) -> Result<GameFile, WriteError> {
        self.observe_save_order(stored.save_order);
        game.save_order = self.next_save_order();
        let is_behind = !game.state.is_continuation_of(&stored.state);
        let has_diverged = is_behind && !stored.state.is_continuation_of(&game.state);
        let stored_header = stored.header.clone();
        if has_diverged && stored_header.finish.is_some() && stored_header.divergence != CopyDivergence::Duplicate {
            game.header.divergence = CopyDivergence::Duplicate;
        }
        let mut both = [stored, game.clone()];
        copies::reconcile(&mut both);
        let [stored, ours] = both;
        game.header = ours.header;

        if has_diverged {
            let file = self.save_as_new_copy(game)?;
            if stored.header != stored_header {
                // Reading the games marks it too. Writing it lets whoever is playing it know at their next move.
                _ = self.write_game(id, &stored);
            }
            Ok(file)
        } else if is_behind {
            game.header.help.extend(&stored.header.help);
            // Help that is taken after a game has ended changes nothing.
            if stored.header != stored_header && stored_header.finish.is_none() {
                self.write_game(id.clone(), &stored)?;
            }
            // With no bytes, the next save compares the two again.
            Ok(GameFile {
                name: id,
                bytes: Vec::new(),
            })
        } else {
            self.write_game(id, game)
        }
    }

    fn save_as_new_copy(&self, game: &GameSnapshot) -> Result<GameFile, WriteError> {
        let file = self.write_game(self.unused_file_name(game)?, game)?;
        self.notify_once(format!("forking {}", game.header.id), StoreNotice::SavedAsNewCopy);
        Ok(file)
    }

    fn unused_file_name(&self, game: &GameSnapshot) -> Result<GameFileName, WriteError> {
        Ok(game_file_name(game, self.count_file_names_in_use(game)? + 1))
    }

    /// How many of the names that [`file_name`] gives are taken, from the first on.
    pub(super) fn count_file_names_in_use(&self, game: &GameSnapshot) -> Result<usize, WriteError> {
        let mut count = 0;
        let mut unreadable = 0;
        loop {
            match self.storage.read(&StorageItem::Game(game_file_name(game, count + 1))) {
                Ok(None) => return Ok(count),
                Ok(Some(_)) => {}
                Err(error) if unreadable == MAX_UNREADABLE_FILES => return Err(error.into()),
                Err(_) => unreadable += 1,
            }
            count += 1;
        }
    }

    pub(super) fn write_game(&self, id: GameFileName, game: &GameSnapshot) -> Result<GameFile, WriteError> {
        let bytes = format::to_pretty_json(game).map_err(io::Error::other)?;
        let item = StorageItem::Game(id.clone());
        if bytes.len() as u64 > item.max_mebibytes() << 20 {
            return Err(WriteError::TooLarge(item.max_mebibytes()));
        }
        self.storage.write(&item, &bytes)?;
        Ok(GameFile { name: id, bytes })
    }
}
