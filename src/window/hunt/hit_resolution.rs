//! The hit-resolution system: a called square goes to the rules, which save it, and its shell is sent on its way.

use super::CurrentHunt;
use crate::window::app::announcements::Announce;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, Cell, Crosshair, HintMark};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::TargetSubmitted;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, parse_target};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_fire_at_square);
}

const SHELL_SECONDS: f32 = 0.3;

#[derive(Event)]
struct FireAtSquare(Square);

pub fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if let (Ok(cell), ClickKind::Confirmed) = (cells.get(click.cell), click.kind) {
        commands.trigger(FireAtSquare(cell.square));
    }
}

pub fn on_target_submitted(
    entered: On<TargetSubmitted>,
    sight: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    match entered.typed_text.as_deref().map_or(Ok(sight.square), parse_target) {
        Ok(square) => commands.trigger(FireAtSquare(square)),
        Err(invalid) => {
            status.show_error(invalid);
            commands.trigger(Announce(GameEvent::InvalidTarget(invalid)));
        }
    }
}

fn on_fire_at_square(
    call: On<FireAtSquare>,
    game: Single<(&mut CurrentHunt, &mut AnimationQueue<Hunt>)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut playback) = game.into_inner();
    board.remove_from_cells::<HintMark>(&mut commands);
    *status = StatusLine::Empty;
    playback.fast_forward();
    let is_repeat = game.hunt().shots().contains(&call.0);
    let events = game.call_square(call.0);
    if events.is_empty() {
        return;
    }
    let after = game.hunt().clone();
    if is_repeat {
        // The transcript answers it again, as the terminal does, but no shell flies.
        *status = StatusLine::Advice(say!("already-fired", square = call.0.numeric_label()));
        playback.push(AnimationStep {
            events,
            ..AnimationStep::instant(after)
        });
    } else {
        let target = Some(board.cells[call.0]);
        playback.push(AnimationStep {
            events,
            state_after: after,
            target_cell: target,
            delay_seconds: 0.0,
            duration_seconds: SHELL_SECONDS,
            sound: Some(SoundCue::Fire),
        });
    }
}
