//! What has been worked out about a finished Battle. The ending, the review and its second tries share it, and its jobs
//! stop when the last of those is left.

use super::friend::{Friend, Proceed, rematch_tool};
use crate::window::shell::jobs::{Fetched, Job, Jobs};
use crate::window::shell::launch;
use crate::window::shell::launch::Launch;
use crate::window::shell::states::{Go, Room, Screen, Step};
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::Tool;
use bevy::prelude::*;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy, mistakes};
use dead_reckoning::analysis::winning::Race;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::reviewing::FinishedBattle;
use dead_reckoning::play::{Game, Opening, Ships, Start};
use dead_reckoning::rules::battle::Seat;

pub(super) fn plugin(app: &mut App) {
    for room in [Room::None, Room::Lobby, Room::Placing, Room::Hunt, Room::Sail, Room::Editor] {
        app.add_systems(OnEnter(room), |mut commands: Commands| commands.remove_resource::<Debrief>());
    }
    app.add_observer(go_back).add_systems(Update, fill_in.in_set(Step::Playback).run_if(resource_exists::<Debrief>));
}

#[derive(Resource)]
pub struct Debrief {
    pub battle: FinishedBattle,
    pub origin: Origin,
    /// Whose shots are being gone over, and the one on show.
    pub seat: Seat,
    pub cursor: usize,
    pub shows_ships: bool,
    /// The first seat's chance of winning at the start, and after each turn.
    pub chances: Fetched<Vec<f64>>,
    shots: [Vec<ReviewedShot>; 2],
    reviewing: [Option<Job<ReviewedShot>>; 2],
}

/// Where the player was before.
pub enum Origin {
    Ending(Box<BattleGame>),
    Records,
    CommandLine,
}

/// To the [`Origin`].
#[derive(Event)]
pub struct LeaveReview;

impl Debrief {
    pub fn new(battle: FinishedBattle, origin: Origin, seat: Seat) -> Self {
        Self {
            battle,
            origin,
            seat,
            cursor: 0,
            shows_ships: false,
            chances: default(),
            shots: default(),
            reviewing: default(),
        }
    }

    /// Starts on a seat's shots, unless that has been done.
    pub fn study(&mut self, seat: Seat, jobs: &Jobs) {
        self.reviewing[seat as usize].get_or_insert_with(|| jobs.send(self.battle.subject(seat)));
    }

    /// As far as they have been reviewed.
    pub fn shots(&self, seat: Seat) -> &[ReviewedShot] {
        &self.shots[seat as usize]
    }

    pub fn total(&self, seat: Seat) -> usize {
        self.battle.state.battle.shots_by(seat)
    }

    /// `None` until all are reviewed.
    pub fn all_shots(&self, seat: Seat) -> Option<&[ReviewedShot]> {
        Some(self.shots(seat)).filter(|shots| shots.len() == self.total(seat))
    }

    pub fn mistakes(&self, seat: Seat) -> usize {
        mistakes(self.shots(seat)).count()
    }

    /// `None` until both fleets and both sides' Accuracy are known.
    fn race(&self) -> Option<Race> {
        let [first, second] = Seat::BOTH.map(|seat| self.all_shots(seat).zip(self.battle.state.fleet(seat)));
        let sides = [first?, second?];
        Some(Race {
            battle: self.battle.state.battle.clone(),
            fleets: sides.map(|(_, fleet)| fleet.clone()),
            accuracy: sides.map(|(shots, _)| accuracy(shots)),
            is_well_hidden: self.battle.luck_is_part_hiding(Seat::First),
        })
    }

    pub fn play_again(&self, friend: Option<&Friend>) -> Tool {
        match (friend, &self.battle.state.network) {
            (Some(friend), _) => rematch_tool(friend),
            (None, Some(_)) => Button::new(say!("play-again")).primary().triggers(Go::To(Screen::Friend)),
            (None, None) => Button::new(say!("play-again")).primary().triggers(Launch::fresh(self.battle.plan())),
        }
    }
}

/// Into the review or its second tries, for this seat's shots.
pub fn visit(button: Button, room: Room, seat: Seat) -> Tool {
    button.does(move |commands| {
        commands.queue(move |world: &mut World| {
            if let Some(mut debrief) = world.get_resource_mut::<Debrief>().filter(|debrief| debrief.seat != seat) {
                (debrief.seat, debrief.cursor) = (seat, 0);
            }
            launch::enter(world, room);
        });
    })
}

/// It is marked as changed only when there is something new.
fn fill_in(mut debrief: ResMut<Debrief>, jobs: Res<Jobs>) {
    for seat in Seat::BOTH.map(|seat| seat as usize) {
        while let Some(shot) = debrief.reviewing[seat].as_ref().and_then(Job::poll) {
            debrief.shots[seat].push(shot);
        }
    }
    let debrief = debrief.bypass_change_detection();
    debrief.chances.poll();
    if debrief.chances.value.is_none() && debrief.chances.job.is_none() {
        debrief.chances.job = debrief.race().map(|race| jobs.send(race));
    }
}

fn go_back(_: On<LeaveReview>, debrief: Res<Debrief>, friend: Option<Res<Friend>>, mut commands: Commands) {
    match &debrief.origin {
        // The line knows the game better than any copy of it.
        _ if friend.is_some() => commands.trigger(Proceed),
        Origin::Ending(game) => {
            let opening = Opening::Game(Start::Playing(Game::Battle(game.clone())), Ships::Hidden);
            commands.queue(|world: &mut World| launch::open(world, opening));
        }
        Origin::Records => commands.trigger(Go::To(Screen::Records)),
        Origin::CommandLine => commands.trigger(Go::To(Screen::Menu)),
    }
}
