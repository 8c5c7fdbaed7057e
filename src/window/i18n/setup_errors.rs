//! Phrases that say why a game or a review cannot start, such as options that do not fit or a chart that is invalid.

use super::{Localize, Phrase};
use dead_reckoning::analysis::route::UnwinnableError;
use dead_reckoning::play::finished_battle::ReviewError;
use dead_reckoning::play::given_position::GivenPositionError;
use dead_reckoning::play::{ChartChoiceError, StartError};
use dead_reckoning::rules::battle::VolleyError;
use dead_reckoning::rules::chart::InvalidChartError;
use dead_reckoning::rules::chart_text::{ChartParseError, ChartParseErrorKind};
use dead_reckoning::rules::options::BattleOptionError;
use dead_reckoning::rules::packing::FleetFitError;
use dead_reckoning::rules::strings::quote_user_text;

impl Localize for BattleOptionError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotASize(text) => say!("not-a-size", text = quote_user_text(text)),
            Self::SizeOutOfRange => say!("size-out-of-range"),
            Self::NotALength(text) => say!("not-a-length", text = quote_user_text(text)),
            Self::FleetOutOfRange => say!("fleet-out-of-range"),
            Self::ShipTooLong(length, size) => say!("ship-too-long", length, size),
        }
    }
}

impl Localize for FleetFitError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Options(cause) => say!("no-fit", cause),
            Self::Area { needed, area } => say!("no-fit-area", needed, area),
            Self::AreaApart(size) => say!("no-fit-apart", size),
            Self::Colouring {
                size,
                length,
                most,
                needed,
            } => say!("no-fit-runs", size, length, most, needed),
            Self::TooManyLong { size, length, most } => say!("no-fit-long", size, length, most),
            Self::Exhausted(size) => say!("no-fit-tried", size),
            Self::AroundPlacedShips => say!("no-fit-around"),
            Self::GaveUp => say!("no-fit-gave-up"),
        }
    }
}

impl Localize for ChartParseError {
    fn to_phrase(&self) -> Phrase {
        say!("chart-error", line = self.line, column = self.column, cause = self.kind)
    }
}

impl Localize for ChartParseErrorKind {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::UnknownSymbol(symbol) => say!("chart-unknown-symbol", symbol),
            Self::WrongRowWidth { found, width } => say!("chart-ragged", found, width),
            Self::LabelOutOfOrder => say!("chart-label-order"),
            Self::TooLarge => say!("chart-too-large"),
            Self::TooSmall => say!("chart-too-small"),
            Self::Empty => say!("chart-empty"),
            Self::InvalidChart(InvalidChartError::NoShip) => say!("chart-no-ship"),
            Self::InvalidChart(InvalidChartError::SecondShip) => say!("chart-second-ship"),
            Self::InvalidChart(InvalidChartError::SecondHarbour) => say!("chart-second-harbour"),
            Self::InvalidChart(InvalidChartError::TooMuchCargo) => say!("chart-too-much-cargo"),
            Self::InvalidChart(InvalidChartError::CurrentLoop) => say!("chart-ring"),
        }
    }
}

impl Localize for ChartChoiceError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(error) => error.to_phrase(),
            Self::Parse(error) => error.to_phrase(),
            Self::Unwinnable(UnwinnableError::NoHarbour) => say!("unwinnable-no-harbour"),
            Self::Unwinnable(UnwinnableError::HarbourUnreachable) => say!("unwinnable-harbour"),
            Self::Unwinnable(UnwinnableError::CargoUnreachable(square)) => {
                say!("unwinnable-cargo", square = square.numeric_label())
            }
            Self::Unwinnable(UnwinnableError::NoCompleteRoute) => say!("unwinnable-no-tour"),
            Self::NoSuchVoyage(number) => say!("no-such-voyage", number),
        }
    }
}

impl Localize for StartError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::FleetDoesNotFit(error) => error.to_phrase(),
            Self::Chart {
                file: Some(file),
                cause,
            } => say!("chart-file-refused", file, cause),
            Self::Chart { file: None, cause } => say!("chart-refused", cause),
            Self::NothingToResume(kind) => say!("nothing-to-resume", kind),
            Self::ShipsStillHidden => say!("still-secret"),
            Self::NeedsInvitation => say!("needs-invitation"),
            Self::Friend(error) => error.to_phrase(),
            Self::Code(error) => error.to_phrase(),
            Self::GivenPosition(error) => error.to_phrase(),
        }
    }
}

impl Localize for GivenPositionError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::IllegalFleet(error) => error.to_phrase(),
            Self::IllegalMove { number, cause } => say!("opening-move-illegal", number, cause),
            Self::AlreadyOver => VolleyError::GameOver.to_phrase(),
        }
    }
}

impl Localize for ReviewError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Load(error) => error.to_phrase(),
            Self::NotABattle(kind) => say!("review-not-a-battle", kind),
            Self::Unfinished => say!("review-unfinished"),
            Self::NoShots => say!("nothing-to-tell"),
            Self::NoFinishedBattle => say!("review-none-finished"),
        }
    }
}
