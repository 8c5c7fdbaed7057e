//! Offering, accepting and declining a rematch, and being told that one is declined.

use super::chat::chat_tool;
use super::{Friend, Proceed};
use crate::window::input::Action;
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::ChatNotice;
use crate::window::shell::settings::Files;
use crate::window::shell::speech::Speech;
use crate::window::shell::states::{Go, Pause, Screen, Step};
use crate::window::ui::Layer;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::Tool;
use crate::window::words::Legible;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::net::bout::Check;
use dead_reckoning::net::party::Presence;
use dead_reckoning::position::Side;
use dead_reckoning::rules::battle::Seat;

/// So many of the last game's lines of chat stay in the log of the next.
const CHAT_CARRIED_OVER: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_rematch).add_observer(decline);
    let is_open = resource_exists::<Friend>;
    app.add_systems(Update, follow_refusal.in_set(Step::Show).run_if(is_open));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_refusal.in_set(Layer::Dialog).run_if(in_state(Pause::Declined).and_then(is_open)),
    );
}

#[derive(Event)]
struct Rematch;

#[derive(Event)]
struct Decline;

/// After declining, it is still there for a player who changes their mind.
pub fn rematch_tool(friend: &Friend) -> Tool {
    let network = friend.view.state.as_ref().and_then(|state| state.network.as_ref());
    let is_settled = network.is_some_and(|network| network.check == Check::Settled);
    let label = if friend.view.has_open_offer() { say!("accept-rematch") } else { say!("rematch") };
    let has_declined = friend.view.declined_by().is_some();
    let button = if has_declined { Button::new(label) } else { Button::new(label).primary() };
    button.enabled(is_settled && friend.view.presence.is_in_earshot()).triggers(Rematch)
}

/// `None` unless there is an offer to answer.
pub fn decline_tool(friend: &Friend) -> Option<Tool> {
    friend.view.has_open_offer().then(|| Button::new(say!("decline")).key(Action::Decline).triggers(Decline))
}

fn begin_rematch(
    _: On<Rematch>,
    mut friend: ResMut<Friend>,
    files: Res<Files>,
    mut notice: ResMut<ChatNotice>,
    mut commands: Commands,
) {
    let mut said = friend.said();
    let has_shots = friend.view.state.as_ref().is_some_and(|state| state.battle.shots_by(Seat::First) > 0);
    friend.earlier_game = files.in_play().filter(|_| has_shots);
    if !friend.story.rematch() {
        return;
    }
    // What is still unsent goes on to the next game by itself.
    let unsent = friend.view.papers().map_or(0, |papers| papers.chat().unsent.len());
    said.truncate(said.len() - unsent);
    said.drain(..said.len().saturating_sub(CHAT_CARRIED_OVER));
    friend.earlier_chat = said.into_iter().map(|(_, seat, words)| (0, seat, words)).collect();
    friend.placing = None;
    // It may tell of the offer that is now answered.
    notice.0 = None;
    commands.trigger(Proceed);
}

fn decline(_: On<Decline>, friend: Res<Friend>, speech: Res<Speech>) {
    if let Ok(in_words) = say!("chat-no-rematch").text(speech.language).parse() {
        friend.line().decline_rematch(in_words);
    }
}

/// The dialog comes with a refusal, and goes if the friend changes their mind.
fn follow_refusal(mut commands: Commands, friend: Res<Friend>, pause: Option<Res<State<Pause>>>) {
    let is_declined = matches!(friend.view.declined_by(), Some(Side::Friend(_)));
    let due = match pause.map(|pause| **pause) {
        Some(Pause::Off) if is_declined => Pause::Declined,
        Some(Pause::Declined) if !is_declined => Pause::Off,
        _ => return,
    };
    commands.trigger(Go::Pause(due));
}

fn draw_refusal(mut page: Page, friend: Res<Friend>) {
    let name = friend.view.friend();
    let is_here = friend.view.presence == Presence::Lingering;
    let note = if is_here { say!("may-still-accept") } else { say!("friend-is-away", friend = name) };
    let menu = Button::new(say!("menu")).key(Action::Back).brass(true).triggers(Go::To(Screen::Menu));
    // It may open in the middle of a typed berth, whose Enter must not leave the game.
    let mut chat = chat_tool();
    chat.button = chat.button.first(true);
    let review = friend.earlier_game.clone().map(|game| {
        Button::new(say!("review")).does(|commands| {
            commands.remove_resource::<Friend>();
            commands.trigger(Launch::Review(game));
        })
    });
    let tools = [chat].into_iter().chain(review).chain([menu]).collect();
    page.dialog(say!("friend-declines-rematch", friend = name), note, tools);
}
