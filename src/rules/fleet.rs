//! One side's ships in a Battle: placing them with a [`FleetBuilder`], and answering shots at the finished [`Fleet`].

use super::answer::{Answer, ShotReply};
use super::grid::{GridSize, Heading, Square};
use super::intel::{Intel, SquareMark};
use super::notation::{PlacementInput, PlacementParseError};
use super::options::FleetRules;
use super::packing::{self, FleetFitError};
use super::placement::{Placement, ShipEnd};
use super::rng::SeededRng;
use super::ship_names::{self, ShipIndex, ShipName};
use super::strings::pluralize;
use serde::{Deserialize, Serialize};

/// Why a ship, or a whole fleet, cannot be placed as asked. `name` is the ship that was being placed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlacementError {
    #[error(transparent)]
    Parse(#[from] PlacementParseError),
    #[error("The {name} would be off the board, which runs from A1 to {}", .size.last_square())]
    OffBoard { name: ShipName, size: GridSize },
    #[error(
        "The {name} is {} long, but {placement} is {}",
        pluralize(usize::from(*.length), "square"),
        .placement.length()
    )]
    WrongLength {
        name: ShipName,
        /// The length that the ship has.
        length: u8,
        /// The placement that was asked for.
        placement: Placement,
    },
    #[error("The {name} would overlap the {other}")]
    Overlaps { name: ShipName, other: ShipName },
    #[error("The {name} would touch the {other}, and ships must lie apart")]
    Touches { name: ShipName, other: ShipName },
    #[error("The fleet has {}, not {given}", pluralize(*.wanted, "ship"))]
    WrongShipCount { wanted: usize, given: usize },
}

/// A fleet that is being placed. The ships that are on the board so far always obey the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FleetBuilder {
    fleet_rules: FleetRules,
    /// Where each ship lies, by [`ShipIndex`]. `None` is a ship that is not yet placed.
    placements: Vec<Option<Placement>>,
    /// Which end of each ship is its bow, by [`ShipIndex`].
    bows: Vec<ShipEnd>,
}

impl FleetBuilder {
    /// Begins with no ship placed.
    pub fn new(fleet_rules: &FleetRules) -> Self {
        let ship_count = fleet_rules.lengths.len();
        Self {
            fleet_rules: fleet_rules.clone(),
            placements: vec![None; ship_count],
            bows: vec![ShipEnd::default(); ship_count],
        }
    }

    pub fn fleet_rules(&self) -> &FleetRules {
        &self.fleet_rules
    }

    /// Where the ship lies, or `None` if it is not yet placed.
    pub fn placement(&self, ship: ShipIndex) -> Option<Placement> {
        self.placements[ship]
    }

    /// Which end of each ship is its bow. This changes how a ship is drawn, and nothing in the rules.
    pub fn bows(&self) -> &[ShipEnd] {
        &self.bows
    }

    /// The ships that are on the board, longest first, each with its placement.
    pub fn placed_ships(&self) -> impl Iterator<Item = (ShipIndex, Placement)> {
        self.placements
            .iter()
            .enumerate()
            .filter_map(|(ship, placement)| placement.map(|placement| (ship, placement)))
    }

    /// The ships that are not yet placed, longest first.
    pub fn unplaced_ships(&self) -> impl Iterator<Item = ShipIndex> {
        (0..self.placements.len()).filter(|&ship| self.placements[ship].is_none())
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.placed_ships()
            .find(|(_, placement)| placement.covers(square))
            .map(|(ship, _)| ship)
    }

    fn ship_name(&self, ship: ShipIndex) -> ShipName {
        ship_names::ship_name(&self.fleet_rules.lengths, ship)
    }

    /// The error which says that this ship would be off the board.
    pub fn off_board_error(&self, ship: ShipIndex) -> PlacementError {
        PlacementError::OffBoard {
            name: self.ship_name(ship),
            size: self.fleet_rules.size,
        }
    }

