//! Saving a game, without overwriting moves that another instance of the program has saved in the meantime.

use super::format::{self, GameSnapshot};
use super::loading::GameFile;
use super::storage::{GameFileName, StorageItem, WriteError};
use super::{NoticeTopic, Store, StoreNotice, clock, copies};
use crate::state::{CopyDivergence, FinishRecord, GameHeader, GameState};
use std::io;

/// How many unreadable files the search for an unused name skips. If there are more, the whole folder is taken to be
/// unreadable.
const MAX_UNREADABLE_FILES: usize = 2;

/// A game whose last save failed.
#[derive(Debug)]
pub(super) struct UnsavedGame {
    /// The game's file as it was last seen, or `None` if the game has never been saved.
    pub file: Option<GameFile>,
    pub snapshot: GameSnapshot,
}

/// How the game that is being saved compares with the copy of it that is in its file.
#[derive(Clone, Copy, PartialEq)]
enum CopyRelation {
    /// The game has all the stored copy's moves, and perhaps more.
    UpToDate,
    /// The stored copy has all the game's moves, and more.
    Behind,
    /// Each has moves that the other lacks.
    Diverged,
}

impl CopyRelation {
    fn between(game: &GameState, stored: &GameState) -> Self {
        if game.is_continuation_of(stored) {
            Self::UpToDate
        } else if stored.is_continuation_of(game) {
            Self::Behind
        } else {
            Self::Diverged
        }
    }
}

/// The file name for a copy of a game. The first copy has the number 1.
///
/// The name depends on nothing but the game, so two instances that store the same game find each other's file.
pub(super) fn game_file_name(game: &GameSnapshot, copy_number: usize) -> GameFileName {
    let kind = game.state.kind().name().to_lowercase();
    let GameHeader { started, id, .. } = game.header;
    let suffix = if copy_number > 1 {
        format!("_{copy_number}")
    } else {
        String::new()
    };
    GameFileName(format!("{kind}-{started}-{id}{suffix}.json").into())
}

impl Store {
    /// Saves a game like [`Store::try_save_game`], for a caller that will not play on, and so needs neither the updated
    /// header nor the result.
    pub fn save_game(&self, file: &mut Option<GameFile>, header: &GameHeader, state: &GameState) {
        self.try_save_game(file, &mut header.clone(), state);
    }

    /// Saves a game, and returns whether it is now in storage. If not, a notice is queued, and the store keeps the game
    /// in memory to try again later.
    ///
    /// `file` is the game's file, or `None` if it has none yet. After a successful save it is the file that holds the
    /// game, which may be a new one. `header` gains whatever saving decided, even if the write fails: when the game
    /// ended, and what it inherits from another copy, such as help that was taken there.
    pub fn try_save_game(&self, file: &mut Option<GameFile>, header: &mut GameHeader, state: &GameState) -> bool {
        let now = clock::now_millis();
        if state.has_final_result() && header.finish.is_none() {
            header.finish = Some(FinishRecord {
                time: now,
                on_time: header.is_on_time(clock::today()),
            });
        }

        let mut game = GameSnapshot {
            header: header.clone(),
            state: state.clone(),
            save_order: self.next_save_order(),
            saved_at: Some(now),
        };
        let result = self.write_or_merge_game(file.as_ref(), &mut game);
        *header = game.header.clone();

        match result {
            Ok(saved_file) => {
                self.set_current_game_file(Some(&saved_file));
                *file = Some(saved_file);
                // An earlier state of this game that failed to save is out of date, and must not be retried.
                self.lock_shared().unsaved.games.remove(&header.id);
                _ = self.retry_games();
                true
            }
            Err(cause) => {
                let unsaved = UnsavedGame {
                    file: file.clone(),
                    snapshot: game,
                };
                self.lock_shared().unsaved.games.insert(header.id, unsaved);
                let location = self.games_folder_location();
                self.notify_once(
                    NoticeTopic::SavingGames,
                    StoreNotice::GameSaveFailed { location, cause },
                );
                false
            }
        }
    }

    /// Where the games are stored, as text for a message.
    fn games_folder_location(&self) -> String {
        let game_without_name = StorageItem::Game(GameFileName("".into()));
        self.storage.location(&game_without_name)
    }

