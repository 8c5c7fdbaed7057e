//! Measures a button, and draws it in one of three forms: plain, as a card, or around a board.

use super::Button;
use super::interaction::ButtonInteraction;
use crate::window::i18n::MessageValue;
use crate::window::input::Action;
use crate::window::ui::keycap::{keycap_label, keycap_size, paint_keycap};
use crate::window::ui::pass_input::{current_device, translate};
use crate::window::ui::text::TextStyle;
use crate::window::ui::text_scale;
use crate::window::ui::theme::{self, size};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Id, Layout, Rect, Response, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use std::sync::Arc;

/// The space that a button prefers on each side of its contents.
const PADDING: f32 = 12.0;
/// The least space on each side of a button's contents.
const MIN_PADDING: f32 = 6.0;
const CORNER_RADIUS: u8 = 8;
const BORDER_WIDTH: f32 = 1.0;
const SELECTED_BORDER_WIDTH: f32 = 2.0;

/// The colours of a button in one of its states.
struct ButtonColours {
    fill: Color32,
    border: Color32,
    label: Color32,
    keycap: Color32,
}

impl ButtonColours {
    const NORMAL: Self = Self {
        fill: theme::PANEL,
        border: theme::BORDER,
        label: theme::TEXT,
        keycap: theme::DIM_TEXT,
    };
    const HOVERED: Self = Self {
        fill: theme::RAISED_PANEL,
        border: theme::DIM_TEXT,
        ..Self::NORMAL
    };
    const DISABLED: Self = Self {
        fill: theme::BACKGROUND,
        label: theme::DIM_TEXT,
        ..Self::NORMAL
    };
    const SELECTED: Self = Self {
        fill: theme::SEA,
        border: theme::POSITIVE,
        label: theme::TEXT,
        keycap: theme::TEXT,
    };

    fn primary(is_hovered: bool) -> Self {
        let whiteness = if is_hovered { 0.2 } else { 0.0 };
        Self {
            fill: theme::BRASS.lerp_to_gamma(Color32::WHITE, whiteness),
            border: theme::BRASS,
            label: theme::BACKGROUND,
            keycap: theme::BACKGROUND,
        }
    }

    /// Returns the colours of a button that looks like a panel: a card, or the frame around a board.
    fn panel(is_hovered: bool) -> Self {
        if is_hovered { Self::HOVERED } else { Self::NORMAL }
    }
}

// Measuring.
impl Button {
    /// Returns the width that the button needs with its keycap under its label.
    pub fn min_width(&self, ui: &Ui) -> f32 {
        let keycap_width = self.keycap_width(ui).unwrap_or(0.0);
        let contents_width = self.unscaled_label_width(ui).max(keycap_width);
        let smallest_allowed = if self.is_primary_or_confirm() {
            size::PRIMARY_BUTTON_WIDTH
        } else {
            size::BUTTON_HEIGHT
        };
        (contents_width + 2.0 * MIN_PADDING).max(smallest_allowed)
    }

    /// Returns the width that the button needs with its keycap beside its label.
    pub fn preferred_width(&self, ui: &Ui) -> f32 {
        let mut width = self.unscaled_label_width(ui) + 2.0 * PADDING;
        if let Some(keycap_width) = self.keycap_width(ui) {
            width += keycap_width + size::ITEM_SPACING;
        }
        width.max(self.min_width(ui))
    }

    /// Returns the largest text scale at which the label fits on one line in a button of this width.
    pub fn max_text_scale(&self, ui: &Ui, width: f32) -> f32 {
        let beside_label = width_beside_label(self.keycap_width(ui));
        let fits = || TextStyle::STRONG.width(ui, &self.label) + beside_label <= width;
        text_scale::largest_fitting(ui, text_scale::requested(ui), fits)
    }

    /// Returns whether the button shows a keycap before the player has moved the focus.
    pub fn has_keycap(&self, ui: &Ui) -> bool {
        self.visible_keycap(ui, self.has_initial_focus).is_some()
    }

    fn unscaled_label_width(&self, ui: &Ui) -> f32 {
        let width_of = |label| text_scale::with_scale(ui, 1.0, || TextStyle::STRONG.width(ui, label));
        self.other_labels
            .iter()
            .map(width_of)
            .fold(width_of(&self.label), f32::max)
    }

    /// Returns the width of the keycap, if any, that the button shows before the player has moved the focus.
    fn keycap_width(&self, ui: &Ui) -> Option<f32> {
        let keycap = self.visible_keycap(ui, self.has_initial_focus)?;
        Some(keycap_size(ui, &keycap).x)
    }

