//! [`BoardViews`], which gives a board its place on an egui page.
//!
//! egui draws only the board's border, title, labels, numbers, diagram and minimap. The squares are sprites behind the
//! page, and `view_sync.rs` moves them to the place that is recorded here. Sizes are in points.

use super::axis_labels::draw_axis_labels;
use super::cell::{Board, BoardFocus, BoardPieces};
use super::diagram::{BoardDiagram, DiagramExtent, paint_diagram};
use super::geometry::{BoardGeometry, ScreenGeometry};
use super::lettered_rings::LetteredRings;
use super::minimap;
use super::stepped_hint::SteppedHint;
use super::zoom::BoardZoom;
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::sketch::SquareAppearance;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{pictures, theme};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::teaching::Diagram;

/// The space for the labels above a board and to its left.
pub const LABEL_MARGIN: ResponsiveSize = ResponsiveSize(24.0, 24.0, 20.0);
/// The space for a board's title, above its labels. A small window shows no title.
pub const TITLE_HEIGHT: ResponsiveSize = ResponsiveSize(26.0, 22.0, 0.0);
/// The width that is kept for a title, where the slot is that wide.
const MAX_TITLE_WIDTH: f32 = 320.0;
/// The zoom buttons are shown for a board whose squares are smaller than this when all of it fits.
const ZOOM_OFFERED_BELOW_SIZE: f32 = 30.0;
/// One press of a zoom button zooms as far as this many notches of the mouse wheel.
const NOTCHES_PER_BUTTON_PRESS: f32 = 2.0;

/// The components of a board that showing it needs.
#[derive(QueryData)]
#[query_data(mutable)]
struct BoardViewData {
    board: &'static Board,
    focus: &'static BoardFocus,
    pieces: &'static BoardPieces,
    screen_geometry: &'static mut ScreenGeometry,
    diagram: Option<&'static BoardDiagram>,
    hint: Option<&'static SteppedHint>,
    rings: Option<&'static LetteredRings>,
    /// Only the main board has one.
    zoom: Option<&'static mut BoardZoom>,
}

/// The system parameter that puts boards on the page. A board that is not shown during an egui pass is hidden.
#[derive(SystemParam)]
pub struct BoardViews<'w, 's> {
    boards: Query<'w, 's, BoardViewData>,
    appearances: Query<'w, 's, &'static SquareAppearance>,
}

impl BoardViews<'_, '_> {
    /// The size that a board would take with its title and labels, if it were given `max_size`.
    pub fn measure(&self, ui: &Ui, board: Entity, max_size: egui::Vec2) -> egui::Vec2 {
        let area = Rect::from_min_size(egui::Pos2::ZERO, max_size);
        let Ok(view) = self.boards.get(board) else {
            return area.size();
        };

        let slot = rect_inside_labels(ui, area);
        let default_zoom = BoardZoom::default();
        let zoom = view.zoom.unwrap_or(&default_zoom);
        let geometry = zoom.unpanned_geometry(slot, view.board.cells.size(), ui.pixels_per_point());
        if geometry.is_zoomed() {
            return area.size();
        }

        let label_space = area.size() - slot.size();
        // With one point to spare, no later rounding of this size can cost the squares a pixel.
        let rounding_margin = egui::Vec2::splat(1.0);
        (geometry.visible_rect.size() + label_space + rounding_margin).min(area.size())
    }

    /// Shows a board with its title and labels, at the top of the remaining space of `ui`.
    pub fn show(&mut self, ui: &mut Ui, board: Entity, title: Option<Phrase>) {
        let Ok(mut view) = self.boards.get_mut(board) else {
            return;
        };
        let area = ui.available_rect_before_wrap();
        let slot = rect_inside_labels(ui, area);
        let grid_size = view.board.cells.size();
        let follow_point = view.focus.follow_point.map(|point| vec2(point.x, point.y));
        let diagram = visible_diagram(view.hint, view.diagram);

        let geometry = match &mut view.zoom {
            Some(zoom) => {
                zoom.reveal(
                    diagram.and_then(DiagramExtent::of),
                    slot,
                    grid_size,
                    ui.pixels_per_point(),
                );
                zoom.update_geometry(slot, grid_size, follow_point, ui)
            }
            None => side_board_geometry(ui, slot, grid_size),
        };
        // egui adds its own item spacing below, which completes the gap.
        let bottom = geometry.visible_rect.max.y + size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING;
        ui.advance_cursor_after_rect(area.with_max_y(bottom));

        if let Some(rings) = view.rings {
            rings.paint_lines(ui.painter(), geometry);
        }
        if let Some(diagram) = diagram {
            let appearance_of = |square| self.appearances.get(view.board.cells[square]).copied();
            let appearances = Grid::from_fn(grid_size, |square| appearance_of(square).unwrap_or_default());
            paint_diagram(ui.painter(), diagram, geometry, &appearances);
        }
        pictures::paint_board_border(ui.painter(), geometry.visible_rect, theme::BACKGROUND);
        paint_square_numbers(ui, geometry, square_appearances(view.board, &self.appearances));
        if let Some(rings) = view.rings {
            rings.paint_letters(ui.painter(), geometry);
        }
        draw_axis_labels(ui, view.board.labels, view.focus.highlighted_square, geometry);
        if let Some(title) = title
            && TITLE_HEIGHT.resolve(ui) > 0.0
        {
            let is_main_board = view.zoom.is_some();
            let colour = if is_main_board { theme::TEXT } else { theme::DIM_TEXT };
            draw_title(ui, title_rect(area, slot, geometry), title, colour);
        }

        if let Some(zoom) = &mut view.zoom {
            let appearances = square_appearances(view.board, &self.appearances);
            let pressed_point = minimap::show(ui, geometry, appearances, &view.pieces.0, follow_point);
            if let Some(point) = pressed_point {
                zoom.centre_on(point);
            }
        }
        view.screen_geometry.0 = Some(geometry);
    }

