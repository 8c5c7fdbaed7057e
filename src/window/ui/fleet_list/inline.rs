//! The compact fleet list, whose entries follow one another and wrap like the words of a paragraph.
//!
//! Each entry is a *badge* with the ship's length, and for a group also the number afloat, followed by a picture of the
//! ship. A `square_size` is the size of one square of those pictures, and `None` means that they are left out.

use super::ship_group::{ShipGroup, group_ships};
use crate::window::ui::pass_input::translate;
use crate::window::ui::text::{TextStyle, show_tooltip};
use crate::window::ui::theme;
use bevy_egui::egui::{Align2, Galley, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};
use dead_reckoning::rules::ship_names::ShipIndex;
use std::sync::Arc;

/// The space on each side of a picture, and between rows.
const GAP: f32 = 2.0;
/// The space between two entries of a row.
const ENTRY_GAP: f32 = 1.5 * GAP;
/// The least width and height of a badge.
const MIN_BADGE_SIZE: f32 = 16.0;
/// The space beside a badge's text, on both sides together.
const BADGE_PADDING: f32 = 4.0;
const BADGE_CORNER_RADIUS: u8 = 4;
const MIN_SQUARE_SIZE: u8 = 6;
const MAX_SQUARE_SIZE: u8 = 20;

/// Draws the fleet across the available width. Pointing at an entry describes it.
///
/// If the pictures do not fit in `max_height`, only the badges are drawn, in as many rows as they take.
pub fn show_inline(ui: &mut Ui, lengths: &[u8], max_height: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = group_ships(lengths, is_sunk);
    let square_size = best_square_size(ui, lengths, &groups, max_height);
    let rects = entry_rects(ui, lengths, &groups, square_size);
    let height = rects.last().map_or(0.0, |last| last.max.y);
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), height));

    for (group, relative_rect) in groups.into_iter().zip(rects) {
        let rect = relative_rect.translate(area.min.to_vec2());
        let badge = paint_badge(ui, lengths, group, rect);
        if let Some(square_size) = square_size {
            group.paint_ship(ui, lengths, badge.right_center() + Vec2::X * GAP, square_size);
        }

        let response = ui.interact(rect.expand(ENTRY_GAP / 2.0), id.with(group.first_ship), Sense::hover());
        show_tooltip(&response, group.describe(lengths));
    }
}

/// Does what [`show_inline`] does, in a strip that cannot grow. If even the badges do not fit in `max_height`, it
/// draws only how many of the ships are afloat.
pub fn show_in_strip(ui: &mut Ui, lengths: &[u8], max_height: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = group_ships(lengths, &is_sunk);
    let badges_fit = list_height(ui, lengths, &groups, None).is_some_and(|height| height <= max_height);
    if badges_fit {
        show_inline(ui, lengths, max_height, is_sunk);
    } else {
        let afloat: usize = groups.iter().map(|group| group.afloat).sum();
        TextStyle::SMALL.show_one_line(ui, format!("{afloat}/{}", lengths.len()));
    }
}

/// Returns the largest square size at which the list fits in `max_height`, preferring one at which it takes one row.
fn best_square_size(ui: &Ui, lengths: &[u8], groups: &[ShipGroup], max_height: f32) -> Option<f32> {
    let mut largest_fitting = None;
    for square_size in (MIN_SQUARE_SIZE..=MAX_SQUARE_SIZE).rev().map(f32::from) {
        if let Some(height) = list_height(ui, lengths, groups, Some(square_size))
            && height <= max_height
        {
            let is_one_row = height <= f32::from(MAX_SQUARE_SIZE);
            if is_one_row {
                return Some(square_size);
            }
            largest_fitting.get_or_insert(square_size);
        }
    }
    largest_fitting
}

/// Returns the height of the list, or `None` if one of its entries is wider than the available width.
fn list_height(ui: &Ui, lengths: &[u8], groups: &[ShipGroup], square_size: Option<f32>) -> Option<f32> {
    let rects = entry_rects(ui, lengths, groups, square_size);
    let bounds = rects.into_iter().fold(Rect::ZERO, Rect::union);
    (bounds.width() <= ui.available_width()).then_some(bounds.height())
}

/// Returns where each entry goes, relative to the top left corner of the list.
fn entry_rects(ui: &Ui, lengths: &[u8], groups: &[ShipGroup], square_size: Option<f32>) -> Vec<Rect> {
    let entry_size = |&group: &ShipGroup| {
        let badge = badge_size(&badge_text(ui, lengths, group));
        let Some(square_size) = square_size else { return badge };
        let picture_width = 2.0 * GAP + f32::from(lengths[group.first_ship]) * square_size;
        vec2(badge.x + picture_width, badge.y.max(square_size))
    };
    let sizes: Vec<Vec2> = groups.iter().map(entry_size).collect();
    wrap_into_rows(&sizes, ui.available_width())
}

/// Places entries of these sizes from left to right, in rows that are all as high as the highest entry.
fn wrap_into_rows(sizes: &[Vec2], max_width: f32) -> Vec<Rect> {
    let row_height = sizes.iter().map(|size| size.y).fold(0.0, f32::max);
    let mut rects = Vec::with_capacity(sizes.len());
    let mut corner = Pos2::ZERO;
    for size in sizes {
        let is_row_started = corner.x > 0.0;
        if is_row_started && corner.x + size.x > max_width {
            corner = pos2(0.0, corner.y + row_height + GAP);
        }
        rects.push(Rect::from_min_size(corner, vec2(size.x, row_height)));
        corner.x += size.x + ENTRY_GAP;
    }
    rects
}

/// Paints a badge at the left of its entry, struck out if all its ships have sunk. Returns the badge's rectangle.
fn paint_badge(ui: &Ui, lengths: &[u8], group: ShipGroup, entry_rect: Rect) -> Rect {
    let painter = ui.painter();
    let text = badge_text(ui, lengths, group);
    let rect = Align2::LEFT_CENTER.align_size_within_rect(badge_size(&text), entry_rect);

    if group.is_sunk() {
        painter.rect_filled(rect, BADGE_CORNER_RADIUS, theme::BACKGROUND);
        painter.line_segment([rect.left_bottom(), rect.right_top()], Stroke::new(1.5, theme::DANGER));
    } else {
        painter.rect_filled(rect, BADGE_CORNER_RADIUS, theme::BORDER);
    }
    painter.galley(rect.center() - text.size() / 2.0, text, theme::TEXT);
    rect
}

fn badge_text(ui: &Ui, lengths: &[u8], group: ShipGroup) -> Arc<Galley> {
    let length = lengths[group.first_ship];
    let text = if group.count == 1 {
        length.to_string()
    } else {
        translate(ui, say!("length-times", length, afloat = group.afloat))
    };
    let font = theme::body_font(TextStyle::SMALL.font(ui).size);
    let colour = if group.is_sunk() { theme::DIM_TEXT } else { theme::TEXT };
    ui.painter().layout_no_wrap(text.replace(' ', ""), font, colour)
}

fn badge_size(text: &Galley) -> Vec2 {
    let padded = vec2(text.size().x + BADGE_PADDING, text.size().y);
    padded.max(Vec2::splat(MIN_BADGE_SIZE)).round()
}
