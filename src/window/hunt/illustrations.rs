//! Pictures of Hunt, for the menus' cards and for How to play.
//!
//! Each is the top left corner of a short game that is played by the real rules, so no picture can contradict them.

use super::appearance;
use crate::window::ui::sketch::{BoardSketch, parse_squares};
use bevy::prelude::*;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};
use dead_reckoning::rules::logic::LogicDifficulty;

/// How much of the board a card shows.
const CARD_BOARD_SIZE: GridSize = GridSize::new(6, 4);

/// How much of the board a lesson shows.
const LESSON_BOARD_SIZE: GridSize = GridSize::new(6, 5);

/// A short game to take a picture of. Squares are written as in `"A1 C3"`, where the letter is the column.
#[derive(Default)]
struct ExampleHunt {
    variant: HuntVariant,
    /// The squares of all five ships. Those that the picture has no use for lie outside it.
    ships: &'static str,
    /// The squares of the buoys that a Logic board begins with.
    starting_buoys: &'static str,
    /// The squares that have been fired at, in order.
    shots: &'static str,
    /// The buoys whose rings are pinned.
    pinned_buoys: &'static str,
    /// The buoy that the player is pointing at, if any.
    pointed_buoy: Option<&'static str>,
}

impl ExampleHunt {
    /// The game after its shots. `None` unless its ships and buoys make a legal board.
    fn play(&self) -> Option<Hunt> {
        let ships = parse_squares(self.ships).try_into().ok()?;
        let hunt = Hunt::with_ships_and_buoys(self.variant, ships, &parse_squares(self.starting_buoys))?;
        Some(hunt.with_shots(&parse_squares(self.shots)))
    }

    /// A picture of this much of the board's top left corner.
    fn sketch(&self, size: GridSize) -> BoardSketch {
        let Some(hunt) = self.play() else {
            return BoardSketch::blank(size);
        };
        let pinned = parse_squares(self.pinned_buoys);
        let pointed_at = self.pointed_buoy.and_then(|name| name.parse().ok());
        appearance::corner_sketch(&hunt, size, &pinned, pointed_at)
    }
}

/// The card for Classic: three misses, two wrecks and the crosshair.
pub fn classic_card() -> BoardSketch {
    let example = ExampleHunt {
        ships: "B3 E4 J1 H9 A10",
        shots: "A1 F2 B3 D4 E4",
        ..default()
    };
    example.sketch(CARD_BOARD_SIZE).with_crosshair(Square::new(3, 1))
}

/// The card for Sonar: a wreck and two buoys, one of which shows its ring.
pub fn sonar_card() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "F1 D3 J1 H9 A10",
        shots: "F1 F4 C2",
        pointed_buoy: Some("C2"),
        ..default()
    };
    example.sketch(CARD_BOARD_SIZE)
}

/// The corner of a Logic board on which two buoys leave one square of the first buoy's ring.
fn last_square_example() -> ExampleHunt {
    ExampleHunt {
        variant: HuntVariant::Logic(LogicDifficulty::Easy),
        ships: "C2 J10 J1 H9 A10",
        starting_buoys: "B2 A1 A4",
        pointed_buoy: Some("B2"),
        ..default()
    }
}

/// The card for Logic: three starting buoys, and the crosshair on the square that they make certain.
pub fn logic_card() -> BoardSketch {
    let sketch = last_square_example().sketch(CARD_BOARD_SIZE);
    sketch.with_crosshair(Square::new(2, 1))
}

/// The lesson on Logic, which has the same position as its card.
pub fn logic_lesson() -> BoardSketch {
    let sketch = last_square_example().sketch(LESSON_BOARD_SIZE);
    sketch.with_crosshair(Square::new(2, 1))
}

/// The lesson on firing: four misses, two wrecks and the crosshair.
pub fn firing_lesson() -> BoardSketch {
    let example = ExampleHunt {
        ships: "B3 F5 J1 H9 A10",
        shots: "A1 F2 B3 D4 A5 F5",
        ..default()
    };
    example.sketch(LESSON_BOARD_SIZE).with_crosshair(Square::new(3, 1))
}

/// The lesson on buoys: one buoy, with its whole ring.
pub fn one_ring_lesson() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "E3 J10 J1 H9 A10",
        shots: "C3",
        pointed_buoy: Some("C3"),
        ..default()
    };
    example.sketch(LESSON_BOARD_SIZE)
}

/// The lesson on pinning: two pinned rings, which meet at the ship's square.
pub fn crossing_rings_lesson() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "D3 J10 J1 H9 A10",
        shots: "B3 F3",
        pinned_buoys: "B3 F3",
        ..default()
    };
    example.sketch(LESSON_BOARD_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::sketch::{SquareContent, WaterShade};

    fn squares_with_shade(sketch: &BoardSketch, shade: WaterShade) -> Vec<Square> {
        sketch
            .squares
            .iter()
            .filter(|(_, appearance)| appearance.shade == shade)
            .map(|(square, _)| square)
            .collect()
    }

    #[test]
    fn the_pictures_show_a_wreck_for_each_hit() {
        assert_eq!(classic_card().pieces.len(), 2);
        assert_eq!(firing_lesson().pieces.len(), 2);
        assert_eq!(sonar_card().pieces.len(), 1);
    }

    #[test]
    fn the_logic_pictures_have_a_ring_with_one_square_left() {
        for sketch in [logic_card(), logic_lesson()] {
            assert_eq!(squares_with_shade(&sketch, WaterShade::Ring), parse_squares("C2"));
        }
    }

    #[test]
    fn the_one_ring_lesson_shades_the_whole_ring() {
        assert_eq!(
            squares_with_shade(&one_ring_lesson(), WaterShade::Ring),
            parse_squares("C1 B2 D2 A3 E3 B4 D4 C5")
        );
    }

    #[test]
    fn the_crossing_rings_lesson_has_two_buoys_whose_rings_meet_at_one_square() {
        let lesson = crossing_rings_lesson();
        assert_eq!(
            squares_with_shade(&lesson, WaterShade::RingIntersection),
            parse_squares("D3")
        );
        for buoy in parse_squares("B3 F3") {
            assert_eq!(lesson.squares[buoy].content, Some(SquareContent::Buoy(2)));
        }
    }
}
