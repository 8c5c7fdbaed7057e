//! Chat with a friend: its dialog, and showing a new line on whatever screen the player is on.

use super::Friend;
use crate::window::battle::colour_of;
use crate::window::battle::debrief::Debrief;
use crate::window::battle::log::Saying;
use crate::window::board::log::{LogLine, log_between};
use crate::window::input::Action;
use crate::window::shell::notices::{ChatNotice, Status};
use crate::window::shell::states::{Go, Pause, Room, Screen, Step, in_a_room};
use crate::window::ui::button::Button;
use crate::window::ui::keys::{device, written};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::ui::{Layer, field, layout, theme};
use crate::window::words::{Phrase, Worded, log_phrase};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::net::names::{ChatLine, LONGEST_CHAT};
use dead_reckoning::net::papers::Papers;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEvent;
use dead_reckoning::position::Side;
use dead_reckoning::rules::battle::Seat;

/// The most height that the dialog gives to what has been said, in a tall window and in a short one.
const HISTORY_HEIGHT: f32 = 150.0;
const SHORT_HISTORY_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(say_line);
    app.add_systems(Update, place_new_line.in_set(Step::Show).run_if(|notice: Res<ChatNotice>| notice.0.is_some()));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog).run_if(in_state(Pause::Chatting)));
}

/// What the player has typed and not yet sent. It outlives the dialog.
#[derive(Default)]
pub struct Draft {
    text: String,
    /// Why the last line was not taken.
    refusal: Option<Phrase>,
}

#[derive(Event)]
enum Say {
    Draft,
    QuickPhrase(ChatLine),
}

pub fn chat_tool() -> Tool {
    Button::new(say!("chat")).key(Action::Chat).triggers(Go::Pause(Pause::Chatting))
}

/// A game's stored chat, oldest first.
pub fn sayings(papers: &Papers) -> Vec<Saying> {
    let chat = papers.chat();
    let mut sayings = Vec::new();
    for entry in &chat.history {
        let (seat, side) = if entry.from == papers.identity.role {
            (Seat::First, Side::You)
        } else {
            (Seat::Second, Side::Friend(papers.identity.friends_name()))
        };
        let event = GameEvent::Friend(FriendEvent::Said(side, entry.line.clone()));
        if let Some(phrase) = log_phrase(&event) {
            sayings.push((entry.shots, seat, phrase));
        }
    }
    for line in &chat.unsent {
        sayings.push((usize::MAX, Seat::First, say!("chat-line-unsent", line = line.to_string())));
    }
    sayings
}

/// A new line begins as a notice over the page. A Battle has its bar for it instead, and the dialog its history.
fn place_new_line(
    mut notice: ResMut<ChatNotice>,
    mut status: ResMut<Status>,
    friend: Option<Res<Friend>>,
    (room, screen): (Res<State<Room>>, Res<State<Screen>>),
    pause: Option<Res<State<Pause>>>,
) {
    let pause = pause.map(|pause| **pause);
    if friend.is_none() || pause == Some(Pause::Chatting) {
        notice.0 = None;
    } else if **room == Room::Battle
        && in_a_room(screen)
        && pause == Some(Pause::Off)
        && let Some(line) = notice.0.take()
    {
        *status = Status::Advice(line);
    }
}

/// In the review of a stored game there is no friend to write to, and it only shows what was said.
fn draw(mut page: Page, mut friend: Option<ResMut<Friend>>, debrief: Option<Res<Debrief>>) {
    let stored = debrief.as_ref().and_then(|debrief| debrief.battle.state.network.as_ref());
    let (name, said) = match (&friend, stored) {
        (Some(friend), _) => (friend.view.friend(), friend.said()),
        (None, Some(network)) => (network.papers.identity.friends_name(), sayings(&network.papers)),
        (None, None) => default(),
    };
    let close = Button::new(say!("close")).key(Action::Back).triggers(Go::Pause(Pause::Off));
    page.dialog_with(say!("chat"), vec![close], |ui, commands| {
        history(ui, Side::Friend(name), said);
        let Some(friend) = &mut friend else { return };
        if let Some(refusal) = &friend.draft.refusal {
            Text::BODY.coloured(theme::FIRE).show(ui, refusal);
        } else if !friend.view.presence.is_in_earshot() {
            Text::SMALL.show(ui, say!("chat-is-kept"));
        }
        if !device(ui).is_pad() {
            entry_row(ui, commands, &mut friend.draft.text);
        }
        quick_phrases(ui, commands);
    });
}

/// Newest first, as in the log.
fn history(ui: &mut Ui, friend: Side, said: Vec<Saying>) {
    if said.is_empty() {
        return;
    }
    let lines = said.into_iter().rev().map(|(_, seat, words)| {
        let side = if seat == Seat::First { Side::You } else { friend };
        LogLine {
            who: Some((side.words(), colour_of(seat))),
            square: String::new(),
            result: words,
            colour: theme::TEXT,
        }
    });
    let height = if Shape::of(ui) == Shape::Short { SHORT_HISTORY_HEIGHT } else { HISTORY_HEIGHT };
    layout::block(ui, height, |ui| log_between(ui, |_| (), lines, |_| ()));
}

fn entry_row(ui: &mut Ui, commands: &mut Commands, text: &mut String) {
    if ui.memory(|memory| memory.focused().is_none()) {
        field::focus(ui, "chat");
    }
    let has_words = text.parse::<ChatLine>().is_ok_and(|line| !line.is_blank());
    let send = Button::new(say!("send")).cap(Action::Confirm).brass(true).enabled(has_words);
    let mut is_sent = false;
    let mut is_entered = false;
    let edit = |ui: &mut Ui| is_entered = field::show(ui, "chat", text, say!("chat-hint"), LONGEST_CHAT);
    layout::row(ui, size::BUTTON, |ui| is_sent = send.show(ui), edit);
    if is_sent || is_entered {
        commands.trigger(Say::Draft);
        ui.ctx().request_repaint();
    }
}

/// A pad cannot type, and a finger would rather not, so there are a few lines ready.
fn quick_phrases(ui: &mut Ui, commands: &mut Commands) {
    let phrases = [say!("chat-hello"), say!("chat-good-shot"), say!("chat-one-moment"), say!("chat-good-game")];
    let mut tools = Vec::new();
    for phrase in &phrases {
        if let Ok(line) = written(ui, phrase).parse() {
            let takes_focus = tools.is_empty() && device(ui).is_pad();
            tools.push(Button::new(phrase).first(takes_focus).triggers(Say::QuickPhrase(line)));
        }
    }
    Flow::Rows.tools(ui, commands, tools);
}

/// A line that is refused stays in its field, with the reason over it.
fn say_line(say: On<Say>, mut friend: ResMut<Friend>, mut status: ResMut<Status>, mut commands: Commands) {
    let line = match say.event() {
        Say::Draft => friend.draft.text.parse(),
        Say::QuickPhrase(line) => Ok(line.clone()),
    };
    let Ok(line) = line else { return };
    if let Err(refusal) = friend.line().say(line) {
        friend.draft.refusal = Some(refusal.words());
        return;
    }
    friend.draft.refusal = None;
    if matches!(say.event(), Say::Draft) {
        friend.draft.text.clear();
    }
    *status = if friend.line().view().has_unsent_chat() { Status::Advice(say!("chat-is-kept")) } else { Status::Quiet };
    commands.trigger(Go::Pause(Pause::Off));
}
