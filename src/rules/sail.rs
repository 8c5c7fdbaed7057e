//! Sail: one ship on a chart.
//!
//! A move takes the ship one square, and then along any currents. On land it is sunk, and off the chart it is lost. It
//! takes aboard the cargo where it stops, and wins by reaching the harbour with all of it.

use super::chart::{Chart, Terrain};
use super::grid::{Heading, Square};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Sunk,
    Lost,
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    /// For a lost ship, its last square on the chart.
    pub square: Square,
    pub heading: Heading,
    /// One bit for each of the chart's cargo.
    pub aboard: u8,
    pub ending: Option<Ending>,
}

impl Ship {
    pub fn at(square: Square) -> Self {
        Self { square, heading: Heading::South, aboard: 0, ending: None }
    }

    pub fn is_sunk(self) -> bool {
        self.ending == Some(Ending::Sunk)
    }

    pub fn is_lost(self) -> bool {
        self.ending == Some(Ending::Lost)
    }

    pub fn is_wrecked(self) -> bool {
        self.is_sunk() || self.is_lost()
    }

    pub fn is_safe(self) -> bool {
        self.ending == Some(Ending::Safe)
    }

    pub fn cargo_count(self) -> usize {
        self.aboard.count_ones() as usize
    }

    /// The ship after one move, and each square that it entered on the way.
    pub fn move_ship(mut self, chart: &Chart, heading: Heading) -> (Ship, Vec<Square>) {
        let mut passage = Vec::new();
        self.heading = heading;
        while let Some(square) = chart.size().step(self.square, self.heading) {
            self.square = square;
            passage.push(square);
            match chart.terrain()[square] {
                Terrain::Current(onward) => self.heading = onward,
                Terrain::Land => return (Ship { ending: Some(Ending::Sunk), ..self }, passage),
                _ => return (self.arrive(chart, square), passage),
            }
        }
        (Ship { ending: Some(Ending::Lost), ..self }, passage)
    }

