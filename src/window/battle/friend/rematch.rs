//! Offering, accepting and declining a rematch, and the dialog that says that the friend has declined one.
//!
//! Offering and accepting are the same act: each side starts the next game, and the first to do so has made the offer.

use super::chat::chat_button;
use super::{FriendSession, ProceedToGame};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::launch::Launch;
use crate::window::app::notices::ChatNotice;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen};
use crate::window::battle::log::LoggedMessage;
use crate::window::i18n::MessageArg;
use crate::window::input::Action;
use crate::window::ui::UiSet;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::net::net_game::Verification;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;

/// How many of the last lines of a game's chat stay in the log of its rematch.
const MAX_CHAT_LINES_CARRIED_OVER: usize = 20;

/// Adds the observers that start and decline a rematch, and the dialog of [`ActiveDialog::RematchDeclined`].
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_start_rematch).add_observer(on_decline_rematch);

    let has_session = resource_exists::<FriendSession>;
    app.add_systems(
        Update,
        sync_declined_dialog.in_set(FrameSet::UpdateDisplay).run_if(has_session),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_declined_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::RematchDeclined).and_then(has_session)),
    );
}

/// A request to offer a rematch, or to accept the friend's offer.
#[derive(Event)]
struct StartRematch;

/// A request to turn down the friend's offer of a rematch.
#[derive(Event)]
struct DeclineRematch;

/// The button that offers or accepts a rematch. It is enabled once each side has verified the other's fleet, and while
/// the friend is connected.
pub fn rematch_button(session: &FriendSession) -> CommandButton {
    let snapshot = &session.snapshot;
    let label = if snapshot.has_open_rematch_offer() {
        say!("accept-rematch")
    } else {
        say!("rematch")
    };

    // After a refusal the button stays, for a player who changes their mind, but it is not the primary one.
    let mut button = Button::new(label);
    if snapshot.rematch_declined_by().is_none() {
        button = button.primary_with_focus();
    }

    let network = snapshot.state.as_ref().and_then(|state| state.network.as_ref());
    let is_settled = network.is_some_and(|network| network.verification == Verification::Settled);
    button
        .enabled(is_settled && snapshot.presence.is_connected())
        .triggers(StartRematch)
}

/// The button that turns down the friend's offer.
pub fn decline_button() -> CommandButton {
    Button::new(say!("decline"))
        .shortcut(Action::Decline)
        .triggers(DeclineRematch)
}

/// Starts the next game of the series and goes to its placing, when [`StartRematch`] is triggered.
fn on_start_rematch(
    _: On<StartRematch>,
    mut session: ResMut<FriendSession>,
    store: Res<PlayerStore>,
    mut chat_notice: ResMut<ChatNotice>,
    mut commands: Commands,
) {
    // The finished game's file must be looked up before the rematch becomes the current game.
    let finished_game = store.current_game_file();
    let state = session.snapshot.state.as_ref();
    let has_player_fired = state.is_some_and(|state| state.battle.shot_count_by(Seat::First) > 0);
    session.previous_game = if has_player_fired { finished_game } else { None };

    let has_started = session.tracker.start_rematch();
    if !has_started {
        return;
    }

    // The snapshot is still that of the finished game. `ProceedToGame` renews it.
    session.previous_game_chat = chat_to_carry_over(&session);
    session.suspended_placing = None;
    // The notice may be about the offer that has just been answered.
    chat_notice.0 = None;
    commands.trigger(ProceedToGame);
}

/// The last lines of the session's chat, dated before the first shot of the next game.
fn chat_to_carry_over(session: &FriendSession) -> Vec<LoggedMessage> {
    let mut messages = session.chat_log();

    // The unsent lines are at the end. The connection carries those over itself, so they would appear twice.
    if let Some(saved_game) = session.snapshot.saved_game() {
        let unsent_count = saved_game.chat().unsent.len();
        messages.truncate(messages.len() - unsent_count);
    }

    let too_old_count = messages.len().saturating_sub(MAX_CHAT_LINES_CARRIED_OVER);
    messages
        .into_iter()
        .skip(too_old_count)
        .map(|message| LoggedMessage {
            shots_before: 0,
            ..message
        })
        .collect()
}

/// Declines the offer when [`DeclineRematch`] is triggered. The connection also gets the refusal as a line of chat
/// in the player's language, to send if the friend's program does not understand a refusal.
fn on_decline_rematch(_: On<DeclineRematch>, session: Res<FriendSession>, active_language: Res<ActiveLanguage>) {
    let text = say!("chat-no-rematch").translate(active_language.language);
    if let Ok(chat_line) = text.parse() {
        session.connection().decline_rematch(chat_line);
    }
}

/// In each frame, opens the dialog if the friend has declined and no other dialog is open, and closes it if the friend
/// has changed their mind.
fn sync_declined_dialog(mut commands: Commands, session: Res<FriendSession>, dialog: Option<Res<State<ActiveDialog>>>) {
    let Some(dialog) = dialog else { return };
    let has_friend_declined = matches!(session.snapshot.rematch_declined_by(), Some(Participant::Friend(_)));

    if has_friend_declined && **dialog == ActiveDialog::None {
        commands.trigger(Navigate::Dialog(ActiveDialog::RematchDeclined));
    } else if !has_friend_declined && **dialog == ActiveDialog::RematchDeclined {
        commands.trigger(Navigate::Dialog(ActiveDialog::None));
    }
}

/// While its dialog is open, says that the friend has declined, and offers the chat, the last game's review and the
/// menu.
fn draw_declined_dialog(mut page: Page, session: Res<FriendSession>) {
    let friend = session.snapshot.friend_name();
    let is_friend_connected = session.snapshot.presence == Presence::RematchPending;
    let note = if is_friend_connected {
        say!("may-still-accept")
    } else {
        say!("friend-is-away", friend)
    };

    // The dialog may open while the player is typing a ship's placement. Chat has the focus, so that the Enter which
    // was meant for the placement does not leave the game.
    let mut chat = chat_button();
    chat.button = chat.button.initial_focus(true);
    let mut buttons = vec![chat];

    if let Some(previous_game) = session.previous_game.clone() {
        let review = Button::new(say!("review")).on_press(|commands| {
            commands.remove_resource::<FriendSession>();
            commands.trigger(Launch::Review(previous_game));
        });
        buttons.push(review);
    }

    let menu = Button::new(say!("menu"))
        .shortcut(Action::Back)
        .primary(true)
        .triggers(Navigate::To(Screen::MainMenu));
    buttons.push(menu);

    page.show_dialog(say!("friend-declines-rematch", friend), note, buttons);
}
