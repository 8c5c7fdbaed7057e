//! The bar that says what to do next, with the field for a typed target and the button that Enter stands for.

use super::hud::Hud;
use super::targeting::Submit;
use crate::window::input::{Action, Device, KeysGoTo};
use crate::window::shell::notices::Status;
use crate::window::ui::button::Button;
use crate::window::ui::keys::written;
use crate::window::ui::layout::{Edge, side};
use crate::window::ui::shape::Measure;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::ui::{field, layout, text_size, theme};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};
use dead_reckoning::rules::grid::Square;

/// Room for a salvo of thirty.
const LONGEST_ENTRY: usize = 150;

pub struct Bar {
    lead: Option<Phrase>,
    colour: Color32,
    /// What it says unless the status has something to say.
    guidance: Phrase,
    entry: Option<(Placeholder, Button)>,
}

/// What the empty field shows.
pub enum Placeholder {
    None,
    /// Something that could be typed.
    Example(String),
    /// The square that the arrows have chosen, and that Enter will take.
    Aimed(String),
}

impl Bar {
    pub fn new(lead: Option<Phrase>, colour: Color32, guidance: Phrase) -> Self {
        Self { lead, colour, guidance, entry: None }
    }

    pub fn with_entry(self, placeholder: Placeholder, button: Button) -> Self {
        Self { entry: Some((placeholder, button.cap(Action::Confirm))), ..self }
    }
}

impl Hud<'_, '_> {
    pub fn sight(&self) -> Square {
        self.sight.iter().next().map(|(cell, ..)| cell.square).unwrap_or_default()
    }

    pub fn aimed_or_example(&self, sight: String, example: &str) -> Placeholder {
        let by_arrows = self.main.2.as_ref().is_some_and(|targeting| targeting.by_arrows);
        if by_arrows { Placeholder::Aimed(sight) } else { Placeholder::Example(example.into()) }
    }

    pub fn has_typed(&self) -> bool {
        self.main.2.as_ref().is_some_and(|targeting| !targeting.typed.is_empty())
    }

    /// With no field to say where the sight is, the button does. Under a finger it waits for a fresh square to be chosen.
    pub fn fire_button(&self, square: String, is_fresh: bool) -> Button {
        let is_chosen = self.sight.iter().any(|(_, is_tapped, is_hinted)| is_tapped || is_hinted);
        match *self.device {
            Device::Keys => Button::new(say!("fire")),
            Device::Touch if !is_chosen || !is_fresh => Button::new(say!("fire")).enabled(false),
            Device::Touch | Device::Pad(_) => Button::new(say!("fire-at", square)),
        }
    }

    /// A panel along the foot of what is left, with any tools at its right end.
    pub(super) fn wide_bar(&mut self, ui: &mut Ui, Bar { lead, colour, guidance, entry }: Bar, tools: Vec<Tool>) {
        let (message, ink) = self.message(guidance);
        let right = |ui: &mut Ui| {
            tools.into_iter().rev().for_each(|tool| tool.show(ui, &mut self.page.commands));
            let Some((placeholder, button)) = entry else { return };
            button.triggers(Submit).show(ui, &mut self.page.commands);
            self.field(ui, placeholder);
        };
        layout::bar(ui, right, |ui| {
            ui.spacing_mut().item_spacing.x = size::GAP.0;
            lead.into_iter().for_each(|lead| Text::LEAD.coloured(colour).line(ui, lead));
            let text = Text::BODY.or_smaller(Text::SMALL, ui, &message, 2).coloured(ink);
            let fits = || text.height(ui, &message) <= ui.available_height();
            let factor = text_size::largest(ui, text_size::wanted(ui), fits);
            let lines = text_size::with(ui, factor, || text.job(ui, message));
            layout::message(ui, Align::Min, lines);
        });
    }

    /// The tools at the very foot of a small window, with the bar's button last, under the thumb. Returns the rest of
    /// the bar, for [`Self::small_message`].
    pub(super) fn small_tools(&mut self, ui: &mut Ui, bar: Option<Bar>, mut tools: Vec<Tool>) -> Option<Bar> {
        if let Some(Bar { entry: Some((_, button)), .. }) = &bar {
            tools.push(button.clone().triggers(Submit));
        }
        Flow::Rows.foot(ui, &mut self.page.commands, tools);
        bar
    }

