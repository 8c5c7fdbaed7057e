//! What Hunt and Sail both print about a puzzle: its share code, the score to beat, and the daily streak.

use super::ExitReason;
use super::console::Console;
use crate::play::share_code::ShareCode;
use crate::rules::strings::pluralize;
use crate::state::{GameHeader, GameState};
use crate::store::calendar::DailyCalendar;
use crate::store::clock;

/// Answers the command `code`. The code that is printed includes the player's best score on the puzzle.
pub fn print_share_code(code: ShareCode, state: &GameState, console: &mut Console) -> Result<(), ExitReason> {
    let code = code.with_best_score(state, console.store());
    console.print_line(format_args!("code {code}"))
}

/// Prints the score of whoever sent the puzzle, if there is one, and the player's own if they have already won.
///
/// `unit` is what a score counts, in the singular.
pub fn print_score_to_beat(
    header: &GameHeader,
    state: &GameState,
    unit: &str,
    console: &mut Console,
) -> Result<(), ExitReason> {
    if let Some(score) = header.to_beat {
        let score = pluralize(score, unit);
        console.print_line(format_args!("The score to beat is {score}."))?;
    }
    if let Some(score) = state.score() {
        let score = pluralize(score, unit);
        console.print_line(format_args!("You have already finished it, in {score}."))?;
    }
    Ok(())
}

/// If the game is a puzzle that has been won, queues notes for a terminal on the daily streak and on how to share it.
pub fn queue_win_summary(header: &GameHeader, state: &GameState, console: &mut Console) -> Result<(), ExitReason> {
    let Some(code) = ShareCode::from_game(header, state) else {
        return Ok(());
    };
    if state.score().is_none() {
        return Ok(());
    }

    if header.daily.is_some() {
        let mut calendar = DailyCalendar::default();
        for game in console.store().daily_games() {
            calendar.add_game(game);
        }
        let streak = pluralize(calendar.streak(clock::today()).current, "day");
        console.queue_terminal_note(format_args!("Your streak is {streak}."))?;
    }
    console.queue_wrapped_note("To challenge a friend, send them:")?;
    console.queue_terminal_note(format_args!("dead-reckoning open {code}"))
}
