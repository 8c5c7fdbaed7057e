//! `export` and `import`.

use crate::home::Home;
use std::fs;

fn with_released_games() -> Home {
    let home = Home::new();
    for version in ["v1", "v2"] {
        for file in
            fs::read_dir(format!("{}/tests/fixtures/{version}/games", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten()
        {
            home.write(&format!("games/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    home
}

fn exported(home: &Home) -> String {
    assert_eq!(home.run("export out.jsonl", "").status, Some(0));
    let text = fs::read_to_string(home.path().join("out.jsonl")).unwrap();
    fs::remove_file(home.path().join("out.jsonl")).unwrap();
    text
}

fn import(home: &Home, contents: impl AsRef<[u8]>) -> String {
    home.write("in.jsonl", contents);
    home.run("import in.jsonl", "").out.trim().into()
}

#[test]
fn every_kind_of_game_is_carried_whole_in_order_and_once() {
    let (old, new) = (with_released_games(), Home::new());
    let text = exported(&old);
    assert_eq!(import(&new, &text), "imported 16, already here 0, unreadable 0");
    assert_eq!(import(&new, text.repeat(2)), "imported 0, already here 32, unreadable 0");
    assert_eq!(import(&old, exported(&new)), "imported 0, already here 16, unreadable 0");
    assert_eq!(new.run("review --text", "").out, old.run("review --text", "").out);
    assert_eq!(
        import(&Home::new(), include_str!("../fixtures/v2/export.jsonl")),
        "imported 3, already here 0, unreadable 0"
    );
}

#[test]
fn an_earlier_state_of_a_game_adds_nothing_and_a_later_one_replaces_it() {
    let (here, there) = (Home::new(), Home::new());
    here.run("hunt --text", "1\n1\n");
    let earlier = exported(&here);
    import(&there, &earlier);
    there.run("hunt --text --resume", "2\n2\n");
    assert_eq!(import(&there, earlier), "imported 0, already here 1, unreadable 0");
    assert_eq!(import(&here, exported(&there)), "imported 1, already here 0, unreadable 0");
    assert_eq!(here.game_files().len(), 1);
    here.run("hunt --text --resume", "3\n3\n");
    assert!(here.games().iter().any(|game| game["moves"] == serde_json::json!(["1,1", "2,2", "3,3"])));
}

#[test]
fn a_file_that_an_editor_has_saved_or_a_single_game_reads_like_a_clean_one() {
    let text = exported(&with_released_games());
    let spread = text.replace("\n", "\r\n\r\n").replace("{\"version\"", "{\r\n  \"version\"");
    let wide: Vec<u8> = format!("\u{feff}{spread}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(&Home::new(), wide), "imported 16, already here 0, unreadable 0");
    assert_eq!(
        import(&Home::new(), include_str!("../fixtures/v1/games/sail-own.json")),
        "imported 1, already here 0, unreadable 0"
    );
}

#[test]
fn a_damaged_game_is_named_and_costs_no_other_and_no_file_is_overwritten() {
    let (source, home) = (with_released_games(), Home::new());
    let mut lines: Vec<String> = exported(&source).lines().map(String::from).collect();
    lines[2].truncate(60);
    home.write("in.jsonl", lines.join("\n"));
    let ran = home.run("import in.jsonl", "");
    assert_eq!((ran.status, ran.out.trim()), (Some(1), "imported 15, already here 0, unreadable 1"));
    assert!(ran.err.contains("the game at line 3 is left out, because it is damaged"), "{}", ran.err);

    let ran = home.run("export in.jsonl", "");
    assert!(ran.status == Some(1) && ran.err.contains("it is there already"));
    assert_eq!(fs::read_to_string(home.path().join("in.jsonl")).unwrap(), lines.join("\n"));
}

#[test]
fn a_folder_that_cannot_be_read_is_named_and_leaves_no_file() {
    let home = Home::new();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();
    let ran = home.run("export out.jsonl", "");
    assert!(ran.status == Some(1) && ran.out.is_empty() && ran.err.contains("games cannot be read"), "{}", ran.err);
    assert!(!home.path().join("out.jsonl").exists());
}

#[test]
#[cfg(unix)]
fn an_export_is_private_and_says_that_it_holds_seats() {
    use std::os::unix::fs::PermissionsExt;
    let home = with_released_games();
    assert!(home.run("export out.jsonl", "").err.contains("keys to your seats"));
    assert_eq!(fs::metadata(home.path().join("out.jsonl")).unwrap().permissions().mode() & 0o777, 0o600);
}
