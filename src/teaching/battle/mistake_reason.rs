//! Finds the idea that makes one square better than another.
//!
//! Each function is given the plain comparison of the two squares, and returns one with a reason if its ideas apply.

use super::comparison::ShotComparison;
use super::ways::{PositionWays, SquareWays, covers_any};
use super::{hits, room};
use crate::rules::grid::Square;
use crate::rules::placement::Placement;
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// A count is no argument unless the worse square has at most this share of the better one's.
const MAX_WAYS_RATIO: f64 = 0.85;
/// A count that is at most this share of the better square's is an argument, however great the gap in the odds.
const DECISIVE_WAYS_RATIO: f64 = 0.5;
/// Hits explain a square's chance only if its share of the ways through them is at least this part of that chance.
const MIN_WOUND_SHARE: f64 = 0.25;

/// The idea behind a [`ShotComparison`], with what it needs beyond the comparison's two squares and their counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MistakeReason {
    /// The `gaps` through the played square, along its row and its column, are both shorter than the `shortest` ship.
    NoRoom { shortest: u8, gaps: [Placement; 2] },
    /// There is room over the played square, but any ship there would touch one of these `hits` on another ship.
    KeepApart { hits: Vec<Square> },
    /// Ships lie apart, and fewer open squares touch the better square than the played one. So a ship there leaves more
    /// room for the others. The counts of ways do not explain the gap.
    Crowding {
        played_neighbours: usize,
        better_neighbours: usize,
    },
    /// A wounded ship can cover the better square, whose ways are counted through its hits. The played square is next
    /// to no hit, and only `reaching` of the ways through those hits cover it.
    FinishFirst { reaching: usize },
    /// The played square is next to a hit, but off a `line` of hits that can be one ship. The better square's ways are
    /// counted through hits: that line, or others.
    FollowTheLine { line: Vec<Square> },
    /// No one ship can cover the `line` of hits. The better square is off to its side, and its ways are counted through
    /// one of those hits.
    TwoShips { line: Vec<Square> },
    /// Both squares are in line with hits, often the same, and the ways of each are counted through its own. The better
    /// square has the greater share of them.
    LongerWay,
    /// The played square is in line with a `miss`, and fewer steps from it than the `shortest` ship is long. The better
    /// square is that near to no miss, and such misses cause most of the gap in their ways.
    Spacing { shortest: u8, miss: Square },
    /// The played square has less room around it, and so fewer ways.
    OpenWater { limit: RoomLimit },
    /// The squares of the salvo in `overlapping` already test `shared` ways over the played square. Both squares count
    /// only the ways that the rest of the salvo does not test.
    SpreadTheSalvo { overlapping: Vec<Square>, shared: usize },
}

/// What takes the most room from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomLimit {
    /// The edge of the board.
    Edge,
    /// Misses, sunk ships and squares that are known to be empty.
    EarlierShots,
}

impl MistakeReason {
    pub fn idea(&self) -> Idea {
        match self {
            Self::NoRoom { .. } => Idea::NoRoom,
            Self::KeepApart { .. } | Self::Crowding { .. } => Idea::KeepApart,
            Self::FinishFirst { .. } => Idea::FinishFirst,
            Self::FollowTheLine { .. } => Idea::FollowTheLine,
            Self::TwoShips { .. } => Idea::TwoShips,
            Self::LongerWay => Idea::LongerWay,
            Self::Spacing { .. } => Idea::Spacing,
            Self::OpenWater { .. } => Idea::OpenWater,
            Self::SpreadTheSalvo { .. } => Idea::SpreadTheSalvo,
        }
    }
}

fn with_reason(played: &SquareWays, better: &SquareWays, reason: MistakeReason) -> Option<ShotComparison> {
    Some(ShotComparison {
        played: played.clone(),
        better: better.clone(),
        reason: Some(reason),
    })
}

/// Whether a gap between two counts is wide enough to be the main cause of the gap between the two chances.
fn explains_odds(played_count: f64, better_count: f64, plain: &ShotComparison) -> bool {
    let ways_ratio = played_count / better_count;
    let chance_ratio = plain.played.chance / plain.better.chance;
    // The square root is half of the gap, on a scale of ratios.
    ways_ratio <= chance_ratio.sqrt().clamp(DECISIVE_WAYS_RATIO, MAX_WAYS_RATIO)
}

