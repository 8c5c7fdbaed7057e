//! Checks all that a hint says against the list of all fleets.

use super::brute_force::{AllFleets, Bits, bit, bits, is_straight, rectangle, squares_in, with_sides};
use super::claims::{TOLERANCE, check_diagram, check_ways};
use crate::rules::grid::Square;
use crate::teaching::HintStep;
use crate::teaching::battle::{BattleHint, BattleHintReason, BoardRegion, HintStanding, HintTradeOff, SquareWays};

/// How far a chance may be from the whole per cent that is shown for it. Near 0 and 1 it is rounded inwards.
const PERCENT_ROUNDING: f64 = 0.01;

pub fn check_hint(all: &AllFleets, hint: &BattleHint) {
    let shot = &hint.shots[0];
    let mut counted: Vec<&SquareWays> = hint.shots.iter().collect();
    match &hint.reason {
        BattleHintReason::FollowTheLine { options }
        | BattleHintReason::LongerWay { options }
        | BattleHintReason::FinishFirst { options } => {
            check_wounded_ship(all, hint, options);
            counted.extend(options);
        }
        BattleHintReason::TwoShips { line } => {
            let line = bits(line);
            assert!(line.count_ones() >= 2 && is_straight(line) && line & !all.wounds == 0);
            assert!(all.ways_over(line).is_empty());
            assert!(shot.count > 0 && line & bits(shot.hits()) != 0 && !is_straight(line | bit(shot.square)));
        }
        BattleHintReason::Spacing { region, shortest, net } => {
            check_region(*region, shot.square);
            assert_eq!(u32::from(*shortest), all.shortest());
            assert!(net.contains(&shot.square) && bits(net) & !all.targets() == 0);
            for ship in all.ways.iter().filter(|ship| ship.count_ones() == all.shortest()) {
                assert_eq!((ship & bits(net)).count_ones(), 1);
            }
        }
        BattleHintReason::OpenWater {
            region,
            open,
            min_ways,
            cramped,
        } => {
            check_region(*region, shot.square);
            let has_room = |&square: &Square| all.ways_over(bit(square)).len() >= *min_ways;
            assert_eq!(*open, squares_in(all.targets()).filter(has_room).collect::<Vec<_>>());
            assert!(open.contains(&shot.square) && cramped.count < *min_ways && cramped.chance < shot.chance);
            counted.push(cramped);
        }
        BattleHintReason::KeepApart {
            region,
            neighbours,
            sheltered,
            exposed,
            exposed_neighbours,
        } => {
            check_region(*region, shot.square);
            assert!(all.is_apart && sheltered.contains(&shot.square) && neighbours < exposed_neighbours);
            assert_eq!(*neighbours, all.open_neighbours(shot.square));
            assert_eq!(*exposed_neighbours, all.open_neighbours(exposed.square));
            assert!(
                sheltered
                    .iter()
                    .all(|&square| all.open_neighbours(square) <= *neighbours)
            );
            assert!(exposed.count >= shot.count && exposed.chance < shot.chance);
            counted.push(exposed);
        }
        _ => check_salvo_or_odds(all, hint),
    }

    for ways in &counted {
        check_ways(all, ways, 0);
    }
    for step in HintStep::ALL {
        check_diagram(all, &hint.diagram(step), &counted);
    }
    assert_eq!(hint.standing.is_some(), hint.shots.len() == 1);
    if let Some(standing) = hint.standing {
        check_standing(all, shot.square, standing);
    }
}

fn check_region(region: BoardRegion, square: Square) {
    let squares = rectangle(region.top_left, region.bottom_right);
    assert!(squares & bit(square) != 0 && squares.count_ones() >= 9);
}

fn check_wounded_ship(all: &AllFleets, hint: &BattleHint, options: &[SquareWays]) {
    let shot = &hint.shots[0];
    let hits = bits(shot.hits());
    assert!(shot.count > 0 && options.iter().all(|option| option.hits() == shot.hits()));
    match hint.reason {
        BattleHintReason::FollowTheLine { .. } => {
            assert!(hits.count_ones() >= 2 && !all.ways_over(hits | bit(shot.square)).is_empty());
        }
        BattleHintReason::LongerWay { .. } => {
            let sides = squares_in(with_sides(hits) & all.targets());
            let counts: Vec<usize> = sides.map(|side| all.ways_over(hits | bit(side)).len()).collect();
            assert!(hits.count_ones() == 1 && is_straight(hits | bit(shot.square)));
            assert!(counts.iter().max() == Some(&shot.count) && counts.iter().min() < Some(&shot.count));
        }
        _ => assert_eq!(hits.count_ones(), 1),
    }
}

