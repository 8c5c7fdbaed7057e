//! A fleet of any size in a panel. The more ships, the less is said of each, so that all stay in view.

use super::{
    art::Art,
    layout::{self, spaced_columns},
    pictures,
    text::Text,
    theme,
};
use crate::{
    rules::ship_names::{self, ShipIndex},
    window::words::Worded,
};
use bevy_egui::egui::{
    Align, Color32, Layout, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Ready,
    /// The ship to be placed next.
    Next,
    Placed,
    Sunk,
}

const LOWEST_ROW: f32 = 19.0;
const ROW_FOR_TWO_LINES: f32 = 42.0;
const HIGHEST_ROW: f32 = 62.0;
const WIDTH_FOR_A_NAME: f32 = 130.0;

/// Returns the ship on which the pointer was pressed.
pub fn show(ui: &mut Ui, lengths: &[u8], standing: impl Fn(ShipIndex) -> Standing) -> Option<ShipIndex> {
    let columns = (lengths.len() as f32 * LOWEST_ROW / ui.available_height().max(LOWEST_ROW)).ceil() as usize;
    let rows = lengths.len().div_ceil(columns);
    let (height, mut pressed) = ((ui.available_height() / rows as f32).min(HIGHEST_ROW).floor(), None);
    spaced_columns(ui, columns, 6.0, |ui, column| {
        layout::tight(ui, Align::Min, |ui| {
            for ship in (column * rows..lengths.len()).take(rows) {
                let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
                let name = ship_names::name(lengths, ship).words();
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
                if response.contains_pointer()
                    && response.enabled()
                    && ui.input(|input| input.pointer.primary_pressed())
                {
                    pressed = Some(ship);
                }
                let flow = if height >= ROW_FOR_TWO_LINES {
                    Layout::top_down(Align::Min)
                } else {
                    Layout::left_to_right(Align::Center)
                };
                entry(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(flow)), lengths, ship, standing(ship));
                if rect.width() < WIDTH_FOR_A_NAME {
                    response.on_hover_text(name.to_string());
                }
            }
        });
    });
    pressed
}

fn entry(ui: &mut Ui, lengths: &[u8], ship: ShipIndex, standing: Standing) {
    let (name, length) = (ship_names::name(lengths, ship), lengths[ship]);
    let (text, tint, in_full) = match standing {
        Standing::Ready | Standing::Next => (Text::BODY, Color32::WHITE, say!("ship-with-length", name, length)),
        Standing::Placed => (Text::DIM, theme::SPENT, say!("ship-placed", name)),
        Standing::Sunk => (Text::DIM, theme::WRECK, say!("ship-sunk", name)),
    };
    if standing == Standing::Next {
        ui.painter().rect(
            ui.max_rect().expand2(vec2(4.0, 0.0)),
            6,
            theme::RAISED,
            Stroke::new(1.0, theme::DIM),
            StrokeKind::Inside,
        );
    }
    ui.spacing_mut().item_spacing.x = 4.0;
    match (ui.layout().is_vertical(), ui.available_width() >= WIDTH_FOR_A_NAME) {
        (true, _) => {
            ui.add_space(3.0);
            text.line(ui, in_full);
        }
        (false, true) => text.line(ui, say!("length-and-ship", name, length)),
        (false, false) => text.line(ui, length),
    }
    let room = ui.available_rect_before_wrap();
    let (squares, scale_by) = (f32::from(length), f32::from(lengths[0].min(length.max(6))));
    let square = (room.width() / scale_by).min(room.height() - 2.0).clamp(2.0, 34.0);
    let centre = room.left_center() + Vec2::X * square * squares / 2.0;
    pictures::paint(ui.painter(), Art::ship(lengths, ship), centre, square, 0.0, tint);
    if standing == Standing::Sunk {
        ui.painter().hline(room.min.x..=room.min.x + square * squares, centre.y, Stroke::new(2.0, theme::FIRE));
    }
}
