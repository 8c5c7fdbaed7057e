//! A hint that is given in three steps: where to look, the idea, and the move.
//!
//! A game does three things:
//!
//! 1. It puts `Hud::hint_button` among its buttons. While there is no hint, that triggers `UseHelp`.
//! 2. It answers `UseHelp` by putting a [`SteppedHint`] on the main board, at once or when a job has ended.
//! 3. It removes that component whenever the position changes.
//!
//! ```ignore
//! let hint = SteppedHint::new(reason.idea(), |step| HintStepContent {
//!     text: hint_phrase(&reason, step),
//!     diagram: reason.diagram(step),
//! });
//! commands.entity(board).insert(hint.aiming_at(vec![reason.square()]));
//!
//! // After a move:
//! commands.entity(board).remove::<SteppedHint>();
//! ```
//!
//! The rest is done here and in the HUD. The board draws the step's diagram, and `hud/hint_panel.rs` its text. The same
//! button goes on to the next step, and after the last it hides the hint. A game that has more to do at some step
//! observes [`HintStepShown`].

use super::cell::{Board, HintMark};
use super::targeting::Targeting;
use crate::window::app::notices::StatusLine;
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::teaching::{Diagram, HintStep, Idea};

/// Adds the observers that step through a hint and mark its squares.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_hint_inserted)
        .add_observer(on_advance_hint)
        .add_observer(on_step_shown)
        .add_observer(on_hint_removed);
}

/// The hint that is on screen. It is on the main board.
#[derive(Component, Clone)]
pub struct SteppedHint {
    /// `None` if no named idea explains the move.
    idea: Option<Idea>,
    /// In the order of [`HintStep::ALL`].
    contents: [HintStepContent; 3],
    /// The squares of the move, which the last step aims at.
    targets: Vec<Square>,
    step: HintStep,
}

/// What one step of a hint says and draws, in place of the step before.
#[derive(Clone)]
pub struct HintStepContent {
    /// A sentence or two. There is room for about 220 characters of English, and longer text scrolls.
    pub text: Phrase,
    pub diagram: Diagram,
}

/// The event that a step of a hint has come on screen. It is triggered for the first step too.
#[derive(EntityEvent)]
pub struct HintStepShown {
    /// The main board.
    pub entity: Entity,
    pub step: HintStep,
}

/// The event that the player wants the next step of the hint, or after the last step wants it hidden.
#[derive(EntityEvent)]
pub(super) struct AdvanceHint {
    /// The main board.
    pub entity: Entity,
}

impl SteppedHint {
    /// A hint at its first step.
    pub fn new(idea: Option<Idea>, content_for: impl FnMut(HintStep) -> HintStepContent) -> Self {
        Self {
            idea,
            contents: HintStep::ALL.map(content_for),
            targets: Vec::new(),
            step: HintStep::Look,
        }
    }

    /// Makes the last step put a [`HintMark`] on these squares, and any crosshair on the first, ready to fire.
    pub fn aiming_at(self, targets: Vec<Square>) -> Self {
        Self { targets, ..self }
    }

    /// The step that is on screen.
    pub fn step(&self) -> HintStep {
        self.step
    }

    /// The idea, from the step that gives it away.
    pub(super) fn revealed_idea(&self) -> Option<Idea> {
        if self.step == HintStep::Look { None } else { self.idea }
    }

    /// What the step on screen says and draws.
    pub(super) fn content(&self) -> &HintStepContent {
        &self.contents[self.step as usize]
    }
}

/// Clears the status line, which may say that the hint is being worked out, and reports the first step.
fn on_hint_inserted(
    inserted: On<Insert, SteppedHint>,
    hints: Query<&SteppedHint>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let entity = inserted.entity;
    if let Ok(&SteppedHint { step, .. }) = hints.get(entity) {
        *status = StatusLine::Empty;
        commands.trigger(HintStepShown { entity, step });
    }
}

fn on_advance_hint(advance: On<AdvanceHint>, mut hints: Query<&mut SteppedHint>, mut commands: Commands) {
    let entity = advance.entity;
    let Ok(mut hint) = hints.get_mut(entity) else {
        return;
    };
    if let Some(step) = hint.step.next() {
        hint.step = step;
        commands.trigger(HintStepShown { entity, step });
    } else {
        commands.entity(entity).remove::<SteppedHint>();
    }
}

/// Marks the move's squares at the last step, and no squares at any other.
fn on_step_shown(
    shown: On<HintStepShown>,
    boards: Query<(&Board, &SteppedHint, Has<Targeting>)>,
    mut commands: Commands,
) {
    let Ok((board, hint, has_crosshair)) = boards.get(shown.entity) else {
        return;
    };
    let targets: &[Square] = if shown.step == HintStep::Move {
        &hint.targets
    } else {
        &[]
    };

    board.set_on_cells(&mut commands, |square| targets.contains(&square).then_some(HintMark));
    if has_crosshair && let Some(&first) = targets.first() {
        board.move_crosshair(first, &mut commands);
    }
}

/// Takes the hint's marks off the cells, which may be about to be despawned with their board.
fn on_hint_removed(_: On<Remove, SteppedHint>, marked_cells: Query<Entity, With<HintMark>>, mut commands: Commands) {
    for cell in &marked_cells {
        commands.entity(cell).try_remove::<HintMark>();
    }
}
