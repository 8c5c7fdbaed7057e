//! Plays a whole Battle between two computers. Tests, benchmarks and `examples/fit_chances` get their games from it.

use super::review::{AccuracyGrade, ReviewInput};
use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::options::BattleRules;
use crate::rules::rng::{RngStream, Seed};
use crate::strategy::history::OpponentHistory;
use crate::strategy::{ComputerShooter, OpponentLevel};
use rand::RngExt;

/// Plays a Battle to its end, and returns it with the fleets. `None` if the fleets cannot be placed.
///
/// The levels and the fleets are by seat. A coin toss decides who begins.
pub fn simulate_battle(rules: &BattleRules, levels: [OpponentLevel; 2], seed: Seed) -> Option<(Battle, [Fleet; 2])> {
    let fleets = place_fleets(rules, levels[Seat::Second as usize], seed)?;

    let second_begins: bool = seed.rng(RngStream::CoinToss, 0).random();
    let starting_seat = if second_begins { Seat::Second } else { Seat::First };
    let mut battle = Battle::with_first_seat(rules.clone(), starting_seat);

    while battle.check_for_win().is_none() {
        let seat = battle.seat_to_move();
        let intel = battle.hit_miss(seat);
        let shooter = ComputerShooter::new(levels[seat as usize], seed.nth_in_series(seat as usize));
        let squares = shooter.choose_volley(intel, battle.next_volley_size());
        let replies = fleets[seat.other() as usize].replies_to(&squares, intel);

        battle.fire(&squares).ok()?;
        battle.apply_replies(&replies).ok()?;
    }
    Some((battle, fleets))
}

/// Places the first seat's fleet at random, as a person is assumed to, and the second seat's as its level does.
fn place_fleets(rules: &BattleRules, second_level: OpponentLevel, seed: Seed) -> Option<[Fleet; 2]> {
    let mut first_rng = seed.rng(RngStream::FirstFleet, 0);
    let first_fleet = Fleet::random(&rules.fleet_rules, &mut first_rng).ok()?;

    let mut second_rng = seed.rng(RngStream::SecondFleet, 0);
    let second_fleet = second_level
        .place_fleet(&rules.fleet_rules, &OpponentHistory::default(), &mut second_rng)
        .ok()?;

    Some([first_fleet, second_fleet])
}

/// Reviews one seat's shots, and adds up their grades.
pub fn grade_seat(battle: &Battle, seat: Seat, seed: Seed) -> AccuracyGrade {
    let input = ReviewInput {
        battle: battle.clone(),
        seat,
        target_fleet: None,
        seed,
        // This skips the search for mistakes, which are not wanted here. It does not change the grades.
        is_admiral: true,
    };
    input.review_shots().map(|shot| AccuracyGrade::from_shot(&shot)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seats_grade_is_the_same_as_in_a_review_that_looks_for_mistakes() {
        let seed = Seed(1);
        let (battle, _) = simulate_battle(&BattleRules::default(), [OpponentLevel::Cadet; 2], seed).unwrap();
        let grade = grade_seat(&battle, Seat::First, seed);

        let full_review = ReviewInput {
            battle,
            seat: Seat::First,
            target_fleet: None,
            seed,
            is_admiral: false,
        };
        let shots: Vec<_> = full_review.review_shots().collect();
        assert_eq!(grade.accuracy(), AccuracyGrade::from_shots(&shots).accuracy());
    }
}
