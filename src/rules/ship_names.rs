//! Gives every ship of any fleet a class and a distinct name.

use std::fmt;

/// A kind of ship, which follows from its length. The variant's name is also the English name that is printed.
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

/// A ship's index in its fleet, which lists the longest first.
pub type ShipIndex = usize;

/// The class of one ship in a fleet with these `lengths`. Ships of three squares are Cruisers and Submarines by turns.
pub fn ship_class(lengths: &[u8], ship: ShipIndex) -> ShipClass {
    let length = lengths[ship];
    let earlier_of_same_length = lengths[..ship].iter().filter(|&&other| other == length).count();
    match length {
        1 => ShipClass::Gunboat,
        2 => ShipClass::Destroyer,
        3 if earlier_of_same_length % 2 == 0 => ShipClass::Cruiser,
        3 => ShipClass::Submarine,
        4 => ShipClass::Battleship,
        5 => ShipClass::Carrier,
        6..=8 => ShipClass::Dreadnought,
        _ => ShipClass::Tanker,
    }
}

/// The name of a ship, which no other in its fleet has: `Destroyer`, then `Destroyer II`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShipName {
    pub class: ShipClass,
    /// Which of the fleet's ships of this class it is, counted from 1.
    number: usize,
}

/// The name of one ship in a fleet with these `lengths`.
pub fn ship_name(lengths: &[u8], ship: ShipIndex) -> ShipName {
    let class = ship_class(lengths, ship);
    let number = (0..=ship).filter(|&other| ship_class(lengths, other) == class).count();
    ShipName { class, number }
}

impl ShipName {
    /// The numeral that follows the class in the name, or `None` for the first ship of its class.
    pub fn roman_numeral(self) -> Option<String> {
        const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        if self.number <= 1 {
            return None;
        }
        // A fleet has at most 30 ships, so no numeral needs an L.
        let tens = "X".repeat(self.number / 10);
        Some(tens + UNITS[self.number % 10])
    }
}

impl fmt::Display for ShipName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.class)?;
        if let Some(numeral) = self.roman_numeral() {
            write!(f, " {numeral}")?;
        }
        Ok(())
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
    fn no_two_ships_of_a_fleet_share_a_name() {
        for lengths in [vec![3; 30], vec![1; 30], (1..=26).rev().collect()] {
            let names: HashSet<_> = (0..lengths.len())
                .map(|ship| ship_name(&lengths, ship).to_string())
                .collect();
            assert_eq!(names.len(), lengths.len());
        }
    }
}
