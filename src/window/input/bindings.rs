//! The one table of what every key and button does. The caps on screen are drawn from it too.

use super::Device;
use super::gesture::{Press, Source};
use super::keyboard::Keyboard;
use super::pad::Control::{self, Lean, RightStick};
use crate::window::words::Legible;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::position::Help;
use dead_reckoning::rules::grid::Heading::{self, East, North, South, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Anywhere.
    Point,
    Confirm,
    Back,
    /// The way out of a game, which on a pad is not the button that takes a move back.
    Pause,
    Move(Heading),
    /// Pans a zoomed board, and scrolls the page.
    Look(Heading),
    NextControl,
    /// A card or a tab, counting from 1.
    Pick(u8),
    PreviousTab,
    NextTab,
    PageUp,
    PageDown,
    Dismiss,
    FullScreen,
    // On a board.
    Mark,
    Erase,
    /// On the square under the sight, and on the one under the mouse.
    Pencil,
    PencilHere,
    Turn,
    /// A turn by the wheel, which has other work where there is something to scroll.
    Spin,
    Random,
    Clear,
    Steer(Heading),
    Undo,
    Redo,
    /// In the editor, where a chord is no move.
    UndoEdit,
    RedoEdit,
    UndoPlacing,
    Restart,
    Help(Help),
    /// In a small window, puts one's own board in the place of the enemy's, or back.
    OwnBoard,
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
    HomeChart,
    RandomVoyage,
    Custom,
    Puzzles,
    NewChart,
    OpenFile,
    Details,
    Route,
    ParRoute,
    AddShip,
    Continue,
    Replay,
    Yes,
    NextMistake,
    OtherSide,
    Friend,
    LookNearby,
    /// Copies a link or a result.
    Share,
    Practise,
    /// How to play, where a pad's cross has other work than moving the focus.
    Explain,
    Invitation,
    Chat,
    /// Chat, where a pad's shoulders have other work.
    ChatInReview,
    /// A guest's name and the rules, while placing.
    Introduce,
    Decline,
    Resign,
    LetIn,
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
    /// The same with Shift too.
    ShiftedChord(char),
    Mouse(MouseButton),
    Finger,
    Wheel,
    Pad(Control),
}

use Binding::*;

// A pad's buttons, by their names on an Xbox.
const A: Binding = Pad(Control::Button(GamepadButton::South));
const B: Binding = Pad(Control::Button(GamepadButton::East));
const X: Binding = Pad(Control::Button(GamepadButton::West));
const Y: Binding = Pad(Control::Button(GamepadButton::North));
const LB: Binding = Pad(Control::Button(GamepadButton::LeftTrigger));
const RB: Binding = Pad(Control::Button(GamepadButton::RightTrigger));
const LT: Binding = Pad(Control::Button(GamepadButton::LeftTrigger2));
const RT: Binding = Pad(Control::Button(GamepadButton::RightTrigger2));
const LS: Binding = Pad(Control::Button(GamepadButton::LeftThumb));
const RS: Binding = Pad(Control::Button(GamepadButton::RightThumb));
const VIEW: Binding = Pad(Control::Button(GamepadButton::Select));
const START: Binding = Pad(Control::Button(GamepadButton::Start));

