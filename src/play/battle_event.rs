//! The events of a Battle, whether it is played at this machine or with a friend.

use crate::net::cheat::Cheat;
use crate::rules::battle::{Seat, Shot};
use crate::rules::ship_names::ShipName;
use crate::state::{BattleOutcome, BattleState, Participant};

/// Something that happened in a Battle. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleEvent {
    /// One shot has been fired and answered.
    Fired {
        shooter: Participant,
        shot: Shot,
        /// The ship that the shot sank, if it sank one.
        sank: Option<ShipName>,
        /// The ship that was hit or sunk, if it belongs to [`Participant::You`]. Two players share one screen, so in their
        /// game this is always `None`.
        own_ship: Option<ShipName>,
    },
    /// The winner has sunk the whole fleet, with this many shots.
    Won {
        winner: Participant,
        shots: usize,
    },
    Resigned(Participant),
    /// A game with a friend has begun, and this participant fires first.
    Started(Participant),
    /// The friend's fleet has been revealed, and all their answers were true.
    FleetsVerified,
    /// The friend has been caught cheating.
    Cheated(Participant, Cheat),
    /// A game with a friend has ended with no winner.
    CalledOff,
}

/// The event for one of this Battle's shots.
pub fn shot_event(state: &BattleState, shot: Shot) -> BattleEvent {
    BattleEvent::Fired {
        shooter: state.participant(shot.by),
        shot,
        sank: shot.sank.map(|ship| state.battle.ship_name(ship)),
        own_ship: own_ship_hit_by(state, shot),
    }
}

/// The ship of [`Participant::You`] that this shot hit, if it hit one.
fn own_ship_hit_by(state: &BattleState, shot: Shot) -> Option<ShipName> {
    let target = shot.by.other();
    if state.participant(target) != Participant::You {
        return None;
    }
    let ship = match shot.sank {
        Some(ship) => ship,
        None => state.fleet(target)?.ship_at(shot.square)?,
    };
    Some(state.battle.ship_name(ship))
}

/// The event for the end of the Battle. `None` while it goes on.
pub fn outcome_event(state: &BattleState) -> Option<BattleEvent> {
    let event = match state.outcome()? {
        BattleOutcome::SankAll(winner) => BattleEvent::Won {
            winner: state.participant(winner),
            shots: state.battle.shot_count_by(winner),
        },
        BattleOutcome::Resigned(loser) => BattleEvent::Resigned(state.participant(loser)),
        BattleOutcome::Cheated(cheat) => BattleEvent::Cheated(state.participant(Seat::Second), cheat),
        BattleOutcome::CalledOff => BattleEvent::CalledOff,
    };
    Some(event)
}
