//! Exporting the games and charts to one file, and importing such a file. Either goes on if Settings is left.

use crate::window::app::file_dialogs::{FileDialogJob, FileDialogs};
use crate::window::app::jobs::{Job, JobRunner};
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
    EXPORT_FILE_NAME, ExportReport, Exporter, ImportError, ImportReport, ImportSource, Importer,
};
use std::cell::LazyCell;
use std::{io, iter, mem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImportExport>()
        .add_observer(on_export_games)
        .add_observer(on_import_games);
    app.add_systems(Update, advance_import_export.in_set(FrameSet::ApplyMoves));
}

/// The export or import that is under way, or how the last one ended.
#[derive(Resource, Default)]
pub struct ImportExport {
    stage: ImportExportStage,
    /// From 0 to 1, while games are being gathered or added.
    fraction_done: f32,
    /// The stage has changed since it was last drawn, so its report may be out of sight.
    needs_scroll_into_view: bool,
}

#[derive(Default)]
enum ImportExportStage {
    #[default]
    Idle,
    Exporting(Job<TransferProgress<Result<(String, ExportReport), Phrase>>>),
    WritingFile(FileDialogJob<io::Result<()>>, Phrase),
    ChoosingFile(FileDialogJob<io::Result<ImportSource>>),
    Importing(Job<TransferProgress<Result<ImportReport, Phrase>>>),
    Done(Phrase),
    Failed(Phrase),
}

/// What one step of a long task came to.
enum TransferProgress<T> {
    /// The share that is done, from 0 to 1.
    InProgress(f32),
    Finished(T),
}

#[derive(Event)]
struct ExportGames;

#[derive(Event)]
struct ImportGames;

impl ImportExport {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let is_busy = matches!(
            self.stage,
            ImportExportStage::Exporting(_) | ImportExportStage::Importing(_)
        );
        controls::setting_row(ui, say!("your-games"), say!("your-games-about"), |ui| {
            let export = Button::new(say!("export")).enabled(!is_busy).triggers(ExportGames);
            let import = Button::new(say!("import")).enabled(!is_busy).triggers(ImportGames);
            ButtonLayout::Rows.show_command_buttons(ui, commands, vec![export, import]);
        });
        let (colour, words) = match &self.stage {
            ImportExportStage::Idle | ImportExportStage::WritingFile(..) | ImportExportStage::ChoosingFile(_) => return,
            ImportExportStage::Exporting(_) | ImportExportStage::Importing(_) => {
                (theme::DIM_TEXT, say!("reading-games"))
            }
            ImportExportStage::Done(words) => (theme::POSITIVE, words.clone()),
            ImportExportStage::Failed(words) => (theme::DANGER, words.clone()),
        };
        TextStyle::BODY.coloured(colour).show(ui, words);
        if is_busy {
            controls::progress_bar(ui, self.fraction_done);
        }
        if mem::take(&mut self.needs_scroll_into_view) {
            ui.scroll_to_cursor(None);
        }
    }

    fn set_stage(&mut self, stage: ImportExportStage) {
        *self = Self {
            stage,
            fraction_done: 0.0,
            needs_scroll_into_view: true,
        };
    }
}

fn on_export_games(
    _: On<ExportGames>,
    mut transfer: ResMut<ImportExport>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    transfer.set_stage(ImportExportStage::Exporting(run_in_steps(
        &jobs,
        export_steps(Store::clone(&files)),
    )));
}

fn on_import_games(
    _: On<ImportGames>,
    mut transfer: ResMut<ImportExport>,
    dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
) {
    transfer.set_stage(ImportExportStage::ChoosingFile(dialogs.pick_import_file(&jobs)));
}

/// The stored games are first listed in the first step, off the window's thread.
fn export_steps(store: Store) -> impl FnMut() -> TransferProgress<Result<(String, ExportReport), Phrase>> {
    let mut exporter = LazyCell::new(move || Exporter::new(&store).map_err(|cause| say!("not-exported", cause)));
    let mut bytes = Vec::new();
    move || {
        let exporter = match &mut *exporter {
            Ok(exporter) => exporter,
            Err(words) => return TransferProgress::Finished(Err(words.clone())),
        };
        match exporter.write_next(&mut bytes) {
            Ok(true) => TransferProgress::InProgress(exporter.progress()),
            Ok(false) => {
                // JSON is always UTF-8.
                let text = String::from_utf8(mem::take(&mut bytes)).unwrap_or_default();
                TransferProgress::Finished(Ok((text, exporter.report)))
            }
            Err(cause) => TransferProgress::Finished(Err(say!("not-exported", cause))),
        }
    }
}

