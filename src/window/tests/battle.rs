//! Tests of what a Battle has besides its shots: banners, remarks, pencil marks, resigning, and two players' series.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::testing::parse_fleet_rules;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::battle::{CurrentBattle, CurrentPlacing, Curtain, OwnBoard};
use crate::window::board::cell::{CellHovered, MainBoard};
use crate::window::input::InputDevice;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::BattlePlan;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::state::{FleetSecrecy, LocalPlayers, Opponent, PencilMark};

/// Whether any painted text contains `text`. Unlike `TestApp::shows`, this finds text that is not a widget.
fn is_text_painted(app: &TestApp, text: &str) -> bool {
    app.drawn_ui()
        .painted_text
        .iter()
        .any(|painted| painted.text.contains(text))
}

/// The name of each square of the main board that has a pencil mark, with its mark.
fn pencil_marks(app: &TestApp) -> Vec<(String, PencilMark)> {
    app.cell_appearances()
        .into_iter()
        .filter_map(|(square, appearance)| Some((square.to_string(), appearance.pencil_mark?)))
        .collect()
}

#[test]
fn a_sinking_shows_a_banner_and_a_click_through_it_still_fires() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "10x10 2,2", TurnRule::Extra);
        let ship_squares = app.enemy_squares();
        app.type_line(&ship_squares[0].to_string())
            .type_line(&ship_squares[1].to_string());
        app.run_until(|app| is_text_painted(app, "Destroyer sunk!"));
        assert!(is_text_painted(&app, "Their last ship!"));
        assert!(app.shows("Lieutenant · last ship"));

        let banner = app.find_painted_text("sunk!").line_rects[0];
        app.click_at(banner.center()).run_frames(4);
        assert_eq!(app.current_battle().shot_count_by(Seat::First), 3);

        app.wait_ms(2000);
        assert!(!is_text_painted(&app, "sunk!"));
    });
}

#[test]
fn a_setting_turns_off_the_computers_remarks() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    // Only a remark has quotation marks.
    assert!(app.shows("“"));

    app.resource_mut::<CurrentSettings>().remarks = false;
    app.process_input();
    assert!(!app.shows("“"));
}

#[test]
fn pencil_marks_are_made_by_key_mouse_or_finger_fire_nothing_and_are_saved() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);

        // Both keys change the mark under the crosshair, which starts at A1.
        app.press_key(Key::F7).press_letter(".", KeyCode::Period);
        app.hover_square("C3").press_mouse(MouseButton::Right).process_input();

        // A finger makes a mark by a long press.
        let e5 = app.square_centre("E5");
        app.send_touch(1, TouchPhase::Started, e5).wait_ms(600);
        app.send_touch(1, TouchPhase::Ended, e5).wait_ms(500);

        let expected = [
            ("A1".into(), PencilMark::Suspect),
            ("C3".into(), PencilMark::Empty),
            ("E5".into(), PencilMark::Empty),
        ];
        assert_eq!(pencil_marks(&app), expected);
        assert!(app.cells_with::<CellHovered>().is_empty());
        assert_eq!(app.current_battle().shots(), []);

        app.use_device(InputDevice::KeyboardAndMouse)
            .click_button("Pause")
            .click_button("Menu")
            .click_button("Continue Battle · turn 1")
            .process_input();
        assert_eq!(pencil_marks(&app), expected);
    });
}

#[test]
fn resigning_needs_confirming_and_play_again_gives_the_other_side_the_first_shot() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.click_button("Pause").click_button("Resign").click_button("Play on");
        assert_eq!(app.screen(), Screen::Playing);

        app.type_line("A1")
            .click_button("Pause")
            .click_button("Resign")
            .click_button("Resign")
            .process_input();
        assert!(app.shows("Defeat"));
        assert_eq!(app.ship_sprites::<MainBoard>().len(), 5);
        assert_eq!(app.transcript()[2], "You resign");

        app.click_button("Play again")
            .type_line("random")
            .type_line("")
            .run_until(|app| app.transcript().len() == 4);
        assert_eq!(app.current_battle().first_seat(), Seat::Second);

        app.click_button("Pause")
            .click_button("Restart")
            .type_line("random")
            .type_line("")
            .run_until(|app| app.transcript().len() == 5);
        assert_eq!(
            app.current_battle().first_seat(),
            Seat::Second,
            "a restart is the same game over again"
        );
    });
}

