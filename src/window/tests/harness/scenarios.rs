//! Sequences of steps that several tests need, such as playing a game to its end. Each runs frames until it is done.

use super::test_app::TestApp;
use crate::window::app::clipboard::CopyFailed;
use crate::window::i18n::{Localize, MessageArg};
use bevy::input::keyboard::Key;
use dead_reckoning::language::Language;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::clock;

impl TestApp {
    /// The label of the menu's button for today's Hunt, before it has been played.
    pub fn todays_hunt_name() -> String {
        DailyKind::hunt_of(clock::today())
            .to_phrase()
            .translate(Language::ENGLISH)
    }

    /// Wins a Hunt by typing the square of each ship that is left, and waits for the ending.
    pub fn sink_all_hunt_ships(&mut self) -> &mut Self {
        for square in self.hidden_ships() {
            self.type_line(&format!("{} {}", square.col, square.row)).wait_ms(500);
        }
        self.wait_for_text("GAME OVER!").wait_ms(500)
    }

    /// Wins a voyage by steering its par route, and waits for the ending. The ship must be at the chart's start.
    pub fn sail_to_harbour(&mut self) -> &mut Self {
        for heading in self.par_route() {
            self.press_key(arrow_key(heading));
        }
        self.wait_for_text("Safe in harbour!").wait_ms(500)
    }

    /// Paints a wall of land between the ship and the harbour. The editor must have a new chart and its first brush.
    pub fn wall_in_the_ship(&mut self) -> &mut Self {
        self.drag_mouse(self.square_centre("D1"), self.square_centre("D8"))
    }

    /// Reports that the clipboard refused the last copy, as the platform does a moment after it.
    pub fn fail_last_copy(&mut self) -> &mut Self {
        let text = self.clipboard_text().to_string();
        self.world_mut().trigger(CopyFailed(text));
        self.process_input()
    }
}

fn arrow_key(heading: Heading) -> Key {
    match heading {
        Heading::North => Key::ArrowUp,
        Heading::South => Key::ArrowDown,
        Heading::East => Key::ArrowRight,
        Heading::West => Key::ArrowLeft,
    }
}