    /// Checks that the ship could take this placement. If it is already on the board, it is not in its own way.
    pub fn check_placement(&self, ship: ShipIndex, placement: Placement) -> Result<(), PlacementError> {
        let FleetRules { size, lengths, spacing } = &self.fleet_rules;
        if !size.contains(placement.last()) {
            return Err(self.off_board_error(ship));
        }
        if placement.length() != lengths[ship] {
            return Err(PlacementError::WrongLength {
                name: self.ship_name(ship),
                length: lengths[ship],
                placement,
            });
        }

        // The nearest ship is the one to name, so that an overlap is reported before a touch.
        let other_ships = self.placed_ships().filter(|&(other_ship, _)| other_ship != ship);
        let nearest = other_ships.min_by_key(|&(_, other_placement)| placement.gap_to(other_placement));
        if let Some((nearest_ship, nearest_placement)) = nearest
            && !spacing.allows_pair(placement, nearest_placement)
        {
            let name = self.ship_name(ship);
            let other = self.ship_name(nearest_ship);
            if placement.gap_to(nearest_placement) == 0 {
                return Err(PlacementError::Overlaps { name, other });
            }
            return Err(PlacementError::Touches { name, other });
        }
        Ok(())
    }

    /// Places a ship, or moves one that is already placed. After an error nothing has changed.
    pub fn place(&mut self, ship: ShipIndex, placement: Placement, bow: ShipEnd) -> Result<(), PlacementError> {
        self.check_placement(ship, placement)?;
        self.placements[ship] = Some(placement);
        self.bows[ship] = bow;
        Ok(())
    }

    /// Places a ship as a player has described it. After an error nothing has changed.
    pub fn place_from_input(&mut self, ship: ShipIndex, input: PlacementInput) -> Result<(), PlacementError> {
        let (bow, stern) = match input {
            PlacementInput::Square(square) => (square, square),
            PlacementInput::BowAndStern(bow, stern) => (bow, stern),
            PlacementInput::BowAndHeading(bow, heading) => (bow, self.find_stern(ship, bow, heading)?),
        };
        let placement = Placement::from_ends(bow, stern).ok_or(PlacementParseError::NotStraight(bow, stern))?;
        let bow_end = placement.end_at(bow).unwrap_or_default();
        self.place(ship, placement, bow_end)
    }

    /// The square of the ship's stern, if it runs from `bow` in the direction of `heading`. Fails if it leaves the
    /// board.
    fn find_stern(&self, ship: ShipIndex, bow: Square, heading: Heading) -> Result<Square, PlacementError> {
        let FleetRules { size, lengths, .. } = &self.fleet_rules;
        let mut stern = bow;
        for _ in 1..lengths[ship] {
            stern = size.step(stern, heading).ok_or_else(|| self.off_board_error(ship))?;
        }
        Ok(stern)
    }

    /// A placement that this ship could take now, to show the player as an example. `None` means that it fits nowhere.
    pub fn first_free_placement(&self, ship: ShipIndex) -> Option<Placement> {
        let FleetRules { size, lengths, .. } = &self.fleet_rules;
        Placement::all(*size, lengths[ship]).find(|&placement| self.check_placement(ship, placement).is_ok())
    }

    /// Takes a ship off the board.
    pub fn remove(&mut self, ship: ShipIndex) {
        self.placements[ship] = None;
        self.bows[ship] = ShipEnd::default();
    }

    /// Places the unplaced ships at random, around those that are already placed. After an error no ship has moved.
    pub fn place_remaining_randomly(&mut self, rng: &mut SeededRng) -> Result<(), FleetFitError> {
        let fixed: Vec<Placement> = self.placed_ships().map(|(_, placement)| placement).collect();
        let unplaced: Vec<ShipIndex> = self.unplaced_ships().collect();
        let lengths: Vec<u8> = unplaced.iter().map(|&ship| self.fleet_rules.lengths[ship]).collect();

        let placements = packing::place_randomly(&self.fleet_rules, &fixed, &lengths, rng)?;
        for (ship, placement) in unplaced.into_iter().zip(placements) {
            self.placements[ship] = Some(placement);
        }
        Ok(())
    }

    /// The finished fleet, or `None` while any ship is unplaced.
    pub fn build(&self) -> Option<Fleet> {
        let placements: Option<Vec<Placement>> = self.placements.iter().copied().collect();
        placements.map(Fleet)
    }
}

/// A whole, legal fleet: the placement of each ship, longest first.
///
/// It does not record its own damage. The hits on it are in the shooter's [`Intel`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(Vec<Placement>);

