//! A shell's arc to the cell that it will fall on.

use super::cell::Cell;
use super::dressing::{Picture, place};
use super::frame::OnScreen;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use bevy::prelude::*;
use bevy_egui::egui;
use std::f32::consts::PI;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InFlight>().add_systems(Update, fly_shell.in_set(Step::Dress));
}

const ABOVE_BOARDS: f32 = 400.0;

/// The cell that a shell is flying to, and how far it has got, from 0 to 1.
#[derive(Resource, Default)]
pub struct InFlight(pub Option<(Entity, f32)>);

#[derive(Component)]
struct Shell;

/// It comes from the middle of the other board, or from below if there is none.
fn fly_shell(
    mut commands: Commands,
    in_flight: Res<InFlight>,
    cells: Query<(&Cell, &ChildOf)>,
    boards: Query<(Entity, &OnScreen)>,
    shells: Query<Entity, With<Shell>>,
) {
    shells.iter().for_each(|shell| commands.entity(shell).despawn());
    let Some(((cell, parent), progress)) =
        in_flight.0.and_then(|(cell, progress)| Some((cells.get(cell).ok()?, progress)))
    else {
        return;
    };
    let frames = || boards.iter().filter_map(|(board, on_screen)| Some((board, on_screen.0?)));
    let Some((_, target)) = frames().find(|&(board, _)| board == parent.parent()) else { return };
    let from = frames()
        .find(|&(board, _)| board != parent.parent())
        .map_or(target.view.center_bottom(), |(_, other)| other.view.center());
    let (largest, frame) =
        frames().max_by(|a, b| a.1.square.total_cmp(&b.1.square)).unwrap_or((parent.parent(), target));

    let to = target.rect(cell.square).center();
    let at = |progress: f32| from.lerp(to, progress) - egui::Vec2::Y * from.distance(to) * progress * (1.0 - progress);
    let (here, heading) = (at(progress), (at(progress + 0.01) - at(progress)).angle());
    let size = frame.square.clamp(30.0, 56.0) * (0.7 + 0.5 * (progress * PI).sin());
    let transform = place(Vec2::new(here.x, here.y), heading, ABOVE_BOARDS).with_scale(Vec3::new(size, size, 1.0));
    commands.spawn((Shell, Picture { art: Art::Shell, board: largest }, transform));
}
