//! The ship being placed, and what each thing a player can do with it means for the dock.

use crate::{
    play::placing::Placing,
    rules::{
        berth::{Berth, BerthError, Lie},
        fleet::{Dock, PlacingError},
        grid::Square,
        packing::NoFit,
        ship_names::ShipIndex,
    },
};
use bevy::prelude::*;

#[derive(Resource, Default)]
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
}

/// Where a ship would go, legal or not.
pub struct Preview {
    pub ship: ShipIndex,
    pub first: IVec2,
    pub lie: Lie,
    pub berth: Result<Berth, PlacingError>,
}

#[derive(Debug, thiserror::Error)]
pub enum Objection {
    #[error(transparent)]
    Berth(#[from] BerthError),
    #[error(transparent)]
    Placing(#[from] PlacingError),
    #[error("Every ship is placed. Drag one to move it, or press Backspace to lift the last")]
    AllPlaced,
}

fn spot_of(square: Square) -> IVec2 {
    IVec2::new(square.col.into(), square.row.into())
}

fn preview(dock: &Dock, ship: ShipIndex, spot: IVec2, grip: u8, lie: Lie) -> Preview {
    let first = spot - i32::from(grip) * if lie == Lie::Across { IVec2::X } else { IVec2::Y };
    let berth = match (u8::try_from(first.x), u8::try_from(first.y)) {
        (Ok(col), Ok(row)) => Ok(Berth::new(Square::new(col, row), dock.waters().lengths[ship], lie)),
        _ => Err(dock.off_board(ship)),
    };
    Preview { ship, first, lie, berth: berth.and_then(|berth| dock.check(ship, berth).map(|()| berth)) }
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
            return Some(preview(dock, ship, spot, self.held.map_or(0, |held| held.grip), self.lie));
        };
        let towards = spot - bow;
        let (lie, along) = match towards {
            IVec2::ZERO => (self.lie, 0),
            _ if towards.x.abs() >= towards.y.abs() => (Lie::Across, towards.x),
            _ => (Lie::Down, towards.y),
        };
        Some(preview(dock, ship, bow, if along < 0 { dock.waters().lengths[ship] - 1 } else { 0 }, lie))
    }

    pub fn pick_up(&mut self, dock: &mut Dock, ship: ShipIndex, by: Option<Square>) {
        self.put_back(dock);
        let home = dock.berth(ship);
        let grip = home.zip(by).map_or(dock.waters().lengths[ship] / 2, |(home, by)| home.first().distance(by));
        self.lie = home.filter(|home| home.length() > 1).map_or(self.lie, Berth::lie);
        self.held = Some(Held { ship, grip, home });
        dock.lift(ship);
    }

    fn put_back(&mut self, dock: &mut Dock) {
        self.bow = None;
        if let Some(Held { ship, home: Some(home), .. }) = self.held.take() {
            _ = dock.place(ship, home);
        }
    }

    fn place(&mut self, dock: &mut Dock, ship: ShipIndex, berth: Berth) -> Result<(), Objection> {
        dock.place(ship, berth)?;
        (self.held, self.bow) = (None, None);
        self.by_hand.retain(|&other| other != ship);
        self.by_hand.push(ship);
        Ok(())
    }

    /// Places the previewed ship, at the sight if nothing else is pointed at.
    pub fn set_down(&mut self, dock: &mut Dock, sight: Square) -> Result<(), Objection> {
        self.spot.get_or_insert(spot_of(sight));
        let Preview { ship, berth, .. } = self.preview(dock).ok_or(Objection::AllPlaced)?;
        self.place(dock, ship, berth?)
    }

    pub fn press(&mut self, dock: &mut Dock, square: Square) -> Result<(), Objection> {
        self.spot = Some(spot_of(square));
        match self.placed_ship_under(dock) {
            Some((ship, by)) => self.pick_up(dock, ship, Some(by)),
            None if self.held.is_some() => self.set_down(dock, square)?,
            None if self.bow == Some(square) => self.bow = None,
            None => self.give_ends(dock, &[square])?,
        }
        Ok(())
    }

    /// Ends a drag, of a ship or from a bow to a stern. A ship clicked in the list stays in hand.
    pub fn release(&mut self, dock: &mut Dock, over: Option<Square>) -> Result<(), Objection> {
        match (self.held, over) {
            (Some(_), _) if self.spot.is_some() => {
                self.set_down(dock, Square::default()).inspect_err(|_| self.put_back(dock))
            }
            (None, Some(stern)) if self.bow.is_some_and(|bow| bow != stern) => self.give_ends(dock, &[stern]),
            _ => Ok(()),
        }
    }

    /// Takes a bow, a stern, or both. They go to any waiting ship of that length.
    pub fn give_ends(&mut self, dock: &mut Dock, ends: &[Square]) -> Result<(), Objection> {
        let next = self.ship(dock).ok_or(Objection::AllPlaced)?;
        let berth = match (self.bow.take(), ends) {
            (_, &[bow, stern]) | (Some(bow), &[stern]) => Berth::between(bow, stern)?,
            (None, &[only]) if dock.waters().lengths[next] == 1 || !dock.waters().size.contains(only) => only.into(),
            (None, &[bow]) => {
                self.bow = Some(bow);
                return Ok(());
            }
            _ => return Err(BerthError::NotTwoEnds.into()),
        };
        let suits = |&ship: &ShipIndex| dock.waters().lengths[ship] == berth.length();
        let ship =
            Some(next).filter(|ship| suits(ship) || self.held.is_some()).or(dock.waiting().find(suits)).unwrap_or(next);
        self.place(dock, ship, berth)
    }

    /// Turns the placed ship that is pointed at, about that square, or else the ship to come.
    pub fn turn(&mut self, dock: &mut Dock) -> Result<(), Objection> {
        let under = self.placed_ship_under(dock);
        if let Some((ship, by)) = under {
            self.pick_up(dock, ship, Some(by));
        }
        self.lie = self.lie.turned();
        under.map_or(Ok(()), |(_, by)| self.set_down(dock, by).inspect_err(|_| self.put_back(dock)))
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
