//! Puts on the two boards what the viewer may know of a Battle, and plays the effects of each shell as it lands.
//!
//! Once a Battle has begun, its ships become sprites only through this file. A ship that the viewer may not see is
//! never put on a board.

use super::OwnBoard;
use super::curtain::Curtain;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue, AnimationStepFinished, Displayed};
use crate::window::board::cell::{Board, BoardFocus, BoardPieces, CellOutline, MainBoard, TargetMark};
use crate::window::board::effects;
use crate::window::board::particles::EffectEmitter;
use crate::window::board::targeting::Targeting;
use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::SquareContent;
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::battle::{Seat, Shot};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::intel::{Intel, SquareMark};
use dead_reckoning::rules::placement::Placement;
use dead_reckoning::rules::ship_names::ShipIndex;
use dead_reckoning::state::{BattleOutcome, BattleState, SeatController};

/// Adds the systems that update both boards, and the observer that plays sounds and particles.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished);
    app.add_systems(
        Update,
        (update_enemy_board, update_own_board, outline_enemy_shots).in_set(FrameSet::UpdateDisplay),
    );
}

/// The displayed Battle and its curtain. A system that takes this runs only when one of the two has changed.
type ChangedBattleQuery<'w, 's> = Single<
    'w,
    's,
    (&'static Displayed<BattleState>, &'static Curtain),
    Or<(Changed<Displayed<BattleState>>, Changed<Curtain>)>,
>;

/// The piece that draws one ship of the owner's fleet, pointing the way that its owner placed it.
fn ship_piece(state: &BattleState, owner: Seat, ship: ShipIndex, placement: Placement) -> BoardPiece {
    let art = Art::ship(&state.battle.rules().fleet_rules.lengths, ship);
    let bow = state.bows[owner as usize].get(ship).copied().unwrap_or_default();
    BoardPiece::placed_ship(art, placement, bow)
}

/// The piece for the ship that this shot sank, or `None` if it sank none.
fn sunk_ship_piece(state: &BattleState, shot: Shot) -> Option<BoardPiece> {
    let Answer::Sunk(placement) = shot.answer else {
        return None;
    };
    Some(ship_piece(state, shot.by.other(), shot.sank?, placement))
}

