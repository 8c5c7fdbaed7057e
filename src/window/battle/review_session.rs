//! The analysis of a finished Battle, and the background jobs that produce it.
//!
//! The ending, the review and practice all read the one [`ReviewSession`], so a game is analysed only once.

use crate::window::app::jobs::{AsyncValue, Job, JobRunner};
use crate::window::app::states::{FrameSet, Mode};
use bevy::prelude::*;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy};
use dead_reckoning::analysis::win_chance::WinChanceModel;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::teaching::battle::{ExplainedMistake, ExplainedReview};

/// The modes that have no use for a [`ReviewSession`]. Entering one of them ends the session.
const MODES_WITHOUT_REVIEW: [Mode; 6] = [
    Mode::None,
    Mode::Lobby,
    Mode::Placing,
    Mode::Hunt,
    Mode::Sail,
    Mode::Editor,
];

/// Adds the systems that collect the results of the session's jobs, and that end the session.
pub(super) fn plugin(app: &mut App) {
    for mode in MODES_WITHOUT_REVIEW {
        app.add_systems(OnEnter(mode), end_review_session);
    }
    app.add_systems(
        Update,
        poll_review_jobs
            .in_set(FrameSet::Animate)
            .run_if(resource_exists::<ReviewSession>),
    );
}

/// A finished Battle, what has been worked out about it so far, and the part of it that the player is looking at.
#[derive(Resource)]
pub struct ReviewSession {
    pub battle: FinishedBattle,
    pub opened_from: ReviewOpenedFrom,
    /// The seat whose shots the review and practice are about.
    pub reviewed_seat: Seat,
    /// The index, among that seat's shots, of the one that the review shows.
    pub selected_shot: usize,
    /// Whether the review reveals the ships that were still afloat at that shot.
    pub shows_ships: bool,
    /// The first seat's chance of winning, from 0 to 1, at the start and after each turn.
    pub win_chances: AsyncValue<Vec<f64>>,
    seats: [SeatReview; 2],
}

/// What has been worked out so far about one seat's shots.
#[derive(Default)]
struct SeatReview {
    /// The job that reviews the shots in order. It is `None` until it is started, and is kept after it has ended, so
    /// that it is never started twice.
    job: Option<Job<ReviewedShot>>,
    /// The first shots of a salvo whose others have not arrived. A mistake cannot be explained without all of them.
    partial_volley: Vec<ReviewedShot>,
    /// The shots of the volleys that have arrived whole.
    shots: Vec<ReviewedShot>,
    /// The mistakes among [`Self::shots`].
    explained: ExplainedReview,
}

impl SeatReview {
    /// Takes the next shot from the job. If it ends a volley, that volley is added and its mistakes are explained.
    fn receive(&mut self, reviewed: ReviewedShot, battle: &Battle) {
        let ends_volley = battle
            .shots_by_volley()
            .any(|(_, shots)| shots.last() == Some(&reviewed.shot));
        self.partial_volley.push(reviewed);
        if ends_volley {
            self.shots.append(&mut self.partial_volley);
            self.explained.catch_up(&self.shots);
        }
    }
}

/// Where the player came to a review from, and so where leaving it leads.
pub enum ReviewOpenedFrom {
    /// The ending page of this game.
    Ending(Box<BattleGame>),
    Records,
    CommandLine,
}

impl ReviewSession {
    /// Makes a session in which no job has been started. [`Self::start_reviewing`] starts one.
    pub fn new(battle: FinishedBattle, opened_from: ReviewOpenedFrom, reviewed_seat: Seat) -> Self {
        Self {
            battle,
            opened_from,
            reviewed_seat,
            selected_shot: 0,
            shows_ships: false,
            win_chances: default(),
            seats: default(),
        }
    }

    /// Starts the job that reviews this seat's shots, unless it has been started already.
    pub fn start_reviewing(&mut self, seat: Seat, jobs: &JobRunner) {
        let job = &mut self.seats[seat as usize].job;
        if job.is_none() {
            *job = Some(jobs.spawn_worker_task(self.battle.review_input(seat)));
        }
    }

