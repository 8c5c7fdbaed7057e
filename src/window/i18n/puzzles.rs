//! Words for days, codes and the editor.

use super::{Localize, Phrase};
use dead_reckoning::analysis::chart_check::ChartProblem;
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::play::share_code::ShareCodeError;
use dead_reckoning::rules::chart::InvalidChartError;
use dead_reckoning::rules::chart_draft::{Brush, PaintError};
use dead_reckoning::rules::day::Day;
use dead_reckoning::store::own_charts::ChartLoadError;

worded! {
    Day {
        Self(date) => say!("day", day = date.day().unsigned_abs(), month = say!("month", number = date.month().unsigned_abs()), year = date.year().to_string()),
    }
    VoyageDifficulty {
        Self::Easy => say!("easy"),
        Self::Medium => say!("medium"),
        Self::Hard => say!("hard"),
    }
    ShareCodeError {
        Self::Missing => say!("code-missing"),
        Self::Damaged => say!("code-damaged"),
        Self::NewerVersion => say!("code-newer"),
        Self::TooLong => say!("code-too-long"),
    }
    ChartLoadError {
        Self::Read(error) => error.to_phrase(),
        Self::Parse(error) => error.to_phrase(),
    }
    Brush {
        Self::Sea => say!("brush-sea"),
        Self::Land => say!("brush-land"),
        Self::Current => say!("brush-current"),
        Self::Cargo => say!("cargo"),
        Self::Harbour => say!("brush-harbour"),
        Self::Ship => say!("brush-ship"),
    }
    PaintError {
        Self::OccupiedByHarbour => say!("harbour-is-there"),
        Self::OccupiedByShip => say!("ship-is-there"),
        Self::TooMuchCargo => say!("too-much-cargo"),
    }
    ChartProblem {
        Self::Flaw(InvalidChartError::NoShip) => say!("obstacle-no-ship"),
        Self::Flaw(InvalidChartError::SecondShip) => say!("obstacle-second-ship"),
        Self::Flaw(InvalidChartError::SecondHarbour) => say!("obstacle-second-harbour"),
        Self::Flaw(InvalidChartError::TooMuchCargo) => say!("too-much-cargo"),
        Self::Flaw(InvalidChartError::Ring) => say!("obstacle-ring"),
        Self::HarbourOutOfReach => say!("obstacle-harbour"),
        Self::CargoOutOfReach => say!("obstacle-cargo"),
        Self::DeadEnd => say!("obstacle-dead-end"),
        Self::OneOrTheOther => say!("obstacle-one-or-the-other"),
    }
}
