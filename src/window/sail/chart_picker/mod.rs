//! The page on which a chart is chosen: the home chart, a random one, one of the twelve voyages, or one from the shelf.

mod card;
mod own_charts;
mod voyages;

use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::settings::{CurrentSettings, PlayerStore};
use crate::window::app::states::{FrameSet, Screen};
use crate::window::i18n::Phrase;
use crate::window::input::{Action, block_input};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::state::GameKind;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::settings::LastChart;
use own_charts::OwnChartList;
use voyages::VoyageCards;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(own_charts::plugin)
        .add_observer(on_start_sail_game)
        .add_systems(OnEnter(Screen::NewSail), spawn_chart_picker);
    app.add_systems(Update, block_input.in_set(FrameSet::Prepare).run_if(is_loading_records));
    app.add_systems(EguiPrimaryContextPass, draw_chart_picker.in_set(UiSet::Page));
}

#[derive(Component)]
struct ChartPicker {
    records: AsyncValue<Records>,
    /// 0 for the voyages, and 1 for the shelf.
    tab: usize,
}

/// On a fresh game of the home chart, a random one or a named one. The choice is remembered.
#[derive(Event)]
pub struct StartSailGame(pub LastChart);

fn on_start_sail_game(set: On<StartSailGame>, mut preferences: ResMut<CurrentSettings>, mut commands: Commands) {
    preferences.chart = set.0;
    let choice = match set.0 {
        LastChart::Home | LastChart::Own => ChartChoice::Home,
        LastChart::Random => ChartChoice::Random(Some(preferences.difficulty)),
        LastChart::Voyage(number) => ChartChoice::Voyage(number),
    };
    commands.trigger(Launch::new_game(GamePlan::Sail(choice)));
}

fn spawn_chart_picker(
    mut commands: Commands,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
    preferences: Res<CurrentSettings>,
) {
    let records = AsyncValue::from_job(jobs.spawn_fold(files.read_games(Some(GameKind::Sail)), Records::add_game));
    let atlas = ChartPicker {
        records,
        tab: usize::from(preferences.chart == LastChart::Own),
    };
    commands.spawn((
        DespawnOnExit(Screen::NewSail),
        atlas,
        VoyageCards::new(),
        OwnChartList::load(&files, &jobs),
    ));
}

/// Until the games are read, a click on a voyage cannot know whether it begins or goes on.
fn is_loading_records(atlas: Query<&ChartPicker>) -> bool {
    atlas.iter().any(|atlas| atlas.records.job.is_some())
}

fn draw_chart_picker(
    mut page: Page,
    atlas: Single<(&mut ChartPicker, &VoyageCards, &OwnChartList)>,
    mut preferences: ResMut<CurrentSettings>,
) {
    let (mut atlas, voyages, shelf) = atlas.into_inner();
    let ui = &mut page.begin_with_header(say!("set-sail"), None, say!("menu"));
    if atlas.records.job.is_some() {
        atlas.records.poll();
        // Input that was held has no frame of its own coming.
        atlas.records.value.iter().for_each(|_| ui.ctx().request_repaint());
    }
    let (mut settings, none) = (preferences.0.clone(), Records::default());
    let ChartPicker { records, tab } = &mut *atlas;
    let records = records.value.as_ref().unwrap_or(&none);
    layout::scrollable(ui, |ui| {
        draw_home_and_random_buttons(ui, &mut page.commands, settings.chart, &mut settings.difficulty);
        let names = [say!("voyages"), say!("my-charts")];
        let tabs = [0, 1].map(|place| {
            Button::new(&names[place])
                .shortcut(Action::PickNumber(place as u8 + 1))
                .selected(*tab == place)
        });
        *tab = ButtonLayout::Rows.show_buttons(ui, &tabs).unwrap_or(*tab);
        // egui would offer the focus to whatever on one tab has the id of a button on the other.
        ui.push_id(*tab, |ui| match *tab {
            0 => voyages.show(ui, &mut page.commands, records, &mut settings.chart),
            _ => shelf.show(ui, &mut page.commands, records, &mut settings.chart),
        });
    });
    preferences.set_if_neq(CurrentSettings(settings));
}

/// The home chart, and a random voyage with its difficulty.
fn draw_home_and_random_buttons(
    ui: &mut Ui,
    commands: &mut Commands,
    last: LastChart,
    difficulty: &mut VoyageDifficulty,
) {
    let button = |label: Phrase, chart| Button::new(label).primary(last == chart).initial_focus(last == chart);
    let tools = vec![
        button(say!("home-chart"), LastChart::Home)
            .shortcut(Action::HomeChart)
            .triggers(StartSailGame(LastChart::Home)),
        button(say!("random-voyage"), LastChart::Random)
            .shortcut(Action::RandomVoyage)
            .triggers(StartSailGame(LastChart::Random)),
    ];
    if WindowShape::of(ui) == WindowShape::Portrait {
        ButtonLayout::Rows.show_command_buttons(ui, commands, tools);
        TextStyle::SMALL.show(ui, say!("how-hard"));
        return controls::radio_buttons(ui, &VoyageDifficulty::ALL, difficulty);
    }
    layout::fixed_height(ui, size::BUTTON_HEIGHT, |ui| {
        edge_strip(ui, Edge::Left, StripSize::Fraction(0.42), |ui| {
            ButtonLayout::Rows.show_command_buttons(ui, commands, tools)
        });
        edge_strip(ui, Edge::Right, StripSize::Fraction(0.64), |ui| {
            controls::radio_buttons(ui, &VoyageDifficulty::ALL, difficulty)
        });
        layout::vertically_centred(ui, Align::Max, |ui| TextStyle::SMALL.show(ui, say!("how-hard")));
    });
}
