//! A whole Battle between two computers, for checking what is said of Battles.

use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::options::BattleRules;
use crate::rules::rng::{RngStream, Seed};
use crate::strategy::memory::OpponentHistory;
use crate::strategy::{ComputerShooter, OpponentLevel};
use rand::RngExt;

/// The first fleet lies at random, as a person's is taken to, and the second as its level hides it. A toss decides who begins.
pub fn simulate_battle(rules: &BattleRules, levels: [OpponentLevel; 2], seed: Seed) -> Option<(Battle, [Fleet; 2])> {
    let fleets = [
        Fleet::random(&rules.fleet_rules, &mut seed.rng(RngStream::FirstFleet, 0)).ok()?,
        levels[1]
            .place_fleet(
                &rules.fleet_rules,
                &OpponentHistory::default(),
                &mut seed.rng(RngStream::SecondFleet, 0),
            )
            .ok()?,
    ];
    let first = Seat::BOTH[usize::from(seed.rng(RngStream::CoinToss, 0).random::<bool>())];
    let mut battle = Battle::with_first_seat(rules.clone(), first);
    while battle.check_for_win().is_none() {
        let (seat, intel) = (battle.seat_to_move() as usize, battle.hit_miss(battle.seat_to_move()));
        let squares = ComputerShooter::new(levels[seat], seed.nth_in_series(seat))
            .choose_volley(intel, battle.next_volley_size());
        let replies = fleets[1 - seat].replies_to(&squares, intel);
        battle
            .fire(&squares)
            .and_then(|()| battle.apply_replies(&replies))
            .ok()?;
    }
    Some((battle, fleets))
}
