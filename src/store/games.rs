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
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

const MOST_MEBIBYTES: u64 = 4;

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
    fn games_folder(&self) -> Option<PathBuf> {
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
        let bytes = format::write(header, position)?;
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
        if let Err(error) = fs::remove_file(path) {
            self.notify(
                &format!("deleting {}", path.display()),
                format!("{} cannot be deleted: {error}", path.display()),
            );
        }
    }

    /// The game files, most recently played first. With a kind, those named for another kind are left out.
    pub fn game_paths(&self, kind: Option<Kind>) -> Vec<PathBuf> {
        let others: Vec<String> =
            Kind::ALL.into_iter().filter(|&other| kind.is_some_and(|kind| kind != other)).map(prefix).collect();
        let entries = self.games_folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            let played = || fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok();
            if name.starts_with(disk::SCRATCH_PREFIX) && played()?.elapsed().ok()? > Duration::from_secs(3600) {
                // Left by a crash in mid-write. The move in it was never shown.
                _ = fs::remove_file(&path);
            }
            let wanted = name.ends_with(".json")
                && !name.starts_with('.')
                && !others.iter().any(|other| name.starts_with(other));
            Some((wanted.then(played)??, path))
        });
        let mut dated: Vec<(SystemTime, PathBuf)> = dated.collect();
        dated.sort_unstable_by(|a, b| (b.0, b.1.as_os_str()).cmp(&(a.0, a.1.as_os_str())));
        dated.into_iter().map(|(_, path)| path).collect()
    }

    /// Reads games only as they are asked for, newest first, and raises a notice for each that is damaged.
    pub fn games(&self, kind: Option<Kind>) -> impl Iterator<Item = StoredGame> {
        let games = self.game_paths(kind).into_iter().filter_map(|path| {
            load(&path).inspect_err(|error| self.notify(&path.to_string_lossy(), error.to_string())).ok()
        });
        games.filter(move |game| kind.is_none_or(|kind| kind == game.position.kind()))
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
    /// Free sailing never ends, and would stand on the menu for ever.
    pub fn is_worth_continuing(&self) -> bool {
        !self.position.is_over() && !self.position.is_free_sailing()
    }

    /// The battle, if it is one that the Admiral may learn from: finished, against the computer, and not from a seed.
    pub fn lesson(&self) -> Option<&Battle> {
        let Position::Battle(state) = &self.position else { return None };
        (self.position.is_over() && state.opponent != Opponent::Human && !self.header.seed_chosen)
            .then_some(&state.battle)
    }
}

fn prefix(kind: Kind) -> String {
    format!("{}-", kind.name().to_lowercase())
}

fn new_path(folder: &Path, kind: Kind) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    folder.join(format!("{}{now}-{:08x}.json", prefix(kind), rand::random::<u32>()))
}
