//! Pictures of Battle for cards and lessons. Each is a small game that is played by the rules.

use super::display::face;
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::{Shade, Sketch, squares};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::position::Note;
use dead_reckoning::rules::berth::{Berth, End};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{Size, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{Lengths, Spacing, Waters};
use dead_reckoning::strategy::odds;

const CARD: Size = Size::new(6, 4);
const LESSON: Size = Size::new(6, 5);
/// The review's lessons follow one game: before its first hit, and with a ship wounded.
const REVIEWED_FLEET: &str = "B3-E3 C5-E5";
const SEARCHING: &str = "A1 E2 B4 F5";
const WOUNDED: &str = "A1 E2 B4 F5 B3 C3";

/// A fleet, and what some shots have found out about it.
struct Example {
    waters: Waters,
    fleet: Fleet,
    intel: Intel,
}

impl Example {
    /// `None` if the fleet or a shot breaks the rules.
    fn play(size: Size, spacing: Spacing, berths: &str, shots: &str) -> Option<Self> {
        let berths: Vec<Berth> = berths.split(' ').map(|berth| berth.parse().ok()).collect::<Option<_>>()?;
        let lengths = Lengths::new(berths.iter().map(|berth| berth.length()).collect()).ok()?;
        let waters = Waters { size, lengths, spacing };
        let fleet = Fleet::new(&waters, &berths).ok()?;
        let mut intel = Intel::new(&waters);
        for square in squares(shots) {
            intel.check_aim(square).ok()?;
            fleet.take_shot(square, &mut intel);
        }
        Some(Self { waters, fleet, intel })
    }

    fn sketch(&self, shows_ships_afloat: bool) -> Sketch {
        let mut sketch = Sketch::blank(self.waters.size);
        for (square, &mark) in self.intel.marks().iter() {
            sketch.looks[square].face = face(mark);
        }
        for (index, &berth) in self.fleet.berths().iter().enumerate() {
            let ship = Piece::berthed(Art::ship(&self.waters.lengths, index), berth, End::Last);
            if self.intel.wrecks().contains(&berth) {
                sketch.pieces.push(ship.tinted(theme::WRECK));
            } else if shows_ships_afloat {
                sketch.pieces.push(ship);
            }
        }
        sketch
    }

    fn owners_view(self) -> Sketch {
        self.sketch(true)
    }

    fn shooters_view(self) -> Sketch {
        self.sketch(false)
    }

    /// With the odds on each square. Returns the likeliest square too.
    fn with_odds(&self) -> Option<(Sketch, Square)> {
        let chance = odds::Odds::of(&self.intel).ok()?.chance;
        let best = self.intel.targets().max_by(|&one, &other| chance[one].total_cmp(&chance[other]))?;
        let mut sketch = self.sketch(false);
        for square in self.intel.targets() {
            let warmth = (chance[square] / chance[best]) as f32;
            sketch.looks[square].shade = Shade::Heat { percent: percent(chance[square]), warmth };
        }
        Some((sketch, best))
    }
}

fn or_blank(sketch: Option<Sketch>) -> Sketch {
    sketch.unwrap_or_else(|| Sketch::blank(LESSON))
}

fn reviewed(shots: &str) -> Option<Example> {
    Example::play(LESSON, Spacing::Touching, REVIEWED_FLEET, shots)
}

pub fn card() -> Sketch {
    let example = Example::play(CARD, Spacing::Touching, "A1-E1 B3-D3 F3-F4", "A2 F2 C3 E4");
    or_blank(example.map(Example::owners_view)).aiming_at(Square::new(4, 2))
}

pub fn hiding() -> Sketch {
    or_blank(Example::play(LESSON, Spacing::Touching, "A1-E1 B3-B5 D4-E4", "").map(Example::owners_view))
}

pub fn firing() -> Sketch {
    let example = Example::play(LESSON, Spacing::Touching, "B2-E2 D5-F5", "A1 B3 D4 C2 D2");
    let mut sketch = or_blank(example.map(Example::shooters_view));
    for square in squares("E1 F1") {
        sketch.looks[square].note = Some(Note::Empty);
    }
    sketch.looks[Square::new(1, 1)].note = Some(Note::Suspect);
    for square in squares("F4 A5") {
        sketch.looks[square].is_aimed_at = true;
    }
    sketch.aiming_at(Square::new(4, 1))
}

pub fn sinking() -> Sketch {
    let example = Example::play(LESSON, Spacing::Apart, "B2-D2 E5-F5", "F2 C4 A5 B2 C2 D2 F5");
    or_blank(example.map(Example::shooters_view))
}

pub fn reading_odds() -> Sketch {
    let odds = reviewed(SEARCHING).and_then(|example| example.with_odds());
    or_blank(odds.map(|(sketch, _)| sketch))
}

pub fn mistake() -> Sketch {
    let odds = reviewed(WOUNDED).and_then(|example| example.with_odds());
    or_blank(odds.map(|(sketch, _)| sketch.aiming_at(Square::new(4, 3))))
}

pub fn mended() -> Sketch {
    or_blank(reviewed(WOUNDED).and_then(|example| {
        let (_, best) = example.with_odds()?;
        Some(example.shooters_view().aiming_at(best))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::sketch::Face;

    fn count(sketch: &Sketch, face: Face) -> usize {
        sketch.looks.iter().filter(|(_, look)| look.face == Some(face)).count()
    }

    #[test]
    fn each_picture_is_a_legal_game_that_shows_what_its_lesson_says() {
        assert_eq!([card(), hiding(), firing(), sinking()].map(|sketch| sketch.pieces.len()), [3, 3, 0, 1]);
        assert_eq!([Face::Miss, Face::Hit].map(|face| count(&firing(), face)), [3, 2]);
        assert_eq!([Face::Sunk, Face::Empty, Face::Hit].map(|face| count(&sinking(), face)), [3, 12, 1]);
        assert_eq!(count(&reading_odds(), Face::Miss), 4);

        let warmth_under_the_sight = |sketch: Sketch| {
            let (square, _) = sketch.looks.iter().find(|(_, look)| look.outline.is_some()).unwrap();
            let Shade::Heat { warmth, .. } = mistake().looks[square].shade else { panic!("{square} has no odds") };
            warmth
        };
        assert!(warmth_under_the_sight(mistake()) < 0.5);
        assert_eq!(warmth_under_the_sight(mended()), 1.0);
    }
}
