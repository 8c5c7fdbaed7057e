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
use dead_reckoning::net::link::{InviteLink, ServerAddress};
use dead_reckoning::net::player_text::MAX_NAME_LENGTH;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::friend::{ConnectRequest, HostOptions, ServerChoice};

/// How many characters the link and server fields take. It is enough for a link and the message that it came in.
const MAX_PASTE_LENGTH: usize = 4096;

// The names of the text fields, by which the focus is sent to them.
const NAME_FIELD: &str = "name";
const LINK_FIELD: &str = "link";
const SERVER_FIELD: &str = "server";

/// The height of the card for a game on the local network, in points.
const NEARBY_CARD_HEIGHT: f32 = size::BUTTON_HEIGHT * 1.6;

/// Adds the page of [`Screen::HostOrJoin`], its form, and the systems that fill and clear the form.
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

/// What has been entered on the page. It outlives the page, so that a link which did not work is still there to mend.
#[derive(Resource, Default)]
struct HostOrJoinForm {
    /// The player's own name.
    name: String,
    /// The invitation to join.
    link: String,
    /// The address of the server to host through. It is empty if the player has chosen none.
    server: String,
    /// Why the link was refused.
    link_error: Option<Phrase>,
    /// Why the server's address was refused.
    server_error: Option<Phrase>,
    /// The search for games on the local network. `None` until the player starts it, so that nothing is sent unasked.
    lan_browser: Option<LanBrowser>,
}

/// The resources that the sections of the page share.
#[derive(SystemParam)]
struct HostOrJoinParams<'w> {
    form: ResMut<'w, HostOrJoinForm>,
    settings: ResMut<'w, CurrentSettings>,
    warnings: ResMut<'w, Warnings>,
    jobs: Res<'w, JobRunner>,
    clipboard: Option<ResMut<'w, Clipboard>>,
}

/// A button under the link field.
#[derive(Clone, Copy, PartialEq)]
enum JoinButton {
    /// Replaces the link with the clipboard's text, and then joins.
    PasteAndJoin,
    Join,
}

/// On opening the page, fills in the name and the server from the settings.
fn load_form_from_settings(mut form: ResMut<HostOrJoinForm>, settings: Res<CurrentSettings>) {
    form.name = settings.name.as_typed().into();
    form.server = match &settings.via {
        Some(address) => address.to_string(),
        None => String::new(),
    };
}

/// Clears the link when placing or a Battle begins. A link that has worked would only be in the way of the next.
fn clear_link_field(mut form: ResMut<HostOrJoinForm>) {
    form.link.clear();
}

/// On leaving the page, stops looking for nearby games, clears the errors, and saves the player's name.
fn close_form(mut form: ResMut<HostOrJoinForm>, mut settings: ResMut<CurrentSettings>) {
    form.lan_browser = None;
    form.link_error = None;
    form.server_error = None;
    settings.name = form.name.parse().unwrap_or_default();
}

/// While the page is open, draws it, and launches the game that the player asks to host or join.
fn draw_host_or_join_page(mut page: Page, mut params: HostOrJoinParams) {
    let ui = &mut page.begin_with_header(say!("battle-a-friend"), None, say!("menu"));

    let request = layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        if WindowShape::of(ui) == WindowShape::Portrait {
            draw_in_one_column(ui, &mut params, &mut page.commands)
        } else {
            draw_in_two_columns(ui, &mut params, &mut page.commands)
        }
    });

    if let Some(request) = request {
        let name = params.form.name.parse().unwrap_or_default();
        let plan = GamePlan::Friend(request.into(), name);
        page.commands.trigger(Launch::new_game(plan));
    }
}

/// Draws all the sections in one panel. Returns the game to host or join, if the player has just asked for one.
fn draw_in_one_column(ui: &mut Ui, params: &mut HostOrJoinParams, commands: &mut Commands) -> Option<ConnectRequest> {
    let mut host_request = None;
    let mut join_request = None;
    scrolling_panel(ui, |ui| {
        draw_name_field(ui, &mut params.form);
        host_request = draw_host_section(ui, params, commands);
        join_request = draw_join_section(ui, params);
        draw_server_field(ui, &mut params.form);
        draw_fair_play_note(ui);
    });
    host_request.or(join_request)
}

