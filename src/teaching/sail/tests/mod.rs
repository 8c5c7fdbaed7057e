//! Tests of Sail's hints and reviews.

mod brute_force;
mod claims;
mod examples;

use super::{SailHint, SailMoveCost, SailReview, SailSentence, SailVerdict};
use crate::analysis::route::RouteFinder;
use crate::analysis::voyage_generator::{VoyageDifficulty, random_voyage};
use crate::analysis::voyages::BUILT_IN_VOYAGES;
use crate::rules::chart::{Chart, Terrain};
use crate::rules::grid::Heading;
use crate::rules::rng::{Seed, SeededRng};
use crate::rules::sail::{Sail, SailOrder, SailShip};
use crate::teaching::{HintStep, Idea, MAX_LESSONS};
use crate::testing::{chart_from_rows, random_chart, seed_range, seeded_rng};
use brute_force::SailOracle;
use claims::{ClaimChecker, check_diagram, is_true_loss};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeMap;

/// How often each idea has occurred. `None` counts the cases that have no idea.
type IdeaCounts = BTreeMap<Option<Idea>, usize>;

/// The named voyages, some generated ones, and many small random charts, not all of which can be won.
fn charts() -> Vec<Chart> {
    let mut charts = Vec::from_iter(BUILT_IN_VOYAGES.iter().map(|voyage| voyage.parse().unwrap().chart));
    for seed in seed_range(10) {
        charts.extend(VoyageDifficulty::ALL.map(|difficulty| random_voyage(Seed(seed), Some(difficulty))));
    }
    for seed in seed_range(3000) {
        let mut rng = seeded_rng(seed);
        let chart = random_chart(7, &mut rng);
        let mut terrain = chart.terrain().clone();
        for square in chart
            .terrain()
            .squares_with(Terrain::Ocean)
            .sample(&mut rng, seed as usize % 3)
        {
            terrain[square] = Terrain::Cargo;
        }
        charts.push(Chart::new(terrain).unwrap());
    }
    charts.extend(seed_range(500).map(divided_chart));
    charts
}

/// A chart whose two halves are joined only by currents that run east, with cargo anywhere.
fn divided_chart(seed: u64) -> Chart {
    let mut rng = seeded_rng(seed);
    let mut terrain = chart_from_rows("~~~~>~~~/~~~~.~~~/~~S~>~~~/~.~~.~~H/~~~~.~~~")
        .terrain()
        .clone();
    for square in terrain.squares_with(Terrain::Ocean).sample(&mut rng, 3) {
        terrain[square] = Terrain::Cargo;
    }
    Chart::new(terrain).unwrap()
}

/// The move of a player who mostly makes for the nearest cargo, sometimes overlooks currents, and sometimes slips.
fn careless_heading(oracle: &SailOracle, ship: SailShip, rng: &mut SeededRng) -> Heading {
    let mut targets = oracle.cargo_left(ship);
    if targets.is_empty() {
        targets.extend(oracle.chart.harbour());
    }
    let overlooks_currents = rng.random_bool(0.2);
    let mut best = None;
    for heading in Heading::ALL {
        let moved = ship.move_ship(oracle.chart, heading).ship;
        if moved.is_wrecked() {
            continue;
        }
        let is_allowed = |_, _, path: &[_]| !overlooks_currents || path.len() == 1;
        let Some(moves) = oracle.search(moved, is_allowed, |ship| targets.contains(&ship.square)) else {
            continue;
        };
        if best.is_none_or(|(fewest, _)| moves < fewest) {
            best = Some((moves, heading));
        }
    }
    match best {
        Some((_, heading)) if rng.random_bool(0.95) => heading,
        _ => *Heading::ALL.choose(rng).unwrap(),
    }
}

/// Sails carelessly until the voyage ends or has taken 70 moves. Returns each position, from the start to the last.
fn careless_voyage(oracle: &SailOracle, seed: u64) -> Vec<Sail> {
    let mut rng = seeded_rng(seed);
    let mut sail = Sail::new(oracle.chart.clone().into());
    let mut positions = vec![sail.clone()];
    while sail.ship().outcome.is_none() && positions.len() <= 70 {
        let heading = careless_heading(oracle, sail.ship(), &mut rng);
        sail.apply_order(SailOrder::Steer(heading)).unwrap();
        positions.push(sail.clone());
    }
    positions
}

