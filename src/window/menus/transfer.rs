//! Exporting the games to one file, and importing such a file. Either goes on if Settings is left.

use crate::window::{
    shell::{
        dialogs::{Chosen, FileDialogs},
        jobs::{Job, Jobs},
        settings::Files,
    },
    ui::prelude::*,
};
use dead_reckoning::store::{
    archive::{Export, FILE_NAME, Import, MOST_MEBIBYTES},
    format::FormatError,
};
use std::io;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>().add_observer(export).add_observer(import);
    app.add_systems(Update, carry_on.in_set(Step::Resolve));
}

#[derive(Resource, Default)]
pub struct Transfer {
    stage: Stage,
    /// The stage has changed since it was last drawn, so its report may be out of sight.
    is_news: bool,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Gathering(Job<Export>),
    Writing(Job<Option<io::Result<()>>>, Phrase),
    Choosing(Job<Option<Chosen>>),
    Adding(Job<Import>),
    Done(Phrase),
    Failed(Phrase),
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
        if std::mem::take(&mut self.is_news) {
            ui.scroll_to_cursor(None);
        }
    }
}

fn export(_: On<ExportGames>, mut transfer: ResMut<Transfer>, files: Res<Files>, jobs: Res<Jobs>) {
    transfer.stage = Stage::Gathering(jobs.gather(files.read_games(None), Export::add));
}

fn import(_: On<ImportGames>, mut transfer: ResMut<Transfer>, dialogs: Res<FileDialogs>, jobs: Res<Jobs>) {
    transfer.stage = Stage::Choosing(dialogs.read(MOST_MEBIBYTES, &jobs));
}

fn carry_on(mut transfer: ResMut<Transfer>, dialogs: Res<FileDialogs>, files: Res<Files>, jobs: Res<Jobs>) {
    transfer.stage = match &transfer.stage {
        Stage::Gathering(job) if let Some(Export { text, games, unreadable }) = job.poll() => match games {
            0 => Stage::Failed(say!("nothing-to-export")),
            _ => Stage::Writing(dialogs.write(FILE_NAME, text, &jobs), say!("exported", games, unreadable)),
        },
        Stage::Writing(job, report) if let Some(written) = job.poll() => match written {
            None => Stage::Failed(say!("no-file-chosen")),
            Some(Ok(())) => Stage::Done(report.clone()),
            Some(Err(cause)) => Stage::Failed(say!("not-exported", cause)),
        },
        Stage::Choosing(job) if let Some(chosen) = job.poll() => match chosen.map(|chosen| chosen.text) {
            None => Stage::Failed(say!("no-file-chosen")),
            Some(Ok(text)) => Stage::Adding(jobs.gather(files.import(text), Import::add)),
            Some(Err(cause)) => Stage::Failed(say!("not-imported", cause)),
        },
        Stage::Adding(job) if let Some(import) = job.poll() => report(import),
        _ => return,
    };
    transfer.is_news = true;
}

fn report(Import { added, already_here, unreadable, first_fault, unsaved }: Import) -> Stage {
    let imported = say!("imported", added, known = already_here);
    match (unsaved, first_fault) {
        (Some(cause), _) => Stage::Failed(say!("imported-but-unsaved", imported, cause)),
        (_, None | Some((_, FormatError::Garbled(_)))) if added + already_here == 0 => {
            Stage::Failed(say!("no-games-in-file"))
        }
        (_, Some((line, cause))) => Stage::Failed(say!("imported-but-unreadable", imported, unreadable, line, cause)),
        (None, None) => Stage::Done(imported),
    }
}
