//! Battle's boards, in play and in review.

use super::{BoardScene, Face, Labels, Piece, Scene, Shade, Viewer, centre_of};
use crate::{
    analysis::coach::percent,
    rules::{
        battle::{Battle, Seat},
        berth::{Berth, End, Lie},
        fleet::Fleet,
        grid::Grid,
        intel::{Intel, Mark},
        options::TurnRule,
        ship_names::{self, ShipIndex},
    },
    store::position::{BattleState, Opponent},
    window::{art::Art, playback::Flight, review::Review, theme},
};
use bevy::math::Vec2;
use bevy_egui::egui::Color32;

pub fn ship_art(lengths: &[u8], ship: ShipIndex) -> Art {
    Art::Ship(ship_names::class(lengths, ship), lengths[ship])
}

pub fn ship_piece(art: Art, first_centre: Vec2, lie: Lie, bow: End, tint: Color32) -> Piece {
    let along = if lie == Lie::Across { Vec2::X } else { Vec2::Y };
    let ahead = if bow == End::Last { along } else { -along };
    Piece { art, centre: first_centre + along * (art.extent().x - 1.0) / 2.0, angle: ahead.to_angle(), tint }
}

pub fn berthed(art: Art, berth: Berth, bow: End) -> Piece {
    ship_piece(art, centre_of(berth.first()), berth.lie(), bow, Color32::WHITE)
}

/// Each ship of the fleet, as a piece.
pub fn fleet_pieces(fleet: &Fleet, bows: &[End]) -> impl Iterator<Item = (Berth, Piece)> {
    let lengths: Vec<u8> = fleet.berths().iter().map(|berth| berth.length()).collect();
    fleet.berths().iter().enumerate().map(move |(ship, &berth)| {
        (berth, berthed(ship_art(&lengths, ship), berth, bows.get(ship).copied().unwrap_or_default()))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Afloat {
    Hidden,
    Shown,
}

/// The marks that `intel` has on the owner's fleet, its wrecks, and its other ships only if asked.
fn board(title: String, intel: &Intel, state: &BattleState, owner: Seat, afloat: Afloat) -> BoardScene {
    let mut board = BoardScene { title, ..BoardScene::open_sea(intel.size(), Labels::Letters) };
    for (square, mark) in intel.marks().iter() {
        board.cells[square].face = match mark {
            Mark::Unknown => None,
            Mark::Miss => Some(Face::Miss),
            Mark::Empty => Some(Face::Empty),
            Mark::Hit => Some(Face::Hit),
            Mark::Sunk => Some(Face::Sunk),
        };
    }
    for (berth, piece) in fleet_pieces(state.battle.fleet(owner), &state.bows[owner as usize]) {
        if intel.wrecks().contains(&berth) {
            board.pieces.push(Piece { tint: theme::WRECK, ..piece });
        } else if afloat == Afloat::Shown {
            board.pieces.push(piece);
        }
    }
    board
}

fn lay_odds(board: &mut BoardScene, intel: &Intel, chance: &Grid<f64>) {
    let best = intel.targets().map(|square| chance[square]).fold(f64::MIN_POSITIVE, f64::max);
    for square in intel.targets() {
        board.cells[square].shade =
            Shade::Heat { percent: percent(chance[square]), warmth: (chance[square] / best) as f32 };
    }
}

fn mark_last_volley(board: &mut BoardScene, battle: &Battle, by: Seat) {
    let latest_first = battle.shots().iter().rev().skip_while(|shot| shot.by != by).take_while(|shot| shot.by == by);
    latest_first.for_each(|shot| board.mark(Art::Sight, shot.square, theme::FOAM));
}

/// Whose side of the table is on screen. Behind a curtain it is still that of the player who has just fired.
pub fn viewing_seat(opponent: Opponent, at_screen: Option<Seat>) -> Seat {
    at_screen.filter(|_| opponent == Opponent::Human).unwrap_or(Seat::First)
}

pub(super) fn scene(state @ BattleState { battle, opponent, .. }: &BattleState, viewer: &Viewer) -> Scene {
    let seat = viewing_seat(*opponent, viewer.at_screen.0);
    let (intel, is_over) = (battle.hit_miss(seat), battle.check_for_win().is_some());
    let (ours, theirs) = match opponent {
        Opponent::Human => {
            (format!("{}'s fleet", opponent.seat_name(seat)), format!("{}'s waters", opponent.seat_name(seat.other())))
        }
        Opponent::Computer(_) => ("Your fleet".into(), "Enemy waters".into()),
    };
    let mut main = board(theirs, intel, state, seat.other(), if is_over { Afloat::Shown } else { Afloat::Hidden });
    if viewer.curtain.is_some() {
        return Scene { main: Some(main), side: Some(BoardScene::open_sea(intel.size(), Labels::Letters)) };
    }
    let mut side = board(ours, battle.comp_guess(seat), state, seat, Afloat::Shown);
    match viewer.playback.in_flight() {
        Some((&Flight::Shell { square, incoming: true }, _)) => {
            side.mark(Art::Sight, square, theme::FIRE);
            side.lit = Some(square);
        }
        _ => mark_last_volley(&mut side, battle, seat.other()),
    }
    if !is_over {
        if let Some(Some(odds)) = viewer.aids.odds.get().filter(|_| viewer.aids.odds_shown) {
            lay_odds(&mut main, intel, &odds.chance);
            main.title = if odds.is_exact() { "Odds in %, random fleet" } else { "Estimated %, random fleet" }.into();
        }
        let in_the_air = viewer.playback.own_shells().filter(|_| battle.rules().turn == TurnRule::Salvo);
        viewer
            .aim
            .marked
            .iter()
            .copied()
            .chain(in_the_air)
            .for_each(|square| main.mark(Art::Aimed, square, theme::BRASS));
        main.show_aim(&viewer.aim, &viewer.aids);
    }
    Scene { main: Some(main), side: Some(side) }
}

pub(super) fn review_board(review: &Review) -> BoardScene {
    let battle = &review.battle.state.battle;
    let Some(reviewed) = review.current() else {
        return BoardScene::open_sea(battle.rules().waters.size, Labels::Letters);
    };
    let (outlook, square) = (&reviewed.outlook, reviewed.shot.square);
    let title =
        format!("{} before shot {}, in %", if outlook.exact { "Odds" } else { "Estimated odds" }, review.cursor + 1);
    let mut board = board(title, &outlook.intel, &review.battle.state, review.seat.other(), Afloat::Hidden);
    lay_odds(&mut board, &outlook.intel, &outlook.chance);
    board.mark(Art::Hint, reviewed.likeliest, Color32::WHITE);
    board.mark(Art::Sight, square, if reviewed.mistake.is_some() { theme::FIRE } else { Color32::WHITE });
    BoardScene { lit: Some(square), focus: Some(centre_of(square)), ..board }
}
