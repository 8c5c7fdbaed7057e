//! Sail: one ship on a chart.
//!
//! A move takes the ship one square, and then along any currents. On land it is sunk, and off the chart it is lost. It
//! takes aboard the cargo where it stops, and wins by reaching the harbour with all of it.

use super::chart::{Chart, Terrain};
use super::grid::{Heading, Square};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SailOutcome {
    Sunk,
    Lost,
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SailShip {
    /// For a lost ship, its last square on the chart.
    pub square: Square,
    pub heading: Heading,
    /// One bit for each of the chart's cargo.
    pub cargo_mask: u8,
    pub outcome: Option<SailOutcome>,
}

impl SailShip {
    pub fn at(square: Square) -> Self {
        Self {
            square,
            heading: Heading::South,
            cargo_mask: 0,
            outcome: None,
        }
    }

    pub fn is_sunk(self) -> bool {
        self.outcome == Some(SailOutcome::Sunk)
    }

    pub fn is_lost(self) -> bool {
        self.outcome == Some(SailOutcome::Lost)
    }

    pub fn is_wrecked(self) -> bool {
        self.is_sunk() || self.is_lost()
    }

    pub fn is_safe(self) -> bool {
        self.outcome == Some(SailOutcome::Safe)
    }

    pub fn cargo_count(self) -> usize {
        self.cargo_mask.count_ones() as usize
    }

    /// The ship after one move, and each square that it entered on the way.
    pub fn move_ship(mut self, chart: &Chart, heading: Heading) -> (SailShip, Vec<Square>) {
        let mut passage = Vec::new();
        self.heading = heading;
        while let Some(square) = chart.size().step(self.square, self.heading) {
            self.square = square;
            passage.push(square);
            match chart.terrain()[square] {
                Terrain::Current(onward) => self.heading = onward,
                Terrain::Land => {
                    return (
                        SailShip {
                            outcome: Some(SailOutcome::Sunk),
                            ..self
                        },
                        passage,
                    );
                }
                _ => return (self.stop_at(chart, square), passage),
            }
        }
        (
            SailShip {
                outcome: Some(SailOutcome::Lost),
                ..self
            },
            passage,
        )
    }

    /// The ship once it has come to rest on this square of open water.
    pub fn stop_at(mut self, chart: &Chart, square: Square) -> SailShip {
        self.square = square;
        if let Some(cargo) = chart.cargo().iter().position(|&cargo| cargo == square) {
            self.cargo_mask |= 1 << cargo;
        }
        if chart.harbour() == Some(square) && self.cargo_count() == chart.cargo().len() {
            self.outcome = Some(SailOutcome::Safe);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SailOrder {
    Steer(Heading),
    Undo,
    Redo,
    Restart,
}

impl SailOrder {
    pub fn letter(self) -> char {
        match self {
            Self::Steer(heading) => heading.letter(),
            Self::Undo => 'u',
            Self::Redo => 'y',
            Self::Restart => 'r',
        }
    }

    pub fn from_letter(letter: char) -> Option<SailOrder> {
        let mut all = Heading::ALL
            .map(Self::Steer)
            .into_iter()
            .chain([Self::Undo, Self::Redo, Self::Restart]);
        all.find(|order| order.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SailOrderError {
    #[error("The ship is gone: undo or restart")]
    ShipWrecked,
    #[error("The voyage is won")]
    AlreadyWon,
    #[error("There is no move to take back")]
    NothingToUndo,
    #[error("There is no move to make again")]
    NothingToRedo,
}

/// One move, and where it left the ship. The squares that it passed are not kept, since a current may be thousands long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SailMove {
    pub heading: Heading,
    pub ship: SailShip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sail {
    chart: Arc<Chart>,
    /// The courses that restarts have cleared, which undo brings back, and then the present one.
    moves: Vec<SailMove>,
    /// How many legs there were at each restart that stands.
    restart_indices: Vec<usize>,
    /// What undo has taken back since the last move, for redo.
    redo_stack: Vec<SailOrder>,
    orders: Vec<SailOrder>,
}

impl Sail {
    pub fn new(chart: Arc<Chart>) -> Self {
        Self {
            chart,
            moves: Vec::new(),
            restart_indices: Vec::new(),
            redo_stack: Vec::new(),
            orders: Vec::new(),
        }
    }

    pub fn chart(&self) -> &Arc<Chart> {
        &self.chart
    }

    pub fn ship(&self) -> SailShip {
        self.current_moves()
            .last()
            .map_or(SailShip::at(self.chart.start()), |leg| leg.ship)
    }

    /// The moves that stand, without those taken back.
    pub fn current_moves(&self) -> &[SailMove] {
        &self.moves[self.restart_indices.last().copied().unwrap_or(0)..]
    }

    pub fn orders(&self) -> &[SailOrder] {
        &self.orders
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Whether to enter the harbour now would win.
    pub fn has_all_cargo(&self) -> bool {
        self.ship().cargo_count() == self.chart.cargo().len()
    }

    /// Each square that the ship has been on, in order.
    pub fn visited_squares(&self) -> impl Iterator<Item = Square> {
        let passages = (0..self.current_moves().len()).flat_map(|index| self.move_path(index));
        [self.chart.start()].into_iter().chain(passages)
    }

    /// The squares that the last move of the course entered.
    pub fn last_move_path(&self) -> Vec<Square> {
        self.current_moves()
            .len()
            .checked_sub(1)
            .map(|last| self.move_path(last))
            .unwrap_or_default()
    }

    fn move_path(&self, index: usize) -> Vec<Square> {
        let course = self.current_moves();
        let before = course[..index]
            .last()
            .map_or(SailShip::at(self.chart.start()), |leg| leg.ship);
        before.move_ship(&self.chart, course[index].heading).1
    }

    pub fn undo_count(&self) -> usize {
        self.orders.iter().filter(|&&order| order == SailOrder::Undo).count()
    }

    /// The square as it is now, with the ship gone from its start and collected cargo gone from the sea.
    pub fn terrain_at(&self, square: Square) -> Terrain {
        let cargo = self.chart.cargo().iter().position(|&cargo| cargo == square);
        match self.chart.terrain()[square] {
            Terrain::Start => Terrain::Ocean,
            _ if cargo.is_some_and(|cargo| self.ship().cargo_mask >> cargo & 1 == 1) => Terrain::Ocean,
            terrain => terrain,
        }
    }

    /// The way to a square next to the ship.
    pub fn heading_to(&self, square: Square) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| self.chart.size().step(self.ship().square, heading) == Some(square))
    }

    pub fn apply_order(&mut self, order: SailOrder) -> Result<(), SailOrderError> {
        let ship = self.ship();
        match order {
            _ if ship.is_safe() => return Err(SailOrderError::AlreadyWon),
            SailOrder::Steer(_) if ship.is_wrecked() => return Err(SailOrderError::ShipWrecked),
            SailOrder::Restart if self.current_moves().is_empty() => return Err(SailOrderError::NothingToUndo),
            SailOrder::Undo => {
                let undone = if let Some(&leg) = self.current_moves().last() {
                    self.moves.pop();
                    SailOrder::Steer(leg.heading)
                } else {
                    self.restart_indices.pop().ok_or(SailOrderError::NothingToUndo)?;
                    SailOrder::Restart
                };
                self.redo_stack.push(undone);
            }
            SailOrder::Redo => {
                let undone = self.redo_stack.pop().ok_or(SailOrderError::NothingToRedo)?;
                self.push_move_or_restart(undone);
            }
            SailOrder::Steer(_) | SailOrder::Restart => {
                self.redo_stack.clear();
                self.push_move_or_restart(order);
            }
        }
        self.orders.push(order);
        Ok(())
    }

    /// By a move, or else by a restart.
    fn push_move_or_restart(&mut self, order: SailOrder) {
        match order {
            SailOrder::Steer(steered) => {
                let (ship, _) = self.ship().move_ship(&self.chart, steered);
                self.moves.push(SailMove { heading: steered, ship });
            }
            _ => self.restart_indices.push(self.moves.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::chart_from_rows;

    fn sail_with_orders(chart: Chart, orders: &str) -> Sail {
        let mut sail = Sail::new(chart.into());
        orders
            .chars()
            .for_each(|letter| sail.apply_order(SailOrder::from_letter(letter).unwrap()).unwrap());
        sail
    }

    #[test]
    fn the_home_chart_has_both_endings() {
        assert!(sail_with_orders(Chart::init_map(), "n").ship().is_sunk());
        assert!(sail_with_orders(Chart::init_map(), "sssss").ship().is_lost());
        assert_eq!(
            sail_with_orders(Chart::init_map(), "ssss").ship().square,
            Square::new(5, 9)
        );
    }

    #[test]
    fn currents_carry_the_ship_in_one_move_even_to_its_end() {
        assert!(sail_with_orders(chart_from_rows("S>v/H<<"), "e").ship().is_safe());
        assert!(sail_with_orders(chart_from_rows("S>./~~H"), "e").ship().is_sunk());
        assert!(sail_with_orders(chart_from_rows("S>^/~~H"), "e").ship().is_lost());
    }

    #[test]
    fn the_wake_follows_currents_and_begins_again_at_a_restart() {
        let sail = sail_with_orders(chart_from_rows("S>~/~~H"), "srew");
        let wake: Vec<String> = sail.visited_squares().map(Square::numeric_label).collect();
        assert_eq!(wake, ["0,0", "1,0", "2,0", "1,0", "2,0"]);
        assert_eq!(sail.last_move_path(), [Square::new(1, 0), Square::new(2, 0)]);
    }

    #[test]
    fn the_harbour_is_plain_ocean_until_the_cargo_is_aboard() {
        assert_eq!(sail_with_orders(chart_from_rows("SHC/~~~"), "ee").ship().outcome, None);
        assert!(sail_with_orders(chart_from_rows("SHC/~~~"), "eew").ship().is_safe());
    }

    #[test]
    fn undo_takes_a_restart_back_and_then_the_moves_before_it() {
        let after = |orders| sail_with_orders(Chart::init_map(), orders);
        assert_eq!(after("sswru").current_moves(), after("ssw").current_moves());
        assert_eq!(after("sswrwrsuuuuu").current_moves(), after("ss").current_moves());
        assert!(after("nru").ship().is_sunk());
        assert_eq!(
            after("sruu").apply_order(SailOrder::Undo),
            Err(SailOrderError::NothingToUndo)
        );
    }

    #[test]
    fn redo_makes_again_what_undo_took_back_until_another_move_is_made() {
        let after = |orders| sail_with_orders(Chart::init_map(), orders);
        assert_eq!(after("sswrwuuuuyyyy").current_moves(), after("w").current_moves());
        assert_eq!(after("sswrwuuuuyy").current_moves(), after("ssw").current_moves());
        assert!(after("nuy").ship().is_sunk());
        assert_eq!(
            after("ssuuw").apply_order(SailOrder::Redo),
            Err(SailOrderError::NothingToRedo)
        );
    }

    #[test]
    fn undo_works_after_a_wreck_and_puts_cargo_back() {
        let sail = sail_with_orders(chart_from_rows("SC./~~H"), "eeuu");
        assert_eq!(
            (sail.ship().outcome, sail.undo_count(), sail.current_moves().len()),
            (None, 2, 0)
        );
        assert_eq!(sail.terrain_at(Square::new(1, 0)), Terrain::Cargo);
    }

    #[test]
    fn a_voyage_takes_memory_by_its_moves_and_not_by_the_length_of_its_currents() {
        const MOVES: usize = 1000;
        let mut sail = Sail::new(chart_from_rows(&format!("S{}~/H{}", ">".repeat(62), "~".repeat(63))).into());
        let memory = allocation_counter::measure(|| {
            for _ in 0..MOVES {
                sail.apply_order(SailOrder::Steer(Heading::West)).ok();
                sail.apply_order(SailOrder::Undo).ok();
                sail.apply_order(SailOrder::Steer(Heading::East)).ok();
                sail.apply_order(SailOrder::Restart).ok();
            }
        });
        assert!(
            sail.orders().len() > 2 * MOVES && memory.bytes_current < 40 * MOVES as i64,
            "{memory:?}"
        );
    }
}
