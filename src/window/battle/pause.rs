//! The dialogs for pausing and resigning a Battle that is played on this machine alone.
//!
//! A game with a friend has its own, in `friend/dialogs.rs`.

use super::computer_turn::ComputerMoveJob;
use super::curtain::Curtain;
use super::friend::FriendSession;
use super::hit_resolution::animation_steps;
use super::{CurrentBattle, OwnBoard};
use crate::window::app::states::{ActiveDialog, Mode, Navigate};
use crate::window::board::animation::{AnimatedState, AnimationQueue};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::board::dialogs::{RestartGame, pause_dialog_buttons};
use crate::window::input::Action;
use crate::window::ui::UiSet;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Opponent};

/// Adds the two dialogs, and the observer that resigns.
pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        draw_battle_pause_dialog.run_if(in_state(ActiveDialog::Pause)),
        draw_battle_resign_dialog.run_if(in_state(ActiveDialog::ConfirmResign)),
    );
    let is_local_battle = in_state(Mode::Battle).and_then(not(resource_exists::<FriendSession>));

    app.add_observer(on_resign_battle);
    app.add_systems(
        EguiPrimaryContextPass,
        dialogs.in_set(UiSet::Dialog).run_if(is_local_battle),
    );
}

/// Ends the game with this seat's resignation.
#[derive(Event)]
struct ResignBattle(Seat);

/// Draws the pause dialog, with Restart and Resign besides the buttons that every game has.
fn draw_battle_pause_dialog(mut page: Page, board: Single<Entity, With<MainBoard>>) {
    let restart = Button::new(say!("restart"))
        .shortcut(Action::Restart)
        .triggers(RestartGame { entity: *board });
    let resign = Button::new(say!("resign"))
        .shortcut(Action::Resign)
        .triggers(Navigate::Dialog(ActiveDialog::ConfirmResign));

    let buttons = pause_dialog_buttons([restart, resign]);
    page.show_dialog(say!("paused"), say!("pause-note"), buttons);
}

/// Draws the dialog that asks whether the player really wants to resign.
fn draw_battle_resign_dialog(mut page: Page, game: Single<(&CurrentBattle, &Curtain)>) {
    let (game, curtain) = *game;
    let state = game.state();
    // Behind the curtain, the one who resigns is the player whose turn is about to begin.
    let seat = curtain.waiting_for.unwrap_or(curtain.viewer());

    let note = if state.opponent == Opponent::Human {
        let loser = state.participant(seat);
        let winner = state.participant(seat.other());
        say!("resign-note-at-one-screen", loser, winner)
    } else {
        say!("resign-note-against-computer")
    };
    let play_on = Button::new(say!("play-on"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let resign = Button::new(say!("resign"))
        .shortcut(Action::ConfirmIrreversible)
        .triggers(ResignBattle(seat));
    page.show_dialog(say!("ask-resign"), note, vec![play_on, resign]);
}

/// Resigns the game, unless it has ended meanwhile, and closes the dialog.
fn on_resign_battle(
    resignation: On<ResignBattle>,
    game: Single<(
        &mut CurrentBattle,
        &mut AnimationQueue<BattleState>,
        &mut ComputerMoveJob,
    )>,
    enemy_board: Single<&Board, With<MainBoard>>,
    own_board: Single<&Board, With<OwnBoard>>,
    mut commands: Commands,
) {
    let (mut game, mut animations, mut computer_move_job) = game.into_inner();
    if !game.state().is_over() {
        // Dropping the job stops it.
        computer_move_job.0 = None;
        let event = game.resign(resignation.0);
        for step in animation_steps(&[event], game.state(), *enemy_board, *own_board) {
            animations.push(step);
        }
    }
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
