//! The game's button. It shows a *keycap*: a small label that names its shortcut on the device that was last used.
//!
//! This file builds a [`Button`], `drawing` measures and paints it, and `interaction` handles its input.

mod drawing;
mod interaction;

use super::UiSet;
use crate::window::i18n::{MessageArg, MessageValue};
use crate::window::input::Action;
use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::EguiPrimaryContextPass;
pub use interaction::button_group;

/// Adds the system that tells the input systems where the buttons are.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        interaction::publish_buttons.in_set(UiSet::AfterLayout),
    );
}

/// A description of a button, which is built anew in each pass and then drawn by one of its `show` methods.
#[derive(Clone, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is an independent option of the builder"
)]
pub struct Button {
    label: MessageValue,
    /// Other labels that the button keeps the width for.
    other_labels: Vec<MessageValue>,
    /// The action that the keycap names.
    shortcut: Option<Action>,
    /// Whether only a click or a tap presses it. See [`Self::shortcut_hint`].
    is_pointer_only: bool,
    is_primary: bool,
    has_initial_focus: bool,
    is_selected: bool,
    is_disabled: bool,
    /// Whether the keycap goes under the label even if there is space beside it.
    is_stacked: bool,
    /// The text scale of the label. `None` means the largest that fits.
    text_scale: Option<f32>,
}

impl Button {
    pub fn new(label: impl MessageArg) -> Self {
        Self {
            label: label.to_value(),
            ..Self::default()
        }
    }

    /// Keeps the width for each of these labels, so that changing between them rearranges nothing.
    pub fn wide_enough_for(self, labels: &[impl MessageArg]) -> Self {
        Self {
            other_labels: labels.iter().map(MessageArg::to_value).collect(),
            ..self
        }
    }

    pub fn has_shortcut(&self, action: Action) -> bool {
        self.shortcut == Some(action)
    }

    /// Makes this action press the button, and shows its keycap.
    pub fn shortcut(self, action: Action) -> Self {
        Self {
            shortcut: Some(action),
            ..self
        }
    }

    /// Shows the keycap of an action that another system handles, such as the board's input. The action does not
    /// press the button, and the keys never move the focus to it.
    pub fn shortcut_hint(self, action: Action) -> Self {
        Self {
            is_pointer_only: true,
            ..self.shortcut(action)
        }
    }

    /// Fills the button with brass, to mark it as the one thing on the screen to do next.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Gives the button the focus until the player moves it, so that Enter presses this button.
    pub fn initial_focus(self, has_initial_focus: bool) -> Self {
        Self {
            has_initial_focus,
            ..self
        }
    }

    /// Applies both [`Self::primary`] and [`Self::initial_focus`].
    pub fn primary_with_focus(self) -> Self {
        self.primary(true).initial_focus(true)
    }

    /// Marks the button as the current one among several options.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// Sets whether the button can be pressed. One that cannot is dimmed.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self {
            is_disabled: !is_enabled,
            ..self
        }
    }

    /// Puts the keycap under the label even if there is space beside it, to match neighbours that have none.
    pub(super) fn stacked(self, is_stacked: bool) -> Self {
        Self { is_stacked, ..self }
    }

    /// Fixes the text scale of the label, to match that of its neighbours.
    pub(super) fn text_scale(self, scale: f32) -> Self {
        Self {
            text_scale: Some(scale),
            ..self
        }
    }

    fn is_primary_or_confirm(&self) -> bool {
        self.is_primary || self.shortcut == Some(Action::Confirm)
    }
}
