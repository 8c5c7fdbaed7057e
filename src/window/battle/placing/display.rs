//! Shows a fleet while it is being placed: its ships, the preview of the current one, and the squares that they block.

use super::cursor::{PlacementCursor, PlacementPreview};
use crate::window::app::sound::SoundCue;
use crate::window::battle::CurrentPlacing;
use crate::window::battle::curtain::Curtain;
use crate::window::board::cell::{Board, BoardPieces, TargetMark};
use crate::window::board::targeting::Targeting;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::fleet::FleetBuilder;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::ShipSpacing;
use dead_reckoning::rules::placement::Placement;

/// In every frame of placing, puts the ships and the preview on the board, and marks and shades its squares.
pub fn update_placing_board(
    mut commands: Commands,
    game: Single<(&CurrentPlacing, &PlacementCursor, &Curtain)>,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let (placing, cursor, curtain) = *game;
    let (board, mut pieces, mut targeting) = board.into_inner();
    let builder = &placing.fleet_builder;
    targeting.shows_crosshair = targeting.is_using_arrows && !curtain.is_down();

    let preview = cursor.preview(builder);
    pieces.set_if_neq(BoardPieces(ship_pieces(builder, preview.as_ref())));

    // If ships must lie apart, the squares around each placed ship and around a legal preview are blocked.
    let legal_preview = match preview {
        Some(preview) if preview.error.is_none() => Some(preview.placement),
        _ => None,
    };
    let must_lie_apart = placing.rules().fleet_rules.spacing == ShipSpacing::Apart;
    let blocks = |placement: Placement, square: Square| must_lie_apart && placement.gap_to(square.into()) == 1;
    let is_blocked_by_ship = |square| builder.placed_ships().any(|(_, placement)| blocks(placement, square));
    board.set_on_cells(&mut commands, |square| {
        let is_blocked = is_blocked_by_ship(square) || legal_preview.is_some_and(|preview| blocks(preview, square));
        is_blocked.then_some(SquareContent::Blocked)
    });

    let highlighted = legal_preview.or(pointed_ship_placement(cursor, builder));
    board.set_on_cells(&mut commands, |square| {
        if highlighted.is_some_and(|placement| placement.covers(square)) {
            Some(WaterShade::Hovered)
        } else if is_blocked_by_ship(square) {
            Some(WaterShade::Dark)
        } else {
            None
        }
    });

    board.set_on_cells(&mut commands, |square| {
        (cursor.typed_bow == Some(square)).then_some(TargetMark)
    });
}

/// The pieces for the placed ships and for the preview. The preview is tinted, and crossed out if it is illegal.
fn ship_pieces(builder: &FleetBuilder, preview: Option<&PlacementPreview>) -> Vec<BoardPiece> {
    let lengths = &builder.fleet_rules().lengths;
    let mut pieces = Vec::new();
    for (ship, placement) in builder.placed_ships() {
        let bow = builder.bows()[ship];
        pieces.push(BoardPiece::placed_ship(Art::ship(lengths, ship), placement, bow));
    }

    if let Some(preview) = preview {
        let piece = BoardPiece::placed_ship(Art::ship(lengths, preview.ship), preview.placement, preview.bow);
        if preview.error.is_none() {
            pieces.push(piece.tinted(theme::LEGAL_TINT));
        } else {
            pieces.push(piece.tinted(theme::ILLEGAL_TINT));
            pieces.push(BoardPiece {
                art: Art::SunkCross,
                ..piece
            });
        }
    }
    pieces
}

/// The placement of the ship that a click would rotate, if the cursor is on one.
fn pointed_ship_placement(cursor: &PlacementCursor, builder: &FleetBuilder) -> Option<Placement> {
    let ship = cursor.movable_ship_at(builder, cursor.pointed_square?)?;
    builder.placement(ship)
}

/// Plays a sound in any frame in which a ship lies where none did the last time that this ran.
pub fn play_placement_sound(
    placing: Single<&CurrentPlacing>,
    mut previous_placements: Local<Vec<Placement>>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let placed_ships = placing.fleet_builder.placed_ships();
    let placements: Vec<Placement> = placed_ships.map(|(_, placement)| placement).collect();
    let is_new = |placement| !previous_placements.contains(placement);
    if placements.iter().any(is_new) {
        sounds.write(SoundCue::PlaceShip);
    }
    *previous_placements = placements;
}
