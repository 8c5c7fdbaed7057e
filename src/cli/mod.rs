//! The commands and flags of the command line, as clap parses them. Scripts rely on their spellings.
//!
//! clap prints the doc comments of [`Cli`], and of each command and flag, as the text of `--help`, so those are written
//! for players. The comment on any other type is not printed, because that of the command which uses it replaces it.

mod args;
#[cfg(test)]
mod tests;
mod value_enums;

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::language::LanguageChoice;
use crate::play::ShipVisibility;
use crate::rules::options::TurnRule;
use crate::rules::strings::sanitize;
use crate::state::{FirstShot, Opponent};
use crate::strategy::OpponentLevel;
pub use args::{ArenaArgs, ChartArgs, FleetRulesArgs, FriendArgs, GameArgs, HuntArgs};
use clap::{Parser, Subcommand, value_parser};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

/// The text at the end of `--help`.
const EXAMPLES: &str = "Examples:
  dead-reckoning                                    the window, at the main menu
  dead-reckoning battle --opponent admiral          straight into placing
  dead-reckoning battle --size 12x10 --turn salvo   your own rules
  dead-reckoning battle --host --name Sam           a link for a friend on another machine
  dead-reckoning hunt --sonar --text --ships hidden in the terminal
  dead-reckoning hunt --logic --difficulty hard     a puzzle that needs no guess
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
    pub command: Option<CliCommand>,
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
    /// Parses the program's arguments. For a wrong option, `--help` or `--version`, it prints clap's text and exits.
    pub fn parse_or_exit() -> Self {
        let error = match Self::try_parse() {
            Ok(cli) => return cli,
            Err(error) => error,
        };

        // clap's error repeats what was typed, which may hold control characters. So the error that is printed comes
        // from parsing a copy that has none.
        let sanitized_args = std::env::args_os().map(|arg| sanitize(&arg.to_string_lossy()));
        match Self::try_parse_from(sanitized_args) {
            Err(sanitized_error) => sanitized_error.exit(),
            Ok(_) => error.exit(),
        }
    }

    /// Whether the command will open the window.
    #[cfg(all(feature = "window", target_os = "linux"))]
    pub fn opens_window(&self) -> bool {
        match &self.command {
            None => true,
            Some(CliCommand::Game(GameCommand::Sail { solve: true, .. })) => false,
            Some(CliCommand::Game(command)) => !command.game_args().text,
            Some(CliCommand::Review { text, hunt, sail, .. }) => !(*text || *hunt || *sail),
            Some(CliCommand::Edit { .. }) => true,
            Some(_) => false,
        }
    }
}

