//! The pause of a Battle at this machine, and resigning from it.

use super::curtain::Curtain;
use super::friend::Friend;
use super::hit_resolution::beats;
use super::opponent::Thinking;
use super::{CurrentBattle, OwnBoard};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::board::dialogs::{Restart, pause_tools};
use crate::window::board::playback::{Playback, Story};
use crate::window::input::Action;
use crate::window::shell::states::{Go, Pause, Room};
use crate::window::ui::Layer;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::position::{BattleState, Opponent};
use dead_reckoning::rules::battle::Seat;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (draw_pause.run_if(in_state(Pause::On)), draw_resigning.run_if(in_state(Pause::Resigning)));
    let is_here = in_state(Room::Battle).and_then(not(resource_exists::<Friend>));
    app.add_observer(resign).add_systems(EguiPrimaryContextPass, dialogs.in_set(Layer::Dialog).run_if(is_here));
}

#[derive(Event)]
struct Resign(Seat);

fn draw_pause(mut page: Page, board: Single<Entity, With<MainBoard>>) {
    let own = [
        Button::new(say!("restart")).key(Action::Restart).triggers(Restart { entity: *board }),
        Button::new(say!("resign")).key(Action::Resign).triggers(Go::Pause(Pause::Resigning)),
    ];
    page.dialog(say!("paused"), say!("pause-note"), pause_tools(own));
}

fn draw_resigning(mut page: Page, game: Single<(&CurrentBattle, &Curtain)>) {
    let (game, curtain) = *game;
    let (state, seat) = (game.state(), curtain.down_for.unwrap_or(curtain.viewer()));
    let (loser, winner) = (state.side(seat), state.side(seat.other()));
    let note = if state.opponent == Opponent::Human {
        say!("resign-note-of-two", loser, winner)
    } else {
        say!("resign-note-of-one")
    };
    let stay = Button::new(say!("play-on")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off));
    page.dialog(
        say!("ask-resign"),
        note,
        vec![stay, Button::new(say!("resign")).key(Action::Yes).triggers(Resign(seat))],
    );
}

fn resign(
    resign: On<Resign>,
    game: Single<(&mut CurrentBattle, &mut Playback<BattleState>, &mut Thinking)>,
    enemy_waters: Single<&Board, With<MainBoard>>,
    own_waters: Single<&Board, With<OwnBoard>>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut thinking) = game.into_inner();
    if !game.state().is_over() {
        thinking.0 = None;
        let event = game.resign(resign.0);
        beats(&[event], game.state(), [*enemy_waters, *own_waters]).into_iter().for_each(|beat| playback.push(beat));
    }
    commands.trigger(Go::Pause(Pause::Off));
}
