//! Finds the idea behind the Admiral's choice.

use super::hint::{HintStanding, HintTradeOff};
use super::ways::{PositionWays, SquareWays, count_by_square, covers_any};
use super::{hits, net, room};
use crate::analysis::hints::rounded_percent;
use crate::rules::grid::{GridSize, Square};
use crate::strategy::odds::Odds;
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A square is in open water if it has at least this share of the ways of the square that has the most.
const OPEN_WATER_SHARE: f64 = 0.8;
/// A net is worth following if it has no more than this many squares beyond those of the smallest.
const MAX_SPARE_NET_SQUARES: usize = 1;
/// A square shows what keeping apart costs only if it has at most this share of the hinted square's chance.
const MAX_EXPOSED_CHANCE_RATIO: f64 = 0.9;

/// A rectangle of the board to look at. It is a fixed quarter, so that its middle gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRegion {
    pub top_left: Square,
    pub bottom_right: Square,
}

impl BoardRegion {
    fn quarter_with(size: GridSize, square: Square) -> Self {
        // On a side of odd length the two halves share the middle.
        let half_with = |at: u8, side: u8| {
            if at < side / 2 {
                0..=(side - 1) / 2
            } else {
                side / 2..=side - 1
            }
        };
        let cols = half_with(square.col, size.cols);
        let rows = half_with(square.row, size.rows);
        Self {
            top_left: Square::new(*cols.start(), *rows.start()),
            bottom_right: Square::new(*cols.end(), *rows.end()),
        }
    }

    /// Its squares, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let cols = self.top_left.col..=self.bottom_right.col;
        let rows = self.top_left.row..=self.bottom_right.row;
        rows.flat_map(move |row| cols.clone().map(move |col| Square::new(col, row)))
    }
}

/// The idea behind a [`BattleHint`](super::BattleHint), with what it needs beyond the hint's shots.
///
/// In the first four, the shot's ways are counted through its [`SquareWays::hits`]. `options` are then the squares at
/// which that ship could go on, counted likewise, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BattleHintReason {
    /// The shot is along a line of hits, and one ship can cover it and them.
    FollowTheLine { options: Vec<SquareWays> },
    /// No one ship can cover the `line` of hits, and the shot tries a ship across it.
    TwoShips { line: Vec<Square> },
    /// The shot is next to one hit. No option has more ways, and some has fewer.
    LongerWay { options: Vec<SquareWays> },
    /// The shot is within reach of one hit, but the counts do not single it out.
    FinishFirst { options: Vec<SquareWays> },
    /// The shot is on a `net`: wherever the `shortest` ship lies, it covers one of those squares.
    Spacing {
        region: BoardRegion,
        shortest: u8,
        net: Vec<Square>,
    },
    /// The shot is one of the `open` squares, which are all those with at least `min_ways`. `cramped` has far fewer.
    OpenWater {
        region: BoardRegion,
        open: Vec<Square>,
        min_ways: usize,
        cramped: SquareWays,
    },
    /// Ships lie apart, and the shot touches only `neighbours` open squares. The `sheltered` squares touch no more, and
    /// are likelier than `exposed`, which touches `exposed_neighbours` and has at least as many ways as the shot.
    KeepApart {
        region: BoardRegion,
        neighbours: usize,
        sheltered: Vec<Square>,
        exposed: SquareWays,
        exposed_neighbours: usize,
    },
    /// A salvo whose shots at `finishing` are mainly at the ships with these `hits`. Any others search.
    FinishWithSalvo { hits: Vec<Square>, finishing: Vec<Square> },
    /// A salvo that tests `tested` different ways. The `likeliest` squares test only `tested_by_likeliest`.
    SpreadTheSalvo {
        tested: usize,
        likeliest: Vec<Square>,
        tested_by_likeliest: usize,
    },
    /// No idea applies. The `candidates` are all the squares whose chance is at least `min_percent`, which every shot's is.
    OddsOnly {
        /// `None` for a salvo.
        region: Option<BoardRegion>,
        candidates: Vec<Square>,
        min_percent: u8,
    },
}

