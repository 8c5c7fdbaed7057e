//! The page on which a Battle's options are chosen, and checked as they change.

mod fleet_editor;
mod players;
mod rules;

use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::launch::Launch;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::i18n::Localize;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, fleet_list, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::play::BattlePlan;
use dead_reckoning::play::worker_tasks::SampleFleetTask;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::{BattleRules, FleetRules};
use dead_reckoning::rules::packing::FleetFitError;
use dead_reckoning::rules::ship_names::ShipIndex;
use dead_reckoning::state::{FirstShot, LocalPlayers, Opponent};
pub use players::first_player_text;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewBattle), spawn_options_form);
    app.add_systems(OnEnter(Screen::FriendGameRules), spawn_options_form);
    app.add_systems(Update, check_fleet_fits.in_set(FrameSet::ApplyMoves))
        .add_systems(EguiPrimaryContextPass, draw_options_page.in_set(UiSet::Page));
}

#[derive(Component, Default)]
struct BattleOptionsForm {
    rules: BattleRules,
    opponent: Opponent,
    first_shot: FirstShot,
    local_players: LocalPlayers,
    /// The two players' names, as they are being typed.
    typed_names: [String; 2],
    /// The board and the fleet are open to change.
    is_custom: bool,
    /// The page was opened from hosting, so there is no opponent to choose.
    is_for_friend: bool,
    wants_friend_game: bool,
    selected_ship: ShipIndex,
    checked_fleet_rules: Option<FleetRules>,
    /// One way for the fleet to lie, or why there is none.
    fleet_preview: Option<Result<BoardSketch, FleetFitError>>,
    fit_check_job: Option<Job<Result<Fleet, FleetFitError>>>,
}

fn spawn_options_form(mut commands: Commands, preferences: Res<CurrentSettings>, screen: Res<State<Screen>>) {
    let (rules, is_for_friend) = (preferences.battle_rules(), **screen == Screen::FriendGameRules);
    let (pair, opponent) = (preferences.local_players(), preferences.opponent);
    let first = if is_for_friend {
        preferences.first_with_friend
    } else {
        preferences.first
    };
    let (names, is_custom) = (
        pair.names.map(|name| name.as_typed().into()),
        rules.fleet_rules.matching_preset().is_none(),
    );
    commands.spawn((
        DespawnOnExit(**screen),
        BattleOptionsForm {
            rules,
            opponent,
            first_shot: first,
            local_players: pair,
            typed_names: names,
            is_custom,
            is_for_friend,
            ..default()
        },
    ));
}

/// One check at a time, so that a burst of clicks cannot start a crowd of searches.
fn check_fleet_fits(mut draft: Single<&mut BattleOptionsForm>, jobs: Res<JobRunner>) {
    if let Some((found, waters)) = take_result(&mut draft.fit_check_job).zip(draft.checked_fleet_rules.clone()) {
        draft.fleet_preview = Some(found.map(|fleet| fleet_sketch(&fleet, &waters)));
    }
    if draft.checked_fleet_rules.as_ref() != Some(&draft.rules.fleet_rules) && draft.fit_check_job.is_none() {
        let waters = draft.rules.fleet_rules.clone();
        draft.checked_fleet_rules = Some(waters.clone());
        draft.fit_check_job = Some(jobs.spawn_worker_task(SampleFleetTask(waters)));
    }
}

fn fleet_sketch(fleet: &Fleet, waters: &FleetRules) -> BoardSketch {
    let piece = |(ship, &berth)| BoardPiece::placed_ship(Art::ship(&waters.lengths, ship), berth, default());
    BoardSketch {
        pieces: fleet.placements().iter().enumerate().map(piece).collect(),
        squares: Grid::filled(waters.size, default()),
    }
}

