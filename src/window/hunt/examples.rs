//! Pictures of Hunt for cards and lessons. Each is a corner of a game that is played by the rules.

use super::looks;
use crate::window::ui::sketch::{Sketch, squares};
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Size, Square};
use dead_reckoning::rules::hunt::{Hunt, Variant};

const CARD: Size = Size::new(6, 4);
const LESSON: Size = Size::new(6, 5);

/// Where five ships lie, the shots so far, and the buoys whose rings are on show.
#[derive(Default)]
struct Example {
    variant: Variant,
    ships: &'static str,
    shots: &'static str,
    pinned: &'static str,
    pointed_at: &'static str,
}

impl Example {
    fn sketch(&self, corner: Size) -> Sketch {
        let ships = squares(self.ships).try_into().ok();
        let Some(hunt) = ships.and_then(|ships| Hunt::with_ships(self.variant, ships)) else {
            return Sketch::blank(corner);
        };
        looks::sketch(&hunt.after(&squares(self.shots)), corner, &squares(self.pinned), self.pointed_at.parse().ok())
    }
}

pub fn classic_card() -> Sketch {
    let example = Example { ships: "B3 E4 J1 H9 A10", shots: "A1 F2 B3 D4 E4", ..default() };
    example.sketch(CARD).aiming_at(Square::new(3, 1))
}

pub fn sonar_card() -> Sketch {
    let example =
        Example { variant: Variant::Sonar, ships: "F1 D3 J1 H9 A10", shots: "F1 F4 C2", pointed_at: "C2", pinned: "" };
    example.sketch(CARD)
}

pub fn calling() -> Sketch {
    let example = Example { ships: "B3 F5 J1 H9 A10", shots: "A1 F2 B3 D4 A5 F5", ..default() };
    example.sketch(LESSON).aiming_at(Square::new(3, 1))
}

pub fn one_ring() -> Sketch {
    let example =
        Example { variant: Variant::Sonar, ships: "E3 J10 J1 H9 A10", shots: "C3", pointed_at: "C3", pinned: "" };
    example.sketch(LESSON)
}

pub fn crossing_rings() -> Sketch {
    let example =
        Example { variant: Variant::Sonar, ships: "D3 J10 J1 H9 A10", shots: "B3 F3", pinned: "B3 F3", pointed_at: "" };
    example.sketch(LESSON)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::sketch::{Face, Shade};

    fn shaded(sketch: &Sketch, shade: Shade) -> Vec<Square> {
        sketch.looks.iter().filter(|(_, look)| look.shade == shade).map(|(square, _)| square).collect()
    }

    #[test]
    fn each_picture_shows_what_its_lesson_says() {
        assert_eq!([classic_card(), calling(), sonar_card()].map(|sketch| sketch.pieces.len()), [2, 2, 1]);
        assert_eq!(shaded(&one_ring(), Shade::Ring), squares("C1 B2 D2 A3 E3 B4 D4 C5"));
        let crossing = crossing_rings();
        assert_eq!(shaded(&crossing, Shade::Crossing), squares("D3"));
        assert!(squares("B3 F3").into_iter().all(|buoy| crossing.looks[buoy].face == Some(Face::Buoy(2))));
    }
}
