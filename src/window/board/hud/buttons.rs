//! The buttons that several games have: pause, fire, pencil, help, restart and copy.

use super::Hud;
use crate::window::app::states::{ActiveDialog, Navigate, Screen};
use crate::window::board::dialogs::{HelpConfirmation, RestartGame, UseHelp};
use crate::window::board::pointing::PencilUsed;
use crate::window::board::sharing::CopyCodeRequested;
use crate::window::i18n::Phrase;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use dead_reckoning::state::{GameHeader, HelpKind};

/// The usual exit button. It pauses a game in progress, and goes to the main menu from one that is over.
pub fn pause_or_menu_button(is_game_over: bool) -> CommandButton {
    if is_game_over {
        Button::new(say!("menu"))
            .shortcut(Action::Pause)
            .triggers(Navigate::To(Screen::MainMenu))
    } else {
        Button::new(say!("pause"))
            .shortcut(Action::Pause)
            .triggers(Navigate::Dialog(ActiveDialog::Pause))
    }
}

impl Hud<'_, '_> {
    /// The prompt bar's button for firing at the crosshair, whose square is called `crosshair_label`.
    ///
    /// Without a keyboard there is no text field to name the square, so the button names it. On a touch screen the
    /// button is disabled until a tap or a hint has chosen a square that can be fired at.
    pub fn fire_button(&self, crosshair_label: String, is_legal_target: bool) -> Button {
        let is_chosen = self
            .crosshair_cell
            .iter()
            .any(|crosshair| crosshair.is_hovered || crosshair.is_hinted);
        match *self.device {
            InputDevice::KeyboardAndMouse => Button::new(say!("fire")),
            InputDevice::Touch if !is_chosen || !is_legal_target => Button::new(say!("fire")).enabled(false),
            InputDevice::Touch | InputDevice::Gamepad(_) => Button::new(say!("fire-at", square = crosshair_label)),
        }
    }

    /// A button that uses the pencil on the crosshair's square.
    pub fn pencil_button(&self, label: Phrase) -> CommandButton {
        Button::new(label).shortcut_hint(Action::Pencil).triggers(PencilUsed {
            entity: self.main_board.entity,
            square: self.crosshair_square(),
        })
    }

    /// Makes a button and its shortcut trigger [`UseHelp`]. If the game could still set a record, a dialog asks
    /// `question` first.
    pub fn help_button(&self, button: Button, help: HelpKind, question: Phrase, header: &GameHeader) -> CommandButton {
        let confirmation = if header.may_set_record() {
            Some(HelpConfirmation::new(help, question))
        } else {
            None
        };
        self.help_button_with_confirmation(button.shortcut(Action::Help(help)), help, confirmation)
    }

    /// Makes a button trigger [`UseHelp`]: at once, or if there is a confirmation, when the player has accepted it.
    pub fn help_button_with_confirmation(
        &self,
        button: Button,
        help: HelpKind,
        confirmation: Option<HelpConfirmation>,
    ) -> CommandButton {
        let entity = self.main_board.entity;
        match confirmation {
            None => button.triggers(UseHelp { entity, help }),
            Some(confirmation) => button.on_press(move |commands| {
                commands.entity(entity).insert(confirmation);
                commands.trigger(Navigate::Dialog(ActiveDialog::ConfirmHelp));
            }),
        }
    }

    /// Makes a button and the share shortcut copy the game's share code, with its result if it has one.
    pub fn copy_code_button(&self, button: Button) -> CommandButton {
        button.shortcut(Action::Share).triggers(CopyCodeRequested {
            entity: self.main_board.entity,
        })
    }

    /// The "Play again" button. If it is the primary button, it is highlighted and starts with the focus.
    pub fn play_again_button(&self, is_primary: bool) -> CommandButton {
        let button = Button::new(say!("play-again"))
            .primary(is_primary)
            .initial_focus(is_primary);
        self.restart_button(button)
    }

    /// Makes a button trigger [`RestartGame`].
    pub fn restart_button(&self, button: Button) -> CommandButton {
        button.triggers(RestartGame {
            entity: self.main_board.entity,
        })
    }
}
