//! The remarks that the computer makes during a Battle, and the panel that shows the latest.

use super::CurrentBattle;
use super::log::LoggedMessage;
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
use dead_reckoning::analysis::remarks::remarks_so_far;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Opponent};
use dead_reckoning::strategy::OpponentLevel;

/// Adds the system that keeps [`OpponentRemarks`] up to date.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_remarks.in_set(FrameSet::UpdateDisplay));
}

/// For how many further shots a remark stays in its panel. After more than that it may have stopped being true.
const REMARK_LIFETIME_SHOTS: usize = 6;

/// The computer always plays the second seat.
const COMPUTER_SEAT: Seat = Seat::Second;

/// All that the computer has said in the part of the game that has been shown, oldest first.
#[derive(Component, Default)]
pub struct OpponentRemarks(Vec<LoggedMessage>);

impl OpponentRemarks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The newest remark, or `None` if there is none that is recent enough to show.
    pub fn latest(&self, state: &BattleState) -> Option<&Phrase> {
        let remark = self.0.last()?;
        let is_recent = state.battle.shots().len() <= remark.shots_before + REMARK_LIFETIME_SHOTS;
        is_recent.then_some(&remark.text)
    }

    /// Every remark as a message for the log, oldest first.
    pub fn to_log_messages(&self) -> Vec<LoggedMessage> {
        self.0.clone()
    }
}

/// Works the remarks out again when the displayed game or the settings change. There are none unless the opponent is
/// the computer and remarks are switched on.
fn update_remarks(
    game: Single<(&CurrentBattle, Ref<Displayed<BattleState>>, &mut OpponentRemarks)>,
    settings: Res<CurrentSettings>,
) {
    let (game, displayed, mut remarks) = game.into_inner();
    if !displayed.is_changed() && !settings.is_changed() {
        return;
    }

    remarks.0.clear();
    if let Opponent::Computer(level) = displayed.opponent
        && settings.remarks
    {
        for remark in remarks_so_far(&displayed.battle, COMPUTER_SEAT, game.header().seed) {
            remarks.0.push(LoggedMessage {
                shots_before: remark.shots_before,
                speaker: COMPUTER_SEAT,
                text: remark_phrase(level, remark),
            });
        }
    }
}

/// Draws the remark at the top of a side column, or the opponent's emblem if there is none.
///
/// The panel is as high either way, so that nothing under it moves.
pub fn draw_remark_panel(ui: &mut Ui, level: OpponentLevel, remark: Option<&Phrase>) {
    edge_strip(ui, Edge::Top, size::REMARK_HEIGHT, |ui| {
        full_height_panel(ui, |ui| {
            if let Some(remark) = remark {
                ui.spacing_mut().item_spacing.y = 3.0;
                TextStyle::show_caption(ui, level.to_phrase(), theme::DIM_TEXT);
                TextStyle::BODY.show_truncated(ui, remark);
            } else {
                let height = ui.available_height();
                layout::centred(ui, |ui| pictures::show_emblem(ui, Art::OpponentEmblem(level), height));
            }
        });
    });
}
