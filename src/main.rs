//! Dead Reckoning: three naval grid games. `docs/architecture.md` is the map of this crate.

// Some of `play` and `store` is used only by the window. The full build still reports anything that is truly dead.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod analysis;
mod cli;
mod net;
mod play;
mod position;
mod rules;
mod store;
mod strategy;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "window")]
mod window;

use crate::position::{Help, Kind, Opponent};
use clap::{CommandFactory, error::ErrorKind};
use cli::{ArenaArgs, Cli, Command, FriendArgs, GameArgs, WatersArgs};
use net::io::server::Server;
use play::{
    First, Opening, Plan, Ships, Start,
    friend::{self, Hosting, Meeting, Venue},
    reviewing::FinishedBattle,
};
use rules::{
    battle::Seat,
    dice::Seed,
    options::{BattleRules, Waters},
};
use std::{io, process::ExitCode};
use store::Store;
use text::{
    arena::Arena,
    console::{Console, Stop, complain},
};

fn main() -> ExitCode {
    let (cli, store) = (Cli::read(), Store::open());
    #[cfg(all(feature = "window", target_os = "linux"))]
    if cli.opens_window() {
        window::quieten_mesa();
    }
    let mut console = Console::new(&store);
    let finished = run(cli.command, &store, &mut console).and_then(|opening| match opening {
        None => Ok(()),
        #[cfg(feature = "window")]
        Some(opening) => {
            window::run(opening, window::Reporting { transcript: cli.transcript, frame_log: cli.frame_log }, &store)
                .map_err(failed)
        }
        #[cfg(not(feature = "window"))]
        Some(_) => Err(failed("this build has no window; add --text to play in the terminal")),
    });
    console.pass_on_notices();
    match finished {
        Ok(()) | Err(Stop::Quit) => ExitCode::SUCCESS,
        // As a shell reports a program that Ctrl+C has ended.
        Err(Stop::Interrupted) => ExitCode::from(130),
        Err(Stop::Failed(cause)) => {
            complain(format_args!("error: {cause}"));
            ExitCode::FAILURE
        }
    }
}

fn failed(cause: impl ToString) -> Stop {
    Stop::Failed(cause.to_string())
}

/// Does all that needs no window, and returns what is left for one.
fn run(command: Option<Command>, store: &Store, console: &mut Console) -> Result<Option<Opening>, Stop> {
    let any_seed = || Seed(rand::random());
    match command {
        None => return Ok(Some(Opening::Menu)),
        Some(Command::Battle { friend, game, .. }) if game.resume && friend.venue().is_some() => {
            let stored = store.newest_unfinished(Some(Kind::Battle)).filter(|game| game.position.papers().is_some());
            let stored = stored.ok_or_else(|| failed("the newest unfinished Battle is not with a friend"))?;
            let line = friend::resume(stored, friend.venue(), store).map_err(failed)?;
            return open(Start::Friend(line), &game, None, store, console);
        }
        Some(Command::Battle { waters, turn, opponent, first, friend, game }) => {
            let rules = BattleRules { waters: fitting(waters), turn };
            return play(battle_plan(rules, opponent, first, *friend, store, console)?, game, None, store, console);
        }
        Some(Command::Serve { listen }) => {
            let server = Server::bind(listen).map_err(failed)?;
            console.say(format_args!("serving {}", server.address()))?;
            server.run_alone().map_err(failed)?;
        }
        Some(Command::Hunt { sonar, ships, game }) => return play(cli::hunt_plan(sonar), game, ships, store, console),
        Some(Command::Sail { chart, solve: false, game }) => {
            return play(Plan::Sail(chart.choice()), game, None, store, console);
        }
        Some(Command::Sail { chart, solve: true, game }) => {
            let state = chart.choice().unroll(game.seed().unwrap_or_else(any_seed)).map_err(failed)?;
            text::sail::solve(state.sail.chart(), console)?;
        }
        Some(Command::Review { file, text, player }) => {
            let battle = FinishedBattle::find(file.as_deref(), store).map_err(failed)?;
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            if !text {
                return Ok(Some(Opening::Review(battle.into(), seat)));
            }
            text::review::print(&battle, seat, console)?;
        }
        Some(Command::Engine { level, seed }) => {
            text::engine::serve(level, seed.map_or_else(any_seed, Seed), io::stdin().lock(), io::stdout().lock())?;
        }
        Some(Command::Arena(ArenaArgs { games, level, waters, salvo, seed, json })) => {
            let arena = Arena {
                waters: fitting(waters),
                levels: level,
                games: games as usize,
                salvo: salvo.into(),
                seed: Seed(seed),
            };
            if json { arena.print_json(console)? } else { arena.print_tables(console)? }
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dead-reckoning", &mut script);
            console.say(String::from_utf8_lossy(&script).trim_end())?;
        }
    }
    Ok(None)
}

/// A fleet that cannot fit is a wrong option, and exits as one.
fn fitting(args: WatersArgs) -> Waters {
    args.waters().unwrap_or_else(|reason| clap::Error::raw(ErrorKind::ValueValidation, format!("{reason}\n")).exit())
}

fn battle_plan(
    rules: BattleRules,
    opponent: Opponent,
    first: Option<First>,
    args: FriendArgs,
    store: &Store,
    console: &mut Console,
) -> Result<Plan, Stop> {
    let meeting = if args.host {
        let venue = args.venue().unwrap_or_else(|| Venue::in_settings(&store.load_settings()));
        Meeting::Host(Hosting { rules, first: first.unwrap_or(First::Random), venue })
    } else if args.nearby {
        Meeting::Knock(text::friend::choose_nearby(console)?)
    } else if let Some(link) = args.join {
        Meeting::Join(link)
    } else {
        return Ok(Plan::Battle(rules, opponent, first.unwrap_or(First::You)));
    };
    Ok(Plan::Friend(meeting.into(), args.name.unwrap_or_else(|| store.load_settings().name)))
}

fn play(
    plan: Plan,
    args: GameArgs,
    ships: Option<Ships>,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Opening>, Stop> {
    let start =
        if args.resume { play::resume(plan.kind(), store) } else { plan.begin(args.seed(), store) }.map_err(failed)?;
    open(start, &args, ships, store, console)
}

fn open(
    start: Start,
    args: &GameArgs,
    ships: Option<Ships>,
    store: &Store,
    console: &mut Console,
) -> Result<Option<Opening>, Stop> {
    // Resuming must not give away ships that have been hidden so far.
    let hidden_so_far =
        args.resume && matches!(&start, Start::Playing(game) if !game.header().help.contains(&Help::Ships));
    let ships = ships.unwrap_or(if args.text && !hidden_so_far { Ships::Shown } else { Ships::Hidden });
    if args.text {
        text::play(start, ships, store, console).map(|()| None)
    } else {
        if let Start::Friend(line) = &start {
            console.say_all(line.view().invitation())?;
        }
        Ok(Some(Opening::Game(start, ships)))
    }
}
