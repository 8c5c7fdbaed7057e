//! Tests of export and import.

use super::{ExportReport, Exporter, ImportReport, ImportSource, Importer, UnreadableRecord};
use crate::rules::chart_draft::ChartDraft;
use crate::state::GameState;
use crate::store::format::FormatError;
use crate::store::tests::in_memory_store;
use crate::store::{Store, seat_keys};
use crate::testing::fixtures_folder;
use serde_json::Value;
use std::io::{self, Read};

/// Exports everything in the store, and returns the file's bytes.
pub fn export(store: &Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    export_into(store, &mut bytes);
    bytes
}

fn export_into(store: &Store, output: &mut Vec<u8>) -> ExportReport {
    let mut exporter = Exporter::new(store).unwrap();
    while exporter.write_next(output).unwrap() {}
    exporter.report
}

/// Imports a whole file with these bytes.
pub fn import(store: &Store, bytes: impl Into<Vec<u8>>) -> ImportReport {
    import_source(store, ImportSource::from_bytes(bytes))
}

fn import_source(store: &Store, source: ImportSource) -> ImportReport {
    let mut importer = Importer::new(store, source).unwrap();
    import_remaining(&mut importer);
    importer.report
}

fn import_remaining(importer: &mut Importer) {
    while importer.import_next().unwrap() {}
}

/// An export of the nine games in `tests/fixtures/v1`.
fn export_v1_fixtures() -> String {
    let store = Store::in_folder(&fixtures_folder("v1"));
    String::from_utf8(export(&store)).unwrap()
}

#[test]
fn games_are_read_one_to_a_line_or_indented_or_in_an_array() {
    let games: Vec<Value> = export_v1_fixtures()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let indented: Vec<String> = games.iter().map(|game| format!("{game:#}")).collect();
    let array = Value::from(games);

    for text in [
        indented.join("\n"),
        indented.concat(),
        format!("{array}"),
        format!("{array:#}"),
    ] {
        let report = import(&in_memory_store(), text);
        assert_eq!(report.to_string(), "imported 9, already here 0, unreadable 0");
    }
}

#[test]
fn a_last_line_that_is_cut_inside_a_character_spoils_only_that_line() {
    let games = export_v1_fixtures();
    let voyage = games.lines().find(|line| line.contains("Gull Rock")).unwrap();
    let line = voyage.replace("Gull Rock", "Île");

    // `Î` takes two bytes, and the second line ends after the first of them.
    let cut_length = line.find('Î').unwrap() + 1;
    let mut bytes = format!("{line}\n").into_bytes();
    bytes.extend(&line.as_bytes()[..cut_length]);
    let store = in_memory_store();
    let report = import(&store, bytes);

    assert_eq!((report.games_added, report.unreadable), (1, 1));
    assert!(matches!(
        report.first_format_error,
        Some(UnreadableRecord {
            line: 2,
            error: FormatError::Malformed(_)
        })
    ));
    assert!(matches!(store.games(None).next().unwrap().state, GameState::Sail(state) if state.title == "Île"));
}

#[test]
fn a_file_that_is_not_an_export_is_rejected_with_the_right_error() {
    let error_message = |bytes: &[u8]| {
        let result = Importer::new(&in_memory_store(), ImportSource::from_bytes(bytes));
        result.err().unwrap().to_string()
    };
    let start_of_jpeg = b"\xff\xd8\xff\xe0\0\x10JFIF\0";

    assert_eq!(error_message(b""), "it is empty; export your games again");
    assert!(error_message(start_of_jpeg).starts_with("there are no games in it"));
    assert!(import(&in_memory_store(), "Dear diary").is_not_an_export());
    assert_eq!(import(&in_memory_store(), export(&in_memory_store())).unreadable, 0);
}

#[test]
fn unclosed_objects_are_each_rejected_and_the_games_after_them_are_read() {
    let text = "{\"a\":\n".repeat(100_000) + &export_v1_fixtures();
    let report = import(&in_memory_store(), text);
    assert_eq!((report.games_added, report.unreadable), (9, 100_000));
}

#[test]
fn a_file_of_any_size_is_read_with_its_progress() {
    // This is more than the 64 MiB that a browser reads of a file.
    const PADDING_BYTES: u64 = 65 * 1024 * 1024;

    let games = export_v1_fixtures();
    let (first_game, other_games) = games.split_once('\n').unwrap();
    let padding = io::repeat(b'\n').take(PADDING_BYTES);
    let reader = io::Cursor::new(first_game.to_owned())
        .chain(padding)
        .chain(io::Cursor::new(other_games.to_owned()));
    let source = ImportSource {
        reader: Box::new(reader),
        size: PADDING_BYTES + games.len() as u64,
    };
    let mut importer = Importer::new(&in_memory_store(), source).unwrap();

    let has_imported_one = importer.import_next().unwrap();
    assert!(has_imported_one);
    assert!(importer.progress() < 0.01);

    import_remaining(&mut importer);
    assert_eq!(importer.report.games_added, 9);
    assert!(importer.progress() > 0.99);
}

#[test]
fn two_imports_of_one_file_at_once_store_each_game_once() {
    let home = tempfile::tempdir().unwrap();
    let games = export_v1_fixtures();
    let new_importer = || {
        let store = Store::in_folder(home.path());
        Importer::new(&store, ImportSource::from_bytes(games.clone())).unwrap()
    };
    let mut first = new_importer();
    let mut second = new_importer();

    std::thread::scope(|scope| {
        scope.spawn(|| import_remaining(&mut first));
        scope.spawn(|| import_remaining(&mut second));
    });

    assert_eq!(first.report.games_added + second.report.games_added, 9);
    assert_eq!(Store::in_folder(home.path()).list_games().unwrap().len(), 9);
}

#[test]
fn a_chart_is_added_only_by_its_first_import() {
    let here = in_memory_store();
    let there = in_memory_store();
    let draft = ChartDraft {
        title: "Île".into(),
        ..ChartDraft::default()
    };
    here.save_chart_if_new(&draft);

    assert_eq!(import(&there, export(&here)).charts_added, 1);
    assert_eq!(import(&there, export(&here)).charts_added, 0);
    assert_eq!(import(&here, export(&there)).charts_added, 0);

    let drafts_there: Vec<ChartDraft> = there.own_charts().map(|chart| chart.draft.unwrap()).collect();
    assert_eq!(drafts_there, [draft]);
}

/// Exports these games from `tests/fixtures/v2`, and imports them into another store. Checks that they arrive, and that
/// they have their seat keys if and only if the export's report says so. Returns that report.
fn export_and_import_v2_games(file_names: &[&str]) -> ExportReport {
    let here = in_memory_store();
    for file_name in file_names {
        let path = fixtures_folder("v2").join("games").join(file_name);
        import_source(&here, ImportSource::open(&path).unwrap());
    }
    let mut bytes = Vec::new();
    let report = export_into(&here, &mut bytes);

    let there = in_memory_store();
    assert_eq!(import(&there, bytes).games_added, file_names.len());
    let games: Vec<_> = there.games(None).collect();
    for game in &games {
        assert_eq!(seat_keys::has_seat_key(&game.state), report.contains_seat_keys);
    }
    assert!(games.iter().any(|game| game.state.is_over()));
    report
}

#[test]
fn only_an_unsettled_series_is_exported_with_its_seat_key() {
    let settled = export_and_import_v2_games(&["friend-finished.json"]);
    assert!(!settled.contains_seat_keys);

    let unsettled = export_and_import_v2_games(&["friend-finished.json", "friend-rematch.json"]);
    assert!(unsettled.contains_seat_keys);
}
