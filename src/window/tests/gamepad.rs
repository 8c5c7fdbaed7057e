//! By a gamepad alone.

use super::CLASSIC_RULES;
use super::drawn_ui::DrawnUi;
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use super::touch_and_gamepad_input::{NINTENDO_VENDOR_ID, PLAYSTATION_VENDOR_ID, XBOX_VENDOR_ID};
use crate::window::app::states::{Mode, Screen};
use crate::window::board::cell::{Cell, Crosshair};
use crate::window::i18n::{Localize, MessageArg};
use crate::window::input::{InputDevice, KeyboardTarget};
use bevy::prelude::GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East as B, North as Y, South as A, Start, West as X,
};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, egui};
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene};
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

/// In the order of `Heading::ALL`.
const DPAD_BUTTONS: [GamepadButton; 4] = [DPadUp, DPadDown, DPadRight, DPadLeft];

fn menu_with_gamepad(pace: FrameTime) -> TestApp {
    let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
    table.connect_gamepad(XBOX_VENDOR_ID).wait_ms(0);
    table
}

fn move_crosshair_to(table: &mut TestApp, target: Square) -> &mut TestApp {
    let sight = table.single_filtered::<Cell, With<Crosshair>>().square;
    let across = vec![if target.col > sight.col { DPadRight } else { DPadLeft }; target.col.abs_diff(sight.col).into()];
    let down = vec![if target.row > sight.row { DPadDown } else { DPadUp }; target.row.abs_diff(sight.row).into()];
    table.press_gamepad(&across).press_gamepad(&down)
}

#[test]
fn a_battle_from_the_menu_to_its_review() {
    at_every_frame_time(|pace| {
        let mut table = menu_with_gamepad(pace);
        table
            .press_gamepad(&[A, A])
            .run_until(|table| table.mode() == Mode::Placing)
            .wait_ms(0);
        assert_eq!(
            table.press_gamepad(&[A, X, A]).placed_ships(),
            ["A1-E1", "F1-F4"],
            "each ship is met where it fits"
        );
        assert_eq!(
            move_crosshair_to(&mut table, Square::new(5, 1))
                .press_gamepad(&[B, DPadRight, DPadRight, A])
                .placed_ships()[1],
            "H1-H4"
        );
        table
            .press_gamepad(&[Y, A])
            .run_until(|table| table.mode() == Mode::Battle)
            .wait_ms(0);
        for square in table.enemy_squares() {
            move_crosshair_to(&mut table, square).press_gamepad(&[A]);
        }
        table.run_until(|table| table.screen() == Screen::GameOver).wait_ms(0);
        assert_eq!(table.transcript().last().unwrap(), "You win in 17 shots");
        table
            .wait_ms(900)
            .press_gamepad(&[Y])
            .run_until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.press_gamepad(&[DPadRight]).shows("Shot 2: "));
        assert_eq!(table.press_gamepad(&[B]).wait_ms(0).mode(), Mode::Battle);
        assert_eq!(table.press_gamepad(&[Start]).screen(), Screen::MainMenu);
    });
}

#[test]
fn a_hunt_to_its_end() {
    at_every_frame_time(|pace| {
        let mut table = menu_with_gamepad(pace);
        table
            .press_gamepad(&[DPadRight, A, DPadRight, A])
            .run_until(|table| table.mode() == Mode::Hunt)
            .wait_ms(0);
        for square in table.hidden_ships() {
            move_crosshair_to(&mut table, square).press_gamepad(&[A]);
        }
        assert!(table.wait_ms(900).shows("You took 5 shots"));
    });
}

#[test]
fn a_voyage_to_its_end_with_a_move_undone() {
    at_every_frame_time(|pace| {
        let mut table = menu_with_gamepad(pace);
        table
            .press_gamepad(&[DPadRight, DPadRight, A])
            .wait_ms(0)
            .press_gamepad(&[DPadDown, DPadDown, DPadLeft, A])
            .run_until(|table| table.mode() == Mode::Sail);
        let route: Vec<_> = table
            .par_route()
            .into_iter()
            .map(|heading| DPAD_BUTTONS[heading as usize])
            .collect();
        assert!(
            table
                .wait_ms(0)
                .press_gamepad(&[route[0], B])
                .press_gamepad(&route)
                .wait_ms(2000)
                .shows("8 moves against par 8, with 1 undo")
        );
    });
}

