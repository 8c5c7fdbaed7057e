//! Several buttons together, in a column or in as few rows as will hold them.

use super::button::Button;
use super::layout::{Edge, side};
use super::shape::{Measure, Shape};
use super::theme::size;
use bevy::prelude::{Commands, Event};
use bevy_egui::egui::{Rect, Ui, vec2};

/// A button, and what pressing it does.
pub struct Tool {
    pub button: Button,
    act: Box<dyn FnOnce(&mut Commands)>,
}

impl Button {
    pub fn does(self, act: impl FnOnce(&mut Commands) + 'static) -> Tool {
        Tool { button: self, act: Box::new(act) }
    }

    pub fn triggers<E: for<'a> Event<Trigger<'a>: Default>>(self, event: E) -> Tool {
        self.does(|commands| commands.trigger(event))
    }
}

impl Tool {
    pub fn show(self, ui: &mut Ui, commands: &mut Commands) {
        if self.button.show(ui) {
            (self.act)(commands);
        }
    }

    /// In a row, taking no more room than it must.
    pub fn show_narrow(self, ui: &mut Ui, commands: &mut Commands) {
        let (id, rect) = ui.allocate_space(vec2(self.button.least_width(ui) + size::SPACE, size::BUTTON));
        if self.button.show_at(ui, id, rect) {
            (self.act)(commands);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Column,
    Rows,
}

impl Flow {
    /// For the buttons of a side panel, which a small window has no height to stack.
    pub fn of_side(ui: &Ui) -> Self {
        if Shape::of(ui).is_small() { Self::Rows } else { Self::Column }
    }

    /// The width of each button in each row.
    fn widths(self, ui: &Ui, buttons: &[Button]) -> Vec<Vec<f32>> {
        let (gap, room) = (size::BETWEEN_BUTTONS.at(ui), ui.available_width());
        let mut rows: Vec<Vec<f32>> = Vec::new();
        for least in buttons.iter().map(|button| button.least_width(ui)) {
            let has_room = |row: &&mut Vec<f32>| row.iter().map(|width| width + gap).sum::<f32>() + least <= room;
            match rows.last_mut().filter(|_| self == Self::Rows).filter(has_room) {
                Some(row) => row.push(least),
                None => rows.push(vec![least]),
            }
        }
        rows.into_iter().map(|row| levelled(&row, room - gap * (row.len() - 1) as f32)).collect()
    }

    pub fn height(self, ui: &Ui, buttons: &[Button]) -> f32 {
        let gap = size::BETWEEN_BUTTONS.at(ui);
        (self.widths(ui, buttons).len() as f32 * (size::BUTTON + gap) - gap).max(0.0)
    }

    /// Returns which was pressed.
    pub fn buttons(self, ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
        let (gap, rows) = (size::BETWEEN_BUTTONS.at(ui), self.widths(ui, buttons));
        let (id, whole) = ui.allocate_space(vec2(ui.available_width(), self.height(ui, buttons)));
        let (mut numbered, mut corner, mut pressed) = (buttons.iter().enumerate(), whole.min, None);
        let factors = buttons.iter().zip(rows.concat()).map(|(button, width)| button.largest_text_factor(ui, width));
        let factor = factors.fold(f32::INFINITY, f32::min);
        for widths in rows {
            let row: Vec<_> = widths.into_iter().zip(&mut numbered).collect();
            let is_tight = row.iter().any(|(width, (_, button))| button.has_cap(ui) && button.full_width(ui) > *width);
            for (width, (place, button)) in row {
                let rect = Rect::from_min_size(corner, vec2(width, size::BUTTON));
                if button.clone().stacked(is_tight).text_factor(factor).show_at(ui, id.with(place), rect) {
                    pressed = Some(place);
                }
                corner.x += width + gap;
            }
            (corner.x, corner.y) = (whole.min.x, corner.y + size::BUTTON + gap);
        }
        pressed
    }

    pub fn tools(self, ui: &mut Ui, commands: &mut Commands, mut tools: Vec<Tool>) {
        if let Some(pressed) = self.buttons(ui, &buttons_of(&tools)) {
            (tools.swap_remove(pressed).act)(commands);
        }
    }

    /// Along the foot of what is left.
    pub fn foot(self, ui: &mut Ui, commands: &mut Commands, tools: Vec<Tool>) {
        if !tools.is_empty() {
            let height = self.height(ui, &buttons_of(&tools));
            side(ui, Edge::Bottom, Measure::always(height), |ui| self.tools(ui, commands, tools));
        }
    }
}

fn buttons_of(tools: &[Tool]) -> Vec<Button> {
    tools.iter().map(|tool| tool.button.clone()).collect()
}

/// Shares out the room as evenly as the least widths allow.
fn levelled(least: &[f32], room: f32) -> Vec<f32> {
    let mut level = room / least.len() as f32;
    for _ in 1..least.len() {
        let (wide, narrow): (Vec<f32>, Vec<f32>) = least.iter().partition(|&&width| width > level);
        level = (room - wide.iter().sum::<f32>()) / narrow.len().max(1) as f32;
    }
    least.iter().map(|width| width.max(level).min(room)).collect()
}
