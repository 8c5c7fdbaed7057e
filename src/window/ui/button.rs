//! A button that shows its key, or its button on the pad, for the device that was last used.

use super::focus::{self, FocusRole};
use super::pass_input::{action_pressed, current_device, keycap_label, keycap_size, paint_keycap, translate};
use super::text::TextStyle;
use super::theme::{self, size};
use super::{UiSet, text_scale};
use crate::window::i18n::{MessageArg, MessageValue};
use crate::window::input::{Action, ButtonsOnScreen, InputDevice};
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
    app.add_systems(EguiPrimaryContextPass, publish_buttons.in_set(UiSet::AfterLayout));
}

/// In egui's memory: the place and label of each button so far in this pass.
#[derive(Clone, Default)]
struct ButtonsThisPass(Vec<(Rect, String)>);

fn publish_buttons(
    mut context: Single<&mut EguiContext>,
    mut on_screen: ResMut<ButtonsOnScreen>,
    time: Res<Time<Real>>,
) {
    let ButtonsThisPass(buttons) = context
        .get_mut()
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default();
    *on_screen = ButtonsOnScreen {
        buttons,
        drawn_at: time.elapsed(),
    };
}

/// In egui's memory while a [`group`] is being drawn.
#[derive(Clone, Default)]
struct ButtonGroupName(String);

/// Says what the buttons in `add` are about, where their own labels are only such as "On" and "+". An outer group wins.
pub fn button_group<R>(ui: &mut Ui, name: impl MessageArg, add: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.data(|data| data.get_temp::<ButtonGroupName>(Id::NULL)).is_some() {
        return add(ui);
    }
    let name = ButtonGroupName(translate(ui, name));
    ui.data_mut(|data| data.insert_temp(Id::NULL, name));
    let result = add(ui);
    ui.data_mut(|data| data.remove::<ButtonGroupName>(Id::NULL));
    result
}

/// On each side of a label: what it would like, and what it can do with.
const PADDING: f32 = 12.0;
const MIN_PADDING: f32 = 6.0;

#[derive(Clone, Default)]
pub struct Button {
    label: MessageValue,
    action: Option<Action>,
    /// The board's input systems read the action, so it is only shown, and the keys never bring the focus here.
    is_pointer_only: bool,
    is_primary: bool,
    has_initial_focus: bool,
    is_selected: bool,
    is_disabled: bool,
    /// Its cap goes under its label, even if there is room beside it.
    is_stacked: bool,
    /// The factor of its label's size, where it must match its neighbours'.
    text_scale: Option<f32>,
}

impl Button {
    pub fn new(label: impl MessageArg) -> Self {
        Self {
            label: label.to_value(),
            ..Self::default()
        }
    }

    /// The action presses it.
    pub fn shortcut(self, action: Action) -> Self {
        Self {
            action: Some(action),
            ..self
        }
    }

    pub fn shortcut_hint(self, action: Action) -> Self {
        Self {
            is_pointer_only: true,
            ..self.shortcut(action)
        }
    }

    /// The one thing on the screen that says what to do next.
    pub fn primary(self, is_brass: bool) -> Self {
        Self {
            is_primary: is_brass,
            ..self
        }
    }

    /// It has the focus until the player moves that, so Enter takes it.
    pub fn initial_focus(self, takes_focus: bool) -> Self {
        Self {
            has_initial_focus: takes_focus,
            ..self
        }
    }

    pub fn primary_with_focus(self) -> Self {
        self.primary(true).initial_focus(true)
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self {
            is_disabled: !is_enabled,
            ..self
        }
    }

    pub(super) fn stacked(self, is_stacked: bool) -> Self {
        Self { is_stacked, ..self }
    }

    pub(super) fn text_scale(self, factor: f32) -> Self {
        Self {
            text_scale: Some(factor),
            ..self
        }
    }

