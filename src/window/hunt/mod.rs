//! Hunt in the window: one player fires at a board on which five ships are hidden.
//!
//! Hunt has three variants. In Classic a shot only hits or misses. In Sonar each miss leaves a *buoy*, which shows the
//! distance to the nearest ship afloat. The squares at that distance from the buoy are its *ring*. Logic is Sonar on
//! a board that begins with enough buoys to need no guess.
//!
//! This is the smallest of the three games, so it is the best one to read first. Its rules are in the library, in
//! `rules/hunt.rs`. These files follow a game from start to end:
//!
//! 1. [`options`] is the page on which the player picks a variant.
//! 2. [`setup`] spawns two entities: the game, which has [`CurrentHunt`], and the board.
//! 3. [`hit_resolution`] turns a click or a typed square into a shot, applies it, and queues its animation.
//! 4. `board/animation.rs`, which all games share, plays the animation and then updates `Displayed<Hunt>`.
//! 5. [`impact`] plays the sound and the particles of the shot that has landed.
//! 6. [`display`] puts components on the board's cells to match `Displayed<Hunt>`. The sprites follow those.
//! 7. [`panels`] draws the page around the board with egui, in every frame.
//! 8. [`ending`] works out the result once the last ship is sunk.
//! 9. [`review`] brings back the misses that have the most to teach.

mod appearance;
mod buttons;
mod display;
mod ending;
mod explanation;
mod hints;
mod hit_resolution;
pub mod illustrations;
mod impact;
mod log;
mod options;
mod panels;
mod pencil;
mod prompt;
mod review;
mod setup;
mod solver_replay;

use crate::window::board::animation::{self, AnimatedState};
use bevy::prelude::*;
use dead_reckoning::play::hunt::{HuntEvent, HuntGame};
use dead_reckoning::rules::hunt::Hunt;

/// Adds all of Hunt: its options page, and the systems and observers that run and draw a game.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        setup::plugin,
        hit_resolution::plugin,
        animation::plugin::<Hunt>,
        impact::plugin,
        hints::plugin,
        display::plugin,
        review::plugin,
        solver_replay::plugin,
        ending::plugin,
        panels::plugin,
    ));
}

/// The Hunt that is being played, with every shot applied and saved.
///
/// The board is not drawn from this, but from the `Displayed<Hunt>` on the same entity. That is a copy which gets each
/// shot only when its shell lands, so that the outcome does not appear early.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentHunt(HuntGame);

/// Lets the animation queue that all games share play a Hunt.
impl AnimatedState for Hunt {
    type Event = HuntEvent;

    fn is_over(&self) -> bool {
        self.is_game_over()
    }
}
