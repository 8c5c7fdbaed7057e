//! A phone's window has all that a wide one has, and all of it can be read.

use super::CLASSIC_RULES;
use super::drawn_ui::{DrawnUi, PaintedText};
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::notices::Warnings;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::viewport::UiViewport;
use crate::window::battle::OwnBoard;
use crate::window::board::cell::{CellOdds, CellPencilMark};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::input::InputDevice;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

const PHONE_SIZES: [(u32, u32); 3] = [(390, 844), (360, 640), (640, 360)];
const ARMADA_RULES: &str = "15x15 6,5,5,4,4,3,3,3,2,2";

fn button_labels(table: &TestApp) -> Vec<String> {
    table
        .resource::<DrawnUi>()
        .buttons
        .iter()
        .map(|button| button.label.clone())
        .collect()
}

fn find_painted_text<'a>(table: &'a TestApp, words: &str) -> &'a PaintedText {
    let found = table
        .resource::<DrawnUi>()
        .painted_text
        .iter()
        .find(|writing| writing.text.contains(words));
    found.unwrap_or_else(|| panic!("no {words:?} among {:?}", table.visible_text()))
}

fn is_unclipped(writing: &PaintedText) -> bool {
    writing
        .line_rects
        .iter()
        .all(|line| writing.clip_rect.expand(1.0).contains_rect(*line))
}

#[test]
fn every_game_keeps_its_buttons_in_a_small_window() {
    let games = [
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar)),
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic)),
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(3))),
        TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single),
    ];
    for mut table in games {
        let wide = button_labels(table.wait_ms(0));
        for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600)]) {
            let small = button_labels(table.resize(width, height));
            assert!(
                wide.iter().all(|label| small.contains(label)),
                "{wide:?} became {small:?} at {width}"
            );
        }
    }
}

#[test]
fn sonar_on_a_phone_has_its_rules_and_its_pencil() {
    for (width, height) in PHONE_SIZES {
        let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
        table.resize(width, height).use_device(InputDevice::Touch);
        assert!(table.shows("Sink all five ships") && table.shows("A miss leaves a buoy"));
        assert_eq!(
            table
                .tap_square("C4")
                .tap_button("Pencil 2,3")
                .cells_with::<CellPencilMark>(),
            ["C4"]
        );
    }
}

#[test]
fn a_header_with_no_room_for_its_line_shows_it_at_a_tap() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, ARMADA_RULES, TurnRule::Salvo);
    let title =
        find_painted_text(table.resize(360, 640).use_device(InputDevice::Touch), "Battle").line_rects[0].center();
    assert!(!table.shows("Admiral · "));
    assert!(
        table.tap_at(title).shows("ships may touch, salvo · Turn 1"),
        "{:?}",
        table.visible_text()
    );
}

#[test]
fn a_battle_on_a_phone_always_shows_the_lengths_of_the_ships() {
    for (fleet, figures) in [
        (CLASSIC_RULES, ["5", "4", "3", "3", "2"]),
        (ARMADA_RULES, ["6", "5×2", "4×2", "3×3", "2×2"]),
    ] {
        let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, fleet, TurnRule::Single);
        for (width, height) in PHONE_SIZES {
            table.resize(width, height).use_device(InputDevice::Touch);
            let whole = table
                .resource::<DrawnUi>()
                .painted_text
                .iter()
                .filter(|writing| is_unclipped(writing));
            let words: Vec<&str> = whole.map(|writing| writing.text.as_str()).collect();
            assert!(words.windows(5).any(|run| run == figures), "{words:?} at {width}");
        }
    }
}

#[test]
fn a_tap_enlarges_ones_own_board_and_fires_nothing() {
    let own_width = |table: &TestApp| {
        table
            .single_filtered::<ScreenGeometry, With<OwnBoard>>()
            .0
            .unwrap()
            .visible_rect
            .width()
    };
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    for (width, height) in PHONE_SIZES {
        let square = table
            .resize(width, height)
            .use_device(InputDevice::Touch)
            .square_centre("E5");
        let (enemy, small) = (table.main_board_frame().visible_rect.width(), own_width(&table));
        assert!(own_width(table.tap_button("Your fleet")) >= enemy && enemy > 1.9 * small);
        assert!(
            table
                .wait_ms(500)
                .tap_at(square)
                .tap_at(square)
                .current_battle()
                .shots()
                .is_empty()
        );
        assert_eq!(own_width(table.tap_button("Enemy waters")), small);
    }
    assert!(button_labels(table.press_key(Key::F3).wait_ms(0)).contains(&"Enemy waters".into()));
    assert!(button_labels(table.press_key(Key::Escape).wait_ms(0)).contains(&"Your fleet".into()));
    assert!(
        table
            .press_key(Key::F3)
            .wait_ms(0)
            .resize(1280, 800)
            .wait_ms(0)
            .shows("ENEMY WATERS"),
        "a wide window has both"
    );
}

