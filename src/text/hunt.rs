//! Hunt in the terminal. Each turn draws the board, asks for a column, draws it again, asks for a row, and fires.

use super::console::Console;
use super::grids::{GridLabels, draw_grid};
use super::prompt_input::PromptCommand;
use super::{ExitReason, PlayOutcome, puzzle};
use crate::analysis::hints::rounded_percent;
use crate::play::ShipVisibility;
use crate::play::hunt::{HuntEvent, HuntGame, solver_shots_if_finished};
use crate::rules::grid::Square;
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare, HuntTargetError, parse_coordinate};
use crate::state::HelpKind;

const HELP: &str = "Five ships of one square are hidden. Give a column, then a row, each from 0 to 9.\n\
    S is a ship, O a miss and X a hit. In Sonar a number is the distance from that buoy to the nearest ship.\n\
    Commands: help, hint and code (in Sonar), restart, quit.";

/// The player's answer when asked for a square.
enum TargetInput {
    Square(Square),
    Invalid(HuntTargetError),
    Restart,
}

/// The player's answer when asked for a column or a row.
enum CoordinateInput {
    Coordinate(u8),
    Invalid,
    Restart,
}

/// Plays a Hunt until every ship is hit or the player restarts.
pub fn play(
    game: &mut HuntGame,
    ship_visibility: ShipVisibility,
    console: &mut Console,
) -> Result<PlayOutcome, ExitReason> {
    if ship_visibility == ShipVisibility::Shown && !game.hunt().is_game_over() {
        game.use_help(HelpKind::Ships);
    }
    puzzle::print_score_to_beat(game.header(), &game.game_state(), "shot", console)?;

    while !game.hunt().is_game_over() {
        match ask_target(game, ship_visibility, console)? {
            TargetInput::Square(square) => fire(game, square, ship_visibility, console)?,
            TargetInput::Invalid(error) => {
                console.queue_report(error)?;
                console.queue_terminal_note("Give one number at a time, from 0 to 9.")?;
            }
            TargetInput::Restart => return Ok(PlayOutcome::Restart),
        }
    }

    puzzle::queue_win_summary(game.header(), &game.game_state(), console)?;
    Ok(PlayOutcome::Finished)
}

/// Asks for a column and then a row, and prints the board before each question.
fn ask_target(
    game: &mut HuntGame,
    ship_visibility: ShipVisibility,
    console: &mut Console,
) -> Result<TargetInput, ExitReason> {
    console.print_lines(draw_board(game.hunt(), ship_visibility))?;
    let column = match ask_coordinate("Enter a column (X): ", game, console)? {
        CoordinateInput::Coordinate(column) => column,
        CoordinateInput::Invalid => return Ok(TargetInput::Invalid(HuntTargetError::Column)),
        CoordinateInput::Restart => return Ok(TargetInput::Restart),
    };

    console.print_lines(draw_board(game.hunt(), ship_visibility))?;
    let row = match ask_coordinate("Enter a row (Y): ", game, console)? {
        CoordinateInput::Coordinate(row) => row,
        CoordinateInput::Invalid => return Ok(TargetInput::Invalid(HuntTargetError::Row)),
        CoordinateInput::Restart => return Ok(TargetInput::Restart),
    };

    Ok(TargetInput::Square(Square::new(column, row)))
}

/// Asks for one coordinate. After `help`, `hint` or `code` it asks again, but any command that this game lacks is an
/// invalid coordinate.
fn ask_coordinate(prompt: &str, game: &mut HuntGame, console: &mut Console) -> Result<CoordinateInput, ExitReason> {
    loop {
        let input = console.ask(prompt)?;
        match input.command {
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            Some(PromptCommand::Restart) => return Ok(CoordinateInput::Restart),
            Some(PromptCommand::Hint) if game.hunt().variant().has_buoys() => {
                let wants_help = console.confirm_help(game.header())?;
                if !wants_help {
                    continue;
                }
                let Some((square, chance)) = game.use_hint() else {
                    return Ok(CoordinateInput::Invalid);
                };
                let square = square.numeric_label();
                let percent = rounded_percent(chance);
                console.print_line(format_args!(
                    "Try {square}: by the buoys, no square is likelier ({percent}%)."
                ))?;
            }
            None if input.is_word("code") => match game.share_code() {
                Some(code) => puzzle::print_share_code(code, &game.game_state(), console)?,
                None => return Ok(CoordinateInput::Invalid),
            },
            _ => return Ok(parse_coordinate(&input.text).map_or(CoordinateInput::Invalid, CoordinateInput::Coordinate)),
        }
    }
}

/// Fires at a square and reports the answer. If that ends the game, it prints the ending too.
fn fire(
    game: &mut HuntGame,
    square: Square,
    ship_visibility: ShipVisibility,
    console: &mut Console,
) -> Result<(), ExitReason> {
    for event in game.call_square(square) {
        match event {
            HuntEvent::Called(shot) => console.queue_report(shot)?,
            HuntEvent::GameOver => {
                console.print_lines(draw_board(game.hunt(), ship_visibility))?;
                console.flush_reports()?;
                if let Some(comparison) = solver_comparison(game.hunt()) {
                    console.print_line(comparison)?;
                }
                console.print_line(event)?;
            }
        }
    }
    Ok(())
}

/// The line that compares the player's number of shots with the solver's. `None` unless this is a finished Sonar hunt.
fn solver_comparison(hunt: &Hunt) -> Option<String> {
    let solver_shots = solver_shots_if_finished(hunt)?.len();
    let player_shots = hunt.shots().len();
    Some(format!(
        "You took {player_shots} shots. The solver takes {solver_shots} on this board."
    ))
}

/// The lines of the board, with its labels.
fn draw_board(hunt: &Hunt, ship_visibility: ShipVisibility) -> Vec<String> {
    let cell_text = |square| match hunt.board()[square] {
        HuntSquare::Ship if ship_visibility == ShipVisibility::Shown => "S".into(),
        HuntSquare::Ship | HuntSquare::Empty => ".".into(),
        HuntSquare::Miss => match hunt.buoy_distance(square) {
            Some(distance) => distance.to_string(),
            None => "O".into(),
        },
        HuntSquare::Hit => "X".into(),
    };
    // A buoy's distance may have two digits.
    let cell_width = if hunt.variant().has_buoys() { 2 } else { 1 };
    draw_grid(HUNT_BOARD_SIZE, GridLabels::NumbersAbove, cell_width, cell_text)
}
