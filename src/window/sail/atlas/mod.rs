//! The page on which a chart is chosen: the home chart, a random one, one of the twelve voyages, or one from the shelf.

mod card;
mod shelf;
mod voyages;

use crate::window::input::{Action, hold_input};
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::launch::Launch;
use crate::window::shell::settings::{Files, Preferences};
use crate::window::shell::states::{Screen, Step};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, side};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{Layer, controls, layout};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::generator::Difficulty;
use dead_reckoning::play::{ChartChoice, Plan};
use dead_reckoning::position::Kind;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::settings::LastChart;
use shelf::Shelf;
use voyages::Voyages;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(shelf::plugin).add_observer(set_sail).add_systems(OnEnter(Screen::NewSail), open_atlas);
    app.add_systems(Update, hold_input.in_set(Step::Hold).run_if(is_reading));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
}

#[derive(Component)]
struct Atlas {
    records: Fetched<Records>,
    /// 0 for the voyages, and 1 for the shelf.
    tab: usize,
}

/// On a fresh game of the home chart, a random one or a named one. The choice is remembered.
#[derive(Event)]
pub struct SetSail(pub LastChart);

fn set_sail(set: On<SetSail>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    preferences.chart = set.0;
    let choice = match set.0 {
        LastChart::Home | LastChart::Own => ChartChoice::Home,
        LastChart::Random => ChartChoice::Random(Some(preferences.difficulty)),
        LastChart::Voyage(number) => ChartChoice::Voyage(number),
    };
    commands.trigger(Launch::fresh(Plan::Sail(choice)));
}

fn open_atlas(mut commands: Commands, files: Res<Files>, jobs: Res<Jobs>, preferences: Res<Preferences>) {
    let records = Fetched::by(jobs.gather(files.read_games(Some(Kind::Sail)), Records::add));
    let atlas = Atlas { records, tab: usize::from(preferences.chart == LastChart::Own) };
    commands.spawn((DespawnOnExit(Screen::NewSail), atlas, Voyages::new(), Shelf::read(&files, &jobs)));
}

/// Until the games are read, a click on a voyage cannot know whether it begins or goes on.
fn is_reading(atlas: Query<&Atlas>) -> bool {
    atlas.iter().any(|atlas| atlas.records.job.is_some())
}

fn draw(mut page: Page, atlas: Single<(&mut Atlas, &Voyages, &Shelf)>, mut preferences: ResMut<Preferences>) {
    let (mut atlas, voyages, shelf) = atlas.into_inner();
    let ui = &mut page.titled(say!("set-sail"), None, say!("menu"));
    if atlas.records.job.is_some() {
        atlas.records.poll();
        // Input that was held has no frame of its own coming.
        atlas.records.value.iter().for_each(|_| ui.ctx().request_repaint());
    }
    let (mut settings, none) = (preferences.0.clone(), Records::default());
    let Atlas { records, tab } = &mut *atlas;
    let records = records.value.as_ref().unwrap_or(&none);
    layout::scrolled(ui, |ui| {
        open_sea(ui, &mut page.commands, settings.chart, &mut settings.difficulty);
        let names = [say!("voyages"), say!("my-charts")];
        let tabs =
            [0, 1].map(|place| Button::new(&names[place]).key(Action::Pick(place as u8 + 1)).selected(*tab == place));
        *tab = Flow::Rows.buttons(ui, &tabs).unwrap_or(*tab);
        // egui would offer the focus to whatever on one tab has the id of a button on the other.
        ui.push_id(*tab, |ui| match *tab {
            0 => voyages.show(ui, &mut page.commands, records, &mut settings.chart),
            _ => shelf.show(ui, &mut page.commands, records, &mut settings.chart),
        });
    });
    preferences.set_if_neq(Preferences(settings));
}

/// The home chart, and a random voyage with its difficulty.
fn open_sea(ui: &mut Ui, commands: &mut Commands, last: LastChart, difficulty: &mut Difficulty) {
    let button = |label: Phrase, chart| Button::new(label).brass(last == chart).first(last == chart);
    let tools = vec![
        button(say!("home-chart"), LastChart::Home).key(Action::HomeChart).triggers(SetSail(LastChart::Home)),
        button(say!("random-voyage"), LastChart::Random).key(Action::RandomVoyage).triggers(SetSail(LastChart::Random)),
    ];
    if Shape::of(ui) == Shape::Tall {
        Flow::Rows.tools(ui, commands, tools);
        Text::SMALL.show(ui, say!("how-hard"));
        return controls::choose(ui, &Difficulty::ALL, difficulty);
    }
    layout::block(ui, size::BUTTON, |ui| {
        side(ui, Edge::Left, Extent::Share(0.42), |ui| Flow::Rows.tools(ui, commands, tools));
        side(ui, Edge::Right, Extent::Share(0.64), |ui| controls::choose(ui, &Difficulty::ALL, difficulty));
        layout::halfway_down(ui, Align::Max, |ui| Text::SMALL.show(ui, say!("how-hard")));
    });
}
