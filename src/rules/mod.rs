//! The three games, as plain values. Nothing here knows of Bevy, files or terminals.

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
pub mod notation;
pub mod options;
pub mod packing;
pub mod placement;
pub mod rng;
pub mod sail;
pub mod ship_names;
pub mod square_set;
pub mod strings;

/// Stores a type as the text that people type for it.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
