//! Turns the mouse, the keyboard, touches and gamepads into [`Actions`], which the rest of the game reads.
//!
//! Input passes through four stages, all in [`FrameSet::ReadInput`]:
//!
//! 1. `translator.rs` and `gamepad.rs` turn Bevy's events into `InputEvent`s, which are the same for every device.
//! 2. `queue.rs` keeps those in the order in which they happened.
//! 3. `dispatch.rs` takes one frame's worth from the queue, and looks each press up in the table in `bindings.rs`.
//! 4. `actions.rs` holds the result for the rest of the frame, both for the game's systems and for egui.
//!
//! Positions and distances are in points, which are egui's unit. `app/viewport.rs` decides how large a point is.

mod actions;
pub mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod device;
mod dispatch;
mod double_tap;
mod event;
mod game_over_guard;
mod gamepad;
pub mod gamepad_driver;
pub mod keyboard_layout;
mod keyboard_target;
pub mod layout_detection;
mod modifiers;
pub mod pointer_gesture;
mod queue;
mod to_egui;
mod touch;
mod translator;

use super::app::settings::CurrentSettings;
use super::app::states::FrameSet;
pub use actions::Actions;
use bevy::prelude::*;
pub use bindings::Action;
pub use device::InputDevice;
pub use dispatch::{block_input, block_input_until_drawn};
pub use double_tap::{ButtonArea, ButtonsOnScreen};
pub use event::Pinch;
pub use keyboard_target::{KeyboardTarget, board_has_keyboard_focus};
pub use translator::ZOOM_PER_NOTCH;

/// Adds the resources and systems that fill [`Actions`] in each frame, and the full-screen key.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<KeyboardTarget>()
        .init_resource::<InputDevice>();
    app.add_plugins((queue::plugin, dispatch::plugin));
    app.add_systems(
        Update,
        (
            queue::enqueue_window_events,
            queue::enqueue_gamepad_events,
            queue::sync_modifiers,
            dispatch::dispatch_input,
        )
            .chain()
            .in_set(FrameSet::ReadInput),
    );
    app.add_systems(Update, toggle_full_screen.in_set(FrameSet::HandleInput));
}

/// Switches the full-screen setting when its key is pressed, on any screen. `app/platform/` applies the setting.
fn toggle_full_screen(actions: Res<Actions>, mut settings: ResMut<CurrentSettings>) {
    if actions.just_pressed(Action::FullScreen) {
        settings.fullscreen = !settings.fullscreen;
    }
}