    /// Returns the text of the keycap to show, if there is one.
    fn visible_keycap(&self, ui: &Ui, has_focus: bool) -> Option<String> {
        if let Some(action) = self.shortcut
            && let Some(keycap) = keycap_label(ui, action)
            && !self.is_labelled_like(&keycap)
        {
            return Some(keycap);
        }

        // Enter presses whichever button has the focus, so its keycap comes and goes with the focus.
        if has_focus && (self.has_initial_focus || current_device(ui).is_gamepad()) {
            keycap_label(ui, Action::Confirm)
        } else {
            None
        }
    }

    /// Returns whether the keycap would only repeat the label, as on the buttons "+" and "−".
    fn is_labelled_like(&self, keycap: &str) -> bool {
        MessageValue::Text(keycap.replace('-', "−")) == self.label
    }
}

// Drawing.
impl Button {
    /// Draws the button at its preferred width in a row, or at the full width in a column. Returns whether it was
    /// pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = if ui.layout().is_horizontal() {
            self.preferred_width(ui)
        } else {
            ui.available_width()
        };
        let (id, rect) = ui.allocate_space(vec2(width, size::BUTTON_HEIGHT));
        self.show_at(ui, id, rect)
    }

    /// Draws the button in `rect`, which the caller has allocated. Returns whether it was pressed.
    pub fn show_at(&self, ui: &Ui, id: Id, rect: Rect) -> bool {
        let ButtonInteraction { response, is_pressed } = self.interact(ui, id, rect);
        let colours = self.colours(ui, &response);

        let border_width = if self.is_selected {
            SELECTED_BORDER_WIDTH
        } else {
            BORDER_WIDTH
        };
        let border = Stroke::new(border_width, colours.border);
        ui.painter()
            .rect(rect, CORNER_RADIUS, colours.fill, border, StrokeKind::Inside);

        let keycap = self.visible_keycap(ui, response.has_focus());
        self.paint_label_and_keycap(ui, rect, keycap.as_deref(), &colours);
        is_pressed
    }

    /// Draws the button as a panel that fills the remaining space, with `add_contents` in place of its label. Returns
    /// whether it was pressed.
    pub fn show_as_card(self, ui: &mut Ui, padding: f32, add_contents: impl FnOnce(&mut Ui)) -> bool {
        let (id, rect) = ui.allocate_space(ui.available_size());
        let ButtonInteraction { response, is_pressed } = self.interact(ui, id, rect);

        let colours = ButtonColours::panel(response.hovered());
        let border = if self.is_selected {
            Stroke::new(SELECTED_BORDER_WIDTH, theme::POSITIVE)
        } else {
            Stroke::new(BORDER_WIDTH, colours.border)
        };
        ui.painter().rect(
            rect,
            size::PANEL_CORNER_RADIUS,
            colours.fill,
            border,
            StrokeKind::Inside,
        );

        let inside = UiBuilder::new()
            .max_rect(rect.shrink(padding))
            .layout(Layout::top_down(Align::Min));
        text_scale::unscaled(&mut ui.new_child(inside), add_contents);
        is_pressed
    }

    /// Draws the button as a frame around a board and its heading. Only the heading is filled, because egui paints
    /// over the board's sprites. Returns whether it was pressed.
    pub fn show_around_board(self, ui: &Ui, heading: Rect, board: Rect) -> bool {
        const HEADING_PADDING: Vec2 = vec2(4.0, 0.0);

        let rect = heading.union(board);
        let ButtonInteraction { response, is_pressed } = self.interact(ui, ui.id().with("board's button"), rect);

        let painter = ui.painter();
        let colours = ButtonColours::panel(response.hovered());
        let border = Stroke::new(BORDER_WIDTH, colours.border);
        painter.rect_filled(heading, size::BOARD_CORNER_RADIUS, colours.fill);
        painter.rect_stroke(rect, size::BOARD_CORNER_RADIUS, border, StrokeKind::Inside);

        let font = theme::strong_font(size::MIN_TEXT);
        let label = translate(ui, &self.label);
        let inside = heading.shrink2(HEADING_PADDING);
        if let Some(keycap) = self.visible_keycap(ui, false) {
            painter.text(inside.left_center(), Align2::LEFT_CENTER, label, font, colours.label);
            let keycap_rect = Align2::RIGHT_CENTER.align_size_within_rect(keycap_size(ui, &keycap), inside);
            paint_keycap(ui, keycap_rect, &keycap, colours.keycap);
        } else {
            painter.text(inside.center(), Align2::CENTER_CENTER, label, font, colours.label);
        }
        is_pressed
    }

    fn colours(&self, ui: &Ui, response: &Response) -> ButtonColours {
        let is_hovered = response.hovered() && !self.is_disabled;
        if self.is_primary && !self.is_disabled {
            ButtonColours::primary(is_hovered)
        } else if self.is_selected {
            ButtonColours::SELECTED
        } else if is_hovered {
            ButtonColours::HOVERED
        } else if self.is_disabled || !ui.is_enabled() {
            ButtonColours::DISABLED
        } else {
            ButtonColours::NORMAL
        }
    }

    fn paint_label_and_keycap(&self, ui: &Ui, rect: Rect, keycap: Option<&str>, colours: &ButtonColours) {
        let keycap_width = keycap.map(|keycap| keycap_size(ui, keycap).x);
        let scale = self.text_scale.unwrap_or_else(|| self.max_text_scale(ui, rect.width()));
        let label = text_scale::with_scale(ui, scale, || {
            self.layout_label(ui, rect.width(), keycap_width, colours.label)
        });

        let Some(keycap) = keycap else {
            let label_rect = Align2::CENTER_CENTER.align_size_within_rect(label.size(), rect);
            paint_label(ui, label_rect, label, colours.label);
            return;
        };

        // A label of two lines leaves no height for a keycap under it.
        let must_stack = self.is_stacked && label.rows.len() == 1;
        let rects = place_label_and_keycap(rect, label.size(), keycap_size(ui, keycap), must_stack);
        paint_label(ui, rects.label, label, colours.label);
        paint_keycap(ui, rects.keycap, keycap, colours.keycap);
    }

    /// Lays the label out on one line if it fits, or else on two that leave space for the keycap beside them.
    fn layout_label(&self, ui: &Ui, button_width: f32, keycap_width: Option<f32>, colour: Color32) -> Arc<Galley> {
        let mut job = LayoutJob::simple_singleline(translate(ui, &self.label), TextStyle::STRONG.font(ui), colour);
        if TextStyle::STRONG.width(ui, &self.label) > button_width - 2.0 * BORDER_WIDTH {
            job.wrap.max_width = button_width - width_beside_label(keycap_width);
            job.wrap.max_rows = 2;
            job.halign = if keycap_width.is_some() {
                Align::Min
            } else {
                Align::Center
            };
        }
        ui.painter().layout_job(job)
    }
}

