//! Placing a fleet: by clicking and dragging, by the sight, by typing bow and stern, or at random.

mod cursor;
mod panels;
mod random_placement;
mod ship_tray;

use super::curtain::Curtain;
use super::friend::FriendSession;
use crate::window::app::launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::cell::{Board, BoardPieces, Cell, CellPressed, Crosshair, TargetMark};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::board::zoom::BoardZoom;
use crate::window::i18n::Localize;
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
pub use cursor::PlacementCursor;
use cursor::PlacementCursorError;
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::fleet::PlacementError;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::{FleetRules, ShipSpacing};
use dead_reckoning::rules::placement::Placement;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panels::plugin, random_placement::plugin));
    // After the board's own input, so that the sight is where the arrows have put it.
    app.add_systems(
        Update,
        (follow_pointer, drag_ship, rotate_by_wheel, handle_placing_keys)
            .chain()
            .in_set(FrameSet::ApplyMoves)
            .run_if(board_has_keyboard_focus),
    );
    app.add_systems(
        Update,
        (save_placed_ships, update_placing_board, play_placement_sound).in_set(FrameSet::UpdateDisplay),
    );
}

#[derive(Component, Deref, DerefMut)]
pub struct CurrentPlacing(pub PlacementPhase);

type PlacingQuery<'w, 's> = Single<'w, 's, (&'static mut CurrentPlacing, &'static mut PlacementCursor)>;

/// A click turns a placed ship, or drops the next where its ghost is. So does a tap, since either is easily undone.
pub fn on_cell_clicked(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    placer: PlacingQuery,
    zoom: Single<&BoardZoom>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    // The second half of a double click would turn the ship that the first had dropped.
    let Some(&Cell { square }) = cells
        .get(click.cell)
        .ok()
        .filter(|_| click.kind != ClickKind::Double && !zoom.is_drag_captured)
    else {
        return;
    };
    hand.pointed_square = Some(square);
    status.show_result(match hand.movable_ship_at(&placing.fleet_builder, square) {
        Some(_) => hand.rotate(&mut placing.fleet_builder),
        None => hand.place_at(&mut placing.fleet_builder, square),
    });
}

/// The ghost follows the mouse, or a finger while it is down.
fn follow_pointer(
    (actions, device): (Res<Actions>, Res<InputDevice>),
    mut hand: Single<&mut PlacementCursor>,
    board: Single<(&ScreenGeometry, &BoardZoom)>,
    mut status: ResMut<StatusLine>,
) {
    let (&ScreenGeometry(Some(frame)), zoom) = *board else {
        return;
    };
    let is_panning =
        frame.is_zoomed() && !zoom.is_drag_captured && actions.gesture.is_some_and(|stroke| stroke.is_drag);
    let spot = actions
        .pointer
        .filter(|_| !is_panning)
        .and_then(|at| frame.square_near(at));
    // A ghost that could not be dropped stays after the finger has gone, beside the reason.
    let has_lifted = *device == InputDevice::Touch && actions.pointer.is_none() && !device.is_changed();
    if actions.used_pointer && !has_lifted && spot != hand.pointed_square {
        (hand.pointed_square, *status) = (spot, StatusLine::Empty);
    } else if has_lifted && *status == StatusLine::Empty {
        hand.pointed_square = None;
    }
}

/// A drag carries the ship that it began on, or one from the list. From open water it carries the next ship, unless the
/// board is zoomed and it pans.
fn drag_ship(
    actions: Res<Actions>,
    placer: PlacingQuery,
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed: Option<Single<&Cell, With<CellPressed>>>,
    mut status: ResMut<StatusLine>,
) {
    let ((mut placing, mut hand), (ScreenGeometry(frame), mut zoom)) = (placer.into_inner(), board.into_inner());
    let (dock, start) = (&mut placing.fleet_builder, pressed.map(|cell| cell.square));
    let Some(stroke) = actions.primary_gesture().filter(|stroke| stroke.is_drag) else {
        return zoom.is_drag_captured = false;
    };
    if !zoom.is_drag_captured && stroke.phase == GesturePhase::Held {
        let grabbed = start.and_then(|square| hand.movable_ship_at(dock, square));
        grabbed.into_iter().for_each(|ship| hand.pick_up(dock, ship, start));
        zoom.is_drag_captured = grabbed.is_some()
            || match start {
                Some(_) => hand.current_ship(dock).is_some() && frame.is_some_and(|frame| !frame.is_zoomed()),
                None => hand.is_holding_ship(),
            };
    }
    match (stroke.phase, hand.pointed_square) {
        _ if !zoom.is_drag_captured => {}
        (GesturePhase::Started | GesturePhase::Held, _) => {}
        (GesturePhase::Released, Some(spot)) if start.is_some() || hand.is_holding_ship() => {
            if hand.current_ship(dock).is_some() {
                status.show_result(hand.place_at(dock, spot));
            }
            hand.put_back(dock);
            hand.pointed_square = None;
        }
        (GesturePhase::Released | GesturePhase::Cancelled, _) => hand.put_back(dock),
    }
}

/// The wheel turns a ship, where it has nothing to pan.
fn rotate_by_wheel(
    actions: Res<Actions>,
    placer: PlacingQuery,
    board: Single<&ScreenGeometry>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    if actions.pressed_or_repeated(Action::RotateByWheel)
        && hand.pointed_square.is_some()
        && board.0.is_some_and(|frame| !frame.is_zoomed())
    {
        status.show_result(hand.rotate(&mut placing.fleet_builder));
    }
}

