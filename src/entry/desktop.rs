//! The entry point on a computer. It runs the command, opens the window if that needs one, and sets the exit status.

use super::{CommandGame, GameCommandError, start_game};
#[cfg(feature = "window")]
use crate::window;
use clap::CommandFactory;
use clap::error::ErrorKind;
use dead_reckoning::analysis::voyage_generator::VoyageDifficulty;
use dead_reckoning::cli::{ArenaArgs, ChartArgs, Cli, CliCommand, GameCommand, NearbyMode};
use dead_reckoning::net::io::{RelayServer, site};
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::friend::ConnectRequest;
use dead_reckoning::play::sail::record_route_printed;
use dead_reckoning::play::{StartScene, StartedGame, import_chart_file, read_chart_file};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use dead_reckoning::strategy::OpponentLevel;
use dead_reckoning::text::arena::Arena;
use dead_reckoning::text::console::{Console, print_to_stderr};
use dead_reckoning::text::review::finished_puzzle;
use dead_reckoning::text::{self, ExitReason};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The exit status that a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED_STATUS: u8 = 130;

/// Runs the program, and returns its exit status. A wrong option exits earlier, with status 2.
pub fn main() -> ExitCode {
    let cli = Cli::parse_or_exit();
    let store = Store::open();
    #[cfg(all(feature = "window", target_os = "linux"))]
    if cli.opens_window() {
        window::silence_mesa_errors();
    }

    let mut console = Console::new(&store);
    let result = run(cli, &store, &mut console);

    console.print_store_notices();
    if let Err(error) = store.save_before_exit() {
        print_to_stderr(format_args!("warning: {}", sanitize(&error.to_string())));
    }

    match result {
        Ok(()) | Err(ExitReason::Quit) => ExitCode::SUCCESS,
        Err(ExitReason::Interrupted) => ExitCode::from(INTERRUPTED_STATUS),
        Err(ExitReason::Failed(cause)) => {
            print_to_stderr(format_args!("error: {cause}"));
            ExitCode::FAILURE
        }
    }
}

/// Runs the command, and then the window if the command has left it something to show.
#[cfg(feature = "window")]
fn run(cli: Cli, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    let Some(scene) = run_command(cli.command, store, console)? else {
        return Ok(());
    };
    let options = window::WindowOptions {
        language: cli.language,
        transcript: cli.transcript,
        frame_log: cli.frame_log,
    };
    window::run(scene, options, store).map_err(ExitReason::failed)
}

/// Runs the command, and fails if it needs the window that this build lacks.
#[cfg(not(feature = "window"))]
fn run(cli: Cli, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    match run_command(cli.command, store, console)? {
        None => Ok(()),
        Some(_) => Err(ExitReason::failed(
            "this build has no window; add --text to play in the terminal",
        )),
    }
}

/// Does all of a command that needs no window. Returns the scene to open the window at, or `None` if it is finished.
fn run_command(
    command: Option<CliCommand>,
    store: &Store,
    console: &mut Console,
) -> Result<Option<StartScene>, ExitReason> {
    let Some(command) = command else {
        return Ok(Some(StartScene::Menu));
    };
    match command {
        CliCommand::Game(GameCommand::Sail {
            chart,
            difficulty,
            solve: true,
            game,
        }) => solve_chart(chart, difficulty, game.seed(), store, console)?,
        CliCommand::Game(command) => return run_game_command(command, store, console),
        CliCommand::Serve { listen, web, proxy } => run_server(listen, web, &proxy, console)?,
        CliCommand::Edit { file } => {
            let editor = open_editor(file.as_deref(), store)?;
            return Ok(Some(StartScene::Editor(Box::new(editor))));
        }
        CliCommand::Export { file } => text::archive::export(&file, store, console)?,
        CliCommand::Import { file } => text::archive::import(&file, store, console)?,
        CliCommand::Review { file, hunt: true, .. } => {
            let hunt = finished_puzzle::load_hunt(file.as_deref(), store)?;
            text::review::hunt::print_review(&hunt, console)?;
        }
        CliCommand::Review { file, sail: true, .. } => {
            let voyage = finished_puzzle::load_voyage(file.as_deref(), store)?;
            text::review::sail::print_review(&voyage, store, console)?;
        }
        CliCommand::Review { file, text, player, .. } => {
            let seat = if player == 1 { Seat::First } else { Seat::Second };
            let battle = FinishedBattle::load_for_review(file.as_deref(), seat, store).map_err(ExitReason::failed)?;
            if !text {
                return Ok(Some(StartScene::Review(Box::new(battle), seat)));
            }
            text::review::battle::print_review(&battle, seat, console)?;
        }
        CliCommand::Engine { level, seed } => {
            let seed = seed.map_or_else(random_seed, Seed);
            text::engine::serve(level, seed, io::stdin().lock(), io::stdout().lock())?;
        }
        CliCommand::Arena(args) => run_arena(args, console)?,
        CliCommand::Completions { shell } => print_completions(shell, console)?,
    }
    Ok(None)
}

