//! The chance of winning a finished Battle, turn by turn. ALGORITHM.md explains the model.

mod fitted_weights;
pub mod remaining_work;
pub mod weights;

use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::intel::Intel;
use remaining_work::RemainingWork;
use serde::{Deserialize, Serialize};
use weights::SideFeatures;

/// A finished Battle, with all that its chances of winning are worked out from.
#[derive(Serialize, Deserialize)]
pub struct WinChanceModel {
    pub battle: Battle,
    pub fleets: [Fleet; 2],
    /// Each seat is taken to shoot as well throughout as it did over the whole game.
    pub accuracy: [f64; 2],
    /// The second fleet was hidden from the odds, as the Admiral hides its own.
    pub is_well_hidden: bool,
}

impl WinChanceModel {
    /// The first seat's, at the start and after each round.
    pub fn chances_by_round(&self) -> Vec<f64> {
        let mut intel = Seat::BOTH.map(|_| Intel::new(&self.battle.rules().fleet_rules));
        let (mut chances, mut last_shooter) = (Vec::new(), None);
        for (volley, shots) in self.battle.shots_by_volley() {
            if last_shooter.replace(volley.by) != Some(volley.by) && volley.by == self.battle.first_seat() {
                chances.push(self.chance_at(&intel, volley.by));
            }
            shots
                .iter()
                .for_each(|shot| intel[shot.by as usize].record_answer(shot.square, shot.answer));
        }
        let won = self
            .battle
            .check_for_win()
            .map(|winner| f64::from(winner == Seat::First));
        chances.push(won.unwrap_or_else(|| self.chance_at(&intel, self.battle.seat_to_move())));
        chances
    }

    fn chance_at(&self, intel: &[Intel; 2], to_move: Seat) -> f64 {
        let progress = [
            RemainingWork::measure(&intel[0], &self.fleets[1], self.is_well_hidden),
            RemainingWork::measure(&intel[1], &self.fleets[0], false),
        ];
        let sides = [0, 1].map(|seat| SideFeatures {
            remaining_work: &progress[seat],
            accuracy: self.accuracy[seat],
        });
        let rules = self.battle.rules();
        fitted_weights::FITTED_WEIGHTS.win_chance(rules.turn, rules.fleet_rules.spacing, sides, to_move)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::review::ACCURACY_BY_LEVEL;
    use crate::analysis::self_play::simulate_battle;
    use crate::rules::options::{BattleRules, FleetPreset, TurnRule};
    use crate::rules::rng::Seed;
    use crate::strategy::OpponentLevel;
    use crate::testing::{random_rules, seeded_rng};

    fn simulated_model(rules: &BattleRules, seed: u64, accuracy: [f64; 2]) -> WinChanceModel {
        let (battle, fleets) = simulate_battle(rules, [OpponentLevel::Lieutenant; 2], Seed(seed)).unwrap();
        WinChanceModel {
            battle,
            fleets,
            accuracy,
            is_well_hidden: false,
        }
    }

    #[test]
    fn there_is_a_chance_for_each_round_under_any_rules_and_the_last_is_the_result() {
        for seed in 0..100 {
            let race = simulated_model(&random_rules(&mut seeded_rng(seed)), seed, [0.1, 1.0]);
            let (chances, last) = (race.chances_by_round(), *race.battle.shots().last().unwrap());
            assert_eq!(chances.len(), race.battle.round_of_shot(last) + 1);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
            assert_eq!(chances.last(), Some(&f64::from(last.by == Seat::First)));
        }
    }

    #[test]
    fn the_first_shot_is_a_small_advantage_and_skill_a_large_one() {
        let start = |accuracy| simulated_model(&BattleRules::default(), 1, accuracy).chances_by_round()[0];
        let edge = (start([0.8; 2]) - 0.5)
            * if simulated_model(&BattleRules::default(), 1, [0.8; 2])
                .battle
                .first_seat()
                == Seat::First
            {
                1.0
            } else {
                -1.0
            };
        assert!((0.005..0.05).contains(&edge) && start([0.97, 0.56]) > 0.85, "{edge}");
    }

    /// A rough guard. `examples/fit_chances` makes the close check, on many more games and with the Admiral.
    #[test]
    fn of_positions_given_about_80_per_cent_about_as_many_are_won() {
        let trials = [
            (FleetPreset::Classic, TurnRule::Single),
            (FleetPreset::Russian, TurnRule::Extra),
            (FleetPreset::Russian, TurnRule::Salvo),
        ];
        for (preset, turn) in trials {
            let rules = BattleRules {
                fleet_rules: preset.fleet_rules(),
                turn,
            };
            let (mut given, mut won, mut positions) = (0.0, 0.0, 0.0);
            for seed in 0..400 {
                let levels = [seed % 2, seed / 2 % 2];
                let (battle, fleets) =
                    simulate_battle(&rules, levels.map(|level| OpponentLevel::ALL[level]), Seed(seed as u64)).unwrap();
                let first_won = battle.check_for_win() == Some(Seat::First);
                let race = WinChanceModel {
                    battle,
                    fleets,
                    accuracy: levels.map(|level| ACCURACY_BY_LEVEL[level]),
                    is_well_hidden: false,
                };
                for firsts in race.chances_by_round() {
                    let leaders = firsts.max(1.0 - firsts);
                    if (0.7..0.9).contains(&leaders) {
                        given += leaders;
                        won += f64::from(first_won == (firsts > 0.5));
                        positions += 1.0;
                    }
                }
            }
            assert!(
                (won - given).abs() < 0.06 * positions,
                "{rules}: {given} given and {won} won of {positions}"
            );
        }
    }
}
