//! Reading the stored games.

use super::format::{self, FormatError, GameSnapshot, MalformedGameError};
use super::listing::ListedGame;
use super::metadata::GameMetadata;
use super::seat_keys::has_seat_key;
use super::storage::{GameFileName, StorageItem};
use super::text_file::{self, ReadError};
use super::upgrade::{UpgradeRecord, fill_in_old_format_fields};
use super::{Store, StoreNotice, copies};
use crate::net::link::Secret;
use crate::rules::battle::Seat;
use crate::rules::options::FleetRules;
use crate::state::{BattleState, GameHeader, GameKind, GameState, GameUid, Opponent, Statistic};
use crate::strategy::memory::{MAX_REMEMBERED_GAMES, OpponentHistory};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::{io, iter, vec};

#[derive(Debug, thiserror::Error)]
#[error("{location} was left as it is, because {cause}")]
pub struct LoadError {
    pub location: String,
    pub cause: GameFileError,
}

#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Format(#[from] FormatError),
}

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: GameHeader,
    pub state: GameState,
    pub file: GameFile,
}

/// A game's file, as this copy of the game last saw it.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub name: GameFileName,
    pub(super) bytes: Vec<u8>,
}

/// A game that has been read, and the file that it came from.
pub(super) type LoadResult = Result<(GameSnapshot, GameFile), LoadError>;

impl From<(GameSnapshot, GameFile)> for StoredGame {
    fn from(
        (
            GameSnapshot {
                header,
                state: position,
                ..
            },
            file,
        ): (GameSnapshot, GameFile),
    ) -> Self {
        Self {
            header,
            state: position,
            file,
        }
    }
}

fn parse_game_bytes(bytes: &[u8], upgrade: Option<&UpgradeRecord>) -> Result<GameSnapshot, FormatError> {
    let text = text_file::decode(bytes).map_err(|_| MalformedGameError::NotUtf8)?;
    let mut game = format::parse_game(&text)?;
    fill_in_old_format_fields(&mut game, upgrade);
    Ok(game)
}

/// A game from anywhere on disk.
pub fn load_game_file(path: &Path) -> Result<StoredGame, LoadError> {
    let id = GameFileName(path.into());
    let read = || -> Result<StoredGame, GameFileError> {
        let bytes = text_file::read_bytes(path, StorageItem::Game(id.clone()).max_mebibytes())?;
        Ok((parse_game_bytes(&bytes, None)?, GameFile { name: id, bytes }).into())
    };
    read().map_err(|cause| LoadError {
        location: path.display().to_string(),
        cause,
    })
}

pub(super) fn files_by_game(listed: &[ListedGame]) -> HashMap<GameUid, Vec<GameFileName>> {
    let mut files: HashMap<GameUid, Vec<GameFileName>> = HashMap::new();
    for game in listed {
        if let Some(label) = &game.metadata {
            files.entry(label.uid()).or_default().push(game.file.clone());
        }
    }
    files
}

/// Reads listed games one by one. Where a game has several files, it reconciles them, and skips any that is only the
/// beginning of another.
pub(super) struct GameReader {
    store: Store,
    listed: vec::IntoIter<ListedGame>,
    /// The files of each game that has more than one, until the first of them is reached.
    unreconciled_copies: HashMap<GameUid, Vec<GameFileName>>,
    /// Copies that have been reconciled and wait for their turn. `None` stands for one that is skipped.
    reconciled: BTreeMap<GameFileName, Option<(GameSnapshot, GameFile)>>,
}

impl GameReader {
    pub fn new(store: &Store, listed: Vec<ListedGame>) -> Self {
        let mut copies = files_by_game(&listed);
        copies.retain(|_, files| files.len() > 1);
        Self {
            store: store.clone(),
            listed: listed.into_iter(),
            unreconciled_copies: copies,
            reconciled: BTreeMap::new(),
        }
    }

    pub fn files_left(&self) -> usize {
        self.listed.len()
    }

