//! By fingers alone, on a phone.

use super::CLASSIC;
use super::drawn::{Drawn, Writing};
use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::window::board::cell::Pieces;
use crate::window::input::Device;
use crate::window::shell::states::Screen;
use crate::window::ui::art::Art;
use crate::window::ui::sketch::Shade;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use dead_reckoning::play::{ChartChoice, Opening, Plan};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

fn phone(pace: Pace) -> Table {
    let mut table = Table::opening(pace, |_| Opening::Menu);
    table.resize(360, 640).take_up(Device::Touch);
    table
}

fn way(heading: Heading) -> egui::Vec2 {
    vec2(heading.offset().0.into(), heading.offset().1.into()) * 60.0
}

#[test]
fn a_battle_from_the_menu_to_its_review() {
    at_every_pace(|pace| {
        let mut table = phone(pace);
        table.tap_button("Battle").tap_button("Cadet").tap_button("Extra shot").tap_button("Start");
        assert_eq!(table.tap("B2").wait(500).docked(), ["B2-F2"]);
        assert_eq!(table.tap("B2").docked(), ["B2-B6"]);
        assert_eq!(table.drag(table.middle_of("B4"), table.middle_of("H7")).docked(), ["H5-H9"]);
        let destroyer = table.find("Destroyer");
        assert_eq!(table.drag(destroyer, table.middle_of("B1")).docked(), ["H5-H9", "A1-B1"]);
        table.tap_button("Random").tap_button("Start");
        for (fired, square) in table.enemy_squares().into_iter().map(|square| square.to_string()).enumerate() {
            assert_eq!(table.tap(&square).truth().shots().len(), fired, "the first tap only aims");
            if fired % 2 == 0 {
                table.tap(&square)
            } else {
                table.tap_button(&format!("Fire at {square}"))
            };
        }
        assert_eq!(table.wait(900).lines().last().unwrap(), "You win in 17 shots");
        table.tap_button("Review").until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.tap_button("Next").shows("Shot 2: "));
    });
}

#[test]
fn a_hunt_to_its_end() {
    at_every_pace(|pace| {
        let mut table = phone(pace);
        table.tap_button("Hunt").tap_button("Sonar");
        for square in table.hidden_ships() {
            table.tap(&square.to_string()).tap(&square.to_string());
        }
        assert_eq!((table.wait(900).lines().len(), table.lines()[5].as_str()), (6, "GAME OVER!"));
    });
}

#[test]
fn a_voyage_to_its_end() {
    at_every_pace(|pace| {
        let mut table = phone(pace);
        table.tap_button("Sail").tap_button("12. Dead Reckoning");
        for heading in table.par_route() {
            table.flick(table.frame().view.center(), way(heading));
        }
        assert!(table.wait(2000).shows("56 moves against par 56"));
    });
}

#[test]
fn a_slip_costs_nothing() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        let at = table.resize(360, 640).middle_of("E5");
        // Where the sight starts, and where the mouse was left.
        table.point("A1").wait(0).tap("A1").tap("B2").tap("C3").tap("E5");
        table.finger(0, TouchPhase::Started, at).wait(0).finger(0, TouchPhase::Canceled, at).wait(0);
        table.drag(at, at + vec2(14.0, 0.0)).spread(at + vec2(20.0, 0.0), 1.1);
        assert_eq!(table.wait(500).lines(), [""; 0]);
        assert_eq!(table.tap("E5").wait(500).lines().len(), 1);
    });
}

#[test]
fn the_cursor_that_x11_moves_with_a_finger_is_no_mouse() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    let at = table.middle_of("E5");
    for shots in [0, 1] {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            table.point_at(at).finger(0, phase, at).wait(0);
        }
        assert_eq!((table.wait(500).lines().len(), *table.get::<Device>()), (shots, Device::Touch));
    }
}

#[test]
fn a_finger_sees_no_caps_and_the_first_key_is_not_lost() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    assert_eq!(table.get::<Drawn>().cap_on("Hint"), Some("F1"));
    assert_eq!(table.tap("B2").get::<Drawn>().cap_on("Hint"), None);
    assert!(table.enter("c3").wait(500).lines()[0].starts_with("You C3"));
}

