//! A fleet, from placing it to answering shots at it.

use super::answer::{Answer, ShotReply};
use super::grid::{GridSize, Square};
use super::intel::{Intel, SquareMark};
use super::notation::{PlacementInput, PlacementParseError};
use super::options::FleetRules;
use super::packing::{self, FleetFitError};
use super::placement::{Placement, ShipEnd};
use super::rng::SeededRng;
use super::ship_names::{self, ShipIndex, ShipName};
use super::strings::pluralize;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlacementError {
    #[error(transparent)]
    Parse(#[from] PlacementParseError),
    #[error("The {name} would be off the board, which runs from A1 to {}", .size.last_square())]
    OffBoard { name: ShipName, size: GridSize },
    #[error("The {name} is {} long, but {berth} is {}", pluralize(usize::from(*.length), "square"), .berth.length())]
    WrongLength {
        name: ShipName,
        length: u8,
        berth: Placement,
    },
    #[error("The {name} would overlap the {other}")]
    Overlaps { name: ShipName, other: ShipName },
    #[error("The {name} would touch the {other}, and ships must lie apart")]
    Touches { name: ShipName, other: ShipName },
    #[error("The fleet has {}, not {given}", pluralize(*.wanted, "ship"))]
    WrongShipCount { wanted: usize, given: usize },
}

/// A fleet being placed. Whatever is on the board is legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FleetBuilder {
    waters: FleetRules,
    berths: Vec<Option<Placement>>,
    bows: Vec<ShipEnd>,
}

impl FleetBuilder {
    pub fn new(waters: &FleetRules) -> Self {
        let ships = waters.lengths.len();
        Self {
            waters: waters.clone(),
            berths: vec![None; ships],
            bows: vec![ShipEnd::default(); ships],
        }
    }

    pub fn fleet_rules(&self) -> &FleetRules {
        &self.waters
    }

    pub fn placement(&self, ship: ShipIndex) -> Option<Placement> {
        self.berths[ship]
    }

    /// Which way each ship points. It is only for show.
    pub fn bows(&self) -> &[ShipEnd] {
        &self.bows
    }

    pub fn placed_ships(&self) -> impl Iterator<Item = (ShipIndex, Placement)> {
        self.berths
            .iter()
            .enumerate()
            .filter_map(|(ship, berth)| Some((ship, (*berth)?)))
    }

    /// The ships not yet placed, longest first.
    pub fn unplaced_ships(&self) -> impl Iterator<Item = ShipIndex> {
        (0..self.berths.len()).filter(|&ship| self.berths[ship].is_none())
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.placed_ships()
            .find(|(_, berth)| berth.covers(square))
            .map(|(ship, _)| ship)
    }

    pub fn off_board_error(&self, ship: ShipIndex) -> PlacementError {
        PlacementError::OffBoard {
            name: ship_names::ship_name(&self.waters.lengths, ship),
            size: self.waters.size,
        }
    }

    pub fn check_placement(&self, ship: ShipIndex, berth: Placement) -> Result<(), PlacementError> {
        let FleetRules { size, lengths, spacing } = &self.waters;
        let name = |ship| ship_names::ship_name(lengths, ship);
        if !size.contains(berth.last()) {
            return Err(self.off_board_error(ship));
        }
        if berth.length() != lengths[ship] {
            return Err(PlacementError::WrongLength {
                name: name(ship),
                length: lengths[ship],
                berth,
            });
        }
        let others = self.placed_ships().filter(|&(other, _)| other != ship);
        match others.map(|(other, theirs)| (berth.gap_to(theirs), other)).min() {
            Some((0, other)) => Err(PlacementError::Overlaps {
                name: name(ship),
                other: name(other),
            }),
            Some((gap, other)) if gap <= spacing.padding() => Err(PlacementError::Touches {
                name: name(ship),
                other: name(other),
            }),
            _ => Ok(()),
        }
    }

    pub fn place(&mut self, ship: ShipIndex, berth: Placement, bow: ShipEnd) -> Result<(), PlacementError> {
        self.check_placement(ship, berth)?;
        (self.berths[ship], self.bows[ship]) = (Some(berth), bow);
        Ok(())
    }

    /// Places a ship as a player has described it.
    pub fn place_from_input(&mut self, ship: ShipIndex, placement: PlacementInput) -> Result<(), PlacementError> {
        let (bow, stern) = match placement {
            PlacementInput::Square(square) => (square, square),
            PlacementInput::BowAndStern(bow, stern) => (bow, stern),
            PlacementInput::BowAndHeading(bow, heading) => {
                let stern =
                    (1..self.waters.lengths[ship]).try_fold(bow, |square, _| self.waters.size.step(square, heading));
                (bow, stern.ok_or_else(|| self.off_board_error(ship))?)
            }
        };
        let berth = Placement::from_ends(bow, stern)?;
        self.place(ship, berth, berth.end_at(bow).unwrap_or_default())
    }

    /// A berth that this ship could take now, to show in advice.
    pub fn first_free_placement(&self, ship: ShipIndex) -> Option<Placement> {
        Placement::all(self.waters.size, self.waters.lengths[ship])
            .find(|&berth| self.check_placement(ship, berth).is_ok())
    }

