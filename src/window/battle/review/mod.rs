//! The review's room. It fills in from a job, which stops when the room is left.

mod panels;

use super::{
    coach::lay_odds,
    display::{lay_marks, wrecks},
};
use crate::{
    analysis::review::ReviewedShot,
    play::{Opening, errands::AdmiralsShots, reviewing::FinishedBattle},
    rules::battle::Seat,
    window::board::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin).add_systems(OnEnter(Room::Review), set_up_review);
    app.add_systems(Update, (fill_in, show_shot).chain().in_set(Step::Show));
}

#[derive(Component)]
struct Review {
    battle: FinishedBattle,
    seat: Seat,
    shots: Vec<ReviewedShot>,
    admirals_shots: Option<usize>,
    /// The shot on show.
    cursor: usize,
}

#[derive(Component)]
struct Findings {
    shots: Job<ReviewedShot>,
    admirals_shots: Option<Job<usize>>,
}

impl Review {
    fn total(&self) -> usize {
        self.battle.state.battle.shots_by(self.seat)
    }

    fn current(&self) -> Option<&ReviewedShot> {
        self.shots.get(self.cursor)
    }

    /// The first after the cursor, wrapping round.
    fn next_mistake(&self) -> Option<usize> {
        let count = self.shots.len();
        (1..=count).map(|step| (self.cursor + step) % count).find(|&place| self.shots[place].mistake.is_some())
    }
}

fn set_up_review(mut commands: Commands, mut arrival: ResMut<Arrival>, jobs: Res<Jobs>) {
    let Some(Opening::Review(battle, seat)) = arrival.take() else { return };
    spawn_board(&mut commands, Room::Review, battle.state.battle.rules().waters.size, Labels::Letters)
        .insert(MainBoard);
    let subject = battle.subject(seat);
    let admirals_shots = Some(jobs.send(AdmiralsShots(subject.clone())));
    let findings = Findings { shots: jobs.send(subject), admirals_shots };
    commands.spawn((
        DespawnOnExit(Room::Review),
        Review { battle: *battle, seat, shots: Vec::new(), admirals_shots: None, cursor: 0 },
        findings,
    ));
}

fn fill_in(review: Single<(&mut Review, &mut Findings)>) {
    let (mut review, mut findings) = review.into_inner();
    while let Some(shot) = findings.shots.poll() {
        review.shots.push(shot);
    }
    if let Some(shots) = finished(&mut findings.admirals_shots) {
        review.admirals_shots = Some(shots);
    }
}

fn show_shot(
    mut commands: Commands,
    review: Single<&Review, Changed<Review>>,
    board: Single<(&Board, &mut Pieces, &mut Focus)>,
) {
    let (Some(reviewed), (board, mut pieces, mut focus)) = (review.current(), board.into_inner()) else { return };
    let (outlook, fired_at) = (&reviewed.outlook, reviewed.shot.square);
    lay_marks(&mut commands, board, &outlook.intel);
    lay_odds(&mut commands, board, &outlook.intel, &outlook.chance);
    board.set(&mut commands, |square| (square == reviewed.likeliest).then_some(Hinted));
    let colour = if reviewed.mistake.is_some() { theme::FIRE } else { Color32::WHITE };
    board.set(&mut commands, |square| (square == fired_at).then_some(Outline(colour)));
    pieces.set_if_neq(Pieces(wrecks(&review.battle.state, review.seat.other(), &outlook.intel)));
    *focus = Focus { lit: Some(fired_at), followed: Some(centre_of(fired_at)) };
}
