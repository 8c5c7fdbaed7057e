//! The page on which a game with a friend is hosted or joined.

use crate::window::app::jobs::JobRunner;
use crate::window::app::launch::Launch;
use crate::window::app::notices::Warnings;
use crate::window::app::platform::{Clipboard, IS_BROWSER};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Navigate, Screen};
use crate::window::battle::options::first_player_text;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{columns, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::action_pressed;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, layout, text_field, theme};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::net::io::{LanBrowser, NearbyGame};
use dead_reckoning::net::link::ServerAddress;
use dead_reckoning::net::player_text::MAX_NAME_LENGTH;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::friend::{ConnectRequest, HostOptions, ServerChoice};

/// Room for a link, and the message that it came in.
const MAX_PASTE_LENGTH: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HostOrJoinForm>()
        .add_systems(OnEnter(Screen::HostOrJoin), load_form_from_settings)
        .add_systems(OnExit(Screen::HostOrJoin), close_form);
    app.add_systems(OnEnter(Mode::Placing), clear_link_field)
        .add_systems(OnEnter(Mode::Battle), clear_link_field);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_host_or_join_page
            .in_set(UiSet::Page)
            .run_if(in_state(Screen::HostOrJoin)),
    );
}

/// It outlives the page, so that a link which did not work is still there to be mended.
#[derive(Resource, Default)]
struct HostOrJoinForm {
    name: String,
    link: String,
    server: String,
    link_error: Option<Phrase>,
    server_error: Option<Phrase>,
    /// Nothing is asked of the network until the player says so.
    lan_browser: Option<LanBrowser>,
}

#[derive(SystemParam)]
struct HostOrJoinParams<'w> {
    form: ResMut<'w, HostOrJoinForm>,
    preferences: ResMut<'w, CurrentSettings>,
    warnings: ResMut<'w, Warnings>,
    jobs: Res<'w, JobRunner>,
    clipboard: Option<ResMut<'w, Clipboard>>,
}

fn load_form_from_settings(mut form: ResMut<HostOrJoinForm>, preferences: Res<CurrentSettings>) {
    form.name = preferences.name.as_typed().into();
    form.server = preferences
        .via
        .as_ref()
        .map(ServerAddress::to_string)
        .unwrap_or_default();
}

/// A link that has worked is of no more use, and would be in the way of the next.
fn clear_link_field(mut form: ResMut<HostOrJoinForm>) {
    form.link.clear();
}

fn close_form(mut form: ResMut<HostOrJoinForm>, mut preferences: ResMut<CurrentSettings>) {
    (form.lan_browser, form.link_error, form.server_error) = default();
    preferences.name = form.name.parse().unwrap_or_default();
}

fn draw_host_or_join_page(mut page: Page, mut desk: HostOrJoinParams) {
    let ui = &mut page.begin_with_header(say!("battle-a-friend"), None, say!("menu"));
    let mut meeting = None;
    layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        if WindowShape::of(ui) == WindowShape::Portrait {
            return full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| {
                    draw_name_field(ui, &mut desk.form);
                    meeting = draw_host_section(ui, &mut desk, &mut page.commands).or(draw_join_section(ui, &mut desk));
                    draw_server_field(ui, &mut desk.form);
                    draw_fair_play_note(ui);
                });
            });
        }
        columns(ui, 2, |ui, place| {
            full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| {
                    if place == 0 {
                        draw_name_field(ui, &mut desk.form);
                        meeting = draw_host_section(ui, &mut desk, &mut page.commands);
                        draw_server_field(ui, &mut desk.form);
                    } else {
                        meeting = draw_join_section(ui, &mut desk).or(meeting.take());
                        draw_fair_play_note(ui);
                    }
                });
            });
        });
    });
    if let Some(meeting) = meeting {
        page.commands.trigger(Launch::new_game(GamePlan::Friend(
            meeting.into(),
            desk.form.name.parse().unwrap_or_default(),
        )));
    }
}

fn draw_name_field(ui: &mut Ui, form: &mut HostOrJoinForm) {
    TextStyle::show_caption(ui, say!("your-name"), theme::DIM_TEXT);
    text_field::show(ui, "name", &mut form.name, say!("friend"), MAX_NAME_LENGTH);
    ui.add_space(size::PANEL_GAP.resolve(ui));
}

fn draw_host_section(ui: &mut Ui, desk: &mut HostOrJoinParams, commands: &mut Commands) -> Option<ConnectRequest> {
    let rules = desk.preferences.battle_rules();
    TextStyle::HEADING.show(ui, say!("invite"));
    TextStyle::DIM.show(
        ui,
        say!(
            "invite-note",
            rules,
            first = first_player_text(desk.preferences.first_with_friend)
        ),
    );
    let pressed = ButtonLayout::Rows.show_buttons(
        ui,
        &[
            Button::new(say!("host")).primary_with_focus(),
            Button::new(say!("change-rules")),
        ],
    );
    ui.add_space(size::PANEL_GAP.resolve(ui));
    if pressed? == 1 {
        commands.trigger(Navigate::To(Screen::FriendGameRules));
        return None;
    }
    match Some(desk.form.server.trim())
        .filter(|server| !server.is_empty())
        .map(str::parse::<ServerAddress>)
        .transpose()
    {
        Ok(via) => {
            desk.preferences.via = via;
            Some(ConnectRequest::Host(HostOptions {
                rules,
                first: desk.preferences.first_with_friend,
                server: ServerChoice::from_settings(&desk.preferences),
            }))
        }
        Err(fault) => {
            desk.form.server_error = Some(fault.to_phrase());
            text_field::request_focus(ui, "server");
            None
        }
    }
}

