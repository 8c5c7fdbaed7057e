//! The Puzzles page, which has the daily puzzles of past days and a field for a friend's share code.
//!
//! A share code can also be pasted on the main menu, and on the pages that start a Hunt or a Sail.

use super::daily_puzzles::DailyPuzzles;
use crate::window::app::launch::Launch;
use crate::window::app::notices::Warnings;
use crate::window::app::platform::{Clipboard, IS_BROWSER};
use crate::window::app::states::{FrameSet, Screen};
use crate::window::i18n::Localize;
use crate::window::input::{Action, Actions};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, panel};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{action_pressed, current_device};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, controls, layout, text_field, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::share_code::{MAX_PASTED_BYTES, ShareCode, ShareCodeError};
use dead_reckoning::rules::day::Day;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::clock;

/// How many days the list has at a time.
const DAYS_PER_PAGE: usize = 14;

const TEXT_LINES_PER_DAY: u8 = 2;

/// The height of the line that names the selected day, over the buttons that play its puzzles.
const SELECTED_DAY_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(16.0);

/// The code form's part of the width, where it is beside the list of days.
const CODE_FORM_WIDTH: StripSize = StripSize::Fraction(0.44);

/// The name by which the focus is sent to the code's text field.
const CODE_FIELD: &str = "code";

/// How many characters the field takes. It is one more than may be pasted, so that a text which is too long is refused
/// and not silently cut to fit.
const MAX_CODE_FIELD_LENGTH: usize = MAX_PASTED_BYTES + 1;

/// Adds the page of [`Screen::Puzzles`], and the system that opens a code that is pasted on another page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzles), set_up_puzzles_page);

    let accepts_pasted_code = in_state(Screen::MainMenu)
        .or_else(in_state(Screen::NewHunt))
        .or_else(in_state(Screen::NewSail));
    app.add_systems(
        Update,
        open_pasted_code
            .in_set(FrameSet::HandleInput)
            .run_if(accepts_pasted_code),
    );
    app.add_systems(EguiPrimaryContextPass, draw_puzzles_page.in_set(UiSet::Page));
}

/// The state of the Puzzles page. It exists only while the page is open.
#[derive(Component, Default)]
struct PuzzlesPage {
    typed_code: String,
    /// Why the typed code could not be opened. Editing the code clears it.
    code_error: Option<ShareCodeError>,
    /// How many days before today the first row of the list is.
    first_row_days_ago: usize,
    selected_row: usize,
}

/// On opening the page, spawns the entity that holds its state.
fn set_up_puzzles_page(mut commands: Commands) {
    commands.spawn((
        DespawnOnExit(Screen::Puzzles),
        PuzzlesPage::default(),
        DailyPuzzles::default(),
    ));
}

/// Reads a share code, and returns the event that launches its puzzle.
fn parse_launch(text: &str) -> Result<Launch, ShareCodeError> {
    let code: ShareCode = text.parse()?;
    Ok(Launch::new_game(GamePlan::Puzzle(code.into())))
}

/// When Paste is pressed on a page that accepts a code, opens the puzzle whose code is on the clipboard.
fn open_pasted_code(
    actions: Res<Actions>,
    mut clipboard: If<ResMut<Clipboard>>,
    mut warnings: ResMut<Warnings>,
    mut commands: Commands,
) {
    if !actions.just_pressed(Action::Paste) {
        return;
    }
    let text = clipboard.get_text().unwrap_or_default();
    match parse_launch(&text) {
        Ok(launch) => commands.trigger(launch),
        Err(error) => warnings.report(&error),
    }
}

/// While the page is open, draws the code form and the list of days.
fn draw_puzzles_page(
    mut page: Page,
    page_entity: Single<(&mut PuzzlesPage, &DailyPuzzles)>,
    mut clipboard: Option<ResMut<Clipboard>>,
) {
    let (mut state, daily_puzzles) = page_entity.into_inner();
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.begin_with_header(say!("puzzles"), daily_puzzles.streak_text(), say!("menu"));

    layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        let read_clipboard = || clipboard.as_mut()?.get_text();
        let draw_code_panel = |ui: &mut Ui| panel(ui, |ui| draw_code_form(ui, &mut state, read_clipboard));
        let launch = if WindowShape::of(ui) == WindowShape::Portrait {
            draw_code_panel(ui)
        } else {
            edge_strip(ui, Edge::Right, CODE_FORM_WIDTH, draw_code_panel)
        };
        if let Some(launch) = launch {
            page.commands.trigger(launch);
        }

        draw_day_list(ui, &mut page.commands, daily_puzzles, &mut state);
    });
}

