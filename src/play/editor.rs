//! A chart in the editor, with its history. Every change is saved to the shelf.

use crate::position::{Help, Kind, Position};
use crate::rules::chart::Terrain;
use crate::rules::draft::Draft;
use crate::rules::grid::Grid;
use crate::store::Store;
use crate::store::games::StoredGame;
use crate::store::shelf::ChartFile;

/// Older changes can no longer be undone.
const MOST_UNDOS: usize = 500;

#[derive(Debug)]
pub struct Editor {
    store: Store,
    file: Option<ChartFile>,
    /// A change under way is made here, and then kept or dropped as a whole.
    pub draft: Draft,
    kept: Draft,
    opened: Grid<Terrain>,
    past: Vec<Grid<Terrain>>,
    undone: Vec<Grid<Terrain>>,
}

impl Editor {
    /// With no file, it gets one at its first change.
    pub fn new(store: &Store, file: Option<ChartFile>, draft: Draft) -> Self {
        let (kept, opened) = (draft.clone(), draft.terrain.clone());
        Self { store: store.clone(), file, draft, kept, opened, past: Vec::new(), undone: Vec::new() }
    }

    pub fn keep(&mut self) {
        if self.draft.terrain != self.kept.terrain {
            self.past.push(self.kept.terrain.clone());
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.undone.clear();
        }
        self.save();
    }

    pub fn drop_change(&mut self) {
        self.draft = self.kept.clone();
    }

    fn save(&mut self) {
        if self.draft != self.kept {
            self.kept = self.draft.clone();
            self.store.save_chart(&mut self.file, &self.kept);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.keep();
        self.undone.extend(self.past.pop().map(|terrain| std::mem::replace(&mut self.draft.terrain, terrain)));
        self.save();
    }

    pub fn redo(&mut self) {
        self.keep();
        self.past.extend(self.undone.pop().map(|terrain| std::mem::replace(&mut self.draft.terrain, terrain)));
        self.save();
    }

    pub fn is_on_the_shelf(&self) -> bool {
        self.file.is_some()
    }

    pub fn delete(&mut self) {
        self.file.take().iter().for_each(|file| self.store.delete_chart(file));
    }

    /// The unfinished voyages that could still set a record. A route in the editor may be the answer to one.
    pub fn voyages_at_stake(&self) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        let is_at_stake = |game: &StoredGame| {
            game.position.can_go_on() && !game.position.is_free_sailing() && game.header.may_set_record()
        };
        self.store.games(Some(Kind::Sail)).map(move |game| Some(game).filter(is_at_stake))
    }

    /// The chart that was opened counts too, or one changed square would show its route for nothing.
    pub fn gives_away(&self, game: &StoredGame) -> bool {
        matches!(&game.position, Position::Sail(state) if [&self.opened, &self.draft.terrain].contains(&state.sail.chart().terrain()))
    }

    pub fn mark_as_helped(&self, StoredGame { mut header, position, file }: StoredGame) {
        header.help.insert(Help::Answer);
        self.store.save(&mut Some(file), &header, &position);
    }
}
