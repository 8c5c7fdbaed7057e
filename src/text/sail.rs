//! Sail in the terminal, and the output of `sail --solve`.

use super::console::Console;
use super::hint::HintProgress;
use super::prompt_input::PromptCommand;
use super::sail_display::display_map;
use super::sail_hint::SailTextHint;
use super::{ExitReason, PlayOutcome, puzzle};
use crate::analysis::route::RouteFinder;
use crate::analysis::voyages::star_rating;
use crate::play::sail::{SailEvent, SailGame};
use crate::rules::chart::Chart;
use crate::rules::grid::Heading;
use crate::rules::sail::SailOrder;
use crate::rules::strings::pluralize;
use crate::state::{GameHeader, SailState};
use crate::teaching::sail::{SailHint, SailReview};
use std::io::{self, IsTerminal};

const HELP: &str = "Steer S with n, s, e or w. ~ is ocean and . is land; keep off the land and on the chart.\n\
    On a voyage, collect every C, then reach H. The currents ^ v < > carry you on.\n\
    Commands: undo, redo, restart, hint and code (on a voyage), help, quit.";
const INVALID_DIRECTION_MESSAGE: &str = "Pick a direction!";
const WRECKED_MESSAGE: &str = "The ship is gone.";

/// Plays until the ship is in the harbour, or in free sailing until it is wrecked.
///
/// Here `restart` is an order within the same game, so the outcome is never [`PlayOutcome::Restart`].
pub(super) fn play(game: &mut SailGame, console: &mut Console) -> Result<PlayOutcome, ExitReason> {
    puzzle::print_score_to_beat(game.header(), &game.game_state(), "move", console)?;

    // A resumed game may already be at a wreck or in the harbour.
    if let Some(outcome) = game.state().sail.ship().outcome {
        print_status_and_map(game.state(), console)?;
        console.print_line(outcome.message())?;
    }

    loop {
        let ship = game.state().sail.ship();
        let is_free_sailing = game.state().par.is_none();
        let order = if ship.outcome.is_none() {
            menu(game, console)?
        } else if ship.is_safe() || is_free_sailing {
            break;
        } else {
            ask_after_wreck(game, console)?
        };
        give_order(order, game, console)?;
    }

    puzzle::queue_win_summary(game.header(), &game.game_state(), console)?;
    if game.state().par.is_some() && !SailReview::new(&game.state().sail).lessons.is_empty() {
        console.queue_wrapped_note("To see where par was lost, and try it again:")?;
        console.queue_terminal_note("dead-reckoning review --sail")?;
    }
    Ok(PlayOutcome::Finished)
}

/// Carries out an order. It prints only an error or an ending, because the next chart shows any other result.
fn give_order(order: SailOrder, game: &mut SailGame, console: &mut Console) -> Result<(), ExitReason> {
    let events = match game.apply_order(order) {
        Ok(events) => events,
        Err(error) => return console.queue_report(error),
    };

    if let Some(score) = score_line(game.state(), game.header(), io::stdout().is_terminal()) {
        console.print_line(score)?;
    }
    for event in events {
        if matches!(event, SailEvent::Ended(_)) {
            console.print_line(event)?;
        }
    }
    Ok(())
}

/// Prints the chart and the four directions, and asks until the player gives an order.
fn menu(game: &mut SailGame, console: &mut Console) -> Result<SailOrder, ExitReason> {
    print_status_and_map(game.state(), console)?;
    console.print_line("(n)orth\n(s)outh\n(e)ast\n(w)est")?;

    let is_voyage = game.state().par.is_some();
    let mut hint_progress = HintProgress::default();
    loop {
        let input = console.ask("Which way, Captain? ")?;
        if let Some(heading) = validate(&input.text) {
            return Ok(SailOrder::Steer(heading));
        }
        match input.command {
            Some(PromptCommand::Undo) => return Ok(SailOrder::Undo),
            Some(PromptCommand::Restart) => return Ok(SailOrder::Restart),
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            Some(PromptCommand::Hint) if is_voyage => offer_hint(game, &mut hint_progress, console)?,
            None if input.is_word("redo") => return Ok(SailOrder::Redo),
            None if input.is_word("code") => match game.share_code() {
                Some(code) => puzzle::print_share_code(code, &game.game_state(), console)?,
                None => console.print_line(INVALID_DIRECTION_MESSAGE)?,
            },
            _ => console.print_line(INVALID_DIRECTION_MESSAGE)?,
        }
    }
}

/// The heading that an answer names, by its letter or in full, in upper or lower case. `None` for any other answer.
pub(super) fn validate(answer: &str) -> Option<Heading> {
    let answer = answer.to_lowercase();
    Heading::ALL
        .into_iter()
        .find(|heading| answer == heading.name() || answer == heading.letter().to_string())
}

