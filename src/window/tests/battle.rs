//! What a Battle has besides its shots: the score, remarks, pencil marks, resigning, and two players' series.

use super::CLASSIC;
use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::testing::waters;
use crate::window::battle::{CurrentBattle, CurrentPlacing, Curtain, OwnBoard};
use crate::window::board::cell::{Hovered, MainBoard};
use crate::window::input::Device;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Room, Screen};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::{BattlePlan, Opening};
use dead_reckoning::position::{Note, Opponent, Pair, Secrecy};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, TurnRule};

fn is_written(table: &Table, words: &str) -> bool {
    table.get::<super::drawn::Drawn>().writing.iter().any(|writing| writing.words.contains(words))
}

fn notes(table: &Table) -> Vec<(String, Note)> {
    table.looks().into_iter().filter_map(|(square, look)| Some((square.to_string(), look.note?))).collect()
}

#[test]
fn a_sinking_is_told_of_and_a_click_through_its_placard_still_fires() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "10x10 2,2", TurnRule::Extra);
        let ships = table.enemy_squares();
        table
            .enter(&ships[0].to_string())
            .enter(&ships[1].to_string())
            .until(|table| is_written(table, "Destroyer sunk!"));
        assert!(is_written(&table, "Their last ship!") && table.shows("Lieutenant · last ship"));
        let placard = table
            .get::<super::drawn::Drawn>()
            .writing
            .iter()
            .find(|writing| writing.words.contains("sunk!"))
            .unwrap()
            .lines[0];
        table
            .point_at(placard.center())
            .button(MouseButton::Left, ButtonState::Pressed)
            .button(MouseButton::Left, ButtonState::Released);
        assert_eq!(table.frames(4).truth().shots_by(Seat::First), 3);
        assert!(!is_written(table.wait(2000), "sunk!"));
    });
}

#[test]
fn settings_silence_the_computer() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    assert!(table.shows("“"));
    table.app.world_mut().resource_mut::<Preferences>().remarks = false;
    assert!(!table.wait(0).shows("“"));
}

#[test]
fn pencil_marks_come_by_mouse_key_or_finger_fire_nothing_and_are_saved() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table
            .key(Key::F7)
            .letter(".", KeyCode::Period)
            .point("C3")
            .button(MouseButton::Right, ButtonState::Pressed)
            .wait(0);
        let at = table.middle_of("E5");
        table.finger(1, TouchPhase::Started, at).wait(600).finger(1, TouchPhase::Ended, at).wait(500);
        let expected = [("A1".into(), Note::Suspect), ("C3".into(), Note::Empty), ("E5".into(), Note::Empty)];
        assert_eq!(
            (notes(&table), table.cells_with::<Hovered>(), table.truth().shots()),
            (expected.to_vec(), vec![], &[][..])
        );
        table.take_up(Device::Keys).press("Pause").press("Menu").press("Continue Battle · turn 1");
        assert_eq!(notes(table.wait(0)), expected);
    });
}

#[test]
fn resigning_is_asked_about_and_play_again_gives_the_other_side_the_first_shot() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        assert_eq!(table.press("Pause").press("Resign").press("Play on").screen(), Screen::Playing);
        table.enter("A1").press("Pause").press("Resign").press("Resign").wait(0);
        assert!(table.shows("Defeat") && table.ships::<MainBoard>().len() == 5 && table.lines()[2] == "You resign");
        table.press("Play again").enter("random").enter("").until(|table| table.lines().len() == 4);
        assert_eq!(table.truth().first(), Seat::Second);
        table.press("Pause").press("Restart").enter("random").enter("").until(|table| table.lines().len() == 5);
        assert_eq!(table.truth().first(), Seat::Second, "a restart is the same game over again");
    });
}

#[test]
fn the_russian_preset_brings_its_extra_shot_and_the_editor_waits_behind_custom() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    assert!(table.press("Battle").press("Russian").shows("ships apart, extra shot") && !table.shows("Add a ship"));
    assert!(table.press("Classic").shows("one shot") && table.press("Custom").shows("Add a ship"));
    table.press("Russian").press("Toss").press("Start");
    assert_eq!(table.the::<CurrentPlacing>().rules().turn, TurnRule::Extra);
    assert!(std::fs::read_to_string(table.home.path().join("settings.toml")).unwrap().contains("first = \"random\""));
}

fn two_players(pace: Pace, secrecy: Secrecy) -> Table {
    let pair = Pair { names: ["Ann", "Bo"].map(|name| name.parse().unwrap()), secrecy, wins: [0; 2] };
    let rules = BattleRules { waters: waters("6x6 2"), turn: TurnRule::Single };
    Table::new(pace, BattlePlan { rules, opponent: Opponent::Human, pair, ..default() }.into())
}

#[test]
fn two_players_with_no_curtain_never_see_a_fleet_and_keep_a_score() {
    at_every_pace(|pace| {
        let mut table = two_players(pace, Secrecy::Hidden);
        table.enter("A1 A2").enter("").until(|table| table.shows("Bo, place your fleet while Ann looks away"));
        table.enter("F5 F6").enter("").until(|table| table.room() == Room::Battle);
        for (seat, square) in [(Seat::First, "F5"), (Seat::Second, "C3"), (Seat::First, "F6")] {
            table.until(|table| {
                assert!(
                    table.ships::<MainBoard>().is_empty()
                        && table.ships::<OwnBoard>().is_empty()
                        && !table.shows("I am ready")
                );
                table.the::<Curtain>().at_screen == Some(seat)
            });
            table.wait(0).enter(square);
        }
        table.until(|table| table.shows("Series: Ann 1, Bo 0"));
        assert!(
            table.shows("Ann wins in 2 shots")
                && table.text().contains(&"Ann wins")
                && table.lines()[3] == "Player 1 wins in 2 shots"
        );
        table
            .press("Play again")
            .enter("A1 A2")
            .enter("")
            .wait(0)
            .enter("A1 A2")
            .enter("")
            .until(|table| table.room() == Room::Battle);
        table.press("Pause").press("Menu").press("Continue Battle · turn 1");
        let state = table.wait(0).the::<CurrentBattle>().state();
        assert_eq!(
            (state.series(), state.battle.first(), table.the::<Curtain>().at_screen),
            (Some([1, 0]), Seat::Second, Some(Seat::Second))
        );
    });
}

#[test]
fn one_players_pencil_is_not_shown_to_the_other() {
    let mut table = two_players(USUAL_PACE, Secrecy::Curtain);
    table.enter("A1 A2").enter("").press("I am ready").enter("F5 F6").enter("").press("I am ready");
    assert_eq!(notes(table.key(Key::F7).wait(0)).len(), 1);
    assert_eq!(notes(table.enter("C3").wait(900)), []);
    assert_eq!(notes(table.press("I am ready")), []);
    assert_eq!(notes(table.enter("C3").wait(900).press("I am ready")).len(), 1);
}