/// The pieces, tinted as wrecks, for those of the owner's ships that `intel` has seen sunk.
pub fn wreck_pieces(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<BoardPiece> {
    let mut wrecks = Vec::new();
    for &shot in state.battle.shots() {
        if shot.by != owner
            && intel.marks()[shot.square] == SquareMark::Sunk
            && let Some(ship) = sunk_ship_piece(state, shot)
        {
            wrecks.push(ship.tinted(theme::WRECK_TINT));
        }
    }
    wrecks
}

/// The pieces for those of the owner's ships that `intel` has not seen sunk, where they really lie.
///
/// This reveals the fleet, so show the result only for the viewer's own fleet or for a finished game.
pub fn afloat_ship_pieces(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<BoardPiece> {
    let mut pieces = Vec::new();
    for (ship, &placement) in state.placements(owner).iter().enumerate() {
        if intel.marks()[placement.first()] != SquareMark::Sunk {
            pieces.push(ship_piece(state, owner, ship, placement));
        }
    }
    pieces
}

/// The pieces for all the owner's ships, afloat and sunk. This too reveals the fleet.
fn whole_fleet_pieces(state: &BattleState, owner: Seat) -> Vec<BoardPiece> {
    let intel = state.battle.comp_guess(owner);
    let mut pieces = afloat_ship_pieces(state, owner, intel);
    pieces.extend(wreck_pieces(state, owner, intel));
    pieces
}

/// What is drawn on a square that has this mark. Nothing is drawn on an unknown square.
pub fn content_for_mark(mark: SquareMark) -> Option<SquareContent> {
    match mark {
        SquareMark::Unknown => None,
        SquareMark::Miss => Some(SquareContent::Miss),
        SquareMark::Empty => Some(SquareContent::Empty),
        SquareMark::Hit => Some(SquareContent::Hit),
        SquareMark::Sunk => Some(SquareContent::Sunk),
    }
}

/// Puts on each cell of the board what `intel` knows of its square.
pub fn set_shot_marks(commands: &mut Commands, board: &Board, intel: &Intel) {
    board.set_on_cells(commands, |square| content_for_mark(intel.marks()[square]));
}

/// Shows the viewer's shots and the ships that they sank. Once the game is over it shows the whole enemy fleet.
fn update_enemy_board(
    mut commands: Commands,
    game: ChangedBattleQuery,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let (Displayed(state), curtain) = *game;
    let (board, mut pieces, mut targeting) = board.into_inner();
    let intel = state.battle.hit_miss(curtain.viewer());
    let enemy = curtain.viewer().other();

    set_shot_marks(&mut commands, board, intel);
    pieces.0 = if state.is_over() {
        whole_fleet_pieces(state, enemy)
    } else {
        wreck_pieces(state, enemy, intel)
    };

    let can_aim = !state.is_over() && !curtain.is_down();
    targeting.shows_crosshair = can_aim;
    // A salvo's marks stay until their shells land. Those behind a winning shot are never fired, and go at the end.
    for (square, &cell) in board.cells.iter() {
        if intel.check_aim(square).is_err() || !can_aim {
            commands.entity(cell).remove::<TargetMark>();
        }
    }
}

/// Shows the viewer's own fleet and the shots at it. While the curtain is down it empties the board.
fn update_own_board(
    mut commands: Commands,
    game: ChangedBattleQuery,
    board: Single<(Entity, &Board, &mut BoardPieces), With<OwnBoard>>,
    mut emitter: EffectEmitter,
) {
    let (Displayed(state), curtain) = *game;
    let (board_entity, board, mut pieces) = board.into_inner();
    if curtain.is_down() {
        pieces.0.clear();
        board.remove_from_cells::<SquareContent>(&mut commands);
        emitter.clear(board_entity);
        return;
    }

    let owner = curtain.viewer();
    let enemy_intel = state.battle.comp_guess(owner);
    pieces.0 = if state.shows_own_fleet() || state.is_over() {
        whole_fleet_pieces(state, owner)
    } else {
        wreck_pieces(state, owner, enemy_intel)
    };
    set_shot_marks(&mut commands, board, enemy_intel);
}

/// In every frame, outlines the square of the viewer's own board that a shell is flying to. With no such shell it
/// outlines the enemy's latest shots.
fn outline_enemy_shots(
    mut commands: Commands,
    game: Single<(&Displayed<BattleState>, &AnimationQueue<BattleState>, &Curtain)>,
    board: Single<(&Board, &mut BoardFocus), With<OwnBoard>>,
) {
    let (displayed, animations, curtain) = *game;
    let (board, mut focus) = board.into_inner();

    let shell_target = square_under_shell(board, animations);
    focus.highlighted_square = shell_target;
    if let Some(target) = shell_target {
        board.set_on_cells(&mut commands, |square| {
            (square == target).then_some(CellOutline(theme::DANGER))
        });
    } else {
        let latest_shots = latest_shots_by(displayed.battle.shots(), curtain.viewer().other());
        board.set_on_cells(&mut commands, |square| {
            let was_fired_at = latest_shots.iter().any(|shot| shot.square == square);
            was_fired_at.then_some(CellOutline(theme::HIGHLIGHT))
        });
    }
}

/// The square of this board that a shell is flying to, if one is.
fn square_under_shell(board: &Board, animations: &AnimationQueue<BattleState>) -> Option<Square> {
    let step = animations.current_step()?.step;
    let target_cell = step.target_cell?;
    let (square, _) = board.cells.iter().find(|&(_, &cell)| cell == target_cell)?;
    Some(square)
}

/// The last unbroken run of shots by this seat. It is empty if the seat has not fired.
fn latest_shots_by(shots: &[Shot], seat: Seat) -> &[Shot] {
    let mut runs = shots.chunk_by(|earlier, later| earlier.by == later.by);
    runs.rfind(|run| run[0].by == seat).unwrap_or_default()
}

/// Plays the sound and the particles for each shot that has just landed, and for a game that has just been won.
fn on_animation_step_finished(
    step: On<AnimationStepFinished<BattleState>>,
    enemy_board: Single<Entity, With<MainBoard>>,
    own_board: Single<Entity, With<OwnBoard>>,
    mut emitter: EffectEmitter,
) {
    let state = &step.state_after;
    let is_local = |seat| state.controller(seat) == SeatController::Local;

    for event in &step.events {
        match *event {
            BattleEvent::Fired { shot, .. } => {
                let board = if is_local(shot.by) { *enemy_board } else { *own_board };
                play_shot_effects(&mut emitter, board, state, shot);
            }
            BattleEvent::Won { .. } | BattleEvent::Resigned(_) | BattleEvent::Cheated(..) => {
                let Some(winner) = state.outcome().and_then(BattleOutcome::winner) else {
                    continue;
                };
                // The board's width and height, in squares.
                let size = square_centre(state.battle.rules().fleet_rules.size.last_square()) + 0.5;
                if is_local(winner) {
                    emitter.play_sound(SoundCue::Victory);
                    emitter.emit(*enemy_board, effects::fireworks(size / 2.0, size.min_element() / 3.0));
                } else {
                    emitter.play_sound(SoundCue::Defeat);
                    emitter.emit(*own_board, effects::defeat_smoke(size));
                }
            }
            BattleEvent::Started(_) | BattleEvent::FleetsVerified | BattleEvent::CalledOff => {}
        }
    }
}

/// Plays a sinking, an explosion or a splash where the shot landed on this board.
fn play_shot_effects(emitter: &mut EffectEmitter, board: Entity, state: &BattleState, shot: Shot) {
    let centre = square_centre(shot.square);
    if let Some(ship) = sunk_ship_piece(state, shot) {
        emitter.play_sound(SoundCue::Sinking);
        emitter.emit(board, [effects::blast(centre), effects::sinking(ship)].concat());
    } else if shot.answer.is_hit() {
        emitter.play_sound(SoundCue::Explosion);
        emitter.emit(board, effects::blast(centre));
    } else {
        emitter.play_sound(SoundCue::Splash);
        emitter.emit(board, effects::splash(centre));
    }
}
