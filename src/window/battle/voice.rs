//! The computer's remarks, as far as the game has been shown.

use super::CurrentBattle;
use crate::window::board::playback::Shown;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use crate::window::ui::layout::{Edge, side, tall_panel};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use crate::window::words::{Phrase, Worded, remark_of};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::remarks::{Remark, remarks};
use dead_reckoning::position::{BattleState, Opponent};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::strategy::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Step::Show));
}

/// After so many more shots a remark may no longer be true, and is put away.
const SHOTS_ON_SHOW: usize = 6;

/// Each remark with its words, oldest first.
#[derive(Component, Default)]
pub struct Voice(pub Vec<(Remark, Phrase)>);

impl Voice {
    pub fn latest(&self, state: &BattleState) -> Option<&Phrase> {
        self.0
            .last()
            .filter(|(remark, _)| state.battle.shots().len() <= remark.after + SHOTS_ON_SHOW)
            .map(|(_, words)| words)
    }
}

fn listen(game: Single<(&CurrentBattle, Ref<Shown<BattleState>>, &mut Voice)>, preferences: Res<Preferences>) {
    let (game, shown, mut voice) = game.into_inner();
    match shown.opponent {
        _ if !shown.is_changed() && !preferences.is_changed() => {}
        Opponent::Computer(level) if preferences.remarks => {
            let said = remarks(&shown.battle, Seat::Second, game.header().seed);
            voice.0 = said.into_iter().map(|remark| (remark, remark_of(level, remark))).collect();
        }
        _ => voice.0.clear(),
    }
}

/// Along the top of a side column. It keeps its height, so that nothing under it moves.
pub fn panel(ui: &mut Ui, level: Level, words: Option<&Phrase>) {
    side(ui, Edge::Top, size::REMARK, |ui| {
        tall_panel(ui, |ui| match words {
            Some(words) => {
                ui.spacing_mut().item_spacing.y = 3.0;
                Text::caption(ui, level.words(), theme::DIM);
                Text::BODY.cut_to_fit(ui, words);
            }
            None => {
                let height = ui.available_height();
                layout::centred(ui, |ui| pictures::emblem(ui, Art::Emblem(level), height));
            }
        })
    });
}
