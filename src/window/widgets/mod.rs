//! The few things that every screen is built from.

pub mod backing;
mod button;
pub mod controls;
pub mod fleet_list;
pub mod pictures;

use super::{
    command::Command,
    input::key_for,
    keyboard::Keyboard,
    layout::{Cut, Layout},
    states::Pause,
    theme,
    turns::Curtain,
};
use crate::rules::{grid::Heading, sail::Order};
use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, Res, Result, State},
};
use bevy_egui::{
    EguiContexts,
    egui::{self, Align, Align2, Color32, FontId, Key, Rect, Stroke, StrokeKind, Ui, pos2, text::LayoutJob, vec2},
};
pub use button::{Button, focus_ring, keycap};

/// What a screen draws on, and how it asks for things to happen. It never changes a game itself.
#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    commands: MessageWriter<'w, Command>,
    pause: Option<Res<'w, State<Pause>>>,
    curtain: Res<'w, Curtain>,
    keyboard: Res<'w, Keyboard>,
    pub layout: Res<'w, Layout>,
}

impl Canvas<'_, '_> {
    /// The whole window. Its buttons are dead while the pause dialog is up.
    pub fn ui(&mut self, name: &str) -> Result<Ui> {
        let mut ui = self.dialog_ui(name)?;
        if self.pause.as_ref().is_some_and(|pause| *pause.get() != Pause::Off) {
            ui.disable();
        }
        Ok(ui)
    }

    /// For what belongs to one player's turn. It is dead behind the curtain too.
    pub fn players_ui(&mut self, name: &str) -> Result<Ui> {
        let mut ui = self.ui(name)?;
        if self.curtain.is_some() {
            ui.disable();
        }
        Ok(ui)
    }

    pub fn dialog_ui(&mut self, name: &str) -> Result<Ui> {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.layout.screen);
        Ok(Ui::new(self.contexts.ctx_mut()?.clone(), egui::Id::new(name), builder))
    }

    /// What is written on the key that gives this order in Sail.
    pub fn cap_for(&self, order: Order) -> String {
        self.keyboard.cap(key_for(order, &self.keyboard))
    }

    /// The keys for north, west, south and east.
    pub fn steering_caps(&self) -> [String; 4] {
        [Heading::North, Heading::West, Heading::South, Heading::East]
            .map(|heading| self.cap_for(Order::Steer(heading)))
    }

    pub fn send(&mut self, command: Command) {
        self.commands.write(command);
    }

    /// Shows a button that sends a command.
    pub fn offer(&mut self, ui: &Ui, rect: Rect, button: Button, command: Command) {
        if button.show(ui, rect) {
            self.send(command);
        }
    }

    /// A screen's title, a line about it, and the way out.
    pub fn header(&mut self, ui: &Ui, title: &str, about: &str, (label, command): (&str, Command)) {
        let mut rest = self.layout.header;
        let button = rest.cut_right(104.0, 16.0).at_most(vec2(104.0, 36.0));
        let title = ui.painter().text(
            rest.left_center(),
            Align2::LEFT_CENTER,
            title,
            theme::title(self.layout.pick(30.0, 26.0)),
            theme::TEXT,
        );
        let size = self.layout.pick(14.0, 13.0);
        label_in(ui, rest.with_min_x(title.max.x + 16.0), Align2::RIGHT_CENTER, about, theme::body(size), theme::DIM);
        self.offer(ui, button, Button::new(label).key(Key::Escape), command);
    }

    /// The sea behind a screen without a board.
    pub fn backdrop(&self, ui: &Ui) {
        pictures::night_sea(ui, self.layout.screen);
    }
}

/// Returns the room inside.
pub fn panel(ui: &Ui, rect: Rect) -> Rect {
    let is_backed = backing::request(ui.ctx(), rect.shrink(4.0));
    if is_backed {
        ui.painter().rect_stroke(rect, 10, Stroke::new(6.0, theme::PANEL), StrokeKind::Inside);
    }
    let fill = if is_backed { Color32::TRANSPARENT } else { theme::PANEL };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
    rect.shrink(if rect.width() < 260.0 { 12.0 } else { 16.0 })
}

/// Text wrapped to the rectangle, and cut short if it still does not fit. Returns where it went.
pub fn label_in(ui: &Ui, rect: Rect, anchor: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let line_height = font.size * 1.35;
    let mut job = LayoutJob::simple(text.into(), font, colour, rect.width());
    job.wrap.max_rows = ((rect.height() / line_height + 0.15) as usize).max(1);
    job.wrap.break_anywhere = job.wrap.max_rows == 1;
    job.halign = anchor.x();
    if job.wrap.max_rows > 1 {
        job.sections.iter_mut().for_each(|section| {
            (section.format.line_height, section.format.valign) = (Some(line_height), Align::Center)
        });
    }
    let galley = ui.painter().layout_job(job);
    let placed = anchor.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(pos2(anchor.pos_in_rect(&rect).x, placed.min.y), galley, colour);
    placed
}

/// Writes text at the top of `rest`, and moves `rest` down past it.
pub fn paragraph(ui: &Ui, rest: &mut Rect, text: &str, font: FontId, colour: Color32) {
    rest.min.y = label_in(ui, *rest, Align2::LEFT_TOP, text, font, colour).max.y + 6.0;
}

/// A small heading in capitals.
pub fn caption(ui: &Ui, rect: Rect, text: &str, colour: Color32) {
    let format =
        egui::TextFormat { extra_letter_spacing: 1.0, ..egui::TextFormat::simple(theme::strong(12.0), colour) };
    let mut job = LayoutJob::single_section(text.to_uppercase(), format);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min, galley, colour);
}

/// A panel with a heading. Returns the room under it.
pub fn titled_panel(ui: &Ui, rect: Rect, title: &str) -> Rect {
    let mut inside = panel(ui, rect);
    caption(ui, inside.cut_top(16.0, 8.0), title, theme::DIM);
    inside
}

/// A large number over its name.
pub fn figure(ui: &Ui, rect: Rect, value: &str, name: &str) {
    let size = (rect.height() * 0.5).min(34.0).min((rect.width() - 10.0) * 1.3 / value.chars().count().max(2) as f32);
    let mut rest = rect.at_most(vec2(rect.width(), size + 26.0));
    label_in(ui, rest.cut_bottom(18.0, 0.0), Align2::CENTER_CENTER, name, theme::body(12.5), theme::DIM);
    ui.painter().text(rest.center(), Align2::CENTER_CENTER, value, theme::strong(size.round()), theme::TEXT);
}

/// Whether the key was pressed this frame, and nothing lies over this part of the screen.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.is_enabled() && ui.input(|input| input.key_pressed(key))
}
