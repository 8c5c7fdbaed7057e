//! The lobby, which is the page that is shown until the two players have met.
//!
//! A host sees the invitation, which `invitation.rs` draws. A guest sees how joining is going. Either sees the error if
//! the connection has given up.

use super::FriendSession;
use super::invitation::{LinkWithQrCode, draw_invitation};
use crate::window::app::clipboard::{CopyText, LastCopy};
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::states::{Mode, Navigate, Screen, is_showing_mode};
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip, panel};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::net::error::NetError;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::net::terms::PeerRole;
use dead_reckoning::play::friend::ConnectionSnapshot;

/// Adds the page of [`Mode::Lobby`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lobby
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Lobby).and_then(resource_exists::<FriendSession>)),
    );
}

/// A message in the middle of the lobby about the state of the connection.
struct LobbyNotice {
    headline: Phrase,
    headline_colour: Color32,
    explanation: Phrase,
    /// The label of the button that goes back to the page for hosting or joining.
    back_label: Phrase,
}

/// Draws the lobby, in each frame in which it is on screen. The QR code is made only when the link changes.
fn draw_lobby(
    mut page: Page,
    session: Res<FriendSession>,
    last_copy: Res<LastCopy>,
    mut cached_link: Local<Option<LinkWithQrCode>>,
) {
    let ui = &mut page.begin();
    let snapshot = &session.snapshot;
    draw_header(ui, &mut page, snapshot);

    if let Presence::Stopped(error) = &snapshot.presence {
        draw_notice(ui, &mut page.commands, snapshot, stopped_notice(snapshot.role, error));
    } else if snapshot.role == PeerRole::Guest {
        draw_notice(ui, &mut page.commands, snapshot, joining_notice(snapshot));
    } else {
        let link_text = snapshot.link.to_string();
        if cached_link.as_ref().is_some_and(|cached| cached.text != link_text) {
            *cached_link = None;
        }
        let link = cached_link.get_or_insert_with(|| LinkWithQrCode::new(link_text));

        let is_copied = last_copy.copied_text() == Some(&link.text);
        layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
            draw_invitation(ui, &mut page.commands, &session, link, is_copied);
        });
    }
}

/// Draws the title, the game's rules if they are known yet, and the Menu button.
fn draw_header(ui: &mut Ui, page: &mut Page, snapshot: &ConnectionSnapshot) {
    let rules = snapshot.state.as_ref().map(|state| state.battle.rules().to_phrase());
    let menu = Button::new(say!("menu"))
        .shortcut(Action::Back)
        .triggers(Navigate::To(Screen::MainMenu));
    edge_strip(ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT), |ui| {
        page.show_header(ui, say!("battle-a-friend"), rules.as_slice(), vec![menu]);
    });
}

/// The notice for a connection that has given up.
fn stopped_notice(role: PeerRole, error: &NetError) -> LobbyNotice {
    let headline = match role {
        PeerRole::Host => say!("cannot-host"),
        PeerRole::Guest => say!("cannot-join"),
    };
    LobbyNotice {
        headline,
        headline_colour: theme::DANGER,
        explanation: error.to_phrase(),
        back_label: say!("back"),
    }
}

/// The notice that tells a guest what joining is waiting for.
fn joining_notice(snapshot: &ConnectionSnapshot) -> LobbyNotice {
    let (headline, explanation) = match &snapshot.presence {
        _ if snapshot.has_save_failed => (say!("not-saved"), say!("sent-once-saved")),
        Presence::AwaitingAdmission(code) => (say!("code", code = code.to_string()), say!("knocked")),
        Presence::Offline(NetError::HostAbsent) => (say!("waiting-for-host"), NetError::HostAbsent.to_phrase()),
        Presence::Offline(error) => (say!("still-trying"), error.to_phrase()),
        _ => {
            let address = snapshot.link.address.to_string();
            (say!("joining"), say!("calling", address))
        }
    };
    LobbyNotice {
        headline,
        headline_colour: theme::TEXT,
        explanation,
        back_label: say!("cancel"),
    }
}

fn draw_notice(ui: &mut Ui, commands: &mut Commands, snapshot: &ConnectionSnapshot, notice: LobbyNotice) {
    let back = Button::new(notice.back_label)
        .primary_with_focus()
        .triggers(Navigate::To(Screen::HostOrJoin));

    layout::centred_box(ui, size::NOTICE_PAGE, |ui| {
        layout::centred(ui, |ui| {
            panel(ui, |ui| {
                TextStyle::STAT
                    .coloured(notice.headline_colour)
                    .show(ui, notice.headline);
                TextStyle::PROSE.show(ui, notice.explanation);
                if IS_BROWSER && snapshot.presence == Presence::Stopped(NetError::GameFull) {
                    draw_moved_host_advice(ui, commands, snapshot);
                }
                ButtonLayout::Rows.show_command_buttons(ui, commands, vec![back]);
            });
        });
    });
}

/// Tells a guest in a browser how to continue a game whose host has a new address.
///
/// A browser stores a game under the address that its page came from. The page at the new address lacks the game, so
/// the host takes its player for a stranger, and says that the game is full.
fn draw_moved_host_advice(ui: &mut Ui, commands: &mut Commands, snapshot: &ConnectionSnapshot) {
    TextStyle::SMALL.show(ui, say!("carry-game-over"));
    if Button::new(say!("copy-link")).shortcut(Action::Share).show(ui) {
        commands.trigger(CopyText(snapshot.link.to_string()));
    }
}
