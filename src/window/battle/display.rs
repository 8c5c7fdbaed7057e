//! Puts on the cells what the viewer may know of a Battle, and answers each shell as it lands.
//!
//! This is the only road from a fleet to a sprite, and a hidden ship never takes it.

use super::OwnBoard;
use super::curtain::Curtain;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue, AnimationStepFinished, Displayed};
use crate::window::board::cell::{Board, BoardFocus, BoardPieces, CellOutline, MainBoard, TargetMark};
use crate::window::board::effects;
use crate::window::board::particles::{EffectEmitter, Particle};
use crate::window::board::targeting::Targeting;
use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::SquareContent;
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::battle::{Seat, Shot};
use dead_reckoning::rules::intel::{Intel, SquareMark};
use dead_reckoning::rules::placement::Placement;
use dead_reckoning::rules::ship_names::ShipIndex;
use dead_reckoning::state::{BattleOutcome, BattleState, SeatController};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished);
    app.add_systems(
        Update,
        (update_enemy_board, update_own_board, outline_enemy_shots).in_set(FrameSet::UpdateDisplay),
    );
}

/// The game, in a frame in which there is something new to show.
type ChangedBattleQuery<'w, 's> = Single<
    'w,
    's,
    (&'static Displayed<BattleState>, &'static Curtain),
    Or<(Changed<Displayed<BattleState>>, Changed<Curtain>)>,
>;

fn ship_piece(state: &BattleState, owner: Seat, ship: ShipIndex, berth: Placement) -> BoardPiece {
    let bow = state.bows[owner as usize].get(ship).copied().unwrap_or_default();
    BoardPiece::placed_ship(Art::ship(&state.battle.rules().fleet_rules.lengths, ship), berth, bow)
}

fn sunk_ship_piece(state: &BattleState, shot: Shot) -> Option<BoardPiece> {
    let Answer::Sunk(berth) = shot.answer else { return None };
    Some(ship_piece(state, shot.by.other(), shot.sank?, berth))
}

