//! Reading the stored games one at a time, with the copies of each game reconciled.

use super::copies::{self, CopyOutcome};
use super::listing::{ListedGame, files_by_game};
use super::loading::{LoadError, LoadedSnapshot, StoredGame};
use super::metadata::GameMetadata;
use super::storage::GameFileName;
use super::{NoticeTopic, Store, StoreNotice};
use crate::state::{GameKind, GameUid};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::{iter, vec};

/// An iterator that reads listed games in the order of the list. It writes nothing.
///
/// When it reaches a game that has several files, it reads them all and reconciles them. Each copy that is kept is then
/// returned at its own place in the list, and each that is replaced is skipped.
pub(super) struct GameReader {
    store: Store,
    /// The files that have not been reached yet.
    listed: vec::IntoIter<ListedGame>,
    /// The files of each game that has more than one, until the first of them is reached.
    unreconciled_copies: HashMap<GameUid, Vec<GameFileName>>,
    /// The copies that have been reconciled and kept, until their files are reached.
    kept_copies: BTreeMap<GameFileName, LoadedSnapshot>,
    /// The files to skip, because another copy replaces them.
    replaced_copies: BTreeSet<GameFileName>,
}

impl GameReader {
    pub fn new(store: &Store, listed: Vec<ListedGame>) -> Self {
        let mut unreconciled_copies = files_by_game(&listed);
        unreconciled_copies.retain(|_, file_names| file_names.len() > 1);
        Self {
            store: store.clone(),
            listed: listed.into_iter(),
            unreconciled_copies,
            kept_copies: BTreeMap::new(),
            replaced_copies: BTreeSet::new(),
        }
    }

    pub fn files_left(&self) -> usize {
        self.listed.len()
    }

    /// Reads and reconciles all the copies of a game, unless it has only one or that has been done already.
    fn reconcile_copies_of(&mut self, uid: GameUid) {
        let Some(file_names) = self.unreconciled_copies.remove(&uid) else {
            return;
        };

        let mut snapshots = Vec::new();
        let mut files = Vec::new();
        for file_name in file_names {
            // A copy that fails to load is read again, and its error returned, when its file is reached.
            if let Ok(copy) = self.store.read_game(file_name) {
                snapshots.push(copy.snapshot);
                files.push(copy.file);
            }
        }

        let outcomes = copies::reconcile(&mut snapshots);
        for ((snapshot, file), outcome) in snapshots.into_iter().zip(files).zip(outcomes) {
            let file_name = file.name.clone();
            if outcome == CopyOutcome::Kept {
                self.kept_copies.insert(file_name, LoadedSnapshot { snapshot, file });
            } else {
                self.replaced_copies.insert(file_name);
            }
        }
    }
}

impl Iterator for GameReader {
    type Item = Result<LoadedSnapshot, LoadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let game = self.listed.next()?;
            if let Some(metadata) = &game.metadata {
                self.reconcile_copies_of(metadata.uid());
            }
            if self.replaced_copies.contains(&game.file_name) {
                continue;
            }

            let kept_copy = self.kept_copies.remove(&game.file_name);
            return match kept_copy {
                Some(copy) => Some(Ok(copy)),
                None => Some(self.store.read_game(game.file_name)),
            };
        }
    }
}

impl Store {
    /// Loads the game in this file, reconciled with its other copies. If one of them has all its moves and more, that
    /// copy is returned instead.
    pub fn load_game(&self, name: GameFileName) -> Result<StoredGame, LoadError> {
        let requested = self.read_game(name)?;

        let uid = requested.snapshot.header.id;
        let mut listed_copies = self.list_games().unwrap_or_default();
        listed_copies.retain(|game| game.metadata.as_ref().is_some_and(|metadata| metadata.uid() == uid));

        for copy in GameReader::new(self, listed_copies).filter_map(Result::ok) {
            if copy.snapshot.state.is_continuation_of(&requested.snapshot.state) {
                return Ok(copy.into());
            }
        }
        Ok(requested.into())
    }

    /// The games of one kind, or of every kind for `None`, newest first. A file that fails to load is skipped, and a
    /// notice names it.
    pub fn games(&self, kind: Option<GameKind>) -> impl Iterator<Item = StoredGame> + use<> {
        let store = self.clone();
        self.read_games(kind).filter_map(move |result| match result {
            Ok(game) => Some(game),
            Err(error) => {
                store.notify_once(
                    NoticeTopic::Loading(error.location.clone()),
                    StoreNotice::LoadFailed(error),
                );
                None
            }
        })
    }

    /// The same games as [`Store::games`], but a file that fails to load gives an error instead of a notice.
    pub fn read_games(&self, kind: Option<GameKind>) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<> {
        self.read_games_matching(move |metadata| {
            // A file that is too damaged to have metadata may be of any kind.
            let Some(metadata) = metadata else {
                return true;
            };
            kind.is_none_or(|kind| metadata.game == kind)
        })
    }

    /// The games that are daily puzzles, newest first. A file that fails to load is skipped without a notice.
    pub fn daily_games(&self) -> impl Iterator<Item = StoredGame> + use<> {
        let games = self.read_games_matching(|metadata| metadata.is_some_and(|metadata| metadata.daily.is_some()));
        games.filter_map(Result::ok)
    }

    /// The games whose metadata `is_wanted` accepts, newest first.
    ///
    /// The iterator is lazy. The files are not listed until the first game is asked for, and each game is replayed only
    /// when it is reached, so a caller can stop at any time.
    fn read_games_matching<F: Fn(Option<&GameMetadata>) -> bool>(
        &self,
        is_wanted: F,
    ) -> impl Iterator<Item = Result<StoredGame, LoadError>> + use<F> {
        let store = self.clone();
        let create_reader = move || {
            let mut listed = store.list_games().unwrap_or_else(|error| {
                store.notify_once(
                    NoticeTopic::Listing(error.location.clone()),
                    StoreNotice::ListFailed(error),
                );
                Vec::new()
            });
            listed.retain(|game| is_wanted(game.metadata.as_ref()));
            GameReader::new(&store, listed)
        };

        let results = iter::once_with(create_reader).flatten();
        results.map(|result| result.map(StoredGame::from))
    }
}
