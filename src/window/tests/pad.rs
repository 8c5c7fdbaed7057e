//! By a gamepad alone.

use super::CLASSIC;
use super::drawn::Drawn;
use super::hands::{NINTENDO, PLAYSTATION, XBOX};
use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::window::board::cell::{Cell, Sight};
use crate::window::input::{Device, KeysGoTo};
use crate::window::shell::states::{Room, Screen};
use crate::window::words::{Legible, Worded};
use bevy::prelude::GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East as B, North as Y, South as A, Start, West as X,
};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, egui};
use dead_reckoning::play::{ChartChoice, Opening, Plan};
use dead_reckoning::rules::draft::Brush;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

/// In the order of `Heading::ALL`.
const CROSS: [GamepadButton; 4] = [DPadUp, DPadDown, DPadRight, DPadLeft];

fn sofa(pace: Pace) -> Table {
    let mut table = Table::opening(pace, |_| Opening::Menu);
    table.plug_in(XBOX).wait(0);
    table
}

fn aim(table: &mut Table, target: Square) -> &mut Table {
    let sight = table.the_one::<Cell, With<Sight>>().square;
    let across = vec![if target.col > sight.col { DPadRight } else { DPadLeft }; target.col.abs_diff(sight.col).into()];
    let down = vec![if target.row > sight.row { DPadDown } else { DPadUp }; target.row.abs_diff(sight.row).into()];
    table.push(&across).push(&down)
}

#[test]
fn a_battle_from_the_menu_to_its_review() {
    at_every_pace(|pace| {
        let mut table = sofa(pace);
        table.push(&[A, A]).until(|table| table.room() == Room::Placing).wait(0);
        assert_eq!(table.push(&[A, X, A]).docked(), ["A1-E1", "F1-F4"], "each ship is met where it fits");
        assert_eq!(aim(&mut table, Square::new(5, 1)).push(&[B, DPadRight, DPadRight, A]).docked()[1], "H1-H4");
        table.push(&[Y, A]).until(|table| table.room() == Room::Battle).wait(0);
        for square in table.enemy_squares() {
            aim(&mut table, square).push(&[A]);
        }
        table.until(|table| table.screen() == Screen::GameOver).wait(0);
        assert_eq!(table.lines().last().unwrap(), "You win in 17 shots");
        table.wait(900).push(&[Y]).until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.push(&[DPadRight]).shows("Shot 2: "));
        assert_eq!(table.push(&[B]).wait(0).room(), Room::Battle);
        assert_eq!(table.push(&[Start]).screen(), Screen::Menu);
    });
}

#[test]
fn a_hunt_to_its_end() {
    at_every_pace(|pace| {
        let mut table = sofa(pace);
        table.push(&[DPadRight, A, DPadRight, A]).until(|table| table.room() == Room::Hunt).wait(0);
        for square in table.hidden_ships() {
            aim(&mut table, square).push(&[A]);
        }
        assert!(table.wait(900).shows("You took 5 shots"));
    });
}

#[test]
fn a_voyage_to_its_end_with_a_move_undone() {
    at_every_pace(|pace| {
        let mut table = sofa(pace);
        table
            .push(&[DPadRight, DPadRight, A])
            .wait(0)
            .push(&[DPadDown, DPadDown, DPadLeft, A])
            .until(|table| table.room() == Room::Sail);
        let route: Vec<_> = table.par_route().into_iter().map(|heading| CROSS[heading as usize]).collect();
        assert!(table.wait(0).push(&[route[0], B]).push(&route).wait(2000).shows("8 moves against par 8, with 1 undo"));
    });
}

/// The buttons that the cross can bring the focus to.
fn within_reach(table: &mut Table) -> Vec<egui::Id> {
    let world = table.app.world_mut();
    let context = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
    let (mut reached, mut tried) = (Vec::from_iter(table.get::<Drawn>().focused().map(|button| button.id)), 0);
    while let Some(&from) = reached.get(tried) {
        for button in CROSS {
            // Only to go back to where the walk has already been.
            context.memory_mut(|memory| memory.request_focus(from));
            let drawn = table.frames(2).push(&[button]).get::<Drawn>();
            let focused = drawn.focused().unwrap_or_else(|| panic!("{button:?} lost the focus among {:?}", drawn.text));
            assert!(focused.visible.contains(focused.rect.center()), "{focused:?} has the focus out of sight");
            reached.extend(Some(focused.id).filter(|id| !reached.contains(id)));
        }
        tried += 1;
    }
    reached
}

