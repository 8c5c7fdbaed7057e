//! From the words of a command line to a game: as a program, or as a page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;

use dead_reckoning::cli::{FriendArgs, GameCommand};
use dead_reckoning::play::friend::{self, ConnectRequest, HostOptions, ServerChoice};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::play::share_code::{ShareCode, ShareCodeError};
use dead_reckoning::play::{self, BattlePlan, ChartChoice, GamePlan, ShipVisibility, StartError, StartedGame};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::BattleRules;
use dead_reckoning::state::{FirstShot, GameKind, HelpKind, Opponent};
use dead_reckoning::store::Store;
use dead_reckoning::store::clock::resolve_puzzle_day;

#[derive(Debug, thiserror::Error)]
enum GameCommandError {
    /// A fleet that cannot fit or a day to come is a wrong option, and exits as one.
    #[error("{0}")]
    InvalidOption(String),
    #[error(transparent)]
    InvalidCode(#[from] ShareCodeError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("the newest unfinished Battle is not with a friend")]
    NotAFriendGame,
}

fn invalid_option(reason: impl ToString) -> GameCommandError {
    GameCommandError::InvalidOption(reason.to_string())
}

/// `meeting` is one that was found in some other way than by the command's own flags.
fn start_game(
    command: GameCommand,
    meeting: Option<ConnectRequest>,
    store: &Store,
) -> Result<(StartedGame, ShipVisibility), GameCommandError> {
    let (args, mut ships) = (command.game_args(), None);
    let given_name = if let GameCommand::Battle { friend, .. } = &command {
        friend.name
    } else {
        None
    };
    let plan = match command {
        GameCommand::Battle { friend, .. } if args.resume && friend.server_choice().is_some() => {
            let stored = store
                .newest_unfinished_game(Some(GameKind::Battle))
                .filter(|game| game.state.saved_net_game().is_some());
            let line = friend::resume(
                stored.ok_or(GameCommandError::NotAFriendGame)?,
                friend.server_choice(),
                store,
            );
            return Ok((
                StartedGame::Friend(line.map_err(StartError::from)?),
                ShipVisibility::Hidden,
            ));
        }
        GameCommand::Battle {
            waters,
            turn,
            opponent,
            first,
            friend,
            ..
        } => {
            let rules = BattleRules {
                fleet_rules: waters.into_fleet_rules().map_err(invalid_option)?,
                turn,
            };
            battle_plan(rules, opponent, first, *friend, meeting, store)
        }
        GameCommand::Hunt {
            daily: Some(day),
            ships: chosen,
            ..
        } => {
            ships = chosen.or(Some(ShipVisibility::Hidden));
            Puzzle::DailySonar(resolve_puzzle_day(day).map_err(invalid_option)?).into()
        }
        GameCommand::Open { code, .. } => {
            ships = Some(ShipVisibility::Hidden);
            GamePlan::Puzzle(code.join(" ").parse::<ShareCode>()?.into())
        }
        GameCommand::Hunt {
            sonar, ships: chosen, ..
        } => {
            ships = chosen;
            GamePlan::Hunt(if sonar {
                HuntVariant::Sonar
            } else {
                HuntVariant::Classic
            })
        }
        GameCommand::Sail { chart, difficulty, .. } => {
            match chart.into_chart_choice(difficulty).map_err(invalid_option)? {
                ChartChoice::Daily(day) => Puzzle::DailyVoyage(day).into(),
                choice => GamePlan::Sail(choice),
            }
        }
    };
    let start = if args.resume {
        play::resume_newest(plan.kind(), store)
    } else {
        plan.start(args.seed(), store)
    }?;
    // Whoever gives --name, even an empty one, is not asked for one.
    if let (StartedGame::Friend(line), Some(name)) = (&start, given_name) {
        line.choose_name(name);
    }
    // Resuming must not give away ships that have been hidden so far.
    let hidden_so_far =
        args.resume && matches!(&start, StartedGame::Playing(game) if !game.header().help.contains(&HelpKind::Ships));
    Ok((
        start,
        ships.unwrap_or(if args.text && !hidden_so_far {
            ShipVisibility::Shown
        } else {
            ShipVisibility::Hidden
        }),
    ))
}

fn battle_plan(
    rules: BattleRules,
    opponent: Opponent,
    first: Option<FirstShot>,
    args: FriendArgs,
    found: Option<ConnectRequest>,
    store: &Store,
) -> GamePlan {
    let meeting = match args.join.clone().map(ConnectRequest::Join).or(found) {
        Some(meeting) => meeting,
        None if args.host => {
            let venue = args
                .server_choice()
                .unwrap_or_else(|| ServerChoice::from_settings(&store.load_settings()));
            ConnectRequest::Host(HostOptions {
                rules,
                first: first.unwrap_or(FirstShot::Random),
                server: venue,
            })
        }
        None => {
            return BattlePlan {
                rules,
                opponent,
                first_shot: first.unwrap_or_default(),
                ..Default::default()
            }
            .into();
        }
    };
    GamePlan::Friend(meeting.into(), args.name.unwrap_or_else(|| store.load_settings().name))
}
