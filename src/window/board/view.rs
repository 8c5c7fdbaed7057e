//! A board's place on the page: its title, labels and small map are egui's, and its sprites are moved to fit.

use super::cell::{Board, Focus, Labels, MainBoard, Pieces};
use super::frame::{BoardFrame, OnScreen};
use super::minimap;
use super::zoom::Zoom;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::camera::covering;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::sketch::Look;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, pictures, theme};
use crate::window::words::Phrase;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, pos2, vec2};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use dead_reckoning::rules::grid::{Square, column_letter};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_masks);
    app.add_systems(
        EguiPrimaryContextPass,
        (forget_places.in_set(Layer::Prepare), (fit_boards, fit_masks).in_set(Layer::Sprites)),
    );
}

/// Room for a board's labels, and for its title above them.
pub const LABEL_ROOM: Measure = Measure(24.0, 24.0, 20.0);
pub const TITLE_ROOM: Measure = Measure(26.0, 22.0, 0.0);
/// Zooming is offered where squares are smaller than this.
const SMALL_SQUARE: f32 = 30.0;
const LONGEST_TITLE: f32 = 320.0;
/// The main board is at depth 0. The masks hide what a zoom pushes out of its view, and other boards lie over them.
const MASK_DEPTH: f32 = 100.0;
const SIDE_DEPTH: f32 = 200.0;

#[derive(Component)]
struct Mask;

#[derive(QueryData)]
#[query_data(mutable)]
struct Placed {
    board: &'static Board,
    focus: &'static Focus,
    pieces: &'static Pieces,
    on_screen: &'static mut OnScreen,
    zoom: Option<&'static mut Zoom>,
}

#[derive(SystemParam)]
pub struct Views<'w, 's> {
    boards: Query<'w, 's, Placed>,
    looks: Query<'w, 's, &'static Look>,
}

impl Views<'_, '_> {
    /// How much of this room a board would take, with its labels.
    pub fn extent(&self, ui: &Ui, board: Entity, room: egui::Vec2) -> egui::Vec2 {
        let room = egui::Rect::from_min_size(egui::Pos2::ZERO, room);
        let Ok(PlacedReadOnlyItem { board, zoom, .. }) = self.boards.get(board) else { return room.size() };
        let (slot, size) = (within_labels(ui, room), board.cells.size());
        let frame = zoom.unwrap_or(&Zoom::default()).fit(slot, size, ui.pixels_per_point());
        if frame.is_zoomed() {
            return room.size();
        }
        // The odd point is so that no rounding of it can cost the squares a pixel.
        (frame.view.size() + (room.size() - slot.size()) + egui::Vec2::splat(1.0)).min(room.size())
    }

    /// Puts the board at the top of what is left of `ui`. It may fill that, but one beside the main board takes two thirds at most.
    pub fn show(&mut self, ui: &mut Ui, board: Entity, title: Option<Phrase>) {
        let Ok(PlacedItem { board, focus, pieces, mut on_screen, mut zoom }) = self.boards.get_mut(board) else {
            return;
        };
        let (room, size) = (ui.available_rect_before_wrap(), board.cells.size());
        let (slot, followed) = (within_labels(ui, room), focus.followed.map(|at| vec2(at.x, at.y)));
        let frame = match &mut zoom {
            Some(zoom) => zoom.frame(slot, size, followed, ui),
            None if Shape::of(ui).is_small() => BoardFrame::fixed(slot, size, ui.pixels_per_point()),
            None => {
                BoardFrame::fixed(slot.with_max_y(slot.min.y + slot.height() * 2.0 / 3.0), size, ui.pixels_per_point())
            }
        };
        ui.advance_cursor_after_rect(room.with_max_y(frame.view.max.y + size::GAP.at(ui) - size::SPACE));
        let looks = || board.cells.iter().filter_map(|(square, &cell)| Some((square, *self.looks.get(cell).ok()?)));

        pictures::frame(ui.painter(), frame.view, theme::NIGHT);
        for (square, look) in looks().filter(|&(square, _)| frame.view.intersects(frame.rect(square))) {
            pictures::number(&ui.painter_at(frame.view), &look, frame.rect(square).center(), frame.square);
        }
        label_edges(ui, board.labels, focus.lit, frame);
        if let Some(title) = title.filter(|_| TITLE_ROOM.at(ui) > 0.0) {
            let heading = egui::Rect::from_min_max(pos2(frame.view.min.x, room.min.y), pos2(room.max.x, slot.min.y));
            let heading = heading.with_min_x(heading.min.x.min(room.max.x - LONGEST_TITLE).max(slot.min.x));
            let ink = if zoom.is_some() { theme::TEXT } else { theme::DIM };
            Text::caption(&mut ui.new_child(egui::UiBuilder::new().max_rect(heading)), title, ink);
        }
        if let Some(zoom) = &mut zoom
            && let Some(pressed) = minimap::show(ui, frame, looks(), &pieces.0, followed)
        {
            zoom.centre_on(pressed);
        }
        on_screen.0 = Some(frame);
    }

