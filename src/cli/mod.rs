//! The command line. Scripts rely on these spellings.

mod spellings;

use crate::{
    analysis::generator::Difficulty,
    language::LanguageChoice,
    net::{
        link::{Address, Link},
        names::Name,
    },
    play::{ChartChoice, Ships, friend::Venue},
    position::{First, Opponent},
    rules::{
        day::Day,
        dice::Seed,
        grid::Size,
        options::{Lengths, Preset, Spacing, TurnRule, Waters},
        packing::{NoFit, check_fit},
        wording::plain,
    },
    store::clock::{NotYet, day_that_has_come},
    strategy::{Level, placer::Placer},
};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};
use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

const EXAMPLES: &str = "Examples:
  dead-reckoning                                    the window, at the main menu
  dead-reckoning battle --opponent admiral          straight into placing
  dead-reckoning battle --size 12x10 --turn salvo   your own rules
  dead-reckoning battle --host --name Sam           a link for a friend on another machine
  dead-reckoning hunt --sonar --text --ships hidden in the terminal
  dead-reckoning sail --voyage 4                    one of the twelve voyages
  dead-reckoning sail --chart cove.txt --solve      par and a route for your own chart
  dead-reckoning sail --daily                       today's voyage, the same for everyone
  dead-reckoning open DR0078Z7WMV46EWJN5T8          a puzzle from a friend
  dead-reckoning edit cove.txt                      the chart editor
  dead-reckoning battle --resume                    go on where you were
  dead-reckoning review --text                      skill and luck in your last Battle

Set DEAD_RECKONING_HOME to keep games and settings in a folder of your choice.";

/// Three naval games: Battle, Hunt and Sail. With no command, opens the window at the main menu.
#[derive(Parser)]
#[command(name = "dead-reckoning", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The window's language, such as de or ja, or auto for the system's [default: as in Settings]
    #[arg(long, global = true, value_name = "TAG")]
    pub language: Option<LanguageChoice>,
    /// The window also prints each event to standard output
    #[arg(long, global = true)]
    pub transcript: bool,
    /// The window prints a line about each frame to standard error, for scripts/measure
    #[arg(long, global = true, hide = true)]
    pub frame_log: bool,
}

impl Cli {
    /// Exits on a wrong option. clap's complaint repeats what was typed, so it is made about a harmless copy.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let harmless = std::env::args_os().map(|arg| plain(&arg.to_string_lossy()));
            Self::try_parse_from(harmless).err().unwrap_or(error).exit()
        })
    }

    #[cfg(all(feature = "window", target_os = "linux"))]
    pub fn opens_window(&self) -> bool {
        match &self.command {
            None => true,
            Some(Command::Game(GameCommand::Sail { solve: true, .. })) => false,
            Some(Command::Game(command)) => !command.args().text,
            Some(Command::Review { text, .. }) => !text,
            Some(Command::Edit { .. }) => true,
            Some(_) => false,
        }
    }
}

