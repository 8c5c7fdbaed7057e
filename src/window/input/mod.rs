//! Mouse, keys, fingers and pads become [`Action`]s, through the one table in `bindings.rs`.

mod actions;
pub mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod device;
mod double_tap;
mod event;
mod gamepad;
pub mod gamepad_driver;
pub mod keyboard_layout;
pub mod layout_detection;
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
pub use double_tap::ButtonsOnScreen;
pub use event::Pinch;
pub use queue::{block_input, block_input_until_drawn};
pub use translator::ZOOM_PER_NOTCH;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<KeyboardTarget>()
        .init_resource::<InputDevice>()
        .add_plugins(queue::plugin);
    app.add_systems(Update, toggle_full_screen.in_set(FrameSet::HandleInput));
}

/// Who has the keys on the page that was last drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum KeyboardTarget {
    /// The arrows move the focus, and Enter takes it.
    #[default]
    Buttons,
    /// A text field among the buttons has the focus, and takes whatever is typed.
    TextField,
    Board,
    /// A board, and its text field for whatever is typed.
    BoardWithField {
        is_empty: bool,
    },
}

/// A run condition: no dialog, curtain or ending has taken the keys from the board.
pub fn board_has_keyboard_focus(keys: Res<KeyboardTarget>) -> bool {
    matches!(*keys, KeyboardTarget::Board | KeyboardTarget::BoardWithField { .. })
}

fn toggle_full_screen(actions: Res<Actions>, mut preferences: ResMut<CurrentSettings>) {
    if actions.just_pressed(Action::FullScreen) {
        preferences.fullscreen ^= true;
    }
}