/// Draws hosting at the left and joining at the right. Returns the game to host or join, if the player has just asked
/// for one.
fn draw_in_two_columns(ui: &mut Ui, params: &mut HostOrJoinParams, commands: &mut Commands) -> Option<ConnectRequest> {
    let mut host_request = None;
    let mut join_request = None;
    columns(ui, 2, |ui, column| {
        scrolling_panel(ui, |ui| {
            if column == 0 {
                draw_name_field(ui, &mut params.form);
                host_request = draw_host_section(ui, params, commands);
                draw_server_field(ui, &mut params.form);
            } else {
                join_request = draw_join_section(ui, params);
                draw_fair_play_note(ui);
            }
        });
    });
    join_request.or(host_request)
}

/// Fills the remaining space with a panel whose contents scroll.
fn scrolling_panel(ui: &mut Ui, draw_contents: impl FnOnce(&mut Ui)) {
    full_height_panel(ui, |ui| layout::scrollable(ui, draw_contents));
}

fn draw_name_field(ui: &mut Ui, form: &mut HostOrJoinForm) {
    TextStyle::show_caption(ui, say!("your-name"), theme::DIM_TEXT);
    text_field::show(ui, NAME_FIELD, &mut form.name, say!("friend"), MAX_NAME_LENGTH);
    ui.add_space(size::PANEL_GAP.resolve(ui));
}

/// Draws the rules that a hosted game would have, with the Host and Change rules buttons. Returns the game to host if
/// Host was pressed.
fn draw_host_section(ui: &mut Ui, params: &mut HostOrJoinParams, commands: &mut Commands) -> Option<ConnectRequest> {
    const HOST_BUTTON: usize = 0;

    let rules = params.settings.battle_rules();
    let first_player = first_player_text(params.settings.first_with_friend);
    TextStyle::HEADING.show(ui, say!("invite"));
    TextStyle::DIM.show(ui, say!("invite-note", rules, first = first_player));

    let buttons = [
        Button::new(say!("host")).primary_with_focus(),
        Button::new(say!("change-rules")),
    ];
    let pressed = ButtonLayout::Rows.show_buttons(ui, &buttons);
    ui.add_space(size::PANEL_GAP.resolve(ui));

    match pressed {
        Some(HOST_BUTTON) => submit_host_form(ui, params),
        Some(_) => {
            commands.trigger(Navigate::To(Screen::FriendGameRules));
            None
        }
        None => None,
    }
}

/// Saves the typed server in the settings, and returns the game to host. If the server's address is not valid, it shows
/// why, moves the focus to that field, and returns `None`.
fn submit_host_form(ui: &Ui, params: &mut HostOrJoinParams) -> Option<ConnectRequest> {
    let typed_server = params.form.server.trim();
    if typed_server.is_empty() {
        params.settings.via = None;
    } else {
        match typed_server.parse::<ServerAddress>() {
            Ok(address) => params.settings.via = Some(address),
            Err(error) => {
                params.form.server_error = Some(error.to_phrase());
                text_field::request_focus(ui, SERVER_FIELD);
                return None;
            }
        }
    }

    Some(ConnectRequest::Host(HostOptions {
        rules: params.settings.battle_rules(),
        first: params.settings.first_with_friend,
        server: ServerChoice::from_settings(&params.settings),
    }))
}

fn draw_server_field(ui: &mut Ui, form: &mut HostOrJoinForm) {
    TextStyle::show_caption(ui, say!("server"), theme::DIM_TEXT);
    let hint = say!("server-hint");
    text_field::show(ui, SERVER_FIELD, &mut form.server, hint, MAX_PASTE_LENGTH);
    if let Some(error) = &form.server_error {
        TextStyle::BODY.coloured(theme::DANGER).show(ui, error);
    }

    let note = if IS_BROWSER {
        say!("server-note-in-browser")
    } else {
        say!("server-note")
    };
    TextStyle::SMALL.show(ui, note);
    ui.add_space(size::PANEL_GAP.resolve(ui));
}

/// Draws the note that explains why neither side can cheat.
fn draw_fair_play_note(ui: &mut Ui) {
    TextStyle::show_caption(ui, say!("sealed-fleets"), theme::POSITIVE);
    TextStyle::SMALL.show(ui, say!("sealed-fleets-note"));
}

/// Draws the two ways to join: by a link, and by picking a game on the local network. Returns the game to join, if the
/// player has just chosen one.
fn draw_join_section(ui: &mut Ui, params: &mut HostOrJoinParams) -> Option<ConnectRequest> {
    TextStyle::HEADING.show(ui, say!("join"));
    let link = draw_link_form(ui, params);
    ui.add_space(size::PANEL_GAP.resolve(ui));

    // A web page cannot search the local network.
    let nearby_game = if IS_BROWSER {
        None
    } else {
        draw_nearby_games(ui, params)
    };
    ui.add_space(size::PANEL_GAP.resolve(ui));

    match link {
        Some(link) => Some(ConnectRequest::Join(link)),
        None => nearby_game.map(ConnectRequest::JoinNearby),
    }
}

