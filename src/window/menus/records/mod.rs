//! Records. The games are read by a job, so the page opens at once however many there are.

mod habits;
mod past_games;
mod results;

use crate::{
    store::records::Records,
    window::{
        shell::{
            jobs::{Fetched, Jobs},
            settings::{Files, Preferences},
        },
        ui::prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), read_games).add_systems(Drawing, draw.in_set(Layer::Page));
}

#[derive(Component, Default)]
struct Ledger {
    records: Fetched<Records>,
    tab: usize,
    /// The row that is chosen on that tab.
    selected: usize,
    /// The row that Delete was pressed on. The question lapses when another is selected.
    to_delete: Option<usize>,
}

fn read_games(mut commands: Commands, files: Res<Files>, jobs: Res<Jobs>) {
    let records = Fetched::by(jobs.gather(files.read_games(None), Records::add));
    commands.spawn((DespawnOnExit(Screen::Records), Ledger { records, ..default() }));
}

fn draw(
    mut page: Page,
    ledger: Single<&mut Ledger>,
    mut preferences: ResMut<Preferences>,
    files: Res<Files>,
    jobs: Res<Jobs>,
) {
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.titled(say!("records"), Some(say!("records-about")), say!("menu"));
    let Ledger { records, tab, selected, to_delete } = &mut *ledger.into_inner();
    records.poll();
    layout::body(ui, size::LARGE_PAGE, |ui| {
        let count = records.value.as_ref().map_or(0, |records| records.damaged.len());
        let names = [say!("results"), say!("past-games"), say!("your-habits"), say!("unreadable", count)];
        if controls::tabs(ui, &names[..3 + count.min(1)], tab) {
            (*selected, *to_delete) = (0, None);
        }
        let Some(all) = &records.value else { return nothing_here(ui, say!("reading-games")) };
        match *tab {
            0 => results::show(ui, all, selected),
            1 => {
                if let Some(id) = past_games::show(ui, &mut page.commands, &all.entries, selected, to_delete)
                    .filter(|_| records.job.is_none())
                {
                    files.delete(id);
                    records.job = Some(jobs.gather(files.read_games(None), Records::add));
                }
            }
            2 => {
                let mut settings = preferences.0.clone();
                habits::show(ui, all, selected, &mut settings.learn_habits);
                preferences.set_if_neq(Preferences(settings));
            }
            _ => tall_panel(ui, |ui| {
                layout::reading(ui, |ui| all.damaged.iter().for_each(|error| Text::BODY.show(ui, error.words())))
            }),
        }
    });
}

/// Takes the room for a list: the left of the page, or in a tall window its top.
fn list_side(ui: &mut Ui, share: f32, add: impl FnOnce(&mut Ui)) {
    let (edge, share) = if Shape::of(ui) == Shape::Tall { (Edge::Top, 0.44) } else { (Edge::Left, share) };
    side(ui, edge, Extent::Share(share), add);
}

/// In a narrower list, what would share a line has a line each.
const WIDE_LIST: f32 = 400.0;

fn nothing_here(ui: &mut Ui, why: Phrase) {
    tall_panel(ui, |ui| layout::centred(ui, |ui| Text::PROSE.show(ui, why)));
}
