//! Puts the chart on the cells, lays the wake and the course ahead, and answers each move as it ends.

use super::{helm::PointedHeading, movement::boat_at_rest};
use crate::{
    play::sail::SailEvent,
    position::SailState,
    rules::{
        chart::{Chart, Terrain},
        grid::{Grid, Heading},
        sail::{Ending, Sail},
    },
    window::{board::prelude::*, ui::sketch::Look},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_move).add_systems(Update, (show_chart, lay_trails).in_set(Step::Show));
}

/// How many squares of the course are marked behind the boat.
const TRAIL_LENGTH: usize = 40;

fn face(sail: &Sail, square: Square) -> Option<Face> {
    const AROUND: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let last = sail.chart().size().last();
    // Land runs on past the chart's edge.
    let is_land = |(cols, rows)| {
        let beside = Square::new(
            square.col.saturating_add_signed(cols).min(last.col),
            square.row.saturating_add_signed(rows).min(last.row),
        );
        sail.terrain(beside) == Terrain::Land
    };
    match sail.terrain(square) {
        Terrain::Ocean | Terrain::Start => None,
        Terrain::Land => Some(Face::Land((0..8).map(|bit| u8::from(is_land(AROUND[bit])) << bit).sum())),
        Terrain::Cargo => Some(Face::Cargo),
        Terrain::Harbour => Some(Face::Harbour),
        Terrain::Current(heading) => Some(Face::Current(heading)),
    }
}

/// A chart with the boat at its start.
pub fn sketch(chart: Chart) -> Sketch {
    let (pieces, sail) = (vec![Piece::at(Art::Boat, chart.start())], Sail::new(chart.into()));
    Sketch {
        looks: Grid::from_fn(sail.chart().size(), |square| Look { face: face(&sail, square), ..default() }),
        pieces,
    }
}

fn show_chart(
    mut commands: Commands,
    shown: Single<&Shown<SailState>, Changed<Shown<SailState>>>,
    board: Single<&Board>,
) {
    board.set(&mut commands, |square| face(&shown.sail, square));
}

fn trail(squares: impl Iterator<Item = Square>, tint: Color32) -> Vec<Piece> {
    let places: Vec<Vec2> = squares.map(centre_of).collect();
    let stretch = |ends: &[Vec2]| Piece {
        art: Art::Trail,
        centre: ends[0].midpoint(ends[1]),
        angle: (ends[1] - ends[0]).to_angle(),
        tint,
    };
    places.windows(2).map(stretch).collect()
}

/// Where a heading would end, currents and all.
fn course_ahead(sail: &Sail, heading: Heading) -> Vec<Piece> {
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    let mut pieces = trail(
        [sail.ship().square].into_iter().chain(passage),
        if ship.is_wrecked() { theme::FIRE } else { theme::BRASS },
    );
    pieces.push(match ship.is_wrecked() {
        true => Piece { centre: boat_at_rest(ship).centre, ..Piece::at(Art::Cross, ship.square) },
        false => Piece::at(Art::Sight, ship.square).tinted(theme::BRASS),
    });
    pieces
}

fn lay_trails(
    game: Single<(&Shown<SailState>, &Playback<SailState>, &PointedHeading)>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
    mut pieces: Single<&mut Pieces>,
) {
    let (Shown(state @ SailState { sail, .. }), playback, pointed) = *game;
    let behind =
        sail.course().iter().rev().flat_map(|leg| leg.passage.iter().rev().copied()).chain([sail.chart().start()]);
    let heading = pointed
        .0
        .or(hovered.and_then(|cell| sail.heading_to(cell.square)))
        .filter(|_| playback.is_idle() && !state.is_over());
    let ahead = heading.map(|heading| course_ahead(sail, heading)).unwrap_or_default();
    pieces.set_if_neq(Pieces([trail(behind.take(TRAIL_LENGTH), theme::TRAIL), ahead].concat()));
}

fn answer_move(landed: On<Landed<SailState>>, board: Single<Entity, With<MainBoard>>, mut emitter: Emitter) {
    let ship = landed.after.sail.ship();
    let at = boat_at_rest(ship).centre;
    for event in &landed.events {
        let (cue, particles) = match event {
            SailEvent::Sailed(..) if ship.aboard == landed.before.sail.ship().aboard => continue,
            SailEvent::Sailed(..) => (Cue::Cargo, effects::burst(Art::Star, at, theme::BRASS, 0.8)),
            SailEvent::Ended(Ending::Safe) => (Cue::Victory, effects::fireworks(at, 1.2)),
            SailEvent::Ended(Ending::Sunk) => (Cue::Crash, [effects::splash(at), effects::smoke(at)].concat()),
            SailEvent::Ended(Ending::Lost) => (Cue::Lost, Vec::new()),
            SailEvent::Undone(_) | SailEvent::Restarted(_) => {
                (Cue::Undo, vec![Particle::new(Art::Ring, at, theme::FOAM, [0.7, 0.3], 0.3)])
            }
        };
        emitter.sound(cue);
        emitter.emit(*board, particles);
    }
}
