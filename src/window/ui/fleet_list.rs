//! A fleet of any size in a panel. The more ships, the less is said of each, so that all stay in view.

use super::{
    art::Art,
    layout::{self, spaced_columns},
    pictures,
    text::{Text, explain},
    theme,
};
use crate::{
    rules::ship_names::{self, ShipIndex},
    window::words::{Phrase, Worded},
};
use bevy_egui::egui::{Align, Color32, Layout, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};

const LOWEST_ROW: f32 = 19.0;
const ROW_FOR_TWO_LINES: f32 = 42.0;
const HIGHEST_ROW: f32 = 62.0;
const WIDTH_FOR_A_NAME: f32 = 130.0;

fn in_full(lengths: &[u8], ship: ShipIndex, is_sunk: bool) -> Phrase {
    let (name, length) = (ship_names::name(lengths, ship), lengths[ship]);
    if is_sunk { say!("ship-sunk", name) } else { say!("ship-with-length", name, length) }
}

pub fn show(ui: &mut Ui, lengths: &[u8], is_sunk: impl Fn(ShipIndex) -> bool) {
    let columns = (lengths.len() as f32 * LOWEST_ROW / ui.available_height().max(LOWEST_ROW)).ceil() as usize;
    let rows = lengths.len().div_ceil(columns);
    let height = (ui.available_height() / rows as f32).min(HIGHEST_ROW).floor();
    let flow =
        if height >= ROW_FOR_TWO_LINES { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Center) };
    spaced_columns(ui, columns, 6.0, |ui, column| {
        layout::tight(ui, Align::Min, |ui| {
            for ship in (column * rows..lengths.len()).take(rows) {
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                entry(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(flow)), lengths, ship, is_sunk(ship));
                if rect.width() < WIDTH_FOR_A_NAME {
                    explain(&response, ship_names::name(lengths, ship).words());
                }
            }
        });
    });
}

fn entry(ui: &mut Ui, lengths: &[u8], ship: ShipIndex, is_sunk: bool) {
    let (name, length) = (ship_names::name(lengths, ship), lengths[ship]);
    let text = if is_sunk { Text::DIM } else { Text::BODY };
    ui.spacing_mut().item_spacing.x = 4.0;
    match (ui.layout().is_vertical(), ui.available_width() >= WIDTH_FOR_A_NAME) {
        (true, _) => {
            ui.add_space(3.0);
            text.line(ui, in_full(lengths, ship, is_sunk));
        }
        (false, true) => text.line(ui, say!("length-and-ship", name, length)),
        (false, false) => text.line(ui, length),
    }
    let room = ui.available_rect_before_wrap();
    silhouette(ui, lengths, ship, room.left_center(), square_in(room, lengths, ship), is_sunk);
}

/// Short ships are drawn to one scale, and long ones as large as fits.
pub fn square_in(room: Rect, lengths: &[u8], ship: ShipIndex) -> f32 {
    let scale_by = f32::from(lengths[0].min(lengths[ship].max(6)));
    (room.width() / scale_by).min(room.height() - 2.0).clamp(2.0, 34.0)
}

fn silhouette(ui: &Ui, lengths: &[u8], ship: ShipIndex, left: Pos2, square: f32, is_sunk: bool) {
    let (width, tint) = (square * f32::from(lengths[ship]), if is_sunk { theme::WRECK } else { Color32::WHITE });
    pictures::paint(ui.painter(), Art::ship(lengths, ship), left + Vec2::X * width / 2.0, square, 0.0, tint);
    if is_sunk {
        ui.painter().hline(left.x..=left.x + width, left.y, Stroke::new(2.0, theme::FIRE));
    }
}

/// The ships alone, end to end in as many rows as it takes, and no higher than `most`. Pointing at one names it.
pub fn in_line(ui: &mut Ui, lengths: &[u8], most: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    let width = ui.available_width();
    let fits = |&square: &f32| {
        let places = lined_up(lengths, square, width);
        places.iter().all(|place| place.max.x <= width && place.max.y <= most)
    };
    let square = (3..=20_u8).rev().map(f32::from).find(fits).unwrap_or(2.0);
    let places = lined_up(lengths, square, width);
    let (id, whole) = ui.allocate_space(vec2(width, places.last().map_or(0.0, |last| last.max.y)));
    for (ship, place) in places.into_iter().map(|place| place.translate(whole.min.to_vec2())).enumerate() {
        silhouette(ui, lengths, ship, place.left_center(), square, is_sunk(ship));
        explain(&ui.interact(place.expand(1.5), id.with(ship), Sense::hover()), in_full(lengths, ship, is_sunk(ship)));
    }
}

fn lined_up(lengths: &[u8], square: f32, width: f32) -> Vec<Rect> {
    const GAP: f32 = 3.0;
    let mut corner = Pos2::ZERO;
    let place = |&length: &u8| {
        let size = vec2(f32::from(length) * square, square);
        if corner.x > 0.0 && corner.x + size.x > width {
            corner = Pos2::new(0.0, corner.y + square + GAP);
        }
        corner.x += size.x + GAP;
        Rect::from_min_size(corner - Vec2::X * (size.x + GAP), size)
    };
    lengths.iter().map(place).collect()
}
