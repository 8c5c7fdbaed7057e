//! The editor's dialogs: the title and the size, what can be done with the file, and deleting it.

use super::draft_check::DraftChecker;
use super::panels::route_button;
use super::{EditorSession, LeaveEditor, is_editing};
use crate::window::app::file_dialogs::{FileDialogError, FileDialogJob, FileDialogs};
use crate::window::app::jobs::JobRunner;
use crate::window::app::notices::{StatusLine, Warnings};
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate};
use crate::window::board::hud::Hud;
use crate::window::board::sharing::CopyPuzzle;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, controls, text_field};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::chart::{CHART_SIDE_RANGE, Chart};
use dead_reckoning::rules::chart_text::{self, MAX_TITLE_LENGTH};
use std::io;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_save_chart_copy)
        .add_observer(on_delete_chart)
        .add_systems(Update, poll_save_copy_job.in_set(FrameSet::UpdateDisplay));
    let dialogs = (
        draw_details_dialog.run_if(in_state(ActiveDialog::Pause)),
        draw_delete_dialog.run_if(in_state(ActiveDialog::ConfirmDeleteChart)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(UiSet::Dialog).run_if(is_editing));
}

#[derive(Event)]
struct SaveChartCopy;

#[derive(Event)]
struct DeleteChart;

/// The system's dialog is up.
#[derive(Component)]
struct SaveCopyJob(FileDialogJob<io::Result<()>>);

/// The workbench is marked as changed only if something is.
pub fn draw_title_and_size_fields(ui: &mut Ui, bench: &mut ResMut<EditorSession>) {
    let (mut title, mut size) = (bench.editor.draft.title.clone(), bench.editor.draft.terrain.size());
    text_field::show(ui, "title", &mut title, say!("chart-title-hint"), MAX_TITLE_LENGTH);
    controls::size_steppers(
        ui,
        &mut size,
        *CHART_SIDE_RANGE.start() as u8..=*CHART_SIDE_RANGE.end() as u8,
    );
    if title != bench.editor.draft.title || size != bench.editor.draft.terrain.size() {
        bench.editor.draft.title = title;
        bench.editor.draft.resize(size);
        bench.editor.commit_change();
    }
}

/// Only a chart that can be won has a code.
pub fn copy_code_button(bench: &EditorSession, surveyor: &DraftChecker) -> CommandButton {
    let (draft, can_be_won) = (
        &bench.editor.draft,
        matches!(surveyor.result.value, Some(ChartCheck::Voyage { .. })),
    );
    let button = Button::new(say!("copy-code")).shortcut(Action::Share);
    match Chart::new(draft.terrain.clone()) {
        Ok(chart) if can_be_won => {
            let code = Puzzle::CustomChart(chart_text::normalize_title(&draft.title), chart.into()).into();
            button.triggers(CopyPuzzle {
                code,
                result_lines: Vec::new(),
            })
        }
        _ => button.enabled(false).on_press(|_| {}),
    }
}

fn draw_details_dialog(mut hud: Hud, mut bench: ResMut<EditorSession>, surveyor: Single<&DraftChecker>) {
    let tools = vec![
        Button::new(say!("done"))
            .shortcut(Action::Back)
            .primary_with_focus()
            .triggers(Navigate::Dialog(ActiveDialog::None)),
        route_button(&hud, &bench, &surveyor),
        copy_code_button(&bench, &surveyor),
        Button::new(say!("save-a-copy")).triggers(SaveChartCopy),
        Button::new(say!("delete"))
            .enabled(bench.editor.has_file())
            .triggers(Navigate::Dialog(ActiveDialog::ConfirmDeleteChart)),
    ];
    hud.page.show_dialog_with(say!("this-chart"), tools, |ui, _| {
        draw_title_and_size_fields(ui, &mut bench)
    });
}

fn draw_delete_dialog(mut page: Page) {
    let keep = Button::new(say!("keep-it"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let delete = Button::new(say!("delete-for-good"))
        .shortcut(Action::Yes)
        .triggers(DeleteChart);
    page.show_dialog(say!("ask-delete-chart"), say!("delete-chart-note"), vec![keep, delete]);
}

fn on_delete_chart(_: On<DeleteChart>, mut bench: ResMut<EditorSession>, mut commands: Commands) {
    bench.editor.delete();
    commands.trigger(LeaveEditor);
}

fn on_save_chart_copy(
    _: On<SaveChartCopy>,
    bench: Res<EditorSession>,
    dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    commands.spawn((
        DespawnOnExit(Mode::Editor),
        SaveCopyJob(dialogs.save_text_file("chart.txt", chart_text::format_draft(&bench.editor.draft), &jobs)),
    ));
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

fn poll_save_copy_job(
    mut commands: Commands,
    saving: Query<(Entity, &SaveCopyJob)>,
    mut status: ResMut<StatusLine>,
    mut warnings: ResMut<Warnings>,
) {
    for (entity, written) in saving
        .iter()
        .filter_map(|(entity, saving)| Some((entity, saving.0.poll()?)))
    {
        commands.entity(entity).despawn();
        match written {
            Ok(Ok(())) => *status = StatusLine::Advice(say!("copy-saved")),
            Ok(Err(cause)) => *status = StatusLine::Error(say!("copy-not-saved", cause)),
            Err(FileDialogError::Cancelled) => *status = StatusLine::Error(say!("no-file-chosen")),
            // It is too long for the status line. An export holds every chart.
            Err(FileDialogError::Unavailable) => warnings.push(FileDialogError::Unavailable.to_phrase("export FILE")),
        }
    }
}
