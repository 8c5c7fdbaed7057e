//! The input on the board while a fleet is being placed: clicks, drags, the wheel, keys and typed text.

use super::PlacingQuery;
use super::cursor::{PlacementCursor, PlacementCursorError};
use super::random_placement::PlaceRandomly;
use crate::window::app::launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::battle::CurrentPlacing;
use crate::window::battle::friend::FriendSession;
use crate::window::board::cell::{Board, Cell, CellPressed, Crosshair};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::board::zoom::BoardZoom;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::fleet::PlacementError;

/// Adds the systems that read the pointer and the keys. `battle/setup.rs` attaches this file's observers.
pub(super) fn plugin(app: &mut App) {
    // These run after the board's own input, so that the crosshair is where the arrows have put it.
    app.add_systems(
        Update,
        (follow_pointer, drag_ship, rotate_by_wheel, handle_placing_keys)
            .chain()
            .in_set(FrameSet::ApplyMoves)
            .run_if(board_has_keyboard_focus),
    );
}

/// When a cell is clicked, rotates the ship on it, or else places the current ship there.
///
/// A first tap does the same without being confirmed, since both are easily undone.
pub fn on_cell_clicked(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    game: PlacingQuery,
    zoom: Single<&BoardZoom>,
    mut status: ResMut<StatusLine>,
) {
    // The second half of a double click would rotate the ship that the first half had placed.
    if click.kind == ClickKind::DoubleClick || zoom.is_drag_captured {
        return;
    }
    let Ok(&Cell { square }) = cells.get(click.cell) else {
        return;
    };

    let (mut placing, mut cursor) = game.into_inner();
    let builder = &mut placing.fleet_builder;
    cursor.pointed_square = Some(square);
    let result = if cursor.movable_ship_at(builder, square).is_some() {
        cursor.rotate(builder)
    } else {
        cursor.place_at(builder, square)
    };
    status.show_result(result);
}

/// Keeps the cursor, and so the preview, on the square under the mouse, or under a finger while that is down.
fn follow_pointer(
    actions: Res<Actions>,
    device: Res<InputDevice>,
    mut cursor: Single<&mut PlacementCursor>,
    board: Single<(&ScreenGeometry, &BoardZoom)>,
    mut status: ResMut<StatusLine>,
) {
    let (ScreenGeometry(geometry), zoom) = *board;
    let Some(geometry) = geometry else { return };

    let has_finger_lifted = *device == InputDevice::Touch && actions.pointer.is_none() && !device.is_changed();
    if has_finger_lifted {
        // The preview of a ship that could not be placed stays after the finger has gone, beside the reason.
        if *status == StatusLine::Empty {
            cursor.pointed_square = None;
        }
        return;
    }

    let is_dragging = actions.gesture.is_some_and(|gesture| gesture.is_drag);
    let is_panning = is_dragging && geometry.is_zoomed() && !zoom.is_drag_captured;
    let square = match actions.pointer {
        Some(position) if !is_panning => geometry.square_near(position),
        _ => None,
    };
    if actions.used_pointer && square != cursor.pointed_square {
        cursor.pointed_square = square;
        *status = StatusLine::Empty;
    }
}

/// Lets a drag carry a ship, and places the ship where the drag ends. A ship that cannot go there is put back.
///
/// A drag that carries a ship is marked as captured, so that it does not also pan the board.
fn drag_ship(
    actions: Res<Actions>,
    game: PlacingQuery,
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed_cell: Option<Single<&Cell, With<CellPressed>>>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut cursor) = game.into_inner();
    let (ScreenGeometry(geometry), mut zoom) = board.into_inner();
    let builder = &mut placing.fleet_builder;
    let start_square = pressed_cell.map(|cell| cell.square);
    let Some(drag) = actions.primary_gesture().filter(|gesture| gesture.is_drag) else {
        zoom.is_drag_captured = false;
        return;
    };

    if !zoom.is_drag_captured && drag.phase == GesturePhase::Held {
        let ship_at_start = start_square.and_then(|square| cursor.movable_ship_at(builder, square));
        if let Some(ship) = ship_at_start {
            cursor.pick_up(builder, ship, start_square);
            zoom.is_drag_captured = true;
        } else if start_square.is_some() {
            // From open water it carries the current ship, unless the board is zoomed and the drag pans it.
            let is_whole_board_visible = geometry.is_some_and(|geometry| !geometry.is_zoomed());
            zoom.is_drag_captured = cursor.current_ship(builder).is_some() && is_whole_board_visible;
        } else {
            // From outside the board it carries a ship that has been dragged out of the tray.
            zoom.is_drag_captured = cursor.is_holding_ship();
        }
    }

    let has_ended = matches!(drag.phase, GesturePhase::Released | GesturePhase::Cancelled);
    if !zoom.is_drag_captured || !has_ended {
        return;
    }
    if drag.phase == GesturePhase::Released
        && let Some(square) = cursor.pointed_square
        && (start_square.is_some() || cursor.is_holding_ship())
    {
        if cursor.current_ship(builder).is_some() {
            let result = cursor.place_at(builder, square);
            status.show_result(result);
        }
        cursor.pointed_square = None;
    }
    cursor.put_back(builder);
}

