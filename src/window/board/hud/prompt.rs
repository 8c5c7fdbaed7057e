//! Draws a [`PromptBar`].
//!
//! A large or a compact window has it as one panel. A small window has it in two parts: the message with the text
//! field, and under that the bar's button among the game's other buttons.

use super::Hud;
use super::target_field::field_width;
use crate::window::app::notices::StatusLine;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::targeting::SubmitTarget;
use crate::window::i18n::Phrase;
use crate::window::input::InputDevice;
use crate::window::ui::layout::{self, Edge};
use crate::window::ui::pass_input::translate;
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{text_scale, theme};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};

/// In the wide bar, a message that would take more lines than this is drawn in smaller text.
const MAX_FULL_SIZE_LINES: usize = 2;

/// The sentence that the bar shows, and its colour.
struct PromptMessage {
    text: Phrase,
    colour: Color32,
}

impl Hud<'_, '_> {
    /// Draws the bar as a panel along the bottom of the remaining space, with `buttons` at its right end.
    pub(super) fn draw_wide_prompt_bar(&mut self, ui: &mut Ui, prompt: PromptBar, buttons: Vec<CommandButton>) {
        let message = self.status_or_guidance(&prompt.guidance);

        // This part is laid out from right to left.
        let draw_controls = |ui: &mut Ui| {
            for button in buttons.into_iter().rev() {
                button.show(ui, &mut self.page.commands);
            }
            if let Some(input) = prompt.input {
                let submit_button = input.submit_button.triggers(SubmitTarget);
                submit_button.show(ui, &mut self.page.commands);
                self.draw_target_field(ui, &input.placeholder);
            }
        };
        let draw_text = |ui: &mut Ui| {
            // The gap after the heading is that of a large window, in a compact one too.
            ui.spacing_mut().item_spacing.x = size::PANEL_GAP.0;
            if let Some(heading) = prompt.heading {
                TextStyle::SUBHEADING
                    .coloured(prompt.heading_colour)
                    .show_one_line(ui, heading);
            }
            draw_wide_message(ui, message);
        };
        layout::bottom_bar(ui, draw_controls, draw_text);
    }

    /// Draws the buttons along the bottom of a small window. The prompt bar's own button comes last, under the thumb.
    pub(super) fn draw_small_toolbar(
        &mut self,
        ui: &mut Ui,
        prompt: Option<&PromptBar>,
        mut buttons: Vec<CommandButton>,
    ) {
        if let Some(prompt) = prompt
            && let Some(input) = &prompt.input
        {
            buttons.push(input.submit_button.clone().triggers(SubmitTarget));
        }
        ButtonLayout::Rows.show_at_bottom(ui, &mut self.page.commands, buttons);
    }

    /// Draws the bar's message and text field along the bottom of the remaining space of a small window.
    ///
    /// A long message takes more height, but leaves `min_height_above` for the rest of the page, and then scrolls.
    pub(super) fn draw_small_prompt(&mut self, ui: &mut Ui, prompt: PromptBar, min_height_above: f32) {
        if self.hint_displaces_prompt(&prompt) {
            return;
        }
        let text = text_scale::enlarged(ui, |ui| self.small_prompt_text(ui, &prompt));

        // The message is centred, unless there is a text field beside it.
        let mut alignment = Align::Center;
        let mut text_width = ui.available_width();
        if let Some(input) = &prompt.input
            && *self.device == InputDevice::KeyboardAndMouse
        {
            alignment = Align::Min;
            text_width -= field_width(ui, &input.placeholder) + size::ITEM_SPACING;
        }

        let max_height = ui.available_height() - size::PANEL_GAP.resolve(ui) - min_height_above;
        let text_height = wrapped_height(ui, text.clone(), text_width);
        let height = text_height.min(max_height).max(min_message_height(ui));

        let draw_field = |ui: &mut Ui| {
            if let Some(input) = &prompt.input {
                self.draw_target_field(ui, &input.placeholder);
            }
        };
        let draw_text = |ui: &mut Ui| layout::centred_message(ui, alignment, text);
        layout::edge_strip(ui, Edge::Bottom, ResponsiveSize::fixed(height), |ui| {
            layout::split_row(ui, height, draw_field, draw_text);
        });
    }

    /// The heading and the message as one paragraph, for a small window.
    fn small_prompt_text(&self, ui: &Ui, prompt: &PromptBar) -> LayoutJob {
        let message = self.status_or_guidance(&prompt.guidance);
        let message_format = TextStyle::BODY.coloured(message.colour).text_format(ui);
        let mut paragraph = LayoutJob::default();

        // An error has no heading, because the two would read as one sentence.
        if let Some(heading) = &prompt.heading
            && !matches!(*self.status, StatusLine::Error(_))
        {
            let heading_format = egui::TextFormat {
                font_id: theme::strong_font(message_format.font_id.size),
                color: prompt.heading_colour,
                ..message_format.clone()
            };
            paragraph.append(&(translate(ui, heading) + "  "), 0.0, heading_format);
        }
        paragraph.append(&translate(ui, message.text), 0.0, message_format);
        paragraph
    }

    /// The message to show: the status line's error or advice if it has any, and otherwise the game's guidance.
    fn status_or_guidance(&self, guidance: &Phrase) -> PromptMessage {
        let (text, colour) = match &*self.status {
            StatusLine::Error(error) => (error, theme::DANGER),
            StatusLine::Advice(advice) => (advice, theme::POSITIVE),
            StatusLine::Empty => (guidance, theme::DIM_TEXT),
        };
        PromptMessage {
            text: text.clone(),
            colour,
        }
    }
}

/// The height that a small window always keeps for the bar's message.
pub(super) fn min_message_height(ui: &Ui) -> f32 {
    (size::MESSAGE_HEIGHT.resolve(ui) * text_scale::requested(ui)).round()
}

/// Draws the message of the wide bar, enlarged as far towards the player's text scale as the bar's height allows.
fn draw_wide_message(ui: &mut Ui, message: PromptMessage) {
    let style = TextStyle::BODY
        .or_smaller(TextStyle::SMALL, ui, &message.text, MAX_FULL_SIZE_LINES)
        .coloured(message.colour);
    let fits = || style.height(ui, &message.text) <= ui.available_height();
    let scale = text_scale::largest_fitting(ui, text_scale::requested(ui), fits);
    let paragraph = text_scale::with_scale(ui, scale, || style.layout_job(ui, message.text));
    layout::centred_message(ui, Align::Min, paragraph);
}

/// The height of a paragraph when it is wrapped at this width, rounded up to whole points.
pub(super) fn wrapped_height(ui: &Ui, mut paragraph: LayoutJob, width: f32) -> f32 {
    paragraph.wrap.max_width = width;
    ui.painter().layout_job(paragraph).size().y.ceil()
}
