//! The ship being placed, and what each thing a player can do with it means for the dock.

use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::rules::fleet::{FleetBuilder, PlacementError};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::PlacementInput;
use dead_reckoning::rules::placement::{Orientation, Placement, ShipEnd};
use dead_reckoning::rules::ship_names::ShipIndex;

#[derive(Component, Default)]
pub struct PlacementCursor {
    /// The square that is pointed at.
    pub pointed_square: Option<Square>,
    /// Of the ships still to come.
    orientation: Orientation,
    /// One that was typed, and waits for its stern.
    pub typed_bow: Option<Square>,
    held_ship: Option<HeldShip>,
    /// Ships that the player put down, oldest first. Random placing leaves these alone.
    manually_placed: Vec<ShipIndex>,
}

#[derive(Clone, Copy)]
struct HeldShip {
    ship: ShipIndex,
    /// Which of its squares is under the pointer.
    grab_offset: u8,
    /// Where it returns to if it is dropped badly.
    original_placement: Option<Placement>,
    orientation: Orientation,
    bow: ShipEnd,
}

/// Where a ship would go, legal or not.
pub struct PlacementPreview {
    pub ship: ShipIndex,
    pub placement: Placement,
    pub bow: ShipEnd,
    pub error: Option<PlacementError>,
}

pub enum PlacementCursorError {
    Placing(PlacementError),
    AllPlaced,
    NoRoomToRotate,
}

impl From<PlacementError> for PlacementCursorError {
    fn from(error: PlacementError) -> Self {
        Self::Placing(error)
    }
}

impl Localize for PlacementCursorError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Placing(error) => error.to_phrase(),
            Self::AllPlaced => say!("all-placed"),
            Self::NoRoomToRotate => say!("no-room-to-turn"),
        }
    }
}

/// With its square number `grip` on the spot, or as near to that as keeps it within the edges.
fn clamped_preview(
    dock: &FleetBuilder,
    ship: ShipIndex,
    spot: Square,
    grip: u8,
    lie: Orientation,
    bow: ShipEnd,
) -> PlacementPreview {
    let (size, length) = (dock.fleet_rules().size, dock.fleet_rules().lengths[ship]);
    let slid = |place: u8, side: u8| place.saturating_sub(grip).min(side.saturating_sub(length));
    let first = match lie {
        Orientation::Horizontal => Square::new(slid(spot.col, size.cols), spot.row),
        Orientation::Vertical => Square::new(spot.col, slid(spot.row, size.rows)),
    };
    let berth = Placement::new(first, length, lie);
    PlacementPreview {
        ship,
        placement: berth,
        bow,
        error: dock.check_placement(ship, berth).err(),
    }
}

impl PlacementCursor {
    /// The one held, or else the longest still waiting.
    pub fn current_ship(&self, dock: &FleetBuilder) -> Option<ShipIndex> {
        self.held_ship.map(|held| held.ship).or(dock.unplaced_ships().next())
    }

    pub fn is_holding_ship(&self) -> bool {
        self.held_ship.is_some()
    }

    /// The placed ship that a click here would turn, and a drag would move.
    pub fn movable_ship_at(&self, dock: &FleetBuilder, square: Square) -> Option<ShipIndex> {
        dock.ship_at(square)
            .filter(|_| self.held_ship.is_none() && self.typed_bow.is_none())
    }

    /// There is none over a placed ship, which is where the pointer is when one has just been dropped.
    pub fn preview(&self, dock: &FleetBuilder) -> Option<PlacementPreview> {
        self.preview_at(
            dock,
            self.pointed_square
                .filter(|&spot| self.movable_ship_at(dock, spot).is_none())?,
        )
    }

