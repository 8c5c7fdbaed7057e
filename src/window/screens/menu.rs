//! The main menu.

use super::{illustrations, prelude::*};
use crate::{
    store::records::standing,
    window::{scene::BoardScene, setup::Continuable, widgets::keycap},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::Menu)));
}

fn draw(mut canvas: Canvas, continuable: Res<Continuable>) -> Result {
    let (ui, layout) = (canvas.ui("menu")?, canvas.layout.clone());
    canvas.backdrop(&ui);
    let mut rest = layout.screen.shrink(layout.gap * 2.0).at_most(layout.pick(vec2(1008.0, 634.0), vec2(840.0, 530.0)));
    ui.painter().text(
        rest.cut_top(layout.pick(100.0, 76.0), 0.0).center(),
        Align2::CENTER_CENTER,
        "Dead Reckoning",
        theme::title(layout.pick(76.0, 58.0)),
        theme::TEXT,
    );
    label_in(
        &ui,
        rest.cut_top(24.0, layout.gap),
        Align2::CENTER_CENTER,
        "Three games on the open sea",
        theme::body(18.0),
        theme::DIM,
    );

    let slot = rest.cut_top(42.0, layout.gap * 1.6).at_most(vec2(360.0, 42.0));
    match continuable.get() {
        Some(Some(game)) => {
            let label = format!("Continue: {}, {}", game.position.kind().name(), standing(&game.position).1);
            canvas.offer(&ui, slot, Button::new(&label).primary(), Command::Continue(game.file.path.clone()));
        }
        Some(None) => {
            _ = label_in(
                &ui,
                slot,
                Align2::CENTER_CENTER,
                "Pick a game: click it, or press its number.",
                theme::strong(15.0),
                theme::BRASS,
            )
        }
        None => {}
    }

    let footer = rest.cut_bottom(38.0, layout.gap * 1.8).at_most(vec2(620.0, 38.0));
    let games = [
        (
            "Battle",
            "Hide your fleet and sink theirs, against the computer or a friend.",
            illustrations::battle(),
            Key::Num1,
            Screen::NewBattle,
        ),
        (
            "Hunt",
            "Five ships lie hidden. Find them in the fewest shots.",
            illustrations::sonar(),
            Key::Num2,
            Screen::NewHunt,
        ),
        (
            "Sail",
            "Ride the currents to harbour. Keep off the rocks and on the chart.",
            illustrations::voyage(),
            Key::Num3,
            Screen::NewSail,
        ),
    ];
    for ((name, about, picture, key, screen), rect) in games.into_iter().zip(rest.columns(3, layout.gap * 1.2)) {
        let is_first = key == Key::Num1 && matches!(continuable.get(), Some(None));
        if game_card(&ui, rect, Button::new(name).first(is_first), (name, about, key), &picture) {
            canvas.send(Command::Go(screen));
        }
    }

    let others = [
        ("How to play", Key::H, Command::Go(Screen::Help)),
        ("Records", Key::R, Command::Go(Screen::Records)),
        ("Settings", Key::O, Command::Go(Screen::Settings)),
        ("Quit", Key::Q, Command::Quit),
    ];
    for ((name, key, command), rect) in others.into_iter().zip(footer.columns(4, 12.0)) {
        canvas.offer(&ui, rect, Button::new(name).key(key), command);
    }
    Ok(())
}

/// A picture, a name with its key, and a line or two. Returns whether it was chosen.
pub fn game_card(
    ui: &Ui,
    rect: Rect,
    button: Button,
    (name, about, key): (&str, &str, Key),
    picture: &BoardScene,
) -> bool {
    let (response, is_pressed) = controls::card(ui, rect, button.key(key));
    let mut rest = rect.shrink(14.0);
    let behind = if response.hovered() { theme::RAISED } else { theme::PANEL };
    pictures::sketch(ui, rest.cut_top((rest.width() * 2.0 / 3.0).min(rest.height() - 110.0), 12.0), picture, behind);
    let mut rest = rest.shrink2(vec2(4.0, 0.0));
    let title = rest.cut_top(38.0, 4.0);
    ui.painter().text(title.left_center(), Align2::LEFT_CENTER, name, theme::title(30.0), theme::TEXT);
    keycap(ui, title, key.name(), theme::DIM);
    paragraph(ui, &mut rest, about, theme::body(15.0), theme::DIM);
    is_pressed
}
