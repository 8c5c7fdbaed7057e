//! [`Action`], and the one table that binds keys and buttons to actions. The keycaps on screen are drawn from it too.
//!
//! To add a shortcut, add a variant to [`Action`] and a row to [`BINDINGS`]. Then give the action to a button with
//! `Button::shortcut`, or look for it in a system with `Actions::just_pressed`.

use super::device::{GamepadBrand, InputDevice};
use super::event::GamepadControl::{self, Direction, RightStick};
use super::event::{InputPress, PressSource};
use super::keyboard_layout::KeyboardLayout;
use crate::window::i18n::MessageArg;
use Binding::{Character, Ctrl, CtrlShift, Finger, LetterOrPhysicalKey, Mouse, NamedKey, Pad, PhysicalKey, Wheel};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::rules::grid::Heading::{self, East, North, South, West};
use dead_reckoning::state::HelpKind;

/// Something that the player can ask for with a press, whichever device makes it.
///
/// Actions that are never on screen together may share a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // These work anywhere.
    /// Starts a click, a tap or a drag.
    Click,
    /// Presses the focused button, or acts on the square under the crosshair.
    Confirm,
    /// Leaves a page, or closes a dialog.
    Back,
    /// Pauses or leaves a game. It is separate from `Back`, whose gamepad button takes a move back during a game.
    Pause,
    /// Moves the focus or the crosshair.
    Move(Heading),
    /// Pans a zoomed board, or scrolls the page.
    Scroll(Heading),
    /// Moves the focus to the next button, or with Shift to the one before.
    FocusNext,
    /// Chooses a card or a tab by its number, counting from 1.
    PickNumber(u8),
    PreviousTab,
    NextTab,
    PageUp,
    PageDown,
    DismissWarning,
    FullScreen,

    // These work on a board.
    /// Marks the square under the crosshair for a salvo, or paints it in the chart editor.
    Mark,
    /// Unmarks the last square of a salvo, picks a placed ship up again, or erases a square in the chart editor.
    Erase,
    /// Changes the pencil mark on the square under the crosshair.
    Pencil,
    /// Changes the pencil mark on the square under the mouse.
    PencilAtPointer,
    /// Rotates the ship that is being placed.
    Rotate,
    /// Rotates that ship with the wheel. It is separate from `Rotate`, since the wheel may be needed for scrolling.
    RotateByWheel,
    /// Places ships at random.
    Randomise,
    /// Clears the board. On other pages it is the shortcut of a button that removes, deletes or cancels.
    Clear,
    /// Moves the ship in Sail.
    Steer(Heading),
    Undo,
    Redo,
    /// Undoes with Ctrl, which works in the chart editor and not in a game.
    UndoEdit,
    /// Redoes with Ctrl, which works in the chart editor and not in a game.
    RedoEdit,
    /// Undoes a change to the fleet that is being placed.
    UndoPlacing,
    Restart,
    Help(HelpKind),
    /// Takes a hint off the screen, at any of its steps.
    HideHint,
    /// In a small window, shows the player's own board in place of the enemy's, or the other way round.
    SwapBoards,
    ZoomIn,
    ZoomOut,
    /// Starts a drag that only pans the board.
    Pan,

    // These work in a text field.
    Paste,
    Copy,
    Cut,
    SelectAll,

    // Each of these is the shortcut of a button.
    MainMenu,
    HowToPlay,
    Records,
    Settings,
    Quit,
    Review,
    /// Playtests the chart that is open in the editor.
    Playtest,
    HomeChart,
    RandomVoyage,
    CustomRules,
    Puzzles,
    NewChart,
    OpenFile,
    ChartDetails,
    /// Shows the best route in the chart editor.
    ShowRoute,
    /// Shows the best route once a voyage has ended.
    ShowParRoute,
    AddShip,
    /// Opens the game that is selected in Records.
    ContinueSavedGame,
    /// Plays that game's seed again from the beginning.
    Replay,
    /// Agrees to something that cannot be undone, such as resigning or deleting.
    ConfirmIrreversible,
    NextMistake,
    ReviewOtherSide,
    PlayWithFriend,
    FindNearbyGames,
    /// Copies a link, a code or a result.
    Share,
    /// Tries the mistakes of a Battle again.
    Practise,
    /// Opens How to play from a review, where the D-pad has other work than moving the focus to that button.
    HowToPlayInReview,
    ShowInvitation,
    Chat,
    /// Opens the chat from a review, where the gamepad's shoulder buttons have other work.
    ChatInReview,
    /// Shows a guest's name and the host's rules, while ships are being placed.
    ShowIntroduction,
    /// Declines a rematch.
    Decline,
    Resign,
    /// Accepts a guest's request to join.
    AdmitGuest,
}

