//! The pencil in Sonar and Logic, with which the player marks a square, or pins a buoy's ring so that it stays in view.

use super::CurrentHunt;
use super::review::OpenHuntLesson;
use crate::window::board::hud::Hud;
use crate::window::board::pointing::PencilUsed;
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::hunt::Hunt;
use dead_reckoning::state::{GameHeader, PencilMark};

/// Changes a square's pencil mark, or pins or unpins its buoy, when the pencil is used on it.
pub fn on_pencil_used(
    pencil: On<PencilUsed>,
    game: Single<(&mut CurrentHunt, Option<&mut OpenHuntLesson>)>,
    mut commands: Commands,
) {
    let (mut game, lesson) = game.into_inner();
    // A hint hides the marks and the pins.
    commands.entity(pencil.entity).remove::<SteppedHint>();

    if let Some(mut lesson) = lesson {
        lesson.use_pencil(pencil.square);
    } else if game.hunt().variant().has_buoys() {
        game.cycle_pencil_mark(pencil.square);
    }
}

/// The button that uses the pencil on the square under the crosshair. Its label says what that would do.
pub fn pencil_button(hud: &Hud, hunt: &Hunt, header: &GameHeader) -> CommandButton {
    let square = hud.crosshair_square();
    let has_buoy = hunt.buoy_distance(square).is_some();
    let is_pinned = header.pencil.mark_at(Seat::First, square) == Some(PencilMark::Pinned);
    let has_wreck = hunt.shots().contains(&square) && !has_buoy;

    let label = if !has_buoy {
        say!("pencil-square", square = square.numeric_label())
    } else if is_pinned {
        say!("unpin-ring")
    } else {
        say!("pin-ring")
    };

    let mut pencil = hud.pencil_button(label);
    pencil.button = pencil.button.enabled(!has_wreck);
    pencil
}