    fn reconcile(&mut self, files: Vec<GameFileName>) {
        let (mut games, files): (Vec<_>, Vec<_>) = files
            .into_iter()
            .filter_map(|file| self.store.read_game(file).ok())
            .unzip();
        let replaced_by = copies::reconcile(&mut games);
        for ((game, file), replaced_by) in games.into_iter().zip(files).zip(replaced_by) {
            self.reconciled
                .insert(file.name.clone(), replaced_by.is_none().then_some((game, file)));
        }
    }
}

impl Iterator for GameReader {
    type Item = LoadResult;

    fn next(&mut self) -> Option<LoadResult> {
        loop {
            let ListedGame {
                file, metadata: label, ..
            } = self.listed.next()?;
            if let Some(files) = label.and_then(|label| self.unreconciled_copies.remove(&label.uid())) {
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
    pub fn load_game(&self, id: GameFileName) -> Result<StoredGame, LoadError> {
        let (game, file) = self.read_game(id)?;
        let mut listed = self.list_games().unwrap_or_default();
        listed.retain(|other| {
            other
                .metadata
                .as_ref()
                .is_some_and(|label| label.uid() == game.header.id)
        });
        let mut copies = GameReader::new(self, listed).flatten();
        let furthest = copies.find(|(copy, _)| copy.state.is_continuation_of(&game.state));
        Ok(furthest.unwrap_or((game, file)).into())
    }

    pub(super) fn read_game(&self, id: GameFileName) -> LoadResult {
        let item = StorageItem::Game(id.clone());
        let read = || -> Result<_, GameFileError> {
            let bytes = self
                .storage
                .read(&item)?
                .ok_or(ReadError::Io(io::ErrorKind::NotFound.into()))?;
            Ok((self.parse_game(&bytes)?, GameFile { name: id, bytes }))
        };
        read().map_err(|cause| LoadError {
            location: self.storage.location(&item),
            cause,
        })
    }

    pub(super) fn parse_game(&self, bytes: &[u8]) -> Result<GameSnapshot, FormatError> {
        parse_game_bytes(
            bytes,
            self.upgrade_record.get_or_init(|| self.read_upgrade_record()).as_ref(),
        )
    }

    /// Keeps other copies of the game from playing a series, until what is returned has been dropped. `None` if one is.
    pub fn try_lock_series(&self, series: Secret) -> Option<Box<dyn Send>> {
        self.storage
            .try_lock_name(&series.0.map(|byte| format!("{byte:02x}")).concat())
    }

    /// This side's games of a series with a friend, latest first.
    pub fn games_in_series(&self, series: Secret) -> Vec<StoredGame> {
        let is_in_it = |game: &StoredGame| {
            has_seat_key(&game.state)
                && game
                    .state
                    .saved_net_game()
                    .is_some_and(|papers| papers.identity.series_id() == series)
        };
        let mut games: Vec<_> = self.games(Some(GameKind::Battle)).filter(is_in_it).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.state.saved_net_game().map(|papers| papers.terms.game)));
        games
    }

    /// With it go the files that are only its beginning, which would otherwise come into sight.
    pub fn delete_game(&self, id: GameFileName) {
        if let Ok((game, _)) = self.read_game(id.clone()) {
            self.lock_shared().unsaved.games.remove(&game.header.id);
            let mut files = files_by_game(&self.list_games().unwrap_or_default());
            for other in files.remove(&game.header.id).unwrap_or_default() {
                let Ok((copy, _)) = self.read_game(other.clone()) else {
                    continue;
                };
                if other != id && game.state.is_continuation_of(&copy.state) {
                    self.remove_item(StorageItem::Game(other));
                }
            }
        }
        self.remove_item(StorageItem::Game(id));
        // A player deletes games to make room.
        _ = self.retry_unsaved();
    }

    pub(super) fn remove_item(&self, item: StorageItem) {
        if let Err(cause) = self.storage.remove(&item) {
            self.notify_once(
                format!("deleting {item:?}"),
                StoreNotice::DeleteFailed {
                    location: self.storage.location(&item),
                    cause,
                },
            );
        }
    }

    /// Newest first. Nothing is read until it is asked for, so a reader can stop at any time.
    pub fn read_games(&self, kind: Option<GameKind>) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<> {
        // A file too damaged to have a label may be of any kind.
        self.read_games_matching(move |label| label.zip(kind).is_none_or(|(label, kind)| label.game == kind))
    }

    /// The daily puzzles alone, newest first.
    pub fn daily_games(&self) -> impl Iterator<Item = StoredGame> + use<> {
        let games = self.read_games_matching(|label| label.is_some_and(|label| label.daily.is_some()));
        games.filter_map(Result::ok)
    }

    fn read_games_matching<F: Fn(Option<&GameMetadata>) -> bool>(
        &self,
        is_wanted: F,
    ) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<F> {
        let store = self.clone();
        let reader = iter::once_with(move || {
            let mut listed = store.list_games().unwrap_or_else(|error| {
                store.notify_once(format!("listing {}", error.location), StoreNotice::ListFailed(error));
                Vec::new()
            });
            listed.retain(|game| is_wanted(game.metadata.as_ref()));
            GameReader::new(&store, listed)
        });
        reader.flatten().map(|game| game.map(StoredGame::from))
    }

    /// Those that open. Each of the others raises a notice.
    pub fn games(&self, kind: Option<GameKind>) -> impl Iterator<Item = StoredGame> + use<> {
        let store = self.clone();
        self.read_games(kind).filter_map(move |game| {
            game.map_err(|error| store.notify_once(error.location.clone(), StoreNotice::LoadFailed(error)))
                .ok()
        })
    }

    /// An item for each game, newest first: the game itself if the player may want to go on with it.
    pub fn games_to_continue(&self, kind: Option<GameKind>) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        let mut sailed_since = HashSet::new();
        self.games(kind).map(move |game| {
            // Whoever set out on the same chart again has left the wreck behind.
            let is_latest = match &game.state {
                GameState::Sail(state) => sailed_since.insert(state.sail.chart().symbol_rows()),
                _ => true,
            };
            let is_unfinished = game.state.can_continue() && (is_latest || !game.state.is_over());
            (is_unfinished && !game.header.abandoned).then_some(game)
        })
    }

