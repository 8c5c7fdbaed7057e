//! The bar that says what to do next, with the field for a typed target and the button that Enter stands for.

use super::hud::Hud;
use super::targeting::SubmitTarget;
use crate::window::app::notices::StatusLine;
use crate::window::i18n::Phrase;
use crate::window::input::{Action, InputDevice, KeyboardTarget};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::pass_input::translate;
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{layout, text_field, text_scale, theme};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};
use dead_reckoning::rules::grid::Square;

/// Room for a salvo of thirty.
const MAX_INPUT_LENGTH: usize = 150;

pub struct PromptBar {
    heading: Option<Phrase>,
    heading_colour: Color32,
    /// What it says unless the status has something to say.
    guidance: Phrase,
    input: Option<(FieldPlaceholder, Button)>,
}

/// What the empty field shows.
pub enum FieldPlaceholder {
    None,
    /// Something that could be typed.
    Example(String),
    /// The square that the arrows have chosen, and that Enter will take.
    CrosshairSquare(String),
}

impl PromptBar {
    pub fn new(lead: Option<Phrase>, colour: Color32, guidance: Phrase) -> Self {
        Self {
            heading: lead,
            heading_colour: colour,
            guidance,
            input: None,
        }
    }

    pub fn with_input(self, placeholder: FieldPlaceholder, button: Button) -> Self {
        Self {
            input: Some((placeholder, button.shortcut_hint(Action::Confirm))),
            ..self
        }
    }
}

impl Hud<'_, '_> {
    pub fn crosshair_square(&self) -> Square {
        self.crosshair_cell
            .iter()
            .next()
            .map(|(cell, ..)| cell.square)
            .unwrap_or_default()
    }

    pub fn target_placeholder(&self, sight: String, example: &str) -> FieldPlaceholder {
        let by_arrows = self
            .main_board
            .2
            .as_ref()
            .is_some_and(|targeting| targeting.is_using_arrows);
        if by_arrows {
            FieldPlaceholder::CrosshairSquare(sight)
        } else {
            FieldPlaceholder::Example(example.into())
        }
    }

    pub fn has_typed_text(&self) -> bool {
        self.main_board
            .2
            .as_ref()
            .is_some_and(|targeting| !targeting.typed_text.is_empty())
    }

    /// With no field to say where the sight is, the button does. Under a finger it waits for a fresh square to be chosen.
    pub fn fire_button(&self, square: String, is_fresh: bool) -> Button {
        let is_chosen = self
            .crosshair_cell
            .iter()
            .any(|(_, is_tapped, is_hinted)| is_tapped || is_hinted);
        match *self.device {
            InputDevice::Keyboard => Button::new(say!("fire")),
            InputDevice::Touch if !is_chosen || !is_fresh => Button::new(say!("fire")).enabled(false),
            InputDevice::Touch | InputDevice::Gamepad(_) => Button::new(say!("fire-at", square)),
        }
    }

    /// A panel along the foot of what is left, with any tools at its right end.
    pub(super) fn draw_wide_prompt_bar(
        &mut self,
        ui: &mut Ui,
        PromptBar {
            heading: lead,
            heading_colour: colour,
            guidance,
            input: entry,
        }: PromptBar,
        tools: Vec<CommandButton>,
    ) {
        let (message, ink) = self.status_or_guidance(guidance);
        let right = |ui: &mut Ui| {
            tools
                .into_iter()
                .rev()
                .for_each(|tool| tool.show(ui, &mut self.page.commands));
            let Some((placeholder, button)) = entry else { return };
            button.triggers(SubmitTarget).show(ui, &mut self.page.commands);
            self.draw_target_field(ui, placeholder);
        };
        layout::bottom_bar(ui, right, |ui| {
            ui.spacing_mut().item_spacing.x = size::PANEL_GAP.0;
            lead.into_iter()
                .for_each(|lead| TextStyle::SUBHEADING.coloured(colour).show_one_line(ui, lead));
            let text = TextStyle::BODY
                .or_smaller(TextStyle::SMALL, ui, &message, 2)
                .coloured(ink);
            let fits = || text.height(ui, &message) <= ui.available_height();
            let factor = text_scale::largest_fitting(ui, text_scale::requested(ui), fits);
            let lines = text_scale::with_scale(ui, factor, || text.layout_job(ui, message));
            layout::centred_message(ui, Align::Min, lines);
        });
    }

    /// The tools at the very foot of a small window, with the bar's button last, under the thumb. Returns the rest of
    /// the bar, for [`Self::small_message`].
    pub(super) fn draw_small_toolbar(
        &mut self,
        ui: &mut Ui,
        bar: Option<PromptBar>,
        mut tools: Vec<CommandButton>,
    ) -> Option<PromptBar> {
        if let Some(PromptBar {
            input: Some((_, button)),
            ..
        }) = &bar
        {
            tools.push(button.clone().triggers(SubmitTarget));
        }
        ButtonLayout::Rows.show_at_bottom(ui, &mut self.page.commands, tools);
        bar
    }

