//! The ship being placed, and what each thing a player can do with it means for the dock.

use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use dead_reckoning::play::placing::Placing;
use dead_reckoning::rules::berth::{Berth, End, Lie};
use dead_reckoning::rules::fleet::{Dock, PlacingError};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::Placement;
use dead_reckoning::rules::ship_names::ShipIndex;

#[derive(Component, Default)]
pub struct Hand {
    /// The square that is pointed at.
    pub spot: Option<Square>,
    /// Of the ships still to come.
    lie: Lie,
    /// One that was typed, and waits for its stern.
    pub bow: Option<Square>,
    held: Option<Held>,
    /// Ships that the player put down, oldest first. Random placing leaves these alone.
    by_hand: Vec<ShipIndex>,
}

#[derive(Clone, Copy)]
struct Held {
    ship: ShipIndex,
    /// Which of its squares is under the pointer.
    grip: u8,
    /// Where it returns to if it is dropped badly.
    home: Option<Berth>,
    lie: Lie,
    bow: End,
}

/// Where a ship would go, legal or not.
pub struct Preview {
    pub ship: ShipIndex,
    pub berth: Berth,
    pub bow: End,
    pub objection: Option<PlacingError>,
}

pub enum Objection {
    Placing(PlacingError),
    AllPlaced,
    NoRoomToTurn,
}

impl From<PlacingError> for Objection {
    fn from(error: PlacingError) -> Self {
        Self::Placing(error)
    }
}

impl Worded for Objection {
    fn words(&self) -> Phrase {
        match self {
            Self::Placing(error) => error.words(),
            Self::AllPlaced => say!("all-placed"),
            Self::NoRoomToTurn => say!("no-room-to-turn"),
        }
    }
}

/// With its square number `grip` on the spot, or as near to that as keeps it within the edges.
fn preview(dock: &Dock, ship: ShipIndex, spot: Square, grip: u8, lie: Lie, bow: End) -> Preview {
    let (size, length) = (dock.waters().size, dock.waters().lengths[ship]);
    let slid = |place: u8, side: u8| place.saturating_sub(grip).min(side.saturating_sub(length));
    let first = match lie {
        Lie::Across => Square::new(slid(spot.col, size.cols), spot.row),
        Lie::Down => Square::new(spot.col, slid(spot.row, size.rows)),
    };
    let berth = Berth::new(first, length, lie);
    Preview { ship, berth, bow, objection: dock.check(ship, berth).err() }
}