/// Starts a game. With `--text` it plays it and returns `None`, and otherwise it returns the scene for the window.
fn run_game_command(
    command: GameCommand,
    store: &Store,
    console: &mut Console,
) -> Result<Option<StartScene>, ExitReason> {
    let is_in_terminal = command.game_args().text;
    let nearby_mode = command
        .nearby_mode()
        .unwrap_or_else(|error| exit_with_usage_error(error));
    if let GameCommand::Battle { friend, .. } = &command
        && let Some(folder) = &friend.web
    {
        set_site_folder(folder.clone());
    }

    let found_game = if nearby_mode == Some(NearbyMode::Browse) {
        Some(ConnectRequest::JoinNearby(text::friend::choose_nearby_game(console)?))
    } else {
        None
    };
    let CommandGame {
        game: started,
        ship_visibility,
    } = match start_game(command, found_game, store) {
        Ok(command_game) => command_game,
        Err(GameCommandError::InvalidOption(reason)) => exit_with_usage_error(reason),
        Err(GameCommandError::InvalidCode(error)) => exit_with_usage_error(error),
        Err(error) => return Err(ExitReason::failed(error)),
    };

    if let StartedGame::Friend(connection) = &started {
        if nearby_mode == Some(NearbyMode::Announce) {
            let announced = connection.start_announcing();
            if let Err(error) = announced {
                print_to_stderr(format_args!("warning: {error}"));
            }
        }
        // Nobody is watching a script, so it must not keep trying for ever.
        if is_in_terminal && !io::stdin().is_terminal() {
            connection.give_up_if_refused();
        }
        // The terminal's game prints the link itself, among its other events.
        if !is_in_terminal && let Some(invitation) = connection.snapshot().invite_event() {
            console.print_line(invitation)?;
        }
    }

    if is_in_terminal {
        text::play(started, ship_visibility, store, console)?;
        Ok(None)
    } else {
        Ok(Some(StartScene::Game(started, ship_visibility)))
    }
}

/// Runs `sail --solve`. It records that the route has been shown before it prints it, since that can count as help.
fn solve_chart(
    chart_args: ChartArgs,
    difficulty: Option<VoyageDifficulty>,
    seed: Option<Seed>,
    store: &Store,
    console: &mut Console,
) -> Result<(), ExitReason> {
    let choice = chart_args
        .into_chart_choice(difficulty)
        .unwrap_or_else(|error| exit_with_usage_error(error));
    let seed = seed.unwrap_or_else(random_seed);
    let state = choice.load(seed).map_err(ExitReason::failed)?;

    let chart = state.sail.chart().clone();
    record_route_printed(state, store);
    text::sail::print_solution(&chart, console)
}

/// Runs `serve`.
fn run_server(
    address: SocketAddr,
    site_folder: Option<PathBuf>,
    trusted_proxies: &[IpAddr],
    console: &mut Console,
) -> Result<(), ExitReason> {
    if let Some(folder) = site_folder {
        set_site_folder(folder);
    }
    let server = RelayServer::bind(address).map_err(ExitReason::failed)?;

    console.print_line(format_args!("serving {}", server.external_address()))?;
    if !server.has_site() {
        console.queue_terminal_note(text::friend::INVITE_HINT_WITHOUT_SITE)?;
        console.flush_reports()?;
    }

    server.run_standalone(trusted_proxies).map_err(ExitReason::failed)
}

/// Sets the folder from which the browser game is served, for `--web`. It exits if the game is not in that folder.
fn set_site_folder(folder: PathBuf) {
    if !site::is_site_folder(&folder) {
        let folder = sanitize(&folder.to_string_lossy());
        exit_with_usage_error(format_args!(
            "{folder} has no index.html. Give --web the folder that scripts/web built, dist/web"
        ));
    }
    site::set_folder(folder);
}

/// Makes the editor for `edit`, with a copy of the chart in `file`, or else with a new chart.
fn open_editor(file: Option<&Path>, store: &Store) -> Result<ChartEditor, ExitReason> {
    let draft = match file {
        Some(path) => import_chart_file(path, read_chart_file(path), store).map_err(ExitReason::failed)?,
        None => ChartDraft::default(),
    };
    Ok(ChartEditor::new(store, None, draft))
}

/// Runs `arena`.
fn run_arena(args: ArenaArgs, console: &mut Console) -> Result<(), ExitReason> {
    let fleet_rules = args
        .fleet_rules
        .into_fleet_rules()
        .unwrap_or_else(|error| exit_with_usage_error(error));
    let arena = Arena {
        fleet_rules,
        levels: args.level,
        game_count: args.games as usize,
        shots_per_turn: args.salvo.into(),
        seed: Seed(args.seed),
        placement_style: args.fleets,
        is_learning: args.learn,
        games_per_match: args.games_a_match as usize,
        warm_up_games: args.warm_up.into(),
    };

    for &level in &arena.levels {
        if arena.is_learning && level != OpponentLevel::Admiral {
            print_to_stderr(format_args!(
                "warning: only the Admiral learns, so --learn changes nothing for the {}",
                level.name()
            ));
        }
    }

    if args.json {
        arena.print_json(console)
    } else {
        arena.print_tables(console)
    }
}

/// Runs `completions`.
fn print_completions(shell: clap_complete::Shell, console: &mut Console) -> Result<(), ExitReason> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "dead-reckoning", &mut script);
    console.print_line(String::from_utf8_lossy(&script).trim_end())
}

fn random_seed() -> Seed {
    Seed(rand::random())
}

/// Exits as clap does for a wrong option: with the reason on standard error, and status 2.
fn exit_with_usage_error(reason: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{reason}\n")).exit()
}
