//! The two dialogs of a game: the pause, and the question before its first help.

use super::cell::MainBoard;
use crate::{position::Help, window::ui::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Drawing,
        (draw_pause.run_if(in_state(Pause::On)), draw_question.run_if(in_state(Pause::Asking))).in_set(Layer::Dialog),
    );
}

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
}

fn draw_pause(mut page: Page, board: Single<Entity, With<MainBoard>>) {
    page.dialog(say!("paused"), |ui, commands| {
        if Button::new(say!("resume")).key(Action::Back).primary().show(ui) {
            commands.trigger(Go::Pause(Pause::Off));
        }
        if Button::new(say!("restart")).key(Action::Restart).show(ui) {
            commands.trigger(Restart { entity: *board });
        }
        for (name, action, screen) in [
            (say!("menu"), Action::Menu, Screen::Menu),
            (say!("how-to-play"), Action::HowToPlay, Screen::Help),
            (say!("settings"), Action::Settings, Screen::Settings),
        ] {
            if Button::new(name).key(action).show(ui) {
                commands.trigger(Go::To(screen));
            }
        }
        Text::SMALL.show(ui, say!("pause-note"));
    });
}

fn draw_question(mut page: Page, board: Single<(Entity, &Question)>) {
    let (entity, question) = *board;
    page.dialog(question.words.clone(), |ui, commands| {
        Text::DIM.show(ui, say!("help-price"));
        let is_taken = Button::new(say!("take-help")).primary().show(ui);
        if is_taken {
            commands.trigger(TakeHelp { entity, help: question.help });
        }
        if Button::new(say!("play-without-help")).key(Action::Back).show(ui) || is_taken {
            commands.trigger(Go::Pause(Pause::Off));
        }
    });
}