    fn preview_at(&self, dock: &FleetBuilder, spot: Square) -> Option<PlacementPreview> {
        let ship = self.current_ship(dock)?;
        let (size, length) = (dock.fleet_rules().size, dock.fleet_rules().lengths[ship]);
        let Some(bow) = self.typed_bow else {
            let (grip, lie, bow) = self.held_ship.map_or((0, self.orientation, ShipEnd::First), |held| {
                (held.grab_offset, held.orientation, held.bow)
            });
            let side = if lie == Orientation::Horizontal {
                size.cols
            } else {
                size.rows
            };
            return Some(clamped_preview(
                dock,
                ship,
                spot,
                grip,
                if length > side { lie.rotated() } else { lie },
                bow,
            ));
        };
        let (lie, is_backwards) = match (spot.col.abs_diff(bow.col), spot.row.abs_diff(bow.row)) {
            // Only the bow is known so far, and that is no mistake.
            (0, 0) => return None,
            (cols, rows) if cols >= rows => (Orientation::Horizontal, spot.col < bow.col),
            _ => (Orientation::Vertical, spot.row < bow.row),
        };
        let (grip, end) = if is_backwards {
            (length - 1, ShipEnd::Last)
        } else {
            (0, ShipEnd::First)
        };
        Some(clamped_preview(dock, ship, bow, grip, lie, end))
    }

    /// The first square from here on, in reading order, where the next ship could be dropped.
    pub fn next_free_square(&self, dock: &FleetBuilder, from: Square) -> Option<Square> {
        let squares = || dock.fleet_rules().size.squares();
        let fits = |&spot: &Square| {
            self.preview_at(dock, spot)
                .is_some_and(|preview| preview.error.is_none() && preview.placement.first() == spot)
        };
        squares()
            .skip_while(|&square| square != from)
            .chain(squares())
            .find(fits)
    }

    pub fn pick_up(&mut self, dock: &mut FleetBuilder, ship: ShipIndex, by: Option<Square>) {
        self.put_back(dock);
        let home = dock.placement(ship);
        let grip = home.zip(by).map_or(dock.fleet_rules().lengths[ship] / 2, |(home, by)| {
            home.first().manhattan_distance(by)
        });
        let lie = home
            .filter(|home| home.length() > 1)
            .map_or(self.orientation, Placement::orientation);
        self.held_ship = Some(HeldShip {
            ship,
            grab_offset: grip,
            original_placement: home,
            orientation: lie,
            bow: dock.bows()[ship],
        });
        dock.remove(ship);
    }

    pub fn put_back(&mut self, dock: &mut FleetBuilder) {
        self.typed_bow = None;
        if let Some(HeldShip {
            ship,
            original_placement: Some(home),
            bow,
            ..
        }) = self.held_ship.take()
        {
            _ = dock.place(ship, home, bow);
        }
    }

    fn record_placed(&mut self, ship: ShipIndex) {
        (self.held_ship, self.typed_bow) = (None, None);
        self.manually_placed.retain(|&other| other != ship);
        self.manually_placed.push(ship);
    }

