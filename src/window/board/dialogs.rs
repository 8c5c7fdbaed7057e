//! The two dialogs of a game: the pause, and the question before its first help.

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

/// On a main board whose game draws a pause of its own.
#[derive(Component)]
pub struct CustomPauseDialog;

/// On a main board whose [`RestartGame`] deals another puzzle.
#[derive(Component)]
pub struct RestartsWithNewPuzzle;

/// The player wants this board's game from the beginning.
#[derive(EntityEvent)]
pub struct RestartGame {
    pub entity: Entity,
}

/// Give a hint, or turn the odds or the ships on or off.
#[derive(EntityEvent)]
pub struct UseHelp {
    pub entity: Entity,
    pub help: HelpKind,
}

/// On the main board, once help has been asked for that would cost a record.
#[derive(Component)]
pub struct HelpConfirmation {
    pub help: HelpKind,
    pub question: Phrase,
    pub consequence: Phrase,
}

impl HelpConfirmation {
    /// For help with the game that is under way.
    pub fn new(help: HelpKind, words: Phrase) -> Self {
        Self {
            help,
            question: words,
            consequence: say!("help-price"),
        }
    }
}

type DefaultPauseFilter = (With<MainBoard>, Without<CustomPauseDialog>);

fn draw_pause_dialog(
    mut page: Page,
    board: Single<(Entity, Has<HasPuzzleCode>, Has<RestartsWithNewPuzzle>), DefaultPauseFilter>,
) {
    let (entity, has_code, deals_anew) = *board;
    let restart = Button::new(if deals_anew { say!("new-board") } else { say!("restart") });
    let restart = restart.shortcut(Action::Restart).triggers(RestartGame { entity });
    let copy = has_code.then(|| {
        Button::new(say!("copy-code"))
            .shortcut(Action::Share)
            .triggers(CopyCodeRequested { entity })
    });
    page.show_dialog(
        say!("paused"),
        say!("pause-note"),
        pause_dialog_buttons([restart].into_iter().chain(copy)),
    );
}

pub fn pause_dialog_buttons(own: impl IntoIterator<Item = CommandButton>) -> Vec<CommandButton> {
    let resume = Button::new(say!("resume"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let elsewhere = [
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
    [resume].into_iter().chain(own).chain(elsewhere).collect()
}

fn draw_help_confirmation(mut page: Page, board: Single<(Entity, &HelpConfirmation)>, screen: Res<State<Screen>>) {
    let (
        entity,
        &HelpConfirmation {
            help,
            question: ref words,
            consequence: ref price,
        },
    ) = *board;
    let take = Button::new(say!("take-help"))
        .primary_with_focus()
        .on_press(move |commands| {
            commands.trigger(UseHelp { entity, help });
            commands.trigger(Navigate::Dialog(ActiveDialog::None));
        });
    let leave = if **screen == Screen::GameOver {
        say!("cancel")
    } else {
        say!("play-without-help")
    };
    let leave = Button::new(leave)
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog(words.clone(), price.clone(), vec![take, leave]);
}
