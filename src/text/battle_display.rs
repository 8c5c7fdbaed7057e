//! What the terminal shows of a Battle against any opponent: its grids, its prompt and its events.

use super::ExitReason;
use super::console::{Console, terminal_width, wrap_to_width};
use super::diagram::{DiagramGame, draw_diagram};
use super::grids::{GridLabels, arrange_side_by_side, draw_battle_grid, draw_grid, mark_symbol};
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::play::battle::BattleEvent;
use crate::rules::battle::{Battle, Seat};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::ship_names::ship_name;
use crate::state::{BattleState, Opponent, Participant};
use crate::strategy::odds::Odds;
use crate::teaching::Diagram;

/// The number of characters in a cell of the grid of odds, which is enough for `100`.
const ODDS_CELL_WIDTH: usize = 3;

/// Prints the three grids that a seat sees before its turn, the enemy's ships that are afloat, and the rules.
pub fn print_grids(state: &BattleState, seat: Seat, console: &mut Console) -> Result<(), ExitReason> {
    let battle = &state.battle;
    let rules = battle.rules();
    let opponent = state.participant(seat.other());

    let no_shots = Intel::new(&rules.fleet_rules);
    let grids = [
        draw_battle_grid("Your ships", &no_shots, state.placements(seat)),
        draw_battle_grid(&format!("{opponent}'s guesses"), battle.comp_guess(seat), &[]),
        draw_battle_grid("Your hits and misses", battle.hit_miss(seat), &[]),
    ];
    console.print_lines(arrange_side_by_side(&grids, terminal_width()))?;

    let ships_afloat = enemy_ships_afloat(battle, seat).join(", ");
    console.print_wrapped(&format!("Enemy afloat: {ships_afloat}\nRules: {rules}"))
}

/// The name and length of each ship that this seat has yet to sink, such as `Carrier 5`.
fn enemy_ships_afloat(battle: &Battle, seat: Seat) -> Vec<String> {
    let lengths = &battle.rules().fleet_rules.lengths;
    let mut ships = Vec::new();
    for (ship, length) in lengths.iter().enumerate() {
        if !battle.has_sunk(seat, ship) {
            ships.push(format!("{} {length}", ship_name(lengths, ship)));
        }
    }
    ships
}

/// The prompt that asks this seat for its shot or salvo.
pub fn turn_prompt(state: &BattleState, seat: Seat) -> String {
    let whose = if state.opponent == Opponent::Human {
        format!("{}, your", state.participant(seat))
    } else {
        "Your".into()
    };
    match state.battle.next_volley_size() {
        1 => format!("{whose} shot: "),
        shots => format!("{whose} salvo of {shots}: "),
    }
}

/// Queues a report of each event. Both fleets are printed first if the event is a win, or a resignation in a game at
/// this machine.
pub fn report_events(events: &[BattleEvent], state: &BattleState, console: &mut Console) -> Result<(), ExitReason> {
    // Consecutive shots form one group, and every other event is a group by itself.
    let is_shot = |event: &BattleEvent| matches!(event, BattleEvent::Fired { .. });
    for group in events.chunk_by(|event, next| is_shot(event) && is_shot(next)) {
        let reveals_fleets = match group {
            [BattleEvent::Won { .. }] => true,
            [BattleEvent::Resigned(_)] => state.network.is_none(),
            _ => false,
        };
        if reveals_fleets {
            console.print_lines(draw_final_fleets(state))?;
        }

        // On a terminal a salvo's shots share lines, or two salvos would push the grids off the screen. For a pipe, a
        // width of 0 gives each event its own line.
        let width = terminal_width().unwrap_or(0);
        for line in wrap_to_width(group.iter(), "; ", width) {
            console.queue_report(line)?;
        }
    }
    Ok(())
}

/// The grids of both fleets with the shots at them, and then an empty line.
fn draw_final_fleets(state: &BattleState) -> Vec<String> {
    let grids = Seat::BOTH.map(|seat| {
        let title = match state.participant(seat) {
            Participant::You => "Your fleet".into(),
            owner => format!("{owner}'s fleet"),
        };
        draw_battle_grid(&title, state.battle.comp_guess(seat), state.placements(seat))
    });

    let mut lines = arrange_side_by_side(&grids, terminal_width());
    lines.push(String::new());
    lines
}

/// The grid of a seat's hits and misses with a diagram over it, and the diagram's legend.
pub fn draw_battle_diagram(intel: &Intel, diagram: &Diagram) -> Vec<String> {
    let symbol = |square| mark_symbol(intel.marks()[square]).into();
    draw_diagram(DiagramGame::Battle, intel.size(), symbol, diagram)
}

/// A heading, and a grid in which each unknown square shows its chance of holding a ship.
pub fn draw_odds(odds: &Odds, intel: &Intel) -> Vec<String> {
    let cell_text = |square| match intel.marks()[square] {
        SquareMark::Unknown => rounded_percent(odds.chance[square]).to_string(),
        mark => mark_symbol(mark).into(),
    };

    let caveat = precision_caveat(odds.precision());
    let mut lines = vec![format!("Chance of a ship, in per cent ({caveat})")];
    lines.extend(draw_grid(intel.size(), GridLabels::Letters, ODDS_CELL_WIDTH, cell_text));
    lines
}
