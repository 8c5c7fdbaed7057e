//! The one table of what every key and button does. The caps on screen are drawn from it too.

use super::InputDevice;
use super::event::{InputPress, PressSource};
use super::gamepad::GamepadControl::{self, Direction, RightStick};
use super::keyboard_layout::KeyboardLayout;
use crate::window::i18n::MessageArg;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::rules::grid::Heading::{self, East, North, South, West};
use dead_reckoning::state::HelpKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Anywhere.
    Click,
    Confirm,
    Back,
    /// The way out of a game, which on a pad is not the button that takes a move back.
    Pause,
    Move(Heading),
    /// Pans a zoomed board, and scrolls the page.
    Scroll(Heading),
    FocusNext,
    /// A card or a tab, counting from 1.
    PickNumber(u8),
    PreviousTab,
    NextTab,
    PageUp,
    PageDown,
    DismissWarning,
    FullScreen,
    // On a board.
    Mark,
    Erase,
    /// On the square under the sight, and on the one under the mouse.
    Pencil,
    PencilAtPointer,
    Rotate,
    /// A turn by the wheel, which has other work where there is something to scroll.
    RotateByWheel,
    Randomise,
    Clear,
    Steer(Heading),
    Undo,
    Redo,
    /// In the editor, where a chord is no move.
    UndoEdit,
    RedoEdit,
    UndoPlacing,
    Restart,
    Help(HelpKind),
    /// In a small window, puts one's own board in the place of the enemy's, or back.
    SwapBoards,
    ZoomIn,
    ZoomOut,
    Pan,
    // In a text field.
    Paste,
    Copy,
    Cut,
    SelectAll,
    // Buttons.
    MainMenu,
    HowToPlay,
    Records,
    Settings,
    Quit,
    Review,
    Next,
    HomeChart,
    RandomVoyage,
    CustomRules,
    Puzzles,
    NewChart,
    OpenFile,
    ChartDetails,
    ShowRoute,
    ShowParRoute,
    AddShip,
    Continue,
    Replay,
    Yes,
    NextMistake,
    ReviewOtherSide,
    PlayWithFriend,
    FindNearbyGames,
    /// Copies a link or a result.
    Share,
    Practise,
    /// How to play, where a pad's cross has other work than moving the focus.
    HowToPlayInReview,
    ShowInvitation,
    Chat,
    /// Chat, where a pad's shoulders have other work.
    ChatInReview,
    /// A guest's name and the rules, while placing.
    ShowIntroduction,
    Decline,
    Resign,
    AdmitGuest,
}

enum Binding {
    NamedKey(Key),
    /// The key that types this.
    Character(char),
    /// The key in this place, whatever is written on it.
    PhysicalKey(KeyCode),
    /// The key with this letter, or the one in this place if the layout has the letter among the steering keys.
    LetterOrPhysicalKey(char, KeyCode),
    /// A letter with Ctrl, or with Cmd.
    Ctrl(char),
    /// The same with Shift too.
    CtrlShift(char),
    Mouse(MouseButton),
    Finger,
    Wheel,
    Pad(GamepadControl),
}

use Binding::*;

// A pad's buttons, by their names on an Xbox.
const A: Binding = Pad(GamepadControl::Button(GamepadButton::South));
const B: Binding = Pad(GamepadControl::Button(GamepadButton::East));
const X: Binding = Pad(GamepadControl::Button(GamepadButton::West));
const Y: Binding = Pad(GamepadControl::Button(GamepadButton::North));
const LB: Binding = Pad(GamepadControl::Button(GamepadButton::LeftTrigger));
const RB: Binding = Pad(GamepadControl::Button(GamepadButton::RightTrigger));
const LT: Binding = Pad(GamepadControl::Button(GamepadButton::LeftTrigger2));
const RT: Binding = Pad(GamepadControl::Button(GamepadButton::RightTrigger2));
const LS: Binding = Pad(GamepadControl::Button(GamepadButton::LeftThumb));
const RS: Binding = Pad(GamepadControl::Button(GamepadButton::RightThumb));
const VIEW: Binding = Pad(GamepadControl::Button(GamepadButton::Select));
const START: Binding = Pad(GamepadControl::Button(GamepadButton::Start));

