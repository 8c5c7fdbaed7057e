//! Tests of making moves on the board in each game, by mouse and keyboard.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, TestApp, at_every_frame_time};
use crate::window::app::notices::{StatusLine, Warnings};
use crate::window::app::states::{ActiveDialog, Mode, Screen};
use crate::window::battle::{CurrentBattle, Curtain, OwnBoard};
use crate::window::board::cell::{Board, CellHovered, Crosshair, HintMark, MainBoard, TargetMark};
use crate::window::board::particles::Particle;
use crate::window::board::shell_flight::ShellInFlight;
use crate::window::board::targeting::Targeting;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use bevy::ecs::resource::IsResource;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::rules::strings::join_with_spaces;
use dead_reckoning::state::Opponent;

#[test]
fn a_click_fires_on_release_and_marks_its_cell_when_the_shell_lands() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.click_square("D5").run_frames(2);
        assert!(app.resource::<ShellInFlight>().0.is_some());
        assert!(app.cells_with::<SquareContent>().is_empty());

        app.wait_ms(400);
        assert_eq!(app.cell_appearances().len(), 100);
        assert_eq!(app.cells_with::<SquareContent>(), ["D5"]);
        assert_eq!(app.cells_with::<Crosshair>(), ["D5"]);
        assert_eq!(app.cells_with::<CellHovered>(), ["D5"]);
    });
}

#[test]
fn a_double_click_fires_once_and_a_click_on_a_dialog_fires_nothing() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.click_square("A1").click_square("A1").wait_ms(800);
        app.press_key(Key::Escape).click_square("A2").wait_ms(800);

        // The second half of a double click on Resume falls on the board that the dialog covered.
        let resume = app.button("Resume").rect.center();
        app.hover_at(resume);
        for _ in 0..2 {
            app.press_mouse(MouseButton::Left).release_mouse(MouseButton::Left);
        }
        app.wait_ms(800);
        assert_eq!(app.active_dialog(), ActiveDialog::None);
        assert_eq!(app.transcript(), ["0,0 MISS"]);
    });
}

#[test]
fn moves_made_in_one_frame_are_all_played_in_order_with_the_computers_replies() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.type_line("a1")
            .click_square("J10")
            .type_line("zz")
            .type_line("5 b")
            .press_key(Key::ArrowDown)
            .type_line("")
            .run_until(|app| app.transcript().len() == 8);

        // The player's lines begin like "You A1 ", and the others are the computer's.
        let shots: Vec<&str> = app
            .transcript()
            .iter()
            .map(|line| if line.starts_with("You") { &line[4..7] } else { "reply" })
            .collect();
        assert_eq!(shots, ["A1 ", "reply", "J10", "reply", "B5 ", "reply", "B6 ", "reply"]);
    });
}

#[test]
fn a_refused_shot_names_its_cause_and_costs_no_turn() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.type_line("A1")
            .type_line("A1")
            .run_until(|app| *app.resource::<StatusLine>() != StatusLine::Empty);
        assert!(app.shows("A1 has already been fired at"));
        assert_eq!(app.current_battle().shots().len(), 2);
        assert_eq!(app.current_battle().seat_to_move(), Seat::First);
    });
}

#[test]
fn enemy_ships_have_no_sprites_until_the_game_is_lost() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        let enemy_fleet = app
            .single::<CurrentBattle>()
            .state()
            .fleet(Seat::Second)
            .unwrap()
            .clone();
        let size = app.current_battle().rules().fleet_rules.size;
        let empty_squares = size.squares().filter(|&square| enemy_fleet.ship_at(square).is_none());

        // The player only ever misses, until the computer has won.
        for square in empty_squares {
            if app.current_battle().check_for_win().is_some() {
                break;
            }
            assert_eq!(app.ship_sprites::<MainBoard>(), []);

            let shots_before = app.current_battle().shots().len();
            app.type_line(&square.to_string());
            app.run_until(|app| app.current_battle().shots().len() == shots_before + 2);
        }

        app.run_until(|app| app.screen() == Screen::GameOver);
        assert!(app.transcript().last().unwrap().starts_with("Lieutenant wins in"));
        assert_eq!(app.ship_sprites::<MainBoard>().len(), 5);
    });
}

#[test]
fn a_salvo_can_be_changed_before_it_is_fired() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "6x6 2,2,2", TurnRule::Salvo);

        // The second click on A1 unmarks it, and E5 is one more than the three ships may fire.
        app.click_square("A1").click_square("B2").click_square("A1");
        app.type_line("C3 D4").type_line("E5").process_input();
        assert!(app.current_battle().shots().is_empty());
        assert!(matches!(app.resource::<StatusLine>(), StatusLine::Error(_)));

        app.type_line("").run_until(|app| app.transcript().len() == 3);
        assert_eq!(join_with_spaces(&app.current_battle().volleys()[0].squares), "B2 C3 D4");
    });
}

