//! The page that a Battle ends on: the result, both boards, the game's statistics and the player's rank.
//!
//! This file starts the analysis of the game, and makes the page's header, prompt and buttons. `panels.rs` draws
//! what lies between them.

mod panels;
mod result;
mod stats;
mod win_chance_graph;

use super::friend::FriendSession;
use super::player_rank::PlayerRank;
use super::remarks::OpponentRemarks;
use super::review_navigation::{enter_mode_button, play_again_button};
use super::review_session::{ReviewOpenedFrom, ReviewSession};
use super::{CurrentBattle, OwnBoard};
use crate::window::app::clipboard::{CopyText, LastCopy};
use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::{FrameSet, Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::RestartGame;
use crate::window::board::hud::{Hud, HudContent, pause_or_menu_button};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Context;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::BattleState;
use panels::EndingPanels;

/// Adds the system that starts the analysis of a finished game, and the one that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, start_review_session.in_set(FrameSet::UpdateDisplay));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_ending_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Battle).and_then(resource_exists::<ReviewSession>)),
    );
}

/// The game's entity, with the real game and the displayed one.
type GameData<'a> = (Entity, &'a CurrentBattle, &'a Displayed<BattleState>);

/// When the end of the game has been shown, starts to load the player's rank and to review both seats' shots.
///
/// It runs again when a friend's fleet is revealed, and on coming back from the review. The session for the same game
/// is then kept, with all that it has worked out.
fn start_review_session(
    mut commands: Commands,
    game: Single<GameData, Changed<Displayed<BattleState>>>,
    review: Option<ResMut<ReviewSession>>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (entity, CurrentBattle(game), displayed) = *game;
    if !displayed.is_over() {
        return;
    }
    let Ok(finished) = FinishedBattle::new(game.header(), game.game_state()) else {
        return;
    };
    commands.entity(entity).insert(PlayerRank::load(&store, &jobs));

    if let Some(mut review) = review
        && review.battle.header.is_same_game(&finished.header)
    {
        review.battle = finished;
        return;
    }

    let opened_from = ReviewOpenedFrom::Ending(Box::new(game.clone()));
    let mut review = ReviewSession::new(finished, opened_from, Seat::First);
    for seat in Seat::BOTH {
        review.start_reviewing(seat, &jobs);
    }
    commands.insert_resource(review);
}

/// Draws the page in every frame once [`start_review_session`] has run.
fn draw_ending_page(
    mut hud: Hud,
    game: Single<(&PlayerRank, &OpponentRemarks)>,
    last_copy: Res<LastCopy>,
    own_board: Single<Entity, With<OwnBoard>>,
    enemy_board: Single<Entity, With<MainBoard>>,
    review: Res<ReviewSession>,
    friend: Option<Res<FriendSession>>,
) {
    let (player_rank, remarks) = *game;
    let state = &review.battle.state;
    let Some(outcome) = state.outcome() else { return };
    let context = hud.page.context();
    let is_small_window = WindowShape::of(&context).is_small();
    let panels = EndingPanels {
        review: &review,
        state,
        player_rank,
        remarks,
        boards: [*own_board, *enemy_board],
    };

    let mut buttons = Vec::new();
    if panels.has_shots_to_review() {
        let button = Button::new(say!("review")).shortcut(Action::Review);
        buttons.push(enter_mode_button(button, Mode::Review, Seat::First));
    }
    buttons.push(copy_result_button(&review, &last_copy, &context));
    if let Some(friend) = &friend {
        buttons.extend(friend.game_over_buttons(outcome));
    } else if state.network.is_some() {
        buttons.push(play_again_button(&review, None));
    } else {
        let button = Button::new(say!("play-again")).primary_with_focus();
        buttons.push(button.triggers(RestartGame { entity: *enemy_board }));
    }

    let prompt = if let Some(friend) = &friend {
        friend.prompt_bar(state)
    } else if !is_small_window && state.network.is_none() {
        // A small window says this in one of its panels.
        Some(PromptBar::new(None, theme::TEXT, result::next_first_player_text(state)))
    } else {
        None
    };

    let description = say!("battle-about", opponent = state.opponent, rules = state.battle.rules());
    let mut ui = hud.lay_out_without_board(HudContent {
        subtitles: vec![description, state.opponent.to_phrase()],
        prompt,
        buttons,
        ..HudContent::new(say!("battle"), pause_or_menu_button(true))
    });
    if is_small_window {
        panels.draw_small_layout(&mut hud, &mut ui);
    } else {
        panels.draw_wide_layout(&mut hud, &mut ui);
    }
}

/// The button that copies the result to the clipboard, and then says that it has.
fn copy_result_button(review: &ReviewSession, last_copy: &LastCopy, context: &Context) -> CommandButton {
    let label = if last_copy.copied_text().is_some() {
        say!("copied")
    } else if WindowShape::of(context).is_small() {
        say!("copy")
    } else {
        say!("copy-result")
    };
    let text = result::clipboard_text(review, context);
    Button::new(label).shortcut(Action::Share).triggers(CopyText(text))
}