/// Draws the link field, its buttons and any error. Returns the link if a valid one has just been submitted.
fn draw_link_form(ui: &mut Ui, params: &mut HostOrJoinParams) -> Option<InviteLink> {
    let form = &mut *params.form;

    // Text that is pasted while no field has the focus is taken for a link.
    if action_pressed(ui, Action::Paste) && !ui.text_edit_focused() {
        form.link.clear();
        text_field::request_focus(ui, LINK_FIELD);
    }

    let link_before = form.link.clone();
    let is_enter_pressed = text_field::show(ui, LINK_FIELD, &mut form.link, say!("link-hint"), MAX_PASTE_LENGTH);
    if form.link != link_before {
        form.link_error = None;
    }

    let pressed = draw_join_buttons(ui, &form.link);
    if pressed == Some(JoinButton::PasteAndJoin) {
        let pasted = params.clipboard.as_mut().and_then(|clipboard| clipboard.get_text());
        form.link = fit_to_link_field(&pasted.unwrap_or_default());
    }

    let mut submitted_link = None;
    if pressed.is_some() || is_enter_pressed {
        match form.link.parse::<InviteLink>() {
            Ok(link) => {
                form.link_error = None;
                submitted_link = Some(link);
            }
            Err(error) => form.link_error = Some(error.to_phrase()),
        }
    }

    if let Some(error) = &form.link_error {
        TextStyle::BODY.coloured(theme::DANGER).show(ui, error);
    }
    submitted_link
}

/// Draws the buttons under the link field, and returns the one that was pressed.
fn draw_join_buttons(ui: &mut Ui, typed_link: &str) -> Option<JoinButton> {
    // A web page may not read the clipboard unless the player pastes.
    let offered: &[JoinButton] = if IS_BROWSER {
        &[JoinButton::Join]
    } else {
        &[JoinButton::PasteAndJoin, JoinButton::Join]
    };

    let mut buttons = Vec::new();
    for kind in offered {
        buttons.push(match kind {
            JoinButton::PasteAndJoin => Button::new(say!("paste-and-join")),
            JoinButton::Join => Button::new(say!("join")).enabled(!typed_link.trim().is_empty()),
        });
    }

    let pressed = ButtonLayout::Rows.show_buttons(ui, &buttons)?;
    Some(offered[pressed])
}

/// Replaces a text's line breaks with spaces, and cuts it to the field's length.
fn fit_to_link_field(text: &str) -> String {
    text.replace(['\r', '\n'], " ").chars().take(MAX_PASTE_LENGTH).collect()
}

/// Draws the button that starts or stops looking for games on the local network, and a card for each game that has been
/// found. Returns the game whose card was pressed.
fn draw_nearby_games(ui: &mut Ui, params: &mut HostOrJoinParams) -> Option<NearbyGame> {
    TextStyle::show_caption(ui, say!("on-this-network"), theme::DIM_TEXT);
    let found_games = params.form.lan_browser.as_ref().map(LanBrowser::games);

    let is_looking = found_games.is_some();
    let label = if is_looking {
        say!("stop-looking")
    } else {
        say!("look-nearby")
    };
    let is_pressed = Button::new(label).shortcut(Action::FindNearbyGames).show(ui);
    if is_pressed && is_looking {
        params.form.lan_browser = None;
    } else if is_pressed {
        match LanBrowser::start(params.jobs.waker()) {
            Ok(browser) => params.form.lan_browser = Some(browser),
            Err(error) => params.warnings.report(&error),
        }
    }

    let found_games = found_games?;
    if found_games.is_empty() {
        TextStyle::DIM.show(ui, say!("none-nearby"));
    }
    let mut chosen_game = None;
    for game in found_games {
        let is_chosen = draw_nearby_game_card(ui, &game);
        if is_chosen {
            chosen_game = Some(game);
        }
    }
    chosen_game
}

/// Draws a nearby game's host and rules. Returns whether the card was pressed.
fn draw_nearby_game_card(ui: &mut Ui, game: &NearbyGame) -> bool {
    let title = say!("join-friend", friend = game.host_name);
    let rules = match &game.rules {
        Some(rules) => rules.to_phrase(),
        None => say!("later-rules"),
    };
    layout::fixed_height(ui, NEARBY_CARD_HEIGHT, |ui| {
        Button::new(&title).show_as_card(ui, size::ITEM_SPACING, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            TextStyle::STRONG.show_one_line(ui, &title);
            TextStyle::SMALL.show_truncated(ui, rules);
        })
    })
}
