//! The groups of flags that the commands are made of. The doc comment of each flag is its text in `--help`.

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::player_text::PlayerName;
use crate::play::friend::ServerChoice;
use crate::play::puzzle::Puzzle;
use crate::play::{ChartChoice, GamePlan};
use crate::rules::day::Day;
use crate::rules::grid::GridSize;
use crate::rules::hunt::HuntVariant;
use crate::rules::logic::LogicDifficulty;
use crate::rules::options::{FleetPreset, FleetRules, ShipLengths, ShipSpacing};
use crate::rules::packing::{FleetFitError, check_fit};
use crate::rules::rng::Seed;
use crate::state::DailyKind;
use crate::store::clock::{FutureDayError, resolve_puzzle_day};
use crate::strategy::OpponentLevel;
use crate::strategy::placement_style::PlacementStyle;
use clap::{ArgGroup, Args, value_parser};
use std::net::SocketAddr;
use std::path::PathBuf;

/// The flags that `battle`, `hunt` and `sail` all have.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = None)]
pub struct GameArgs {
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
    /// The same seed, options and moves give the same game. It sets no record
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Go on with the newest unfinished game of this kind, under its own options
    #[arg(long)]
    pub resume: bool,
}

impl GameArgs {
    /// The seed that the player chose, if any.
    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}

/// The flags that cannot go with `--join`, because a guest joins a new game whose rules the host has chosen.
const HOST_ONLY_FLAGS: [&str; 9] = [
    "preset", "size", "fleet", "apart", "turn", "first", "opponent", "resume", "host",
];

/// The flags of `battle` for a game with a friend on another machine.
#[derive(Args)]
#[command(next_help_heading = "With a friend on another machine")]
#[command(group = ArgGroup::new("hosting").args(["host", "resume"]))]
pub struct FriendArgs {
    /// Print a link, and wait for a friend to follow it
    #[arg(long, conflicts_with = "opponent")]
    pub host: bool,
    /// The address to host on. Port 0 asks for a free one [default: every network, on port 7430 or a free one]
    #[arg(long, value_name = "ADDRESS:PORT", requires = "hosting", conflicts_with = "via")]
    listen: Option<SocketAddr>,
    /// Host through a server instead, at the address that its serve command printed. An address with no scheme means
    /// https, unless it is on a private network
    #[arg(long, value_name = "URL", requires = "hosting")]
    via: Option<ServerAddress>,
    /// The browser game, for a friend who opens the link in a browser [default: the folder web beside this program]
    #[arg(long, value_name = "FOLDER", requires = "hosting", conflicts_with = "via")]
    pub web: Option<PathBuf>,
    /// Follow a friend's link
    #[arg(long, value_name = "LINK", conflicts_with_all = HOST_ONLY_FLAGS)]
    pub join: Option<InviteLink>,
    /// With --host, announce your name and rules on the local network, so that a friend needs no link. Otherwise, list
    /// the games that are announced there, and join one
    #[arg(long, conflicts_with_all = ["join", "via", "opponent"])]
    pub(super) nearby: bool,
    /// What your friend will know you by, in up to 24 characters
    #[arg(long)]
    pub name: Option<PlayerName>,
}

impl FriendArgs {
    /// The server that `--via` or `--listen` asks for. `None` if neither was given.
    pub fn server_choice(&self) -> Option<ServerChoice> {
        match &self.via {
            Some(address) => Some(ServerChoice::Via(address.clone())),
            None => self.listen.map(ServerChoice::Listen),
        }
    }
}

/// The flags of `battle` and `arena` that choose the board and the fleet.
#[derive(Args)]
pub struct FleetRulesArgs {
    /// A board and a fleet to start from
    #[arg(long, value_enum, default_value = "classic", ignore_case = true)]
    preset: FleetPreset,
    /// Columns and rows, each from 5 to 26, such as 12x10
    #[arg(long)]
    size: Option<GridSize>,
    /// The lengths of 1 to 30 ships, such as 5,4,3,3,2
    #[arg(long)]
    fleet: Option<ShipLengths>,
    /// Ships may not touch, even at corners
    #[arg(long)]
    apart: bool,
}

impl FleetRulesArgs {
    /// Whether any of these flags differs from its default.
    pub(super) fn has_custom_rules(&self) -> bool {
        self.preset != FleetPreset::Classic || self.size.is_some() || self.fleet.is_some() || self.apart
    }

