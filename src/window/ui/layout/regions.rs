//! Divides the remaining space into strips, columns, grids and rows, and centres things in it. It paints nothing.

use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text_scale;
use crate::window::ui::theme::size;
use bevy_egui::egui::{self, Align, Frame, Id, Layout, Margin, Rect, Ui, UiBuilder, Vec2, vec2};
use std::ops::RangeInclusive;

/// One side of the remaining space.
#[derive(Clone, Copy)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

impl Edge {
    fn egui_panel(self, id: Id) -> egui::Panel {
        match self {
            Self::Left => egui::Panel::left(id),
            Self::Right => egui::Panel::right(id),
            Self::Top => egui::Panel::top(id),
            Self::Bottom => egui::Panel::bottom(id),
        }
    }

    /// Returns the margin for a strip at this edge: `gap` on the side that faces the rest of the space.
    fn inward_margin(self, gap: i8) -> Margin {
        let mut margin = Margin::ZERO;
        match self {
            Self::Left => margin.right = gap,
            Self::Right => margin.left = gap,
            Self::Top => margin.bottom = gap,
            Self::Bottom => margin.top = gap,
        }
        margin
    }
}

/// The thickness of an [`edge_strip`]: its width at the left or right, or its height at the top or bottom.
#[derive(Clone, Copy)]
pub enum StripSize {
    Fixed(ResponsiveSize),
    /// This fraction of the remaining width or height.
    Fraction(f32),
}

impl StripSize {
    /// Returns the thickness in points.
    fn resolve(self, ui: &Ui, edge: Edge) -> f32 {
        let available = match edge {
            Edge::Left | Edge::Right => ui.available_size().x,
            Edge::Top | Edge::Bottom => ui.available_size().y,
        };
        match self {
            Self::Fixed(size) => size.resolve(ui),
            Self::Fraction(fraction) => available * fraction,
        }
    }
}

impl From<ResponsiveSize> for StripSize {
    fn from(size: ResponsiveSize) -> Self {
        Self::Fixed(size)
    }
}

/// Takes a strip and a gap from one edge of the remaining space. What is added to `ui` afterwards goes in the rest.
pub fn edge_strip<R>(
    ui: &mut Ui,
    edge: Edge,
    thickness: impl Into<StripSize>,
    add_contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let gap = size::PANEL_GAP.resolve(ui);
    let thickness = thickness.into().resolve(ui, edge);
    let strip = edge
        .egui_panel(ui.next_auto_id())
        .exact_size(thickness.max(0.0) + gap)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::NONE.inner_margin(edge.inward_margin(gap as i8)));

    let outer_clip_rect = ui.clip_rect();
    let shown = strip.show(ui, |ui| {
        ui.set_clip_rect(ui.max_rect().expand(size::FOCUS_RING_MARGIN).intersect(outer_clip_rect));
        // The contents go in a child, so that they cannot take the gap if they overflow.
        text_scale::unscaled(&mut ui.new_child(UiBuilder::new()), add_contents)
    });
    shown.inner
}

/// Takes an [`edge_strip`], and returns it to be filled later.
pub fn reserve_edge_strip(ui: &mut Ui, edge: Edge, thickness: impl Into<StripSize>) -> Ui {
    edge_strip(ui, edge, thickness, reserve_remaining)
}

/// Returns all the remaining space, to be filled later.
pub fn reserve_remaining(ui: &mut Ui) -> Ui {
    ui.new_child(UiBuilder::new())
}

/// Centres a page's contents in a box no larger than `max_size`. In a portrait window the box takes the full height.
pub fn page_body<R>(ui: &mut Ui, mut max_size: Vec2, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    if WindowShape::of(ui) == WindowShape::Portrait {
        max_size.y = f32::INFINITY;
    }
    centred_box(ui, max_size, add_contents)
}

/// Adds contents in a box in the middle of the remaining space, no larger than `max_size`.
pub fn centred_box<R>(ui: &mut Ui, max_size: Vec2, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let available = ui.available_rect_before_wrap();
    let rect = Rect::from_center_size(available.center(), available.size().min(max_size));
    ui.scope_builder(UiBuilder::new().max_rect(rect), add_contents).inner
}

/// Divides the remaining space into columns of equal width. `add_column` is called with the index of each.
pub fn columns(ui: &mut Ui, count: usize, add_column: impl FnMut(&mut Ui, usize)) {
    spaced_columns(ui, count, size::PANEL_GAP.resolve(ui), add_column);
}