/// A key, a button or another input that an action is bound to.
enum Binding {
    /// A key that is known by its name, such as Enter or F1.
    NamedKey(Key),
    /// The key that types this character, in either case.
    Character(char),
    /// The key in this position, whatever is written on it.
    PhysicalKey(KeyCode),
    /// The key with this letter. If the layout lacks the letter, or has it on a steering key, the key in this position.
    LetterOrPhysicalKey(char, KeyCode),
    /// A letter with Ctrl or Cmd, and without Shift.
    Ctrl(char),
    /// A letter with Ctrl or Cmd, and with Shift.
    CtrlShift(char),
    Mouse(MouseButton),
    Finger,
    /// The start of a spin of the mouse wheel.
    Wheel,
    /// A button or a direction of a gamepad.
    Pad(GamepadControl),
}

// A gamepad's buttons, by their names on an Xbox.
const PAD_A: Binding = Pad(GamepadControl::Button(GamepadButton::South));
const PAD_B: Binding = Pad(GamepadControl::Button(GamepadButton::East));
const PAD_X: Binding = Pad(GamepadControl::Button(GamepadButton::West));
const PAD_Y: Binding = Pad(GamepadControl::Button(GamepadButton::North));
const PAD_LB: Binding = Pad(GamepadControl::Button(GamepadButton::LeftTrigger));
const PAD_RB: Binding = Pad(GamepadControl::Button(GamepadButton::RightTrigger));
const PAD_LT: Binding = Pad(GamepadControl::Button(GamepadButton::LeftTrigger2));
const PAD_RT: Binding = Pad(GamepadControl::Button(GamepadButton::RightTrigger2));
const PAD_LS: Binding = Pad(GamepadControl::Button(GamepadButton::LeftThumb));
const PAD_RS: Binding = Pad(GamepadControl::Button(GamepadButton::RightThumb));
const PAD_VIEW: Binding = Pad(GamepadControl::Button(GamepadButton::Select));
const PAD_START: Binding = Pad(GamepadControl::Button(GamepadButton::Start));

