//! The page around a fleet that is being placed.

use super::{CurrentPlacing, Hand};
use crate::{
    position::{Opponent, Side},
    rules::ship_names::{self, ShipIndex},
    window::{
        battle::curtain::{self, Curtain},
        board::prelude::*,
        ui::{
            fleet_list::{self, Standing},
            layout::Extent,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_dock).add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Placing)));
}

#[derive(Event, Clone, Copy)]
enum UseDock {
    PickUp(ShipIndex),
    Turn,
    Random,
    Clear,
}

fn use_dock(order: On<UseDock>, placer: super::Placer, mut status: ResMut<Status>) {
    let (mut placing, mut hand) = placer.into_inner();
    match *order {
        UseDock::PickUp(ship) => hand.pick_up(&mut placing.dock, ship, None),
        UseDock::Turn => hand.lie = hand.lie.turned(),
        UseDock::Random => status.report(hand.scatter(&mut placing)),
        UseDock::Clear => {
            placing.clear();
            (*hand, *status) = default();
        }
    }
}

fn draw(mut hud: Hud, game: Single<(&CurrentPlacing, &Hand, &Curtain)>) {
    let (placing, hand, curtain) = *game;
    let about = say!("battle-about", opponent = placing.opponent(), rules = placing.rules());
    let ui = &mut hud.open(say!("place-your-fleet"), about, false);
    if let Some(seat) = curtain.down_for {
        hud.bar(ui, curtain::bar(seat, None));
        return curtain::draw(&mut hud, ui, seat);
    }
    hud.bar(ui, bar(placing, hand));
    hud.right(ui, size::WIDE_SIDE, |hud, ui| {
        let dock = &placing.dock;
        side(ui, Edge::Bottom, Extent::Buttons(3), |ui| {
            for (button, order) in [
                (
                    Button::new(say!("turn-the-ship")).cap(Action::Turn).enabled(hand.ship(dock).is_some()),
                    UseDock::Turn,
                ),
                (Button::new(say!("place-at-random")).key(Action::Random), UseDock::Random),
                (Button::new(say!("clear-the-board")).key(Action::Clear), UseDock::Clear),
            ] {
                if button.show(ui) {
                    hud.page.commands.trigger(order);
                }
            }
        });
        let standing = |ship| match dock.berth(ship) {
            Some(_) => Standing::Placed,
            None if hand.ship(dock) == Some(ship) => Standing::Next,
            None => Standing::Ready,
        };
        if let Some(ship) =
            titled_panel(ui, say!("your-ships"), |ui| fleet_list::show(ui, &dock.waters().lengths, standing))
        {
            hud.page.commands.trigger(UseDock::PickUp(ship));
        }
    });
    let player = placing.opponent().side(placing.seat());
    hud.main_board(ui, Some(if player == Side::You { say!("your-fleet") } else { say!("players-fleet", player) }));
}

fn bar(placing: &CurrentPlacing, hand: &Hand) -> Bar {
    let (dock, lengths) = (&placing.dock, &placing.rules().waters.lengths);
    let Some(ship) = hand.ship(dock) else {
        let start =
            Button::new(if placing.opponent() == Opponent::Human { say!("done") } else { say!("start") }).brass(true);
        return Bar::new(Some(say!("ready")), theme::GOOD, say!("fleet-ready")).with_entry(Placeholder::None, start);
    };
    let guidance = hand.bow.map_or(say!("placing-guidance"), |bow| say!("now-the-stern", bow, length = lengths[ship]));
    let example = placing.example(ship).map_or(Placeholder::None, Placeholder::Example);
    let bar = Bar::new(Some(ship_names::name(lengths, ship).words()), theme::BRASS, guidance)
        .with_entry(example, Button::new(say!("place")));
    match hand.preview(dock).and_then(|preview| preview.objection) {
        Some(objection) => Bar { guidance: Status::Advice(objection.words()), ..bar },
        None => bar,
    }
}
