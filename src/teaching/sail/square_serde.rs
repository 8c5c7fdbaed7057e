//! Serialises a square of a chart as its column and row.
//!
//! A [`Square`] by itself is serialised as a name such as `A5`, which cannot tell apart the columns of a chart that is
//! more than 26 wide.

use crate::rules::grid::Square;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(square: &Square, serializer: S) -> Result<S::Ok, S::Error> {
    [square.col, square.row].serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
    let [col, row] = <[u8; 2]>::deserialize(deserializer)?;
    Ok(Square::new(col, row))
}

/// The same for a list of squares.
pub mod list {
    use super::{Deserialize, Deserializer, Serializer, Square};

    pub fn serialize<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(squares.iter().map(|square| [square.col, square.row]))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Square>, D::Error> {
        let pairs = Vec::<[u8; 2]>::deserialize(deserializer)?;
        Ok(pairs.into_iter().map(|[col, row]| Square::new(col, row)).collect())
    }
}
