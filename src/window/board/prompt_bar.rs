//! The contents of the prompt bar, which tells the player what to do next. `hud/prompt.rs` draws it.

use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use bevy_egui::egui::Color32;

/// What a game wants in the strip at the bottom of its page: a heading, a message, and perhaps a way to enter a target.
pub struct PromptBar {
    /// A few words before the message, such as whose turn it is.
    pub(super) heading: Option<Phrase>,
    pub(super) heading_colour: Color32,
    /// The message that is shown while the status line has no error or advice.
    pub(super) guidance: Phrase,
    /// `None` if the bar only shows text.
    pub(super) input: Option<PromptBarInput>,
}

/// The part of a prompt bar that takes a target: a text field, and a button that does what Enter does.
pub(super) struct PromptBarInput {
    pub placeholder: FieldPlaceholder,
    pub submit_button: Button,
}

/// What the prompt bar's text field shows while it is empty.
pub enum FieldPlaceholder {
    None,
    /// An example of what could be typed.
    Example(String),
    /// The name of the square that the arrows have chosen, which Enter will submit.
    CrosshairSquare(String),
}

impl PromptBar {
    /// A bar that only shows text.
    pub fn new(heading: Option<Phrase>, heading_colour: Color32, guidance: Phrase) -> Self {
        Self {
            heading,
            heading_colour,
            guidance,
            input: None,
        }
    }

    /// Adds a text field and a button. Pressing the button, or Enter, triggers `TargetSubmitted` on the main board.
    pub fn with_input(self, placeholder: FieldPlaceholder, submit_button: Button) -> Self {
        let input = PromptBarInput {
            placeholder,
            submit_button: submit_button.shortcut_hint(Action::Confirm),
        };
        Self {
            input: Some(input),
            ..self
        }
    }
}
