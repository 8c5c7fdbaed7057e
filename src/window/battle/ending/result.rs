//! How a Battle ended, in words: for the page, and for the clipboard.

use super::figures;
use crate::window::battle::debrief::Debrief;
use crate::window::battle::{colour_of, scoreboard};
use crate::window::board::ending::no_record;
use crate::window::ui::keys::written;
use crate::window::ui::theme;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context};
use dead_reckoning::play::battle::victory;
use dead_reckoning::position::{BattleState, Outcome, Side};
use dead_reckoning::rules::battle::Seat;

/// The most bars in the copied graph.
const BARS: usize = 20;

pub fn headline(state: &BattleState) -> (Phrase, Color32) {
    let Some(winner) = state.outcome().and_then(Outcome::winner) else { return (say!("called-off"), theme::TEXT) };
    match state.side(winner) {
        _ if state.is_unverified_loss() => (say!("unverified"), theme::TEXT),
        Side::You => (say!("victory"), theme::GOOD),
        side @ Side::Player(..) => (say!("player-wins", side), colour_of(winner)),
        Side::Friend(_) | Side::Computer(_) => (say!("defeat"), theme::FIRE),
    }
}

pub fn margin(state: &BattleState) -> Phrase {
    let (Some(result), Some(outcome)) = (victory(state), state.outcome()) else { return say!("counts-for-nobody") };
    match outcome {
        _ if state.is_unverified_loss() => say!("counts-for-nobody-yet"),
        Outcome::CalledOff => say!("counts-for-nobody"),
        Outcome::Resigned(_) | Outcome::Cheated(_) => say!("battle-result", result),
        Outcome::SankAll(winner) => {
            let count = state.battle.comp_guess(winner).squares_left();
            match state.side(winner) {
                Side::You => say!("won-with-squares-left", result, count),
                Side::Player(..) => say!("they-won-with-squares-left", result, count),
                Side::Friend(_) | Side::Computer(_) => say!("lost-by-squares", result, count),
            }
        }
    }
}

pub fn who_begins_next(state: &BattleState) -> Phrase {
    match state.side(state.battle.first().other()) {
        Side::You => say!("you-begin-next"),
        side => say!("they-begin-next", side),
    }
}

/// It has what has been worked out so far.
pub fn as_text(debrief: &Debrief, context: &Context) -> String {
    let (state, header) = (&debrief.battle.state, &debrief.battle.header);
    let opening = [
        say!("copied-title", about = say!("battle-about", opponent = state.opponent, rules = state.battle.rules())),
        say!("copied-result", headline = headline(state).0, margin = margin(state)),
    ];
    let sides = Seat::BOTH.into_iter().filter_map(|seat| {
        let [hits, accuracy, luck, mistakes] = figures::of(debrief, seat);
        Some(say!(
            "copied-figures",
            side = state.side(seat),
            hits = hits?,
            accuracy = accuracy?,
            luck = luck?,
            mistakes = mistakes?
        ))
    });
    let graph = debrief.chances.value.as_deref().map(|chances| say!("copied-graph", bars = bars(chances)));
    let lines = opening.into_iter().chain(sides).chain(graph).chain(scoreboard::series(state));
    lines.chain(no_record(header)).map(|line| written(context, line) + "\n").collect()
}

fn bars(chances: &[f64]) -> String {
    let count = chances.len().min(BARS);
    let chance = |bar: usize| chances[bar * (chances.len() - 1) / (count - 1).max(1)];
    (0..count).map(|bar| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((chance(bar) * 8.0) as usize).min(7)]).collect()
}
