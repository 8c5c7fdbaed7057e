//! The placement cursor, and what each action of the player's does to the fleet that is being placed.
//!
//! Nothing here reads input or draws. Each method is given the [`FleetBuilder`] that it works on.

use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::rules::fleet::{FleetBuilder, PlacementError};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::PlacementInput;
use dead_reckoning::rules::placement::{Orientation, Placement, ShipEnd};
use dead_reckoning::rules::ship_names::ShipIndex;

/// What the player is in the middle of while placing a fleet: where they point, and which ship they are placing.
#[derive(Component, Default)]
pub struct PlacementCursor {
    /// The square under the mouse, a finger or the crosshair. `None` if the player is pointing at none.
    pub pointed_square: Option<Square>,
    /// Which way the next unplaced ship will run.
    orientation: Orientation,
    /// A bow that has been typed, while its ship waits for a stern.
    pub typed_bow: Option<Square>,
    /// The ship that has been picked up. It is off the board for as long as it is held.
    held_ship: Option<HeldShip>,
    /// The ships that the player placed by hand, oldest first. Placing at random leaves these alone.
    manually_placed: Vec<ShipIndex>,
}

/// A ship that has been picked up from the board or from the tray.
#[derive(Clone, Copy)]
struct HeldShip {
    ship: ShipIndex,
    /// Where it goes back to if it cannot be placed. `None` if it was not on the board.
    original_placement: Option<Placement>,
    pose: ShipPose,
}

/// How a ship lies relative to an anchor square, such as the square under the pointer.
#[derive(Clone, Copy)]
struct ShipPose {
    /// Which of the ship's squares is on the anchor, counting from 0 at its top or left end.
    anchor_offset: u8,
    orientation: Orientation,
    /// Which of its ends is the bow.
    bow: ShipEnd,
}

/// Where a ship would go if it were placed now, whether or not that is legal.
pub struct PlacementPreview {
    pub ship: ShipIndex,
    pub placement: Placement,
    /// Which end of the placement is the bow.
    pub bow: ShipEnd,
    /// Why the ship cannot go there, or `None` if it can.
    pub error: Option<PlacementError>,
}

/// Why an action of the cursor was refused.
pub enum PlacementCursorError {
    /// The placement could not be parsed, or it breaks the rules.
    Placing(PlacementError),
    /// There is no ship left to place.
    AllPlaced,
    /// A placed ship has no legal placement in the other orientation.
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

impl ShipPose {
    /// The pose, anchored at the bow, of a ship that runs from its bow as nearly towards `target` as it can.
    ///
    /// It is `None` if the two are the same square, which gives no direction.
    fn from_bow_towards(bow: Square, target: Square, length: u8) -> Option<Self> {
        if target == bow {
            return None;
        }

        let is_horizontal = target.col.abs_diff(bow.col) >= target.row.abs_diff(bow.row);
        let (orientation, runs_left_or_up) = if is_horizontal {
            (Orientation::Horizontal, target.col < bow.col)
        } else {
            (Orientation::Vertical, target.row < bow.row)
        };
        Some(Self {
            anchor_offset: if runs_left_or_up { length - 1 } else { 0 },
            orientation,
            bow: if runs_left_or_up { ShipEnd::Last } else { ShipEnd::First },
        })
    }
}

/// The preview of a ship in this pose at the anchor, slid along itself as far as is needed to keep it on the board.
fn clamped_preview(builder: &FleetBuilder, ship: ShipIndex, anchor: Square, pose: ShipPose) -> PlacementPreview {
    let size = builder.fleet_rules().size;
    let length = builder.fleet_rules().lengths[ship];
    let clamped_start = |anchor_position: u8, board_side: u8| {
        let start = anchor_position.saturating_sub(pose.anchor_offset);
        start.min(board_side.saturating_sub(length))
    };
    let first_square = match pose.orientation {
        Orientation::Horizontal => Square::new(clamped_start(anchor.col, size.cols), anchor.row),
        Orientation::Vertical => Square::new(anchor.col, clamped_start(anchor.row, size.rows)),
    };

    let placement = Placement::new(first_square, length, pose.orientation);
    PlacementPreview {
        ship,
        placement,
        bow: pose.bow,
        error: builder.check_placement(ship, placement).err(),
    }
}

impl PlacementCursor {
    /// The ship that is being placed: the held one, or else the longest unplaced one. `None` if all are placed.
    pub fn current_ship(&self, builder: &FleetBuilder) -> Option<ShipIndex> {
        match self.held_ship {
            Some(held) => Some(held.ship),
            None => builder.unplaced_ships().next(),
        }
    }

    pub fn is_holding_ship(&self) -> bool {
        self.held_ship.is_some()
    }

    /// Whether the player has begun to place a ship, by picking it up or by typing its bow.
    fn is_busy_with_ship(&self) -> bool {
        self.held_ship.is_some() || self.typed_bow.is_some()
    }