/// The buttons of the screen on show that a pad cannot press: they have no cap, and cannot be given the focus.
pub fn audit_screen(table: &mut Table) -> Vec<String> {
    let is_on_buttons = *table.take_up(Device::Pad(default())).get::<KeysGoTo>() == KeysGoTo::Buttons;
    let reached = if is_on_buttons { within_reach(table) } else { Vec::new() };
    if is_on_buttons && reached.is_empty() {
        return vec!["nothing has a pad's focus".into()];
    }
    let drawn = table.get::<Drawn>();
    // A card has more on it than a cap. Those of a list are chosen by the cross, without the focus.
    let is_served = |button: &&super::drawn::DrawnButton| match drawn.cap_on(&button.label) {
        Some(cap) if cap.chars().count() == 1 || ["L1", "R1", "L2", "R2", "Share", "Options"].contains(&cap) => true,
        _ if table.room() == Room::Placing || button.label.parse::<u8>().is_ok() => true,
        // The shoulders go round the brushes.
        _ if Brush::ALL.iter().any(|brush| brush.words().text(default()) == button.label) => true,
        _ => reached.contains(&button.id),
    };
    let lost = drawn.buttons.iter().filter(|button| button.is_enabled && !is_served(button));
    lost.map(|button| format!("a pad cannot press {:?}", button.label)).collect()
}

#[test]
fn caps_are_the_pads_own_and_a_confirms_wherever_it_is() {
    for (vendor, confirm, caps) in
        [(XBOX, A, ["Y", "LB", "Start"]), (PLAYSTATION, A, ["△", "L1", "Options"]), (NINTENDO, B, ["Y", "L", "+"])]
    {
        let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
        let drawn = table.plug_in(vendor).push(&[confirm]).wait(500).get::<Drawn>();
        assert_eq!(["Hint", "Odds", "Pause"].map(|label| drawn.cap_on(label).unwrap()), caps);
        assert!(table.lines()[0].starts_with("You A1"));
    }
}

#[test]
fn a_crooked_push_is_one_move_and_a_held_one_stops_short_of_a_wreck() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Home));
        table.plug_in(XBOX);
        for (x, y) in [(0.2, -0.1), (-0.65, -0.5), (-0.7, -0.7), (-0.55, -0.3), (-0.7, 0.0), (0.0, 0.0)] {
            table.lean(GamepadAxis::LeftStickY, y).lean(GamepadAxis::LeftStickX, x);
        }
        assert_eq!(table.wait(900).lines(), ["west 4,5"]);
        table.lean(GamepadAxis::LeftStickY, -1.0).wait(4000);
        assert_eq!((table.lines().last().unwrap().as_str(), table.screen()), ("south 4,9", Screen::Playing));
    });
}

#[test]
fn it_acts_only_while_the_window_has_the_focus() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        assert!(table.push(&[A]).wait(500).lines().is_empty(), "the window has never had the focus");
        table.plug_in(XBOX).pad_button(DPadRight, 1.0).frames(1).focus(false).push(&[A, Start]).wait(2000);
        assert_eq!(table.focus(true).wait(2000).push(&[A]).wait(500).lines(), ["1,0 MISS"]);
    });
}

#[test]
fn pulled_out_in_mid_move_it_lets_go_and_plugged_in_again_it_plays_on() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        table.plug_in(XBOX).pad_button(DPadDown, 1.0).pull_out().wait(2000);
        assert_eq!(
            (table.get::<Drawn>().cap_on("Pause"), table.the_one::<Cell, With<Sight>>().square.row),
            (Some("Esc"), 1)
        );
        assert!(table.plug_in(PLAYSTATION).push(&[DPadDown, A]).wait(500).lines()[0].starts_with("0,2 "));
    });
}

#[test]
fn at_rest_it_asks_for_no_frames() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    table.plug_in(XBOX).push(&[DPadDown]).wait(2000);
    table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    assert!(table.lean(GamepadAxis::LeftStickX, 0.2).frames(1).get::<Messages<RequestRedraw>>().is_empty());
    assert!(!table.lean(GamepadAxis::LeftStickX, 1.0).frames(1).get::<Messages<RequestRedraw>>().is_empty());
}

#[test]
fn presses_meant_for_the_game_do_not_skip_its_ending() {
    let mut table = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Home));
    table.plug_in(XBOX).push(&[DPadUp]).until(|table| table.screen() == Screen::GameOver);
    assert_eq!(table.push(&[Y, A]).wait(900).screen(), Screen::GameOver);
    assert_eq!(table.push(&[A]).wait(0).screen(), Screen::Playing);
}

#[test]
fn set_sail_keeps_the_focus_when_the_last_choice_is_not_on_show() {
    for (width, height) in [(1280, 800), (360, 640)] {
        let mut table = Table::with_released_games(USUAL_PACE);
        table.resize(width, height).press("Sail").take_up(Device::Pad(default()));
        assert!(within_reach(&mut table).len() > 12);
        table.take_up(Device::Keys).press("My charts").press("New chart").press("Back").press("Voyages");
        assert!(within_reach(table.take_up(Device::Pad(default()))).len() > 12);
    }
}
