//! What is on the boards, as far as the viewer may know it.
//!
//! This is the only road from a game to the sprites. A hidden ship is never put in a scene, so no drawing bug can leak
//! it.

pub mod battle;
mod hunt;
mod placing;
pub mod sail;

use super::{
    aids::Aids,
    art::Art,
    input::{Aim, Hand},
    playback::{Playback, Shown},
    review::Review,
    setup::CurrentPlacing,
    states::{OnBoard, Step},
    theme,
    turns::{AtScreen, Curtain},
};
use crate::{
    rules::grid::{Grid, Heading, Size, Square},
    store::position::Position,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;
use std::f32::consts::{FRAC_PI_2, PI};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.add_systems(Update, compose.in_set(Step::Compose).run_if(in_state(OnBoard)));
    app.add_systems(OnExit(OnBoard), |mut scene: ResMut<Scene>| *scene = default());
}

#[derive(Resource, Default, PartialEq)]
pub struct Scene {
    pub main: Option<BoardScene>,
    pub side: Option<BoardScene>,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The board that takes input.
    Main,
    /// In Battle, the viewer's own fleet.
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    Letters,
    Numbers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardScene {
    pub title: String,
    pub labels: Labels,
    pub cells: Grid<Look>,
    pub pieces: Vec<Piece>,
    /// The square whose row and column labels are lit.
    pub lit: Option<Square>,
    /// The place, in squares, that a zoomed view follows.
    pub focus: Option<Vec2>,
}

/// All that the viewer may know of one square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub face: Option<Face>,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Miss,
    Empty,
    Hit,
    Sunk,
    Buoy(u8),
    /// With one bit for each of the eight squares around that is land too, clockwise from north.
    Land(u8),
    Cargo,
    Harbour,
    Current(Heading),
    /// No ship can be here.
    Barred,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shade {
    #[default]
    Plain,
    Hovered,
    Dark,
    Ring,
    /// `warmth` is the share of the board's best chance.
    Heat {
        percent: u8,
        warmth: f32,
    },
}

/// Anything that lies over the squares: a ship, the sight, a stretch of wake.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub art: Art,
    /// In squares from the board's top left corner.
    pub centre: Vec2,
    /// Clockwise from east.
    pub angle: f32,
    pub tint: Color32,
}

impl Scene {
    pub fn board(&self, role: Role) -> Option<&BoardScene> {
        match role {
            Role::Main => self.main.as_ref(),
            Role::Side => self.side.as_ref(),
        }
    }
}

impl BoardScene {
    pub fn open_sea(size: Size, labels: Labels) -> Self {
        Self {
            title: String::new(),
            labels,
            cells: Grid::filled(size, Look::default()),
            pieces: Vec::new(),
            lit: None,
            focus: None,
        }
    }

    pub fn mark(&mut self, art: Art, square: Square, tint: Color32) {
        self.pieces.push(Piece { tint, ..Piece::at(art, square) });
    }

    /// The sight, the square under the pointer, and any hint.
    fn show_aim(&mut self, aim: &Aim, aids: &Aids) {
        let size = self.cells.size();
        let hovered = aim.hovered.filter(|&square| size.contains(square));
        if let Some(square) = hovered.filter(|&square| self.cells[square].shade == Shade::Plain) {
            self.cells[square].shade = Shade::Hovered;
        }
        aids.hinted.iter().for_each(|&square| self.mark(Art::Hint, square, Color32::WHITE));
        self.mark(Art::Sight, aim.sight, theme::BRASS);
        (self.lit, self.focus) = (hovered.or(Some(aim.sight)), Some(centre_of(aim.sight)));
    }
}

impl Piece {
    pub fn at(art: Art, square: Square) -> Self {
        Self { art, centre: centre_of(square), angle: 0.0, tint: Color32::WHITE }
    }
}

impl Face {
    /// Its picture, and how far to turn it.
    pub fn art(self, square: Square) -> (Art, f32) {
        let art = match self {
            Self::Miss => Art::Miss,
            Self::Empty => Art::Empty,
            Self::Hit => Art::Hit,
            Self::Sunk => Art::Cross,
            Self::Buoy(_) => Art::Buoy,
            Self::Land(neighbours) => Art::Land { neighbours, cover: scatter(square) % 4 },
            Self::Cargo => Art::Cargo,
            Self::Harbour => Art::Harbour,
            Self::Barred => Art::Hatch,
            Self::Current(heading) => return (Art::Current, angle_of(heading)),
        };
        (art, 0.0)
    }
}

/// A number that looks random but is always the same for a square, to vary waves and trees.
pub fn scatter(square: Square) -> u8 {
    let mixed = (u32::from(square.col) * 64 + u32::from(square.row) + 7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}

pub fn centre_of(square: Square) -> Vec2 {
    Vec2::new(square.col.into(), square.row.into()) + 0.5
}

pub fn angle_of(heading: Heading) -> f32 {
    match heading {
        Heading::East => 0.0,
        Heading::South => FRAC_PI_2,
        Heading::West => PI,
        Heading::North => -FRAC_PI_2,
    }
}

/// The view state that a scene is made from, besides the game.
#[derive(SystemParam)]
pub struct Viewer<'w> {
    aim: Res<'w, Aim>,
    aids: Res<'w, Aids>,
    hand: Res<'w, Hand>,
    playback: Res<'w, Playback>,
    at_screen: Res<'w, AtScreen>,
    curtain: Res<'w, Curtain>,
}

pub(super) fn compose(
    mut scene: ResMut<Scene>,
    viewer: Viewer,
    shown: Option<Res<Shown>>,
    placing: Option<Res<CurrentPlacing>>,
    review: Option<Res<Review>>,
) {
    let alone = |main| Scene { main: Some(main), side: None };
    scene.set_if_neq(match (shown.as_deref(), placing, review) {
        (Some(Shown(Position::Battle(state))), ..) => battle::scene(state, &viewer),
        (Some(Shown(Position::Hunt(hunt))), ..) => alone(hunt::board(hunt, &viewer)),
        (Some(Shown(Position::Sail(state))), ..) => alone(sail::board(state, &viewer)),
        (_, Some(placing), _) => alone(placing::board(&placing, &viewer)),
        (.., Some(review)) => alone(battle::review_board(&review)),
        _ => default(),
    });
}
