//! A fleet of any size in a panel. The more ships, the less is said of each, so that all stay in view.

use super::art::Art;
use super::layout::{self, spaced_columns};
use super::pass_input::translate;
use super::text::{TextStyle, show_tooltip};
use super::{pictures, theme};
use crate::window::i18n::Phrase;
use bevy_egui::egui::{Align, Align2, Color32, Galley, Layout, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};
use dead_reckoning::rules::ship_names::{self, ShipIndex};
use std::sync::Arc;

const MIN_ROW_HEIGHT: f32 = 19.0;
const TWO_LINE_ROW_HEIGHT: f32 = 42.0;
const MAX_ROW_HEIGHT: f32 = 62.0;
const MIN_WIDTH_FOR_NAME: f32 = 130.0;
const GAP: f32 = 2.0;
const BADGE_HEIGHT: f32 = 16.0;
/// The sizes of a square of the ships in a line.
const MIN_SQUARE_SIZE: f32 = 6.0;
const MAX_SQUARE_SIZE: f32 = 20.0;
/// A fleet of more ships is listed by length.
pub const MAX_UNGROUPED_SHIPS: usize = 6;

/// One ship, or all those of its length.
#[derive(Clone, Copy)]
struct ShipGroup {
    ship: ShipIndex,
    count: usize,
    afloat: usize,
}

fn one_group_per_ship(lengths: &[u8], is_sunk: &impl Fn(ShipIndex) -> bool) -> Vec<ShipGroup> {
    (0..lengths.len())
        .map(|ship| ShipGroup {
            ship,
            count: 1,
            afloat: usize::from(!is_sunk(ship)),
        })
        .collect()
}

fn group_ships(lengths: &[u8], is_sunk: &impl Fn(ShipIndex) -> bool) -> Vec<ShipGroup> {
    let ships = one_group_per_ship(lengths, is_sunk);
    let alike =
        ships.chunk_by(|one, next| lengths.len() > MAX_UNGROUPED_SHIPS && lengths[one.ship] == lengths[next.ship]);
    alike
        .map(|alike| ShipGroup {
            count: alike.len(),
            afloat: alike.iter().map(|one| one.afloat).sum(),
            ..alike[0]
        })
        .collect()
}

fn describe_group(lengths: &[u8], ShipGroup { ship, count, afloat }: ShipGroup) -> Phrase {
    match (ship_names::ship_name(lengths, ship), lengths[ship], count, afloat) {
        (name, _, 1, 0) => say!("ship-sunk", name),
        (name, length, 1, _) => say!("ship-with-length", name, length),
        (_, length, ..) => say!("ships-of-length", length, afloat, count),
    }
}

pub fn show(ui: &mut Ui, lengths: &[u8], is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = group_ships(lengths, &is_sunk);
    let columns = (groups.len() as f32 * MIN_ROW_HEIGHT / ui.available_height().max(MIN_ROW_HEIGHT)).ceil() as usize;
    let rows = groups.len().div_ceil(columns);
    let height = (ui.available_height() / rows as f32).min(MAX_ROW_HEIGHT).floor();
    let flow = if height >= TWO_LINE_ROW_HEIGHT {
        Layout::top_down(Align::Min)
    } else {
        Layout::left_to_right(Align::Center)
    };
    spaced_columns(ui, columns, 6.0, |ui, column| {
        layout::without_spacing(ui, Align::Min, |ui| {
            for &group in groups.iter().skip(column * rows).take(rows) {
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                show_entry(
                    &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(flow)),
                    lengths,
                    group,
                );
                if height < TWO_LINE_ROW_HEIGHT {
                    show_tooltip(&response, describe_group(lengths, group));
                }
            }
        });
    });
}

fn show_entry(ui: &mut Ui, lengths: &[u8], group @ ShipGroup { ship, count, afloat }: ShipGroup) {
    let (name, length) = (ship_names::ship_name(lengths, ship), lengths[ship]);
    let text = if afloat == 0 { TextStyle::DIM } else { TextStyle::BODY };
    ui.spacing_mut().item_spacing.x = 4.0;
    match (
        ui.layout().is_vertical(),
        ui.available_width() >= MIN_WIDTH_FOR_NAME,
        count,
    ) {
        (true, ..) => {
            ui.add_space(3.0);
            text.show_one_line(ui, describe_group(lengths, group));
        }
        (false, true, 1) => text.show_one_line(ui, say!("length-and-ship", name, length)),
        (false, true, _) => text.show_one_line(ui, say!("length-and-afloat", length, afloat, count)),
        (false, false, 1) => text.show_one_line(ui, length),
        (false, false, _) => text.show_one_line(ui, say!("length-times", length, afloat)),
    }
    let room = ui.available_rect_before_wrap();
    paint_silhouette(
        ui,
        lengths,
        ship,
        room.left_center(),
        square_size_for_ship(room, lengths, ship),
        afloat == 0,
    );
}

/// Short ships are drawn to one scale, and long ones as large as fits.
pub fn square_size_for_ship(room: Rect, lengths: &[u8], ship: ShipIndex) -> f32 {
    let scale_by = f32::from(lengths[0].min(lengths[ship].max(6)));
    (room.width() / scale_by).min(room.height() - 2.0).clamp(2.0, 34.0)
}