/// Draws the field for a share code, and its buttons. Returns the launch of a valid code that has been submitted. A
/// pasted code is submitted at once.
fn draw_code_form(
    ui: &mut Ui,
    state: &mut PuzzlesPage,
    read_clipboard: impl FnOnce() -> Option<String>,
) -> Option<Launch> {
    const PASTE_BUTTON: usize = 1;

    TextStyle::show_caption(ui, say!("from-a-friend"), theme::DIM_TEXT);

    // The field receives the pasted text itself, once it has the focus.
    let is_pasted = action_pressed(ui, Action::Paste);
    if is_pasted {
        state.typed_code.clear();
        text_field::request_focus(ui, CODE_FIELD);
    }

    let code_before = state.typed_code.clone();
    let hint = say!("code-hint");
    let is_enter_pressed = text_field::show(ui, CODE_FIELD, &mut state.typed_code, hint, MAX_CODE_FIELD_LENGTH);
    if state.typed_code != code_before {
        state.code_error = None;
    }

    let has_code = !state.typed_code.trim().is_empty();
    let mut buttons = vec![Button::new(say!("open")).enabled(has_code)];
    // A web page may not read the clipboard unless the player pastes.
    if !IS_BROWSER {
        buttons.push(Button::new(say!("paste-and-open")));
    }
    let pressed = ButtonLayout::Rows.show_buttons(ui, &buttons);
    if pressed == Some(PASTE_BUTTON) {
        state.typed_code = fit_to_code_field(&read_clipboard().unwrap_or_default());
    }

    let mut launch = None;
    if is_pasted || is_enter_pressed || pressed.is_some() {
        let parsed = parse_launch(&state.typed_code);
        state.code_error = parsed.as_ref().err().copied();
        launch = parsed.ok();
    }

    match state.code_error {
        Some(error) => TextStyle::BODY.coloured(theme::DANGER).show(ui, error.to_phrase()),
        None => TextStyle::SMALL.show(ui, say!("codes-about")),
    }
    launch
}

/// Cuts a text to the field's length, and replaces line breaks and other control characters with spaces.
fn fit_to_code_field(text: &str) -> String {
    text.chars()
        .take(MAX_CODE_FIELD_LENGTH)
        .map(|character| if character.is_control() { ' ' } else { character })
        .collect()
}

/// Draws a page of days, newest first, with buttons that turn the page and that play the selected day's puzzles.
fn draw_day_list(ui: &mut Ui, commands: &mut Commands, daily_puzzles: &DailyPuzzles, state: &mut PuzzlesPage) {
    let today = clock::today();
    let first_row_days_ago = state.first_row_days_ago;
    let day_in_row = |row: usize| {
        let days_ago = (first_row_days_ago + row) as i64;
        Day::from_days_since_epoch(today.days_since_epoch() - days_ago).unwrap_or(today)
    };

    draw_play_buttons(ui, commands, daily_puzzles, day_in_row(state.selected_row));
    if WindowShape::of(ui) != WindowShape::Landscape {
        TextStyle::SMALL.show(ui, say!("dailies-about"));
    }
    draw_paging_buttons(ui, &mut state.first_row_days_ago);

    let selected_row = &mut state.selected_row;
    controls::selectable_list(ui, DAYS_PER_PAGE, TEXT_LINES_PER_DAY, selected_row, |ui, row| {
        draw_day_row(ui, daily_puzzles, day_in_row(row), today);
    });
}

/// Draws the buttons that play a day's puzzles along the bottom, with the day's date over them.
fn draw_play_buttons(ui: &mut Ui, commands: &mut Commands, daily_puzzles: &DailyPuzzles, day: Day) {
    let mut buttons = daily_puzzles.play_buttons(day);
    buttons.extend(daily_puzzles.other_hunt_button(day));
    if let Some(first) = buttons.first_mut() {
        first.button = first.button.clone().initial_focus(true);
    }
    ButtonLayout::Rows.show_at_bottom(ui, commands, buttons);

    edge_strip(ui, Edge::Bottom, SELECTED_DAY_HEIGHT, |ui| {
        TextStyle::SMALL
            .coloured(theme::BRASS)
            .show_one_line(ui, say!("play-the-day", day));
    });
}

/// Draws the Later and Earlier buttons, and moves the list by a page when one is pressed.
fn draw_paging_buttons(ui: &mut Ui, first_row_days_ago: &mut usize) {
    const LATER_BUTTON: usize = 0;

    let (later_action, earlier_action) = if current_device(ui).is_gamepad() {
        (Action::PreviousTab, Action::NextTab)
    } else {
        (Action::PickNumber(1), Action::PickNumber(2))
    };
    let has_later_days = *first_row_days_ago > 0;
    let buttons = [
        Button::new(say!("later-days"))
            .shortcut(later_action)
            .enabled(has_later_days),
        Button::new(say!("earlier-days")).shortcut(earlier_action),
    ];

    match ButtonLayout::Rows.show_buttons(ui, &buttons) {
        Some(LATER_BUTTON) => *first_row_days_ago = first_row_days_ago.saturating_sub(DAYS_PER_PAGE),
        Some(_) => *first_row_days_ago += DAYS_PER_PAGE,
        None => {}
    }
}

/// Draws a day's date and weekday, and under them how each of its puzzles has gone.
fn draw_day_row(ui: &mut Ui, daily_puzzles: &DailyPuzzles, day: Day, today: Day) {
    let weekday = if day == today {
        say!("today")
    } else {
        say!("weekday", number = day.weekday_index() + 1)
    };
    controls::left_right_line(ui, TextStyle::STRONG, day.to_phrase(), weekday);

    let status = |kind: DailyKind| match daily_puzzles.status_text(day, kind) {
        Some(status) => status,
        None => say!("daily-not-played", name = kind),
    };
    let offered_hunt = DailyKind::hunt_of(day);
    let hunts = match daily_puzzles.other_hunt_if_begun(day) {
        Some(other) if daily_puzzles.status_text(day, offered_hunt).is_none() => status(other),
        Some(other) => say!("daily-both-hunts", first = status(offered_hunt), second = status(other)),
        None => status(offered_hunt),
    };
    controls::left_right_line(ui, TextStyle::SMALL, hunts, status(DailyKind::Voyage));
}
