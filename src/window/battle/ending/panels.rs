//! The panels of a Battle's ending page, and their layouts for a wide window and a small one.

use super::{result, stats, win_chance_graph};
use crate::window::app::states::Mode;
use crate::window::battle::name_fitting::shorten_name_to_fit;
use crate::window::battle::player_rank::PlayerRank;
use crate::window::battle::remarks::OpponentRemarks;
use crate::window::battle::review_navigation::enter_mode_button;
use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::scoreboard;
use crate::window::board::hud::Hud;
use crate::window::board::result_panel::no_record_reason;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, columns, edge_strip, full_height_panel, panel};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui, vec2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleOutcome, BattleState, Opponent, Participant};
use dead_reckoning::store::grade_cache::is_long_enough_to_rank;

const RANK_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(88.0, 84.0);
const MISTAKES_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(78.0, 70.0);
const STATS_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(168.0, 166.0);
/// The width of the column with the result and the boards, in a wide window and on a phone held sideways.
const WIDE_RESULT_COLUMN: StripSize = StripSize::Fraction(0.41);
const LANDSCAPE_RESULT_COLUMN: StripSize = StripSize::Fraction(0.44);
/// The largest fraction of the available height that the boards take, in that column and on a phone held upright.
const COLUMN_BOARDS_FRACTION: f32 = 0.5;
const PORTRAIT_BOARDS_FRACTION: f32 = 0.34;
const RESULT_LINE_SPACING: ResponsiveSize = ResponsiveSize(6.0, 2.0, 1.0);

/// Everything that the ending's panels are drawn from.
pub struct EndingPanels<'a> {
    pub review: &'a ReviewSession,
    /// The finished game, as `review` holds it.
    pub state: &'a BattleState,
    pub player_rank: &'a PlayerRank,
    pub remarks: &'a OpponentRemarks,
    /// For each seat, the board that has its fleet.
    pub boards: [Entity; 2],
}

