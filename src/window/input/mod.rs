//! Mouse and keys become [`Action`]s, through the one table in `bindings.rs`.

pub mod bindings;
mod interpreter;
pub mod keyboard;
pub mod keymap;
mod queue;
mod to_egui;

use super::shell::{settings::Preferences, states::Step};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
pub use bindings::Action;
pub use queue::{hold_input, show_new_view};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>().init_resource::<KeysGoTo>().add_plugins(queue::plugin);
    app.add_systems(Update, toggle_full_screen.in_set(Step::Input));
}

/// What the player did in this frame.
#[derive(Resource, Default)]
pub struct Actions {
    /// All that one press is bound to. R is Restart and Records, and whichever is on screen takes it.
    pub pressed: Vec<Action>,
    pub released: Vec<Action>,
    /// The press is a held key repeating, or the second half of a double click.
    pub is_repeat: bool,
    /// In points.
    pub pointer: Option<Pos2>,
    pub used_pointer: bool,
    pub for_egui: Vec<egui::Event>,
}

impl Actions {
    /// For what may go on and on.
    pub fn has(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// For what should happen once to a press.
    pub fn has_fresh(&self, action: Action) -> bool {
        self.has(action) && !self.is_repeat
    }
}

/// Who has the keys on the page that was last drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum KeysGoTo {
    /// The arrows move the focus, and Enter takes it.
    #[default]
    Buttons,
    Board,
    /// A board, and its text field for whatever is typed.
    Field {
        is_empty: bool,
    },
}

/// A run condition: no dialog, curtain or ending has taken the keys from the board.
pub fn board_has_the_keys(keys: Res<KeysGoTo>) -> bool {
    *keys != KeysGoTo::Buttons
}

fn toggle_full_screen(actions: Res<Actions>, mut preferences: ResMut<Preferences>) {
    if actions.has_fresh(Action::FullScreen) {
        preferences.fullscreen ^= true;
    }
}
