//! The game as a program: every command, and the exit status.

use super::{GameCommandError, start_game};
#[cfg(feature = "window")]
use crate::window;
use clap::CommandFactory;
use clap::error::ErrorKind;
use dead_reckoning::cli::{ArenaArgs, Cli, CliCommand, GameCommand, NearbyMode};
use dead_reckoning::net::io::{RelayServer, site};
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::friend::ConnectRequest;
use dead_reckoning::play::sail::record_route_printed;
use dead_reckoning::play::{StartScene, StartedGame, import_chart_file, read_chart_file};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use dead_reckoning::strategy::OpponentLevel;
use dead_reckoning::text::arena::Arena;
use dead_reckoning::text::console::{Console, ExitReason, print_to_stderr};
use dead_reckoning::text::{self};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let (cli, store) = (Cli::parse_or_exit(), Store::open());
    #[cfg(all(feature = "window", target_os = "linux"))]
    if cli.opens_window() {
        window::silence_mesa_errors();
    }
    let mut console = Console::new(&store);
    let finished = run_command(cli.command, &store, &mut console).and_then(|opening| match opening {
        None => Ok(()),
        #[cfg(feature = "window")]
        Some(opening) => window::run(
            opening,
            window::WindowOptions {
                language: cli.language,
                transcript: cli.transcript,
                frame_log: cli.frame_log,
            },
            &store,
        )
        .map_err(to_failure),
        #[cfg(not(feature = "window"))]
        Some(_) => Err(failed("this build has no window; add --text to play in the terminal")),
    });
    console.print_store_notices();
    if let Err(lost) = store.save_before_exit() {
        print_to_stderr(format_args!("warning: {}", sanitize(&lost.to_string())));
    }
    match finished {
        Ok(()) | Err(ExitReason::Quit) => ExitCode::SUCCESS,
        // As a shell reports a program that Ctrl+C has ended.
        Err(ExitReason::Interrupted) => ExitCode::from(130),
        Err(ExitReason::Failed(cause)) => {
            print_to_stderr(format_args!("error: {cause}"));
            ExitCode::FAILURE
        }
    }
}

fn to_failure(cause: impl ToString) -> ExitReason {
    ExitReason::Failed(cause.to_string())
}

fn exit_with_usage_error(reason: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{reason}\n")).exit()
}

/// Does all that needs no window, and returns what is left for one.
fn run_command(
    command: Option<CliCommand>,
    store: &Store,
    console: &mut Console,
) -> Result<Option<StartScene>, ExitReason> {
    let any_seed = || Seed(rand::random());
    match command {
        None => return Ok(Some(StartScene::Menu)),
        Some(CliCommand::Game(GameCommand::Sail {
            chart,
            difficulty,
            solve: true,
            game,
        })) => {
            let state = chart
                .into_chart_choice(difficulty)
                .unwrap_or_else(|reason| exit_with_usage_error(reason))
                .load(game.seed().unwrap_or_else(any_seed))
                .map_err(to_failure)?;
            let chart = state.sail.chart().clone();
            record_route_printed(state, store);
            text::sail::print_solution(&chart, console)?;
        }
        Some(CliCommand::Game(command)) => return run_game_command(command, store, console),
        Some(CliCommand::Serve { listen, web, proxy }) => {
            web.into_iter().for_each(set_site_folder);
            let server = RelayServer::bind(listen).map_err(to_failure)?;
            console.print_line(format_args!("serving {}", server.external_address()))?;
            if !server.has_site() {
                console.queue_terminal_note(text::friend::INVITE_HINT_WITHOUT_SITE)?;
                console.flush_reports()?;
            }
            server.run_standalone(&proxy).map_err(to_failure)?;
        }
        Some(CliCommand::Edit { file }) => {
            let draft = file
                .map(|path| import_chart_file(&path, read_chart_file(&path), store))
                .transpose()
                .map_err(to_failure)?;
            return Ok(Some(StartScene::Editor(
                ChartEditor::new(store, None, draft.unwrap_or_default()).into(),
            )));
        }
        Some(CliCommand::Export { file }) => text::archive::export(&file, store, console)?,
        Some(CliCommand::Import { file }) => text::archive::import(&file, store, console)?,
        Some(CliCommand::Review { file, text, player }) => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            let battle = FinishedBattle::load_for_review(file.as_deref(), seat, store).map_err(to_failure)?;
            if !text {
                return Ok(Some(StartScene::Review(battle.into(), seat)));
            }
            text::review::print_review(&battle, seat, console)?;
        }
        Some(CliCommand::Engine { level, seed }) => {
            text::engine::serve(
                level,
                seed.map_or_else(any_seed, Seed),
                io::stdin().lock(),
                io::stdout().lock(),
            )?;
        }
        Some(CliCommand::Arena(ArenaArgs {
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
                fleet_rules: waters
                    .into_fleet_rules()
                    .unwrap_or_else(|reason| exit_with_usage_error(reason)),
                levels: level,
                game_count: games as usize,
                shots_per_turn: salvo.into(),
                seed: Seed(seed),
                placer: fleets,
                is_learning: learn,
                games_per_match: games_a_match as usize,
                warm_up_games: warm_up.into(),
            };
            for level in arena
                .levels
                .iter()
                .filter(|&&level| arena.is_learning && level != OpponentLevel::Admiral)
            {
                print_to_stderr(format_args!(
                    "warning: only the Admiral learns, so --learn changes nothing for the {}",
                    level.name()
                ));
            }
            if json {
                arena.print_json(console)?
            } else {
                arena.print_tables(console)?
            }
        }
        Some(CliCommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dead-reckoning", &mut script);
            console.print_line(String::from_utf8_lossy(&script).trim_end())?;
        }
    }
    Ok(None)
}

fn set_site_folder(folder: PathBuf) {
    if !site::is_site_folder(&folder) {
        let folder = sanitize(&folder.to_string_lossy());
        exit_with_usage_error(format_args!(
            "{folder} has no index.html. Give --web the folder that scripts/web built, dist/web"
        ));
    }
    site::set_folder(folder);
}

fn run_game_command(
    command: GameCommand,
    store: &Store,
    console: &mut Console,
) -> Result<Option<StartScene>, ExitReason> {
    let in_text = command.game_args().text;
    let nearby = command
        .nearby_mode()
        .unwrap_or_else(|reason| exit_with_usage_error(reason));
    if let GameCommand::Battle { friend, .. } = &command {
        friend.web.iter().cloned().for_each(set_site_folder);
    }
    let found = if nearby == Some(NearbyMode::Browse) {
        Some(text::friend::choose_nearby_game(console)?)
    } else {
        None
    };
    let (start, ships) = match start_game(command, found.map(ConnectRequest::JoinNearby), store) {
        Err(GameCommandError::InvalidOption(reason)) => exit_with_usage_error(reason),
        Err(GameCommandError::InvalidCode(reason)) => exit_with_usage_error(reason),
        started => started.map_err(to_failure)?,
    };
    if let StartedGame::Friend(line) = &start {
        if nearby == Some(NearbyMode::Announce)
            && let Err(refusal) = line.start_announcing()
        {
            print_to_stderr(format_args!("warning: {refusal}"));
        }
        if in_text && !io::stdin().is_terminal() {
            line.give_up_if_refused();
        }
    }
    if in_text {
        return text::play(start, ships, store, console).map(|()| None);
    }
    if let StartedGame::Friend(line) = &start {
        console.print_lines(line.snapshot().invite_event())?;
    }
    Ok(Some(StartScene::Game(start, ships)))
}