impl EndingPanels<'_> {
    /// Whether there is anything to analyse: the first seat has fired, and the game did not end in cheating.
    pub fn has_shots_to_review(&self) -> bool {
        let was_cheated = matches!(self.state.outcome(), Some(BattleOutcome::Cheated(_)));
        self.review.total_shots(Seat::First) > 0 && !was_cheated
    }

    /// Draws the result, the boards and the rank on the left, and the analysis on the right.
    pub fn draw_wide_layout(&self, hud: &mut Hud, ui: &mut Ui) {
        edge_strip(ui, Edge::Left, WIDE_RESULT_COLUMN, |ui| {
            if self.has_rank_panel() {
                edge_strip(ui, Edge::Bottom, RANK_PANEL_HEIGHT, |ui| {
                    full_height_panel(ui, |ui| self.draw_rank(ui));
                });
            }
            self.draw_result_over_boards(hud, ui);
        });

        if !self.has_shots_to_review() {
            full_height_panel(ui, |ui| {
                layout::centred(ui, |ui| TextStyle::PROSE.show(ui, say!("nothing-to-tell")));
            });
            return;
        }
        edge_strip(ui, Edge::Bottom, MISTAKES_PANEL_HEIGHT, |ui| {
            full_height_panel(ui, |ui| self.draw_mistakes_summary(ui, &mut hud.page.commands));
        });
        edge_strip(ui, Edge::Bottom, STATS_PANEL_HEIGHT, |ui| {
            full_height_panel(ui, |ui| layout::scrollable(ui, |ui| stats::show(ui, self.review)));
        });
        full_height_panel(ui, |ui| self.draw_win_chance_graph(ui));
    }

    /// Draws the result and the boards in a fixed place, and all the other panels in a list that scrolls.
    ///
    /// The boards cannot be in that list, because they are sprites and would not scroll with it.
    pub fn draw_small_layout(&self, hud: &mut Hud, ui: &mut Ui) {
        if WindowShape::of(ui) == WindowShape::Landscape {
            edge_strip(ui, Edge::Left, LANDSCAPE_RESULT_COLUMN, |ui| {
                self.draw_result_over_boards(hud, ui);
            });
        } else {
            panel(ui, |ui| {
                layout::without_spacing(ui, Align::Center, |ui| self.draw_result(ui));
            });
            let height = ResponsiveSize::fixed(self.boards_height(ui, PORTRAIT_BOARDS_FRACTION));
            edge_strip(ui, Edge::Top, height, |ui| self.draw_boards(hud, ui));
        }

        layout::scrollable(ui, |ui| {
            if self.has_shots_to_review() {
                panel(ui, |ui| {
                    layout::fixed_height(ui, size::PICTURE_HEIGHT, |ui| self.draw_win_chance_graph(ui));
                });
                panel(ui, |ui| self.draw_mistakes_summary(ui, &mut hud.page.commands));
                panel(ui, |ui| stats::show(ui, self.review));
            }
            if self.has_rank_panel() {
                panel(ui, |ui| self.draw_rank(ui));
            }
            if !matches!(self.state.opponent, Opponent::Friend(_)) {
                let who_fires_first = result::next_first_player_text(self.state);
                panel(ui, |ui| TextStyle::DIM.show(ui, who_fires_first));
            }
        });
    }

    /// Fills the available space, with the two boards at its bottom and the result above them.
    fn draw_result_over_boards(&self, hud: &mut Hud, ui: &mut Ui) {
        let title_height = TextStyle::SMALL.height(ui, "");
        let height = ResponsiveSize::fixed(self.boards_height(ui, COLUMN_BOARDS_FRACTION) + title_height);
        edge_strip(ui, Edge::Bottom, height, |ui| self.draw_boards(hud, ui));

        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| layout::centred(ui, |ui| self.draw_result(ui)));
        });
    }

    /// The height of two boards that fill the available width, but at most this fraction of the available height.
    fn boards_height(&self, ui: &Ui, max_fraction: f32) -> f32 {
        let size = self.state.battle.rules().fleet_rules.size;
        let board_width = ui.available_width() / 2.0;
        let board_height = board_width * f32::from(size.rows) / f32::from(size.cols);
        board_height.min(ui.available_height() * max_fraction)
    }

    /// Draws both boards side by side, each under its owner's name.
    fn draw_boards(&self, hud: &mut Hud, ui: &mut Ui) {
        columns(ui, 2, |ui, column| {
            let owner = self.state.participant(Seat::BOTH[column]);
            let title = if owner == Participant::You {
                say!("your-fleet")
            } else {
                shorten_name_to_fit(ui, TextStyle::SMALL, owner, |player| say!("players-fleet", player))
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            layout::without_spacing(ui, Align::Center, |ui| TextStyle::SMALL.show_one_line(ui, title));

            let size = self.state.battle.rules().fleet_rules.size;
            let width = ui.available_height() * f32::from(size.cols) / f32::from(size.rows);
            let board = self.boards[column];
            layout::centred_box(ui, vec2(width, f32::INFINITY), |ui| {
                hud.board_views.show_without_labels(ui, board, ui.max_rect());
            });
        });
    }

    /// Draws who won and by how much, what the game has achieved, and the computer's last remark.
    fn draw_result(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = RESULT_LINE_SPACING.resolve(ui);
        self.draw_headline(ui);
        let margin = result::margin_text(self.state);
        TextStyle::PROSE.coloured(theme::TEXT).show(ui, margin);

        for achievement in self.achievements() {
            TextStyle::SUBHEADING.coloured(theme::BRASS).show(ui, achievement);
        }

        let was_fleet_sunk = self.state.battle.check_for_win().is_some();
        if was_fleet_sunk && let Some(remark) = self.remarks.latest(self.state) {
            let speaker = self.state.participant(Seat::Second);
            TextStyle::DIM.show(ui, say!("remark-by", side = speaker, words = remark));
        }
    }

    /// Draws the headline in the largest style in which it fits on one line.
    fn draw_headline(&self, ui: &mut Ui) {
        let headline = result::headline(self.state);
        let largest = if WindowShape::of(ui) == WindowShape::Large {
            TextStyle::RESULT.or_smaller(TextStyle::TITLE, ui, &headline.text, 1)
        } else {
            TextStyle::TITLE
        };
        let style = largest.or_smaller(TextStyle::HEADING, ui, &headline.text, 1);
        style.coloured(headline.colour).show(ui, headline.text);
    }

    /// A line each for the game's milestone, its promotion and the score of its series, where it has them.
    fn achievements(&self) -> Vec<Phrase> {
        let header = &self.review.battle.header;
        let mut lines = Vec::new();
        if let Some(records) = &self.player_rank.records.value
            && let Some(milestone) = records.milestone_for(header)
        {
            lines.push(milestone.to_phrase());
        }
        if let Some(rank) = self.player_rank.promotion_earned_by(header) {
            lines.push(say!("promoted", rank));
        }
        if let Some(score) = scoreboard::series_score_once_won(self.state) {
            lines.push(score);
        }
        lines
    }

    /// Whether the page shows the player's rank. A game between two local players has nothing to do with it.
    fn has_rank_panel(&self) -> bool {
        self.state.opponent != Opponent::Human
    }

    /// Draws the player's rank, or the reason why this game does not count towards it.
    fn draw_rank(&self, ui: &mut Ui) {
        if let Some(reason) = self.unranked_reason() {
            let draw_reason = |ui: &mut Ui| TextStyle::DIM.show(ui, say!("rank-unmoved", uncounted = reason));
            layout::split_row(ui, size::BADGE.resolve(ui), |_| (), draw_reason);
            return;
        }

        self.player_rank.show_rank(ui, |history| {
            let accuracy = history.accuracy().map_or(0, rounded_percent);
            say!("rank-briefly", accuracy, count = history.ranked_game_count())
        });
    }

    /// Why this game does not count towards the rank, or `None` if it does.
    fn unranked_reason(&self) -> Option<Phrase> {
        if let Some(reason) = no_record_reason(&self.review.battle.header) {
            Some(reason)
        } else if !is_long_enough_to_rank(self.state) {
            Some(say!("too-short-to-rank"))
        } else {
            None
        }
    }

    /// The seat whose mistakes and chances the page shows. Of two local players it is the loser, who has more to learn.
    fn seat_to_review(&self) -> Seat {
        if self.state.opponent == Opponent::Human
            && let Some(winner) = self.state.outcome().and_then(BattleOutcome::winner)
        {
            winner.other()
        } else {
            Seat::First
        }
    }

    fn draw_win_chance_graph(&self, ui: &mut Ui) {
        win_chance_graph::show(ui, self.review, self.seat_to_review());
    }

    /// Draws how many shots were mistakes, with a button to practise them if there were any.
    fn draw_mistakes_summary(&self, ui: &mut Ui, commands: &mut Commands) {
        let seat = self.seat_to_review();
        let count = self.review.mistake_count(seat);
        let side = self.state.participant(seat);

        let summary = if self.review.completed_review(seat).is_none() {
            let done = self.review.reviewed_shots(seat).len();
            say!("review-working", done, total = self.review.total_shots(seat))
        } else if count == 0 {
            say!("no-mistakes")
        } else if side == Participant::You {
            say!("shots-could-be-better", count)
        } else {
            say!("players-shots-could-be-better", count, side)
        };

        let lesson_count = self.review.lessons(seat).len();
        let draw_practice_button = |ui: &mut Ui| {
            if lesson_count > 0 {
                let button = Button::new(say!("try-them-again", count = lesson_count)).shortcut(Action::Practise);
                enter_mode_button(button, Mode::Practice, seat).show(ui, commands);
            }
        };
        layout::split_row(ui, size::BUTTON_HEIGHT, draw_practice_button, |ui| {
            TextStyle::STRONG.show(ui, summary);
        });
    }
}
