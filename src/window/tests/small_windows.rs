//! A phone's window has all that a wide one has, and all of it can be read.

use super::CLASSIC;
use super::drawn::{Drawn, Writing};
use super::table::{Table, USUAL_PACE};
use crate::window::battle::OwnBoard;
use crate::window::board::cell::{Odds, Pencilled};
use crate::window::board::frame::OnScreen;
use crate::window::input::Device;
use crate::window::shell::notices::Warnings;
use crate::window::shell::settings::Preferences;
use crate::window::shell::viewport::Viewport;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use dead_reckoning::play::{ChartChoice, Opening, Plan};
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

const PHONES: [(u32, u32); 3] = [(390, 844), (360, 640), (640, 360)];
const ARMADA: &str = "15x15 6,5,5,4,4,3,3,3,2,2";

fn labels(table: &Table) -> Vec<String> {
    table.get::<Drawn>().buttons.iter().map(|button| button.label.clone()).collect()
}

fn writing<'a>(table: &'a Table, words: &str) -> &'a Writing {
    let found = table.get::<Drawn>().writing.iter().find(|writing| writing.words.contains(words));
    found.unwrap_or_else(|| panic!("no {words:?} among {:?}", table.text()))
}

fn is_whole(writing: &Writing) -> bool {
    writing.lines.iter().all(|line| writing.clip.expand(1.0).contains_rect(*line))
}

#[test]
fn every_game_keeps_its_buttons_in_a_small_window() {
    let games = [
        Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar)),
        Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic)),
        Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Voyage(3))),
        Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single),
    ];
    for mut table in games {
        let wide = labels(table.wait(0));
        for (width, height) in PHONES.into_iter().chain([(800, 600)]) {
            let small = labels(table.resize(width, height));
            assert!(wide.iter().all(|label| small.contains(label)), "{wide:?} became {small:?} at {width}");
        }
    }
}

#[test]
fn sonar_on_a_phone_has_its_rules_and_its_pencil() {
    for (width, height) in PHONES {
        let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
        table.resize(width, height).take_up(Device::Touch);
        assert!(table.shows("Sink all five ships") && table.shows("A miss leaves a buoy"));
        assert_eq!(table.tap("C4").tap_button("Pencil 2,3").cells_with::<Pencilled>(), ["C4"]);
    }
}

#[test]
fn a_header_with_no_room_for_its_line_shows_it_at_a_tap() {
    let mut table = Table::battle(USUAL_PACE, ARMADA, TurnRule::Salvo);
    let title = writing(table.resize(360, 640).take_up(Device::Touch), "Battle").lines[0].center();
    assert!(!table.shows("Admiral · "));
    assert!(table.tap_at(title).shows("ships may touch, salvo · Turn 1"), "{:?}", table.text());
}

#[test]
fn a_battle_on_a_phone_always_shows_the_lengths_of_the_ships() {
    for (fleet, figures) in [(CLASSIC, ["5", "4", "3", "3", "2"]), (ARMADA, ["6", "5×2", "4×2", "3×3", "2×2"])] {
        let mut table = Table::battle(USUAL_PACE, fleet, TurnRule::Single);
        for (width, height) in PHONES {
            table.resize(width, height).take_up(Device::Touch);
            let whole = table.get::<Drawn>().writing.iter().filter(|writing| is_whole(writing));
            let words: Vec<&str> = whole.map(|writing| writing.words.as_str()).collect();
            assert!(words.windows(5).any(|run| run == figures), "{words:?} at {width}");
        }
    }
}

#[test]
fn a_tap_enlarges_ones_own_board_and_fires_nothing() {
    let own_width = |table: &Table| table.the_one::<OnScreen, With<OwnBoard>>().0.unwrap().view.width();
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    for (width, height) in PHONES {
        let square = table.resize(width, height).take_up(Device::Touch).middle_of("E5");
        let (enemy, small) = (table.frame().view.width(), own_width(&table));
        assert!(own_width(table.tap_button("Your fleet")) >= enemy && enemy > 1.9 * small);
        assert!(table.wait(500).tap_at(square).tap_at(square).truth().shots().is_empty());
        assert_eq!(own_width(table.tap_button("Enemy waters")), small);
    }
    assert!(labels(table.key(Key::F3).wait(0)).contains(&"Enemy waters".into()));
    assert!(labels(table.key(Key::Escape).wait(0)).contains(&"Your fleet".into()));
    assert!(table.key(Key::F3).wait(0).resize(1280, 800).wait(0).shows("ENEMY WATERS"), "a wide window has both");
}

