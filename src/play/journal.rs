//! Keeps one game's file up to date.

use super::code::Code;
use super::puzzle::Puzzle;
use super::{Again, Plan};
use crate::position::{GameOrigin, GameUid, Header, Help, Position};
use crate::rules::dice::Seed;
use crate::store::games::GameFile;
use crate::store::{Store, clock};

#[derive(Clone, Debug)]
pub struct Journal {
    pub header: Header,
    store: Store,
    file: Option<GameFile>,
    is_saved: bool,
}

impl Journal {
    pub fn new(store: &Store, chosen: Option<Seed>) -> Self {
        let now = clock::now();
        let header = Header {
            id: GameUid::random(now),
            started: now / 1000,
            utc_offset: clock::utc_offset_at(now / 1000),
            // Short enough to read out to a friend.
            seed: chosen.unwrap_or_else(|| Seed(rand::random::<u32>().into())),
            origin: if chosen.is_some() { GameOrigin::ChosenSeed } else { GameOrigin::Ordinary },
            ..Header::default()
        };
        Self::open(store, header, None)
    }

    /// A short seed would let the friend try every random fleet that it could have placed.
    pub fn with_friend(store: &Store, chosen: Option<Seed>) -> Self {
        let mut journal = Self::new(store, chosen);
        journal.header.seed = chosen.unwrap_or_else(|| Seed(rand::random()));
        journal
    }

    pub fn next_with_friend(&self) -> Self {
        let mut journal = Self::with_friend(&self.store, self.next_seed());
        journal.header.id = self.header.id.of_rematch();
        journal
    }

    /// Whether storage holds all that it has been asked to. Saving again is another try.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// A game that was abandoned is taken up again.
    pub fn resume(store: &Store, header: Header, file: GameFile) -> Self {
        Self::open(store, Header { abandoned: false, ..header }, Some(file))
    }

    fn open(store: &Store, header: Header, file: Option<GameFile>) -> Self {
        // Read now, so that the first move need not wait for it.
        store.latest_stamp();
        store.note_in_play(file.as_ref());
        Self { header, store: store.clone(), file, is_saved: true }
    }

    /// After a chosen seed comes another that follows from it, so that a scripted run stays reproducible.
    pub fn next_seed(&self) -> Option<Seed> {
        self.header.has_chosen_seed().then(|| self.header.seed.series(0))
    }

    /// If it is unfinished, Continue will not offer it.
    pub fn abandon(&mut self, position: &Position) {
        if position.can_go_on() && !position.is_unsettled() {
            self.header.abandoned = true;
            self.save(position);
        }
    }

    /// Leaves this game for a fresh one with the same options, or from the same given position.
    pub fn again(&mut self, position: &Position) -> Again {
        self.abandon(position);
        if let Some(again) = Plan::same_given_position(&self.header, position) {
            return again;
        }
        let Position::Sail(state) = position else { return (Plan::after(position), self.next_seed()) };
        // A generated chart is known by its seed, which a fresh game would lose.
        let by_seed = state.origin.is_generated() && !self.header.has_chosen_seed();
        let (plan, seed) = match Puzzle::of(&self.header, position) {
            Some(puzzle) if by_seed => (puzzle.into(), None),
            _ => (Plan::after(position), self.next_seed()),
        };
        let Header { help, to_beat, .. } = self.header.clone();
        (Plan::SameChart { plan: plan.into(), help, to_beat }, seed)
    }

    pub fn save(&mut self, position: &Position) {
        if position.has_moves() || self.file.is_some() || self.header.has_entries() {
            self.keep(position);
        }
    }

    /// Saves it, even before its first move.
    pub fn keep(&mut self, position: &Position) {
        self.is_saved = self.store.try_save(&mut self.file, &mut self.header, position);
    }

    /// For a game in which there is nothing left that the player entered.
    pub fn discard(&mut self) {
        if let Some(file) = self.file.take() {
            self.store.delete(file.id);
            self.store.note_in_play(None);
        }
    }

    /// For sending. A Sonar board is saved first, so that opening its code here goes on with this very game.
    pub fn code(&mut self, position: &Position) -> Option<Code> {
        let code = Code::of(&self.header, position)?;
        if self.file.is_none() && position.has_secrets() {
            self.keep(position);
        }
        Some(code)
    }

    /// Saved at once, so that quitting and resuming does not wash the mark away.
    pub fn note_help(&mut self, help: Help, position: &Position) {
        if !self.header.help.insert(help) {
            return;
        }
        // A seed may be a day's or a code's, and opening that puzzle must lead to this game and its mark.
        if self.header.has_chosen_seed() && Code::of(&self.header, position).is_some() && position.has_secrets() {
            self.keep(position);
        } else {
            self.save(position);
        }
    }
}