/// An action's first binding for a device is the one on its cap.
#[rustfmt::skip]
const BINDINGS: &[(Action, &[Binding])] = &[
    (Action::Point,             &[Mouse(MouseButton::Left), Finger]),
    (Action::Confirm,           &[Named(Key::Enter), A]),
    (Action::Back,              &[Named(Key::Escape), B, START]),
    (Action::Pause,             &[Named(Key::Escape), START]),
    (Action::Move(North),       &[Named(Key::ArrowUp), Pad(Lean(North))]),
    (Action::Move(South),       &[Named(Key::ArrowDown), Pad(Lean(South))]),
    (Action::Move(East),        &[Named(Key::ArrowRight), Pad(Lean(East))]),
    (Action::Move(West),        &[Named(Key::ArrowLeft), Pad(Lean(West))]),
    (Action::Look(North),       &[Pad(RightStick(North))]),
    (Action::Look(South),       &[Pad(RightStick(South))]),
    (Action::Look(East),        &[Pad(RightStick(East))]),
    (Action::Look(West),        &[Pad(RightStick(West))]),
    (Action::NextControl,       &[Named(Key::Tab)]),
    // Some layouts need Shift for their digits.
    (Action::Pick(1),           &[Typed('1'), Place(KeyCode::Digit1)]),
    (Action::Pick(2),           &[Typed('2'), Place(KeyCode::Digit2)]),
    (Action::Pick(3),           &[Typed('3'), Place(KeyCode::Digit3)]),
    (Action::Pick(4),           &[Typed('4'), Place(KeyCode::Digit4)]),
    (Action::Pick(5),           &[Typed('5'), Place(KeyCode::Digit5)]),
    (Action::Pick(6),           &[Typed('6'), Place(KeyCode::Digit6)]),
    (Action::PreviousTab,       &[LB]),
    (Action::NextTab,           &[RB]),
    (Action::PageUp,            &[Named(Key::PageUp)]),
    (Action::PageDown,          &[Named(Key::PageDown)]),
    (Action::Dismiss,           &[Named(Key::F4), RS]),
    (Action::FullScreen,        &[Named(Key::F11)]),
    (Action::Mark,              &[Named(Key::Space), X]),
    (Action::Erase,             &[Named(Key::Backspace), B]),
    (Action::Pencil,            &[Named(Key::F7), Typed('.'), VIEW]),
    (Action::PencilHere,        &[Mouse(MouseButton::Right)]),
    (Action::Turn,              &[Named(Key::Space), Mouse(MouseButton::Right), X]),
    (Action::Spin,              &[Wheel]),
    (Action::Random,            &[Named(Key::F5), Y]),
    (Action::Clear,             &[Named(Key::Delete), VIEW]),
    (Action::Steer(North),      &[Place(KeyCode::KeyW), Named(Key::ArrowUp), Pad(Lean(North))]),
    (Action::Steer(West),       &[Place(KeyCode::KeyA), Named(Key::ArrowLeft), Pad(Lean(West))]),
    (Action::Steer(South),      &[Place(KeyCode::KeyS), Named(Key::ArrowDown), Pad(Lean(South))]),
    (Action::Steer(East),       &[Place(KeyCode::KeyD), Named(Key::ArrowRight), Pad(Lean(East))]),
    (Action::Undo,              &[LetterOr('z', KeyCode::KeyZ), B]),
    (Action::Redo,              &[LetterOr('y', KeyCode::KeyY), X]),
    (Action::UndoEdit,          &[Chord('z')]),
    (Action::RedoEdit,          &[Chord('y'), ShiftedChord('z')]),
    (Action::UndoPlacing,       &[Chord('z'), RB]),
    (Action::Restart,           &[LetterOr('r', KeyCode::KeyR), VIEW]),
    (Action::Help(Help::Hint),  &[Named(Key::F1), Y]),
    (Action::Help(Help::Odds),  &[Named(Key::F2), LB]),
    (Action::Help(Help::Ships), &[Named(Key::F3), RB]),
    (Action::OwnBoard,          &[Named(Key::F3), RB]),
    (Action::ZoomIn,            &[Typed('+'), Typed('='), RT]),
    (Action::ZoomOut,           &[Typed('-'), LT]),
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
    (Action::Review,            &[Typed('v'), Y]),
    (Action::Next,              &[Typed('n'), Y]),
    (Action::HomeChart,         &[Typed('h')]),
    (Action::RandomVoyage,      &[Typed('r'), Y]),
    (Action::Custom,            &[Typed('c')]),
    (Action::Puzzles,           &[Typed('p')]),
    (Action::NewChart,          &[Typed('n'), X]),
    (Action::OpenFile,          &[Typed('o')]),
    (Action::Details,           &[Typed('t'), VIEW]),
    (Action::Route,             &[Named(Key::F2)]),
    (Action::ParRoute,          &[Named(Key::F2), LB]),
    (Action::AddShip,           &[Typed('a'), X]),
    (Action::Continue,          &[Typed('c'), X]),
    (Action::Replay,            &[Typed('p'), LT]),
    (Action::Yes,               &[Typed('y'), RT]),
    (Action::NextMistake,       &[Typed('m'), X]),
    (Action::OtherSide,         &[Typed('o'), Y]),
    (Action::Friend,            &[Typed('f'), Y]),
    (Action::LookNearby,        &[Typed('n'), Y]),
    (Action::Share,             &[Typed('c'), X]),
    (Action::Explain,           &[Typed('h'), LB]),
    (Action::Practise,          &[Typed('t'), VIEW]),
    (Action::Invitation,        &[Typed('i')]),
    (Action::Chat,              &[Named(Key::F1), LB]),
    (Action::ChatInReview,      &[Named(Key::F1), LS]),
    (Action::Introduce,         &[Named(Key::F2), LB]),
    (Action::Decline,           &[Typed('d'), RB]),
    (Action::Resign,            &[Typed('g')]),
    // Not a letter, since a knock may come in the middle of a typed berth.
    (Action::LetIn,             &[Named(Key::F6), RT]),
];

