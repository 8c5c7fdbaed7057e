//! A small map of the whole board, beside a zoomed one. Pressing it moves the view there.

use super::geometry::{BoardGeometry, size_to_vec2};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SquareAppearance, SquareContent};
use crate::window::ui::{pictures, theme};
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::{GridSize, Square};

/// How thick the map's strip is, as a share of the shorter side of the board's room, and within what bounds.
const THICKNESS_FRACTION: f32 = 0.2;
const MIN_THICKNESS: f32 = 60.0;
const MAX_THICKNESS: f32 = 120.0;
const GAP: f32 = 10.0;
/// The line around the map.
const BORDER_WIDTH: f32 = 1.5;
/// The map of a long board is at most so many times as long as its strip is thick.
const MAX_ASPECT_RATIO: f32 = 3.0;
const MIN_ICON_SIZE: f32 = 12.0;
/// Marks are larger than their squares, and may stick out this far.
const ICON_OVERHANG: f32 = MIN_ICON_SIZE / 2.0;

/// Parts a zoomed board's room into its view and its map: side by side in a wide room, and else one over the other.
pub fn split_view_and_minimap(room: Rect, size: GridSize) -> (Rect, Rect) {
    let thickness = (room.size().min_elem() * THICKNESS_FRACTION).clamp(MIN_THICKNESS, MAX_THICKNESS);
    let fitted = |most: Vec2| size_to_vec2(size) * (most / size_to_vec2(size)).min_elem();
    let inside = room.shrink(BORDER_WIDTH);
    if room.width() > room.height() {
        let map =
            Align2::RIGHT_TOP.align_size_within_rect(fitted(vec2(thickness, thickness * MAX_ASPECT_RATIO)), inside);
        (room.with_max_x(map.min.x - GAP), map)
    } else {
        let map =
            Align2::RIGHT_BOTTOM.align_size_within_rect(fitted(vec2(thickness * MAX_ASPECT_RATIO, thickness)), inside);
        (room.with_max_y(map.min.y - GAP), map)
    }
}

/// Returns the place on the board, in squares, that is pressed on the map.
pub fn show(
    ui: &mut Ui,
    frame: BoardGeometry,
    looks: impl Iterator<Item = (Square, SquareAppearance)>,
    pieces: &[BoardPiece],
    followed: Option<Vec2>,
) -> Option<Vec2> {
    let map = frame.minimap_rect?;
    let square = map.width() / size_to_vec2(frame.size).x;
    let response = ui.interact(map, ui.id().with("map"), Sense::CLICK | Sense::DRAG);

    let (painter, at) = (ui.painter_at(map.expand(ICON_OVERHANG)), |place: Vec2| {
        map.min + place * square
    });
    painter.rect(
        map,
        2,
        theme::BACKGROUND.lerp_to_gamma(theme::DEEP_SEA, 0.6),
        (BORDER_WIDTH, theme::DIM_TEXT),
        StrokeKind::Outside,
    );
    let (mut ground, mut landmarks) = (egui::Mesh::default(), Vec::new());
    for (place, look) in looks {
        let rect = Rect::from_min_size(at(vec2(place.col.into(), place.row.into())), Vec2::splat(square));
        match look.content {
            Some(SquareContent::Cargo) => landmarks.push((Art::Cargo, rect.center())),
            Some(SquareContent::ClosedHarbour) => landmarks.push((Art::ClosedHarbour, rect.center())),
            Some(SquareContent::Harbour) => landmarks.push((Art::Harbour, rect.center())),
            _ => square_colour(look)
                .into_iter()
                .for_each(|colour| ground.add_colored_rect(rect, colour)),
        }
    }
    for ship in pieces.iter().filter(|piece| matches!(piece.art, Art::Ship(..))) {
        let lie = Vec2::angled(ship.angle).abs() * (ship.art.size_in_squares().x - 1.0) + Vec2::splat(0.8);
        let hull = Rect::from_center_size(at(vec2(ship.centre.x, ship.centre.y)), lie * square);
        painter.rect_filled(hull, 2, theme::DIM_TEXT);
    }
    painter.add(ground);
    for (art, centre) in landmarks {
        pictures::paint_art(&painter, art, centre, square.max(MIN_ICON_SIZE), 0.0, Color32::WHITE);
    }
    let seen = Rect::from_min_size(
        at((frame.visible_rect.min - frame.origin) / frame.square_size),
        frame.visible_rect.size() / frame.square_size * square,
    );
    painter.rect_stroke(seen, 1, Stroke::new(1.5, theme::HIGHLIGHT), StrokeKind::Inside);
    followed
        .into_iter()
        .for_each(|place| _ = painter.circle(at(place), 3.0, theme::BRASS, (1.0, theme::BACKGROUND)));

    response
        .interact_pointer_pos()
        .map(|pointer| (pointer - map.min) / square)
}

fn square_colour(look: SquareAppearance) -> Option<Color32> {
    match look.content {
        _ if look.is_aimed_at || look.is_hinted => Some(theme::BRASS),
        Some(SquareContent::Land(_)) => Some(theme::GRASS),
        Some(SquareContent::Current(_) | SquareContent::Miss | SquareContent::Empty | SquareContent::Buoy(_)) => {
            Some(theme::SEA.lerp_to_gamma(theme::HIGHLIGHT, 0.25))
        }
        Some(SquareContent::Hit | SquareContent::Sunk) => Some(theme::DANGER),
        Some(SquareContent::Blocked | SquareContent::Cargo | SquareContent::Harbour | SquareContent::ClosedHarbour)
        | None => None,
    }
}