#[test]
fn a_salvos_hint_is_whole_and_its_marks_leave_the_odds_legible() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, ARMADA_RULES, TurnRule::Salvo);
    let board = table
        .resize(360, 640)
        .use_device(InputDevice::Touch)
        .main_board_frame()
        .visible_rect;
    table
        .tap_button("Hint")
        .run_until(|table| table.shows("Try "))
        .wait_ms(0);
    assert_eq!(table.main_board_frame().visible_rect, board, "the board stays put");
    for (width, height) in PHONE_SIZES {
        let hint = find_painted_text(table.resize(width, height).wait_ms(0), "Try ");
        assert!(hint.line_rects.len() > 3 && is_unclipped(hint), "{hint:?} at {width}");
    }

    table
        .resize(390, 844)
        .tap_button("Odds")
        .run_until(|table| !table.cells_with::<CellOdds>().is_empty())
        .tap_square("H8");
    let (square, look) = table
        .cell_appearances()
        .into_iter()
        .find(|(_, look)| look.is_aimed_at)
        .unwrap();
    let art: Vec<Art> = look.pieces(square).map(|piece| piece.art).collect();
    assert!(
        art.contains(&Art::SalvoTargetPlate) && !art.contains(&Art::SalvoTarget),
        "no crosshair runs through the number"
    );
}

#[test]
fn a_warning_covers_no_board() {
    let warning = "The games cannot be saved. ".repeat(4);
    let plans = [GamePlan::Hunt(HuntVariant::Sonar), GamePlan::Sail(ChartChoice::Home)];
    let tables = plans.map(|plan| TestApp::new(DEFAULT_FRAME_TIME, plan));
    for mut table in tables
        .into_iter()
        .chain([TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single)])
    {
        for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600), (1280, 800)]) {
            let before = table.resize(width, height).main_board_frame().visible_rect;
            table
                .app
                .world_mut()
                .resource_mut::<Warnings>()
                .push(say!("own-chart", title = warning.clone()));
            let board_and_labels = table
                .wait_ms(0)
                .main_board_frame()
                .visible_rect
                .expand2(vec2(0.0, 16.0));
            let shown = find_painted_text(&table, "cannot be saved");
            let is_over_the_board = shown.line_rects.iter().any(|line| line.intersects(board_and_labels));
            assert!(is_unclipped(shown) && !is_over_the_board, "{shown:?} at {width}");
            assert_eq!(table.click_button("Got it").main_board_frame().visible_rect, before);
        }
    }
}

#[test]
fn text_grows_with_the_scale_where_the_page_cannot() {
    /// In the window's own pixels.
    fn sizes(table: &mut TestApp, scale: f64, words: &[&str]) -> Vec<f32> {
        table.app.world_mut().resource_mut::<CurrentSettings>().scale = scale;
        table.wait_ms(0);
        words
            .iter()
            .map(|words| find_painted_text(table, words).font_size * table.resource::<UiViewport>().scale)
            .collect()
    }
    let grows = |table: &mut TestApp, words: &[&str]| {
        let usual = sizes(table.resize(390, 844).use_device(InputDevice::Touch), 1.0, words);
        let enlarged = sizes(table, 1.5, words);
        assert!(
            usual
                .iter()
                .zip(&enlarged)
                .all(|(usual, enlarged)| enlarged / usual > 1.4),
            "{usual:?} {enlarged:?}"
        );
    };
    let mut menu = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    grows(&mut menu, &["Five ships lie hidden"]);
    grows(
        menu.tap_button("Settings"),
        &["Interface scale", "The terminal and saved files", "English"],
    );
    grows(
        menu.tap_button("Back").tap_button("How to play"),
        &["Tap the sea to drop"],
    );
    grows(
        &mut TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar)),
        &["Tap to aim", "Sink all five", "Ships left"],
    );
    grows(
        &mut TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single),
        &["Tap to aim", "Hint"],
    );
}

#[test]
fn the_small_map_covers_no_square() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, "26x26 5", TurnRule::Single);
    for _ in 0..4 {
        table.press_letter("+", KeyCode::Equal);
    }
    for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600), (1280, 800)]) {
        let frame = table.wait_ms(0).resize(width, height).main_board_frame();
        let (map, window) = (
            frame.minimap_rect.unwrap(),
            Rect::from_min_size(default(), table.resource::<UiViewport>().size),
        );
        assert!(
            !map.intersects(frame.visible_rect) && window.contains_rect(map),
            "{frame:?}"
        );
    }
}

#[test]
fn a_scroll_bar_keeps_clear_of_the_buttons() {
    let mut table = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    table.resize(360, 640).click_button("Settings");
    let drawn = table.resource::<DrawnUi>();
    let bar = drawn.scroll_bars[0];
    assert!(
        drawn
            .buttons
            .iter()
            .all(|button| !button.visible_rect.intersects(bar.expand(1.0))),
        "{bar:?}"
    );
}