/// A command that starts a game.
#[derive(Subcommand)]
pub enum GameCommand {
    /// Hide your fleet and sink theirs
    Battle {
        #[command(flatten)]
        fleet_rules: FleetRulesArgs,
        /// How many shots a turn has
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        turn: TurnRule,
        /// Who you play against
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        opponent: Opponent,
        /// Who fires first [default: you, and random with a friend]
        #[arg(long, value_enum, ignore_case = true)]
        first: Option<FirstShot>,
        #[command(flatten)]
        friend: Box<FriendArgs>,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Find five hidden ships
    Hunt {
        #[command(flatten)]
        board: HuntArgs,
        /// [default: hidden, except for Classic and Sonar in the terminal]
        #[arg(long, value_enum, ignore_case = true)]
        ships: Option<ShipVisibility>,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Steer a ship around a chart
    Sail {
        #[command(flatten)]
        chart: ChartArgs,
        /// How hard a random voyage is [default: any from medium upwards]
        #[arg(long, value_enum, requires = "random", ignore_case = true)]
        difficulty: Option<VoyageDifficulty>,
        /// Print par and a route that makes it, and open no window
        #[arg(long, conflicts_with = "resume")]
        solve: bool,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Play a Sonar board, a Logic board or a voyage that a friend has sent
    Open {
        /// A code, or a link or a copied result that holds one
        #[arg(required = true)]
        code: Vec<String>,
        /// Play in the terminal
        #[arg(long)]
        text: bool,
    },
}

/// Any command of the program.
#[derive(Subcommand)]
pub enum CliCommand {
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
        /// Trust the X-Forwarded-For header from a reverse proxy on another machine, at this address
        #[arg(long, value_name = "ADDRESS")]
        proxy: Vec<IpAddr>,
    },
    /// Draw a chart in the window. It edits a copy of the file in My charts, and leaves the original unchanged
    Edit { file: Option<PathBuf> },
    /// Write all stored games to one new file
    Export { file: PathBuf },
    /// Add the games in a file that export wrote, without duplicating or losing any of yours
    Import { file: PathBuf },
    /// Go over a finished game, and try its mistakes again
    Review {
        /// A game file [default: the newest finished game of the kind]
        file: Option<PathBuf>,
        /// Print the review in the terminal
        #[arg(long)]
        text: bool,
        /// Review a game of Sonar or Logic instead of a Battle, in the terminal
        #[arg(long, conflicts_with_all = ["sail", "player"])]
        hunt: bool,
        /// Review a voyage instead of a Battle, in the terminal
        #[arg(long, conflicts_with = "player")]
        sail: bool,
        /// Whose shots: 1 is you or Player 1, and 2 the opponent
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
        player: u8,
    },
    /// Speak the engine protocol on standard input and output
    Engine {
        /// Which opponent answers
        #[arg(long, value_enum, default_value = "admiral", ignore_case = true)]
        level: OpponentLevel,
        /// The same seed and requests give the same replies
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Measure the strength and speed of each level
    Arena(ArenaArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

impl GameCommand {
    /// The flags that all games share. `open` has only `--text` of them.
    pub fn game_args(&self) -> GameArgs {
        match *self {
            Self::Battle { game, .. } | Self::Hunt { game, .. } | Self::Sail { game, .. } => game,
            Self::Open { text, .. } => GameArgs {
                text,
                seed: None,
                resume: false,
            },
        }
    }

    /// Discards `--seed` if this is a Battle with a friend. `has_invitation` says whether a link came with the command.
    ///
    /// This is for a command in a page's address. Whoever wrote that address may be the opponent, who could work out a
    /// random fleet from its seed.
    pub fn clear_seed_for_friend_game(&mut self, has_invitation: bool) {
        if let Self::Battle { friend, game, .. } = self
            && (has_invitation || friend.host || friend.join.is_some())
        {
            game.seed = None;
        }
    }

    /// What `--nearby` asks for, which depends on the other flags. `None` if it was not given.
    pub fn nearby_mode(&self) -> Result<Option<NearbyMode>, NearbyFlagError> {
        let Self::Battle {
            fleet_rules: rules_args,
            turn,
            first,
            friend,
            game,
            ..
        } = self
        else {
            return Ok(None);
        };
        if !friend.nearby {
            return Ok(None);
        }
        if friend.host || game.resume {
            return Ok(Some(NearbyMode::Announce));
        }

        if !game.text {
            return Err(NearbyFlagError::NeedsTextOrHost);
        }
        let chooses_rules = rules_args.has_custom_rules() || *turn != TurnRule::default() || first.is_some();
        if chooses_rules {
            return Err(NearbyFlagError::RulesWithoutHost);
        }
        Ok(Some(NearbyMode::Browse))
    }
}

/// The two meanings of `--nearby`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NearbyMode {
    /// A guest lists the games on its network.
    Browse,
    /// A host announces its game on its network.
    Announce,
}

/// Why `--nearby` does not go with the other flags.
#[derive(Debug, thiserror::Error)]
pub enum NearbyFlagError {
    #[error("--nearby needs --text to look for games, or --host to be found. The window has Look for games")]
    NeedsTextOrHost,
    #[error("--nearby cannot be used with rules unless you --host, since the host chooses them")]
    RulesWithoutHost,
}
