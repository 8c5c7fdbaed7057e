//! What the prompt says of a Sonar board or a voyage as a puzzle: its code, and the score to beat.

use super::console::{Console, ExitReason, PromptInput};
use crate::play::share_code::ShareCode;
use crate::rules::strings::pluralize;
use crate::state::{GameHeader, GameState};
use crate::store::calendar::DailyCalendar;
use crate::store::clock;

pub fn is_code_command(reply: &PromptInput) -> bool {
    reply.text.eq_ignore_ascii_case("code")
}

pub fn print_share_code(code: ShareCode, position: &GameState, console: &mut Console) -> Result<(), ExitReason> {
    let code = code.with_best_score(position, console.store());
    console.print_line(format_args!("code {code}"))
}

pub fn print_score_to_beat(
    header: &GameHeader,
    position: &GameState,
    unit: &str,
    console: &mut Console,
) -> Result<(), ExitReason> {
    console.print_lines(
        header
            .to_beat
            .map(|score| format!("The score to beat is {}.", pluralize(score, unit))),
    )?;
    console.print_lines(
        position
            .score()
            .map(|own| format!("You have already finished it, in {}.", pluralize(own, unit))),
    )
}

/// For a person only, once it has been won.
pub fn print_win_summary(header: &GameHeader, position: &GameState, console: &mut Console) -> Result<(), ExitReason> {
    let Some(code) = ShareCode::from_game(header, position).filter(|_| position.score().is_some()) else {
        return Ok(());
    };
    if header.daily.is_some() {
        let mut calendar = DailyCalendar::default();
        console.store().daily_games().for_each(|game| calendar.add_game(game));
        console.queue_terminal_note(format_args!(
            "Your streak is {}.",
            pluralize(calendar.streak(clock::today()).current, "day")
        ))?;
    }
    console.queue_terminal_note(format_args!(
        "To challenge a friend, send them: dead-reckoning open {code}"
    ))
}
