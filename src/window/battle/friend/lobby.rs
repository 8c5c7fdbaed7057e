//! The lobby: a host's invitation, or a guest's wait to be let in.

use super::{AbandonFriendGame, FriendSession, ProceedToGame};
use crate::window::app::clipboard::{CopyText, LastCopy};
use crate::window::app::notices::Warnings;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::states::{Mode, Navigate, Screen, is_showing_mode};
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel, panel};
use crate::window::ui::page::Page;
use crate::window::ui::qr::QrCodeWidget;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, controls, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Label, Ui};
use dead_reckoning::net::error::NetError;
use dead_reckoning::net::letter::PeerRole;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::friend::LanVisibility;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_set_lan_visible);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lobby
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Lobby).and_then(resource_exists::<FriendSession>)),
    );
}

/// Whether to announce the game on the network.
#[derive(Event)]
struct SetLanVisible(bool);

/// The link that was last drawn, and its QR code.
struct CachedQrCode {
    link: String,
    qr: QrCodeWidget,
}

fn draw_lobby(
    mut page: Page,
    friend: Res<FriendSession>,
    last_copy: Res<LastCopy>,
    mut card: Local<Option<CachedQrCode>>,
) {
    let (ui, view) = (&mut page.begin(), &friend.snapshot);
    let menu = Button::new(say!("menu"))
        .shortcut(Action::Back)
        .triggers(Navigate::To(Screen::MainMenu));
    let rules = view.state.as_ref().map(|state| state.battle.rules().to_phrase());
    edge_strip(ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT), |ui| {
        page.show_header(ui, say!("battle-a-friend"), rules.as_slice(), vec![menu])
    });
    let back = |label: Phrase| {
        vec![
            Button::new(label)
                .primary_with_focus()
                .triggers(Navigate::To(Screen::HostOrJoin)),
        ]
    };
    let (headline, words, tools) = match (&view.presence, view.role) {
        (Presence::Stopped(trouble), PeerRole::Host) => (say!("cannot-host"), trouble.to_phrase(), back(say!("back"))),
        (Presence::Stopped(trouble), PeerRole::Guest) => (say!("cannot-join"), trouble.to_phrase(), back(say!("back"))),
        (_, PeerRole::Host) => {
            let link = view.link.to_string();
            card.take_if(|card| card.link != link);
            let card = card.get_or_insert_with(|| CachedQrCode {
                qr: QrCodeWidget::new(&link),
                link,
            });
            let is_copied = last_copy.copied_text() == Some(&card.link);
            return layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
                draw_invitation(ui, &mut page.commands, &friend, card, is_copied)
            });
        }
        _ if view.has_save_failed => (say!("not-saved"), say!("sent-once-saved"), back(say!("cancel"))),
        (Presence::AwaitingAdmission(code), _) => (
            say!("code", code = code.to_string()),
            say!("knocked"),
            back(say!("cancel")),
        ),
        (Presence::Offline(NetError::HostAbsent), _) => (
            say!("waiting-for-host"),
            NetError::HostAbsent.to_phrase(),
            back(say!("cancel")),
        ),
        (Presence::Offline(trouble), _) => (say!("still-trying"), trouble.to_phrase(), back(say!("cancel"))),
        _ => (
            say!("joining"),
            say!("calling", address = view.link.address.to_string()),
            back(say!("cancel")),
        ),
    };
    let is_stopped = matches!(view.presence, Presence::Stopped(_));
    layout::centred_box(ui, size::NOTICE_PAGE, |ui| {
        layout::centred(ui, |ui| {
            panel(ui, |ui| {
                TextStyle::STAT
                    .coloured(if is_stopped { theme::DANGER } else { theme::TEXT })
                    .show(ui, headline);
                TextStyle::PROSE.show(ui, words);
                // A browser keeps a game under the address that its page came from, so a host's new one lacks it.
                if IS_BROWSER && view.presence == Presence::Stopped(NetError::GameFull) {
                    TextStyle::SMALL.show(ui, say!("carry-game-over"));
                    if Button::new(say!("copy-link")).shortcut(Action::Share).show(ui) {
                        page.commands.trigger(CopyText(view.link.to_string()));
                    }
                }
                ButtonLayout::Rows.show_command_buttons(ui, &mut page.commands, tools);
            });
        });
    });
}