/// An action's first binding for a device is the one on its cap.
#[rustfmt::skip]
const BINDINGS: &[(Action, &[Binding])] = &[
    (Action::Click,             &[Mouse(MouseButton::Left), Finger]),
    (Action::Confirm,           &[NamedKey(Key::Enter), A]),
    (Action::Back,              &[NamedKey(Key::Escape), B, START]),
    (Action::Pause,             &[NamedKey(Key::Escape), START]),
    (Action::Move(North),       &[NamedKey(Key::ArrowUp), Pad(Direction(North))]),
    (Action::Move(South),       &[NamedKey(Key::ArrowDown), Pad(Direction(South))]),
    (Action::Move(East),        &[NamedKey(Key::ArrowRight), Pad(Direction(East))]),
    (Action::Move(West),        &[NamedKey(Key::ArrowLeft), Pad(Direction(West))]),
    (Action::Scroll(North),       &[Pad(RightStick(North))]),
    (Action::Scroll(South),       &[Pad(RightStick(South))]),
    (Action::Scroll(East),        &[Pad(RightStick(East))]),
    (Action::Scroll(West),        &[Pad(RightStick(West))]),
    (Action::FocusNext,       &[NamedKey(Key::Tab)]),
    // Some layouts need Shift for their digits.
    (Action::PickNumber(1),           &[Character('1'), PhysicalKey(KeyCode::Digit1)]),
    (Action::PickNumber(2),           &[Character('2'), PhysicalKey(KeyCode::Digit2)]),
    (Action::PickNumber(3),           &[Character('3'), PhysicalKey(KeyCode::Digit3)]),
    (Action::PickNumber(4),           &[Character('4'), PhysicalKey(KeyCode::Digit4)]),
    (Action::PickNumber(5),           &[Character('5'), PhysicalKey(KeyCode::Digit5)]),
    (Action::PickNumber(6),           &[Character('6'), PhysicalKey(KeyCode::Digit6)]),
    (Action::PreviousTab,       &[LB]),
    (Action::NextTab,           &[RB]),
    (Action::PageUp,            &[NamedKey(Key::PageUp)]),
    (Action::PageDown,          &[NamedKey(Key::PageDown)]),
    (Action::DismissWarning,           &[NamedKey(Key::F4), RS]),
    (Action::FullScreen,        &[NamedKey(Key::F11)]),
    (Action::Mark,              &[NamedKey(Key::Space), X]),
    (Action::Erase,             &[NamedKey(Key::Backspace), B]),
    (Action::Pencil,            &[NamedKey(Key::F7), Character('.'), VIEW]),
    (Action::PencilAtPointer,        &[Mouse(MouseButton::Right)]),
    (Action::Rotate,              &[NamedKey(Key::Space), Mouse(MouseButton::Right), X]),
    (Action::RotateByWheel,              &[Wheel]),
    (Action::Randomise,            &[NamedKey(Key::F5), Y]),
    (Action::Clear,             &[NamedKey(Key::Delete), VIEW]),
    (Action::Steer(North),      &[PhysicalKey(KeyCode::KeyW), NamedKey(Key::ArrowUp), Pad(Direction(North))]),
    (Action::Steer(West),       &[PhysicalKey(KeyCode::KeyA), NamedKey(Key::ArrowLeft), Pad(Direction(West))]),
    (Action::Steer(South),      &[PhysicalKey(KeyCode::KeyS), NamedKey(Key::ArrowDown), Pad(Direction(South))]),
    (Action::Steer(East),       &[PhysicalKey(KeyCode::KeyD), NamedKey(Key::ArrowRight), Pad(Direction(East))]),
    (Action::Undo,              &[LetterOrPhysicalKey('z', KeyCode::KeyZ), B]),
    (Action::Redo,              &[LetterOrPhysicalKey('y', KeyCode::KeyY), X]),
    (Action::UndoEdit,          &[Ctrl('z')]),
    (Action::RedoEdit,          &[Ctrl('y'), CtrlShift('z')]),
    (Action::UndoPlacing,       &[Ctrl('z'), RB]),
    (Action::Restart,           &[LetterOrPhysicalKey('r', KeyCode::KeyR), VIEW]),
    (Action::Help(HelpKind::Hint),  &[NamedKey(Key::F1), Y]),
    (Action::Help(HelpKind::Odds),  &[NamedKey(Key::F2), LB]),
    (Action::Help(HelpKind::Ships), &[NamedKey(Key::F3), RB]),
    (Action::SwapBoards,          &[NamedKey(Key::F3), RB]),
    (Action::ZoomIn,            &[Character('+'), Character('='), RT]),
    (Action::ZoomOut,           &[Character('-'), LT]),
    (Action::Pan,               &[Mouse(MouseButton::Middle)]),
    (Action::Paste,             &[Ctrl('v')]),
    (Action::Copy,              &[Ctrl('c')]),
    (Action::Cut,               &[Ctrl('x')]),
    (Action::SelectAll,         &[Ctrl('a')]),
    (Action::MainMenu,              &[Character('m')]),
    (Action::HowToPlay,         &[Character('h')]),
    (Action::Records,           &[Character('r')]),
    (Action::Settings,          &[Character('o')]),
    (Action::Quit,              &[Character('q')]),
    (Action::Review,            &[Character('v'), Y]),
    (Action::Next,              &[Character('n'), Y]),
    (Action::HomeChart,         &[Character('h')]),
    (Action::RandomVoyage,      &[Character('r'), Y]),
    (Action::CustomRules,            &[Character('c')]),
    (Action::Puzzles,           &[Character('p')]),
    (Action::NewChart,          &[Character('n'), X]),
    (Action::OpenFile,          &[Character('o')]),
    (Action::ChartDetails,           &[Character('t'), VIEW]),
    (Action::ShowRoute,             &[NamedKey(Key::F2)]),
    (Action::ShowParRoute,          &[NamedKey(Key::F2), LB]),
    (Action::AddShip,           &[Character('a'), X]),
    (Action::Continue,          &[Character('c'), X]),
    (Action::Replay,            &[Character('p'), LT]),
    (Action::Yes,               &[Character('y'), RT]),
    (Action::NextMistake,       &[Character('m'), X]),
    (Action::ReviewOtherSide,         &[Character('o'), Y]),
    (Action::PlayWithFriend,            &[Character('f'), Y]),
    (Action::FindNearbyGames,        &[Character('n'), Y]),
    (Action::Share,             &[Character('c'), X]),
    (Action::HowToPlayInReview,           &[Character('h'), LB]),
    (Action::Practise,          &[Character('t'), VIEW]),
    (Action::ShowInvitation,        &[Character('i')]),
    (Action::Chat,              &[NamedKey(Key::F1), LB]),
    (Action::ChatInReview,      &[NamedKey(Key::F1), LS]),
    (Action::ShowIntroduction,         &[NamedKey(Key::F2), LB]),
    (Action::Decline,           &[Character('d'), RB]),
    (Action::Resign,            &[Character('g')]),
    // Not a letter, since a knock may come in the middle of a typed berth.
    (Action::AdmitGuest,             &[NamedKey(Key::F6), RT]),
];

