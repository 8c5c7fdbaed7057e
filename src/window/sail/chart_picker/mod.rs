//! The page on which a chart is chosen: the home chart, a random one, a built-in voyage, or one of the player's own.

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

/// Adds the page, and the observer that starts a game on the chosen chart.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(own_charts::plugin);
    app.add_observer(on_start_sail_game);
    app.add_systems(OnEnter(Screen::NewSail), spawn_chart_picker);
    app.add_systems(Update, block_input.in_set(FrameSet::Prepare).run_if(is_loading_records));
    app.add_systems(EguiPrimaryContextPass, draw_chart_picker.in_set(UiSet::Page));
}

/// How much of the page's top row the buttons for the home chart and a random voyage take.
const CHART_BUTTONS_WIDTH: StripSize = StripSize::Fraction(0.42);
/// How much of the rest of that row the buttons for the difficulty take. Their label has what is left.
const DIFFICULTY_BUTTONS_WIDTH: StripSize = StripSize::Fraction(0.64);

/// The state of the page, which exists while the page is open.
#[derive(Component)]
struct ChartPicker {
    /// The player's games of Sail, from which each card tells how its chart has gone.
    records: AsyncValue<Records>,
    tab: ChartTab,
}

/// One of the page's two lists of charts.
#[derive(Clone, Copy, PartialEq)]
enum ChartTab {
    Voyages,
    OwnCharts,
}

impl ChartTab {
    const ALL: [Self; 2] = [Self::Voyages, Self::OwnCharts];

    /// The button that opens this tab.
    fn button(self) -> Button {
        match self {
            Self::Voyages => Button::new(say!("voyages")).shortcut(Action::PickNumber(1)),
            Self::OwnCharts => Button::new(say!("my-charts")).shortcut(Action::PickNumber(2)),
        }
    }
}

/// The event that starts a new game on the home chart, a random one or a built-in voyage.
#[derive(Event)]
pub struct StartSailGame(pub LastChart);

/// Launches the game for a [`StartSailGame`], and remembers its chart in the settings.
fn on_start_sail_game(start: On<StartSailGame>, mut settings: ResMut<CurrentSettings>, mut commands: Commands) {
    let chart = start.0;
    settings.chart = chart;

    let choice = match chart {
        LastChart::Home | LastChart::Own => ChartChoice::Home,
        LastChart::Random => ChartChoice::Random(Some(settings.difficulty)),
        LastChart::Voyage(number) => ChartChoice::Voyage(number),
    };
    commands.trigger(Launch::new_game(GamePlan::Sail(choice)));
}

/// Spawns the page's state and starts reading the stored games and charts, on entering [`Screen::NewSail`].
fn spawn_chart_picker(
    mut commands: Commands,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
    settings: Res<CurrentSettings>,
) {
    let records = AsyncValue::from_job(jobs.spawn_fold(store.read_games(Some(GameKind::Sail)), Records::add_game));
    let tab = if settings.chart == LastChart::Own {
        ChartTab::OwnCharts
    } else {
        ChartTab::Voyages
    };
    commands.spawn((
        DespawnOnExit(Screen::NewSail),
        ChartPicker { records, tab },
        VoyageCards::new(),
        OwnChartList::load(&store, &jobs),
    ));
}

/// A run condition: the page is reading the stored games. Input waits for that, because a click on a chart continues
/// its unfinished game if it has one.
fn is_loading_records(pickers: Query<&ChartPicker>) -> bool {
    pickers.iter().any(|picker| picker.records.job.is_some())
}

/// Draws the page in every egui pass while it is open.
fn draw_chart_picker(
    mut page: Page,
    picker: Single<(&mut ChartPicker, &VoyageCards, &OwnChartList)>,
    mut current_settings: ResMut<CurrentSettings>,
) {
    let (mut picker, voyages, own_charts) = picker.into_inner();
    let ChartPicker { records, tab } = &mut *picker;
    let ui = &mut page.begin_with_header(say!("set-sail"), None, say!("menu"));

    if records.job.is_some() {
        records.poll();
        if records.value.is_some() {
            // Input that was blocked meanwhile needs another frame, and nothing else would ask for one.
            ui.ctx().request_repaint();
        }
    }
    let no_records = Records::default();
    let records = records.value.as_ref().unwrap_or(&no_records);

    // The widgets edit a copy, so that the resource is marked as changed only if it is.
    let mut settings = current_settings.0.clone();
    layout::scrollable(ui, |ui| {
        draw_home_and_random_buttons(ui, &mut page.commands, settings.chart, &mut settings.difficulty);
        draw_tab_buttons(ui, tab);
        // Each tab has its own ids, or egui would give the focus to whatever has the id of a button on the other.
        ui.push_id(*tab as usize, |ui| match tab {
            ChartTab::Voyages => voyages.show(ui, &mut page.commands, records, &mut settings.chart),
            ChartTab::OwnCharts => own_charts.show(ui, &mut page.commands, records, &mut settings.chart),
        });
    });
    current_settings.set_if_neq(CurrentSettings(settings));
}

/// Draws a button for each tab. Pressing one makes it the current one.
fn draw_tab_buttons(ui: &mut Ui, current: &mut ChartTab) {
    let buttons = ChartTab::ALL.map(|tab| tab.button().selected(tab == *current));
    if let Some(pressed_index) = ButtonLayout::Rows.show_buttons(ui, &buttons) {
        *current = ChartTab::ALL[pressed_index];
    }
}

/// Draws the buttons for the home chart and for a random voyage, and the choice of that voyage's difficulty.
fn draw_home_and_random_buttons(
    ui: &mut Ui,
    commands: &mut Commands,
    last_chart: LastChart,
    difficulty: &mut VoyageDifficulty,
) {
    let chart_button = |label: Phrase, shortcut: Action, chart: LastChart| {
        let was_chosen_last = chart == last_chart;
        Button::new(label)
            .primary(was_chosen_last)
            .initial_focus(was_chosen_last)
            .shortcut(shortcut)
            .triggers(StartSailGame(chart))
    };
    let buttons = vec![
        chart_button(say!("home-chart"), Action::HomeChart, LastChart::Home),
        chart_button(say!("random-voyage"), Action::RandomVoyage, LastChart::Random),
    ];

    if WindowShape::of(ui) == WindowShape::Portrait {
        ButtonLayout::Rows.show_command_buttons(ui, commands, buttons);
        TextStyle::SMALL.show(ui, say!("how-hard"));
        controls::radio_buttons(ui, &VoyageDifficulty::ALL, difficulty);
        return;
    }

    layout::fixed_height(ui, size::BUTTON_HEIGHT, |ui| {
        edge_strip(ui, Edge::Left, CHART_BUTTONS_WIDTH, |ui| {
            ButtonLayout::Rows.show_command_buttons(ui, commands, buttons);
        });
        edge_strip(ui, Edge::Right, DIFFICULTY_BUTTONS_WIDTH, |ui| {
            controls::radio_buttons(ui, &VoyageDifficulty::ALL, difficulty);
        });
        layout::vertically_centred(ui, Align::Max, |ui| TextStyle::SMALL.show(ui, say!("how-hard")));
    });
}
