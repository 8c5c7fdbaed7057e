//! Chat with a friend: its dialog, and showing a new line on whatever screen the player is on.

use super::FriendSession;
use crate::window::app::notices::{ChatNotice, StatusLine};
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate, Screen, is_game_on_screen};
use crate::window::battle::log::LoggedMessage;
use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::seat_colour;
use crate::window::board::log::{LogLine, draw_log_between};
use crate::window::i18n::{Localize, Phrase, log_phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{current_device, translate};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, layout, text_field, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::net::player_text::{ChatLine, MAX_CHAT_LENGTH};
use dead_reckoning::net::saved_net_game::SavedNetGame;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEvent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;

/// The most height that the dialog gives to what has been said, in a tall window and in a short one.
const HISTORY_HEIGHT: f32 = 150.0;
const SHORT_HISTORY_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_send_chat);
    app.add_systems(
        Update,
        route_chat_notice
            .in_set(FrameSet::UpdateDisplay)
            .run_if(|notice: Res<ChatNotice>| notice.0.is_some()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_chat_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::Chat)),
    );
}

/// What the player has typed and not yet sent. It outlives the dialog.
#[derive(Default)]
pub struct ChatDraft {
    text: String,
    /// Why the last line was not taken.
    error: Option<Phrase>,
}

#[derive(Event)]
enum SendChat {
    Draft,
    QuickPhrase(ChatLine),
}

pub fn chat_button() -> CommandButton {
    Button::new(say!("chat"))
        .shortcut(Action::Chat)
        .triggers(Navigate::Dialog(ActiveDialog::Chat))
}

/// A game's stored chat, oldest first.
pub fn logged_chat_messages(papers: &SavedNetGame) -> Vec<LoggedMessage> {
    let chat = papers.chat();
    let mut sayings = Vec::new();
    for entry in &chat.history {
        let (seat, side) = if entry.from == papers.identity.role {
            (Seat::First, Participant::You)
        } else {
            (Seat::Second, Participant::Friend(papers.identity.friend_name()))
        };
        let event = GameEvent::Friend(FriendEvent::Chat(side, entry.line.clone()));
        if let Some(phrase) = log_phrase(&event) {
            sayings.push((entry.shots, seat, phrase));
        }
    }
    for line in &chat.unsent {
        sayings.push((
            usize::MAX,
            Seat::First,
            say!("chat-line-unsent", line = line.to_string()),
        ));
    }
    sayings
}

/// A new line begins as a notice over the page. A Battle has its bar for it instead, and the dialog its history.
fn route_chat_notice(
    mut notice: ResMut<ChatNotice>,
    mut status: ResMut<StatusLine>,
    friend: Option<Res<FriendSession>>,
    (room, screen): (Res<State<Mode>>, Res<State<Screen>>),
    pause: Option<Res<State<ActiveDialog>>>,
) {
    let pause = pause.map(|pause| **pause);
    if friend.is_none() || pause == Some(ActiveDialog::Chat) {
        notice.0 = None;
    } else if **room == Mode::Battle
        && is_game_on_screen(screen)
        && pause == Some(ActiveDialog::None)
        && let Some(line) = notice.0.take()
    {
        *status = StatusLine::Advice(line);
    }
}

/// In the review of a stored game there is no friend to write to, and it only shows what was said.
fn draw_chat_dialog(mut page: Page, mut friend: Option<ResMut<FriendSession>>, debrief: Option<Res<ReviewSession>>) {
    let stored = debrief
        .as_ref()
        .and_then(|debrief| debrief.battle.state.network.as_ref());
    let (name, said) = match (&friend, stored) {
        (Some(friend), _) => (friend.snapshot.friend_name(), friend.chat_log()),
        (None, Some(network)) => (
            network.papers.identity.friend_name(),
            logged_chat_messages(&network.papers),
        ),
        (None, None) => default(),
    };
    let close = Button::new(say!("close"))
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog_with(say!("chat"), vec![close], |ui, commands| {
        draw_history(ui, Participant::Friend(name), said);
        let Some(friend) = &mut friend else { return };
        if let Some(refusal) = &friend.chat_draft.error {
            TextStyle::BODY.coloured(theme::DANGER).show(ui, refusal);
        } else if !friend.snapshot.presence.is_connected() {
            TextStyle::SMALL.show(ui, say!("chat-is-kept"));
        }
        if !current_device(ui).is_gamepad() {
            draw_input_row(ui, commands, &mut friend.chat_draft.text);
        }
        draw_quick_phrases(ui, commands);
    });
}