    /// The ship once it has come to rest on this square of open water.
    pub fn arrive(mut self, chart: &Chart, square: Square) -> Ship {
        self.square = square;
        if let Some(cargo) = chart.cargo().iter().position(|&cargo| cargo == square) {
            self.aboard |= 1 << cargo;
        }
        if chart.harbour() == Some(square) && self.cargo_count() == chart.cargo().len() {
            self.ending = Some(Ending::Safe);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Steer(Heading),
    Undo,
    Redo,
    Restart,
}

impl Order {
    pub fn letter(self) -> char {
        match self {
            Self::Steer(heading) => heading.letter(),
            Self::Undo => 'u',
            Self::Redo => 'y',
            Self::Restart => 'r',
        }
    }

    pub fn from_letter(letter: char) -> Option<Order> {
        let mut all = Heading::ALL.map(Self::Steer).into_iter().chain([Self::Undo, Self::Redo, Self::Restart]);
        all.find(|order| order.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("The ship is gone: undo or restart")]
    ShipIsGone,
    #[error("The voyage is won")]
    Won,
    #[error("There is no move to take back")]
    NothingToUndo,
    #[error("There is no move to make again")]
    NothingToRedo,
}

/// One move, and where it left the ship. The squares that it passed are not kept, since a current may be thousands long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub steered: Heading,
    pub ship: Ship,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sail {
    chart: Arc<Chart>,
    /// The courses that restarts have cleared, which undo brings back, and then the present one.
    legs: Vec<Leg>,
    /// How many legs there were at each restart that stands.
    restarts: Vec<usize>,
    /// What undo has taken back since the last move, for redo.
    undone: Vec<Order>,
    orders: Vec<Order>,
}

impl Sail {
    pub fn new(chart: Arc<Chart>) -> Self {
        Self { chart, legs: Vec::new(), restarts: Vec::new(), undone: Vec::new(), orders: Vec::new() }
    }

    pub fn chart(&self) -> &Arc<Chart> {
        &self.chart
    }

    pub fn ship(&self) -> Ship {
        self.course().last().map_or(Ship::at(self.chart.start()), |leg| leg.ship)
    }

    /// The moves that stand, without those taken back.
    pub fn course(&self) -> &[Leg] {
        &self.legs[self.restarts.last().copied().unwrap_or(0)..]
    }

    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    pub fn can_undo(&self) -> bool {
        !self.legs.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether to enter the harbour now would win.
    pub fn is_harbour_open(&self) -> bool {
        self.ship().cargo_count() == self.chart.cargo().len()
    }

    /// Each square that the ship has been on, in order.
    pub fn wake(&self) -> impl Iterator<Item = Square> {
        let passages = (0..self.course().len()).flat_map(|index| self.passage(index));
        [self.chart.start()].into_iter().chain(passages)
    }

    /// The squares that the last move of the course entered.
    pub fn last_passage(&self) -> Vec<Square> {
        self.course().len().checked_sub(1).map(|last| self.passage(last)).unwrap_or_default()
    }

    fn passage(&self, index: usize) -> Vec<Square> {
        let course = self.course();
        let before = course[..index].last().map_or(Ship::at(self.chart.start()), |leg| leg.ship);
        before.move_ship(&self.chart, course[index].steered).1
    }

    pub fn undos(&self) -> usize {
        self.orders.iter().filter(|&&order| order == Order::Undo).count()
    }

    /// The square as it is now, with the ship gone from its start and collected cargo gone from the sea.
    pub fn terrain(&self, square: Square) -> Terrain {
        let cargo = self.chart.cargo().iter().position(|&cargo| cargo == square);
        match self.chart.terrain()[square] {
            Terrain::Start => Terrain::Ocean,
            _ if cargo.is_some_and(|cargo| self.ship().aboard >> cargo & 1 == 1) => Terrain::Ocean,
            terrain => terrain,
        }
    }

    /// The way to a square next to the ship.
    pub fn heading_to(&self, square: Square) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.chart.size().step(self.ship().square, heading) == Some(square))
    }

    pub fn obey(&mut self, order: Order) -> Result<(), OrderError> {
        let ship = self.ship();
        match order {
            _ if ship.is_safe() => return Err(OrderError::Won),
            Order::Steer(_) if ship.is_wrecked() => return Err(OrderError::ShipIsGone),
            Order::Restart if self.course().is_empty() => return Err(OrderError::NothingToUndo),
            Order::Undo => {
                let undone = if let Some(&leg) = self.course().last() {
                    self.legs.pop();
                    Order::Steer(leg.steered)
                } else {
                    self.restarts.pop().ok_or(OrderError::NothingToUndo)?;
                    Order::Restart
                };
                self.undone.push(undone);
            }
            Order::Redo => {
                let undone = self.undone.pop().ok_or(OrderError::NothingToRedo)?;
                self.advance(undone);
            }
            Order::Steer(_) | Order::Restart => {
                self.undone.clear();
                self.advance(order);
            }
        }
        self.orders.push(order);
        Ok(())
    }

    /// By a move, or else by a restart.
    fn advance(&mut self, order: Order) {
        match order {
            Order::Steer(steered) => {
                let (ship, _) = self.ship().move_ship(&self.chart, steered);
                self.legs.push(Leg { steered, ship });
            }
            _ => self.restarts.push(self.legs.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::chart;

    fn sail(chart: Chart, orders: &str) -> Sail {
        let mut sail = Sail::new(chart.into());
        orders.chars().for_each(|letter| sail.obey(Order::from_letter(letter).unwrap()).unwrap());
        sail
    }

    #[test]
    fn the_home_chart_has_both_endings() {
        assert!(sail(Chart::init_map(), "n").ship().is_sunk());
        assert!(sail(Chart::init_map(), "sssss").ship().is_lost());
        assert_eq!(sail(Chart::init_map(), "ssss").ship().square, Square::new(5, 9));
    }

    #[test]
    fn currents_carry_the_ship_in_one_move_even_to_its_end() {
        assert!(sail(chart("S>v/H<<"), "e").ship().is_safe());
        assert!(sail(chart("S>./~~H"), "e").ship().is_sunk());
        assert!(sail(chart("S>^/~~H"), "e").ship().is_lost());
    }

    #[test]
    fn the_wake_follows_currents_and_begins_again_at_a_restart() {
        let sail = sail(chart("S>~/~~H"), "srew");
        let wake: Vec<String> = sail.wake().map(Square::numbers).collect();
        assert_eq!(wake, ["0,0", "1,0", "2,0", "1,0", "2,0"]);
        assert_eq!(sail.last_passage(), [Square::new(1, 0), Square::new(2, 0)]);
    }

    #[test]
    fn the_harbour_is_plain_ocean_until_the_cargo_is_aboard() {
        assert_eq!(sail(chart("SHC/~~~"), "ee").ship().ending, None);
        assert!(sail(chart("SHC/~~~"), "eew").ship().is_safe());
    }

    #[test]
    fn undo_takes_a_restart_back_and_then_the_moves_before_it() {
        let after = |orders| sail(Chart::init_map(), orders);
        assert_eq!(after("sswru").course(), after("ssw").course());
        assert_eq!(after("sswrwrsuuuuu").course(), after("ss").course());
        assert!(after("nru").ship().is_sunk());
        assert_eq!(after("sruu").obey(Order::Undo), Err(OrderError::NothingToUndo));
    }

    #[test]
    fn redo_makes_again_what_undo_took_back_until_another_move_is_made() {
        let after = |orders| sail(Chart::init_map(), orders);
        assert_eq!(after("sswrwuuuuyyyy").course(), after("w").course());
        assert_eq!(after("sswrwuuuuyy").course(), after("ssw").course());
        assert!(after("nuy").ship().is_sunk());
        assert_eq!(after("ssuuw").obey(Order::Redo), Err(OrderError::NothingToRedo));
    }

    #[test]
    fn undo_works_after_a_wreck_and_puts_cargo_back() {
        let sail = sail(chart("SC./~~H"), "eeuu");
        assert_eq!((sail.ship().ending, sail.undos(), sail.course().len()), (None, 2, 0));
        assert_eq!(sail.terrain(Square::new(1, 0)), Terrain::Cargo);
    }

    #[test]
    fn a_voyage_takes_memory_by_its_moves_and_not_by_the_length_of_its_currents() {
        const MOVES: usize = 1000;
        let mut sail = Sail::new(chart(&format!("S{}~/H{}", ">".repeat(62), "~".repeat(63))).into());
        let memory = allocation_counter::measure(|| {
            for _ in 0..MOVES {
                sail.obey(Order::Steer(Heading::West)).ok();
                sail.obey(Order::Undo).ok();
                sail.obey(Order::Steer(Heading::East)).ok();
                sail.obey(Order::Restart).ok();
            }
        });
        assert!(sail.orders().len() > 2 * MOVES && memory.bytes_current < 40 * MOVES as i64, "{memory:?}");
    }
}
