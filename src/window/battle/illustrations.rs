//! The pictures of Battle on the main menu and in How to play.
//!
//! Each is made by playing a small game by the real rules, so that no picture shows an impossible position.

use super::display::content_for_mark;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{BoardSketch, WaterShade, parse_squares};
use crate::window::ui::theme;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{FleetRules, ShipLengths, ShipSpacing};
use dead_reckoning::rules::placement::{Placement, ShipEnd};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::odds::Odds;

const CARD_BOARD_SIZE: GridSize = GridSize::new(6, 4);
const LESSON_BOARD_SIZE: GridSize = GridSize::new(6, 5);

/// The fleet of the one game that the lessons on the review follow.
const REVIEWED_FLEET: &str = "B3-E3 C5-E5";
/// That game's opening shots, which all miss.
const SHOTS_BEFORE_FIRST_HIT: &str = "A1 E2 B4 F5";
/// The same shots, and then two hits on a ship that stays afloat.
const SHOTS_WITH_DAMAGED_SHIP: &str = "A1 E2 B4 F5 B3 C3";

/// A fleet, and what some shots have found out about it.
struct ExampleBattle {
    fleet_rules: FleetRules,
    fleet: Fleet,
    intel: Intel,
}

/// Whose view of a fleet a picture gives.
#[derive(Clone, Copy, PartialEq)]
enum Viewer {
    /// The fleet's owner, who sees every ship.
    Owner,
    /// The player who fires at it, and sees only the sunk ships.
    Shooter,
}

impl ExampleBattle {
    /// Places the ships and fires the shots, both given as lists with spaces between the items. Returns `None` if the
    /// fleet or a shot breaks the rules.
    fn play(size: GridSize, spacing: ShipSpacing, ships: &str, shots: &str) -> Option<Self> {
        let mut placements: Vec<Placement> = Vec::new();
        for ship in ships.split(' ') {
            placements.push(ship.parse().ok()?);
        }
        let lengths = ShipLengths::new(placements.iter().map(|placement| placement.length()).collect()).ok()?;
        let fleet_rules = FleetRules { size, lengths, spacing };
        let fleet = Fleet::new(&fleet_rules, &placements).ok()?;

        let mut intel = Intel::new(&fleet_rules);
        for square in parse_squares(shots) {
            intel.check_aim(square).ok()?;
            fleet.receive_shot(square, &mut intel);
        }
        Some(Self {
            fleet_rules,
            fleet,
            intel,
        })
    }

    fn sketch(&self, viewer: Viewer) -> BoardSketch {
        let mut sketch = BoardSketch::blank(self.fleet_rules.size);
        for (square, &mark) in self.intel.marks().iter() {
            sketch.squares[square].content = content_for_mark(mark);
        }

        for (ship, &placement) in self.fleet.placements().iter().enumerate() {
            let art = Art::ship(&self.fleet_rules.lengths, ship);
            let piece = BoardPiece::placed_ship(art, placement, ShipEnd::Last);
            if self.intel.sunk_ships().contains(&placement) {
                sketch.pieces.push(piece.tinted(theme::WRECK_TINT));
            } else if viewer == Viewer::Owner {
                sketch.pieces.push(piece);
            }
        }
        sketch
    }

    /// The chance of a hit on each square, or `None` if the odds cannot be worked out.
    fn hit_chances(&self) -> Option<Grid<f64>> {
        Some(Odds::compute(&self.intel).ok()?.chance)
    }

    /// The best square to fire at, or `None` if none is left.
    fn likeliest_square(&self, chances: &Grid<f64>) -> Option<Square> {
        let targets = self.intel.legal_targets();
        targets.max_by(|&one, &other| chances[one].total_cmp(&chances[other]))
    }

    /// The shooter's view, with the odds on each square that can be fired at.
    fn sketch_with_odds(&self) -> Option<BoardSketch> {
        let chances = self.hit_chances()?;
        let best_chance = chances[self.likeliest_square(&chances)?];

        let mut sketch = self.sketch(Viewer::Shooter);
        for square in self.intel.legal_targets() {
            sketch.squares[square].shade = WaterShade::Heat {
                percent: rounded_percent(chances[square]),
                heat: (chances[square] / best_chance) as f32,
            };
        }
        Some(sketch)
    }

    /// The shooter's view, with the crosshair on the likeliest square.
    fn sketch_with_best_shot(&self) -> Option<BoardSketch> {
        let likeliest = self.likeliest_square(&self.hit_chances()?)?;
        Some(self.sketch(Viewer::Shooter).with_crosshair(likeliest))
    }
}

/// Stands an empty board in for an example that could not be made. The test below checks that none needs it.
fn or_blank(sketch: Option<BoardSketch>) -> BoardSketch {
    sketch.unwrap_or_else(|| BoardSketch::blank(LESSON_BOARD_SIZE))
}

