//! By fingers alone, on a phone.

use super::CLASSIC_RULES;
use super::drawn_ui::{DrawnUi, PaintedText};
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::states::Screen;
use crate::window::board::cell::BoardPieces;
use crate::window::input::InputDevice;
use crate::window::ui::art::Art;
use crate::window::ui::sketch::WaterShade;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

fn menu_on_phone(pace: FrameTime) -> TestApp {
    let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
    table.resize(360, 640).use_device(InputDevice::Touch);
    table
}

fn swipe_vector(heading: Heading) -> egui::Vec2 {
    vec2(heading.offset().0.into(), heading.offset().1.into()) * 60.0
}

#[test]
fn a_battle_from_the_menu_to_its_review() {
    at_every_frame_time(|pace| {
        let mut table = menu_on_phone(pace);
        table
            .tap_button("Battle")
            .tap_button("Cadet")
            .tap_button("Extra shot")
            .tap_button("Start");
        assert_eq!(table.tap_square("B2").wait_ms(500).placed_ships(), ["B2-F2"]);
        assert_eq!(table.tap_square("B2").placed_ships(), ["B2-B6"]);
        assert_eq!(
            table
                .drag_finger(table.square_centre("B4"), table.square_centre("H7"))
                .placed_ships(),
            ["H5-H9"]
        );
        let destroyer = table.scroll_to_button("Destroyer");
        assert_eq!(
            table.drag_finger(destroyer, table.square_centre("B1")).placed_ships(),
            ["H5-H9", "A1-B1"]
        );
        table.tap_button("Random").tap_button("Start");
        for (fired, square) in table
            .enemy_squares()
            .into_iter()
            .map(|square| square.to_string())
            .enumerate()
        {
            assert_eq!(
                table.tap_square(&square).current_battle().shots().len(),
                fired,
                "the first tap only aims"
            );
            if fired % 2 == 0 {
                table.tap_square(&square)
            } else {
                table.tap_button(&format!("Fire at {square}"))
            };
        }
        assert_eq!(table.wait_ms(900).transcript().last().unwrap(), "You win in 17 shots");
        table
            .tap_button("Review")
            .run_until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.tap_button("Next").shows("Shot 2: "));
    });
}

#[test]
fn a_hunt_to_its_end() {
    at_every_frame_time(|pace| {
        let mut table = menu_on_phone(pace);
        table.tap_button("Hunt").tap_button("Sonar");
        for square in table.hidden_ships() {
            table.tap_square(&square.to_string()).tap_square(&square.to_string());
        }
        assert_eq!(
            (table.wait_ms(900).transcript().len(), table.transcript()[5].as_str()),
            (6, "GAME OVER!")
        );
    });
}

#[test]
fn a_voyage_to_its_end() {
    at_every_frame_time(|pace| {
        let mut table = menu_on_phone(pace);
        table.tap_button("Sail").tap_button("12. Dead Reckoning");
        for heading in table.par_route() {
            table.flick(table.main_board_frame().visible_rect.center(), swipe_vector(heading));
        }
        assert!(table.wait_ms(2000).shows("56 moves against par 56"));
    });
}

#[test]
fn a_slip_costs_nothing() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        let at = table.resize(360, 640).square_centre("E5");
        // Where the sight starts, and where the mouse was left.
        table
            .hover_square("A1")
            .wait_ms(0)
            .tap_square("A1")
            .tap_square("B2")
            .tap_square("C3")
            .tap_square("E5");
        table
            .send_touch(0, TouchPhase::Started, at)
            .wait_ms(0)
            .send_touch(0, TouchPhase::Canceled, at)
            .wait_ms(0);
        table
            .drag_finger(at, at + vec2(14.0, 0.0))
            .pinch_out(at + vec2(20.0, 0.0), 1.1);
        assert_eq!(table.wait_ms(500).transcript(), [""; 0]);
        assert_eq!(table.tap_square("E5").wait_ms(500).transcript().len(), 1);
    });
}

#[test]
fn the_cursor_that_x11_moves_with_a_finger_is_no_mouse() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    let at = table.square_centre("E5");
    for shots in [0, 1] {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            table.hover_at(at).send_touch(0, phase, at).wait_ms(0);
        }
        assert_eq!(
            (table.wait_ms(500).transcript().len(), *table.resource::<InputDevice>()),
            (shots, InputDevice::Touch)
        );
    }
}

#[test]
fn a_finger_sees_no_caps_and_the_first_key_is_not_lost() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    assert_eq!(table.resource::<DrawnUi>().key_hint_on("Hint"), Some("F1"));
    assert_eq!(table.tap_square("B2").resource::<DrawnUi>().key_hint_on("Hint"), None);
    assert!(table.type_line("c3").wait_ms(500).transcript()[0].starts_with("You C3"));
}

