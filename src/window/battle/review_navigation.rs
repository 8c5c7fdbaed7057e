//! The ways between the pages of a finished Battle: into the review or practice, back out, and on to another game.

use super::friend::{FriendSession, ProceedToGame, rematch_button};
use super::review_session::{ReviewOpenedFrom, ReviewSession};
use crate::window::app::launch;
use crate::window::app::launch::Launch;
use crate::window::app::states::{Mode, Navigate, Screen};
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::battle::Seat;

/// Adds the observer of [`LeaveReview`].
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_leave_review);
}

/// Leaves the review or practice for the page that [`ReviewSession::opened_from`] names.
#[derive(Event)]
pub struct LeaveReview;

/// Makes the button open `mode`, which is the review or practice, for this seat's shots.
pub fn enter_mode_button(button: Button, mode: Mode, seat: Seat) -> CommandButton {
    button.on_press(move |commands| {
        commands.queue(move |world: &mut World| {
            if let Some(mut review) = world.get_resource_mut::<ReviewSession>()
                && review.reviewed_seat != seat
            {
                review.reviewed_seat = seat;
                review.selected_shot = 0;
            }
            launch::enter_mode(world, mode);
        });
    })
}

/// The button that leads from the reviewed game to another like it.
pub fn play_again_button(review: &ReviewSession, friend: Option<&FriendSession>) -> CommandButton {
    if let Some(friend) = friend {
        return rematch_button(friend);
    }

    let button = Button::new(say!("play-again")).primary_with_focus();
    if review.battle.state.network.is_some() {
        // The game was with a friend, but its connection is closed, so the two must meet again.
        button.triggers(Navigate::To(Screen::HostOrJoin))
    } else {
        button.triggers(Launch::new_game(review.battle.rematch_plan()))
    }
}

/// Goes back to where the review was opened from.
fn on_leave_review(
    _: On<LeaveReview>,
    review: Res<ReviewSession>,
    friend: Option<Res<FriendSession>>,
    mut commands: Commands,
) {
    // The connection's own state of the game may be newer than the copy that the session holds.
    if friend.is_some() {
        commands.trigger(ProceedToGame);
        return;
    }

    match &review.opened_from {
        ReviewOpenedFrom::Ending(game) => {
            let game = StartedGame::Playing(ActiveGame::Battle(game.clone()));
            let scene = StartScene::Game(game, ShipVisibility::Hidden);
            commands.queue(|world: &mut World| launch::open_scene(world, scene));
        }
        ReviewOpenedFrom::Records => commands.trigger(Navigate::To(Screen::Records)),
        ReviewOpenedFrom::CommandLine => commands.trigger(Navigate::To(Screen::MainMenu)),
    }
}
