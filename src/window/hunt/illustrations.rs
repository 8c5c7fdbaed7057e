//! Pictures of Hunt for cards and lessons. Each is a corner of a game that is played by the rules.

use super::appearance;
use crate::window::ui::sketch::{BoardSketch, parse_squares};
use bevy::prelude::*;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};

const CARD_BOARD_SIZE: GridSize = GridSize::new(6, 4);
const LESSON_BOARD_SIZE: GridSize = GridSize::new(6, 5);

/// Where five ships lie, the shots so far, and the buoys whose rings are on show.
#[derive(Default)]
struct ExampleHunt {
    variant: HuntVariant,
    ships: &'static str,
    shots: &'static str,
    pinned_buoys: &'static str,
    pointed_buoy: &'static str,
}

impl ExampleHunt {
    fn sketch(&self, corner: GridSize) -> BoardSketch {
        let ships = parse_squares(self.ships).try_into().ok();
        let Some(hunt) = ships.and_then(|ships| Hunt::with_ships(self.variant, ships)) else {
            return BoardSketch::blank(corner);
        };
        appearance::corner_sketch(
            &hunt.with_shots(&parse_squares(self.shots)),
            corner,
            &parse_squares(self.pinned_buoys),
            self.pointed_buoy.parse().ok(),
        )
    }
}

pub fn classic_card() -> BoardSketch {
    let example = ExampleHunt {
        ships: "B3 E4 J1 H9 A10",
        shots: "A1 F2 B3 D4 E4",
        ..default()
    };
    example.sketch(CARD_BOARD_SIZE).with_crosshair(Square::new(3, 1))
}

pub fn sonar_card() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "F1 D3 J1 H9 A10",
        shots: "F1 F4 C2",
        pointed_buoy: "C2",
        pinned_buoys: "",
    };
    example.sketch(CARD_BOARD_SIZE)
}

pub fn firing_lesson() -> BoardSketch {
    let example = ExampleHunt {
        ships: "B3 F5 J1 H9 A10",
        shots: "A1 F2 B3 D4 A5 F5",
        ..default()
    };
    example.sketch(LESSON_BOARD_SIZE).with_crosshair(Square::new(3, 1))
}

pub fn one_ring_lesson() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "E3 J10 J1 H9 A10",
        shots: "C3",
        pointed_buoy: "C3",
        pinned_buoys: "",
    };
    example.sketch(LESSON_BOARD_SIZE)
}

pub fn crossing_rings_lesson() -> BoardSketch {
    let example = ExampleHunt {
        variant: HuntVariant::Sonar,
        ships: "D3 J10 J1 H9 A10",
        shots: "B3 F3",
        pinned_buoys: "B3 F3",
        pointed_buoy: "",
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
            .filter(|(_, look)| look.shade == shade)
            .map(|(square, _)| square)
            .collect()
    }

    #[test]
    fn each_picture_shows_what_its_lesson_says() {
        assert_eq!(
            [classic_card(), firing_lesson(), sonar_card()].map(|sketch| sketch.pieces.len()),
            [2, 2, 1]
        );
        assert_eq!(
            squares_with_shade(&one_ring_lesson(), WaterShade::Ring),
            parse_squares("C1 B2 D2 A3 E3 B4 D4 C5")
        );
        let crossing = crossing_rings_lesson();
        assert_eq!(
            squares_with_shade(&crossing, WaterShade::RingIntersection),
            parse_squares("D3")
        );
        assert!(
            parse_squares("B3 F3")
                .into_iter()
                .all(|buoy| crossing.squares[buoy].content == Some(SquareContent::Buoy(2)))
        );
    }
}