/// The buttons that the cross can bring the focus to.
fn reachable_buttons(table: &mut TestApp) -> Vec<egui::Id> {
    let world = table.app.world_mut();
    let context = world
        .query::<&mut EguiContext>()
        .single_mut(world)
        .unwrap()
        .get_mut()
        .clone();
    let (mut reached, mut tried) = (
        Vec::from_iter(table.resource::<DrawnUi>().focused_button().map(|button| button.id)),
        0,
    );
    while let Some(&from) = reached.get(tried) {
        for button in DPAD_BUTTONS {
            // Only to go back to where the walk has already been.
            context.memory_mut(|memory| memory.request_focus(from));
            let drawn = table.run_frames(2).press_gamepad(&[button]).resource::<DrawnUi>();
            let focused = drawn
                .focused_button()
                .unwrap_or_else(|| panic!("{button:?} lost the focus among {:?}", drawn.accessible_text));
            assert!(
                focused.visible_rect.contains(focused.rect.center()),
                "{focused:?} has the focus out of sight"
            );
            reached.extend(Some(focused.id).filter(|id| !reached.contains(id)));
        }
        tried += 1;
    }
    reached
}

/// The buttons of the screen on show that a pad cannot press: they have no cap, and cannot be given the focus.
pub fn audit_screen(table: &mut TestApp) -> Vec<String> {
    let is_on_buttons = *table
        .use_device(InputDevice::Gamepad(default()))
        .resource::<KeyboardTarget>()
        == KeyboardTarget::Buttons;
    let reached = if is_on_buttons {
        reachable_buttons(table)
    } else {
        Vec::new()
    };
    if is_on_buttons && reached.is_empty() {
        return vec!["nothing has a pad's focus".into()];
    }
    let drawn = table.resource::<DrawnUi>();
    // A card has more on it than a cap. Those of a list are chosen by the cross, without the focus.
    let is_served = |button: &&super::drawn_ui::DrawnButton| match drawn.key_hint_on(&button.label) {
        Some(cap) if cap.chars().count() == 1 || ["L1", "R1", "L2", "R2", "Share", "Options"].contains(&cap) => true,
        _ if table.mode() == Mode::Placing || button.label.parse::<u8>().is_ok() => true,
        // The shoulders go round the brushes.
        _ if Brush::ALL
            .iter()
            .any(|brush| brush.to_phrase().translate(default()) == button.label) =>
        {
            true
        }
        _ => reached.contains(&button.id),
    };
    let lost = drawn
        .buttons
        .iter()
        .filter(|button| button.is_enabled && !is_served(button));
    lost.map(|button| format!("a pad cannot press {:?}", button.label))
        .collect()
}

#[test]
fn caps_are_the_pads_own_and_a_confirms_wherever_it_is() {
    for (vendor, confirm, caps) in [
        (XBOX_VENDOR_ID, A, ["Y", "LB", "Start"]),
        (PLAYSTATION_VENDOR_ID, A, ["△", "L1", "Options"]),
        (NINTENDO_VENDOR_ID, B, ["Y", "L", "+"]),
    ] {
        let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
        let drawn = table
            .connect_gamepad(vendor)
            .press_gamepad(&[confirm])
            .wait_ms(500)
            .resource::<DrawnUi>();
        assert_eq!(
            ["Hint", "Odds", "Pause"].map(|label| drawn.key_hint_on(label).unwrap()),
            caps
        );
        assert!(table.transcript()[0].starts_with("You A1"));
    }
}

