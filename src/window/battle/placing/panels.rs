//! The page around a fleet that is being placed.

use super::{CurrentPlacing, Hand, yard};
use crate::window::battle::curtain;
use crate::window::battle::curtain::Curtain;
use crate::window::battle::friend::{Friend, Introduction};
use crate::window::board::bar::{Bar, Placeholder};
use crate::window::board::hud::{Hud, Panels, Sheet, Sides, way_out};
use crate::window::input::{Action, Device};
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Room, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::titled_panel;
use crate::window::ui::shape::Shape;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::position::{Opponent, Secrecy, Side};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_dock)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Placing)));
}

#[derive(Event, Clone, Copy)]
enum UseDock {
    PickUp(ShipIndex),
    Turn,
    Clear,
    Undo,
}

fn use_dock(order: On<UseDock>, placer: super::Placer, device: Res<Device>, mut status: ResMut<Status>) {
    let (mut placing, mut hand) = placer.into_inner();
    match *order {
        UseDock::PickUp(ship) => hand.pick_up(&mut placing.dock, ship, None),
        // A finger has no ghost to turn, and neither has a fleet that is all placed.
        UseDock::Turn if *device == Device::Touch || hand.ship(&placing.dock).is_none() => {
            status.report(hand.turn_last(&mut placing.dock));
        }
        UseDock::Turn => hand.turn_ghost(),
        UseDock::Undo => {
            placing.undo();
            (*hand, *status) = default();
        }
        UseDock::Clear => {
            placing.clear();
            (*hand, *status) = default();
        }
    }
}

fn draw(mut hud: Hud, game: Single<(&CurrentPlacing, &Hand, &Curtain)>, friend: Option<Res<Friend>>) {
    let (placing, hand, curtain) = *game;
    let about = say!("battle-about", opponent = placing.opponent(), rules = placing.rules());
    if let Some(seat) = curtain.down_for {
        let ui = &mut hud.lay_out_without_board(Sheet {
            about: vec![about],
            bar: Some(curtain::bar(placing.side(seat), None)),
            ..Sheet::new(say!("place-your-fleet"), way_out(false))
        });
        return curtain::draw(&mut hud, ui, placing.side(seat));
    }
    let (player, is_small) = (placing.side(placing.seat()), Shape::of(&hud.page.context()).is_small());
    let [turn, random, clear] = match is_small {
        true => [say!("turn-briefly"), say!("random-briefly"), say!("clear-briefly")],
        false => [say!("turn-the-ship"), say!("place-at-random"), say!("clear-the-board")],
    };
    let has_one_to_turn = *hud.device != Device::Touch || placing.dock.placed().next().is_some();
    let whose = if player == Side::You { say!("your-fleet") } else { say!("players-fleet", player) };
    let mut tools = vec![
        Button::new(turn).cap(Action::Turn).enabled(has_one_to_turn).triggers(UseDock::Turn),
        Button::new(random).key(Action::Random).triggers(super::scatter::Scatter),
        Button::new(clear).key(Action::Clear).triggers(UseDock::Clear),
        Button::new(say!("undo")).key(Action::UndoPlacing).enabled(placing.can_undo()).triggers(UseDock::Undo),
    ];
    let mut introduction = friend.as_deref().and_then(Introduction::of);
    let is_placed = hand.ship(&placing.dock).is_none();
    if !Introduction::panel_fits(&hud.page.context()) {
        tools.extend(introduction.take().map(|introduction| introduction.tool(is_placed)));
    }
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        title: if is_small && player != Side::You { whose.clone() } else { say!("place-your-fleet") },
        about: friend.as_ref().map_or(vec![about], |friend| friend.about(placing.rules())),
        way_out: way_out(false),
        board_title: Some(whose),
        bar: Some(bar(placing, hand, *hud.device)),
        tools,
        sides: Sides::ListOnRight(size::WIDE_SIDE.into()),
    });
    if let Some(introduction) = introduction {
        introduction.show_panel(&mut ui, &mut hud.page.commands, is_placed);
    }
    let ships = |ui: &mut Ui| yard::show(ui, &placing.dock, hand.ship(&placing.dock));
    if let Some(ship) = if is_small { ships(&mut ui) } else { titled_panel(&mut ui, say!("your-ships"), ships) } {
        hud.page.commands.trigger(UseDock::PickUp(ship));
    }
}

fn bar(placing: &CurrentPlacing, hand: &Hand, device: Device) -> Bar {
    let (dock, lengths) = (&placing.dock, &placing.rules().waters.lengths);
    let start =
        Button::new(if matches!(placing.opponent(), Opponent::Computer(_)) { say!("start") } else { say!("done") });
    // Only a pad's is named, and that is the same in any layout and language.
    let lift = Action::Erase.cap(device, &default(), default()).unwrap_or_default();
    let Some(ship) = hand.ship(dock) else {
        let bar = Bar::new(Some(say!("ready")), theme::GOOD, say!("fleet-ready", device, lift));
        return bar.with_entry(Placeholder::None, start.brass(true));
    };
    let guidance = match (hand.preview(dock).and_then(|preview| preview.objection), hand.bow) {
        // Only a try is refused. A ghost that is passing over a bad place just says why it is red.
        (Some(objection), _) => objection.words(),
        (None, Some(bow)) => say!("now-the-stern", bow, length = lengths[ship]),
        (None, None) if placing.secrecy() == Secrecy::Hidden && dock.placed().next().is_none() => {
            say!("look-away", player = placing.side(placing.seat()), other = placing.side(placing.seat().other()))
        }
        (None, None) => say!("placing-guidance", device, lift),
    };
    let example = placing.example(ship).map_or(Placeholder::None, Placeholder::Example);
    let button = if device == Device::Touch { start.enabled(false) } else { Button::new(say!("place")) };
    Bar::new(Some(ship_names::name(lengths, ship).words()), theme::BRASS, guidance).with_entry(example, button)
}
