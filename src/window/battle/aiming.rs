//! Turns a click, a typed square or Enter into a shot. Under the salvo rule it marks a square instead, and the marked
//! squares are fired together.
//!
//! Input is first stored as a [`PendingAim`], so that a click during the computer's turn is not lost.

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
use dead_reckoning::play::battle::BattleTurn;
use dead_reckoning::rules::battle::{Battle, VolleyError};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::parse_squares;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::BattleState;

/// Adds the systems that mark a salvo and act on a [`PendingAim`]. `setup.rs` attaches this file's observers.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, block_input.in_set(FrameSet::Prepare).run_if(is_aim_pending));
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

/// What the player has aimed at.
enum AimInput {
    /// Squares that were clicked, typed, or marked by a key.
    Squares(Vec<Square>),
    /// Enter was pressed with nothing typed, while the crosshair was on this square.
    Crosshair(Square),
}

/// The aim that has not been acted on yet, if there is one.
///
/// While an aim waits here, later input is blocked and animations finish at once.
#[derive(Component, Default)]
pub struct PendingAim(Option<AimInput>);

/// A run condition: an aim is waiting for the player's turn.
fn is_aim_pending(pending_aims: Query<&PendingAim>) -> bool {
    pending_aims.iter().any(|pending| pending.0.is_some())
}

/// The last square that the text names. The crosshair moves there as a target is typed.
pub fn parse_last_square(typed_text: &str) -> Option<Square> {
    parse_squares(typed_text).ok()?.pop()
}

fn is_salvo(battle: &Battle) -> bool {
    battle.rules().turn == TurnRule::Salvo
}

/// Aims at a cell of the enemy's board when it is clicked.
///
/// A shot needs a confirmed click. A salvo's mark can be taken off again, so there any click or tap will do.
pub fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, game: Single<(&CurrentBattle, &mut PendingAim)>) {
    let (game, mut pending_aim) = game.into_inner();
    if click.kind == ClickKind::Confirmed || is_salvo(game.battle()) {
        let cell = cells.get(click.cell).ok();
        pending_aim.0 = cell.map(|cell| AimInput::Squares(vec![cell.square]));
    }
}

/// When Enter is pressed, aims at the typed squares, or at the crosshair if nothing was typed.
pub fn on_target_submitted(
    submitted: On<TargetSubmitted>,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut pending_aim: Single<&mut PendingAim>,
    mut status: ResMut<StatusLine>,
) {
    let Some(typed_text) = &submitted.typed_text else {
        pending_aim.0 = Some(AimInput::Crosshair(crosshair.square));
        return;
    };
    match parse_squares(typed_text) {
        Ok(squares) => pending_aim.0 = Some(AimInput::Squares(squares)),
        Err(error) => status.show_error(error),
    }
}

/// Handles the keys that mark the square under the crosshair for a salvo, and that take the newest mark off.
fn mark_salvo_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    game: Single<(&mut CurrentBattle, &mut PendingAim)>,
    crosshair: Single<&Cell, With<Crosshair>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (mut game, mut pending_aim) = game.into_inner();
    if actions.just_pressed(Action::Mark) && is_salvo(game.battle()) {
        pending_aim.0 = Some(AimInput::Squares(vec![crosshair.square]));
    } else if actions.just_pressed(Action::Erase) {
        let mut marked = game.marked_salvo();
        if !marked.is_empty() {
            marked.pop();
            show_salvo_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
    }
}

fn show_salvo_marks(marked: &[Square], board: &Board, commands: &mut Commands) {
    board.set_on_cells(commands, |square| marked.contains(&square).then_some(TargetMark));
}

/// Shows the salvo marks of a resumed game, once the player who made them is at the screen.
fn restore_salvo_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), Changed<Curtain>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    let marked = game.marked_salvo();
    let is_shooter_at_screen = curtain.seat_at_screen == Some(game.battle().seat_to_move());
    if !marked.is_empty() && is_shooter_at_screen && !game.state().is_over() {
        show_salvo_marks(&marked, &board, &mut commands);
    }
}

/// Fires or marks the [`PendingAim`] on the player's turn. The aim waits while the computer is moving, and is dropped
/// at any other time.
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
    let (mut game, mut pending_aim, mut animations, curtain) = game.into_inner();
    if pending_aim.0.is_none() {
        return;
    }
    animations.fast_forward();

    let may_fire = match game.play_game() {
        BattleTurn::Computer(_) => return,
        // One player's late click must not become the other's shot.
        BattleTurn::Player(seat) => curtain.seat_at_screen == Some(seat),
        BattleTurn::Remote => {
            status.show_error(VolleyError::OutOfTurn);
            false
        }
        BattleTurn::GameOver => false,
    };
    let Some(aim) = pending_aim.0.take() else { return };
    if !may_fire {
        return;
    }
    *status = StatusLine::Empty;

    let is_at_crosshair = matches!(aim, AimInput::Crosshair(_));
    let squares = match aim {
        AimInput::Crosshair(square) => vec![square],
        AimInput::Squares(squares) => squares,
    };
    let battle = game.battle();
    if !is_salvo(battle) {
        commands.trigger(FireVolley(squares));
        return;
    }

    // Enter fires a salvo that is fully marked. Until then it marks a square, as a click does.
    let marked = game.marked_salvo();
    if is_at_crosshair && marked.len() == battle.next_volley_size() {
        commands.trigger(FireVolley(marked));
        return;
    }
    match toggle_salvo_marks(marked, &squares, battle) {
        Ok(marked) => {
            show_salvo_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
        Err(error) => status.show_error(error),
    }
}

/// Marks each of `squares` that is not marked, and unmarks each that is. Returns the new marks.
///
/// It fails if a square cannot be fired at, or if there would be more marks than the salvo has shots.
fn toggle_salvo_marks(
    mut marked: Vec<Square>,
    squares: &[Square],
    battle: &Battle,
) -> Result<Vec<Square>, VolleyError> {
    let intel = battle.hit_miss(battle.seat_to_move());
    for &square in squares {
        intel.check_aim(square)?;
        if let Some(index) = marked.iter().position(|&other| other == square) {
            marked.remove(index);
        } else {
            marked.push(square);
        }
    }

    let due = battle.next_volley_size();
    let given = marked.len();
    if given > due {
        return Err(VolleyError::WrongShotCount { due, given });
    }
    Ok(marked)
}
