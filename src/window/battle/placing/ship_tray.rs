//! The ship tray: a card for each ship of the fleet, which can be clicked or dragged out to pick that ship up.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::fleet_list::square_size_for_ship;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Rect, Ui};
use dead_reckoning::rules::fleet::FleetBuilder;
use dead_reckoning::rules::ship_names::{ShipIndex, ship_class, ship_name};

/// The space, in points, between two cards and around the contents of each.
const GAP: f32 = 4.0;
const MIN_CARD_WIDTH: f32 = 104.0;
const MAX_CARD_HEIGHT: f32 = 64.0;

/// Draws the tray, with the current ship's card selected.
///
/// Returns the ship that was clicked, or that has just been dragged out. A drag within the tray only scrolls it.
pub fn show(ui: &mut Ui, builder: &FleetBuilder, current_ship: Option<ShipIndex>) -> Option<ShipIndex> {
    let tray_rect = ui.available_rect_before_wrap();
    let ship_count = builder.fleet_rules().lengths.len();
    let columns = column_count(tray_rect, ship_count);
    let pointer = ui.input(|input| input.pointer.clone());

    // From one frame to the next, egui's memory has the ship on whose card the pointer went down.
    let memory_id = ui.id().with("grabbed");
    let mut grabbed_ship = ui.data_mut(|memory| memory.remove_temp::<ShipIndex>(memory_id));
    let mut clicked_ship = None;
    layout::scrollable(ui, |ui| {
        let heights = size::BUTTON_HEIGHT..=MAX_CARD_HEIGHT;
        layout::grid(ui, ship_count, columns, heights, GAP, |ui, ship| {
            if pointer.primary_pressed() && ui.is_enabled() && ui.rect_contains_pointer(ui.max_rect()) {
                grabbed_ship = Some(ship);
            }
            let is_clicked = draw_ship_card(ui, builder, ship, current_ship == Some(ship));
            if is_clicked {
                clicked_ship = Some(ship);
            }
        });
    });

    let has_left_tray = pointer
        .latest_pos()
        .is_some_and(|position| !tray_rect.contains(position));
    if has_left_tray {
        return clicked_ship.or(grabbed_ship);
    }
    if let Some(ship) = grabbed_ship
        && pointer.primary_down()
    {
        ui.data_mut(|memory| memory.insert_temp(memory_id, ship));
    }
    clicked_ship
}

/// The fewest columns that show every card without scrolling, but no more than the tray's width allows.
fn column_count(tray_rect: Rect, ship_count: usize) -> usize {
    let max_rows = ((tray_rect.height() + GAP) / (size::BUTTON_HEIGHT + GAP)).max(1.0) as usize;
    let max_columns = ((tray_rect.width() + GAP) / (MIN_CARD_WIDTH + GAP)).max(1.0) as usize;
    ship_count.div_ceil(max_rows).min(max_columns)
}

/// Draws a ship's card, and returns whether it was pressed.
fn draw_ship_card(ui: &mut Ui, builder: &FleetBuilder, ship: ShipIndex, is_current: bool) -> bool {
    let name = ship_name(&builder.fleet_rules().lengths, ship).to_phrase();
    let card = Button::new(name).shortcut_hint(Action::Click).selected(is_current);
    card.show_as_card(ui, GAP, |ui| {
        let inner_rect = ui.max_rect().shrink2(egui::vec2(2.0, 0.0));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(inner_rect));
        ui.spacing_mut().item_spacing = egui::vec2(GAP, 0.0);
        draw_card_contents(&mut ui, builder, ship);
    })
}

/// Draws the ship's name over its picture and its length. A placed ship is dimmed, and has a tick for its length.
fn draw_card_contents(ui: &mut Ui, builder: &FleetBuilder, ship: ShipIndex) {
    let lengths = &builder.fleet_rules().lengths;
    let length = lengths[ship];
    let is_placed = builder.placement(ship).is_some();

    let style = if is_placed { TextStyle::DIM } else { TextStyle::BODY };
    let mut name = ship_name(lengths, ship).to_phrase();
    if !style.fits(ui, &name, 1) {
        // Ships of one class are alike, so the numeral is the part of the name that can be spared.
        name = ship_class(lengths, ship).to_phrase();
    }
    style.show_one_line(ui, name);

    let draw_length_or_tick = |ui: &mut Ui| {
        if is_placed {
            TextStyle::DIM.coloured(theme::POSITIVE).show_one_line(ui, "✓");
        } else {
            TextStyle::DIM.show_one_line(ui, length);
        }
    };
    let draw_picture = |ui: &mut Ui| {
        let available = ui.available_rect_before_wrap();
        let square_size = square_size_for_ship(available, lengths, ship);
        let centre = available.left_center() + egui::Vec2::X * square_size * f32::from(length) / 2.0;
        let tint = if is_placed {
            theme::PLACED_SHIP_TINT
        } else {
            Color32::WHITE
        };
        pictures::paint_art(ui.painter(), Art::ship(lengths, ship), centre, square_size, 0.0, tint);
    };
    layout::split_row(ui, ui.available_height(), draw_length_or_tick, draw_picture);
}