    /// Drops the ship where its ghost is when this square is pointed at.
    pub fn place_at(&mut self, dock: &mut FleetBuilder, spot: Square) -> Result<(), PlacementCursorError> {
        let ship = self.current_ship(dock).ok_or(PlacementCursorError::AllPlaced)?;
        let Some(PlacementPreview {
            placement: berth, bow, ..
        }) = self.preview_at(dock, spot)
        else {
            self.typed_bow = None;
            return Ok(());
        };
        dock.place(ship, berth, bow)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Takes a bow, a stern, or a whole placement. Two ends go to any waiting ship of that length.
    pub fn place_typed(&mut self, dock: &mut FleetBuilder, given: PlacementInput) -> Result<(), PlacementCursorError> {
        let next = self.current_ship(dock).ok_or(PlacementCursorError::AllPlaced)?;
        let placement = match (self.typed_bow.take(), given) {
            (Some(bow), PlacementInput::Square(stern)) => PlacementInput::BowAndStern(bow, stern),
            (None, PlacementInput::Square(bow))
                if dock.fleet_rules().lengths[next] > 1 && dock.fleet_rules().size.contains(bow) =>
            {
                self.typed_bow = Some(bow);
                return Ok(());
            }
            _ => given,
        };
        let ship = match placement {
            PlacementInput::BowAndStern(bow, stern) if self.held_ship.is_none() => dock
                .unplaced_ships()
                .find(|&ship| dock.fleet_rules().lengths[ship] - 1 == bow.manhattan_distance(stern))
                .unwrap_or(next),
            _ => next,
        };
        dock.place_from_input(ship, placement)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Turns the placed ship that is pointed at, or else the ship to come.
    pub fn rotate(&mut self, dock: &mut FleetBuilder) -> Result<(), PlacementCursorError> {
        match self
            .pointed_square
            .and_then(|spot| Some((self.movable_ship_at(dock, spot)?, spot)))
        {
            Some((ship, pivot)) => return self.rotate_placed(dock, ship, pivot),
            None => self.rotate_preview(),
        }
        Ok(())
    }

    pub fn rotate_preview(&mut self) {
        let lie = self
            .held_ship
            .as_mut()
            .map_or(&mut self.orientation, |held| &mut held.orientation);
        *lie = lie.rotated();
    }

    /// The ship that was put down last, about its middle.
    pub fn rotate_last_placed(&mut self, dock: &mut FleetBuilder) -> Result<(), PlacementCursorError> {
        let last = self.last_placed(dock).filter(|_| self.held_ship.is_none());
        match last.and_then(|(ship, berth)| Some((ship, berth.squares().nth(usize::from(berth.length() / 2))?))) {
            Some((ship, middle)) => self.rotate_placed(dock, ship, middle),
            None => self.rotate(dock),
        }
    }

    fn last_placed(&self, dock: &FleetBuilder) -> Option<(ShipIndex, Placement)> {
        self.manually_placed
            .iter()
            .rev()
            .find_map(|&ship| Some((ship, dock.placement(ship)?)))
            .or(dock.placed_ships().last())
    }

    /// It stays on the pivot, and slides along itself as little as will clear the edges and the other ships.
    fn rotate_placed(
        &mut self,
        dock: &mut FleetBuilder,
        ship: ShipIndex,
        pivot: Square,
    ) -> Result<(), PlacementCursorError> {
        let Some(home) = dock.placement(ship) else {
            return Ok(());
        };
        let turned = |grip| clamped_preview(dock, ship, pivot, grip, home.orientation().rotated(), dock.bows()[ship]);
        let clear = (0..home.length()).filter(|&grip| turned(grip).error.is_none());
        let grip = clear
            .min_by_key(|grip| grip.abs_diff(home.first().manhattan_distance(pivot)))
            .ok_or(PlacementCursorError::NoRoomToRotate)?;
        let PlacementPreview {
            placement: berth, bow, ..
        } = turned(grip);
        dock.place(ship, berth, bow)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Puts back the ship in hand. With none, it picks up the one under the sight, or lifts the last.
    pub fn cancel_or_pick_up(&mut self, dock: &mut FleetBuilder, sight: Option<Square>) {
        if self.held_ship.is_some() || self.typed_bow.is_some() {
            self.put_back(dock);
        } else if let Some(ship) = sight.and_then(|sight| dock.ship_at(sight)) {
            self.pick_up(dock, ship, sight);
        } else if let Some((ship, _)) = self.last_placed(dock) {
            dock.remove(ship);
        }
    }

    /// The ships that stay when the others are placed at random: those put down by hand, unless that is all of them.
    pub fn ships_to_keep(&self, placing: &PlacementPhase) -> Vec<ShipIndex> {
        let mut kept = self.manually_placed.clone();
        kept.retain(|&ship| placing.fleet_builder.placement(ship).is_some());
        if kept.len() == placing.rules().fleet_rules.lengths.len() {
            Vec::new()
        } else {
            kept
        }
    }

    pub fn reset_keeping(&mut self, kept: Vec<ShipIndex>) {
        (self.held_ship, self.typed_bow, self.manually_placed) = (None, None, kept);
    }
}
