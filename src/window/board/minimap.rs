//! A small map of the whole board, over a corner of a zoomed one. Pressing it moves the view there.

use super::frame::{BoardFrame, extent};
use crate::window::ui::{
    art::{Art, Piece},
    pictures,
    sketch::{Face, Look},
    theme,
};
use bevy_egui::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::Square;

const SHARE_OF_THE_VIEW: f32 = 0.25;
/// Past this the map grows no more.
const WIDEST_VIEW: f32 = 520.0;
const LANDMARK: f32 = 16.0;
const CORNERS: [Align2; 4] = [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
const INSET: f32 = 6.0;
/// Marks are larger than their squares, and may stick out this far.
const OVERHANG: f32 = LANDMARK / 2.0;

/// It keeps its corner until that hides what the view follows, or squares that no panning could bring out from under it.
/// It never moves from under the pointer, or the next click would fall on the board.
fn place(ui: &Ui, frame: BoardFrame, size: Vec2, followed: Option<Vec2>) -> Rect {
    let id = ui.id().with("map's corner");
    let at = |corner: Align2| corner.align_size_within_rect(size, frame.view.shrink(INSET));
    let board = Rect::from_min_size(frame.origin, extent(frame.size) * frame.square);
    let is_in_the_way = |corner: &Align2| {
        let left_to_pan = (corner.pos_in_rect(&board) - corner.pos_in_rect(&frame.view)).abs();
        let hides = |place: Vec2| at(*corner).expand(frame.square / 2.0).contains(frame.origin + place * frame.square);
        (size - left_to_pan).min_elem() > 0.0 || followed.is_some_and(hides)
    };
    let kept = ui.data(|data| data.get_temp(id)).unwrap_or(CORNERS[0]);
    let is_held = ui
        .input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()))
        .is_some_and(|pointer| at(kept).contains(pointer));
    let corner = [kept].into_iter().chain(CORNERS).find(|corner| is_held || !is_in_the_way(corner));
    // On a board that is barely zoomed every corner is in the way, and the one farthest from the view is the least so.
    let farthest = || {
        CORNERS
            .into_iter()
            .max_by_key(|corner| corner.pos_in_rect(&board).distance(corner.pos_in_rect(&frame.view)) as u32)
    };
    let corner = corner.or_else(farthest).unwrap_or(kept);
    ui.data_mut(|data| data.insert_temp(id, corner));
    at(corner)
}

/// Returns where the map is, and the place on the board, in squares, that is pressed on it.
pub fn show(
    ui: &mut Ui,
    frame: BoardFrame,
    looks: impl Iterator<Item = (Square, Look)>,
    pieces: &[Piece],
    followed: Option<Vec2>,
) -> (Rect, Option<Vec2>) {
    let (id, whole) = (ui.id().with("map"), extent(frame.size));
    let square = (frame.view.area().sqrt().min(WIDEST_VIEW) * SHARE_OF_THE_VIEW / whole.max_elem())
        .min((frame.view.size() * 0.6 / whole).min_elem());
    let map = place(ui, frame, whole * square, followed);
    let response = ui.interact(map, id, Sense::CLICK | Sense::DRAG);

    let (painter, at) = (ui.painter_at(map.expand(OVERHANG)), |place: Vec2| map.min + place * square);
    painter.rect(map, 2, theme::NIGHT.lerp_to_gamma(theme::DEEP_SEA, 0.6), (1.5, theme::DIM), StrokeKind::Outside);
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

    (map, response.interact_pointer_pos().map(|pointer| (pointer - map.min) / square))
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
