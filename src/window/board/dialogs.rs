//! The two dialogs that every game has: the pause menu, and the confirmation before help that costs a record.

use super::cell::MainBoard;
use super::sharing::{CopyCodeRequested, HasPuzzleCode};
use crate::window::app::states::{ActiveDialog, Navigate, Screen};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::UiSet;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::state::HelpKind;

/// Adds the systems that draw the two dialogs.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw_pause_dialog.run_if(in_state(ActiveDialog::Pause)),
            draw_help_confirmation.run_if(in_state(ActiveDialog::ConfirmHelp)),
        )
            .in_set(UiSet::Dialog),
    );
}

/// Marks a main board whose game draws its own pause dialog, in place of the one here.
#[derive(Component)]
pub struct CustomPauseDialog;

/// Marks a main board whose game answers [`RestartGame`] with a different puzzle. It changes that button's label.
#[derive(Component)]
pub struct RestartsWithNewPuzzle;

/// The event that the player wants to restart the game, or to play it again. Each game observes it on its main board.
#[derive(EntityEvent)]
pub struct RestartGame {
    /// The main board.
    pub entity: Entity,
}

/// The event that a game should give help: show a hint, or turn the odds or the answer on or off.
///
/// Any [`HelpConfirmation`] has been accepted by the time that it is triggered.
#[derive(EntityEvent)]
pub struct UseHelp {
    /// The main board.
    pub entity: Entity,
    pub help: HelpKind,
}

/// The contents of the dialog that asks before help is given. It is put on the main board when the dialog is opened.
#[derive(Component)]
pub struct HelpConfirmation {
    pub help: HelpKind,
    /// The dialog's title.
    pub question: Phrase,
    /// What the player gives up by taking the help.
    pub consequence: Phrase,
}

impl HelpConfirmation {
    /// A confirmation with the usual consequence, which is that the current game sets no record.
    pub fn new(help: HelpKind, question: Phrase) -> Self {
        Self {
            help,
            question,
            consequence: say!("help-price"),
        }
    }
}

/// A query filter for a main board whose game has no pause dialog of its own.
type DefaultPauseFilter = (With<MainBoard>, Without<CustomPauseDialog>);

/// Draws the pause dialog while the game is paused, unless the game has its own.
fn draw_pause_dialog(
    mut page: Page,
    board: Single<(Entity, Has<HasPuzzleCode>, Has<RestartsWithNewPuzzle>), DefaultPauseFilter>,
) {
    let (entity, has_puzzle_code, restarts_with_new_puzzle) = *board;

    let restart_label = if restarts_with_new_puzzle {
        say!("new-board")
    } else {
        say!("restart")
    };
    let restart = Button::new(restart_label)
        .shortcut(Action::Restart)
        .triggers(RestartGame { entity });
    let mut game_buttons = vec![restart];
    if has_puzzle_code {
        let copy_code = Button::new(say!("copy-code"))
            .shortcut(Action::Share)
            .triggers(CopyCodeRequested { entity });
        game_buttons.push(copy_code);
    }

    page.show_dialog(say!("paused"), say!("pause-note"), pause_dialog_buttons(game_buttons));
}

/// All the buttons of a pause dialog: Resume, then the game's own, and then those that lead to other screens.
pub fn pause_dialog_buttons(game_buttons: impl IntoIterator<Item = CommandButton>) -> Vec<CommandButton> {
    let resume = Button::new(say!("resume"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let navigation_buttons = [
        Button::new(say!("menu"))
            .shortcut(Action::MainMenu)
            .triggers(Navigate::To(Screen::MainMenu)),
        Button::new(say!("how-to-play"))
            .shortcut(Action::HowToPlay)
            .triggers(Navigate::To(Screen::HowToPlay)),
        Button::new(say!("settings"))
            .shortcut(Action::Settings)
            .triggers(Navigate::To(Screen::Settings)),
    ];

    let mut buttons = vec![resume];
    buttons.extend(game_buttons);
    buttons.extend(navigation_buttons);
    buttons
}

/// Draws the [`HelpConfirmation`] while its dialog is open. Accepting it triggers [`UseHelp`].
fn draw_help_confirmation(mut page: Page, board: Single<(Entity, &HelpConfirmation)>, screen: Res<State<Screen>>) {
    let (entity, confirmation) = *board;
    let help = confirmation.help;

    let accept = Button::new(say!("take-help"))
        .primary_with_focus()
        .on_press(move |commands| {
            commands.trigger(UseHelp { entity, help });
            commands.trigger(Navigate::Dialog(ActiveDialog::None));
        });
    let decline_label = if **screen == Screen::GameOver {
        say!("cancel")
    } else {
        say!("play-without-help")
    };
    let decline = Button::new(decline_label)
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));

    page.show_dialog(
        confirmation.question.clone(),
        confirmation.consequence.clone(),
        vec![accept, decline],
    );
}