/// The wrecks that `intel` has of the owner's fleet.
pub fn wreck_pieces(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<BoardPiece> {
    let sinkings = state
        .battle
        .shots()
        .iter()
        .filter(|shot| shot.by != owner && intel.marks()[shot.square] == SquareMark::Sunk);
    sinkings
        .filter_map(|&shot| sunk_ship_piece(state, shot))
        .map(|ship| ship.tinted(theme::WRECK_TINT))
        .collect()
}

/// The ships that `intel` has not seen sunk, as they truly lie. Only a finished game or one's own fleet may be asked.
pub fn afloat_ship_pieces(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<BoardPiece> {
    let berths = state.placements(owner).iter().enumerate();
    let afloat = berths.filter(|(_, berth)| intel.marks()[berth.first()] != SquareMark::Sunk);
    afloat
        .map(|(index, &berth)| ship_piece(state, owner, index, berth))
        .collect()
}

fn whole_fleet_pieces(state: &BattleState, owner: Seat) -> Vec<BoardPiece> {
    let intel = state.battle.comp_guess(owner);
    [
        afloat_ship_pieces(state, owner, intel),
        wreck_pieces(state, owner, intel),
    ]
    .concat()
}

pub fn face_for_mark(mark: SquareMark) -> Option<SquareContent> {
    match mark {
        SquareMark::Unknown => None,
        SquareMark::Miss => Some(SquareContent::Miss),
        SquareMark::Empty => Some(SquareContent::Empty),
        SquareMark::Hit => Some(SquareContent::Hit),
        SquareMark::Sunk => Some(SquareContent::Sunk),
    }
}

pub fn set_shot_marks(commands: &mut Commands, board: &Board, intel: &Intel) {
    board.set_on_cells(commands, |square| face_for_mark(intel.marks()[square]));
}

fn update_enemy_board(
    mut commands: Commands,
    game: ChangedBattleQuery,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let ((Displayed(state), curtain), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let (intel, enemy) = (state.battle.hit_miss(curtain.viewer()), curtain.viewer().other());
    set_shot_marks(&mut commands, board, intel);
    pieces.0 = if state.is_over() {
        whole_fleet_pieces(state, enemy)
    } else {
        wreck_pieces(state, enemy, intel)
    };
    targeting.shows_crosshair = !state.is_over() && curtain.waiting_for.is_none();
    // A salvo's marks stay until their shells land. Those behind a winning shot are never fired.
    for (_, &cell) in board
        .cells
        .iter()
        .filter(|&(square, _)| intel.check_aim(square).is_err() || !targeting.shows_crosshair)
    {
        commands.entity(cell).remove::<TargetMark>();
    }
}

fn update_own_board(
    mut commands: Commands,
    game: ChangedBattleQuery,
    board: Single<(Entity, &Board, &mut BoardPieces), With<OwnBoard>>,
    mut emitter: EffectEmitter,
) {
    let ((Displayed(state), curtain), (entity, board, mut pieces)) = (*game, board.into_inner());
    if curtain.waiting_for.is_some() {
        pieces.0.clear();
        board.remove_from_cells::<SquareContent>(&mut commands);
        emitter.clear(entity);
    } else {
        let (owner, intel) = (curtain.viewer(), state.battle.comp_guess(curtain.viewer()));
        pieces.0 = if state.shows_own_fleet() || state.is_over() {
            whole_fleet_pieces(state, owner)
        } else {
            wreck_pieces(state, owner, intel)
        };
        set_shot_marks(&mut commands, board, intel);
    }
}

/// Where the other side's shell is about to fall, or else where its last volley did.
fn outline_enemy_shots(
    mut commands: Commands,
    game: Single<(&Displayed<BattleState>, &AnimationQueue<BattleState>, &Curtain)>,
    board: Single<(&Board, &mut BoardFocus), With<OwnBoard>>,
) {
    let ((shown, playback, curtain), (board, mut focus)) = (*game, board.into_inner());
    let target = playback.current_step().and_then(|(beat, _)| beat.target_cell);
    focus.highlighted_square = board
        .cells
        .iter()
        .find(|&(_, &cell)| Some(cell) == target)
        .map(|(square, _)| square);
    let is_theirs = |shot: &&Shot| shot.by != curtain.viewer();
    let last_volley: Vec<&Shot> = shown
        .battle
        .shots()
        .iter()
        .rev()
        .skip_while(|shot| !is_theirs(shot))
        .take_while(is_theirs)
        .collect();
    board.set_on_cells(&mut commands, |square| match focus.highlighted_square {
        Some(falling) => (square == falling).then_some(CellOutline(theme::DANGER)),
        None => last_volley
            .iter()
            .any(|shot| shot.square == square)
            .then_some(CellOutline(theme::HIGHLIGHT)),
    });
}

fn on_animation_step_finished(
    landed: On<AnimationStepFinished<BattleState>>,
    enemy_waters: Single<Entity, With<MainBoard>>,
    own_waters: Single<Entity, With<OwnBoard>>,
    mut emitter: EffectEmitter,
) {
    let state = &landed.state_after;
    let is_theirs = |seat| state.controller(seat) != SeatController::Local;
    let whole = square_centre(state.battle.rules().fleet_rules.size.last_square()) + 0.5;
    for event in &landed.events {
        let (is_incoming, (cue, particles)) = match (*event, state.outcome().and_then(BattleOutcome::winner)) {
            (BattleEvent::Fired { shot, .. }, _) => (is_theirs(shot.by), shot_effects(state, shot)),
            (BattleEvent::Started(_) | BattleEvent::FleetsVerified | BattleEvent::CalledOff, _) | (_, None) => continue,
            (_, Some(winner)) if is_theirs(winner) => (true, (SoundCue::Defeat, effects::defeat_smoke(whole))),
            (_, Some(_)) => (
                false,
                (
                    SoundCue::Victory,
                    effects::fireworks(whole / 2.0, whole.min_element() / 3.0),
                ),
            ),
        };
        emitter.play_sound(cue);
        emitter.emit(if is_incoming { *own_waters } else { *enemy_waters }, particles);
    }
}

fn shot_effects(state: &BattleState, shot: Shot) -> (SoundCue, Vec<Particle>) {
    match sunk_ship_piece(state, shot) {
        Some(ship) => (
            SoundCue::Sinking,
            [effects::blast(square_centre(shot.square)), effects::sinking(ship)].concat(),
        ),
        None if shot.answer.is_hit() => (SoundCue::Explosion, effects::blast(square_centre(shot.square))),
        None => (SoundCue::Splash, effects::splash(square_centre(shot.square))),
    }
}
