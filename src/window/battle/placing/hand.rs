//! The ship being placed, and what each thing a player can do with it means for the dock.

use crate::{
    play::placing::Placing,
    rules::{
        berth::{Berth, End, Lie},
        fleet::{Dock, PlacingError},
        grid::Square,
        notation::Placement,
        packing::NoFit,
        ship_names::ShipIndex,
    },
    window::words::{Phrase, Worded},
};
use bevy::prelude::*;

#[derive(Component, Default)]
pub struct Hand {
    /// The column and row pointed at, which may be just off the board.
    pub spot: Option<IVec2>,
    pub lie: Lie,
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
    bow: End,
}

/// Where a ship would go, legal or not.
pub struct Preview {
    pub ship: ShipIndex,
    pub first: IVec2,
    pub lie: Lie,
    pub bow: End,
    pub berth: Result<Berth, PlacingError>,
}

pub enum Objection {
    Placing(PlacingError),
    AllPlaced,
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
        }
    }
}

pub fn spot_of(square: Square) -> IVec2 {
    IVec2::new(square.col.into(), square.row.into())
}

fn preview(dock: &Dock, ship: ShipIndex, spot: IVec2, grip: u8, lie: Lie, bow: End) -> Preview {
    let first = spot - i32::from(grip) * if lie == Lie::Across { IVec2::X } else { IVec2::Y };
    let berth = match (u8::try_from(first.x), u8::try_from(first.y)) {
        (Ok(col), Ok(row)) => Ok(Berth::new(Square::new(col, row), dock.waters().lengths[ship], lie)),
        _ => Err(dock.off_board(ship)),
    };
    Preview { ship, first, lie, bow, berth: berth.and_then(|berth| dock.check(ship, berth).map(|()| berth)) }
}

impl Hand {
    /// The one held, or else the longest still waiting.
    pub fn ship(&self, dock: &Dock) -> Option<ShipIndex> {
        self.held.map(|held| held.ship).or(dock.waiting().next())
    }

    fn placed_ship_under(&self, dock: &Dock) -> Option<(ShipIndex, Square)> {
        let spot = self.spot.filter(|_| self.held.is_none() && self.bow.is_none())?;
        let square = Square::new(spot.x.try_into().ok()?, spot.y.try_into().ok()?);
        Some((dock.ship_at(square)?, square))
    }

    pub fn preview(&self, dock: &Dock) -> Option<Preview> {
        let (ship, spot) = (self.ship(dock)?, self.spot?);
        let Some(bow) = self.bow.map(spot_of) else {
            let (grip, bow) = self.held.map_or((0, End::First), |held| (held.grip, held.bow));
            return Some(preview(dock, ship, spot, grip, self.lie, bow));
        };
        let towards = spot - bow;
        let (lie, along) = match towards {
            // Only the bow is known so far, and that is no mistake.
            IVec2::ZERO => return None,
            _ if towards.x.abs() >= towards.y.abs() => (Lie::Across, towards.x),
            _ => (Lie::Down, towards.y),
        };
        let (grip, end) = if along < 0 { (dock.waters().lengths[ship] - 1, End::Last) } else { (0, End::First) };
        Some(preview(dock, ship, bow, grip, lie, end))
    }

    pub fn pick_up(&mut self, dock: &mut Dock, ship: ShipIndex, by: Option<Square>) {
        self.put_back(dock);
        let home = dock.berth(ship);
        let grip = home.zip(by).map_or(dock.waters().lengths[ship] / 2, |(home, by)| home.first().distance(by));
        self.lie = home.filter(|home| home.length() > 1).map_or(self.lie, Berth::lie);
        self.held = Some(Held { ship, grip, home, bow: dock.bows()[ship] });
        dock.lift(ship);
    }

    fn put_back(&mut self, dock: &mut Dock) {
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

    /// Places the previewed ship, at the sight if nothing else is pointed at.
    pub fn set_down(&mut self, dock: &mut Dock, sight: Square) -> Result<(), Objection> {
        self.spot.get_or_insert(spot_of(sight));
        let ship = self.ship(dock).ok_or(Objection::AllPlaced)?;
        let Some(Preview { berth, bow, .. }) = self.preview(dock) else { return Ok(()) };
        dock.place(ship, berth?, bow)?;
        self.note_placed(ship);
        Ok(())
    }

    pub fn press(&mut self, dock: &mut Dock, square: Square) -> Result<(), Objection> {
        self.spot = Some(spot_of(square));
        match self.placed_ship_under(dock) {
            Some((ship, by)) => self.pick_up(dock, ship, Some(by)),
            None if self.held.is_some() => self.set_down(dock, square)?,
            None if self.bow == Some(square) => self.bow = None,
            None => self.give(dock, Placement::Square(square))?,
        }
        Ok(())
    }

    /// Ends a drag, of a ship or from a bow to a stern. A ship clicked in the list stays in hand.
    pub fn release(&mut self, dock: &mut Dock, over: Option<Square>) -> Result<(), Objection> {
        match (self.held, over) {
            (Some(_), _) if self.spot.is_some() => {
                self.set_down(dock, Square::default()).inspect_err(|_| self.put_back(dock))
            }
            (None, Some(stern)) if self.bow.is_some_and(|bow| bow != stern) => {
                self.give(dock, Placement::Square(stern))
            }
            _ => Ok(()),
        }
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
        let Some((ship, pivot)) = self.placed_ship_under(dock) else {
            self.lie = self.lie.turned();
            return Ok(());
        };
        self.pick_up(dock, ship, Some(pivot));
        self.lie = self.lie.turned();
        self.slide_onto_the_board(dock, pivot);
        self.set_down(dock, pivot).inspect_err(|_| self.put_back(dock))
    }

    /// Moves the grip along the held ship, as little as will bring all of it within the edges.
    fn slide_onto_the_board(&mut self, dock: &Dock, pivot: Square) {
        let Some(held) = &mut self.held else { return };
        let (size, length) = (dock.waters().size, dock.waters().lengths[held.ship]);
        let (place, side) = if self.lie == Lie::Across { (pivot.col, size.cols) } else { (pivot.row, size.rows) };
        held.grip = held.grip.max((place + length).saturating_sub(side)).min(place);
    }

    pub fn take_back(&mut self, dock: &mut Dock) {
        if self.held.is_some() || self.bow.is_some() {
            self.put_back(dock);
        } else if let Some(ship) = self.by_hand.pop().or(dock.placed().last().map(|(ship, _)| ship)) {
            dock.lift(ship);
        }
    }

    /// Places at random all but the ships put down by hand. If that is none, it places them all afresh.
    pub fn scatter(&mut self, placing: &mut Placing) -> Result<(), NoFit> {
        let (before, ships) = (placing.dock.clone(), 0..placing.rules().waters.lengths.len());
        let mut kept = self.by_hand.clone();
        kept.retain(|&ship| before.berth(ship).is_some());
        if kept.len() == ships.len() {
            kept.clear();
        }
        ships.filter(|ship| !kept.contains(ship)).for_each(|ship| placing.dock.lift(ship));
        placing.place_rest_at_random().inspect_err(|_| placing.dock = before)?;
        (self.held, self.bow, self.by_hand) = (None, None, kept);
        Ok(())
    }
}
