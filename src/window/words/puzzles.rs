//! Words for days, codes and the editor.

use super::{Phrase, Worded};
use dead_reckoning::analysis::generator::Difficulty;
use dead_reckoning::analysis::survey::Obstacle;
use dead_reckoning::play::code::CodeError;
use dead_reckoning::rules::chart::Flaw;
use dead_reckoning::rules::day::Day;
use dead_reckoning::rules::draft::{Brush, Hindrance};
use dead_reckoning::store::shelf::DraftError;

worded! {
    Day {
        Self(date) => say!("day", day = date.day().unsigned_abs(), month = say!("month", number = date.month().unsigned_abs()), year = date.year().to_string()),
    }
    Difficulty {
        Self::Easy => say!("easy"),
        Self::Medium => say!("medium"),
        Self::Hard => say!("hard"),
    }
    CodeError {
        Self::Missing => say!("code-missing"),
        Self::Damaged => say!("code-damaged"),
        Self::Newer => say!("code-newer"),
        Self::TooLong => say!("code-too-long"),
    }
    DraftError {
        Self::Read(error) => error.words(),
        Self::Text(error) => error.words(),
    }
    Brush {
        Self::Sea => say!("brush-sea"),
        Self::Land => say!("brush-land"),
        Self::Current => say!("brush-current"),
        Self::Cargo => say!("cargo"),
        Self::Harbour => say!("brush-harbour"),
        Self::Ship => say!("brush-ship"),
    }
    Hindrance {
        Self::HarbourIsThere => say!("harbour-is-there"),
        Self::ShipIsThere => say!("ship-is-there"),
        Self::TooMuchCargo => say!("too-much-cargo"),
    }
    Obstacle {
        Self::Flaw(Flaw::NoShip) => say!("obstacle-no-ship"),
        Self::Flaw(Flaw::SecondShip) => say!("obstacle-second-ship"),
        Self::Flaw(Flaw::SecondHarbour) => say!("obstacle-second-harbour"),
        Self::Flaw(Flaw::TooMuchCargo) => say!("too-much-cargo"),
        Self::Flaw(Flaw::Ring) => say!("obstacle-ring"),
        Self::HarbourOutOfReach => say!("obstacle-harbour"),
        Self::CargoOutOfReach => say!("obstacle-cargo"),
        Self::DeadEnd => say!("obstacle-dead-end"),
        Self::OneOrTheOther => say!("obstacle-one-or-the-other"),
    }
}
