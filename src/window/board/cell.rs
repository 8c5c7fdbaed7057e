//! A board is an entity, and each of its squares a child with a [`Cell`]. All that is on a square is a component of it.

use super::dressing::{Picture, place};
use super::frame::OnScreen;
use super::zoom::Zoom;
use crate::window::shell::states::Room;
use crate::window::ui::art::{Art, Piece, centre_of};
use crate::window::ui::sketch::Look;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::position::Note;
use dead_reckoning::rules::grid::{Grid, Size, Square};

#[derive(Component)]
#[require(OnScreen, Focus, Pieces, Transform, Visibility::Hidden)]
pub struct Board {
    pub cells: Grid<Entity>,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    /// Letters along the top, and rows from 1.
    Letters,
    /// Both from 0.
    Numbers,
}

/// The board that takes input. A room has one.
#[derive(Component)]
#[require(Zoom)]
pub struct MainBoard;

/// On a board: where the eye should be.
#[derive(Component, Default)]
pub struct Focus {
    /// The square whose row and column labels are lit.
    pub lit: Option<Square>,
    /// The place, in squares, that a zoomed view follows.
    pub followed: Option<Vec2>,
}

/// On a board: the ships and trails that lie over its squares. A hidden ship is never among them.
#[derive(Component, Default, PartialEq)]
pub struct Pieces(pub Vec<Piece>);

/// Its own sprite is the water. It may also have a `Face` and a `Shade`, and any of the components below.
#[derive(Component, Clone, Copy)]
#[require(Look)]
pub struct Cell {
    pub square: Square,
}

/// Under the mouse, or tapped once.
#[derive(Component)]
pub struct Hovered;

/// Where the stroke that is under way began.
#[derive(Component)]
pub struct Pressed;

/// Where Enter would fire. One cell of a board that takes targets has it.
#[derive(Component)]
pub struct Sight;

/// To be fired at.
#[derive(Component)]
pub struct Marked;

#[derive(Component)]
pub struct Hinted;

#[derive(Component)]
pub struct Pencilled(pub Note);

#[derive(Component)]
pub struct Odds {
    pub percent: u8,
    /// The share of the board's best chance.
    pub warmth: f32,
}

/// Corners in this colour, as around the last shot.
#[derive(Component)]
pub struct Outline(pub Color32);

/// Spawns a grid that lasts as long as the room does.
pub fn spawn_board<'a>(commands: &'a mut Commands, room: Room, size: Size, labels: Labels) -> EntityCommands<'a> {
    let board = commands.spawn((DespawnOnExit(room), Transform::default(), Visibility::Hidden)).id();
    let cells = Grid::from_fn(size, |square| {
        let art = Art::sea(square);
        commands
            .spawn((
                Cell { square },
                Picture { art, board },
                place(centre_of(square), 0.0, art.depth()),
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
    pub fn set<C: Component>(&self, commands: &mut Commands, mut wanted: impl FnMut(Square) -> Option<C>) {
        for (square, &cell) in self.cells.iter() {
            match wanted(square) {
                Some(component) => commands.entity(cell).insert(component),
                None => commands.entity(cell).remove::<C>(),
            };
        }
    }

    pub fn clear<C: Component>(&self, commands: &mut Commands) {
        self.set::<C>(commands, |_| None);
    }
}