fn assert_every_idea_occurs(counts: &IdeaCounts) {
    println!("{counts:?}");
    let ideas = [Idea::OneWay, Idea::CargoOrder, Idea::LongWayIsShort, Idea::DeadEnd];
    for idea in ideas.map(Some).into_iter().chain([None]) {
        assert!(counts.get(&idea) >= Some(&5), "{idea:?} in {counts:?}");
    }
}

fn check_hint(oracle: &SailOracle, sail: &Sail, hint: &SailHint) {
    for step in HintStep::ALL {
        check_diagram(&hint.diagram(step));
    }
    match hint {
        SailHint::Steer(next_move) => {
            let leg = &next_move.advice.leg;
            let checker = ClaimChecker {
                oracle,
                ship: sail.ship(),
                leg,
            };
            checker.check_route(&leg.squares, next_move.advice.heading, leg.moves);
            assert_eq!(leg.squares.last(), Some(&leg.waypoint.square()));
            for step in HintStep::ALL {
                checker.check(&hint.sentences(step));
            }
            // The move itself has two sentences, and each other heading has one.
            assert_eq!(hint.sentences(HintStep::Move).len(), 5);
        }
        SailHint::Lost(lost) => {
            let mut undone = sail.clone();
            for _ in 0..lost.moves_to_undo {
                assert_eq!(oracle.moves_to_win(undone.ship()), None);
                undone.apply_order(SailOrder::Undo).unwrap();
            }
            assert_eq!(undone.current_moves().len() + 1, lost.move_number);
            assert_eq!(undone.ship().square, lost.from);
            assert_eq!(
                sail.current_moves()[lost.move_number - 1].heading,
                lost.dead_end.heading
            );
            assert!(is_true_loss(oracle, undone.ship(), &hint.sentences(HintStep::Idea)[0]));
        }
    }
}

fn check_verdict(oracle: &SailOracle, ship: SailShip, verdict: &SailVerdict) {
    let leg = &verdict.advice.leg;
    let checker = ClaimChecker { oracle, ship, leg };
    assert_eq!(verdict.cost, oracle.cost(ship, verdict.heading));
    assert_eq!(verdict.is_best(), verdict.detour.is_none());
    assert_eq!(oracle.cost(ship, verdict.advice.heading), SailMoveCost::Nothing);
    checker.check(&verdict.sentences());
    checker.check(&verdict.advice.sentences());
    checker.check_route(&leg.squares, verdict.advice.heading, leg.moves);
    if let Some(detour) = &verdict.detour {
        checker.check_route(&detour.squares, verdict.heading, detour.moves);
    }
    check_diagram(&verdict.diagram());
}

/// Checks that the review has every mistake, and has chosen the right ones for its lessons.
fn check_choice_of_lessons(oracle: &SailOracle, positions: &[Sail], review: &SailReview) {
    let mut true_costs = BTreeMap::new();
    for (index, sail_move) in positions.last().unwrap().current_moves().iter().enumerate() {
        let ship = positions[index].ship();
        if oracle.moves_to_win(ship).is_some() && oracle.cost(ship, sail_move.heading) != SailMoveCost::Nothing {
            true_costs.insert(index + 1, oracle.cost(ship, sail_move.heading));
        }
    }
    let costs = BTreeMap::from_iter(
        review
            .mistakes
            .iter()
            .map(|mistake| (mistake.move_number, mistake.cost)),
    );
    assert_eq!(costs, true_costs);

    let lessons = &review.lessons;
    let par_lesson = lessons.iter().find(|lesson| lesson.lost_par);
    assert_eq!(par_lesson.map(|lesson| &lesson.move_number), true_costs.keys().next());
    assert!(lessons.len() <= MAX_LESSONS);
    assert!(lessons.windows(2).all(|pair| pair[0].cost() >= pair[1].cost()));
    for mistake in &review.mistakes {
        let same_idea = Vec::from_iter(lessons.iter().filter(|lesson| lesson.idea() == mistake.idea));
        assert!(same_idea.len() == 1 || (same_idea.is_empty() && lessons.len() == MAX_LESSONS));
        let mut rivals = if same_idea.is_empty() {
            Vec::from_iter(lessons)
        } else {
            same_idea
        };
        rivals.retain(|lesson| !lesson.lost_par);
        assert!(rivals.iter().all(|lesson| lesson.cost() >= mistake.cost));
    }
}

