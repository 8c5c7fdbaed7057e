//! A class and a distinct name for every ship of any fleet.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShipClass {
    Gunboat,
    Destroyer,
    Cruiser,
    Submarine,
    Battleship,
    Carrier,
    Dreadnought,
    Tanker,
}

/// A ship's place in its fleet, which lists the longest first.
pub type ShipIndex = usize;

pub fn ship_class(lengths: &[u8], ship: ShipIndex) -> ShipClass {
    let sisters_before = lengths[..ship]
        .iter()
        .filter(|&&length| length == lengths[ship])
        .count();
    match lengths[ship] {
        1 => ShipClass::Gunboat,
        2 => ShipClass::Destroyer,
        3 if sisters_before % 2 == 0 => ShipClass::Cruiser,
        3 => ShipClass::Submarine,
        4 => ShipClass::Battleship,
        5 => ShipClass::Carrier,
        6..=8 => ShipClass::Dreadnought,
        _ => ShipClass::Tanker,
    }
}

/// `Destroyer`, then `Destroyer II`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShipName {
    pub class: ShipClass,
    /// Counts the ships of its class from 1.
    number: usize,
}

pub fn ship_name(lengths: &[u8], ship: ShipIndex) -> ShipName {
    let own = ship_class(lengths, ship);
    ShipName {
        class: own,
        number: (0..=ship).filter(|&other| ship_class(lengths, other) == own).count(),
    }
}

impl ShipName {
    /// The first of a class has none.
    pub fn roman_numeral(self) -> Option<String> {
        const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        (self.number > 1).then(|| "X".repeat(self.number / 10) + UNITS[self.number % 10])
    }
}

impl fmt::Display for ShipName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.class)?;
        self.roman_numeral()
            .iter()
            .try_for_each(|numeral| write!(f, " {numeral}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_classic_fleet_has_its_classic_names() {
        let names = [0, 1, 2, 3, 4].map(|ship| ship_name(&[5, 4, 3, 3, 2], ship).to_string());
        assert_eq!(names, ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]);
    }

    #[test]
    fn names_are_distinct() {
        for lengths in [vec![3; 30], vec![1; 30], (1..=26).rev().collect()] {
            let names: HashSet<_> = (0..lengths.len())
                .map(|ship| ship_name(&lengths, ship).to_string())
                .collect();
            assert_eq!(names.len(), lengths.len());
        }
    }
}
