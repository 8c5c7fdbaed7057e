//! The words that the command line has for the values of other modules.

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::play::ShipVisibility;
use crate::rules::options::{FleetPreset, TurnRule};
use crate::state::{FirstShot, Opponent};
use crate::strategy::OpponentLevel;
use crate::strategy::placement_style::PlacementStyle;
use clap::ValueEnum;
use clap::builder::PossibleValue;

/// Each variant has its word, and may have its help.
macro_rules! spelt {
    ($type:ident { $($variant:ident $word:literal $($help:literal)?),* }) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self { $(Self::$variant => PossibleValue::new($word)$(.help($help))?),* })
            }
        }
    };
}

spelt!(ShipVisibility { Shown "shown", Hidden "hidden" });
spelt!(VoyageDifficulty { Easy "easy", Medium "medium", Hard "hard" });
spelt!(FirstShot { You "you", Opponent "opponent", Random "random" });
spelt!(FleetPreset { Classic "classic", Russian "russian", Armada "armada" });
spelt!(TurnRule {
    Single "single" "One shot a turn",
    Extra "extra" "Another shot after each hit",
    Salvo "salvo" "One shot for each of your ships afloat"
});
spelt!(PlacementStyle {
    Uniform "uniform" "Every legal fleet is as likely",
    Apart "apart" "Ships never touch, though the rules allow it",
    Rim "rim" "Every ship touches the edge of the board",
    Reused "reused" "Three fleets, in turn",
    Hidden "hidden" "As the Admiral hides its own, from this shooter"
});
spelt!(OpponentLevel {
    Cadet "cadet" "Searches at random, and finishes a wounded ship",
    Lieutenant "lieutenant" "Searches in a pattern, like a practised player",
    Admiral "admiral" "Counts every possible fleet, and learns your habits"
});

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Human => Some(PossibleValue::new("human").help("A second player at the same screen")),
            Self::Friend(_) => None,
            Self::Computer(level) => level.to_possible_value(),
        }
    }
}
