//! Tests of playing with a touch screen alone, mostly in a phone's window.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::states::Screen;
use crate::window::board::cell::BoardPieces;
use crate::window::input::InputDevice;
use crate::window::ui::art::Art;
use crate::window::ui::sketch::WaterShade;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::rules::strings::join_with_spaces;
use dead_reckoning::state::Opponent;

/// Starts at the main menu in a phone's window, with touch as the device in use.
fn menu_on_phone(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::at_menu(frame_time);
    app.resize(360, 640).use_device(InputDevice::Touch);
    app
}

/// A swipe of 60 points in this direction.
fn swipe_vector(heading: Heading) -> egui::Vec2 {
    let (x, y) = heading.offset();
    vec2(x.into(), y.into()) * 60.0
}

/// Where the length of the first ship is painted, in the fleets below the main board of a Classic Battle.
fn first_ship_length_position(app: &TestApp) -> egui::Pos2 {
    let board_bottom = app.main_board_geometry().visible_rect.max.y;
    let painted_text = app.drawn_ui().painted_text.iter();
    painted_text
        .filter(|painted| painted.text == "5" && painted.line_rects[0].min.y > board_bottom)
        .map(|painted| painted.line_rects[0].center())
        .min_by(|first, second| first.y.total_cmp(&second.y))
        .unwrap()
}

/// How many squares are shaded as part of a buoy's ring.
fn count_ring_squares(app: &TestApp) -> usize {
    app.squares_where(|_, appearance| appearance.shade == WaterShade::Ring)
        .len()
}

/// Whether the board has a piece with this art.
fn has_piece(app: &TestApp, art: Art) -> bool {
    app.single::<BoardPieces>().0.iter().any(|piece| piece.art == art)
}

#[test]
fn a_battle_is_played_from_the_menu_to_its_review() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_on_phone(frame_time);
        app.tap_button("Battle")
            .tap_button("Cadet")
            .tap_button("Extra shot")
            .tap_button("Start");

        // A tap places a ship, another rotates it, and a drag moves it or brings one from the tray.
        app.tap_square("B2").wait_ms(500);
        assert_eq!(app.placed_ships(), ["B2-F2"]);

        app.tap_square("B2");
        assert_eq!(app.placed_ships(), ["B2-B6"]);

        app.drag_finger(app.square_centre("B4"), app.square_centre("H7"));
        assert_eq!(app.placed_ships(), ["H5-H9"]);

        let destroyer = app.scroll_to_button("Destroyer");
        app.drag_finger(destroyer, app.square_centre("B1"));
        assert_eq!(app.placed_ships(), ["H5-H9", "A1-B1"]);

        app.tap_button("Random").tap_button("Start");
        for (shots_fired, square) in app.enemy_squares().into_iter().enumerate() {
            let square = square.to_string();
            app.tap_square(&square);
            assert_eq!(
                app.current_battle().shots().len(),
                shots_fired,
                "the first tap only aims"
            );

            // The two ways to fire take turns.
            if shots_fired % 2 == 0 {
                app.tap_square(&square);
            } else {
                app.tap_button(&format!("Fire at {square}"));
            }
        }
        app.wait_ms(900);
        assert_eq!(app.transcript().last().unwrap(), "You win in 17 shots");

        app.tap_button("Review").run_until(|app| app.shows("CHANCE OF A HIT"));
        app.tap_button("Next");
        assert!(app.shows("Shot 2: "));
    });
}

#[test]
fn a_hunt_is_played_to_its_end() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_on_phone(frame_time);
        app.tap_button("Hunt").tap_button("Sonar");
        for square in app.hidden_ships() {
            app.tap_square(&square.to_string()).tap_square(&square.to_string());
        }
        app.wait_ms(900);
        assert_eq!(app.transcript().len(), 6);
        assert_eq!(app.transcript()[5], "GAME OVER!");
    });
}

#[test]
fn a_voyage_is_played_to_its_end() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_on_phone(frame_time);
        app.tap_button("Sail").tap_button("12. Dead Reckoning");
        for heading in app.par_route() {
            app.flick(app.main_board_geometry().visible_rect.center(), swipe_vector(heading));
        }
        app.wait_ms(2000);
        assert!(app.shows("56 moves against par 56"));
    });
}

#[test]
fn only_a_clean_second_tap_on_a_square_fires() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.resize(360, 640);
        let e5 = app.square_centre("E5");

        // A first tap only aims, even at A1, where the crosshair starts and the mouse was left.
        app.hover_square("A1").process_input();
        app.tap_square("A1").tap_square("B2").tap_square("C3").tap_square("E5");

        // A cancelled touch, a short drag and a pinch are not taps.
        app.send_touch(0, TouchPhase::Started, e5).process_input();
        app.send_touch(0, TouchPhase::Canceled, e5).process_input();
        app.drag_finger(e5, e5 + vec2(14.0, 0.0));
        app.pinch_out(e5 + vec2(20.0, 0.0), 1.1);
        app.wait_ms(500);
        assert_eq!(app.transcript(), [""; 0]);

        app.tap_square("E5").wait_ms(500);
        assert_eq!(app.transcript().len(), 1);
    });
}

#[test]
fn the_cursor_that_x11_moves_with_a_finger_is_not_taken_for_a_mouse() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    let e5 = app.square_centre("E5");

    // A mouse would fire at the first click, but a finger fires only at the second tap.
    for shots in [0, 1] {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            app.hover_at(e5).send_touch(0, phase, e5).process_input();
        }
        app.wait_ms(500);
        assert_eq!(app.transcript().len(), shots);
        assert_eq!(*app.resource::<InputDevice>(), InputDevice::Touch);
    }
}

