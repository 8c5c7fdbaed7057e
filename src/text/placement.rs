//! Placing a Battle's fleet in the terminal, one ship at a time and longest first.

use super::ExitReason;
use super::console::Console;
use super::grids::draw_battle_grid;
use super::prompt_input::{PromptCommand, PromptInput};
use crate::play::battle::BattleGame;
use crate::play::placement_phase::PlacementPhase;
use crate::rules::fleet::PlacementError;
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;
use crate::rules::ship_names::ship_name;
use crate::state::Opponent;

const HELP: &str = "Give each ship's bow and stern (B2 B4), its bow and a direction (B2 down), or all its squares.\n\
    Commands: random (places all that are left), undo (lifts the last ship), restart, help, quit.";

/// How the placing of the fleets ended.
pub enum PlacementOutcome {
    /// Both fleets are placed, and this game is ready for its first shot.
    Placed(Box<BattleGame>),
    /// The player asked for a new game with the same options.
    Restart,
}

/// Has the computer hide its fleet, and asks each player at this screen to place theirs.
pub fn place_fleets(phase: &mut PlacementPhase, console: &mut Console) -> Result<PlacementOutcome, ExitReason> {
    phase.hide_computer_fleet().map_err(ExitReason::failed)?;
    print_battle_heading(phase, console)?;

    loop {
        while let Some(prompt) = next_ship_prompt(phase) {
            print_placed_ships(phase, console)?;
            let input = console.ask_or_exit(&prompt)?;
            if input.command == Some(PromptCommand::Restart) {
                return Ok(PlacementOutcome::Restart);
            }
            if let Some(reply) = handle_input(phase, &input) {
                console.queue_report(reply)?;
            }
        }

        match phase.confirm_fleet() {
            Some(game) => return Ok(PlacementOutcome::Placed(Box::new(game))),
            // The second player has yet to place.
            None => console.show_curtain(phase.participant(phase.seat()))?,
        }
    }
}

/// Prints the line that names the opponent and the rules.
pub fn print_battle_heading(phase: &PlacementPhase, console: &mut Console) -> Result<(), ExitReason> {
    let opponent = phase.opponent().name();
    let rules = phase.rules();
    console.print_line(format_args!("Battle: {opponent}. {rules}."))
}

/// The prompt that asks where the next ship goes. `None` if every ship is placed.
pub fn next_ship_prompt(phase: &PlacementPhase) -> Option<String> {
    let ship = phase.fleet_builder.unplaced_ships().next()?;
    let lengths = &phase.rules().fleet_rules.lengths;
    let name = ship_name(lengths, ship);
    let length = lengths[ship];
    Some(format!("Place the {name} ({length}): bow and stern, or random: "))
}

/// Prints the grid with the ships that have been placed so far.
pub fn print_placed_ships(phase: &PlacementPhase, console: &mut Console) -> Result<(), ExitReason> {
    let title = if phase.opponent() == Opponent::Human {
        format!("{}: your ships", phase.participant(phase.seat()))
    } else {
        "Your ships".into()
    };
    let placed_ships = phase.fleet_builder.placed_ships();
    let placements: Vec<Placement> = placed_ships.map(|(_, placement)| placement).collect();
    let no_shots = Intel::new(&phase.rules().fleet_rules);
    console.print_lines(draw_battle_grid(&title, &no_shots, &placements))
}

/// Obeys a line that was typed while placing, and saves the result. Returns the help or error to print, if any.
pub fn handle_input(phase: &mut PlacementPhase, input: &PromptInput) -> Option<String> {
    let reply = apply_input(phase, input);
    phase.commit_change();
    reply
}

/// As [`handle_input`], but it does not save.
fn apply_input(phase: &mut PlacementPhase, input: &PromptInput) -> Option<String> {
    let next_ship = phase.fleet_builder.unplaced_ships().next()?;
    match input.command {
        Some(PromptCommand::Help) => Some(HELP.into()),
        // Only a game with a friend gets here. It cannot be restarted, so just its placing is.
        Some(PromptCommand::Restart) => {
            phase.clear();
            None
        }
        Some(PromptCommand::Undo) if next_ship == 0 => Some("No ship is placed yet".into()),
        Some(PromptCommand::Undo) => {
            phase.fleet_builder.remove(next_ship - 1);
            None
        }
        Some(PromptCommand::Hint | PromptCommand::Odds) => Some("Hints and odds come once the firing starts".into()),
        None if input.is_word("random") => match phase.place_rest_at_random() {
            Ok(()) => None,
            Err(error) => Some(error.to_string()),
        },
        None => {
            let placed = match input.text.parse() {
                Ok(placement_input) => phase.fleet_builder.place_from_input(next_ship, placement_input),
                Err(error) => Err(PlacementError::Parse(error)),
            };
            let Err(error) = placed else {
                return None;
            };
            match phase.example_input(next_ship) {
                Some(example) => Some(format!("{error}. Try {example}")),
                None => Some(format!(
                    "{error}. There is no room left for this ship, so undo the last"
                )),
            }
        }
    }
}
