//! A board's place on the page: its title, labels and small map are egui's, and its sprites are moved to fit.

use super::cell::{AxisLabels, Board, BoardFocus, BoardPieces, MainBoard};
use super::geometry::{BoardGeometry, ScreenGeometry};
use super::minimap;
use super::zoom::BoardZoom;
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::camera::transform_for_rect;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::sketch::SquareAppearance;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, pictures, theme};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, pos2, vec2};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use dead_reckoning::rules::grid::{Square, column_letter};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_zoom_masks);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            clear_screen_geometry.in_set(UiSet::Prepare),
            (sync_board_transforms, sync_zoom_masks).in_set(UiSet::AfterLayout),
        ),
    );
}

/// Room for a board's labels, and for its title above them.
pub const LABEL_MARGIN: ResponsiveSize = ResponsiveSize(24.0, 24.0, 20.0);
pub const TITLE_HEIGHT: ResponsiveSize = ResponsiveSize(26.0, 22.0, 0.0);
/// Zooming is offered where squares are smaller than this.
const ZOOM_OFFERED_BELOW_SIZE: f32 = 30.0;
const MAX_TITLE_WIDTH: f32 = 320.0;
/// The main board is at depth 0. The masks hide what a zoom pushes out of its view, and other boards lie over them.
const MASK_DEPTH: f32 = 100.0;
const SIDE_BOARD_DEPTH: f32 = 200.0;

#[derive(Component)]
struct ZoomMask;

#[derive(QueryData)]
#[query_data(mutable)]
struct BoardViewData {
    board: &'static Board,
    focus: &'static BoardFocus,
    pieces: &'static BoardPieces,
    geometry: &'static mut ScreenGeometry,
    zoom: Option<&'static mut BoardZoom>,
}

#[derive(SystemParam)]
pub struct BoardViews<'w, 's> {
    boards: Query<'w, 's, BoardViewData>,
    appearances: Query<'w, 's, &'static SquareAppearance>,
}

impl BoardViews<'_, '_> {
    /// How much of this room a board would take, with its labels.
    pub fn measure(&self, ui: &Ui, board: Entity, room: egui::Vec2) -> egui::Vec2 {
        let room = egui::Rect::from_min_size(egui::Pos2::ZERO, room);
        let Ok(BoardViewDataReadOnlyItem { board, zoom, .. }) = self.boards.get(board) else {
            return room.size();
        };
        let (slot, size) = (rect_inside_labels(ui, room), board.cells.size());
        let frame = zoom
            .unwrap_or(&BoardZoom::default())
            .unpanned_geometry(slot, size, ui.pixels_per_point());
        if frame.is_zoomed() {
            return room.size();
        }
        // The odd point is so that no rounding of it can cost the squares a pixel.
        (frame.visible_rect.size() + (room.size() - slot.size()) + egui::Vec2::splat(1.0)).min(room.size())
    }

    /// Puts the board at the top of what is left of `ui`. It may fill that, but one beside the main board takes two thirds at most.
    pub fn show(&mut self, ui: &mut Ui, board: Entity, title: Option<Phrase>) {
        let Ok(BoardViewDataItem {
            board,
            focus,
            pieces,
            geometry: mut on_screen,
            mut zoom,
        }) = self.boards.get_mut(board)
        else {
            return;
        };
        let (room, size) = (ui.available_rect_before_wrap(), board.cells.size());
        let (slot, followed) = (
            rect_inside_labels(ui, room),
            focus.follow_point.map(|at| vec2(at.x, at.y)),
        );
        let frame = match &mut zoom {
            Some(zoom) => zoom.update_geometry(slot, size, followed, ui),
            None if WindowShape::of(ui).is_small() => BoardGeometry::fit_to_slot(slot, size, ui.pixels_per_point()),
            None => BoardGeometry::fit_to_slot(
                slot.with_max_y(slot.min.y + slot.height() * 2.0 / 3.0),
                size,
                ui.pixels_per_point(),
            ),
        };
        ui.advance_cursor_after_rect(
            room.with_max_y(frame.visible_rect.max.y + size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING),
        );
        let looks = || {
            board
                .cells
                .iter()
                .filter_map(|(square, &cell)| Some((square, *self.appearances.get(cell).ok()?)))
        };

        pictures::paint_board_border(ui.painter(), frame.visible_rect, theme::BACKGROUND);
        for (square, look) in looks().filter(|&(square, _)| frame.visible_rect.intersects(frame.square_rect(square))) {
            pictures::paint_square_number(
                &ui.painter_at(frame.visible_rect),
                &look,
                frame.square_rect(square).center(),
                frame.square_size,
            );
        }
        draw_axis_labels(ui, board.labels, focus.highlighted_square, frame);
        if let Some(title) = title.filter(|_| TITLE_HEIGHT.resolve(ui) > 0.0) {
            let heading =
                egui::Rect::from_min_max(pos2(frame.visible_rect.min.x, room.min.y), pos2(room.max.x, slot.min.y));
            let heading = heading.with_min_x(heading.min.x.min(room.max.x - MAX_TITLE_WIDTH).max(slot.min.x));
            let ink = if zoom.is_some() { theme::TEXT } else { theme::DIM_TEXT };
            TextStyle::show_caption(&mut ui.new_child(egui::UiBuilder::new().max_rect(heading)), title, ink);
        }
        if let Some(zoom) = &mut zoom
            && let Some(pressed) = minimap::show(ui, frame, looks(), &pieces.0, followed)
        {
            zoom.centre_on(pressed);
        }
        on_screen.0 = Some(frame);
    }

