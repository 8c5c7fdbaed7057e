//! The page for a friend's code and for past days, and a code that is pasted on any page that starts games.

use super::daily_puzzles::{DailyPuzzles, daily_puzzle_name};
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
use dead_reckoning::state::GameKind;
use dead_reckoning::store::clock;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzles), |mut commands: Commands| {
        commands.spawn((
            DespawnOnExit(Screen::Puzzles),
            PuzzlesPage::default(),
            DailyPuzzles::default(),
        ));
    });
    let starts_games = in_state(Screen::MainMenu)
        .or_else(in_state(Screen::NewHunt))
        .or_else(in_state(Screen::NewSail));
    app.add_systems(
        Update,
        open_pasted_code.in_set(FrameSet::HandleInput).run_if(starts_games),
    );
    app.add_systems(EguiPrimaryContextPass, draw_puzzles_page.in_set(UiSet::Page));
}

const DAYS_PER_PAGE: usize = 14;
const SELECTED_DAY_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(16.0);

#[derive(Component, Default)]
struct PuzzlesPage {
    typed_code: String,
    code_error: Option<ShareCodeError>,
    /// Days before today, of the first in the list.
    first_row_days_ago: usize,
    selected_row: usize,
}

fn parse_launch(text: &str) -> Result<Launch, ShareCodeError> {
    text.parse::<ShareCode>()
        .map(|code| Launch::new_game(GamePlan::Puzzle(code.into())))
}

fn open_pasted_code(
    actions: Res<Actions>,
    mut clipboard: If<ResMut<Clipboard>>,
    mut warnings: ResMut<Warnings>,
    mut commands: Commands,
) {
    match actions
        .just_pressed(Action::Paste)
        .then(|| parse_launch(&clipboard.get_text().unwrap_or_default()))
    {
        Some(Ok(launch)) => commands.trigger(launch),
        Some(Err(fault)) => warnings.report(&fault),
        None => {}
    }
}

fn draw_puzzles_page(
    mut page: Page,
    form: Single<(&mut PuzzlesPage, &DailyPuzzles)>,
    mut clipboard: Option<ResMut<Clipboard>>,
) {
    let (mut form, dailies) = form.into_inner();
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.begin_with_header(say!("puzzles"), dailies.streak_text(), say!("menu"));
    layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        let paste = || {
            clipboard
                .as_mut()
                .and_then(|clipboard| clipboard.get_text())
                .unwrap_or_default()
        };
        let friends = |ui: &mut Ui| panel(ui, |ui| draw_code_form(ui, &mut form, paste));
        let launch = if WindowShape::of(ui) == WindowShape::Portrait {
            friends(ui)
        } else {
            edge_strip(ui, Edge::Right, StripSize::Fraction(0.44), friends)
        };
        launch.into_iter().for_each(|launch| page.commands.trigger(launch));
        draw_day_list(ui, &mut page.commands, dailies, &mut form);
    });
}

/// A code that is pasted whole opens at once.
fn draw_code_form(ui: &mut Ui, form: &mut PuzzlesPage, paste: impl FnOnce() -> String) -> Option<Launch> {
    TextStyle::show_caption(ui, say!("from-a-friend"), theme::DIM_TEXT);
    let is_pasted = action_pressed(ui, Action::Paste);
    if is_pasted {
        form.typed_code.clear();
        text_field::request_focus(ui, "code");
    }
    let before = form.typed_code.clone();
    let is_entered = text_field::show(
        ui,
        "code",
        &mut form.typed_code,
        say!("code-hint"),
        MAX_PASTED_BYTES + 1,
    );
    form.code_error = form.code_error.filter(|_| form.typed_code == before);
    let open = Button::new(say!("open")).enabled(!form.typed_code.trim().is_empty());
    // A page may not read the clipboard unasked.
    let buttons: Vec<_> = [open]
        .into_iter()
        .chain((!IS_BROWSER).then(|| Button::new(say!("paste-and-open"))))
        .collect();
    let pressed = ButtonLayout::Rows.show_buttons(ui, &buttons);
    if pressed == Some(1) {
        form.typed_code = paste()
            .chars()
            .take(MAX_PASTED_BYTES + 1)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect();
    }
    let launch = (is_pasted || is_entered || pressed.is_some()).then(|| parse_launch(&form.typed_code));
    form.code_error = launch
        .as_ref()
        .map_or(form.code_error, |launch| launch.as_ref().err().copied());
    match form.code_error {
        Some(fault) => TextStyle::BODY.coloured(theme::DANGER).show(ui, fault.to_phrase()),
        None => TextStyle::SMALL.show(ui, say!("about-codes")),
    }
    launch?.ok()
}

fn draw_day_list(
    ui: &mut Ui,
    commands: &mut Commands,
    dailies: &DailyPuzzles,
    PuzzlesPage {
        first_row_days_ago: newest,
        selected_row: selected,
        ..
    }: &mut PuzzlesPage,
) {
    let (today, first) = (clock::today(), *newest);
    let day =
        |place: usize| Day::from_days_since_epoch(today.days_since_epoch() - (first + place) as i64).unwrap_or(today);
    let mut tools = dailies.play_buttons(day(*selected));
    tools[0].button = tools[0].button.clone().initial_focus(true);
    ButtonLayout::Rows.show_at_bottom(ui, commands, tools);
    edge_strip(ui, Edge::Bottom, SELECTED_DAY_HEIGHT, |ui| {
        TextStyle::SMALL
            .coloured(theme::BRASS)
            .show_one_line(ui, say!("play-the-day", day = day(*selected)))
    });
    if WindowShape::of(ui) != WindowShape::Landscape {
        TextStyle::SMALL.show(ui, say!("about-dailies"));
    }
    let [later, earlier] = if current_device(ui).is_gamepad() {
        [Action::PreviousTab, Action::NextTab]
    } else {
        [1, 2].map(Action::PickNumber)
    };
    let turns = [
        Button::new(say!("later-days")).shortcut(later).enabled(first > 0),
        Button::new(say!("earlier-days")).shortcut(earlier),
    ];
    match ButtonLayout::Rows.show_buttons(ui, &turns) {
        Some(0) => *newest = first.saturating_sub(DAYS_PER_PAGE),
        Some(_) => *newest = first + DAYS_PER_PAGE,
        None => {}
    }
    controls::selectable_list(ui, DAYS_PER_PAGE, 2, selected, |ui, place| {
        let day = day(place);
        controls::left_right_line(
            ui,
            TextStyle::STRONG,
            day.to_phrase(),
            if day == today {
                say!("today")
            } else {
                say!("weekday", number = day.weekday_index() + 1)
            },
        );
        let [sonar, voyage] = [GameKind::Hunt, GameKind::Sail].map(|kind| {
            dailies
                .status_text(day, kind)
                .unwrap_or(say!("daily-not-played", name = daily_puzzle_name(kind)))
        });
        controls::left_right_line(ui, TextStyle::SMALL, sonar, voyage);
    });
}
