//! Placing a fleet: by dragging, by bow and stern, by the sight, or at random.

mod hand;
mod panels;

use super::curtain::Curtain;
use crate::{
    play::{Game, Opening, Ships, Start, placing::Placing},
    rules::{
        berth::Berth,
        fleet::PlacingError,
        grid::Heading,
        options::{Spacing, Waters},
    },
    window::{board::prelude::*, shell::launch},
};
pub use hand::Hand;
use hand::{Objection, spot_of};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin);
    // After the board's own input, so that the sight is where the arrows have put it.
    app.add_systems(Update, (place_by_mouse, place_by_keys).in_set(Step::Resolve).run_if(board_has_the_keys));
    app.add_systems(Update, (show_dock, sound_new_berths).in_set(Step::Show));
}

#[derive(Component, Deref, DerefMut)]
pub struct CurrentPlacing(pub Placing);

type Placer<'w, 's> = Single<'w, 's, (&'static mut CurrentPlacing, &'static mut Hand)>;

pub fn press_cell(click: On<CellClicked>, cells: Query<&Cell>, placer: Placer, mut status: ResMut<Status>) {
    let (mut placing, mut hand) = placer.into_inner();
    cells.get(click.cell).into_iter().for_each(|cell| status.report(hand.press(&mut placing.dock, cell.square)));
}

fn place_by_mouse(
    actions: Res<Actions>,
    placer: Placer,
    board: Single<&OnScreen>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
    mut status: ResMut<Status>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    let spot = actions.pointer.and_then(|at| board.0?.spot_near(at));
    if actions.used_pointer && spot != hand.spot {
        (hand.spot, *status) = (spot, Status::Quiet);
    }
    if actions.released.contains(&Action::Point) {
        hand.release(&mut placing.dock, hovered.map(|cell| cell.square)).unwrap_or_else(|reason| status.refuse(reason));
    }
}

fn place_by_keys(
    actions: Res<Actions>,
    placer: Placer,
    sight: Single<&Cell, With<Sight>>,
    targeting: Single<&Targeting>,
    mut status: ResMut<Status>,
) {
    let (mut placing, mut hand) = placer.into_inner();
    if Heading::ALL.into_iter().any(|heading| actions.has(Action::Move(heading))) {
        hand.spot = Some(spot_of(sight.square));
    } else if !targeting.typed.is_empty() {
        hand.spot = None;
    }
    if actions.has_fresh(Action::Turn) {
        status.report(hand.turn(&mut placing.dock));
    } else if actions.has_fresh(Action::Erase) {
        hand.take_back(&mut placing.dock);
    }
}

pub fn place_or_start(
    entered: On<Entered>,
    placer: Placer,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut placing, mut hand) = placer.into_inner();
    match &entered.typed {
        Some(typed) if typed.trim().eq_ignore_ascii_case("random") => status.report(hand.scatter(&mut placing)),
        Some(typed) => {
            let placement = typed.parse().map_err(|error| Objection::Placing(PlacingError::Berth(error)));
            let result = placement.and_then(|placement| hand.give(&mut placing.dock, placement));
            status.report(result.map_err(|refusal| match hand.ship(&placing.dock).map(|ship| placing.example(ship)) {
                Some(Some(example)) => say!("refusal-with-example", refusal, example),
                Some(None) => say!("refusal-without-room", refusal),
                None => refusal.words(),
            }));
        }
        None if placing.dock.launch().is_none() => status.report(hand.set_down(&mut placing.dock, sight.square)),
        None => {
            (*hand, *status) = default();
            if let Some(game) = placing.confirm() {
                let opening = Opening::Game(Start::Playing(Game::Battle(game.into())), Ships::Hidden);
                commands.queue(|world: &mut World| launch::open(world, opening));
            }
        }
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
        let ghost =
            Piece::ship(Art::ship(lengths, preview.ship), preview.first.as_vec2() + 0.5, preview.lie, preview.bow);
        ships.push(ghost.tinted(if preview.berth.is_ok() { theme::LEGAL } else { theme::ILLEGAL }));
        ships.extend(preview.berth.is_err().then_some(Piece { art: Art::Cross, ..ghost }));
    }
    pieces.set_if_neq(Pieces(ships));

    let ghost = preview.and_then(|preview| preview.berth.ok());
    let borders = |berth: Berth, square: Square| *spacing == Spacing::Apart && berth.gap(square.into()) == 1;
    let is_beside_a_ship = |square| dock.placed().any(|(_, berth)| borders(berth, square));
    board.set(&mut commands, |square| {
        (is_beside_a_ship(square) || ghost.is_some_and(|ghost| borders(ghost, square))).then_some(Face::Barred)
    });
    board.set(&mut commands, |square| match ghost {
        Some(ghost) if ghost.covers(square) => Some(Shade::Hovered),
        _ => is_beside_a_ship(square).then_some(Shade::Dark),
    });
    board.set(&mut commands, |square| (hand.bow == Some(square)).then_some(Marked(0)));
}

fn sound_new_berths(placing: Single<&CurrentPlacing>, mut before: Local<Vec<Berth>>, mut cues: MessageWriter<Cue>) {
    let now: Vec<Berth> = placing.dock.placed().map(|(_, berth)| berth).collect();
    if now.iter().any(|berth| !before.contains(berth)) {
        cues.write(Cue::Place);
    }
    *before = now;
}