fn draw_options_page(mut page: Page, draft: Single<&mut BattleOptionsForm>, mut preferences: ResMut<CurrentSettings>) {
    let draft = &mut *draft.into_inner();
    let (title, way_back, onward) = match draft.is_for_friend {
        true => (say!("battle-a-friend"), say!("cancel"), say!("done")),
        false => (say!("new-battle"), say!("menu"), say!("start")),
    };
    let ui = &mut page.begin_with_header(title, None, way_back);
    layout::page_body(ui, size::LARGE_PAGE, |ui| {
        let misfit = draft.fleet_preview.as_ref().and_then(|sample| sample.as_ref().err());
        // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
        let is_current =
            draft.checked_fleet_rules.as_ref() == Some(&draft.rules.fleet_rules) && draft.fit_check_job.is_none();
        let start = |ui: &mut Ui| {
            if Button::new(onward)
                .primary_with_focus()
                .enabled(!is_current || misfit.is_none())
                .show(ui)
            {
                preferences.set_battle_rules(draft.rules.clone());
                if draft.is_for_friend {
                    preferences.first_with_friend = draft.first_shot;
                    return page.commands.trigger(Navigate::To(Screen::HostOrJoin));
                }
                (preferences.opponent, preferences.first) = (draft.opponent, draft.first_shot);
                preferences.set_local_players(draft.local_players);
                let pair = if draft.opponent == Opponent::Human {
                    draft.local_players
                } else {
                    default()
                };
                let plan = BattlePlan {
                    rules: draft.rules.clone(),
                    opponent: draft.opponent,
                    first_shot: draft.first_shot,
                    local_players: pair,
                };
                page.commands.trigger(Launch::new_game(plan.into()));
            }
        };
        let (text, words) = match misfit {
            Some(reason) => (TextStyle::BODY.coloured(theme::DANGER), reason.to_phrase()),
            None if draft.is_for_friend => (TextStyle::DIM, draft.rules.to_phrase()),
            None => (
                TextStyle::DIM,
                say!("battle-about", opponent = draft.opponent, rules = draft.rules),
            ),
        };
        let words = text.layout_job(ui, words);
        layout::bottom_bar(ui, start, |ui| layout::centred_message(ui, Align::Min, words));
        if WindowShape::of(ui) == WindowShape::Portrait {
            return full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| {
                    ui.scope(|ui| draw_option_sections(ui, draft));
                    draw_fleet_section(ui, draft);
                });
            });
        }
        edge_strip(ui, Edge::Left, StripSize::Fraction(0.57), |ui| {
            full_height_panel(ui, |ui| layout::scrollable(ui, |ui| draw_option_sections(ui, draft)))
        });
        full_height_panel(ui, |ui| layout::scrollable(ui, |ui| draw_fleet_section(ui, draft)));
    });
    if draft.wants_friend_game {
        preferences.set_battle_rules(draft.rules.clone());
        page.commands.trigger(Navigate::To(Screen::HostOrJoin));
    }
}

fn draw_fleet_section(ui: &mut Ui, draft: &mut BattleOptionsForm) {
    TextStyle::show_caption(ui, say!("fleet"), theme::DIM_TEXT);
    if draft.is_custom {
        fleet_editor::show(ui, &mut draft.rules.fleet_rules, &mut draft.selected_ship);
    } else {
        fleet_list::show_inline(ui, &draft.rules.fleet_rules.lengths, size::BUTTON_HEIGHT, |_| false);
    }
    layout::fixed_height(ui, ui.available_height().max(size::PICTURE_HEIGHT), |ui| {
        match &draft.fleet_preview {
            Some(Ok(sample)) => pictures::show_sketch(ui, sample),
            Some(Err(_)) => layout::centred(ui, |ui| {
                TextStyle::SUBHEADING
                    .coloured(theme::DANGER)
                    .show(ui, say!("no-layout"))
            }),
            None => {}
        }
    });
}

fn draw_option_sections(ui: &mut Ui, draft: &mut BattleOptionsForm) {
    if !draft.is_for_friend {
        players::draw_opponent_section(ui, draft);
    }
    players::draw_first_shot_section(ui, draft);
    rules::show(ui, &mut draft.rules, &mut draft.is_custom);
}
