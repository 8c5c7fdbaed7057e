//! Keeps one game's file up to date.

use crate::{
    rules::dice::Seed,
    store::{
        Store,
        games::GameFile,
        position::{Header, Help, Position},
    },
};
use std::time::SystemTime;

#[derive(Clone, Debug)]
pub struct Journal {
    pub header: Header,
    store: Store,
    file: Option<GameFile>,
}

impl Journal {
    pub fn new(store: &Store, chosen: Option<Seed>) -> Self {
        let header = Header {
            started: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            // Short enough to read out to a friend.
            seed: chosen.unwrap_or_else(|| Seed(rand::random::<u32>().into())),
            seed_chosen: chosen.is_some(),
            help: Default::default(),
            abandoned: false,
        };
        Self::open(store, header, None)
    }

    /// A game that was abandoned is taken up again.
    pub fn resume(store: &Store, header: Header, file: GameFile) -> Self {
        Self::open(store, Header { abandoned: false, ..header }, Some(file))
    }

    fn open(store: &Store, header: Header, file: Option<GameFile>) -> Self {
        // Read now, so that the first move need not wait for it.
        store.latest_stamp();
        Self { header, store: store.clone(), file }
    }

    pub fn abandon(&mut self, position: &Position) {
        if !position.is_over() {
            self.header.abandoned = true;
            self.save(position);
        }
    }

    pub fn save(&mut self, position: &Position) {
        if position.has_moves() {
            self.store.save(&mut self.file, &self.header, position);
        }
    }

    /// Saved at once, so that quitting and resuming does not wash the mark away.
    pub fn note_help(&mut self, help: Help, position: &Position) {
        if self.header.help.insert(help) {
            self.save(position);
        }
    }
}