    /// The preset's rules, as the other flags alter them. It fails if that fleet cannot fit on that board.
    pub fn into_fleet_rules(self) -> Result<FleetRules, FleetFitError> {
        let preset = self.preset.fleet_rules();
        let spacing = if self.apart { ShipSpacing::Apart } else { preset.spacing };
        let fleet_rules = FleetRules {
            size: self.size.unwrap_or(preset.size),
            lengths: self.fleet.unwrap_or(preset.lengths),
            spacing,
        };
        check_fit(&fleet_rules)?;
        Ok(fleet_rules)
    }
}

/// The flags of `hunt` that choose the board.
#[derive(Args)]
pub struct HuntArgs {
    /// Each miss leaves a buoy that shows the distance to the nearest ship
    #[arg(long)]
    sonar: bool,
    /// The board begins with buoys, and five shots can sink its ships with no guess
    #[arg(long, conflicts_with = "sonar")]
    logic: bool,
    /// How hard a Logic board is [default: easy]
    #[arg(long, value_enum, requires = "logic", conflicts_with_all = ["sonar", "daily"], ignore_case = true)]
    difficulty: Option<LogicDifficulty>,
    /// The Hunt of today, or of an earlier day, with its ships hidden. Add --sonar or --logic to choose which kind
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "resume"])]
    #[expect(
        clippy::option_option,
        reason = "this is clap's type for a flag whose value may be left out"
    )]
    daily: Option<Option<Day>>,
}

impl HuntArgs {
    pub fn is_daily(&self) -> bool {
        self.daily.is_some()
    }

    /// The game that these flags ask for.
    pub fn into_plan(self) -> Result<GamePlan, FutureDayError> {
        let variant = if self.logic {
            HuntVariant::Logic(self.difficulty.unwrap_or_default())
        } else if self.sonar {
            HuntVariant::Sonar
        } else {
            HuntVariant::Classic
        };
        let Some(requested_day) = self.daily else {
            return Ok(GamePlan::Hunt(variant));
        };

        let day = resolve_puzzle_day(requested_day)?;
        let kind = match variant {
            HuntVariant::Classic => DailyKind::hunt_of(day),
            HuntVariant::Sonar => DailyKind::Sonar,
            HuntVariant::Logic(_) => DailyKind::Logic,
        };
        Ok(Puzzle::daily(kind, day).into())
    }
}

/// The flags of `sail` that choose the chart. At most one of them may be given.
#[derive(Args)]
#[group(multiple = false)]
pub struct ChartArgs {
    /// Your own chart, as a text file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// One of the named voyages, from 1 to 12
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=12))]
    voyage: Option<u8>,
    /// A random voyage
    #[arg(long)]
    random: bool,
    /// The voyage of today, or of an earlier day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "resume"])]
    #[expect(
        clippy::option_option,
        reason = "this is clap's type for a flag whose value may be left out"
    )]
    daily: Option<Option<Day>>,
}

impl ChartArgs {
    /// The chart that these flags ask for. `difficulty` applies only to a random voyage.
    pub fn into_chart_choice(self, difficulty: Option<VoyageDifficulty>) -> Result<ChartChoice, FutureDayError> {
        let choice = if let Some(requested_day) = self.daily {
            ChartChoice::Daily(resolve_puzzle_day(requested_day)?)
        } else if let Some(path) = self.chart {
            ChartChoice::File(path)
        } else if let Some(number) = self.voyage {
            ChartChoice::Voyage(number)
        } else if self.random {
            ChartChoice::Random(difficulty)
        } else {
            ChartChoice::Home
        };
        Ok(choice)
    }
}

/// The flags of `arena`.
#[derive(Args)]
pub struct ArenaArgs {
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// The levels to measure
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "cadet,lieutenant,admiral",
        ignore_case = true
    )]
    pub level: Vec<OpponentLevel>,
    #[command(flatten)]
    pub fleet_rules: FleetRulesArgs,
    /// Shots aimed together each turn
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=30))]
    pub salvo: u8,
    /// How the fleets are placed
    #[arg(long, value_enum, value_name = "HOW", default_value = "uniform", ignore_case = true)]
    pub fleets: PlacementStyle,
    /// The Admiral learns from the earlier fleets of each match
    #[arg(long)]
    pub learn: bool,
    /// Games that count in each match against one opponent
    #[arg(long = "match", value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub games_a_match: u32,
    /// Games that open each match, and do not count
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=1000))]
    pub warm_up: u16,
    /// Picks the fleets
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}
