//! Chat with a friend: its dialog, and showing a new line on whatever screen the player is on.

use super::FriendSession;
use super::text_entry::TextEntry;
use crate::window::app::notices::{ChatNotice, StatusLine};
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate, Screen, is_game_on_screen};
use crate::window::battle::log::LoggedMessage;
use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::seat_colour;
use crate::window::board::log::{LogLine, SideLabel, draw_log_between};
use crate::window::i18n::{Localize, Phrase, log_phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{current_device, translate};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::net::player_text::{ChatLine, MAX_CHAT_LENGTH, PlayerName};
use dead_reckoning::net::saved_net_game::SavedNetGame;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEvent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;

/// The height of the dialog's list of earlier lines, in points.
const HISTORY_HEIGHT: f32 = 150.0;

/// The height of that list in a landscape window, in points.
const LANDSCAPE_HISTORY_HEIGHT: f32 = 60.0;

/// The number of shots that an unsent line is logged after. It is more than any game has, so the line is the newest.
const AFTER_EVERY_SHOT: usize = usize::MAX;

/// Adds the dialog of [`ActiveDialog::Chat`], the observer that sends a line, and the system that places a new one.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_send_chat);
    app.add_systems(
        Update,
        route_chat_notice
            .in_set(FrameSet::UpdateDisplay)
            .run_if(has_chat_notice),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_chat_dialog
            .in_set(UiSet::Dialog)
            .run_if(in_state(ActiveDialog::Chat)),
    );
}

/// The line that the player has typed and not yet sent. It is kept when the dialog closes.
#[derive(Default)]
pub struct ChatDraft {
    text: String,
    /// Why the last line could not be sent.
    error: Option<Phrase>,
}

/// A request to send a line of chat.
#[derive(Event)]
enum SendChat {
    /// The line that is in the text field.
    Draft,
    /// One of the ready-made lines.
    QuickPhrase(ChatLine),
}

/// The button that opens the chat dialog.
pub fn chat_button() -> CommandButton {
    Button::new(say!("chat"))
        .shortcut(Action::Chat)
        .triggers(Navigate::Dialog(ActiveDialog::Chat))
}

/// A game's chat as messages for the log, oldest first. The lines that still wait to be sent come last.
pub fn logged_chat_messages(saved_game: &SavedNetGame) -> Vec<LoggedMessage> {
    let chat = saved_game.chat();
    let identity = &saved_game.identity;
    let mut messages = Vec::new();

    for entry in &chat.history {
        // On each machine, its own player has the first seat.
        let (seat, speaker) = if entry.from == identity.role {
            (Seat::First, Participant::You)
        } else {
            (Seat::Second, Participant::Friend(identity.friend_name()))
        };
        let event = GameEvent::Friend(FriendEvent::Chat(speaker, entry.line.clone()));
        if let Some(text) = log_phrase(&event) {
            messages.push(LoggedMessage {
                shots_before: entry.shots,
                speaker: seat,
                text,
            });
        }
    }

    for line in &chat.unsent {
        let text = say!("chat-line-unsent", line = line.to_string());
        messages.push(LoggedMessage {
            shots_before: AFTER_EVERY_SHOT,
            speaker: Seat::First,
            text,
        });
    }
    messages
}

/// A run condition: a new line is waiting in the [`ChatNotice`].
fn has_chat_notice(notice: Res<ChatNotice>) -> bool {
    notice.0.is_some()
}

/// While there is a [`ChatNotice`], takes it away if the line has a better place than over the page. The chat dialog
/// shows the line in its history, and a Battle shows it in its prompt bar.
fn route_chat_notice(
    mut notice: ResMut<ChatNotice>,
    mut status: ResMut<StatusLine>,
    session: Option<Res<FriendSession>>,
    mode: Res<State<Mode>>,
    screen: Res<State<Screen>>,
    dialog: Option<Res<State<ActiveDialog>>>,
) {
    let dialog = dialog.map(|dialog| **dialog);
    if session.is_none() || dialog == Some(ActiveDialog::Chat) {
        notice.0 = None;
        return;
    }

    let is_battle_in_view = **mode == Mode::Battle && is_game_on_screen(screen) && dialog == Some(ActiveDialog::None);
    if !is_battle_in_view {
        return;
    }
    let line = notice.0.take();
    if let Some(line) = line {
        *status = StatusLine::Advice(line);
    }
}

