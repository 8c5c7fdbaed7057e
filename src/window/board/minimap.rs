//! A small map of the whole board, beside a zoomed one. Pressing it moves the view there.

use super::frame::{BoardFrame, extent};
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::{Face, Look};
use crate::window::ui::{pictures, theme};
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::{Size, Square};

/// How thick the map's strip is, as a share of the shorter side of the board's room, and within what bounds.
const SHARE_OF_THE_ROOM: f32 = 0.2;
const THINNEST: f32 = 60.0;
const THICKEST: f32 = 120.0;
const GAP: f32 = 10.0;
/// The line around the map.
const EDGE: f32 = 1.5;
/// The map of a long board is at most so many times as long as its strip is thick.
const LONGEST: f32 = 3.0;
const LANDMARK: f32 = 12.0;
/// Marks are larger than their squares, and may stick out this far.
const OVERHANG: f32 = LANDMARK / 2.0;

/// Parts a zoomed board's room into its view and its map: side by side in a wide room, and else one over the other.
pub fn split(room: Rect, size: Size) -> (Rect, Rect) {
    let thickness = (room.size().min_elem() * SHARE_OF_THE_ROOM).clamp(THINNEST, THICKEST);
    let fitted = |most: Vec2| extent(size) * (most / extent(size)).min_elem();
    let inside = room.shrink(EDGE);
    if room.width() > room.height() {
        let map = Align2::RIGHT_TOP.align_size_within_rect(fitted(vec2(thickness, thickness * LONGEST)), inside);
        (room.with_max_x(map.min.x - GAP), map)
    } else {
        let map = Align2::RIGHT_BOTTOM.align_size_within_rect(fitted(vec2(thickness * LONGEST, thickness)), inside);
        (room.with_max_y(map.min.y - GAP), map)
    }
}

/// Returns the place on the board, in squares, that is pressed on the map.
pub fn show(
    ui: &mut Ui,
    frame: BoardFrame,
    looks: impl Iterator<Item = (Square, Look)>,
    pieces: &[Piece],
    followed: Option<Vec2>,
) -> Option<Vec2> {
    let map = frame.map?;
    let square = map.width() / extent(frame.size).x;
    let response = ui.interact(map, ui.id().with("map"), Sense::CLICK | Sense::DRAG);

    let (painter, at) = (ui.painter_at(map.expand(OVERHANG)), |place: Vec2| map.min + place * square);
    painter.rect(map, 2, theme::NIGHT.lerp_to_gamma(theme::DEEP_SEA, 0.6), (EDGE, theme::DIM), StrokeKind::Outside);
    let (mut ground, mut landmarks) = (egui::Mesh::default(), Vec::new());
    for (place, look) in looks {
        let rect = Rect::from_min_size(at(vec2(place.col.into(), place.row.into())), Vec2::splat(square));
        match look.face {
            Some(Face::Cargo) => landmarks.push((Art::Cargo, rect.center())),
            Some(Face::ClosedHarbour) => landmarks.push((Art::ClosedHarbour, rect.center())),
            Some(Face::Harbour) => landmarks.push((Art::Harbour, rect.center())),
            _ => colour(look).into_iter().for_each(|colour| ground.add_colored_rect(rect, colour)),
        }
    }
    for ship in pieces.iter().filter(|piece| matches!(piece.art, Art::Ship(..))) {
        let lie = Vec2::angled(ship.angle).abs() * (ship.art.extent().x - 1.0) + Vec2::splat(0.8);
        let hull = Rect::from_center_size(at(vec2(ship.centre.x, ship.centre.y)), lie * square);
        painter.rect_filled(hull, 2, theme::DIM);
    }
    painter.add(ground);
    for (art, centre) in landmarks {
        pictures::paint(&painter, art, centre, square.max(LANDMARK), 0.0, Color32::WHITE);
    }
    let seen = Rect::from_min_size(
        at((frame.view.min - frame.origin) / frame.square),
        frame.view.size() / frame.square * square,
    );
    painter.rect_stroke(seen, 1, Stroke::new(1.5, theme::FOAM), StrokeKind::Inside);
    followed.into_iter().for_each(|place| _ = painter.circle(at(place), 3.0, theme::BRASS, (1.0, theme::NIGHT)));

    response.interact_pointer_pos().map(|pointer| (pointer - map.min) / square)
}

fn colour(look: Look) -> Option<Color32> {
    match look.face {
        _ if look.is_aimed_at || look.is_hinted => Some(theme::BRASS),
        Some(Face::Land(_)) => Some(theme::GRASS),
        Some(Face::Current(_) | Face::Miss | Face::Empty | Face::Buoy(_)) => {
            Some(theme::SEA.lerp_to_gamma(theme::FOAM, 0.25))
        }
        Some(Face::Hit | Face::Sunk) => Some(theme::FIRE),
        Some(Face::Barred | Face::Cargo | Face::Harbour | Face::ClosedHarbour) | None => None,
    }
}
