//! The panels around a fleet being placed.

use super::{
    hud::{self, Entry},
    prelude::*,
};
use crate::{
    rules::{ship_names, wording::counted},
    store::position::Opponent,
    window::{
        input::{Aim, Hand},
        notices::Status,
        setup::CurrentPlacing,
        turns::curtain_is_up,
        widgets::fleet_list::{self, Standing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Drawing,
        (draw_list, draw_bar.run_if(curtain_is_up)).in_set(Layer::Screen).run_if(in_state(Screen::Placing)),
    );
}

fn draw_list(mut canvas: Canvas, placing: Res<CurrentPlacing>, hand: Res<Hand>) -> Result {
    hud::header(
        &mut canvas,
        "Place your fleet",
        &format!("{} · {}", placing.opponent().name(), placing.rules()),
        false,
    )?;
    let (ui, dock, mut right) = (canvas.players_ui("placing")?, &placing.dock, canvas.layout.right);
    let buttons = vec![
        (Button::new("Turn the ship").cap("Space").enabled(hand.ship(dock).is_some()), Command::TurnShip),
        (Button::new("Place at random").key(Key::F5), Command::PlaceAtRandom),
        (Button::new("Clear the board").key(Key::Delete), Command::ClearShips),
    ];
    hud::buttons(&mut canvas, &ui, &mut right, buttons);
    let standing = |ship| match dock.berth(ship) {
        Some(_) => Standing::Placed,
        None if hand.ship(dock) == Some(ship) => Standing::Next,
        None => Standing::Ready,
    };
    if let Some(ship) = fleet_list::show(&ui, titled_panel(&ui, right, "Your ships"), &dock.waters().lengths, standing)
    {
        canvas.send(Command::PickUp(ship));
    }
    Ok(())
}

fn draw_bar(
    mut canvas: Canvas,
    placing: Res<CurrentPlacing>,
    hand: Res<Hand>,
    aim: Res<Aim>,
    status: Res<Status>,
) -> Result {
    let (ui, dock) = (canvas.players_ui("bar")?, &placing.dock);
    let lengths = &dock.waters().lengths;
    let (lead, guidance) = match (hand.ship(dock), hand.bow) {
        (None, _) => ("Ready".into(), "Start, or drag a ship to move it. Right-click turns it.".into()),
        (Some(ship), None) => {
            (ship_names::name(lengths, ship), "Drag it from the list, or click its bow and then its stern.".into())
        }
        (Some(ship), Some(bow)) => (
            ship_names::name(lengths, ship),
            format!("The bow is on {bow}. Now its stern: it is {} long.", counted(lengths[ship].into(), "square")),
        ),
    };
    let objection = hand.preview(dock).and_then(|preview| preview.berth.err()).filter(|_| *status == Status::Quiet);
    let status = objection.map_or_else(|| status.clone(), |reason| Status::Refusal(reason.to_string()));
    let is_ready = dock.launch().is_some();
    let action = match placing.opponent() {
        _ if !is_ready => "Place",
        Opponent::Human => "Done",
        Opponent::Computer(_) => "Start",
    };
    let example = hand.ship(dock).and_then(|ship| placing.example(ship)).map(|example| format!("like {example}"));
    let entry = Entry {
        text: &aim.typed,
        example: example.as_deref().unwrap_or_default(),
        button: Button::new(action).brass(is_ready),
    };
    hud::bar(
        &mut canvas,
        &ui,
        (&lead, if is_ready { theme::GOOD } else { theme::BRASS }),
        &guidance,
        &status,
        Some(entry),
    );
    Ok(())
}
