//! `export` and `import`.

use crate::test_home::TestHome;
use std::fs;

fn home_with_old_games() -> TestHome {
    let home = TestHome::new();
    for version in ["v1", "v2"] {
        for file in fs::read_dir(format!("{}/tests/fixtures/{version}/games", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .flatten()
        {
            home.write_file(
                &format!("games/{}", file.file_name().display()),
                fs::read(file.path()).unwrap(),
            );
        }
    }
    home
}

fn export_to_string(home: &TestHome) -> String {
    assert_eq!(home.run("export out.jsonl", "").exit_code, Some(0));
    let text = fs::read_to_string(home.path().join("out.jsonl")).unwrap();
    fs::remove_file(home.path().join("out.jsonl")).unwrap();
    text
}

fn import(home: &TestHome, contents: impl AsRef<[u8]>) -> String {
    home.write_file("in.jsonl", contents);
    home.run("import in.jsonl", "").stdout.trim().into()
}

#[test]
fn every_kind_of_game_is_carried_whole_in_order_and_once() {
    let (old, new) = (home_with_old_games(), TestHome::new());
    let text = export_to_string(&old);
    assert_eq!(import(&new, &text), "imported 16, already here 0, unreadable 0");
    assert_eq!(
        import(&new, text.repeat(2)),
        "imported 0, already here 32, unreadable 0"
    );
    assert_eq!(
        import(&old, export_to_string(&new)),
        "imported 0, already here 16, unreadable 0"
    );
    assert_eq!(new.run("review --text", "").stdout, old.run("review --text", "").stdout);
    assert_eq!(
        import(&TestHome::new(), include_str!("../fixtures/v2/export.jsonl")),
        "imported 3, already here 0, unreadable 0"
    );
}

#[test]
fn an_earlier_state_of_a_game_adds_nothing_and_a_later_one_replaces_it() {
    let (here, there) = (TestHome::new(), TestHome::new());
    here.run("hunt --text", "1\n1\n");
    let earlier = export_to_string(&here);
    import(&there, &earlier);
    there.run("hunt --text --resume", "2\n2\n");
    assert_eq!(import(&there, earlier), "imported 0, already here 1, unreadable 0");
    assert_eq!(
        import(&here, export_to_string(&there)),
        "imported 1, already here 0, unreadable 0"
    );
    assert_eq!(here.game_files().len(), 1);
    here.run("hunt --text --resume", "3\n3\n");
    assert!(
        here.saved_games()
            .iter()
            .any(|game| game["moves"] == serde_json::json!(["1,1", "2,2", "3,3"]))
    );
}

#[test]
fn a_file_that_an_editor_has_saved_or_a_single_game_reads_like_a_clean_one() {
    let text = export_to_string(&home_with_old_games());
    let spread = text
        .replace("\n", "\r\n\r\n")
        .replace("{\"version\"", "{\r\n  \"version\"");
    let wide: Vec<u8> = format!("\u{feff}{spread}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        import(&TestHome::new(), wide),
        "imported 16, already here 0, unreadable 0"
    );
    assert_eq!(
        import(&TestHome::new(), include_str!("../fixtures/v1/games/sail-own.json")),
        "imported 1, already here 0, unreadable 0"
    );
}

#[test]
fn a_damaged_game_is_named_and_costs_no_other_and_no_file_is_overwritten() {
    let (source, home) = (home_with_old_games(), TestHome::new());
    let mut lines: Vec<String> = export_to_string(&source).lines().map(String::from).collect();
    lines[2].truncate(60);
    home.write_file("in.jsonl", lines.join("\n"));
    let ran = home.run("import in.jsonl", "");
    assert_eq!(
        (ran.exit_code, ran.stdout.trim()),
        (Some(1), "imported 15, already here 0, unreadable 1")
    );
    assert!(
        ran.stderr
            .contains("the game at line 3 is left out, because it is damaged"),
        "{}",
        ran.stderr
    );

    let ran = home.run("export in.jsonl", "");
    assert!(ran.exit_code == Some(1) && ran.stderr.contains("it is there already"));
    assert_eq!(
        fs::read_to_string(home.path().join("in.jsonl")).unwrap(),
        lines.join("\n")
    );
}

#[test]
fn a_folder_that_cannot_be_read_is_named_and_leaves_no_file() {
    let home = TestHome::new();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();
    let ran = home.run("export out.jsonl", "");
    assert!(
        ran.exit_code == Some(1) && ran.stdout.is_empty() && ran.stderr.contains("games cannot be read"),
        "{}",
        ran.stderr
    );
    assert!(!home.path().join("out.jsonl").exists());
}

#[test]
#[cfg(unix)]
fn an_export_is_private_and_says_that_it_holds_seats() {
    use std::os::unix::fs::PermissionsExt;
    let home = home_with_old_games();
    assert!(home.run("export out.jsonl", "").stderr.contains("keys to your seats"));
    assert_eq!(
        fs::metadata(home.path().join("out.jsonl"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
}
