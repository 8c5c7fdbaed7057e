//! Hunt at the prompt: draw, ask for a column, draw, ask for a row, answer.

use super::console::{Console, ExitReason, PromptCommand};
use super::grids::{self, GridLabels};
use super::{PlayOutcome, puzzle};
use crate::analysis::hints::rounded_percent;
use crate::play::ShipVisibility;
use crate::play::hunt::{HuntEvent, HuntGame, solver_shots_if_finished};
use crate::rules::grid::Square;
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare, HuntTargetError, HuntVariant, parse_coordinate};
use crate::state::HelpKind;

const HELP: &str = "Five ships of one square are hidden. Give a column, then a row, each from 0 to 9.\n\
    S is a ship, O a miss and X a hit. In Sonar a number is the distance from that buoy to the nearest ship.\n\
    Commands: help, hint and code (in Sonar), restart, quit.";

enum CoordinateInput {
    Coordinate(u8),
    Invalid,
    Restart,
}

pub fn play(game: &mut HuntGame, ships: ShipVisibility, console: &mut Console) -> Result<PlayOutcome, ExitReason> {
    if ships == ShipVisibility::Shown && !game.hunt().is_game_over() {
        game.use_help(HelpKind::Ships);
    }
    puzzle::print_score_to_beat(game.header(), &game.game_state(), "shot", console)?;
    'turn: while !game.hunt().is_game_over() {
        let mut target = [0; 2];
        let questions = [
            ("Enter a column (X): ", HuntTargetError::Column),
            ("Enter a row (Y): ", HuntTargetError::Row),
        ];
        for (coordinate, (prompt, invalid)) in target.iter_mut().zip(questions) {
            console.print_lines(draw_board(game.hunt(), ships))?;
            match ask_coordinate(prompt, game, console)? {
                CoordinateInput::Coordinate(value) => *coordinate = value,
                CoordinateInput::Restart => return Ok(PlayOutcome::Restart),
                CoordinateInput::Invalid => {
                    console.queue_report(invalid)?;
                    console.queue_terminal_note("Give one number at a time, from 0 to 9.")?;
                    continue 'turn;
                }
            }
        }
        for event in game.call_square(Square::new(target[0], target[1])) {
            match event {
                HuntEvent::Called(call) => console.queue_report(call)?,
                ending => {
                    console.print_lines(draw_board(game.hunt(), ships))?;
                    console.flush_reports()?;
                    console.print_lines(solver_comparison(game.hunt()))?;
                    console.print_line(ending)?;
                }
            }
        }
    }
    puzzle::print_win_summary(game.header(), &game.game_state(), console)?;
    Ok(PlayOutcome::Finished)
}

fn ask_coordinate(prompt: &str, game: &mut HuntGame, console: &mut Console) -> Result<CoordinateInput, ExitReason> {
    loop {
        let reply = console.ask(prompt)?;
        match reply.command {
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            Some(PromptCommand::Hint)
                if game.hunt().variant() == HuntVariant::Sonar && !console.confirm_help(game.header())? => {}
            Some(PromptCommand::Hint) if let Some((square, chance)) = game.use_hint() => {
                console.print_line(format_args!(
                    "Try {}: by the buoys, no square is likelier ({}%).",
                    square.numeric_label(),
                    rounded_percent(chance)
                ))?
            }
            Some(PromptCommand::Restart) => return Ok(CoordinateInput::Restart),
            None if puzzle::is_code_command(&reply)
                && let Some(code) = game.share_code() =>
            {
                puzzle::print_share_code(code, &game.game_state(), console)?
            }
            _ => return Ok(parse_coordinate(&reply.text).map_or(CoordinateInput::Invalid, CoordinateInput::Coordinate)),
        }
    }
}

fn solver_comparison(hunt: &Hunt) -> Option<String> {
    solver_shots_if_finished(hunt).map(|solver| {
        format!(
            "You took {} shots. The solver takes {} on this board.",
            hunt.shots().len(),
            solver.len()
        )
    })
}

fn draw_board(hunt: &Hunt, ships: ShipVisibility) -> Vec<String> {
    let width = if hunt.variant() == HuntVariant::Sonar { 2 } else { 1 };
    grids::draw_grid(HUNT_BOARD_SIZE, GridLabels::NumbersAbove, width, |square| {
        match hunt.board()[square] {
            HuntSquare::Ship if ships == ShipVisibility::Shown => "S".into(),
            HuntSquare::Ship | HuntSquare::Empty => ".".into(),
            HuntSquare::Miss => hunt
                .buoy_distance(square)
                .map_or("O".into(), |distance| distance.to_string()),
            HuntSquare::Hit => "X".into(),
        }
    })
}
