//! The fleet as cards, to pick a ship from or drag one out of.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::fleet_list::square_size_for_ship;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::rules::fleet::FleetBuilder;
use dead_reckoning::rules::ship_names::{self, ShipIndex};

const GAP: f32 = 4.0;
const MIN_CARD_WIDTH: f32 = 104.0;
const MAX_CARD_HEIGHT: f32 = 64.0;

/// Returns a ship that was clicked, or has just been dragged out. A drag within the list only scrolls it.
pub fn show(ui: &mut Ui, dock: &FleetBuilder, next: Option<ShipIndex>) -> Option<ShipIndex> {
    let (room, count, id) = (
        ui.available_rect_before_wrap(),
        dock.fleet_rules().lengths.len(),
        ui.id().with("grabbed"),
    );
    let rows = ((room.height() + GAP) / (size::BUTTON_HEIGHT + GAP)).max(1.0) as usize;
    let across = count
        .div_ceil(rows)
        .min(((room.width() + GAP) / (MIN_CARD_WIDTH + GAP)).max(1.0) as usize);
    let pointer = ui.input(|input| input.pointer.clone());
    let mut grabbed = ui.data_mut(|data| data.remove_temp::<Option<ShipIndex>>(id)).flatten();
    let mut clicked = None;
    layout::scrollable(ui, |ui| {
        layout::grid(
            ui,
            count,
            across,
            size::BUTTON_HEIGHT..=MAX_CARD_HEIGHT,
            GAP,
            |ui, ship| {
                if pointer.primary_pressed() && ui.is_enabled() && ui.rect_contains_pointer(ui.max_rect()) {
                    grabbed = Some(ship);
                }
                clicked = draw_ship_card(ui, dock, ship, next == Some(ship))
                    .then_some(ship)
                    .or(clicked);
            },
        );
    });
    let dragged_out = grabbed.take_if(|_| pointer.latest_pos().is_some_and(|at| !room.contains(at)));
    ui.data_mut(|data| data.insert_temp(id, grabbed.filter(|_| pointer.primary_down())));
    clicked.or(dragged_out)
}

fn draw_ship_card(ui: &mut Ui, dock: &FleetBuilder, ship: ShipIndex, is_next: bool) -> bool {
    let (lengths, is_placed) = (&dock.fleet_rules().lengths, dock.placement(ship).is_some());
    let (name, length) = (ship_names::ship_name(lengths, ship).to_phrase(), lengths[ship]);
    let (text, tint) = if is_placed {
        (TextStyle::DIM, theme::PLACED_SHIP_TINT)
    } else {
        (TextStyle::BODY, Color32::WHITE)
    };
    Button::new(&name)
        .shortcut_hint(Action::Click)
        .selected(is_next)
        .show_as_card(ui, GAP, |ui| {
            let inside = ui.max_rect().shrink2(egui::vec2(2.0, 0.0));
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(inside));
            ui.spacing_mut().item_spacing = egui::vec2(GAP, 0.0);
            // Sister ships are alike, so the numeral is what can be spared.
            text.show_one_line(
                ui,
                if text.fits(ui, &name, 1) {
                    name
                } else {
                    ship_names::ship_class(lengths, ship).to_phrase()
                },
            );
            let standing = |ui: &mut Ui| {
                if is_placed {
                    TextStyle::DIM.coloured(theme::POSITIVE).show_one_line(ui, "✓")
                } else {
                    TextStyle::DIM.show_one_line(ui, length)
                }
            };
            layout::split_row(ui, ui.available_height(), standing, |ui| {
                let room = ui.available_rect_before_wrap();
                let square = square_size_for_ship(room, lengths, ship);
                let centre = room.left_center() + egui::Vec2::X * square * f32::from(length) / 2.0;
                pictures::paint_art(ui.painter(), Art::ship(lengths, ship), centre, square, 0.0, tint);
            });
        })
}
