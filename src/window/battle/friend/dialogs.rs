//! The dialogs of a game with a friend: the pause, resigning, and a knock at the door.

use super::chat::chat_tool;
use super::{Abandon, Friend, ShowInvitation};
use crate::window::board::dialogs::pause_tools;
use crate::window::input::Action;
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Go, Pause, Screen, Step};
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::ui::{Layer, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::net::letter::Role;
use dead_reckoning::net::party::Presence;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resign);
    let is_open = resource_exists::<Friend>;
    app.add_systems(Update, open_the_door.in_set(Step::Show).run_if(is_open));
    let dialogs = (
        draw_pause.run_if(in_state(Pause::On)),
        draw_resigning.run_if(in_state(Pause::Resigning)),
        draw_knock.run_if(in_state(Pause::Knocking)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Layer::Dialog).run_if(is_open));
}

#[derive(Event)]
struct Resign;

fn draw_pause(mut page: Page, friend: Res<Friend>) {
    let resign = Button::new(if friend.view.presence == Presence::Here { say!("resign") } else { say!("give-up") });
    // A host whose address has changed sends a new link, and its guest pastes that.
    let link = match friend.view.role {
        Role::Host => Button::new(say!("invitation")).key(Action::Invitation).triggers(ShowInvitation),
        Role::Guest => Button::new(say!("new-link")).key(Action::Invitation).triggers(Go::To(Screen::Friend)),
    };
    let own = [
        Some(resign.key(Action::Resign).triggers(Go::Pause(Pause::Resigning))),
        friend.view.has_met().then(chat_tool),
        (!friend.view.presence.is_in_earshot()).then_some(link),
    ];
    let note = if friend.is_friends_page { say!("friends-page-note") } else { say!("friend-pause-note") };
    page.dialog(say!("paused"), note, pause_tools(own.into_iter().flatten()));
}

fn draw_resigning(mut page: Page, friend: Res<Friend>) {
    let stay = Button::new(say!("play-on")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off));
    let has_begun = friend.view.state.as_ref().is_some_and(|state| state.has_begun());
    if friend.view.presence == Presence::Here {
        let note = if has_begun { say!("resign-note", friend = friend.view.friend()) } else { say!("call-off-note") };
        page.dialog(
            say!("ask-resign"),
            note,
            vec![stay, Button::new(say!("resign")).key(Action::Yes).triggers(Resign)],
        );
    } else {
        let leave = Button::new(say!("give-up")).key(Action::Yes).triggers(Abandon);
        page.dialog(say!("ask-give-up"), say!("give-up-note"), vec![stay, leave]);
    }
}

fn resign(_: On<Resign>, friend: Res<Friend>, mut status: ResMut<Status>, mut commands: Commands) {
    status.report(friend.line().resign());
    commands.trigger(Go::Pause(Pause::Off));
}

/// The dialog comes with a knock, and goes with it.
fn open_the_door(mut commands: Commands, friend: Res<Friend>, pause: Option<Res<State<Pause>>>) {
    let due = match (pause.map(|pause| **pause), friend.view.knock) {
        (Some(Pause::Off), Some(_)) => Pause::Knocking,
        (Some(Pause::Knocking), None) => Pause::Off,
        _ => return,
    };
    commands.trigger(Go::Pause(due));
}

fn draw_knock(mut page: Page, friend: Res<Friend>) {
    let Some((name, code)) = friend.view.knock else { return };
    let answer = |button: Button, lets_in| {
        let line = friend.line().clone();
        button.does(move |_| line.answer_knock(code, lets_in))
    };
    let tools = vec![
        answer(Button::new(say!("let-in")).key(Action::LetIn).brass(true), true),
        answer(Button::new(say!("decline")).key(Action::Back), false),
    ];
    page.dialog_with(say!("asks-to-join", friend = name), tools, |ui, _| {
        Text::FIGURE.coloured(theme::BRASS).show(ui, code.to_string());
        Text::DIM.show(ui, say!("compare-codes"));
    });
}
