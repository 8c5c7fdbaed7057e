//! A fleet, from placing it to answering shots at it.

use super::answer::{Answer, Reply};
use super::berth::{Berth, End};
use super::dice::Dice;
use super::grid::{Size, Square};
use super::intel::{Intel, Mark};
use super::notation::{BerthError, Placement};
use super::options::Waters;
use super::packing::{self, NoFit};
use super::ship_names::{self, ShipIndex, ShipName};
use super::wording::counted;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlacingError {
    #[error(transparent)]
    Berth(#[from] BerthError),
    #[error("The {name} would be off the board, which runs from A1 to {}", .size.last())]
    OffBoard { name: ShipName, size: Size },
    #[error("The {name} is {} long, but {berth} is {}", counted(usize::from(*.length), "square"), .berth.length())]
    WrongLength { name: ShipName, length: u8, berth: Berth },
    #[error("The {name} would overlap the {other}")]
    Overlaps { name: ShipName, other: ShipName },
    #[error("The {name} would touch the {other}, and ships must lie apart")]
    Touches { name: ShipName, other: ShipName },
    #[error("The fleet has {}, not {given}", counted(*.wanted, "ship"))]
    WrongCount { wanted: usize, given: usize },
}

/// A fleet being placed. Whatever is on the board is legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dock {
    waters: Waters,
    berths: Vec<Option<Berth>>,
    bows: Vec<End>,
}

impl Dock {
    pub fn new(waters: &Waters) -> Self {
        let ships = waters.lengths.len();
        Self { waters: waters.clone(), berths: vec![None; ships], bows: vec![End::default(); ships] }
    }

    pub fn waters(&self) -> &Waters {
        &self.waters
    }

    pub fn berth(&self, ship: ShipIndex) -> Option<Berth> {
        self.berths[ship]
    }

    /// Which way each ship points. It is only for show.
    pub fn bows(&self) -> &[End] {
        &self.bows
    }

    pub fn placed(&self) -> impl Iterator<Item = (ShipIndex, Berth)> {
        self.berths.iter().enumerate().filter_map(|(ship, berth)| Some((ship, (*berth)?)))
    }

    /// The ships not yet placed, longest first.
    pub fn waiting(&self) -> impl Iterator<Item = ShipIndex> {
        (0..self.berths.len()).filter(|&ship| self.berths[ship].is_none())
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.placed().find(|(_, berth)| berth.covers(square)).map(|(ship, _)| ship)
    }

    pub fn off_board(&self, ship: ShipIndex) -> PlacingError {
        PlacingError::OffBoard { name: ship_names::name(&self.waters.lengths, ship), size: self.waters.size }
    }

    pub fn check(&self, ship: ShipIndex, berth: Berth) -> Result<(), PlacingError> {
        let Waters { size, lengths, spacing } = &self.waters;
        let name = |ship| ship_names::name(lengths, ship);
        if !size.contains(berth.last()) {
            return Err(self.off_board(ship));
        }
        if berth.length() != lengths[ship] {
            return Err(PlacingError::WrongLength { name: name(ship), length: lengths[ship], berth });
        }
        let others = self.placed().filter(|&(other, _)| other != ship);
        match others.map(|(other, theirs)| (berth.gap(theirs), other)).min() {
            Some((0, other)) => Err(PlacingError::Overlaps { name: name(ship), other: name(other) }),
            Some((gap, other)) if gap <= spacing.overhang() => {
                Err(PlacingError::Touches { name: name(ship), other: name(other) })
            }
            _ => Ok(()),
        }
    }

    pub fn place(&mut self, ship: ShipIndex, berth: Berth, bow: End) -> Result<(), PlacingError> {
        self.check(ship, berth)?;
        (self.berths[ship], self.bows[ship]) = (Some(berth), bow);
        Ok(())
    }

    /// Places a ship as a player has described it.
    pub fn place_as(&mut self, ship: ShipIndex, placement: Placement) -> Result<(), PlacingError> {
        let (bow, stern) = match placement {
            Placement::Square(square) => (square, square),
            Placement::Ends(bow, stern) => (bow, stern),
            Placement::Running(bow, heading) => {
                let stern =
                    (1..self.waters.lengths[ship]).try_fold(bow, |square, _| self.waters.size.step(square, heading));
                (bow, stern.ok_or_else(|| self.off_board(ship))?)
            }
        };
        let berth = Berth::between(bow, stern)?;
        self.place(ship, berth, berth.end_at(bow).unwrap_or_default())
    }

