//! What a click or an Enter means in a Battle: a shot, or in a salvo a mark. It waits here for the player's turn.

use super::CurrentBattle;
use super::curtain::Curtain;
use super::hit_resolution::FireVolley;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue};
use crate::window::board::cell::{Board, Cell, Crosshair, MainBoard, TargetMark};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::TargetSubmitted;
use crate::window::input::{Action, Actions, block_input, board_has_keyboard_focus};
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleTurn as Turn;
use dead_reckoning::rules::battle::{Battle, VolleyError};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::parse_squares;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::BattleState;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        block_input
            .in_set(FrameSet::Prepare)
            .run_if(|next: Query<&PendingAim>| next.iter().any(|next| next.0.is_some())),
    );
    app.add_systems(
        Update,
        mark_salvo_by_keys
            .in_set(FrameSet::HandleInput)
            .run_if(board_has_keyboard_focus),
    );
    app.add_systems(
        Update,
        (restore_salvo_marks, resolve_pending_aim)
            .chain()
            .in_set(FrameSet::ApplyMoves),
    );
}

pub enum AimInput {
    /// Clicked or typed.
    Squares(Vec<Square>),
    /// Enter with nothing typed, and where the sight was.
    Crosshair(Square),
}

/// While an aim waits here, later input waits behind it and animations finish at once.
#[derive(Component)]
pub struct PendingAim(pub Option<AimInput>);

/// Where the sight goes as a target is typed.
pub fn parse_last_square(typed: &str) -> Option<Square> {
    parse_squares(typed).ok()?.pop()
}

fn is_salvo(battle: &Battle) -> bool {
    battle.rules().turn == TurnRule::Salvo
}

/// In a salvo every click or tap makes a mark or takes it off, since that costs nothing.
pub fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, game: Single<(&CurrentBattle, &mut PendingAim)>) {
    let (game, mut next) = game.into_inner();
    if click.kind == ClickKind::Confirmed || is_salvo(game.battle()) {
        next.0 = cells
            .get(click.cell)
            .ok()
            .map(|cell| AimInput::Squares(vec![cell.square]));
    }
}

pub fn on_target_submitted(
    entered: On<TargetSubmitted>,
    sight: Single<&Cell, With<Crosshair>>,
    mut next: Single<&mut PendingAim>,
    mut status: ResMut<StatusLine>,
) {
    match entered.typed_text.as_deref().map(parse_squares) {
        None => next.0 = Some(AimInput::Crosshair(sight.square)),
        Some(Ok(squares)) => next.0 = Some(AimInput::Squares(squares)),
        Some(Err(unreadable)) => status.show_error(unreadable),
    }
}

fn mark_salvo_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    game: Single<(&mut CurrentBattle, &mut PendingAim)>,
    sight: Single<&Cell, With<Crosshair>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (mut game, mut next) = game.into_inner();
    if actions.just_pressed(Action::Mark) && is_salvo(game.battle()) {
        next.0 = Some(AimInput::Squares(vec![sight.square]));
    } else if actions.just_pressed(Action::Erase) {
        let mut marked = game.marked_salvo();
        if marked.pop().is_some() {
            show_salvo_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
    }
}

fn show_salvo_marks(marked: &[Square], board: &Board, commands: &mut Commands) {
    board.set_on_cells(commands, |square| marked.contains(&square).then_some(TargetMark));
}

/// A stored game's marks come back once their owner is at the screen.
fn restore_salvo_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), Changed<Curtain>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    let marked = game.marked_salvo();
    if !marked.is_empty() && curtain.seat_at_screen == Some(game.battle().seat_to_move()) && !game.state().is_over() {
        show_salvo_marks(&marked, &board, &mut commands);
    }
}

fn resolve_pending_aim(
    mut commands: Commands,
    game: Single<(
        &mut CurrentBattle,
        &mut PendingAim,
        &mut AnimationQueue<BattleState>,
        &Curtain,
    )>,
    board: Single<&Board, With<MainBoard>>,
    mut status: ResMut<StatusLine>,
) {
    let (mut game, mut next, mut playback, curtain) = game.into_inner();
    if next.0.is_none() {
        return;
    }
    playback.fast_forward();
    let may_fire = match game.play_game() {
        Turn::Computer(_) => return,
        // One player's late click must not become the other's shot.
        Turn::Player(seat) => curtain.seat_at_screen == Some(seat),
        Turn::Remote => {
            status.show_error(VolleyError::OutOfTurn);
            false
        }
        Turn::GameOver => false,
    };
    let Some(aim) = next.0.take().filter(|_| may_fire) else {
        return;
    };
    *status = StatusLine::Empty;

    let battle = game.battle();
    let marked = game.marked_salvo();
    let squares = match aim {
        AimInput::Crosshair(_) if is_salvo(battle) && marked.len() == battle.next_volley_size() => {
            return commands.trigger(FireVolley(marked));
        }
        AimInput::Crosshair(square) => vec![square],
        AimInput::Squares(squares) => squares,
    };
    if !is_salvo(battle) {
        return commands.trigger(FireVolley(squares));
    }
    match toggle_salvo_marks(marked, &squares, battle) {
        Ok(marked) => {
            show_salvo_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
        Err(refusal) => status.show_error(refusal),
    }
}

/// A salvo's marks, with each of these squares marked or unmarked.
fn toggle_salvo_marks(
    mut marked: Vec<Square>,
    squares: &[Square],
    battle: &Battle,
) -> Result<Vec<Square>, VolleyError> {
    for &square in squares {
        battle.hit_miss(battle.seat_to_move()).check_aim(square)?;
        match marked.iter().position(|&other| other == square) {
            Some(place) => _ = marked.remove(place),
            None => marked.push(square),
        }
    }
    let (due, given) = (battle.next_volley_size(), marked.len());
    if given > due {
        Err(VolleyError::WrongShotCount { due, given })
    } else {
        Ok(marked)
    }
}
