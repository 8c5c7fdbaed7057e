//! The editor's palette, which has a button for each brush.

use crate::window::i18n::Localize;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::button::Button;
use crate::window::ui::keycap::{keycap_label, show_keycap};
use crate::window::ui::pass_input::{action_pressed, current_device};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::sketch::{BoardSketch, SquareContent};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy_egui::egui::{Ui, Vec2};
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::rules::grid::{GridSize, Heading, Square};

const BRUSH_COUNT: usize = Brush::ALL.len();
/// The side of a brush's picture, in points.
const ICON_SIZE: f32 = 30.0;
/// The space between a button's edge and its picture.
const ICON_PADDING: f32 = (size::BUTTON_HEIGHT - ICON_SIZE) / 2.0;
/// The height that a portrait window must leave under the palette, for the result of the draft's check.
const CHECK_PANEL_HEIGHT: f32 = 70.0;

/// How the palette's buttons are arranged.
struct PaletteLayout {
    column_count: usize,
    /// Whether a button has its brush's name and key beside the picture.
    shows_names: bool,
}

impl PaletteLayout {
    /// The layout for the remaining space, with names if there is the height for them. `gap` is that between buttons.
    fn choose(ui: &Ui, gap: f32) -> Self {
        // A button without a name is at least square, so this serves for a row as well as a column.
        let length_of = |button_count: usize| button_count as f32 * (size::BUTTON_HEIGHT + gap) - gap;
        let fits_two_columns = ui.available_height() >= length_of(BRUSH_COUNT / 2) + CHECK_PANEL_HEIGHT;
        let fits_one_row = ui.available_width() >= length_of(BRUSH_COUNT);

        let with_names = |column_count| Self {
            column_count,
            shows_names: true,
        };
        let without_names = |column_count| Self {
            column_count,
            shows_names: false,
        };
        match WindowShape::of(ui) {
            WindowShape::Large | WindowShape::Compact => with_names(1),
            WindowShape::Portrait if fits_two_columns => with_names(2),
            WindowShape::Portrait | WindowShape::Landscape if fits_one_row => without_names(BRUSH_COUNT),
            WindowShape::Portrait | WindowShape::Landscape => without_names(BRUSH_COUNT / 2),
        }
    }
}

/// Draws the palette. Pressing a brush's button or its shortcut makes it the current one.
pub fn show(ui: &mut Ui, current: &mut Brush) {
    let gap = size::BUTTON_GAP.resolve(ui);
    let PaletteLayout {
        column_count,
        shows_names,
    } = PaletteLayout::choose(ui, gap);
    let button_heights = size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT;
    // This is read once, so that one press of "next" cannot step through all the brushes that follow.
    let selected_index = *current as usize;

    layout::grid(ui, BRUSH_COUNT, column_count, button_heights, gap, |ui, index| {
        let brush = Brush::ALL[index];
        let shortcut = brush_shortcut(current_device(ui), index, selected_index);
        let button = Button::new(brush.to_phrase())
            .shortcut_hint(shortcut)
            .selected(index == selected_index);

        let is_pressed = button.show_as_card(ui, ICON_PADDING, |ui| {
            if shows_names {
                draw_named_brush(ui, brush, shortcut);
            } else {
                ui.vertical_centered(|ui| draw_brush_icon(ui, brush));
            }
        });
        if is_pressed || action_pressed(ui, shortcut) {
            *current = brush;
        }
    });
}

/// The action that selects the brush at `index`.
/// A gamepad has no number keys, so it steps to the next or previous brush.
fn brush_shortcut(device: InputDevice, index: usize, selected_index: usize) -> Action {
    let is_next = index == (selected_index + 1) % BRUSH_COUNT;
    let is_previous = (index + 1) % BRUSH_COUNT == selected_index;
    if device.is_gamepad() && is_next {
        Action::NextTab
    } else if device.is_gamepad() && is_previous {
        Action::PreviousTab
    } else {
        Action::PickNumber(index as u8 + 1)
    }
}

/// Draws a row with a brush's picture and name on the left, and the keycap of its shortcut on the right.
fn draw_named_brush(ui: &mut Ui, brush: Brush, shortcut: Action) {
    let draw_keycap = |ui: &mut Ui| {
        if let Some(label) = keycap_label(ui, shortcut) {
            show_keycap(ui, &label, theme::DIM_TEXT);
        }
    };
    layout::split_row(ui, ICON_SIZE, draw_keycap, |ui| {
        draw_brush_icon(ui, brush);
        TextStyle::STRONG.show_one_line(ui, brush.to_phrase());
    });
}

/// Draws a brush's picture, which is a chart of one square that has been painted with it.
fn draw_brush_icon(ui: &mut Ui, brush: Brush) {
    let square = Square::default();
    let mut sketch = BoardSketch::blank(GridSize::new(1, 1));
    sketch.squares[square].content = match brush {
        Brush::Sea | Brush::Ship => None,
        Brush::Land => Some(SquareContent::Land(0)),
        Brush::Current => Some(SquareContent::Current(Heading::East)),
        Brush::Cargo => Some(SquareContent::Cargo),
        Brush::Harbour => Some(SquareContent::Harbour),
    };
    if brush == Brush::Ship {
        sketch.pieces.push(BoardPiece::at(Art::Boat, square));
    }
    ui.allocate_ui(Vec2::splat(ICON_SIZE), |ui| pictures::show_sketch(ui, &sketch));
}
