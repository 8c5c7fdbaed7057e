//! Ways to divide a page, each a thin layer over one of egui's own.

use super::pass_input::action_pressed;
use super::responsive::{ResponsiveSize, WindowShape};
use super::text::TextStyle;
use super::theme::{self, size};
use super::{line_breaks, panel_background, text_scale};
use crate::window::i18n::{MessageArg, MessageValue, Phrase};
use crate::window::input::Action;
use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align, Color32, Frame, Layout, Margin, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use dead_reckoning::rules::grid::Heading;

/// Room outside a button for its focus ring.
const FOCUS_RING_MARGIN: f32 = 4.0;
/// How far one press of an arrow or a stick scrolls.
const SCROLL_STEP: f32 = 60.0;

#[derive(Clone, Copy)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

/// How much of what is left a side takes.
#[derive(Clone, Copy)]
pub enum StripSize {
    Fixed(ResponsiveSize),
    Fraction(f32),
}

impl From<ResponsiveSize> for StripSize {
    fn from(measure: ResponsiveSize) -> Self {
        Self::Fixed(measure)
    }
}

/// Takes a strip from one edge. What is added to `ui` afterwards goes in the rest.
pub fn edge_strip<R>(ui: &mut Ui, edge: Edge, extent: impl Into<StripSize>, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, gap, room) = (ui.next_auto_id(), size::PANEL_GAP.resolve(ui), ui.available_size());
    let (panel, whole, margin) = match edge {
        Edge::Left => (
            egui::Panel::left(id),
            room.x,
            Margin {
                right: gap as i8,
                ..Margin::ZERO
            },
        ),
        Edge::Right => (
            egui::Panel::right(id),
            room.x,
            Margin {
                left: gap as i8,
                ..Margin::ZERO
            },
        ),
        Edge::Top => (
            egui::Panel::top(id),
            room.y,
            Margin {
                bottom: gap as i8,
                ..Margin::ZERO
            },
        ),
        Edge::Bottom => (
            egui::Panel::bottom(id),
            room.y,
            Margin {
                top: gap as i8,
                ..Margin::ZERO
            },
        ),
    };
    let extent = match extent.into() {
        StripSize::Fixed(measure) => measure.resolve(ui),
        StripSize::Fraction(share) => whole * share,
    };
    let panel = panel
        .exact_size(extent.max(0.0) + gap)
        .resizable(false)
        .show_separator_line(false);
    let clip = ui.clip_rect();
    let with_room_for_rings = |ui: &mut Ui| {
        ui.set_clip_rect(ui.max_rect().expand(FOCUS_RING_MARGIN).intersect(clip));
        // In a child, so that contents that overflow do not eat the gap.
        text_scale::unscaled(&mut ui.new_child(UiBuilder::new()), add)
    };
    panel
        .frame(Frame::NONE.inner_margin(margin))
        .show(ui, with_room_for_rings)
        .inner
}

/// A [`side`] to be filled later.
pub fn reserve_edge_strip(ui: &mut Ui, edge: Edge, extent: impl Into<StripSize>) -> Ui {
    edge_strip(ui, edge, extent, reserve_remaining)
}

/// All that is left, to be filled later.
pub fn reserve_remaining(ui: &mut Ui) -> Ui {
    ui.new_child(UiBuilder::new())
}

/// The contents of a page: no larger than `most`, but in a tall window as high as that is.
pub fn page_body<R>(ui: &mut Ui, most: Vec2, add: impl FnOnce(&mut Ui) -> R) -> R {
    centred_box(
        ui,
        if WindowShape::of(ui) == WindowShape::Portrait {
            vec2(most.x, f32::INFINITY)
        } else {
            most
        },
        add,
    )
}

/// The middle of what is left, no larger than `most`.
pub fn centred_box<R>(ui: &mut Ui, most: Vec2, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let rect = Rect::from_center_size(room.center(), room.size().min(most));
    ui.scope_builder(UiBuilder::new().max_rect(rect), add).inner
}

/// Columns of one width, each as high as what is left.
pub fn columns(ui: &mut Ui, count: usize, add: impl FnMut(&mut Ui, usize)) {
    spaced_columns(ui, count, size::PANEL_GAP.resolve(ui), add);
}

