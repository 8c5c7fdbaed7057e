//! Nothing that a player has earned goes without their say.

use super::table::{Table, at_every_pace};
use crate::{
    play::{ChartChoice, Plan},
    rules::hunt::Variant,
    store::position::Help,
    window::{
        Files,
        command::Command,
        setup::{CurrentGame, Launch},
        states::{Pause, Screen},
    },
};
use bevy::{input::keyboard::Key, prelude::*};

#[test]
fn the_first_help_is_asked_about_and_later_help_is_not() {
    at_every_pace(|pace| {
        let mut table = Table::seeded(pace, Plan::Hunt(Variant::Sonar), None);
        let standing =
            |table: &mut Table| (**table.get::<State<Pause>>(), table.get::<CurrentGame>().header().help.len());
        assert_eq!(standing(table.command(Command::AskHelp(Help::Odds))), (Pause::Asking(Help::Odds), 0));
        assert_eq!(standing(table.command(Command::Pause(Pause::Off))), (Pause::Off, 0));
        table.command(Command::AskHelp(Help::Hint)).command(Command::TakeHelp(Help::Hint));
        assert_eq!(standing(table.command(Command::AskHelp(Help::Ships))), (Pause::Off, 2));
    });
}

#[test]
fn a_wreck_is_continued_at_the_wreck() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Voyage(1)));
        table
            .hold(Key::ArrowUp, KeyCode::ArrowUp, 9)
            .key(Key::ArrowUp)
            .until(|table| table.screen() == Screen::GameOver);
        let path = table.command(Command::Go(Screen::Menu)).get::<Files>().continuable().unwrap().file.path;
        table.command(Command::Continue(path)).until(|table| table.screen() == Screen::GameOver);
        assert_eq!(table.letter("z", KeyCode::KeyZ).wait(0).screen(), Screen::Playing);
    });
}

#[test]
fn a_restarted_game_is_not_offered_again() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        assert!(table.click("A1").wait(500).get::<Files>().continuable().is_some());
        table.command(Command::Again).until(|table| !table.get::<Launch>().is_pending());
        assert!(table.get::<Files>().continuable().is_none());
    });
}
