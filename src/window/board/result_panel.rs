//! The result of a game, and the ways on from it.

use super::dialogs::RestartGame;
use super::hud::Hud;
use super::sharing::CopyCodeRequested;
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::state::{CopyDivergence, GameHeader, GameOrigin, HelpKind};

pub struct ResultPanel {
    pub headline: Phrase,
    pub is_win: bool,
    pub emblem: Art,
    pub stars: Option<usize>,
    pub detail: Phrase,
    pub notes: Vec<Phrase>,
}

impl Hud<'_, '_> {
    /// Of the result or of the code alone, as the game stands.
    pub fn copy_code_button(&self, button: Button) -> CommandButton {
        button.shortcut(Action::Share).triggers(CopyCodeRequested {
            entity: self.main_board.0,
        })
    }

    pub fn play_again_button(&self, is_primary: bool) -> CommandButton {
        self.restart_button(
            Button::new(say!("play-again"))
                .primary(is_primary)
                .initial_focus(is_primary),
        )
    }

    pub fn restart_button(&self, button: Button) -> CommandButton {
        button.triggers(RestartGame {
            entity: self.main_board.0,
        })
    }
}

/// Why the game sets none, if it does not.
pub fn no_record_reason(header: &GameHeader) -> Option<Phrase> {
    match header {
        _ if header.may_set_record() => None,
        GameHeader {
            origin: GameOrigin::ChosenSeed,
            ..
        } => Some(say!("no-record-seed")),
        GameHeader {
            origin: GameOrigin::GivenPosition { .. },
            ..
        } => Some(say!("no-record-position")),
        GameHeader {
            divergence: CopyDivergence::Diverged | CopyDivergence::Duplicate,
            ..
        } => Some(say!("no-record-copy")),
        GameHeader { help, .. } if help.contains(&HelpKind::Answer) => Some(say!("no-record-answer")),
        _ => Some(say!("no-record-help")),
    }
}

impl ResultPanel {
    /// In a panel that fills what is left. The picture has what room the words leave.
    pub fn show(self, ui: &mut Ui, header: &GameHeader) {
        let colour = if self.is_win { theme::POSITIVE } else { theme::DANGER };
        full_height_panel(ui, |ui| {
            let most_lines = if WindowShape::of(ui).is_small() { 1 } else { 2 };
            let headline = TextStyle::TITLE
                .or_smaller(TextStyle::HEADING, ui, &self.headline, most_lines)
                .coloured(colour);
            let mut lines = vec![(headline, self.headline), (TextStyle::BODY, self.detail)];
            lines.extend(
                self.notes
                    .into_iter()
                    .map(|note| (TextStyle::STRONG.coloured(theme::POSITIVE), note)),
            );
            lines.extend(
                no_record_reason(header)
                    .filter(|_| self.is_win)
                    .map(|why| (TextStyle::DIM, why)),
            );
            let gap = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 3.0).resolve(ui);
            let spare = ui.available_height()
                - lines
                    .iter()
                    .map(|(text, words)| text.height(ui, words) + gap)
                    .sum::<f32>();
            layout::scrollable(ui, |ui| {
                ui.spacing_mut().item_spacing.y = gap;
                layout::centred(ui, |ui| {
                    // Stars that are not kept are not shown.
                    match self.stars.filter(|_| header.help.is_empty()) {
                        Some(earned) => pictures::show_stars(ui, earned, spare),
                        None => pictures::show_emblem(ui, self.emblem, spare),
                    }
                    lines.into_iter().for_each(|(text, words)| text.show(ui, words));
                });
            });
        });
    }
}
