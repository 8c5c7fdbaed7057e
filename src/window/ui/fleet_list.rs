//! A fleet of any size in a panel. The more ships, the less is said of each, so that all stay in view.

use super::{
    art::Art,
    keys::written,
    layout::{self, spaced_columns},
    pictures,
    text::{Text, explain},
    theme,
};
use crate::window::words::Phrase;
use bevy_egui::egui::{Align, Align2, Color32, Layout, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

const LOWEST_ROW: f32 = 19.0;
const ROW_FOR_TWO_LINES: f32 = 42.0;
const HIGHEST_ROW: f32 = 62.0;
const WIDTH_FOR_A_NAME: f32 = 130.0;
const GAP: f32 = 2.0;
const FIGURE_HEIGHT: f32 = 14.0;
/// A fleet of more ships is listed by length.
pub const MOST_SINGLY: usize = 6;

/// One ship, or all those of its length.
#[derive(Clone, Copy)]
struct Group {
    ship: ShipIndex,
    count: usize,
    afloat: usize,
}

fn singly(lengths: &[u8], is_sunk: &impl Fn(ShipIndex) -> bool) -> Vec<Group> {
    (0..lengths.len()).map(|ship| Group { ship, count: 1, afloat: usize::from(!is_sunk(ship)) }).collect()
}

fn groups(lengths: &[u8], is_sunk: &impl Fn(ShipIndex) -> bool) -> Vec<Group> {
    let ships = singly(lengths, is_sunk);
    let alike = ships.chunk_by(|one, next| lengths.len() > MOST_SINGLY && lengths[one.ship] == lengths[next.ship]);
    alike
        .map(|alike| Group { count: alike.len(), afloat: alike.iter().map(|one| one.afloat).sum(), ..alike[0] })
        .collect()
}

fn in_full(lengths: &[u8], Group { ship, count, afloat }: Group) -> Phrase {
    match (ship_names::name(lengths, ship), lengths[ship], count, afloat) {
        (name, _, 1, 0) => say!("ship-sunk", name),
        (name, length, 1, _) => say!("ship-with-length", name, length),
        (_, length, ..) => say!("ships-of-length", length, afloat, count),
    }
}

pub fn show(ui: &mut Ui, lengths: &[u8], is_sunk: impl Fn(ShipIndex) -> bool) {
    let groups = groups(lengths, &is_sunk);
    let columns = (groups.len() as f32 * LOWEST_ROW / ui.available_height().max(LOWEST_ROW)).ceil() as usize;
    let rows = groups.len().div_ceil(columns);
    let height = (ui.available_height() / rows as f32).min(HIGHEST_ROW).floor();
    let flow =
        if height >= ROW_FOR_TWO_LINES { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Center) };
    spaced_columns(ui, columns, 6.0, |ui, column| {
        layout::tight(ui, Align::Min, |ui| {
            for &group in groups.iter().skip(column * rows).take(rows) {
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                entry(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(flow)), lengths, group);
                if height < ROW_FOR_TWO_LINES {
                    explain(&response, in_full(lengths, group));
                }
            }
        });
    });
}

fn entry(ui: &mut Ui, lengths: &[u8], group @ Group { ship, count, afloat }: Group) {
    let (name, length) = (ship_names::name(lengths, ship), lengths[ship]);
    let text = if afloat == 0 { Text::DIM } else { Text::BODY };
    ui.spacing_mut().item_spacing.x = 4.0;
    match (ui.layout().is_vertical(), ui.available_width() >= WIDTH_FOR_A_NAME, count) {
        (true, ..) => {
            ui.add_space(3.0);
            text.line(ui, in_full(lengths, group));
        }
        (false, true, 1) => text.line(ui, say!("length-and-ship", name, length)),
        (false, true, _) => text.line(ui, say!("length-and-afloat", length, afloat, count)),
        (false, false, 1) => text.line(ui, length),
        (false, false, _) => text.line(ui, say!("length-times", length, afloat)),
    }
    let room = ui.available_rect_before_wrap();
    silhouette(ui, lengths, ship, room.left_center(), square_in(room, lengths, ship), afloat == 0);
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

/// The ships end to end, in as many rows as it takes and no higher than `most`. Pointing at one names it. A group has its
/// number afloat beside it, and where there is no room for figures every ship is drawn instead.
pub fn in_line(ui: &mut Ui, lengths: &[u8], most: f32, is_sunk: impl Fn(ShipIndex) -> bool) {
    let width = ui.available_width();
    let tally = |group: &Group| (group.count > 1).then(|| say!("times", afloat = group.afloat));
    let lined_up = |groups: &[Group], square: f32| {
        let size = |group: &Group| {
            let figure =
                tally(group).map_or(Vec2::ZERO, |tally| vec2(Text::SMALL.width(ui, tally) + GAP, FIGURE_HEIGHT));
            vec2(f32::from(lengths[group.ship]) * square + figure.x, square.max(figure.y))
        };
        wrapped(&groups.iter().map(size).collect::<Vec<_>>(), width)
    };
    let largest = |groups: &[Group]| {
        let fits = |place: &Rect| place.max.x <= width && place.max.y <= most;
        let sizes = |least: u8| (least..=20).rev().map(f32::from);
        let in_one_row =
            sizes(6).find(|&square| lined_up(groups, square).iter().all(|place| fits(place) && place.min.y == 0.0));
        in_one_row.or_else(|| sizes(3).find(|&square| lined_up(groups, square).iter().all(fits)))
    };
    let groups = Some(groups(lengths, &is_sunk)).filter(|groups| largest(groups).is_some());
    let groups = groups.unwrap_or_else(|| singly(lengths, &is_sunk));
    let square = largest(&groups).unwrap_or(2.0);
    let places = lined_up(&groups, square);
    let (id, whole) = ui.allocate_space(vec2(width, places.last().map_or(0.0, |last| last.max.y)));
    for (group, place) in groups.into_iter().zip(places.into_iter().map(|place| place.translate(whole.min.to_vec2()))) {
        silhouette(ui, lengths, group.ship, place.left_center(), square, group.afloat == 0);
        if let Some(tally) = tally(&group) {
            let ink = if group.afloat == 0 { theme::DIM } else { theme::TEXT };
            ui.painter().text(
                place.right_center(),
                Align2::RIGHT_CENTER,
                written(ui, tally),
                Text::SMALL.font(ui),
                ink,
            );
        }
        explain(&ui.interact(place.expand(1.5), id.with(group.ship), Sense::hover()), in_full(lengths, group));
    }
}

/// Things of these sizes in rows of one height.
fn wrapped(sizes: &[Vec2], width: f32) -> Vec<Rect> {
    let (height, mut corner) = (sizes.iter().map(|size| size.y).fold(0.0, f32::max), Pos2::ZERO);
    let place = |size: &Vec2| {
        if corner.x > 0.0 && corner.x + size.x > width {
            corner = Pos2::new(0.0, corner.y + height + GAP);
        }
        let place = Rect::from_min_size(corner, vec2(size.x, height));
        corner.x += size.x + GAP + height / 4.0;
        place
    };
    sizes.iter().map(place).collect()
}
