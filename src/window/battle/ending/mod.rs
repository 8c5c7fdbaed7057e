//! The page that a Battle ends on: the result, both boards, and the story of the game in figures.

mod result;
mod stats;
mod win_chance_graph;

use super::friend::FriendSession;
use super::player_rank::PlayerRank;
use super::remarks::OpponentRemarks;
use super::review_session::{self, ReviewOpenedFrom, ReviewSession};
use super::{CurrentBattle, OwnBoard, scoreboard, shorten_name_to_fit};
use crate::window::app::clipboard::{CopyText, LastCopy};
use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::RestartGame;
use crate::window::board::hud::{Hud, HudContent, pause_or_menu_button};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::result_panel::no_record_reason;
use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, columns, edge_strip, full_height_panel, panel};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui, vec2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::rank::RankHistory;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleOutcome, BattleState, Opponent, Participant};
use dead_reckoning::store::grade_cache::is_long_enough_to_rank;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, start_review_session.in_set(FrameSet::UpdateDisplay));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_ending_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Battle).and_then(resource_exists::<ReviewSession>)),
    );
}

const RANK_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(88.0, 84.0);
const MISTAKES_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(78.0, 70.0);
const STATS_PANEL_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(168.0, 166.0);

type BattleEndingData<'a> = (Entity, &'a CurrentBattle, &'a Displayed<BattleState>);

/// It runs again when a friend's fleet has been shown, and on coming back from the review.
fn start_review_session(
    mut commands: Commands,
    game: Single<BattleEndingData, Changed<Displayed<BattleState>>>,
    debrief: Option<ResMut<ReviewSession>>,
    (files, jobs): (Res<PlayerStore>, Res<JobRunner>),
) {
    let (entity, game, shown) = *game;
    let finished = FinishedBattle::new(game.header(), game.game_state())
        .ok()
        .filter(|_| shown.is_over());
    let Some(finished) = finished else { return };
    commands.entity(entity).insert(PlayerRank::load(&files, &jobs));
    match debrief.filter(|debrief| debrief.battle.header.is_same_game(&finished.header)) {
        Some(mut debrief) => debrief.battle = finished,
        None => {
            let mut debrief =
                ReviewSession::new(finished, ReviewOpenedFrom::Ending(game.0.clone().into()), Seat::First);
            Seat::BOTH
                .into_iter()
                .for_each(|seat| debrief.start_reviewing(seat, &jobs));
            commands.insert_resource(debrief);
        }
    }
}

/// All that the page is made from.
struct BattleEndingPage<'a> {
    review: &'a ReviewSession,
    state: &'a BattleState,
    player_rank: &'a PlayerRank,
    remarks: &'a OpponentRemarks,
    /// One's own, and the one that was fired at.
    boards: [Entity; 2],
}

fn draw_ending_page(
    mut hud: Hud,
    game: Single<(&PlayerRank, &OpponentRemarks)>,
    last_copy: Res<LastCopy>,
    (own_board, main_board): (Single<Entity, With<OwnBoard>>, Single<Entity, With<MainBoard>>),
    (debrief, friend): (Res<ReviewSession>, Option<Res<FriendSession>>),
) {
    let ((career, voice), state) = (*game, &debrief.battle.state);
    let Some(outcome) = state.outcome() else { return };
    let ending = BattleEndingPage {
        review: &debrief,
        state,
        player_rank: career,
        remarks: voice,
        boards: [*own_board, *main_board],
    };
    let context = hud.page.context();
    let is_small = WindowShape::of(&context).is_small();

    let review = Button::new(say!("review")).shortcut(Action::Review);
    let label = match (last_copy.copied_text().is_some(), is_small) {
        (true, _) => say!("copied"),
        (false, true) => say!("copy"),
        (false, false) => say!("copy-result"),
    };
    let text = result::clipboard_text(&debrief, &context);
    let copy = Button::new(label).shortcut(Action::Share).triggers(CopyText(text));
    let mut tools = Vec::from_iter(
        ending
            .has_shots_to_review()
            .then(|| review_session::enter_mode_button(review, Mode::Review, Seat::First)),
    );
    tools.push(copy);
    match &friend {
        Some(friend) => tools.extend(friend.game_over_buttons(outcome)),
        None if state.network.is_some() => tools.push(debrief.play_again_button(None)),
        None => tools.push(
            Button::new(say!("play-again"))
                .primary_with_focus()
                .triggers(RestartGame { entity: *main_board }),
        ),
    }
    let next_time = || {
        (!is_small && state.network.is_none())
            .then(|| PromptBar::new(None, theme::TEXT, result::next_first_player_text(state)))
    };
    let about = say!("battle-about", opponent = state.opponent, rules = state.battle.rules());
    let ui = &mut hud.lay_out_without_board(HudContent {
        subtitles: vec![about, state.opponent.to_phrase()],
        prompt: friend
            .as_ref()
            .map_or_else(next_time, |friend| friend.prompt_bar(state)),
        buttons: tools,
        ..HudContent::new(say!("battle"), pause_or_menu_button(true))
    });
    if is_small {
        ending.draw_small_layout(&mut hud, ui)
    } else {
        ending.draw_wide_layout(&mut hud, ui)
    }
}

