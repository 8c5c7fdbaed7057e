//! The result of a game, and the ways on from it.

use super::{dialogs::Restart, hud::Hud};
use crate::{
    position::Header,
    window::ui::{art::Art, prelude::*},
};

pub struct Verdict {
    pub headline: Phrase,
    pub is_good: bool,
    pub emblem: Art,
    pub stars: Option<usize>,
    pub detail: Phrase,
}

impl Hud<'_, '_> {
    pub fn ways_on(&self, extra: Option<Tool>) -> Vec<Tool> {
        let again = Button::new(say!("play-again")).primary().triggers(Restart { entity: self.main.0 });
        let menu = Button::new(say!("menu")).key(Action::Menu).triggers(Go::To(Screen::Menu));
        [Some(again), extra, Some(menu)].into_iter().flatten().collect()
    }
}

impl Verdict {
    /// In a panel that fills what is left. The picture has what room the words leave.
    pub fn show(self, ui: &mut Ui, header: &Header) {
        let no_record = if header.seed_chosen { say!("no-record-seed") } else { say!("no-record-help") };
        let colour = if self.is_good { theme::GOOD } else { theme::FIRE };
        tall_panel(ui, |ui| {
            let most_lines = if Shape::of(ui).is_small() { 1 } else { 2 };
            let headline = Text::TITLE.or_smaller(Text::HEADING, ui, &self.headline, most_lines).coloured(colour);
            let mut lines = vec![(headline, self.headline), (Text::BODY, self.detail)];
            lines.extend((self.is_good && !header.may_set_record()).then_some((Text::DIM, no_record)));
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
