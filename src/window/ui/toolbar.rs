//! Several buttons together, in a column or in as few rows as will hold them.

use super::button::Button;
use super::layout::{Edge, edge_strip};
use super::responsive::{ResponsiveSize, WindowShape};
use super::theme::size;
use bevy::prelude::{Commands, Event};
use bevy_egui::egui::{Rect, Ui, vec2};

/// A button, and what pressing it does.
pub struct CommandButton {
    pub button: Button,
    on_press: Box<dyn FnOnce(&mut Commands)>,
}

impl Button {
    pub fn on_press(self, act: impl FnOnce(&mut Commands) + 'static) -> CommandButton {
        CommandButton {
            button: self,
            on_press: Box::new(act),
        }
    }

    pub fn triggers<E: for<'a> Event<Trigger<'a>: Default>>(self, event: E) -> CommandButton {
        self.on_press(|commands| commands.trigger(event))
    }
}

impl CommandButton {
    pub fn show(self, ui: &mut Ui, commands: &mut Commands) {
        if self.button.show(ui) {
            (self.on_press)(commands);
        }
    }

    /// In a row, taking no more room than it must.
    pub fn show_narrow(self, ui: &mut Ui, commands: &mut Commands) {
        let (id, rect) = ui.allocate_space(vec2(
            self.button.min_width(ui) + size::ITEM_SPACING,
            size::BUTTON_HEIGHT,
        ));
        if self.button.show_at(ui, id, rect) {
            (self.on_press)(commands);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonLayout {
    Column,
    Rows,
}

impl ButtonLayout {
    /// For the buttons of a side panel, which a small window has no height to stack.
    pub fn for_side_panel(ui: &Ui) -> Self {
        if WindowShape::of(ui).is_small() {
            Self::Rows
        } else {
            Self::Column
        }
    }

    /// The width of each button in each row.
    fn widths_by_row(self, ui: &Ui, buttons: &[Button]) -> Vec<Vec<f32>> {
        let (gap, room) = (size::BUTTON_GAP.resolve(ui), ui.available_width());
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for least in buttons.iter().map(|button| button.min_width(ui)) {
            let has_room = |row: &&mut Vec<f32>| row.iter().map(|width| width + gap).sum::<f32>() + least <= room;
            match rows.last_mut().filter(|_| self == Self::Rows).filter(has_room) {
                Some(row) => row.push(least),
                None => rows.push(vec![least]),
            }
        }
        rows.into_iter()
            .map(|row| distribute_widths(&row, room - gap * (row.len() - 1) as f32))
            .collect()
    }

    pub fn height(self, ui: &Ui, buttons: &[Button]) -> f32 {
        let gap = size::BUTTON_GAP.resolve(ui);
        (self.widths_by_row(ui, buttons).len() as f32 * (size::BUTTON_HEIGHT + gap) - gap).max(0.0)
    }

    /// Returns which was pressed.
    pub fn show_buttons(self, ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
        let (gap, rows) = (size::BUTTON_GAP.resolve(ui), self.widths_by_row(ui, buttons));
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), self.height(ui, buttons)));
        let (mut numbered, mut corner, mut pressed) = (buttons.iter().enumerate(), whole.min, None);
        let factors = buttons
            .iter()
            .zip(rows.concat())
            .map(|(button, width)| button.max_text_scale(ui, width));
        let factor = factors.fold(f32::INFINITY, f32::min);
        for widths in rows {
            let row: Vec<_> = widths.into_iter().zip(&mut numbered).collect();
            let is_tight = row
                .iter()
                .any(|(width, (_, button))| button.has_keycap(ui) && button.preferred_width(ui) > *width);
            for (width, (place, button)) in row {
                let rect = Rect::from_min_size(corner, vec2(width, size::BUTTON_HEIGHT));
                if button
                    .clone()
                    .stacked(is_tight)
                    .text_scale(factor)
                    .show_at(ui, id.with(place), rect)
                {
                    pressed = Some(place);
                }
                corner.x += width + gap;
            }
            (corner.x, corner.y) = (whole.min.x, corner.y + size::BUTTON_HEIGHT + gap);
        }
        pressed
    }

    pub fn show_command_buttons(self, ui: &mut Ui, commands: &mut Commands, mut tools: Vec<CommandButton>) {
        if let Some(pressed) = self.show_buttons(ui, &plain_buttons(&tools)) {
            (tools.swap_remove(pressed).on_press)(commands);
        }
    }

    /// Along the foot of what is left.
    pub fn show_at_bottom(self, ui: &mut Ui, commands: &mut Commands, tools: Vec<CommandButton>) {
        if !tools.is_empty() {
            let height = self.height(ui, &plain_buttons(&tools));
            edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(height), |ui| {
                self.show_command_buttons(ui, commands, tools)
            });
        }
    }
}

fn plain_buttons(tools: &[CommandButton]) -> Vec<Button> {
    tools.iter().map(|tool| tool.button.clone()).collect()
}

/// Shares out the room as evenly as the least widths allow.
fn distribute_widths(least: &[f32], room: f32) -> Vec<f32> {
    let mut level = room / least.len() as f32;
    for _ in 1..least.len() {
        let (wide, narrow): (Vec<f32>, Vec<f32>) = least.iter().partition(|&&width| width > level);
        level = (room - wide.iter().sum::<f32>()) / narrow.len().max(1) as f32;
    }
    least.iter().map(|width| width.max(level).min(room)).collect()
}
