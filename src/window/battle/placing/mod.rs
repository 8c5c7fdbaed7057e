//! Placing a fleet: by clicking and dragging, by the sight, by typing bow and stern, or at random.

mod hand;
mod panels;
mod scatter;
mod yard;

use super::curtain::Curtain;
use super::friend::Friend;
use crate::window::board::cell::{Board, Cell, Marked, Pieces, Pressed, Sight};
use crate::window::board::frame::OnScreen;
use crate::window::board::pointing::{CellClicked, Click};
use crate::window::board::targeting::{Entered, Targeting};
use crate::window::board::zoom::Zoom;
use crate::window::input::stroke::Stage;
use crate::window::input::{Action, Actions, Device, board_has_the_keys};
use crate::window::shell::launch;
use crate::window::shell::notices::Status;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::{Face, Shade};
use crate::window::ui::theme;
use crate::window::words::Worded;
use bevy::prelude::*;
use dead_reckoning::play::placing::Placing;
use dead_reckoning::play::{Game, Opening, Ships, Start};
use dead_reckoning::rules::berth::Berth;
use dead_reckoning::rules::fleet::PlacingError;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::{Spacing, Waters};
pub use hand::Hand;
use hand::Objection;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panels::plugin, scatter::plugin));
    // After the board's own input, so that the sight is where the arrows have put it.
    app.add_systems(
        Update,
        (point, drag, spin, place_by_keys).chain().in_set(Step::Resolve).run_if(board_has_the_keys),
    );
    app.add_systems(Update, (keep_dock, show_dock, sound_new_berths).in_set(Step::Show));
}

#[derive(Component, Deref, DerefMut)]
pub struct CurrentPlacing(pub Placing);

type Placer<'w, 's> = Single<'w, 's, (&'static mut CurrentPlacing, &'static mut Hand)>;

/// A click turns a placed ship, or drops the next where its ghost is. So does a tap, since either is easily undone.
pub fn click_cell(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    placer: Placer,
    zoom: Single<&Zoom>,
    mut status: ResMut<Status>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    // The second half of a double click would turn the ship that the first had dropped.
    let Some(&Cell { square }) =
        cells.get(click.cell).ok().filter(|_| click.kind != Click::Double && !zoom.is_carrying)
    else {
        return;
    };
    hand.spot = Some(square);
    status.report(match hand.ship_to_handle(&placing.dock, square) {
        Some(_) => hand.turn(&mut placing.dock),
        None => hand.set_down(&mut placing.dock, square),
    });
}

/// The ghost follows the mouse, or a finger while it is down.
fn point(
    (actions, device): (Res<Actions>, Res<Device>),
    mut hand: Single<&mut Hand>,
    board: Single<(&OnScreen, &Zoom)>,
    mut status: ResMut<Status>,
) {
    let (&OnScreen(Some(frame)), zoom) = *board else { return };
    let is_panning = frame.is_zoomed() && !zoom.is_carrying && actions.stroke.is_some_and(|stroke| stroke.is_drag);
    let spot = actions.pointer.filter(|_| !is_panning).and_then(|at| frame.square_near(at));
    // A ghost that could not be dropped stays after the finger has gone, beside the reason.
    let has_lifted = *device == Device::Touch && actions.pointer.is_none() && !device.is_changed();
    if actions.used_pointer && !has_lifted && spot != hand.spot {
        (hand.spot, *status) = (spot, Status::Quiet);
    } else if has_lifted && *status == Status::Quiet {
        hand.spot = None;
    }
}

/// A drag carries the ship that it began on, or one from the list. From open water it carries the next ship, unless the
/// board is zoomed and it pans.
fn drag(
    actions: Res<Actions>,
    placer: Placer,
    board: Single<(&OnScreen, &mut Zoom)>,
    pressed: Option<Single<&Cell, With<Pressed>>>,
    mut status: ResMut<Status>,
) {
    let ((mut placing, mut hand), (OnScreen(frame), mut zoom)) = (placer.into_inner(), board.into_inner());
    let (dock, start) = (&mut placing.dock, pressed.map(|cell| cell.square));
    let Some(stroke) = actions.pointing().filter(|stroke| stroke.is_drag) else { return zoom.is_carrying = false };
    if !zoom.is_carrying && stroke.stage == Stage::Held {
        let grabbed = start.and_then(|square| hand.ship_to_handle(dock, square));
        grabbed.into_iter().for_each(|ship| hand.pick_up(dock, ship, start));
        zoom.is_carrying = grabbed.is_some()
            || match start {
                Some(_) => hand.ship(dock).is_some() && frame.is_some_and(|frame| !frame.is_zoomed()),
                None => hand.is_holding(),
            };
    }
    match (stroke.stage, hand.spot) {
        _ if !zoom.is_carrying => {}
        (Stage::Began | Stage::Held, _) => {}
        (Stage::Lifted, Some(spot)) if start.is_some() || hand.is_holding() => {
            if hand.ship(dock).is_some() {
                status.report(hand.set_down(dock, spot));
            }
            hand.put_back(dock);
            hand.spot = None;
        }
        (Stage::Lifted | Stage::Cancelled, _) => hand.put_back(dock),
    }
}

