//! Phrases for the daily puzzles, share codes and the chart editor.

use super::{Localize, Phrase};
use dead_reckoning::analysis::chart_check::ChartProblem;
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::play::share_code::ShareCodeError;
use dead_reckoning::rules::chart::InvalidChartError;
use dead_reckoning::rules::chart_draft::{Brush, PaintError};
use dead_reckoning::rules::day::Day;
use dead_reckoning::rules::logic::LogicDifficulty;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::own_charts::ChartLoadError;
use dead_reckoning::store::settings::LastHunt;

impl Localize for Day {
    fn to_phrase(&self) -> Phrase {
        let Self(date) = self;
        let day = date.day().unsigned_abs();
        let month = say!("month", number = date.month().unsigned_abs());
        // A year is a label and not a quantity, so it is passed as text.
        let year = date.year().to_string();
        say!("day", day, month, year)
    }
}

impl Localize for VoyageDifficulty {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Easy => say!("easy"),
            Self::Medium => say!("medium"),
            Self::Hard => say!("hard"),
        }
    }
}

impl Localize for LogicDifficulty {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Easy => say!("easy"),
            Self::Medium => say!("medium"),
            Self::Hard => say!("hard"),
        }
    }
}

impl Localize for LastHunt {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Classic => say!("hunt-classic"),
            Self::Sonar => say!("hunt-sonar"),
            Self::Logic => say!("hunt-logic"),
        }
    }
}

impl Localize for DailyKind {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Sonar => say!("hunt-sonar"),
            Self::Logic => say!("hunt-logic"),
            Self::Voyage => say!("voyage"),
        }
    }
}

impl Localize for ShareCodeError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Missing => say!("code-missing"),
            Self::Damaged => say!("code-damaged"),
            Self::NewerVersion => say!("code-newer"),
            Self::TooLong => say!("code-too-long"),
        }
    }
}

impl Localize for ChartLoadError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(error) => error.to_phrase(),
            Self::Parse(error) => error.to_phrase(),
        }
    }
}

impl Localize for Brush {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Sea => say!("brush-sea"),
            Self::Land => say!("brush-land"),
            Self::Current => say!("brush-current"),
            Self::Cargo => say!("cargo"),
            Self::Harbour => say!("brush-harbour"),
            Self::Ship => say!("brush-ship"),
        }
    }
}

impl Localize for PaintError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::OccupiedByHarbour => say!("harbour-is-there"),
            Self::OccupiedByShip => say!("ship-is-there"),
            Self::TooMuchCargo => say!("too-much-cargo"),
        }
    }
}

impl Localize for ChartProblem {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::InvalidChart(InvalidChartError::NoShip) => say!("obstacle-no-ship"),
            Self::InvalidChart(InvalidChartError::SecondShip) => say!("obstacle-second-ship"),
            Self::InvalidChart(InvalidChartError::SecondHarbour) => say!("obstacle-second-harbour"),
            Self::InvalidChart(InvalidChartError::TooMuchCargo) => say!("too-much-cargo"),
            Self::InvalidChart(InvalidChartError::CurrentLoop) => say!("obstacle-ring"),
            Self::HarbourOutOfReach => say!("obstacle-harbour"),
            Self::CargoOutOfReach => say!("obstacle-cargo"),
            Self::DeadEnd => say!("obstacle-dead-end"),
            Self::ConflictingCargo => say!("obstacle-one-or-the-other"),
        }
    }
}