/// Waits for the curtain that hides the boards until `seat` is at the screen. Checks for a few frames that it leaves no
/// ship drawn, and then dismisses it.
fn pass_screen_to(app: &mut TestApp, seat: Seat) {
    app.run_until(|app| app.single::<Curtain>().waiting_for == Some(seat));
    for _ in 0..5 {
        assert_eq!(app.ship_sprites::<MainBoard>(), []);
        assert_eq!(app.ship_sprites::<OwnBoard>(), []);

        app.run_frames(1);
    }
    app.click_button("I am ready");
}

#[test]
fn no_frame_shows_a_fleet_to_the_wrong_player() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, "6x6 3", TurnRule::Single, Opponent::Human);
        app.type_line("A1 A3").type_line("");
        let first_ship_centre = Vec2::new(0.5, 1.5);
        pass_screen_to(&mut app, Seat::Second);

        app.type_line("D6 F6").type_line("");
        let second_ship_centre = Vec2::new(4.5, 5.5);
        pass_screen_to(&mut app, Seat::First);

        // The second shot is made while the first is in flight, and must not become Player 2's.
        app.type_line("B2").type_line("C3").run_until(|app| {
            let own_ships = app.ship_sprites::<OwnBoard>();
            assert!(own_ships.iter().all(|ship| ship.centre == first_ship_centre));

            app.single::<Curtain>().waiting_for.is_some()
        });
        pass_screen_to(&mut app, Seat::Second);
        assert_eq!(app.ship_sprites::<OwnBoard>()[0].centre, second_ship_centre);
        assert_eq!(app.transcript(), ["Player 1 B2 MISS"]);
    });
}

#[test]
fn the_keys_in_the_wasd_position_steer_on_french_and_dvorak_keyboards() {
    let codes = [KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyW];
    let french = ["q", "s", "d", "z"];
    let dvorak = ["a", "o", "e", ","];

    at_every_frame_time(|frame_time| {
        for letters in [french, dvorak] {
            let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
            for (letter, code) in letters.into_iter().zip(codes) {
                app.press_letter(letter, code);
            }
            app.wait_ms(600);
            assert_eq!(app.transcript(), ["west 4,5", "south 4,6", "east 5,6", "north 5,5"]);
        }
    });
}

/// The entity of the only board.
fn board_entity(app: &mut TestApp) -> Entity {
    let world = app.world_mut();
    world.query_filtered::<Entity, With<Board>>().single(world).unwrap()
}

#[test]
fn undo_after_a_wreck_returns_to_play_on_the_same_board() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
        let board_before = board_entity(&mut app);
        app.press_key(Key::ArrowUp).wait_ms(600);
        assert_eq!(app.screen(), Screen::GameOver);

        app.press_letter("z", KeyCode::KeyZ).process_input();
        assert_eq!(app.screen(), Screen::Playing);
        assert_eq!(board_entity(&mut app), board_before);
    });
}

/// Writes a chart's file, and drops it on the window.
fn drop_chart_file(app: &mut TestApp, text: &str) {
    let path = app.data_folder().join("chart.txt");
    std::fs::write(&path, text).unwrap();
    app.send_event(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: path,
    });
}

#[test]
fn a_dropped_chart_starts_a_game_unless_it_is_refused() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        drop_chart_file(&mut app, "S~?\n~~H");
        app.run_until(|app| app.has_warning("line 1, column 3"));
        assert_eq!(app.mode(), Mode::Hunt);

        // This chart is 64 by 64, and all water.
        let first_row = format!("S{}\n", "~".repeat(63));
        let other_row = format!("{}\n", "~".repeat(64));
        drop_chart_file(&mut app, &(first_row + &other_row.repeat(63)));
        app.run_until(|app| app.mode() == Mode::Sail);
        assert_eq!(
            app.resource::<Warnings>().len(),
            0,
            "the warning about the last chart is gone"
        );

        for _ in 0..60 {
            app.press_key(Key::ArrowRight);
        }
        app.run_until(|app| app.transcript().len() == 60).run_frames(2);
        let board = app.main_board_geometry();
        let ship_rect = board.square_rect(Square::new(60, 0));
        assert!(board.square_size >= 30.0);
        assert!(board.visible_rect.contains_rect(ship_rect), "the view follows the ship");
    });
}

#[test]
fn a_hint_moves_the_crosshair_and_a_zoomed_board_keeps_it_in_view_through_a_resize() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "26x26 5", TurnRule::Single);
        for _ in 0..9 {
            app.press_letter("+", KeyCode::Equal);
        }
        app.press_key(Key::F1).wait_for_text("Where to look");
        app.press_key(Key::F1)
            .process_input()
            .press_key(Key::F1)
            .process_input();
        app.resize(800, 600);

        let board = app.main_board_geometry();
        let crosshair = app.crosshair_square();
        assert!(board.is_zoomed());
        assert!(board.visible_rect.contains(board.square_rect(crosshair).center()));
        assert!(app.shows(&format!("Try {crosshair} ")));
        assert_eq!(app.cells_with::<HintMark>(), [crosshair.to_string()]);
    });
}