#[test]
fn every_claim_of_a_hint_is_true() {
    let mut counts = IdeaCounts::new();
    for (chart, seed) in charts().iter().zip(0..) {
        let oracle = SailOracle::new(chart);
        if oracle.moves_to_win(SailShip::at(chart.start())).is_none() {
            assert_eq!(SailHint::new(&Sail::new(chart.clone().into())), None);
            continue;
        }
        for sail in careless_voyage(&oracle, seed) {
            let Some(hint) = SailHint::new(&sail) else {
                assert!(sail.ship().is_safe());
                continue;
            };
            check_hint(&oracle, &sail, &hint);
            *counts.entry(hint.idea()).or_default() += 1;
        }
    }
    assert_every_idea_occurs(&counts);
    assert!(counts.values().sum::<usize>() > 3000);
}

#[test]
fn every_claim_of_a_review_and_of_a_second_try_is_true() {
    let mut counts = IdeaCounts::new();
    for (chart, seed) in charts().iter().zip(10_000..) {
        let oracle = SailOracle::new(chart);
        let positions = careless_voyage(&oracle, seed);
        let sail = positions.last().unwrap();
        let review = SailReview::new(sail);
        check_choice_of_lessons(&oracle, &positions, &review);

        for lesson in &review.lessons {
            let index = lesson.move_number - 1;
            let played = SailSentence::Played {
                move_number: index + 1,
                from: positions[index].ship().square,
                heading: sail.current_moves()[index].heading,
            };
            assert_eq!(lesson.introduction()[0], played);
            assert_eq!(lesson.position(sail), positions[index]);
            for heading in Heading::ALL {
                assert_eq!(lesson.judge(heading).heading, heading);
                check_verdict(&oracle, positions[index].ship(), lesson.judge(heading));
            }
            *counts.entry(lesson.idea()).or_default() += 1;
        }
    }
    assert_every_idea_occurs(&counts);
}

#[test]
fn following_the_hints_sails_the_printed_solution_and_leaves_nothing_to_review() {
    for voyage in &BUILT_IN_VOYAGES {
        let chart = voyage.parse().unwrap().chart;
        let route = RouteFinder::new(&chart).par_route().unwrap();
        let mut sail = Sail::new(chart.into());
        for heading in route {
            assert_eq!(SailHint::new(&sail).unwrap().heading(), Some(heading));
            sail.apply_order(SailOrder::Steer(heading)).unwrap();
        }
        assert_eq!(SailReview::new(&sail), SailReview::default());
    }
}

#[test]
#[ignore = "prints hints and lessons to be read"]
fn print_hints_and_lessons() {
    let named_charts = BUILT_IN_VOYAGES.iter().map(|voyage| voyage.parse().unwrap().chart);
    for (chart, seed) in named_charts.chain((0..12).map(divided_chart)).zip(0..) {
        let positions = careless_voyage(&SailOracle::new(&chart), seed);
        println!("{}", chart.symbol_rows().join(" / "));
        for sail in positions.iter().step_by(14).take(3) {
            if let Some(hint) = SailHint::new(sail) {
                let steps = HintStep::ALL.map(|step| hint.english(step));
                println!("  At {}: {}", sail.ship().square.numeric_label(), steps.join(" | "));
            }
        }
        for lesson in SailReview::new(positions.last().unwrap()).lessons {
            println!("  Lesson: {}", lesson.english());
        }
    }
}
