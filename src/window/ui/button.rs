//! A button that shows its key, or its button on the pad, for the device that was last used.

use super::focus::{self, Role};
use super::keys::{cap_of, cap_size, device, paint_cap, pressed, written};
use super::text::Text;
use super::theme::{self, size};
use super::{Layer, text_size};
use crate::window::input::{Action, ButtonsOnScreen, Device};
use crate::window::words::{Legible, Value};
use bevy::prelude::{App, IntoScheduleConfigs, Real, Res, ResMut, Single, Time};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Galley, Id, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, WidgetType, vec2,
};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use dead_reckoning::rules::grid::Heading;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, publish_buttons.in_set(Layer::Sprites));
}

/// In egui's memory: the place and label of each button so far in this pass.
#[derive(Clone, Default)]
struct DrawnButtons(Vec<(Rect, String)>);

fn publish_buttons(
    mut context: Single<&mut EguiContext>,
    mut on_screen: ResMut<ButtonsOnScreen>,
    time: Res<Time<Real>>,
) {
    let DrawnButtons(buttons) = context.get_mut().data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    *on_screen = ButtonsOnScreen { buttons, drawn: time.elapsed() };
}

/// In egui's memory while a [`group`] is being drawn.
#[derive(Clone, Default)]
struct GroupName(String);

/// Says what the buttons in `add` are about, where their own labels are only such as "On" and "+". An outer group wins.
pub fn group<R>(ui: &mut Ui, name: impl Legible, add: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.data(|data| data.get_temp::<GroupName>(Id::NULL)).is_some() {
        return add(ui);
    }
    let name = GroupName(written(ui, name));
    ui.data_mut(|data| data.insert_temp(Id::NULL, name));
    let result = add(ui);
    ui.data_mut(|data| data.remove::<GroupName>(Id::NULL));
    result
}

/// On each side of a label: what it would like, and what it can do with.
const PADDING: f32 = 12.0;
const LEAST_PADDING: f32 = 6.0;

#[derive(Clone, Default)]
pub struct Button {
    label: Value,
    action: Option<Action>,
    /// The board's input systems read the action, so it is only shown, and the keys never bring the focus here.
    is_for_pointer: bool,
    is_brass: bool,
    takes_focus: bool,
    is_selected: bool,
    is_disabled: bool,
    /// Its cap goes under its label, even if there is room beside it.
    is_stacked: bool,
    /// The factor of its label's size, where it must match its neighbours'.
    text_factor: Option<f32>,
}

