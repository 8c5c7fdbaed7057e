//! The one table of what every key and button does. The caps on screen are drawn from it too.

use super::{
    interpreter::{Press, Source},
    keyboard::Keyboard,
};
use crate::{
    position::Help,
    rules::grid::Heading::{self, East, North, South, West},
};
use bevy::{input::keyboard::Key, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Anywhere.
    Point,
    Confirm,
    Back,
    Move(Heading),
    NextControl,
    /// A card or a tab, counting from 1.
    Pick(u8),
    PageUp,
    PageDown,
    Dismiss,
    FullScreen,
    // On a board.
    Mark,
    Erase,
    Turn,
    Random,
    Clear,
    Steer(Heading),
    Undo,
    Restart,
    Help(Help),
    ZoomIn,
    ZoomOut,
    Pan,
    // In a text field.
    Paste,
    Copy,
    Cut,
    SelectAll,
    // Buttons.
    Menu,
    HowToPlay,
    Records,
    Settings,
    Quit,
    Review,
    Next,
    RandomVoyage,
    AddShip,
    Continue,
    Replay,
    Yes,
    NextMistake,
    OtherSide,
}

enum Binding {
    Named(Key),
    /// The key that types this.
    Typed(char),
    /// The key in this place, whatever is written on it.
    Place(KeyCode),
    /// The key with this letter, or the one in this place if the layout has the letter among the steering keys.
    LetterOr(char, KeyCode),
    /// A letter with Ctrl, or with Cmd.
    Chord(char),
    Mouse(MouseButton),
    Wheel,
    /// With Ctrl, and up or down.
    ZoomWheel(bool),
}

use Binding::*;

/// An action's first binding is the one on its cap.
#[rustfmt::skip]
const BINDINGS: &[(Action, &[Binding])] = &[
    (Action::Point,             &[Mouse(MouseButton::Left)]),
    (Action::Confirm,           &[Named(Key::Enter)]),
    (Action::Back,              &[Named(Key::Escape)]),
    (Action::Move(North),       &[Named(Key::ArrowUp)]),
    (Action::Move(South),       &[Named(Key::ArrowDown)]),
    (Action::Move(East),        &[Named(Key::ArrowRight)]),
    (Action::Move(West),        &[Named(Key::ArrowLeft)]),
    (Action::NextControl,       &[Named(Key::Tab)]),
    // Some layouts need Shift for their digits.
    (Action::Pick(1),           &[Typed('1'), Place(KeyCode::Digit1)]),
    (Action::Pick(2),           &[Typed('2'), Place(KeyCode::Digit2)]),
    (Action::Pick(3),           &[Typed('3'), Place(KeyCode::Digit3)]),
    (Action::Pick(4),           &[Typed('4'), Place(KeyCode::Digit4)]),
    (Action::PageUp,            &[Named(Key::PageUp)]),
    (Action::PageDown,          &[Named(Key::PageDown)]),
    (Action::Dismiss,           &[Named(Key::F4)]),
    (Action::FullScreen,        &[Named(Key::F11)]),
    (Action::Mark,              &[Named(Key::Space)]),
    (Action::Erase,             &[Named(Key::Backspace)]),
    (Action::Turn,              &[Named(Key::Space), Mouse(MouseButton::Right), Wheel]),
    (Action::Random,            &[Named(Key::F5)]),
    (Action::Clear,             &[Named(Key::Delete)]),
    (Action::Steer(North),      &[Place(KeyCode::KeyW), Named(Key::ArrowUp)]),
    (Action::Steer(West),       &[Place(KeyCode::KeyA), Named(Key::ArrowLeft)]),
    (Action::Steer(South),      &[Place(KeyCode::KeyS), Named(Key::ArrowDown)]),
    (Action::Steer(East),       &[Place(KeyCode::KeyD), Named(Key::ArrowRight)]),
    (Action::Undo,              &[LetterOr('z', KeyCode::KeyZ)]),
    (Action::Restart,           &[LetterOr('r', KeyCode::KeyR)]),
    (Action::Help(Help::Hint),  &[Named(Key::F1)]),
    (Action::Help(Help::Odds),  &[Named(Key::F2)]),
    (Action::Help(Help::Ships), &[Named(Key::F3)]),
    (Action::ZoomIn,            &[Typed('+'), Typed('='), ZoomWheel(true)]),
    (Action::ZoomOut,           &[Typed('-'), ZoomWheel(false)]),
    (Action::Pan,               &[Mouse(MouseButton::Middle)]),
    (Action::Paste,             &[Chord('v')]),
    (Action::Copy,              &[Chord('c')]),
    (Action::Cut,               &[Chord('x')]),
    (Action::SelectAll,         &[Chord('a')]),
    (Action::Menu,              &[Typed('m')]),
    (Action::HowToPlay,         &[Typed('h')]),
    (Action::Records,           &[Typed('r')]),
    (Action::Settings,          &[Typed('o')]),
    (Action::Quit,              &[Typed('q')]),
    (Action::Review,            &[Typed('v')]),
    (Action::Next,              &[Typed('n')]),
    (Action::RandomVoyage,      &[Typed('r')]),
    (Action::AddShip,           &[Typed('a')]),
    (Action::Continue,          &[Typed('c')]),
    (Action::Replay,            &[Typed('p')]),
    (Action::Yes,               &[Typed('y')]),
    (Action::NextMistake,       &[Typed('m')]),
    (Action::OtherSide,         &[Typed('o')]),
];

