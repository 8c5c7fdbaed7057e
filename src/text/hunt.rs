//! Hunt in the terminal. Each turn draws the board, asks for a column, draws it again, asks for a row, and fires.

use super::console::Console;
use super::hint::HintProgress;
use super::hunt_display::draw_board;
use super::hunt_hint::HuntTextHint;
use super::prompt_input::PromptCommand;
use super::{ExitReason, PlayOutcome, puzzle, review};
use crate::play::ShipVisibility;
use crate::play::hunt::{HuntEvent, HuntGame, solver_shots_if_finished};
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntTargetError, HuntVariant, parse_coordinate};
use crate::rules::logic::logic_stars;
use crate::rules::strings::pluralize;
use crate::state::{GameHeader, HelpKind};

const HELP: &str = "Five ships of one square are hidden. Give a column, then a row, each from 0 to 9.\n\
    S is a ship, O a miss and X a hit. In Sonar a number is the distance from that buoy to the nearest ship.\n\
    Commands: help, hint and code (in Sonar), restart, quit.";
const LOGIC_HELP: &str = "Five ships of one square are hidden. Give a column, then a row, each from 0 to 9.\n\
    A number is a buoy. It counts the steps, across and down, to the nearest ship afloat, so a ship is just that far \
    from it and none is nearer. X is a sunk ship, and the numbers change when one sinks.\n\
    At least one square is always certain. A miss leaves another buoy. Three stars are for no miss.\n\
    Commands: help, hint, code, restart, quit. A game with a hint earns no stars.";
const LOGIC_INTRODUCTION: &str = "Each number counts the steps, across and down, to the nearest ship afloat. \
    You never need to guess.";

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
    if let HuntVariant::Logic(difficulty) = game.hunt().variant()
        && !game.hunt().is_game_over()
    {
        console.queue_wrapped_note(&format!("{} Logic. {LOGIC_INTRODUCTION}", difficulty.name()))?;
    }

    let mut hint_progress = HintProgress::default();
    while !game.hunt().is_game_over() {
        match ask_target(game, ship_visibility, &mut hint_progress, console)? {
            TargetInput::Square(square) => {
                fire(game, square, ship_visibility, console)?;
                hint_progress = HintProgress::default();
            }
            TargetInput::Invalid(error) => {
                console.queue_report(error)?;
                console.queue_terminal_note("Give one number at a time, from 0 to 9.")?;
            }
            TargetInput::Restart => return Ok(PlayOutcome::Restart),
        }
    }

    if game.hunt().variant().is_logic() {
        console.queue_wrapped_note(&logic_score_line(game.hunt(), game.header()))?;
    }
    puzzle::queue_win_summary(game.header(), &game.game_state(), console)?;
    if !review::hunt::lessons(game.hunt()).is_empty() {
        console.queue_wrapped_note("To see which misses you could have saved, and try them again:")?;
        console.queue_terminal_note("dead-reckoning review --hunt")?;
    }
    Ok(PlayOutcome::Finished)
}

/// Asks for a column and then a row, and prints the board before each question.
fn ask_target(
    game: &mut HuntGame,
    ship_visibility: ShipVisibility,
    hint_progress: &mut HintProgress,
    console: &mut Console,
) -> Result<TargetInput, ExitReason> {
    console.print_lines(draw_board(game.hunt(), ship_visibility))?;
    let column = match ask_coordinate("Enter a column (X): ", game, hint_progress, console)? {
        CoordinateInput::Coordinate(column) => column,
        CoordinateInput::Invalid => return Ok(TargetInput::Invalid(HuntTargetError::Column)),
        CoordinateInput::Restart => return Ok(TargetInput::Restart),
    };

    console.print_lines(draw_board(game.hunt(), ship_visibility))?;
    let row = match ask_coordinate("Enter a row (Y): ", game, hint_progress, console)? {
        CoordinateInput::Coordinate(row) => row,
        CoordinateInput::Invalid => return Ok(TargetInput::Invalid(HuntTargetError::Row)),
        CoordinateInput::Restart => return Ok(TargetInput::Restart),
    };

    Ok(TargetInput::Square(Square::new(column, row)))
}

/// Asks for one coordinate. After `help`, `hint` or `code` it asks again, but any command that this game lacks is an
/// invalid coordinate.
fn ask_coordinate(
    prompt: &str,
    game: &mut HuntGame,
    hint_progress: &mut HintProgress,
    console: &mut Console,
) -> Result<CoordinateInput, ExitReason> {
    loop {
        let input = console.ask(prompt)?;
        match input.command {
            Some(PromptCommand::Help) if game.hunt().variant().is_logic() => console.print_wrapped(LOGIC_HELP)?,
            Some(PromptCommand::Help) => console.print_wrapped(HELP)?,
            Some(PromptCommand::Restart) => return Ok(CoordinateInput::Restart),
            Some(PromptCommand::Hint) => match HuntTextHint::new(game.hunt()) {
                Some(hint) => offer_hint(&hint, game, hint_progress, console)?,
                None => return Ok(CoordinateInput::Invalid),
            },
            None if input.is_word("code") => match game.share_code() {
                Some(code) => puzzle::print_share_code(code, &game.game_state(), console)?,
                None => return Ok(CoordinateInput::Invalid),
            },
            _ => return Ok(parse_coordinate(&input.text).map_or(CoordinateInput::Invalid, CoordinateInput::Coordinate)),
        }
    }
}

/// Prints the next step of a hint, unless the player thinks better of taking help.
fn offer_hint(
    hint: &HuntTextHint,
    game: &mut HuntGame,
    progress: &mut HintProgress,
    console: &mut Console,
) -> Result<(), ExitReason> {
    let wants_help = console.confirm_help(game.header())?;
    if !wants_help {
        return Ok(());
    }

    game.use_help(HelpKind::Hint);
    progress.print_next(hint, console)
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

/// The line that gives the misses and the stars of a finished Logic game.
fn logic_score_line(hunt: &Hunt, header: &GameHeader) -> String {
    let misses = match hunt.miss_count() {
        0 => "No miss".to_string(),
        1 => "1 miss".to_string(),
        count => format!("{count} misses"),
    };
    if header.help.is_empty() {
        format!("{misses}: {}", pluralize(logic_stars(hunt.miss_count()), "star"))
    } else {
        format!("{misses}: no stars for a win with help")
    }
}

/// The line that compares the player's number of shots with the solver's. `None` unless this is a finished Sonar hunt.
fn solver_comparison(hunt: &Hunt) -> Option<String> {
    let solver_shots = solver_shots_if_finished(hunt)?.len();
    let player_shots = hunt.shots().len();
    Some(format!(
        "You took {player_shots} shots. The solver takes {solver_shots} on this board."
    ))
}
