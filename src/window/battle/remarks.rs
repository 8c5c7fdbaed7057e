//! The computer's remarks, as far as the game has been shown.

use super::CurrentBattle;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::i18n::{Localize, Phrase, remark_phrase};
use crate::window::ui::art::Art;
use crate::window::ui::layout::{Edge, edge_strip, full_height_panel};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::remarks::{Remark, remarks_so_far};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Opponent};
use dead_reckoning::strategy::OpponentLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_remarks.in_set(FrameSet::UpdateDisplay));
}

/// After so many more shots a remark may no longer be true, and is put away.
const REMARK_LIFETIME_SHOTS: usize = 6;

/// Each remark with its words, oldest first.
#[derive(Component, Default)]
pub struct OpponentRemarks(pub Vec<(Remark, Phrase)>);

impl OpponentRemarks {
    pub fn latest(&self, state: &BattleState) -> Option<&Phrase> {
        self.0
            .last()
            .filter(|(remark, _)| state.battle.shots().len() <= remark.shots_before + REMARK_LIFETIME_SHOTS)
            .map(|(_, words)| words)
    }
}

fn update_remarks(
    game: Single<(&CurrentBattle, Ref<Displayed<BattleState>>, &mut OpponentRemarks)>,
    preferences: Res<CurrentSettings>,
) {
    let (game, shown, mut voice) = game.into_inner();
    match shown.opponent {
        _ if !shown.is_changed() && !preferences.is_changed() => {}
        Opponent::Computer(level) if preferences.remarks => {
            let said = remarks_so_far(&shown.battle, Seat::Second, game.header().seed);
            voice.0 = said
                .into_iter()
                .map(|remark| (remark, remark_phrase(level, remark)))
                .collect();
        }
        _ => voice.0.clear(),
    }
}

/// Along the top of a side column. It keeps its height, so that nothing under it moves.
pub fn draw_remark_panel(ui: &mut Ui, level: OpponentLevel, words: Option<&Phrase>) {
    edge_strip(ui, Edge::Top, size::REMARK_HEIGHT, |ui| {
        full_height_panel(ui, |ui| match words {
            Some(words) => {
                ui.spacing_mut().item_spacing.y = 3.0;
                TextStyle::show_caption(ui, level.to_phrase(), theme::DIM_TEXT);
                TextStyle::BODY.show_truncated(ui, words);
            }
            None => {
                let height = ui.available_height();
                layout::centred(ui, |ui| pictures::show_emblem(ui, Art::OpponentEmblem(level), height));
            }
        })
    });
}