    /// A berth that this ship could take now, to show in advice.
    pub fn free_berth(&self, ship: ShipIndex) -> Option<Berth> {
        Berth::all(self.waters.size, self.waters.lengths[ship]).find(|&berth| self.check(ship, berth).is_ok())
    }

    pub fn lift(&mut self, ship: ShipIndex) {
        (self.berths[ship], self.bows[ship]) = (None, End::default());
    }

    /// Places the waiting ships at random, around those already down.
    pub fn fill(&mut self, dice: &mut Dice) -> Result<(), NoFit> {
        let fixed: Vec<Berth> = self.placed().map(|(_, berth)| berth).collect();
        let waiting: Vec<ShipIndex> = self.waiting().collect();
        let lengths: Vec<u8> = waiting.iter().map(|&ship| self.waters.lengths[ship]).collect();
        let berths = packing::place(&self.waters, &fixed, &lengths, dice)?;
        waiting.into_iter().zip(berths).for_each(|(ship, berth)| self.berths[ship] = Some(berth));
        Ok(())
    }

    /// The fleet, once every ship is placed.
    pub fn launch(&self) -> Option<Fleet> {
        self.berths.iter().copied().collect::<Option<_>>().map(Fleet)
    }
}

/// A legal fleet, longest ship first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(Vec<Berth>);

impl Fleet {
    pub fn new(waters: &Waters, berths: &[Berth]) -> Result<Self, PlacingError> {
        if berths.len() != waters.lengths.len() {
            return Err(PlacingError::WrongCount { wanted: waters.lengths.len(), given: berths.len() });
        }
        let mut dock = Dock::new(waters);
        berths.iter().enumerate().try_for_each(|(ship, &berth)| dock.place(ship, berth, End::default()))?;
        Ok(Self(berths.to_vec()))
    }

    pub fn random(waters: &Waters, dice: &mut Dice) -> Result<Self, NoFit> {
        packing::place(waters, &[], &waters.lengths, dice).map(Self)
    }

    pub fn berths(&self) -> &[Berth] {
        &self.0
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.0.iter().position(|berth| berth.covers(square))
    }

    /// What this fleet's owner says to a volley. Shots behind the one that sinks the last ship get no reply.
    pub fn replies(&self, squares: &[Square], shooter: &Intel) -> Vec<Reply> {
        let (mut intel, mut replies) = (shooter.clone(), Vec::new());
        for &square in squares {
            replies.push(match (self.take_shot(square, &mut intel), self.ship_at(square)) {
                (Answer::Sunk(berth), Some(ship)) => Reply::Sunk(ship, berth),
                (_, Some(_)) => Reply::Hit,
                (_, None) => Reply::Miss,
            });
            if intel.afloat().is_empty() {
                break;
            }
        }
        replies
    }

    /// Answers a shot at a fresh square, and writes the answer into the shooter's intel.
    pub fn take_shot(&self, square: Square, shooter: &mut Intel) -> Answer {
        let answer = match self.ship_at(square).map(|ship| self.0[ship]) {
            None => Answer::Miss,
            Some(berth) if berth.squares().all(|own| own == square || shooter.marks()[own] == Mark::Hit) => {
                Answer::Sunk(berth)
            }
            Some(_) => Answer::Hit,
        };
        shooter.record(square, answer);
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{dice, waters};

    #[test]
    fn a_wrong_berth_is_refused_with_its_reason_and_changes_nothing() {
        let mut dock = Dock::new(&waters("10x10 5,4 apart"));
        dock.place_as(0, "A1 A5".parse().unwrap()).unwrap();
        let before = dock.clone();
        for (berth, reason) in [
            ("H1 K1", "off the board"),
            ("C1 C3", "4 squares long"),
            ("A3 D3", "overlap"),
            ("B6 E6", "touch"),
            ("C3 up", "off the board"),
        ] {
            let error = dock.place_as(1, berth.parse().unwrap()).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
            assert_eq!(dock, before);
        }
    }

    #[test]
    fn random_placing_works_around_placed_ships_or_says_that_it_cannot() {
        let mut dock = Dock::new(&waters("5x5 5,5,5 apart"));
        dock.place_as(0, "B1 B5".parse().unwrap()).unwrap();
        assert_eq!(dock.fill(&mut dice(0)), Err(NoFit::AroundPlacedShips));
        assert_eq!(dock.placed().count(), 1);

        dock.place_as(0, "C1 C5".parse().unwrap()).unwrap();
        dock.fill(&mut dice(0)).unwrap();
        let mut berths: Vec<_> = dock.launch().unwrap().berths().iter().map(Berth::to_string).collect();
        berths[1..].sort();
        assert_eq!(berths, ["C1-C5", "A1-A5", "E1-E5"]);
    }
}