    /// Shows a whole board with no title or labels, as large as fits in `slot`. Returns the rectangle that it took.
    pub fn show_without_labels(&mut self, ui: &Ui, board: Entity, slot: Rect) -> Rect {
        let Ok(mut view) = self.boards.get_mut(board) else {
            return slot;
        };
        let grid_size = view.board.cells.size();
        let fitted = BoardGeometry::fit_to_slot(slot, grid_size, ui.pixels_per_point());
        let tight_slot = Align2::CENTER_TOP.align_size_within_rect(fitted.visible_rect.size(), slot);
        let geometry = BoardGeometry::fit_to_slot(tight_slot, grid_size, ui.pixels_per_point());

        pictures::paint_board_border(ui.painter(), geometry.visible_rect, theme::BACKGROUND);
        if ui.is_visible() {
            view.screen_geometry.0 = Some(geometry);
        }
        geometry.visible_rect
    }

    /// The buttons that zoom a board in and out, from right to left. Call this after [`Self::show`].
    ///
    /// There are none for a board whose squares are large enough, unless the player has zoomed it anyway.
    pub fn zoom_buttons(&self, board: Entity) -> Vec<CommandButton> {
        let Some(geometry) = self.boards.get(board).ok().and_then(|view| view.screen_geometry.0) else {
            return Vec::new();
        };
        let has_small_squares = geometry.min_square_size < ZOOM_OFFERED_BELOW_SIZE;
        if !has_small_squares && !geometry.is_zoomed() {
            return Vec::new();
        }

        // Squares are rounded down to whole pixels, so they may stop just short of the maximum.
        let can_zoom_in = geometry.square_size < geometry.max_square_size - 1.0;
        let zoom_in = Button::new("+").shortcut_hint(Action::ZoomIn).enabled(can_zoom_in);
        let zoom_out = Button::new("−")
            .shortcut_hint(Action::ZoomOut)
            .enabled(geometry.is_zoomed());
        vec![
            zoom_on_press(zoom_in, board, geometry, NOTCHES_PER_BUTTON_PRESS),
            zoom_on_press(zoom_out, board, geometry, -NOTCHES_PER_BUTTON_PRESS),
        ]
    }
}

/// The diagram to draw over a board. A hint's takes the place of the board's own.
fn visible_diagram<'a>(hint: Option<&'a SteppedHint>, own: Option<&'a BoardDiagram>) -> Option<&'a Diagram> {
    match hint {
        Some(hint) => Some(&hint.content().diagram),
        None => own.map(|diagram| &diagram.0),
    }
}

/// Makes a button zoom a board by this many notches.
fn zoom_on_press(button: Button, board: Entity, geometry: BoardGeometry, notches: f32) -> CommandButton {
    button.on_press(move |commands| {
        commands
            .entity(board)
            .entry::<BoardZoom>()
            .and_modify(move |mut zoom| zoom.zoom_by_notches(geometry, notches));
    })
}

/// The slot that is left for the squares, once the title and the labels have their share of `area`.
fn rect_inside_labels(ui: &Ui, area: Rect) -> Rect {
    let left_margin = LABEL_MARGIN.resolve(ui);
    let top_margin = LABEL_MARGIN.resolve(ui) + TITLE_HEIGHT.resolve(ui);
    Rect::from_min_max(area.min + vec2(left_margin, top_margin), area.max)
}

/// The geometry of a board other than the main one. Unless the window is small, it takes at most two thirds of the
/// slot's height, and leaves the rest for what is under it.
fn side_board_geometry(ui: &Ui, slot: Rect, grid_size: GridSize) -> BoardGeometry {
    let usable_slot = if WindowShape::of(ui).is_small() {
        slot
    } else {
        slot.with_max_y(slot.min.y + slot.height() * 2.0 / 3.0)
    };
    BoardGeometry::fit_to_slot(usable_slot, grid_size, ui.pixels_per_point())
}

/// Each square of a board, with how it looks.
fn square_appearances(
    board: &Board,
    appearances: &Query<&SquareAppearance>,
) -> impl Iterator<Item = (Square, SquareAppearance)> {
    board.cells.iter().filter_map(|(square, &cell)| {
        let appearance = appearances.get(cell).ok()?;
        Some((square, *appearance))
    })
}

/// Paints the buoys' readings and the odds on the squares that are in view.
fn paint_square_numbers(
    ui: &Ui,
    geometry: BoardGeometry,
    appearances: impl Iterator<Item = (Square, SquareAppearance)>,
) {
    let painter = ui.painter_at(geometry.visible_rect);
    for (square, appearance) in appearances {
        let rect = geometry.square_rect(square);
        if geometry.visible_rect.intersects(rect) {
            pictures::paint_square_number(&painter, &appearance, rect.center(), geometry.square_size);
        }
    }
}

/// Where a board's title goes. It starts above the board's left edge, or farther left in the slot if it needs the
/// width.
fn title_rect(area: Rect, slot: Rect, geometry: BoardGeometry) -> Rect {
    let board_left = geometry.visible_rect.min.x;
    let left = board_left.min(area.max.x - MAX_TITLE_WIDTH).max(slot.min.x);
    Rect::from_min_max(pos2(left, area.min.y), pos2(area.max.x, slot.min.y))
}

fn draw_title(ui: &mut Ui, rect: Rect, title: Phrase, colour: Color32) {
    let mut title_ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    TextStyle::show_caption(&mut title_ui, title, colour);
}