/// *No room* and *Keep apart*: the marks alone show that the played square is empty.
pub fn empty_square(ways: &PositionWays, plain: &ShotComparison) -> Option<ShotComparison> {
    let intel = ways.intel;
    let square = plain.played.square;
    if plain.played.count > 0 {
        return None;
    }

    let shortest = room::shortest_length(intel);
    let gaps = room::gaps(intel, square);
    if gaps.iter().all(|gap| gap.length() < shortest) {
        return with_reason(&plain.played, &plain.better, MistakeReason::NoRoom { shortest, gaps });
    }

    let mut lengths = intel.lengths_afloat().to_vec();
    lengths.dedup();
    let in_gaps: Vec<Placement> = lengths
        .into_iter()
        .flat_map(|length| Placement::all(intel.size(), length))
        .filter(|ship| ship.covers(square) && ship.squares().all(|part| room::is_open(intel, part)))
        .collect();
    if in_gaps.iter().any(|&ship| intel.allows_placement(ship)) {
        return None;
    }

    // A hit at a corner of the square is the whole argument, so no other need be shown.
    let is_diagonal = |hit: &Square| hit.col.abs_diff(square.col) == 1 && hit.row.abs_diff(square.row) == 1;
    let is_touched = |&hit: &Square| in_gaps.iter().any(|ship| ship.gap_to(hit.into()) == 1);
    let hits = match intel.wounds().find(is_diagonal) {
        Some(hit) => vec![hit],
        None => intel.wounds().filter(is_touched).collect(),
    };
    with_reason(&plain.played, &plain.better, MistakeReason::KeepApart { hits })
}

/// *Two ships*, *Finish first*, *Follow the line* and *The longer way*: the better square follows up a hit.
pub fn wounded_ship(ways: &PositionWays, plain: &ShotComparison) -> Option<ShotComparison> {
    let intel = ways.intel;
    let square = plain.played.square;
    // The hits must account for a fair part of the better square's chance.
    let better = hits::hits_followed_by(ways, plain.better.square)
        .filter(|better| better.count > 0 && better.share() >= MIN_WOUND_SHARE * better.chance)?;
    let followed = hits::hits_followed_by(ways, square);

    if let Some(line) = hits::line_of_two_ships(ways, &better) {
        let takes_it_for_one_ship = hits::next_squares(intel, &line).contains(&square);
        if takes_it_for_one_ship || followed.is_none() {
            return with_reason(&plain.played, &better, MistakeReason::TwoShips { line });
        }
    }

    let Some(followed) = followed else {
        return with_reason(&plain.played, &better, MistakeReason::FinishFirst { reaching: 0 });
    };
    let through_same_hits = ways.at_through(square, better.hits());
    let is_beside_a_wound = intel.is_beside_a_wound(square);
    if is_beside_a_wound && let Some(line) = ignored_line(ways, &followed, &better) {
        return with_reason(&plain.played, &better, MistakeReason::FollowTheLine { line });
    }

    let is_at_same_hits = hits::next_squares(intel, better.hits()).contains(&square);
    let suits_same_hits_best = through_same_hits.count > 0 && through_same_hits.share() >= followed.share();
    let played = if is_at_same_hits || suits_same_hits_best {
        &through_same_hits
    } else {
        &followed
    };
    if played.hit_way_count() == 0 || !explains_odds(played.share(), better.share(), plain) {
        return None;
    }
    if is_beside_a_wound {
        return with_reason(played, &better, MistakeReason::LongerWay);
    }
    let reaching = through_same_hits.count;
    with_reason(&plain.played, &better, MistakeReason::FinishFirst { reaching })
}

/// The line of hits that the played square should have kept to: one that it turns off, or one that the better square
/// continues while it follows a lone hit.
fn ignored_line(ways: &PositionWays, played: &SquareWays, better: &SquareWays) -> Option<Vec<Square>> {
    // A square that is more likely than not to be a hit shows that the line may well be two ships.
    if played.chance > 0.5 {
        return None;
    }
    let is_line = better.hits().len() >= 2;
    if is_line && played.hits().len() == 1 && !hits::is_in_line(played.square, better.hits()) {
        return Some(better.hits().to_vec());
    }
    // If the better square crosses a line too, the line is not what tells them apart.
    if hits::line_turned_off(ways, better).is_some() {
        return None;
    }
    hits::line_turned_off(ways, played)
}