/// Prints the next step of a hint, unless the player thinks better of taking help.
fn offer_hint(game: &mut SailGame, progress: &mut HintProgress, console: &mut Console) -> Result<(), ExitReason> {
    let Some(hint) = SailHint::new(&game.state().sail) else {
        return console.print_wrapped("The voyage can no longer be won from here. Undo, or restart.");
    };

    // To be told that the voyage is lost does not count as help.
    if hint.heading().is_some() {
        let wants_help = console.confirm_help(game.header())?;
        if !wants_help {
            return Ok(());
        }
        game.record_hint_used();
    }

    let sail = &game.state().sail;
    progress.print_next(&SailTextHint { hint, sail }, console)
}

/// Asks until the player gives an order that makes sense for a wrecked ship.
fn ask_after_wreck(game: &mut SailGame, console: &mut Console) -> Result<SailOrder, ExitReason> {
    let mut hint_progress = HintProgress::default();
    loop {
        let input = console.ask("Undo, restart or quit? ")?;
        match input.command {
            Some(PromptCommand::Undo) => return Ok(SailOrder::Undo),
            Some(PromptCommand::Restart) => return Ok(SailOrder::Restart),
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            Some(PromptCommand::Hint) if io::stdout().is_terminal() => offer_hint(game, &mut hint_progress, console)?,
            None if input.is_word("redo") => return Ok(SailOrder::Redo),
            None if input.is_word("code") => match game.share_code() {
                Some(code) => puzzle::print_share_code(code, &game.game_state(), console)?,
                None => console.print_line(WRECKED_MESSAGE)?,
            },
            _ => console.print_line(WRECKED_MESSAGE)?,
        }
    }
}

fn print_status_and_map(state: &SailState, console: &mut Console) -> Result<(), ExitReason> {
    if let Some(status) = status_line(state) {
        console.print_line(status)?;
    }
    console.print_lines(display_map(&state.sail))
}

/// The line above a voyage's chart, with the moves and the cargo so far. `None` in free sailing.
fn status_line(state: &SailState) -> Option<String> {
    let par = state.par?;
    let title = &state.title;
    let moves = state.sail.current_moves().len();
    let cargo_aboard = state.sail.ship().cargo_count();
    let total_cargo = state.sail.chart().cargo().len();
    Some(format!(
        "{title}: moves {moves}, par {par}, cargo {cargo_aboard}/{total_cargo}"
    ))
}

/// The line that gives the score of a voyage. `None` unless it has been won.
///
/// A win with help earns no stars, so a terminal shows none. A pipe always gets them, because scripts read that line.
fn score_line(state: &SailState, header: &GameHeader, is_for_terminal: bool) -> Option<String> {
    let par = state.par?;
    if !state.sail.ship().is_safe() {
        return None;
    }

    let move_count = state.sail.current_moves().len();
    let moves = pluralize(move_count, "move");
    let undos = pluralize(state.sail.undo_count(), "undo");
    let rating = if is_for_terminal && !header.help.is_empty() {
        "no stars for a win with help".to_string()
    } else {
        pluralize(star_rating(move_count, par), "star")
    };
    Some(format!("{moves} against par {par}, with {undos}: {rating}"))
}

/// Prints a chart's par, and then a shortest route as one word of the headings' letters.
pub fn print_solution(chart: &Chart, console: &mut Console) -> Result<(), ExitReason> {
    let route = RouteFinder::new(chart).par_route().map_err(ExitReason::failed)?;
    console.print_line(format_args!("par {}", route.len()))?;

    let letters: String = route.into_iter().map(Heading::letter).collect();
    console.print_line(letters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::ChartChoice;
    use crate::rules::rng::Seed;
    use crate::state::HelpKind;

    #[test]
    fn a_win_with_help_shows_no_stars_on_a_terminal() {
        let mut state = ChartChoice::Voyage(1).load(Seed(1)).unwrap();
        let route = RouteFinder::new(state.sail.chart()).par_route().unwrap();
        for heading in route {
            state.sail.apply_order(SailOrder::Steer(heading)).unwrap();
        }
        let on_terminal = |header: &GameHeader| score_line(&state, header, true).unwrap();
        let on_pipe = |header: &GameHeader| score_line(&state, header, false).unwrap();

        let unhelped = GameHeader::default();
        assert!(on_terminal(&unhelped).ends_with(": 3 stars"));

        let mut helped = GameHeader::default();
        helped.help.insert(HelpKind::Hint);
        assert!(on_terminal(&helped).ends_with(": no stars for a win with help"));
        assert_eq!(on_pipe(&helped), on_terminal(&unhelped));
    }
}
