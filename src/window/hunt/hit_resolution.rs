//! The hit-resolution system: a called square goes to the rules, which save it, and its shell is sent on its way.

use super::CurrentHunt;
use crate::window::board::cell::{Board, Cell, Hinted, Sight};
use crate::window::board::playback::{Beat, Playback};
use crate::window::board::pointing::{CellClicked, Click};
use crate::window::board::targeting::Entered;
use crate::window::shell::notices::Status;
use crate::window::shell::reporting::Announce;
use crate::window::shell::sound::Cue;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, parse_target};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_call);
}

const SHELL_SECONDS: f32 = 0.3;

#[derive(Event)]
struct CallSquare(Square);

pub fn call_clicked_cell(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if let (Ok(cell), Click::Meant) = (cells.get(click.cell), click.kind) {
        commands.trigger(CallSquare(cell.square));
    }
}

pub fn call_entered_target(
    entered: On<Entered>,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    match entered.typed.as_deref().map_or(Ok(sight.square), parse_target) {
        Ok(square) => commands.trigger(CallSquare(square)),
        Err(invalid) => {
            status.refuse(invalid);
            commands.trigger(Announce(GameEvent::InvalidTarget(invalid)));
        }
    }
}

fn resolve_call(
    call: On<CallSquare>,
    game: Single<(&mut CurrentHunt, &mut Playback<Hunt>)>,
    board: Single<&Board>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut game, mut playback) = game.into_inner();
    board.clear::<Hinted>(&mut commands);
    *status = Status::Quiet;
    playback.hurry();
    let is_repeat = game.hunt().shots().contains(&call.0);
    let events = game.call(call.0);
    if events.is_empty() {
        return;
    }
    let after = game.hunt().clone();
    if is_repeat {
        // The transcript answers it again, as the terminal does, but no shell flies.
        *status = Status::Advice(say!("already-fired", square = call.0.numbers()));
        playback.push(Beat { events, ..Beat::silent(after) });
    } else {
        let target = Some(board.cells[call.0]);
        playback.push(Beat { events, after, target, pause: 0.0, seconds: SHELL_SECONDS, cue: Some(Cue::Fire) });
    }
}