#[test]
fn the_first_tap_shows_a_buoys_ring_a_squares_odds_a_course_and_a_ships_name() {
    let mut hunt = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let rings = |table: &TestApp| {
        table
            .cell_appearances()
            .iter()
            .filter(|(_, look)| look.shade == WaterShade::Ring)
            .count()
    };
    assert_eq!(
        rings(hunt.tap_square("E5").tap_square("E5").wait_ms(500).tap_square("A1")),
        0
    );
    assert!(rings(hunt.tap_square("E5")) > 0 && hunt.transcript().len() == 1);

    let mut battle = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    battle
        .resize(360, 640)
        .tap_button("Odds")
        .tap_square("E5")
        .run_until(|table| table.shows("E5 has 21%"));
    let first_ship = {
        let is_its_length = |writing: &&PaintedText| {
            writing.text == "5" && writing.line_rects[0].min.y > battle.main_board_frame().visible_rect.max.y
        };
        let lengths = battle.resource::<DrawnUi>().painted_text.iter().filter(is_its_length);
        lengths
            .map(|writing| writing.line_rects[0].center())
            .min_by(|one, other| one.y.total_cmp(&other.y))
            .unwrap()
    };
    assert!(!battle.shows("Carrier · 5") && battle.tap_at(first_ship).shows("Carrier · 5"));
    assert!(!battle.tap_square("A1").shows("Carrier · 5"));

    let mut sail = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    let shows = |table: &TestApp, art| table.single::<BoardPieces>().0.iter().any(|piece| piece.art == art);
    assert!(shows(sail.tap_button("North"), Art::SunkCross), "the wreck is foreseen");
    assert!(
        shows(sail.tap_square("F7"), Art::Crosshair) && !shows(&sail, Art::SunkCross) && sail.transcript().is_empty()
    );
    assert_eq!(
        sail.tap_square("F7")
            .wait_ms(500)
            .tap_button("South")
            .wait_ms(500)
            .transcript(),
        ["south 5,6", "south 5,7"]
    );
}

#[test]
fn a_salvo_is_marked_by_single_taps() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, "6x6 2,2", TurnRule::Salvo);
    table
        .tap_square("A1")
        .tap_square("B2")
        .tap_square("A1")
        .tap_square("C3")
        .tap_button("Fire");
    assert_eq!(
        dead_reckoning::rules::strings::join_with_spaces(&table.current_battle().volleys()[0].squares),
        "B2 C3"
    );
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_a_drag_then_pans() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "26x26 5", TurnRule::Single);
        let (at, square) = (
            table.resize(360, 640).square_centre("M13"),
            table.main_board_frame().square_size,
        );
        table.pinch_out(at, 3.0);
        assert!(
            (table.main_board_frame().square_size / square - 3.0).abs() < 0.15
                && table.square_centre("M13").distance(at) < 12.0
        );
        let before = table.square_centre("M13");
        table.tap_square("M13").drag_finger(before, before + vec2(-90.0, 50.0));
        assert!(
            table.square_centre("M13").distance(before + vec2(-90.0, 50.0)) < 1.5
                && table.current_battle().shots().is_empty()
        );
    });
}

#[test]
fn on_a_zoomed_chart_a_flick_sails_and_a_slow_drag_pans() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    let middle = table.resize(360, 640).main_board_frame().visible_rect.center();
    let origin = table.pinch_out(middle, 2.0).main_board_frame().origin;
    assert_eq!(
        table
            .drag_finger(middle, middle + swipe_vector(Heading::South))
            .main_board_frame()
            .origin,
        origin + swipe_vector(Heading::South)
    );
    assert_eq!(
        table
            .flick(middle, vec2(40.0, 40.0))
            .flick(middle, swipe_vector(Heading::South))
            .wait_ms(500)
            .transcript(),
        ["south 5,6"]
    );
}

#[test]
fn dragging_a_list_scrolls_it_and_picks_nothing() {
    let mut table = menu_on_phone(DEFAULT_FRAME_TIME);
    let card = table.tap_button("Sail").scroll_to_button("5. The Narrows");
    assert!(
        table
            .drag_finger(card, card - vec2(0.0, 200.0))
            .scroll_to_button("5. The Narrows")
            .y
            < card.y - 150.0
    );
    assert_eq!(table.screen(), Screen::NewSail);

    let mut table = TestApp::in_placing(
        DEFAULT_FRAME_TIME,
        "15x15 5,4,4,3,3,3,2,2,2,2,1,1",
        TurnRule::Single,
        Opponent::default(),
    );
    let card = table.resize(360, 640).tap_button("Random").scroll_to_button("Cruiser");
    assert!(
        table
            .drag_finger(card, card - vec2(0.0, 30.0))
            .scroll_to_button("Cruiser")
            .y
            < card.y - 15.0
            && table.placed_ships().len() == 12
    );
}

#[test]
fn the_way_from_one_quick_tap_to_the_next_is_no_drag() {
    let mut table = menu_on_phone(DEFAULT_FRAME_TIME);
    let [cadet, russian] = [
        table.tap_button("Battle").scroll_to_button("Cadet"),
        table.scroll_to_button("Russian"),
    ];
    for at in [russian, cadet, russian, cadet] {
        table
            .send_touch(0, TouchPhase::Started, at)
            .send_touch(0, TouchPhase::Ended, at);
    }
    assert!(table.wait_ms(500).shows("Cadet · Russian"));
    assert_eq!(table.scroll_to_button("Cadet"), cadet);
}