fn key_for(letter: char, otherwise: KeyCode, keyboard: &Keyboard) -> KeyCode {
    let steers = |code: &KeyCode| matches!(code, KeyCode::KeyW | KeyCode::KeyA | KeyCode::KeyS | KeyCode::KeyD);
    keyboard.key_marked(letter).filter(|code| !steers(code)).unwrap_or(otherwise)
}

impl Binding {
    fn matches(&self, press: &Press, keyboard: &Keyboard) -> bool {
        let types = |wanted: &char| press.text().is_some_and(|text| text.to_lowercase().chars().eq([*wanted]));
        match (self, &press.source) {
            (Chord(letter), _) => press.ctrl && types(letter),
            (ZoomWheel(wanted), Source::Wheel { up }) => press.ctrl && wanted == up,
            _ if press.ctrl => false,
            (Named(wanted), Source::Key(key, _)) => wanted == key,
            (Typed(wanted), _) => types(wanted),
            (Place(wanted), Source::Key(_, code)) => wanted == code,
            (&LetterOr(letter, otherwise), Source::Key(_, code)) => *code == key_for(letter, otherwise, keyboard),
            (Mouse(wanted), Source::Mouse(button)) => wanted == button,
            (Wheel, Source::Wheel { .. }) => true,
            _ => false,
        }
    }
}

pub(super) fn actions_for(press: &Press, keyboard: &Keyboard) -> Vec<Action> {
    let bound = BINDINGS.iter().filter(|(_, bindings)| bindings.iter().any(|binding| binding.matches(press, keyboard)));
    bound.map(|&(action, _)| action).collect()
}

impl Action {
    /// What is written on its key.
    pub fn cap(self, keyboard: &Keyboard) -> String {
        match BINDINGS.iter().find(|(action, _)| *action == self).and_then(|(_, bindings)| bindings.first()) {
            Some(Named(Key::Enter)) => say!("key-enter").to_string(),
            Some(Named(Key::Escape)) => say!("key-escape").to_string(),
            Some(Named(Key::Space)) => say!("key-space").to_string(),
            Some(Named(Key::Tab)) => say!("key-tab").to_string(),
            Some(Named(Key::Backspace)) => say!("key-backspace").to_string(),
            Some(Named(Key::Delete)) => say!("key-delete").to_string(),
            Some(Named(Key::ArrowLeft)) => "←".into(),
            Some(Named(Key::ArrowRight)) => "→".into(),
            Some(Named(function_key)) => format!("{function_key:?}"),
            Some(Typed(sign)) => sign.to_uppercase().collect(),
            Some(&Place(code)) => keyboard.cap(code),
            Some(&LetterOr(letter, otherwise)) => keyboard.cap(key_for(letter, otherwise, keyboard)),
            _ => String::new(),
        }
    }
}
