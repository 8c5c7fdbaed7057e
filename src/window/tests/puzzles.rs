//! Daily puzzles and codes, and the endings of Sonar and the voyages.

use super::table::{Table, USUAL_PACE, at_every_pace};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Room, Screen};
use crate::window::ui::sketch::{Face, Shade};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::analysis::generator::Difficulty;
use dead_reckoning::play::{ChartChoice, Opening, Plan};
use dead_reckoning::position::Origin;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::store::{Store, clock};

const FIELD: &str = "Paste a code, a link or a result";

fn menu() -> Table {
    Table::opening(USUAL_PACE, |_| Opening::Menu)
}

#[test]
fn a_days_result_gives_nothing_away_and_sets_a_friend_its_score() {
    let (mut sender, mut friend) = (menu(), menu());
    let ships = sender.press("Sonar").hidden_ships();
    let copied = sender.sink_all().sees("Daily streak: 1").press("Copy result").copied().to_string();
    assert!(copied.contains("★★★ 5 shots") && copied.contains("\n●●●●●\n"), "{copied}");
    assert!(ships.iter().all(|ship| !copied.contains(&ship.numbers())));
    assert!(sender.press("Menu").sees("Sonar ✓ 5").press("Sonar ✓ 5").sees("GAME OVER!").shows("5 shots"));

    let code = copied.rsplit(' ').next().unwrap();
    friend.press("Past days and codes").type_into(FIELD, &code[..code.len() - 1]).sees("mistyped or cut short");
    friend.press("Menu");
    friend.press("Past days and codes").type_into(FIELD, &format!("try {code}!")).sees("5 shots to beat");
    assert_eq!(friend.hidden_ships(), ships);
    friend.sink_all().sees("You matched your friend's 5");
}

#[test]
fn a_puzzle_that_was_only_looked_at_does_not_displace_the_game_to_continue() {
    let mut table = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Voyage(1)));
    table.key(Key::ArrowRight).wait(900).press("Pause").press("Menu");
    for daily in ["Voyage", "Sonar"] {
        table.press(daily).wait(500).press("Pause").press("Menu").sees("Continue ");
        assert!(table.shows("Continue Sail · 1 move made"), "{:?}", table.text());
    }
}

#[test]
fn a_past_day_is_played_and_builds_no_streak() {
    let mut table = menu();
    table
        .press("Past days and codes")
        .press("Earlier days")
        .key(Key::ArrowDown)
        .wait(0)
        .press("Voyage")
        .sail_to_harbour();
    assert_eq!(table.the::<CurrentSail>().header().daily.unwrap().number(), clock::today().number() - 15);
    assert!(table.press("Menu").wait(500).shows("Two new puzzles daily"));
}

#[test]
fn with_a_site_a_code_is_copied_as_a_link() {
    let mut table = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Voyage(3)));
    table.app.world_mut().resource_mut::<Preferences>().site = "https://games.example/sea/".parse().ok();
    assert!(table.press("Pause").press("Copy its code").copied().starts_with("https://games.example/sea/?code=DR"));
}

#[test]
fn enter_undoes_a_wreck_and_goes_on_after_a_win_and_a_move_is_redone() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Voyage(1)));
        while table.screen() == Screen::Playing {
            table.key(Key::ArrowUp).wait(900);
        }
        assert_eq!(table.wait(500).key(Key::Enter).wait(500).screen(), Screen::Playing);
        table.letter("z", KeyCode::KeyZ).letter("y", KeyCode::KeyY).wait(900);
        assert_eq!(table.lines().last().unwrap(), "redo 1,0");
        table.press("Restart").sail_to_harbour();
        assert_eq!(table.key(Key::Enter).wait(0).the::<CurrentSail>().state().origin, Origin::Voyage(2));
    });
}

#[test]
fn the_harbour_opens_with_the_last_crate() {
    let draft = dead_reckoning::rules::chart_text::read_draft("SC~H\n~~~~").unwrap();
    let mut table = Table::new(USUAL_PACE, Plan::Sail(ChartChoice::Own(draft.into())));
    let harbour = |table: &mut Table| table.wait(500).looks()[3].1.face;
    assert_eq!(
        [harbour(&mut table), harbour(table.key(Key::ArrowRight))],
        [Face::ClosedHarbour, Face::Harbour].map(Some)
    );
}

#[test]
fn a_pinned_ring_stays_and_the_solvers_shots_are_stepped_through() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Sonar));
        let ships = table.hidden_ships();
        let buoy = table.looks().into_iter().map(|look| look.0).find(|square| !ships.contains(square)).unwrap();
        table.click(&buoy.to_string()).wait(900).button(MouseButton::Right, ButtonState::Pressed).point("J10").wait(0);
        let reading = table.the::<CurrentHunt>().hunt().buoy(buoy).unwrap();
        let ring: Vec<Square> =
            table.looks().iter().filter(|look| look.1.shade == Shade::Ring).map(|look| look.0).collect();
        assert!(!ring.is_empty() && ring.iter().all(|square| square.distance(buoy) == reading));

        let nearest: Vec<&Square> = ships.iter().filter(|ship| ship.distance(buoy) == reading).collect();
        nearest.iter().for_each(|ship| _ = table.click(&ship.to_string()).wait(900));
        assert!(table.shows("which now shows the next nearest") && table.shows(&format!("nearest {reading}, now ")));

        assert_eq!(table.sink_all().press("Solver's shots").key(Key::Enter).wait(0).cells_with::<Face>().len(), 2);
        assert_eq!(table.key(Key::Escape).wait(0).cells_with::<Face>().len(), 6);
    });
}

#[test]
fn start_screens_remember_the_last_choice() {
    let mut table = menu();
    table.press("Hunt").press("Sonar").press("Pause").press("Menu");
    table.press("Sail").press("Hard").press("Random voyage").press("Pause").press("Menu");
    assert_eq!(table.press("Hunt").key(Key::Enter).wait(0).the::<CurrentHunt>().hunt().variant(), Variant::Sonar);
    table
        .press("Pause")
        .press("Menu")
        .press("Sail")
        .wait(500)
        .key(Key::Enter)
        .until(|table| table.room() == Room::Sail);
    assert_eq!(table.wait(0).the::<CurrentSail>().state().origin, Origin::Graded(Difficulty::Hard));
    assert_eq!(Store::at(table.home.path()).load_settings().difficulty, Difficulty::Hard);
}
