//! The host's part of the lobby: the link to send to a friend, as text and as a QR code.

use super::{AbandonFriendGame, FriendSession, ProceedToGame};
use crate::window::app::clipboard::CopyText;
use crate::window::app::notices::Warnings;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel};
use crate::window::ui::qr::QrCodeWidget;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{controls, layout};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Label, Ui};
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::friend::{ConnectionSnapshot, LanVisibility};

/// The QR code's part of the width, where it is beside the text.
const QR_CODE_WIDTH: StripSize = StripSize::Fraction(0.44);

/// The QR code's part of the height in a portrait window, where it is above the text.
const PORTRAIT_QR_CODE_HEIGHT: StripSize = StripSize::Fraction(0.45);

/// Adds the observer of [`SetLanVisible`].
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_set_lan_visible);
}

/// A request to start or stop announcing the game on the local network.
#[derive(Event)]
struct SetLanVisible {
    is_visible: bool,
}

/// The text of an invitation link, and its QR code.
pub struct LinkWithQrCode {
    pub text: String,
    qr_code: QrCodeWidget,
}

impl LinkWithQrCode {
    pub fn new(text: String) -> Self {
        let qr_code = QrCodeWidget::new(&text);
        Self { text, qr_code }
    }
}

/// Draws the invitation. `is_copied` is whether the player has copied this very link.
pub fn draw_invitation(
    ui: &mut Ui,
    commands: &mut Commands,
    session: &FriendSession,
    link: &LinkWithQrCode,
    is_copied: bool,
) {
    let draw_qr_code = |ui: &mut Ui| full_height_panel(ui, |ui| link.qr_code.show(ui));
    if WindowShape::of(ui) == WindowShape::Portrait {
        edge_strip(ui, Edge::Top, PORTRAIT_QR_CODE_HEIGHT, draw_qr_code);
    } else {
        edge_strip(ui, Edge::Left, QR_CODE_WIDTH, draw_qr_code);
    }

    ButtonLayout::Rows.show_at_bottom(ui, commands, bottom_buttons(&session.snapshot, is_copied));

    full_height_panel(ui, |ui| {
        layout::scrollable(ui, |ui| {
            layout::vertically_centred(ui, Align::Min, |ui| {
                draw_link_panel(ui, commands, session, &link.text, is_copied);
            });
        });
    });
}

/// The label of the button that leaves the lobby. `None` if the host has placed a fleet and can only wait for a guest.
fn proceed_label(snapshot: &ConnectionSnapshot) -> Option<Phrase> {
    if snapshot.is_guest_seated() {
        Some(say!("back-to-the-game"))
    } else if snapshot.needs_a_fleet() {
        Some(say!("place-my-fleet"))
    } else {
        None
    }
}

/// The buttons along the bottom: Cancel while there is no guest, and the one that leaves the lobby.
fn bottom_buttons(snapshot: &ConnectionSnapshot, is_copied: bool) -> Vec<CommandButton> {
    let mut buttons = Vec::new();
    if !snapshot.is_guest_seated() {
        let cancel = Button::new(say!("cancel")).shortcut(Action::Clear);
        buttons.push(cancel.triggers(AbandonFriendGame));
    }
    if let Some(label) = proceed_label(snapshot) {
        let proceed = Button::new(label).initial_focus(true).primary(is_copied);
        buttons.push(proceed.triggers(ProceedToGame));
    }
    buttons
}

/// The button that copies the link. It is the primary button until it has been used, and stays so if the host cannot
/// leave the lobby yet.
fn copy_button(snapshot: &ConnectionSnapshot, is_copied: bool) -> Button {
    let label = if is_copied { say!("copied") } else { say!("copy-link") };
    let button = Button::new(label).shortcut(Action::Share);

    let can_proceed = proceed_label(snapshot).is_some();
    if can_proceed {
        button.primary(!is_copied)
    } else {
        button.primary_with_focus()
    }
}

