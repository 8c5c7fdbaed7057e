//! The page of a review: the statistics, the graph of the shots and the comment on the selected one, beside the board.

use super::buttons::{self, SelectShot};
use super::{AdmiralScore, shot_graph};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::friend::FriendSession;
use crate::window::battle::review_navigation::play_again_button;
use crate::window::battle::review_session::ReviewSession;
use crate::window::board::diagram::show_legend;
use crate::window::board::hud::{Hud, HudContent, SidePanelLayout};
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase, comparison_phrase};
use crate::window::ui::layout::{Edge, Stat, StripSize, edge_strip, full_height_panel, panel, titled_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, controls, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Color32, Ui};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::{ReviewedShot, accuracy, rough_shot_count, rounded_luck};
use dead_reckoning::play::battle::outcome_event;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Participant;
use dead_reckoning::strategy::odds::OddsPrecision;
use dead_reckoning::teaching::MarkRole;
use dead_reckoning::teaching::battle::ShotComparison;

/// The width of the panels beside the board in a wide window.
const SIDE_PANELS_WIDTH: StripSize = StripSize::Fraction(0.48);

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_review_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Review)),
    );
}

/// Everything that the review's panels are drawn from.
struct ReviewPanels<'a> {
    review: &'a ReviewSession,
    /// The Admiral's shots against the same fleet. `None` until they have been counted.
    admiral_shots: Option<usize>,
}

/// What the review says of one shot.
struct ShotComment {
    /// A word or two that judge the shot.
    verdict: Phrase,
    colour: Color32,
    /// The sentence that gives the reason.
    explanation: Phrase,
}

/// Draws the page in every frame of the review.
fn draw_review_page(
    mut hud: Hud,
    review: Res<ReviewSession>,
    admiral_score: Single<&AdmiralScore>,
    friend: Option<Res<FriendSession>>,
) {
    let state = &review.battle.state;
    let Some(result) = outcome_event(state) else { return };
    let is_small_window = WindowShape::of(&hud.page.context()).is_small();

    // A small window's toolbar has only the buttons for stepping, and the others are in the panel that scrolls. There
    // the one with the focus comes first, or bringing it into view would push the comment out.
    let mut toolbar_buttons = buttons::navigation_buttons(&review);
    let mut panel_buttons = Vec::new();
    let secondary_buttons = buttons::secondary_buttons(&review, friend.as_deref());
    let play_again = play_again_button(&review, friend.as_deref());
    if is_small_window {
        panel_buttons.push(play_again);
        panel_buttons.extend(secondary_buttons);
    } else {
        toolbar_buttons.extend(secondary_buttons);
        toolbar_buttons.push(play_again);
    }

    let description = say!("review-about", result, rules = state.battle.rules());
    let mut hud_panels = hud.lay_out(HudContent {
        title: say!("battle-review"),
        subtitles: vec![description, result.to_phrase()],
        exit_button: buttons::exit_button(&review),
        board_title: board_title(&review),
        prompt: None,
        buttons: toolbar_buttons,
        side_panels: SidePanelLayout::Right(SIDE_PANELS_WIDTH),
    });
    let ui = &mut hud_panels.main;
    // Left and right step through the shots, so they must not also move the focus.
    controls::consume_arrow(ui, Heading::West);
    controls::consume_arrow(ui, Heading::East);

    let panels = ReviewPanels {
        review: &review,
        admiral_shots: admiral_score.0.value,
    };
    let pressed_shot = if is_small_window {
        panels.draw_small_layout(ui, panel_buttons, &mut hud.page.commands)
    } else {
        panels.draw_wide_layout(ui)
    };
    if let Some(shot) = pressed_shot
        && shot != review.selected_shot
    {
        hud.page.commands.trigger(SelectShot(shot));
        ui.ctx().request_repaint();
    }
}

/// The title that says which shot the board is for. It is `None` until that shot has been reviewed.
fn board_title(review: &ReviewSession) -> Option<Phrase> {
    let number = review.selected_shot + 1;
    if review.current_mistake().is_some() {
        return Some(say!("before-shot", number));
    }
    Some(match review.current_shot()?.snapshot.precision {
        OddsPrecision::Exact => say!("odds-before", number),
        OddsPrecision::Estimated => say!("estimated-odds-before", number),
        OddsPrecision::Rough => say!("rough-odds-before", number),
    })
}