/// The odds that a square of the main board shows, in per cent. `None` if it shows none.
fn odds_on(app: &TestApp, wanted: Square) -> Option<u8> {
    let appearances = app.cell_appearances();
    let (_, appearance) = appearances.iter().find(|(square, _)| *square == wanted).unwrap();
    match appearance.shade {
        WaterShade::Heat { percent, .. } => Some(percent),
        _ => None,
    }
}

#[test]
fn odds_cover_the_board_and_mark_the_game_as_helped() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        assert!(app.single::<CurrentBattle>().header().help.is_empty());

        let corner = Square::new(0, 0);
        let middle = Square::new(4, 4);
        app.press_key(Key::F2);
        app.run_until(|app| odds_on(app, corner) == Some(8) && odds_on(app, middle) == Some(21));
        assert!(!app.single::<CurrentBattle>().header().help.is_empty());
    });
}

#[test]
fn a_game_left_alone_asks_for_no_frames() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.type_line("E5")
            .run_until(|app| app.transcript().len() == 2)
            .wait_ms(2000);
        app.clear_redraw_requests();
        app.run_frames(1);
        assert!(!app.has_requested_redraw());

        app.type_line("A1").run_frames(1);
        assert!(app.has_requested_redraw());
    });
}

#[test]
fn a_salvos_marks_stay_until_their_shells_land() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "6x6 2,2,2", TurnRule::Salvo);
        app.type_line("A1 B2 C3")
            .process_input()
            .type_line("")
            .run_until(|app| {
                assert_eq!(app.cells_with::<TargetMark>().len(), 3 - app.transcript().len());

                app.transcript().len() == 3
            });
    });
}

#[test]
fn the_typed_target_can_be_edited_and_moves_the_crosshair() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.press_letter("5", KeyCode::Digit5)
            .press_letter("x", KeyCode::KeyX)
            .press_key(Key::Backspace)
            .press_key(Key::ArrowLeft)
            .press_letter("c", KeyCode::KeyC)
            .process_input();
        assert_eq!(app.single::<Targeting>().typed_text, "c5");
        assert_eq!(app.cells_with::<Crosshair>(), ["C5"]);
    });
}

/// How many entities there are, without the resources. Those are entities too, and Bevy adds some on first use.
fn count_entities(app: &mut TestApp) -> usize {
    let world = app.world_mut();
    world.query_filtered::<(), Without<IsResource>>().iter(world).count()
}

#[test]
fn leaving_a_game_despawns_all_its_entities() {
    let buttons_for_each_game: [&[&str]; 3] = [
        &["Battle", "Start", "Place at random", "Start", "Fire"],
        &["Hunt", "Sonar", "Fire"],
        &["Sail", "Home chart", "South"],
    ];

    at_every_frame_time(|frame_time| {
        let mut app = TestApp::at_menu(frame_time);
        let count_at_menu = count_entities(&mut app);

        for buttons in buttons_for_each_game {
            for label in buttons {
                app.click_button(label);
            }
            assert!(count_entities(&mut app) > count_at_menu + 100);

            app.click_button("Pause").click_button("Menu").process_input();
            assert_eq!(count_entities(&mut app), count_at_menu, "{buttons:?}");
        }
    });
}

#[test]
fn a_salvos_hint_moves_the_crosshair_on_after_each_mark_and_ends_the_hover() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "10x10 5,4", TurnRule::Salvo);
        app.hover_square("A1").process_input();

        app.press_key(Key::F1).wait_for_text("Where to look");
        app.press_key(Key::F1)
            .process_input()
            .press_key(Key::F1)
            .process_input();

        for mark_count in 1..=2 {
            app.run_until(|app| {
                let crosshair = app.cells_with::<Crosshair>().remove(0);
                let is_hinted = app.cells_with::<HintMark>().contains(&crosshair);
                let is_marked = app.cells_with::<TargetMark>().contains(&crosshair);
                is_hinted && !is_marked
            });
            app.press_key(Key::Enter).process_input();
            assert_eq!(app.cells_with::<TargetMark>().len(), mark_count);
        }
        assert!(app.cells_with::<CellHovered>().is_empty());
    });
}

#[test]
fn a_square_may_end_with_a_full_stop_or_an_exclamation_mark() {
    let mut battle = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Salvo);
    battle.type_line("b4.").type_line("c8!").process_input();
    assert_eq!(battle.cells_with::<TargetMark>(), ["B4", "C8"]);

    let mut hunt = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    hunt.type_line("3,4!").wait_ms(900);
    assert!(hunt.transcript()[0].starts_with("3,4 "));
}

#[test]
fn a_sunk_ship_that_is_fired_at_again_does_not_explode_again() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let ship = app.hidden_ships()[0];
    let target = format!("{} {}", ship.col, ship.row);
    app.type_line(&target).wait_ms(5000).type_line(&target).process_input();
    assert!(app.shows("has already been fired at"));
    assert_eq!(app.transcript()[0], app.transcript()[1]);

    let world = app.world_mut();
    assert_eq!(world.query::<&Particle>().iter(world).count(), 0);
}
