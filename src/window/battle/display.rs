//! Puts on the cells what the viewer may know of a Battle, and answers each shell as it lands.
//!
//! This is the only road from a fleet to a sprite, and a hidden ship never takes it.

use super::OwnBoard;
use super::curtain::Curtain;
use crate::window::board::cell::{Board, Focus, MainBoard, Marked, Outline, Pieces};
use crate::window::board::effects;
use crate::window::board::particles::{Emitter, Particle};
use crate::window::board::playback::{Landed, Playback, Shown, Story};
use crate::window::board::targeting::Targeting;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece, centre_of};
use crate::window::ui::sketch::Face;
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::position::{BattleState, Controller, Outcome};
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::battle::{Seat, Shot};
use dead_reckoning::rules::berth::Berth;
use dead_reckoning::rules::intel::{Intel, Mark};
use dead_reckoning::rules::ship_names::ShipIndex;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_landing);
    app.add_systems(Update, (show_enemy_waters, show_own_waters, outline_enemy_fire).in_set(Step::Show));
}

/// The game, in a frame in which there is something new to show.
type Changing<'w, 's> = Single<
    'w,
    's,
    (&'static Shown<BattleState>, &'static Curtain),
    Or<(Changed<Shown<BattleState>>, Changed<Curtain>)>,
>;

fn ship(state: &BattleState, owner: Seat, ship: ShipIndex, berth: Berth) -> Piece {
    let bow = state.bows[owner as usize].get(ship).copied().unwrap_or_default();
    Piece::berthed(Art::ship(&state.battle.rules().waters.lengths, ship), berth, bow)
}

fn sunk_by(state: &BattleState, shot: Shot) -> Option<Piece> {
    let Answer::Sunk(berth) = shot.answer else { return None };
    Some(ship(state, shot.by.other(), shot.sank?, berth))
}