    /// The placed ship that a click on this square would rotate, and that a drag from it would move.
    pub fn movable_ship_at(&self, builder: &FleetBuilder, square: Square) -> Option<ShipIndex> {
        if self.is_busy_with_ship() {
            return None;
        }
        builder.ship_at(square)
    }

    /// The preview of the current ship at the pointed square.
    ///
    /// There is none over a movable ship, since that is where the pointer is when one has just been placed.
    pub fn preview(&self, builder: &FleetBuilder) -> Option<PlacementPreview> {
        let square = self.pointed_square?;
        if self.movable_ship_at(builder, square).is_some() {
            return None;
        }
        self.preview_at(builder, square)
    }

    /// Where the current ship would go if this square were pointed at.
    ///
    /// It is `None` if all ships are placed, or if the square is the typed bow and so says nothing of the stern.
    fn preview_at(&self, builder: &FleetBuilder, square: Square) -> Option<PlacementPreview> {
        let ship = self.current_ship(builder)?;
        let length = builder.fleet_rules().lengths[ship];
        if let Some(bow) = self.typed_bow {
            let pose = ShipPose::from_bow_towards(bow, square, length)?;
            return Some(clamped_preview(builder, ship, bow, pose));
        }

        let mut pose = match self.held_ship {
            Some(held) => held.pose,
            None => ShipPose {
                anchor_offset: 0,
                orientation: self.orientation,
                bow: ShipEnd::First,
            },
        };
        // A ship that is too long for the board one way is shown the other way.
        let size = builder.fleet_rules().size;
        let board_side = match pose.orientation {
            Orientation::Horizontal => size.cols,
            Orientation::Vertical => size.rows,
        };
        if length > board_side {
            pose.orientation = pose.orientation.rotated();
        }
        Some(clamped_preview(builder, ship, square, pose))
    }

    /// The first square at which the current ship could legally start. The search goes in reading order from `from`,
    /// and wraps round.
    pub fn next_free_square(&self, builder: &FleetBuilder, from: Square) -> Option<Square> {
        let size = builder.fleet_rules().size;
        let rest_of_board = size.squares().skip_while(|&square| square != from);
        rest_of_board.chain(size.squares()).find(|&square| {
            let preview = self.preview_at(builder, square);
            preview.is_some_and(|preview| preview.error.is_none() && preview.placement.first() == square)
        })
    }

    /// Takes the ship off the board, if it is on it, and holds it. A ship that was held before is put back.
    ///
    /// The ship is held by `grabbed_square`, or by its middle if that is `None`.
    pub fn pick_up(&mut self, builder: &mut FleetBuilder, ship: ShipIndex, grabbed_square: Option<Square>) {
        self.put_back(builder);

        let original_placement = builder.placement(ship);
        let anchor_offset = match (original_placement, grabbed_square) {
            (Some(placement), Some(square)) => placement.first().manhattan_distance(square),
            _ => builder.fleet_rules().lengths[ship] / 2,
        };
        let orientation = match original_placement {
            Some(placement) if placement.length() > 1 => placement.orientation(),
            _ => self.orientation,
        };
        self.held_ship = Some(HeldShip {
            ship,
            original_placement,
            pose: ShipPose {
                anchor_offset,
                orientation,
                bow: builder.bows()[ship],
            },
        });
        builder.remove(ship);
    }

    /// Returns the held ship, if there is one, to where it was picked up from. It also forgets a typed bow.
    pub fn put_back(&mut self, builder: &mut FleetBuilder) {
        self.typed_bow = None;
        let Some(held) = self.held_ship.take() else { return };
        if let Some(placement) = held.original_placement {
            // If its old place is not free, the ship simply stays unplaced.
            _ = builder.place(held.ship, placement, held.pose.bow);
        }
    }

    /// Notes that the player has just placed this ship, and frees the cursor for the next.
    fn record_placed(&mut self, ship: ShipIndex) {
        self.held_ship = None;
        self.typed_bow = None;
        self.manually_placed.retain(|&other| other != ship);
        self.manually_placed.push(ship);
    }