#[derive(Subcommand)]
pub enum GameCommand {
    /// Hide your fleet and sink theirs
    Battle {
        #[command(flatten)]
        waters: WatersArgs,
        /// How many shots a turn has
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        turn: TurnRule,
        /// Who sits in the other seat
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        opponent: Opponent,
        /// Who fires first [default: you, and random with a friend]
        #[arg(long, value_enum, ignore_case = true)]
        first: Option<First>,
        #[command(flatten)]
        friend: Box<FriendArgs>,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Find five hidden ships
    Hunt {
        /// Each miss leaves a buoy that shows the distance to the nearest ship
        #[arg(long)]
        sonar: bool,
        /// The Sonar of today, or of an earlier day. Its ships are hidden
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "resume"])]
        daily: Option<Option<Day>>,
        /// [default: shown in the terminal, hidden in the window]
        #[arg(long, value_enum, ignore_case = true)]
        ships: Option<Ships>,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Steer a ship around a chart
    Sail {
        #[command(flatten)]
        chart: ChartArgs,
        /// How hard a random voyage is [default: any from medium upwards]
        #[arg(long, value_enum, requires = "random", ignore_case = true)]
        difficulty: Option<Difficulty>,
        /// Print par and a route that makes it, and open no window
        #[arg(long, conflicts_with = "resume")]
        solve: bool,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Play a Sonar board or a voyage that a friend has sent
    Open {
        /// A code, or a link or a copied result that holds one
        #[arg(required = true)]
        code: Vec<String>,
        /// Play in the terminal
        #[arg(long)]
        text: bool,
    },
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Hand out the browser game, and pass messages between friends who are not on one network
    Serve {
        /// Port 0 asks for a free one
        #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7430")]
        listen: SocketAddr,
        /// The browser game [default: the folder web beside this program]
        #[arg(long, value_name = "FOLDER")]
        web: Option<PathBuf>,
        /// A reverse proxy on another machine, which is believed when it names a player's address in X-Forwarded-For
        #[arg(long, value_name = "ADDRESS")]
        proxy: Vec<IpAddr>,
    },
    /// Draw a chart in the window. A copy of the file goes on your shelf, and the file stays as it is
    Edit { file: Option<PathBuf> },
    /// Write all stored games to one new file
    Export { file: PathBuf },
    /// Add the games in a file that export wrote. None is doubled or overwritten
    Import { file: PathBuf },
    /// Go over a finished Battle, shot by shot
    Review {
        /// A game file [default: the newest finished Battle]
        file: Option<PathBuf>,
        /// Print the review in the terminal
        #[arg(long)]
        text: bool,
        /// Whose shots: 1 is you or Player 1, and 2 the opponent
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
        player: u8,
    },
    /// Speak the engine protocol on standard input and output
    Engine {
        /// Which opponent answers
        #[arg(long, value_enum, default_value = "admiral", ignore_case = true)]
        level: Level,
        /// The same seed and requests give the same replies
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Measure the strength and speed of each level
    Arena(ArenaArgs),
    /// Measure how true the odds are, or the slowest work that the rules allow
    Bench {
        #[arg(value_enum)]
        what: Benchmark,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

impl GameCommand {
    pub fn args(&self) -> GameArgs {
        match *self {
            Self::Battle { game, .. } | Self::Hunt { game, .. } | Self::Sail { game, .. } => game,
            Self::Open { text, .. } => GameArgs { text, seed: None, resume: false },
        }
    }

    /// For a command that came in a page's address, with or without an invitation after it. Whoever wrote that address
    /// may be the opponent, and could work out a random fleet from its seed.
    pub fn drop_seed_if_with_a_friend(&mut self, has_invitation: bool) {
        if let Self::Battle { friend, game, .. } = self
            && (has_invitation || friend.host || friend.join.is_some())
        {
            game.seed = None;
        }
    }

    /// What `--nearby` asks for, if it is given.
    pub fn nearby(&self) -> Result<Option<Nearby>, NearbyError> {
        let Self::Battle { waters, turn, first, friend, game, .. } = self else { return Ok(None) };
        if !friend.nearby {
            Ok(None)
        } else if friend.host || game.resume {
            Ok(Some(Nearby::BeFound))
        } else if !game.text {
            Err(NearbyError::NeedsText)
        } else if waters.is_given() || *turn != TurnRule::default() || first.is_some() {
            Err(NearbyError::HostsRules)
        } else {
            Ok(Some(Nearby::Look))
        }
    }
}

/// The two meanings of `--nearby`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nearby {
    /// A guest lists the games on its network.
    Look,
    /// A host announces its game there.
    BeFound,
}

/// Why `--nearby` does not go with the other flags.
#[derive(Debug, thiserror::Error)]
pub enum NearbyError {
    #[error("--nearby needs --text to look for games, or --host to be found. The window has Look for games")]
    NeedsText,
    #[error("--nearby cannot be used with rules unless you --host, since the host chooses them")]
    HostsRules,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = None)]
pub struct GameArgs {
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
    /// The same seed, options and moves give the same game. It sets no record
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on with the newest unfinished game of this kind, under its own options
    #[arg(long)]
    pub resume: bool,
}

impl GameArgs {
    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}

/// What the host decides.
const HOSTS_FLAGS: [&str; 9] = ["preset", "size", "fleet", "apart", "turn", "first", "opponent", "resume", "host"];

#[derive(Args)]
#[command(next_help_heading = "With a friend on another machine")]
#[command(group = ArgGroup::new("hosting").args(["host", "resume"]))]
pub struct FriendArgs {
    /// Print a link, and wait for a friend to follow it
    #[arg(long, conflicts_with = "opponent")]
    pub host: bool,
    /// Where to wait. Port 0 asks for a free one [default: every network, on port 7430 or a free one]
    #[arg(long, value_name = "ADDRESS:PORT", requires = "hosting", conflicts_with = "via")]
    listen: Option<SocketAddr>,
    /// Meet at a server instead, by the address that its serve printed. With no scheme it is https, unless it is on a
    /// private network
    #[arg(long, value_name = "URL", requires = "hosting")]
    via: Option<Address>,
    /// The browser game, for a friend who opens the link in a browser [default: the folder web beside this program]
    #[arg(long, value_name = "FOLDER", requires = "hosting", conflicts_with = "via")]
    pub web: Option<PathBuf>,
    /// Follow a friend's link
    #[arg(long, value_name = "LINK", conflicts_with_all = HOSTS_FLAGS)]
    pub join: Option<Link>,
    /// With --host, tell this network your name and rules, so that a friend needs no link. Otherwise, choose among the
    /// games that do so
    #[arg(long, conflicts_with_all = ["join", "via", "opponent"])]
    nearby: bool,
    /// What your friend will know you by, in up to 24 characters
    #[arg(long)]
    pub name: Option<Name>,
}

impl FriendArgs {
    pub fn venue(&self) -> Option<Venue> {
        self.via.clone().map(Venue::Via).or(self.listen.map(Venue::Listen))
    }
}

#[derive(Args)]
pub struct WatersArgs {
    /// A board and a fleet to start from
    #[arg(long, value_enum, default_value = "classic", ignore_case = true)]
    preset: Preset,
    /// Columns and rows, each from 5 to 26, such as 12x10
    #[arg(long)]
    size: Option<Size>,
    /// The lengths of 1 to 30 ships, such as 5,4,3,3,2
    #[arg(long)]
    fleet: Option<Lengths>,
    /// Ships may not touch, even at corners
    #[arg(long)]
    apart: bool,
}

impl WatersArgs {
    fn is_given(&self) -> bool {
        self.preset != Preset::Classic || self.size.is_some() || self.fleet.is_some() || self.apart
    }

    pub fn waters(self) -> Result<Waters, NoFit> {
        let preset = self.preset.waters();
        let spacing = if self.apart { Spacing::Apart } else { preset.spacing };
        let waters =
            Waters { size: self.size.unwrap_or(preset.size), lengths: self.fleet.unwrap_or(preset.lengths), spacing };
        check_fit(&waters).map(|()| waters)
    }
}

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
    daily: Option<Option<Day>>,
}

