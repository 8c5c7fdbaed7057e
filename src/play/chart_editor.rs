//! The chart that is open in the editor, with undo and redo. Every change is saved to the player's own charts.

use crate::rules::chart::Terrain;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::grid::Grid;
use crate::state::{GameKind, GameState, HelpKind};
use crate::store::Store;
use crate::store::loading::StoredGame;
use crate::store::own_charts::ChartFile;

/// The most changes that can be undone. Older ones are forgotten.
const MAX_UNDO_STEPS: usize = 500;

/// A chart that is being edited, with its file and its history of changes.
#[derive(Debug)]
pub struct ChartEditor {
    store: Store,
    /// `None` for a chart that has not been saved yet.
    file: Option<ChartFile>,
    /// The chart as it is now. A change is made here, and then committed or discarded as a whole.
    pub draft: ChartDraft,
    /// The chart as it was last saved, or else as it was opened.
    saved_draft: ChartDraft,
    /// The squares as they were when the editor was opened.
    original_terrain: Grid<Terrain>,
    /// The squares before each change, oldest first. A change of title is not undone.
    undo_stack: Vec<Grid<Terrain>>,
    /// The squares before each undo, with the next to redo last.
    redo_stack: Vec<Grid<Terrain>>,
}

impl ChartEditor {
    /// Opens a chart. If it has no file, it gets one at its first change.
    pub fn new(store: &Store, file: Option<ChartFile>, draft: ChartDraft) -> Self {
        Self {
            store: store.clone(),
            file,
            saved_draft: draft.clone(),
            original_terrain: draft.terrain.clone(),
            draft,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    /// Saves what has changed in `draft`, as one step for [`Self::undo`].
    pub fn commit_change(&mut self) {
        if self.draft.terrain != self.saved_draft.terrain {
            self.undo_stack.push(self.saved_draft.terrain.clone());
            if self.undo_stack.len() > MAX_UNDO_STEPS {
                self.undo_stack.remove(0);
            }
            self.redo_stack.clear();
        }
        self.save_if_changed();
    }

    /// Drops what has changed in `draft` since the last commit.
    pub fn discard_change(&mut self) {
        self.draft = self.saved_draft.clone();
    }

    fn save_if_changed(&mut self) {
        if self.draft != self.saved_draft {
            self.saved_draft = self.draft.clone();
            self.store.save_chart(&mut self.file, &self.saved_draft);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit_change();
        if let Some(earlier) = self.undo_stack.pop() {
            let undone = std::mem::replace(&mut self.draft.terrain, earlier);
            self.redo_stack.push(undone);
        }
        self.save_if_changed();
    }

    pub fn redo(&mut self) {
        self.commit_change();
        if let Some(later) = self.redo_stack.pop() {
            let earlier = std::mem::replace(&mut self.draft.terrain, later);
            self.undo_stack.push(earlier);
        }
        self.save_if_changed();
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Deletes the chart's file, if it has one.
    pub fn delete(&mut self) {
        if let Some(file) = self.file.take() {
            self.store.delete_chart(&file);
        }
    }

    /// Finds the unfinished voyages that could still set a record. A route in the editor may be the answer to one.
    ///
    /// There is an item for every stored game of Sail, so that each item takes only one read. It is `None` for a game
    /// that is not such a voyage.
    pub fn record_eligible_voyages(&self) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        self.store.games(Some(GameKind::Sail)).map(|game| {
            let is_eligible =
                game.state.can_continue() && !game.state.is_free_sailing() && game.header.may_set_record();
            is_eligible.then_some(game)
        })
    }

    /// Whether the route that the editor shows would be the answer to this game.
    ///
    /// The chart as it was opened counts too. Otherwise, changing one square would show its route at no cost.
    pub fn reveals_route_of(&self, game: &StoredGame) -> bool {
        let GameState::Sail(state) = &game.state else {
            return false;
        };
        let terrain = state.sail.chart().terrain();
        *terrain == self.original_terrain || *terrain == self.draft.terrain
    }

    /// Records in a stored game that the editor has shown its route.
    pub fn mark_as_helped(&self, mut game: StoredGame) {
        game.header.help.insert(HelpKind::Answer);
        self.store.save_game(&mut Some(game.file), &game.header, &game.state);
    }
}