fn check_salvo_or_odds(all: &AllFleets, hint: &BattleHint) {
    let salvo = bits(&hint.squares());
    match &hint.reason {
        BattleHintReason::FinishWithSalvo { hits, finishing } => {
            assert!(!hits.is_empty() && bits(hits) & !all.wounds == 0 && bits(finishing) & !salvo == 0);
            for square in squares_in(salvo) {
                let wounded = all.share_with(|ship| ship & bit(square) != 0 && ship & all.wounds != 0);
                let lead = 2.0 * wounded - all.chance(square);
                assert!(lead.abs() < TOLERANCE || finishing.contains(&square) == (lead > 0.0));
            }
        }
        BattleHintReason::SpreadTheSalvo {
            tested,
            likeliest,
            tested_by_likeliest,
        } => {
            let likeliest = bits(likeliest);
            let tested_by = |set: Bits| all.ways.iter().filter(|&ship| ship & set != 0).count();
            assert_eq!([*tested, *tested_by_likeliest], [salvo, likeliest].map(tested_by));
            assert!(tested > tested_by_likeliest && likeliest.count_ones() == salvo.count_ones());
            assert!(all.ways.iter().any(|ship| (ship & likeliest).count_ones() > 1));
            let least = squares_in(likeliest).map(|at| all.chance(at)).fold(1.0, f64::min);
            assert!(squares_in(all.targets() & !likeliest).all(|at| all.chance(at) < least + 2.0 * TOLERANCE));
        }
        BattleHintReason::OddsOnly {
            candidates,
            min_percent,
            ..
        } => {
            assert_eq!(salvo & !bits(candidates), 0);
            let least = f64::from(*min_percent) / 100.0 - PERCENT_ROUNDING;
            assert!(candidates.iter().all(|&square| all.chance(square) >= least));
        }
        reason => panic!("{reason:?} is checked elsewhere"),
    }
}

fn check_standing(all: &AllFleets, square: Square, standing: HintStanding) {
    let best = squares_in(all.targets()).map(|at| all.chance(at)).fold(0.0, f64::max);
    match standing {
        HintStanding::Certain => assert_eq!(all.chance(square), 1.0),
        HintStanding::Likeliest => assert!(best - all.chance(square) < PERCENT_ROUNDING + TOLERANCE),
        HintStanding::Behind {
            likeliest,
            chance,
            trade_off,
        } => {
            assert!((chance - best).abs() < TOLERANCE && (all.chance(likeliest) - best).abs() < TOLERANCE);
            assert!(all.chance(square) < best);
            check_trade_off(all, [square, likeliest], trade_off);
        }
    }
}

/// `squares` are the hinted square and the likeliest.
fn check_trade_off(all: &AllFleets, squares: [Square; 2], trade_off: HintTradeOff) {
    let counts = |is_counted: &dyn Fn(Bits) -> bool| {
        squares.map(|at| {
            all.ways_over(bit(at))
                .into_iter()
                .filter(|&ship| is_counted(ship))
                .count()
        })
    };
    match trade_off {
        HintTradeOff::SmallerNet { here, there } => {
            assert!(here < there);
            assert_eq!([here, there], squares.map(|square| smallest_net_size(all, square)));
        }
        HintTradeOff::MoreShortWays { length, here, there } => {
            assert!(here > there && u32::from(length) == all.shortest());
            assert_eq!([here, there], counts(&|ship| ship.count_ones() == all.shortest()));
        }
        HintTradeOff::LeadFromLongerShips { shortest } => {
            assert_eq!(u32::from(shortest), all.shortest());
            let is_longer = |ship: Bits| ship.count_ones() > all.shortest();
            let [here, there] = squares.map(|at| all.share_with(|ship| is_longer(ship) && ship & bit(at) != 0));
            assert!(2.0 * (there - here) > all.chance(squares[1]) - all.chance(squares[0]) - TOLERANCE);
        }
        HintTradeOff::SearchesToo { here, there } => {
            assert!(here > there);
            assert_eq!([here, there], counts(&|ship| ship & all.wounds == 0));
        }
        HintTradeOff::LaterShots => {}
    }
}

/// The fewest squares that the shortest ship may be on, of the diagonals that are its length apart and pass through
/// `square`.
fn smallest_net_size(all: &AllFleets, square: Square) -> usize {
    let length = all.shortest();
    let short_ways = all.ways.iter().filter(|ship| ship.count_ones() == length);
    let possible = short_ways.fold(0, |set, ship| set | ship);
    let size_with_slope = |slope: i32| {
        let diagonal = |at: Square| (i32::from(at.col) + slope * i32::from(at.row)).rem_euclid(length as i32);
        squares_in(possible)
            .filter(|&at| diagonal(at) == diagonal(square))
            .count()
    };
    size_with_slope(1).min(size_with_slope(-1))
}