    /// Places the current ship where its preview is when this square is pointed at.
    ///
    /// Choosing the typed bow's own square places nothing, and cancels that bow.
    pub fn place_at(&mut self, builder: &mut FleetBuilder, square: Square) -> Result<(), PlacementCursorError> {
        let ship = self.current_ship(builder).ok_or(PlacementCursorError::AllPlaced)?;
        let Some(preview) = self.preview_at(builder, square) else {
            self.typed_bow = None;
            return Ok(());
        };
        builder.place(ship, preview.placement, preview.bow)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Acts on what was typed. A lone square is remembered as a bow, and the next one is then its stern. Anything
    /// else places a ship at once.
    pub fn place_typed(
        &mut self,
        builder: &mut FleetBuilder,
        mut input: PlacementInput,
    ) -> Result<(), PlacementCursorError> {
        let mut ship = self.current_ship(builder).ok_or(PlacementCursorError::AllPlaced)?;
        let fleet_rules = builder.fleet_rules();

        let earlier_bow = self.typed_bow.take();
        if let PlacementInput::Square(square) = input {
            if let Some(bow) = earlier_bow {
                input = PlacementInput::BowAndStern(bow, square);
            } else if fleet_rules.lengths[ship] > 1 && fleet_rules.size.contains(square) {
                self.typed_bow = Some(square);
                return Ok(());
            }
        }

        // Unless a ship is held, two ends go to whichever unplaced ship has that length.
        if let PlacementInput::BowAndStern(bow, stern) = input
            && self.held_ship.is_none()
        {
            let spans_ends = |&ship: &ShipIndex| fleet_rules.lengths[ship] - 1 == bow.manhattan_distance(stern);
            ship = builder.unplaced_ships().find(spans_ends).unwrap_or(ship);
        }

        builder.place_from_input(ship, input)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Rotates the placed ship that is pointed at, or else the preview.
    pub fn rotate(&mut self, builder: &mut FleetBuilder) -> Result<(), PlacementCursorError> {
        if let Some(square) = self.pointed_square
            && let Some(ship) = self.movable_ship_at(builder, square)
        {
            return self.rotate_placed(builder, ship, square);
        }
        self.rotate_preview();
        Ok(())
    }

    /// Rotates the held ship. With none held, it changes which way the unplaced ships will run.
    pub fn rotate_preview(&mut self) {
        match &mut self.held_ship {
            Some(held) => held.pose.orientation = held.pose.orientation.rotated(),
            None => self.orientation = self.orientation.rotated(),
        }
    }

    /// Rotates the ship that was placed last about its middle. If a ship is held, or none is placed, it does what
    /// [`Self::rotate`] does.
    pub fn rotate_last_placed(&mut self, builder: &mut FleetBuilder) -> Result<(), PlacementCursorError> {
        if self.held_ship.is_none()
            && let Some((ship, placement)) = self.last_placed(builder)
            && let Some(middle) = placement.squares().nth(usize::from(placement.length() / 2))
        {
            return self.rotate_placed(builder, ship, middle);
        }
        self.rotate(builder)
    }

    /// The ship on the board that was last placed by hand. If there is none, it is the fleet's last placed ship.
    fn last_placed(&self, builder: &FleetBuilder) -> Option<(ShipIndex, Placement)> {
        for &ship in self.manually_placed.iter().rev() {
            if let Some(placement) = builder.placement(ship) {
                return Some((ship, placement));
            }
        }
        builder.placed_ships().last()
    }

    /// Rotates a placed ship about `pivot`, which is one of its squares.
    ///
    /// The ship stays on the pivot, and slides along itself as little as will clear the edges and the other ships.
    fn rotate_placed(
        &mut self,
        builder: &mut FleetBuilder,
        ship: ShipIndex,
        pivot: Square,
    ) -> Result<(), PlacementCursorError> {
        let Some(placement) = builder.placement(ship) else {
            return Ok(());
        };
        let rotated_with_offset = |anchor_offset| {
            let pose = ShipPose {
                anchor_offset,
                orientation: placement.orientation().rotated(),
                bow: builder.bows()[ship],
            };
            clamped_preview(builder, ship, pivot, pose)
        };

        let pivot_offset = placement.first().manhattan_distance(pivot);
        let nearest_legal_offset = (0..placement.length())
            .filter(|&offset| rotated_with_offset(offset).error.is_none())
            .min_by_key(|offset| offset.abs_diff(pivot_offset))
            .ok_or(PlacementCursorError::NoRoomToRotate)?;

        let rotated = rotated_with_offset(nearest_legal_offset);
        builder.place(ship, rotated.placement, rotated.bow)?;
        self.record_placed(ship);
        Ok(())
    }

    /// Does the first of these that applies: cancels the ship that is being placed, picks up the ship under the
    /// crosshair, or takes the last placed ship off the board. `crosshair` is `None` while it is not in use.
    pub fn cancel_or_pick_up(&mut self, builder: &mut FleetBuilder, crosshair: Option<Square>) {
        if self.is_busy_with_ship() {
            self.put_back(builder);
        } else if let Some(ship) = crosshair.and_then(|square| builder.ship_at(square)) {
            self.pick_up(builder, ship, crosshair);
        } else if let Some((ship, _)) = self.last_placed(builder) {
            builder.remove(ship);
        }
    }

    /// The ships that stay when the others are placed at random: those placed by hand, unless that is all of them.
    pub fn ships_to_keep(&self, placing: &PlacementPhase) -> Vec<ShipIndex> {
        let mut kept = self.manually_placed.clone();
        kept.retain(|&ship| placing.fleet_builder.placement(ship).is_some());
        if kept.len() == placing.rules().fleet_rules.lengths.len() {
            Vec::new()
        } else {
            kept
        }
    }

    /// Forgets the held ship and the typed bow, and counts only the `kept` ships as placed by hand.
    pub fn reset_keeping(&mut self, kept: Vec<ShipIndex>) {
        self.held_ship = None;
        self.typed_bow = None;
        self.manually_placed = kept;
    }
}
