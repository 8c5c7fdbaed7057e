//! The row of Settings that exports the player's games and charts to one file, and imports such a file.
//!
//! An export or an import carries on if Settings is left, so its state is a resource.

mod transfer_jobs;

use crate::window::app::file_dialogs::{FileDialogJob, FileDialogs};
use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::button::Button;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{controls, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::store::Store;
use dead_reckoning::store::archive::{
    EXPORT_FILE_NAME, ExportReport, ImportError, ImportReport, ImportSource, UnreadableRecord,
};
use std::io;
use transfer_jobs::{ExportedText, TransferJob};

/// Adds [`ImportExport`], the observers that start an export or an import, and the system that carries them on.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImportExport>()
        .add_observer(on_export_games)
        .add_observer(on_import_games);
    app.add_systems(Update, advance_import_export.in_set(FrameSet::ApplyMoves));
}

/// The export or import that is under way, or how the last one ended.
#[derive(Resource, Default)]
pub struct ImportExport {
    stage: Stage,
    /// Whether the stage has changed since its message was last drawn. The message may then be out of sight.
    needs_scroll_into_view: bool,
}

/// How far an export or an import has got.
///
/// An export goes through `Exporting` and `WritingFile`, and an import through `ChoosingFile` and `Importing`. Each
/// ends in `Done` or `Failed`.
#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    /// The games and charts are being gathered into one text.
    Exporting(TransferJob<ExportedText>),
    /// The dialog for saving that text is open.
    WritingFile {
        dialog: FileDialogJob<io::Result<()>>,
        /// What to show once the file has been written.
        success_message: Phrase,
    },
    /// The dialog for choosing a file to import is open.
    ChoosingFile(FileDialogJob<io::Result<ImportSource>>),
    /// The file's games and charts are being added to the store.
    Importing(TransferJob<ImportReport>),
    /// It succeeded, and this message says what was done.
    Done(Phrase),
    /// It failed in whole or in part, and this message says why.
    Failed(Phrase),
}

/// A request to start an export.
#[derive(Event)]
struct ExportGames;

/// A request to start an import.
#[derive(Event)]
struct ImportGames;

impl ImportExport {
    /// Draws the row with the Export and Import buttons, and under it the progress or the result.
    pub fn show(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let fraction_done = self.fraction_done();
        let is_busy = fraction_done.is_some();
        controls::setting_row(ui, say!("your-games"), say!("your-games-about"), |ui| {
            let export = Button::new(say!("export")).enabled(!is_busy).triggers(ExportGames);
            let import = Button::new(say!("import")).enabled(!is_busy).triggers(ImportGames);
            ButtonLayout::Rows.show_command_buttons(ui, commands, vec![export, import]);
        });

        let (colour, message) = match &self.stage {
            Stage::Idle | Stage::WritingFile { .. } | Stage::ChoosingFile(_) => return,
            Stage::Exporting(_) | Stage::Importing(_) => (theme::DIM_TEXT, say!("reading-games")),
            Stage::Done(message) => (theme::POSITIVE, message.clone()),
            Stage::Failed(message) => (theme::DANGER, message.clone()),
        };
        TextStyle::BODY.coloured(colour).show(ui, message);
        if let Some(fraction_done) = fraction_done {
            controls::progress_bar(ui, fraction_done);
        }

        if self.needs_scroll_into_view {
            self.needs_scroll_into_view = false;
            ui.scroll_to_cursor(None);
        }
    }

    /// The progress from 0 to 1. `None` unless games are being gathered or added.
    fn fraction_done(&self) -> Option<f32> {
        match &self.stage {
            Stage::Exporting(job) => Some(job.fraction_done()),
            Stage::Importing(job) => Some(job.fraction_done()),
            _ => None,
        }
    }

    fn set_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.needs_scroll_into_view = true;
    }
}

/// Starts gathering the games when Export is pressed.
fn on_export_games(
    _: On<ExportGames>,
    mut import_export: ResMut<ImportExport>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let job = transfer_jobs::start_export(Store::clone(&store), &jobs);
    import_export.set_stage(Stage::Exporting(job));
}

