//! The program's entry points, and the step that they share: starting the game that a command asks for.
//!
//! `desktop.rs` is the entry point of the program on a computer, and `browser.rs` that of the web page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;

use dead_reckoning::cli::{FriendArgs, GameArgs, GameCommand};
use dead_reckoning::play::friend::{self, ConnectRequest, HostOptions, ServerChoice};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::play::share_code::{ShareCode, ShareCodeError};
use dead_reckoning::play::{
    self, ActiveGame, BattlePlan, ChartChoice, GamePlan, ShipVisibility, StartError, StartedGame,
};
use dead_reckoning::rules::options::BattleRules;
use dead_reckoning::state::{FirstShot, GameKind, HelpKind, Opponent};
use dead_reckoning::store::Store;

/// Why the game that a command asks for cannot be started.
#[derive(Debug, thiserror::Error)]
enum GameCommandError {
    /// An option is wrong in a way that clap cannot check, such as a fleet that cannot fit or a day in the future.
    #[error("{0}")]
    InvalidOption(String),
    #[error(transparent)]
    InvalidCode(#[from] ShareCodeError),
    #[error(transparent)]
    Start(#[from] StartError),
    /// `--resume` came with `--listen` or `--via`, but there is no game with a friend to move there.
    #[error("the newest unfinished Battle is not with a friend")]
    NotAFriendGame,
}

impl GameCommandError {
    fn invalid_option(reason: impl ToString) -> Self {
        Self::InvalidOption(reason.to_string())
    }
}

/// The game that a command has started or resumed.
struct CommandGame {
    game: StartedGame,
    /// Whether to show the ships, if it is a Hunt.
    ship_visibility: ShipVisibility,
}

/// Starts or resumes the game that a command asks for.
///
/// `found_game` is a game to join that the command's flags do not name: one that was found nearby, or the invitation in
/// a page's address.
fn start_game(
    command: GameCommand,
    found_game: Option<ConnectRequest>,
    store: &Store,
) -> Result<CommandGame, GameCommandError> {
    let args = command.game_args();
    if args.resume
        && let GameCommand::Battle { friend, .. } = &command
        && let Some(server) = friend.server_choice()
    {
        let started = resume_friend_game_at(server, store)?;
        return Ok(CommandGame {
            game: started,
            ship_visibility: ShipVisibility::Hidden,
        });
    }

    let requested_visibility = requested_ship_visibility(&command);
    let given_name = match &command {
        GameCommand::Battle { friend, .. } => friend.name,
        _ => None,
    };

    let plan = game_plan(command, found_game, store)?;
    let started = if args.resume {
        play::resume_newest(plan.kind(), store)?
    } else {
        plan.start(args.seed(), store)?
    };

    // Whoever gives `--name`, even an empty one, is not asked for a name.
    if let StartedGame::Friend(connection) = &started
        && let Some(name) = given_name
    {
        connection.choose_name(name);
    }

    let ship_visibility = requested_visibility.unwrap_or_else(|| default_ship_visibility(args, &started));
    Ok(CommandGame {
        game: started,
        ship_visibility,
    })
}

/// Resumes the newest unfinished Battle, which must be with a friend, and moves it to this server.
fn resume_friend_game_at(server: ServerChoice, store: &Store) -> Result<StartedGame, GameCommandError> {
    let stored_game = match store.newest_unfinished_game(Some(GameKind::Battle)) {
        Some(game) if game.state.saved_net_game().is_some() => game,
        _ => return Err(GameCommandError::NotAFriendGame),
    };
    let connection = friend::resume(stored_game, Some(server), store).map_err(StartError::from)?;
    Ok(StartedGame::Friend(connection))
}

/// Whether the command asks for Hunt's ships to be shown or hidden. `None` if it leaves that to the default.
fn requested_ship_visibility(command: &GameCommand) -> Option<ShipVisibility> {
    match command {
        GameCommand::Hunt {
            ships: Some(chosen), ..
        } => Some(*chosen),
        // Showing the ships would spoil a daily or shared puzzle.
        GameCommand::Hunt { board, .. } if board.is_daily() => Some(ShipVisibility::Hidden),
        GameCommand::Open { .. } => Some(ShipVisibility::Hidden),
        _ => None,
    }
}

/// The window hides Hunt's ships. The terminal shows them, except in Logic, and in a resumed game in which they have
/// never been shown.
fn default_ship_visibility(args: GameArgs, started: &StartedGame) -> ShipVisibility {
    if !args.text {
        return ShipVisibility::Hidden;
    }
    if let StartedGame::Playing(ActiveGame::Hunt(game)) = started
        && game.hunt().variant().is_logic()
    {
        return ShipVisibility::Hidden;
    }
    if args.resume
        && let StartedGame::Playing(game) = started
        && !game.header().help.contains(&HelpKind::Ships)
    {
        return ShipVisibility::Hidden;
    }
    ShipVisibility::Shown
}

/// The new game that a command describes.
fn game_plan(
    command: GameCommand,
    found_game: Option<ConnectRequest>,
    store: &Store,
) -> Result<GamePlan, GameCommandError> {
    let plan = match command {
        GameCommand::Battle {
            fleet_rules: rules_args,
            turn,
            opponent,
            first,
            friend,
            ..
        } => {
            let fleet_rules = rules_args
                .into_fleet_rules()
                .map_err(GameCommandError::invalid_option)?;
            let rules = BattleRules { fleet_rules, turn };
            battle_plan(rules, opponent, first, &friend, found_game, store)
        }
        GameCommand::Hunt { board, .. } => board.into_plan().map_err(GameCommandError::invalid_option)?,
        GameCommand::Sail { chart, difficulty, .. } => {
            let choice = chart
                .into_chart_choice(difficulty)
                .map_err(GameCommandError::invalid_option)?;
            match choice {
                ChartChoice::Daily(day) => Puzzle::DailyVoyage(day).into(),
                _ => GamePlan::Sail(choice),
            }
        }
        GameCommand::Open { code, .. } => {
            // A copied result that is pasted without quotes arrives as several arguments.
            let share_code: ShareCode = code.join(" ").parse()?;
            GamePlan::Puzzle(Box::new(share_code))
        }
    };
    Ok(plan)
}

/// The plan for the command `battle`: to join a friend's game, to host one, or to play at this machine.
fn battle_plan(
    rules: BattleRules,
    opponent: Opponent,
    first_shot: Option<FirstShot>,
    friend_args: &FriendArgs,
    found_game: Option<ConnectRequest>,
    store: &Store,
) -> GamePlan {
    let request = if let Some(link) = &friend_args.join {
        ConnectRequest::Join(link.clone())
    } else if let Some(request) = found_game {
        request
    } else if friend_args.host {
        let server = friend_args
            .server_choice()
            .unwrap_or_else(|| ServerChoice::from_settings(&store.load_settings()));
        ConnectRequest::Host(HostOptions {
            rules,
            first: first_shot.unwrap_or(FirstShot::Random),
            server,
        })
    } else {
        return GamePlan::from(BattlePlan {
            rules,
            opponent,
            first_shot: first_shot.unwrap_or_default(),
            ..Default::default()
        });
    };

    let name = friend_args.name.unwrap_or_else(|| store.load_settings().name);
    GamePlan::Friend(Box::new(request), name)
}
