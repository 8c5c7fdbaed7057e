//! Lists and counts the ways in which a ship can still lie.

use super::fleet_search::FleetSearch;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;
use crate::strategy::odds::{Odds, OddsMethod};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The most ships that a diagram draws over one square. More would be illegible.
pub const MAX_DRAWN_SHIPS: usize = 4;

/// Some hits in one row or column, and the ways in which one ship can cover them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HitWays {
    /// One hit or more, in reading order.
    pub hits: Vec<Square>,
    pub count: usize,
    /// Up to [`MAX_DRAWN_SHIPS`] of the ways.
    pub examples: Vec<Placement>,
}

/// A square, and the ways in which a ship can lie over it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareWays {
    pub square: Square,
    /// Its chance of holding a ship, from 0 to 1.
    pub chance: f64,
    /// Where the argument is about a wounded ship, its hits. Only the ways that cover them too are then counted.
    pub through: Option<HitWays>,
    pub count: usize,
    /// Up to [`MAX_DRAWN_SHIPS`] of the counted ways.
    pub examples: Vec<Placement>,
}

impl SquareWays {
    /// The hits that the counted ways cover. There are none if all ways are counted.
    pub fn hits(&self) -> &[Square] {
        self.through.as_ref().map_or(&[], |through| &through.hits)
    }

    /// How many ways cover [`Self::hits`], whether or not they cover the square. It is 0 if there are no hits.
    pub fn hit_way_count(&self) -> usize {
        self.through.as_ref().map_or(0, |through| through.count)
    }

    /// The share of the ways through the hits that cover the square.
    pub(super) fn share(&self) -> f64 {
        self.count as f64 / self.hit_way_count().max(1) as f64
    }
}

/// A position with its ways: all of them, or all that cover certain squares.
pub struct PositionWays<'a> {
    pub intel: &'a Intel,
    pub chance: &'a Grid<f64>,
    ways: Vec<Placement>,
}

impl<'a> PositionWays<'a> {
    /// Lists every way. A placement to which the odds give any weight is taken to be one, and only the others are
    /// searched for.
    pub fn all(intel: &'a Intel, odds: &'a Odds) -> Self {
        let weighted = odds.placements.iter().map(|&(placement, _)| placement);
        let mut ways: Vec<Placement> = match odds.method {
            OddsMethod::Exact(_) => weighted.collect(),
            OddsMethod::Sampled { .. } | OddsMethod::Scaled => {
                let weighted: FxHashSet<Placement> = weighted.collect();
                let search = FleetSearch::new(intel);
                let is_way = |&ship: &Placement| weighted.contains(&ship) || search.is_possible(ship);
                search.candidates().filter(is_way).collect()
            }
        };
        ways.sort();
        Self {
            intel,
            chance: &odds.chance,
            ways,
        }
    }

    /// Lists only the ways that cover one of `squares`, or a wound in the row or column of one.
    pub fn around(intel: &'a Intel, chance: &'a Grid<f64>, squares: &[Square]) -> Self {
        let mut wanted = squares.to_vec();
        let is_in_line = |wound: &Square| squares.iter().any(|at| at.row == wound.row || at.col == wound.col);
        wanted.extend(intel.wounds().filter(is_in_line));

        let search = FleetSearch::new(intel);
        let nearby = search.candidates().filter(|&ship| covers_any(ship, &wanted));
        let mut ways: Vec<Placement> = nearby.filter(|&ship| search.is_possible(ship)).collect();
        ways.sort();
        Self { intel, chance, ways }
    }

    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.ways.iter().copied()
    }

    pub fn over(&self, square: Square) -> impl Iterator<Item = Placement> {
        self.iter().filter(move |ship| ship.covers(square))
    }

    /// The ways in which one ship covers all of these hits.
    pub fn through(&self, hits: &[Square]) -> HitWays {
        let ways: Vec<Placement> = self.iter().filter(|&ship| covers_all(ship, hits)).collect();
        HitWays {
            hits: hits.to_vec(),
            count: ways.len(),
            examples: choose_examples(ways),
        }
    }

    /// Counts every way over the square.
    pub fn at(&self, square: Square) -> SquareWays {
        self.summarize(square, self.over(square).collect())
    }

    /// Counts the ways over the square that cover all of these hits.
    pub fn at_through(&self, square: Square, hits: &[Square]) -> SquareWays {
        let ways = self.over(square).filter(|&ship| covers_all(ship, hits));
        SquareWays {
            through: Some(self.through(hits)),
            ..self.summarize(square, ways.collect())
        }
    }

    /// Counts these ways, which all cover the square.
    pub fn summarize(&self, square: Square, ways: Vec<Placement>) -> SquareWays {
        SquareWays {
            square,
            chance: self.chance[square],
            through: None,
            count: ways.len(),
            examples: choose_examples(ways),
        }
    }

    /// Whether a wounded ship can lie over the square.
    pub fn is_in_reach_of_a_wound(&self, square: Square) -> bool {
        self.over(square).any(|ship| self.intel.covers_a_wound(ship))
    }
}

/// For each square, how many of the ways cover it.
pub fn count_by_square(size: GridSize, ways: impl Iterator<Item = Placement>) -> Grid<usize> {
    let mut counts = Grid::filled(size, 0);
    for square in ways.flat_map(Placement::squares) {
        counts[square] += 1;
    }
    counts
}

pub fn covers_any(ship: Placement, squares: &[Square]) -> bool {
    squares.iter().any(|&square| ship.covers(square))
}

fn covers_all(ship: Placement, squares: &[Square]) -> bool {
    squares.iter().all(|&square| ship.covers(square))
}

/// Picks a few ways to draw. Each adds as many new squares as it can, so that together they show how far the ways reach.
fn choose_examples(mut ways: Vec<Placement>) -> Vec<Placement> {
    let mut examples: Vec<Placement> = Vec::new();
    while examples.len() < MAX_DRAWN_SHIPS {
        let is_new = |&square: &Square| !examples.iter().any(|example| example.covers(square));
        // Among equals the shortest hides the least.
        let rank = |ship: &Placement| (Reverse(ship.squares().filter(is_new).count()), ship.length());
        let Some(next) = ways.iter().copied().min_by_key(rank) else {
            break;
        };
        ways.retain(|&ship| ship != next);
        examples.push(next);
    }
    examples
}
