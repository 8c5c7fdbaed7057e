//! The entities and components that a board is made of.
//!
//! A board is an entity with a [`Board`], and each of its squares is a child entity with a [`Cell`]. To show something
//! on a square, a game puts a component on that cell, and `sprite_sync.rs` makes the sprites for it.

use super::geometry::ScreenGeometry;
use super::sprite_art::{SpriteArt, board_transform};
use super::zoom::BoardZoom;
use crate::window::app::states::Mode;
use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::SquareAppearance;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::state::PencilMark;

/// A grid of squares on screen. It is hidden until a page gives it a place.
#[derive(Component)]
#[require(ScreenGeometry, BoardFocus, BoardPieces, Transform, Visibility::Hidden)]
pub struct Board {
    /// The [`Cell`] entity of each square.
    pub cells: Grid<Entity>,
    pub labels: AxisLabels,
}

/// How a board's columns and rows are labelled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AxisLabels {
    /// Columns have letters, and rows are numbered from 1.
    Letters,
    /// Columns and rows are both numbered from 0.
    Numbers,
}

/// Marks the board that takes input and can be zoomed. There is never more than one.
#[derive(Component)]
#[require(BoardZoom)]
pub struct MainBoard;

/// The part of a board that the player should be looking at. Every board has this component.
#[derive(Component, Default)]
pub struct BoardFocus {
    /// The square whose row and column labels are highlighted.
    pub highlighted_square: Option<Square>,
    /// The point that a zoomed view follows, in squares from the board's top left corner.
    pub follow_point: Option<Vec2>,
}

/// The pictures on a board that belong to no single cell, such as ships and trails. Every board has this component.
///
/// A ship that is hidden from the player must never be among them.
#[derive(Component, Default, PartialEq)]
pub struct BoardPieces(pub Vec<BoardPiece>);

/// One square of a board. The entity's own sprite is the water.
///
/// A cell may also have a `SquareContent`, a `WaterShade`, `SonarRings`, and any of the components below.
#[derive(Component, Clone, Copy)]
#[require(SquareAppearance)]
pub struct Cell {
    pub square: Square,
}

/// Marks the cell that is under the mouse, or that a finger has tapped once.
#[derive(Component)]
pub struct CellHovered;

/// Marks the cell on which the current click, tap or drag began.
#[derive(Component)]
pub struct CellPressed;

/// Marks the cell that Enter would fire at. Exactly one cell of a board with `Targeting` has it.
#[derive(Component)]
pub struct Crosshair;

/// Marks a cell that has been chosen as a target, such as one of the next salvo.
#[derive(Component)]
pub struct TargetMark;

/// Marks a cell that a hint or a review recommends.
#[derive(Component)]
pub struct HintMark;

/// The pencil mark that the player has put on a cell.
#[derive(Component)]
pub struct CellPencilMark(pub PencilMark);

/// The chance that a cell holds a ship, which is shown as a number and a colour.
#[derive(Component)]
pub struct CellOdds {
    pub percent: u8,
    /// This chance divided by the best chance on the board, from 0 to 1. It decides the colour.
    pub heat: f32,
}

/// The colour of the corner marks that single out a cell, such as that of the last shot.
#[derive(Component)]
pub struct CellOutline(pub Color32);

/// Spawns a board with its cells, and returns the board. It is despawned when `mode` is left.
pub fn spawn_board<'a>(
    commands: &'a mut Commands,
    mode: Mode,
    size: GridSize,
    labels: AxisLabels,
) -> EntityCommands<'a> {
    let board = commands
        .spawn((DespawnOnExit(mode), Transform::default(), Visibility::Hidden))
        .id();
    let cells = Grid::from_fn(size, |square| spawn_cell(commands, board, square));

    let mut board_commands = commands.entity(board);
    board_commands.insert(Board { cells, labels });
    board_commands
}

fn spawn_cell(commands: &mut Commands, board: Entity, square: Square) -> Entity {
    let art = Art::sea(square);
    let transform = board_transform(square_centre(square), 0.0, art.depth());
    commands
        .spawn((Cell { square }, SpriteArt { art, board }, transform, ChildOf(board)))
        .id()
}

impl Board {
    /// Gives each cell the component that `component_for` returns for its square, or for `None` removes that component.
    pub fn set_on_cells<C: Component>(
        &self,
        commands: &mut Commands,
        mut component_for: impl FnMut(Square) -> Option<C>,
    ) {
        for (square, &cell) in self.cells.iter() {
            match component_for(square) {
                Some(component) => commands.entity(cell).insert(component),
                None => commands.entity(cell).remove::<C>(),
            };
        }
    }

    /// Removes the component `C` from every cell.
    pub fn remove_from_cells<C: Component>(&self, commands: &mut Commands) {
        self.set_on_cells::<C>(commands, |_| None);
    }
}
