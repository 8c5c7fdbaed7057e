//! The fleet list that fills a panel, with a row for each entry.

use super::ship_group::{ShipGroup, group_ships};
use crate::window::ui::layout;
use crate::window::ui::text::{TextStyle, show_tooltip};
use bevy_egui::egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

const MIN_ROW_HEIGHT: f32 = 19.0;
/// A row of at least this height has its full description above its picture.
const TWO_LINE_ROW_HEIGHT: f32 = 42.0;
const MAX_ROW_HEIGHT: f32 = 62.0;
/// A row of one line that is narrower than this has only numbers beside its picture.
const MIN_WIDTH_FOR_NAME: f32 = 130.0;
const COLUMN_GAP: f32 = 6.0;
/// The space between a row's text and the picture beside it.
const TEXT_GAP: f32 = 4.0;
/// The space above the text of a row of two lines.
const TWO_LINE_TOP_PADDING: f32 = 3.0;

/// Lists the fleet in the remaining space, in as many columns as it takes to fit.
pub fn show(ui: &mut Ui, lengths: &[u8], is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = group_ships(lengths, is_sunk);
    let height_in_one_column = groups.len() as f32 * MIN_ROW_HEIGHT;
    let column_count = (height_in_one_column / ui.available_height().max(MIN_ROW_HEIGHT)).ceil() as usize;
    let row_count = groups.len().div_ceil(column_count);
    let row_height = (ui.available_height() / row_count as f32).min(MAX_ROW_HEIGHT).floor();

    layout::spaced_columns(ui, column_count, COLUMN_GAP, |ui, column| {
        layout::without_spacing(ui, Align::Min, |ui| {
            for &group in groups.iter().skip(column * row_count).take(row_count) {
                show_row(ui, lengths, group, row_height);
            }
        });
    });
}

/// Draws one entry. If the row has space for only one line, its full description is in a tooltip.
fn show_row(ui: &mut Ui, lengths: &[u8], group: ShipGroup, height: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let has_two_lines = height >= TWO_LINE_ROW_HEIGHT;
    let row_layout = if has_two_lines {
        Layout::top_down(Align::Min)
    } else {
        Layout::left_to_right(Align::Center)
    };
    let row = UiBuilder::new().max_rect(rect).layout(row_layout);
    show_text_and_ship(&mut ui.new_child(row), lengths, group);

    if !has_two_lines {
        show_tooltip(&response, group.describe(lengths));
    }
}

/// Draws an entry's text and then its picture, in the direction of the `Ui`'s layout.
fn show_text_and_ship(ui: &mut Ui, lengths: &[u8], group: ShipGroup) {
    ui.spacing_mut().item_spacing.x = TEXT_GAP;
    let style = if group.is_sunk() {
        TextStyle::DIM
    } else {
        TextStyle::BODY
    };
    if ui.layout().is_vertical() {
        ui.add_space(TWO_LINE_TOP_PADDING);
        style.show_one_line(ui, group.describe(lengths));
    } else {
        show_short_description(ui, style, lengths, group);
    }

    let picture_area = ui.available_rect_before_wrap();
    let square_size = square_size_for_ship(picture_area, lengths, group.first_ship);
    group.paint_ship(ui, lengths, picture_area.left_center(), square_size);
}

/// Draws as much about an entry as fits beside its picture.
fn show_short_description(ui: &mut Ui, style: TextStyle, lengths: &[u8], group: ShipGroup) {
    let ShipGroup {
        first_ship,
        count,
        afloat,
    } = group;
    let name = ship_names::ship_name(lengths, first_ship);
    let length = lengths[first_ship];

    let is_wide = ui.available_width() >= MIN_WIDTH_FOR_NAME;
    let is_single_ship = count == 1;
    if is_wide && is_single_ship {
        style.show_one_line(ui, say!("length-and-ship", name, length));
    } else if is_wide {
        style.show_one_line(ui, say!("length-and-afloat", length, afloat, count));
    } else if is_single_ship {
        style.show_one_line(ui, length);
    } else {
        style.show_one_line(ui, say!("length-times", length, afloat));
    }
}

/// Returns the size of one square of a ship's picture in `area`. The short ships of a fleet share one scale, and each
/// longer ship is as large as fits.
pub fn square_size_for_ship(area: Rect, lengths: &[u8], ship: ShipIndex) -> f32 {
    const MAX_SHORT_LENGTH: u8 = 6;
    const VERTICAL_CLEARANCE: f32 = 2.0;
    const MIN_SQUARE_SIZE: f32 = 2.0;
    const MAX_SQUARE_SIZE: f32 = 34.0;

    let longest = lengths[0];
    let squares_across = lengths[ship].max(MAX_SHORT_LENGTH).min(longest);
    (area.width() / f32::from(squares_across))
        .min(area.height() - VERTICAL_CLEARANCE)
        .clamp(MIN_SQUARE_SIZE, MAX_SQUARE_SIZE)
}
