//! Panels: the filled boxes with round corners that hold most of a page's contents.

use super::regions::{Edge, edge_strip, split_row};
use crate::window::i18n::MessageArg;
use crate::window::ui::panel_background;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::{self, size};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Frame, Margin, Rect, Shape, Stroke, StrokeKind, Ui, UiBuilder};

/// Draws a panel that has the available width, and is as high as its contents.
pub fn panel<R>(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    padded_panel(ui, Margin::same(size::PANEL_PADDING.resolve(ui) as i8), add_contents)
}

/// Draws a [`panel`] with this padding.
pub fn padded_panel<R>(ui: &mut Ui, padding: Margin, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    // The background goes under the contents, but its size is known only after them, so a placeholder keeps its place.
    let background_index = ui.painter().add(Shape::Noop);
    let shown = Frame::NONE.inner_margin(padding).show(ui, |ui| {
        ui.take_available_width();
        add_contents(ui)
    });

    let rect = shown.response.rect;
    let background = prepare_background(ui, rect);
    ui.painter().set(background_index, background);
    let border = Stroke::new(1.0, theme::BORDER);
    ui.painter()
        .rect_stroke(rect, size::PANEL_CORNER_RADIUS, border, StrokeKind::Inside);

    // egui adds the item spacing by itself.
    ui.add_space(size::PANEL_GAP.resolve(ui) - size::ITEM_SPACING);
    shown.inner
}

/// Asks for a sprite to fill a panel, and returns the shape that egui still has to paint.
///
/// A sprite has square corners, so it fills only the middle, and a broad stroke makes the rounded rim.
fn prepare_background(ui: &Ui, rect: Rect) -> RectShape {
    const SPRITE_INSET: f32 = 4.0;
    const RIM_WIDTH: f32 = 6.0;

    let sprite_rect = rect.shrink(SPRITE_INSET).intersect(ui.clip_rect());
    let has_sprite = ui.is_visible() && panel_background::request_sprite(ui.ctx(), sprite_rect);
    let fill = if has_sprite { Color32::TRANSPARENT } else { theme::PANEL };
    let rim = Stroke::new(RIM_WIDTH, theme::PANEL);
    RectShape::new(rect, size::PANEL_CORNER_RADIUS, fill, rim, StrokeKind::Inside)
}

/// Draws a panel that fills the remaining space.
pub fn full_height_panel<R>(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    panel(ui, |ui| {
        let available = ui.available_rect_before_wrap();
        let result = add_contents(&mut ui.new_child(UiBuilder::new().max_rect(available)));
        ui.expand_to_include_rect(available);
        result
    })
}

/// Draws a [`full_height_panel`] with a caption at its top.
pub fn titled_panel<R>(ui: &mut Ui, title: impl MessageArg, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    full_height_panel(ui, |ui| {
        TextStyle::show_caption(ui, title, theme::DIM_TEXT);
        add_contents(ui)
    })
}

/// Draws a panel that holds one [`split_row`], along the bottom of the remaining space.
pub fn bottom_bar(ui: &mut Ui, add_right: impl FnOnce(&mut Ui), add_left: impl FnOnce(&mut Ui)) {
    edge_strip(ui, Edge::Bottom, size::BAR_HEIGHT, |ui| {
        let padding = Margin::symmetric(size::PANEL_PADDING.resolve(ui) as i8, size::FOCUS_RING_MARGIN as i8);
        padded_panel(ui, padding, |ui| {
            split_row(ui, ui.available_height(), add_right, add_left);
        });
    });
}
