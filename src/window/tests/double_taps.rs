//! The second half of a double tap presses nothing that the first half brought on screen.

use super::CLASSIC;
use super::table::{Table, USUAL_PACE, at_every_pace};
use crate::window::board::cell::Marked;
use crate::window::input::Device;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Room, Screen};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};
use dead_reckoning::play::Opening;
use dead_reckoning::rules::options::TurnRule;

/// The second tap falls a little aside from the first.
fn double_tap(table: &mut Table, at: Pos2) -> &mut Table {
    for at in [at, at + vec2(24.0, 3.0)] {
        table.finger(0, TouchPhase::Started, at).finger(0, TouchPhase::Ended, at);
    }
    table.wait(500)
}

#[test]
fn next_mistake_tapped_twice_does_not_show_the_answer() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "6x6 3", TurnRule::Single);
        // Each shot away from a wounded ship is a mistake.
        let ship = table.enemy_squares();
        let far = table.looks().into_iter().map(|(square, _)| square);
        let far = far.filter(|square| ship.iter().all(|part| part.distance(*square) > 1)).take(2);
        for square in [ship[1]].into_iter().chain(far) {
            table.enter(&square.to_string()).wait(2000);
        }
        table.key(Key::Escape).press("Resign").press("Resign").until(|table| table.shows("could have been better"));
        table.resize(390, 844).take_up(Device::Touch).tap_button("Try them again").tap_button("Show me");

        let next = table.find("Next mistake");
        assert!(double_tap(&mut table, next - vec2(100.0, 0.0)).shows("Mistake 2 of 2"));
        assert!(table.shows("Find a better square"));
        assert!(table.tap_at(next - vec2(100.0, 0.0)).shows("Why not"), "a later tap there is meant");
    });
}

#[test]
fn a_dialog_that_closes_lets_no_second_tap_through_to_the_board() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Salvo);
        let board = table.resize(390, 844).frame().view;
        let resume = table.key(Key::Escape).wait(0).take_up(Device::Touch).find("Resume");
        assert!(board.contains(resume) && double_tap(&mut table, resume).cells_with::<Marked>().is_empty());
        assert_eq!(table.tap_at(resume).cells_with::<Marked>().len(), 1);
    });
}

#[test]
fn a_tap_meant_for_fire_does_not_skip_the_ending_that_has_just_appeared() {
    let mut table = Table::battle(USUAL_PACE, "6x6 2", TurnRule::Single);
    let ship = table.enemy_squares();
    table.enter(&ship[0].to_string()).wait(3000).resize(390, 844).take_up(Device::Touch).tap(&ship[1].to_string());
    let fire = table.find(&format!("Fire at {}", ship[1]));
    table.finger(0, TouchPhase::Started, fire).finger(0, TouchPhase::Ended, fire);
    table.until(|table| table.buttons().iter().any(|(label, rect)| *label == "Play again" && rect.contains(fire)));
    assert_eq!(table.tap_at(fire).wait(500).screen(), Screen::GameOver);
    table.tap_at(fire).until(|table| table.room() == Room::Placing);
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    at_every_pace(|pace| {
        let mut table = Table::opening(pace, |_| Opening::Menu);
        let minus = table.press("Settings").buttons().into_iter().filter(|button| button.0 == "−").nth(1).unwrap().1;
        let volume = table.get::<Preferences>().volume;
        double_tap(table.wait(500), minus.center() - vec2(12.0, 0.0));
        assert!((volume - table.get::<Preferences>().volume - 0.2).abs() < 1e-9);
    });
}
