//! Reading the stored games.

use super::format::{self, FormatError, Garbling, SavedGame};
use super::label::Label;
use super::order::Listed;
use super::seats::has_seat;
use super::storage::{GameId, Item};
use super::text_file::{self, ReadError};
use super::upgrade::{Upgrade, complete_old_game};
use super::{Notice, Store, copies};
use crate::net::link::Secret;
use crate::position::{BattleState, GameUid, Header, Kind, Opponent, Position, Statistic};
use crate::rules::battle::Seat;
use crate::rules::options::Waters;
use crate::strategy::memory::{GAMES_REMEMBERED, Memory};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::{io, iter, vec};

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

/// A game that has been read, and the file that it came from.
pub(super) type Loaded = Result<(SavedGame, GameFile), LoadError>;

impl From<(SavedGame, GameFile)> for StoredGame {
    fn from((SavedGame { header, position, .. }, file): (SavedGame, GameFile)) -> Self {
        Self { header, position, file }
    }
}

fn parse(bytes: &[u8], upgrade: Option<&Upgrade>) -> Result<SavedGame, FormatError> {
    let text = text_file::decode(bytes).map_err(|_| Garbling::NotUtf8)?;
    let mut game = format::read(&text)?;
    complete_old_game(&mut game, upgrade);
    Ok(game)
}

/// A game from anywhere on disk.
pub fn load_file(path: &Path) -> Result<StoredGame, LoadError> {
    let id = GameId(path.into());
    let read = || -> Result<StoredGame, Damage> {
        let bytes = text_file::read_bytes(path, Item::Game(id.clone()).most_mebibytes())?;
        Ok((parse(&bytes, None)?, GameFile { id, bytes }).into())
    };
    read().map_err(|cause| LoadError { place: path.display().to_string(), cause })
}

pub(super) fn files_by_game(listed: &[Listed]) -> HashMap<GameUid, Vec<GameId>> {
    let mut files: HashMap<GameUid, Vec<GameId>> = HashMap::new();
    for game in listed {
        if let Some(label) = &game.label {
            files.entry(label.uid()).or_default().push(game.file.clone());
        }
    }
    files
}

/// Reads listed games one by one. Where a game has several files, it reconciles them, and skips any that is only the
/// beginning of another.
pub(super) struct GameReader {
    store: Store,
    listed: vec::IntoIter<Listed>,
    /// The files of each game that has more than one, until the first of them is reached.
    copies: HashMap<GameUid, Vec<GameId>>,
    /// Copies that have been reconciled and wait for their turn. `None` stands for one that is skipped.
    reconciled: BTreeMap<GameId, Option<(SavedGame, GameFile)>>,
}

impl GameReader {
    pub fn new(store: &Store, listed: Vec<Listed>) -> Self {
        let mut copies = files_by_game(&listed);
        copies.retain(|_, files| files.len() > 1);
        Self { store: store.clone(), listed: listed.into_iter(), copies, reconciled: BTreeMap::new() }
    }

    pub fn files_left(&self) -> usize {
        self.listed.len()
    }

    fn reconcile(&mut self, files: Vec<GameId>) {
        let (mut games, files): (Vec<_>, Vec<_>) =
            files.into_iter().filter_map(|file| self.store.read_game(file).ok()).unzip();
        let replaced_by = copies::reconcile(&mut games);
        for ((game, file), replaced_by) in games.into_iter().zip(files).zip(replaced_by) {
            self.reconciled.insert(file.id.clone(), replaced_by.is_none().then_some((game, file)));
        }
    }
}

impl Iterator for GameReader {
    type Item = Loaded;

    fn next(&mut self) -> Option<Loaded> {
        loop {
            let Listed { file, label, .. } = self.listed.next()?;
            if let Some(files) = label.and_then(|label| self.copies.remove(&label.uid())) {
                self.reconcile(files);
            }
            match self.reconciled.remove(&file) {
                Some(Some(game)) => return Some(Ok(game)),
                Some(None) => {}
                None => return Some(self.store.read_game(file)),
            }
        }
    }
}

