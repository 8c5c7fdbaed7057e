//! The page on which a Battle's options are chosen, and checked as they change.

mod fleet_editor;
mod rules;
mod sides;

use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::launch::Launch;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Go, Screen, Step};
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, side, tall_panel};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::sketch::Sketch;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, fleet_list, layout, pictures, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::play::BattlePlan;
use dead_reckoning::play::errands::SampleFleet;
use dead_reckoning::position::{First, Opponent, Pair};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::{BattleRules, Waters};
use dead_reckoning::rules::packing::NoFit;
use dead_reckoning::rules::ship_names::ShipIndex;
pub use sides::who_begins;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewBattle), recall_last_options);
    app.add_systems(OnEnter(Screen::FriendsRules), recall_last_options);
    app.add_systems(Update, check_draft.in_set(Step::Resolve))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
}

#[derive(Component, Default)]
struct Draft {
    rules: BattleRules,
    opponent: Opponent,
    first: First,
    pair: Pair,
    /// The two players' names, as they are being typed.
    names: [String; 2],
    /// The board and the fleet are open to change.
    is_custom: bool,
    /// The page was opened from hosting, so there is no opponent to choose.
    is_for_friend: bool,
    wants_friend: bool,
    selected: ShipIndex,
    checked: Option<Waters>,
    /// One way for the fleet to lie, or why there is none.
    sample: Option<Result<Sketch, NoFit>>,
    checking: Option<Job<Result<Fleet, NoFit>>>,
}

fn recall_last_options(mut commands: Commands, preferences: Res<Preferences>, screen: Res<State<Screen>>) {
    let (rules, is_for_friend) = (preferences.battle_rules(), **screen == Screen::FriendsRules);
    let (pair, opponent) = (preferences.pair(), preferences.opponent);
    let first = if is_for_friend { preferences.first_with_friend } else { preferences.first };
    let (names, is_custom) = (pair.names.map(|name| name.as_typed().into()), rules.waters.preset().is_none());
    commands.spawn((
        DespawnOnExit(**screen),
        Draft { rules, opponent, first, pair, names, is_custom, is_for_friend, ..default() },
    ));
}

/// One check at a time, so that a burst of clicks cannot start a crowd of searches.
fn check_draft(mut draft: Single<&mut Draft>, jobs: Res<Jobs>) {
    if let Some((found, waters)) = finished(&mut draft.checking).zip(draft.checked.clone()) {
        draft.sample = Some(found.map(|fleet| sketch_of(&fleet, &waters)));
    }
    if draft.checked.as_ref() != Some(&draft.rules.waters) && draft.checking.is_none() {
        let waters = draft.rules.waters.clone();
        draft.checked = Some(waters.clone());
        draft.checking = Some(jobs.send(SampleFleet(waters)));
    }
}

fn sketch_of(fleet: &Fleet, waters: &Waters) -> Sketch {
    let piece = |(ship, &berth)| Piece::berthed(Art::ship(&waters.lengths, ship), berth, default());
    Sketch {
        pieces: fleet.berths().iter().enumerate().map(piece).collect(),
        looks: Grid::filled(waters.size, default()),
    }
}

fn draw(mut page: Page, draft: Single<&mut Draft>, mut preferences: ResMut<Preferences>) {
    let draft = &mut *draft.into_inner();
    let (title, way_back, onward) = match draft.is_for_friend {
        true => (say!("battle-a-friend"), say!("cancel"), say!("done")),
        false => (say!("new-battle"), say!("menu"), say!("start")),
    };
    let ui = &mut page.titled(title, None, way_back);
    layout::body(ui, size::LARGE_PAGE, |ui| {
        let misfit = draft.sample.as_ref().and_then(|sample| sample.as_ref().err());
        // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
        let is_current = draft.checked.as_ref() == Some(&draft.rules.waters) && draft.checking.is_none();
        let start = |ui: &mut Ui| {
            if Button::new(onward).primary().enabled(!is_current || misfit.is_none()).show(ui) {
                preferences.set_battle_rules(draft.rules.clone());
                if draft.is_for_friend {
                    preferences.first_with_friend = draft.first;
                    return page.commands.trigger(Go::To(Screen::Friend));
                }
                (preferences.opponent, preferences.first) = (draft.opponent, draft.first);
                preferences.set_pair(draft.pair);
                let pair = if draft.opponent == Opponent::Human { draft.pair } else { default() };
                let plan =
                    BattlePlan { rules: draft.rules.clone(), opponent: draft.opponent, first: draft.first, pair };
                page.commands.trigger(Launch::fresh(plan.into()));
            }
        };
        let (text, words) = match misfit {
            Some(reason) => (Text::BODY.coloured(theme::FIRE), reason.words()),
            None if draft.is_for_friend => (Text::DIM, draft.rules.words()),
            None => (Text::DIM, say!("battle-about", opponent = draft.opponent, rules = draft.rules)),
        };
        let words = text.job(ui, words);
        layout::bar(ui, start, |ui| layout::message(ui, Align::Min, words));
        if Shape::of(ui) == Shape::Tall {
            return tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    ui.scope(|ui| options(ui, draft));
                    fleet(ui, draft);
                });
            });
        }
        side(ui, Edge::Left, Extent::Share(0.57), |ui| {
            tall_panel(ui, |ui| layout::scrolled(ui, |ui| options(ui, draft)))
        });
        tall_panel(ui, |ui| layout::scrolled(ui, |ui| fleet(ui, draft)));
    });
    if draft.wants_friend {
        preferences.set_battle_rules(draft.rules.clone());
        page.commands.trigger(Go::To(Screen::Friend));
    }
}

fn fleet(ui: &mut Ui, draft: &mut Draft) {
    Text::caption(ui, say!("fleet"), theme::DIM);
    if draft.is_custom {
        fleet_editor::show(ui, &mut draft.rules.waters, &mut draft.selected);
    } else {
        fleet_list::in_line(ui, &draft.rules.waters.lengths, size::BUTTON, |_| false);
    }
    layout::block(ui, ui.available_height().max(size::FIGURE), |ui| match &draft.sample {
        Some(Ok(sample)) => pictures::sketch(ui, sample),
        Some(Err(_)) => layout::centred(ui, |ui| Text::LEAD.coloured(theme::FIRE).show(ui, say!("no-layout"))),
        None => {}
    });
}

fn options(ui: &mut Ui, draft: &mut Draft) {
    if !draft.is_for_friend {
        sides::opponent(ui, draft);
    }
    sides::first_shot(ui, draft);
    rules::show(ui, &mut draft.rules, &mut draft.is_custom);
}
