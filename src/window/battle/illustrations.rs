//! Pictures of Battle for cards and lessons. Each is a small game that is played by the rules.

use super::display::face_for_mark;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{BoardSketch, WaterShade, parse_squares};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{FleetRules, ShipLengths, ShipSpacing};
use dead_reckoning::rules::placement::{Placement, ShipEnd};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::odds;

const CARD_BOARD_SIZE: GridSize = GridSize::new(6, 4);
const LESSON_BOARD_SIZE: GridSize = GridSize::new(6, 5);
/// The review's lessons follow one game: before its first hit, and with a ship wounded.
const REVIEWED_FLEET: &str = "B3-E3 C5-E5";
const SHOTS_BEFORE_FIRST_HIT: &str = "A1 E2 B4 F5";
const SHOTS_WITH_DAMAGED_SHIP: &str = "A1 E2 B4 F5 B3 C3";

/// A fleet, and what some shots have found out about it.
struct ExampleBattle {
    fleet_rules: FleetRules,
    fleet: Fleet,
    intel: Intel,
}

impl ExampleBattle {
    /// `None` if the fleet or a shot breaks the rules.
    fn play(size: GridSize, spacing: ShipSpacing, berths: &str, shots: &str) -> Option<Self> {
        let berths: Vec<Placement> = berths
            .split(' ')
            .map(|berth| berth.parse().ok())
            .collect::<Option<_>>()?;
        let lengths = ShipLengths::new(berths.iter().map(|berth| berth.length()).collect()).ok()?;
        let waters = FleetRules { size, lengths, spacing };
        let fleet = Fleet::new(&waters, &berths).ok()?;
        let mut intel = Intel::new(&waters);
        for square in parse_squares(shots) {
            intel.check_aim(square).ok()?;
            fleet.receive_shot(square, &mut intel);
        }
        Some(Self {
            fleet_rules: waters,
            fleet,
            intel,
        })
    }

    fn sketch(&self, shows_ships_afloat: bool) -> BoardSketch {
        let mut sketch = BoardSketch::blank(self.fleet_rules.size);
        for (square, &mark) in self.intel.marks().iter() {
            sketch.squares[square].content = face_for_mark(mark);
        }
        for (index, &berth) in self.fleet.placements().iter().enumerate() {
            let ship = BoardPiece::placed_ship(Art::ship(&self.fleet_rules.lengths, index), berth, ShipEnd::Last);
            if self.intel.sunk_ships().contains(&berth) {
                sketch.pieces.push(ship.tinted(theme::WRECK_TINT));
            } else if shows_ships_afloat {
                sketch.pieces.push(ship);
            }
        }
        sketch
    }

    fn owners_view(self) -> BoardSketch {
        self.sketch(true)
    }

    fn shooters_view(self) -> BoardSketch {
        self.sketch(false)
    }

    /// With the odds on each square. Returns the likeliest square too.
    fn sketch_with_odds(&self) -> Option<(BoardSketch, Square)> {
        let chance = odds::Odds::compute(&self.intel).ok()?.chance;
        let best = self
            .intel
            .legal_targets()
            .max_by(|&one, &other| chance[one].total_cmp(&chance[other]))?;
        let mut sketch = self.sketch(false);
        for square in self.intel.legal_targets() {
            let warmth = (chance[square] / chance[best]) as f32;
            sketch.squares[square].shade = WaterShade::Heat {
                percent: rounded_percent(chance[square]),
                heat: warmth,
            };
        }
        Some((sketch, best))
    }
}

fn or_blank(sketch: Option<BoardSketch>) -> BoardSketch {
    sketch.unwrap_or_else(|| BoardSketch::blank(LESSON_BOARD_SIZE))
}

fn review_example(shots: &str) -> Option<ExampleBattle> {
    ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Touching, REVIEWED_FLEET, shots)
}