impl Store {
    /// The game in this file, as its other copies have left it. If one of them is further on, it is that one.
    pub fn load(&self, id: GameId) -> Result<StoredGame, LoadError> {
        let (game, file) = self.read_game(id)?;
        let mut listed = self.list_games().unwrap_or_default();
        listed.retain(|other| other.label.as_ref().is_some_and(|label| label.uid() == game.header.id));
        let mut copies = GameReader::new(self, listed).flatten();
        let furthest = copies.find(|(copy, _)| copy.position.has_been_through(&game.position));
        Ok(furthest.unwrap_or((game, file)).into())
    }

    pub(super) fn read_game(&self, id: GameId) -> Loaded {
        let item = Item::Game(id.clone());
        let read = || -> Result<_, Damage> {
            let bytes = self.storage.read(&item)?.ok_or(ReadError::Io(io::ErrorKind::NotFound.into()))?;
            Ok((self.parse(&bytes)?, GameFile { id, bytes }))
        };
        read().map_err(|cause| LoadError { place: self.storage.place(&item), cause })
    }

    pub(super) fn parse(&self, bytes: &[u8]) -> Result<SavedGame, FormatError> {
        parse(bytes, self.upgrade_record.get_or_init(|| self.read_upgrade()).as_ref())
    }

    /// Keeps other copies of the game from playing a series, until what is returned has been dropped. `None` if one is.
    pub fn claim(&self, series: Secret) -> Option<Box<dyn Send>> {
        self.storage.claim(&series.0.map(|byte| format!("{byte:02x}")).concat())
    }

    /// This side's games of a series with a friend, latest first.
    pub fn series(&self, series: Secret) -> Vec<StoredGame> {
        let is_in_it = |game: &StoredGame| {
            has_seat(&game.position) && game.position.papers().is_some_and(|papers| papers.identity.series() == series)
        };
        let mut games: Vec<_> = self.games(Some(Kind::Battle)).filter(is_in_it).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.position.papers().map(|papers| papers.terms.game)));
        games
    }

    /// With it go the files that are only its beginning, which would otherwise come into sight.
    pub fn delete(&self, id: GameId) {
        if let Ok((game, _)) = self.read_game(id.clone()) {
            self.shared().unsaved.games.remove(&game.header.id);
            let mut files = files_by_game(&self.list_games().unwrap_or_default());
            for other in files.remove(&game.header.id).unwrap_or_default() {
                let Ok((copy, _)) = self.read_game(other.clone()) else { continue };
                if other != id && game.position.has_been_through(&copy.position) {
                    self.remove(Item::Game(other));
                }
            }
        }
        self.remove(Item::Game(id));
        // A player deletes games to make room.
        _ = self.retry_unsaved();
    }

    pub(super) fn remove(&self, item: Item) {
        if let Err(cause) = self.storage.remove(&item) {
            self.notify(format!("deleting {item:?}"), Notice::Undeleted { place: self.storage.place(&item), cause });
        }
    }

    /// Newest first. Nothing is read until it is asked for, so a reader can stop at any time.
    pub fn read_games(&self, kind: Option<Kind>) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<> {
        // A file too damaged to have a label may be of any kind.
        self.read_labelled(move |label| label.zip(kind).is_none_or(|(label, kind)| label.game == kind))
    }

    /// The daily puzzles alone, newest first.
    pub fn dailies(&self) -> impl Iterator<Item = StoredGame> + use<> {
        let games = self.read_labelled(|label| label.is_some_and(|label| label.daily.is_some()));
        games.filter_map(Result::ok)
    }

    fn read_labelled<F: Fn(Option<&Label>) -> bool>(
        &self,
        is_wanted: F,
    ) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<F> {
        let store = self.clone();
        let reader = iter::once_with(move || {
            let mut listed = store.list_games().unwrap_or_else(|error| {
                store.notify(format!("listing {}", error.place), Notice::Unlisted(error));
                Vec::new()
            });
            listed.retain(|game| is_wanted(game.label.as_ref()));
            GameReader::new(&store, listed)
        });
        reader.flatten().map(|game| game.map(StoredGame::from))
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
    /// The battle, if it is one that the Admiral may learn from: it counts, and was fought out against the computer.
    pub fn lesson(&self) -> Option<&BattleState> {
        let Position::Battle(state) = &self.position else { return None };
        let is_fought_out = state.battle.check_for_win().is_some();
        let counts = self.header.counts_for(Statistic::AdmiralMemory);
        (is_fought_out && matches!(state.opponent, Opponent::Computer(_)) && counts).then_some(state)
    }
}