impl Fleet {
    /// Makes a fleet from one placement for each ship, longest first. Fails if they break the rules.
    pub fn new(fleet_rules: &FleetRules, placements: &[Placement]) -> Result<Self, PlacementError> {
        if placements.len() != fleet_rules.lengths.len() {
            return Err(PlacementError::WrongShipCount {
                wanted: fleet_rules.lengths.len(),
                given: placements.len(),
            });
        }

        let mut builder = FleetBuilder::new(fleet_rules);
        for (ship, &placement) in placements.iter().enumerate() {
            builder.place(ship, placement, ShipEnd::default())?;
        }
        Ok(Self(placements.to_vec()))
    }

    /// Places a whole fleet at random. [`packing`] says how.
    pub fn random(fleet_rules: &FleetRules, rng: &mut SeededRng) -> Result<Self, FleetFitError> {
        packing::place_randomly(fleet_rules, &[], &fleet_rules.lengths, rng).map(Self)
    }

    /// Where each ship lies, by [`ShipIndex`].
    pub fn placements(&self) -> &[Placement] {
        &self.0
    }

    pub fn ship_at(&self, square: Square) -> Option<ShipIndex> {
        self.0.iter().position(|placement| placement.covers(square))
    }

    /// What this fleet's owner replies to a volley, given what the shooter knew before it. Shots after the one that
    /// sinks the last ship get no reply.
    pub fn replies_to(&self, squares: &[Square], shooter_intel: &Intel) -> Vec<ShotReply> {
        let mut intel = shooter_intel.clone();
        let mut replies = Vec::new();
        for &square in squares {
            let answer = self.receive_shot(square, &mut intel);
            let reply = match (self.ship_at(square), answer) {
                (None, _) => ShotReply::Miss,
                (Some(ship), Answer::Sunk(placement)) => ShotReply::Sunk(ship, placement),
                (Some(_), _) => ShotReply::Hit,
            };
            replies.push(reply);

            if intel.lengths_afloat().is_empty() {
                break;
            }
        }
        replies
    }

    /// Answers a shot at a square that has not been fired at, and records the answer in the shooter's intel.
    pub fn receive_shot(&self, square: Square, shooter_intel: &mut Intel) -> Answer {
        let answer = self.answer_to(square, shooter_intel);
        shooter_intel.record_answer(square, answer);
        answer
    }

    /// The answer to a shot at `target`. A ship sinks if the shooter has already hit all its other squares.
    fn answer_to(&self, target: Square, shooter_intel: &Intel) -> Answer {
        let Some(ship) = self.ship_at(target) else {
            return Answer::Miss;
        };
        let placement = self.0[ship];
        let is_hit = |square| square == target || shooter_intel.marks()[square] == SquareMark::Hit;
        if placement.squares().all(is_hit) {
            Answer::Sunk(placement)
        } else {
            Answer::Hit
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{parse_fleet_rules, seeded_rng};

    #[test]
    fn a_wrong_placement_is_refused_with_its_reason_and_changes_nothing() {
        let mut builder = FleetBuilder::new(&parse_fleet_rules("10x10 5,4 apart"));
        builder.place_from_input(0, "A1 A5".parse().unwrap()).unwrap();
        let before = builder.clone();

        for (input, reason) in [
            ("H1 K1", "off the board"),
            ("C1 C3", "4 squares long"),
            ("A3 D3", "overlap"),
            ("B6 E6", "touch"),
            ("C3 up", "off the board"),
        ] {
            let error = builder.place_from_input(1, input.parse().unwrap()).unwrap_err();
            assert!(error.to_string().contains(reason), "{error}");
            assert_eq!(builder, before);
        }
    }

    #[test]
    fn random_placing_works_around_placed_ships_or_says_that_it_cannot() {
        let mut builder = FleetBuilder::new(&parse_fleet_rules("5x5 5,5,5 apart"));
        builder.place_from_input(0, "B1 B5".parse().unwrap()).unwrap();
        assert_eq!(
            builder.place_remaining_randomly(&mut seeded_rng(0)),
            Err(FleetFitError::AroundPlacedShips)
        );
        assert_eq!(builder.placed_ships().count(), 1);

        builder.place_from_input(0, "C1 C5".parse().unwrap()).unwrap();
        builder.place_remaining_randomly(&mut seeded_rng(0)).unwrap();
        let fleet = builder.build().unwrap();
        let mut placements: Vec<String> = fleet.placements().iter().map(Placement::to_string).collect();
        placements[1..].sort();
        assert_eq!(placements, ["C1-C5", "A1-A5", "E1-E5"]);
    }
}
