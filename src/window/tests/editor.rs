//! Tests of the chart editor, and of the page that lists the player's own charts.

use super::harness::{DEFAULT_FRAME_TIME, FrameTime, InMemoryFileDialogs, TestApp, at_every_frame_time};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::Mode;
use crate::window::board::cell::BoardPieces;
use crate::window::input::InputDevice;
use crate::window::sail::{CurrentSail, EditorSession};
use crate::window::ui::art::Art;
use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::chart_text;
use dead_reckoning::state::HelpKind;

/// The chart that is open in the editor.
fn current_draft(app: &TestApp) -> &ChartDraft {
    &app.resource::<EditorSession>().editor.draft
}

/// One row of the open chart as in its file, without spaces. The chart must have 8 rows, as a new one does.
fn chart_row(app: &TestApp, row: usize) -> String {
    let text = chart_text::format_draft(current_draft(app));
    let lines: Vec<&str> = text.lines().collect();
    // The rows come last, after any header.
    let rows = &lines[lines.len() - 8..];
    rows[row].replace(' ', "")
}

/// The player's own charts, as they have been saved.
fn saved_charts(app: &TestApp) -> Vec<ChartDraft> {
    app.open_store()
        .own_charts()
        .map(|chart| chart.draft.unwrap())
        .collect()
}

/// How many of the board's pieces have this art.
fn count_pieces(app: &TestApp, art: Art) -> usize {
    let pieces = &app.single::<BoardPieces>().0;
    pieces.iter().filter(|piece| piece.art == art).count()
}

/// Starts at the page that lists the player's own charts.
fn at_my_charts(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::at_menu(frame_time);
    app.click_button("Sail").click_button("My charts");
    app
}

/// Starts in the editor with a new chart, and waits until its par has been found.
fn editing_new_chart(frame_time: FrameTime) -> TestApp {
    let mut app = at_my_charts(frame_time);
    app.click_button("New chart").wait_for_text("Par 10");
    app
}

#[test]
fn a_drag_is_one_change_that_is_checked_saved_and_undone() {
    at_every_frame_time(|frame_time| {
        let mut app = editing_new_chart(frame_time);
        assert_eq!(count_pieces(&app, Art::Trail), 10);
        assert_eq!(saved_charts(&app).len(), 0);

        app.wall_in_the_ship()
            .wait_for_text("The ship cannot reach the harbour");
        assert_eq!(count_pieces(&app, Art::Trail), 0);
        assert_eq!(count_pieces(&app, Art::Ripple), 1);
        assert_eq!(saved_charts(&app), [current_draft(&app).clone()]);

        // Enter would playtest the chart, if it could be won.
        app.press_key(Key::Enter).process_input();
        assert_eq!(app.mode(), Mode::Editor);
        assert!(matches!(app.resource::<StatusLine>(), StatusLine::Error(_)));

        app.click_button("Undo").wait_for_text("Par 10");
        assert_eq!(saved_charts(&app), [ChartDraft::default()]);

        // The right button erases a gap in the wall.
        app.click_button("Redo").wait_for_text("It cannot be won");
        app.hover_square("D4")
            .press_mouse(MouseButton::Right)
            .wait_for_text("Par 10");
        assert_eq!(chart_row(&app, 3), "~S~~~~~~~~~~");
    });
}

#[test]
fn a_current_flows_the_way_that_it_is_drawn_by_mouse_finger_or_keys() {
    at_every_frame_time(|frame_time| {
        let mut app = editing_new_chart(frame_time);
        app.click_button("Current");
        app.drag_mouse(app.square_centre("C4"), app.square_centre("H4"))
            .wait_for_text("Par 4");
        app.resize(360, 640);
        app.drag_finger(app.square_centre("E2"), app.square_centre("B2"));
        assert_eq!(chart_row(&app, 3), "~S>>>>>>~~~~");
        assert_eq!(chart_row(&app, 1), "~<<<<~~~~~~~");

        let before = current_draft(&app).clone();
        app.pinch_out(app.square_centre("G7"), 1.5);
        assert_eq!(*current_draft(&app), before, "a pinch paints nothing");

        // 3 picks the brush for currents and 4 the one for cargo. D paints as it moves, and an arrow only moves.
        let mut app = editing_new_chart(frame_time);
        app.press_letter("3", KeyCode::Digit3).process_input();
        app.press_letter("d", KeyCode::KeyD)
            .press_letter("d", KeyCode::KeyD)
            .process_input();
        app.press_letter("4", KeyCode::Digit4).process_input();
        app.press_key(Key::ArrowRight).press_key(Key::Space).process_input();
        assert_eq!(chart_row(&app, 0), ">>>C~~~~~~~~");
    });
}

