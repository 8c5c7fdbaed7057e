//! Exporting the games and charts to one file, and importing such a file. Either goes on if Settings is left.

use crate::window::shell::dialogs::{DialogJob, FileDialogs};
use crate::window::shell::jobs::{Job, Jobs};
use crate::window::shell::settings::Files;
use crate::window::shell::states::Step;
use crate::window::ui::button::Button;
use crate::window::ui::text::Text;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{controls, theme};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::store::Store;
use dead_reckoning::store::archive::{ExportReport, Exporter, FILE_NAME, ImportError, ImportReport, Importer, Source};
use std::cell::LazyCell;
use std::{io, iter, mem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>().add_observer(export).add_observer(import);
    app.add_systems(Update, carry_on.in_set(Step::Resolve));
}

/// The export or import that is under way, or how the last one ended.
#[derive(Resource, Default)]
pub struct Transfer {
    stage: Stage,
    /// From 0 to 1, while games are being gathered or added.
    share_done: f32,
    /// The stage has changed since it was last drawn, so its report may be out of sight.
    is_news: bool,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Gathering(Job<Progress<Result<(String, ExportReport), Phrase>>>),
    Writing(DialogJob<io::Result<()>>, Phrase),
    Choosing(DialogJob<io::Result<Source>>),
    Adding(Job<Progress<Result<ImportReport, Phrase>>>),
    Done(Phrase),
    Failed(Phrase),
}

/// What one step of a long task came to.
enum Progress<T> {
    /// The share that is done, from 0 to 1.
    Partway(f32),
    Finished(T),
}

#[derive(Event)]
struct ExportGames;

#[derive(Event)]
struct ImportGames;

impl Transfer {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let is_busy = matches!(self.stage, Stage::Gathering(_) | Stage::Adding(_));
        controls::setting(ui, say!("your-games"), say!("your-games-about"), |ui| {
            let export = Button::new(say!("export")).enabled(!is_busy).triggers(ExportGames);
            let import = Button::new(say!("import")).enabled(!is_busy).triggers(ImportGames);
            Flow::Rows.tools(ui, commands, vec![export, import]);
        });
        let (colour, words) = match &self.stage {
            Stage::Idle | Stage::Writing(..) | Stage::Choosing(_) => return,
            Stage::Gathering(_) | Stage::Adding(_) => (theme::DIM, say!("reading-games")),
            Stage::Done(words) => (theme::GOOD, words.clone()),
            Stage::Failed(words) => (theme::FIRE, words.clone()),
        };
        Text::BODY.coloured(colour).show(ui, words);
        if is_busy {
            controls::progress(ui, self.share_done);
        }
        if mem::take(&mut self.is_news) {
            ui.scroll_to_cursor(None);
        }
    }

    fn enter(&mut self, stage: Stage) {
        *self = Self { stage, share_done: 0.0, is_news: true };
    }
}

fn export(_: On<ExportGames>, mut transfer: ResMut<Transfer>, files: Res<Files>, jobs: Res<Jobs>) {
    transfer.enter(Stage::Gathering(run_in_steps(&jobs, export_steps(Store::clone(&files)))));
}

fn import(_: On<ImportGames>, mut transfer: ResMut<Transfer>, dialogs: Res<FileDialogs>, jobs: Res<Jobs>) {
    transfer.enter(Stage::Choosing(dialogs.open(&jobs)));
}

/// The stored games are first listed in the first step, off the window's thread.
fn export_steps(store: Store) -> impl FnMut() -> Progress<Result<(String, ExportReport), Phrase>> {
    let mut exporter = LazyCell::new(move || Exporter::new(&store).map_err(|cause| say!("not-exported", cause)));
    let mut bytes = Vec::new();
    move || {
        let exporter = match &mut *exporter {
            Ok(exporter) => exporter,
            Err(words) => return Progress::Finished(Err(words.clone())),
        };
        match exporter.write_next(&mut bytes) {
            Ok(true) => Progress::Partway(exporter.share_done()),
            Ok(false) => {
                // JSON is always UTF-8.
                let text = String::from_utf8(mem::take(&mut bytes)).unwrap_or_default();
                Progress::Finished(Ok((text, exporter.report)))
            }
            Err(cause) => Progress::Finished(Err(say!("not-exported", cause))),
        }
    }
}