    pub fn newest_unfinished_game(&self, kind: Option<GameKind>) -> Option<StoredGame> {
        self.games_to_continue(kind).flatten().next()
    }

    /// What the Admiral has seen of the player on these waters.
    pub fn load_opponent_history(&self, waters: &FleetRules) -> OpponentHistory {
        let lesson = |game: StoredGame| {
            game.battle_to_learn_from()
                .filter(|state| state.battle.rules().fleet_rules == *waters)
                .cloned()
        };
        let lessons: Vec<BattleState> = self
            .games(Some(GameKind::Battle))
            .filter_map(lesson)
            .take(MAX_REMEMBERED_GAMES)
            .collect();
        let mut memory = OpponentHistory::default();
        for BattleState {
            battle,
            fleets: [fleet, _],
            ..
        } in lessons.into_iter().rev()
        {
            fleet.into_iter().for_each(|fleet| memory.record_fleet(fleet));
            memory.record_search(
                battle
                    .shots()
                    .iter()
                    .filter(|shot| shot.by == Seat::First)
                    .map(|shot| shot.square)
                    .collect(),
            );
        }
        memory
    }
}

impl StoredGame {
    /// The battle, if it is one that the Admiral may learn from: it counts, and was fought out against the computer.
    pub fn battle_to_learn_from(&self) -> Option<&BattleState> {
        let GameState::Battle(state) = &self.state else {
            return None;
        };
        let is_fought_out = state.battle.check_for_win().is_some();
        let counts = self.header.counts_for(Statistic::AdmiralMemory);
        (is_fought_out && matches!(state.opponent, Opponent::Computer(_)) && counts).then_some(state)
    }
}