fn import_steps(store: Store, source: ImportSource) -> impl FnMut() -> TransferProgress<Result<ImportReport, Phrase>> {
    let mut importer = LazyCell::new(move || Importer::new(&store, source).map_err(|error| error.to_phrase()));
    move || {
        let importer = match &mut *importer {
            Ok(importer) => importer,
            Err(words) => return TransferProgress::Finished(Err(words.clone())),
        };
        match importer.import_next() {
            Ok(true) => TransferProgress::InProgress(importer.progress()),
            Ok(false) => TransferProgress::Finished(Ok(mem::take(&mut importer.report))),
            Err(cause) => TransferProgress::Finished(Err(ImportError::Io(cause).to_phrase())),
        }
    }
}

/// Takes steps until one has finished. The window is woken only when the progress bar would move.
fn run_in_steps<T: Send + 'static>(
    jobs: &JobRunner,
    mut step: impl FnMut() -> TransferProgress<T> + Send + 'static,
) -> Job<TransferProgress<T>> {
    const MIN_VISIBLE_PROGRESS: f32 = 0.01;
    let mut is_finished = false;
    let mut share_shown = 0.0;
    jobs.spawn_steps(iter::from_fn(move || {
        if is_finished {
            return None;
        }
        let progress = step();
        match progress {
            TransferProgress::InProgress(share) if share < share_shown + MIN_VISIBLE_PROGRESS => return Some(None),
            TransferProgress::InProgress(share) => share_shown = share,
            TransferProgress::Finished(_) => is_finished = true,
        }
        Some(Some(progress))
    }))
}

/// Takes all that the job has reported so far.
fn poll_progress<T>(job: &Job<TransferProgress<T>>, share_done: &mut f32) -> Option<T> {
    loop {
        match job.poll()? {
            TransferProgress::InProgress(share) => *share_done = share,
            TransferProgress::Finished(result) => return Some(result),
        }
    }
}

fn advance_import_export(
    mut transfer: ResMut<ImportExport>,
    dialogs: Res<FileDialogs>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let ImportExport {
        stage,
        fraction_done: share_done,
        ..
    } = &mut *transfer;
    let next = match &*stage {
        ImportExportStage::Exporting(job) if let Some(gathered) = poll_progress(job, share_done) => match gathered {
            Ok((_, report)) if report.games + report.charts == 0 => {
                ImportExportStage::Failed(say!("nothing-to-export"))
            }
            Ok((text, report)) => ImportExportStage::WritingFile(
                dialogs.save_text_file(EXPORT_FILE_NAME, text, &jobs),
                describe_export(report),
            ),
            Err(words) => ImportExportStage::Failed(words),
        },
        ImportExportStage::WritingFile(job, report) if let Some(written) = job.poll() => match written {
            Err(no_file) => ImportExportStage::Failed(no_file.to_phrase("export FILE")),
            Ok(Ok(())) => ImportExportStage::Done(report.clone()),
            Ok(Err(cause)) => ImportExportStage::Failed(say!("not-exported", cause)),
        },
        ImportExportStage::ChoosingFile(job) if let Some(chosen) = job.poll() => match chosen {
            Err(no_file) => ImportExportStage::Failed(no_file.to_phrase("import FILE")),
            Ok(Ok(source)) => {
                ImportExportStage::Importing(run_in_steps(&jobs, import_steps(Store::clone(&files), source)))
            }
            Ok(Err(cause)) => ImportExportStage::Failed(ImportError::Io(cause).to_phrase()),
        },
        ImportExportStage::Importing(job) if let Some(imported) = poll_progress(job, share_done) => match imported {
            Ok(report) => stage_after_import(report),
            Err(words) => ImportExportStage::Failed(words),
        },
        _ => return,
    };
    transfer.set_stage(next);
}

fn describe_export(
    ExportReport {
        games,
        charts,
        unreadable,
        contains_seat_keys: holds_seats,
    }: ExportReport,
) -> Phrase {
    let mut exported = say!("exported", games, unreadable);
    if charts > 0 {
        exported = say!("exported-with-charts", exported, charts);
    }
    if holds_seats {
        exported = say!("exported-with-seats", exported);
    }
    exported
}

fn stage_after_import(report: ImportReport) -> ImportExportStage {
    let found = report.items_found();
    let is_foreign = report.is_not_an_export();
    let mut imported = say!(
        "imported",
        added = report.games_added,
        known = report.games_already_stored
    );
    if report.charts_added > 0 {
        imported = say!("imported-with-charts", imported, charts = report.charts_added);
    }
    match (report.write_error, report.first_format_error) {
        (Some(cause), _) => ImportExportStage::Failed(say!("imported-but-unsaved", imported, cause)),
        (None, None) if found > 0 => ImportExportStage::Done(imported),
        (None, Some((line, cause))) if !is_foreign => ImportExportStage::Failed(say!(
            "imported-but-unreadable",
            imported,
            unreadable = report.unreadable,
            line,
            cause
        )),
        (None, _) => ImportExportStage::Failed(say!("no-games-in-file")),
    }
}
