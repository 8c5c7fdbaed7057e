//! The rules of the three games, as plain values. Nothing here knows of Bevy, files or terminals.
//!
//! - Hunt is in [`hunt`].
//! - Battle is in [`battle`]. Its [`options`] decide which [`fleet`]s are legal, [`packing`] places random ones, and
//!   [`intel`] is what each side has learned.
//! - Sail is in [`sail`]. It is played on a [`chart`], which [`chart_text`] reads and [`chart_draft`] edits.

pub mod answer;
pub mod battle;
pub mod chart;
pub mod chart_draft;
pub mod chart_text;
pub mod day;
pub mod fleet;
pub mod grid;
pub mod hunt;
pub mod intel;
pub mod logic;
pub mod notation;
pub mod options;
pub mod packing;
pub mod placement;
pub mod rng;
pub mod sail;
pub mod ship_names;
pub mod square_set;
pub mod strings;

/// Implements `Serialize` and `Deserialize` for a type by its `Display` and `FromStr`, so that it is stored as the text
/// that people type for it.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
