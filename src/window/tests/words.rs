//! The Fluent file and the code agree.

use crate::{
    rules::sail::Ending,
    store::{Store, records::Records},
    window::words::{ENGLISH, Worded, describe},
};
use std::{collections::BTreeSet, fs, path::Path};

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) if !path.ends_with("tests") => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Ok(_) => String::new(),
        Err(_) => {
            fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_one_that_exists_is_asked_for() {
    assert!(fluent_bundle::FluentResource::try_new(ENGLISH.into()).is_ok());
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/window"));
    let calls = source.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    let asked: BTreeSet<&str> = calls.map(|call| call.split('"').next().unwrap()).collect();
    let messages = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined: BTreeSet<&str> = messages.map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(asked.symmetric_difference(&defined).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn one_is_singular_and_a_users_text_stays_text() {
    assert_eq!(
        [1_usize, 2].map(|shots| say!("you-win", shots).to_string()),
        ["You win in 1 shot", "You win in 2 shots"]
    );
    assert_eq!(say!("own-chart", title = "{ $x }\u{202e}\n").to_string(), "{ $x }??");
}

#[test]
fn the_endings_and_voyages_are_named_as_in_the_terminal() {
    for ending in [Ending::Sunk, Ending::Lost, Ending::Safe] {
        assert_eq!(ending.words().to_string(), ending.message());
    }
    for (voyage, number) in crate::analysis::voyages::VOYAGES.iter().zip(1_u8..) {
        assert_eq!(Some(say!("voyage-title", number).to_string()), voyage.read().unwrap().title);
    }
}

#[test]
fn released_games_are_described_as_they_were() {
    let mut records = Records::default();
    Store::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"))
        .read_games(None)
        .for_each(|game| records.add(game));
    let mut lines: Vec<String> = records
        .entries
        .iter()
        .map(|entry| format!("{}: {}\n", describe(&entry.category, &entry.title), entry.standing.words()))
        .collect();
    lines.sort();
    assert_eq!(lines.concat(), include_str!("../../../tests/fixtures/v1/expected.txt"));
}