#[test]
fn a_salvos_hint_is_whole_and_its_marks_leave_the_odds_legible() {
    let mut table = Table::battle(USUAL_PACE, ARMADA, TurnRule::Salvo);
    let board = table.resize(360, 640).take_up(Device::Touch).frame().view;
    table.tap_button("Hint").until(|table| table.shows("Try ")).wait(0);
    assert_eq!(table.frame().view, board, "the board stays put");
    for (width, height) in PHONES {
        let hint = writing(table.resize(width, height).wait(0), "Try ");
        assert!(hint.lines.len() > 3 && is_whole(hint), "{hint:?} at {width}");
    }

    table.resize(390, 844).tap_button("Odds").until(|table| !table.cells_with::<Odds>().is_empty()).tap("H8");
    let (square, look) = table.looks().into_iter().find(|(_, look)| look.is_aimed_at).unwrap();
    let art: Vec<Art> = look.pieces(square).map(|piece| piece.art).collect();
    assert!(art.contains(&Art::AimedPlate) && !art.contains(&Art::Aimed), "no crosshair runs through the number");
}

#[test]
fn a_warning_covers_no_board() {
    let warning = "The games cannot be saved. ".repeat(4);
    let plans = [Plan::Hunt(Variant::Sonar), Plan::Sail(ChartChoice::Home)];
    let tables = plans.map(|plan| Table::new(USUAL_PACE, plan));
    for mut table in tables.into_iter().chain([Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single)]) {
        for (width, height) in PHONES.into_iter().chain([(800, 600), (1280, 800)]) {
            let before = table.resize(width, height).frame().view;
            table.app.world_mut().resource_mut::<Warnings>().push(say!("own-chart", title = warning.clone()));
            let board_and_labels = table.wait(0).frame().view.expand2(vec2(0.0, 16.0));
            let shown = writing(&table, "cannot be saved");
            let is_over_the_board = shown.lines.iter().any(|line| line.intersects(board_and_labels));
            assert!(is_whole(shown) && !is_over_the_board, "{shown:?} at {width}");
            assert_eq!(table.press("Got it").frame().view, before);
        }
    }
}

#[test]
fn text_grows_with_the_scale_where_the_page_cannot() {
    /// In the window's own pixels.
    fn sizes(table: &mut Table, scale: f64, words: &[&str]) -> Vec<f32> {
        table.app.world_mut().resource_mut::<Preferences>().scale = scale;
        table.wait(0);
        words.iter().map(|words| writing(table, words).size * table.get::<Viewport>().scale).collect()
    }
    let grows = |table: &mut Table, words: &[&str]| {
        let usual = sizes(table.resize(390, 844).take_up(Device::Touch), 1.0, words);
        let enlarged = sizes(table, 1.5, words);
        assert!(usual.iter().zip(&enlarged).all(|(usual, enlarged)| enlarged / usual > 1.4), "{usual:?} {enlarged:?}");
    };
    let mut menu = Table::opening(USUAL_PACE, |_| Opening::Menu);
    grows(&mut menu, &["Five ships lie hidden"]);
    grows(menu.tap_button("Settings"), &["Interface scale", "The terminal and saved files", "English"]);
    grows(menu.tap_button("Back").tap_button("How to play"), &["Tap the sea to drop"]);
    grows(&mut Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar)), &["Tap to aim", "Sink all five", "Ships left"]);
    grows(&mut Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single), &["Tap to aim", "Hint"]);
}

#[test]
fn the_small_map_covers_no_square() {
    let mut table = Table::battle(USUAL_PACE, "26x26 5", TurnRule::Single);
    for _ in 0..4 {
        table.letter("+", KeyCode::Equal);
    }
    for (width, height) in PHONES.into_iter().chain([(800, 600), (1280, 800)]) {
        let frame = table.wait(0).resize(width, height).frame();
        let (map, window) = (frame.map.unwrap(), Rect::from_min_size(default(), table.get::<Viewport>().size));
        assert!(!map.intersects(frame.view) && window.contains_rect(map), "{frame:?}");
    }
}

#[test]
fn a_scroll_bar_keeps_clear_of_the_buttons() {
    let mut table = Table::with_released_games(USUAL_PACE);
    table.resize(360, 640).press("Settings");
    let drawn = table.get::<Drawn>();
    let bar = drawn.scroll_bars[0];
    assert!(drawn.buttons.iter().all(|button| !button.visible.intersects(bar.expand(1.0))), "{bar:?}");
}
