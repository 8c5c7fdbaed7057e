//! Buttons that carry their own command, and the layout of several buttons in a column or in rows.

use super::button::Button;
use super::layout::{Edge, edge_strip};
use super::responsive::{ResponsiveSize, WindowShape};
use super::theme::size;
use bevy::prelude::{Commands, Event};
use bevy_egui::egui::{Rect, Ui, vec2};

/// A button together with what pressing it does, so that it can be handed to the code that lays it out.
pub struct CommandButton {
    pub button: Button,
    on_press: Box<dyn FnOnce(&mut Commands)>,
}

impl Button {
    /// Returns a button that calls `on_press` when it is pressed.
    pub fn on_press(self, on_press: impl FnOnce(&mut Commands) + 'static) -> CommandButton {
        CommandButton {
            button: self,
            on_press: Box::new(on_press),
        }
    }

    /// Returns a button that triggers this event when it is pressed.
    pub fn triggers<E: for<'a> Event<Trigger<'a>: Default>>(self, event: E) -> CommandButton {
        self.on_press(|commands| commands.trigger(event))
    }
}

impl CommandButton {
    /// Draws the button as [`Button::show`] does, and runs its command if it was pressed.
    pub fn show(self, ui: &mut Ui, commands: &mut Commands) {
        let is_pressed = self.button.show(ui);
        if is_pressed {
            (self.on_press)(commands);
        }
    }

    /// Draws the button in a row at little more than its minimum width, and runs its command if it was pressed.
    pub fn show_narrow(self, ui: &mut Ui, commands: &mut Commands) {
        let width = self.button.min_width(ui) + size::ITEM_SPACING;
        let (id, rect) = ui.allocate_space(vec2(width, size::BUTTON_HEIGHT));
        let is_pressed = self.button.show_at(ui, id, rect);
        if is_pressed {
            (self.on_press)(commands);
        }
    }
}

/// A way to arrange several buttons. In either, every row of buttons fills the available width.
#[derive(Clone, Copy, PartialEq)]
pub enum ButtonLayout {
    /// Each button has a row to itself.
    Column,
    /// The buttons stand side by side, in as few rows as will hold them.
    Rows,
}

impl ButtonLayout {
    /// Returns the layout for the buttons of a side panel, which a small window has no height to stack.
    pub fn for_side_panel(ui: &Ui) -> Self {
        if WindowShape::of(ui).is_small() {
            Self::Rows
        } else {
            Self::Column
        }
    }

    /// Returns the height that these buttons take in the available width.
    pub fn height(self, ui: &Ui, buttons: &[Button]) -> f32 {
        let gap = size::BUTTON_GAP.resolve(ui);
        let row_count = self.widths_by_row(ui, buttons).len();
        (row_count as f32 * (size::BUTTON_HEIGHT + gap) - gap).max(0.0)
    }

    /// Draws the buttons, and returns the index of the one that was pressed.
    pub fn show_buttons(self, ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
        let gap = size::BUTTON_GAP.resolve(ui);
        let rows = self.widths_by_row(ui, buttons);
        let (id, area) = ui.allocate_space(vec2(ui.available_width(), self.height(ui, buttons)));
        let text_scale = shared_text_scale(ui, buttons, &rows.concat());

        let mut pressed = None;
        let mut corner = area.min;
        let mut index = 0;
        for widths in rows {
            let is_stacked = must_stack_keycaps(ui, &buttons[index..index + widths.len()], &widths);
            for width in widths {
                let button = buttons[index].clone().stacked(is_stacked).text_scale(text_scale);
                let rect = Rect::from_min_size(corner, vec2(width, size::BUTTON_HEIGHT));
                let is_pressed = button.show_at(ui, id.with(index), rect);
                if is_pressed {
                    pressed = Some(index);
                }
                corner.x += width + gap;
                index += 1;
            }
            corner.x = area.min.x;
            corner.y = corner.y + size::BUTTON_HEIGHT + gap;
        }
        pressed
    }

    /// Draws the buttons, and runs the command of the one that was pressed.
    pub fn show_command_buttons(self, ui: &mut Ui, commands: &mut Commands, mut buttons: Vec<CommandButton>) {
        let pressed = self.show_buttons(ui, &plain_buttons(&buttons));
        if let Some(index) = pressed {
            let button = buttons.swap_remove(index);
            (button.on_press)(commands);
        }
    }

    /// Does what [`Self::show_command_buttons`] does, in a strip along the bottom of the remaining space.
    pub fn show_at_bottom(self, ui: &mut Ui, commands: &mut Commands, buttons: Vec<CommandButton>) {
        if buttons.is_empty() {
            return;
        }
        let height = self.height(ui, &plain_buttons(&buttons));
        edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(height), |ui| {
            self.show_command_buttons(ui, commands, buttons);
        });
    }

    /// Divides the buttons into rows, in order, and returns the width of each button in each row.
    fn widths_by_row(self, ui: &Ui, buttons: &[Button]) -> Vec<Vec<f32>> {
        let gap = size::BUTTON_GAP.resolve(ui);
        let available_width = ui.available_width();
        let width_with_gaps = |row: &[f32]| row.iter().map(|width| width + gap).sum::<f32>();

        let mut min_widths_by_row: Vec<Vec<f32>> = Vec::new();
        for button in buttons {
            let min_width = button.min_width(ui);
            if self == Self::Rows
                && let Some(row) = min_widths_by_row.last_mut()
                && width_with_gaps(row) + min_width <= available_width
            {
                row.push(min_width);
            } else {
                min_widths_by_row.push(vec![min_width]);
            }
        }

        let fill_row = |min_widths: Vec<f32>| {
            let gap_count = min_widths.len() - 1;
            distribute_widths(&min_widths, available_width - gap * gap_count as f32)
        };
        min_widths_by_row.into_iter().map(fill_row).collect()
    }
}

/// Returns copies of the buttons without their commands.
fn plain_buttons(buttons: &[CommandButton]) -> Vec<Button> {
    buttons.iter().map(|with_command| with_command.button.clone()).collect()
}

/// Returns the largest text scale that suits every button at its width, so that all the labels have one size.
fn shared_text_scale(ui: &Ui, buttons: &[Button], widths: &[f32]) -> f32 {
    let mut scale = f32::INFINITY;
    for (button, &width) in buttons.iter().zip(widths) {
        scale = scale.min(button.max_text_scale(ui, width));
    }
    scale
}

/// Returns whether any button of a row has no space for its keycap beside its label. All of them then put it below.
fn must_stack_keycaps(ui: &Ui, row: &[Button], widths: &[f32]) -> bool {
    row.iter()
        .zip(widths)
        .any(|(button, &width)| button.has_keycap(ui) && button.preferred_width(ui) > width)
}

/// Shares `total_width` between buttons as evenly as their minimum widths allow.
fn distribute_widths(min_widths: &[f32], total_width: f32) -> Vec<f32> {
    // Buttons that need more than the even share keep their minimum, and the others share what is left. That makes the
    // share smaller, so that more buttons may exceed it. Each round either finds another or changes nothing.
    let mut even_share = total_width / min_widths.len() as f32;
    for _ in 1..min_widths.len() {
        let (wide, narrow): (Vec<f32>, Vec<f32>) = min_widths.iter().partition(|&&width| width > even_share);
        let width_left = total_width - wide.iter().sum::<f32>();
        even_share = width_left / narrow.len().max(1) as f32;
    }

    min_widths
        .iter()
        .map(|min_width| min_width.max(even_share).min(total_width))
        .collect()
}