#[test]
fn the_first_tap_shows_a_buoys_ring_a_squares_odds_a_course_and_a_ships_name() {
    let mut hunt = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    let rings = |table: &Table| table.looks().iter().filter(|(_, look)| look.shade == Shade::Ring).count();
    assert_eq!(rings(hunt.tap("E5").tap("E5").wait(500).tap("A1")), 0);
    assert!(rings(hunt.tap("E5")) > 0 && hunt.lines().len() == 1);

    let mut battle = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    battle.resize(360, 640).tap_button("Odds").tap("E5").until(|table| table.shows("E5 has 21%"));
    let first_ship = {
        let is_its_length =
            |writing: &&Writing| writing.words == "5" && writing.lines[0].min.y > battle.frame().view.max.y;
        let lengths = battle.get::<Drawn>().writing.iter().filter(is_its_length);
        lengths.map(|writing| writing.lines[0].center()).min_by(|one, other| one.y.total_cmp(&other.y)).unwrap()
    };
    assert!(!battle.shows("Carrier · 5") && battle.tap_at(first_ship).shows("Carrier · 5"));
    assert!(!battle.tap("A1").shows("Carrier · 5"));

    let mut sail = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Home));
    let shows = |table: &Table, art| table.the::<Pieces>().0.iter().any(|piece| piece.art == art);
    assert!(shows(sail.tap_button("North"), Art::Cross), "the wreck is foreseen");
    assert!(shows(sail.tap("F7"), Art::Sight) && !shows(&sail, Art::Cross) && sail.lines().is_empty());
    assert_eq!(sail.tap("F7").wait(500).tap_button("South").wait(500).lines(), ["south 5,6", "south 5,7"]);
}

#[test]
fn a_salvo_is_marked_by_single_taps() {
    let mut table = Table::battle(USUAL_PACE, "6x6 2,2", TurnRule::Salvo);
    table.tap("A1").tap("B2").tap("A1").tap("C3").tap_button("Fire");
    assert_eq!(dead_reckoning::rules::wording::spaced(&table.truth().volleys()[0].squares), "B2 C3");
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_a_drag_then_pans() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "26x26 5", TurnRule::Single);
        let (at, square) = (table.resize(360, 640).middle_of("M13"), table.frame().square);
        table.spread(at, 3.0);
        assert!((table.frame().square / square - 3.0).abs() < 0.15 && table.middle_of("M13").distance(at) < 12.0);
        let before = table.middle_of("M13");
        table.tap("M13").drag(before, before + vec2(-90.0, 50.0));
        assert!(table.middle_of("M13").distance(before + vec2(-90.0, 50.0)) < 1.5 && table.truth().shots().is_empty());
    });
}

#[test]
fn on_a_zoomed_chart_a_flick_sails_and_a_slow_drag_pans() {
    let mut table = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Home));
    let middle = table.resize(360, 640).frame().view.center();
    let origin = table.spread(middle, 2.0).frame().origin;
    assert_eq!(table.drag(middle, middle + way(Heading::South)).frame().origin, origin + way(Heading::South));
    assert_eq!(
        table.flick(middle, vec2(40.0, 40.0)).flick(middle, way(Heading::South)).wait(500).lines(),
        ["south 5,6"]
    );
}

#[test]
fn dragging_a_list_scrolls_it_and_picks_nothing() {
    let mut table = phone(USUAL_PACE);
    let card = table.tap_button("Sail").find("5. The Narrows");
    assert!(table.drag(card, card - vec2(0.0, 200.0)).find("5. The Narrows").y < card.y - 150.0);
    assert_eq!(table.screen(), Screen::NewSail);

    let mut table = Table::placing(USUAL_PACE, "15x15 5,4,4,3,3,3,2,2,2,2,1,1", TurnRule::Single, Opponent::default());
    let card = table.resize(360, 640).tap_button("Random").find("Cruiser");
    assert!(table.drag(card, card - vec2(0.0, 30.0)).find("Cruiser").y < card.y - 15.0 && table.docked().len() == 12);
}

#[test]
fn the_way_from_one_quick_tap_to_the_next_is_no_drag() {
    let mut table = phone(USUAL_PACE);
    let [cadet, russian] = [table.tap_button("Battle").find("Cadet"), table.find("Russian")];
    for at in [russian, cadet, russian, cadet] {
        table.finger(0, TouchPhase::Started, at).finger(0, TouchPhase::Ended, at);
    }
    assert!(table.wait(500).shows("Cadet · Russian"));
    assert_eq!(table.find("Cadet"), cadet);
}
