//! Battle at the prompt.

use super::After;
use super::console::{Console, Stop, Word, packed, terminal_width};
use super::grids::{self, BATTLE_KEY, Labels, battle_grid, mark_symbol};
use crate::analysis::coach::{caveat, percent};
use crate::play::battle::{BattleEvent, BattleGame, Step};
use crate::position::{BattleState, Help, Opponent, Side};
use crate::rules::battle::Seat;
use crate::rules::intel::{Intel, Mark};
use crate::rules::notation::parse_squares;
use crate::rules::ship_names;

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: hint, odds, resign, restart, help, quit. A game with a hint or odds sets no record.";

pub fn play(game: &mut BattleGame, console: &mut Console) -> Result<After, Stop> {
    let mut at_the_screen = None;
    loop {
        let events = match game.play_game() {
            Step::Over | Step::Remote => return Ok(After::Finished),
            Step::Computer(thought) => {
                game.computer_move(&thought.think()).map_err(|error| Stop::Failed(error.to_string()))?
            }
            Step::Player(seat) => {
                if game.state().opponent == Opponent::Human && at_the_screen.replace(seat) != Some(seat) {
                    console.curtain(game.state().side(seat))?;
                    recap(game.state(), seat).into_iter().try_for_each(|line| console.report(line))?;
                }
                draw_grids(game.state(), seat, console)?;
                let Some(events) = take_turn(game, seat, console)? else { return Ok(After::Restart) };
                events
            }
        };
        report(&events, game.state(), console)?;
    }
}

pub fn report(events: &[BattleEvent], state: &BattleState, console: &mut Console) -> Result<(), Stop> {
    let is_shot = |event: &BattleEvent| matches!(event, BattleEvent::Fired { .. });
    for run in events.chunk_by(|one, next| is_shot(one) && is_shot(next)) {
        let is_resigned_here = matches!(run, [BattleEvent::Resigned(_)]) && state.network.is_none();
        if is_resigned_here || matches!(run, [BattleEvent::Won { .. }]) {
            console.say_all(draw_survivors(state))?;
        }
        // On a terminal a salvo's shots share lines, or two salvos would push the grids off the screen.
        packed(run.iter(), "; ", terminal_width().unwrap_or(0))
            .into_iter()
            .try_for_each(|line| console.report(line))?;
    }
    Ok(())
}

pub fn prompt(state: &BattleState, seat: Seat) -> String {
    let whose = if state.opponent == Opponent::Human { format!("{}, your", state.side(seat)) } else { "Your".into() };
    match state.battle.shots_due() {
        1 => format!("{whose} shot: "),
        due => format!("{whose} salvo of {due}: "),
    }
}

/// Asks until a move is taken. `None` if the player asks to restart.
fn take_turn(game: &mut BattleGame, seat: Seat, console: &mut Console) -> Result<Option<Vec<BattleEvent>>, Stop> {
    let prompt = prompt(game.state(), seat);
    loop {
        let reply = console.ask_or_exit(&prompt)?;
        match reply.word {
            Some(Word::Help) => console.say_prose(&format!("{HELP}\n{BATTLE_KEY}"))?,
            Some(Word::Hint | Word::Odds) if !console.agrees_to_help(game.header())? => {}
            Some(Word::Hint) => console.say_all(game.use_help(Help::Hint).hint())?,
            Some(Word::Odds) => console.say_all(draw_odds(game, seat))?,
            Some(Word::Undo) => console.say("A shot cannot be taken back")?,
            Some(Word::Restart) => return Ok(None),
            None if reply.text.eq_ignore_ascii_case("resign") => return Ok(Some(vec![game.resign(seat)])),
            None => match parse_squares(&reply.text).map(|squares| game.player_move(&squares)) {
                Ok(Ok(events)) => return Ok(Some(events)),
                Ok(Err(refusal)) => console.say(refusal)?,
                Err(unreadable) => console.say(unreadable)?,
            },
        }
    }
}

/// The other player's last squares, which the curtain has wiped from the screen.
fn recap(state: &BattleState, seat: Seat) -> Option<String> {
    let shots = state.battle.shots();
    let theirs = &shots[shots.iter().rposition(|shot| shot.by == seat).map_or(0, |own| own + 1)..];
    let squares: Vec<String> = theirs.iter().map(|shot| shot.square.to_string()).collect();
    (!squares.is_empty()).then(|| format!("Fired at you: {}", squares.join(" ")))
}

pub fn draw_grids(
    state @ BattleState { battle, .. }: &BattleState,
    seat: Seat,
    console: &mut Console,
) -> Result<(), Stop> {
    let (waters, rival) = (&battle.rules().waters, state.side(seat.other()));
    let is_afloat = |&ship: &usize| !battle.has_sunk(seat, ship);
    let describe = |ship| format!("{} {}", ship_names::name(&waters.lengths, ship), waters.lengths[ship]);
    let afloat: Vec<String> = (0..waters.lengths.len()).filter(is_afloat).map(describe).collect();
    let grids = [
        battle_grid("Your ships", &Intel::new(waters), state.berths(seat)),
        battle_grid(&format!("{rival}'s guesses"), battle.comp_guess(seat), &[]),
        battle_grid("Your hits and misses", battle.hit_miss(seat), &[]),
    ];
    console.say_all(grids::arrange(&grids, terminal_width()))?;
    console.say_prose(&format!("Enemy afloat: {}\nRules: {}", afloat.join(", "), battle.rules()))
}

fn draw_survivors(state @ BattleState { battle, .. }: &BattleState) -> Vec<String> {
    let grid = |seat| {
        let title = match state.side(seat) {
            Side::You => "Your fleet".into(),
            name => format!("{name}'s fleet"),
        };
        battle_grid(&title, battle.comp_guess(seat), state.berths(seat))
    };
    [grids::arrange(&[grid(Seat::First), grid(Seat::Second)], terminal_width()), vec![String::new()]].concat()
}

fn draw_odds(game: &mut BattleGame, seat: Seat) -> Vec<String> {
    let Some(odds) = game.use_help(Help::Odds).odds() else { return Vec::new() };
    let intel = game.battle().hit_miss(seat);
    let grid = grids::draw(intel.size(), Labels::Letters, 3, |square| match intel.marks()[square] {
        Mark::Unknown => percent(odds.chance[square]).to_string(),
        mark => mark_symbol(mark).into(),
    });
    [vec![format!("Chance of a ship, in per cent ({})", caveat(odds.precision()))], grid].concat()
}
