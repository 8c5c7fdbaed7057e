//! Hands the screen from one local player to the other, by lowering the [`Curtain`] and lifting it again.
//!
//! If the players have chosen to keep both fleets hidden there is nothing to cover, so it lifts as soon as it falls.

use super::CurrentPlacing;
use super::curtain::{Curtain, LiftCurtain};
use super::hints::BattleHints;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue, Displayed};
use crate::window::board::cell::Board;
use crate::window::board::targeting::Targeting;
use crate::window::input::block_input_until_drawn;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::state::{BattleState, FleetSecrecy, Opponent};

/// Adds the systems that lower and lift the curtain, and blocks input until each change of it has been drawn.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_lift_curtain);
    app.add_systems(
        Update,
        block_input_until_drawn
            .in_set(FrameSet::Prepare)
            .run_if(any_match_filter::<Changed<Curtain>>),
    );
    // These run before the boards are updated, so that the curtain cannot fall a frame late and show a fleet.
    app.add_systems(
        Update,
        (update_curtain_for_placing, update_curtain_for_turn)
            .after(FrameSet::Animate)
            .before(FrameSet::UpdateDisplay),
    );
}

/// While fleets are being placed, lowers the curtain if the player who is to place is not at the screen.
fn update_curtain_for_placing(game: Single<(&CurrentPlacing, &mut Curtain)>, mut commands: Commands) {
    let (placing, mut curtain) = game.into_inner();
    let wanted = curtain.for_turn_of(placing.seat());
    set_curtain(&mut curtain, wanted, placing.secrecy(), &mut commands);
}

/// In a Battle of two local players, lowers the curtain when the turn has passed and its animations have ended.
fn update_curtain_for_turn(
    game: Single<(&Displayed<BattleState>, &AnimationQueue<BattleState>, &mut Curtain)>,
    mut commands: Commands,
) {
    let (displayed, animations, mut curtain) = game.into_inner();
    if displayed.opponent != Opponent::Human || !animations.is_idle() {
        return;
    }

    let wanted = if displayed.is_over() {
        Curtain::raised(Some(Seat::First))
    } else {
        curtain.for_turn_of(displayed.battle.seat_to_move())
    };
    set_curtain(&mut curtain, wanted, displayed.local_players.secrecy, &mut commands);
}

/// Sets the curtain, and marks it as changed only if it differs, since each change blocks input for a frame.
fn set_curtain(curtain: &mut Mut<Curtain>, wanted: Curtain, secrecy: FleetSecrecy, commands: &mut Commands) {
    if wanted.is_down() && secrecy == FleetSecrecy::Hidden {
        commands.trigger(LiftCurtain);
    }
    curtain.set_if_neq(wanted);
}

/// Gives the screen to the waiting player, and clears the hints, the typing and the aim that the other player left.
fn on_lift_curtain(
    _: On<LiftCurtain>,
    game: Single<(&mut Curtain, Option<&mut BattleHints>)>,
    board: Single<(&Board, &mut Targeting)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut curtain, hints) = game.into_inner();
    let (board, mut targeting) = board.into_inner();
    *curtain = Curtain::raised(curtain.waiting_for);

    if let Some(mut hints) = hints {
        *hints = BattleHints::default();
    }
    targeting.typed_text.clear();
    targeting.is_using_arrows = false;
    *status = StatusLine::Empty;
    board.move_crosshair(Square::default(), &mut commands);
}
