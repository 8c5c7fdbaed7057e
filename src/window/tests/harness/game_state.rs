//! Reading the game in progress and its boards, including what is hidden from the player.

use super::test_app::TestApp;
use crate::window::app::states::{ActiveDialog, Mode, Screen};
use crate::window::battle::{CurrentBattle, CurrentPlacing};
use crate::window::board::cell::{Board, Cell, Crosshair, MainBoard};
use crate::window::board::geometry::{BoardGeometry, ScreenGeometry};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::SquareAppearance;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use dead_reckoning::analysis::route::RouteFinder;
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::rules::hunt::HuntSquare;

// The states.
impl TestApp {
    pub fn screen(&self) -> Screen {
        *self.resource::<State<Screen>>().get()
    }

    pub fn mode(&self) -> Mode {
        *self.resource::<State<Mode>>().get()
    }

    pub fn active_dialog(&self) -> ActiveDialog {
        *self.resource::<State<ActiveDialog>>().get()
    }
}

// The games. Each of these panics unless its game is open.
impl TestApp {
    /// The ships that have been placed so far before a Battle, each written like `"A1-A5"`.
    pub fn placed_ships(&self) -> Vec<String> {
        let ships = self.single::<CurrentPlacing>().fleet_builder.placed_ships();
        ships.map(|(_, placement)| placement.to_string()).collect()
    }

    /// The true state of the Battle, which may be ahead of what the animations have shown.
    pub fn current_battle(&self) -> &Battle {
        self.single::<CurrentBattle>().battle()
    }

    /// The squares of the computer's ships in a Battle, ship by ship.
    pub fn enemy_squares(&self) -> Vec<Square> {
        let placements = self.single::<CurrentBattle>().state().placements(Seat::Second);
        placements.iter().flat_map(|placement| placement.squares()).collect()
    }

    /// The squares of the ships that are still afloat in a Hunt.
    pub fn hidden_ships(&self) -> Vec<Square> {
        let hunt = self.single::<CurrentHunt>().hunt();
        hunt.board().squares_with(HuntSquare::Ship).collect()
    }

    /// The shortest route that wins the chart in Sail, from its start.
    pub fn par_route(&self) -> Vec<Heading> {
        let chart = self.single::<CurrentSail>().state().sail.chart();
        RouteFinder::new(chart).par_route().unwrap()
    }
}

// The boards. The main board is the one that the player acts on.
impl TestApp {
    /// Where the main board is in the window, and how far it is zoomed.
    pub fn main_board_geometry(&self) -> BoardGeometry {
        self.single_filtered::<ScreenGeometry, With<MainBoard>>().0.unwrap()
    }

    /// Where the centre of a square of the main board is in the window.
    pub fn square_centre(&self, square: &str) -> Pos2 {
        self.main_board_geometry().square_rect(square.parse().unwrap()).center()
    }

    /// The square that the crosshair is on.
    pub fn crosshair_square(&self) -> Square {
        self.single_filtered::<Cell, With<Crosshair>>().square
    }

    /// The names of the squares, on any board, whose cells have this component. They are sorted.
    pub fn cells_with<C: Component>(&mut self) -> Vec<String> {
        let world = self.world_mut();
        let mut cells = world.query_filtered::<&Cell, With<C>>();
        let mut squares: Vec<Square> = cells.iter(world).map(|cell| cell.square).collect();
        squares.sort();
        squares.iter().map(Square::to_string).collect()
    }

    /// How each square of the main board looks, row by row.
    pub fn cell_appearances(&self) -> Vec<(Square, SquareAppearance)> {
        let board = self.single_filtered::<Board, With<MainBoard>>();
        let mut appearances = Vec::new();
        for (square, &cell) in board.cells.iter() {
            let appearance = *self.world().get::<SquareAppearance>(cell).unwrap();
            appearances.push((square, appearance));
        }
        appearances
    }

    /// The squares of the main board whose appearance passes a test, row by row.
    pub fn squares_where(&self, is_wanted: impl Fn(Square, SquareAppearance) -> bool) -> Vec<Square> {
        self.cell_appearances()
            .into_iter()
            .filter(|&(square, appearance)| is_wanted(square, appearance))
            .map(|(square, _)| square)
            .collect()
    }

    /// Every square of the main board, row by row.
    pub fn board_squares(&self) -> Vec<Square> {
        self.squares_where(|_, _| true)
    }

    /// The ships that have sprites on one board, which is picked by its marker: `MainBoard` or `OwnBoard`.
    pub fn ship_sprites<BoardMarker: Component>(&mut self) -> Vec<BoardPiece> {
        let world = self.world_mut();
        let mut sprites = world.query_filtered::<(&BoardPiece, &ChildOf), With<Sprite>>();

        let mut ships = Vec::new();
        for (piece, child_of) in sprites.iter(world) {
            let is_on_board = world.get::<BoardMarker>(child_of.parent()).is_some();
            if is_on_board && matches!(piece.art, Art::Ship(..)) {
                ships.push(*piece);
            }
        }
        ships
    }
}