#[test]
fn a_gamepad_changes_the_brush_and_paints() {
    let next_brush = GamepadButton::RightTrigger;
    let right = GamepadButton::DPadRight;
    let paint = GamepadButton::South;

    let mut app = editing_new_chart(DEFAULT_FRAME_TIME);
    app.use_device(InputDevice::Gamepad(default()));
    app.press_gamepad(&[paint, right, next_brush, next_brush, paint]);
    assert_eq!(chart_row(&app, 0), ".C~~~~~~~~~~");
}

#[test]
fn a_chart_is_resized_named_and_playtested_and_keeps_its_undo_history() {
    at_every_frame_time(|frame_time| {
        let mut app = editing_new_chart(frame_time);
        app.click_square("A1")
            .process_input()
            .click_button("+")
            .type_into_field("Title", "../Gull's Rock")
            .process_input();
        assert_eq!(app.cell_appearances().len(), 13 * 8);
        assert_eq!(app.mode(), Mode::Editor);

        app.click_button("Sail it").sail_to_harbour();
        assert!(
            app.single::<CurrentSail>().header().help.contains(&HelpKind::Answer),
            "its route was shown in the editor"
        );

        app.click_button("Back to editor")
            .click_button("Undo")
            .click_button("Undo");
        assert_eq!(
            saved_charts(&app),
            [ChartDraft {
                title: "../Gull's Rock".into(),
                ..default()
            }]
        );

        app.click_button("Back")
            .click_button("../Gull's Rock")
            .sail_to_harbour();
        app.click_button("Menu").click_button("Sail").wait_for_text("Best 10");
    });
}

#[test]
fn the_route_of_an_unfinished_voyage_is_shown_only_as_help() {
    let mut app = editing_new_chart(DEFAULT_FRAME_TIME);
    app.click_square("A1").process_input().click_button("Back");
    app.click_button("Untitled chart")
        .press_key(Key::ArrowRight)
        .wait_ms(500);
    app.click_button("Pause").click_button("Menu");

    app.click_button("Sail").wait_for_text("Under way");
    app.click_button("Edit").wait_for_text("Par 10");
    app.click_square("A2").wait_ms(500);
    assert_eq!(count_pieces(&app, Art::Trail), 0);

    app.click_button("Show the route").click_button("Yes, take the help");
    app.run_until(|app| count_pieces(app, Art::Trail) == 10);
    let store = app.open_store();
    assert!(
        store
            .games(None)
            .all(|game| game.header.help.contains(&HelpKind::Answer))
    );
}

#[test]
fn an_opened_file_is_saved_once_a_bad_one_is_refused_and_a_copy_reads_back() {
    let mut app = at_my_charts(DEFAULT_FRAME_TIME);
    let dialogs = InMemoryFileDialogs::default();
    dialogs.install(&mut app);
    app.click_button("Open a file…").wait_for_text("No file was chosen");

    dialogs.write_file("S~?\n~~H");
    app.click_button("Open a file…")
        .run_until(|app| app.has_warning("column 3"));

    // F4 dismisses the warning. The good file is then opened twice.
    dialogs.write_file("\u{feff}S~C\r\n~~H\r\n");
    app.press_key(Key::F4);
    app.click_button("Open a file…").wait_for_text("Par 3");
    app.click_button("Open a file…").wait_ms(500);
    let charts = saved_charts(&app);
    assert_eq!(charts.len(), 1);

    app.click_button("Edit")
        .click_button("Title, size, file…")
        .click_button("Save a copy…")
        .wait_for_text("The copy is saved");
    let copy = dialogs.read_file().unwrap();
    assert_eq!(chart_text::parse_draft(&copy), Ok(charts[0].clone()));

    app.click_button("Title, size, file…")
        .click_button("Delete")
        .click_button("Delete for good")
        .wait_for_text("New chart");
    assert_eq!(saved_charts(&app), []);
}
