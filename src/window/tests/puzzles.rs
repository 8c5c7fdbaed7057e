//! Tests of daily puzzles and share codes, and of the endings of Sonar and the voyages.

use super::harness::{DEFAULT_FRAME_TIME, TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::state::ChartOrigin;
use dead_reckoning::store::clock;

/// What the field for a share code shows while it is empty.
const CODE_FIELD_HINT: &str = "Paste a code, a link or a result";

#[test]
fn a_daily_result_reveals_no_ships_and_gives_a_friend_a_score_to_beat() {
    let mut sender = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let mut friend = TestApp::at_menu(DEFAULT_FRAME_TIME);

    let name = TestApp::todays_hunt_name();
    sender.click_button(&name);
    let ships = sender.hidden_ships();
    sender
        .sink_all_hunt_ships()
        .wait_for_text("Daily streak: 1")
        .click_button("Copy result");
    let copied = sender.clipboard_text().to_string();
    assert!(copied.contains("\n★★★ "), "{copied}");
    assert!(copied.contains("\n●●●●●\n"), "{copied}");
    assert!(ships.iter().all(|ship| !copied.contains(&ship.numeric_label())));

    sender
        .click_button("Menu")
        .wait_for_text(&format!("{name} ✓ 5"))
        .click_button(&format!("{name} ✓ 5"))
        .wait_for_text("GAME OVER!");
    assert!(sender.has_button("Copy result"));

    // The share code is the last word of the result. The friend first enters it without its last character.
    let code = copied.rsplit(' ').next().unwrap();
    friend
        .click_button("Past days and codes")
        .type_into_field(CODE_FIELD_HINT, &code[..code.len() - 1])
        .wait_for_text("mistyped or cut short");
    friend.click_button("Menu");
    friend
        .click_button("Past days and codes")
        .type_into_field(CODE_FIELD_HINT, &format!("try {code}!"))
        .wait_for_text("5 shots to beat");
    assert_eq!(friend.hidden_ships(), ships);

    friend
        .sink_all_hunt_ships()
        .wait_for_text("You matched your friend's 5");
}

#[test]
fn a_puzzle_that_was_only_looked_at_does_not_displace_the_game_to_continue() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(1)));
    app.press_key(Key::ArrowRight)
        .wait_ms(900)
        .click_button("Pause")
        .click_button("Menu");
    for daily in ["Voyage", &TestApp::todays_hunt_name()] {
        app.click_button(daily)
            .wait_ms(500)
            .click_button("Pause")
            .click_button("Menu")
            .wait_for_text("Continue ");
        assert!(app.shows("Continue Sail · 1 move made"), "{:?}", app.visible_text());
    }
}

#[test]
fn a_past_day_is_played_and_builds_no_streak() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button("Past days and codes")
        .click_button("Earlier days")
        .press_key(Key::ArrowDown)
        .process_input()
        .click_button("Voyage")
        .sail_to_harbour();
    let day = app.single::<CurrentSail>().header().daily.unwrap();
    assert_eq!(day.days_since_epoch(), clock::today().days_since_epoch() - 15);

    app.click_button("Menu").wait_ms(500);
    assert!(app.shows("Two new puzzles daily"));
}

#[test]
fn with_a_site_a_code_is_copied_as_a_link() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(3)));
    app.resource_mut::<CurrentSettings>().site = "https://games.example/sea/".parse().ok();
    app.click_button("Pause").click_button("Copy its code");
    assert!(app.clipboard_text().starts_with("https://games.example/sea/?code=DR"));
}

#[test]
fn enter_undoes_a_wreck_a_move_is_redone_and_enter_starts_the_next_voyage_after_a_win() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Voyage(1)));
        while app.screen() == Screen::Playing {
            app.press_key(Key::ArrowUp).wait_ms(900);
        }
        app.wait_ms(500).press_key(Key::Enter).wait_ms(500);
        assert_eq!(app.screen(), Screen::Playing);

        app.press_letter("z", KeyCode::KeyZ)
            .press_letter("y", KeyCode::KeyY)
            .wait_ms(900);
        assert_eq!(app.transcript().last().unwrap(), "redo 1,0");

        app.click_button("Restart").sail_to_harbour();
        app.press_key(Key::Enter).process_input();
        assert_eq!(app.single::<CurrentSail>().state().origin, ChartOrigin::Voyage(2));
    });
}

#[test]
fn the_harbour_opens_with_the_last_crate() {
    let harbour_content = |app: &TestApp| {
        let (_, appearance) = app.cell_appearances()[3];
        appearance.content
    };
    let draft = chart_text::parse_draft("SC~H\n~~~~").unwrap();
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Own(draft.into())));

    app.wait_ms(500);
    assert_eq!(harbour_content(&app), Some(SquareContent::ClosedHarbour));

    app.press_key(Key::ArrowRight).wait_ms(500);
    assert_eq!(harbour_content(&app), Some(SquareContent::Harbour));
}

#[test]
fn a_pinned_ring_stays_and_the_solvers_shots_are_stepped_through() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Sonar));
        let ships = app.hidden_ships();
        let buoy = app.squares_where(|square, _| !ships.contains(&square))[0];

        // A right click pins the buoy's ring, so it stays when the mouse moves away.
        app.click_square(&buoy.to_string()).wait_ms(900);
        app.press_mouse(MouseButton::Right).hover_square("J10").process_input();
        let reading = app.single::<CurrentHunt>().hunt().buoy_distance(buoy).unwrap();
        let ring = app.squares_where(|_, appearance| appearance.shade == WaterShade::Ring);
        assert!(!ring.is_empty());
        assert!(ring.iter().all(|square| square.manhattan_distance(buoy) == reading));

        // Sinking the nearest ships changes the buoy's reading.
        for ship in ships.iter().filter(|ship| ship.manhattan_distance(buoy) == reading) {
            app.click_square(&ship.to_string()).wait_ms(900);
        }
        assert!(app.shows("which now shows the next nearest"));
        assert!(app.shows(&format!("nearest {reading}, now ")));

        // Enter steps to the solver's second shot, and Esc goes back to the player's own.
        app.sink_all_hunt_ships()
            .click_button("Solver's shots")
            .press_key(Key::Enter)
            .process_input();
        assert_eq!(app.cells_with::<SquareContent>().len(), 2);

        app.press_key(Key::Escape).process_input();
        assert_eq!(app.cells_with::<SquareContent>().len(), 6);
    });
}

#[test]
fn start_screens_remember_the_last_choice() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button("Hunt")
        .click_button("Sonar")
        .click_button("Pause")
        .click_button("Menu");
    app.click_button("Sail")
        .click_button("Hard")
        .click_button("Random voyage")
        .click_button("Pause")
        .click_button("Menu");
    app.click_button("Hunt").press_key(Key::Enter).process_input();
    assert_eq!(app.single::<CurrentHunt>().hunt().variant(), HuntVariant::Sonar);

    app.click_button("Pause")
        .click_button("Menu")
        .click_button("Sail")
        .wait_ms(500)
        .press_key(Key::Enter)
        .run_until(|app| app.mode() == Mode::Sail)
        .process_input();
    assert_eq!(
        app.single::<CurrentSail>().state().origin,
        ChartOrigin::Graded(VoyageDifficulty::Hard)
    );
    assert_eq!(app.open_store().load_settings().difficulty, VoyageDifficulty::Hard);
}
