//! Hunt at the prompt: draw, ask for a column, draw, ask for a row, answer.

use super::console::{Console, Stop, Word};
use super::grids::{self, Labels};
use super::{After, puzzle};
use crate::analysis::coach::percent;
use crate::play::Ships;
use crate::play::hunt::{HuntEvent, HuntGame, solvers_shots};
use crate::position::Help;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, InvalidTarget, SIZE, Variant, Water, parse_coordinate};

const HELP: &str = "Five ships of one square are hidden. Give a column, then a row, each from 0 to 9.\n\
    S is a ship, O a miss and X a hit. In Sonar a number is the distance from that buoy to the nearest ship.\n\
    Commands: help, hint and code (in Sonar), restart, quit.";

enum Entered {
    Coordinate(u8),
    Invalid,
    Restart,
}

pub fn play(game: &mut HuntGame, ships: Ships, console: &mut Console) -> Result<After, Stop> {
    if ships == Ships::Shown && !game.hunt().is_game_over() {
        game.use_help(Help::Ships);
    }
    puzzle::say_challenge(game.header(), &game.position(), "shot", console)?;
    'turn: while !game.hunt().is_game_over() {
        let mut target = [0; 2];
        let questions = [("Enter a column (X): ", InvalidTarget::Column), ("Enter a row (Y): ", InvalidTarget::Row)];
        for (coordinate, (prompt, invalid)) in target.iter_mut().zip(questions) {
            console.say_all(draw_board(game.hunt(), ships))?;
            match ask(prompt, game, console)? {
                Entered::Coordinate(value) => *coordinate = value,
                Entered::Restart => return Ok(After::Restart),
                Entered::Invalid => {
                    console.report(invalid)?;
                    console.remark("Give one number at a time, from 0 to 9.")?;
                    continue 'turn;
                }
            }
        }
        for event in game.call(Square::new(target[0], target[1])) {
            match event {
                HuntEvent::Called(call) => console.report(call)?,
                ending => {
                    console.say_all(draw_board(game.hunt(), ships))?;
                    console.release_reports()?;
                    console.say_all(comparison(game.hunt()))?;
                    console.say(ending)?;
                }
            }
        }
    }
    puzzle::say_afterword(game.header(), &game.position(), console)?;
    Ok(After::Finished)
}

fn ask(prompt: &str, game: &mut HuntGame, console: &mut Console) -> Result<Entered, Stop> {
    loop {
        let reply = console.ask(prompt)?;
        match reply.word {
            Some(Word::Help) => console.say_prose(HELP)?,
            Some(Word::Hint)
                if game.hunt().variant() == Variant::Sonar && !console.agrees_to_help(game.header())? => {}
            Some(Word::Hint) if let Some((square, chance)) = game.hint() => console.say(format_args!(
                "Try {}: by the buoys, no square is likelier ({}%).",
                square.numbers(),
                percent(chance)
            ))?,
            Some(Word::Restart) => return Ok(Entered::Restart),
            None if puzzle::asks_for_code(&reply)
                && let Some(code) = game.code() =>
            {
                puzzle::say_code(code, &game.position(), console)?
            }
            _ => return Ok(parse_coordinate(&reply.text).map_or(Entered::Invalid, Entered::Coordinate)),
        }
    }
}

fn comparison(hunt: &Hunt) -> Option<String> {
    solvers_shots(hunt).map(|solver| {
        format!("You took {} shots. The solver takes {} on this board.", hunt.shots().len(), solver.len())
    })
}

fn draw_board(hunt: &Hunt, ships: Ships) -> Vec<String> {
    let width = if hunt.variant() == Variant::Sonar { 2 } else { 1 };
    grids::draw(SIZE, Labels::NumbersAbove, width, |square| match hunt.board()[square] {
        Water::Ship if ships == Ships::Shown => "S".into(),
        Water::Ship | Water::Empty => ".".into(),
        Water::Miss => hunt.buoy(square).map_or("O".into(), |distance| distance.to_string()),
        Water::Hit => "X".into(),
    })
}