    /// Tells the focus, the guard against double taps and a screen reader that it is there.
    fn register(&self, ui: &Ui, response: &Response, label: String) {
        if let Some(ButtonGroupName(group)) = ui.data(|data| data.get_temp(Id::NULL)) {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(group));
        }
        if !ui.is_enabled() {
            return;
        }
        let entry = (response.interact_rect, label);
        ui.data_mut(|data| data.get_temp_mut_or_default::<ButtonsThisPass>(Id::NULL).0.push(entry));
        let role = match self.action {
            _ if self.has_initial_focus => FocusRole::Initial,
            _ if self.is_pointer_only || self.is_disabled => return,
            Some(Action::DismissWarning) => return,
            Some(Action::Back) => FocusRole::Back,
            _ => FocusRole::Other,
        };
        focus::register_button(ui, response.id, role);
    }

    /// Takes input without drawing, and says whether it was pressed.
    pub(super) fn interact(&self, ui: &Ui, id: Id, rect: Rect) -> (Response, bool) {
        if self.has_initial_focus
            && ui.is_enabled()
            && focus::is_available(ui)
            && !ui.memory(|memory| memory.has_focus(id))
        {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = ui.interact(
            rect,
            id,
            if self.is_pointer_only {
                Sense::CLICK
            } else {
                Sense::click()
            },
        );
        // egui is locked while it asks.
        let label = translate(ui, &self.label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !self.is_disabled, &label));
        self.register(ui, &response, label);
        // egui's `gained_focus` misses a move by the arrows, which it makes between two passes.
        let last_focused = Id::new("last focused");
        let is_arrow = |heading| action_pressed(ui, Action::Move(heading));
        let is_new = || ui.data(|data| data.get_temp(last_focused)) != Some(id);
        if response.has_focus() && (is_new() || Heading::ALL.into_iter().any(is_arrow)) {
            ui.data_mut(|data| data.insert_temp(last_focused, id));
            // A click takes the focus away. Its return to the default must not scroll the page from under the mouse.
            if !focus::is_default(ui, id) || Heading::ALL.into_iter().any(is_arrow) {
                response.scroll_to_me(None);
            }
        }
        if response.has_focus() && current_device(ui) != InputDevice::Touch {
            ui.painter().rect_stroke(
                rect.expand(1.5),
                10,
                Stroke::new(2.5, theme::HIGHLIGHT),
                StrokeKind::Outside,
            );
        }
        let by_key = !self.is_pointer_only && self.action.is_some_and(|action| action_pressed(ui, action));
        let is_pressed = !self.is_disabled && (response.clicked() || by_key);
        if is_pressed {
            // What it changes may already have been drawn in this pass.
            ui.ctx().request_repaint();
        }
        (
            if self.is_disabled {
                response
            } else {
                response.on_hover_cursor(CursorIcon::PointingHand)
            },
            is_pressed,
        )
    }

    pub fn is_primary_or_confirm(&self) -> bool {
        self.is_primary || self.action == Some(Action::Confirm)
    }

    /// Enter takes whichever button has the focus, so that cap comes and goes with the focus.
    fn visible_keycap(&self, ui: &Ui, has_focus: bool) -> Option<String> {
        let own = self.action.and_then(|action| keycap_label(ui, action));
        // The key for + needs no cap.
        let own = own.filter(|cap| MessageValue::Text(cap.replace('-', "−")) != self.label);
        own.or_else(|| {
            keycap_label(ui, Action::Confirm)
                .filter(|_| has_focus && (self.has_initial_focus || current_device(ui).is_gamepad()))
        })
    }

    pub(super) fn has_keycap(&self, ui: &Ui) -> bool {
        self.visible_keycap(ui, self.has_initial_focus).is_some()
    }

    fn label_and_keycap_widths(&self, ui: &Ui) -> (f32, f32) {
        let cap = self
            .visible_keycap(ui, self.has_initial_focus)
            .map_or(0.0, |cap| keycap_size(ui, &cap).x);
        (
            text_scale::with_scale(ui, 1.0, || TextStyle::STRONG.width(ui, &self.label)),
            cap,
        )
    }

    /// How far its label can be enlarged in a button of this width.
    pub(super) fn max_text_scale(&self, ui: &Ui, width: f32) -> f32 {
        let (_, cap) = self.label_and_keycap_widths(ui);
        let beside = if cap > 0.0 {
            2.0 * PADDING + size::ITEM_SPACING + cap
        } else {
            2.0 * MIN_PADDING
        };
        text_scale::largest_fitting(ui, text_scale::requested(ui), || {
            TextStyle::STRONG.width(ui, &self.label) + beside <= width
        })
    }

    /// With its cap under its label.
    pub fn min_width(&self, ui: &Ui) -> f32 {
        let (label, cap) = self.label_and_keycap_widths(ui);
        (label.max(cap) + 2.0 * MIN_PADDING).max(if self.is_primary_or_confirm() {
            size::PRIMARY_BUTTON_WIDTH
        } else {
            size::BUTTON_HEIGHT
        })
    }

    /// With its cap beside its label.
    pub fn preferred_width(&self, ui: &Ui) -> f32 {
        let (label, cap) = self.label_and_keycap_widths(ui);
        (label + 2.0 * PADDING + if cap > 0.0 { cap + size::ITEM_SPACING } else { 0.0 }).max(self.min_width(ui))
    }

    /// In a column it takes the whole width, and in a row what it needs. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = if ui.layout().is_horizontal() {
            self.preferred_width(ui)
        } else {
            ui.available_width()
        };
        let (id, rect) = ui.allocate_space(vec2(width, size::BUTTON_HEIGHT));
        self.show_at(ui, id, rect)
    }

    pub fn show_at(&self, ui: &Ui, id: Id, rect: Rect) -> bool {
        let (response, is_pressed) = self.interact(ui, id, rect);
        let (is_brass, is_lit) = (
            self.is_primary && !self.is_disabled,
            response.hovered() && !self.is_disabled,
        );
        let (fill, edge, ink) = match () {
            () if is_brass => (
                theme::BRASS.lerp_to_gamma(Color32::WHITE, if is_lit { 0.2 } else { 0.0 }),
                theme::BRASS,
                theme::BACKGROUND,
            ),
            () if self.is_selected => (theme::SEA, theme::POSITIVE, theme::TEXT),
            () if is_lit => (theme::RAISED_PANEL, theme::DIM_TEXT, theme::TEXT),
            () if self.is_disabled || !ui.is_enabled() => (theme::BACKGROUND, theme::BORDER, theme::DIM_TEXT),
            () => (theme::PANEL, theme::BORDER, theme::TEXT),
        };
        let edge = Stroke::new(if self.is_selected { 2.0 } else { 1.0 }, edge);
        ui.painter().rect(rect, 8, fill, edge, StrokeKind::Inside);

        let cap = self.visible_keycap(ui, response.has_focus());
        let room_for_cap = cap.as_ref().map(|cap| keycap_size(ui, cap));
        let factor = self.text_scale.unwrap_or_else(|| self.max_text_scale(ui, rect.width()));
        let label = text_scale::with_scale(ui, factor, || self.layout_label(ui, rect.width(), room_for_cap, ink));
        let is_stacked = self.is_stacked && label.rows.len() == 1;
        let (label_at, cap_at) = place_label_and_keycap(rect, label.size(), room_for_cap, is_stacked);
        ui.painter().galley(label_at.min - label.rect.min.to_vec2(), label, ink);
        if let Some(cap) = cap {
            paint_keycap(
                ui,
                cap_at,
                &cap,
                if is_brass || self.is_selected {
                    ink
                } else {
                    theme::DIM_TEXT
                },
            );
        }
        is_pressed
    }

    /// On one line if it fits, and else on two, which leave room for the cap beside them.
    fn layout_label(&self, ui: &Ui, width: f32, cap: Option<Vec2>, ink: Color32) -> Arc<Galley> {
        let mut job = LayoutJob::simple_singleline(translate(ui, &self.label), TextStyle::STRONG.font(ui), ink);
        if TextStyle::STRONG.width(ui, &self.label) > width - 2.0 {
            let beside = cap.map_or(2.0 * MIN_PADDING, |cap| 2.0 * PADDING + size::ITEM_SPACING + cap.x);
            (job.wrap.max_width, job.wrap.max_rows) = (width - beside, 2);
            job.halign = if cap.is_some() { Align::Min } else { Align::Center };
        }
        ui.painter().layout_job(job)
    }

    /// A panel that fills what is left, and is a button. Returns whether it was pressed.
    pub fn show_as_card(self, ui: &mut Ui, padding: f32, add: impl FnOnce(&mut Ui)) -> bool {
        let (id, rect) = ui.allocate_space(ui.available_size());
        let (response, is_pressed) = self.interact(ui, id, rect);
        let (fill, edge) = if response.hovered() {
            (theme::RAISED_PANEL, theme::DIM_TEXT)
        } else {
            (theme::PANEL, theme::BORDER)
        };
        let edge = if self.is_selected {
            Stroke::new(2.0, theme::POSITIVE)
        } else {
            Stroke::new(1.0, edge)
        };
        ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
        let inside = UiBuilder::new()
            .max_rect(rect.shrink(padding))
            .layout(Layout::top_down(Align::Min));
        text_scale::unscaled(&mut ui.new_child(inside), add);
        is_pressed
    }

    /// A button with a board on it: only its heading is filled, since egui paints over sprites. Returns whether it was
    /// pressed.
    pub fn show_around_board(self, ui: &Ui, heading: Rect, board: Rect) -> bool {
        let whole = heading.union(board);
        let (response, is_pressed) = self.interact(ui, ui.id().with("board's button"), whole);
        let (fill, edge) = if response.hovered() {
            (theme::RAISED_PANEL, theme::DIM_TEXT)
        } else {
            (theme::PANEL, theme::BORDER)
        };
        ui.painter().rect_filled(heading, 6, fill);
        ui.painter()
            .rect_stroke(whole, 6, Stroke::new(1.0, edge), StrokeKind::Inside);
        let font = theme::strong_font(size::MIN_TEXT);
        let (label, inside) = (translate(ui, &self.label), heading.shrink2(vec2(4.0, 0.0)));
        match self.visible_keycap(ui, false) {
            Some(cap) => {
                ui.painter()
                    .text(inside.left_center(), Align2::LEFT_CENTER, label, font, theme::TEXT);
                let place = Align2::RIGHT_CENTER.align_size_within_rect(keycap_size(ui, &cap), inside);
                paint_keycap(ui, place, &cap, theme::DIM_TEXT);
            }
            None => {
                ui.painter()
                    .text(inside.center(), Align2::CENTER_CENTER, label, font, theme::TEXT);
            }
        }
        is_pressed
    }
}

/// Where a label and its cap go: side by side if there is room, or else one over the other.
fn place_label_and_keycap(button: Rect, label: Vec2, cap: Option<Vec2>, is_stacked: bool) -> (Rect, Rect) {
    let (inside, place) = (button.shrink2(vec2(PADDING, 0.0)), Align2::align_size_within_rect);
    match cap {
        None => (place(Align2::CENTER_CENTER, label, button), Rect::NOTHING),
        Some(cap) if !is_stacked && label.x + size::ITEM_SPACING + cap.x <= inside.width() + 0.5 => (
            place(Align2::LEFT_CENTER, label, inside),
            place(Align2::RIGHT_CENTER, cap, inside),
        ),
        Some(cap) => {
            let both = Rect::from_center_size(button.center(), vec2(button.width(), label.y + 1.0 + cap.y));
            (
                place(Align2::CENTER_TOP, label, both),
                place(Align2::CENTER_BOTTOM, cap, both),
            )
        }
    }
}