/// The wrecks that `intel` has of the owner's fleet.
pub fn wrecks(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<Piece> {
    let sinkings =
        state.battle.shots().iter().filter(|shot| shot.by != owner && intel.marks()[shot.square] == Mark::Sunk);
    sinkings.filter_map(|&shot| sunk_by(state, shot)).map(|ship| ship.tinted(theme::WRECK)).collect()
}

/// The ships that `intel` has not seen sunk, as they truly lie. Only a finished game or one's own fleet may be asked.
pub fn afloat(state: &BattleState, owner: Seat, intel: &Intel) -> Vec<Piece> {
    let berths = state.berths(owner).iter().enumerate();
    let afloat = berths.filter(|(_, berth)| intel.marks()[berth.first()] != Mark::Sunk);
    afloat.map(|(index, &berth)| ship(state, owner, index, berth)).collect()
}

fn whole_fleet(state: &BattleState, owner: Seat) -> Vec<Piece> {
    let intel = state.battle.comp_guess(owner);
    [afloat(state, owner, intel), wrecks(state, owner, intel)].concat()
}

pub fn face(mark: Mark) -> Option<Face> {
    match mark {
        Mark::Unknown => None,
        Mark::Miss => Some(Face::Miss),
        Mark::Empty => Some(Face::Empty),
        Mark::Hit => Some(Face::Hit),
        Mark::Sunk => Some(Face::Sunk),
    }
}

pub fn lay_marks(commands: &mut Commands, board: &Board, intel: &Intel) {
    board.set(commands, |square| face(intel.marks()[square]));
}

fn show_enemy_waters(mut commands: Commands, game: Changing, board: Single<(&Board, &mut Pieces, &mut Targeting)>) {
    let ((Shown(state), curtain), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let (intel, enemy) = (state.battle.hit_miss(curtain.viewer()), curtain.viewer().other());
    lay_marks(&mut commands, board, intel);
    pieces.0 = if state.is_over() { whole_fleet(state, enemy) } else { wrecks(state, enemy, intel) };
    targeting.shows_sight = !state.is_over() && curtain.down_for.is_none();
    // A salvo's marks stay until their shells land. Those behind a winning shot are never fired.
    for (_, &cell) in
        board.cells.iter().filter(|&(square, _)| intel.check_aim(square).is_err() || !targeting.shows_sight)
    {
        commands.entity(cell).remove::<Marked>();
    }
}

fn show_own_waters(
    mut commands: Commands,
    game: Changing,
    board: Single<(Entity, &Board, &mut Pieces), With<OwnBoard>>,
    mut emitter: Emitter,
) {
    let ((Shown(state), curtain), (entity, board, mut pieces)) = (*game, board.into_inner());
    if curtain.down_for.is_some() {
        pieces.0.clear();
        board.clear::<Face>(&mut commands);
        emitter.clear(entity);
    } else {
        let (owner, intel) = (curtain.viewer(), state.battle.comp_guess(curtain.viewer()));
        pieces.0 = if state.shows_own_fleet() || state.is_over() {
            whole_fleet(state, owner)
        } else {
            wrecks(state, owner, intel)
        };
        lay_marks(&mut commands, board, intel);
    }
}

/// Where the other side's shell is about to fall, or else where its last volley did.
fn outline_enemy_fire(
    mut commands: Commands,
    game: Single<(&Shown<BattleState>, &Playback<BattleState>, &Curtain)>,
    board: Single<(&Board, &mut Focus), With<OwnBoard>>,
) {
    let ((shown, playback, curtain), (board, mut focus)) = (*game, board.into_inner());
    let target = playback.under_way().and_then(|(beat, _)| beat.target);
    focus.lit = board.cells.iter().find(|&(_, &cell)| Some(cell) == target).map(|(square, _)| square);
    let is_theirs = |shot: &&Shot| shot.by != curtain.viewer();
    let last_volley: Vec<&Shot> =
        shown.battle.shots().iter().rev().skip_while(|shot| !is_theirs(shot)).take_while(is_theirs).collect();
    board.set(&mut commands, |square| match focus.lit {
        Some(falling) => (square == falling).then_some(Outline(theme::FIRE)),
        None => last_volley.iter().any(|shot| shot.square == square).then_some(Outline(theme::FOAM)),
    });
}

fn answer_landing(
    landed: On<Landed<BattleState>>,
    enemy_waters: Single<Entity, With<MainBoard>>,
    own_waters: Single<Entity, With<OwnBoard>>,
    mut emitter: Emitter,
) {
    let state = &landed.after;
    let is_theirs = |seat| state.controller(seat) != Controller::Here;
    let whole = centre_of(state.battle.rules().waters.size.last()) + 0.5;
    for event in &landed.events {
        let (is_incoming, (cue, particles)) = match (*event, state.outcome().and_then(Outcome::winner)) {
            (BattleEvent::Fired { shot, .. }, _) => (is_theirs(shot.by), fall_of(state, shot)),
            (BattleEvent::Begun(_) | BattleEvent::Verified | BattleEvent::CalledOff, _) | (_, None) => continue,
            (_, Some(winner)) if is_theirs(winner) => (true, (Cue::Defeat, effects::pall(whole))),
            (_, Some(_)) => (false, (Cue::Victory, effects::fireworks(whole / 2.0, whole.min_element() / 3.0))),
        };
        emitter.sound(cue);
        emitter.emit(if is_incoming { *own_waters } else { *enemy_waters }, particles);
    }
}

fn fall_of(state: &BattleState, shot: Shot) -> (Cue, Vec<Particle>) {
    match sunk_by(state, shot) {
        Some(ship) => (Cue::Sinking, [effects::blast(centre_of(shot.square)), effects::sinking(ship)].concat()),
        None if shot.answer.is_hit() => (Cue::Blast, effects::blast(centre_of(shot.square))),
        None => (Cue::Splash, effects::splash(centre_of(shot.square))),
    }
}
