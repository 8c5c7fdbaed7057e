//! The page on which a game with a friend is hosted or joined.

use crate::window::battle::options::who_begins;
use crate::window::input::Action;
use crate::window::shell::jobs::Jobs;
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::Warnings;
use crate::window::shell::platform::{Clipboard, IS_BROWSER};
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Go, Room, Screen};
use crate::window::ui::button::Button;
use crate::window::ui::keys::pressed;
use crate::window::ui::layout::{columns, tall_panel};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{Layer, field, layout, theme};
use crate::window::words::{Phrase, Worded};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::net::io::{Lookout, NearbyGame};
use dead_reckoning::net::link::Address;
use dead_reckoning::net::names::LONGEST_NAME;
use dead_reckoning::play::Plan;
use dead_reckoning::play::friend::{Hosting, Meeting, Venue};

/// Room for a link, and the message that it came in.
const LONGEST_PASTE: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnEnter(Screen::Friend), fill_in)
        .add_systems(OnExit(Screen::Friend), close);
    app.add_systems(OnEnter(Room::Placing), forget_link).add_systems(OnEnter(Room::Battle), forget_link);
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(in_state(Screen::Friend)));
}

/// It outlives the page, so that a link which did not work is still there to be mended.
#[derive(Resource, Default)]
struct Form {
    name: String,
    link: String,
    server: String,
    link_fault: Option<Phrase>,
    server_fault: Option<Phrase>,
    /// Nothing is asked of the network until the player says so.
    lookout: Option<Lookout>,
}

#[derive(SystemParam)]
struct Desk<'w> {
    form: ResMut<'w, Form>,
    preferences: ResMut<'w, Preferences>,
    warnings: ResMut<'w, Warnings>,
    jobs: Res<'w, Jobs>,
    clipboard: Option<ResMut<'w, Clipboard>>,
}

fn fill_in(mut form: ResMut<Form>, preferences: Res<Preferences>) {
    form.name = preferences.name.as_typed().into();
    form.server = preferences.via.as_ref().map(Address::to_string).unwrap_or_default();
}

/// A link that has worked is of no more use, and would be in the way of the next.
fn forget_link(mut form: ResMut<Form>) {
    form.link.clear();
}

fn close(mut form: ResMut<Form>, mut preferences: ResMut<Preferences>) {
    (form.lookout, form.link_fault, form.server_fault) = default();
    preferences.name = form.name.parse().unwrap_or_default();
}

fn draw(mut page: Page, mut desk: Desk) {
    let ui = &mut page.titled(say!("battle-a-friend"), None, say!("menu"));
    let mut meeting = None;
    layout::body(ui, size::PAGE, |ui| {
        if Shape::of(ui) == Shape::Tall {
            return tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    name(ui, &mut desk.form);
                    meeting = host(ui, &mut desk, &mut page.commands).or(join(ui, &mut desk));
                    server(ui, &mut desk.form);
                    fair_play(ui);
                });
            });
        }
        columns(ui, 2, |ui, place| {
            tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    if place == 0 {
                        name(ui, &mut desk.form);
                        meeting = host(ui, &mut desk, &mut page.commands);
                        server(ui, &mut desk.form);
                    } else {
                        meeting = join(ui, &mut desk).or(meeting.take());
                        fair_play(ui);
                    }
                });
            });
        });
    });
    if let Some(meeting) = meeting {
        page.commands.trigger(Launch::fresh(Plan::Friend(meeting.into(), desk.form.name.parse().unwrap_or_default())));
    }
}

fn name(ui: &mut Ui, form: &mut Form) {
    Text::caption(ui, say!("your-name"), theme::DIM);
    field::show(ui, "name", &mut form.name, say!("friend"), LONGEST_NAME);
    ui.add_space(size::GAP.at(ui));
}

