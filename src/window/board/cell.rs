//! A board is an entity, and each of its squares a child with a [`Cell`]. All that is on a square is a component of it.

use super::geometry::ScreenGeometry;
use super::sprite_sync::{SpriteArt, board_transform};
use super::zoom::BoardZoom;
use crate::window::app::states::Mode;
use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::SquareAppearance;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::state::PencilMark;

#[derive(Component)]
#[require(ScreenGeometry, BoardFocus, BoardPieces, Transform, Visibility::Hidden)]
pub struct Board {
    pub cells: Grid<Entity>,
    pub labels: AxisLabels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AxisLabels {
    /// Letters along the top, and rows from 1.
    Letters,
    /// Both from 0.
    Numbers,
}

/// The board that takes input. A room has one.
#[derive(Component)]
#[require(BoardZoom)]
pub struct MainBoard;

/// On a board: where the eye should be.
#[derive(Component, Default)]
pub struct BoardFocus {
    /// The square whose row and column labels are lit.
    pub highlighted_square: Option<Square>,
    /// The place, in squares, that a zoomed view follows.
    pub follow_point: Option<Vec2>,
}

/// On a board: the ships and trails that lie over its squares. A hidden ship is never among them.
#[derive(Component, Default, PartialEq)]
pub struct BoardPieces(pub Vec<BoardPiece>);

/// Its own sprite is the water. It may also have a `Face` and a `WaterShade`, and any of the components below.
#[derive(Component, Clone, Copy)]
#[require(SquareAppearance)]
pub struct Cell {
    pub square: Square,
}

/// Under the mouse, or tapped once.
#[derive(Component)]
pub struct CellHovered;

/// Where the stroke that is under way began.
#[derive(Component)]
pub struct CellPressed;

/// Where Enter would fire. One cell of a board that takes targets has it.
#[derive(Component)]
pub struct Crosshair;

/// To be fired at.
#[derive(Component)]
pub struct TargetMark;

#[derive(Component)]
pub struct HintMark;

#[derive(Component)]
pub struct CellPencilMark(pub PencilMark);

#[derive(Component)]
pub struct CellOdds {
    pub percent: u8,
    /// The share of the board's best chance.
    pub heat: f32,
}

/// Corners in this colour, as around the last shot.
#[derive(Component)]
pub struct CellOutline(pub Color32);

/// Spawns a grid that lasts as long as the room does.
pub fn spawn_board<'a>(
    commands: &'a mut Commands,
    room: Mode,
    size: GridSize,
    labels: AxisLabels,
) -> EntityCommands<'a> {
    let board = commands
        .spawn((DespawnOnExit(room), Transform::default(), Visibility::Hidden))
        .id();
    let cells = Grid::from_fn(size, |square| {
        let art = Art::sea(square);
        commands
            .spawn((
                Cell { square },
                SpriteArt { art, board },
                board_transform(square_centre(square), 0.0, art.depth()),
                ChildOf(board),
            ))
            .id()
    });
    let mut board = commands.entity(board);
    board.insert(Board { cells, labels });
    board
}

impl Board {
    /// Gives each cell the component that `wanted` has for its square, or takes that component away.
    pub fn set_on_cells<C: Component>(&self, commands: &mut Commands, mut wanted: impl FnMut(Square) -> Option<C>) {
        for (square, &cell) in self.cells.iter() {
            match wanted(square) {
                Some(component) => commands.entity(cell).insert(component),
                None => commands.entity(cell).remove::<C>(),
            };
        }
    }

    pub fn remove_from_cells<C: Component>(&self, commands: &mut Commands) {
        self.set_on_cells::<C>(commands, |_| None);
    }
}
