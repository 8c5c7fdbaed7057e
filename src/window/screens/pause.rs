//! The dialog that Esc opens in a game.

use super::prelude::*;
use crate::{play::Game, rules::sail::Order, window::setup::CurrentGame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Dialog).run_if(in_state(Pause::On)));
}

fn draw(mut canvas: Canvas, game: Option<Res<CurrentGame>>) -> Result {
    // In Sail a restart is a move, which undo takes back. At the start, there is only a new game left to ask for.
    let restart = match game.as_deref() {
        Some(CurrentGame(Game::Sail(game))) if !game.state().sail.course().is_empty() => Command::Sail(Order::Restart),
        _ => Command::Again,
    };
    let (ui, screen) = (canvas.dialog_ui("pause")?, canvas.layout.screen);
    ui.painter().rect_filled(screen, 0, theme::NIGHT.gamma_multiply(0.9));
    let mut rest = panel(&ui, screen.at_most(vec2(320.0, 368.0))).shrink(6.0);
    label_in(&ui, rest.cut_top(44.0, 10.0), Align2::CENTER_CENTER, "Paused", theme::title(32.0), theme::TEXT);
    for (button, command) in [
        (Button::new("Resume").key(Key::Escape).primary(), Command::Pause(Pause::Off)),
        (Button::new("Restart").key(Key::R), restart),
        (Button::new("Menu").key(Key::M), Command::Go(Screen::Menu)),
        (Button::new("How to play").key(Key::H), Command::Go(Screen::Help)),
        (Button::new("Settings").key(Key::O), Command::Go(Screen::Settings)),
    ] {
        canvas.offer(&ui, rest.cut_top(40.0, 9.0), button, command);
    }
    label_in(&ui, rest, Align2::CENTER_BOTTOM, "Games are saved after every move.", theme::body(13.0), theme::DIM);
    Ok(())
}
