//! Builds the events that egui is given: clicks, scrolling, the keys that move its focus, and typing.

use super::event::{InputPress, PressSource};
use super::{Action, KeyboardTarget};
use bevy::input::keyboard::Key;
use bevy::window::Ime;
use bevy_egui::egui;
use bevy_egui::helpers::bevy_to_egui_key;
use dead_reckoning::rules::grid::Heading;

/// A press of the main mouse button, or of a finger.
pub fn button_down_event(position: egui::Pos2) -> egui::Event {
    primary_button_event(position, true)
}

/// A release of the main mouse button, or of a finger.
pub fn button_up_event(position: egui::Pos2) -> egui::Event {
    primary_button_event(position, false)
}

fn primary_button_event(position: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton {
        pos: position,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    }
}

/// Ends a press without a click. egui has no event for that, but a press that has been far away and back is no click.
pub fn cancel_click_events(position: egui::Pos2) -> [egui::Event; 3] {
    let far_away = position + egui::Vec2::splat(1000.0);
    [
        egui::Event::PointerMoved(far_away),
        egui::Event::PointerMoved(position),
        button_up_event(position),
    ]
}

/// A scroll by `delta` points.
pub fn scroll_event(delta: egui::Vec2) -> egui::Event {
    egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta,
        phase: egui::TouchPhase::Move,
        modifiers: egui::Modifiers::NONE,
    }
}

/// Converts an event of the input method editor. `None` if it carries no text.
pub fn ime_event(ime: &Ime) -> Option<egui::ImeEvent> {
    match ime {
        Ime::Preedit { value, cursor, .. } => {
            // Bevy gives the cursor in bytes, and egui wants it in characters.
            let chars_before = |byte_index| value.get(..byte_index).map(|before| before.chars().count());
            let active_range_chars = cursor.and_then(|(start, end)| Some(chars_before(start)?..chars_before(end)?));
            Some(egui::ImeEvent::Preedit {
                text: value.clone(),
                active_range_chars,
            })
        }
        Ime::Commit { value, .. } => Some(egui::ImeEvent::Commit(value.clone())),
        Ime::Enabled { .. } | Ime::Disabled { .. } => None,
    }
}

/// The keys that make egui move its focus, or press the button that has it. Any other action gives no events.
pub fn navigation_events(action: Action, press: &InputPress) -> Vec<egui::Event> {
    let key = match action {
        Action::FocusNext => return key_tap_events(egui::Key::Tab, shift_modifier(press)),
        Action::Move(Heading::North) => egui::Key::ArrowUp,
        Action::Move(Heading::South) => egui::Key::ArrowDown,
        Action::Move(Heading::East) => egui::Key::ArrowRight,
        Action::Move(Heading::West) => egui::Key::ArrowLeft,
        Action::Confirm if !press.is_repeat => egui::Key::Enter,
        // Space presses the focused button too. The gamepad's button for `Mark` does not.
        Action::Mark if !press.is_repeat && press.typed_text().is_some() => egui::Key::Enter,
        _ => return Vec::new(),
    };
    key_tap_events(key, egui::Modifiers::NONE)
}

/// The events that give a press to the text field. `None` if there is no field, or the press is not for it.
pub fn typing_events(
    press: &InputPress,
    bound_actions: &[Action],
    keyboard_target: KeyboardTarget,
) -> Option<Vec<egui::Event>> {
    // While its field is empty, a board keeps the keys that it has a use for, such as Space and Backspace.
    let board_has_priority = match keyboard_target {
        KeyboardTarget::Buttons | KeyboardTarget::Board => return None,
        KeyboardTarget::TextField => false,
        KeyboardTarget::BoardWithField { is_empty } => is_empty,
    };
    let PressSource::Key(key, _) = &press.source else {
        return None;
    };

    if press.ctrl {
        return editing_shortcut_events(bound_actions);
    }

    if press.typed_text().is_some() {
        let is_bound_on_board = bound_actions
            .iter()
            .any(|action| matches!(action, Action::Mark | Action::Pencil | Action::ZoomIn | Action::ZoomOut));
        if board_has_priority && is_bound_on_board {
            return None;
        }
        return Some(text_events(press));
    }

    let is_editing_key = matches!(
        key,
        Key::Backspace | Key::Delete | Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End
    );
    if !is_editing_key || board_has_priority {
        return None;
    }
    Some(key_tap_events(bevy_to_egui_key(key)?, shift_modifier(press)))
}

/// The events that type a key's text. A repeat gives none: a key that is still held from the last screen must not fill
/// the field.
pub fn text_events(press: &InputPress) -> Vec<egui::Event> {
    match press.typed_text() {
        Some(text) if !press.is_repeat => vec![egui::Event::Text(text.into())],
        _ => Vec::new(),
    }
}

/// The events for Ctrl+C, Ctrl+X and Ctrl+A. Ctrl+V is not among them: `ui/` handles it, since it needs the clipboard.
fn editing_shortcut_events(bound_actions: &[Action]) -> Option<Vec<egui::Event>> {
    match bound_actions {
        [Action::Copy] => Some(vec![egui::Event::Copy]),
        [Action::Cut] => Some(vec![egui::Event::Cut]),
        [Action::SelectAll] => Some(key_tap_events(egui::Key::A, egui::Modifiers::COMMAND)),
        _ => None,
    }
}

/// A press of a key, followed at once by its release.
fn key_tap_events(key: egui::Key, modifiers: egui::Modifiers) -> Vec<egui::Event> {
    let key_event = |pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    };
    vec![key_event(true), key_event(false)]
}

/// Modifiers that hold Shift if the press did, and nothing else.
fn shift_modifier(press: &InputPress) -> egui::Modifiers {
    egui::Modifiers {
        shift: press.shift,
        ..Default::default()
    }
}
