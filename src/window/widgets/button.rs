//! A button that shows its key, drawn as a keycap so that the key F1 is not taken for the square F1.

use super::{label_in, pressed};
use crate::window::{layout::Cut, theme};
use bevy_egui::egui::{Align2, Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    label: &'a str,
    key: Option<Key>,
    cap: Option<&'a str>,
    brass: bool,
    takes_focus: bool,
    selected: bool,
    disabled: bool,
    mouse_only: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, ..Self::default() }
    }

    /// The key presses it.
    pub fn key(self, key: Key) -> Self {
        let cap = match key {
            Key::Escape => "Esc",
            Key::Delete => "Del",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.name(),
        };
        Self { key: Some(key), cap: Some(cap), ..self }
    }

    /// The key is only shown, because the board's input systems read it.
    pub fn cap(self, cap: &'a str) -> Self {
        Self { cap: Some(cap), mouse_only: true, ..self }
    }

    /// The one thing on the screen that says what to do next.
    pub fn brass(self, brass: bool) -> Self {
        Self { brass, ..self }
    }

    /// It has the focus until the player moves that, so Enter takes it.
    pub fn first(self, first: bool) -> Self {
        Self { takes_focus: first, ..self }
    }

    pub fn primary(self) -> Self {
        self.brass(true).first(true)
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Takes input without drawing, for cards that draw themselves.
    pub fn interact(self, ui: &Ui, rect: Rect) -> (Response, bool) {
        let id = ui.id().with((rect.min.x as i32, rect.min.y as i32));
        if self.takes_focus && ui.is_enabled() && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = ui.interact(rect, id, if self.mouse_only { Sense::CLICK } else { Sense::click() });
        let response = if self.disabled { response } else { response.on_hover_cursor(CursorIcon::PointingHand) };
        let is_pressed = !self.disabled && (response.clicked() || self.key.is_some_and(|key| pressed(ui, key)));
        if is_pressed {
            // What it changes may already have been drawn in this pass.
            ui.ctx().request_repaint();
        }
        (response, is_pressed)
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let (response, is_pressed) = self.interact(ui, rect);
        let (is_brass, is_lit) = (self.brass && !self.disabled, response.hovered() && !self.disabled);
        let (fill, edge, ink) = match (is_brass, self.selected) {
            (true, _) => {
                (theme::BRASS.lerp_to_gamma(Color32::WHITE, if is_lit { 0.2 } else { 0.0 }), theme::BRASS, theme::NIGHT)
            }
            (_, true) => (theme::SEA, theme::GOOD, theme::TEXT),
            _ if is_lit => (theme::RAISED, theme::DIM, theme::TEXT),
            _ if self.disabled => (theme::NIGHT, theme::LINE, theme::DIM),
            _ => (theme::PANEL, theme::LINE, theme::TEXT),
        };
        ui.painter().rect(rect, 8, fill, Stroke::new(if self.selected { 2.0 } else { 1.0 }, edge), StrokeKind::Inside);
        focus_ring(ui, &response);

        let mut rest = rect.shrink2(vec2(if rect.width() < 100.0 { 2.0 } else { 8.0 }, 0.0));
        // Enter takes whichever button has the focus, so that one shows it, where there is room.
        let cap = self.cap.or((self.takes_focus && response.has_focus()).then_some("Enter"));
        if let Some(cap) = cap {
            rest.max.x = keycap(ui, rest, cap, if is_brass || self.selected { ink } else { theme::DIM }).min.x - 2.0;
            rest.cut_left(if rect.width() < 100.0 { 6.0 } else { 4.0 }, 0.0);
        }
        let anchor = if cap.is_some() || self.takes_focus { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        label_in(ui, rest.at_most(vec2(rest.width(), 20.0)), anchor, self.label, theme::strong(14.0), ink);
        is_pressed
    }
}

/// Draws a key at the right end of the rectangle, and returns where it went.
pub fn keycap(ui: &Ui, within: Rect, name: &str, ink: Color32) -> Rect {
    let text = ui.painter().layout_no_wrap(name.into(), theme::strong(11.0), ink);
    let cap = Align2::RIGHT_CENTER.align_size_within_rect(vec2((text.size().x + 10.0).max(20.0), 20.0), within);
    let edge = Stroke::new(1.0, ink.gamma_multiply(0.5));
    ui.painter().rect_stroke(cap, 4, edge, StrokeKind::Inside);
    ui.painter().hline(cap.x_range().shrink(2.0), cap.max.y - 1.5, edge);
    ui.painter().galley(cap.center() - text.size() / 2.0 - vec2(0.0, 0.5), text, ink);
    cap
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect.expand(2.0), 10, Stroke::new(2.0, theme::FOAM), StrokeKind::Outside);
    }
}