/// The game against [`REVIEWED_FLEET`], after these shots.
fn review_example(shots: &str) -> Option<ExampleBattle> {
    ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Touching, REVIEWED_FLEET, shots)
}

/// A fleet under fire, for Battle's card on the main menu.
pub fn menu_card() -> BoardSketch {
    let ships = "A1-E1 B3-D3 F3-F4";
    let shots = "A2 F2 C3 E4";
    let example = ExampleBattle::play(CARD_BOARD_SIZE, ShipSpacing::Touching, ships, shots);
    or_blank(example.map(|example| example.sketch(Viewer::Owner))).with_crosshair(Square::new(4, 2))
}

/// A fleet that has just been placed.
pub fn placing_lesson() -> BoardSketch {
    let ships = "A1-E1 B3-B5 D4-E4";
    let example = ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Touching, ships, "");
    or_blank(example.map(|example| example.sketch(Viewer::Owner)))
}

/// Hits and misses, with pencil marks, the marks of a salvo and the crosshair.
pub fn firing_lesson() -> BoardSketch {
    let ships = "B2-E2 D5-F5";
    let shots = "A1 B3 D4 C2 D2";
    let example = ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Touching, ships, shots);
    let mut sketch = or_blank(example.map(|example| example.sketch(Viewer::Shooter)));

    for square in parse_squares("E1 F1") {
        sketch.squares[square].pencil_mark = Some(PencilMark::Empty);
    }
    sketch.squares[Square::new(1, 1)].pencil_mark = Some(PencilMark::Suspect);
    for square in parse_squares("F4 A5") {
        sketch.squares[square].is_aimed_at = true;
    }
    sketch.with_crosshair(Square::new(4, 1))
}

/// A sunk ship, and the squares around it that must be empty because ships lie apart.
pub fn sinking_lesson() -> BoardSketch {
    let ships = "B2-D2 E5-F5";
    let shots = "F2 C4 A5 B2 C2 D2 F5";
    let example = ExampleBattle::play(LESSON_BOARD_SIZE, ShipSpacing::Apart, ships, shots);
    or_blank(example.map(|example| example.sketch(Viewer::Shooter)))
}

/// The odds after a few misses.
pub fn odds_lesson() -> BoardSketch {
    let example = review_example(SHOTS_BEFORE_FIRST_HIT);
    or_blank(example.and_then(|example| example.sketch_with_odds()))
}

/// The odds around a damaged ship, with the crosshair on a poor square.
pub fn mistake_lesson() -> BoardSketch {
    let example = review_example(SHOTS_WITH_DAMAGED_SHIP);
    let sketch = example.and_then(|example| example.sketch_with_odds());
    or_blank(sketch.map(|sketch| sketch.with_crosshair(Square::new(4, 3))))
}

/// The same position as [`mistake_lesson`], with no odds, and with the crosshair on the best square.
pub fn corrected_mistake_lesson() -> BoardSketch {
    let example = review_example(SHOTS_WITH_DAMAGED_SHIP);
    or_blank(example.and_then(|example| example.sketch_with_best_shot()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::sketch::SquareContent;

    fn count_squares_with(sketch: &BoardSketch, content: SquareContent) -> usize {
        let squares = sketch.squares.iter();
        squares
            .filter(|(_, appearance)| appearance.content == Some(content))
            .count()
    }

    /// The heat that the mistake lesson's odds give to the square under this sketch's crosshair.
    fn heat_under_crosshair(sketch: &BoardSketch) -> f32 {
        let mut squares = sketch.squares.iter();
        let (square, _) = squares.find(|(_, appearance)| appearance.outline.is_some()).unwrap();
        let WaterShade::Heat { heat, .. } = mistake_lesson().squares[square].shade else {
            panic!("{square} has no odds")
        };
        heat
    }

    #[test]
    fn each_picture_is_a_legal_game_that_shows_what_its_lesson_says() {
        assert_eq!(menu_card().pieces.len(), 3);
        assert_eq!(placing_lesson().pieces.len(), 3);

        let firing = firing_lesson();
        assert_eq!(firing.pieces.len(), 0);
        assert_eq!(count_squares_with(&firing, SquareContent::Miss), 3);
        assert_eq!(count_squares_with(&firing, SquareContent::Hit), 2);

        let sinking = sinking_lesson();
        assert_eq!(sinking.pieces.len(), 1);
        assert_eq!(count_squares_with(&sinking, SquareContent::Sunk), 3);
        assert_eq!(count_squares_with(&sinking, SquareContent::Empty), 12);
        assert_eq!(count_squares_with(&sinking, SquareContent::Hit), 1);

        assert_eq!(count_squares_with(&odds_lesson(), SquareContent::Miss), 4);
        assert!(heat_under_crosshair(&mistake_lesson()) < 0.5);
        assert_eq!(heat_under_crosshair(&corrected_mistake_lesson()), 1.0);
    }
}
