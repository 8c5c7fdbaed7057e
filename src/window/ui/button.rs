//! A button that shows its key, drawn as a cap so that the key F1 is not taken for the square F1.

use super::{
    text::Text,
    theme::{self, size},
};
use crate::window::input::{Action, keyboard::Keyboard};
use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, Id, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    WidgetInfo, WidgetType, vec2,
};
use std::fmt::Display;

/// Kept in egui's memory for each pass, so that any widget can ask about keys.
#[derive(Clone, Default)]
pub struct Keys {
    pub pressed: Vec<Action>,
    pub keyboard: Keyboard,
}

fn with_keys<R>(ui: &Ui, look: impl FnOnce(&Keys) -> R) -> R {
    ui.data_mut(|data| look(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether the action came in this frame, and nothing lies over this part of the page.
pub fn pressed(ui: &Ui, action: Action) -> bool {
    ui.is_enabled() && with_keys(ui, |keys| keys.pressed.contains(&action))
}

pub fn cap_of(ui: &Ui, action: Action) -> String {
    with_keys(ui, |keys| action.cap(Default::default(), &keys.keyboard).unwrap_or_default())
}

#[derive(Clone, Default)]
pub struct Button {
    label: String,
    action: Option<Action>,
    /// The board's input systems read the action, so it is only shown, and the keys never bring the focus here.
    is_for_pointer: bool,
    is_brass: bool,
    takes_focus: bool,
    is_selected: bool,
    is_disabled: bool,
}

impl Button {
    pub fn new(label: impl Display) -> Self {
        Self { label: label.to_string(), ..Self::default() }
    }

    /// The action presses it.
    pub fn key(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn cap(self, action: Action) -> Self {
        Self { is_for_pointer: true, ..self.key(action) }
    }

    /// The one thing on the screen that says what to do next.
    pub fn brass(self, is_brass: bool) -> Self {
        Self { is_brass, ..self }
    }

    /// It has the focus until the player moves that, so Enter takes it.
    pub fn first(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub fn primary(self) -> Self {
        self.brass(true).first(true)
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }

    /// Takes input without drawing, and says whether it was pressed.
    pub(super) fn interact(&self, ui: &Ui, id: Id, rect: Rect) -> (Response, bool) {
        if self.takes_focus && ui.is_enabled() && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = ui.interact(rect, id, if self.is_for_pointer { Sense::CLICK } else { Sense::click() });
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !self.is_disabled, &self.label));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(rect.expand(2.0), 10, Stroke::new(2.0, theme::FOAM), StrokeKind::Outside);
        }
        let by_key = !self.is_for_pointer && self.action.is_some_and(|action| pressed(ui, action));
        let is_pressed = !self.is_disabled && (response.clicked() || by_key);
        if is_pressed {
            // What it changes may already have been drawn in this pass.
            ui.ctx().request_repaint();
        }
        (if self.is_disabled { response } else { response.on_hover_cursor(CursorIcon::PointingHand) }, is_pressed)
    }

    /// In a column it takes the whole width, and in a row what it needs. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let cap = self.action.or(self.takes_focus.then_some(Action::Confirm)).map(|action| cap_of(ui, action));
        let width_of = |text: &str, font| ui.painter().layout_no_wrap(text.into(), font, theme::TEXT).size().x;
        let cap_width =
            cap.as_deref().map_or(0.0, |cap| width_of(cap, theme::strong(11.0)).max(10.0) + 10.0 + size::SPACE);
        let least = if self.is_brass || self.is_for_pointer { size::MAIN_BUTTON } else { size::BUTTON };
        let needed = (width_of(&self.label, Text::STRONG.font(ui)) + cap_width + 3.0 * size::SPACE).max(least);
        let width = if ui.layout().is_horizontal() { needed } else { ui.available_width() };
        let (id, rect) = ui.allocate_space(vec2(width, size::BUTTON.min(ui.max_rect().height())));
        let (response, is_pressed) = self.interact(ui, id, rect);

        let (is_brass, is_lit) = (self.is_brass && !self.is_disabled, response.hovered() && !self.is_disabled);
        let (fill, edge, ink) = match () {
            () if is_brass => {
                (theme::BRASS.lerp_to_gamma(Color32::WHITE, if is_lit { 0.2 } else { 0.0 }), theme::BRASS, theme::NIGHT)
            }
            () if self.is_selected => (theme::SEA, theme::GOOD, theme::TEXT),
            () if is_lit => (theme::RAISED, theme::DIM, theme::TEXT),
            () if self.is_disabled || !ui.is_enabled() => (theme::NIGHT, theme::LINE, theme::DIM),
            () => (theme::PANEL, theme::LINE, theme::TEXT),
        };
        ui.painter().rect(
            rect,
            8,
            fill,
            Stroke::new(if self.is_selected { 2.0 } else { 1.0 }, edge),
            StrokeKind::Inside,
        );
        let inside = rect.shrink2(vec2(if cap.is_some() { size::SPACE } else { 2.0 }, 0.0));
        // Made even if it stays empty. Otherwise the ids of later buttons would shift as the focus left, and lose a click.
        let end = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center)));
        // Enter takes whichever button has the focus, so its cap goes when the focus does.
        if let Some(cap) = cap.as_deref().filter(|_| self.action.is_some() || response.has_focus()) {
            keycap(end, cap, if is_brass || self.is_selected { ink } else { theme::DIM });
        }
        let mut job = egui::text::LayoutJob::simple_singleline(self.label, Text::STRONG.font(ui), ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(inside.width() - cap_width + 2.0);
        let label = ui.painter().layout_job(job);
        let (anchor, indent) = if cap.is_some() { (Align2::LEFT_CENTER, 4.0) } else { (Align2::CENTER_CENTER, 0.0) };
        ui.painter().galley(anchor.align_size_within_rect(label.size(), inside).min + vec2(indent, 0.0), label, ink);
        is_pressed
    }

    /// A panel that fills what is left, and is a button. Returns whether it was pressed.
    pub fn card(self, ui: &mut Ui, padding: f32, add: impl FnOnce(&mut Ui)) -> bool {
        let (id, rect) = ui.allocate_space(ui.available_size());
        let (response, is_pressed) = self.interact(ui, id, rect);
        let (fill, edge) = if response.hovered() { (theme::RAISED, theme::DIM) } else { (theme::PANEL, theme::LINE) };
        let edge = if self.is_selected { Stroke::new(2.0, theme::GOOD) } else { Stroke::new(1.0, edge) };
        ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
        add(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(padding)).layout(Layout::top_down(Align::Min))));
        is_pressed
    }
}

pub fn keycap(ui: &mut Ui, name: &str, ink: Color32) {
    let text = ui.painter().layout_no_wrap(name.into(), theme::strong(11.0), ink);
    let (_, cap) = ui.allocate_space(vec2((text.size().x + 10.0).max(20.0), 20.0));
    let edge = Stroke::new(1.0, ink.gamma_multiply(0.5));
    ui.painter().rect_stroke(cap, 4, edge, StrokeKind::Inside);
    ui.painter().hline(cap.x_range().shrink(2.0), cap.max.y - 1.5, edge);
    ui.painter().galley(cap.center() - text.size() / 2.0 - vec2(0.0, 0.5), text, ink);
}
