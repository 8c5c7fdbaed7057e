//! The page on which a Battle's options are chosen, for a game on this machine or for one with a friend.

mod fleet_editor;
mod form;
mod players;
mod rules;

use crate::window::app::launch::Launch;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{FrameSet, Navigate, Screen};
use crate::window::i18n::Localize;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, fleet_list, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use form::{BattleOptionsForm, check_fleet_fits, spawn_options_form};
pub use players::first_player_text;

/// The width of the column of options, where the fleet is beside it.
const OPTIONS_COLUMN: StripSize = StripSize::Fraction(0.57);

/// Adds the systems that spawn the form, check that its fleet fits, and draw it.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewBattle), spawn_options_form);
    app.add_systems(OnEnter(Screen::FriendGameRules), spawn_options_form);
    app.add_systems(Update, check_fleet_fits.in_set(FrameSet::ApplyMoves));
    app.add_systems(EguiPrimaryContextPass, draw_options_page.in_set(UiSet::Page));
}

/// Draws the page for as long as its form exists, and acts on the buttons that leave it.
fn draw_options_page(mut page: Page, form: Single<&mut BattleOptionsForm>, mut settings: ResMut<CurrentSettings>) {
    let form = &mut *form.into_inner();
    let mut ui = if form.is_for_friend {
        page.begin_with_header(say!("battle-a-friend"), None, say!("cancel"))
    } else {
        page.begin_with_header(say!("new-battle"), None, say!("menu"))
    };

    layout::page_body(&mut ui, size::LARGE_PAGE, |ui| {
        let is_submitted = draw_start_bar(ui, form);
        if is_submitted {
            submit(form, &mut settings, &mut page.commands);
        }
        draw_form(ui, form);
    });

    if form.wants_friend_game {
        settings.set_battle_rules(form.rules.clone());
        page.commands.trigger(Navigate::To(Screen::HostOrJoin));
    }
}

/// Draws the bar at the bottom, with a summary of the options or the reason why the fleet does not fit. Returns
/// whether its Start or Done button was pressed.
fn draw_start_bar(ui: &mut Ui, form: &BattleOptionsForm) -> bool {
    let message = if let Some(error) = form.fit_error() {
        let style = TextStyle::BODY.coloured(theme::DANGER);
        style.layout_job(ui, error.to_phrase())
    } else if form.is_for_friend {
        TextStyle::DIM.layout_job(ui, form.rules.to_phrase())
    } else {
        TextStyle::DIM.layout_job(ui, say!("battle-about", opponent = form.opponent, rules = form.rules))
    };

    let label = if form.is_for_friend {
        say!("done")
    } else {
        say!("start")
    };
    // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
    let button = Button::new(label)
        .primary_with_focus()
        .enabled(!form.is_known_not_to_fit());

    let mut is_pressed = false;
    layout::bottom_bar(
        ui,
        |ui| is_pressed = button.show(ui),
        |ui| layout::centred_message(ui, Align::Min, message),
    );
    is_pressed
}

/// Keeps the options in the settings, and then starts the game or returns to the page for hosting a friend.
fn submit(form: &BattleOptionsForm, settings: &mut CurrentSettings, commands: &mut Commands) {
    settings.set_battle_rules(form.rules.clone());
    if form.is_for_friend {
        settings.first_with_friend = form.first_shot;
        commands.trigger(Navigate::To(Screen::HostOrJoin));
    } else {
        settings.opponent = form.opponent;
        settings.first = form.first_shot;
        settings.set_local_players(form.local_players);
        commands.trigger(Launch::new_game(form.to_plan().into()));
    }
}

/// Draws the options and the fleet: in one column in a portrait window, and side by side in any other.
fn draw_form(ui: &mut Ui, form: &mut BattleOptionsForm) {
    if WindowShape::of(ui) == WindowShape::Portrait {
        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| {
                ui.scope(|ui| draw_option_sections(ui, form));
                draw_fleet_section(ui, form);
            });
        });
    } else {
        edge_strip(ui, Edge::Left, OPTIONS_COLUMN, |ui| {
            full_height_panel(ui, |ui| layout::scrollable(ui, |ui| draw_option_sections(ui, form)));
        });
        full_height_panel(ui, |ui| layout::scrollable(ui, |ui| draw_fleet_section(ui, form)));
    }
}

/// Draws every option but the fleet.
fn draw_option_sections(ui: &mut Ui, form: &mut BattleOptionsForm) {
    if !form.is_for_friend {
        players::draw_opponent_section(ui, form);
    }
    players::draw_first_shot_section(ui, form);
    rules::show(ui, &mut form.rules, &mut form.is_custom);
}

/// Draws the fleet, or its editor if the rules are custom, over a picture of one way to place it.
fn draw_fleet_section(ui: &mut Ui, form: &mut BattleOptionsForm) {
    TextStyle::show_caption(ui, say!("fleet"), theme::DIM_TEXT);
    if form.is_custom {
        fleet_editor::show(ui, &mut form.rules.fleet_rules, &mut form.selected_ship);
    } else {
        let is_sunk = |_| false;
        fleet_list::show_inline(ui, &form.rules.fleet_rules.lengths, size::BUTTON_HEIGHT, is_sunk);
    }

    let picture_height = ui.available_height().max(size::PICTURE_HEIGHT);
    layout::fixed_height(ui, picture_height, |ui| match &form.fleet_preview {
        Some(Ok(sketch)) => pictures::show_sketch(ui, sketch),
        Some(Err(_)) => {
            let style = TextStyle::SUBHEADING.coloured(theme::DANGER);
            layout::centred(ui, |ui| style.show(ui, say!("no-layout")));
        }
        None => {}
    });
}
