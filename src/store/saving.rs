//! Saving a game, when another tab or program may have saved it too.

use super::format::{self, SavedGame};
use super::games::GameFile;
use super::storage::{GameId, Item, WriteError};
use super::{Notice, Store, clock, copies};
use crate::position::{Divergence, Finish, Header, Position};
use std::io;

/// A file that cannot be read is passed over. Past this many, it is the folder that cannot be read.
const MOST_UNREADABLE_NAMES: usize = 2;

/// The name for a game's first file, and with a higher number for each further copy. It depends on nothing but the
/// game, so two programs that store one game find each other's file.
pub(super) fn file_name(game: &SavedGame, number: usize) -> GameId {
    let kind = game.position.kind().name().to_lowercase();
    let Header { started, id, .. } = game.header;
    let suffix = if number > 1 { format!("_{number}") } else { String::new() };
    GameId(format!("{kind}-{started}-{id}{suffix}.json").into())
}

impl Store {
    /// For a caller that does not go on playing the game.
    pub fn save(&self, file: &mut Option<GameFile>, header: &Header, position: &Position) {
        self.try_save(file, &mut header.clone(), position);
    }

    /// Returns whether the game is now in storage. If not, a notice is raised and the store tries again later.
    ///
    /// The header gains what was decided in saving: how the game ended, and what another copy of it has been through.
    pub fn try_save(&self, file: &mut Option<GameFile>, header: &mut Header, position: &Position) -> bool {
        let time = clock::now();
        if position.has_ended() && header.finish.is_none() {
            header.finish = Some(Finish { time, on_time: header.is_on_time(clock::today()) });
        }
        let mut game = SavedGame {
            header: header.clone(),
            position: position.clone(),
            stamp: self.next_stamp(),
            time: Some(time),
        };
        let saved = self.store_game(file.as_ref(), &mut game);
        *header = game.header.clone();
        match saved {
            Ok(saved) => {
                self.note_in_play(Some(&saved));
                *file = Some(saved);
                self.shared().unsaved.games.remove(&header.id);
                _ = self.retry_games();
                true
            }
            Err(cause) => {
                self.shared().unsaved.games.insert(header.id, (file.clone(), game));
                let place = self.storage.place(&Item::Game(GameId("".into())));
                self.notify("saving".into(), Notice::GameUnsaved { place, cause });
                false
            }
        }
    }

    /// `seen` is the game's file as its player last saw it.
    pub(super) fn store_game(&self, seen: Option<&GameFile>, game: &mut SavedGame) -> Result<GameFile, WriteError> {
        let id = seen.map_or_else(|| file_name(game, 1), |file| file.id.clone());
        let item = Item::Game(id.clone());
        let _lock = self.storage.lock(&item)?;
        let bytes = match self.storage.read(&item) {
            Ok(None) => return self.write_game(id, game),
            Ok(Some(bytes)) if seen.is_some_and(|seen| seen.bytes == bytes) => return self.write_game(id, game),
            Ok(Some(bytes)) => bytes,
            Err(_) => return self.fork(game),
        };
        match self.parse(&bytes) {
            Ok(stored) if stored.header.id == game.header.id => self.merge(id, stored, game),
            _ => self.fork(game),
        }
    }

    /// Saves a game whose file has been written by another copy since it was last seen.
    fn merge(&self, id: GameId, stored: SavedGame, game: &mut SavedGame) -> Result<GameFile, WriteError> {
        self.note_stamp(stored.stamp);
        game.stamp = self.next_stamp();
        let is_behind = !game.position.has_been_through(&stored.position);
        let has_diverged = is_behind && !stored.position.has_been_through(&game.position);
        let stored_header = stored.header.clone();
        if has_diverged && stored_header.finish.is_some() && stored_header.divergence != Divergence::Duplicate {
            game.header.divergence = Divergence::Duplicate;
        }
        let mut both = [stored, game.clone()];
        copies::reconcile(&mut both);
        let [stored, ours] = both;
        game.header = ours.header;

        if has_diverged {
            let file = self.fork(game)?;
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
            Ok(GameFile { id, bytes: Vec::new() })
        } else {
            self.write_game(id, game)
        }
    }

    fn fork(&self, game: &SavedGame) -> Result<GameFile, WriteError> {
        let file = self.write_game(self.unused_name(game)?, game)?;
        self.notify(format!("forking {}", game.header.id), Notice::Forked);
        Ok(file)
    }

    fn unused_name(&self, game: &SavedGame) -> Result<GameId, WriteError> {
        Ok(file_name(game, self.names_in_use(game)? + 1))
    }

    /// How many of the names that [`file_name`] gives are taken, from the first on.
    pub(super) fn names_in_use(&self, game: &SavedGame) -> Result<usize, WriteError> {
        let mut count = 0;
        let mut unreadable = 0;
        loop {
            match self.storage.read(&Item::Game(file_name(game, count + 1))) {
                Ok(None) => return Ok(count),
                Ok(Some(_)) => {}
                Err(error) if unreadable == MOST_UNREADABLE_NAMES => return Err(error.into()),
                Err(_) => unreadable += 1,
            }
            count += 1;
        }
    }

    pub(super) fn write_game(&self, id: GameId, game: &SavedGame) -> Result<GameFile, WriteError> {
        let bytes = format::write(game).map_err(io::Error::other)?;
        let item = Item::Game(id.clone());
        if bytes.len() as u64 > item.most_mebibytes() << 20 {
            return Err(WriteError::TooLarge(item.most_mebibytes()));
        }
        self.storage.write(&item, &bytes)?;
        Ok(GameFile { id, bytes })
    }
}