/// *Spread the salvo*: the played square loses more ways to the rest of its salvo than to its place on the board.
pub fn bunched_salvo(ways: &PositionWays, plain: &ShotComparison, rest: &[Square]) -> Option<ShotComparison> {
    // Every square of a wounded ship is wanted, so shots at one do well to bunch.
    if ways.is_in_reach_of_a_wound(plain.played.square) || ways.is_in_reach_of_a_wound(plain.better.square) {
        return None;
    }
    let untested = |square| {
        let ways_left = ways.over(square).filter(|&ship| !covers_any(ship, rest));
        ways.summarize(square, ways_left.collect())
    };
    let played = untested(plain.played.square);
    let better = untested(plain.better.square);

    let gap = better.count.saturating_sub(played.count);
    let gap_without_salvo = plain.better.count.saturating_sub(plain.played.count);
    let shared = plain.played.count - played.count;
    if shared == 0 || gap <= 2 * gap_without_salvo || played.count as f64 > MAX_WAYS_RATIO * better.count as f64 {
        return None;
    }

    let overlaps = |&other: &Square| ways.over(played.square).any(|ship| ship.covers(other));
    let overlapping = rest.iter().copied().filter(overlaps).collect();
    with_reason(&played, &better, MistakeReason::SpreadTheSalvo { overlapping, shared })
}

/// *Spacing* and *Open water*: the better square is a search, and has more room.
pub fn cramped_search(ways: &PositionWays, plain: &ShotComparison) -> Option<ShotComparison> {
    let intel = ways.intel;
    let ShotComparison { played, better, .. } = plain;
    if ways.is_in_reach_of_a_wound(better.square) {
        return None;
    }

    // The ways must differ because of the room, and not because the other ships need those squares.
    let room_at = |square| room::placement_count(intel, square, |part| room::is_open(intel, part));
    let played_room = room_at(played.square);
    let better_room = room_at(better.square);
    if !explains_odds(played.count as f64, better.count as f64, plain)
        || !explains_odds(played_room as f64, better_room as f64, plain)
    {
        return None;
    }
    let room_gap = better_room - played_room;

    let misses = room::near_misses(intel, played.square);
    let is_open_or_near_miss = |part| room::is_open(intel, part) || misses.contains(&part);
    let lost_to_misses = room::placement_count(intel, played.square, is_open_or_near_miss) - played_room;
    if let Some(&miss) = misses.first()
        && 2 * lost_to_misses >= room_gap
        && room::near_misses(intel, better.square).is_empty()
    {
        let shortest = room::shortest_length(intel);
        return with_reason(played, better, MistakeReason::Spacing { shortest, miss });
    }

    let room_on_empty_board = |square| room::placement_count(intel, square, |part| intel.size().contains(part));
    let lost_to_edge = room_on_empty_board(better.square).saturating_sub(room_on_empty_board(played.square));
    let limit = if 2 * lost_to_edge >= room_gap {
        RoomLimit::Edge
    } else {
        RoomLimit::EarlierShots
    };
    with_reason(played, better, MistakeReason::OpenWater { limit })
}

/// *Keep apart* in a search: a ship at the better square would be less in the way of the others.
pub fn crowded_search(ways: &PositionWays, plain: &ShotComparison) -> Option<ShotComparison> {
    let ShotComparison { played, better, .. } = plain;
    let is_search = !ways.is_in_reach_of_a_wound(played.square) && !ways.is_in_reach_of_a_wound(better.square);
    if !is_search || !room::is_crowded(ways.intel) || explains_odds(played.count as f64, better.count as f64, plain) {
        return None;
    }
    let played_neighbours = room::open_neighbour_count(ways.intel, played.square);
    let better_neighbours = room::open_neighbour_count(ways.intel, better.square);
    if better_neighbours >= played_neighbours {
        return None;
    }
    let reason = MistakeReason::Crowding {
        played_neighbours,
        better_neighbours,
    };
    with_reason(played, better, reason)
}
