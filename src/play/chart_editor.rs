//! A chart in the editor, with its history. Every change is saved to the shelf.

use crate::rules::chart::Terrain;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::grid::Grid;
use crate::state::{GameKind, GameState, HelpKind};
use crate::store::Store;
use crate::store::loading::StoredGame;
use crate::store::own_charts::ChartFile;

/// Older changes can no longer be undone.
const MAX_UNDO_STEPS: usize = 500;

#[derive(Debug)]
pub struct ChartEditor {
    store: Store,
    file: Option<ChartFile>,
    /// A change under way is made here, and then kept or dropped as a whole.
    pub draft: ChartDraft,
    saved_draft: ChartDraft,
    original_terrain: Grid<Terrain>,
    undo_stack: Vec<Grid<Terrain>>,
    redo_stack: Vec<Grid<Terrain>>,
}

impl ChartEditor {
    /// With no file, it gets one at its first change.
    pub fn new(store: &Store, file: Option<ChartFile>, draft: ChartDraft) -> Self {
        let (kept, opened) = (draft.clone(), draft.terrain.clone());
        Self {
            store: store.clone(),
            file,
            draft,
            saved_draft: kept,
            original_terrain: opened,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
        }
    }

    pub fn commit_change(&mut self) {
        if self.draft.terrain != self.saved_draft.terrain {
            self.undo_stack.push(self.saved_draft.terrain.clone());
            self.undo_stack
                .drain(..self.undo_stack.len().saturating_sub(MAX_UNDO_STEPS));
            self.redo_stack.clear();
        }
        self.save_if_changed();
    }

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
        self.redo_stack.extend(
            self.undo_stack
                .pop()
                .map(|terrain| std::mem::replace(&mut self.draft.terrain, terrain)),
        );
        self.save_if_changed();
    }

    pub fn redo(&mut self) {
        self.commit_change();
        self.undo_stack.extend(
            self.redo_stack
                .pop()
                .map(|terrain| std::mem::replace(&mut self.draft.terrain, terrain)),
        );
        self.save_if_changed();
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn delete(&mut self) {
        self.file.take().iter().for_each(|file| self.store.delete_chart(file));
    }

    /// The unfinished voyages that could still set a record. A route in the editor may be the answer to one.
    pub fn record_eligible_voyages(&self) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        let is_at_stake = |game: &StoredGame| {
            game.state.can_continue() && !game.state.is_free_sailing() && game.header.may_set_record()
        };
        self.store
            .games(Some(GameKind::Sail))
            .map(move |game| Some(game).filter(is_at_stake))
    }

    /// The chart that was opened counts too, or one changed square would show its route for nothing.
    pub fn reveals_route_of(&self, game: &StoredGame) -> bool {
        matches!(&game.state, GameState::Sail(state) if [&self.original_terrain, &self.draft.terrain].contains(&state.sail.chart().terrain()))
    }

    pub fn mark_as_helped(
        &self,
        StoredGame {
            mut header,
            state: position,
            file,
        }: StoredGame,
    ) {
        header.help.insert(HelpKind::Answer);
        self.store.save_game(&mut Some(file), &header, &position);
    }
}
