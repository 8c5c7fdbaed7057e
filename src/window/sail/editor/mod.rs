//! The chart editor's room. A stroke goes from `painting.rs` into the draft, which `surveying.rs` judges and `display.rs`
//! shows.

mod dialogs;
mod display;
mod draft_check;
mod painting;
mod palette;
mod panels;

use super::CurrentSail;
use crate::window::app::launch;
use crate::window::app::launch::{Launch, PendingScene};
use crate::window::app::notices::StatusLine;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Navigate, Screen};
use bevy::prelude::*;
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::{GamePlan, StartScene};
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::state::HelpKind;
use dead_reckoning::store::settings::LastChart;
use draft_check::DraftChecker;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        painting::plugin,
        draft_check::plugin,
        display::plugin,
        panels::plugin,
        dialogs::plugin,
    ));
    app.add_observer(on_playtest_chart)
        .add_observer(on_back_to_editor)
        .add_observer(on_leave_editor);
    app.add_systems(
        OnEnter(Mode::Editor),
        (open_pending_editor, draft_check::spawn_draft_checker).chain(),
    );
    app.add_systems(
        OnExit(Mode::Editor),
        save_and_close_editor.run_if(resource_exists::<EditorSession>),
    );
    for room in [Mode::None, Mode::Hunt, Mode::Placing, Mode::Lobby] {
        app.add_systems(OnEnter(room), |mut commands: Commands| {
            commands.remove_resource::<EditorSession>()
        });
    }
}

/// It lasts while its chart is being tried out, so that the player comes back to it as it was.
#[derive(Resource)]
pub struct EditorSession {
    pub editor: ChartEditor,
    brush: Brush,
    wants_route: bool,
    has_shown_route: bool,
    is_playtesting: bool,
}

#[derive(Event)]
struct PlaytestChart;

#[derive(Event)]
pub struct BackToEditor;

#[derive(Event)]
struct LeaveEditor;

fn is_editing(room: Res<State<Mode>>, screen: Res<State<Screen>>, bench: Option<Res<EditorSession>>) -> bool {
    **room == Mode::Editor && **screen == Screen::Playing && bench.is_some()
}

fn open_pending_editor(
    mut commands: Commands,
    mut arrival: ResMut<PendingScene>,
    bench: Option<ResMut<EditorSession>>,
) {
    bench.into_iter().for_each(|mut bench| bench.is_playtesting = false);
    if let Some(StartScene::Editor(editor)) = arrival.take() {
        commands.insert_resource(EditorSession {
            editor: *editor,
            brush: default(),
            wants_route: true,
            has_shown_route: false,
            is_playtesting: false,
        });
    }
}

fn save_and_close_editor(mut commands: Commands, mut bench: ResMut<EditorSession>) {
    bench.editor.commit_change();
    if !bench.is_playtesting {
        commands.remove_resource::<EditorSession>();
    }
}

fn on_playtest_chart(
    _: On<PlaytestChart>,
    mut bench: ResMut<EditorSession>,
    surveyor: Single<&DraftChecker>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    if let Some(obstacle) = surveyor.obstacle(&bench) {
        return status.show_error(obstacle);
    }
    bench.is_playtesting = true;
    let help = bench.has_shown_route.then_some(HelpKind::Answer);
    commands.trigger(Launch::new_game(GamePlan::EditorPlaytest(
        bench.editor.draft.clone().into(),
        help,
    )));
}

fn on_back_to_editor(_: On<BackToEditor>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    game.abandon();
    commands.queue(|world: &mut World| launch::enter_mode(world, Mode::Editor));
}

fn on_leave_editor(_: On<LeaveEditor>, mut preferences: ResMut<CurrentSettings>, mut commands: Commands) {
    preferences.chart = LastChart::Own;
    commands.trigger(Navigate::To(Screen::NewSail));
}
