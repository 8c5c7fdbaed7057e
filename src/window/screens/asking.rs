//! The question before a game's first help.

use super::prelude::*;
use bevy::prelude::State;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Dialog));
}

fn draw(mut canvas: Canvas, pause: Option<Res<State<Pause>>>) -> Result {
    let Some(Pause::Asking(help)) = pause.map(|pause| *pause.get()) else { return Ok(()) };
    let (ui, screen) = (canvas.dialog_ui("asking")?, canvas.layout.screen);
    ui.painter().rect_filled(screen, 0, theme::NIGHT.gamma_multiply(0.8));
    let mut rest = panel(&ui, screen.at_most(vec2(380.0, 250.0))).shrink(6.0);
    let (question, yes) = match help {
        Help::Hint => ("Take a hint?", "Take the hint"),
        Help::Odds => ("Take this help?", "Show it"),
        Help::Ships => ("Show the ships?", "Show them"),
    };
    label_in(&ui, rest.cut_top(40.0, 6.0), Align2::CENTER_CENTER, question, theme::title(28.0), theme::TEXT);
    let no = Button::new("Play on without").key(Key::Escape);
    canvas.offer(&ui, rest.cut_bottom(40.0, 9.0), no, Command::Pause(Pause::Off));
    canvas.offer(&ui, rest.cut_bottom(40.0, 9.0), Button::new(yes).primary(), Command::TakeHelp(help));
    let price = "A game with help sets no record and earns no stars. You are asked only once in a game.";
    label_in(&ui, rest, Align2::CENTER_TOP, price, theme::body(14.0), theme::DIM);
    Ok(())
}
