//! Zooming and panning the main board. The layout keeps both within bounds.

use super::{
    command::{Asked, Command},
    gestures::Gesture,
    input::{Aim, Reach},
    states::{OnBoard, Step},
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoom>();
    // After typing, so that the dash in A1-A5 does not zoom out.
    app.add_systems(Update, (zoom, pan).after(Step::Input).before(Step::Arrange).run_if(in_state(OnBoard)));
}

const ONE_NOTCH: f32 = 1.25;

#[derive(Resource, Default)]
pub struct Zoom {
    /// The wanted size of a square, in points. `None` leaves it to the layout.
    pub square: Option<f32>,
    /// The place on the board, in squares, that is in the middle of the view.
    pub centre: Option<egui::Vec2>,
    /// Where the sight or the ship was when the view last followed it, and how much room the board had.
    pub followed: Option<(Vec2, egui::Vec2)>,
}

fn zoom(reach: Reach, aim: Res<Aim>, asked: Res<Asked>, mut zoom: ResMut<Zoom>) {
    let Some(board) = reach.layout.main else { return };
    let by_buttons = asked
        .iter()
        .filter_map(|command| if let Command::Zoom(notches) = command { Some((*notches, None)) } else { None });
    let by_gestures = reach.gestures().iter().filter_map(|gesture| match gesture {
        Gesture::Wheel { notches, ctrl: true } => {
            Some((*notches, reach.pointer().filter(|&at| board.view.contains(at))))
        }
        Gesture::Key(press) if aim.typed.is_empty() && matches!(press.text(), Some("+" | "=")) => Some((1.0, None)),
        Gesture::Key(press) if aim.typed.is_empty() && press.text() == Some("-") => Some((-1.0, None)),
        _ => None,
    });
    let mut square = board.square;
    for (notches, pointer) in by_buttons.chain(by_gestures) {
        square = (square * ONE_NOTCH.powf(notches)).clamp(board.least_square, board.most_square);
        // Whatever is under the pointer stays under it. Without a pointer, the sight stays in view.
        let anchor = pointer.unwrap_or(board.view.center());
        let centre = (anchor - board.origin) / board.square + (board.view.center() - anchor) / square;
        (zoom.square, zoom.centre) = (Some(square), Some(centre));
        zoom.followed = zoom.followed.filter(|_| pointer.is_some());
    }
}

fn pan(reach: Reach, mut zoom: ResMut<Zoom>, mut dragged_from: Local<Option<Pos2>>) {
    let Some(board) = reach.layout.main else { return };
    for gesture in reach.gestures() {
        match (gesture, &mut *dragged_from, &mut zoom.centre) {
            (Gesture::Press { button: MouseButton::Middle, at, .. }, from, _) => *from = Some(*at),
            (Gesture::Release { button: MouseButton::Middle, .. }, from, _) => *from = None,
            (Gesture::Moved(at), Some(from), Some(centre)) => {
                *centre -= (*at - std::mem::replace(from, *at)) / board.square
            }
            _ => {}
        }
    }
}