impl BattleHintReason {
    pub fn idea(&self) -> Option<Idea> {
        match self {
            Self::FollowTheLine { .. } => Some(Idea::FollowTheLine),
            Self::TwoShips { .. } => Some(Idea::TwoShips),
            Self::LongerWay { .. } => Some(Idea::LongerWay),
            Self::FinishFirst { .. } | Self::FinishWithSalvo { .. } => Some(Idea::FinishFirst),
            Self::Spacing { .. } => Some(Idea::Spacing),
            Self::OpenWater { .. } => Some(Idea::OpenWater),
            Self::KeepApart { .. } => Some(Idea::KeepApart),
            Self::SpreadTheSalvo { .. } => Some(Idea::SpreadTheSalvo),
            Self::OddsOnly { .. } => None,
        }
    }
}

/// A single shot, with its ways counted as its reason needs.
pub struct ShotWithReason {
    pub shot: SquareWays,
    pub reason: BattleHintReason,
}

/// The squares that may be fired at, likeliest first, and in reading order among equals.
pub fn likeliest_first(ways: &PositionWays) -> Vec<Square> {
    let mut squares: Vec<Square> = ways.intel.legal_targets().collect();
    squares.sort_by_key(|&square| Reverse((ways.chance[square] * 1e9).round() as u64));
    squares
}

pub fn for_single_shot(ways: &PositionWays, square: Square, standing: HintStanding) -> ShotWithReason {
    if let Some(explained) = at_wounded_ship(ways, square) {
        return explained;
    }
    let region = BoardRegion::quarter_with(ways.intel.size(), square);
    let reason = for_search(ways, square, standing, region);
    ShotWithReason {
        shot: ways.at(square),
        reason: reason.unwrap_or_else(|| odds_only(ways, &[square], Some(region))),
    }
}

fn at_wounded_ship(ways: &PositionWays, square: Square) -> Option<ShotWithReason> {
    let shot = hits::hits_followed_by(ways, square).filter(|shot| shot.count > 0)?;
    let next_squares = hits::next_squares(ways.intel, shot.hits());
    let options: Vec<SquareWays> = next_squares
        .iter()
        .map(|&at| ways.at_through(at, shot.hits()))
        .collect();
    let is_next = next_squares.contains(&square);
    let has_most_ways = options.iter().all(|option| option.count <= shot.count)
        && options.iter().any(|option| option.count < shot.count);

    let reason = match hits::line_of_two_ships(ways, &shot) {
        Some(line) => BattleHintReason::TwoShips { line },
        _ if shot.hits().len() >= 2 => BattleHintReason::FollowTheLine { options },
        _ if is_next && has_most_ways => BattleHintReason::LongerWay { options },
        _ => BattleHintReason::FinishFirst { options },
    };
    Some(ShotWithReason { shot, reason })
}

fn for_search(
    ways: &PositionWays,
    square: Square,
    standing: HintStanding,
    region: BoardRegion,
) -> Option<BattleHintReason> {
    if ways.intel.wounds().next().is_some() {
        return None;
    }
    let nets = net::nets(ways);
    let net = net::smallest_net_with(&nets, square);
    let spacing = |net: &[Square]| BattleHintReason::Spacing {
        region,
        shortest: room::shortest_length(ways.intel),
        net: net.to_vec(),
    };

    // If the net is why a likelier square was passed over, it is the reason.
    if let HintStanding::Behind {
        trade_off: HintTradeOff::SmallerNet { .. },
        ..
    } = standing
    {
        return net.map(spacing);
    }
    let good_net = net.filter(|net| net.len() <= nets[0].len() + MAX_SPARE_NET_SQUARES);
    open_water(ways, square, region)
        .or_else(|| good_net.map(spacing))
        .or_else(|| keep_apart(ways, square, region))
}

