//! Sail at the prompt.

use super::console::{Console, Reply, Stop, Word};
use super::grids::{self, Labels};
use super::{After, puzzle};
use crate::analysis::route::Router;
use crate::analysis::voyages::stars;
use crate::play::sail::{Bearing, SailEvent, SailGame};
use crate::position::SailState;
use crate::rules::chart::Chart;
use crate::rules::grid::Heading;
use crate::rules::sail::{Order, Sail};
use crate::rules::wording::counted;

const HELP: &str = "Steer S with n, s, e or w. ~ is ocean and . is land; keep off the land and on the chart.\n\
    On a voyage, collect every C, then reach H. The currents ^ v < > carry you on.\n\
    Commands: undo, redo, restart, hint and code (on a voyage), help, quit.";

pub(super) fn play(game: &mut SailGame, console: &mut Console) -> Result<After, Stop> {
    puzzle::say_challenge(game.header(), &game.position(), "move", console)?;
    if let Some(ending) = game.state().sail.ship().ending {
        draw(game.state(), console)?;
        console.say(ending.message())?;
    }
    loop {
        let SailState { sail, par, .. } = game.state();
        let order = match sail.ship().ending {
            None => menu(game, console)?,
            Some(_) if sail.ship().is_safe() || par.is_none() => {
                return puzzle::say_afterword(game.header(), &game.position(), console).map(|()| After::Finished);
            }
            Some(_) => after_wreck(game, console)?,
        };
        match game.obey(order) {
            Err(error) => console.report(error)?,
            Ok(events) => {
                console.say_all(score(game.state()))?;
                console.say_all(events.iter().filter(|event| matches!(event, SailEvent::Ended(_))))?;
            }
        }
    }
}

fn draw(state: &SailState, console: &mut Console) -> Result<(), Stop> {
    console.say_all(status(state))?;
    console.say_all(display_map(&state.sail))
}

fn menu(game: &mut SailGame, console: &mut Console) -> Result<Order, Stop> {
    draw(game.state(), console)?;
    console.say("(n)orth\n(s)outh\n(e)ast\n(w)est")?;
    loop {
        let reply = console.ask("Which way, Captain? ")?;
        match (reply.word, validate(&reply.text)) {
            (_, Some(heading)) => return Ok(Order::Steer(heading)),
            (Some(Word::Undo), _) => return Ok(Order::Undo),
            (Some(Word::Restart), _) => return Ok(Order::Restart),
            (Some(Word::Help), _) => console.say_prose(HELP)?,
            (Some(Word::Hint), _) if game.state().par.is_some() && !console.agrees_to_help(game.header())? => {}
            (Some(Word::Hint), _) if let Some(bearing) = game.bearing() => console.say(advice(&bearing, game))?,
            _ if is_redo(&reply) => return Ok(Order::Redo),
            _ if puzzle::asks_for_code(&reply)
                && let Some(code) = game.code() =>
            {
                puzzle::say_code(code, &game.position(), console)?
            }
            _ => console.say("Pick a direction!")?,
        }
    }
}

fn advice(bearing: &Bearing, game: &mut SailGame) -> String {
    match bearing.hint() {
        Some((heading, moves)) => {
            game.use_hint();
            format!("Steer {}. From here the voyage takes {}.", heading.name(), counted(moves, "move"))
        }
        None => "The voyage can no longer be won from here. Undo, or restart.".into(),
    }
}

fn is_redo(reply: &Reply) -> bool {
    reply.text.eq_ignore_ascii_case("redo")
}

fn after_wreck(game: &mut SailGame, console: &mut Console) -> Result<Order, Stop> {
    loop {
        let reply = console.ask("Undo, restart or quit? ")?;
        match reply.word {
            Some(Word::Undo) => return Ok(Order::Undo),
            Some(Word::Restart) => return Ok(Order::Restart),
            Some(Word::Help) => console.say_prose(HELP)?,
            _ if is_redo(&reply) => return Ok(Order::Redo),
            _ if puzzle::asks_for_code(&reply)
                && let Some(code) = game.code() =>
            {
                puzzle::say_code(code, &game.position(), console)?
            }
            _ => console.say("The ship is gone.")?,
        }
    }
}

fn validate(answer: &str) -> Option<Heading> {
    let answer = answer.to_lowercase();
    Heading::ALL.into_iter().find(|heading| answer == heading.name() || answer == heading.letter().to_string())
}

fn display_map(sail: &Sail) -> Vec<String> {
    let symbol = |square| if square == sail.ship().square { 'S' } else { sail.terrain(square).symbol() };
    grids::draw(sail.chart().size(), Labels::NumbersBelow, 1, |square| symbol(square).into())
}

fn status(SailState { sail, title, par, .. }: &SailState) -> Option<String> {
    let (moves, aboard, cargo) = (sail.course().len(), sail.ship().cargo_count(), sail.chart().cargo().len());
    par.map(|par| format!("{title}: moves {moves}, par {par}, cargo {aboard}/{cargo}"))
}

fn score(SailState { sail, par, .. }: &SailState) -> Option<String> {
    let (moves, par) = (sail.course().len(), par.filter(|_| sail.ship().is_safe())?);
    let (undos, stars) = (counted(sail.undos(), "undo"), counted(stars(moves, par), "star"));
    Some(format!("{} against par {par}, with {undos}: {stars}", counted(moves, "move")))
}

/// Prints par and a route that makes it.
pub fn solve(chart: &Chart, console: &mut Console) -> Result<(), Stop> {
    let route = Router::new(chart).par_route().map_err(|reason| Stop::Failed(reason.to_string()))?;
    console.say(format_args!("par {}", route.len()))?;
    console.say(route.into_iter().map(Heading::letter).collect::<String>())
}