/// While its dialog is open, draws the chat so far and the means to send a line. The review of a stored game has no
/// session and so nobody to write to, and shows only the chat so far.
fn draw_chat_dialog(mut page: Page, mut session: Option<ResMut<FriendSession>>, review: Option<Res<ReviewSession>>) {
    let (friend_name, messages) = if let Some(session) = &session {
        (session.snapshot.friend_name(), session.chat_log())
    } else if let Some(review) = &review
        && let Some(network) = &review.battle.state.network
    {
        let saved_game = &network.saved_game;
        (saved_game.identity.friend_name(), logged_chat_messages(saved_game))
    } else {
        (PlayerName::default(), Vec::new())
    };

    let close = Button::new(say!("close"))
        .shortcut(Action::Back)
        .triggers(Navigate::Dialog(ActiveDialog::None));
    page.show_dialog_with(say!("chat"), vec![close], |ui, commands| {
        draw_history(ui, friend_name, messages);
        let Some(session) = &mut session else { return };

        if let Some(error) = &session.chat_draft.error {
            TextStyle::BODY.coloured(theme::DANGER).show(ui, error);
        } else if !session.snapshot.presence.is_connected() {
            TextStyle::SMALL.show(ui, say!("chat-is-kept"));
        }
        if !current_device(ui).is_gamepad() {
            draw_input_row(ui, commands, &mut session.chat_draft.text);
        }
        draw_quick_phrases(ui, commands);
    });
}

/// Draws the chat so far, newest first as in the log. `messages` is oldest first.
fn draw_history(ui: &mut Ui, friend_name: PlayerName, messages: Vec<LoggedMessage>) {
    if messages.is_empty() {
        return;
    }
    let lines = messages.into_iter().rev().map(|message| {
        let speaker = match message.speaker {
            Seat::First => Participant::You,
            Seat::Second => Participant::Friend(friend_name),
        };
        LogLine {
            side_label: Some(SideLabel {
                name: speaker.to_phrase(),
                colour: seat_colour(message.speaker),
            }),
            square: String::new(),
            text: message.text,
            colour: theme::TEXT,
        }
    });

    let height = if WindowShape::of(ui) == WindowShape::Landscape {
        LANDSCAPE_HISTORY_HEIGHT
    } else {
        HISTORY_HEIGHT
    };
    // This is the log without its caption, and with nothing above or below its lines.
    let draw_nothing = |_: &mut Ui| {};
    layout::fixed_height(ui, height, |ui| draw_log_between(ui, draw_nothing, lines, draw_nothing));
}

/// Draws the text field and its Send button, and sends the draft when either is used.
fn draw_input_row(ui: &mut Ui, commands: &mut Commands, text: &mut String) {
    let has_something_to_send = text.parse::<ChatLine>().is_ok_and(|line| !line.is_blank());
    let entry = TextEntry {
        field_name: "chat",
        hint: say!("chat-hint"),
        max_length: MAX_CHAT_LENGTH,
        submit_button: Button::new(say!("send")).enabled(has_something_to_send),
    };
    let is_submitted = entry.show(ui, text);
    if is_submitted {
        commands.trigger(SendChat::Draft);
        ui.ctx().request_repaint();
    }
}

/// Draws a button for each of a few ready-made lines. A gamepad cannot type, and typing on a touch screen is slow.
fn draw_quick_phrases(ui: &mut Ui, commands: &mut Commands) {
    let phrases = [
        say!("chat-hello"),
        say!("chat-good-shot"),
        say!("chat-one-moment"),
        say!("chat-good-game"),
    ];

    let mut buttons = Vec::new();
    for phrase in &phrases {
        let Ok(line) = translate(ui, phrase).parse() else {
            continue;
        };
        // With a gamepad there is no text field, so the first phrase takes the focus.
        let takes_focus = buttons.is_empty() && current_device(ui).is_gamepad();
        let button = Button::new(phrase).initial_focus(takes_focus);
        buttons.push(button.triggers(SendChat::QuickPhrase(line)));
    }
    ButtonLayout::Rows.show_command_buttons(ui, commands, buttons);
}

/// Sends a line and closes the dialog, when [`SendChat`] is triggered. If the line is refused, the dialog stays open
/// with the reason, and the draft stays in its field.
fn on_send_chat(
    request: On<SendChat>,
    mut session: ResMut<FriendSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let line = match request.event() {
        SendChat::Draft => session.chat_draft.text.parse(),
        SendChat::QuickPhrase(line) => Ok(line.clone()),
    };
    let Ok(line) = line else { return };

    let result = session.connection().send_chat(line);
    if let Err(error) = result {
        session.chat_draft.error = Some(error.to_phrase());
        return;
    }

    session.chat_draft.error = None;
    if matches!(request.event(), SendChat::Draft) {
        session.chat_draft.text.clear();
    }
    *status = if session.connection().snapshot().has_unsent_chat() {
        StatusLine::Advice(say!("chat-is-kept"))
    } else {
        StatusLine::Empty
    };
    commands.trigger(Navigate::Dialog(ActiveDialog::None));
}
