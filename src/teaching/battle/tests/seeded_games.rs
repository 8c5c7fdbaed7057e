//! Plays seeded games on small boards, and checks a hint and several comparisons in every position.

use super::brute_force::{AllFleets, Bits, bits, ship_bits};
use super::comparison_claims::check_comparison;
use super::hint_claims::check_hint;
use crate::analysis::review::OddsSnapshot;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::{FleetRules, TurnRule};
use crate::rules::rng::{Seed, SeededRng};
use crate::strategy::odds::Odds;
use crate::strategy::{ComputerShooter, OpponentLevel};
use crate::teaching::Idea;
use crate::teaching::battle::{BattleHint, HintStanding, ShotComparison};
use crate::testing::{parse_fleet_rules, seed_range, seeded_rng};
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeMap;
use std::fmt::Debug;

const GAMES_FOR_EACH_FLEET: u64 = 36;
/// How many times each kind of reason must occur.
const MIN_OCCURRENCES: usize = 5;

/// How often each kind of reason has been checked.
#[derive(Default)]
struct Occurrences {
    positions: usize,
    /// For each hint to follow a line, the chance that its hits are one ship.
    line_chances: Vec<f64>,
    by_kind: BTreeMap<String, usize>,
}

impl Occurrences {
    fn count(&mut self, family: &str, value: impl Debug) {
        let text = format!("{value:?}");
        let variant = text.split(' ').next().unwrap();
        *self.by_kind.entry(format!("{family} {variant}")).or_default() += 1;
    }

    fn assert_has(&self, family: &str, variants: &str) {
        for variant in variants.split(' ') {
            let count = self.by_kind.get(&format!("{family} {variant}")).copied().unwrap_or(0);
            assert!(count >= MIN_OCCURRENCES, "{family} {variant}: {:?}", self.by_kind);
        }
    }
}

/// One position of a game, as the player knows it and as the list of all fleets has it.
struct CheckedPosition {
    intel: Intel,
    all: AllFleets,
}

impl CheckedPosition {
    fn check(&self, volley: &[Square], seed: Seed, rng: &mut SeededRng, seen: &mut Occurrences) {
        let Self { intel, all } = self;
        let hint = BattleHint::new(intel, volley.len(), seed).unwrap();
        check_hint(all, &hint);
        seen.positions += 1;
        if hint.idea() == Some(Idea::FollowTheLine) {
            let line = bits(hint.hits());
            seen.line_chances.push(all.share_with(|ship| ship & line == line));
        }
        seen.count("hint", &hint.reason);
        match hint.standing {
            Some(HintStanding::Behind { trade_off, .. }) => seen.count("standing", trade_off),
            Some(standing) => seen.count("standing", standing),
            None => {}
        }

        let odds = Odds::compute(intel).unwrap();
        let snapshot = OddsSnapshot {
            intel: intel.clone(),
            precision: odds.precision(),
            chance: odds.chance,
        };
        let rest = &volley[1..];
        let free: Vec<Square> = intel.legal_targets().filter(|square| !rest.contains(square)).collect();
        let by_chance = |one: &&Square, other: &&Square| snapshot.chance[**one].total_cmp(&snapshot.chance[**other]);
        let likeliest = *free.iter().max_by(by_chance).unwrap();
        let mut any_square = || *free.choose(rng).unwrap();
        for [played, better] in [
            [volley[0], likeliest],
            [any_square(), likeliest],
            [any_square(), any_square()],
        ] {
            let comparison = ShotComparison::new(&snapshot, played, rest, better).unwrap();
            check_comparison(all, &comparison, rest);
            if let Some(reason) = &comparison.reason {
                seen.count("mistake", reason);
            }
        }
    }
}

/// Plays one game. The seed decides the turn rule, and whether an opponent or chance aims.
fn check_game(rules: &FleetRules, all: &AllFleets, seed: u64, seen: &mut Occurrences) {
    let mut rng = seeded_rng(seed);
    let turn = TurnRule::ALL[seed as usize % 3];
    let level = OpponentLevel::ALL.get(seed as usize / 3 % 4);
    let fleet = Fleet::random(rules, &mut rng).unwrap();
    let hidden: Vec<Bits> = fleet.placements().iter().map(|&ship| ship_bits(ship)).collect();
    let mut position = CheckedPosition {
        intel: Intel::new(rules),
        all: all.clone(),
    };

    while !position.intel.lengths_afloat().is_empty() {
        let shot_count = match turn {
            TurnRule::Salvo => rules.lengths.len(),
            TurnRule::Single | TurnRule::Extra => 1,
        };
        let volley = match level {
            Some(&level) => ComputerShooter::new(level, Seed(seed)).choose_volley(&position.intel, shot_count),
            None => position.intel.legal_targets().sample(&mut rng, shot_count),
        };
        position.check(&volley, Seed(seed), &mut rng, seen);
        for square in volley {
            fleet.receive_shot(square, &mut position.intel);
            position.all.fire(&hidden, square);
        }
    }
}

/// Checks games with each of these fleets, and that every kind of reason that both spacings allow has occurred.
fn check_games(fleets: &[&str]) -> Occurrences {
    let mut seen = Occurrences::default();
    for text in fleets {
        let rules = parse_fleet_rules(text);
        let all = AllFleets::new(&rules);
        for seed in seed_range(GAMES_FOR_EACH_FLEET) {
            check_game(&rules, &all, seed, &mut seen);
        }
    }
    assert!(seen.positions > 2000);

    // The texts say that hits in a line are usually one ship.
    let doubtful_lines = seen.line_chances.iter().filter(|&&chance| chance < 0.5).count();
    assert!(10 * doubtful_lines < seen.line_chances.len());

    seen.assert_has(
        "mistake",
        "NoRoom FinishFirst FollowTheLine LongerWay Spacing OpenWater SpreadTheSalvo",
    );
    seen.assert_has(
        "hint",
        "FollowTheLine LongerWay FinishFirst Spacing OpenWater FinishWithSalvo SpreadTheSalvo OddsOnly",
    );
    seen.assert_has(
        "standing",
        "Certain Likeliest SmallerNet MoreShortWays LeadFromLongerShips SearchesToo LaterShots",
    );
    seen
}

#[test]
fn every_reason_is_true_where_ships_may_touch() {
    let seen = check_games(&[
        "5x5 3,3,2",
        "6x5 4,3,2",
        "5x7 5,3",
        "5x5 4,2,1",
        "8x7 3,2",
        "5x5 4,4,3,3",
    ]);
    seen.assert_has("mistake", "TwoShips");
    seen.assert_has("hint", "TwoShips");
}

#[test]
fn every_reason_is_true_where_ships_lie_apart() {
    let seen = check_games(&[
        "6x6 4,3,2 apart",
        "7x5 3,3,2 apart",
        "5x5 3,2,1,1 apart",
        "7x8 4,3 apart",
        "5x6 3,2,2,2 apart",
        "7x7 5,2 apart",
    ]);
    seen.assert_has("mistake", "KeepApart Crowding");
    seen.assert_has("hint", "KeepApart");
}
