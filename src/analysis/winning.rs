//! The chance of winning a finished Battle, turn by turn. ALGORITHM.md has the model, whose numbers were fitted to games
//! between the computer's levels.

use crate::rules::{
    battle::{Battle, Seat},
    berth::Berth,
    fleet::Fleet,
    grid::Grid,
    intel::{Intel, Mark},
    options::TurnRule,
};
use libm::{exp, pow};
use serde::{Deserialize, Serialize};

/// The steps in which a search is summed.
const SLICES: u8 = 12;

#[derive(Serialize, Deserialize)]
pub struct Race {
    pub battle: Battle,
    pub fleets: [Fleet; 2],
    /// Each seat is taken to shoot as well throughout as it did over the whole game.
    pub accuracy: [f64; 2],
    /// The second fleet was hidden from the odds, as the Admiral hides its own.
    pub is_well_hidden: bool,
}

/// An uncertain number.
#[derive(Clone, Copy, Default)]
struct Spread {
    mean: f64,
    variance: f64,
}

impl Spread {
    fn times(self, factor: f64) -> Self {
        Self { mean: self.mean * factor, variance: self.variance * factor * factor }
    }
}

impl Race {
    /// The first seat's, at the start and after each round.
    pub fn chances(&self) -> Vec<f64> {
        let mut intel = Seat::BOTH.map(|_| Intel::new(&self.battle.rules().waters));
        let (mut chances, mut last_shooter) = (Vec::new(), None);
        for (volley, shots) in self.battle.shots_by_volley() {
            if last_shooter.replace(volley.by) != Some(volley.by) && volley.by == self.battle.first() {
                chances.push(self.chance(&intel, volley.by));
            }
            shots.iter().for_each(|shot| intel[shot.by as usize].record(shot.square, shot.answer));
        }
        let won = self.battle.check_for_win().map(|winner| f64::from(winner == Seat::First));
        chances.push(won.unwrap_or_else(|| self.chance(&intel, self.battle.turn())));
        chances
    }

    fn chance(&self, intel: &[Intel; 2], to_move: Seat) -> f64 {
        let [first, second] = Seat::BOTH.map(|seat| self.turns_needed(intel, seat));
        let lead = second.mean - first.mean + if to_move == Seat::First { 0.5 } else { -0.5 };
        let steepness = if self.battle.rules().turn == TurnRule::Salvo { 2.25 } else { 1.8 };
        1.0 / (1.0 + exp(-steepness * lead / (first.variance + second.variance + 0.1).sqrt()))
    }

    fn turns_needed(&self, intel: &[Intel; 2], seat: Seat) -> Spread {
        let (own_afloat, intel) = (intel[seat.other() as usize].afloat().len() as f64, &intel[seat as usize]);
        // About 0 for the Cadet, and 1 for the Admiral.
        let skill = ((self.accuracy[seat as usize] - 0.58) / 0.39).clamp(-0.5, 1.05);
        let is_unfound = |berth: &&Berth| berth.squares().all(|square| intel.marks()[square] == Mark::Unknown);
        let unfound: Vec<u8> =
            self.fleets[seat.other() as usize].berths().iter().filter(is_unfound).map(|berth| berth.length()).collect();
        let hiding = if self.is_well_hidden && seat == Seat::First { 1.0 + 0.1 * skill.clamp(0.0, 1.0) } else { 1.0 };
        let search = misses_to_find(intel, &unfound, skill).times(hiding);

        let rule = self.battle.rules().turn;
        let (wounded, long) =
            (intel.afloat().len() - unfound.len(), unfound.iter().filter(|&&length| length > 1).count());
        let misses_a_ship = exp(if rule == TurnRule::Salvo { -1.75 } else { -0.4 } - 4.2 * skill);
        let finishing = misses_a_ship * (long as f64 + 1.3 * wounded as f64);
        let misses = Spread { mean: search.mean + finishing, variance: search.variance + 2.1 * finishing };
        let shots = Spread { mean: misses.mean + intel.squares_left() as f64, ..misses };
        match rule {
            TurnRule::Single => shots,
            TurnRule::Extra => misses,
            // A salvo shrinks as ships are lost, so those afloat now count for only a part.
            TurnRule::Salvo => shots.times(4.6 / (own_afloat + 3.6)),
        }
    }
}