/// Opens the dialog for choosing a file when Import is pressed.
fn on_import_games(
    _: On<ImportGames>,
    mut import_export: ResMut<ImportExport>,
    dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
) {
    import_export.set_stage(Stage::ChoosingFile(dialogs.pick_import_file(&jobs)));
}

/// In each frame, checks the current stage's job, and moves on to the next stage if that has finished.
fn advance_import_export(
    mut import_export: ResMut<ImportExport>,
    dialogs: Res<FileDialogs>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let next_stage = match &mut import_export.stage {
        Stage::Idle | Stage::Done(_) | Stage::Failed(_) => return,
        Stage::Exporting(job) => match job.poll() {
            None => return,
            Some(Ok(exported)) => start_writing_file(exported, &dialogs, &jobs),
            Some(Err(message)) => Stage::Failed(message),
        },
        Stage::WritingFile {
            dialog,
            success_message,
        } => match dialog.poll() {
            None => return,
            Some(Ok(Ok(()))) => Stage::Done(success_message.clone()),
            Some(Ok(Err(write_error))) => Stage::Failed(say!("not-exported", cause = write_error)),
            Some(Err(dialog_error)) => Stage::Failed(dialog_error.to_phrase("export FILE")),
        },
        Stage::ChoosingFile(dialog) => match dialog.poll() {
            None => return,
            Some(Ok(Ok(source))) => Stage::Importing(transfer_jobs::start_import(Store::clone(&store), source, &jobs)),
            Some(Ok(Err(read_error))) => Stage::Failed(ImportError::Io(read_error).to_phrase()),
            Some(Err(dialog_error)) => Stage::Failed(dialog_error.to_phrase("import FILE")),
        },
        Stage::Importing(job) => match job.poll() {
            None => return,
            Some(Ok(report)) => stage_after_import(report),
            Some(Err(message)) => Stage::Failed(message),
        },
    };
    import_export.set_stage(next_stage);
}

/// Opens the dialog for saving an export, unless it has nothing in it. Returns the stage that this leads to.
fn start_writing_file(exported: ExportedText, dialogs: &FileDialogs, jobs: &JobRunner) -> Stage {
    if exported.report.games + exported.report.charts == 0 {
        return Stage::Failed(say!("nothing-to-export"));
    }
    Stage::WritingFile {
        dialog: dialogs.save_text_file(EXPORT_FILE_NAME, exported.text, jobs),
        success_message: describe_export(exported.report),
    }
}

/// The message that says what an export has in it.
fn describe_export(report: ExportReport) -> Phrase {
    let mut message = say!("exported", games = report.games, unreadable = report.unreadable);
    if report.charts > 0 {
        message = say!("exported-with-charts", exported = message, charts = report.charts);
    }
    if report.contains_seat_keys {
        message = say!("exported-with-seats", exported = message);
    }
    message
}

/// The last stage of an import that has read its whole file. It is `Done` only if the file had something in it, and all
/// of that could be read and stored.
fn stage_after_import(report: ImportReport) -> Stage {
    let is_empty = report.items_found() == 0;
    let is_not_an_export = report.is_not_an_export();

    let mut imported = say!(
        "imported",
        added = report.games_added,
        known = report.games_already_stored
    );
    if report.charts_added > 0 {
        imported = say!("imported-with-charts", imported, charts = report.charts_added);
    }

    if let Some(cause) = report.write_error {
        Stage::Failed(say!("imported-but-unsaved", imported, cause))
    } else if is_not_an_export {
        Stage::Failed(say!("no-games-in-file"))
    } else if let Some(UnreadableRecord { line, error: cause }) = report.first_format_error {
        let unreadable = report.unreadable;
        Stage::Failed(say!("imported-but-unreadable", imported, unreadable, line, cause))
    } else if is_empty {
        Stage::Failed(say!("no-games-in-file"))
    } else {
        Stage::Done(imported)
    }
}
