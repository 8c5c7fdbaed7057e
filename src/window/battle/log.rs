//! The lines of a Battle's log.

use super::colour_of;
use crate::window::board::prelude::*;
use dead_reckoning::{
    position::{BattleState, Side},
    rules::battle::{Seat, Shot},
};

/// Something that a side said, after so many shots.
pub type Saying = (usize, Seat, Phrase);

/// Newest first. `said` is oldest first.
pub fn lines(state: &BattleState, said: Vec<Saying>) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut lines: Vec<LogLine> = state.battle.shots().iter().map(|&shot| of_shot(state, shot)).collect();
    for (after, seat, result) in said.into_iter().rev() {
        let line = LogLine { who: who(state, seat), square: String::new(), result, colour: theme::TEXT };
        lines.insert(after.min(state.battle.shots().len()), line);
    }
    lines.into_iter().rev()
}

fn who(state: &BattleState, seat: Seat) -> Option<(Phrase, Color32)> {
    Some((state.side(seat).words(), colour_of(seat)))
}

fn of_shot(state: &BattleState, shot: Shot) -> LogLine {
    // Two players share the log, so there it never says which ship a hit struck.
    let is_at_us = state.side(shot.by.other()) == Side::You;
    let own_ship = state.fleet(shot.by.other()).filter(|_| is_at_us).and_then(|fleet| fleet.ship_at(shot.square));
    let name = |ship| state.battle.ship_name(ship);
    let result = match (shot.sank, own_ship) {
        (Some(ship), _) if is_at_us => say!("sank-your", ship = name(ship)),
        (Some(ship), _) => say!("sank-the", ship = name(ship)),
        (None, Some(ship)) => say!("hit-on-your", ship = name(ship)),
        (None, None) => shot.answer.words(),
    };
    let colour = if shot.answer.is_hit() { colour_of(shot.by) } else { theme::DIM };
    let who = who(state, shot.by).map(|(name, _)| (name, colour));
    LogLine { who, square: shot.square.to_string(), result, colour }
}
