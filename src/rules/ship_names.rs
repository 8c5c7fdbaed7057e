//! A class and a distinct name for every ship of any fleet.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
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

pub fn class(lengths: &[u8], ship: ShipIndex) -> Class {
    let sisters_before = lengths[..ship].iter().filter(|&&length| length == lengths[ship]).count();
    match lengths[ship] {
        1 => Class::Gunboat,
        2 => Class::Destroyer,
        3 if sisters_before % 2 == 0 => Class::Cruiser,
        3 => Class::Submarine,
        4 => Class::Battleship,
        5 => Class::Carrier,
        6..=8 => Class::Dreadnought,
        _ => Class::Tanker,
    }
}

/// `Destroyer`, then `Destroyer II`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShipName {
    pub class: Class,
    /// Counts the ships of its class from 1.
    number: usize,
}

pub fn name(lengths: &[u8], ship: ShipIndex) -> ShipName {
    let own = class(lengths, ship);
    ShipName { class: own, number: (0..=ship).filter(|&other| class(lengths, other) == own).count() }
}

impl ShipName {
    /// The first of a class has none.
    pub fn numeral(self) -> Option<String> {
        const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        (self.number > 1).then(|| "X".repeat(self.number / 10) + UNITS[self.number % 10])
    }
}

impl fmt::Display for ShipName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.class)?;
        self.numeral().iter().try_for_each(|numeral| write!(f, " {numeral}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_classic_fleet_has_its_classic_names() {
        let names = [0, 1, 2, 3, 4].map(|ship| name(&[5, 4, 3, 3, 2], ship).to_string());
        assert_eq!(names, ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]);
    }

    #[test]
    fn names_are_distinct() {
        for lengths in [vec![3; 30], vec![1; 30], (1..=26).rev().collect()] {
            let names: HashSet<_> = (0..lengths.len()).map(|ship| name(&lengths, ship).to_string()).collect();
            assert_eq!(names.len(), lengths.len());
        }
    }
}
