//! The files in `tests/fixtures/`, which every later version must open whole.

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

#[test]
fn released_files_open_whole() {
    let store = Store::in_folder(&fixtures_folder("v1"));
    let settings = store.load_settings();
    assert_eq!(
        (settings.scale, settings.opponent, settings.battle_rules().turn),
        (1.25, Opponent::ADMIRAL, TurnRule::Salvo)
    );
    let records = load_records(&store);
    assert!(records.load_errors.is_empty() && take_notice_texts(&store).is_empty());
    let standings: Vec<GameStatus> = records.entries.iter().map(|entry| entry.status).collect();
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
        assert!(standings.contains(&expected), "{expected:?} in {standings:?}");
    }
}

#[test]
fn a_released_game_is_the_same_game_once_saved_in_the_present_format() {
    let home = tempfile::tempdir().unwrap();
    let released = Store::in_folder(&fixtures_folder("v1"));
    let store = Store::in_folder(home.path());
    assert_eq!(released.games(None).count(), 9);
    for game in released.games(None) {
        store.save_game(&mut None, &game.header, &game.state);
        let saved = store.games(None).next().unwrap();
        assert_eq!((saved.header, saved.state), (game.header, game.state));
    }
}

#[test]
fn every_field_of_format_2_survives_being_read() {
    let fields = |json: &[u8]| {
        let mut fields: Value = serde_json::from_slice(json).unwrap();
        fields["version"].take();
        fields
    };
    let files = fs::read_dir(fixtures_folder("v2").join("games")).unwrap();
    let texts: Vec<String> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert_eq!(texts.len(), 7);
    for text in texts {
        let written = fields(&format::to_pretty_json(&format::parse_game(&text).unwrap()).unwrap());
        for (name, value) in fields(text.as_bytes()).as_object().unwrap() {
            assert_eq!(&written[name], value, "{name}");
        }
    }
}

#[test]
fn every_setting_of_format_2_survives_being_read() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let stored: toml::Table = fs::read_to_string(fixtures_folder("v2").join("settings.toml"))
        .unwrap()
        .parse()
        .unwrap();
    let [read, defaults] = [store.load_settings(), Settings::default()].map(|all| toml::Table::try_from(all).unwrap());
    assert_eq!((stored.len(), take_notice_texts(&store)), (28, Vec::new()));
    for (name, value) in &stored {
        assert_eq!(&read[name], value);
        assert_ne!(&defaults[name], value, "a default would pass for {name}");
    }
}

#[test]
fn a_grade_on_the_scale_of_format_2_is_worked_out_again() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let ranked: Vec<RankedGame> = store
        .games(None)
        .filter_map(|game| RankedGame::from_stored(&game))
        .collect();
    assert!(!ranked.is_empty() && store.load_grade_cache().rank_history(&ranked).is_none());
}
