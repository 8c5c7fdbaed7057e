//! A button's input: clicks, its shortcut and the focus, and what the rest of the game is told about the button.

use super::Button;
use crate::window::i18n::MessageArg;
use crate::window::input::{Action, ButtonArea, ButtonsOnScreen, InputDevice};
use crate::window::ui::focus::{self, FocusRole};
use crate::window::ui::pass_input::{action_pressed, current_device, translate};
use crate::window::ui::theme;
use bevy::prelude::{Real, Res, ResMut, Single, Time};
use bevy_egui::EguiContext;
use bevy_egui::egui::{CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};
use dead_reckoning::rules::grid::Heading;

/// The buttons that have been drawn so far in this pass. It is kept in egui's memory.
#[derive(Clone, Default)]
struct ButtonsThisPass(Vec<ButtonArea>);

/// Moves the buttons of this pass into [`ButtonsOnScreen`] after layout, for the guard against double taps.
pub(super) fn publish_buttons(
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

/// The name of the [`button_group`] that is being drawn. It is in egui's memory only during that call.
#[derive(Clone, Default)]
struct ButtonGroupName(String);

/// Tells a screen reader what the buttons in `add_contents` control, for labels such as "On" and "+" that do not say.
/// If groups are nested, the name of the outermost is used.
pub fn button_group<R>(ui: &mut Ui, name: impl MessageArg, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let is_nested = ui.data(|data| data.get_temp::<ButtonGroupName>(Id::NULL)).is_some();
    if is_nested {
        return add_contents(ui);
    }

    let name = ButtonGroupName(translate(ui, name));
    ui.data_mut(|data| data.insert_temp(Id::NULL, name));
    let result = add_contents(ui);
    ui.data_mut(|data| data.remove::<ButtonGroupName>(Id::NULL));
    result
}

/// What the player did to a button in this pass.
pub(super) struct ButtonInteraction {
    pub response: Response,
    /// Whether it was clicked, activated while it had the focus, or pressed by its shortcut.
    pub is_pressed: bool,
}

impl Button {
    /// Handles the input of a button that covers `rect`. The only thing that this paints is the focus ring.
    pub(super) fn interact(&self, ui: &Ui, id: Id, rect: Rect) -> ButtonInteraction {
        if self.has_initial_focus && ui.is_enabled() {
            take_focus_if_available(ui, id);
        }

        // egui lets an arrow lead to any id that was once focusable and is still drawn. So a button under a dialog takes
        // another id, or it could block the way between two of the dialog's buttons.
        let id = if ui.is_enabled() { id } else { id.with("covered") };

        // Unlike `Sense::click()`, `Sense::CLICK` is not focusable.
        let sense = if self.is_pointer_only {
            Sense::CLICK
        } else {
            Sense::click()
        };
        let mut response = ui.interact(rect, id, sense);
        self.register(ui, &response);

        if response.has_focus() {
            keep_focused_button_in_view(ui, &response);
            if current_device(ui) != InputDevice::Touch {
                paint_focus_ring(ui, rect);
            }
        }

        let is_pressed = !self.is_disabled && (response.clicked() || self.is_shortcut_pressed(ui));
        if is_pressed {
            // Whatever the press changes may already have been drawn in this pass.
            ui.ctx().request_repaint();
        }
        if !self.is_disabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        ButtonInteraction { response, is_pressed }
    }

    fn is_shortcut_pressed(&self, ui: &Ui) -> bool {
        !self.is_pointer_only && self.shortcut.is_some_and(|action| action_pressed(ui, action))
    }

    /// Reports the button to a screen reader, to the guard against double taps, and as a candidate for the focus.
    fn register(&self, ui: &Ui, response: &Response) {
        if !ui.is_visible() {
            return;
        }

        // Translating locks egui's context, which is already locked during the callback of `widget_info`.
        let label = translate(ui, &self.label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !self.is_disabled, &label));
        if let Some(ButtonGroupName(group_name)) = ui.data(|data| data.get_temp(Id::NULL)) {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(group_name));
        }

        // A button that lies under a dialog cannot be pressed or focused.
        if !ui.is_enabled() {
            return;
        }
        ui.data_mut(|data| {
            let ButtonsThisPass(buttons) = data.get_temp_mut_or_default(Id::NULL);
            buttons.push(ButtonArea {
                rect: response.interact_rect,
                label,
            });
        });
        if let Some(role) = self.focus_role() {
            focus::register_button(ui, response.id, role);
        }
    }

    /// Returns `None` for a button that must never be given the focus by default.
    fn focus_role(&self) -> Option<FocusRole> {
        if self.has_initial_focus {
            return Some(FocusRole::Initial);
        }
        if self.is_pointer_only || self.is_disabled {
            return None;
        }
        match self.shortcut {
            Some(Action::DismissWarning) => None,
            Some(Action::Back) => Some(FocusRole::Back),
            _ => Some(FocusRole::Other),
        }
    }
}

fn take_focus_if_available(ui: &Ui, id: Id) {
    if focus::is_available(ui) && !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Scrolls to the focused button when the focus has just come to it, or when an arrow is pressed.
fn keep_focused_button_in_view(ui: &Ui, response: &Response) {
    // egui's `gained_focus` misses a move by the arrows, which egui makes between two passes.
    let last_focused_key = Id::new("last focused");
    let is_newly_focused = ui.data(|data| data.get_temp(last_focused_key)) != Some(response.id);
    let is_arrow_pressed = Heading::ALL
        .into_iter()
        .any(|heading| action_pressed(ui, Action::Move(heading)));
    if !is_newly_focused && !is_arrow_pressed {
        return;
    }

    ui.data_mut(|data| data.insert_temp(last_focused_key, response.id));
    // A click takes the focus away. Its return to the default button must not scroll the page from under the mouse.
    if !focus::is_default(ui, response.id) || is_arrow_pressed {
        response.scroll_to_me(None);
    }
}

fn paint_focus_ring(ui: &Ui, button_rect: Rect) {
    const GAP: f32 = 1.5;
    const CORNER_RADIUS: u8 = 10;

    let stroke = Stroke::new(2.5, theme::HIGHLIGHT);
    ui.painter()
        .rect_stroke(button_rect.expand(GAP), CORNER_RADIUS, stroke, StrokeKind::Outside);
}