#[test]
fn a_crooked_push_is_one_move_and_a_held_one_stops_short_of_a_wreck() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
        table.connect_gamepad(XBOX_VENDOR_ID);
        for (x, y) in [
            (0.2, -0.1),
            (-0.65, -0.5),
            (-0.7, -0.7),
            (-0.55, -0.3),
            (-0.7, 0.0),
            (0.0, 0.0),
        ] {
            table
                .set_gamepad_axis(GamepadAxis::LeftStickY, y)
                .set_gamepad_axis(GamepadAxis::LeftStickX, x);
        }
        assert_eq!(table.wait_ms(900).transcript(), ["west 4,5"]);
        table.set_gamepad_axis(GamepadAxis::LeftStickY, -1.0).wait_ms(4000);
        assert_eq!(
            (table.transcript().last().unwrap().as_str(), table.screen()),
            ("south 4,9", Screen::Playing)
        );
    });
}

#[test]
fn it_acts_only_while_the_window_has_the_focus() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        assert!(
            table.press_gamepad(&[A]).wait_ms(500).transcript().is_empty(),
            "the window has never had the focus"
        );
        table
            .connect_gamepad(XBOX_VENDOR_ID)
            .set_gamepad_button(DPadRight, 1.0)
            .run_frames(1)
            .set_window_focus(false)
            .press_gamepad(&[A, Start])
            .wait_ms(2000);
        assert_eq!(
            table
                .set_window_focus(true)
                .wait_ms(2000)
                .press_gamepad(&[A])
                .wait_ms(500)
                .transcript(),
            ["1,0 MISS"]
        );
    });
}

#[test]
fn pulled_out_in_mid_move_it_lets_go_and_plugged_in_again_it_plays_on() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        table
            .connect_gamepad(XBOX_VENDOR_ID)
            .set_gamepad_button(DPadDown, 1.0)
            .disconnect_gamepad()
            .wait_ms(2000);
        assert_eq!(
            (
                table.resource::<DrawnUi>().key_hint_on("Pause"),
                table.single_filtered::<Cell, With<Crosshair>>().square.row
            ),
            (Some("Esc"), 1)
        );
        assert!(
            table
                .connect_gamepad(PLAYSTATION_VENDOR_ID)
                .press_gamepad(&[DPadDown, A])
                .wait_ms(500)
                .transcript()[0]
                .starts_with("0,2 ")
        );
    });
}

#[test]
fn at_rest_it_asks_for_no_frames() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    table
        .connect_gamepad(XBOX_VENDOR_ID)
        .press_gamepad(&[DPadDown])
        .wait_ms(2000);
    table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    assert!(
        table
            .set_gamepad_axis(GamepadAxis::LeftStickX, 0.2)
            .run_frames(1)
            .resource::<Messages<RequestRedraw>>()
            .is_empty()
    );
    assert!(
        !table
            .set_gamepad_axis(GamepadAxis::LeftStickX, 1.0)
            .run_frames(1)
            .resource::<Messages<RequestRedraw>>()
            .is_empty()
    );
}

#[test]
fn presses_meant_for_the_game_do_not_skip_its_ending() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    table
        .connect_gamepad(XBOX_VENDOR_ID)
        .press_gamepad(&[DPadUp])
        .run_until(|table| table.screen() == Screen::GameOver);
    assert_eq!(table.press_gamepad(&[Y, A]).wait_ms(900).screen(), Screen::GameOver);
    assert_eq!(table.press_gamepad(&[A]).wait_ms(0).screen(), Screen::Playing);
}

#[test]
fn set_sail_keeps_the_focus_when_the_last_choice_is_not_on_show() {
    for (width, height) in [(1280, 800), (360, 640)] {
        let mut table = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
        table
            .resize(width, height)
            .click_button("Sail")
            .use_device(InputDevice::Gamepad(default()));
        assert!(reachable_buttons(&mut table).len() > 12);
        table
            .use_device(InputDevice::Keyboard)
            .click_button("My charts")
            .click_button("New chart")
            .click_button("Back")
            .click_button("Voyages");
        assert!(reachable_buttons(table.use_device(InputDevice::Gamepad(default()))).len() > 12);
    }
}
