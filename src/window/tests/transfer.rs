//! Export and Import in Settings, with a desk of one file in the place of the system's dialogs.

use super::table::{Table, USUAL_PACE};
use crate::window::shell::dialogs::{Chosen, DialogJob, Dialogs, FileDialogs, NoFile};
use crate::window::shell::jobs::Jobs;
use dead_reckoning::play::Opening;
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::draft::Draft;
use dead_reckoning::store::archive::Source;
use std::io;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Desk(pub Arc<Mutex<Option<String>>>);

impl Dialogs for Desk {
    fn read(&self, _: u64, jobs: &Jobs) -> DialogJob<Chosen> {
        let file = self.0.lock().unwrap().clone().ok_or(NoFile::Cancelled);
        jobs.run(|| file.map(|text| Chosen { name: "desk.txt".into(), text: Ok(text) }))
    }

    fn open(&self, jobs: &Jobs) -> DialogJob<io::Result<Source>> {
        let file = self.0.lock().unwrap().clone().ok_or(NoFile::Cancelled);
        jobs.run(|| file.map(|text| Ok(Source::from_bytes(text))))
    }

    fn write(&self, _: &'static str, text: String, jobs: &Jobs) -> DialogJob<io::Result<()>> {
        *self.0.lock().unwrap() = Some(text);
        jobs.run(|| Ok(Ok(())))
    }
}

#[test]
fn games_are_exported_and_imported_once_and_each_mishap_is_told() {
    let (mut old, mut new) = (Table::with_released_games(USUAL_PACE), Table::opening(USUAL_PACE, |_| Opening::Menu));
    let desk = Desk::default();
    for table in [&mut old, &mut new] {
        table.app.insert_resource(FileDialogs(Box::new(desk.clone())));
        table.press("Settings");
    }
    new.press("Export").sees("no games to export").press("Import").sees("No file was chosen");
    *desk.0.lock().unwrap() = Some("Dear diary".into());
    new.press("Import").sees("There are no games in that file");
    old.press("Export").sees("Exported 9 games.");
    new.press("Import").sees("Imported 9 games.").press("Import").sees("No new games. 9 were here already.");
    desk.0.lock().unwrap().as_mut().unwrap().push_str("{\"version\": 99}");
    new.press("Import").sees("Left out: 1, the first at line 10, because it was saved by a newer version");
    new.press("Back").press("Records").press("Results").sees("1 won, 0 lost");
}

type Answer = Box<dyn FnOnce(Result<String, NoFile>) + Send>;

/// A dialog that stays open until the test answers it, with the text of a file or with why there is none.
#[derive(Clone, Default)]
struct OpenDialog(Arc<Mutex<Option<Answer>>>);

impl OpenDialog {
    fn on(table: &mut Table) -> Self {
        let dialog = Self::default();
        table.app.insert_resource(FileDialogs(Box::new(dialog.clone())));
        dialog
    }

    fn show<T: Send + 'static>(&self, jobs: &Jobs, from_text: fn(String) -> T) -> DialogJob<T> {
        let (job, deliver) = jobs.open();
        *self.0.lock().unwrap() = Some(Box::new(move |text| _ = deliver(Some(text.map(from_text)))));
        job
    }

    fn answer(&self, text: Result<String, NoFile>) {
        self.0.lock().unwrap().take().unwrap()(text);
    }
}

impl Dialogs for OpenDialog {
    fn read(&self, _: u64, jobs: &Jobs) -> DialogJob<Chosen> {
        self.show(jobs, |text| Chosen { name: "Strait.txt".into(), text: Ok(text) })
    }

    fn open(&self, jobs: &Jobs) -> DialogJob<io::Result<Source>> {
        self.show(jobs, |text| Ok(Source::from_bytes(text)))
    }

    fn write(&self, _: &'static str, _: String, jobs: &Jobs) -> DialogJob<io::Result<()>> {
        self.show(jobs, |_| Ok(()))
    }
}

#[test]
fn a_chosen_file_is_read_to_its_end_with_no_further_input() {
    let (mut old, desk) = (Table::with_released_games(USUAL_PACE), Desk::default());
    old.app.insert_resource(FileDialogs(Box::new(desk.clone())));
    old.press("Settings").press("Export").sees("Exported 9 games.");
    let export = desk.0.lock().unwrap().take().unwrap();

    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    let dialog = OpenDialog::on(&mut table);
    table.resize(412, 915).press("Settings").press("Import").wait(2000);
    dialog.answer(Ok(export));
    assert!(table.run_until_asleep().shows("Imported 9 games."), "{:?}", table.text());

    table.press("Back").press("Sail").press("My charts").press("Open a file…").wait(2000);
    dialog.answer(Ok(chart_text::write(&Draft::default())));
    assert!(table.run_until_asleep().shows("Par "), "{:?}", table.text());
}

#[test]
fn a_desktop_with_no_dialog_is_told_what_to_install_and_what_to_type() {
    let mut table = Table::with_released_games(USUAL_PACE);
    let dialog = OpenDialog::on(&mut table);
    let try_without_a_dialog = |table: &mut Table, button: &str, command: &str| {
        table.press(button).until(|_| dialog.0.lock().unwrap().is_some());
        dialog.answer(Err(NoFile::NoDialog));
        table.sees(&format!("xdg-desktop-portal or zenity, or run this in a terminal: dead-reckoning {command} FILE"));
    };
    try_without_a_dialog(table.press("Settings"), "Export", "export");
    try_without_a_dialog(&mut table, "Import", "import");
    try_without_a_dialog(table.press("Back").press("Sail").press("My charts"), "Open a file…", "edit");
}
