//! The chart editor and the shelf.

use super::export_import::InMemoryFileDialogs;
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::file_dialogs::FileDialogs;
use crate::window::app::notices::{StatusLine, Warnings};
use crate::window::app::states::Mode;
use crate::window::board::cell::BoardPieces;
use crate::window::i18n::MessageArg;
use crate::window::input::InputDevice;
use crate::window::sail::{CurrentSail, EditorSession};
use crate::window::ui::art::Art;
use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::StartScene;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::chart_text;
use dead_reckoning::state::HelpKind;
use dead_reckoning::store::Store;

impl TestApp {
    /// On a new chart, with the brush that it begins with.
    pub fn wall_in_the_ship(&mut self) -> &mut Self {
        self.drag_mouse(self.square_centre("D1"), self.square_centre("D8"))
    }

    fn editor_draft(&self) -> &ChartDraft {
        &self.resource::<EditorSession>().editor.draft
    }

    fn chart_row(&self, row: usize) -> String {
        chart_text::format_draft(self.editor_draft())
            .lines()
            .rev()
            .nth(7 - row)
            .unwrap()
            .replace(' ', "")
    }

    fn saved_charts(&self) -> Vec<ChartDraft> {
        Store::in_folder(self.home.path())
            .own_charts()
            .map(|shelved| shelved.draft.unwrap())
            .collect()
    }

    fn count_sprites(&self, art: Art) -> usize {
        self.single::<BoardPieces>()
            .0
            .iter()
            .filter(|piece| piece.art == art)
            .count()
    }
}

fn at_my_charts(pace: FrameTime) -> TestApp {
    let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
    table.click_button("Sail").click_button("My charts");
    table
}

fn editing_new_chart(pace: FrameTime) -> TestApp {
    let mut table = at_my_charts(pace);
    table.click_button("New chart").wait_for_text("Par 10");
    table
}

#[test]
fn a_stroke_is_one_change_that_is_judged_saved_and_undone() {
    at_every_frame_time(|pace| {
        let mut table = editing_new_chart(pace);
        assert_eq!((table.count_sprites(Art::Trail), table.saved_charts().len()), (10, 0));
        table
            .wall_in_the_ship()
            .wait_for_text("The ship cannot reach the harbour");
        assert_eq!(
            (
                table.count_sprites(Art::Trail),
                table.count_sprites(Art::Ripple),
                table.saved_charts()
            ),
            (0, 1, vec![table.editor_draft().clone()])
        );
        assert!(
            table.press_key(Key::Enter).wait_ms(0).mode() == Mode::Editor
                && matches!(table.resource::<StatusLine>(), StatusLine::Error(_))
        );
        assert_eq!(
            table.click_button("Undo").wait_for_text("Par 10").saved_charts(),
            [ChartDraft::default()]
        );
        table
            .click_button("Redo")
            .wait_for_text("It cannot be won")
            .hover_square("D4")
            .send_mouse_button(MouseButton::Right, ButtonState::Pressed);
        assert_eq!(table.wait_for_text("Par 10").chart_row(3), "~S~~~~~~~~~~");
    });
}

#[test]
fn a_current_flows_as_it_is_drawn_by_mouse_finger_or_keys() {
    at_every_frame_time(|pace| {
        let mut table = editing_new_chart(pace);
        table.click_button("Current");
        table
            .drag_mouse(table.square_centre("C4"), table.square_centre("H4"))
            .wait_for_text("Par 4");
        table.resize(360, 640);
        table.drag_finger(table.square_centre("E2"), table.square_centre("B2"));
        assert_eq!(
            [table.chart_row(3), table.chart_row(1)],
            ["~S>>>>>>~~~~", "~<<<<~~~~~~~"]
        );
        let before = table.editor_draft().clone();
        assert_eq!(
            *table.pinch_out(table.square_centre("G7"), 1.5).editor_draft(),
            before,
            "a pinch leaves no blot"
        );

        let mut table = editing_new_chart(pace);
        table
            .press_letter("3", KeyCode::Digit3)
            .wait_ms(0)
            .press_letter("d", KeyCode::KeyD)
            .press_letter("d", KeyCode::KeyD)
            .wait_ms(0);
        table
            .press_letter("4", KeyCode::Digit4)
            .wait_ms(0)
            .press_key(Key::ArrowRight)
            .press_key(Key::Space)
            .wait_ms(0);
        assert_eq!(table.chart_row(0), ">>>C~~~~~~~~");
    });
}

