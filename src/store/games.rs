//! The folder of games, with one file for each.

use super::{
    Store, disk,
    format::{self, FormatError},
    no_home,
    position::{Header, Kind, Opponent, Position},
    text_file::{self, ReadError},
};
use crate::{
    rules::{
        battle::{Battle, Seat},
        options::Waters,
    },
    strategy::memory::{GAMES_REMEMBERED, Memory},
};
use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub(super) const MOST_MEBIBYTES: u64 = 4;

#[derive(Debug, thiserror::Error)]
#[error("{} was left as it is, because {cause}", path.display())]
pub struct LoadError {
    pub path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Format(#[from] FormatError),
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: Header,
    pub position: Position,
    pub file: GameFile,
}

/// A game's file, as this copy of the game last saw it.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

pub fn load(path: &Path) -> Result<StoredGame, LoadError> {
    let read = || -> Result<StoredGame, Cause> {
        let bytes = text_file::read_bytes(path, MOST_MEBIBYTES)?;
        let (header, position) = format::read(&text_file::decode(&bytes)?)?;
        Ok(StoredGame { header, position, file: GameFile { path: path.into(), bytes } })
    };
    read().map_err(|cause| LoadError { path: path.into(), cause })
}

impl Store {
    pub(super) fn games_folder(&self) -> Option<PathBuf> {
        Some(self.0.data.as_ref()?.join("games"))
    }

    /// Writes the game to its file, or to a new one if it has none or another copy has written there since.
    pub fn save(&self, file: &mut Option<GameFile>, header: &Header, position: &Position) {
        match self.try_save(file.as_ref(), header, position) {
            Ok(saved) => *file = Some(saved),
            Err(error) => {
                let folder = self.games_folder().unwrap_or_else(|| "games".into());
                let message =
                    format!("Games cannot be saved in {}: {error}. Play goes on without saving.", folder.display());
                self.notify("saving", message);
            }
        }
    }

    fn try_save(&self, file: Option<&GameFile>, header: &Header, position: &Position) -> io::Result<GameFile> {
        let (data, folder) = self.0.data.as_ref().zip(self.games_folder()).ok_or_else(no_home)?;
        let bytes = format::write(header, position, self.next_stamp())?;
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(io::Error::other("this game has outgrown the limit of 4 MiB"));
        }
        disk::exclusively(data, || {
            let is_ours =
                |file: &&GameFile| text_file::read_bytes(&file.path, MOST_MEBIBYTES).is_ok_and(|now| now == file.bytes);
            let path =
                file.filter(is_ours).map_or_else(|| new_path(&folder, position.kind()), |file| file.path.clone());
            disk::replace(&path, &bytes)?;
            if let Some(file) = file.filter(|file| file.path != path && file.path.exists()) {
                let message =
                    "This game was also played on elsewhere, so it goes on here as a game of its own. Both are kept.";
                self.notify(&file.path.to_string_lossy(), message.into());
            }
            Ok(GameFile { path, bytes })
        })
    }

    pub fn delete(&self, path: &Path) {
        if let Err(error) = disk::patiently(|| fs::remove_file(path)) {
            self.notify(
                &format!("deleting {}", path.display()),
                format!("{} cannot be deleted: {error}", path.display()),
            );
        }
    }

    /// Replays games only as they are asked for, newest first, and raises a notice for each that is damaged.
    pub fn games(&self, kind: Option<Kind>) -> impl Iterator<Item = StoredGame> {
        let games = self.newest_first(kind).into_iter().filter_map(|path| {
            load(&path).inspect_err(|error| self.notify(&path.to_string_lossy(), error.to_string())).ok()
        });
        games.filter(move |game| kind.is_none_or(|kind| kind == game.position.kind()))
    }

    /// The games that the player may want to go on with, newest first.
    pub fn unfinished(&self, kind: Option<Kind>) -> impl Iterator<Item = StoredGame> {
        let mut sailed_since = HashSet::new();
        self.games(kind).filter(move |game| {
            // Whoever set out on the same chart again has left the wreck behind.
            let is_latest = match &game.position {
                Position::Sail(state) => sailed_since.insert(state.sail.chart().rows()),
                _ => true,
            };
            !game.header.abandoned && (!game.position.is_over() || game.position.is_wrecked_voyage() && is_latest)
        })
    }

    /// The game that the menu offers. Free sailing never ends, and would stand there for ever.
    pub fn continuable(&self) -> Option<StoredGame> {
        self.unfinished(None).find(|game| !game.position.is_free_sailing())
    }

    /// What the Admiral has seen of the player on these waters.
    pub fn recall(&self, waters: &Waters) -> Memory {
        let lessons = self
            .games(Some(Kind::Battle))
            .filter_map(|game| game.lesson().filter(|battle| battle.rules().waters == *waters).cloned());
        let mut memory = Memory::default();
        for battle in lessons.take(GAMES_REMEMBERED).collect::<Vec<_>>().into_iter().rev() {
            memory.note_fleet(battle.fleet(Seat::First).clone());
            memory.note_search(
                battle.shots().iter().filter(|shot| shot.by == Seat::First).map(|shot| shot.square).collect(),
            );
        }
        memory
    }
}

impl StoredGame {
    /// The battle, if it is one that the Admiral may learn from: finished, against the computer, and not from a seed.
    pub fn lesson(&self) -> Option<&Battle> {
        let Position::Battle(state) = &self.position else { return None };
        (self.position.is_over() && state.opponent != Opponent::Human && !self.header.seed_chosen)
            .then_some(&state.battle)
    }
}

fn new_path(folder: &Path, kind: Kind) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    folder.join(format!("{}-{now}-{:08x}.json", kind.name().to_lowercase(), rand::random::<u32>()))
}
