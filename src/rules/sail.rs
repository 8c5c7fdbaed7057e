//! The rules of Sail: one ship on a chart.
//!
//! A move takes the ship one square, and then along any currents. On land it is sunk, and off the chart it is lost. It
//! picks up the cargo where it stops, and wins by reaching the harbour with all of it.

use super::chart::{Chart, Terrain};
use super::grid::{Heading, Square};
use serde::{Deserialize, Serialize};
use std::iter;
use std::sync::Arc;

/// How a ship's voyage has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SailOutcome {
    /// The ship ran onto land.
    Sunk,
    /// The ship left the chart.
    Lost,
    /// The ship reached the harbour with all the cargo, and has won.
    Safe,
}

/// The state of the ship between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SailShip {
    /// Where the ship is. For a lost ship, this is its last square on the chart.
    pub square: Square,
    /// The direction in which the ship last travelled, whether it was steered or carried.
    pub heading: Heading,
    /// The cargo that is aboard. Bit `n` stands for the `n`th square of [`Chart::cargo`].
    pub cargo_mask: u8,
    /// How the voyage ended, or `None` while the ship can sail on.
    pub outcome: Option<SailOutcome>,
}

/// Where one move takes a ship.
pub struct MoveResult {
    /// The ship after the move.
    pub ship: SailShip,
    /// Each square that it entered on the way.
    pub path: Vec<Square>,
}

impl SailShip {
    /// A ship on this square, with no cargo, that has not yet moved.
    pub fn at(square: Square) -> Self {
        Self {
            square,
            heading: Heading::South,
            cargo_mask: 0,
            outcome: None,
        }
    }

    /// Whether the ship has run onto land.
    pub fn is_sunk(self) -> bool {
        self.outcome == Some(SailOutcome::Sunk)
    }

    /// Whether the ship has left the chart.
    pub fn is_lost(self) -> bool {
        self.outcome == Some(SailOutcome::Lost)
    }

    /// Whether the ship is sunk or lost.
    pub fn is_wrecked(self) -> bool {
        self.is_sunk() || self.is_lost()
    }

    /// Whether the ship has reached the harbour with all the cargo.
    pub fn is_safe(self) -> bool {
        self.outcome == Some(SailOutcome::Safe)
    }

    /// How many pieces of cargo are aboard.
    pub fn cargo_count(self) -> usize {
        self.cargo_mask.count_ones() as usize
    }

    /// Whether the cargo from this square of the chart is aboard.
    fn has_cargo_from(self, chart: &Chart, square: Square) -> bool {
        cargo_bit(chart, square).is_some_and(|bit| self.cargo_mask & bit != 0)
    }

    /// Works out one move from where the ship is.
    pub fn move_ship(mut self, chart: &Chart, heading: Heading) -> MoveResult {
        let mut path = Vec::new();
        self.heading = heading;

        // This ends because a chart has no loop of currents.
        while let Some(square) = chart.size().step(self.square, self.heading) {
            self.square = square;
            path.push(square);
            match chart.terrain()[square] {
                Terrain::Current(current_heading) => self.heading = current_heading,
                Terrain::Land => {
                    self.outcome = Some(SailOutcome::Sunk);
                    return MoveResult { ship: self, path };
                }
                Terrain::Ocean | Terrain::Start | Terrain::Cargo | Terrain::Harbour => {
                    return MoveResult {
                        ship: self.stop_at(chart, square),
                        path,
                    };
                }
            }
        }

        // The next step is off the chart.
        self.outcome = Some(SailOutcome::Lost);
        MoveResult { ship: self, path }
    }

    /// The ship once it has stopped on this square of still water, where it may pick up cargo or win.
    pub fn stop_at(mut self, chart: &Chart, square: Square) -> SailShip {
        self.square = square;
        if let Some(bit) = cargo_bit(chart, square) {
            self.cargo_mask |= bit;
        }
        if chart.harbour() == Some(square) && self.cargo_count() == chart.cargo().len() {
            self.outcome = Some(SailOutcome::Safe);
        }
        self
    }
}

/// The bit of [`SailShip::cargo_mask`] that stands for the cargo on this square, or `None` if the chart has none there.
fn cargo_bit(chart: &Chart, square: Square) -> Option<u8> {
    let index = chart.cargo().iter().position(|&cargo_square| cargo_square == square)?;
    Some(1 << index)
}

/// One thing that the player can do in Sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SailOrder {
    /// Makes one move.
    Steer(Heading),
    /// Takes back the last move or restart.
    Undo,
    /// Makes again the move or restart that was last taken back.
    Redo,
    /// Puts the ship and the cargo back where they began.
    Restart,
}

