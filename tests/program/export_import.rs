//! Tests of the `export` and `import` subcommands, which carry games from one home to another in one file.

use crate::test_home::TestHome;
use std::fs;

/// A home with the 16 games of the fixtures for the save formats 1 and 2.
fn home_with_old_games() -> TestHome {
    let home = TestHome::new();
    for version in ["v1", "v2"] {
        let folder = format!("{}/tests/fixtures/{version}/games", env!("CARGO_MANIFEST_DIR"));
        for file in fs::read_dir(folder).unwrap().flatten() {
            let contents = fs::read(file.path()).unwrap();
            home.write_file(&format!("games/{}", file.file_name().display()), contents);
        }
    }
    home
}

/// Exports a home, and returns the text of the file. It deletes the file, since an export never overwrites one.
fn export_to_string(home: &TestHome) -> String {
    assert_eq!(home.run("export out.jsonl", "").exit_code, Some(0));
    let text = home.read_file("out.jsonl");
    fs::remove_file(home.path().join("out.jsonl")).unwrap();
    text
}

/// Imports a file with these contents, and returns the summary that the program prints.
fn import(home: &TestHome, contents: impl AsRef<[u8]>) -> String {
    home.write_file("in.jsonl", contents);
    home.run("import in.jsonl", "").stdout.trim().to_string()
}

#[test]
fn every_kind_of_game_is_imported_whole_in_order_and_once() {
    let old_home = home_with_old_games();
    let new_home = TestHome::new();
    let export = export_to_string(&old_home);

    assert_eq!(import(&new_home, &export), "imported 16, already here 0, unreadable 0");
    assert_eq!(
        import(&new_home, export.repeat(2)),
        "imported 0, already here 32, unreadable 0"
    );
    assert_eq!(
        import(&old_home, export_to_string(&new_home)),
        "imported 0, already here 16, unreadable 0"
    );
    assert_eq!(
        new_home.run("review --text", "").stdout,
        old_home.run("review --text", "").stdout
    );
    assert_eq!(
        import(&TestHome::new(), include_str!("../fixtures/v2/export.jsonl")),
        "imported 3, already here 0, unreadable 0"
    );
}

#[test]
fn an_earlier_state_of_a_game_adds_nothing_and_a_later_one_replaces_it() {
    let first_home = TestHome::new();
    let second_home = TestHome::new();
    first_home.run("hunt --text", "1\n1\n");
    let after_one_shot = export_to_string(&first_home);

    import(&second_home, &after_one_shot);
    second_home.run("hunt --text --resume", "2\n2\n");
    assert_eq!(
        import(&second_home, after_one_shot),
        "imported 0, already here 1, unreadable 0"
    );

    let after_two_shots = export_to_string(&second_home);
    assert_eq!(
        import(&first_home, after_two_shots),
        "imported 1, already here 0, unreadable 0"
    );
    assert_eq!(first_home.game_files().len(), 1);

    first_home.run("hunt --text --resume", "3\n3\n");
    let all_moves = serde_json::json!(["1,1", "2,2", "3,3"]);
    assert!(first_home.saved_games().iter().any(|game| game["moves"] == all_moves));
}

#[test]
fn an_export_that_a_text_editor_has_reformatted_and_a_single_saved_game_can_be_imported() {
    let export = export_to_string(&home_with_old_games());
    let reformatted = export
        .replace("\n", "\r\n\r\n")
        .replace("{\"version\"", "{\r\n  \"version\"");
    let utf16_with_byte_order_mark: Vec<u8> = format!("\u{feff}{reformatted}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    assert_eq!(
        import(&TestHome::new(), utf16_with_byte_order_mark),
        "imported 16, already here 0, unreadable 0"
    );
    assert_eq!(
        import(&TestHome::new(), include_str!("../fixtures/v1/games/sail-own.json")),
        "imported 1, already here 0, unreadable 0"
    );
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_imported_and_an_export_overwrites_no_file() {
    let source_home = home_with_old_games();
    let home = TestHome::new();
    let mut lines: Vec<String> = export_to_string(&source_home).lines().map(String::from).collect();
    lines[2].truncate(60);
    let damaged_export = lines.join("\n");
    home.write_file("in.jsonl", &damaged_export);

    let output = home.run("import in.jsonl", "");
    output.assert_failed(1, "the game at line 3 is left out, because it is damaged");
    assert_eq!(output.stdout.trim(), "imported 15, already here 0, unreadable 1");

    let output = home.run("export in.jsonl", "");
    output.assert_failed(1, "it is there already");
    assert_eq!(home.read_file("in.jsonl"), damaged_export);
}

#[test]
fn a_folder_that_cannot_be_read_is_named_and_leaves_no_file() {
    let home = TestHome::new();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();

    let output = home.run("export out.jsonl", "");
    output.assert_failed(1, "games cannot be read");
    assert!(output.stdout.is_empty());
    assert!(!home.path().join("out.jsonl").exists());
}

#[test]
#[cfg(unix)]
fn an_export_is_private_and_says_that_it_holds_seat_keys() {
    use std::os::unix::fs::PermissionsExt;

    let home = home_with_old_games();
    let output = home.run("export out.jsonl", "");
    output.assert_stderr_contains("keys to your seats");

    let permissions = fs::metadata(home.path().join("out.jsonl")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o600);
}
