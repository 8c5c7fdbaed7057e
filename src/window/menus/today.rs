//! The daily puzzles: how each has gone, and their strip on the main menu.

use crate::window::input::Action;
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::launch::Launch;
use crate::window::shell::reporting::Ready;
use crate::window::shell::settings::Files;
use crate::window::shell::states::{Go, Screen, Step};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, side};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::ui::{layout, theme};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::position::Kind;
use dead_reckoning::rules::day::Day;
use dead_reckoning::store::calendar::{Calendar, Progress};
use dead_reckoning::store::clock;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_days.in_set(Step::Show).run_if(resource_exists::<Ready>));
}

const HEADING: Measure = Measure::always(150.0);
const LINE: f32 = 18.0;

#[derive(Component, Default)]
pub struct Dailies(Fetched<Calendar>);

fn read_days(mut dailies: Single<&mut Dailies>, files: Res<Files>, jobs: Res<Jobs>) {
    if dailies.0.job.is_none() && dailies.0.value.is_none() {
        dailies.0 = Fetched::by(jobs.gather(files.dailies(), Calendar::add));
    }
    dailies.0.poll();
}

pub fn name(kind: Kind) -> Phrase {
    if kind == Kind::Sail { say!("voyage") } else { say!("hunt-sonar") }
}

impl Dailies {
    fn progress(&self, day: Day, kind: Kind) -> Option<&Progress> {
        self.0.value.as_ref()?.progress(day, kind)
    }

    /// Its name and how it has gone, if it has been begun.
    pub fn standing(&self, day: Day, kind: Kind) -> Option<Phrase> {
        let name = name(kind);
        Some(match self.progress(day, kind)? {
            Progress::UnderWay => say!("daily-under-way", name),
            Progress::Finished(finish) if finish.is_helped => say!("daily-helped", name),
            Progress::Finished(finish) => say!("daily-finished", name, score = finish.score),
        })
    }

    /// One that is finished opens at its ending, where its result can be copied.
    pub fn tools(&self, day: Day) -> Vec<Tool> {
        let tool = |(kind, key)| {
            let (button, progress) = (
                Button::new(self.standing(day, kind).unwrap_or(name(kind))).key(Action::Pick(key)),
                self.progress(day, kind),
            );
            match progress {
                Some(Progress::Finished(finish)) => button.triggers(Launch::Continue(finish.id.clone())),
                _ => button.triggers(Launch::fresh(Puzzle::daily(kind, day).into())),
            }
        };
        [(Kind::Hunt, 4), (Kind::Sail, 5)].map(tool).into()
    }

    pub fn streak(&self) -> Option<Phrase> {
        let count = self.0.value.as_ref()?.streak(clock::today()).current;
        (count > 0).then(|| say!("daily-streak", count))
    }

    pub fn strip_height(ui: &Ui) -> Measure {
        Measure::always(size::BUTTON + if Shape::of(ui) == Shape::Tall { LINE + 3.0 } else { 0.0 })
    }

    pub fn strip(&self, ui: &mut Ui, commands: &mut Commands) {
        let streak =
            |ui: &mut Ui| Text::SMALL.coloured(theme::GOOD).line(ui, self.streak().unwrap_or(say!("new-every-day")));
        let caption = |ui: &mut Ui| Text::caption(ui, say!("today"), theme::TEXT);
        let is_tall = Shape::of(ui) == Shape::Tall;
        if is_tall {
            ui.spacing_mut().item_spacing.y = 3.0;
            layout::row(ui, LINE, streak, caption);
        } else {
            side(ui, Edge::Left, HEADING, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                layout::halfway_down(ui, Align::Min, |ui| {
                    caption(ui);
                    streak(ui);
                });
            });
        }
        let more = Button::new(if is_tall { say!("more") } else { say!("more-puzzles") }).key(Action::Puzzles);
        Flow::Rows.tools(
            ui,
            commands,
            self.tools(clock::today()).into_iter().chain([more.triggers(Go::To(Screen::Puzzles))]).collect(),
        );
    }
}
