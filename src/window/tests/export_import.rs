//! Tests of Export and Import in Settings, and of the file dialogs that they open.

use super::harness::{DEFAULT_FRAME_TIME, InMemoryFileDialogs, PendingFileDialog, TestApp};
use crate::window::app::file_dialogs::FileDialogError;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::chart_text;

#[test]
fn games_are_exported_and_imported_once_and_each_failure_is_reported() {
    let mut source = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    let mut destination = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let dialogs = InMemoryFileDialogs::default();
    for app in [&mut source, &mut destination] {
        dialogs.install(app);
        app.click_button("Settings");
    }

    destination.click_button("Export").wait_for_text("no games to export");
    destination.click_button("Import").wait_for_text("No file was chosen");

    dialogs.write_file("Dear diary");
    destination
        .click_button("Import")
        .wait_for_text("There are no games in that file");

    source.click_button("Export").wait_for_text("Exported 9 games.");
    destination.click_button("Import").wait_for_text("Imported 9 games.");
    destination
        .click_button("Import")
        .wait_for_text("No new games. 9 were here already.");

    let mut export = dialogs.read_file().unwrap();
    export.push_str("{\"version\": 99}");
    dialogs.write_file(&export);
    destination
        .click_button("Import")
        .wait_for_text("Left out: 1, the first at line 10, because it was saved by a newer version");

    destination
        .click_button("Back")
        .click_button("Records")
        .click_button("Results")
        .wait_for_text("1 won, 0 lost");
}

#[test]
fn a_chosen_file_is_read_to_its_end_with_no_further_input() {
    let mut source = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    let source_dialogs = InMemoryFileDialogs::default();
    source_dialogs.install(&mut source);
    source
        .click_button("Settings")
        .click_button("Export")
        .wait_for_text("Exported 9 games.");
    let export = source_dialogs.read_file().unwrap();

    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let dialog = PendingFileDialog::default();
    dialog.install(&mut app);
    app.resize(412, 915)
        .click_button("Settings")
        .click_button("Import")
        .wait_ms(2000);
    dialog.answer(Ok(export));
    app.run_until_asleep();
    assert!(app.shows("Imported 9 games."), "{:?}", app.visible_text());

    app.click_button("Back")
        .click_button("Sail")
        .click_button("My charts")
        .click_button("Open a file…")
        .wait_ms(2000);
    dialog.answer(Ok(chart_text::format_draft(&ChartDraft::default())));
    app.run_until_asleep();
    assert!(app.shows("Par "), "{:?}", app.visible_text());
}

#[test]
fn a_desktop_with_no_dialog_is_told_what_to_install_and_what_to_type() {
    let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    let dialog = PendingFileDialog::default();
    dialog.install(&mut app);

    let assert_suggests_command = |app: &mut TestApp, button: &str, command: &str| {
        app.click_button(button).run_until(|_| dialog.is_open());
        dialog.answer(Err(FileDialogError::Unavailable));
        app.wait_for_text(&format!(
            "xdg-desktop-portal or zenity, or run this in a terminal: dead-reckoning {command} FILE"
        ));
    };

    app.click_button("Settings");
    assert_suggests_command(&mut app, "Export", "export");
    assert_suggests_command(&mut app, "Import", "import");

    app.click_button("Back").click_button("Sail").click_button("My charts");
    assert_suggests_command(&mut app, "Open a file…", "edit");
}
