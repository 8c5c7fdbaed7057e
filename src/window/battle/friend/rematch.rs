//! Offering, accepting and declining a rematch, and being told that one is declined.

use super::chat::chat_button;
use super::{FriendSession, ProceedToGame};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::launch::Launch;
use crate::window::app::notices::ChatNotice;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen};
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

/// So many of the last game's lines of chat stay in the log of the next.
const MAX_CHAT_LINES_CARRIED_OVER: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_start_rematch).add_observer(on_decline_rematch);
    let is_open = resource_exists::<FriendSession>;
    app.add_systems(
        Update,
        sync_declined_dialog.in_set(FrameSet::UpdateDisplay).run_if(is_open),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_declined_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::RematchDeclined).and_then(is_open)),
    );
}

#[derive(Event)]
struct StartRematch;

#[derive(Event)]
struct DeclineRematch;

/// After declining, it is still there for a player who changes their mind.
pub fn rematch_button(friend: &FriendSession) -> CommandButton {
    let network = friend.snapshot.state.as_ref().and_then(|state| state.network.as_ref());
    let is_settled = network.is_some_and(|network| network.check == Verification::Settled);
    let label = if friend.snapshot.has_open_rematch_offer() {
        say!("accept-rematch")
    } else {
        say!("rematch")
    };
    let has_declined = friend.snapshot.rematch_declined_by().is_some();
    let button = if has_declined {
        Button::new(label)
    } else {
        Button::new(label).primary_with_focus()
    };
    button
        .enabled(is_settled && friend.snapshot.presence.is_connected())
        .triggers(StartRematch)
}

/// `None` unless there is an offer to answer.
pub fn decline_button(friend: &FriendSession) -> Option<CommandButton> {
    friend.snapshot.has_open_rematch_offer().then(|| {
        Button::new(say!("decline"))
            .shortcut(Action::Decline)
            .triggers(DeclineRematch)
    })
}

fn on_start_rematch(
    _: On<StartRematch>,
    mut friend: ResMut<FriendSession>,
    files: Res<PlayerStore>,
    mut notice: ResMut<ChatNotice>,
    mut commands: Commands,
) {
    let mut said = friend.chat_log();
    let has_shots = friend
        .snapshot
        .state
        .as_ref()
        .is_some_and(|state| state.battle.shot_count_by(Seat::First) > 0);
    friend.previous_game = files.current_game_file().filter(|_| has_shots);
    if !friend.tracker.start_rematch() {
        return;
    }
    // What is still unsent goes on to the next game by itself.
    let unsent = friend
        .snapshot
        .saved_game()
        .map_or(0, |papers| papers.chat().unsent.len());
    said.truncate(said.len() - unsent);
    said.drain(..said.len().saturating_sub(MAX_CHAT_LINES_CARRIED_OVER));
    friend.previous_game_chat = said.into_iter().map(|(_, seat, words)| (0, seat, words)).collect();
    friend.suspended_placing = None;
    // It may tell of the offer that is now answered.
    notice.0 = None;
    commands.trigger(ProceedToGame);
}

fn on_decline_rematch(_: On<DeclineRematch>, friend: Res<FriendSession>, speech: Res<ActiveLanguage>) {
    if let Ok(in_words) = say!("chat-no-rematch").translate(speech.language).parse() {
        friend.connection().decline_rematch(in_words);
    }
}

/// The dialog comes with a refusal, and goes if the friend changes their mind.
fn sync_declined_dialog(mut commands: Commands, friend: Res<FriendSession>, pause: Option<Res<State<ActiveDialog>>>) {
    let is_declined = matches!(friend.snapshot.rematch_declined_by(), Some(Participant::Friend(_)));
    let due = match pause.map(|pause| **pause) {
        Some(ActiveDialog::None) if is_declined => ActiveDialog::RematchDeclined,
        Some(ActiveDialog::RematchDeclined) if !is_declined => ActiveDialog::None,
        _ => return,
    };
    commands.trigger(Navigate::Dialog(due));
}

fn draw_declined_dialog(mut page: Page, friend: Res<FriendSession>) {
    let name = friend.snapshot.friend_name();
    let is_here = friend.snapshot.presence == Presence::RematchPending;
    let note = if is_here {
        say!("may-still-accept")
    } else {
        say!("friend-is-away", friend = name)
    };
    let menu = Button::new(say!("menu"))
        .shortcut(Action::Back)
        .primary(true)
        .triggers(Navigate::To(Screen::MainMenu));
    // It may open in the middle of a typed berth, whose Enter must not leave the game.
    let mut chat = chat_button();
    chat.button = chat.button.initial_focus(true);
    let review = friend.previous_game.clone().map(|game| {
        Button::new(say!("review")).on_press(|commands| {
            commands.remove_resource::<FriendSession>();
            commands.trigger(Launch::Review(game));
        })
    });
    let tools = [chat].into_iter().chain(review).chain([menu]).collect();
    page.show_dialog(say!("friend-declines-rematch", friend = name), note, tools);
}