/// Returns how much of a button's width its label cannot use: the padding, and the keycap if there is one.
fn width_beside_label(keycap_width: Option<f32>) -> f32 {
    match keycap_width {
        Some(keycap_width) => 2.0 * PADDING + size::ITEM_SPACING + keycap_width,
        None => 2.0 * MIN_PADDING,
    }
}

fn paint_label(ui: &Ui, rect: Rect, label: Arc<Galley>, colour: Color32) {
    // The origin of centred text is not at its left edge.
    let origin = rect.min - label.rect.min.to_vec2();
    ui.painter().galley(origin, label, colour);
}

/// Where the label and the keycap of a button go.
struct ContentRects {
    label: Rect,
    keycap: Rect,
}

/// Puts the label and the keycap side by side if there is space, or else the label over the keycap.
fn place_label_and_keycap(button: Rect, label_size: Vec2, keycap_size: Vec2, must_stack: bool) -> ContentRects {
    const ROUNDING_TOLERANCE: f32 = 0.5;
    const STACKED_GAP: f32 = 1.0;

    let inside = button.shrink2(vec2(PADDING, 0.0));
    let fits_side_by_side = label_size.x + size::ITEM_SPACING + keycap_size.x <= inside.width() + ROUNDING_TOLERANCE;
    if fits_side_by_side && !must_stack {
        return ContentRects {
            label: Align2::LEFT_CENTER.align_size_within_rect(label_size, inside),
            keycap: Align2::RIGHT_CENTER.align_size_within_rect(keycap_size, inside),
        };
    }

    let stack_height = label_size.y + STACKED_GAP + keycap_size.y;
    let stack = Rect::from_center_size(button.center(), vec2(button.width(), stack_height));
    ContentRects {
        label: Align2::CENTER_TOP.align_size_within_rect(label_size, stack),
        keycap: Align2::CENTER_BOTTOM.align_size_within_rect(keycap_size, stack),
    }
}