impl Button {
    pub fn new(label: impl Legible) -> Self {
        Self { label: label.value(), ..Self::default() }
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

    pub(super) fn stacked(self, is_stacked: bool) -> Self {
        Self { is_stacked, ..self }
    }

    pub(super) fn text_factor(self, factor: f32) -> Self {
        Self { text_factor: Some(factor), ..self }
    }

    /// Tells the focus, the guard against double taps and a screen reader that it is there.
    fn register(&self, ui: &Ui, response: &Response, label: String) {
        if let Some(GroupName(group)) = ui.data(|data| data.get_temp(Id::NULL)) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(group));
        }
        if !ui.is_enabled() {
            return;
        }
        let entry = (response.interact_rect, label);
        ui.data_mut(|data| data.get_temp_mut_or_default::<DrawnButtons>(Id::NULL).0.push(entry));
        let role = match self.action {
            _ if self.takes_focus => Role::First,
            _ if self.is_for_pointer || self.is_disabled => return,
            Some(Action::Dismiss) => return,
            Some(Action::Back) => Role::WayBack,
            _ => Role::Other,
        };
        focus::note_button(ui, response.id, role);
    }

    /// Takes input without drawing, and says whether it was pressed.
    pub(super) fn interact(&self, ui: &Ui, id: Id, rect: Rect) -> (Response, bool) {
        if self.takes_focus && ui.is_enabled() && focus::is_free(ui) && !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = ui.interact(rect, id, if self.is_for_pointer { Sense::CLICK } else { Sense::click() });
        // egui is locked while it asks.
        let label = written(ui, &self.label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !self.is_disabled, &label));
        self.register(ui, &response, label);
        // egui's `gained_focus` misses a move by the arrows, which it makes between two passes.
        let last_focused = Id::new("last focused");
        let is_arrow = |heading| pressed(ui, Action::Move(heading));
        let is_new = || ui.data(|data| data.get_temp(last_focused)) != Some(id);
        if response.has_focus() && (is_new() || Heading::ALL.into_iter().any(is_arrow)) {
            ui.data_mut(|data| data.insert_temp(last_focused, id));
            // A click takes the focus away. Its return to the default must not scroll the page from under the mouse.
            if !focus::is_default(ui, id) || Heading::ALL.into_iter().any(is_arrow) {
                response.scroll_to_me(None);
            }
        }
        if response.has_focus() && device(ui) != Device::Touch {
            ui.painter().rect_stroke(rect.expand(1.5), 10, Stroke::new(2.5, theme::FOAM), StrokeKind::Outside);
        }
        let by_key = !self.is_for_pointer && self.action.is_some_and(|action| pressed(ui, action));
        let is_pressed = !self.is_disabled && (response.clicked() || by_key);
        if is_pressed {
            // What it changes may already have been drawn in this pass.
            ui.ctx().request_repaint();
        }
        (if self.is_disabled { response } else { response.on_hover_cursor(CursorIcon::PointingHand) }, is_pressed)
    }

    pub fn is_main(&self) -> bool {
        self.is_brass || self.action == Some(Action::Confirm)
    }

    /// Enter takes whichever button has the focus, so that cap comes and goes with the focus.
    fn cap_shown(&self, ui: &Ui, has_focus: bool) -> Option<String> {
        let own = self.action.and_then(|action| cap_of(ui, action));
        // The key for + needs no cap.
        let own = own.filter(|cap| Value::Text(cap.replace('-', "−")) != self.label);
        own.or_else(|| cap_of(ui, Action::Confirm).filter(|_| has_focus && (self.takes_focus || device(ui).is_pad())))
    }

    pub(super) fn has_cap(&self, ui: &Ui) -> bool {
        self.cap_shown(ui, self.takes_focus).is_some()
    }

    fn widths(&self, ui: &Ui) -> (f32, f32) {
        let cap = self.cap_shown(ui, self.takes_focus).map_or(0.0, |cap| cap_size(ui, &cap).x);
        (text_size::with(ui, 1.0, || Text::STRONG.width(ui, &self.label)), cap)
    }

    /// How far its label can be enlarged in a button of this width.
    pub(super) fn largest_text_factor(&self, ui: &Ui, width: f32) -> f32 {
        let (_, cap) = self.widths(ui);
        let beside = if cap > 0.0 { 2.0 * PADDING + size::SPACE + cap } else { 2.0 * LEAST_PADDING };
        text_size::largest(ui, text_size::wanted(ui), || Text::STRONG.width(ui, &self.label) + beside <= width)
    }

    /// With its cap under its label.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let (label, cap) = self.widths(ui);
        (label.max(cap) + 2.0 * LEAST_PADDING).max(if self.is_main() { size::MAIN_BUTTON } else { size::BUTTON })
    }

    /// With its cap beside its label.
    pub fn full_width(&self, ui: &Ui) -> f32 {
        let (label, cap) = self.widths(ui);
        (label + 2.0 * PADDING + if cap > 0.0 { cap + size::SPACE } else { 0.0 }).max(self.least_width(ui))
    }

    /// In a column it takes the whole width, and in a row what it needs. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = if ui.layout().is_horizontal() { self.full_width(ui) } else { ui.available_width() };
        let (id, rect) = ui.allocate_space(vec2(width, size::BUTTON));
        self.show_at(ui, id, rect)
    }

    pub fn show_at(&self, ui: &Ui, id: Id, rect: Rect) -> bool {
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
        let edge = Stroke::new(if self.is_selected { 2.0 } else { 1.0 }, edge);
        ui.painter().rect(rect, 8, fill, edge, StrokeKind::Inside);

        let cap = self.cap_shown(ui, response.has_focus());
        let room_for_cap = cap.as_ref().map(|cap| cap_size(ui, cap));
        let factor = self.text_factor.unwrap_or_else(|| self.largest_text_factor(ui, rect.width()));
        let label = text_size::with(ui, factor, || self.laid_out(ui, rect.width(), room_for_cap, ink));
        let is_stacked = self.is_stacked && label.rows.len() == 1;
        let (label_at, cap_at) = arrange(rect, label.size(), room_for_cap, is_stacked);
        ui.painter().galley(label_at.min - label.rect.min.to_vec2(), label, ink);
        if let Some(cap) = cap {
            paint_cap(ui, cap_at, &cap, if is_brass || self.is_selected { ink } else { theme::DIM });
        }
        is_pressed
    }

    /// On one line if it fits, and else on two, which leave room for the cap beside them.
    fn laid_out(&self, ui: &Ui, width: f32, cap: Option<Vec2>, ink: Color32) -> Arc<Galley> {
        let mut job = LayoutJob::simple_singleline(written(ui, &self.label), Text::STRONG.font(ui), ink);
        if Text::STRONG.width(ui, &self.label) > width - 2.0 {
            let beside = cap.map_or(2.0 * LEAST_PADDING, |cap| 2.0 * PADDING + size::SPACE + cap.x);
            (job.wrap.max_width, job.wrap.max_rows) = (width - beside, 2);
            job.halign = if cap.is_some() { Align::Min } else { Align::Center };
        }
        ui.painter().layout_job(job)
    }

    /// A panel that fills what is left, and is a button. Returns whether it was pressed.
    pub fn card(self, ui: &mut Ui, padding: f32, add: impl FnOnce(&mut Ui)) -> bool {
        let (id, rect) = ui.allocate_space(ui.available_size());
        let (response, is_pressed) = self.interact(ui, id, rect);
        let (fill, edge) = if response.hovered() { (theme::RAISED, theme::DIM) } else { (theme::PANEL, theme::LINE) };
        let edge = if self.is_selected { Stroke::new(2.0, theme::GOOD) } else { Stroke::new(1.0, edge) };
        ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
        let inside = UiBuilder::new().max_rect(rect.shrink(padding)).layout(Layout::top_down(Align::Min));
        text_size::usual(&mut ui.new_child(inside), add);
        is_pressed
    }

    /// A button with a board on it: only its heading is filled, since egui paints over sprites. Returns whether it was
    /// pressed.
    pub fn around_board(self, ui: &Ui, heading: Rect, board: Rect) -> bool {
        let whole = heading.union(board);
        let (response, is_pressed) = self.interact(ui, ui.id().with("board's button"), whole);
        let (fill, edge) = if response.hovered() { (theme::RAISED, theme::DIM) } else { (theme::PANEL, theme::LINE) };
        ui.painter().rect_filled(heading, 6, fill);
        ui.painter().rect_stroke(whole, 6, Stroke::new(1.0, edge), StrokeKind::Inside);
        let font = theme::strong(size::LEAST_TEXT);
        let (label, inside) = (written(ui, &self.label), heading.shrink2(vec2(4.0, 0.0)));
        match self.cap_shown(ui, false) {
            Some(cap) => {
                ui.painter().text(inside.left_center(), Align2::LEFT_CENTER, label, font, theme::TEXT);
                let place = Align2::RIGHT_CENTER.align_size_within_rect(cap_size(ui, &cap), inside);
                paint_cap(ui, place, &cap, theme::DIM);
            }
            None => {
                ui.painter().text(inside.center(), Align2::CENTER_CENTER, label, font, theme::TEXT);
            }
        }
        is_pressed
    }
}

/// Where a label and its cap go: side by side if there is room, or else one over the other.
fn arrange(button: Rect, label: Vec2, cap: Option<Vec2>, is_stacked: bool) -> (Rect, Rect) {
    let (inside, place) = (button.shrink2(vec2(PADDING, 0.0)), Align2::align_size_within_rect);
    match cap {
        None => (place(Align2::CENTER_CENTER, label, button), Rect::NOTHING),
        Some(cap) if !is_stacked && label.x + size::SPACE + cap.x <= inside.width() + 0.5 => {
            (place(Align2::LEFT_CENTER, label, inside), place(Align2::RIGHT_CENTER, cap, inside))
        }
        Some(cap) => {
            let both = Rect::from_center_size(button.center(), vec2(button.width(), label.y + 1.0 + cap.y));
            (place(Align2::CENTER_TOP, label, both), place(Align2::CENTER_BOTTOM, cap, both))
        }
    }
}
