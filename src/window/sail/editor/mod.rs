//! The chart editor, in which the player draws a chart of their own. The chart that is being drawn is called the draft.
//!
//! `painting.rs` changes the draft, `draft_check.rs` finds whether it can be won, and `display.rs` shows both. This
//! file opens and closes the editor, and starts a playtest, which is a game of Sail on the draft.

mod buttons;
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

/// Adds the editor's page, dialogs and input, and the systems that open and close it.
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
    for mode in [Mode::None, Mode::Hunt, Mode::Placing, Mode::Lobby] {
        app.add_systems(OnEnter(mode), end_editor_session);
    }
}

/// The state of the open editor. It lasts through a playtest too, so that the player comes back to it as it was.
#[derive(Resource)]
pub struct EditorSession {
    /// The draft, with its file and its undo history.
    pub editor: ChartEditor,
    brush: Brush,
    /// Whether the player has the shortest route switched on. [`DraftChecker::shows_route`] says whether it is drawn.
    wants_route: bool,
    /// Whether the route has been shown at any time in this session. If so, a playtest counts as helped.
    has_shown_route: bool,
    /// Whether the editor is being left for a playtest, or has been, so that this resource must be kept.
    is_playtesting: bool,
}

/// The event that starts a playtest of the draft.
#[derive(Event)]
struct PlaytestChart;

/// The event that ends a playtest and returns to the editor.
#[derive(Event)]
pub struct BackToEditor;

/// The event that closes the editor and returns to the chart picker.
#[derive(Event)]
struct LeaveEditor;

/// A run condition: the editor is open and on screen.
fn is_editing(mode: Res<State<Mode>>, screen: Res<State<Screen>>, session: Option<Res<EditorSession>>) -> bool {
    **mode == Mode::Editor && **screen == Screen::Playing && session.is_some()
}

/// Starts a session for the pending scene, on entering [`Mode::Editor`]. After a playtest there is no such scene, and
/// the old session goes on.
fn open_pending_editor(
    mut commands: Commands,
    mut pending_scene: ResMut<PendingScene>,
    old_session: Option<ResMut<EditorSession>>,
) {
    if let Some(mut session) = old_session {
        session.is_playtesting = false;
    }

    let scene = pending_scene.take();
    if let Some(StartScene::Editor(editor)) = scene {
        commands.insert_resource(EditorSession {
            editor: *editor,
            brush: default(),
            wants_route: true,
            has_shown_route: false,
            is_playtesting: false,
        });
    }
}

/// Saves the draft on leaving [`Mode::Editor`], and ends the session unless a playtest is starting.
fn save_and_close_editor(mut commands: Commands, mut session: ResMut<EditorSession>) {
    session.editor.commit_change();
    if !session.is_playtesting {
        commands.remove_resource::<EditorSession>();
    }
}

/// Ends the session when the player goes from a playtest to the menu or to another kind of game.
fn end_editor_session(mut commands: Commands) {
    commands.remove_resource::<EditorSession>();
}

/// Launches the game for a [`PlaytestChart`], or says in the status line why the draft cannot be sailed.
fn on_playtest_chart(
    _: On<PlaytestChart>,
    mut session: ResMut<EditorSession>,
    checker: Single<&DraftChecker>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    if let Some(problem) = checker.current_problem(&session) {
        status.show_error(problem);
        return;
    }

    session.is_playtesting = true;
    let help = session.has_shown_route.then_some(HelpKind::Answer);
    let plan = GamePlan::EditorPlaytest(session.editor.draft.clone().into(), help);
    commands.trigger(Launch::new_game(plan));
}

/// Returns to the editor for a [`BackToEditor`]. The playtest is abandoned, so that Continue does not offer it.
fn on_back_to_editor(_: On<BackToEditor>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    game.abandon();
    commands.queue(|world: &mut World| launch::enter_mode(world, Mode::Editor));
}

/// Opens the chart picker for a [`LeaveEditor`], on its tab for the player's own charts.
fn on_leave_editor(_: On<LeaveEditor>, mut settings: ResMut<CurrentSettings>, mut commands: Commands) {
    settings.chart = LastChart::Own;
    commands.trigger(Navigate::To(Screen::NewSail));
}