fn key_for_letter(letter: char, otherwise: KeyCode, keyboard: &KeyboardLayout) -> KeyCode {
    let steers = |code: &KeyCode| matches!(code, KeyCode::KeyW | KeyCode::KeyA | KeyCode::KeyS | KeyCode::KeyD);
    keyboard
        .key_for_character(letter)
        .filter(|code| !steers(code))
        .unwrap_or(otherwise)
}

impl Binding {
    fn matches(&self, press: &InputPress, keyboard: &KeyboardLayout) -> bool {
        let types = |wanted: &char| {
            press
                .typed_text()
                .is_some_and(|text| text.to_lowercase().chars().eq([*wanted]))
        };
        match (self, &press.source) {
            (Ctrl(letter), _) => press.ctrl && !press.shift && types(letter),
            (CtrlShift(letter), _) => press.ctrl && press.shift && types(letter),
            _ if press.ctrl => false,
            (NamedKey(wanted), PressSource::Key(key, _)) => wanted == key,
            (Character(wanted), _) => types(wanted),
            (PhysicalKey(wanted), PressSource::Key(_, code)) => wanted == code,
            (&LetterOrPhysicalKey(letter, otherwise), PressSource::Key(_, code)) => {
                *code == key_for_letter(letter, otherwise, keyboard)
            }
            (Mouse(wanted), PressSource::Mouse(button)) => wanted == button,
            (Pad(wanted), PressSource::Gamepad(control)) => wanted == control,
            (Finger, PressSource::Finger) | (Wheel, PressSource::Wheel) => true,
            _ => false,
        }
    }
}

pub(super) fn actions_for_press(press: &InputPress, keyboard: &KeyboardLayout) -> Vec<Action> {
    let bound = BINDINGS
        .iter()
        .filter(|(_, bindings)| bindings.iter().any(|binding| binding.matches(press, keyboard)));
    bound.map(|&(action, _)| action).collect()
}

fn arrow_symbol(heading: Heading) -> String {
    ["↑", "↓", "→", "←"][heading as usize].into()
}

impl Action {
    /// What is written on its key or button, if the device has one for it.
    pub fn keycap_label(self, device: InputDevice, keyboard: &KeyboardLayout, language: Language) -> Option<String> {
        let (_, bindings) = BINDINGS.iter().find(|(action, _)| *action == self)?;
        bindings.iter().find_map(|binding| match (device, binding) {
            (InputDevice::Keyboard, _) => binding.keycap_label(keyboard, language),
            (InputDevice::Gamepad(brand), &Pad(GamepadControl::Button(button))) => {
                Some(brand.button_label(button).into())
            }
            (InputDevice::Gamepad(_), &Pad(Direction(heading))) => Some(arrow_symbol(heading)),
            _ => None,
        })
    }
}

impl Binding {
    fn keycap_label(&self, keyboard: &KeyboardLayout, language: Language) -> Option<String> {
        Some(match self {
            NamedKey(Key::Enter) => say!("key-enter").translate(language),
            NamedKey(Key::Escape) => say!("key-escape").translate(language),
            NamedKey(Key::Space) => say!("key-space").translate(language),
            NamedKey(Key::Tab) => say!("key-tab").translate(language),
            NamedKey(Key::Backspace) => say!("key-backspace").translate(language),
            NamedKey(Key::Delete) => say!("key-delete").translate(language),
            NamedKey(Key::ArrowLeft) => arrow_symbol(West),
            NamedKey(Key::ArrowRight) => arrow_symbol(East),
            NamedKey(function_key) => format!("{function_key:?}"),
            Character(sign) => sign.to_uppercase().collect(),
            &PhysicalKey(code) => keyboard.keycap_label(code),
            &LetterOrPhysicalKey(letter, otherwise) => {
                keyboard.keycap_label(key_for_letter(letter, otherwise, keyboard))
            }
            Ctrl(_) | CtrlShift(_) | Mouse(_) | Finger | Wheel | Pad(_) => return None,
        })
    }
}
