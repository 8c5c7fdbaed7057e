//! From the words of a command line to a game: as a program, or as a page.

#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
pub mod program;

use dead_reckoning::cli::{FriendArgs, GameCommand};
use dead_reckoning::play::code::{Code, CodeError};
use dead_reckoning::play::friend::{self, Hosting, Meeting, Venue};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::play::{self, BattlePlan, ChartChoice, Plan, Ships, Start, StartError};
use dead_reckoning::position::{First, Help, Kind, Opponent};
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::BattleRules;
use dead_reckoning::store::Store;
use dead_reckoning::store::clock::day_that_has_come;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    /// A fleet that cannot fit or a day to come is a wrong option, and exits as one.
    #[error("{0}")]
    WrongOption(String),
    #[error(transparent)]
    BadCode(#[from] CodeError),
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("the newest unfinished Battle is not with a friend")]
    NotWithAFriend,
}

fn wrong(reason: impl ToString) -> Refusal {
    Refusal::WrongOption(reason.to_string())
}

/// `meeting` is one that was found in some other way than by the command's own flags.
fn start(command: GameCommand, meeting: Option<Meeting>, store: &Store) -> Result<(Start, Ships), Refusal> {
    let (args, mut ships) = (command.args(), None);
    let given_name = if let GameCommand::Battle { friend, .. } = &command { friend.name } else { None };
    let plan = match command {
        GameCommand::Battle { friend, .. } if args.resume && friend.venue().is_some() => {
            let stored = store.newest_unfinished(Some(Kind::Battle)).filter(|game| game.position.papers().is_some());
            let line = friend::resume(stored.ok_or(Refusal::NotWithAFriend)?, friend.venue(), store);
            return Ok((Start::Friend(line.map_err(StartError::from)?), Ships::Hidden));
        }
        GameCommand::Battle { waters, turn, opponent, first, friend, .. } => {
            let rules = BattleRules { waters: waters.waters().map_err(wrong)?, turn };
            battle_plan(rules, opponent, first, *friend, meeting, store)
        }
        GameCommand::Hunt { daily: Some(day), ships: chosen, .. } => {
            ships = chosen.or(Some(Ships::Hidden));
            Puzzle::DailySonar(day_that_has_come(day).map_err(wrong)?).into()
        }
        GameCommand::Open { code, .. } => {
            ships = Some(Ships::Hidden);
            Plan::Puzzle(code.join(" ").parse::<Code>()?.into())
        }
        GameCommand::Hunt { sonar, ships: chosen, .. } => {
            ships = chosen;
            Plan::Hunt(if sonar { Variant::Sonar } else { Variant::Classic })
        }
        GameCommand::Sail { chart, difficulty, .. } => match chart.choice(difficulty).map_err(wrong)? {
            ChartChoice::Daily(day) => Puzzle::DailyVoyage(day).into(),
            choice => Plan::Sail(choice),
        },
    };
    let start = if args.resume { play::resume(plan.kind(), store) } else { plan.begin(args.seed(), store) }?;
    // Whoever gives --name, even an empty one, is not asked for one.
    if let (Start::Friend(line), Some(name)) = (&start, given_name) {
        line.choose_name(name);
    }
    // Resuming must not give away ships that have been hidden so far.
    let hidden_so_far =
        args.resume && matches!(&start, Start::Playing(game) if !game.header().help.contains(&Help::Ships));
    Ok((start, ships.unwrap_or(if args.text && !hidden_so_far { Ships::Shown } else { Ships::Hidden })))
}

fn battle_plan(
    rules: BattleRules,
    opponent: Opponent,
    first: Option<First>,
    args: FriendArgs,
    found: Option<Meeting>,
    store: &Store,
) -> Plan {
    let meeting = match args.join.clone().map(Meeting::Join).or(found) {
        Some(meeting) => meeting,
        None if args.host => {
            let venue = args.venue().unwrap_or_else(|| Venue::in_settings(&store.load_settings()));
            Meeting::Host(Hosting { rules, first: first.unwrap_or(First::Random), venue })
        }
        None => return BattlePlan { rules, opponent, first: first.unwrap_or_default(), ..Default::default() }.into(),
    };
    Plan::Friend(meeting.into(), args.name.unwrap_or_else(|| store.load_settings().name))
}
