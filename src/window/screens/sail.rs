//! The panels of a Sail.

use super::{hud, prelude::*};
use crate::{
    analysis::voyages::Voyage,
    rules::{
        grid::Heading,
        sail::{Ending, Order},
    },
    store::{
        position::{Origin, Position, SailState},
        records::detail,
    },
    window::{art::Art, input::Aim, notices::Status, playback::Shown, states::in_game},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_game));
}

fn draw(mut canvas: Canvas, shown: Res<Shown>, status: Res<Status>, mut aim: ResMut<Aim>) -> Result {
    let Position::Sail(state @ SailState { sail, par, .. }) = &shown.0 else { return Ok(()) };
    let ui = canvas.ui("sail")?;
    hud::header(&mut canvas, "Sail", &detail(&shown), shown.is_over())?;
    let guidance = guidance(state, canvas.steering_caps());
    hud::bar(
        &mut canvas,
        &ui,
        (if shown.is_over() { "" } else { "Your helm" }, theme::BRASS),
        &guidance,
        &status,
        None,
    );
    if shown.is_over() {
        return Ok(());
    }
    let mut right = canvas.layout.right;
    let mut figures = vec![(sail.course().len().to_string(), "Moves")];
    figures.extend(par.map(|par| (par.to_string(), "Par")));
    figures.extend(
        sail.chart()
            .cargo()
            .first()
            .map(|_| (format!("{}/{}", sail.ship().cargo_count(), sail.chart().cargo().len()), "Cargo")),
    );
    figures.push((sail.undos().to_string(), "Undos"));
    let inside = panel(&ui, right.cut_top(canvas.layout.pick(104.0, 78.0), 12.0));
    inside.columns(figures.len(), 0.0).zip(&figures).for_each(|(rect, (value, name))| figure(&ui, rect, value, name));

    let has_moved = !sail.course().is_empty();
    let [undo, restart] = [Order::Undo, Order::Restart].map(|order| canvas.cap_for(order));
    let mut buttons = vec![(Button::new("Undo").cap(&undo).enabled(sail.can_undo()), Command::Sail(Order::Undo))];
    buttons.extend(par.map(|_| (Button::new("Hint").key(Key::F1), Command::AskHelp(Help::Hint))));
    buttons.push((Button::new("Restart").cap(&restart).enabled(has_moved), Command::Sail(Order::Restart)));
    hud::buttons(&mut canvas, &ui, &mut right, buttons);
    let pointed_at = compass(&mut canvas, &ui, right);
    if std::mem::replace(&mut aim.hovered_heading, pointed_at) != pointed_at {
        ui.ctx().request_repaint();
    }
    Ok(())
}

fn guidance(SailState { sail, origin, par, .. }: &SailState, caps: [String; 4]) -> String {
    let steering = format!(
        "Steer with {} ({} is north), the arrows, the compass, or a click beside the ship.",
        caps.join(" "),
        caps[0]
    );
    let goal = match (origin, par) {
        (Origin::Voyage(number), _) => Voyage::numbered(*number).map_or("", |voyage| voyage.lesson),
        (_, Some(_)) => "Collect all the cargo, then reach the harbour.",
        (_, None) => "Keep off the land, and on the chart.",
    };
    match sail.ship().ending {
        Some(Ending::Safe) if sail.chart().cargo().is_empty() => "The ship is home.".into(),
        Some(Ending::Safe) => "The cargo is ashore.".into(),
        Some(_) => "Undo takes back the last move.".into(),
        None => format!("{goal} {steering}"),
    }
}

/// Returns the heading that is pointed at.
fn compass(canvas: &mut Canvas, ui: &Ui, rect: Rect) -> Option<Heading> {
    let mut rest = panel(ui, rect);
    label_in(
        ui,
        rest.cut_top(28.0, 4.0),
        Align2::CENTER_CENTER,
        "Which way, Captain?",
        theme::title(canvas.layout.pick(23.0, 20.0)),
        theme::TEXT,
    );
    let key_size = canvas.layout.pick(vec2(66.0, 54.0), vec2(56.0, 44.0));
    let reach = ((rest.size() - key_size) / 2.0).min(Vec2::splat(100.0));
    ui.painter().circle_stroke(rest.center(), reach.min_elem(), Stroke::new(2.0, theme::LINE));
    pictures::paint(
        ui.painter(),
        Art::Rose,
        rest.center(),
        (2.0 * reach - key_size).min_elem() - 4.0,
        0.0,
        Color32::WHITE,
    );
    let mut pointed_at = None;
    for (heading, name) in
        [(Heading::North, "North"), (Heading::West, "West"), (Heading::South, "South"), (Heading::East, "East")]
    {
        let key = &canvas.cap_for(Order::Steer(heading));
        let (cols, rows) = heading.offset();
        let rect = Rect::from_center_size(rest.center() + vec2(cols.into(), rows.into()) * reach, key_size);
        let (response, is_pressed) = controls::card(ui, rect, Button::new(name).cap(key));
        ui.painter().text(
            rect.center() + vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            key,
            theme::strong(key_size.y * 0.35),
            theme::TEXT,
        );
        ui.painter().text(rect.center() + vec2(0.0, 3.0), Align2::CENTER_TOP, name, theme::body(12.0), theme::DIM);
        pointed_at = pointed_at.or(response.hovered().then_some(heading));
        if is_pressed {
            canvas.send(Command::Sail(Order::Steer(heading)));
        }
    }
    pointed_at
}