    /// A board with no title or labels, as large as fits. Returns the room that it took.
    pub fn show_without_labels(&mut self, ui: &Ui, board: Entity, slot: egui::Rect) -> egui::Rect {
        let Ok(BoardViewDataItem {
            board,
            geometry: mut on_screen,
            ..
        }) = self.boards.get_mut(board)
        else {
            return slot;
        };
        let size = board.cells.size();
        let fitted = BoardGeometry::fit_to_slot(slot, size, ui.pixels_per_point())
            .visible_rect
            .size();
        let place = Align2::CENTER_TOP.align_size_within_rect(fitted, slot);
        let frame = BoardGeometry::fit_to_slot(place, size, ui.pixels_per_point());
        pictures::paint_board_border(ui.painter(), frame.visible_rect, theme::BACKGROUND);
        on_screen.0 = Some(frame);
        frame.visible_rect
    }

    /// From the right. There are none for a board that is large enough as it is, unless it has been zoomed anyway.
    pub fn zoom_buttons(&self, entity: Entity) -> Vec<CommandButton> {
        let frame = self.boards.get(entity).ok().and_then(|placed| placed.geometry.0);
        let Some(frame) = frame.filter(|frame| frame.min_square_size < ZOOM_OFFERED_BELOW_SIZE || frame.is_zoomed())
        else {
            return Vec::new();
        };
        let tool = |button: Button, notches: f32| {
            button.on_press(move |commands| {
                commands
                    .entity(entity)
                    .entry::<BoardZoom>()
                    .and_modify(move |mut zoom| zoom.zoom_by_notches(frame, notches));
            })
        };
        vec![
            tool(
                Button::new("+")
                    .shortcut_hint(Action::ZoomIn)
                    .enabled(frame.square_size < frame.max_square_size - 1.0),
                2.0,
            ),
            tool(
                Button::new("−")
                    .shortcut_hint(Action::ZoomOut)
                    .enabled(frame.is_zoomed()),
                -2.0,
            ),
        ]
    }
}

fn rect_inside_labels(ui: &Ui, room: egui::Rect) -> egui::Rect {
    egui::Rect::from_min_max(
        room.min
            + vec2(
                LABEL_MARGIN.resolve(ui),
                LABEL_MARGIN.resolve(ui) + TITLE_HEIGHT.resolve(ui),
            ),
        room.max,
    )
}

fn draw_axis_labels(ui: &Ui, labels: AxisLabels, lit: Option<Square>, frame: BoardGeometry) {
    let (font, is_lettered) = (theme::strong_font(size::MIN_TEXT), labels == AxisLabels::Letters);
    // Where squares are too small for a label each, only some are labelled, and always the lit one.
    let write = |at, anchor, text: String, place: u8, lit: Option<u8>, needs: f32| {
        let every = (needs / frame.square_size).ceil() as u8;
        if lit == Some(place) {
            ui.painter().text(at, anchor, text, font.clone(), theme::BRASS);
        } else if place.is_multiple_of(every) && lit.is_none_or(|lit| lit.abs_diff(place) >= every) {
            ui.painter().text(at, anchor, text, font.clone(), theme::DIM_TEXT);
        }
    };
    for col in 0..frame.size.cols {
        let at = pos2(
            frame.square_rect(Square::new(col, 0)).center().x,
            frame.visible_rect.min.y - 3.0,
        );
        let (text, needs) = if is_lettered {
            (column_letter(col).to_string(), 14.0)
        } else {
            (col.to_string(), 19.0)
        };
        if frame.visible_rect.x_range().shrink(4.0).contains(at.x) {
            write(at, Align2::CENTER_BOTTOM, text, col, lit.map(|lit| lit.col), needs);
        }
    }
    for row in 0..frame.size.rows {
        let at = pos2(
            frame.visible_rect.min.x - ResponsiveSize(7.0, 6.0, 4.0).resolve(ui),
            frame.square_rect(Square::new(0, row)).center().y,
        );
        if frame.visible_rect.y_range().shrink(4.0).contains(at.y) {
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

fn clear_screen_geometry(mut boards: Query<&mut ScreenGeometry>) {
    boards.iter_mut().for_each(|mut on_screen| on_screen.0 = None);
}

fn sync_board_transforms(mut boards: Query<(&ScreenGeometry, Has<MainBoard>, &mut Transform, &mut Visibility)>) {
    for (ScreenGeometry(frame), is_main, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(if frame.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(BoardGeometry {
            origin,
            square_size: square,
            ..
        }) = *frame
        {
            let place = Transform::from_xyz(origin.x, -origin.y, if is_main { 0.0 } else { SIDE_BOARD_DEPTH });
            transform.set_if_neq(place.with_scale(Vec3::new(square, square, 1.0)));
        }
    }
}

fn spawn_zoom_masks(mut commands: Commands) {
    commands.spawn_batch([(); 4].map(|()| {
        (
            ZoomMask,
            Sprite::from_color(theme::to_bevy_colour(theme::BACKGROUND), Vec2::ONE),
        )
    }));
}

fn sync_zoom_masks(
    board: Query<&ScreenGeometry, With<MainBoard>>,
    mut context: Single<&mut EguiContext>,
    mut masks: Query<&mut Transform, With<ZoomMask>>,
) {
    let screen = context.get_mut().viewport_rect();
    let view = board
        .iter()
        .find_map(|on_screen| on_screen.0)
        .filter(BoardGeometry::is_zoomed)
        .map_or(screen, |frame| frame.visible_rect);
    let band = egui::Rect::from_x_y_ranges(screen.x_range(), view.y_range());
    let around = [
        screen.with_max_y(view.min.y),
        screen.with_min_y(view.max.y),
        band.with_max_x(view.min.x),
        band.with_min_x(view.max.x),
    ];
    masks
        .iter_mut()
        .zip(around)
        .for_each(|(mut transform, rect)| _ = transform.set_if_neq(transform_for_rect(rect, MASK_DEPTH)));
}