    /// What the bar says, along the foot of what is left. A long message takes more height, but leaves `kept` above it.
    pub(super) fn draw_small_prompt(&mut self, ui: &mut Ui, bar: Option<PromptBar>, kept: f32) {
        let Some(PromptBar {
            heading: lead,
            heading_colour: colour,
            guidance,
            input: entry,
        }) = bar
        else {
            return;
        };
        let lines = text_scale::enlarged(ui, |ui| self.small_prompt_text(ui, lead, colour, guidance));
        let placeholder = entry.map(|(placeholder, _)| placeholder);
        let (align, beside) = match &placeholder {
            Some(placeholder) if *self.device == InputDevice::Keyboard => {
                (Align::Min, field_width(ui, placeholder) + size::ITEM_SPACING)
            }
            _ => (Align::Center, 0.0),
        };
        let mut measured = lines.clone();
        measured.wrap.max_width = ui.available_width() - beside;
        let needed = ui.painter().layout_job(measured).size().y.ceil();
        let height = needed
            .min(ui.available_height() - size::PANEL_GAP.resolve(ui) - kept)
            .max(min_message_height(ui));
        edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(height), |ui| {
            let field = |ui: &mut Ui| {
                if let Some(placeholder) = placeholder {
                    self.draw_target_field(ui, placeholder);
                }
            };
            layout::split_row(ui, height, field, |ui| layout::centred_message(ui, align, lines));
        });
    }

    fn small_prompt_text(&self, ui: &Ui, lead: Option<Phrase>, colour: Color32, guidance: Phrase) -> LayoutJob {
        let (message, ink) = self.status_or_guidance(guidance);
        let format = TextStyle::BODY.coloured(ink).text_format(ui);
        let mut lines = LayoutJob::default();
        // Run together, a lead and a refusal would read as one sentence.
        if let Some(lead) = lead
            && !matches!(*self.status, StatusLine::Error(_))
        {
            let strong = egui::TextFormat {
                font_id: theme::strong_font(format.font_id.size),
                color: colour,
                ..format.clone()
            };
            lines.append(&(translate(ui, lead) + "  "), 0.0, strong);
        }
        lines.append(&translate(ui, message), 0.0, format);
        lines
    }

    fn status_or_guidance(&self, guidance: Phrase) -> (Phrase, Color32) {
        match self.status.clone() {
            StatusLine::Error(reason) => (reason, theme::DANGER),
            StatusLine::Advice(advice) => (advice, theme::POSITIVE),
            StatusLine::Empty => (guidance, theme::DIM_TEXT),
        }
    }

    /// It always has the focus, so that a target can be typed at any time. It is there only while there are keys to type
    /// with, and comes back in time for the first of them.
    fn draw_target_field(&mut self, ui: &mut Ui, placeholder: FieldPlaceholder) {
        let (_, board, Some(targeting)) = &mut *self.main_board else {
            return;
        };
        if *self.device == InputDevice::Keyboard {
            if draw_text_edit(ui, &mut targeting.typed_text, placeholder) {
                targeting.handle_text_changed(board, &mut self.status, &mut self.page.commands);
                ui.ctx().request_repaint();
            }
        } else if !targeting.typed_text.is_empty() {
            targeting.typed_text.clear();
        }
        if ui.is_enabled() {
            *self.keyboard_target = KeyboardTarget::BoardWithField {
                is_empty: targeting.typed_text.is_empty(),
            };
        }
    }
}

/// The height that a small window always keeps for the bar's message.
pub(super) fn min_message_height(ui: &Ui) -> f32 {
    (size::MESSAGE_HEIGHT.resolve(ui) * text_scale::requested(ui)).round()
}

/// What the empty field shows, and in what text and colour.
fn placeholder_text(ui: &Ui, placeholder: &FieldPlaceholder) -> (TextStyle, Color32, String) {
    let (text, ink, hint) = match placeholder {
        FieldPlaceholder::None => (TextStyle::SMALL, theme::DIM_TEXT, String::new()),
        FieldPlaceholder::Example(example) => (
            TextStyle::SMALL,
            theme::DIM_TEXT,
            translate(ui, say!("like", example = example.clone())),
        ),
        FieldPlaceholder::CrosshairSquare(square) => (TextStyle::STRONG, theme::TEXT, square.clone()),
    };
    // The space keeps it clear of the caret.
    (text, ink, format!(" {hint}"))
}

fn field_width(ui: &Ui, placeholder: &FieldPlaceholder) -> f32 {
    let (text, _, hint) = placeholder_text(ui, placeholder);
    size::FIELD_WIDTH.max(text.width(ui, &hint) + 3.0 * size::ITEM_SPACING)
}

/// Returns whether the text has changed.
fn draw_text_edit(ui: &mut Ui, typed: &mut String, placeholder: FieldPlaceholder) -> bool {
    let (text, ink, hint) = placeholder_text(ui, &placeholder);
    let width = field_width(ui, &placeholder);
    ui.visuals_mut().weak_text_color = Some(ink);
    let id = egui::Id::new("entry");
    if ui.is_enabled() && !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = egui::TextEdit::singleline(typed)
        .id(id)
        .frame(text_field::frame())
        .hint_text(text.rich_text(ui, hint));
    let field = field
        .font(TextStyle::STRONG.font(ui))
        .text_color(theme::TEXT)
        .char_limit(MAX_INPUT_LENGTH);
    let has_changed = ui.add(field.desired_width(width)).changed();
    // Squares are typed in plain letters, which an input method would hold back to make words of.
    ui.output_mut(|output| output.ime = None);
    has_changed
}