fn import_steps(store: Store, source: Source) -> impl FnMut() -> Progress<Result<ImportReport, Phrase>> {
    let mut importer = LazyCell::new(move || Importer::new(&store, source).map_err(|error| error.words()));
    move || {
        let importer = match &mut *importer {
            Ok(importer) => importer,
            Err(words) => return Progress::Finished(Err(words.clone())),
        };
        match importer.import_next() {
            Ok(true) => Progress::Partway(importer.share_done()),
            Ok(false) => Progress::Finished(Ok(mem::take(&mut importer.report))),
            Err(cause) => Progress::Finished(Err(ImportError::Io(cause).words())),
        }
    }
}

/// Takes steps until one has finished. The window is woken only when the progress bar would move.
fn run_in_steps<T: Send + 'static>(
    jobs: &Jobs,
    mut step: impl FnMut() -> Progress<T> + Send + 'static,
) -> Job<Progress<T>> {
    const LEAST_VISIBLE_SHARE: f32 = 0.01;
    let mut is_finished = false;
    let mut share_shown = 0.0;
    jobs.stream(iter::from_fn(move || {
        if is_finished {
            return None;
        }
        let progress = step();
        match progress {
            Progress::Partway(share) if share < share_shown + LEAST_VISIBLE_SHARE => return Some(None),
            Progress::Partway(share) => share_shown = share,
            Progress::Finished(_) => is_finished = true,
        }
        Some(Some(progress))
    }))
}

/// Takes all that the job has reported so far.
fn poll<T>(job: &Job<Progress<T>>, share_done: &mut f32) -> Option<T> {
    loop {
        match job.poll()? {
            Progress::Partway(share) => *share_done = share,
            Progress::Finished(result) => return Some(result),
        }
    }
}

fn carry_on(mut transfer: ResMut<Transfer>, dialogs: Res<FileDialogs>, files: Res<Files>, jobs: Res<Jobs>) {
    let Transfer { stage, share_done, .. } = &mut *transfer;
    let next = match &*stage {
        Stage::Gathering(job) if let Some(gathered) = poll(job, share_done) => match gathered {
            Ok((_, report)) if report.games + report.charts == 0 => Stage::Failed(say!("nothing-to-export")),
            Ok((text, report)) => Stage::Writing(dialogs.write(FILE_NAME, text, &jobs), describe_export(report)),
            Err(words) => Stage::Failed(words),
        },
        Stage::Writing(job, report) if let Some(written) = job.poll() => match written {
            Err(no_file) => Stage::Failed(no_file.words("export FILE")),
            Ok(Ok(())) => Stage::Done(report.clone()),
            Ok(Err(cause)) => Stage::Failed(say!("not-exported", cause)),
        },
        Stage::Choosing(job) if let Some(chosen) = job.poll() => match chosen {
            Err(no_file) => Stage::Failed(no_file.words("import FILE")),
            Ok(Ok(source)) => Stage::Adding(run_in_steps(&jobs, import_steps(Store::clone(&files), source))),
            Ok(Err(cause)) => Stage::Failed(ImportError::Io(cause).words()),
        },
        Stage::Adding(job) if let Some(imported) = poll(job, share_done) => match imported {
            Ok(report) => after_import(report),
            Err(words) => Stage::Failed(words),
        },
        _ => return,
    };
    transfer.enter(next);
}

fn describe_export(ExportReport { games, charts, unreadable, holds_seats }: ExportReport) -> Phrase {
    let mut exported = say!("exported", games, unreadable);
    if charts > 0 {
        exported = say!("exported-with-charts", exported, charts);
    }
    if holds_seats {
        exported = say!("exported-with-seats", exported);
    }
    exported
}

fn after_import(report: ImportReport) -> Stage {
    let found = report.found();
    let is_foreign = report.found_no_games();
    let mut imported = say!("imported", added = report.added, known = report.already_here);
    if report.charts_added > 0 {
        imported = say!("imported-with-charts", imported, charts = report.charts_added);
    }
    match (report.unsaved, report.first_fault) {
        (Some(cause), _) => Stage::Failed(say!("imported-but-unsaved", imported, cause)),
        (None, None) if found > 0 => Stage::Done(imported),
        (None, Some((line, cause))) if !is_foreign => {
            Stage::Failed(say!("imported-but-unreadable", imported, unreadable = report.unreadable, line, cause))
        }
        (None, _) => Stage::Failed(say!("no-games-in-file")),
    }
}
