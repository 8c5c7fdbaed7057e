//! The chance of winning a finished Battle, turn by turn. ALGORITHM.md explains the model.

mod fitted;
pub mod model;
pub mod progress;

use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::intel::Intel;
use model::Contender;
use progress::Progress;
use serde::{Deserialize, Serialize};

/// A finished Battle, with all that its chances of winning are worked out from.
#[derive(Serialize, Deserialize)]
pub struct Race {
    pub battle: Battle,
    pub fleets: [Fleet; 2],
    /// Each seat is taken to shoot as well throughout as it did over the whole game.
    pub accuracy: [f64; 2],
    /// The second fleet was hidden from the odds, as the Admiral hides its own.
    pub is_well_hidden: bool,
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
        let progress = [
            Progress::of(&intel[0], &self.fleets[1], self.is_well_hidden),
            Progress::of(&intel[1], &self.fleets[0], false),
        ];
        let sides = [0, 1].map(|seat| Contender { progress: &progress[seat], accuracy: self.accuracy[seat] });
        let rules = self.battle.rules();
        fitted::FITTED.chance(rules.turn, rules.waters.spacing, sides, to_move)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::review::OPPONENTS_ACCURACY;
    use crate::analysis::sparring::spar;
    use crate::rules::dice::Seed;
    use crate::rules::options::{BattleRules, Preset, TurnRule};
    use crate::strategy::Level;
    use crate::testing::{dice, random_rules};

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

    /// A rough guard. `examples/fit_chances` makes the close check, on many more games and with the Admiral.
    #[test]
    fn of_positions_given_about_80_per_cent_about_as_many_are_won() {
        let trials = [
            (Preset::Classic, TurnRule::Single),
            (Preset::Russian, TurnRule::Extra),
            (Preset::Russian, TurnRule::Salvo),
        ];
        for (preset, turn) in trials {
            let rules = BattleRules { waters: preset.waters(), turn };
            let (mut given, mut won, mut positions) = (0.0, 0.0, 0.0);
            for seed in 0..400 {
                let levels = [seed % 2, seed / 2 % 2];
                let (battle, fleets) = spar(&rules, levels.map(|level| Level::ALL[level]), Seed(seed as u64)).unwrap();
                let first_won = battle.check_for_win() == Some(Seat::First);
                let race = Race {
                    battle,
                    fleets,
                    accuracy: levels.map(|level| OPPONENTS_ACCURACY[level]),
                    is_well_hidden: false,
                };
                for firsts in race.chances() {
                    let leaders = firsts.max(1.0 - firsts);
                    if (0.7..0.9).contains(&leaders) {
                        given += leaders;
                        won += f64::from(first_won == (firsts > 0.5));
                        positions += 1.0;
                    }
                }
            }
            assert!((won - given).abs() < 0.06 * positions, "{rules}: {given} given and {won} won of {positions}");
        }
    }
}