fn draw_server_field(ui: &mut Ui, form: &mut HostOrJoinForm) {
    TextStyle::show_caption(ui, say!("server"), theme::DIM_TEXT);
    text_field::show(ui, "server", &mut form.server, say!("server-hint"), MAX_PASTE_LENGTH);
    form.server_error
        .iter()
        .for_each(|fault| TextStyle::BODY.coloured(theme::DANGER).show(ui, fault));
    TextStyle::SMALL.show(
        ui,
        if IS_BROWSER {
            say!("server-note-in-browser")
        } else {
            say!("server-note")
        },
    );
    ui.add_space(size::PANEL_GAP.resolve(ui));
}

fn draw_fair_play_note(ui: &mut Ui) {
    TextStyle::show_caption(ui, say!("sealed-fleets"), theme::POSITIVE);
    TextStyle::SMALL.show(ui, say!("sealed-fleets-note"));
}

fn draw_join_section(ui: &mut Ui, desk: &mut HostOrJoinParams) -> Option<ConnectRequest> {
    TextStyle::HEADING.show(ui, say!("join"));
    // A paste with no field to go to is an invitation.
    if action_pressed(ui, Action::Paste) && !ui.text_edit_focused() {
        desk.form.link.clear();
        text_field::request_focus(ui, "link");
    }
    let before = desk.form.link.clone();
    let is_entered = text_field::show(ui, "link", &mut desk.form.link, say!("link-hint"), MAX_PASTE_LENGTH);
    if desk.form.link != before {
        desk.form.link_error = None;
    }
    let buttons = [
        Button::new(say!("paste-and-join")),
        Button::new(say!("join")).enabled(!desk.form.link.trim().is_empty()),
    ];
    // A page may not read the clipboard unasked.
    let first = usize::from(IS_BROWSER);
    let pressed = ButtonLayout::Rows
        .show_buttons(ui, &buttons[first..])
        .map(|place| place + first);
    if pressed == Some(0) {
        let pasted = desk
            .clipboard
            .as_mut()
            .and_then(|clipboard| clipboard.get_text())
            .unwrap_or_default();
        desk.form.link = pasted
            .replace(['\r', '\n'], " ")
            .chars()
            .take(MAX_PASTE_LENGTH)
            .collect();
    }
    let link = (pressed.is_some() || is_entered).then(|| desk.form.link.parse());
    link.iter()
        .for_each(|link| desk.form.link_error = link.as_ref().err().map(Localize::to_phrase));
    desk.form
        .link_error
        .iter()
        .for_each(|fault| TextStyle::BODY.coloured(theme::DANGER).show(ui, fault));
    ui.add_space(size::PANEL_GAP.resolve(ui));
    let game = if IS_BROWSER { None } else { draw_nearby_games(ui, desk) };
    ui.add_space(size::PANEL_GAP.resolve(ui));
    link.and_then(Result::ok)
        .map(ConnectRequest::Join)
        .or(game.map(ConnectRequest::JoinNearby))
}

fn draw_nearby_games(ui: &mut Ui, desk: &mut HostOrJoinParams) -> Option<NearbyGame> {
    TextStyle::show_caption(ui, say!("on-this-network"), theme::DIM_TEXT);
    let games = desk.form.lan_browser.as_ref().map(LanBrowser::games);
    let look = Button::new(if games.is_some() {
        say!("stop-looking")
    } else {
        say!("look-nearby")
    })
    .shortcut(Action::FindNearbyGames);
    if look.show(ui) && desk.form.lan_browser.take().is_none() {
        desk.form.lan_browser = LanBrowser::start(desk.jobs.waker())
            .map_err(|error| desk.warnings.report(&error))
            .ok();
    }
    if games.as_ref().is_some_and(Vec::is_empty) {
        TextStyle::DIM.show(ui, say!("none-nearby"));
    }
    games?.into_iter().filter(|game| draw_nearby_game_card(ui, game)).last()
}

fn draw_nearby_game_card(ui: &mut Ui, game: &NearbyGame) -> bool {
    let title = say!("join-friend", friend = game.host_name);
    layout::fixed_height(ui, size::BUTTON_HEIGHT * 1.6, |ui| {
        Button::new(&title).show_as_card(ui, size::ITEM_SPACING, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            TextStyle::STRONG.show_one_line(ui, &title);
            TextStyle::SMALL.show_truncated(ui, game.rules.as_ref().map_or(say!("later-rules"), Localize::to_phrase));
        })
    })
}