#[test]
fn a_touch_hides_the_keycaps_and_the_next_key_press_is_not_lost() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    assert_eq!(app.drawn_ui().key_hint_on("Hint"), Some("F1"));

    app.tap_square("B2");
    assert_eq!(app.drawn_ui().key_hint_on("Hint"), None);

    app.type_line("c3").wait_ms(500);
    assert!(app.transcript()[0].starts_with("You C3"));
}

#[test]
fn the_first_tap_shows_a_buoys_ring_a_squares_odds_a_course_and_a_ships_name() {
    let mut hunt = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    hunt.tap_square("E5").tap_square("E5").wait_ms(500).tap_square("A1");
    assert_eq!(count_ring_squares(&hunt), 0);

    hunt.tap_square("E5");
    assert!(count_ring_squares(&hunt) > 0);
    assert_eq!(hunt.transcript().len(), 1);

    let mut battle = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    battle.resize(360, 640).tap_button("Odds").tap_square("E5");
    battle.run_until(|app| app.shows("E5 has 21%"));
    let first_ship = first_ship_length_position(&battle);
    assert!(!battle.shows("Carrier · 5"));

    battle.tap_at(first_ship);
    assert!(battle.shows("Carrier · 5"));

    battle.tap_square("A1");
    assert!(!battle.shows("Carrier · 5"));

    let mut sail = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    sail.tap_button("North");
    assert!(has_piece(&sail, Art::SunkCross), "the wreck is previewed");

    sail.tap_square("F7");
    assert!(has_piece(&sail, Art::Crosshair));
    assert!(!has_piece(&sail, Art::SunkCross));
    assert!(sail.transcript().is_empty());

    sail.tap_square("F7").wait_ms(500).tap_button("South").wait_ms(500);
    assert_eq!(sail.transcript(), ["south 5,6", "south 5,7"]);
}

#[test]
fn a_salvo_is_marked_by_single_taps() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, "6x6 2,2", TurnRule::Salvo);
    app.tap_square("A1")
        .tap_square("B2")
        .tap_square("A1")
        .tap_square("C3")
        .tap_button("Fire");
    assert_eq!(join_with_spaces(&app.current_battle().volleys()[0].squares), "B2 C3");
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_a_drag_then_pans() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, "26x26 5", TurnRule::Single);
        app.resize(360, 640);
        let pinch_centre = app.square_centre("M13");
        let size_before = app.main_board_geometry().square_size;

        app.pinch_out(pinch_centre, 3.0);
        let zoom = app.main_board_geometry().square_size / size_before;
        assert!((zoom - 3.0).abs() < 0.15);
        assert!(app.square_centre("M13").distance(pinch_centre) < 12.0);

        let from = app.square_centre("M13");
        let to = from + vec2(-90.0, 50.0);
        app.tap_square("M13").drag_finger(from, to);
        assert!(app.square_centre("M13").distance(to) < 1.5);
        assert!(app.current_battle().shots().is_empty());
    });
}

#[test]
fn on_a_zoomed_chart_a_flick_sails_and_a_slow_drag_pans() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    app.resize(360, 640);
    let middle = app.main_board_geometry().visible_rect.center();
    app.pinch_out(middle, 2.0);
    let origin = app.main_board_geometry().origin;
    app.drag_finger(middle, middle + swipe_vector(Heading::South));
    assert_eq!(app.main_board_geometry().origin, origin + swipe_vector(Heading::South));

    // A diagonal flick has no heading, so only the second one sails.
    app.flick(middle, vec2(40.0, 40.0))
        .flick(middle, swipe_vector(Heading::South))
        .wait_ms(500);
    assert_eq!(app.transcript(), ["south 5,6"]);
}

#[test]
fn dragging_a_list_scrolls_it_and_picks_nothing() {
    let mut app = menu_on_phone(DEFAULT_FRAME_TIME);
    app.tap_button("Sail");
    let before = app.scroll_to_button("5. The Narrows");
    app.drag_finger(before, before - vec2(0.0, 200.0));
    let after = app.scroll_to_button("5. The Narrows");
    assert!(after.y < before.y - 150.0);
    assert_eq!(app.screen(), Screen::NewSail);

    let twelve_ships = "15x15 5,4,4,3,3,3,2,2,2,2,1,1";
    let mut app = TestApp::in_placing(DEFAULT_FRAME_TIME, twelve_ships, TurnRule::Single, Opponent::default());
    app.resize(360, 640).tap_button("Random");
    let before = app.scroll_to_button("Cruiser");
    app.drag_finger(before, before - vec2(0.0, 30.0));
    let after = app.scroll_to_button("Cruiser");
    assert!(after.y < before.y - 15.0);
    assert_eq!(app.placed_ships().len(), 12);
}

#[test]
fn quick_taps_in_different_places_are_not_taken_for_a_drag() {
    let mut app = menu_on_phone(DEFAULT_FRAME_TIME);
    app.tap_button("Battle");
    let cadet = app.scroll_to_button("Cadet");
    let russian = app.scroll_to_button("Russian");

    for position in [russian, cadet, russian, cadet] {
        app.send_touch(0, TouchPhase::Started, position);
        app.send_touch(0, TouchPhase::Ended, position);
    }
    app.wait_ms(500);
    assert!(app.shows("Cadet · Russian"));

    let cadet_afterwards = app.scroll_to_button("Cadet");
    assert_eq!(cadet_afterwards, cadet, "the page has not scrolled");
}
