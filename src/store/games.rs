//! The stored games: saving one, and reading them back.

use super::{
    Notice, Store,
    format::{self, FormatError},
    now,
    storage::{GameId, Item, WriteError},
    text_file::{self, ReadError},
};
use crate::{
    net::link::Secret,
    position::{BattleState, Header, Kind, Opponent, Position},
    rules::{battle::Seat, options::Waters},
    strategy::memory::{GAMES_REMEMBERED, Memory},
};
use std::{collections::HashSet, io, path::Path};

#[derive(Debug, thiserror::Error)]
#[error("{place} was left as it is, because {cause}")]
pub struct LoadError {
    pub place: String,
    pub cause: Damage,
}

#[derive(Debug, thiserror::Error)]
pub enum Damage {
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
    pub id: GameId,
    pub(super) bytes: Vec<u8>,
}

fn replay(id: GameId, place: String, bytes: Result<Vec<u8>, ReadError>) -> Result<StoredGame, LoadError> {
    let read = || -> Result<StoredGame, Damage> {
        let bytes = bytes?;
        let (header, position) = format::read(&text_file::decode(&bytes)?)?;
        Ok(StoredGame { header, position, file: GameFile { id, bytes } })
    };
    read().map_err(|cause| LoadError { place, cause })
}

/// A game from anywhere on disk.
pub fn load_file(path: &Path) -> Result<StoredGame, LoadError> {
    let id = GameId(path.into());
    let bytes = text_file::read_bytes(path, Item::Game(id.clone()).most_mebibytes());
    replay(id, path.display().to_string(), bytes)
}

impl Store {
    pub fn load(&self, id: GameId) -> Result<StoredGame, LoadError> {
        let item = Item::Game(id.clone());
        let bytes =
            self.storage.read(&item).and_then(|bytes| Ok(bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?));
        replay(id, self.storage.place(&item), bytes)
    }

    /// Writes the game to its file, or to a new one if it has none or another copy has written there since.
    pub fn save(&self, file: &mut Option<GameFile>, header: &Header, position: &Position) {
        match self.try_save(file.as_ref(), header, position) {
            Ok(saved) => self.note_in_play(Some(file.insert(saved))),
            Err(cause) => {
                let place = self.storage.place(&Item::Game(GameId("".into())));
                self.notify("saving".into(), Notice::GameUnsaved { place, cause });
            }
        }
    }

    fn try_save(&self, file: Option<&GameFile>, header: &Header, position: &Position) -> Result<GameFile, WriteError> {
        let bytes = format::write(header, position, self.next_stamp()).map_err(io::Error::other)?;
        let mut id = file.map_or_else(|| new_id(position.kind()), |file| file.id.clone());
        let item = Item::Game(id.clone());
        let _lock = self.storage.lock(&item)?;
        let is_changed =
            |file: &GameFile| !self.storage.read(&item).is_ok_and(|now| now.is_none_or(|now| now == file.bytes));
        let forks = file.is_some_and(is_changed);
        if forks {
            id = new_id(position.kind());
        }
        self.write_game(&id, &bytes)?;
        if forks {
            self.notify(format!("forking {item:?}"), Notice::Forked);
        }
        Ok(GameFile { id, bytes })
    }

    pub(super) fn write_game(&self, id: &GameId, bytes: &[u8]) -> Result<(), WriteError> {
        let item = Item::Game(id.clone());
        if bytes.len() as u64 > item.most_mebibytes() << 20 {
            return Err(WriteError::TooLarge(item.most_mebibytes()));
        }
        self.storage.write(&item, bytes)
    }

    /// Keeps other copies of the game from playing a series, until what is returned has been dropped. `None` if one is.
    pub fn claim(&self, series: Secret) -> Option<Box<dyn Send>> {
        self.storage.claim(&series.0.map(|byte| format!("{byte:02x}")).concat())
    }

