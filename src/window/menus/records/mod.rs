//! Records. The games are read by a job, so the page opens at once however many there are.

mod habits;
mod past_games;
mod rank;
mod results;

use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::{CurrentSettings, PlayerStore};
use crate::window::app::states::Screen;
use crate::window::battle::player_rank::PlayerRank;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordsSelection>()
        .add_systems(OnEnter(Screen::Records), set_up_records_page);
    app.add_systems(EguiPrimaryContextPass, draw_records_page.in_set(UiSet::Page));
}

/// It outlives the page, so that a review comes back to the same row.
#[derive(Resource, Default)]
struct RecordsSelection {
    tab: usize,
    /// The row that is chosen on that tab.
    row: usize,
}

#[derive(Component, Default)]
struct RecordsPage {
    /// The row that Delete was pressed on. The question lapses when another is selected.
    row_to_delete: Option<usize>,
}

fn set_up_records_page(
    mut commands: Commands,
    mut bookmark: ResMut<RecordsSelection>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    (files, jobs): (Res<PlayerStore>, Res<JobRunner>),
) {
    if screens
        .read()
        .last()
        .is_none_or(|change| change.exited != Some(Screen::Playing))
    {
        *bookmark = default();
    }
    commands.spawn((
        DespawnOnExit(Screen::Records),
        RecordsPage::default(),
        PlayerRank::load(&files, &jobs),
    ));
}

fn draw_records_page(
    mut page: Page,
    ledger: Single<(&mut RecordsPage, &mut PlayerRank)>,
    mut bookmark: ResMut<RecordsSelection>,
    mut preferences: ResMut<CurrentSettings>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.begin_with_header(say!("records"), Some(say!("records-about")), say!("menu"));
    let ((mut ledger, mut career), RecordsSelection { tab, row: selected }) = (ledger.into_inner(), &mut *bookmark);
    let to_delete = &mut ledger.row_to_delete;
    layout::page_body(ui, size::LARGE_PAGE, |ui| {
        let count = career
            .records
            .value
            .as_ref()
            .map_or(0, |records| records.load_errors.len());
        let names = [
            say!("rank"),
            say!("results"),
            say!("past-games"),
            say!("your-habits"),
            say!("unreadable", count),
        ];
        if controls::tabs(ui, &names[..4 + count.min(1)], tab) {
            (*selected, *to_delete) = (0, None);
        }
        let Some(all) = &career.records.value else {
            return draw_empty_message(ui, say!("reading-games"));
        };
        match *tab {
            0 => rank::show(ui, &career, all),
            1 => results::show(ui, all, selected),
            2 => {
                if let Some(id) = past_games::show(ui, &mut page.commands, &all.entries, selected, to_delete)
                    .filter(|_| career.records.job.is_none())
                {
                    files.delete_game(id);
                    career.reload(&files, &jobs);
                }
            }
            3 => {
                let mut settings = preferences.0.clone();
                habits::show(ui, all, selected, &mut settings.learn_habits);
                preferences.set_if_neq(CurrentSettings(settings));
            }
            _ => full_height_panel(ui, |ui| {
                layout::scrollable_text(ui, |ui| {
                    all.load_errors
                        .iter()
                        .for_each(|error| TextStyle::BODY.show(ui, error.to_phrase()))
                })
            }),
        }
    });
}

/// Takes the room for a list: the left of the page, or in a tall window its top.
fn draw_list_pane(ui: &mut Ui, share: f32, add: impl FnOnce(&mut Ui)) {
    let (edge, share) = if WindowShape::of(ui) == WindowShape::Portrait {
        (Edge::Top, 0.44)
    } else {
        (Edge::Left, share)
    };
    edge_strip(ui, edge, StripSize::Fraction(share), add);
}

/// In a narrower list, what would share a line has a line each.
const MIN_WIDE_LIST_WIDTH: f32 = 400.0;

fn draw_empty_message(ui: &mut Ui, why: Phrase) {
    full_height_panel(ui, |ui| layout::centred(ui, |ui| TextStyle::PROSE.show(ui, why)));
}