#[test]
fn a_pad_changes_the_brush_and_paints() {
    let mut table = editing_new_chart(DEFAULT_FRAME_TIME);
    let (next_brush, right, paint) = (
        GamepadButton::RightTrigger,
        GamepadButton::DPadRight,
        GamepadButton::South,
    );
    table
        .use_device(InputDevice::Gamepad(default()))
        .press_gamepad(&[paint, right, next_brush, next_brush, paint]);
    assert_eq!(table.chart_row(0), ".C~~~~~~~~~~");
}

#[test]
fn a_chart_is_resized_named_sailed_and_come_back_to_with_its_history() {
    at_every_frame_time(|pace| {
        let mut table = editing_new_chart(pace);
        table
            .click_square("A1")
            .wait_ms(0)
            .click_button("+")
            .type_into_field("Title", "../Gull's Rock");
        assert_eq!(
            (table.wait_ms(0).cell_appearances().len(), table.mode()),
            (13 * 8, Mode::Editor)
        );
        table.click_button("Sail it").sail_to_harbour();
        assert!(
            table.single::<CurrentSail>().header().help.contains(&HelpKind::Answer),
            "its route was on show"
        );
        table
            .click_button("Back to editor")
            .click_button("Undo")
            .click_button("Undo");
        assert_eq!(
            table.saved_charts(),
            [ChartDraft {
                title: "../Gull's Rock".into(),
                ..default()
            }]
        );
        table
            .click_button("Back")
            .click_button("../Gull's Rock")
            .sail_to_harbour()
            .click_button("Menu")
            .click_button("Sail")
            .wait_for_text("Best 10");
    });
}

#[test]
fn the_route_of_an_unfinished_voyage_is_shown_only_as_help() {
    let mut table = editing_new_chart(DEFAULT_FRAME_TIME);
    table
        .click_square("A1")
        .wait_ms(0)
        .click_button("Back")
        .click_button("Untitled chart")
        .press_key(Key::ArrowRight)
        .wait_ms(500);
    table
        .click_button("Pause")
        .click_button("Menu")
        .click_button("Sail")
        .wait_for_text("Under way")
        .click_button("Edit")
        .wait_for_text("Par 10");
    assert_eq!(table.click_square("A2").wait_ms(500).count_sprites(Art::Trail), 0);
    table
        .click_button("Show the route")
        .click_button("Yes, take the help")
        .run_until(|table| table.count_sprites(Art::Trail) == 10);
    assert!(
        Store::in_folder(table.home.path())
            .games(None)
            .all(|game| game.header.help.contains(&HelpKind::Answer))
    );
}

#[test]
fn a_file_joins_the_shelf_once_a_bad_one_is_refused_and_a_copy_reads_back() {
    let (mut table, desk) = (at_my_charts(DEFAULT_FRAME_TIME), InMemoryFileDialogs::default());
    table.app.insert_resource(FileDialogs(Box::new(desk.clone())));
    table.click_button("Open a file…").wait_for_text("No file was chosen");
    *desk.0.lock().unwrap() = Some("S~?\n~~H".into());
    table.click_button("Open a file…").run_until(|table| {
        table
            .resource::<Warnings>()
            .iter()
            .any(|said| said.translate(default()).contains("column 3"))
    });
    *desk.0.lock().unwrap() = Some("\u{feff}S~C\r\n~~H\r\n".into());
    table
        .press_key(Key::F4)
        .click_button("Open a file…")
        .wait_for_text("Par 3")
        .click_button("Open a file…")
        .wait_ms(500);
    let [draft] = <[ChartDraft; 1]>::try_from(table.saved_charts()).unwrap();
    table
        .click_button("Edit")
        .click_button("Title, size, file…")
        .click_button("Save a copy…")
        .wait_for_text("The copy is saved");
    assert_eq!(
        chart_text::parse_draft(desk.0.lock().unwrap().as_ref().unwrap()),
        Ok(draft)
    );
    assert_eq!(
        table
            .click_button("Title, size, file…")
            .click_button("Delete")
            .click_button("Delete for good")
            .wait_for_text("New chart")
            .saved_charts(),
        []
    );
}
