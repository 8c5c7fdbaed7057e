//! Records. The games are read by a job, so the page opens at once however many there are.

mod habits;
mod past_games;
mod rank;
mod results;

use crate::window::battle::career::Career;
use crate::window::shell::jobs::Jobs;
use crate::window::shell::settings::{Files, Preferences};
use crate::window::shell::states::Screen;
use crate::window::ui::layout::{Edge, Extent, side, tall_panel};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, controls, layout};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>().add_systems(OnEnter(Screen::Records), read_games);
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
}

/// It outlives the page, so that a review comes back to the same row.
#[derive(Resource, Default)]
struct Bookmark {
    tab: usize,
    /// The row that is chosen on that tab.
    selected: usize,
}

#[derive(Component, Default)]
struct Ledger {
    /// The row that Delete was pressed on. The question lapses when another is selected.
    to_delete: Option<usize>,
}

fn read_games(
    mut commands: Commands,
    mut bookmark: ResMut<Bookmark>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    (files, jobs): (Res<Files>, Res<Jobs>),
) {
    if screens.read().last().is_none_or(|change| change.exited != Some(Screen::Playing)) {
        *bookmark = default();
    }
    commands.spawn((DespawnOnExit(Screen::Records), Ledger::default(), Career::read(&files, &jobs)));
}

fn draw(
    mut page: Page,
    ledger: Single<(&mut Ledger, &mut Career)>,
    mut bookmark: ResMut<Bookmark>,
    mut preferences: ResMut<Preferences>,
    files: Res<Files>,
    jobs: Res<Jobs>,
) {
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.titled(say!("records"), Some(say!("records-about")), say!("menu"));
    let ((mut ledger, mut career), Bookmark { tab, selected }) = (ledger.into_inner(), &mut *bookmark);
    let to_delete = &mut ledger.to_delete;
    layout::body(ui, size::LARGE_PAGE, |ui| {
        let count = career.records.value.as_ref().map_or(0, |records| records.damaged.len());
        let names = [say!("rank"), say!("results"), say!("past-games"), say!("your-habits"), say!("unreadable", count)];
        if controls::tabs(ui, &names[..4 + count.min(1)], tab) {
            (*selected, *to_delete) = (0, None);
        }
        let Some(all) = &career.records.value else { return nothing_here(ui, say!("reading-games")) };
        match *tab {
            0 => rank::show(ui, &career, all),
            1 => results::show(ui, all, selected),
            2 => {
                if let Some(id) = past_games::show(ui, &mut page.commands, &all.entries, selected, to_delete)
                    .filter(|_| career.records.job.is_none())
                {
                    files.delete(id);
                    career.read_again(&files, &jobs);
                }
            }
            3 => {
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