    /// Those of this seat's shots that have been reviewed so far, in the order of firing.
    pub fn reviewed_shots(&self, seat: Seat) -> &[ReviewedShot] {
        &self.seats[seat as usize].shots
    }

    /// How many shots this seat fired, reviewed or not.
    pub fn total_shots(&self, seat: Seat) -> usize {
        self.battle.state.battle.shot_count_by(seat)
    }

    /// All this seat's shots, or `None` until the last of them has been reviewed.
    pub fn completed_review(&self, seat: Seat) -> Option<&[ReviewedShot]> {
        let shots = self.reviewed_shots(seat);
        let is_complete = shots.len() == self.total_shots(seat);
        is_complete.then_some(shots)
    }

    /// How many mistakes have been found so far among this seat's shots.
    pub fn mistake_count(&self, seat: Seat) -> usize {
        self.seats[seat as usize].explained.mistakes.len()
    }

    /// The few mistakes to try again, out of those that have been found so far among this seat's shots.
    pub fn lessons(&self, seat: Seat) -> Vec<&ExplainedMistake> {
        self.seats[seat as usize].explained.lessons()
    }

    /// Why the selected shot was a mistake. `None` if it was none, and until it has been reviewed.
    pub fn current_mistake(&self) -> Option<&ExplainedMistake> {
        let mistakes = &self.seats[self.reviewed_seat as usize].explained.mistakes;
        mistakes.iter().find(|mistake| mistake.shot_index == self.selected_shot)
    }

    /// The selected shot, or `None` until it has been reviewed.
    pub fn current_shot(&self) -> Option<&ReviewedShot> {
        self.reviewed_shots(self.reviewed_seat).get(self.selected_shot)
    }

    /// The index of the first mistake after the selected shot. The search wraps round from the last shot to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let shots = self.reviewed_shots(self.reviewed_seat);
        (1..=shots.len())
            .map(|offset| (self.selected_shot + offset) % shots.len())
            .find(|&index| shots[index].mistake.is_some())
    }

    /// What the chances of winning are worked out from. It is `None` until both fleets are known and both seats'
    /// shots have been reviewed.
    fn win_chance_model(&self) -> Option<WinChanceModel> {
        let state = &self.battle.state;
        let first_shots = self.completed_review(Seat::First)?;
        let second_shots = self.completed_review(Seat::Second)?;
        let first_fleet = state.fleet(Seat::First)?;
        let second_fleet = state.fleet(Seat::Second)?;

        Some(WinChanceModel {
            battle: state.battle.clone(),
            fleets: [first_fleet.clone(), second_fleet.clone()],
            accuracy: [accuracy(first_shots), accuracy(second_shots)],
            is_well_hidden: self.battle.is_luck_skewed_by_admiral(Seat::First),
        })
    }
}

/// Drops the session, which stops its jobs.
fn end_review_session(mut commands: Commands) {
    commands.remove_resource::<ReviewSession>();
}

/// In every frame, collects what the jobs have produced, and starts on the chances of winning once that is possible.
///
/// The review's board is updated whenever the session is marked as changed, so only a newly reviewed shot marks it.
fn poll_review_jobs(mut review: ResMut<ReviewSession>, jobs: Res<JobRunner>) {
    for seat in Seat::BOTH {
        while let Some(shot) = review.seats[seat as usize].job.as_ref().and_then(Job::poll) {
            let ReviewSession { seats, battle, .. } = &mut *review;
            seats[seat as usize].receive(shot, &battle.state.battle);
        }
    }

    let review = review.bypass_change_detection();
    review.win_chances.poll();
    if review.win_chances.value.is_none()
        && review.win_chances.job.is_none()
        && let Some(model) = review.win_chance_model()
    {
        review.win_chances.job = Some(jobs.spawn_worker_task(model));
    }
}
