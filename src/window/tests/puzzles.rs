//! Daily puzzles and codes, and the endings of Sonar and the voyages.

use super::test_app::{DEFAULT_FRAME_TIME, TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::state::ChartOrigin;
use dead_reckoning::store::{Store, clock};

const CODE_FIELD_HINT: &str = "Paste a code, a link or a result";

fn at_menu() -> TestApp {
    TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu)
}

#[test]
fn a_days_result_gives_nothing_away_and_sets_a_friend_its_score() {
    let (mut sender, mut friend) = (at_menu(), at_menu());
    let ships = sender.click_button("Sonar").hidden_ships();
    let copied = sender
        .sink_all_hunt_ships()
        .wait_for_text("Daily streak: 1")
        .click_button("Copy result")
        .clipboard_text()
        .to_string();
    assert!(
        copied.contains("★★★ 5 shots") && copied.contains("\n●●●●●\n"),
        "{copied}"
    );
    assert!(ships.iter().all(|ship| !copied.contains(&ship.numeric_label())));
    assert!(
        sender
            .click_button("Menu")
            .wait_for_text("Sonar ✓ 5")
            .click_button("Sonar ✓ 5")
            .wait_for_text("GAME OVER!")
            .shows("5 shots")
    );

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
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(1)));
    table
        .press_key(Key::ArrowRight)
        .wait_ms(900)
        .click_button("Pause")
        .click_button("Menu");
    for daily in ["Voyage", "Sonar"] {
        table
            .click_button(daily)
            .wait_ms(500)
            .click_button("Pause")
            .click_button("Menu")
            .wait_for_text("Continue ");
        assert!(table.shows("Continue Sail · 1 move made"), "{:?}", table.visible_text());
    }
}

#[test]
fn a_past_day_is_played_and_builds_no_streak() {
    let mut table = at_menu();
    table
        .click_button("Past days and codes")
        .click_button("Earlier days")
        .press_key(Key::ArrowDown)
        .wait_ms(0)
        .click_button("Voyage")
        .sail_to_harbour();
    assert_eq!(
        table.single::<CurrentSail>().header().daily.unwrap().days_since_epoch(),
        clock::today().days_since_epoch() - 15
    );
    assert!(table.click_button("Menu").wait_ms(500).shows("Two new puzzles daily"));
}

#[test]
fn with_a_site_a_code_is_copied_as_a_link() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(3)));
    table.app.world_mut().resource_mut::<CurrentSettings>().site = "https://games.example/sea/".parse().ok();
    assert!(
        table
            .click_button("Pause")
            .click_button("Copy its code")
            .clipboard_text()
            .starts_with("https://games.example/sea/?code=DR")
    );
}

#[test]
fn enter_undoes_a_wreck_and_goes_on_after_a_win_and_a_move_is_redone() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Voyage(1)));
        while table.screen() == Screen::Playing {
            table.press_key(Key::ArrowUp).wait_ms(900);
        }
        assert_eq!(
            table.wait_ms(500).press_key(Key::Enter).wait_ms(500).screen(),
            Screen::Playing
        );
        table
            .press_letter("z", KeyCode::KeyZ)
            .press_letter("y", KeyCode::KeyY)
            .wait_ms(900);
        assert_eq!(table.transcript().last().unwrap(), "redo 1,0");
        table.click_button("Restart").sail_to_harbour();
        assert_eq!(
            table
                .press_key(Key::Enter)
                .wait_ms(0)
                .single::<CurrentSail>()
                .state()
                .origin,
            ChartOrigin::Voyage(2)
        );
    });
}

#[test]
fn the_harbour_opens_with_the_last_crate() {
    let draft = dead_reckoning::rules::chart_text::parse_draft("SC~H\n~~~~").unwrap();
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Own(draft.into())));
    let harbour = |table: &mut TestApp| table.wait_ms(500).cell_appearances()[3].1.content;
    assert_eq!(
        [harbour(&mut table), harbour(table.press_key(Key::ArrowRight))],
        [SquareContent::ClosedHarbour, SquareContent::Harbour].map(Some)
    );
}

#[test]
fn a_pinned_ring_stays_and_the_solvers_shots_are_stepped_through() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Sonar));
        let ships = table.hidden_ships();
        let buoy = table
            .cell_appearances()
            .into_iter()
            .map(|look| look.0)
            .find(|square| !ships.contains(square))
            .unwrap();
        table
            .click_square(&buoy.to_string())
            .wait_ms(900)
            .send_mouse_button(MouseButton::Right, ButtonState::Pressed)
            .hover_square("J10")
            .wait_ms(0);
        let reading = table.single::<CurrentHunt>().hunt().buoy_distance(buoy).unwrap();
        let ring: Vec<Square> = table
            .cell_appearances()
            .iter()
            .filter(|look| look.1.shade == WaterShade::Ring)
            .map(|look| look.0)
            .collect();
        assert!(!ring.is_empty() && ring.iter().all(|square| square.manhattan_distance(buoy) == reading));

        let nearest: Vec<&Square> = ships
            .iter()
            .filter(|ship| ship.manhattan_distance(buoy) == reading)
            .collect();
        nearest
            .iter()
            .for_each(|ship| _ = table.click_square(&ship.to_string()).wait_ms(900));
        assert!(table.shows("which now shows the next nearest") && table.shows(&format!("nearest {reading}, now ")));

        assert_eq!(
            table
                .sink_all_hunt_ships()
                .click_button("Solver's shots")
                .press_key(Key::Enter)
                .wait_ms(0)
                .cells_with::<SquareContent>()
                .len(),
            2
        );
        assert_eq!(
            table
                .press_key(Key::Escape)
                .wait_ms(0)
                .cells_with::<SquareContent>()
                .len(),
            6
        );
    });
}

#[test]
fn start_screens_remember_the_last_choice() {
    let mut table = at_menu();
    table
        .click_button("Hunt")
        .click_button("Sonar")
        .click_button("Pause")
        .click_button("Menu");
    table
        .click_button("Sail")
        .click_button("Hard")
        .click_button("Random voyage")
        .click_button("Pause")
        .click_button("Menu");
    assert_eq!(
        table
            .click_button("Hunt")
            .press_key(Key::Enter)
            .wait_ms(0)
            .single::<CurrentHunt>()
            .hunt()
            .variant(),
        HuntVariant::Sonar
    );
    table
        .click_button("Pause")
        .click_button("Menu")
        .click_button("Sail")
        .wait_ms(500)
        .press_key(Key::Enter)
        .run_until(|table| table.mode() == Mode::Sail);
    assert_eq!(
        table.wait_ms(0).single::<CurrentSail>().state().origin,
        ChartOrigin::Graded(VoyageDifficulty::Hard)
    );
    assert_eq!(
        Store::in_folder(table.home.path()).load_settings().difficulty,
        VoyageDifficulty::Hard
    );
}
