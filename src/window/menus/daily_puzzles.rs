//! The daily puzzles: how each has gone, and their strip on the main menu.

use crate::window::app::announcements::WindowReady;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::i18n::Phrase;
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
use dead_reckoning::state::GameKind;
use dead_reckoning::store::calendar::{DailyCalendar, DailyProgress};
use dead_reckoning::store::clock;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        load_daily_puzzles
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<WindowReady>),
    );
}

const HEADING_WIDTH: ResponsiveSize = ResponsiveSize::fixed(150.0);
const LINE_HEIGHT: f32 = 18.0;

#[derive(Component, Default)]
pub struct DailyPuzzles(AsyncValue<DailyCalendar>);

fn load_daily_puzzles(mut dailies: Single<&mut DailyPuzzles>, files: Res<PlayerStore>, jobs: Res<JobRunner>) {
    if dailies.0.job.is_none() && dailies.0.value.is_none() {
        dailies.0 = AsyncValue::from_job(jobs.spawn_fold(files.daily_games(), DailyCalendar::add_game));
    }
    dailies.0.poll();
}

pub fn daily_puzzle_name(kind: GameKind) -> Phrase {
    if kind == GameKind::Sail {
        say!("voyage")
    } else {
        say!("hunt-sonar")
    }
}

impl DailyPuzzles {
    fn progress(&self, day: Day, kind: GameKind) -> Option<&DailyProgress> {
        self.0.value.as_ref()?.progress(day, kind)
    }

    /// Its name and how it has gone, if it has been begun.
    pub fn status_text(&self, day: Day, kind: GameKind) -> Option<Phrase> {
        let name = daily_puzzle_name(kind);
        Some(match self.progress(day, kind)? {
            DailyProgress::InProgress => say!("daily-under-way", name),
            DailyProgress::Finished(finish) if finish.is_helped => say!("daily-helped", name),
            DailyProgress::Finished(finish) => say!("daily-finished", name, score = finish.score),
        })
    }

    /// One that is finished opens at its ending, where its result can be copied.
    pub fn play_buttons(&self, day: Day) -> Vec<CommandButton> {
        let tool = |(kind, key)| {
            let (button, progress) = (
                Button::new(self.status_text(day, kind).unwrap_or(daily_puzzle_name(kind)))
                    .shortcut(Action::PickNumber(key)),
                self.progress(day, kind),
            );
            match progress {
                Some(DailyProgress::Finished(finish)) => button.triggers(Launch::Continue(finish.file_name.clone())),
                _ => button.triggers(Launch::new_game(Puzzle::daily(kind, day).into())),
            }
        };
        [(GameKind::Hunt, 4), (GameKind::Sail, 5)].map(tool).into()
    }

    pub fn streak_text(&self) -> Option<Phrase> {
        let count = self.0.value.as_ref()?.streak(clock::today()).current;
        (count > 0).then(|| say!("daily-streak", count))
    }

    pub fn strip_height(ui: &Ui) -> ResponsiveSize {
        ResponsiveSize::fixed(
            size::BUTTON_HEIGHT
                + if WindowShape::of(ui) == WindowShape::Portrait {
                    LINE_HEIGHT + 3.0
                } else {
                    0.0
                },
        )
    }

    pub fn draw_strip(&self, ui: &mut Ui, commands: &mut Commands) {
        let streak = |ui: &mut Ui| {
            TextStyle::SMALL
                .coloured(theme::POSITIVE)
                .show_one_line(ui, self.streak_text().unwrap_or(say!("new-every-day")))
        };
        let caption = |ui: &mut Ui| TextStyle::show_caption(ui, say!("today"), theme::TEXT);
        let is_tall = WindowShape::of(ui) == WindowShape::Portrait;
        if is_tall {
            ui.spacing_mut().item_spacing.y = 3.0;
            layout::split_row(ui, LINE_HEIGHT, streak, caption);
        } else {
            edge_strip(ui, Edge::Left, HEADING_WIDTH, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                layout::vertically_centred(ui, Align::Min, |ui| {
                    caption(ui);
                    streak(ui);
                });
            });
        }
        let more = Button::new(if is_tall { say!("more") } else { say!("more-puzzles") }).shortcut(Action::Puzzles);
        ButtonLayout::Rows.show_command_buttons(
            ui,
            commands,
            self.play_buttons(clock::today())
                .into_iter()
                .chain([more.triggers(Navigate::To(Screen::Puzzles))])
                .collect(),
        );
    }
}