pub fn menu_card() -> BoardSketch {
    let example = ExampleBattle::play(
        CARD_BOARD_SIZE,
        ShipSpacing::Touching,
        "A1-E1 B3-D3 F3-F4",
        "A2 F2 C3 E4",
    );
    or_blank(example.map(ExampleBattle::owners_view)).with_crosshair(Square::new(4, 2))
}

pub fn placing_lesson() -> BoardSketch {
    or_blank(
        ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Touching, "A1-E1 B3-B5 D4-E4", "")
            .map(ExampleBattle::owners_view),
    )
}

pub fn firing_lesson() -> BoardSketch {
    let example = ExampleBattle::play(
        LESSON_BOARD_SIZE,
        ShipSpacing::Touching,
        "B2-E2 D5-F5",
        "A1 B3 D4 C2 D2",
    );
    let mut sketch = or_blank(example.map(ExampleBattle::shooters_view));
    for square in parse_squares("E1 F1") {
        sketch.squares[square].pencil_mark = Some(PencilMark::Empty);
    }
    sketch.squares[Square::new(1, 1)].pencil_mark = Some(PencilMark::Suspect);
    for square in parse_squares("F4 A5") {
        sketch.squares[square].is_aimed_at = true;
    }
    sketch.with_crosshair(Square::new(4, 1))
}

pub fn sinking_lesson() -> BoardSketch {
    let example = ExampleBattle::play(
        LESSON_BOARD_SIZE,
        ShipSpacing::Apart,
        "B2-D2 E5-F5",
        "F2 C4 A5 B2 C2 D2 F5",
    );
    or_blank(example.map(ExampleBattle::shooters_view))
}

pub fn odds_lesson() -> BoardSketch {
    let odds = review_example(SHOTS_BEFORE_FIRST_HIT).and_then(|example| example.sketch_with_odds());
    or_blank(odds.map(|(sketch, _)| sketch))
}

pub fn mistake_lesson() -> BoardSketch {
    let odds = review_example(SHOTS_WITH_DAMAGED_SHIP).and_then(|example| example.sketch_with_odds());
    or_blank(odds.map(|(sketch, _)| sketch.with_crosshair(Square::new(4, 3))))
}

pub fn corrected_mistake_lesson() -> BoardSketch {
    or_blank(review_example(SHOTS_WITH_DAMAGED_SHIP).and_then(|example| {
        let (_, best) = example.sketch_with_odds()?;
        Some(example.shooters_view().with_crosshair(best))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::sketch::SquareContent;

    fn count_faces(sketch: &BoardSketch, face: SquareContent) -> usize {
        sketch
            .squares
            .iter()
            .filter(|(_, look)| look.content == Some(face))
            .count()
    }

    #[test]
    fn each_picture_is_a_legal_game_that_shows_what_its_lesson_says() {
        assert_eq!(
            [menu_card(), placing_lesson(), firing_lesson(), sinking_lesson()].map(|sketch| sketch.pieces.len()),
            [3, 3, 0, 1]
        );
        assert_eq!(
            [SquareContent::Miss, SquareContent::Hit].map(|face| count_faces(&firing_lesson(), face)),
            [3, 2]
        );
        assert_eq!(
            [SquareContent::Sunk, SquareContent::Empty, SquareContent::Hit]
                .map(|face| count_faces(&sinking_lesson(), face)),
            [3, 12, 1]
        );
        assert_eq!(count_faces(&odds_lesson(), SquareContent::Miss), 4);

        let warmth_under_the_sight = |sketch: BoardSketch| {
            let (square, _) = sketch.squares.iter().find(|(_, look)| look.outline.is_some()).unwrap();
            let WaterShade::Heat { heat: warmth, .. } = mistake_lesson().squares[square].shade else {
                panic!("{square} has no odds")
            };
            warmth
        };
        assert!(warmth_under_the_sight(mistake_lesson()) < 0.5);
        assert_eq!(warmth_under_the_sight(corrected_mistake_lesson()), 1.0);
    }
}