#[test]
fn the_russian_preset_sets_extra_shot_and_only_custom_shows_the_fleet_editor() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button("Battle").click_button("Russian");
    assert!(app.shows("ships apart, extra shot"));
    assert!(!app.shows("Add a ship"));

    app.click_button("Classic");
    assert!(app.shows("one shot"));

    app.click_button("Custom");
    assert!(app.shows("Add a ship"));

    app.click_button("Russian").click_button("Toss").click_button("Start");
    assert_eq!(app.single::<CurrentPlacing>().rules().turn, TurnRule::Extra);

    let saved_settings = std::fs::read_to_string(app.data_folder().join("settings.toml")).unwrap();
    assert!(saved_settings.contains("first = \"random\""));
}

/// Starts a Battle between Ann and Bo at one screen, with one ship of two squares each.
fn two_player_game(frame_time: FrameTime, secrecy: FleetSecrecy) -> TestApp {
    let local_players = LocalPlayers {
        names: ["Ann", "Bo"].map(|name| name.parse().unwrap()),
        secrecy,
        wins: [0; 2],
    };
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("6x6 2"),
        turn: TurnRule::Single,
    };
    let plan = BattlePlan {
        rules,
        opponent: Opponent::Human,
        local_players,
        ..default()
    };
    TestApp::new(frame_time, plan.into())
}

#[test]
fn two_players_with_no_curtain_never_see_a_fleet_and_keep_a_score() {
    at_every_frame_time(|frame_time| {
        let mut app = two_player_game(frame_time, FleetSecrecy::Hidden);
        app.type_line("A1 A2")
            .type_line("")
            .run_until(|app| app.shows("Bo, place your fleet while Ann looks away"));
        app.type_line("F5 F6")
            .type_line("")
            .run_until(|app| app.mode() == Mode::Battle);
        for (seat, square) in [(Seat::First, "F5"), (Seat::Second, "C3"), (Seat::First, "F6")] {
            app.run_until(|app| {
                assert!(app.ship_sprites::<MainBoard>().is_empty());
                assert!(app.ship_sprites::<OwnBoard>().is_empty());
                assert!(!app.shows("I am ready"));

                app.single::<Curtain>().seat_at_screen == Some(seat)
            });
            app.process_input().type_line(square);
        }
        app.run_until(|app| app.shows("Series: Ann 1, Bo 0"));
        assert!(app.shows("Ann wins in 2 shots"));
        assert!(app.visible_text().contains(&"Ann wins"));
        assert_eq!(app.transcript()[3], "Player 1 wins in 2 shots");

        app.click_button("Play again");
        app.type_line("A1 A2").type_line("").process_input();
        app.type_line("A1 A2").type_line("");
        app.run_until(|app| app.mode() == Mode::Battle);
        app.click_button("Pause")
            .click_button("Menu")
            .click_button("Continue Battle · turn 1")
            .process_input();
        let state = app.single::<CurrentBattle>().state();
        assert_eq!(state.series_wins(), Some([1, 0]));
        assert_eq!(state.battle.first_seat(), Seat::Second);
        assert_eq!(app.single::<Curtain>().seat_at_screen, Some(Seat::Second));
    });
}

#[test]
fn one_players_pencil_marks_are_not_shown_to_the_other() {
    let mut app = two_player_game(DEFAULT_FRAME_TIME, FleetSecrecy::Curtain);
    app.type_line("A1 A2").type_line("").click_button("I am ready");
    app.type_line("F5 F6").type_line("").click_button("I am ready");
    app.press_key(Key::F7).process_input();
    assert_eq!(pencil_marks(&app).len(), 1);

    app.type_line("C3").wait_ms(900);
    assert_eq!(pencil_marks(&app), []);

    app.click_button("I am ready");
    assert_eq!(pencil_marks(&app), []);

    app.type_line("C3").wait_ms(900).click_button("I am ready");
    assert_eq!(pencil_marks(&app).len(), 1);
}

#[test]
fn a_pencil_mark_stays_visible_while_the_odds_are_shown() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);

    // F7 marks A1, and F2 shows the odds.
    app.press_key(Key::F7).press_key(Key::F2);
    app.run_until(|app| {
        let (square, appearance) = app.cell_appearances()[0];
        appearance
            .pieces(square)
            .any(|piece| matches!(piece.art, Art::CornerPencil(_)))
    });
}
