//! Which part of the page receives key presses.

use bevy::prelude::*;

/// The part of the page that receives key presses. It is set whenever a page is drawn, for the next frame's input.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum KeyboardTarget {
    /// The page's buttons. The arrow keys move the focus, and Enter presses the button that has it.
    #[default]
    Buttons,
    /// A text field among the buttons, which has the focus and takes whatever is typed.
    TextField,
    /// A board. egui is given no keys.
    Board,
    /// A board with a text field, in which a square can be typed. The field takes text, and the board the other keys.
    BoardWithField {
        /// Whether the field is empty. If it is, keys such as Space and Backspace go to the board too.
        is_empty: bool,
    },
}

/// A run condition: no dialog, curtain or ending has taken the keyboard focus from the board.
pub fn board_has_keyboard_focus(target: Res<KeyboardTarget>) -> bool {
    matches!(*target, KeyboardTarget::Board | KeyboardTarget::BoardWithField { .. })
}