fn host(ui: &mut Ui, desk: &mut Desk, commands: &mut Commands) -> Option<Meeting> {
    let rules = desk.preferences.battle_rules();
    Text::HEADING.show(ui, say!("invite"));
    Text::DIM.show(ui, say!("invite-note", rules, first = who_begins(desk.preferences.first_with_friend)));
    let pressed = Flow::Rows.buttons(ui, &[Button::new(say!("host")).primary(), Button::new(say!("change-rules"))]);
    ui.add_space(size::GAP.at(ui));
    if pressed? == 1 {
        commands.trigger(Go::To(Screen::FriendsRules));
        return None;
    }
    match Some(desk.form.server.trim()).filter(|server| !server.is_empty()).map(str::parse::<Address>).transpose() {
        Ok(via) => {
            desk.preferences.via = via;
            Some(Meeting::Host(Hosting {
                rules,
                first: desk.preferences.first_with_friend,
                venue: Venue::in_settings(&desk.preferences),
            }))
        }
        Err(fault) => {
            desk.form.server_fault = Some(fault.words());
            field::focus(ui, "server");
            None
        }
    }
}

fn server(ui: &mut Ui, form: &mut Form) {
    Text::caption(ui, say!("server"), theme::DIM);
    field::show(ui, "server", &mut form.server, say!("server-hint"), LONGEST_PASTE);
    form.server_fault.iter().for_each(|fault| Text::BODY.coloured(theme::FIRE).show(ui, fault));
    Text::SMALL.show(ui, if IS_BROWSER { say!("server-note-in-browser") } else { say!("server-note") });
    ui.add_space(size::GAP.at(ui));
}

fn fair_play(ui: &mut Ui) {
    Text::caption(ui, say!("sealed-fleets"), theme::GOOD);
    Text::SMALL.show(ui, say!("sealed-fleets-note"));
}

fn join(ui: &mut Ui, desk: &mut Desk) -> Option<Meeting> {
    Text::HEADING.show(ui, say!("join"));
    // A paste with no field to go to is an invitation.
    if pressed(ui, Action::Paste) && !ui.text_edit_focused() {
        desk.form.link.clear();
        field::focus(ui, "link");
    }
    let before = desk.form.link.clone();
    let is_entered = field::show(ui, "link", &mut desk.form.link, say!("link-hint"), LONGEST_PASTE);
    if desk.form.link != before {
        desk.form.link_fault = None;
    }
    let buttons =
        [Button::new(say!("paste-and-join")), Button::new(say!("join")).enabled(!desk.form.link.trim().is_empty())];
    // A page may not read the clipboard unasked.
    let first = usize::from(IS_BROWSER);
    let pressed = Flow::Rows.buttons(ui, &buttons[first..]).map(|place| place + first);
    if pressed == Some(0) {
        let pasted = desk.clipboard.as_mut().and_then(|clipboard| clipboard.get_text()).unwrap_or_default();
        desk.form.link = pasted.replace(['\r', '\n'], " ").chars().take(LONGEST_PASTE).collect();
    }
    let link = (pressed.is_some() || is_entered).then(|| desk.form.link.parse());
    link.iter().for_each(|link| desk.form.link_fault = link.as_ref().err().map(Worded::words));
    desk.form.link_fault.iter().for_each(|fault| Text::BODY.coloured(theme::FIRE).show(ui, fault));
    ui.add_space(size::GAP.at(ui));
    let game = if IS_BROWSER { None } else { nearby(ui, desk) };
    ui.add_space(size::GAP.at(ui));
    link.and_then(Result::ok).map(Meeting::Join).or(game.map(Meeting::Knock))
}

fn nearby(ui: &mut Ui, desk: &mut Desk) -> Option<NearbyGame> {
    Text::caption(ui, say!("on-this-network"), theme::DIM);
    let games = desk.form.lookout.as_ref().map(Lookout::games);
    let look =
        Button::new(if games.is_some() { say!("stop-looking") } else { say!("look-nearby") }).key(Action::LookNearby);
    if look.show(ui) && desk.form.lookout.take().is_none() {
        desk.form.lookout = Lookout::start(desk.jobs.waker()).map_err(|error| desk.warnings.raise(&error)).ok();
    }
    if games.as_ref().is_some_and(Vec::is_empty) {
        Text::DIM.show(ui, say!("none-nearby"));
    }
    games?.into_iter().filter(|game| card(ui, game)).last()
}

fn card(ui: &mut Ui, game: &NearbyGame) -> bool {
    let title = say!("join-friend", friend = game.host);
    layout::block(ui, size::BUTTON * 1.6, |ui| {
        Button::new(&title).card(ui, size::SPACE, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            Text::STRONG.line(ui, &title);
            Text::SMALL.cut_to_fit(ui, game.rules.as_ref().map_or(say!("later-rules"), Worded::words));
        })
    })
}