impl ReviewPanels<'_> {
    /// Draws everything in one panel that scrolls. Returns the index of the shot that was pressed in the graph.
    fn draw_small_layout(&self, ui: &mut Ui, buttons: Vec<CommandButton>, commands: &mut Commands) -> Option<usize> {
        let mut pressed_shot = None;
        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| {
                self.draw_progress(ui);
                layout::without_spacing(ui, Align::Min, |ui| self.draw_shot_comment(ui));
                ButtonLayout::Rows.show_command_buttons(ui, commands, buttons);
                self.draw_stats(ui);

                TextStyle::show_caption(ui, self.graph_title(), theme::DIM_TEXT);
                pressed_shot = layout::fixed_height(ui, size::PICTURE_HEIGHT, |ui| shot_graph::show(ui, self.review));
                TextStyle::SMALL.show(ui, say!("graph-key"));
                self.draw_board_legend(ui);
            });
        });
        pressed_shot
    }

    /// Draws the statistics at the top, the comment at the bottom and the graph between them. Returns the index of the
    /// shot that was pressed in the graph.
    fn draw_wide_layout(&self, ui: &mut Ui) -> Option<usize> {
        panel(ui, |ui| self.draw_stats(ui));

        edge_strip(ui, Edge::Bottom, size::REVIEW_COMMENT_HEIGHT, |ui| {
            full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = size::ITEM_SPACING / 2.0;
                    self.draw_shot_comment(ui);
                    self.draw_board_legend(ui);
                });
            });
        });

        titled_panel(ui, self.graph_title(), |ui| {
            self.draw_progress(ui);
            TextStyle::SMALL.show(ui, say!("graph-key"));
            shot_graph::show(ui, self.review)
        })
    }

    fn graph_title(&self) -> Phrase {
        match self.review.battle.state.participant(self.review.reviewed_seat) {
            Participant::You => say!("your-shots-against-best"),
            side => say!("their-shots-against-best", side),
        }
    }

    /// Says what is still being worked out: first the shots, and then the Admiral's score. After that it draws nothing.
    fn draw_progress(&self, ui: &mut Ui) {
        let seat = self.review.reviewed_seat;
        let done = self.review.reviewed_shots(seat).len();
        let total = self.review.total_shots(seat);
        let is_target_fleet_known = self.review.battle.state.fleet(seat.other()).is_some();

        if done < total {
            layout::without_spacing(ui, Align::Min, |ui| {
                TextStyle::SMALL.show(ui, say!("review-working", done, total));
                ui.add_space(size::ITEM_SPACING / 2.0);
                controls::progress_bar(ui, done as f32 / total as f32);
            });
        } else if self.admiral_shots.is_none() && is_target_fleet_known {
            TextStyle::SMALL.show(ui, say!("admiral-working"));
        }
    }

    /// Draws the seat's Accuracy and Luck and the Admiral's score, and under them any caveat that they need.
    fn draw_stats(&self, ui: &mut Ui) {
        let seat = self.review.reviewed_seat;
        let shots = self.review.completed_review(seat);
        let accuracy = shots.map(|shots| say!("per-cent", number = rounded_percent(accuracy(shots))).to_value());
        let luck = shots.map(|shots| MessageValue::SignedDecimal(rounded_luck(shots)));
        let admiral_shots = self.admiral_shots.map(|count| count.to_value());

        let or_ellipsis = |value: Option<MessageValue>| value.unwrap_or_else(|| "…".to_value());
        let stats = [
            Stat::new(or_ellipsis(accuracy), say!("accuracy")),
            Stat::new(or_ellipsis(luck), say!("luck")),
            Stat::new(or_ellipsis(admiral_shots), say!("admirals-shots")),
        ];
        layout::stats(ui, &stats);

        let count = rough_shot_count(self.review.reviewed_shots(seat));
        if count > 0 {
            TextStyle::SMALL.show(ui, say!("rough-note", count));
        }
        if self.review.battle.is_luck_skewed_by_admiral(seat) {
            TextStyle::SMALL.show(ui, say!("hiding-note"));
        }
    }

    /// Draws what the selected shot did and how good a choice it was, once it has been reviewed.
    fn draw_shot_comment(&self, ui: &mut Ui) {
        let Some(reviewed) = self.review.current_shot() else {
            return;
        };
        let comment = match self.review.current_mistake() {
            Some(mistake) => ShotComment::for_mistake(&mistake.comparison),
            None => ShotComment::for_fair_shot(reviewed),
        };
        let number = self.review.selected_shot + 1;
        let square = reviewed.shot.square;

        let heading = if reviewed.shot.answer.is_hit() {
            say!("reviewed-hit", number, square, verdict = comment.verdict)
        } else {
            say!("reviewed-miss", number, square, verdict = comment.verdict)
        };
        TextStyle::SUBHEADING.coloured(comment.colour).show(ui, heading);
        TextStyle::BODY.show(ui, comment.explanation);
    }

    /// Says what the marks on the board mean and how exact its odds are, once the selected shot has been reviewed.
    fn draw_board_legend(&self, ui: &mut Ui) {
        let Some(reviewed) = self.review.current_shot() else {
            return;
        };
        let key = if let Some(mistake) = self.review.current_mistake() {
            show_legend(ui, &mistake.comparison.diagram(), &[MarkRole::Played, MarkRole::Better]);
            say!("review-key-mistake")
        } else if self.review.battle.state.battle.rules().turn == TurnRule::Salvo {
            say!("review-key-salvo")
        } else {
            say!("review-key")
        };
        let legend = match reviewed.snapshot.precision {
            OddsPrecision::Exact => say!("review-exact", key),
            OddsPrecision::Estimated => say!("review-estimated", key),
            OddsPrecision::Rough => say!("review-rough", key),
        };
        TextStyle::SMALL.show(ui, legend);
    }
}

impl ShotComment {
    /// The verdict is the name of the mistake's idea, if it has one.
    fn for_mistake(comparison: &ShotComparison) -> Self {
        Self {
            verdict: comparison
                .idea()
                .map_or(say!("fault-long-shot"), |idea| idea.to_phrase()),
            colour: theme::DANGER,
            explanation: comparison_phrase(comparison),
        }
    }

    /// The comment on a shot that was no mistake.
    fn for_fair_shot(reviewed: &ReviewedShot) -> Self {
        let chance = rounded_percent(reviewed.chance());
        if reviewed.snapshot.precision == OddsPrecision::Rough {
            return Self {
                verdict: say!("verdict-unsure"),
                colour: theme::TEXT,
                explanation: say!("shot-was-unsure", chance),
            };
        }

        let best_square = reviewed.likelier.unwrap_or(reviewed.shot.square);
        let best_chance = rounded_percent(reviewed.snapshot.chance[best_square]);
        if chance >= best_chance {
            Self {
                verdict: say!("verdict-best"),
                colour: theme::POSITIVE,
                explanation: say!("shot-was-best", chance),
            }
        } else {
            Self {
                verdict: say!("verdict-fair"),
                colour: theme::POSITIVE,
                explanation: say!("shot-was-fair", chance, square = best_square, best = best_chance),
            }
        }
    }
}
