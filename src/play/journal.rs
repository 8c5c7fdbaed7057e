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
        };
        Self { header, store: store.clone(), file: None }
    }

    pub fn resume(store: &Store, header: Header, file: GameFile) -> Self {
        Self { header, store: store.clone(), file: Some(file) }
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
