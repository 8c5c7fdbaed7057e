//! Draws the panel of a [`SteppedHint`], and makes the button that steps through one.
//!
//! The panel takes the place of the game's main panel, so the board is neither covered nor moved. A small window
//! also gives it the place of the prompt's message, and a wide one, if need be, that of the buttons above Hint.

use super::Hud;
use super::prompt::wrapped_height;
use crate::window::app::notices::StatusLine;
use crate::window::board::diagram::show_legend;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::stepped_hint::{AdvanceHint, SteppedHint};
use crate::window::i18n::{Localize, Phrase, idea_definition};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::{Button, button_group};
use crate::window::ui::layout::{self, Edge};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::{self, size};
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{progress_dots, text_scale};
use bevy_egui::egui::{Align, Margin, Rect, Ui, UiBuilder, Vec2, vec2};
use dead_reckoning::state::{GameHeader, HelpKind};
use dead_reckoning::teaching::{HintStep, MarkRole};

const PADDING: ResponsiveSize = ResponsiveSize(12.0, 8.0, 8.0);
/// The space between the parts of the panel.
const SPACING: f32 = 4.0;
/// The width that the button which hides the hint takes from the heading.
const BESIDE_HEADING: f32 = size::BUTTON_HEIGHT + SPACING;
const TITLE_STYLE: TextStyle = TextStyle::SUBHEADING.coloured(theme::POSITIVE);
/// The roles that the legend explains. The text names the move itself.
const LEGEND_ROLES: [MarkRole; 3] = [MarkRole::Evidence, MarkRole::Possible, MarkRole::RuledOut];
/// The space that is kept for each role in the legend.
const LEGEND_ENTRY_SIZE: Vec2 = vec2(150.0, 27.0);
/// The game keeps its main panel if the hint leaves it this much height.
const MIN_GAME_PANEL_HEIGHT: f32 = 280.0;

impl Hud<'_, '_> {
    /// The Hint button. It asks the game for a hint, and while one is on screen it goes on to the next step.
    pub fn hint_button(&self, header: &GameHeader) -> CommandButton {
        // With one width for every label, no press can rearrange the buttons and so move the board.
        let labels = [
            say!("hint"),
            say!("hint-give-idea"),
            say!("hint-give-move"),
            say!("hint-hide"),
        ];
        let button = |label: Phrase| Button::new(label).wide_enough_for(&labels);

        let Some(hint) = self.main_board.hint else {
            return self.help_button(button(say!("hint")), HelpKind::Hint, say!("ask-hint"), header);
        };
        let label = match hint.step() {
            HintStep::Look => say!("hint-give-idea"),
            HintStep::Idea => say!("hint-give-move"),
            HintStep::Move => say!("hint-hide"),
        };
        button(label)
            .shortcut(Action::Help(HelpKind::Hint))
            .triggers(AdvanceHint {
                entity: self.main_board.entity,
            })
    }

    /// Drops buttons from the top of a wide window's column until the hint fits. Hint and those under it stay put.
    pub(super) fn make_room_for_hint(&self, column: &Ui, buttons: &mut Vec<CommandButton>) {
        let is_hint_button = |button: &CommandButton| button.button.has_shortcut(Action::Help(HelpKind::Hint));
        // A compact window may need the place of every other button, so there Hint is always the last.
        if WindowShape::of(column) == WindowShape::Compact {
            buttons.sort_by_key(is_hint_button);
        }
        let Some(hint) = self.main_board.hint else {
            return;
        };
        let buttons_above = buttons.iter().position(is_hint_button).unwrap_or(0);

        let button_pitch = size::BUTTON_HEIGHT + size::BUTTON_GAP.resolve(column);
        let buttons_height = buttons.len() as f32 * button_pitch + size::ITEM_SPACING;
        let shortfall = min_panel_height(column, hint) + buttons_height - column.available_height();
        let buttons_in_the_way = (shortfall / button_pitch).ceil().max(0.0) as usize;
        buttons.drain(..buttons_in_the_way.min(buttons_above));
    }

    /// Whether a small window's message gives its place to a hint. The status line and the text field never do.
    pub(super) fn hint_displaces_prompt(&self, prompt: &PromptBar) -> bool {
        let has_field = prompt.input.is_some() && *self.device == InputDevice::KeyboardAndMouse;
        let has_status = *self.status != StatusLine::Empty;
        self.main_board.hint.is_some() && !has_field && !has_status
    }