impl SailOrder {
    /// The letter that stands for this order in a saved game.
    pub fn letter(self) -> char {
        match self {
            Self::Steer(heading) => heading.letter(),
            Self::Undo => 'u',
            Self::Redo => 'y',
            Self::Restart => 'r',
        }
    }

    /// The order that a letter stands for, if any.
    pub fn from_letter(letter: char) -> Option<SailOrder> {
        let steering_orders = Heading::ALL.map(Self::Steer);
        let other_orders = [Self::Undo, Self::Redo, Self::Restart];
        steering_orders
            .into_iter()
            .chain(other_orders)
            .find(|order| order.letter() == letter)
    }
}

/// Why an order cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SailOrderError {
    #[error("The ship is gone: undo or restart")]
    ShipWrecked,
    #[error("The voyage is won")]
    AlreadyWon,
    /// This is also the error for a restart when no move has been made.
    #[error("There is no move to take back")]
    NothingToUndo,
    #[error("There is no move to make again")]
    NothingToRedo,
}

/// One move that has been made. The squares that it passed are not stored, since a current may be thousands long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SailMove {
    /// The direction in which the player steered.
    pub heading: Heading,
    /// The ship after the move.
    pub ship: SailShip,
}

/// Something that undo has taken back, and that redo can make again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Undone {
    Move(Heading),
    Restart,
}

