//! The game as a program: every command, and the exit status.

use super::{Refusal, start};
#[cfg(feature = "window")]
use crate::window;
use clap::CommandFactory;
use clap::error::ErrorKind;
use dead_reckoning::cli::{ArenaArgs, Cli, Command, GameCommand, Nearby};
use dead_reckoning::net::io::{Server, site};
use dead_reckoning::play::editor::Editor;
use dead_reckoning::play::friend::Meeting;
use dead_reckoning::play::reviewing::FinishedBattle;
use dead_reckoning::play::sail::note_solved;
use dead_reckoning::play::{Opening, Start, open_file, read_file};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::dice::Seed;
use dead_reckoning::rules::wording::plain;
use dead_reckoning::store::Store;
use dead_reckoning::strategy::Level;
use dead_reckoning::text::arena::Arena;
use dead_reckoning::text::console::{Console, Stop, complain};
use dead_reckoning::text::{self};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let (cli, store) = (Cli::read(), Store::open());
    #[cfg(all(feature = "window", target_os = "linux"))]
    if cli.opens_window() {
        window::quieten_mesa();
    }
    let mut console = Console::new(&store);
    let finished = run(cli.command, &store, &mut console).and_then(|opening| match opening {
        None => Ok(()),
        #[cfg(feature = "window")]
        Some(opening) => window::run(
            opening,
            window::Options { language: cli.language, transcript: cli.transcript, frame_log: cli.frame_log },
            &store,
        )
        .map_err(failed),
        #[cfg(not(feature = "window"))]
        Some(_) => Err(failed("this build has no window; add --text to play in the terminal")),
    });
    console.pass_on_notices();
    if let Err(lost) = store.save_before_exit() {
        complain(format_args!("warning: {}", plain(&lost.to_string())));
    }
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

fn wrong_option(reason: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{reason}\n")).exit()
}

/// Does all that needs no window, and returns what is left for one.
fn run(command: Option<Command>, store: &Store, console: &mut Console) -> Result<Option<Opening>, Stop> {
    let any_seed = || Seed(rand::random());
    match command {
        None => return Ok(Some(Opening::Menu)),
        Some(Command::Game(GameCommand::Sail { chart, difficulty, solve: true, game })) => {
            let state = chart
                .choice(difficulty)
                .unwrap_or_else(|reason| wrong_option(reason))
                .unroll(game.seed().unwrap_or_else(any_seed))
                .map_err(failed)?;
            let chart = state.sail.chart().clone();
            note_solved(state, store);
            text::sail::solve(&chart, console)?;
        }
        Some(Command::Game(command)) => return play(command, store, console),
        Some(Command::Serve { listen, web, proxy }) => {
            web.into_iter().for_each(choose_site);
            let server = Server::bind(listen).map_err(failed)?;
            console.say(format_args!("serving {}", server.address()))?;
            if !server.has_site() {
                console.remark(text::friend::NO_SITE)?;
                console.release_reports()?;
            }
            server.run_alone(&proxy).map_err(failed)?;
        }
        Some(Command::Edit { file }) => {
            let draft = file.map(|path| open_file(&path, read_file(&path), store)).transpose().map_err(failed)?;
            return Ok(Some(Opening::Editor(Editor::new(store, None, draft.unwrap_or_default()).into())));
        }
        Some(Command::Export { file }) => text::archive::export(&file, store, console)?,
        Some(Command::Import { file }) => text::archive::import(&file, store, console)?,
        Some(Command::Review { file, text, player }) => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            let battle = FinishedBattle::find(file.as_deref(), seat, store).map_err(failed)?;
            if !text {
                return Ok(Some(Opening::Review(battle.into(), seat)));
            }
            text::review::print(&battle, seat, console)?;
        }
        Some(Command::Engine { level, seed }) => {
            text::engine::serve(level, seed.map_or_else(any_seed, Seed), io::stdin().lock(), io::stdout().lock())?;
        }
        Some(Command::Arena(ArenaArgs {
            games,
            level,
            waters,
            salvo,
            fleets,
            learn,
            games_a_match,
            warm_up,
            seed,
            json,
        })) => {
            let arena = Arena {
                waters: waters.waters().unwrap_or_else(|reason| wrong_option(reason)),
                levels: level,
                games: games as usize,
                salvo: salvo.into(),
                seed: Seed(seed),
                placer: fleets,
                learns: learn,
                games_a_match: games_a_match as usize,
                warm_up: warm_up.into(),
            };
            for level in arena.levels.iter().filter(|&&level| arena.learns && level != Level::Admiral) {
                complain(format_args!(
                    "warning: only the Admiral learns, so --learn changes nothing for the {}",
                    level.name()
                ));
            }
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

fn choose_site(folder: PathBuf) {
    if !site::is_site(&folder) {
        let folder = plain(&folder.to_string_lossy());
        wrong_option(format_args!(
            "{folder} has no index.html. Give --web the folder that scripts/web built, dist/web"
        ));
    }
    site::choose(folder);
}

fn play(command: GameCommand, store: &Store, console: &mut Console) -> Result<Option<Opening>, Stop> {
    let in_text = command.args().text;
    let nearby = command.nearby().unwrap_or_else(|reason| wrong_option(reason));
    if let GameCommand::Battle { friend, .. } = &command {
        friend.web.iter().cloned().for_each(choose_site);
    }
    let found = if nearby == Some(Nearby::Look) { Some(text::friend::choose_nearby(console)?) } else { None };
    let (start, ships) = match start(command, found.map(Meeting::Knock), store) {
        Err(Refusal::WrongOption(reason)) => wrong_option(reason),
        Err(Refusal::BadCode(reason)) => wrong_option(reason),
        started => started.map_err(failed)?,
    };
    if let Start::Friend(line) = &start {
        if nearby == Some(Nearby::BeFound)
            && let Err(refusal) = line.announce()
        {
            complain(format_args!("warning: {refusal}"));
        }
        if in_text && !io::stdin().is_terminal() {
            line.give_up_if_refused();
        }
    }
    if in_text {
        return text::play(start, ships, store, console).map(|()| None);
    }
    if let Start::Friend(line) = &start {
        console.say_all(line.view().invitation())?;
    }
    Ok(Some(Opening::Game(start, ships)))
}