fn paint_silhouette(ui: &Ui, lengths: &[u8], ship: ShipIndex, left: Pos2, square: f32, is_sunk: bool) {
    let (width, tint) = (
        square * f32::from(lengths[ship]),
        if is_sunk { theme::WRECK_TINT } else { Color32::WHITE },
    );
    pictures::paint_art(
        ui.painter(),
        Art::ship(lengths, ship),
        left + Vec2::X * width / 2.0,
        square,
        0.0,
        tint,
    );
    if is_sunk {
        ui.painter()
            .hline(left.x..=left.x + width, left.y, Stroke::new(2.0, theme::DANGER));
    }
}

/// The ships end to end, each with its length, and a group with its number afloat. Where their pictures do not fit in
/// `most` of the height there are the figures alone, in as many rows as it takes. Pointing at a ship names it.
pub fn show_inline(ui: &mut Ui, lengths: &[u8], most: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = group_ships(lengths, &is_sunk);
    let fits = |square: &f32| inline_height(ui, lengths, &groups, *square).is_some_and(|height| height <= most);
    let is_one_row =
        |square: &f32| inline_height(ui, lengths, &groups, *square).is_some_and(|height| height <= MAX_SQUARE_SIZE);
    let sizes = (MIN_SQUARE_SIZE as u8..=MAX_SQUARE_SIZE as u8)
        .rev()
        .map(f32::from)
        .filter(fits);
    let square = sizes.clone().find(is_one_row).or(sizes.clone().next()).unwrap_or(0.0);

    let places = inline_rects(ui, lengths, &groups, square);
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), places.last().map_or(0.0, |last| last.max.y)));
    for (group, place) in groups.into_iter().zip(places) {
        let place = place.translate(whole.min.to_vec2());
        let figure = badge_text(ui, lengths, group);
        let plate = Align2::LEFT_CENTER.align_size_within_rect(badge_size(&figure), place);
        ui.painter().rect_filled(
            plate,
            4,
            if group.afloat == 0 {
                theme::BACKGROUND
            } else {
                theme::BORDER
            },
        );
        if group.afloat == 0 {
            ui.painter().line_segment(
                [plate.left_bottom(), plate.right_top()],
                Stroke::new(1.5, theme::DANGER),
            );
        }
        ui.painter()
            .galley(plate.center() - figure.size() / 2.0, figure, theme::TEXT);
        if square > 0.0 {
            paint_silhouette(
                ui,
                lengths,
                group.ship,
                plate.right_center() + Vec2::X * GAP,
                square,
                group.afloat == 0,
            );
        }
        show_tooltip(
            &ui.interact(place.expand(1.5), id.with(group.ship), Sense::hover()),
            describe_group(lengths, group),
        );
    }
}

/// As [`in_line`], in a strip that cannot grow. A fleet with too many lengths for it is only counted.
pub fn show_in_strip(ui: &mut Ui, lengths: &[u8], most: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    if inline_height(ui, lengths, &group_ships(lengths, &is_sunk), 0.0).is_some_and(|height| height <= most) {
        show_inline(ui, lengths, most, is_sunk);
    } else {
        let afloat = (0..lengths.len()).filter(|&ship| !is_sunk(ship)).count();
        TextStyle::SMALL.show_one_line(ui, format!("{afloat}/{}", lengths.len()));
    }
}

fn badge_text(ui: &Ui, lengths: &[u8], ShipGroup { ship, count, afloat }: ShipGroup) -> Arc<Galley> {
    let length = lengths[ship];
    let words = if count == 1 {
        length.to_string()
    } else {
        translate(ui, say!("length-times", length, afloat))
    };
    let ink = if afloat == 0 { theme::DIM_TEXT } else { theme::TEXT };
    ui.painter().layout_no_wrap(
        words.replace(' ', ""),
        theme::body_font(TextStyle::SMALL.font(ui).size),
        ink,
    )
}

fn badge_size(figure: &Galley) -> Vec2 {
    vec2(figure.size().x + 4.0, figure.size().y)
        .max(Vec2::splat(BADGE_HEIGHT))
        .round()
}

/// Where each group goes, with ships whose squares have this size. At 0 there are no pictures.
fn inline_rects(ui: &Ui, lengths: &[u8], groups: &[ShipGroup], square: f32) -> Vec<Rect> {
    let size = |&group: &ShipGroup| {
        let plate = badge_size(&badge_text(ui, lengths, group));
        let picture = if square > 0.0 {
            2.0 * GAP + f32::from(lengths[group.ship]) * square
        } else {
            0.0
        };
        vec2(plate.x + picture, plate.y.max(square))
    };
    wrap_into_rows(&groups.iter().map(size).collect::<Vec<_>>(), ui.available_width())
}

/// The height that the groups take, unless one of them is too wide.
fn inline_height(ui: &Ui, lengths: &[u8], groups: &[ShipGroup], square: f32) -> Option<f32> {
    let whole = inline_rects(ui, lengths, groups, square)
        .into_iter()
        .fold(Rect::ZERO, Rect::union);
    (whole.width() <= ui.available_width()).then_some(whole.height())
}

/// Things of these sizes in rows of one height.
fn wrap_into_rows(sizes: &[Vec2], width: f32) -> Vec<Rect> {
    let (height, mut corner) = (sizes.iter().map(|size| size.y).fold(0.0, f32::max), Pos2::ZERO);
    let place = |size: &Vec2| {
        if corner.x > 0.0 && corner.x + size.x > width {
            corner = Pos2::new(0.0, corner.y + height + GAP);
        }
        let place = Rect::from_min_size(corner, vec2(size.x, height));
        corner.x += size.x + 1.5 * GAP;
        place
    };
    sizes.iter().map(place).collect()
}
