//! Tests that the files of earlier releases, in `tests/fixtures/`, still load with nothing lost.

use super::{load_records, take_notice_texts};
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::state::{Opponent, Participant};
use crate::store::grade_cache::RankedGame;
use crate::store::records::GameStatus;
use crate::store::settings::Settings;
use crate::store::{Store, format};
use crate::strategy::OpponentLevel;
use crate::testing::fixtures_folder;
use serde_json::Value;
use std::fs;

/// Parses a game's JSON, and blanks its version, which is the one field that saving it again changes.
fn fields_without_version(json: &[u8]) -> Value {
    let mut fields: Value = serde_json::from_slice(json).unwrap();
    fields["version"] = Value::Null;
    fields
}

#[test]
fn the_settings_and_games_of_format_1_all_load() {
    let store = Store::in_folder(&fixtures_folder("v1"));
    let settings = store.load_settings();
    assert_eq!(
        (settings.scale, settings.opponent, settings.battle_rules().turn),
        (1.25, Opponent::ADMIRAL, TurnRule::Salvo)
    );

    let records = load_records(&store);
    assert!(records.load_errors.is_empty() && take_notice_texts(&store).is_empty());
    let statuses: Vec<GameStatus> = records.entries.iter().map(|entry| entry.status).collect();
    for expected in [
        GameStatus::BattleWon {
            winner: Participant::Computer(OpponentLevel::Admiral),
            shots: 38,
        },
        GameStatus::BattleWon {
            winner: Participant::Player(Seat::First, Default::default()),
            shots: 4,
        },
        GameStatus::BattleInProgress(2),
        GameStatus::HuntWon { shots: 50 },
        GameStatus::HuntInProgress(5),
        GameStatus::SailInProgress(2),
        GameStatus::SailInProgress(4),
        GameStatus::Sunk,
        GameStatus::VoyageWon { moves: 9 },
    ] {
        assert!(statuses.contains(&expected), "{expected:?} in {statuses:?}");
    }
}

#[test]
fn a_game_of_format_1_is_unchanged_by_saving_it_in_the_current_format() {
    let home = tempfile::tempdir().unwrap();
    let old_store = Store::in_folder(&fixtures_folder("v1"));
    let store = Store::in_folder(home.path());
    assert_eq!(old_store.games(None).count(), 9);

    for game in old_store.games(None) {
        store.save_game(&mut None, &game.header, &game.state);
        let saved = store.games(None).next().unwrap();
        assert_eq!((saved.header, saved.state), (game.header, game.state));
    }
}

#[test]
fn every_field_of_format_2_survives_being_read() {
    let files = fs::read_dir(fixtures_folder("v2").join("games")).unwrap();
    let texts: Vec<String> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert_eq!(texts.len(), 7);

    for text in texts {
        let game = format::parse_game(&text).unwrap();
        let original = fields_without_version(text.as_bytes());
        let written = fields_without_version(&format::to_pretty_json(&game).unwrap());
        for (name, value) in original.as_object().unwrap() {
            assert_eq!(&written[name], value, "{name}");
        }
    }
}

#[test]
fn every_setting_of_format_2_survives_being_read() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let text = fs::read_to_string(fixtures_folder("v2").join("settings.toml")).unwrap();
    let stored: toml::Table = text.parse().unwrap();
    let loaded = toml::Table::try_from(store.load_settings()).unwrap();
    let defaults = toml::Table::try_from(Settings::default()).unwrap();

    assert_eq!((stored.len(), take_notice_texts(&store)), (28, Vec::new()));
    for (name, value) in &stored {
        assert_eq!(&loaded[name], value);
        assert_ne!(&defaults[name], value, "a default would pass for {name}");
    }
}

#[test]
fn grades_that_an_earlier_release_cached_are_not_used() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let ranked_games: Vec<RankedGame> = store
        .games(None)
        .filter_map(|game| RankedGame::from_stored(&game))
        .collect();

    assert!(!ranked_games.is_empty());
    assert!(store.load_grade_cache().rank_history(&ranked_games).is_none());
}