/// Until the last of these ships has been hit. Each is found at some point in a search of the water where it could be:
/// the sooner, the longer the ship and the better the shooter.
fn misses_to_find(intel: &Intel, lengths: &[u8], skill: f64) -> Spread {
    let (open, heed) = (intel.targets().count() as f64, (0.3 + 1.5 * skill).clamp(0.0, 1.0));
    let search = |alike: &[u8]| {
        let water = open - heed * (open - room_for(intel, alike[0]) as f64) - intel.squares_left() as f64;
        (water.max(0.01), 1.0 + f64::from(alike[0] - 1) * exp(1.8 * skill - 1.0), alike.len() as f64)
    };
    let searches: Vec<(f64, f64, f64)> = lengths.chunk_by(PartialEq::eq).map(search).collect();
    let step = searches.iter().map(|&(water, ..)| water).fold(0.0, f64::max) / f64::from(SLICES);
    let (mut mean, mut mean_square) = (0.0, 0.0);
    for misses in (0..SLICES).map(|slice| (f64::from(slice) + 0.5) * step) {
        let found =
            |&(water, pace, ships): &(f64, f64, f64)| pow(1.0 - pow((1.0 - misses / water).max(0.0), pace), ships);
        let goes_on = 1.0 - searches.iter().map(found).product::<f64>();
        (mean, mean_square) = (mean + goes_on * step, mean_square + 2.0 * misses * goes_on * step);
    }
    Spread { mean, variance: (mean_square - mean * mean).max(0.0) }
}

/// The squares on which an unhurt ship of this length could be.
fn room_for(intel: &Intel, length: u8) -> usize {
    let mut fits = Grid::filled(intel.size(), false);
    let is_open = |berth: &Berth| berth.squares().all(|square| intel.marks()[square] == Mark::Unknown);
    Berth::all(intel.size(), length).filter(is_open).flat_map(Berth::squares).for_each(|square| fits[square] = true);
    fits.find(true).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        analysis::sparring::spar,
        rules::{dice::Seed, options::BattleRules},
        strategy::Level,
        testing::{dice, random_rules},
    };

    fn race(rules: &BattleRules, seed: u64, accuracy: [f64; 2]) -> Race {
        let (battle, fleets) = spar(rules, [Level::Lieutenant; 2], Seed(seed)).unwrap();
        Race { battle, fleets, accuracy, is_well_hidden: false }
    }

    #[test]
    fn there_is_a_chance_for_each_round_under_any_rules_and_the_last_is_the_result() {
        for seed in 0..100 {
            let race = race(&random_rules(&mut dice(seed)), seed, [0.1, 1.0]);
            let (chances, last) = (race.chances(), *race.battle.shots().last().unwrap());
            assert_eq!(chances.len(), race.battle.round_of(last) + 1);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
            assert_eq!(chances.last(), Some(&f64::from(last.by == Seat::First)));
        }
    }

    #[test]
    fn the_first_shot_is_a_small_advantage_and_skill_a_large_one() {
        let start = |accuracy| race(&BattleRules::default(), 1, accuracy).chances()[0];
        let edge = (start([0.8; 2]) - 0.5)
            * if race(&BattleRules::default(), 1, [0.8; 2]).battle.first() == Seat::First { 1.0 } else { -1.0 };
        assert!((0.005..0.05).contains(&edge) && start([0.97, 0.56]) > 0.85, "{edge}");
    }

    #[test]
    fn of_positions_called_likely_most_are_won() {
        let mut called = Vec::new();
        for race in (0..600).map(|seed| race(&BattleRules::default(), seed, [0.79; 2])) {
            let (chances, has_won) = (race.chances(), race.battle.check_for_win() == Some(Seat::First));
            let both_sides = chances.iter().flat_map(|&chance| [(chance, has_won), (1.0 - chance, !has_won)]);
            called.extend(
                both_sides.filter(|(chance, _)| (0.65..0.75).contains(chance)).map(|(_, has_won)| f64::from(has_won)),
            );
        }
        let won = called.iter().sum::<f64>() / called.len() as f64;
        assert!((0.65..0.75).contains(&won), "{won}");
    }
}
