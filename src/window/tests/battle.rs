//! What a Battle has besides its shots: the score, remarks, pencil marks, resigning, and two players' series.

use super::CLASSIC_RULES;
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::testing::parse_fleet_rules;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::battle::{CurrentBattle, CurrentPlacing, Curtain, OwnBoard};
use crate::window::board::cell::{CellHovered, MainBoard};
use crate::window::input::InputDevice;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::{BattlePlan, StartScene};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::state::{FleetSecrecy, LocalPlayers, Opponent, PencilMark};

fn is_text_painted(table: &TestApp, words: &str) -> bool {
    table
        .resource::<super::drawn_ui::DrawnUi>()
        .painted_text
        .iter()
        .any(|writing| writing.text.contains(words))
}

fn pencil_marks(table: &TestApp) -> Vec<(String, PencilMark)> {
    table
        .cell_appearances()
        .into_iter()
        .filter_map(|(square, look)| Some((square.to_string(), look.pencil_mark?)))
        .collect()
}

#[test]
fn a_sinking_is_told_of_and_a_click_through_its_placard_still_fires() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "10x10 2,2", TurnRule::Extra);
        let ships = table.enemy_squares();
        table
            .type_line(&ships[0].to_string())
            .type_line(&ships[1].to_string())
            .run_until(|table| is_text_painted(table, "Destroyer sunk!"));
        assert!(is_text_painted(&table, "Their last ship!") && table.shows("Lieutenant · last ship"));
        let placard = table
            .resource::<super::drawn_ui::DrawnUi>()
            .painted_text
            .iter()
            .find(|writing| writing.text.contains("sunk!"))
            .unwrap()
            .line_rects[0];
        table
            .hover_at(placard.center())
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .send_mouse_button(MouseButton::Left, ButtonState::Released);
        assert_eq!(table.run_frames(4).current_battle().shot_count_by(Seat::First), 3);
        assert!(!is_text_painted(table.wait_ms(2000), "sunk!"));
    });
}

#[test]
fn settings_silence_the_computer() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    assert!(table.shows("“"));
    table.app.world_mut().resource_mut::<CurrentSettings>().remarks = false;
    assert!(!table.wait_ms(0).shows("“"));
}

#[test]
fn pencil_marks_come_by_mouse_key_or_finger_fire_nothing_and_are_saved() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .press_key(Key::F7)
            .press_letter(".", KeyCode::Period)
            .hover_square("C3")
            .send_mouse_button(MouseButton::Right, ButtonState::Pressed)
            .wait_ms(0);
        let at = table.square_centre("E5");
        table
            .send_touch(1, TouchPhase::Started, at)
            .wait_ms(600)
            .send_touch(1, TouchPhase::Ended, at)
            .wait_ms(500);
        let expected = [
            ("A1".into(), PencilMark::Suspect),
            ("C3".into(), PencilMark::Empty),
            ("E5".into(), PencilMark::Empty),
        ];
        assert_eq!(
            (
                pencil_marks(&table),
                table.cells_with::<CellHovered>(),
                table.current_battle().shots()
            ),
            (expected.to_vec(), vec![], &[][..])
        );
        table
            .use_device(InputDevice::Keyboard)
            .click_button("Pause")
            .click_button("Menu")
            .click_button("Continue Battle · turn 1");
        assert_eq!(pencil_marks(table.wait_ms(0)), expected);
    });
}

#[test]
fn resigning_is_asked_about_and_play_again_gives_the_other_side_the_first_shot() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        assert_eq!(
            table
                .click_button("Pause")
                .click_button("Resign")
                .click_button("Play on")
                .screen(),
            Screen::Playing
        );
        table
            .type_line("A1")
            .click_button("Pause")
            .click_button("Resign")
            .click_button("Resign")
            .wait_ms(0);
        assert!(
            table.shows("Defeat")
                && table.ship_sprites::<MainBoard>().len() == 5
                && table.transcript()[2] == "You resign"
        );
        table
            .click_button("Play again")
            .type_line("random")
            .type_line("")
            .run_until(|table| table.transcript().len() == 4);
        assert_eq!(table.current_battle().first_seat(), Seat::Second);
        table
            .click_button("Pause")
            .click_button("Restart")
            .type_line("random")
            .type_line("")
            .run_until(|table| table.transcript().len() == 5);
        assert_eq!(
            table.current_battle().first_seat(),
            Seat::Second,
            "a restart is the same game over again"
        );
    });
}

