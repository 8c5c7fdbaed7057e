//! What a click or an Enter means in a Battle: a shot, or in a salvo a mark. It waits here for the player's turn.

use super::CurrentBattle;
use super::curtain::Curtain;
use super::hit_resolution::Fire;
use crate::window::board::cell::{Board, Cell, MainBoard, Marked, Sight};
use crate::window::board::playback::{Playback, Story};
use crate::window::board::pointing::{CellClicked, Click};
use crate::window::board::targeting::Entered;
use crate::window::input::{Action, Actions, board_has_the_keys, hold_input};
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use bevy::prelude::*;
use dead_reckoning::play::battle::Step as Turn;
use dead_reckoning::position::BattleState;
use dead_reckoning::rules::battle::{Battle, Refusal};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::notation::parse_squares;
use dead_reckoning::rules::options::TurnRule;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        hold_input.in_set(Step::Hold).run_if(|next: Query<&NextAim>| next.iter().any(|next| next.0.is_some())),
    );
    app.add_systems(Update, mark_by_keys.in_set(Step::Input).run_if(board_has_the_keys));
    app.add_systems(Update, (restore_marks, take_aim).chain().in_set(Step::Resolve));
}

pub enum Aim {
    /// Clicked or typed.
    Squares(Vec<Square>),
    /// Enter with nothing typed, and where the sight was.
    Sight(Square),
}

/// While an aim waits here, later input waits behind it and animations finish at once.
#[derive(Component)]
pub struct NextAim(pub Option<Aim>);

/// Where the sight goes as a target is typed.
pub fn last_square(typed: &str) -> Option<Square> {
    parse_squares(typed).ok()?.pop()
}

fn is_salvo(battle: &Battle) -> bool {
    battle.rules().turn == TurnRule::Salvo
}

/// In a salvo every click or tap makes a mark or takes it off, since that costs nothing.
pub fn aim_at_clicked_cell(click: On<CellClicked>, cells: Query<&Cell>, game: Single<(&CurrentBattle, &mut NextAim)>) {
    let (game, mut next) = game.into_inner();
    if click.kind == Click::Meant || is_salvo(game.battle()) {
        next.0 = cells.get(click.cell).ok().map(|cell| Aim::Squares(vec![cell.square]));
    }
}

pub fn aim_at_entered_squares(
    entered: On<Entered>,
    sight: Single<&Cell, With<Sight>>,
    mut next: Single<&mut NextAim>,
    mut status: ResMut<Status>,
) {
    match entered.typed.as_deref().map(parse_squares) {
        None => next.0 = Some(Aim::Sight(sight.square)),
        Some(Ok(squares)) => next.0 = Some(Aim::Squares(squares)),
        Some(Err(unreadable)) => status.refuse(unreadable),
    }
}

fn mark_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    game: Single<(&mut CurrentBattle, &mut NextAim)>,
    sight: Single<&Cell, With<Sight>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (mut game, mut next) = game.into_inner();
    if actions.has_fresh(Action::Mark) && is_salvo(game.battle()) {
        next.0 = Some(Aim::Squares(vec![sight.square]));
    } else if actions.has_fresh(Action::Erase) {
        let mut marked = game.marked_salvo();
        if marked.pop().is_some() {
            show_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
    }
}

fn show_marks(marked: &[Square], board: &Board, commands: &mut Commands) {
    board.set(commands, |square| marked.contains(&square).then_some(Marked));
}

/// A stored game's marks come back once their owner is at the screen.
fn restore_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), Changed<Curtain>>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    let marked = game.marked_salvo();
    if !marked.is_empty() && curtain.at_screen == Some(game.battle().turn()) && !game.state().is_over() {
        show_marks(&marked, &board, &mut commands);
    }
}

fn take_aim(
    mut commands: Commands,
    game: Single<(&mut CurrentBattle, &mut NextAim, &mut Playback<BattleState>, &Curtain)>,
    board: Single<&Board, With<MainBoard>>,
    mut status: ResMut<Status>,
) {
    let (mut game, mut next, mut playback, curtain) = game.into_inner();
    if next.0.is_none() {
        return;
    }
    playback.hurry();
    let may_fire = match game.play_game() {
        Turn::Computer(_) => return,
        // One player's late click must not become the other's shot.
        Turn::Player(seat) => curtain.at_screen == Some(seat),
        Turn::Remote => {
            status.refuse(Refusal::OutOfTurn);
            false
        }
        Turn::Over => false,
    };
    let Some(aim) = next.0.take().filter(|_| may_fire) else { return };
    *status = Status::Quiet;

    let battle = game.battle();
    let marked = game.marked_salvo();
    let squares = match aim {
        Aim::Sight(_) if is_salvo(battle) && marked.len() == battle.shots_due() => {
            return commands.trigger(Fire(marked));
        }
        Aim::Sight(square) => vec![square],
        Aim::Squares(squares) => squares,
    };
    if !is_salvo(battle) {
        return commands.trigger(Fire(squares));
    }
    match toggled(marked, &squares, battle) {
        Ok(marked) => {
            show_marks(&marked, &board, &mut commands);
            game.mark_salvo(marked);
        }
        Err(refusal) => status.refuse(refusal),
    }
}

/// A salvo's marks, with each of these squares marked or unmarked.
fn toggled(mut marked: Vec<Square>, squares: &[Square], battle: &Battle) -> Result<Vec<Square>, Refusal> {
    for &square in squares {
        battle.hit_miss(battle.turn()).check_aim(square)?;
        match marked.iter().position(|&other| other == square) {
            Some(place) => _ = marked.remove(place),
            None => marked.push(square),
        }
    }
    let (due, given) = (battle.shots_due(), marked.len());
    if given > due { Err(Refusal::WrongCount { due, given }) } else { Ok(marked) }
}