    /// This side's games of a series with a friend, latest first.
    pub fn series(&self, series: Secret) -> Vec<StoredGame> {
        let is_in_it =
            |game: &StoredGame| game.position.papers().is_some_and(|papers| papers.identity.series() == series);
        let mut games: Vec<_> = self.games(Some(Kind::Battle)).filter(is_in_it).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.position.papers().map(|papers| papers.terms.game)));
        games
    }

    pub fn delete(&self, id: GameId) {
        self.remove(Item::Game(id));
    }

    pub(super) fn remove(&self, item: Item) {
        if let Err(cause) = self.storage.remove(&item) {
            self.notify(format!("deleting {item:?}"), Notice::Undeleted { place: self.storage.place(&item), cause });
        }
    }

    /// Newest first. Nothing is read until it is asked for, so a reader can stop at any time.
    pub fn read_games(&self, kind: Option<Kind>) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<> {
        let (lister, store) = (self.clone(), self.clone());
        std::iter::once_with(move || lister.newest_first(kind)).flatten().map(move |id| store.load(id))
    }

    /// The daily puzzles alone, newest first.
    pub fn dailies(&self) -> impl Iterator<Item = StoredGame> + use<> {
        let (lister, store) = (self.clone(), self.clone());
        let ids = std::iter::once_with(move || {
            lister.newest_first_of(|label| label.is_some_and(|label| label.daily.is_some()))
        });
        ids.flatten().filter_map(move |id| store.load(id).ok())
    }

    /// Those that open. Each of the others raises a notice.
    pub fn games(&self, kind: Option<Kind>) -> impl Iterator<Item = StoredGame> + use<> {
        let store = self.clone();
        self.read_games(kind).filter_map(move |game| {
            game.map_err(|error| store.notify(error.place.clone(), Notice::Unreadable(error))).ok()
        })
    }

    /// An item for each game, newest first: the game itself if the player may want to go on with it.
    pub fn games_to_offer(&self, kind: Option<Kind>) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        let mut sailed_since = HashSet::new();
        self.games(kind).map(move |game| {
            // Whoever set out on the same chart again has left the wreck behind.
            let is_latest = match &game.position {
                Position::Sail(state) => sailed_since.insert(state.sail.chart().rows()),
                _ => true,
            };
            let is_unfinished = game.position.can_go_on() && (is_latest || !game.position.is_over());
            (is_unfinished && !game.header.abandoned).then_some(game)
        })
    }

    pub fn newest_unfinished(&self, kind: Option<Kind>) -> Option<StoredGame> {
        self.games_to_offer(kind).flatten().next()
    }

    /// What the Admiral has seen of the player on these waters.
    pub fn recall(&self, waters: &Waters) -> Memory {
        let lesson = |game: StoredGame| game.lesson().filter(|state| state.battle.rules().waters == *waters).cloned();
        let lessons: Vec<BattleState> =
            self.games(Some(Kind::Battle)).filter_map(lesson).take(GAMES_REMEMBERED).collect();
        let mut memory = Memory::default();
        for BattleState { battle, fleets: [fleet, _], .. } in lessons.into_iter().rev() {
            fleet.into_iter().for_each(|fleet| memory.note_fleet(fleet));
            memory.note_search(
                battle.shots().iter().filter(|shot| shot.by == Seat::First).map(|shot| shot.square).collect(),
            );
        }
        memory
    }
}

impl StoredGame {
    /// The battle, if it is one that the Admiral may learn from: finished, against the computer, and not from a seed.
    pub fn lesson(&self) -> Option<&BattleState> {
        let Position::Battle(state) = &self.position else { return None };
        let is_fought_out = state.battle.check_for_win().is_some();
        (is_fought_out && matches!(state.opponent, Opponent::Computer(_)) && !self.header.seed_chosen).then_some(state)
    }
}

pub(super) fn new_id(kind: Kind) -> GameId {
    GameId(format!("{}-{}-{:08x}.json", kind.name().to_lowercase(), now(), rand::random::<u32>()).into())
}