/// Does what [`columns`] does, with this gap between the columns.
pub fn spaced_columns(ui: &mut Ui, count: usize, gap: f32, mut add_column: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        ui.columns(count, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                ui.spacing_mut().item_spacing.x = size::ITEM_SPACING;
                // Without ids of their own, two columns that scroll would scroll as one.
                ui.push_id(index, |ui| {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| add_column(ui, index))
                });
            }
        });
    });
}

/// Divides the remaining space into equal parts: side by side, or in a portrait window one above another.
pub fn equal_parts(ui: &mut Ui, count: usize, add_part: impl FnMut(&mut Ui, usize)) {
    let is_portrait = WindowShape::of(ui) == WindowShape::Portrait;
    let column_count = if is_portrait { 1 } else { count };
    let any_height = 0.0..=f32::INFINITY;
    grid(
        ui,
        count,
        column_count,
        any_height,
        size::PANEL_GAP.resolve(ui),
        add_part,
    );
}

/// Lays out cells of equal size, and calls `add_cell` with the index of each in reading order.
///
/// The rows share the remaining height, as far as `cell_heights` allows.
pub fn grid(
    ui: &mut Ui,
    cell_count: usize,
    column_count: usize,
    cell_heights: RangeInclusive<f32>,
    gap: f32,
    mut add_cell: impl FnMut(&mut Ui, usize),
) {
    let row_count = cell_count.div_ceil(column_count);
    let size_in_cells = vec2(column_count as f32, row_count as f32);

    // The pitch is the distance from one cell to the next: a cell and a gap. The last cell has no gap after it.
    let mut pitch = (ui.available_size() + Vec2::splat(gap)) / size_in_cells;
    let cell_height = (pitch.y.floor() - gap).clamp(*cell_heights.start(), *cell_heights.end());
    pitch.y = cell_height + gap;
    let (_, grid_rect) = ui.allocate_space(pitch * size_in_cells - Vec2::splat(gap));

    for index in 0..cell_count {
        let column = index % column_count;
        let row = index / column_count;
        let corner = grid_rect.min + pitch * vec2(column as f32, row as f32);
        let cell_rect = Rect::from_min_size(corner, pitch - Vec2::splat(gap));
        let mut cell_ui = ui.new_child(UiBuilder::new().max_rect(cell_rect));
        text_scale::unscaled(&mut cell_ui, |ui| add_cell(ui, index));
    }
}

/// Adds contents in a box that has the available width and exactly this height.
pub fn fixed_height<R>(ui: &mut Ui, height: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    text_scale::unscaled(&mut ui.new_child(UiBuilder::new().max_rect(rect)), add_contents)
}

/// Adds a row of at least this height. `add_right` fills it from its right end, and then `add_left` gets the rest.
pub fn split_row(ui: &mut Ui, height: f32, add_right: impl FnOnce(&mut Ui), add_left: impl FnOnce(&mut Ui)) {
    let row_size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(row_size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(height);
        add_right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), add_left);
    });
}

/// Centres contents in the remaining space, both horizontally and vertically.
pub fn centred(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui)) {
    vertically_centred(ui, Align::Center, add_contents);
}

/// Centres contents vertically in the remaining space.
///
/// Their height is known only once they are laid out, so this uses the height from an earlier pass, and asks for
/// another pass if that turns out to be wrong.
pub fn vertically_centred(ui: &mut Ui, horizontal_align: Align, add_contents: impl FnOnce(&mut Ui)) {
    /// A change of height up to this is not worth another pass.
    const TOLERANCE: f32 = 1.0;

    let id = ui.next_auto_id();
    let previous_height: Option<f32> = ui.data(|data| data.get_temp(id));
    let spare_height = ui.available_height() - previous_height.unwrap_or(0.0);
    ui.add_space((spare_height / 2.0).max(0.0));

    let shown = ui.with_layout(Layout::top_down(horizontal_align), add_contents);
    let height = shown.response.rect.height();
    if previous_height.is_none_or(|previous| (previous - height).abs() > TOLERANCE) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("centring");
    }
}

/// Stacks contents with no space between them, for lines that belong together.
pub fn without_spacing(ui: &mut Ui, horizontal_align: Align, add_contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::top_down(horizontal_align), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        add_contents(ui);
    });
}
