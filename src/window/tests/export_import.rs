//! Export and Import in Settings, with a desk of one file in the place of the system's dialogs.

use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob, FileDialogs};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::play::StartScene;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::chart_text;
use dead_reckoning::store::archive::ImportSource;
use std::io;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct InMemoryFileDialogs(pub Arc<Mutex<Option<String>>>);

impl FileDialogBackend for InMemoryFileDialogs {
    fn pick_text_file(&self, _: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        let file = self.0.lock().unwrap().clone().ok_or(FileDialogError::Cancelled);
        jobs.spawn(|| {
            file.map(|text| ChosenFile {
                name: "desk.txt".into(),
                text: Ok(text),
            })
        })
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        let file = self.0.lock().unwrap().clone().ok_or(FileDialogError::Cancelled);
        jobs.spawn(|| file.map(|text| Ok(ImportSource::from_bytes(text))))
    }

    fn save_text_file(&self, _: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        *self.0.lock().unwrap() = Some(text);
        jobs.spawn(|| Ok(Ok(())))
    }
}

#[test]
fn games_are_exported_and_imported_once_and_each_mishap_is_told() {
    let (mut old, mut new) = (
        TestApp::with_v1_games(DEFAULT_FRAME_TIME),
        TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu),
    );
    let desk = InMemoryFileDialogs::default();
    for table in [&mut old, &mut new] {
        table.app.insert_resource(FileDialogs(Box::new(desk.clone())));
        table.click_button("Settings");
    }
    new.click_button("Export")
        .wait_for_text("no games to export")
        .click_button("Import")
        .wait_for_text("No file was chosen");
    *desk.0.lock().unwrap() = Some("Dear diary".into());
    new.click_button("Import")
        .wait_for_text("There are no games in that file");
    old.click_button("Export").wait_for_text("Exported 9 games.");
    new.click_button("Import")
        .wait_for_text("Imported 9 games.")
        .click_button("Import")
        .wait_for_text("No new games. 9 were here already.");
    desk.0.lock().unwrap().as_mut().unwrap().push_str("{\"version\": 99}");
    new.click_button("Import")
        .wait_for_text("Left out: 1, the first at line 10, because it was saved by a newer version");
    new.click_button("Back")
        .click_button("Records")
        .click_button("Results")
        .wait_for_text("1 won, 0 lost");
}

type DialogAnswerCallback = Box<dyn FnOnce(Result<String, FileDialogError>) + Send>;

/// A dialog that stays open until the test answers it, with the text of a file or with why there is none.
#[derive(Clone, Default)]
struct PendingFileDialog(Arc<Mutex<Option<DialogAnswerCallback>>>);

impl PendingFileDialog {
    fn install(table: &mut TestApp) -> Self {
        let dialog = Self::default();
        table.app.insert_resource(FileDialogs(Box::new(dialog.clone())));
        dialog
    }

    fn show<T: Send + 'static>(&self, jobs: &JobRunner, from_text: fn(String) -> T) -> FileDialogJob<T> {
        let (job, deliver) = jobs.channel();
        *self.0.lock().unwrap() = Some(Box::new(move |text| _ = deliver(Some(text.map(from_text)))));
        job
    }

    fn answer(&self, text: Result<String, FileDialogError>) {
        self.0.lock().unwrap().take().unwrap()(text);
    }
}

impl FileDialogBackend for PendingFileDialog {
    fn pick_text_file(&self, _: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        self.show(jobs, |text| ChosenFile {
            name: "Strait.txt".into(),
            text: Ok(text),
        })
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        self.show(jobs, |text| Ok(ImportSource::from_bytes(text)))
    }

    fn save_text_file(&self, _: &'static str, _: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        self.show(jobs, |_| Ok(()))
    }
}

#[test]
fn a_chosen_file_is_read_to_its_end_with_no_further_input() {
    let (mut old, desk) = (
        TestApp::with_v1_games(DEFAULT_FRAME_TIME),
        InMemoryFileDialogs::default(),
    );
    old.app.insert_resource(FileDialogs(Box::new(desk.clone())));
    old.click_button("Settings")
        .click_button("Export")
        .wait_for_text("Exported 9 games.");
    let export = desk.0.lock().unwrap().take().unwrap();

    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    let dialog = PendingFileDialog::install(&mut table);
    table
        .resize(412, 915)
        .click_button("Settings")
        .click_button("Import")
        .wait_ms(2000);
    dialog.answer(Ok(export));
    assert!(
        table.run_until_asleep().shows("Imported 9 games."),
        "{:?}",
        table.visible_text()
    );

    table
        .click_button("Back")
        .click_button("Sail")
        .click_button("My charts")
        .click_button("Open a file…")
        .wait_ms(2000);
    dialog.answer(Ok(chart_text::format_draft(&ChartDraft::default())));
    assert!(table.run_until_asleep().shows("Par "), "{:?}", table.visible_text());
}

#[test]
fn a_desktop_with_no_dialog_is_told_what_to_install_and_what_to_type() {
    let mut table = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    let dialog = PendingFileDialog::install(&mut table);
    let try_without_a_dialog = |table: &mut TestApp, button: &str, command: &str| {
        table
            .click_button(button)
            .run_until(|_| dialog.0.lock().unwrap().is_some());
        dialog.answer(Err(FileDialogError::Unavailable));
        table.wait_for_text(&format!(
            "xdg-desktop-portal or zenity, or run this in a terminal: dead-reckoning {command} FILE"
        ));
    };
    try_without_a_dialog(table.click_button("Settings"), "Export", "export");
    try_without_a_dialog(&mut table, "Import", "import");
    try_without_a_dialog(
        table
            .click_button("Back")
            .click_button("Sail")
            .click_button("My charts"),
        "Open a file…",
        "edit",
    );
}