#[test]
fn the_russian_preset_brings_its_extra_shot_and_the_editor_waits_behind_custom() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    assert!(
        table
            .click_button("Battle")
            .click_button("Russian")
            .shows("ships apart, extra shot")
            && !table.shows("Add a ship")
    );
    assert!(table.click_button("Classic").shows("one shot") && table.click_button("Custom").shows("Add a ship"));
    table.click_button("Russian").click_button("Toss").click_button("Start");
    assert_eq!(table.single::<CurrentPlacing>().rules().turn, TurnRule::Extra);
    assert!(
        std::fs::read_to_string(table.home.path().join("settings.toml"))
            .unwrap()
            .contains("first = \"random\"")
    );
}

fn two_player_game(pace: FrameTime, secrecy: FleetSecrecy) -> TestApp {
    let pair = LocalPlayers {
        names: ["Ann", "Bo"].map(|name| name.parse().unwrap()),
        secrecy,
        wins: [0; 2],
    };
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("6x6 2"),
        turn: TurnRule::Single,
    };
    TestApp::new(
        pace,
        BattlePlan {
            rules,
            opponent: Opponent::Human,
            local_players: pair,
            ..default()
        }
        .into(),
    )
}

#[test]
fn two_players_with_no_curtain_never_see_a_fleet_and_keep_a_score() {
    at_every_frame_time(|pace| {
        let mut table = two_player_game(pace, FleetSecrecy::Hidden);
        table
            .type_line("A1 A2")
            .type_line("")
            .run_until(|table| table.shows("Bo, place your fleet while Ann looks away"));
        table
            .type_line("F5 F6")
            .type_line("")
            .run_until(|table| table.mode() == Mode::Battle);
        for (seat, square) in [(Seat::First, "F5"), (Seat::Second, "C3"), (Seat::First, "F6")] {
            table.run_until(|table| {
                assert!(
                    table.ship_sprites::<MainBoard>().is_empty()
                        && table.ship_sprites::<OwnBoard>().is_empty()
                        && !table.shows("I am ready")
                );
                table.single::<Curtain>().seat_at_screen == Some(seat)
            });
            table.wait_ms(0).type_line(square);
        }
        table.run_until(|table| table.shows("Series: Ann 1, Bo 0"));
        assert!(
            table.shows("Ann wins in 2 shots")
                && table.visible_text().contains(&"Ann wins")
                && table.transcript()[3] == "Player 1 wins in 2 shots"
        );
        table
            .click_button("Play again")
            .type_line("A1 A2")
            .type_line("")
            .wait_ms(0)
            .type_line("A1 A2")
            .type_line("")
            .run_until(|table| table.mode() == Mode::Battle);
        table
            .click_button("Pause")
            .click_button("Menu")
            .click_button("Continue Battle · turn 1");
        let state = table.wait_ms(0).single::<CurrentBattle>().state();
        assert_eq!(
            (
                state.series_wins(),
                state.battle.first_seat(),
                table.single::<Curtain>().seat_at_screen
            ),
            (Some([1, 0]), Seat::Second, Some(Seat::Second))
        );
    });
}

#[test]
fn one_players_pencil_is_not_shown_to_the_other() {
    let mut table = two_player_game(DEFAULT_FRAME_TIME, FleetSecrecy::Curtain);
    table
        .type_line("A1 A2")
        .type_line("")
        .click_button("I am ready")
        .type_line("F5 F6")
        .type_line("")
        .click_button("I am ready");
    assert_eq!(pencil_marks(table.press_key(Key::F7).wait_ms(0)).len(), 1);
    assert_eq!(pencil_marks(table.type_line("C3").wait_ms(900)), []);
    assert_eq!(pencil_marks(table.click_button("I am ready")), []);
    assert_eq!(
        pencil_marks(table.type_line("C3").wait_ms(900).click_button("I am ready")).len(),
        1
    );
}
