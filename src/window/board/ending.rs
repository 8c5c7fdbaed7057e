//! The result of a game, and the ways on from it.

use super::dialogs::Restart;
use super::hud::Hud;
use super::sharing::CopyCode;
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::layout::tall_panel;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{layout, pictures, theme};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::position::{Divergence, GameOrigin, Header, Help};

pub struct Verdict {
    pub headline: Phrase,
    pub is_good: bool,
    pub emblem: Art,
    pub stars: Option<usize>,
    pub detail: Phrase,
    pub notes: Vec<Phrase>,
}

impl Hud<'_, '_> {
    /// Of the result or of the code alone, as the game stands.
    pub fn copy_tool(&self, button: Button) -> Tool {
        button.key(Action::Share).triggers(CopyCode { entity: self.main.0 })
    }

    pub fn play_again(&self, is_primary: bool) -> Tool {
        self.restart_tool(Button::new(say!("play-again")).brass(is_primary).first(is_primary))
    }

    pub fn restart_tool(&self, button: Button) -> Tool {
        button.triggers(Restart { entity: self.main.0 })
    }
}

/// Why the game sets none, if it does not.
pub fn no_record(header: &Header) -> Option<Phrase> {
    match header {
        _ if header.may_set_record() => None,
        Header { origin: GameOrigin::ChosenSeed, .. } => Some(say!("no-record-seed")),
        Header { origin: GameOrigin::GivenPosition { .. }, .. } => Some(say!("no-record-position")),
        Header { divergence: Divergence::Diverged | Divergence::Duplicate, .. } => Some(say!("no-record-copy")),
        Header { help, .. } if help.contains(&Help::Answer) => Some(say!("no-record-answer")),
        _ => Some(say!("no-record-help")),
    }
}

impl Verdict {
    /// In a panel that fills what is left. The picture has what room the words leave.
    pub fn show(self, ui: &mut Ui, header: &Header) {
        let colour = if self.is_good { theme::GOOD } else { theme::FIRE };
        tall_panel(ui, |ui| {
            let most_lines = if Shape::of(ui).is_small() { 1 } else { 2 };
            let headline = Text::TITLE.or_smaller(Text::HEADING, ui, &self.headline, most_lines).coloured(colour);
            let mut lines = vec![(headline, self.headline), (Text::BODY, self.detail)];
            lines.extend(self.notes.into_iter().map(|note| (Text::STRONG.coloured(theme::GOOD), note)));
            lines.extend(no_record(header).filter(|_| self.is_good).map(|why| (Text::DIM, why)));
            let gap = Measure(size::SPACE, size::SPACE, 3.0).at(ui);
            let spare =
                ui.available_height() - lines.iter().map(|(text, words)| text.height(ui, words) + gap).sum::<f32>();
            layout::scrolled(ui, |ui| {
                ui.spacing_mut().item_spacing.y = gap;
                layout::centred(ui, |ui| {
                    // Stars that are not kept are not shown.
                    match self.stars.filter(|_| header.help.is_empty()) {
                        Some(earned) => pictures::stars(ui, earned, spare),
                        None => pictures::emblem(ui, self.emblem, spare),
                    }
                    lines.into_iter().for_each(|(text, words)| text.show(ui, words));
                });
            });
        });
    }
}