    /// Writes a game to storage, and returns the file that holds it. `last_seen` is the game's file as this instance
    /// last read or wrote it.
    ///
    /// A file is overwritten only if it is unchanged since then, or if it holds a copy of the same game and no move of
    /// that copy would be lost.
    pub(super) fn write_or_merge_game(
        &self,
        last_seen: Option<&GameFile>,
        game: &mut GameSnapshot,
    ) -> Result<GameFile, WriteError> {
        let name = match last_seen {
            Some(file) => file.name.clone(),
            None => game_file_name(game, 1),
        };
        let item = StorageItem::Game(name.clone());

        // The lock is held from this read to the last write, so that no other instance writes in between.
        let _lock = self.storage.lock(&item)?;
        let stored_bytes = match self.storage.read(&item) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return self.write_game(name, game),
            // A file that cannot be read is left as it is.
            Err(_) => return self.save_as_new_copy(game),
        };

        let is_unchanged = last_seen.is_some_and(|file| file.bytes == stored_bytes);
        if is_unchanged {
            return self.write_game(name, game);
        }

        match self.parse_game(&stored_bytes) {
            Ok(stored) if stored.header.id == game.header.id => self.merge_with_stored_copy(name, stored, game),
            // A file that is damaged, or that holds another game, is left as it is too.
            _ => self.save_as_new_copy(game),
        }
    }

    /// Saves a game whose file has been changed by another instance. `stored` is the copy that is now in the file
    /// `name`. The caller holds the lock.
    fn merge_with_stored_copy(
        &self,
        name: GameFileName,
        stored: GameSnapshot,
        game: &mut GameSnapshot,
    ) -> Result<GameFile, WriteError> {
        // This save must sort after the other instance's.
        self.observe_save_order(stored.save_order);
        game.save_order = self.next_save_order();

        let relation = CopyRelation::between(&game.state, &stored.state);
        let header_in_file = stored.header.clone();
        let has_stored_copy_ended = header_in_file.finish.is_some();
        // A copy whose result is already stored ended first, whatever the clocks say.
        if relation == CopyRelation::Diverged
            && has_stored_copy_ended
            && header_in_file.divergence != CopyDivergence::Duplicate
        {
            game.header.divergence = CopyDivergence::Duplicate;
        }

        let mut both = [stored, game.clone()];
        copies::reconcile(&mut both);
        let [stored, reconciled_game] = both;
        game.header = reconciled_game.header;
        let has_stored_header_changed = stored.header != header_in_file;

        match relation {
            CopyRelation::UpToDate => self.write_game(name, game),
            CopyRelation::Behind => {
                game.header.help.extend(&stored.header.help);
                // Help that is taken after a game has ended changes nothing.
                if has_stored_header_changed && !has_stored_copy_ended {
                    self.write_game(name.clone(), &stored)?;
                }
                // The file holds moves that this game lacks. Remembering no bytes makes the next save compare the two
                // again, instead of overwriting the file.
                Ok(GameFile {
                    name,
                    bytes: Vec::new(),
                })
            }
            CopyRelation::Diverged => {
                let new_file = self.save_as_new_copy(game)?;
                if has_stored_header_changed {
                    // This write lets the other instance learn of the divergence at its next move. It may fail, because
                    // reading the games marks both copies anyway.
                    _ = self.write_game(name, &stored);
                }
                Ok(new_file)
            }
        }
    }

    /// Writes a game to a new file, and tells the player so.
    fn save_as_new_copy(&self, game: &GameSnapshot) -> Result<GameFile, WriteError> {
        let unused_name = game_file_name(game, self.count_file_names_in_use(game)? + 1);
        let file = self.write_game(unused_name, game)?;
        self.notify_once(NoticeTopic::NewCopy(game.header.id), StoreNotice::SavedAsNewCopy);
        Ok(file)
    }

    /// Counts the names from [`game_file_name`] that are taken, from the first up to the first that is free.
    pub(super) fn count_file_names_in_use(&self, game: &GameSnapshot) -> Result<usize, WriteError> {
        let mut names_in_use = 0;
        let mut unreadable_files = 0;
        loop {
            let next_name = game_file_name(game, names_in_use + 1);
            match self.storage.read(&StorageItem::Game(next_name)) {
                Ok(None) => return Ok(names_in_use),
                Ok(Some(_)) => {}
                Err(error) if unreadable_files == MAX_UNREADABLE_FILES => return Err(error.into()),
                Err(_) => unreadable_files += 1,
            }
            names_in_use += 1;
        }
    }

    /// Writes a game to the named file, whatever that file holds. The caller holds the lock.
    pub(super) fn write_game(&self, name: GameFileName, game: &GameSnapshot) -> Result<GameFile, WriteError> {
        let bytes = format::to_pretty_json(game).map_err(io::Error::other)?;
        let item = StorageItem::Game(name.clone());
        // A file over the limit could not be read back.
        if bytes.len() as u64 > item.max_bytes() {
            return Err(WriteError::TooLarge(item.max_mebibytes()));
        }

        self.storage.write(&item, &bytes)?;
        Ok(GameFile { name, bytes })
    }
}