    /// What the bar says, along the foot of what is left. A long message takes more height, but leaves `kept` above it.
    pub(super) fn small_message(&mut self, ui: &mut Ui, bar: Option<Bar>, kept: f32) {
        let Some(Bar { lead, colour, guidance, entry }) = bar else { return };
        let lines = text_size::enlarged(ui, |ui| self.small_lines(ui, lead, colour, guidance));
        let placeholder = entry.map(|(placeholder, _)| placeholder);
        let (align, beside) = match &placeholder {
            Some(placeholder) if *self.device == Device::Keys => {
                (Align::Min, field_width(ui, placeholder) + size::SPACE)
            }
            _ => (Align::Center, 0.0),
        };
        let mut measured = lines.clone();
        measured.wrap.max_width = ui.available_width() - beside;
        let needed = ui.painter().layout_job(measured).size().y.ceil();
        let height = needed.min(ui.available_height() - size::GAP.at(ui) - kept).max(least_message_height(ui));
        side(ui, Edge::Bottom, Measure::always(height), |ui| {
            let field = |ui: &mut Ui| {
                if let Some(placeholder) = placeholder {
                    self.field(ui, placeholder);
                }
            };
            layout::row(ui, height, field, |ui| layout::message(ui, align, lines));
        });
    }

    fn small_lines(&self, ui: &Ui, lead: Option<Phrase>, colour: Color32, guidance: Phrase) -> LayoutJob {
        let (message, ink) = self.message(guidance);
        let format = Text::BODY.coloured(ink).format(ui);
        let mut lines = LayoutJob::default();
        // Run together, a lead and a refusal would read as one sentence.
        if let Some(lead) = lead
            && !matches!(*self.status, Status::Refusal(_))
        {
            let strong =
                egui::TextFormat { font_id: theme::strong(format.font_id.size), color: colour, ..format.clone() };
            lines.append(&(written(ui, lead) + "  "), 0.0, strong);
        }
        lines.append(&written(ui, message), 0.0, format);
        lines
    }

    fn message(&self, guidance: Phrase) -> (Phrase, Color32) {
        match self.status.clone() {
            Status::Refusal(reason) => (reason, theme::FIRE),
            Status::Advice(advice) => (advice, theme::GOOD),
            Status::Quiet => (guidance, theme::DIM),
        }
    }

    /// It always has the focus, so that a target can be typed at any time. It is there only while there are keys to type
    /// with, and comes back in time for the first of them.
    fn field(&mut self, ui: &mut Ui, placeholder: Placeholder) {
        let (_, board, Some(targeting)) = &mut *self.main else { return };
        if *self.device == Device::Keys {
            if edit(ui, &mut targeting.typed, placeholder) {
                targeting.note_typing(board, &mut self.status, &mut self.page.commands);
                ui.ctx().request_repaint();
            }
        } else if !targeting.typed.is_empty() {
            targeting.typed.clear();
        }
        if ui.is_enabled() {
            *self.keys_go_to = KeysGoTo::Field { is_empty: targeting.typed.is_empty() };
        }
    }
}

/// The height that a small window always keeps for the bar's message.
pub(super) fn least_message_height(ui: &Ui) -> f32 {
    (size::MESSAGE.at(ui) * text_size::wanted(ui)).round()
}

/// What the empty field shows, and in what text and colour.
fn hint(ui: &Ui, placeholder: &Placeholder) -> (Text, Color32, String) {
    let (text, ink, hint) = match placeholder {
        Placeholder::None => (Text::SMALL, theme::DIM, String::new()),
        Placeholder::Example(example) => {
            (Text::SMALL, theme::DIM, written(ui, say!("like", example = example.clone())))
        }
        Placeholder::Aimed(square) => (Text::STRONG, theme::TEXT, square.clone()),
    };
    // The space keeps it clear of the caret.
    (text, ink, format!(" {hint}"))
}

fn field_width(ui: &Ui, placeholder: &Placeholder) -> f32 {
    let (text, _, hint) = hint(ui, placeholder);
    size::FIELD.max(text.width(ui, &hint) + 3.0 * size::SPACE)
}

/// Returns whether the text has changed.
fn edit(ui: &mut Ui, typed: &mut String, placeholder: Placeholder) -> bool {
    let (text, ink, hint) = hint(ui, &placeholder);
    let width = field_width(ui, &placeholder);
    ui.visuals_mut().weak_text_color = Some(ink);
    let id = egui::Id::new("entry");
    if ui.is_enabled() && !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = egui::TextEdit::singleline(typed).id(id).frame(field::frame()).hint_text(text.rich(ui, hint));
    let field = field.font(Text::STRONG.font(ui)).text_color(theme::TEXT).char_limit(LONGEST_ENTRY);
    let has_changed = ui.add(field.desired_width(width)).changed();
    // Squares are typed in plain letters, which an input method would hold back to make words of.
    ui.output_mut(|output| output.ime = None);
    has_changed
}
