//! The files in `tests/fixtures/`, which every later version must open whole.

use super::{notices, records};
use crate::position::{Opponent, Side};
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::store::grades::RankedGame;
use crate::store::records::Standing;
use crate::store::settings::Settings;
use crate::store::{Store, format};
use crate::strategy::Level;
use crate::testing::fixtures;
use serde_json::Value;
use std::fs;

#[test]
fn released_files_open_whole() {
    let store = Store::at(&fixtures("v1"));
    let settings = store.load_settings();
    assert_eq!(
        (settings.scale, settings.opponent, settings.battle_rules().turn),
        (1.25, Opponent::ADMIRAL, TurnRule::Salvo)
    );
    let records = records(&store);
    assert!(records.damaged.is_empty() && notices(&store).is_empty());
    let standings: Vec<Standing> = records.entries.iter().map(|entry| entry.standing).collect();
    for expected in [
        Standing::BattleWon { winner: Side::Computer(Level::Admiral), shots: 38 },
        Standing::BattleWon { winner: Side::Player(Seat::First, Default::default()), shots: 4 },
        Standing::Turn(2),
        Standing::HuntWon { shots: 50 },
        Standing::ShipsLeft(5),
        Standing::MovesMade(2),
        Standing::MovesMade(4),
        Standing::Sunk,
        Standing::VoyageWon { moves: 9 },
    ] {
        assert!(standings.contains(&expected), "{expected:?} in {standings:?}");
    }
}

#[test]
fn a_released_game_is_the_same_game_once_saved_in_the_present_format() {
    let home = tempfile::tempdir().unwrap();
    let released = Store::at(&fixtures("v1"));
    let store = Store::at(home.path());
    assert_eq!(released.games(None).count(), 9);
    for game in released.games(None) {
        store.save(&mut None, &game.header, &game.position);
        let saved = store.games(None).next().unwrap();
        assert_eq!((saved.header, saved.position), (game.header, game.position));
    }
}

#[test]
fn every_field_of_format_2_survives_being_read() {
    let fields = |json: &[u8]| {
        let mut fields: Value = serde_json::from_slice(json).unwrap();
        fields["version"].take();
        fields
    };
    let files = fs::read_dir(fixtures("v2").join("games")).unwrap();
    let texts: Vec<String> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(texts.len(), 7);
    for text in texts {
        let written = fields(&format::write(&format::read(&text).unwrap()).unwrap());
        for (name, value) in fields(text.as_bytes()).as_object().unwrap() {
            assert_eq!(&written[name], value, "{name}");
        }
    }
}

#[test]
fn every_setting_of_format_2_survives_being_read() {
    let store = Store::at(&fixtures("v2"));
    let stored: toml::Table = fs::read_to_string(fixtures("v2").join("settings.toml")).unwrap().parse().unwrap();
    let [read, defaults] = [store.load_settings(), Settings::default()].map(|all| toml::Table::try_from(all).unwrap());
    assert_eq!((stored.len(), notices(&store)), (28, Vec::new()));
    for (name, value) in &stored {
        assert_eq!(&read[name], value);
        assert_ne!(&defaults[name], value, "a default would pass for {name}");
    }
}

#[test]
fn a_grade_on_the_scale_of_format_2_is_worked_out_again() {
    let store = Store::at(&fixtures("v2"));
    let ranked: Vec<RankedGame> = store.games(None).filter_map(|game| RankedGame::of(&game)).collect();
    assert!(!ranked.is_empty() && store.load_grades().form(&ranked).is_none());
}