    /// Draws the hint, if there is one, at the top of the main panel's area. `main` is left with the rest of that area,
    /// or is made invisible if the rest is too little.
    pub(super) fn draw_hint_panel(&mut self, main: &mut Ui) {
        let Some(hint) = self.main_board.hint else {
            return;
        };
        // A game asks for the keys through its main panel, which it cannot do while that is invisible.
        if !self.has_target_field() {
            self.give_keys_to_board(main);
        }

        let area = main.available_rect_before_wrap();
        let definition = hint.revealed_idea().map(idea_definition);
        let height = text_scale::enlarged(main, |ui| min_panel_height(ui, hint));
        let definition_height = definition.as_ref().map_or(0.0, |definition| {
            let padding = 2.0 * PADDING.resolve(main);
            text_scale::enlarged(main, |ui| text_height(ui, TextStyle::SMALL, definition, padding)) + size::ITEM_SPACING
        });
        let entries_per_row = (area.width() / LEGEND_ENTRY_SIZE.x).max(1.0) as usize;
        let legend_height = LEGEND_ROLES.len().div_ceil(entries_per_row) as f32 * LEGEND_ENTRY_SIZE.y;
        let full_height = height + legend_height + definition_height;
        let detail = if full_height <= area.height() {
            HintDetail::WithNotes
        } else {
            HintDetail::TextOnly
        };

        if area.height() - full_height >= MIN_GAME_PANEL_HEIGHT {
            layout::edge_strip(main, Edge::Top, ResponsiveSize::fixed(full_height), |ui| {
                self.draw_hint(ui, hint, detail);
            });
        } else {
            self.draw_hint(&mut layout::reserve_remaining(main), hint, detail);
            main.set_invisible();
        }
    }

    /// Fills the remaining space with the panel.
    fn draw_hint(&mut self, ui: &mut Ui, hint: &SteppedHint, detail: HintDetail) {
        let inside = ui.available_rect_before_wrap().shrink(PADDING.resolve(ui));
        layout::padded_panel(ui, Margin::ZERO, Ui::take_available_space);

        // The id depends on the step, so that each step starts scrolled to its top.
        let builder = UiBuilder::new().max_rect(inside).id_salt(hint.step() as usize);
        let ui = &mut ui.new_child(builder);
        ui.spacing_mut().item_spacing.y = SPACING;
        self.draw_hint_heading(ui, hint);

        layout::scrollable(ui, |ui| {
            ui.spacing_mut().item_spacing.y = size::ITEM_SPACING;
            TextStyle::BODY.show(ui, &hint.content().text);
            if detail == HintDetail::WithNotes {
                show_legend(ui, &hint.content().diagram, &LEGEND_ROLES);
                if let Some(idea) = hint.revealed_idea() {
                    TextStyle::SMALL.show(ui, idea_definition(idea));
                }
            }
        });
    }

    /// Draws the step's number over its title, and beside them the button that hides the hint.
    fn draw_hint_heading(&mut self, ui: &mut Ui, hint: &SteppedHint) {
        let (id, row) = ui.allocate_space(vec2(ui.available_width(), heading_height(ui, hint, 0.0)));

        let button_rect = Rect::from_min_size(
            row.right_top() - vec2(size::BUTTON_HEIGHT, 0.0),
            vec2(size::BUTTON_HEIGHT, size::BUTTON_HEIGHT),
        );
        let button = Button::new("×").shortcut(Action::HideHint);
        let is_pressed = button_group(ui, say!("hint-hide"), |ui| button.show_at(ui, id, button_rect));
        if is_pressed {
            let board = self.main_board.entity;
            self.page.commands.entity(board).remove::<SteppedHint>();
        }

        let text_rect = row.with_max_x(row.max.x - BESIDE_HEADING);
        let mut text_ui = ui.new_child(UiBuilder::new().max_rect(text_rect));
        layout::without_spacing(&mut text_ui, Align::Min, |ui| {
            let number = hint.step() as usize + 1;
            let count = HintStep::ALL.len();
            progress_dots::show(ui, number, count, say!("hint-step", number, count));
            TITLE_STYLE.show(ui, title(hint));
        });
    }
}

/// How much the panel has room for.
#[derive(Clone, Copy, PartialEq)]
enum HintDetail {
    TextOnly,
    /// The text, and under it the legend and the idea's definition.
    WithNotes,
}

/// The idea's name once that has been given away, and otherwise the step's.
fn title(hint: &SteppedHint) -> Phrase {
    match hint.revealed_idea() {
        Some(idea) => idea.to_phrase(),
        None => hint.step().to_phrase(),
    }
}

/// The height that the panel needs for its heading and its text, in the available width.
fn min_panel_height(ui: &Ui, hint: &SteppedHint) -> f32 {
    let padding = 2.0 * PADDING.resolve(ui);
    let heading = text_scale::with_scale(ui, 1.0, || heading_height(ui, hint, padding));
    let text = text_height(ui, TextStyle::BODY, &hint.content().text, padding);
    padding + heading + SPACING + text
}

/// The height of the heading, if it has the available width less `margin`.
fn heading_height(ui: &Ui, hint: &SteppedHint, margin: f32) -> f32 {
    let title_height = text_height(ui, TITLE_STYLE, &title(hint), margin + BESIDE_HEADING);
    (progress_dots::HEIGHT + title_height).max(size::BUTTON_HEIGHT)
}

/// The height of a text, if it has the available width less `margin`.
fn text_height(ui: &Ui, style: TextStyle, text: &Phrase, margin: f32) -> f32 {
    wrapped_height(ui, style.layout_job(ui, text), ui.available_width() - margin)
}
