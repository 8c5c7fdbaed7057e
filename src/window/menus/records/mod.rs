//! The Records page, with a file for each of its main tabs.
//!
//! A background job reads the saved games, so the page opens at once however many there are.

mod costliest_idea;
mod habits;
mod panes;
mod past_games;
mod rank;
mod results;

use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::{CurrentSettings, PlayerStore};
use crate::window::app::states::Screen;
use crate::window::battle::player_rank::PlayerRank;
use crate::window::i18n::Localize;
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::store::records::Records;

/// Adds the page of [`Screen::Records`], and the resource that remembers its selection.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordsSelection>()
        .add_systems(OnEnter(Screen::Records), set_up_records_page);
    app.add_systems(EguiPrimaryContextPass, draw_records_page.in_set(UiSet::Page));
}

/// A tab of the page.
#[derive(Clone, Copy, Default)]
enum RecordsTab {
    #[default]
    Rank,
    Results,
    PastGames,
    Habits,
    /// The saved files that could not be loaded. The tab is offered only if there are any.
    Unreadable,
}

impl RecordsTab {
    /// The tabs from left to right. This must be the order of the variants, so that `tab as usize` is a tab's index.
    const ALL: [Self; 5] = [
        Self::Rank,
        Self::Results,
        Self::PastGames,
        Self::Habits,
        Self::Unreadable,
    ];
}

/// The selected tab and row. It outlives the page, so that the player comes back from a review to the same row.
#[derive(Resource, Default)]
struct RecordsSelection {
    tab: RecordsTab,
    /// The index of the selected row in that tab's list.
    row: usize,
}

/// The state of the Records page that lasts only while it is open. The same entity has the [`PlayerRank`], which holds
/// the loaded records.
#[derive(Component, Default)]
struct RecordsPage {
    /// The row of Past games whose deletion waits to be confirmed. Selecting another row or tab cancels it.
    row_to_delete: Option<usize>,
}

/// On opening the page, starts loading the records. It resets the selection unless the player comes from a game.
fn set_up_records_page(
    mut commands: Commands,
    mut selection: ResMut<RecordsSelection>,
    mut screen_changes: MessageReader<StateTransitionEvent<Screen>>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let previous_screen = screen_changes.read().last().and_then(|change| change.exited);
    if previous_screen != Some(Screen::Playing) {
        *selection = RecordsSelection::default();
    }

    commands.spawn((
        DespawnOnExit(Screen::Records),
        RecordsPage::default(),
        PlayerRank::load(&store, &jobs),
    ));
}

/// While the page is open, draws its tabs and the contents of the selected one.
fn draw_records_page(
    mut page: Page,
    page_entity: Single<(&mut RecordsPage, &mut PlayerRank)>,
    mut selection: ResMut<RecordsSelection>,
    mut settings: ResMut<CurrentSettings>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (mut state, mut player_rank) = page_entity.into_inner();
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.begin_with_header(say!("records"), Some(say!("records-about")), say!("menu"));

    layout::page_body(ui, size::LARGE_PAGE, |ui| {
        let has_tab_changed = draw_tabs(ui, &mut selection.tab, player_rank.records.value.as_ref());
        if has_tab_changed {
            selection.row = 0;
            state.row_to_delete = None;
        }

        let Some(records) = &player_rank.records.value else {
            panes::draw_empty_message(ui, say!("reading-games"));
            return;
        };
        match selection.tab {
            RecordsTab::Rank => rank::draw_tab(ui, &player_rank, records),
            RecordsTab::Results => results::draw_tab(ui, records, &mut selection.row),
            RecordsTab::PastGames => {
                let game_to_delete = past_games::draw_tab(
                    ui,
                    &mut page.commands,
                    &records.entries,
                    &mut selection.row,
                    &mut state.row_to_delete,
                );
                // During a reload the list on screen is out of date, so nothing is deleted from it.
                let is_reloading = player_rank.records.job.is_some();
                if !is_reloading && let Some(file_name) = game_to_delete {
                    store.delete_game(file_name);
                    player_rank.reload(&store, &jobs);
                }
            }
            RecordsTab::Habits => {
                // The switch edits a copy, so that the resource is marked as changed only when it really is.
                let mut edited = settings.0.clone();
                habits::draw_tab(ui, records, &mut selection.row, &mut edited.learn_habits);
                settings.set_if_neq(CurrentSettings(edited));
            }
            RecordsTab::Unreadable => draw_load_errors(ui, records),
        }
    });
}

/// Draws the row of tabs, and returns whether another was selected. `records` is `None` until they have been loaded.
fn draw_tabs(ui: &mut Ui, selected: &mut RecordsTab, records: Option<&Records>) -> bool {
    let mut names = vec![say!("rank"), say!("results"), say!("past-games"), say!("your-habits")];
    let unreadable_count = records.map_or(0, |records| records.load_errors.len());
    if unreadable_count > 0 {
        names.push(say!("unreadable", count = unreadable_count));
    }

    let mut index = *selected as usize;
    let has_changed = controls::tabs(ui, &names, &mut index);
    *selected = RecordsTab::ALL[index];
    has_changed
}

/// Draws the Unreadable tab: the reason why each of those files could not be loaded.
fn draw_load_errors(ui: &mut Ui, records: &Records) {
    full_height_panel(ui, |ui| {
        layout::scrollable_text(ui, |ui| {
            for error in &records.load_errors {
                TextStyle::BODY.show(ui, error.to_phrase());
            }
        });
    });
}