fn open_water(ways: &PositionWays, square: Square, region: BoardRegion) -> Option<BattleHintReason> {
    let intel = ways.intel;
    let counts = count_by_square(intel.size(), ways.iter());
    let most_ways = intel.legal_targets().map(|at| counts[at]).max()?;
    let min_ways = (OPEN_WATER_SHARE * most_ways as f64).ceil() as usize;

    // The contrast is easiest to see near the shot.
    let possible = intel.legal_targets().filter(|&at| counts[at] > 0);
    let cramped = possible
        .filter(|&at| 2 * counts[at] <= counts[square] && ways.chance[at] < ways.chance[square])
        .min_by_key(|&at| (at.manhattan_distance(square), counts[at]))?;
    (counts[square] >= min_ways).then(|| BattleHintReason::OpenWater {
        region,
        open: intel.legal_targets().filter(|&at| counts[at] >= min_ways).collect(),
        min_ways,
        cramped: ways.at(cramped),
    })
}

fn keep_apart(ways: &PositionWays, square: Square, region: BoardRegion) -> Option<BattleHintReason> {
    let intel = ways.intel;
    if !room::is_crowded(intel) {
        return None;
    }
    let counts = count_by_square(intel.size(), ways.iter());
    let neighbours_of = |at| room::open_neighbour_count(intel, at);
    let neighbours = neighbours_of(square);

    // A square with as many ways and a clearly lower chance shows that the ways are not the cause.
    let exposed = intel
        .legal_targets()
        .filter(|&at| counts[at] >= counts[square] && neighbours_of(at) > neighbours)
        .filter(|&at| ways.chance[at] <= MAX_EXPOSED_CHANCE_RATIO * ways.chance[square])
        .min_by_key(|&at| (Reverse(neighbours_of(at)), at.manhattan_distance(square)))?;
    let is_sheltered = |&at: &Square| neighbours_of(at) <= neighbours && ways.chance[at] > ways.chance[exposed];
    let sheltered: Vec<Square> = intel.legal_targets().filter(is_sheltered).collect();
    sheltered.contains(&square).then(|| BattleHintReason::KeepApart {
        region,
        neighbours,
        sheltered,
        exposed: ways.at(exposed),
        exposed_neighbours: neighbours_of(exposed),
    })
}

pub fn for_salvo(ways: &PositionWays, odds: &Odds, salvo: &[Square]) -> BattleHintReason {
    let intel = ways.intel;
    let is_finishing = |&square: &Square| {
        let over_square = odds.placements.iter().filter(|(ship, _)| ship.covers(square));
        let wounded = over_square.filter(|&&(ship, _)| intel.covers_a_wound(ship));
        let wounded_chance: f64 = wounded.map(|&(_, probability)| probability).sum();
        2.0 * wounded_chance > odds.chance[square]
    };
    let finishing: Vec<Square> = salvo.iter().copied().filter(is_finishing).collect();
    if !finishing.is_empty() {
        let is_followed = |&hit: &Square| ways.over(hit).any(|ship| covers_any(ship, &finishing));
        let hits = intel.wounds().filter(is_followed).collect();
        return BattleHintReason::FinishWithSalvo { hits, finishing };
    }

    let mut likeliest = likeliest_first(ways);
    likeliest.truncate(salvo.len());
    let tested_by = |squares: &[Square]| ways.iter().filter(|&ship| covers_any(ship, squares)).count();
    let tested = tested_by(salvo);
    let tested_by_likeliest = tested_by(&likeliest);
    let ways_of_likeliest: usize = likeliest.iter().map(|&square| ways.over(square).count()).sum();
    if tested <= tested_by_likeliest || ways_of_likeliest == tested_by_likeliest {
        return odds_only(ways, salvo, None);
    }
    BattleHintReason::SpreadTheSalvo {
        tested,
        likeliest,
        tested_by_likeliest,
    }
}

fn odds_only(ways: &PositionWays, shots: &[Square], region: Option<BoardRegion>) -> BattleHintReason {
    let percent_at = |square: Square| rounded_percent(ways.chance[square]);
    let min_percent = shots.iter().map(|&shot| percent_at(shot)).min().unwrap_or(0);
    let candidates = ways.intel.legal_targets().filter(|&at| percent_at(at) >= min_percent);
    BattleHintReason::OddsOnly {
        region,
        candidates: candidates.collect(),
        min_percent,
    }
}