/// One game of Sail: the chart, and the history of the ship's moves on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sail {
    chart: Arc<Chart>,
    /// Every move that has not been undone. Those from before a restart stay, so that the restart can be undone.
    moves: Vec<SailMove>,
    /// The length of `moves` at each restart that has not been undone. A restart always follows a move.
    restart_indices: Vec<usize>,
    /// What undo has taken back since the last new move or restart, with the most recent last.
    redo_stack: Vec<Undone>,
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

    /// The ship as it is now.
    pub fn ship(&self) -> SailShip {
        self.ship_after(self.current_moves())
    }

    /// The ship after these moves, which begin at the chart's start.
    fn ship_after(&self, moves: &[SailMove]) -> SailShip {
        match moves.last() {
            Some(last_move) => last_move.ship,
            None => SailShip::at(self.chart.start()),
        }
    }

    /// The moves that lead from the start to where the ship is now: those since the last restart that are not undone.
    pub fn current_moves(&self) -> &[SailMove] {
        let first_index = self.restart_indices.last().copied().unwrap_or(0);
        &self.moves[first_index..]
    }

    /// Every order that has been carried out, including each undo and redo. Applying them again rebuilds the game.
    pub fn orders(&self) -> &[SailOrder] {
        &self.orders
    }

    /// Whether there is a move or a restart to take back.
    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Whether all the cargo is aboard, so that entering the harbour would win.
    pub fn has_all_cargo(&self) -> bool {
        self.ship().cargo_count() == self.chart.cargo().len()
    }

    /// The start, and then each square that the current moves entered, in order.
    pub fn visited_squares(&self) -> impl Iterator<Item = Square> {
        let entered_squares = (0..self.current_moves().len()).flat_map(|index| self.move_path(index));
        iter::once(self.chart.start()).chain(entered_squares)
    }

    /// The squares that the last of the current moves entered. There are none before the first move.
    pub fn last_move_path(&self) -> Vec<Square> {
        match self.current_moves().len() {
            0 => Vec::new(),
            move_count => self.move_path(move_count - 1),
        }
    }

    /// The squares that the `index`th of the current moves entered. They are found by making the move again.
    fn move_path(&self, index: usize) -> Vec<Square> {
        let moves = self.current_moves();
        let ship_before = self.ship_after(&moves[..index]);
        ship_before.move_ship(&self.chart, moves[index].heading).path
    }

    /// How many times undo has been used in the whole game.
    pub fn undo_count(&self) -> usize {
        self.orders.iter().filter(|&&order| order == SailOrder::Undo).count()
    }

    /// The terrain of a square as it should be shown now: the start, and any cargo that has been collected, are ocean.
    pub fn terrain_at(&self, square: Square) -> Terrain {
        match self.chart.terrain()[square] {
            Terrain::Start => Terrain::Ocean,
            Terrain::Cargo if self.ship().has_cargo_from(&self.chart, square) => Terrain::Ocean,
            terrain => terrain,
        }
    }

    /// The heading from the ship to `square`, or `None` unless that square shares a side with the ship's.
    pub fn heading_to(&self, square: Square) -> Option<Heading> {
        let ship_square = self.ship().square;
        Heading::ALL
            .into_iter()
            .find(|&heading| self.chart.size().step(ship_square, heading) == Some(square))
    }

    /// Carries out an order. A wreck can be undone, but a win is final. After an error nothing has changed.
    pub fn apply_order(&mut self, order: SailOrder) -> Result<(), SailOrderError> {
        if self.ship().is_safe() {
            return Err(SailOrderError::AlreadyWon);
        }
        match order {
            SailOrder::Steer(heading) => self.steer(heading)?,
            SailOrder::Undo => self.undo()?,
            SailOrder::Redo => self.redo()?,
            SailOrder::Restart => self.restart()?,
        }
        self.orders.push(order);
        Ok(())
    }

    fn steer(&mut self, heading: Heading) -> Result<(), SailOrderError> {
        if self.ship().is_wrecked() {
            return Err(SailOrderError::ShipWrecked);
        }
        self.redo_stack.clear();
        self.push_move(heading);
        Ok(())
    }

    fn restart(&mut self) -> Result<(), SailOrderError> {
        if self.current_moves().is_empty() {
            return Err(SailOrderError::NothingToUndo);
        }
        self.redo_stack.clear();
        self.push_restart();
        Ok(())
    }

    /// Takes back the last of the current moves or, if there is none, the last restart.
    fn undo(&mut self) -> Result<(), SailOrderError> {
        if let Some(&last_move) = self.current_moves().last() {
            self.moves.pop();
            self.redo_stack.push(Undone::Move(last_move.heading));
        } else if !self.restart_indices.is_empty() {
            self.restart_indices.pop();
            self.redo_stack.push(Undone::Restart);
        } else {
            return Err(SailOrderError::NothingToUndo);
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), SailOrderError> {
        let undone = self.redo_stack.pop().ok_or(SailOrderError::NothingToRedo)?;
        match undone {
            Undone::Move(heading) => self.push_move(heading),
            Undone::Restart => self.push_restart(),
        }
        Ok(())
    }

    /// Moves the ship, and adds the move to the history.
    fn push_move(&mut self, heading: Heading) {
        let ship = self.ship().move_ship(&self.chart, heading).ship;
        self.moves.push(SailMove { heading, ship });
    }

    /// Adds a restart to the history, which leaves no current moves.
    fn push_restart(&mut self) {
        self.restart_indices.push(self.moves.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::chart_from_rows;

    /// A game after the orders that these letters stand for. See [`SailOrder::letter`].
    fn sail_with_orders(chart: Chart, letters: &str) -> Sail {
        let mut sail = Sail::new(chart.into());
        for letter in letters.chars() {
            let order = SailOrder::from_letter(letter).unwrap();
            sail.apply_order(order).unwrap();
        }
        sail
    }

    #[test]
    fn on_the_home_chart_the_ship_can_be_sunk_or_lost() {
        assert!(sail_with_orders(Chart::init_map(), "n").ship().is_sunk());
        assert!(sail_with_orders(Chart::init_map(), "sssss").ship().is_lost());
        assert_eq!(
            sail_with_orders(Chart::init_map(), "ssss").ship().square,
            Square::new(5, 9)
        );
    }

    #[test]
    fn currents_can_carry_the_ship_to_harbour_onto_land_or_off_the_chart_in_one_move() {
        assert!(sail_with_orders(chart_from_rows("S>v/H<<"), "e").ship().is_safe());
        assert!(sail_with_orders(chart_from_rows("S>./~~H"), "e").ship().is_sunk());
        assert!(sail_with_orders(chart_from_rows("S>^/~~H"), "e").ship().is_lost());
    }

    #[test]
    fn visited_squares_follow_currents_and_begin_again_at_a_restart() {
        let sail = sail_with_orders(chart_from_rows("S>~/~~H"), "srew");
        let visited: Vec<String> = sail.visited_squares().map(Square::numeric_label).collect();
        assert_eq!(visited, ["0,0", "1,0", "2,0", "1,0", "2,0"]);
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
        assert_eq!(sail.ship().outcome, None);
        assert_eq!(sail.undo_count(), 2);
        assert_eq!(sail.current_moves().len(), 0);
        assert_eq!(sail.terrain_at(Square::new(1, 0)), Terrain::Cargo);
    }

    #[test]
    fn memory_grows_with_the_number_of_moves_and_not_with_the_length_of_currents() {
        const MOVES: usize = 1000;
        let chart = chart_from_rows(&format!("S{}~/H{}", ">".repeat(62), "~".repeat(63)));
        let mut sail = Sail::new(chart.into());

        let memory = allocation_counter::measure(|| {
            for _ in 0..MOVES {
                sail.apply_order(SailOrder::Steer(Heading::West)).ok();
                sail.apply_order(SailOrder::Undo).ok();
                sail.apply_order(SailOrder::Steer(Heading::East)).ok();
                sail.apply_order(SailOrder::Restart).ok();
            }
        });

        assert!(sail.orders().len() > 2 * MOVES);
        assert!(memory.bytes_current < 40 * MOVES as i64, "{memory:?}");
    }
}
