//! How the command line spells the values of other modules' enums, and what `--help` says of each.
//!
//! These are written here and not derived, so that those modules need not know of clap.

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::play::ShipVisibility;
use crate::rules::logic::LogicDifficulty;
use crate::rules::options::{FleetPreset, TurnRule};
use crate::state::{FirstShot, Opponent};
use crate::strategy::OpponentLevel;
use crate::strategy::placement_style::PlacementStyle;
use clap::ValueEnum;
use clap::builder::PossibleValue;

impl ValueEnum for ShipVisibility {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Shown, Self::Hidden]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let word = match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
        };
        Some(PossibleValue::new(word))
    }
}

impl ValueEnum for VoyageDifficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let word = match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        };
        Some(PossibleValue::new(word))
    }
}

impl ValueEnum for LogicDifficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let word = match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        };
        Some(PossibleValue::new(word))
    }
}

impl ValueEnum for FirstShot {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let word = match self {
            Self::You => "you",
            Self::Opponent => "opponent",
            Self::Random => "random",
        };
        Some(PossibleValue::new(word))
    }
}

impl ValueEnum for FleetPreset {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let word = match self {
            Self::Classic => "classic",
            Self::Russian => "russian",
            Self::Armada => "armada",
        };
        Some(PossibleValue::new(word))
    }
}

impl ValueEnum for TurnRule {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (word, help) = match self {
            Self::Single => ("single", "One shot a turn"),
            Self::Extra => ("extra", "Another shot after each hit"),
            Self::Salvo => ("salvo", "One shot for each of your ships afloat"),
        };
        Some(PossibleValue::new(word).help(help))
    }
}

impl ValueEnum for PlacementStyle {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Uniform, Self::Apart, Self::Rim, Self::Reused, Self::Hidden]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (word, help) = match self {
            Self::Uniform => ("uniform", "Every legal fleet is as likely"),
            Self::Apart => ("apart", "Ships never touch, though the rules allow it"),
            Self::Rim => ("rim", "Every ship touches the edge of the board"),
            Self::Reused => ("reused", "Three fleets, in turn"),
            Self::Hidden => (
                "hidden",
                "As the Admiral hides its own, away from the shooter's earlier searches",
            ),
        };
        Some(PossibleValue::new(word).help(help))
    }
}

impl ValueEnum for OpponentLevel {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (word, help) = match self {
            Self::Cadet => ("cadet", "Searches at random, and finishes a wounded ship"),
            Self::Lieutenant => ("lieutenant", "Searches in a pattern, like a practised player"),
            Self::Admiral => ("admiral", "Counts every possible fleet, and learns your habits"),
        };
        Some(PossibleValue::new(word).help(help))
    }
}

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Human => Some(PossibleValue::new("human").help("A second player at the same screen")),
            // A game with a friend is asked for by `--host` or `--join`.
            Self::Friend(_) => None,
            Self::Computer(level) => level.to_possible_value(),
        }
    }
}