impl BattleEndingPage<'_> {
    fn has_shots_to_review(&self) -> bool {
        self.review.total_shots(Seat::First) > 0 && !matches!(self.state.outcome(), Some(BattleOutcome::Cheated(_)))
    }

    fn draw_wide_layout(&self, hud: &mut Hud, ui: &mut Ui) {
        edge_strip(ui, Edge::Left, StripSize::Fraction(0.41), |ui| {
            if self.has_rank_panel() {
                edge_strip(ui, Edge::Bottom, RANK_PANEL_HEIGHT, |ui| {
                    full_height_panel(ui, |ui| self.draw_rank(ui))
                });
            }
            self.draw_boards_at_bottom(hud, ui, ui.available_height() * 0.5);
            full_height_panel(ui, |ui| {
                layout::scrollable(ui, |ui| layout::centred(ui, |ui| self.draw_result(ui)))
            });
        });
        if !self.has_shots_to_review() {
            return full_height_panel(ui, |ui| {
                layout::centred(ui, |ui| TextStyle::PROSE.show(ui, say!("nothing-to-tell")))
            });
        }
        edge_strip(ui, Edge::Bottom, MISTAKES_PANEL_HEIGHT, |ui| {
            full_height_panel(ui, |ui| self.draw_mistakes_summary(ui, &mut hud.page.commands))
        });
        edge_strip(ui, Edge::Bottom, STATS_PANEL_HEIGHT, |ui| {
            full_height_panel(ui, |ui| layout::scrollable(ui, |ui| stats::show(ui, self.review)))
        });
        full_height_panel(ui, |ui| win_chance_graph::show(ui, self.review, self.seat_to_review()));
    }

    /// Boards are sprites, which cannot scroll, so they keep a place of their own.
    fn draw_small_layout(&self, hud: &mut Hud, ui: &mut Ui) {
        if WindowShape::of(ui) == WindowShape::Landscape {
            edge_strip(ui, Edge::Left, StripSize::Fraction(0.44), |ui| {
                self.draw_boards_at_bottom(hud, ui, ui.available_height() * 0.5);
                full_height_panel(ui, |ui| {
                    layout::scrollable(ui, |ui| layout::centred(ui, |ui| self.draw_result(ui)))
                });
            });
        } else {
            panel(ui, |ui| {
                layout::without_spacing(ui, Align::Center, |ui| self.draw_result(ui))
            });
            let height = self.boards_height(ui, ui.available_height() * 0.34);
            edge_strip(ui, Edge::Top, ResponsiveSize::fixed(height), |ui| {
                self.draw_boards(hud, ui)
            });
        }
        layout::scrollable(ui, |ui| {
            if self.has_shots_to_review() {
                panel(ui, |ui| {
                    layout::fixed_height(ui, size::PICTURE_HEIGHT, |ui| {
                        win_chance_graph::show(ui, self.review, self.seat_to_review())
                    })
                });
                panel(ui, |ui| self.draw_mistakes_summary(ui, &mut hud.page.commands));
                panel(ui, |ui| stats::show(ui, self.review));
            }
            if self.has_rank_panel() {
                panel(ui, |ui| self.draw_rank(ui));
            }
            if !matches!(self.state.opponent, Opponent::Friend(_)) {
                panel(ui, |ui| {
                    TextStyle::DIM.show(ui, result::next_first_player_text(self.state))
                });
            }
        });
    }

    fn boards_height(&self, ui: &Ui, most: f32) -> f32 {
        let size = self.state.battle.rules().fleet_rules.size;
        (ui.available_width() / 2.0 * f32::from(size.rows) / f32::from(size.cols)).min(most)
    }

    /// Along the foot of what is left.
    fn draw_boards_at_bottom(&self, hud: &mut Hud, ui: &mut Ui, most: f32) {
        edge_strip(
            ui,
            Edge::Bottom,
            ResponsiveSize::fixed(self.boards_height(ui, most) + TextStyle::SMALL.height(ui, "")),
            |ui| self.draw_boards(hud, ui),
        );
    }

    fn draw_boards(&self, hud: &mut Hud, ui: &mut Ui) {
        columns(ui, 2, |ui, place| {
            let side = self.state.participant(Seat::BOTH[place]);
            let title = if side == Participant::You {
                say!("your-fleet")
            } else {
                shorten_name_to_fit(ui, TextStyle::SMALL, side, |player| say!("players-fleet", player))
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            layout::without_spacing(ui, Align::Center, |ui| TextStyle::SMALL.show_one_line(ui, title));
            let size = self.state.battle.rules().fleet_rules.size;
            let width = ui.available_height() * f32::from(size.cols) / f32::from(size.rows);
            layout::centred_box(ui, vec2(width, f32::INFINITY), |ui| {
                hud.board_views
                    .show_without_labels(ui, self.boards[place], ui.max_rect())
            });
        });
    }

    fn draw_result(&self, ui: &mut Ui) {
        let (header, is_roomy) = (&self.review.battle.header, WindowShape::of(ui) == WindowShape::Large);
        let (headline, colour) = result::headline(self.state);
        ui.spacing_mut().item_spacing.y = ResponsiveSize(6.0, 2.0, 1.0).resolve(ui);
        let large = if is_roomy {
            TextStyle::RESULT.or_smaller(TextStyle::TITLE, ui, &headline, 1)
        } else {
            TextStyle::TITLE
        };
        large
            .or_smaller(TextStyle::HEADING, ui, &headline, 1)
            .coloured(colour)
            .show(ui, headline);
        TextStyle::PROSE
            .coloured(theme::TEXT)
            .show(ui, result::margin_text(self.state));
        let milestone = self
            .player_rank
            .records
            .value
            .as_ref()
            .and_then(|records| records.milestone_for(header));
        let promotion = self
            .player_rank
            .promotion_earned_by(header)
            .map(|rank| say!("promoted", rank));
        let series = scoreboard::series_score(self.state).filter(|_| self.state.series_wins() != Some([0; 2]));
        for news in [milestone.map(|milestone| milestone.to_phrase()), promotion, series]
            .into_iter()
            .flatten()
        {
            TextStyle::SUBHEADING.coloured(theme::BRASS).show(ui, news);
        }
        if let (Some(words), true) = (
            self.remarks.latest(self.state),
            self.state.battle.check_for_win().is_some(),
        ) {
            TextStyle::DIM.show(
                ui,
                say!("remark-by", side = self.state.participant(Seat::Second), words),
            );
        }
    }

    fn has_rank_panel(&self) -> bool {
        self.state.opponent != Opponent::Human
    }

    fn draw_rank(&self, ui: &mut Ui) {
        let header = &self.review.battle.header;
        let note = |form: &RankHistory| {
            say!(
                "rank-briefly",
                accuracy = form.accuracy().map_or(0, rounded_percent),
                count = form.ranked_game_count()
            )
        };
        let is_short = !is_long_enough_to_rank(self.state);
        let Some(uncounted) = no_record_reason(header).or(is_short.then(|| say!("too-short-to-rank"))) else {
            return self.player_rank.show_rank(ui, note);
        };
        layout::split_row(
            ui,
            size::BADGE.resolve(ui),
            |_| (),
            |ui| TextStyle::DIM.show(ui, say!("rank-unmoved", uncounted)),
        );
    }

    /// Of two players, the loser has more to learn.
    fn seat_to_review(&self) -> Seat {
        let loser = self.state.outcome().and_then(BattleOutcome::winner).map(Seat::other);
        loser
            .filter(|_| self.state.opponent == Opponent::Human)
            .unwrap_or(Seat::First)
    }

    fn draw_mistakes_summary(&self, ui: &mut Ui, commands: &mut Commands) {
        let seat = self.seat_to_review();
        let (count, side) = (self.review.mistake_count(seat), self.state.participant(seat));
        let words = match (self.review.completed_review(seat), count) {
            (None, _) => {
                say!(
                    "review-working",
                    done = self.review.reviewed_shots(seat).len(),
                    total = self.review.total_shots(seat)
                )
            }
            (_, 0) => say!("no-mistakes"),
            _ if side == Participant::You => say!("shots-could-be-better", count),
            _ => say!("players-shots-could-be-better", count, side),
        };
        let again = Button::new(say!("try-them-again", count)).shortcut(Action::Practise);
        let again = (count > 0).then(|| review_session::enter_mode_button(again, Mode::Practice, seat));
        layout::split_row(
            ui,
            size::BUTTON_HEIGHT,
            |ui| again.into_iter().for_each(|tool| tool.show(ui, commands)),
            |ui| TextStyle::STRONG.show(ui, words),
        );
    }
}
