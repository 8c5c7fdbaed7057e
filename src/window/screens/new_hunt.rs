//! Classic or Sonar.

use super::{illustrations, menu::game_card, prelude::*};
use crate::{play::Plan, rules::hunt::Variant};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::NewHunt)));
}

fn draw(mut canvas: Canvas) -> Result {
    let ui = canvas.ui("new hunt")?;
    canvas.backdrop(&ui);
    let mut rest = canvas.layout.body.at_most(vec2(780.0, 470.0));
    label_in(
        &ui,
        rest.cut_top(24.0, 20.0),
        Align2::CENTER_CENTER,
        "Pick a hunt. Enter starts Classic.",
        theme::strong(15.0),
        theme::BRASS,
    );
    let variants = [
        (
            Variant::Classic,
            ("Classic", "Five ships on a hundred squares, and nothing to go on but luck.", Key::Num1),
            illustrations::hunt(),
        ),
        (
            Variant::Sonar,
            (
                "Sonar",
                "Each miss leaves a buoy that shows how far the nearest ship is. Reason your way to all five, and beat the solver.",
                Key::Num2,
            ),
            illustrations::sonar(),
        ),
    ];
    for ((variant, words, picture), rect) in variants.into_iter().zip(rest.columns(2, 24.0)) {
        if game_card(&ui, rect, Button::new(words.0).first(variant == Variant::Classic), words, &picture) {
            canvas.send(Command::Begin(Plan::Hunt(variant), None));
        }
    }
    canvas.header(&ui, "New hunt", "", ("Menu", Command::Back));
    Ok(())
}
