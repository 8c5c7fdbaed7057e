//! The chart editor's room. A stroke goes from `painting.rs` into the draft, which `surveying.rs` judges and `display.rs`
//! shows.

mod details;
mod display;
mod painting;
mod palette;
mod panels;
mod surveying;

use super::CurrentSail;
use crate::window::shell::launch;
use crate::window::shell::launch::{Arrival, Launch};
use crate::window::shell::notices::Status;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Go, Room, Screen};
use bevy::prelude::*;
use dead_reckoning::play::editor::Editor;
use dead_reckoning::play::{Opening, Plan};
use dead_reckoning::position::Help;
use dead_reckoning::rules::draft::Brush;
use dead_reckoning::store::settings::LastChart;
use surveying::Surveyor;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((painting::plugin, surveying::plugin, display::plugin, panels::plugin, details::plugin));
    app.add_observer(sail_it).add_observer(come_back).add_observer(leave);
    app.add_systems(OnEnter(Room::Editor), (take_arrival, surveying::begin).chain());
    app.add_systems(OnExit(Room::Editor), put_away.run_if(resource_exists::<Workbench>));
    for room in [Room::None, Room::Hunt, Room::Placing, Room::Lobby] {
        app.add_systems(OnEnter(room), |mut commands: Commands| commands.remove_resource::<Workbench>());
    }
}

/// It lasts while its chart is being tried out, so that the player comes back to it as it was.
#[derive(Resource)]
pub struct Workbench {
    pub editor: Editor,
    brush: Brush,
    wants_route: bool,
    has_shown_route: bool,
    is_on_trial: bool,
}

#[derive(Event)]
struct SailIt;

#[derive(Event)]
pub struct BackToEditor;

#[derive(Event)]
struct Leave;

fn is_editing(room: Res<State<Room>>, screen: Res<State<Screen>>, bench: Option<Res<Workbench>>) -> bool {
    **room == Room::Editor && **screen == Screen::Playing && bench.is_some()
}

fn take_arrival(mut commands: Commands, mut arrival: ResMut<Arrival>, bench: Option<ResMut<Workbench>>) {
    bench.into_iter().for_each(|mut bench| bench.is_on_trial = false);
    if let Some(Opening::Editor(editor)) = arrival.take() {
        commands.insert_resource(Workbench {
            editor: *editor,
            brush: default(),
            wants_route: true,
            has_shown_route: false,
            is_on_trial: false,
        });
    }
}

fn put_away(mut commands: Commands, mut bench: ResMut<Workbench>) {
    bench.editor.keep();
    if !bench.is_on_trial {
        commands.remove_resource::<Workbench>();
    }
}

fn sail_it(
    _: On<SailIt>,
    mut bench: ResMut<Workbench>,
    surveyor: Single<&Surveyor>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    if let Some(obstacle) = surveyor.obstacle(&bench) {
        return status.refuse(obstacle);
    }
    bench.is_on_trial = true;
    let help = bench.has_shown_route.then_some(Help::Answer);
    commands.trigger(Launch::fresh(Plan::Trial(bench.editor.draft.clone().into(), help)));
}

fn come_back(_: On<BackToEditor>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    game.abandon();
    commands.queue(|world: &mut World| launch::enter(world, Room::Editor));
}

fn leave(_: On<Leave>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    preferences.chart = LastChart::Own;
    commands.trigger(Go::To(Screen::NewSail));
}