pub fn spaced_columns(ui: &mut Ui, count: usize, gap: f32, mut add: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        ui.columns(count, |columns| {
            for (place, ui) in columns.iter_mut().enumerate() {
                ui.spacing_mut().item_spacing.x = size::ITEM_SPACING;
                // Or two that scroll would scroll as one.
                ui.push_id(place, |ui| {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| add(ui, place))
                });
            }
        });
    });
}

/// Parts of one size that fill what is left: side by side, or in a tall window one over another.
pub fn equal_parts(ui: &mut Ui, count: usize, add: impl FnMut(&mut Ui, usize)) {
    let across = if WindowShape::of(ui) == WindowShape::Portrait {
        1
    } else {
        count
    };
    grid(ui, count, across, 0.0..=f32::INFINITY, size::PANEL_GAP.resolve(ui), add);
}

/// Cells of one size in reading order. They share the height that is left, as far as `heights` allows.
pub fn grid(
    ui: &mut Ui,
    count: usize,
    across: usize,
    heights: std::ops::RangeInclusive<f32>,
    gap: f32,
    mut add: impl FnMut(&mut Ui, usize),
) {
    let shape = vec2(across as f32, count.div_ceil(across) as f32);
    let mut pitch = (ui.available_size() + Vec2::splat(gap)) / shape;
    pitch.y = (pitch.y.floor() - gap).clamp(*heights.start(), *heights.end()) + gap;
    let (_, whole) = ui.allocate_space(pitch * shape - Vec2::splat(gap));
    for place in 0..count {
        let corner = whole.min + pitch * vec2((place % across) as f32, (place / across) as f32);
        let cell = Rect::from_min_size(corner, pitch - Vec2::splat(gap));
        text_scale::unscaled(&mut ui.new_child(UiBuilder::new().max_rect(cell)), |ui| add(ui, place));
    }
}

/// The whole width, and this much of the height.
pub fn fixed_height<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    text_scale::unscaled(&mut ui.new_child(UiBuilder::new().max_rect(rect)), add)
}

/// A row of this height, with `right` from its right end and `left` in the rest.
pub fn split_row(ui: &mut Ui, height: f32, right: impl FnOnce(&mut Ui), left: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_height(height);
            right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), left);
        },
    );
}

/// Centres its contents both ways.
pub fn centred(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    vertically_centred(ui, Align::Center, add);
}

/// The height of its contents is known only once they are laid out, so a change takes a second pass.
pub fn vertically_centred(ui: &mut Ui, align: Align, add: impl FnOnce(&mut Ui)) {
    let id = ui.next_auto_id();
    let before: Option<f32> = ui.data(|data| data.get_temp(id));
    ui.add_space(((ui.available_height() - before.unwrap_or(0.0)) / 2.0).max(0.0));
    let height = ui.with_layout(Layout::top_down(align), add).response.rect.height();
    if before.is_none_or(|before| (before - height).abs() > 1.0) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("centring");
    }
}

/// Lines that belong together, with no space between them.
pub fn without_spacing(ui: &mut Ui, align: Align, add: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::top_down(align), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        add(ui);
    });
}

pub fn scroll_area() -> egui::ScrollArea {
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .scroll_source(ScrollSource::ALL)
}

/// What is left, scrolling if its contents do not fit: by the wheel, a drag, the page keys or a pad's right stick.
pub fn scrollable(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let contents = |ui: &mut Ui| {
        scroll_by(ui, Action::PageUp, Action::PageDown, room.height() * 0.9);
        scroll_by(
            ui,
            Action::Scroll(Heading::North),
            Action::Scroll(Heading::South),
            SCROLL_STEP.min(room.height() / 2.0),
        );
        text_scale::enlarged(ui, add);
    };
    scroll_area().content_margin(FOCUS_RING_MARGIN).show(
        &mut ui.new_child(UiBuilder::new().max_rect(room.expand(FOCUS_RING_MARGIN))),
        contents,
    );
    ui.advance_cursor_after_rect(room);
}

/// [`scrolled`] text with no buttons in it, so that the arrows scroll it too.
pub fn scrollable_text(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    scrollable(ui, |ui| {
        if scroll_by(
            ui,
            Action::Move(Heading::North),
            Action::Move(Heading::South),
            SCROLL_STEP,
        ) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        add(ui);
    });
}

fn scroll_by(ui: &Ui, up: Action, down: Action, points: f32) -> bool {
    let steps = i8::from(action_pressed(ui, up)) - i8::from(action_pressed(ui, down));
    if steps != 0 {
        ui.scroll_with_delta(Vec2::Y * points * f32::from(steps));
    }
    steps != 0
}