/// Newest first, as in the log.
fn draw_history(ui: &mut Ui, friend: Participant, said: Vec<LoggedMessage>) {
    if said.is_empty() {
        return;
    }
    let lines = said.into_iter().rev().map(|(_, seat, words)| {
        let side = if seat == Seat::First { Participant::You } else { friend };
        LogLine {
            side_label: Some((side.to_phrase(), seat_colour(seat))),
            square: String::new(),
            text: words,
            colour: theme::TEXT,
        }
    });
    let height = if WindowShape::of(ui) == WindowShape::Landscape {
        SHORT_HISTORY_HEIGHT
    } else {
        HISTORY_HEIGHT
    };
    layout::fixed_height(ui, height, |ui| draw_log_between(ui, |_| (), lines, |_| ()));
}

fn draw_input_row(ui: &mut Ui, commands: &mut Commands, text: &mut String) {
    if ui.memory(|memory| memory.focused().is_none()) {
        text_field::request_focus(ui, "chat");
    }
    let has_words = text.parse::<ChatLine>().is_ok_and(|line| !line.is_blank());
    let send = Button::new(say!("send"))
        .shortcut_hint(Action::Confirm)
        .primary(true)
        .enabled(has_words);
    let mut is_sent = false;
    let mut is_entered = false;
    let edit = |ui: &mut Ui| is_entered = text_field::show(ui, "chat", text, say!("chat-hint"), MAX_CHAT_LENGTH);
    layout::split_row(ui, size::BUTTON_HEIGHT, |ui| is_sent = send.show(ui), edit);
    if is_sent || is_entered {
        commands.trigger(SendChat::Draft);
        ui.ctx().request_repaint();
    }
}

/// A pad cannot type, and a finger would rather not, so there are a few lines ready.
fn draw_quick_phrases(ui: &mut Ui, commands: &mut Commands) {
    let phrases = [
        say!("chat-hello"),
        say!("chat-good-shot"),
        say!("chat-one-moment"),
        say!("chat-good-game"),
    ];
    let mut tools = Vec::new();
    for phrase in &phrases {
        if let Ok(line) = translate(ui, phrase).parse() {
            let takes_focus = tools.is_empty() && current_device(ui).is_gamepad();
            tools.push(
                Button::new(phrase)
                    .initial_focus(takes_focus)
                    .triggers(SendChat::QuickPhrase(line)),
            );
        }
    }
    ButtonLayout::Rows.show_command_buttons(ui, commands, tools);
}

/// A line that is refused stays in its field, with the reason over it.
fn on_send_chat(
    say: On<SendChat>,
    mut friend: ResMut<FriendSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let line = match say.event() {
        SendChat::Draft => friend.chat_draft.text.parse(),
        SendChat::QuickPhrase(line) => Ok(line.clone()),
    };
    let Ok(line) = line else { return };
    if let Err(refusal) = friend.connection().send_chat(line) {
        friend.chat_draft.error = Some(refusal.to_phrase());
        return;
    }
    friend.chat_draft.error = None;
    if matches!(say.event(), SendChat::Draft) {
        friend.chat_draft.text.clear();
    }
    *status = if friend.connection().snapshot().has_unsent_chat() {
        StatusLine::Advice(say!("chat-is-kept"))
    } else {
        StatusLine::Empty
    };
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
