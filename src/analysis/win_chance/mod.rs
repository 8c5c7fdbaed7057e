//! Estimates each side's chance of winning at every round of a finished Battle, for the graph that follows the game.
//!
//! [`remaining_work`] measures what each side still had to do, and [`weights`] turns the two measurements into a
//! probability. `ALGORITHM.md` explains the model.

mod fitted_weights;
pub mod remaining_work;
pub mod weights;

use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::intel::Intel;
use fitted_weights::FITTED_WEIGHTS;
use remaining_work::RemainingWork;
use serde::{Deserialize, Serialize};
use weights::SideFeatures;

/// A finished Battle, with all else that is needed to work out its chances of winning.
#[derive(Serialize, Deserialize)]
pub struct WinChanceModel {
    pub battle: Battle,
    /// Each seat's own fleet.
    pub fleets: [Fleet; 2],
    /// Each seat's Accuracy over the whole game, from 0 to 1. The seat is assumed to shoot that well in every round.
    pub accuracy: [f64; 2],
    /// Whether the second seat's fleet was placed where a search finds it late, as the Admiral places its own.
    pub is_well_hidden: bool,
}

impl WinChanceModel {
    /// The chance that [`Seat::First`] wins, at the start of each round and at the end of the game.
    ///
    /// The last is 1 or 0, unless the game ended with both fleets afloat.
    pub fn chances_by_round(&self) -> Vec<f64> {
        let mut intel = Seat::BOTH.map(|_| Intel::new(&self.battle.rules().fleet_rules));
        let mut chances = Vec::new();
        let mut previous_shooter = None;
        for (volley, shots) in self.battle.shots_by_volley() {
            // With extra shots, a seat may fire several volleys in one round.
            let starts_round = volley.by == self.battle.first_seat() && previous_shooter != Some(volley.by);
            if starts_round {
                chances.push(self.chance_in_position(&intel, volley.by));
            }
            previous_shooter = Some(volley.by);

            for shot in shots {
                intel[shot.by as usize].record_answer(shot.square, shot.answer);
            }
        }

        let final_chance = match self.battle.check_for_win() {
            Some(Seat::First) => 1.0,
            Some(Seat::Second) => 0.0,
            None => self.chance_in_position(&intel, self.battle.seat_to_move()),
        };
        chances.push(final_chance);
        chances
    }

    /// The chance that [`Seat::First`] wins from the position in which each seat knows its entry of `intel`.
    fn chance_in_position(&self, intel: &[Intel; 2], seat_to_move: Seat) -> f64 {
        let [first_intel, second_intel] = intel;
        let [first_fleet, second_fleet] = &self.fleets;
        let remaining_work = [
            RemainingWork::measure(first_intel, second_fleet, self.is_well_hidden),
            RemainingWork::measure(second_intel, first_fleet, false),
        ];
        let sides = Seat::BOTH.map(|seat| SideFeatures {
            remaining_work: &remaining_work[seat as usize],
            accuracy: self.accuracy[seat as usize],
        });

        let rules = self.battle.rules();
        FITTED_WEIGHTS.win_chance(rules.turn, rules.fleet_rules.spacing, sides, seat_to_move)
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

    /// The model of a game between two Lieutenants, which is told that they had this Accuracy.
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
            let rules = random_rules(&mut seeded_rng(seed));
            let model = simulated_model(&rules, seed, [0.1, 1.0]);
            let chances = model.chances_by_round();
            let winning_shot = *model.battle.shots().last().unwrap();

            assert_eq!(chances.len(), model.battle.round_of_shot(winning_shot) + 1);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
            assert_eq!(chances.last(), Some(&f64::from(winning_shot.by == Seat::First)));
        }
    }

    #[test]
    fn the_first_shot_is_a_small_advantage_and_skill_a_large_one() {
        let equal_skill = simulated_model(&BattleRules::default(), 1, [0.8; 2]);
        let opening_chance = equal_skill.chances_by_round()[0];
        let first_shot_advantage = match equal_skill.battle.first_seat() {
            Seat::First => opening_chance - 0.5,
            Seat::Second => 0.5 - opening_chance,
        };
        assert!((0.005..0.05).contains(&first_shot_advantage), "{first_shot_advantage}");

        let unequal_skill = simulated_model(&BattleRules::default(), 1, [0.97, 0.56]);
        assert!(unequal_skill.chances_by_round()[0] > 0.85);
    }

    /// This is a rough check. `examples/fit_chances` makes a close one, on many more games and with the Admiral.
    #[test]
    fn a_leader_who_is_given_about_80_per_cent_wins_about_that_often() {
        let cases = [
            (FleetPreset::Classic, TurnRule::Single),
            (FleetPreset::Russian, TurnRule::Extra),
            (FleetPreset::Russian, TurnRule::Salvo),
        ];
        for (preset, turn) in cases {
            let rules = BattleRules {
                fleet_rules: preset.fleet_rules(),
                turn,
            };
            let mut expected_wins = 0.0;
            let mut actual_wins = 0.0;
            let mut position_count = 0.0;
            for game in 0..400 {
                // The games go through the four ways to seat the Cadet and the Lieutenant.
                let levels = [game % 2, game / 2 % 2].map(|index| OpponentLevel::ALL[index]);
                let (battle, fleets) = simulate_battle(&rules, levels, Seed(game as u64)).unwrap();
                let first_won = battle.check_for_win() == Some(Seat::First);
                let model = WinChanceModel {
                    battle,
                    fleets,
                    accuracy: levels.map(|level| ACCURACY_BY_LEVEL[level as usize]),
                    is_well_hidden: false,
                };

                for first_chance in model.chances_by_round() {
                    let leader_chance = first_chance.max(1.0 - first_chance);
                    if (0.7..0.9).contains(&leader_chance) {
                        let first_leads = first_chance > 0.5;
                        let leader_won = first_leads == first_won;
                        expected_wins += leader_chance;
                        actual_wins += f64::from(leader_won);
                        position_count += 1.0;
                    }
                }
            }
            assert!(
                (actual_wins - expected_wins).abs() < 0.06 * position_count,
                "{rules}: {expected_wins} given and {actual_wins} won of {position_count}"
            );
        }
    }
}
