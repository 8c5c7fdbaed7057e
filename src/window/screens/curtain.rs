//! Between two players' turns. The scene behind it already holds neither fleet; this only says whose turn is next.

use super::{hud, prelude::*};
use crate::{
    play::battle::report,
    store::position::{Opponent, Position},
    window::{art::Art, notices::Status, playback::Shown, states::OnBoard, turns::Curtain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Ending).run_if(in_state(OnBoard)));
}

fn draw(mut canvas: Canvas, curtain: Res<Curtain>, shown: Option<Res<Shown>>) -> Result {
    let Some(seat) = **curtain else { return Ok(()) };
    let (ui, name) = (canvas.ui("curtain")?, Opponent::Human.seat_name(seat));
    let last_shot = match shown.as_deref() {
        Some(Shown(Position::Battle(state))) => {
            state.battle.shots().last().map(|&shot| format!("{}. ", report(state, shot)))
        }
        _ => None,
    };
    let guidance = format!("{}Pass the screen to {name}.", last_shot.as_deref().unwrap_or_default());
    hud::bar(&mut canvas, &ui, ("Curtain", theme::TEXT), &guidance, &Status::Quiet, None);

    // After a shot its splash stays in view, since both players know of it.
    let layout = &canvas.layout;
    let own_side = Rect::from_x_y_ranges(layout.left.x_range(), layout.body.min.y..=layout.left.max.y);
    let cloth = if last_shot.is_some() { own_side } else { layout.body };
    ui.painter().rect_filled(cloth.expand(3.0), 0, theme::NIGHT);
    let mut rest = panel(&ui, cloth).at_most(vec2(280.0, 270.0));
    pictures::paint(ui.painter(), Art::Rose, rest.cut_top(90.0, 12.0).center(), 90.0, 0.0, Color32::WHITE);
    // The title face has old-style figures, whose 1 looks like an I.
    label_in(&ui, rest.cut_top(44.0, 4.0), Align2::CENTER_CENTER, name, theme::strong(28.0), theme::TEXT);
    canvas.offer(&ui, rest.cut_bottom(40.0, 8.0), Button::new("I am ready").primary(), Command::LiftCurtain);
    label_in(&ui, rest, Align2::CENTER_TOP, "Go on when only you can see the screen.", theme::body(14.0), theme::DIM);
    Ok(())
}