    /// A board with no title or labels, as large as fits. Returns the room that it took.
    pub fn show_bare(&mut self, ui: &Ui, board: Entity, slot: egui::Rect) -> egui::Rect {
        let Ok(PlacedItem { board, mut on_screen, .. }) = self.boards.get_mut(board) else { return slot };
        let size = board.cells.size();
        let fitted = BoardFrame::fixed(slot, size, ui.pixels_per_point()).view.size();
        let place = Align2::CENTER_TOP.align_size_within_rect(fitted, slot);
        let frame = BoardFrame::fixed(place, size, ui.pixels_per_point());
        pictures::frame(ui.painter(), frame.view, theme::NIGHT);
        on_screen.0 = Some(frame);
        frame.view
    }

    /// From the right. There are none for a board that is large enough as it is, unless it has been zoomed anyway.
    pub fn zoom_buttons(&self, entity: Entity) -> Vec<Tool> {
        let frame = self.boards.get(entity).ok().and_then(|placed| placed.on_screen.0);
        let Some(frame) = frame.filter(|frame| frame.least_square < SMALL_SQUARE || frame.is_zoomed()) else {
            return Vec::new();
        };
        let tool = |button: Button, notches: f32| {
            button.does(move |commands| {
                commands.entity(entity).entry::<Zoom>().and_modify(move |mut zoom| zoom.step(frame, notches));
            })
        };
        vec![
            tool(Button::new("+").cap(Action::ZoomIn).enabled(frame.square < frame.most_square - 1.0), 2.0),
            tool(Button::new("−").cap(Action::ZoomOut).enabled(frame.is_zoomed()), -2.0),
        ]
    }
}

fn within_labels(ui: &Ui, room: egui::Rect) -> egui::Rect {
    egui::Rect::from_min_max(room.min + vec2(LABEL_ROOM.at(ui), LABEL_ROOM.at(ui) + TITLE_ROOM.at(ui)), room.max)
}

fn label_edges(ui: &Ui, labels: Labels, lit: Option<Square>, frame: BoardFrame) {
    let (font, is_lettered) = (theme::strong(size::LEAST_TEXT), labels == Labels::Letters);
    // Where squares are too small for a label each, only some are labelled, and always the lit one.
    let write = |at, anchor, text: String, place: u8, lit: Option<u8>, needs: f32| {
        let every = (needs / frame.square).ceil() as u8;
        if lit == Some(place) {
            ui.painter().text(at, anchor, text, font.clone(), theme::BRASS);
        } else if place.is_multiple_of(every) && lit.is_none_or(|lit| lit.abs_diff(place) >= every) {
            ui.painter().text(at, anchor, text, font.clone(), theme::DIM);
        }
    };
    for col in 0..frame.size.cols {
        let at = pos2(frame.rect(Square::new(col, 0)).center().x, frame.view.min.y - 3.0);
        let (text, needs) = if is_lettered { (column_letter(col).to_string(), 14.0) } else { (col.to_string(), 19.0) };
        if frame.view.x_range().shrink(4.0).contains(at.x) {
            write(at, Align2::CENTER_BOTTOM, text, col, lit.map(|lit| lit.col), needs);
        }
    }
    for row in 0..frame.size.rows {
        let at = pos2(frame.view.min.x - Measure(7.0, 6.0, 4.0).at(ui), frame.rect(Square::new(0, row)).center().y);
        if frame.view.y_range().shrink(4.0).contains(at.y) {
            write(
                at,
                Align2::RIGHT_CENTER,
                (row + u8::from(is_lettered)).to_string(),
                row,
                lit.map(|lit| lit.row),
                14.0,
            );
        }
    }
}

fn forget_places(mut boards: Query<&mut OnScreen>) {
    boards.iter_mut().for_each(|mut on_screen| on_screen.0 = None);
}

fn fit_boards(mut boards: Query<(&OnScreen, Has<MainBoard>, &mut Transform, &mut Visibility)>) {
    for (OnScreen(frame), is_main, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(if frame.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(BoardFrame { origin, square, .. }) = *frame {
            let place = Transform::from_xyz(origin.x, -origin.y, if is_main { 0.0 } else { SIDE_DEPTH });
            transform.set_if_neq(place.with_scale(Vec3::new(square, square, 1.0)));
        }
    }
}

fn spawn_masks(mut commands: Commands) {
    commands.spawn_batch([(); 4].map(|()| (Mask, Sprite::from_color(theme::colour(theme::NIGHT), Vec2::ONE))));
}

fn fit_masks(
    board: Query<&OnScreen, With<MainBoard>>,
    mut context: Single<&mut EguiContext>,
    mut masks: Query<&mut Transform, With<Mask>>,
) {
    let screen = context.get_mut().viewport_rect();
    let view =
        board.iter().find_map(|on_screen| on_screen.0).filter(BoardFrame::is_zoomed).map_or(screen, |frame| frame.view);
    let band = egui::Rect::from_x_y_ranges(screen.x_range(), view.y_range());
    let around = [
        screen.with_max_y(view.min.y),
        screen.with_min_y(view.max.y),
        band.with_max_x(view.min.x),
        band.with_min_x(view.max.x),
    ];
    masks.iter_mut().zip(around).for_each(|(mut transform, rect)| _ = transform.set_if_neq(covering(rect, MASK_DEPTH)));
}
