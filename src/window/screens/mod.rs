//! What egui draws: menus, and the panels around the boards. A screen only reads the game and sends commands.

mod asking;
mod battle;
mod boards;
mod curtain;
mod game_over;
mod help;
mod hud;
mod hunt;
mod illustrations;
mod menu;
mod new_battle;
mod new_hunt;
mod new_sail;
mod pause;
mod placing;
mod records;
mod review;
mod sail;
mod settings;
mod warnings;

use super::{states::OnBoard, widgets::backing};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Boards, Layer::Screen, Layer::Ending, Layer::Dialog, Layer::Warning).chain(),
    );
    app.add_plugins(backing::plugin);
    app.add_systems(EguiPrimaryContextPass, backing::open.in_set(Layer::Boards).run_if(in_state(OnBoard)));
    app.add_systems(EguiPrimaryContextPass, backing::close.after(Layer::Screen).before(Layer::Ending));
    app.add_plugins((
        menu::plugin,
        new_battle::plugin,
        new_hunt::plugin,
        new_sail::plugin,
        help::plugin,
        records::plugin,
        settings::plugin,
    ));
    app.add_plugins((boards::plugin, placing::plugin, battle::plugin, hunt::plugin, sail::plugin, review::plugin));
    app.add_plugins((game_over::plugin, curtain::plugin, pause::plugin, asking::plugin, warnings::plugin));
}

/// From the bottom up.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Boards,
    Screen,
    Ending,
    Dialog,
    Warning,
}

/// What nearly every screen needs.
mod prelude {
    pub(super) use super::Layer;
    pub(super) use crate::store::position::Help;
    pub(super) use crate::window::{
        command::Command,
        layout::Cut,
        states::{Pause, Screen},
        theme,
        widgets::{Button, Canvas, caption, controls, figure, label_in, panel, paragraph, pictures, titled_panel},
    };
    pub use bevy::prelude::{
        App, IntoScheduleConfigs, Local, OnEnter, OnExit, Res, ResMut, Resource, Result, Update, default, in_state,
    };
    pub use bevy_egui::{
        EguiPrimaryContextPass as Drawing,
        egui::{Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2},
    };
}
