//! The editor's two dialogs. The details dialog has the draft's title and size, and what can be done with its file. The
//! other asks before the chart is deleted.

use super::buttons::{copy_code_button, route_button};
use super::draft_check::DraftChecker;
use super::{EditorSession, LeaveEditor, is_editing};
use crate::window::app::file_dialogs::{FileDialogError, FileDialogJob, FileDialogs};
use crate::window::app::jobs::JobRunner;
use crate::window::app::notices::{StatusLine, Warnings};
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate};
use crate::window::board::hud::Hud;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::{UiSet, controls, text_field};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::chart::CHART_SIDE_RANGE;
use dead_reckoning::rules::chart_text::{self, MAX_TITLE_LENGTH};
use std::io;

/// Adds the dialogs, and what their buttons do.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_save_chart_copy);
    app.add_observer(on_delete_chart);
    app.add_systems(Update, poll_save_copy_job.in_set(FrameSet::UpdateDisplay));

    let dialogs = (
        draw_details_dialog.run_if(in_state(ActiveDialog::ChartDetails)),
        draw_delete_dialog.run_if(in_state(ActiveDialog::ConfirmDeleteChart)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(UiSet::Dialog).run_if(is_editing));
}

/// The event that asks for a copy of the draft to be saved to a file of the player's choice.
#[derive(Event)]
struct SaveChartCopy;

/// The event that deletes the chart's file, once the player has confirmed it.
#[derive(Event)]
struct DeleteChart;

/// The job that waits for the system's save dialog, and then writes the copy.
#[derive(Component)]
struct SaveCopyJob(FileDialogJob<io::Result<()>>);

/// Draws the controls for the draft's title and size, and commits any change.
///
/// It takes the `ResMut` itself, so that the session is marked as changed only if it is.
pub fn draw_title_and_size_fields(ui: &mut Ui, session: &mut ResMut<EditorSession>) {
    let draft = &session.editor.draft;
    let mut title = draft.title.clone();
    let mut size = draft.terrain.size();

    let allowed_sides = *CHART_SIDE_RANGE.start() as u8..=*CHART_SIDE_RANGE.end() as u8;
    text_field::show(ui, "title", &mut title, say!("chart-title-hint"), MAX_TITLE_LENGTH);
    controls::size_steppers(ui, &mut size, allowed_sides);

    if title != draft.title || size != draft.terrain.size() {
        session.editor.draft.title = title;
        session.editor.draft.resize(size);
        session.editor.commit_change();
    }
}

/// Draws the details dialog, in every egui pass while it is open.
fn draw_details_dialog(mut hud: Hud, mut session: ResMut<EditorSession>, checker: Single<&DraftChecker>) {
    let buttons = vec![
        Button::new(say!("done"))
            .shortcut(Action::Back)
            .primary_with_focus()
            .triggers(Navigate::Dialog(ActiveDialog::None)),
        route_button(&hud, &session, &checker),
        copy_code_button(&session, &checker),
        Button::new(say!("save-a-copy")).triggers(SaveChartCopy),
        Button::new(say!("delete"))
            .enabled(session.editor.has_file())
            .triggers(Navigate::Dialog(ActiveDialog::ConfirmDeleteChart)),
    ];
    hud.page.show_dialog_with(say!("this-chart"), buttons, |ui, _| {
        draw_title_and_size_fields(ui, &mut session);
    });
}

/// Draws the dialog that asks whether to delete the chart, in every egui pass while it is open.
fn draw_delete_dialog(mut page: Page) {
    let keep = Button::new(say!("keep-it"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let delete = Button::new(say!("delete-for-good"))
        .shortcut(Action::ConfirmIrreversible)
        .triggers(DeleteChart);
    page.show_dialog(say!("ask-delete-chart"), say!("delete-chart-note"), vec![keep, delete]);
}

/// Deletes the file and leaves the editor, for a [`DeleteChart`].
fn on_delete_chart(_: On<DeleteChart>, mut session: ResMut<EditorSession>, mut commands: Commands) {
    session.editor.delete();
    commands.trigger(LeaveEditor);
}

/// Opens the system's save dialog in place of the details dialog, for a [`SaveChartCopy`].
fn on_save_chart_copy(
    _: On<SaveChartCopy>,
    session: Res<EditorSession>,
    file_dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    let text = chart_text::format_draft(&session.editor.draft);
    let job = file_dialogs.save_text_file("chart.txt", text, &jobs);
    commands.spawn((DespawnOnExit(Mode::Editor), SaveCopyJob(job)));
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

/// Tells the player whether the copy was saved, in the frame when its job finishes.
fn poll_save_copy_job(
    mut commands: Commands,
    save_jobs: Query<(Entity, &SaveCopyJob)>,
    mut status: ResMut<StatusLine>,
    mut warnings: ResMut<Warnings>,
) {
    for (entity, job) in &save_jobs {
        let Some(result) = job.0.poll() else {
            continue;
        };
        commands.entity(entity).despawn();

        match result {
            Ok(Ok(())) => *status = StatusLine::Advice(say!("copy-saved")),
            Ok(Err(cause)) => *status = StatusLine::Error(say!("copy-not-saved", cause)),
            Err(FileDialogError::Cancelled) => *status = StatusLine::Error(say!("no-file-chosen")),
            // This message is too long for the status line. It suggests `export`, whose file holds every chart.
            Err(FileDialogError::Unavailable) => warnings.push(FileDialogError::Unavailable.to_phrase("export FILE")),
        }
    }
}