/// Draws the link with what to do with it, and the controls for how the game can be reached.
fn draw_link_panel(ui: &mut Ui, commands: &mut Commands, session: &FriendSession, link: &str, is_copied: bool) {
    let snapshot = &session.snapshot;
    let lacks_browser_game = session.connection().lacks_browser_game();

    let advice = if snapshot.link.address.is_loopback() {
        say!("only-this-machine")
    } else if lacks_browser_game {
        say!("send-the-link-to-paste")
    } else {
        say!("send-the-link")
    };
    TextStyle::HEADING.show(ui, say!("waiting-for-friend"));
    TextStyle::PROSE.show(ui, advice);

    draw_link_text(ui, link);
    if copy_button(snapshot, is_copied).show(ui) {
        commands.trigger(CopyText(link.to_owned()));
    }
    TextStyle::PROSE.show(ui, status_note(snapshot));

    draw_address_picker(ui, session);
    draw_lan_visibility_switch(ui, commands, snapshot.lan_visibility);
    if lacks_browser_game {
        TextStyle::SMALL.show(ui, say!("no-site"));
    }
}

/// Draws the link. If it is too long for one line it breaks before its `#`, and then wherever it must.
fn draw_link_text(ui: &mut Ui, link: &str) {
    let fits_on_one_line = TextStyle::STRONG.width(ui, link) < ui.available_width();
    let text = if fits_on_one_line {
        link.to_owned()
    } else {
        link.replace('#', "\n#")
    };

    let mut job = LayoutJob::single_section(text, TextStyle::STRONG.text_format(ui));
    job.wrap.max_width = ui.available_width();
    job.wrap.break_anywhere = true;
    ui.add(Label::new(ui.painter().layout_job(job)));
}

/// The sentence under the link: what is wrong if anything is, and otherwise what the host can do next.
fn status_note(snapshot: &ConnectionSnapshot) -> Phrase {
    if snapshot.has_save_failed {
        say!("sent-once-saved")
    } else if let Presence::Offline(error) = &snapshot.presence {
        error.to_phrase()
    } else if snapshot.is_guest_seated() {
        say!("send-link-again")
    } else if snapshot.needs_a_fleet() {
        say!("place-meanwhile")
    } else {
        say!("begins-when-they-come")
    }
}

/// If this machine is on several networks, says which one the link is for, and draws a button that tries the next.
fn draw_address_picker(ui: &mut Ui, session: &FriendSession) {
    let networks = &session.snapshot.networks;
    if networks.len() <= 1 {
        return;
    }
    let link_address = &session.snapshot.link.address;
    let Some(current) = networks.iter().position(|network| network.address == *link_address) else {
        return;
    };

    TextStyle::SMALL.show(ui, say!("address-is-on", network = networks[current].interface_name));
    if Button::new(say!("another-address")).show(ui) {
        let next = (current + 1) % networks.len();
        session.connection().choose_address(networks[next].address.clone());
    }
}

/// Draws the switch for announcing the game on the local network, if that is possible.
fn draw_lan_visibility_switch(ui: &mut Ui, commands: &mut Commands, visibility: LanVisibility) {
    if visibility == LanVisibility::Unavailable {
        return;
    }
    let was_visible = visibility == LanVisibility::On;
    let mut is_visible = was_visible;

    ui.add_space(size::ITEM_SPACING);
    controls::labelled_section(ui, say!("be-found"), say!("be-found-note"), |ui| {
        controls::on_off_switch(ui, &mut is_visible);
    });
    if is_visible != was_visible {
        commands.trigger(SetLanVisible { is_visible });
    }
}

/// Starts or stops announcing the game when its switch is changed, and warns if announcing cannot start.
fn on_set_lan_visible(request: On<SetLanVisible>, session: Res<FriendSession>, mut warnings: ResMut<Warnings>) {
    if request.is_visible {
        let result = session.connection().start_announcing();
        if let Err(error) = result {
            warnings.report(&error);
        }
    } else {
        session.connection().stop_announcing();
    }
}
