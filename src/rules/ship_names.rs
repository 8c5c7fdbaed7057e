//! A class and a distinct name for every ship of any fleet.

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
pub fn name(lengths: &[u8], ship: ShipIndex) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    let own = class(lengths, ship);
    match (0..=ship).filter(|&other| class(lengths, other) == own).count() {
        1 => format!("{own:?}"),
        number => format!("{own:?} {}{}", "X".repeat(number / 10), UNITS[number % 10]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_classic_fleet_has_its_classic_names() {
        let names = [0, 1, 2, 3, 4].map(|ship| name(&[5, 4, 3, 3, 2], ship));
        assert_eq!(names, ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]);
    }

    #[test]
    fn names_are_distinct() {
        for lengths in [vec![3; 30], vec![1; 30], (1..=26).rev().collect()] {
            let names: HashSet<_> = (0..lengths.len()).map(|ship| name(&lengths, ship)).collect();
            assert_eq!(names.len(), lengths.len());
        }
    }
}
