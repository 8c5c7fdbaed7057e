use super::*;
use crate::rules::chart_draft::ChartDraft;
use crate::state::GameState;
use crate::store::format::FormatError;
use crate::store::{Store, seat_keys};
use crate::testing::{InMemoryStorage, fixtures_folder};
use serde_json::Value;
use std::io::{self, Read};

pub fn export(store: &Store) -> Vec<u8> {
    let mut exporter = Exporter::new(store).unwrap();
    let mut bytes = Vec::new();
    while exporter.write_next(&mut bytes).unwrap() {}
    bytes
}

pub fn import(store: &Store, bytes: impl Into<Vec<u8>>) -> ImportReport {
    import_source(store, ImportSource::from_bytes(bytes))
}

fn import_source(store: &Store, source: ImportSource) -> ImportReport {
    let mut importer = Importer::new(store, source).unwrap();
    while importer.import_next().unwrap() {}
    importer.report
}

fn empty_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

fn export_v1_fixtures() -> String {
    String::from_utf8(export(&Store::in_folder(&fixtures_folder("v1")))).unwrap()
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
        assert_eq!(
            import(&empty_store(), text).to_string(),
            "imported 9, already here 0, unreadable 0"
        );
    }
}

#[test]
fn a_last_line_that_is_cut_inside_a_letter_costs_only_that_line() {
    let own_chart = export_v1_fixtures()
        .lines()
        .find(|line| line.contains("Gull Rock"))
        .unwrap()
        .replace("Gull Rock", "Île");
    let mut bytes = format!("{own_chart}\n{own_chart}").into_bytes();
    bytes.truncate(own_chart.len() + 1 + own_chart.find('Î').unwrap() + 1);
    let store = empty_store();
    let report = import(&store, bytes);

    assert_eq!((report.games_added, report.unreadable), (1, 1));
    assert!(matches!(
        report.first_format_error,
        Some((2, FormatError::Malformed(_)))
    ));
    assert!(matches!(store.games(None).next().unwrap().state, GameState::Sail(state) if state.title == "Île"));
}

#[test]
fn what_is_no_export_is_refused_with_a_reason_that_fits() {
    let refusal = |bytes: &[u8]| {
        Importer::new(&empty_store(), ImportSource::from_bytes(bytes))
            .err()
            .unwrap()
            .to_string()
    };
    assert_eq!(refusal(b""), "it is empty; export your games again");
    assert!(refusal(b"\xff\xd8\xff\xe0\0\x10JFIF\0").starts_with("there are no games in it"));
    assert!(import(&empty_store(), "Dear diary").is_not_an_export());
    assert_eq!(import(&empty_store(), export(&empty_store())).unreadable, 0);
}

#[test]
fn unclosed_objects_are_each_refused_and_the_games_after_them_are_read() {
    let text = "{\"a\":\n".repeat(100_000) + &export_v1_fixtures();
    let report = import(&empty_store(), text);
    assert_eq!((report.games_added, report.unreadable), (9, 100_000));
}

#[test]
fn a_file_of_any_size_is_read_with_its_progress() {
    const PADDING: u64 = 65 << 20;
    let games = export_v1_fixtures();
    let size = PADDING + games.len() as u64;
    // The first game is followed by more than the limit that import once had.
    let (first, rest) = games.split_once('\n').unwrap();
    let padding = io::repeat(b'\n').take(PADDING);
    let reader = io::Cursor::new(first.to_owned())
        .chain(padding)
        .chain(io::Cursor::new(rest.to_owned()));
    let mut importer = Importer::new(
        &empty_store(),
        ImportSource {
            reader: Box::new(reader),
            size,
        },
    )
    .unwrap();
    assert!(importer.import_next().unwrap() && importer.progress() < 0.01);
    while importer.import_next().unwrap() {}
    assert!(importer.report.games_added == 9 && importer.progress() > 0.99);
}

#[test]
fn two_imports_of_one_file_at_once_store_each_game_once() {
    let home = tempfile::tempdir().unwrap();
    let games = export_v1_fixtures();
    let mut importers = [(); 2]
        .map(|()| Importer::new(&Store::in_folder(home.path()), ImportSource::from_bytes(games.clone())).unwrap());
    std::thread::scope(|scope| {
        for importer in &mut importers {
            scope.spawn(|| while importer.import_next().unwrap() {});
        }
    });
    assert_eq!(importers[0].report.games_added + importers[1].report.games_added, 9);
    assert_eq!(Store::in_folder(home.path()).list_games().unwrap().len(), 9);
}

#[test]
fn charts_are_carried_once() {
    let (here, there) = (empty_store(), empty_store());
    let draft = ChartDraft {
        title: "Île".into(),
        ..ChartDraft::default()
    };
    here.save_chart_if_new(&draft);
    assert_eq!([(); 2].map(|()| import(&there, export(&here)).charts_added), [1, 0]);
    assert_eq!(import(&here, export(&there)).charts_added, 0);
    assert_eq!(
        there
            .own_charts()
            .map(|shelved| shelved.draft.unwrap())
            .collect::<Vec<_>>(),
        [draft]
    );
}

#[test]
fn only_a_series_that_is_unsettled_takes_its_seat_along() {
    let carried = |files: &[&str]| {
        let (here, there) = (empty_store(), empty_store());
        for file in files {
            import_source(
                &here,
                ImportSource::open(&fixtures_folder("v2").join("games").join(file)).unwrap(),
            );
        }
        let mut exporter = Exporter::new(&here).unwrap();
        let mut bytes = Vec::new();
        while exporter.write_next(&mut bytes).unwrap() {}
        assert_eq!(import(&there, bytes).games_added, files.len());
        let games: Vec<_> = there.games(None).collect();
        assert!(
            games
                .iter()
                .all(|game| seat_keys::has_seat_key(&game.state) == exporter.report.contains_seat_keys)
        );
        assert!(games.iter().any(|game| game.state.is_over()));
        exporter.report.contains_seat_keys
    };
    assert!(!carried(&["friend-finished.json"]));
    assert!(carried(&["friend-finished.json", "friend-rematch.json"]));
}