/// The wheel turns a ship, where it has nothing to pan.
fn spin(actions: Res<Actions>, placer: Placer, board: Single<&OnScreen>, mut status: ResMut<Status>) {
    let (mut placing, mut hand) = placer.into_inner();
    if actions.has(Action::Spin) && hand.spot.is_some() && board.0.is_some_and(|frame| !frame.is_zoomed()) {
        status.report(hand.turn(&mut placing.dock));
    }
}

fn place_by_keys(
    (actions, device): (Res<Actions>, Res<Device>),
    placer: Placer,
    sight: Single<&Cell, With<Sight>>,
    mut targeting: Single<&mut Targeting>,
    mut status: ResMut<Status>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    targeting.by_arrows = device.is_pad() || targeting.by_arrows && !actions.used_pointer;
    if targeting.by_arrows {
        hand.spot = Some(sight.square);
    } else if !targeting.typed.is_empty() {
        hand.spot = None;
    }
    if actions.has_fresh(Action::Turn) {
        status.report(hand.turn(&mut placing.dock));
    } else if actions.has_fresh(Action::Erase) {
        hand.take_back(&mut placing.dock, targeting.by_arrows.then_some(sight.square));
        *status = Status::Quiet;
    }
}

pub fn place_or_start(
    entered: On<Entered>,
    placer: Placer,
    (board, sight): (Single<&Board>, Single<&Cell, With<Sight>>),
    friend: Option<Res<Friend>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut placing, mut hand) = placer.into_inner();
    match &entered.typed {
        Some(typed) if typed.trim().eq_ignore_ascii_case("random") => commands.trigger(scatter::Scatter),
        Some(typed) => {
            let placement = typed.parse().map_err(|error| Objection::Placing(PlacingError::Berth(error)));
            let result = placement.and_then(|placement| hand.give(&mut placing.dock, placement));
            status.report(result.map_err(|refusal| match hand.ship(&placing.dock).map(|ship| placing.example(ship)) {
                Some(Some(example)) => say!("refusal-with-example", refusal, example),
                Some(None) => say!("refusal-without-room", refusal),
                None => refusal.words(),
            }));
        }
        None if placing.dock.launch().is_none() => {
            let spot = hand.spot.unwrap_or(sight.square);
            status.report(hand.set_down(&mut placing.dock, spot));
            // So that the next ship is met where it fits.
            if let Some(free) = hand.next_free_spot(&placing.dock, spot).filter(|_| *status == Status::Quiet) {
                board.aim_at(free, &mut commands);
            }
        }
        None if let Some(friend) = friend => placing.seal(friend.line()),
        None => {
            (*hand, *status) = default();
            if let Some(game) = placing.confirm() {
                let opening = Opening::Game(Start::Playing(Game::Battle(game.into())), Ships::Hidden);
                commands.queue(|world: &mut World| launch::open(world, opening));
            }
        }
    }
}

/// A ship that is being carried has not yet been moved.
fn keep_dock(placer: Placer) {
    let (mut placing, hand) = placer.into_inner();
    if !hand.is_holding() && placing.has_changed() {
        placing.keep();
    }
}

fn show_dock(
    mut commands: Commands,
    game: Single<(&CurrentPlacing, &Hand, &Curtain)>,
    board: Single<(&Board, &mut Pieces, &mut Targeting)>,
) {
    let ((placing, hand, curtain), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let (dock, Waters { lengths, spacing, .. }) = (&placing.dock, &placing.rules().waters);
    targeting.shows_sight = targeting.by_arrows && curtain.down_for.is_none();
    let mut ships: Vec<Piece> =
        dock.placed().map(|(ship, berth)| Piece::berthed(Art::ship(lengths, ship), berth, dock.bows()[ship])).collect();
    let preview = hand.preview(dock);
    if let Some(preview) = &preview {
        let ghost = Piece::berthed(Art::ship(lengths, preview.ship), preview.berth, preview.bow);
        ships.push(ghost.tinted(if preview.objection.is_none() { theme::LEGAL } else { theme::ILLEGAL }));
        ships.extend(preview.objection.is_some().then_some(Piece { art: Art::Cross, ..ghost }));
    }
    pieces.set_if_neq(Pieces(ships));

    let ghost = preview.filter(|preview| preview.objection.is_none()).map(|preview| preview.berth);
    let handled = hand.spot.and_then(|spot| dock.berth(hand.ship_to_handle(dock, spot)?));
    let borders = |berth: Berth, square: Square| *spacing == Spacing::Apart && berth.gap(square.into()) == 1;
    let is_beside_a_ship = |square| dock.placed().any(|(_, berth)| borders(berth, square));
    board.set(&mut commands, |square| {
        (is_beside_a_ship(square) || ghost.is_some_and(|ghost| borders(ghost, square))).then_some(Face::Barred)
    });
    board.set(&mut commands, |square| match ghost.or(handled) {
        Some(lit) if lit.covers(square) => Some(Shade::Hovered),
        _ => is_beside_a_ship(square).then_some(Shade::Dark),
    });
    board.set(&mut commands, |square| (hand.bow == Some(square)).then_some(Marked));
}

fn sound_new_berths(placing: Single<&CurrentPlacing>, mut before: Local<Vec<Berth>>, mut cues: MessageWriter<Cue>) {
    let now: Vec<Berth> = placing.dock.placed().map(|(_, berth)| berth).collect();
    if now.iter().any(|berth| !before.contains(berth)) {
        cues.write(Cue::Place);
    }
    *before = now;
}