/// The bindings of every action. An action's first binding for a device is the one that its keycap shows.
#[rustfmt::skip]
const BINDINGS: &[(Action, &[Binding])] = &[
    (Action::Click,                 &[Mouse(MouseButton::Left), Finger]),
    (Action::Confirm,               &[NamedKey(Key::Enter), PAD_A]),
    (Action::Back,                  &[NamedKey(Key::Escape), PAD_B, PAD_START]),
    (Action::Pause,                 &[NamedKey(Key::Escape), PAD_START]),
    (Action::Move(North),           &[NamedKey(Key::ArrowUp), Pad(Direction(North))]),
    (Action::Move(South),           &[NamedKey(Key::ArrowDown), Pad(Direction(South))]),
    (Action::Move(East),            &[NamedKey(Key::ArrowRight), Pad(Direction(East))]),
    (Action::Move(West),            &[NamedKey(Key::ArrowLeft), Pad(Direction(West))]),
    (Action::Scroll(North),         &[Pad(RightStick(North))]),
    (Action::Scroll(South),         &[Pad(RightStick(South))]),
    (Action::Scroll(East),          &[Pad(RightStick(East))]),
    (Action::Scroll(West),          &[Pad(RightStick(West))]),
    (Action::FocusNext,             &[NamedKey(Key::Tab)]),
    // Some layouts need Shift for their digits.
    (Action::PickNumber(1),         &[Character('1'), PhysicalKey(KeyCode::Digit1)]),
    (Action::PickNumber(2),         &[Character('2'), PhysicalKey(KeyCode::Digit2)]),
    (Action::PickNumber(3),         &[Character('3'), PhysicalKey(KeyCode::Digit3)]),
    (Action::PickNumber(4),         &[Character('4'), PhysicalKey(KeyCode::Digit4)]),
    (Action::PickNumber(5),         &[Character('5'), PhysicalKey(KeyCode::Digit5)]),
    (Action::PickNumber(6),         &[Character('6'), PhysicalKey(KeyCode::Digit6)]),
    (Action::PreviousTab,           &[PAD_LB]),
    (Action::NextTab,               &[PAD_RB]),
    (Action::PageUp,                &[NamedKey(Key::PageUp)]),
    (Action::PageDown,              &[NamedKey(Key::PageDown)]),
    (Action::DismissWarning,        &[NamedKey(Key::F4), PAD_RS]),
    (Action::FullScreen,            &[NamedKey(Key::F11)]),
    (Action::Mark,                  &[NamedKey(Key::Space), PAD_X]),
    (Action::Erase,                 &[NamedKey(Key::Backspace), PAD_B]),
    (Action::Pencil,                &[NamedKey(Key::F7), Character('.'), PAD_VIEW]),
    (Action::PencilAtPointer,       &[Mouse(MouseButton::Right)]),
    (Action::Rotate,                &[NamedKey(Key::Space), Mouse(MouseButton::Right), PAD_X]),
    (Action::RotateByWheel,         &[Wheel]),
    (Action::Randomise,             &[NamedKey(Key::F5), PAD_Y]),
    (Action::Clear,                 &[NamedKey(Key::Delete), PAD_VIEW]),
    (Action::Steer(North),          &[PhysicalKey(KeyCode::KeyW), NamedKey(Key::ArrowUp), Pad(Direction(North))]),
    (Action::Steer(West),           &[PhysicalKey(KeyCode::KeyA), NamedKey(Key::ArrowLeft), Pad(Direction(West))]),
    (Action::Steer(South),          &[PhysicalKey(KeyCode::KeyS), NamedKey(Key::ArrowDown), Pad(Direction(South))]),
    (Action::Steer(East),           &[PhysicalKey(KeyCode::KeyD), NamedKey(Key::ArrowRight), Pad(Direction(East))]),
    (Action::Undo,                  &[LetterOrPhysicalKey('z', KeyCode::KeyZ), PAD_B]),
    (Action::Redo,                  &[LetterOrPhysicalKey('y', KeyCode::KeyY), PAD_X]),
    (Action::UndoEdit,              &[Ctrl('z')]),
    (Action::RedoEdit,              &[Ctrl('y'), CtrlShift('z')]),
    (Action::UndoPlacing,           &[Ctrl('z'), PAD_RB]),
    (Action::Restart,               &[LetterOrPhysicalKey('r', KeyCode::KeyR), PAD_VIEW]),
    (Action::Help(HelpKind::Hint),  &[NamedKey(Key::F1), PAD_Y]),
    (Action::Help(HelpKind::Odds),  &[NamedKey(Key::F2), PAD_LB]),
    (Action::Help(HelpKind::Ships), &[NamedKey(Key::F3), PAD_RB]),
    (Action::HideHint,              &[NamedKey(Key::F8), PAD_LS]),
    (Action::SwapBoards,            &[NamedKey(Key::F3), PAD_RB]),
    (Action::ZoomIn,                &[Character('+'), Character('='), PAD_RT]),
    (Action::ZoomOut,               &[Character('-'), PAD_LT]),
    (Action::Pan,                   &[Mouse(MouseButton::Middle)]),
    (Action::Paste,                 &[Ctrl('v')]),
    (Action::Copy,                  &[Ctrl('c')]),
    (Action::Cut,                   &[Ctrl('x')]),
    (Action::SelectAll,             &[Ctrl('a')]),
    (Action::MainMenu,              &[Character('m')]),
    (Action::HowToPlay,             &[Character('h')]),
    (Action::Records,               &[Character('r')]),
    (Action::Settings,              &[Character('o')]),
    (Action::Quit,                  &[Character('q')]),
    (Action::Review,                &[Character('v'), PAD_Y]),
    (Action::Playtest,              &[Character('n'), PAD_Y]),
    (Action::HomeChart,             &[Character('h')]),
    (Action::RandomVoyage,          &[Character('r'), PAD_Y]),
    (Action::CustomRules,           &[Character('c')]),
    (Action::Puzzles,               &[Character('p')]),
    (Action::NewChart,              &[Character('n'), PAD_X]),
    (Action::OpenFile,              &[Character('o')]),
    (Action::ChartDetails,          &[Character('t'), PAD_VIEW]),
    (Action::ShowRoute,             &[NamedKey(Key::F2)]),
    (Action::ShowParRoute,          &[NamedKey(Key::F2), PAD_LB]),
    (Action::AddShip,               &[Character('a'), PAD_X]),
    (Action::ContinueSavedGame,     &[Character('c'), PAD_X]),
    (Action::Replay,                &[Character('p'), PAD_LT]),
    (Action::ConfirmIrreversible,   &[Character('y'), PAD_RT]),
    (Action::NextMistake,           &[Character('m'), PAD_X]),
    (Action::ReviewOtherSide,       &[Character('o'), PAD_Y]),
    (Action::PlayWithFriend,        &[Character('f'), PAD_Y]),
    (Action::FindNearbyGames,       &[Character('n'), PAD_Y]),
    (Action::Share,                 &[Character('c'), PAD_X]),
    (Action::HowToPlayInReview,     &[Character('h'), PAD_LB]),
    (Action::Practise,              &[Character('t'), PAD_VIEW]),
    (Action::ShowInvitation,        &[Character('i')]),
    (Action::Chat,                  &[NamedKey(Key::F1), PAD_LB]),
    (Action::ChatInReview,          &[NamedKey(Key::F1), PAD_LS]),
    (Action::ShowIntroduction,      &[NamedKey(Key::F2), PAD_LB]),
    (Action::Decline,               &[Character('d'), PAD_RB]),
    (Action::Resign,                &[Character('g')]),
    // This is not a letter, since a join request may come while a ship's placement is being typed.
    (Action::AdmitGuest,            &[NamedKey(Key::F6), PAD_RT]),
];

