//! The chart editor and the shelf.

use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use super::transfer::Desk;
use crate::window::board::cell::Pieces;
use crate::window::input::Device;
use crate::window::sail::{CurrentSail, Workbench};
use crate::window::shell::dialogs::FileDialogs;
use crate::window::shell::notices::{Status, Warnings};
use crate::window::shell::states::Room;
use crate::window::ui::art::Art;
use crate::window::words::Legible;
use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::Opening;
use dead_reckoning::position::Help;
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::draft::Draft;
use dead_reckoning::store::Store;

impl Table {
    /// On a new chart, with the brush that it begins with.
    pub fn wall_in_the_ship(&mut self) -> &mut Self {
        self.drag_mouse(self.middle_of("D1"), self.middle_of("D8"))
    }

    fn draft(&self) -> &Draft {
        &self.get::<Workbench>().editor.draft
    }

    fn row(&self, row: usize) -> String {
        chart_text::write(self.draft()).lines().rev().nth(7 - row).unwrap().replace(' ', "")
    }

    fn shelf(&self) -> Vec<Draft> {
        Store::at(self.home.path()).shelf().map(|shelved| shelved.draft.unwrap()).collect()
    }

    fn pieces(&self, art: Art) -> usize {
        self.the::<Pieces>().0.iter().filter(|piece| piece.art == art).count()
    }
}

fn at_the_shelf(pace: Pace) -> Table {
    let mut table = Table::opening(pace, |_| Opening::Menu);
    table.press("Sail").press("My charts");
    table
}

fn editing(pace: Pace) -> Table {
    let mut table = at_the_shelf(pace);
    table.press("New chart").sees("Par 10");
    table
}

#[test]
fn a_stroke_is_one_change_that_is_judged_saved_and_undone() {
    at_every_pace(|pace| {
        let mut table = editing(pace);
        assert_eq!((table.pieces(Art::Trail), table.shelf().len()), (10, 0));
        table.wall_in_the_ship().sees("The ship cannot reach the harbour");
        assert_eq!(
            (table.pieces(Art::Trail), table.pieces(Art::Ring), table.shelf()),
            (0, 1, vec![table.draft().clone()])
        );
        assert!(
            table.key(Key::Enter).wait(0).room() == Room::Editor && matches!(table.get::<Status>(), Status::Refusal(_))
        );
        assert_eq!(table.press("Undo").sees("Par 10").shelf(), [Draft::default()]);
        table.press("Redo").sees("It cannot be won").point("D4").button(MouseButton::Right, ButtonState::Pressed);
        assert_eq!(table.sees("Par 10").row(3), "~S~~~~~~~~~~");
    });
}

#[test]
fn a_current_flows_as_it_is_drawn_by_mouse_finger_or_keys() {
    at_every_pace(|pace| {
        let mut table = editing(pace);
        table.press("Current");
        table.drag_mouse(table.middle_of("C4"), table.middle_of("H4")).sees("Par 4");
        table.resize(360, 640);
        table.drag(table.middle_of("E2"), table.middle_of("B2"));
        assert_eq!([table.row(3), table.row(1)], ["~S>>>>>>~~~~", "~<<<<~~~~~~~"]);
        let before = table.draft().clone();
        assert_eq!(*table.spread(table.middle_of("G7"), 1.5).draft(), before, "a pinch leaves no blot");

        let mut table = editing(pace);
        table.letter("3", KeyCode::Digit3).wait(0).letter("d", KeyCode::KeyD).letter("d", KeyCode::KeyD).wait(0);
        table.letter("4", KeyCode::Digit4).wait(0).key(Key::ArrowRight).key(Key::Space).wait(0);
        assert_eq!(table.row(0), ">>>C~~~~~~~~");
    });
}

#[test]
fn a_pad_changes_the_brush_and_paints() {
    let mut table = editing(USUAL_PACE);
    let (next_brush, right, paint) = (GamepadButton::RightTrigger, GamepadButton::DPadRight, GamepadButton::South);
    table.take_up(Device::Pad(default())).push(&[paint, right, next_brush, next_brush, paint]);
    assert_eq!(table.row(0), ".C~~~~~~~~~~");
}

#[test]
fn a_chart_is_resized_named_sailed_and_come_back_to_with_its_history() {
    at_every_pace(|pace| {
        let mut table = editing(pace);
        table.click("A1").wait(0).press("+").type_into("Title", "../Gull's Rock");
        assert_eq!((table.wait(0).looks().len(), table.room()), (13 * 8, Room::Editor));
        table.press("Sail it").sail_to_harbour();
        assert!(table.the::<CurrentSail>().header().help.contains(&Help::Answer), "its route was on show");
        table.press("Back to editor").press("Undo").press("Undo");
        assert_eq!(table.shelf(), [Draft { title: "../Gull's Rock".into(), ..default() }]);
        table.press("Back").press("../Gull's Rock").sail_to_harbour().press("Menu").press("Sail").sees("Best 10");
    });
}

#[test]
fn the_route_of_an_unfinished_voyage_is_shown_only_as_help() {
    let mut table = editing(USUAL_PACE);
    table.click("A1").wait(0).press("Back").press("Untitled chart").key(Key::ArrowRight).wait(500);
    table.press("Pause").press("Menu").press("Sail").sees("Under way").press("Edit").sees("Par 10");
    assert_eq!(table.click("A2").wait(500).pieces(Art::Trail), 0);
    table.press("Show the route").press("Yes, take the help").until(|table| table.pieces(Art::Trail) == 10);
    assert!(Store::at(table.home.path()).games(None).all(|game| game.header.help.contains(&Help::Answer)));
}

#[test]
fn a_file_joins_the_shelf_once_a_bad_one_is_refused_and_a_copy_reads_back() {
    let (mut table, desk) = (at_the_shelf(USUAL_PACE), Desk::default());
    table.app.insert_resource(FileDialogs(Box::new(desk.clone())));
    table.press("Open a file…").sees("No file was chosen");
    *desk.0.lock().unwrap() = Some("S~?\n~~H".into());
    table
        .press("Open a file…")
        .until(|table| table.get::<Warnings>().iter().any(|said| said.text(default()).contains("column 3")));
    *desk.0.lock().unwrap() = Some("\u{feff}S~C\r\n~~H\r\n".into());
    table.key(Key::F4).press("Open a file…").sees("Par 3").press("Open a file…").wait(500);
    let [draft] = <[Draft; 1]>::try_from(table.shelf()).unwrap();
    table.press("Edit").press("Title, size, file…").press("Save a copy…").sees("The copy is saved");
    assert_eq!(chart_text::read_draft(desk.0.lock().unwrap().as_ref().unwrap()), Ok(draft));
    assert_eq!(
        table.press("Title, size, file…").press("Delete").press("Delete for good").sees("New chart").shelf(),
        []
    );
}
