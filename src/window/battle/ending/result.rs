//! Puts the result of a Battle into words, for the ending page and for the clipboard.

use super::stats::SeatStats;
use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::{scoreboard, seat_colour};
use crate::window::board::result_panel::no_record_reason;
use crate::window::i18n::Phrase;
use crate::window::ui::pass_input::translate;
use crate::window::ui::theme;
use bevy_egui::egui::{Color32, Context};
use dead_reckoning::play::battle::outcome_event;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleOutcome, BattleState, Participant};

/// The most bars that the copied graph has.
const MAX_SPARKLINE_BARS: usize = 20;
/// The characters that the copied graph is drawn with, from the lowest chance to the highest.
const SPARKLINE_LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The large words at the top of the result, such as "Victory".
pub struct ResultHeadline {
    pub text: Phrase,
    pub colour: Color32,
}

pub fn headline(state: &BattleState) -> ResultHeadline {
    let headline = |text, colour| ResultHeadline { text, colour };
    let Some(winner) = state.outcome().and_then(BattleOutcome::winner) else {
        return headline(say!("called-off"), theme::TEXT);
    };
    if state.is_unverified_loss() {
        return headline(say!("unverified"), theme::TEXT);
    }

    let side = state.participant(winner);
    match side {
        Participant::You => headline(say!("victory"), theme::POSITIVE),
        Participant::Player(..) => headline(say!("player-wins", side), seat_colour(winner)),
        Participant::Friend(_) | Participant::Computer(_) => headline(say!("defeat"), theme::DANGER),
    }
}

/// The sentence under the headline: how the game ended and, if a fleet was sunk, how close the other came to it.
pub fn margin_text(state: &BattleState) -> Phrase {
    let (Some(result), Some(outcome)) = (outcome_event(state), state.outcome()) else {
        return say!("counts-for-nobody");
    };
    if state.is_unverified_loss() {
        return say!("counts-for-nobody-yet");
    }

    match outcome {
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

/// Says who will fire first in the next game, which is the side that did not in this one.
pub fn next_first_player_text(state: &BattleState) -> Phrase {
    match state.participant(state.battle.first_seat().other()) {
        Participant::You => say!("you-begin-next"),
        side => say!("they-begin-next", side),
    }
}

/// The result as lines of text in the current language. It leaves out whatever has not been worked out yet.
pub fn clipboard_text(review: &ReviewSession, context: &Context) -> String {
    let state = &review.battle.state;
    let description = say!("battle-about", opponent = state.opponent, rules = state.battle.rules());
    let mut lines = vec![
        say!("copied-title", about = description),
        say!(
            "copied-result",
            headline = headline(state).text,
            margin = margin_text(state)
        ),
    ];

    for seat in Seat::BOTH {
        if let Some(line) = stats_line(review, seat) {
            lines.push(line);
        }
    }
    if let Some(chances) = &review.win_chances.value {
        lines.push(say!("copied-graph", bars = sparkline(chances)));
    }
    if let Some(score) = scoreboard::series_score(state) {
        lines.push(score);
    }
    if let Some(reason) = no_record_reason(&review.battle.header) {
        lines.push(reason);
    }

    lines.iter().map(|line| translate(context, line) + "\n").collect()
}

/// One seat's statistics on one line, or `None` unless all of them are known.
fn stats_line(review: &ReviewSession, seat: Seat) -> Option<Phrase> {
    let stats = SeatStats::new(review, seat);
    Some(say!(
        "copied-figures",
        side = review.battle.state.participant(seat),
        hits = stats.hits,
        accuracy = stats.accuracy?,
        luck = stats.luck?,
        mistakes = stats.mistakes?
    ))
}

/// A graph of the chances in block characters. A long game is sampled at even steps, from its start to its end.
fn sparkline(chances: &[f64]) -> String {
    let bar_count = chances.len().min(MAX_SPARKLINE_BARS);
    let mut bars = String::new();
    for bar in 0..bar_count {
        let turn = bar * (chances.len() - 1) / (bar_count - 1).max(1);
        let level = (chances[turn] * SPARKLINE_LEVELS.len() as f64) as usize;
        bars.push(SPARKLINE_LEVELS[level.min(SPARKLINE_LEVELS.len() - 1)]);
    }
    bars
}