impl Hand {
    /// The one held, or else the longest still waiting.
    pub fn ship(&self, dock: &Dock) -> Option<ShipIndex> {
        self.held.map(|held| held.ship).or(dock.waiting().next())
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// The placed ship that a click here would turn, and a drag would move.
    pub fn ship_to_handle(&self, dock: &Dock, square: Square) -> Option<ShipIndex> {
        dock.ship_at(square).filter(|_| self.held.is_none() && self.bow.is_none())
    }

    /// There is none over a placed ship, which is where the pointer is when one has just been dropped.
    pub fn preview(&self, dock: &Dock) -> Option<Preview> {
        self.preview_at(dock, self.spot.filter(|&spot| self.ship_to_handle(dock, spot).is_none())?)
    }

    fn preview_at(&self, dock: &Dock, spot: Square) -> Option<Preview> {
        let ship = self.ship(dock)?;
        let (size, length) = (dock.waters().size, dock.waters().lengths[ship]);
        let Some(bow) = self.bow else {
            let (grip, lie, bow) = self.held.map_or((0, self.lie, End::First), |held| (held.grip, held.lie, held.bow));
            let side = if lie == Lie::Across { size.cols } else { size.rows };
            return Some(preview(dock, ship, spot, grip, if length > side { lie.turned() } else { lie }, bow));
        };
        let (lie, is_backwards) = match (spot.col.abs_diff(bow.col), spot.row.abs_diff(bow.row)) {
            // Only the bow is known so far, and that is no mistake.
            (0, 0) => return None,
            (cols, rows) if cols >= rows => (Lie::Across, spot.col < bow.col),
            _ => (Lie::Down, spot.row < bow.row),
        };
        let (grip, end) = if is_backwards { (length - 1, End::Last) } else { (0, End::First) };
        Some(preview(dock, ship, bow, grip, lie, end))
    }

    /// The first square from here on, in reading order, where the next ship could be dropped.
    pub fn next_free_spot(&self, dock: &Dock, from: Square) -> Option<Square> {
        let squares = || dock.waters().size.squares();
        let fits = |&spot: &Square| {
            self.preview_at(dock, spot)
                .is_some_and(|preview| preview.objection.is_none() && preview.berth.first() == spot)
        };
        squares().skip_while(|&square| square != from).chain(squares()).find(fits)
    }

    pub fn pick_up(&mut self, dock: &mut Dock, ship: ShipIndex, by: Option<Square>) {
        self.put_back(dock);
        let home = dock.berth(ship);
        let grip = home.zip(by).map_or(dock.waters().lengths[ship] / 2, |(home, by)| home.first().distance(by));
        let lie = home.filter(|home| home.length() > 1).map_or(self.lie, Berth::lie);
        self.held = Some(Held { ship, grip, home, lie, bow: dock.bows()[ship] });
        dock.lift(ship);
    }

    pub fn put_back(&mut self, dock: &mut Dock) {
        self.bow = None;
        if let Some(Held { ship, home: Some(home), bow, .. }) = self.held.take() {
            _ = dock.place(ship, home, bow);
        }
    }

    fn note_placed(&mut self, ship: ShipIndex) {
        (self.held, self.bow) = (None, None);
        self.by_hand.retain(|&other| other != ship);
        self.by_hand.push(ship);
    }

    /// Drops the ship where its ghost is when this square is pointed at.
    pub fn set_down(&mut self, dock: &mut Dock, spot: Square) -> Result<(), Objection> {
        let ship = self.ship(dock).ok_or(Objection::AllPlaced)?;
        let Some(Preview { berth, bow, .. }) = self.preview_at(dock, spot) else {
            self.bow = None;
            return Ok(());
        };
        dock.place(ship, berth, bow)?;
        self.note_placed(ship);
        Ok(())
    }

    /// Takes a bow, a stern, or a whole placement. Two ends go to any waiting ship of that length.
    pub fn give(&mut self, dock: &mut Dock, given: Placement) -> Result<(), Objection> {
        let next = self.ship(dock).ok_or(Objection::AllPlaced)?;
        let placement = match (self.bow.take(), given) {
            (Some(bow), Placement::Square(stern)) => Placement::Ends(bow, stern),
            (None, Placement::Square(bow)) if dock.waters().lengths[next] > 1 && dock.waters().size.contains(bow) => {
                self.bow = Some(bow);
                return Ok(());
            }
            _ => given,
        };
        let ship = match placement {
            Placement::Ends(bow, stern) if self.held.is_none() => {
                dock.waiting().find(|&ship| dock.waters().lengths[ship] - 1 == bow.distance(stern)).unwrap_or(next)
            }
            _ => next,
        };
        dock.place_as(ship, placement)?;
        self.note_placed(ship);
        Ok(())
    }

    /// Turns the placed ship that is pointed at, or else the ship to come.
    pub fn turn(&mut self, dock: &mut Dock) -> Result<(), Objection> {
        match self.spot.and_then(|spot| Some((self.ship_to_handle(dock, spot)?, spot))) {
            Some((ship, pivot)) => return self.turn_placed(dock, ship, pivot),
            None => self.turn_ghost(),
        }
        Ok(())
    }

    pub fn turn_ghost(&mut self) {
        let lie = self.held.as_mut().map_or(&mut self.lie, |held| &mut held.lie);
        *lie = lie.turned();
    }

    /// The ship that was put down last, about its middle.
    pub fn turn_last(&mut self, dock: &mut Dock) -> Result<(), Objection> {
        let last = self.last_placed(dock).filter(|_| self.held.is_none());
        match last.and_then(|(ship, berth)| Some((ship, berth.squares().nth(usize::from(berth.length() / 2))?))) {
            Some((ship, middle)) => self.turn_placed(dock, ship, middle),
            None => self.turn(dock),
        }
    }

    fn last_placed(&self, dock: &Dock) -> Option<(ShipIndex, Berth)> {
        self.by_hand.iter().rev().find_map(|&ship| Some((ship, dock.berth(ship)?))).or(dock.placed().last())
    }

    /// It stays on the pivot, and slides along itself as little as will clear the edges and the other ships.
    fn turn_placed(&mut self, dock: &mut Dock, ship: ShipIndex, pivot: Square) -> Result<(), Objection> {
        let Some(home) = dock.berth(ship) else { return Ok(()) };
        let turned = |grip| preview(dock, ship, pivot, grip, home.lie().turned(), dock.bows()[ship]);
        let clear = (0..home.length()).filter(|&grip| turned(grip).objection.is_none());
        let grip =
            clear.min_by_key(|grip| grip.abs_diff(home.first().distance(pivot))).ok_or(Objection::NoRoomToTurn)?;
        let Preview { berth, bow, .. } = turned(grip);
        dock.place(ship, berth, bow)?;
        self.note_placed(ship);
        Ok(())
    }

    /// Puts back the ship in hand. With none, it picks up the one under the sight, or lifts the last.
    pub fn take_back(&mut self, dock: &mut Dock, sight: Option<Square>) {
        if self.held.is_some() || self.bow.is_some() {
            self.put_back(dock);
        } else if let Some(ship) = sight.and_then(|sight| dock.ship_at(sight)) {
            self.pick_up(dock, ship, sight);
        } else if let Some((ship, _)) = self.last_placed(dock) {
            dock.lift(ship);
        }
    }

    /// The ships that stay when the others are placed at random: those put down by hand, unless that is all of them.
    pub fn kept(&self, placing: &Placing) -> Vec<ShipIndex> {
        let mut kept = self.by_hand.clone();
        kept.retain(|&ship| placing.dock.berth(ship).is_some());
        if kept.len() == placing.rules().waters.lengths.len() { Vec::new() } else { kept }
    }

    pub fn let_go_of_all_but(&mut self, kept: Vec<ShipIndex>) {
        (self.held, self.bow, self.by_hand) = (None, None, kept);
    }
}
