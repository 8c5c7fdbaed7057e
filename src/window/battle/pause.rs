//! The pause of a Battle at this machine, and resigning from it.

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

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        draw_pause_dialog.run_if(in_state(ActiveDialog::Pause)),
        draw_resign_dialog.run_if(in_state(ActiveDialog::ConfirmResign)),
    );
    let is_here = in_state(Mode::Battle).and_then(not(resource_exists::<FriendSession>));
    app.add_observer(on_resign_battle)
        .add_systems(EguiPrimaryContextPass, dialogs.in_set(UiSet::Dialog).run_if(is_here));
}

#[derive(Event)]
struct ResignBattle(Seat);

fn draw_pause_dialog(mut page: Page, board: Single<Entity, With<MainBoard>>) {
    let own = [
        Button::new(say!("restart"))
            .shortcut(Action::Restart)
            .triggers(RestartGame { entity: *board }),
        Button::new(say!("resign"))
            .shortcut(Action::Resign)
            .triggers(Navigate::Dialog(ActiveDialog::ConfirmResign)),
    ];
    page.show_dialog(say!("paused"), say!("pause-note"), pause_dialog_buttons(own));
}

fn draw_resign_dialog(mut page: Page, game: Single<(&CurrentBattle, &Curtain)>) {
    let (game, curtain) = *game;
    let (state, seat) = (game.state(), curtain.waiting_for.unwrap_or(curtain.viewer()));
    let (loser, winner) = (state.participant(seat), state.participant(seat.other()));
    let note = if state.opponent == Opponent::Human {
        say!("resign-note-of-two", loser, winner)
    } else {
        say!("resign-note-of-one")
    };
    let stay = Button::new(say!("play-on"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog(
        say!("ask-resign"),
        note,
        vec![
            stay,
            Button::new(say!("resign"))
                .shortcut(Action::Yes)
                .triggers(ResignBattle(seat)),
        ],
    );
}

fn on_resign_battle(
    resign: On<ResignBattle>,
    game: Single<(
        &mut CurrentBattle,
        &mut AnimationQueue<BattleState>,
        &mut ComputerMoveJob,
    )>,
    enemy_waters: Single<&Board, With<MainBoard>>,
    own_waters: Single<&Board, With<OwnBoard>>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut thinking) = game.into_inner();
    if !game.state().is_over() {
        thinking.0 = None;
        let event = game.resign(resign.0);
        animation_steps(&[event], game.state(), [*enemy_waters, *own_waters])
            .into_iter()
            .for_each(|beat| playback.push(beat));
    }
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
