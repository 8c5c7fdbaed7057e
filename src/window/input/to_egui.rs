//! What egui is told of a press: clicks, the keys that move its focus, and typing.

use super::event::{InputPress, PressSource};
use super::{Action, KeyboardTarget};
use bevy::input::keyboard::Key;
use bevy::window::Ime;
use bevy_egui::egui;
use bevy_egui::helpers::bevy_to_egui_key;
use dead_reckoning::rules::grid::Heading;

fn key_tap_events(key: egui::Key, modifiers: egui::Modifiers) -> Vec<egui::Event> {
    [true, false]
        .map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
        .into()
}

pub fn click_event(pos: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    }
}

/// egui has no way to call off a press, but one that has been far away and back is no click.
pub fn cancel_click_events(at: egui::Pos2) -> [egui::Event; 3] {
    [
        egui::Event::PointerMoved(at + egui::Vec2::splat(1000.0)),
        egui::Event::PointerMoved(at),
        click_event(at, false),
    ]
}

pub fn scroll_event(delta: egui::Vec2) -> egui::Event {
    egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta,
        phase: egui::TouchPhase::Move,
        modifiers: egui::Modifiers::NONE,
    }
}

pub fn ime_event(ime: &Ime) -> Option<egui::ImeEvent> {
    match ime {
        Ime::Preedit { value, cursor, .. } => {
            let letters = |bytes| value.get(..bytes).map(|before| before.chars().count());
            let active_range_chars = cursor.and_then(|(start, end)| Some(letters(start)?..letters(end)?));
            Some(egui::ImeEvent::Preedit {
                text: value.clone(),
                active_range_chars,
            })
        }
        Ime::Commit { value, .. } => Some(egui::ImeEvent::Commit(value.clone())),
        Ime::Enabled { .. } | Ime::Disabled { .. } => None,
    }
}

/// Moving the focus between buttons, and taking the one that has it.
pub fn navigation_events(action: Action, press: &InputPress) -> Vec<egui::Event> {
    let key = match action {
        Action::FocusNext => {
            return key_tap_events(
                egui::Key::Tab,
                egui::Modifiers {
                    shift: press.shift,
                    ..Default::default()
                },
            );
        }
        Action::Move(Heading::North) => egui::Key::ArrowUp,
        Action::Move(Heading::South) => egui::Key::ArrowDown,
        Action::Move(Heading::East) => egui::Key::ArrowRight,
        Action::Move(Heading::West) => egui::Key::ArrowLeft,
        Action::Confirm if !press.is_repeat => egui::Key::Enter,
        Action::Mark if !press.is_repeat && press.typed_text().is_some() => egui::Key::Enter,
        _ => return Vec::new(),
    };
    key_tap_events(key, egui::Modifiers::NONE)
}

/// `None` if the press is not for the text field. While that is empty, it leaves Space, Backspace and the like to the board.
pub fn typing_events(press: &InputPress, actions: &[Action], keys: KeyboardTarget) -> Option<Vec<egui::Event>> {
    let keys = if keys == KeyboardTarget::TextField {
        KeyboardTarget::BoardWithField { is_empty: false }
    } else {
        keys
    };
    let (KeyboardTarget::BoardWithField { is_empty }, PressSource::Key(key, _)) = (keys, &press.source) else {
        return None;
    };
    let is_for_board = actions
        .iter()
        .any(|action| matches!(action, Action::Mark | Action::Pencil | Action::ZoomIn | Action::ZoomOut));
    let edits = matches!(
        key,
        Key::Backspace | Key::Delete | Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End
    );
    match (actions, press.typed_text()) {
        ([Action::Copy], _) => Some(vec![egui::Event::Copy]),
        ([Action::Cut], _) => Some(vec![egui::Event::Cut]),
        ([Action::SelectAll], _) => Some(key_tap_events(egui::Key::A, egui::Modifiers::COMMAND)),
        _ if press.ctrl || is_empty && is_for_board => None,
        // A key that is still held from the last screen must not fill the field.
        (_, Some(_)) if press.is_repeat => Some(Vec::new()),
        (_, Some(text)) => Some(vec![egui::Event::Text(text.into())]),
        _ if edits && !is_empty => Some(key_tap_events(
            bevy_to_egui_key(key)?,
            egui::Modifiers {
                shift: press.shift,
                ..Default::default()
            },
        )),
        _ => None,
    }
}
