//! The lobby: a host's invitation, or a guest's wait to be let in.

use super::{Abandon, Friend, Proceed};
use crate::window::input::Action;
use crate::window::shell::clipboard::{CopyText, LastCopy};
use crate::window::shell::notices::Warnings;
use crate::window::shell::platform::IS_BROWSER;
use crate::window::shell::states::{Go, Room, Screen, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, panel, side, tall_panel};
use crate::window::ui::page::Page;
use crate::window::ui::qr::Qr;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{Layer, controls, layout, theme};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Label, Ui};
use dead_reckoning::net::letter::Role;
use dead_reckoning::net::party::Presence;
use dead_reckoning::net::trouble::Trouble;
use dead_reckoning::play::friend::Discovery;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(be_found);
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Page).run_if(showing(Room::Lobby).and_then(resource_exists::<Friend>)),
    );
}

/// Whether to announce the game on the network.
#[derive(Event)]
struct BeFound(bool);

/// The link that was last drawn, and its QR code.
struct Card {
    link: String,
    qr: Qr,
}

fn draw(mut page: Page, friend: Res<Friend>, last_copy: Res<LastCopy>, mut card: Local<Option<Card>>) {
    let (ui, view) = (&mut page.open(), &friend.view);
    let menu = Button::new(say!("menu")).key(Action::Back).triggers(Go::To(Screen::Menu));
    let rules = view.state.as_ref().map(|state| state.battle.rules().words());
    side(ui, Edge::Top, Measure::always(size::BUTTON), |ui| {
        page.header(ui, say!("battle-a-friend"), rules.as_slice(), vec![menu])
    });
    let back = |label: Phrase| vec![Button::new(label).primary().triggers(Go::To(Screen::Friend))];
    let (headline, words, tools) = match (&view.presence, view.role) {
        (Presence::Stopped(trouble), Role::Host) => (say!("cannot-host"), trouble.words(), back(say!("back"))),
        (Presence::Stopped(trouble), Role::Guest) => (say!("cannot-join"), trouble.words(), back(say!("back"))),
        (_, Role::Host) => {
            let link = view.link.to_string();
            card.take_if(|card| card.link != link);
            let card = card.get_or_insert_with(|| Card { qr: Qr::of(&link), link });
            let is_copied = last_copy.text() == Some(&card.link);
            return layout::body(ui, size::PAGE, |ui| invitation(ui, &mut page.commands, &friend, card, is_copied));
        }
        _ if view.is_unsaved => (say!("not-saved"), say!("sent-once-saved"), back(say!("cancel"))),
        (Presence::Knocking(code), _) => (say!("code", code = code.to_string()), say!("knocked"), back(say!("cancel"))),
        (Presence::Offline(Trouble::NobodyThere), _) => {
            (say!("waiting-for-host"), Trouble::NobodyThere.words(), back(say!("cancel")))
        }
        (Presence::Offline(trouble), _) => (say!("still-trying"), trouble.words(), back(say!("cancel"))),
        _ => (say!("joining"), say!("calling", address = view.link.address.to_string()), back(say!("cancel"))),
    };
    let is_stopped = matches!(view.presence, Presence::Stopped(_));
    layout::middle(ui, size::NOTICE, |ui| {
        layout::centred(ui, |ui| {
            panel(ui, |ui| {
                Text::FIGURE.coloured(if is_stopped { theme::FIRE } else { theme::TEXT }).show(ui, headline);
                Text::PROSE.show(ui, words);
                // A browser keeps a game under the address that its page came from, so a host's new one lacks it.
                if IS_BROWSER && view.presence == Presence::Stopped(Trouble::Full) {
                    Text::SMALL.show(ui, say!("carry-game-over"));
                    if Button::new(say!("copy-link")).key(Action::Share).show(ui) {
                        page.commands.trigger(CopyText(view.link.to_string()));
                    }
                }
                Flow::Rows.tools(ui, &mut page.commands, tools);
            });
        });
    });
}

