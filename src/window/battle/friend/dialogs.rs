//! Three dialogs of a game with a friend: the pause, resigning, and a request to join from someone without the link.

use super::chat::chat_button;
use super::{AbandonFriendGame, FriendSession, ShowInvitation};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen};
use crate::window::board::dialogs::pause_dialog_buttons;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::net::admission::{JoinDecision, JoinRequest};
use dead_reckoning::net::peer::Presence;
use dead_reckoning::net::terms::PeerRole;

/// Adds the three dialogs, the observer that resigns, and the system that opens the dialog for a join request.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_resign);

    let has_session = resource_exists::<FriendSession>;
    app.add_systems(
        Update,
        sync_join_request_dialog
            .in_set(FrameSet::UpdateDisplay)
            .run_if(has_session),
    );
    let dialogs = (
        draw_friend_pause_dialog.run_if(in_state(ActiveDialog::Pause)),
        draw_friend_resign_dialog.run_if(in_state(ActiveDialog::ConfirmResign)),
        draw_join_request_dialog.run_if(in_state(ActiveDialog::JoinRequest)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        dialogs.in_set(UiSet::Dialog).run_if(has_session),
    );
}

/// A request to resign, and to tell the friend so.
#[derive(Event)]
struct ResignToFriend;

/// While the game is paused, draws the pause dialog, with the buttons that a game with a friend adds to it.
fn draw_friend_pause_dialog(mut page: Page, session: Res<FriendSession>) {
    let snapshot = &session.snapshot;

    let resign_label = if snapshot.presence == Presence::Here {
        say!("resign")
    } else {
        say!("give-up")
    };
    let resign = Button::new(resign_label)
        .shortcut(Action::Resign)
        .triggers(Navigate::Dialog(ActiveDialog::ConfirmResign));

    let mut buttons = vec![resign];
    if snapshot.is_guest_seated() {
        buttons.push(chat_button());
    }
    if !snapshot.presence.is_connected() {
        buttons.push(reconnect_button(snapshot.role));
    }

    let note = if session.is_page_served_by_friend {
        say!("friends-page-note")
    } else {
        say!("friend-pause-note")
    };
    page.show_dialog(say!("paused"), note, pause_dialog_buttons(buttons));
}

/// The button for when the two are not connected, as after the host's address has changed. It takes a host to the
/// invitation to send it again, and a guest to the page where the new link is pasted.
fn reconnect_button(role: PeerRole) -> CommandButton {
    match role {
        PeerRole::Host => Button::new(say!("invitation"))
            .shortcut(Action::ShowInvitation)
            .triggers(ShowInvitation),
        PeerRole::Guest => Button::new(say!("new-link"))
            .shortcut(Action::ShowInvitation)
            .triggers(Navigate::To(Screen::HostOrJoin)),
    }
}

/// While its dialog is open, asks whether to resign. If the friend is not there to be told, it asks whether to abandon
/// the game instead.
fn draw_friend_resign_dialog(mut page: Page, session: Res<FriendSession>) {
    let snapshot = &session.snapshot;
    let play_on = Button::new(say!("play-on"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));

    if snapshot.presence == Presence::Here {
        let has_begun = snapshot.state.as_ref().is_some_and(|state| state.has_begun());
        let note = if has_begun {
            say!("resign-note", friend = snapshot.friend_name())
        } else {
            say!("call-off-note")
        };
        let resign = Button::new(say!("resign"))
            .shortcut(Action::ConfirmIrreversible)
            .triggers(ResignToFriend);
        page.show_dialog(say!("ask-resign"), note, vec![play_on, resign]);
    } else {
        let give_up = Button::new(say!("give-up"))
            .shortcut(Action::ConfirmIrreversible)
            .triggers(AbandonFriendGame);
        page.show_dialog(say!("ask-give-up"), say!("give-up-note"), vec![play_on, give_up]);
    }
}

/// Resigns and closes the dialog, when the player has confirmed it.
fn on_resign(
    _: On<ResignToFriend>,
    session: Res<FriendSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let result = session.connection().resign();
    status.show_result(result);
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

/// In each frame, opens the dialog for a join request if one is waiting and no other dialog is open, and closes it once
/// the request has gone.
fn sync_join_request_dialog(
    mut commands: Commands,
    session: Res<FriendSession>,
    dialog: Option<Res<State<ActiveDialog>>>,
) {
    let Some(dialog) = dialog else { return };
    let has_request = session.snapshot.join_request.is_some();

    if has_request && **dialog == ActiveDialog::None {
        commands.trigger(Navigate::Dialog(ActiveDialog::JoinRequest));
    } else if !has_request && **dialog == ActiveDialog::JoinRequest {
        commands.trigger(Navigate::Dialog(ActiveDialog::None));
    }
}

/// While its dialog is open, asks the host whether to admit a guest. The guest's screen shows the same code, so the two
/// can check that the request is really theirs.
fn draw_join_request_dialog(mut page: Page, session: Res<FriendSession>) {
    let Some(JoinRequest { guest_name, code }) = session.snapshot.join_request else {
        return;
    };

    // A button's closure outlives this system's borrows, so each has its own handle to the connection.
    let answer_button = |button: Button, decision: JoinDecision| {
        let connection = session.connection().clone();
        button.on_press(move |_| connection.answer_join_request(code, decision))
    };
    let admit = Button::new(say!("let-in")).shortcut(Action::AdmitGuest).primary(true);
    let decline = Button::new(say!("decline")).shortcut(Action::Back);
    let buttons = vec![
        answer_button(admit, JoinDecision::Admit),
        answer_button(decline, JoinDecision::Decline),
    ];

    page.show_dialog_with(say!("asks-to-join", friend = guest_name), buttons, |ui, _| {
        TextStyle::STAT.coloured(theme::BRASS).show(ui, code.to_string());
        TextStyle::DIM.show(ui, say!("compare-codes"));
    });
}
