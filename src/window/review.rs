//! A review in progress. It fills in from a job, which stops when the review is closed.

use super::{
    command::{Asked, Command},
    jobs::{Job, Waker},
    setup::{self, CurrentGame},
    states::Step,
};
use crate::{Opening, analysis::review::ReviewedShot, play::reviewing::FinishedBattle, rules::battle::Seat};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, review_this_game);
    app.add_systems(Update, fill_in.in_set(Step::Playback).run_if(resource_exists::<Review>));
}

#[derive(Resource)]
pub struct Review {
    pub battle: FinishedBattle,
    pub seat: Seat,
    pub shots: Vec<ReviewedShot>,
    pub admiral_shots: Option<usize>,
    /// The shot on show.
    pub cursor: usize,
    job: Job<Finding>,
}

enum Finding {
    Shot(ReviewedShot),
    AdmiralShots(Option<usize>),
}

impl Review {
    pub fn new(battle: FinishedBattle, seat: Seat, waker: &Waker) -> Self {
        let subject = battle.subject(seat);
        let job = waker.stream(move |feed| {
            subject.shots().take_while(|_| feed.is_wanted()).for_each(|shot| feed.send(Finding::Shot(shot)));
            feed.send(Finding::AdmiralShots(subject.admiral_shots(|| feed.is_wanted())));
        });
        Self { battle, seat, shots: Vec::new(), admiral_shots: None, cursor: 0, job }
    }

    pub fn total(&self) -> usize {
        self.battle.state.battle.shots_by(self.seat)
    }

    pub fn current(&self) -> Option<&ReviewedShot> {
        self.shots.get(self.cursor)
    }

    /// The first after the cursor, wrapping round.
    pub fn next_mistake(&self) -> Option<usize> {
        let count = self.shots.len();
        (1..=count).map(|step| (self.cursor + step) % count).find(|&place| self.shots[place].mistake.is_some())
    }
}

fn review_this_game(asked: Res<Asked>, game: Option<Res<CurrentGame>>, mut world: Commands) {
    if asked.contains(&Command::ReviewThisGame)
        && let Some(Ok(battle)) = game.map(|game| FinishedBattle::new(game.header(), game.position()))
    {
        world.queue(|world: &mut World| setup::open(world, Opening::Review(battle.into(), Seat::First)));
    }
}

fn fill_in(mut review: ResMut<Review>) {
    while let Some(finding) = review.job.poll() {
        match finding {
            Finding::Shot(shot) => review.shots.push(shot),
            Finding::AdmiralShots(shots) => review.admiral_shots = shots,
        }
    }
}
