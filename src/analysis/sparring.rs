//! A whole Battle between two computers, for checking what is said of Battles.

use crate::rules::battle::{Battle, Seat};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::fleet::Fleet;
use crate::rules::options::BattleRules;
use crate::strategy::memory::Memory;
use crate::strategy::{Gunner, Level};
use rand::RngExt;

/// The first fleet lies at random, as a person's is taken to, and the second as its level hides it. A toss decides who begins.
pub fn spar(rules: &BattleRules, levels: [Level; 2], seed: Seed) -> Option<(Battle, [Fleet; 2])> {
    let fleets = [
        Fleet::random(&rules.waters, &mut seed.dice(Purpose::FirstFleet, 0)).ok()?,
        levels[1].hide_fleet(&rules.waters, &Memory::default(), &mut seed.dice(Purpose::SecondFleet, 0)).ok()?,
    ];
    let first = Seat::BOTH[usize::from(seed.dice(Purpose::Toss, 0).random::<bool>())];
    let mut battle = Battle::opened_by(rules.clone(), first);
    while battle.check_for_win().is_none() {
        let (seat, intel) = (battle.turn() as usize, battle.hit_miss(battle.turn()));
        let squares = Gunner::new(levels[seat], seed.series(seat)).aim(intel, battle.shots_due());
        let replies = fleets[1 - seat].replies(&squares, intel);
        battle.fire(&squares).and_then(|()| battle.land(&replies)).ok()?;
    }
    Some((battle, fleets))
}
