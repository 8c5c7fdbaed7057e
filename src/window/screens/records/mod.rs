//! Records. The games are read by a job, so the screen opens at once however many there are.

mod habits;
mod past_games;
mod results;

use super::prelude::*;
use crate::{
    store::records::Records,
    window::{
        Files,
        jobs::{Fetched, Waker},
        preferences::Preferences,
    },
};
use bevy::prelude::DetectChangesMut;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ledger>().add_systems(OnEnter(Screen::Records), read_games);
    app.add_systems(OnExit(Screen::Records), |mut ledger: ResMut<Ledger>| *ledger = default());
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::Records)));
}

#[derive(Resource, Default)]
struct Ledger {
    records: Fetched<Records>,
    tab: usize,
    place: Place,
}

/// Where the reader is within a tab.
#[derive(Default)]
struct Place {
    page: usize,
    selected: usize,
    /// The row that Delete was pressed on. The question lapses when another is selected.
    doomed: Option<usize>,
}

fn read_games(mut ledger: ResMut<Ledger>, files: Res<Files>, waker: Res<Waker>) {
    let store = files.clone();
    ledger.records = Fetched::by(waker.run(move || Records::read(&store, None)));
}

fn draw(
    mut canvas: Canvas,
    mut ledger: ResMut<Ledger>,
    mut preferences: ResMut<Preferences>,
    files: Res<Files>,
    waker: Res<Waker>,
) -> Result {
    let (ui, gap, Ledger { records, tab, place }) = (canvas.ui("records")?, canvas.layout.gap, &mut *ledger);
    records.poll();
    canvas.backdrop(&ui);
    let mut rest = canvas.layout.body.at_most(vec2(1140.0, 700.0));
    let damaged = records.get().map_or(0, |records| records.damaged.len());
    let names = ["Results", "Past games", "Your habits", &format!("Unreadable ({damaged})")];
    if controls::tabs(&ui, rest.cut_top(38.0, gap), &names[..3 + damaged.min(1)], tab) {
        *place = default();
    }
    match (records.get(), *tab) {
        (None, _) => nothing_here(&ui, rest, "Reading your games…"),
        (Some(all), 0) => results::show(&ui, rest, gap, all, place),
        (Some(all), 1) => {
            if let Some(path) =
                past_games::show(&mut canvas, &ui, rest, &all.entries, place).filter(|_| !records.is_pending())
            {
                let store = files.clone();
                records.refresh(waker.run(move || {
                    store.delete(&path);
                    Records::read(&store, None)
                }));
            }
        }
        (Some(all), 2) => {
            let mut settings = preferences.0.clone();
            habits::show(&ui, rest, gap, all, place, &mut settings.learn_habits);
            preferences.set_if_neq(Preferences(settings));
        }
        (Some(all), _) => list_damaged(&ui, rest, &all.damaged, place),
    }
    canvas.header(&ui, "Records", "A win with help or a chosen seed sets no record", ("Menu", Command::Back));
    Ok(())
}

fn nothing_here(ui: &Ui, rect: Rect, why: &str) {
    label_in(ui, panel(ui, rect), Align2::CENTER_CENTER, why, theme::body(16.0), theme::DIM);
}

/// A page of rows to choose from. Calls `row` with each one's index and the room to describe it in.
fn list(ui: &Ui, mut rest: Rect, count: usize, row_height: f32, place: &mut Place, mut row: impl FnMut(usize, Rect)) {
    let footer = rest.cut_bottom(34.0, 8.0);
    let shown = controls::pager(
        ui,
        footer,
        &mut place.page,
        count,
        (((rest.height() + 5.0) / (row_height + 5.0)) as usize).max(1),
    );
    place.selected = place.selected.clamp(shown.start, shown.end.max(1) - 1);
    for index in shown {
        let rect = rest.cut_top(row_height, 5.0);
        let (response, is_pressed) = controls::card(ui, rect, Button::new(""));
        if is_pressed || response.gained_focus() {
            place.selected = index;
        }
        if place.selected == index {
            ui.painter().rect_stroke(rect, 10, Stroke::new(2.0, theme::GOOD), StrokeKind::Inside);
        }
        row(index, rect.shrink2(vec2(12.0, 5.0)));
    }
}

/// A strong line over a dim one.
fn two_lines(ui: &Ui, mut rect: Rect, anchor: Align2, first: &str, second: &str) {
    label_in(ui, rect.cut_top(rect.height() / 2.0, 0.0), anchor, first, theme::strong(14.0), theme::TEXT);
    label_in(ui, rect, anchor, second, theme::body(12.5), theme::DIM);
}

fn list_damaged(ui: &Ui, rect: Rect, damaged: &[String], place: &mut Place) {
    list(ui, rect, damaged.len(), 64.0, place, |index, rect| {
        _ = label_in(ui, rect, Align2::LEFT_CENTER, &damaged[index], theme::body(13.0), theme::TEXT)
    });
}
