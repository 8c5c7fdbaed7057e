//! Placing a fleet at the prompt, longest ship first.

use super::console::{Console, Reply, Stop, Word};
use super::grids::battle_grid;
use crate::play::battle::BattleGame;
use crate::play::placing::Placing;
use crate::position::Opponent;
use crate::rules::berth::Berth;
use crate::rules::fleet::PlacingError;
use crate::rules::intel::Intel;
use crate::rules::ship_names;

const HELP: &str = "Give each ship's bow and stern (B2 B4), its bow and a direction (B2 down), or all its squares.\n\
    Commands: random (places all that are left), undo (lifts the last ship), restart, help, quit.";

/// `None` if the player asks to restart.
pub fn place_fleets(placing: &mut Placing, console: &mut Console) -> Result<Option<BattleGame>, Stop> {
    placing.hide_computers_fleet().map_err(|error| Stop::Failed(error.to_string()))?;
    announce(placing, console)?;
    loop {
        while let Some(prompt) = draw_dock(placing, console)? {
            let reply = console.ask_or_exit(&prompt)?;
            if reply.word == Some(Word::Restart) {
                return Ok(None);
            }
            obey(placing, &reply).into_iter().try_for_each(|refusal| console.report(refusal))?;
        }
        let game = placing.confirm();
        if game.is_some() {
            return Ok(game);
        }
        console.curtain(placing.side(placing.seat()))?;
    }
}

pub fn announce(placing: &Placing, console: &mut Console) -> Result<(), Stop> {
    console.say(format_args!("Battle: {}. {}.", placing.opponent().name(), placing.rules()))
}

/// Returns the prompt for the next ship. With none left to place, it draws nothing.
pub fn draw_dock(placing: &Placing, console: &mut Console) -> Result<Option<String>, Stop> {
    let Some(ship) = placing.dock.waiting().next() else { return Ok(None) };
    let (name, waters) = (placing.side(placing.seat()), &placing.rules().waters);
    let title = if placing.opponent() == Opponent::Human { format!("{name}: your ships") } else { "Your ships".into() };
    let placed: Vec<Berth> = placing.dock.placed().map(|(_, berth)| berth).collect();
    console.say_all(battle_grid(&title, &Intel::new(waters), &placed))?;
    let (name, length) = (ship_names::name(&waters.lengths, ship), waters.lengths[ship]);
    Ok(Some(format!("Place the {name} ({length}): bow and stern, or random: ")))
}

/// Returns what there is to say to it.
pub fn obey(placing: &mut Placing, reply: &Reply) -> Option<String> {
    let answer = change_dock(placing, reply);
    placing.keep();
    answer
}

fn change_dock(placing: &mut Placing, reply: &Reply) -> Option<String> {
    let ship = placing.dock.waiting().next()?;
    match reply.word {
        Some(Word::Help) => Some(HELP.into()),
        Some(Word::Restart) => {
            placing.clear();
            None
        }
        Some(Word::Undo) if ship > 0 => {
            placing.dock.lift(ship - 1);
            None
        }
        Some(Word::Undo) => Some("No ship is placed yet".into()),
        Some(Word::Hint | Word::Odds) => Some("Hints and odds come once the firing starts".into()),
        None if reply.text.eq_ignore_ascii_case("random") => {
            placing.place_rest_at_random().err().map(|error| error.to_string())
        }
        None => {
            let placement = reply.text.parse().map_err(PlacingError::Berth);
            let placed = placement.and_then(|placement| placing.dock.place_as(ship, placement));
            placed.err().map(|refusal| match placing.example(ship) {
                Some(example) => format!("{refusal}. Try {example}"),
                None => format!("{refusal}. There is no room left for this ship, so undo the last"),
            })
        }
    }
}