/// A few lines halfway down what is left. Each new message starts from its top.
pub fn centred_message(ui: &mut Ui, align: Align, lines: LayoutJob) {
    let builder = UiBuilder::new().id_salt(&lines.text).layout(Layout::top_down(align));
    let ui = &mut ui.new_child(builder);
    scrollable(ui, |ui| {
        let lines = line_breaks::layout_wrapped(ui, lines);
        ui.add_space(((ui.available_height() - lines.size().y) / 2.0).max(0.0));
        ui.label(lines);
    });
}

/// As wide as there is room for, and as high as its contents.
pub fn panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    padded_panel(ui, Margin::same(size::PANEL_PADDING.resolve(ui) as i8), add)
}

pub fn padded_panel<R>(ui: &mut Ui, padding: Margin, add: impl FnOnce(&mut Ui) -> R) -> R {
    let behind = ui.painter().add(egui::Shape::Noop);
    let shown = Frame::NONE.inner_margin(padding).show(ui, |ui| {
        ui.take_available_width();
        add(ui)
    });
    let rect = shown.response.rect;
    // A sprite has square corners, so it fills only the middle and a broad stroke does the rim.
    let is_backed = panel_background::request_sprite(ui.ctx(), rect.shrink(4.0).intersect(ui.clip_rect()));
    let fill = if is_backed { Color32::TRANSPARENT } else { theme::PANEL };
    let body = egui::epaint::RectShape::new(rect, 10, fill, Stroke::new(6.0, theme::PANEL), StrokeKind::Inside);
    ui.painter().set(behind, body);
    ui.painter()
        .rect_stroke(rect, 10, Stroke::new(1.0, theme::BORDER), StrokeKind::Inside);
    ui.add_space(size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING);
    shown.inner
}

/// A panel that fills what is left.
pub fn full_height_panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    panel(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let inner = add(&mut ui.new_child(UiBuilder::new().max_rect(room)));
        ui.expand_to_include_rect(room);
        inner
    })
}

pub fn titled_panel<R>(ui: &mut Ui, title: impl MessageArg, add: impl FnOnce(&mut Ui) -> R) -> R {
    full_height_panel(ui, |ui| {
        TextStyle::show_caption(ui, title, theme::DIM_TEXT);
        add(ui)
    })
}

/// A panel of one row, along the foot of what is left.
pub fn bottom_bar(ui: &mut Ui, right: impl FnOnce(&mut Ui), left: impl FnOnce(&mut Ui)) {
    edge_strip(ui, Edge::Bottom, size::BAR_HEIGHT, |ui| {
        let padding = Margin::symmetric(size::PANEL_PADDING.resolve(ui) as i8, FOCUS_RING_MARGIN as i8);
        padded_panel(ui, padding, |ui| split_row(ui, ui.available_height(), right, left));
    });
}

/// Large numbers, each over its name. They stand side by side, unless that would break a word.
pub fn stats(ui: &mut Ui, figures: &[(MessageValue, Phrase)]) {
    let width = ui.available_width() / figures.len() as f32;
    let fits = |(figure, name): &(MessageValue, Phrase)| {
        TextStyle::STAT.width(ui, figure).max(TextStyle::SMALL.width(ui, name)) + size::ITEM_SPACING < width
    };
    let factor = text_scale::largest_fitting(ui, text_scale::requested(ui), || figures.iter().all(fits));
    text_scale::scaled(ui, factor, |ui| stats_in_rows(ui, figures));
}

fn stats_in_rows(ui: &mut Ui, figures: &[(MessageValue, Phrase)]) {
    let width = ui.available_width() / figures.len() as f32;
    let is_too_wide = |(_, name): &(MessageValue, Phrase)| {
        line_breaks::splits_word_at_width(ui, TextStyle::SMALL.layout_job(ui, name), width)
    };
    if figures.len() > 1 && figures.iter().any(is_too_wide) {
        ui.spacing_mut().item_spacing.y = 2.0;
        return figures
            .chunks(figures.len().div_ceil(2))
            .for_each(|row| stats_in_rows(ui, row));
    }
    spaced_columns(ui, figures.len(), 0.0, |ui, place| {
        without_spacing(ui, Align::Center, |ui| {
            TextStyle::STAT.show_one_line(ui, &figures[place].0);
            TextStyle::SMALL.show(ui, &figures[place].1);
        });
    });
}
