//! Placing a fleet at the prompt, longest ship first.

use super::console::{Console, ExitReason, PromptCommand, PromptInput};
use super::grids::draw_battle_grid;
use crate::play::battle::BattleGame;
use crate::play::placement_phase::PlacementPhase;
use crate::rules::fleet::PlacementError;
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;
use crate::rules::ship_names;
use crate::state::Opponent;

const HELP: &str = "Give each ship's bow and stern (B2 B4), its bow and a direction (B2 down), or all its squares.\n\
    Commands: random (places all that are left), undo (lifts the last ship), restart, help, quit.";

/// `None` if the player asks to restart.
pub fn place_fleets(placing: &mut PlacementPhase, console: &mut Console) -> Result<Option<BattleGame>, ExitReason> {
    placing
        .hide_computer_fleet()
        .map_err(|error| ExitReason::Failed(error.to_string()))?;
    print_battle_heading(placing, console)?;
    loop {
        while let Some(prompt) = draw_placed_ships(placing, console)? {
            let reply = console.ask_or_exit(&prompt)?;
            if reply.command == Some(PromptCommand::Restart) {
                return Ok(None);
            }
            handle_input(placing, &reply)
                .into_iter()
                .try_for_each(|refusal| console.queue_report(refusal))?;
        }
        let game = placing.confirm_fleet();
        if game.is_some() {
            return Ok(game);
        }
        console.show_curtain(placing.participant(placing.seat()))?;
    }
}

pub fn print_battle_heading(placing: &PlacementPhase, console: &mut Console) -> Result<(), ExitReason> {
    console.print_line(format_args!(
        "Battle: {}. {}.",
        placing.opponent().name(),
        placing.rules()
    ))
}

/// Returns the prompt for the next ship. With none left to place, it draws nothing.
pub fn draw_placed_ships(placing: &PlacementPhase, console: &mut Console) -> Result<Option<String>, ExitReason> {
    let Some(ship) = placing.fleet_builder.unplaced_ships().next() else {
        return Ok(None);
    };
    let (name, waters) = (placing.participant(placing.seat()), &placing.rules().fleet_rules);
    let title = if placing.opponent() == Opponent::Human {
        format!("{name}: your ships")
    } else {
        "Your ships".into()
    };
    let placed: Vec<Placement> = placing.fleet_builder.placed_ships().map(|(_, berth)| berth).collect();
    console.print_lines(draw_battle_grid(&title, &Intel::new(waters), &placed))?;
    let (name, length) = (ship_names::ship_name(&waters.lengths, ship), waters.lengths[ship]);
    Ok(Some(format!("Place the {name} ({length}): bow and stern, or random: ")))
}

/// Returns what there is to say to it.
pub fn handle_input(placing: &mut PlacementPhase, reply: &PromptInput) -> Option<String> {
    let answer = apply_input(placing, reply);
    placing.commit_change();
    answer
}

fn apply_input(placing: &mut PlacementPhase, reply: &PromptInput) -> Option<String> {
    let ship = placing.fleet_builder.unplaced_ships().next()?;
    match reply.command {
        Some(PromptCommand::Help) => Some(HELP.into()),
        Some(PromptCommand::Restart) => {
            placing.clear();
            None
        }
        Some(PromptCommand::Undo) if ship > 0 => {
            placing.fleet_builder.remove(ship - 1);
            None
        }
        Some(PromptCommand::Undo) => Some("No ship is placed yet".into()),
        Some(PromptCommand::Hint | PromptCommand::Odds) => Some("Hints and odds come once the firing starts".into()),
        None if reply.text.eq_ignore_ascii_case("random") => {
            placing.place_rest_at_random().err().map(|error| error.to_string())
        }
        None => {
            let placement = reply.text.parse().map_err(PlacementError::Parse);
            let placed = placement.and_then(|placement| placing.fleet_builder.place_from_input(ship, placement));
            placed.err().map(|refusal| match placing.example_input(ship) {
                Some(example) => format!("{refusal}. Try {example}"),
                None => format!("{refusal}. There is no room left for this ship, so undo the last"),
            })
        }
    }
}