fn draw_invitation(ui: &mut Ui, commands: &mut Commands, friend: &FriendSession, card: &CachedQrCode, is_copied: bool) {
    let view = &friend.snapshot;
    let (onward, note) = match (view.needs_a_fleet(), view.is_guest_seated()) {
        (_, true) => (Some(say!("back-to-the-game")), say!("send-link-again")),
        (true, false) => (Some(say!("place-my-fleet")), say!("place-meanwhile")),
        (false, false) => (None, say!("begins-when-they-come")),
    };
    let note = match &view.presence {
        _ if view.has_save_failed => say!("sent-once-saved"),
        Presence::Offline(trouble) => trouble.to_phrase(),
        _ => note,
    };
    let lacks_site = friend.connection().lacks_site();
    let advice = match (view.link.address.is_loopback(), lacks_site) {
        (true, _) => say!("only-this-machine"),
        (false, true) => say!("send-the-link-to-paste"),
        (false, false) => say!("send-the-link"),
    };
    let copy = Button::new(if is_copied { say!("copied") } else { say!("copy-link") }).shortcut(Action::Share);
    let copy = if onward.is_none() {
        copy.primary_with_focus()
    } else {
        copy.primary(!is_copied)
    };
    let mut tools = Vec::from_iter((!view.is_guest_seated()).then(|| {
        Button::new(say!("cancel"))
            .shortcut(Action::Clear)
            .triggers(AbandonFriendGame)
    }));
    tools.extend(onward.map(|label| {
        Button::new(label)
            .initial_focus(true)
            .primary(is_copied)
            .triggers(ProceedToGame)
    }));

    let (edge, share) = if WindowShape::of(ui) == WindowShape::Portrait {
        (Edge::Top, 0.45)
    } else {
        (Edge::Left, 0.44)
    };
    edge_strip(ui, edge, StripSize::Fraction(share), |ui| {
        full_height_panel(ui, |ui| card.qr.show(ui))
    });
    ButtonLayout::Rows.show_at_bottom(ui, commands, tools);
    full_height_panel(ui, |ui| {
        layout::scrollable(ui, |ui| {
            layout::vertically_centred(ui, Align::Min, |ui| {
                TextStyle::HEADING.show(ui, say!("waiting-for-friend"));
                TextStyle::PROSE.show(ui, advice);
                let fits = TextStyle::STRONG.width(ui, &card.link) < ui.available_width();
                let lines = if fits {
                    card.link.clone()
                } else {
                    card.link.replace('#', "\n#")
                };
                let mut link = LayoutJob::single_section(lines, TextStyle::STRONG.text_format(ui));
                (link.wrap.max_width, link.wrap.break_anywhere) = (ui.available_width(), true);
                ui.add(Label::new(ui.painter().layout_job(link)));
                if copy.show(ui) {
                    commands.trigger(CopyText(card.link.clone()));
                }
                TextStyle::PROSE.show(ui, note);
                draw_address_picker(ui, friend);
                draw_lan_visibility_switch(ui, commands, view.lan_visibility);
                if lacks_site {
                    TextStyle::SMALL.show(ui, say!("no-site"));
                }
            });
        });
    });
}

/// Each press goes on to the next of this machine's addresses.
fn draw_address_picker(ui: &mut Ui, friend: &FriendSession) {
    let networks = &friend.snapshot.networks;
    let Some(current) = networks
        .iter()
        .position(|network| network.address == friend.snapshot.link.address)
    else {
        return;
    };
    if networks.len() == 1 {
        return;
    }
    TextStyle::SMALL.show(
        ui,
        say!("address-is-on", network = networks[current].interface_name.clone()),
    );
    if Button::new(say!("another-address")).show(ui) {
        friend
            .connection()
            .choose_address(networks[(current + 1) % networks.len()].address.clone());
    }
}

fn draw_lan_visibility_switch(ui: &mut Ui, commands: &mut Commands, discovery: LanVisibility) {
    if discovery == LanVisibility::Unavailable {
        return;
    }
    let was_on = discovery == LanVisibility::On;
    let mut is_on = was_on;
    ui.add_space(size::ITEM_SPACING);
    controls::labelled_section(ui, say!("be-found"), say!("be-found-note"), |ui| {
        controls::on_off_switch(ui, &mut is_on)
    });
    if is_on != was_on {
        commands.trigger(SetLanVisible(is_on));
    }
}

fn on_set_lan_visible(wanted: On<SetLanVisible>, friend: Res<FriendSession>, mut warnings: ResMut<Warnings>) {
    if !wanted.0 {
        friend.connection().stop_announcing();
    } else if let Err(refusal) = friend.connection().start_announcing() {
        warnings.report(&refusal);
    }
}
