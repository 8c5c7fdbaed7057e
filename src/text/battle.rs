//! Battle at the prompt.

use super::PlayOutcome;
use super::console::{Console, ExitReason, PromptCommand, terminal_width, wrap_to_width};
use super::grids::{self, BATTLE_LEGEND, GridLabels, draw_battle_grid, mark_symbol};
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::play::battle::{BattleEvent, BattleGame, BattleTurn};
use crate::rules::battle::Seat;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::notation::parse_squares;
use crate::rules::ship_names;
use crate::state::{BattleState, HelpKind, Opponent, Participant};

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: hint, odds, resign, restart, help, quit. A game with a hint or odds sets no record.";

pub fn play(game: &mut BattleGame, console: &mut Console) -> Result<PlayOutcome, ExitReason> {
    let mut at_the_screen = None;
    loop {
        let events = match game.play_game() {
            BattleTurn::GameOver | BattleTurn::Remote => return Ok(PlayOutcome::Finished),
            BattleTurn::Computer(thought) => game
                .computer_move(&thought.run())
                .map_err(|error| ExitReason::Failed(error.to_string()))?,
            BattleTurn::Player(seat) => {
                if game.state().opponent == Opponent::Human && at_the_screen.replace(seat) != Some(seat) {
                    console.show_curtain(game.state().participant(seat))?;
                    recap_opponent_shots(game.state(), seat)
                        .into_iter()
                        .try_for_each(|line| console.queue_report(line))?;
                }
                draw_grids(game.state(), seat, console)?;
                let Some(events) = take_turn(game, seat, console)? else {
                    return Ok(PlayOutcome::Restart);
                };
                events
            }
        };
        report_events(&events, game.state(), console)?;
    }
}

pub fn report_events(events: &[BattleEvent], state: &BattleState, console: &mut Console) -> Result<(), ExitReason> {
    let is_shot = |event: &BattleEvent| matches!(event, BattleEvent::Fired { .. });
    for run in events.chunk_by(|one, next| is_shot(one) && is_shot(next)) {
        let is_resigned_here = matches!(run, [BattleEvent::Resigned(_)]) && state.network.is_none();
        if is_resigned_here || matches!(run, [BattleEvent::Won { .. }]) {
            console.print_lines(draw_final_fleets(state))?;
        }
        // On a terminal a salvo's shots share lines, or two salvos would push the grids off the screen.
        wrap_to_width(run.iter(), "; ", terminal_width().unwrap_or(0))
            .into_iter()
            .try_for_each(|line| console.queue_report(line))?;
    }
    Ok(())
}

pub fn turn_prompt(state: &BattleState, seat: Seat) -> String {
    let whose = if state.opponent == Opponent::Human {
        format!("{}, your", state.participant(seat))
    } else {
        "Your".into()
    };
    match state.battle.next_volley_size() {
        1 => format!("{whose} shot: "),
        due => format!("{whose} salvo of {due}: "),
    }
}

/// Asks until a move is taken. `None` if the player asks to restart.
fn take_turn(game: &mut BattleGame, seat: Seat, console: &mut Console) -> Result<Option<Vec<BattleEvent>>, ExitReason> {
    let prompt = turn_prompt(game.state(), seat);
    loop {
        let reply = console.ask_or_exit(&prompt)?;
        match reply.command {
            Some(PromptCommand::Help) => console.print_wrapped(&format!("{HELP}\n{BATTLE_LEGEND}"))?,
            Some(PromptCommand::Hint | PromptCommand::Odds) if !console.confirm_help(game.header())? => {}
            Some(PromptCommand::Hint) => console.print_lines(game.use_help(HelpKind::Hint).hint())?,
            Some(PromptCommand::Odds) => console.print_lines(draw_odds(game, seat))?,
            Some(PromptCommand::Undo) => console.print_line("A shot cannot be taken back")?,
            Some(PromptCommand::Restart) => return Ok(None),
            None if reply.text.eq_ignore_ascii_case("resign") => return Ok(Some(vec![game.resign(seat)])),
            None => match parse_squares(&reply.text).map(|squares| game.player_move(&squares)) {
                Ok(Ok(events)) => return Ok(Some(events)),
                Ok(Err(refusal)) => console.print_line(refusal)?,
                Err(unreadable) => console.print_line(unreadable)?,
            },
        }
    }
}

/// The other player's last squares, which the curtain has wiped from the screen.
fn recap_opponent_shots(state: &BattleState, seat: Seat) -> Option<String> {
    let shots = state.battle.shots();
    let theirs = &shots[shots.iter().rposition(|shot| shot.by == seat).map_or(0, |own| own + 1)..];
    let squares: Vec<String> = theirs.iter().map(|shot| shot.square.to_string()).collect();
    (!squares.is_empty()).then(|| format!("Fired at you: {}", squares.join(" ")))
}

pub fn draw_grids(
    state @ BattleState { battle, .. }: &BattleState,
    seat: Seat,
    console: &mut Console,
) -> Result<(), ExitReason> {
    let (waters, rival) = (&battle.rules().fleet_rules, state.participant(seat.other()));
    let is_afloat = |&ship: &usize| !battle.has_sunk(seat, ship);
    let describe = |ship| {
        format!(
            "{} {}",
            ship_names::ship_name(&waters.lengths, ship),
            waters.lengths[ship]
        )
    };
    let afloat: Vec<String> = (0..waters.lengths.len()).filter(is_afloat).map(describe).collect();
    let grids = [
        draw_battle_grid("Your ships", &Intel::new(waters), state.placements(seat)),
        draw_battle_grid(&format!("{rival}'s guesses"), battle.comp_guess(seat), &[]),
        draw_battle_grid("Your hits and misses", battle.hit_miss(seat), &[]),
    ];
    console.print_lines(grids::arrange_side_by_side(&grids, terminal_width()))?;
    console.print_wrapped(&format!(
        "Enemy afloat: {}\nRules: {}",
        afloat.join(", "),
        battle.rules()
    ))
}

fn draw_final_fleets(state @ BattleState { battle, .. }: &BattleState) -> Vec<String> {
    let grid = |seat| {
        let title = match state.participant(seat) {
            Participant::You => "Your fleet".into(),
            name => format!("{name}'s fleet"),
        };
        draw_battle_grid(&title, battle.comp_guess(seat), state.placements(seat))
    };
    [
        grids::arrange_side_by_side(&[grid(Seat::First), grid(Seat::Second)], terminal_width()),
        vec![String::new()],
    ]
    .concat()
}

fn draw_odds(game: &mut BattleGame, seat: Seat) -> Vec<String> {
    let Some(odds) = game.use_help(HelpKind::Odds).odds() else {
        return Vec::new();
    };
    let intel = game.battle().hit_miss(seat);
    let grid = grids::draw_grid(intel.size(), GridLabels::Letters, 3, |square| {
        match intel.marks()[square] {
            SquareMark::Unknown => rounded_percent(odds.chance[square]).to_string(),
            mark => mark_symbol(mark).into(),
        }
    });
    [
        vec![format!(
            "Chance of a ship, in per cent ({})",
            precision_caveat(odds.precision())
        )],
        grid,
    ]
    .concat()
}
