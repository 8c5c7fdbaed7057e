//! Sail at the prompt.

use super::console::{Console, ExitReason, PromptCommand, PromptInput};
use super::grids::{self, GridLabels};
use super::{PlayOutcome, puzzle};
use crate::analysis::route::RouteFinder;
use crate::analysis::voyages::star_rating;
use crate::play::sail::{SailEvent, SailGame, SailHintTask};
use crate::rules::chart::Chart;
use crate::rules::grid::Heading;
use crate::rules::sail::{Sail, SailOrder};
use crate::rules::strings::pluralize;
use crate::state::SailState;

const HELP: &str = "Steer S with n, s, e or w. ~ is ocean and . is land; keep off the land and on the chart.\n\
    On a voyage, collect every C, then reach H. The currents ^ v < > carry you on.\n\
    Commands: undo, redo, restart, hint and code (on a voyage), help, quit.";

pub(super) fn play(game: &mut SailGame, console: &mut Console) -> Result<PlayOutcome, ExitReason> {
    puzzle::print_score_to_beat(game.header(), &game.game_state(), "move", console)?;
    if let Some(ending) = game.state().sail.ship().outcome {
        draw_status_and_map(game.state(), console)?;
        console.print_line(ending.message())?;
    }
    loop {
        let SailState { sail, par, .. } = game.state();
        let order = match sail.ship().outcome {
            None => menu(game, console)?,
            Some(_) if sail.ship().is_safe() || par.is_none() => {
                return puzzle::print_win_summary(game.header(), &game.game_state(), console)
                    .map(|()| PlayOutcome::Finished);
            }
            Some(_) => ask_after_wreck(game, console)?,
        };
        match game.apply_order(order) {
            Err(error) => console.queue_report(error)?,
            Ok(events) => {
                console.print_lines(score_line(game.state()))?;
                console.print_lines(events.iter().filter(|event| matches!(event, SailEvent::Ended(_))))?;
            }
        }
    }
}

fn draw_status_and_map(state: &SailState, console: &mut Console) -> Result<(), ExitReason> {
    console.print_lines(status_line(state))?;
    console.print_lines(display_map(&state.sail))
}

fn menu(game: &mut SailGame, console: &mut Console) -> Result<SailOrder, ExitReason> {
    draw_status_and_map(game.state(), console)?;
    console.print_line("(n)orth\n(s)outh\n(e)ast\n(w)est")?;
    loop {
        let reply = console.ask("Which way, Captain? ")?;
        match (reply.command, validate(&reply.text)) {
            (_, Some(heading)) => return Ok(SailOrder::Steer(heading)),
            (Some(PromptCommand::Undo), _) => return Ok(SailOrder::Undo),
            (Some(PromptCommand::Restart), _) => return Ok(SailOrder::Restart),
            (Some(PromptCommand::Help), _) => console.print_wrapped(HELP)?,
            (Some(PromptCommand::Hint), _) if game.state().par.is_some() && !console.confirm_help(game.header())? => {}
            (Some(PromptCommand::Hint), _) if let Some(bearing) = game.hint_task() => {
                console.print_line(use_hint(&bearing, game))?
            }
            _ if is_redo_command(&reply) => return Ok(SailOrder::Redo),
            _ if puzzle::is_code_command(&reply)
                && let Some(code) = game.share_code() =>
            {
                puzzle::print_share_code(code, &game.game_state(), console)?
            }
            _ => console.print_line("Pick a direction!")?,
        }
    }
}

fn use_hint(bearing: &SailHintTask, game: &mut SailGame) -> String {
    match bearing.run() {
        Some((heading, moves)) => {
            game.record_hint_used();
            format!(
                "Steer {}. From here the voyage takes {}.",
                heading.name(),
                pluralize(moves, "move")
            )
        }
        None => "The voyage can no longer be won from here. Undo, or restart.".into(),
    }
}

fn is_redo_command(reply: &PromptInput) -> bool {
    reply.text.eq_ignore_ascii_case("redo")
}

fn ask_after_wreck(game: &mut SailGame, console: &mut Console) -> Result<SailOrder, ExitReason> {
    loop {
        let reply = console.ask("Undo, restart or quit? ")?;
        match reply.command {
            Some(PromptCommand::Undo) => return Ok(SailOrder::Undo),
            Some(PromptCommand::Restart) => return Ok(SailOrder::Restart),
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            _ if is_redo_command(&reply) => return Ok(SailOrder::Redo),
            _ if puzzle::is_code_command(&reply)
                && let Some(code) = game.share_code() =>
            {
                puzzle::print_share_code(code, &game.game_state(), console)?
            }
            _ => console.print_line("The ship is gone.")?,
        }
    }
}

fn validate(answer: &str) -> Option<Heading> {
    let answer = answer.to_lowercase();
    Heading::ALL
        .into_iter()
        .find(|heading| answer == heading.name() || answer == heading.letter().to_string())
}

fn display_map(sail: &Sail) -> Vec<String> {
    let symbol = |square| {
        if square == sail.ship().square {
            'S'
        } else {
            sail.terrain_at(square).symbol()
        }
    };
    grids::draw_grid(sail.chart().size(), GridLabels::NumbersBelow, 1, |square| {
        symbol(square).into()
    })
}

fn status_line(SailState { sail, title, par, .. }: &SailState) -> Option<String> {
    let (moves, aboard, cargo) = (
        sail.current_moves().len(),
        sail.ship().cargo_count(),
        sail.chart().cargo().len(),
    );
    par.map(|par| format!("{title}: moves {moves}, par {par}, cargo {aboard}/{cargo}"))
}

fn score_line(SailState { sail, par, .. }: &SailState) -> Option<String> {
    let (moves, par) = (sail.current_moves().len(), par.filter(|_| sail.ship().is_safe())?);
    let (undos, stars) = (
        pluralize(sail.undo_count(), "undo"),
        pluralize(star_rating(moves, par), "star"),
    );
    Some(format!(
        "{} against par {par}, with {undos}: {stars}",
        pluralize(moves, "move")
    ))
}

/// Prints par and a route that makes it.
pub fn print_solution(chart: &Chart, console: &mut Console) -> Result<(), ExitReason> {
    let route = RouteFinder::new(chart)
        .par_route()
        .map_err(|reason| ExitReason::Failed(reason.to_string()))?;
    console.print_line(format_args!("par {}", route.len()))?;
    console.print_line(route.into_iter().map(Heading::letter).collect::<String>())
}
