//! Answers questions about a chart by plain forward search, with nothing but the rules.

use crate::rules::chart::Chart;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{MoveResult, SailShip};
use crate::teaching::sail::SailMoveCost;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The searches of one chart.
pub struct SailOracle<'a> {
    pub chart: &'a Chart,
    /// The results of [`Self::moves_to_win`] so far, by square and cargo mask.
    known_wins: RefCell<FxHashMap<(Square, u8), Option<usize>>>,
    /// The squares that each move from each square enters, and the ship afterwards.
    moves: Vec<[MoveResult; 4]>,
}

impl<'a> SailOracle<'a> {
    pub fn new(chart: &'a Chart) -> Self {
        let moves_from = |square| Heading::ALL.map(|heading| SailShip::at(square).move_ship(chart, heading));
        Self {
            chart,
            known_wins: RefCell::default(),
            moves: chart.size().squares().map(moves_from).collect(),
        }
    }

    /// The fewest moves to a goal. `is_allowed` is given the ship before and after a move, and the squares it enters.
    pub fn search(
        &self,
        start: SailShip,
        is_allowed: impl Fn(SailShip, SailShip, &[Square]) -> bool,
        is_goal: impl Fn(SailShip) -> bool,
    ) -> Option<usize> {
        let size = self.chart.size();
        let mut seen = vec![false; size.area() << self.chart.cargo().len()];
        let mut ships = if start.is_wrecked() { Vec::new() } else { vec![start] };
        let mut move_count = 0;
        while !ships.is_empty() {
            let mut next_ships = Vec::new();
            for ship in ships {
                if is_goal(ship) {
                    return Some(move_count);
                }
                for MoveResult { ship: moved, path } in &self.moves[size.index_of(ship.square)] {
                    let next = ship.stop_at(self.chart, moved.square);
                    let index = usize::from(next.cargo_mask) * size.area() + size.index_of(next.square);
                    if !moved.is_wrecked() && !seen[index] && is_allowed(ship, next, path) {
                        seen[index] = true;
                        next_ships.push(next);
                    }
                }
            }
            ships = next_ships;
            move_count += 1;
        }
        None
    }

    pub fn moves_to_win(&self, ship: SailShip) -> Option<usize> {
        if ship.is_wrecked() {
            return None;
        }
        let mut known_wins = self.known_wins.borrow_mut();
        let entry = known_wins.entry((ship.square, ship.cargo_mask));
        *entry.or_insert_with(|| self.search(ship, |_, _, _| true, SailShip::is_safe))
    }

    /// The fewest moves that win, if the next cargo to be collected is exactly that of `order`.
    pub fn moves_to_win_in_order(&self, start: SailShip, order: &[Square]) -> Option<usize> {
        let keeps_order = |before: SailShip, after: SailShip, _: &[Square]| {
            let due = order.get(before.cargo_count() - start.cargo_count());
            before.cargo_mask == after.cargo_mask || due.is_none_or(|&square| square == after.square)
        };
        self.search(start, keeps_order, SailShip::is_safe)
    }

    pub fn distance(&self, from: Square, to: Square) -> Option<usize> {
        self.search(laden_ship(self.chart, from), |_, _, _| true, |ship| ship.square == to)
    }

    pub fn distance_without_currents(&self, from: Square, to: Square) -> Option<usize> {
        self.search(
            laden_ship(self.chart, from),
            |_, _, path| path.len() == 1,
            |ship| ship.square == to,
        )
    }

    pub fn cost(&self, ship: SailShip, heading: Heading) -> SailMoveCost {
        let moved = ship.move_ship(self.chart, heading).ship;
        match self
            .moves_to_win(moved)
            .map(|moves| moves + 1 - self.moves_to_win(ship).unwrap())
        {
            None => SailMoveCost::Voyage,
            Some(0) => SailMoveCost::Nothing,
            Some(moves) => SailMoveCost::Moves(moves),
        }
    }

    /// The cargo that is not aboard.
    pub fn cargo_left(&self, ship: SailShip) -> Vec<Square> {
        let mut cargo = self.chart.cargo().to_vec();
        cargo.retain(|&square| ship.stop_at(self.chart, square).cargo_mask != ship.cargo_mask);
        cargo
    }
}

/// A ship with all the cargo, so that a search for a square has one state for each square.
fn laden_ship(chart: &Chart, square: Square) -> SailShip {
    SailShip {
        cargo_mask: ((1_u32 << chart.cargo().len()) - 1) as u8,
        ..SailShip::at(square)
    }
}
