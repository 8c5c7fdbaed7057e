//! The dialogs of a game with a friend: the pause, resigning, and a knock at the door.

use super::chat::chat_button;
use super::{AbandonFriendGame, FriendSession, ShowInvitation};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen};
use crate::window::board::dialogs::pause_dialog_buttons;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::net::letter::PeerRole;
use dead_reckoning::net::peer::Presence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_resign);
    let is_open = resource_exists::<FriendSession>;
    app.add_systems(
        Update,
        sync_join_request_dialog.in_set(FrameSet::UpdateDisplay).run_if(is_open),
    );
    let dialogs = (
        draw_pause_dialog.run_if(in_state(ActiveDialog::Pause)),
        draw_resign_dialog.run_if(in_state(ActiveDialog::ConfirmResign)),
        draw_join_request_dialog.run_if(in_state(ActiveDialog::JoinRequest)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(UiSet::Dialog).run_if(is_open));
}

#[derive(Event)]
struct ResignToFriend;

fn draw_pause_dialog(mut page: Page, friend: Res<FriendSession>) {
    let resign = Button::new(if friend.snapshot.presence == Presence::Here {
        say!("resign")
    } else {
        say!("give-up")
    });
    // A host whose address has changed sends a new link, and its guest pastes that.
    let link = match friend.snapshot.role {
        PeerRole::Host => Button::new(say!("invitation"))
            .shortcut(Action::ShowInvitation)
            .triggers(ShowInvitation),
        PeerRole::Guest => Button::new(say!("new-link"))
            .shortcut(Action::ShowInvitation)
            .triggers(Navigate::To(Screen::HostOrJoin)),
    };
    let own = [
        Some(
            resign
                .shortcut(Action::Resign)
                .triggers(Navigate::Dialog(ActiveDialog::ConfirmResign)),
        ),
        friend.snapshot.is_guest_seated().then(chat_button),
        (!friend.snapshot.presence.is_connected()).then_some(link),
    ];
    let note = if friend.is_page_served_by_friend {
        say!("friends-page-note")
    } else {
        say!("friend-pause-note")
    };
    page.show_dialog(say!("paused"), note, pause_dialog_buttons(own.into_iter().flatten()));
}

fn draw_resign_dialog(mut page: Page, friend: Res<FriendSession>) {
    let stay = Button::new(say!("play-on"))
        .shortcut(Action::Back)
        .primary_with_focus()
        .triggers(Navigate::Dialog(ActiveDialog::None));
    let has_begun = friend.snapshot.state.as_ref().is_some_and(|state| state.has_begun());
    if friend.snapshot.presence == Presence::Here {
        let note = if has_begun {
            say!("resign-note", friend = friend.snapshot.friend_name())
        } else {
            say!("call-off-note")
        };
        page.show_dialog(
            say!("ask-resign"),
            note,
            vec![
                stay,
                Button::new(say!("resign"))
                    .shortcut(Action::Yes)
                    .triggers(ResignToFriend),
            ],
        );
    } else {
        let leave = Button::new(say!("give-up"))
            .shortcut(Action::Yes)
            .triggers(AbandonFriendGame);
        page.show_dialog(say!("ask-give-up"), say!("give-up-note"), vec![stay, leave]);
    }
}

fn on_resign(
    _: On<ResignToFriend>,
    friend: Res<FriendSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    status.show_result(friend.connection().resign());
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}

/// The dialog comes with a knock, and goes with it.
fn sync_join_request_dialog(
    mut commands: Commands,
    friend: Res<FriendSession>,
    pause: Option<Res<State<ActiveDialog>>>,
) {
    let due = match (pause.map(|pause| **pause), friend.snapshot.join_request) {
        (Some(ActiveDialog::None), Some(_)) => ActiveDialog::JoinRequest,
        (Some(ActiveDialog::JoinRequest), None) => ActiveDialog::None,
        _ => return,
    };
    commands.trigger(Navigate::Dialog(due));
}

fn draw_join_request_dialog(mut page: Page, friend: Res<FriendSession>) {
    let Some((name, code)) = friend.snapshot.join_request else {
        return;
    };
    let answer = |button: Button, lets_in| {
        let line = friend.connection().clone();
        button.on_press(move |_| line.answer_join_request(code, lets_in))
    };
    let tools = vec![
        answer(
            Button::new(say!("let-in")).shortcut(Action::AdmitGuest).primary(true),
            true,
        ),
        answer(Button::new(say!("decline")).shortcut(Action::Back), false),
    ];
    page.show_dialog_with(say!("asks-to-join", friend = name), tools, |ui, _| {
        TextStyle::STAT.coloured(theme::BRASS).show(ui, code.to_string());
        TextStyle::DIM.show(ui, say!("compare-codes"));
    });
}
