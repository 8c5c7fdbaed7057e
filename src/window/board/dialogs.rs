//! The two dialogs of a game: the pause, and the question before its first help.

use super::cell::MainBoard;
use super::sharing::{CopyCode, HasCode};
use crate::window::input::Action;
use crate::window::shell::states::{Go, Pause, Screen};
use crate::window::ui::Layer;
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::Tool;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::position::Help;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_pause.run_if(in_state(Pause::On)), draw_question.run_if(in_state(Pause::Asking))).in_set(Layer::Dialog),
    );
}

/// On a main board whose game draws a pause of its own.
#[derive(Component)]
pub struct OwnPause;

/// On a main board whose [`Restart`] deals another puzzle.
#[derive(Component)]
pub struct DealsAnew;

/// The player wants this board's game from the beginning.
#[derive(EntityEvent)]
pub struct Restart {
    pub entity: Entity,
}

/// Give a hint, or turn the odds or the ships on or off.
#[derive(EntityEvent)]
pub struct TakeHelp {
    pub entity: Entity,
    pub help: Help,
}

/// On the main board, once help has been asked for that would cost a record.
#[derive(Component)]
pub struct Question {
    pub help: Help,
    pub words: Phrase,
    pub price: Phrase,
}

impl Question {
    /// For help with the game that is under way.
    pub fn new(help: Help, words: Phrase) -> Self {
        Self { help, words, price: say!("help-price") }
    }
}

type Pausable = (With<MainBoard>, Without<OwnPause>);

fn draw_pause(mut page: Page, board: Single<(Entity, Has<HasCode>, Has<DealsAnew>), Pausable>) {
    let (entity, has_code, deals_anew) = *board;
    let restart = Button::new(if deals_anew { say!("new-board") } else { say!("restart") });
    let restart = restart.key(Action::Restart).triggers(Restart { entity });
    let copy = has_code.then(|| Button::new(say!("copy-code")).key(Action::Share).triggers(CopyCode { entity }));
    page.dialog(say!("paused"), say!("pause-note"), pause_tools([restart].into_iter().chain(copy)));
}

pub fn pause_tools(own: impl IntoIterator<Item = Tool>) -> Vec<Tool> {
    let resume = Button::new(say!("resume")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off));
    let elsewhere = [
        Button::new(say!("menu")).key(Action::Menu).triggers(Go::To(Screen::Menu)),
        Button::new(say!("how-to-play")).key(Action::HowToPlay).triggers(Go::To(Screen::Help)),
        Button::new(say!("settings")).key(Action::Settings).triggers(Go::To(Screen::Settings)),
    ];
    [resume].into_iter().chain(own).chain(elsewhere).collect()
}

fn draw_question(mut page: Page, board: Single<(Entity, &Question)>, screen: Res<State<Screen>>) {
    let (entity, &Question { help, ref words, ref price }) = *board;
    let take = Button::new(say!("take-help")).primary().does(move |commands| {
        commands.trigger(TakeHelp { entity, help });
        commands.trigger(Go::Pause(Pause::Off));
    });
    let leave = if **screen == Screen::GameOver { say!("cancel") } else { say!("play-without-help") };
    let leave = Button::new(leave).key(Action::Back).triggers(Go::Pause(Pause::Off));
    page.dialog(words.clone(), price.clone(), vec![take, leave]);
}