impl ChartArgs {
    pub fn choice(self, difficulty: Option<Difficulty>) -> Result<ChartChoice, NotYet> {
        let daily = self.daily.map(day_that_has_come).transpose()?.map(ChartChoice::Daily);
        let named = daily.or(self.chart.map(ChartChoice::File)).or(self.voyage.map(ChartChoice::Voyage));
        Ok(named.unwrap_or(if self.random { ChartChoice::Random(difficulty) } else { ChartChoice::Home }))
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Benchmark {
    /// The odds' worst error, on a spread of boards. It takes a few minutes and 1 GB
    Odds,
    /// The time to place the tightest fleets, and to solve the largest charts
    Limits,
    /// How true the chance of winning is, and each level's Accuracy. It takes ten minutes
    Chances,
}

#[derive(Args)]
pub struct ArenaArgs {
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// The levels to measure
    #[arg(long, value_enum, value_delimiter = ',', default_value = "cadet,lieutenant,admiral", ignore_case = true)]
    pub level: Vec<Level>,
    #[command(flatten)]
    pub waters: WatersArgs,
    /// Shots aimed together each turn
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=30))]
    pub salvo: u8,
    /// How the fleets are placed
    #[arg(long, value_enum, value_name = "HOW", default_value = "uniform", ignore_case = true)]
    pub fleets: Placer,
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

#[cfg(test)]
mod tests;