fn handle_placing_keys(
    (actions, device): (Res<Actions>, Res<InputDevice>),
    placer: PlacingQuery,
    sight: Single<&Cell, With<Crosshair>>,
    mut targeting: Single<&mut Targeting>,
    mut status: ResMut<StatusLine>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    targeting.is_using_arrows = device.is_gamepad() || targeting.is_using_arrows && !actions.used_pointer;
    if targeting.is_using_arrows {
        hand.pointed_square = Some(sight.square);
    } else if !targeting.typed_text.is_empty() {
        hand.pointed_square = None;
    }
    if actions.just_pressed(Action::Rotate) {
        status.show_result(hand.rotate(&mut placing.fleet_builder));
    } else if actions.just_pressed(Action::Erase) {
        hand.cancel_or_pick_up(
            &mut placing.fleet_builder,
            targeting.is_using_arrows.then_some(sight.square),
        );
        *status = StatusLine::Empty;
    }
}

pub fn on_target_submitted(
    entered: On<TargetSubmitted>,
    placer: PlacingQuery,
    (board, sight): (Single<&Board>, Single<&Cell, With<Crosshair>>),
    friend: Option<Res<FriendSession>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut placing, mut hand) = placer.into_inner();
    match &entered.typed_text {
        Some(typed) if typed.trim().eq_ignore_ascii_case("random") => commands.trigger(random_placement::PlaceRandomly),
        Some(typed) => {
            let placement = typed
                .parse()
                .map_err(|error| PlacementCursorError::Placing(PlacementError::Parse(error)));
            let result = placement.and_then(|placement| hand.place_typed(&mut placing.fleet_builder, placement));
            status.show_result(result.map_err(|refusal| {
                match hand
                    .current_ship(&placing.fleet_builder)
                    .map(|ship| placing.example_input(ship))
                {
                    Some(Some(example)) => say!("refusal-with-example", refusal, example),
                    Some(None) => say!("refusal-without-room", refusal),
                    None => refusal.to_phrase(),
                }
            }));
        }
        None if placing.fleet_builder.build().is_none() => {
            let spot = hand.pointed_square.unwrap_or(sight.square);
            status.show_result(hand.place_at(&mut placing.fleet_builder, spot));
            // So that the next ship is met where it fits.
            if let Some(free) = hand
                .next_free_square(&placing.fleet_builder, spot)
                .filter(|_| *status == StatusLine::Empty)
            {
                board.move_crosshair(free, &mut commands);
            }
        }
        None if let Some(friend) = friend => placing.seal_fleet(friend.connection()),
        None => {
            (*hand, *status) = default();
            if let Some(game) = placing.confirm_fleet() {
                let opening = StartScene::Game(
                    StartedGame::Playing(ActiveGame::Battle(game.into())),
                    ShipVisibility::Hidden,
                );
                commands.queue(|world: &mut World| launch::open_scene(world, opening));
            }
        }
    }
}

/// A ship that is being carried has not yet been moved.
fn save_placed_ships(placer: PlacingQuery) {
    let (mut placing, hand) = placer.into_inner();
    if !hand.is_holding_ship() && placing.has_uncommitted_change() {
        placing.commit_change();
    }
}

fn update_placing_board(
    mut commands: Commands,
    game: Single<(&CurrentPlacing, &PlacementCursor, &Curtain)>,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let ((placing, hand, curtain), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let (dock, FleetRules { lengths, spacing, .. }) = (&placing.fleet_builder, &placing.rules().fleet_rules);
    targeting.shows_crosshair = targeting.is_using_arrows && curtain.waiting_for.is_none();
    let mut ships: Vec<BoardPiece> = dock
        .placed_ships()
        .map(|(ship, berth)| BoardPiece::placed_ship(Art::ship(lengths, ship), berth, dock.bows()[ship]))
        .collect();
    let preview = hand.preview(dock);
    if let Some(preview) = &preview {
        let ghost = BoardPiece::placed_ship(Art::ship(lengths, preview.ship), preview.placement, preview.bow);
        ships.push(ghost.tinted(if preview.error.is_none() {
            theme::LEGAL_TINT
        } else {
            theme::ILLEGAL_TINT
        }));
        ships.extend(preview.error.is_some().then_some(BoardPiece {
            art: Art::SunkCross,
            ..ghost
        }));
    }
    pieces.set_if_neq(BoardPieces(ships));

    let ghost = preview
        .filter(|preview| preview.error.is_none())
        .map(|preview| preview.placement);
    let handled = hand
        .pointed_square
        .and_then(|spot| dock.placement(hand.movable_ship_at(dock, spot)?));
    let borders = |berth: Placement, square: Square| *spacing == ShipSpacing::Apart && berth.gap_to(square.into()) == 1;
    let is_beside_a_ship = |square| dock.placed_ships().any(|(_, berth)| borders(berth, square));
    board.set_on_cells(&mut commands, |square| {
        (is_beside_a_ship(square) || ghost.is_some_and(|ghost| borders(ghost, square)))
            .then_some(SquareContent::Blocked)
    });
    board.set_on_cells(&mut commands, |square| match ghost.or(handled) {
        Some(lit) if lit.covers(square) => Some(WaterShade::Hovered),
        _ => is_beside_a_ship(square).then_some(WaterShade::Dark),
    });
    board.set_on_cells(&mut commands, |square| {
        (hand.typed_bow == Some(square)).then_some(TargetMark)
    });
}

fn play_placement_sound(
    placing: Single<&CurrentPlacing>,
    mut before: Local<Vec<Placement>>,
    mut cues: MessageWriter<SoundCue>,
) {
    let now: Vec<Placement> = placing.fleet_builder.placed_ships().map(|(_, berth)| berth).collect();
    if now.iter().any(|berth| !before.contains(berth)) {
        cues.write(SoundCue::PlaceShip);
    }
    *before = now;
}
