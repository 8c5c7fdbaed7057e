//! Phrases that say why a typed square, a ship's placement, a shot or a sailing order was rejected.

use super::{Localize, Phrase};
use dead_reckoning::rules::battle::VolleyError;
use dead_reckoning::rules::fleet::PlacementError;
use dead_reckoning::rules::hunt::HuntTargetError;
use dead_reckoning::rules::intel::AimError;
use dead_reckoning::rules::notation::{Alphabet, PlacementParseError, SquareParseError};
use dead_reckoning::rules::sail::SailOrderError;
use dead_reckoning::rules::strings::quote_user_text;

impl Localize for Alphabet {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Accented => say!("letter-accented"),
            Self::Greek => say!("letter-greek"),
            Self::Cyrillic => say!("letter-cyrillic"),
            Self::Other => say!("letter-other"),
        }
    }
}

impl Localize for SquareParseError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(text) => say!("not-a-square", text = quote_user_text(text)),
            Self::NonAsciiLetter(letter) => say!("foreign-letter", letter, kind = Alphabet::from_letter(*letter)),
            Self::OutOfRange(text) => say!("off-any-board", text = quote_user_text(text)),
        }
    }
}

impl Localize for PlacementParseError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Square(error) => error.to_phrase(),
            Self::Unreadable(text) => say!("not-a-placement", text = quote_user_text(text)),
            Self::NotTwoEnds => say!("not-two-ends"),
            Self::NotStraight(bow, stern) => say!("crooked", bow, stern),
        }
    }
}

impl Localize for PlacementError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Parse(error) => error.to_phrase(),
            Self::OffBoard { name, size } => say!("ship-off-board", name, last = size.last_square()),
            Self::WrongLength {
                name,
                length,
                placement,
            } => {
                say!(
                    "wrong-length",
                    name,
                    length,
                    berth = placement,
                    given = placement.length()
                )
            }
            Self::Overlaps { name, other } => say!("ship-overlaps", name, other),
            Self::Touches { name, other } => say!("ship-touches", name, other),
            Self::WrongShipCount { wanted, given } => say!("wrong-ship-count", wanted, given),
        }
    }
}

impl Localize for VolleyError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Aim(AimError::OffBoard { square, size }) => say!("shot-off-board", square, last = size.last_square()),
            Self::Aim(AimError::AlreadyFired(square)) => say!("already-fired", square),
            Self::Aim(AimError::KnownEmpty(square)) => say!("known-empty", square),
            Self::DuplicateSquare(square) => say!("aimed-twice", square),
            Self::WrongShotCount { due, given } => say!("wrong-shot-count", due, given),
            Self::OutOfTurn => say!("out-of-turn"),
            Self::GameOver => say!("game-is-over"),
            Self::InconsistentReplies => say!("impossible-replies"),
            Self::FriendIsAway => say!("refused-while-away"),
        }
    }
}

impl Localize for HuntTargetError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Column => say!("invalid-column"),
            Self::Row => say!("invalid-row"),
        }
    }
}

impl Localize for SailOrderError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::ShipWrecked => say!("ship-is-gone"),
            Self::AlreadyWon => say!("voyage-is-won"),
            Self::NothingToUndo => say!("nothing-to-undo"),
            Self::NothingToRedo => say!("nothing-to-redo"),
        }
    }
}
