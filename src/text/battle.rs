//! The turns of a Battle in the terminal, against the computer or a second player at the same screen.

use super::battle_display::{draw_odds, print_grids, report_events, turn_prompt};
use super::battle_hint::BattleTextHint;
use super::console::Console;
use super::grids::BATTLE_LEGEND;
use super::hint::HintProgress;
use super::prompt_input::PromptCommand;
use super::{ExitReason, PlayOutcome};
use crate::play::battle::{BattleEvent, BattleGame, BattleTurn};
use crate::rules::battle::Seat;
use crate::rules::notation::parse_squares;
use crate::state::{BattleState, HelpKind, Opponent};
use crate::teaching::battle::BattleHint;

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: hint, odds, resign, restart, help, quit. A game with a hint or odds sets no record.";

/// How a player's turn ended.
enum TurnOutcome {
    /// The player fired or resigned, and these events followed.
    Moved(Vec<BattleEvent>),
    /// The player asked for a new game with the same options.
    Restart,
}

/// Plays a Battle whose fleets are placed, until it is over or the player restarts.
pub fn play(game: &mut BattleGame, console: &mut Console) -> Result<PlayOutcome, ExitReason> {
    // With two players, this is the one for whom the curtain was last raised.
    let mut seat_at_screen = None;
    loop {
        let events = match game.play_game() {
            BattleTurn::GameOver | BattleTurn::Remote => return Ok(PlayOutcome::Finished),
            BattleTurn::Computer(task) => game.computer_move(&task.run()).map_err(ExitReason::failed)?,
            BattleTurn::Player(seat) => {
                if game.state().opponent == Opponent::Human && seat_at_screen != Some(seat) {
                    pass_screen_to(seat, game.state(), console)?;
                    seat_at_screen = Some(seat);
                }
                print_grids(game.state(), seat, console)?;
                match take_turn(game, seat, console)? {
                    TurnOutcome::Moved(events) => events,
                    TurnOutcome::Restart => return Ok(PlayOutcome::Restart),
                }
            }
        };
        report_events(&events, game.state(), console)?;
    }
}

/// Shows the curtain, and then tells this seat where the other has just fired, which the curtain has wiped away.
fn pass_screen_to(seat: Seat, state: &BattleState, console: &mut Console) -> Result<(), ExitReason> {
    console.show_curtain(state.participant(seat))?;

    let shots = state.battle.shots();
    let new_shots = match shots.iter().rposition(|shot| shot.by == seat) {
        Some(last_own_index) => &shots[last_own_index + 1..],
        None => shots,
    };
    if !new_shots.is_empty() {
        let squares: Vec<String> = new_shots.iter().map(|shot| shot.square.to_string()).collect();
        console.queue_report(format_args!("Fired at you: {}", squares.join(" ")))?;
    }
    Ok(())
}

/// Asks until the player fires a legal volley, resigns or restarts.
fn take_turn(game: &mut BattleGame, seat: Seat, console: &mut Console) -> Result<TurnOutcome, ExitReason> {
    let prompt = turn_prompt(game.state(), seat);
    let mut hint_progress = HintProgress::default();
    loop {
        let input = console.ask_or_exit(&prompt)?;
        match input.command {
            Some(PromptCommand::Help) => console.print_wrapped(&format!("{HELP}\n{BATTLE_LEGEND}"))?,
            Some(PromptCommand::Hint) => offer_hint(game, seat, &mut hint_progress, console)?,
            Some(PromptCommand::Odds) => offer_odds(game, seat, console)?,
            Some(PromptCommand::Undo) => console.print_line("A shot cannot be taken back")?,
            Some(PromptCommand::Restart) => return Ok(TurnOutcome::Restart),
            None if input.is_word("resign") => return Ok(TurnOutcome::Moved(vec![game.resign(seat)])),
            None => match parse_squares(&input.text) {
                Ok(squares) => match game.player_move(&squares) {
                    Ok(events) => return Ok(TurnOutcome::Moved(events)),
                    Err(error) => console.print_line(error)?,
                },
                Err(error) => console.print_line(error)?,
            },
        }
    }
}

/// Prints the next step of a hint, unless the player thinks better of taking help.
fn offer_hint(
    game: &mut BattleGame,
    seat: Seat,
    progress: &mut HintProgress,
    console: &mut Console,
) -> Result<(), ExitReason> {
    let wants_help = console.confirm_help(game.header())?;
    if !wants_help {
        return Ok(());
    }

    game.use_help(HelpKind::Hint);
    let intel = game.battle().hit_miss(seat);
    if let Some(hint) = BattleHint::new(intel, game.battle().next_volley_size(), game.header().seed) {
        progress.print_next(&BattleTextHint { hint, intel }, console)?;
    }
    Ok(())
}

/// Prints the grid of odds, unless the player thinks better of taking help.
fn offer_odds(game: &mut BattleGame, seat: Seat, console: &mut Console) -> Result<(), ExitReason> {
    let wants_help = console.confirm_help(game.header())?;
    if !wants_help {
        return Ok(());
    }

    let shooter_view = game.use_help(HelpKind::Odds);
    if let Some(odds) = shooter_view.odds() {
        console.print_lines(draw_odds(&odds, game.battle().hit_miss(seat)))?;
    }
    Ok(())
}
