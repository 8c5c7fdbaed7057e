//! How a Battle ended, in words: for the page, and for the clipboard.

use super::stats;
use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::{scoreboard, seat_colour};
use crate::window::board::result_panel::no_record_reason;
use crate::window::i18n::Phrase;
use crate::window::ui::pass_input::translate;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Context};
use dead_reckoning::play::battle::outcome_event;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleOutcome, BattleState, Participant};

/// The most bars in the copied graph.
const MAX_SPARKLINE_BARS: usize = 20;

pub fn headline(state: &BattleState) -> (Phrase, Color32) {
    let Some(winner) = state.outcome().and_then(BattleOutcome::winner) else {
        return (say!("called-off"), theme::TEXT);
    };
    match state.participant(winner) {
        _ if state.is_unverified_loss() => (say!("unverified"), theme::TEXT),
        Participant::You => (say!("victory"), theme::POSITIVE),
        side @ Participant::Player(..) => (say!("player-wins", side), seat_colour(winner)),
        Participant::Friend(_) | Participant::Computer(_) => (say!("defeat"), theme::DANGER),
    }
}

pub fn margin_text(state: &BattleState) -> Phrase {
    let (Some(result), Some(outcome)) = (outcome_event(state), state.outcome()) else {
        return say!("counts-for-nobody");
    };
    match outcome {
        _ if state.is_unverified_loss() => say!("counts-for-nobody-yet"),
        BattleOutcome::CalledOff => say!("counts-for-nobody"),
        BattleOutcome::Resigned(_) | BattleOutcome::Cheated(_) => say!("battle-result", result),
        BattleOutcome::SankAll(winner) => {
            let count = state.battle.comp_guess(winner).unhit_ship_squares();
            match state.participant(winner) {
                Participant::You => say!("won-with-squares-left", result, count),
                Participant::Player(..) => say!("they-won-with-squares-left", result, count),
                Participant::Friend(_) | Participant::Computer(_) => say!("lost-by-squares", result, count),
            }
        }
    }
}

pub fn next_first_player_text(state: &BattleState) -> Phrase {
    match state.participant(state.battle.first_seat().other()) {
        Participant::You => say!("you-begin-next"),
        side => say!("they-begin-next", side),
    }
}

/// It has what has been worked out so far.
pub fn clipboard_text(debrief: &ReviewSession, context: &Context) -> String {
    let (state, header) = (&debrief.battle.state, &debrief.battle.header);
    let opening = [
        say!(
            "copied-title",
            about = say!("battle-about", opponent = state.opponent, rules = state.battle.rules())
        ),
        say!(
            "copied-result",
            headline = headline(state).0,
            margin = margin_text(state)
        ),
    ];
    let sides = Seat::BOTH.into_iter().filter_map(|seat| {
        let [hits, accuracy, luck, mistakes] = stats::stats_for_seat(debrief, seat);
        Some(say!(
            "copied-figures",
            side = state.participant(seat),
            hits = hits?,
            accuracy = accuracy?,
            luck = luck?,
            mistakes = mistakes?
        ))
    });
    let graph = debrief
        .win_chances
        .value
        .as_deref()
        .map(|chances| say!("copied-graph", bars = sparkline(chances)));
    let lines = opening
        .into_iter()
        .chain(sides)
        .chain(graph)
        .chain(scoreboard::series_score(state));
    lines
        .chain(no_record_reason(header))
        .map(|line| translate(context, line) + "\n")
        .collect()
}

fn sparkline(chances: &[f64]) -> String {
    let count = chances.len().min(MAX_SPARKLINE_BARS);
    let chance = |bar: usize| chances[bar * (chances.len() - 1) / (count - 1).max(1)];
    (0..count)
        .map(|bar| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((chance(bar) * 8.0) as usize).min(7)])
        .collect()
}
