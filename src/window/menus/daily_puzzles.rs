//! The player's progress in the daily puzzles, and the strip of the main menu that offers today's.
//!
//! Each day offers two puzzles: a Hunt and a voyage. A Hunt of the other kind is shown only once it has been begun.

use crate::window::app::announcements::WindowReady;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::day::Day;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::calendar::{DailyCalendar, DailyProgress};
use dead_reckoning::store::clock;

/// The width of the strip's heading, where it is beside the buttons.
const HEADING_WIDTH: ResponsiveSize = ResponsiveSize::fixed(150.0);

/// The height of the strip's heading in a portrait window, where it is above the buttons, in points.
const PORTRAIT_HEADING_HEIGHT: f32 = 18.0;

/// The space between that heading and the buttons, in points.
const PORTRAIT_HEADING_GAP: f32 = 3.0;

// The number keys that open a day's puzzles. On the main menu, 1 to 3 belong to the games' cards.
const HUNT_NUMBER_KEY: u8 = 4;
const VOYAGE_NUMBER_KEY: u8 = 5;
const OTHER_HUNT_NUMBER_KEY: u8 = 6;

/// Adds the system that loads [`DailyPuzzles`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        load_daily_puzzles
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<WindowReady>),
    );
}

/// How the player has done in each daily puzzle. A page spawns it empty, and it is then loaded in the background. Until
/// that is done, every puzzle looks unplayed.
#[derive(Component, Default)]
pub struct DailyPuzzles {
    calendar: AsyncValue<DailyCalendar>,
}

/// While a page has a [`DailyPuzzles`], starts the job that reads the saved daily games, and then collects its result.
fn load_daily_puzzles(mut puzzles: Single<&mut DailyPuzzles>, store: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let has_started = puzzles.calendar.job.is_some() || puzzles.calendar.value.is_some();
    if !has_started {
        let job = jobs.spawn_fold(store.daily_games(), DailyCalendar::add_game);
        puzzles.calendar = AsyncValue::from_job(job);
    }
    puzzles.calendar.poll();
}

impl DailyPuzzles {
    /// How far the player has got with a puzzle. `None` if it has not been begun.
    fn progress(&self, day: Day, kind: DailyKind) -> Option<&DailyProgress> {
        self.calendar.value.as_ref()?.progress(day, kind)
    }

    /// A puzzle's name and how it has gone. `None` if it has not been begun.
    pub fn status_text(&self, day: Day, kind: DailyKind) -> Option<Phrase> {
        let name = kind.to_phrase();
        let status = match self.progress(day, kind)? {
            DailyProgress::InProgress => say!("daily-under-way", name),
            DailyProgress::Finished(finish) if finish.is_helped => say!("daily-helped", name),
            DailyProgress::Finished(finish) => say!("daily-finished", name, score = finish.score),
        };
        Some(status)
    }

    /// The day's other Hunt, if it has been begun. An earlier release offers Sonar on every date.
    pub fn other_hunt_if_begun(&self, day: Day) -> Option<DailyKind> {
        let kind = DailyKind::other_hunt_of(day);
        self.progress(day, kind).is_some().then_some(kind)
    }

    /// The button that opens [`Self::other_hunt_if_begun`].
    pub fn other_hunt_button(&self, day: Day) -> Option<CommandButton> {
        let kind = self.other_hunt_if_begun(day)?;
        Some(self.play_button(day, kind, OTHER_HUNT_NUMBER_KEY))
    }

    /// The buttons that open a day's two puzzles.
    pub fn play_buttons(&self, day: Day) -> Vec<CommandButton> {
        vec![
            self.play_button(day, DailyKind::hunt_of(day), HUNT_NUMBER_KEY),
            self.play_button(day, DailyKind::Voyage, VOYAGE_NUMBER_KEY),
        ]
    }

    /// The button that opens one puzzle. A finished puzzle opens at its ending, where its result can be copied.
    fn play_button(&self, day: Day, kind: DailyKind, number_key: u8) -> CommandButton {
        let label = self.status_text(day, kind).unwrap_or(kind.to_phrase());
        let launch = match self.progress(day, kind) {
            Some(DailyProgress::Finished(finish)) => Launch::Continue(finish.file_name.clone()),
            _ => Launch::new_game(Puzzle::daily(kind, day).into()),
        };
        Button::new(label)
            .shortcut(Action::PickNumber(number_key))
            .triggers(launch)
    }

    /// The text that says on how many days in a row the player has finished a puzzle. `None` if there is no streak.
    pub fn streak_text(&self) -> Option<Phrase> {
        let streak = self.calendar.value.as_ref()?.streak(clock::today());
        if streak.current == 0 {
            return None;
        }
        Some(say!("daily-streak", count = streak.current))
    }

    /// The height that [`Self::draw_strip`] needs.
    pub fn strip_height(ui: &Ui) -> ResponsiveSize {
        let mut height = size::BUTTON_HEIGHT;
        if WindowShape::of(ui) == WindowShape::Portrait {
            height += PORTRAIT_HEADING_HEIGHT + PORTRAIT_HEADING_GAP;
        }
        ResponsiveSize::fixed(height)
    }

    /// Draws the main menu's strip: a heading, the buttons for today's puzzles, and one that opens the Puzzles page.
    pub fn draw_strip(&self, ui: &mut Ui, commands: &mut Commands) {
        self.draw_strip_heading(ui);

        let more_label = if WindowShape::of(ui) == WindowShape::Portrait {
            say!("more")
        } else {
            say!("more-puzzles")
        };
        let more = Button::new(more_label)
            .shortcut(Action::Puzzles)
            .triggers(Navigate::To(Screen::Puzzles));

        let mut buttons = self.play_buttons(clock::today());
        buttons.push(more);
        ButtonLayout::Rows.show_command_buttons(ui, commands, buttons);
    }

    /// Draws "Today" and the streak: on one line in a portrait window, and otherwise on two at the left of the strip.
    fn draw_strip_heading(&self, ui: &mut Ui) {
        let draw_caption = |ui: &mut Ui| TextStyle::show_caption(ui, say!("today"), theme::TEXT);
        let draw_streak = |ui: &mut Ui| {
            let text = self.streak_text().unwrap_or(say!("new-every-day"));
            TextStyle::SMALL.coloured(theme::POSITIVE).show_one_line(ui, text);
        };

        if WindowShape::of(ui) == WindowShape::Portrait {
            ui.spacing_mut().item_spacing.y = PORTRAIT_HEADING_GAP;
            layout::split_row(ui, PORTRAIT_HEADING_HEIGHT, draw_streak, draw_caption);
        } else {
            edge_strip(ui, Edge::Left, HEADING_WIDTH, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                layout::vertically_centred(ui, Align::Min, |ui| {
                    draw_caption(ui);
                    draw_streak(ui);
                });
            });
        }
    }
}
