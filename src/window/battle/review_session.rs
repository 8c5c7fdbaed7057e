//! What has been worked out about a finished Battle. The ending, the review and its second tries share it, and its jobs
//! stop when the last of those is left.

use super::friend::{FriendSession, ProceedToGame, rematch_button};
use crate::window::app::jobs::{AsyncValue, Job, JobRunner};
use crate::window::app::launch;
use crate::window::app::launch::Launch;
use crate::window::app::states::{FrameSet, Mode, Navigate, Screen};
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy, indexed_mistakes};
use dead_reckoning::analysis::win_chance::WinChanceModel;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::battle::Seat;

pub(super) fn plugin(app: &mut App) {
    for room in [
        Mode::None,
        Mode::Lobby,
        Mode::Placing,
        Mode::Hunt,
        Mode::Sail,
        Mode::Editor,
    ] {
        app.add_systems(OnEnter(room), |mut commands: Commands| {
            commands.remove_resource::<ReviewSession>()
        });
    }
    app.add_observer(on_leave_review).add_systems(
        Update,
        poll_review_jobs
            .in_set(FrameSet::Animate)
            .run_if(resource_exists::<ReviewSession>),
    );
}

#[derive(Resource)]
pub struct ReviewSession {
    pub battle: FinishedBattle,
    pub opened_from: ReviewOpenedFrom,
    /// Whose shots are being gone over, and the one on show.
    pub reviewed_seat: Seat,
    pub selected_shot: usize,
    pub shows_ships: bool,
    /// The first seat's chance of winning at the start, and after each turn.
    pub win_chances: AsyncValue<Vec<f64>>,
    reviewed_shots: [Vec<ReviewedShot>; 2],
    review_jobs: [Option<Job<ReviewedShot>>; 2],
}

/// Where the player was before.
pub enum ReviewOpenedFrom {
    Ending(Box<BattleGame>),
    Records,
    CommandLine,
}

/// To the [`ReviewOpenedFrom`].
#[derive(Event)]
pub struct LeaveReview;

impl ReviewSession {
    pub fn new(battle: FinishedBattle, origin: ReviewOpenedFrom, seat: Seat) -> Self {
        Self {
            battle,
            opened_from: origin,
            reviewed_seat: seat,
            selected_shot: 0,
            shows_ships: false,
            win_chances: default(),
            reviewed_shots: default(),
            review_jobs: default(),
        }
    }

    /// Starts on a seat's shots, unless that has been done.
    pub fn start_reviewing(&mut self, seat: Seat, jobs: &JobRunner) {
        self.review_jobs[seat as usize].get_or_insert_with(|| jobs.spawn_worker_task(self.battle.review_input(seat)));
    }

    /// As far as they have been reviewed.
    pub fn reviewed_shots(&self, seat: Seat) -> &[ReviewedShot] {
        &self.reviewed_shots[seat as usize]
    }

    pub fn total_shots(&self, seat: Seat) -> usize {
        self.battle.state.battle.shot_count_by(seat)
    }

    /// `None` until all are reviewed.
    pub fn completed_review(&self, seat: Seat) -> Option<&[ReviewedShot]> {
        Some(self.reviewed_shots(seat)).filter(|shots| shots.len() == self.total_shots(seat))
    }

    pub fn mistake_count(&self, seat: Seat) -> usize {
        indexed_mistakes(self.reviewed_shots(seat)).count()
    }

    /// `None` until both fleets and both sides' Accuracy are known.
    fn win_chance_model(&self) -> Option<WinChanceModel> {
        let [first, second] = Seat::BOTH.map(|seat| self.completed_review(seat).zip(self.battle.state.fleet(seat)));
        let sides = [first?, second?];
        Some(WinChanceModel {
            battle: self.battle.state.battle.clone(),
            fleets: sides.map(|(_, fleet)| fleet.clone()),
            accuracy: sides.map(|(shots, _)| accuracy(shots)),
            is_well_hidden: self.battle.is_luck_skewed_by_admiral(Seat::First),
        })
    }

    pub fn play_again_button(&self, friend: Option<&FriendSession>) -> CommandButton {
        match (friend, &self.battle.state.network) {
            (Some(friend), _) => rematch_button(friend),
            (None, Some(_)) => Button::new(say!("play-again"))
                .primary_with_focus()
                .triggers(Navigate::To(Screen::HostOrJoin)),
            (None, None) => Button::new(say!("play-again"))
                .primary_with_focus()
                .triggers(Launch::new_game(self.battle.rematch_plan())),
        }
    }
}

/// Into the review or its second tries, for this seat's shots.
pub fn enter_mode_button(button: Button, room: Mode, seat: Seat) -> CommandButton {
    button.on_press(move |commands| {
        commands.queue(move |world: &mut World| {
            if let Some(mut debrief) = world
                .get_resource_mut::<ReviewSession>()
                .filter(|debrief| debrief.reviewed_seat != seat)
            {
                (debrief.reviewed_seat, debrief.selected_shot) = (seat, 0);
            }
            launch::enter_mode(world, room);
        });
    })
}

/// It is marked as changed only when there is something new.
fn poll_review_jobs(mut debrief: ResMut<ReviewSession>, jobs: Res<JobRunner>) {
    for seat in Seat::BOTH.map(|seat| seat as usize) {
        while let Some(shot) = debrief.review_jobs[seat].as_ref().and_then(Job::poll) {
            debrief.reviewed_shots[seat].push(shot);
        }
    }
    let debrief = debrief.bypass_change_detection();
    debrief.win_chances.poll();
    if debrief.win_chances.value.is_none() && debrief.win_chances.job.is_none() {
        debrief.win_chances.job = debrief.win_chance_model().map(|race| jobs.spawn_worker_task(race));
    }
}

fn on_leave_review(
    _: On<LeaveReview>,
    debrief: Res<ReviewSession>,
    friend: Option<Res<FriendSession>>,
    mut commands: Commands,
) {
    match &debrief.opened_from {
        // The line knows the game better than any copy of it.
        _ if friend.is_some() => commands.trigger(ProceedToGame),
        ReviewOpenedFrom::Ending(game) => {
            let opening = StartScene::Game(
                StartedGame::Playing(ActiveGame::Battle(game.clone())),
                ShipVisibility::Hidden,
            );
            commands.queue(|world: &mut World| launch::open_scene(world, opening));
        }
        ReviewOpenedFrom::Records => commands.trigger(Navigate::To(Screen::Records)),
        ReviewOpenedFrom::CommandLine => commands.trigger(Navigate::To(Screen::MainMenu)),
    }
}