fn key_for(letter: char, otherwise: KeyCode, keyboard: &Keyboard) -> KeyCode {
    let steers = |code: &KeyCode| matches!(code, KeyCode::KeyW | KeyCode::KeyA | KeyCode::KeyS | KeyCode::KeyD);
    keyboard.key_marked(letter).filter(|code| !steers(code)).unwrap_or(otherwise)
}

impl Binding {
    fn matches(&self, press: &Press, keyboard: &Keyboard) -> bool {
        let types = |wanted: &char| press.text().is_some_and(|text| text.to_lowercase().chars().eq([*wanted]));
        match (self, &press.source) {
            (Chord(letter), _) => press.ctrl && !press.shift && types(letter),
            (ShiftedChord(letter), _) => press.ctrl && press.shift && types(letter),
            _ if press.ctrl => false,
            (Named(wanted), Source::Key(key, _)) => wanted == key,
            (Typed(wanted), _) => types(wanted),
            (Place(wanted), Source::Key(_, code)) => wanted == code,
            (&LetterOr(letter, otherwise), Source::Key(_, code)) => *code == key_for(letter, otherwise, keyboard),
            (Mouse(wanted), Source::Mouse(button)) => wanted == button,
            (Pad(wanted), Source::Pad(control)) => wanted == control,
            (Finger, Source::Finger) | (Wheel, Source::Wheel) => true,
            _ => false,
        }
    }
}

pub(super) fn actions_for(press: &Press, keyboard: &Keyboard) -> Vec<Action> {
    let bound = BINDINGS.iter().filter(|(_, bindings)| bindings.iter().any(|binding| binding.matches(press, keyboard)));
    bound.map(|&(action, _)| action).collect()
}

fn arrow(heading: Heading) -> String {
    ["↑", "↓", "→", "←"][heading as usize].into()
}

impl Action {
    /// What is written on its key or button, if the device has one for it.
    pub fn cap(self, device: Device, keyboard: &Keyboard, language: Language) -> Option<String> {
        let (_, bindings) = BINDINGS.iter().find(|(action, _)| *action == self)?;
        bindings.iter().find_map(|binding| match (device, binding) {
            (Device::Keys, _) => binding.key_cap(keyboard, language),
            (Device::Pad(brand), &Pad(Control::Button(button))) => Some(brand.cap(button).into()),
            (Device::Pad(_), &Pad(Lean(heading))) => Some(arrow(heading)),
            _ => None,
        })
    }
}

impl Binding {
    fn key_cap(&self, keyboard: &Keyboard, language: Language) -> Option<String> {
        Some(match self {
            Named(Key::Enter) => say!("key-enter").text(language),
            Named(Key::Escape) => say!("key-escape").text(language),
            Named(Key::Space) => say!("key-space").text(language),
            Named(Key::Tab) => say!("key-tab").text(language),
            Named(Key::Backspace) => say!("key-backspace").text(language),
            Named(Key::Delete) => say!("key-delete").text(language),
            Named(Key::ArrowLeft) => arrow(West),
            Named(Key::ArrowRight) => arrow(East),
            Named(function_key) => format!("{function_key:?}"),
            Typed(sign) => sign.to_uppercase().collect(),
            &Place(code) => keyboard.cap(code),
            &LetterOr(letter, otherwise) => keyboard.cap(key_for(letter, otherwise, keyboard)),
            Chord(_) | ShiftedChord(_) | Mouse(_) | Finger | Wheel | Pad(_) => return None,
        })
    }
}