    pub fn remove(&mut self, ship: ShipIndex) {
        (self.berths[ship], self.bows[ship]) = (None, ShipEnd::default());
    }

    /// Places the waiting ships at random, around those already down.
    pub fn place_remaining_randomly(&mut self, dice: &mut SeededRng) -> Result<(), FleetFitError> {
        let fixed: Vec<Placement> = self.placed_ships().map(|(_, berth)| berth).collect();
        let waiting: Vec<ShipIndex> = self.unplaced_ships().collect();
        let lengths: Vec<u8> = waiting.iter().map(|&ship| self.waters.lengths[ship]).collect();
        let berths = packing::place_randomly(&self.waters, &fixed, &lengths, dice)?;
        waiting
            .into_iter()
            .zip(berths)
            .for_each(|(ship, berth)| self.berths[ship] = Some(berth));
        Ok(())
    }

    /// The fleet, once every ship is placed.
    pub fn build(&self) -> Option<Fleet> {
        self.berths.iter().copied().collect::<Option<_>>().map(Fleet)
    }
}

/// A legal fleet, longest ship first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(Vec<Placement>);

impl Fleet {
    pub fn new(waters: &FleetRules, berths: &[Placement]) -> Result<Self, PlacementError> {
        if berths.len() != waters.lengths.len() {
            return Err(PlacementError::WrongShipCount {
                wanted: waters.lengths.len(),
                given: berths.len(),
            });
        }
        let mut dock = FleetBuilder::new(waters);
        berths
            .iter()
            .enumerate()
            .try_for_each(|(ship, &berth)| dock.place(ship, berth, ShipEnd::default()))?;
        Ok(Self(berths.to_vec()))
    }

    pub fn random(waters: &FleetRules, dice: &mut SeededRng) -> Result<Self, FleetFitError> {
        packing::place_randomly(waters, &[], &waters.lengths, dice).map(Self)
    }

    pub fn placements(&self) -> &[Placement] {
        &self.0
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.0.iter().position(|berth| berth.covers(square))
    }

    /// What this fleet's owner says to a volley. Shots behind the one that sinks the last ship get no reply.
    pub fn replies_to(&self, squares: &[Square], shooter: &Intel) -> Vec<ShotReply> {
        let (mut intel, mut replies) = (shooter.clone(), Vec::new());
        for &square in squares {
            replies.push(match (self.receive_shot(square, &mut intel), self.ship_at(square)) {
                (Answer::Sunk(berth), Some(ship)) => ShotReply::Sunk(ship, berth),
                (_, Some(_)) => ShotReply::Hit,
                (_, None) => ShotReply::Miss,
            });
            if intel.lengths_afloat().is_empty() {
                break;
            }
        }
        replies
    }

    /// Answers a shot at a fresh square, and writes the answer into the shooter's intel.
    pub fn receive_shot(&self, square: Square, shooter: &mut Intel) -> Answer {
        let answer = match self.ship_at(square).map(|ship| self.0[ship]) {
            None => Answer::Miss,
            Some(berth)
                if berth
                    .squares()
                    .all(|own| own == square || shooter.marks()[own] == SquareMark::Hit) =>
            {
                Answer::Sunk(berth)
            }
            Some(_) => Answer::Hit,
        };
        shooter.record_answer(square, answer);
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{parse_fleet_rules, seeded_rng};

    #[test]
    fn a_wrong_berth_is_refused_with_its_reason_and_changes_nothing() {
        let mut dock = FleetBuilder::new(&parse_fleet_rules("10x10 5,4 apart"));
        dock.place_from_input(0, "A1 A5".parse().unwrap()).unwrap();
        let before = dock.clone();
        for (berth, reason) in [
            ("H1 K1", "off the board"),
            ("C1 C3", "4 squares long"),
            ("A3 D3", "overlap"),
            ("B6 E6", "touch"),
            ("C3 up", "off the board"),
        ] {
            let error = dock
                .place_from_input(1, berth.parse().unwrap())
                .unwrap_err()
                .to_string();
            assert!(error.contains(reason), "{error}");
            assert_eq!(dock, before);
        }
    }

    #[test]
    fn random_placing_works_around_placed_ships_or_says_that_it_cannot() {
        let mut dock = FleetBuilder::new(&parse_fleet_rules("5x5 5,5,5 apart"));
        dock.place_from_input(0, "B1 B5".parse().unwrap()).unwrap();
        assert_eq!(
            dock.place_remaining_randomly(&mut seeded_rng(0)),
            Err(FleetFitError::AroundPlacedShips)
        );
        assert_eq!(dock.placed_ships().count(), 1);

        dock.place_from_input(0, "C1 C5".parse().unwrap()).unwrap();
        dock.place_remaining_randomly(&mut seeded_rng(0)).unwrap();
        let mut berths: Vec<_> = dock
            .build()
            .unwrap()
            .placements()
            .iter()
            .map(Placement::to_string)
            .collect();
        berths[1..].sort();
        assert_eq!(berths, ["C1-C5", "A1-A5", "E1-E5"]);
    }
}