fn invitation(ui: &mut Ui, commands: &mut Commands, friend: &Friend, card: &Card, is_copied: bool) {
    let view = &friend.view;
    let (onward, note) = match (view.needs_a_fleet(), view.has_met()) {
        (_, true) => (Some(say!("back-to-the-game")), say!("send-link-again")),
        (true, false) => (Some(say!("place-my-fleet")), say!("place-meanwhile")),
        (false, false) => (None, say!("begins-when-they-come")),
    };
    let note = match &view.presence {
        _ if view.is_unsaved => say!("sent-once-saved"),
        Presence::Offline(trouble) => trouble.words(),
        _ => note,
    };
    let lacks_site = friend.line().lacks_site();
    let advice = match (view.link.address.is_loopback(), lacks_site) {
        (true, _) => say!("only-this-machine"),
        (false, true) => say!("send-the-link-to-paste"),
        (false, false) => say!("send-the-link"),
    };
    let copy = Button::new(if is_copied { say!("copied") } else { say!("copy-link") }).key(Action::Share);
    let copy = if onward.is_none() { copy.primary() } else { copy.brass(!is_copied) };
    let mut tools =
        Vec::from_iter((!view.has_met()).then(|| Button::new(say!("cancel")).key(Action::Clear).triggers(Abandon)));
    tools.extend(onward.map(|label| Button::new(label).first(true).brass(is_copied).triggers(Proceed)));

    let (edge, share) = if Shape::of(ui) == Shape::Tall { (Edge::Top, 0.45) } else { (Edge::Left, 0.44) };
    side(ui, edge, Extent::Share(share), |ui| tall_panel(ui, |ui| card.qr.show(ui)));
    Flow::Rows.foot(ui, commands, tools);
    tall_panel(ui, |ui| {
        layout::scrolled(ui, |ui| {
            layout::halfway_down(ui, Align::Min, |ui| {
                Text::HEADING.show(ui, say!("waiting-for-friend"));
                Text::PROSE.show(ui, advice);
                let fits = Text::STRONG.width(ui, &card.link) < ui.available_width();
                let lines = if fits { card.link.clone() } else { card.link.replace('#', "\n#") };
                let mut link = LayoutJob::single_section(lines, Text::STRONG.format(ui));
                (link.wrap.max_width, link.wrap.break_anywhere) = (ui.available_width(), true);
                ui.add(Label::new(ui.painter().layout_job(link)));
                if copy.show(ui) {
                    commands.trigger(CopyText(card.link.clone()));
                }
                Text::PROSE.show(ui, note);
                choice_of_address(ui, friend);
                discovery_switch(ui, commands, view.discovery);
                if lacks_site {
                    Text::SMALL.show(ui, say!("no-site"));
                }
            });
        });
    });
}

/// Each press goes on to the next of this machine's addresses.
fn choice_of_address(ui: &mut Ui, friend: &Friend) {
    let networks = &friend.view.networks;
    let Some(current) = networks.iter().position(|network| network.address == friend.view.link.address) else { return };
    if networks.len() == 1 {
        return;
    }
    Text::SMALL.show(ui, say!("address-is-on", network = networks[current].name.clone()));
    if Button::new(say!("another-address")).show(ui) {
        friend.line().choose_address(networks[(current + 1) % networks.len()].address.clone());
    }
}

fn discovery_switch(ui: &mut Ui, commands: &mut Commands, discovery: Discovery) {
    if discovery == Discovery::Unavailable {
        return;
    }
    let was_on = discovery == Discovery::On;
    let mut is_on = was_on;
    ui.add_space(size::SPACE);
    controls::section(ui, say!("be-found"), say!("be-found-note"), |ui| controls::switch(ui, &mut is_on));
    if is_on != was_on {
        commands.trigger(BeFound(is_on));
    }
}

fn be_found(wanted: On<BeFound>, friend: Res<Friend>, mut warnings: ResMut<Warnings>) {
    if !wanted.0 {
        friend.line().stop_announcing();
    } else if let Err(refusal) = friend.line().announce() {
        warnings.raise(&refusal);
    }
}