/// Rotates a ship when the wheel turns over the board. On a zoomed board the wheel pans instead.
fn rotate_by_wheel(
    actions: Res<Actions>,
    game: PlacingQuery,
    board: Single<&ScreenGeometry>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut cursor) = game.into_inner();
    let is_whole_board_visible = board.0.is_some_and(|geometry| !geometry.is_zoomed());
    if actions.pressed_or_repeated(Action::RotateByWheel) && cursor.pointed_square.is_some() && is_whole_board_visible {
        let result = cursor.rotate(&mut placing.fleet_builder);
        status.show_result(result);
    }
}

/// Keeps the cursor on the crosshair while the arrows or a gamepad are in use, and handles Rotate and Erase.
fn handle_placing_keys(
    actions: Res<Actions>,
    device: Res<InputDevice>,
    game: PlacingQuery,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut targeting: Single<&mut Targeting>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut cursor) = game.into_inner();

    // A gamepad always uses the crosshair. On a keyboard the arrows keep it until the pointer is used again.
    targeting.is_using_arrows = device.is_gamepad() || (targeting.is_using_arrows && !actions.used_pointer);
    if targeting.is_using_arrows {
        cursor.pointed_square = Some(crosshair.square);
    } else if !targeting.typed_text.is_empty() {
        cursor.pointed_square = None;
    }

    if actions.just_pressed(Action::Rotate) {
        let result = cursor.rotate(&mut placing.fleet_builder);
        status.show_result(result);
    } else if actions.just_pressed(Action::Erase) {
        let crosshair_square = targeting.is_using_arrows.then_some(crosshair.square);
        cursor.cancel_or_pick_up(&mut placing.fleet_builder, crosshair_square);
        *status = StatusLine::Empty;
    }
}

/// When Enter is pressed, acts on the typed text. With no text it places the current ship, or confirms the fleet if
/// every ship is placed.
pub fn on_target_submitted(
    submitted: On<TargetSubmitted>,
    game: PlacingQuery,
    board: Single<&Board>,
    crosshair: Single<&Cell, With<Crosshair>>,
    friend: Option<Res<FriendSession>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut placing, mut cursor) = game.into_inner();

    if let Some(text) = &submitted.typed_text {
        if text.trim().eq_ignore_ascii_case("random") {
            commands.trigger(PlaceRandomly);
        } else {
            let result = place_from_text(&mut placing, &mut cursor, text);
            status.show_result(result.map_err(|error| error_with_advice(&placing, &cursor, error)));
        }
        return;
    }

    let is_fleet_complete = placing.fleet_builder.build().is_some();
    if !is_fleet_complete {
        let square = cursor.pointed_square.unwrap_or(crosshair.square);
        let result = cursor.place_at(&mut placing.fleet_builder, square);
        // The crosshair moves on, so that the next ship's preview starts where it fits.
        if result.is_ok()
            && let Some(free_square) = cursor.next_free_square(&placing.fleet_builder, square)
        {
            board.move_crosshair(free_square, &mut commands);
        }
        status.show_result(result);
        return;
    }

    if let Some(friend) = friend {
        placing.seal_fleet(friend.connection());
        return;
    }

    *cursor = PlacementCursor::default();
    *status = StatusLine::Empty;
    // There is no game yet if a second local player has still to place a fleet.
    let Some(battle) = placing.confirm_fleet() else { return };
    let game = StartedGame::Playing(ActiveGame::Battle(Box::new(battle)));
    let scene = StartScene::Game(game, ShipVisibility::Hidden);
    commands.queue(|world: &mut World| launch::open_scene(world, scene));
}

/// Parses typed text as a bow, a stern or a whole placement, and gives that to the cursor.
fn place_from_text(
    placing: &mut CurrentPlacing,
    cursor: &mut PlacementCursor,
    text: &str,
) -> Result<(), PlacementCursorError> {
    let input = text.parse().map_err(PlacementError::Parse)?;
    cursor.place_typed(&mut placing.fleet_builder, input)
}

/// The error's message, followed by something that could be typed for the current ship, or by a note that the ship
/// fits nowhere.
fn error_with_advice(placing: &CurrentPlacing, cursor: &PlacementCursor, error: PlacementCursorError) -> Phrase {
    let Some(ship) = cursor.current_ship(&placing.fleet_builder) else {
        return error.to_phrase();
    };
    match placing.example_input(ship) {
        Some(example) => say!("refusal-with-example", refusal = error, example),
        None => say!("refusal-without-room", refusal = error),
    }
}