/// The keys that steer in Sail. They are bound by position, so no letter's binding may use them.
const STEERING_KEYS: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];

/// Every action that a press is bound to, in the order of [`BINDINGS`].
pub(super) fn actions_for_press(press: &InputPress, layout: &KeyboardLayout) -> Vec<Action> {
    let mut actions = Vec::new();
    for &(action, bindings) in BINDINGS {
        if bindings.iter().any(|binding| binding.matches(press, layout)) {
            actions.push(action);
        }
    }
    actions
}

impl Action {
    /// The label of the key or button that this action has on a device. `None` if it has none that can be shown.
    pub fn keycap_label(self, device: InputDevice, layout: &KeyboardLayout, language: Language) -> Option<String> {
        let (_, bindings) = BINDINGS.iter().find(|(action, _)| *action == self)?;
        bindings.iter().find_map(|binding| match device {
            InputDevice::KeyboardAndMouse => binding.keyboard_label(layout, language),
            InputDevice::Gamepad(brand) => binding.gamepad_label(brand),
            InputDevice::Touch => None,
        })
    }
}

impl Binding {
    fn matches(&self, press: &InputPress, layout: &KeyboardLayout) -> bool {
        // A press with Ctrl matches only the bindings that ask for Ctrl.
        if press.ctrl {
            return match *self {
                Ctrl(letter) => !press.shift && types_character(press, letter),
                CtrlShift(letter) => press.shift && types_character(press, letter),
                _ => false,
            };
        }

        match (self, &press.source) {
            (NamedKey(bound_key), PressSource::Key(key, _)) => bound_key == key,
            (Character(character), PressSource::Key(..)) => types_character(press, *character),
            (PhysicalKey(bound_code), PressSource::Key(_, code)) => bound_code == code,
            (LetterOrPhysicalKey(letter, fallback), PressSource::Key(_, code)) => {
                *code == key_for_letter(*letter, *fallback, layout)
            }
            (Mouse(bound_button), PressSource::Mouse(button)) => bound_button == button,
            (Pad(bound_control), PressSource::Gamepad(control)) => bound_control == control,
            (Finger, PressSource::Finger) | (Wheel, PressSource::Wheel) => true,
            _ => false,
        }
    }

    /// The label of this binding's key. `None` unless the binding is a single key.
    fn keyboard_label(&self, layout: &KeyboardLayout, language: Language) -> Option<String> {
        let label = match self {
            NamedKey(Key::Enter) => say!("key-enter").translate(language),
            NamedKey(Key::Escape) => say!("key-escape").translate(language),
            NamedKey(Key::Space) => say!("key-space").translate(language),
            NamedKey(Key::Tab) => say!("key-tab").translate(language),
            NamedKey(Key::Backspace) => say!("key-backspace").translate(language),
            NamedKey(Key::Delete) => say!("key-delete").translate(language),
            NamedKey(Key::ArrowLeft) => arrow_symbol(West).into(),
            NamedKey(Key::ArrowRight) => arrow_symbol(East).into(),
            NamedKey(function_key) => format!("{function_key:?}"),
            Character(character) => character.to_uppercase().collect(),
            PhysicalKey(code) => layout.keycap_label(*code),
            LetterOrPhysicalKey(letter, fallback) => layout.keycap_label(key_for_letter(*letter, *fallback, layout)),
            Ctrl(_) | CtrlShift(_) | Mouse(_) | Finger | Wheel | Pad(_) => return None,
        };
        Some(label)
    }

    /// The label of this binding's gamepad button or D-pad direction. `None` if it is neither.
    fn gamepad_label(&self, brand: GamepadBrand) -> Option<String> {
        match *self {
            Pad(GamepadControl::Button(button)) => Some(brand.button_label(button).into()),
            Pad(Direction(heading)) => Some(arrow_symbol(heading).into()),
            _ => None,
        }
    }
}

/// Whether a press types exactly this lower-case character, or its capital.
fn types_character(press: &InputPress, character: char) -> bool {
    press
        .typed_text()
        .is_some_and(|text| text.to_lowercase().chars().eq([character]))
}

/// The key that a [`Binding::LetterOrPhysicalKey`] stands for in a layout.
fn key_for_letter(letter: char, fallback: KeyCode, layout: &KeyboardLayout) -> KeyCode {
    match layout.key_for_character(letter) {
        Some(code) if !STEERING_KEYS.contains(&code) => code,
        _ => fallback,
    }
}

fn arrow_symbol(heading: Heading) -> &'static str {
    match heading {
        North => "↑",
        South => "↓",
        East => "→",
        West => "←",
    }
}
