//! The brushes, each with its picture.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::button::Button;
use crate::window::ui::pass_input::{action_pressed, current_device, keycap_label, show_keycap};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::sketch::{BoardSketch, SquareContent};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy_egui::egui::Ui;
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::rules::grid::{GridSize, Heading, Square};

const ICON_SIZE: f32 = 30.0;
/// Under the brushes, for what the solver says.
const CHECK_PANEL_HEIGHT: f32 = 70.0;

/// With their names, or where there is no height for that as pictures alone.
pub fn show(ui: &mut Ui, current: &mut Brush) {
    let (gap, before, count) = (size::BUTTON_GAP.resolve(ui), *current as usize, Brush::ALL.len());
    let length = |buttons: usize| buttons as f32 * (size::BUTTON_HEIGHT + gap) - gap;
    let (across, has_names) = match WindowShape::of(ui) {
        WindowShape::Large | WindowShape::Compact => (1, true),
        WindowShape::Portrait if ui.available_height() >= length(count / 2) + CHECK_PANEL_HEIGHT => (2, true),
        _ if ui.available_width() >= length(count) => (count, false),
        _ => (count / 2, false),
    };
    layout::grid(
        ui,
        count,
        across,
        size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT,
        gap,
        |ui, place| {
            let action = match current_device(ui).is_gamepad() {
                true if place == (before + 1) % count => Action::NextTab,
                true if (place + 1) % count == before => Action::PreviousTab,
                _ => Action::PickNumber(place as u8 + 1),
            };
            let brush = Brush::ALL[place];
            let contents = |ui: &mut Ui| {
                if !has_names {
                    ui.vertical_centered(|ui| draw_brush_icon(ui, brush));
                    return;
                }
                let cap = |ui: &mut Ui| {
                    keycap_label(ui, action)
                        .iter()
                        .for_each(|cap| show_keycap(ui, cap, theme::DIM_TEXT))
                };
                layout::split_row(ui, ICON_SIZE, cap, |ui| {
                    draw_brush_icon(ui, brush);
                    TextStyle::STRONG.show_one_line(ui, brush.to_phrase());
                });
            };
            let button = Button::new(brush.to_phrase())
                .shortcut_hint(action)
                .selected(place == before);
            if button.show_as_card(ui, (size::BUTTON_HEIGHT - ICON_SIZE) / 2.0, contents) || action_pressed(ui, action)
            {
                *current = brush;
            }
        },
    );
}

fn draw_brush_icon(ui: &mut Ui, brush: Brush) {
    let mut sketch = BoardSketch::blank(GridSize::new(1, 1));
    sketch.squares[Square::default()].content = match brush {
        Brush::Sea | Brush::Ship => None,
        Brush::Land => Some(SquareContent::Land(0)),
        Brush::Current => Some(SquareContent::Current(Heading::East)),
        Brush::Cargo => Some(SquareContent::Cargo),
        Brush::Harbour => Some(SquareContent::Harbour),
    };
    sketch
        .pieces
        .extend((brush == Brush::Ship).then(|| BoardPiece::at(Art::Boat, Square::default())));
    ui.allocate_ui([ICON_SIZE; 2].into(), |ui| pictures::show_sketch(ui, &sketch));
}
