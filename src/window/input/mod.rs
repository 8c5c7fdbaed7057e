//! Mouse, keys, fingers and pads become [`Action`]s, through the one table in `bindings.rs`.

mod actions;
pub mod bindings;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod device;
mod double_tap;
mod fingers;
mod gesture;
mod interpreter;
pub mod keyboard;
pub mod keymap;
mod pad;
pub mod pad_driver;
mod queue;
pub mod stroke;
mod to_egui;

use super::shell::settings::Preferences;
use super::shell::states::Step;
pub use actions::Actions;
use bevy::prelude::*;
pub use bindings::Action;
pub use device::Device;
pub use double_tap::ButtonsOnScreen;
pub use gesture::Pinch;
pub use interpreter::ZOOM_OF_A_NOTCH;
pub use queue::{hold_input, show_new_view};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>().init_resource::<KeysGoTo>().init_resource::<Device>().add_plugins(queue::plugin);
    app.add_systems(Update, toggle_full_screen.in_set(Step::Input));
}

/// Who has the keys on the page that was last drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum KeysGoTo {
    /// The arrows move the focus, and Enter takes it.
    #[default]
    Buttons,
    /// A text field among the buttons has the focus, and takes whatever is typed.
    Text,
    Board,
    /// A board, and its text field for whatever is typed.
    Field {
        is_empty: bool,
    },
}

/// A run condition: no dialog, curtain or ending has taken the keys from the board.
pub fn board_has_the_keys(keys: Res<KeysGoTo>) -> bool {
    matches!(*keys, KeysGoTo::Board | KeysGoTo::Field { .. })
}

fn toggle_full_screen(actions: Res<Actions>, mut preferences: ResMut<Preferences>) {
    if actions.has_fresh(Action::FullScreen) {
        preferences.fullscreen ^= true;
    }
}
