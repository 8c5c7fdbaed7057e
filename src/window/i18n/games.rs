//! Phrases that name the things in the games: players, ships, rules and results.

use super::{Localize, Phrase};
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, FleetRules, ShipSpacing, TurnRule};
use dead_reckoning::rules::sail::SailOutcome;
use dead_reckoning::rules::ship_names::{ShipClass, ShipName};
use dead_reckoning::rules::strings::is_blank;
use dead_reckoning::state::{ChartOrigin, FleetSecrecy, GameKind, Opponent, Participant};
use dead_reckoning::store::milestones::Milestone;
use dead_reckoning::store::records::{GameStatus, RecordCategory};
use dead_reckoning::strategy::OpponentLevel;

/// A larger fleet is described by its number of ships, and not by a list of their lengths.
const MAX_LISTED_SHIPS: usize = 6;

impl Localize for GameKind {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Battle => say!("battle"),
            Self::Hunt => say!("hunt"),
            Self::Sail => say!("sail"),
        }
    }
}

impl Localize for HuntVariant {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Classic => say!("hunt-classic"),
            Self::Sonar => say!("hunt-sonar"),
            Self::Logic(difficulty) => say!("graded-logic", difficulty),
        }
    }
}

impl Localize for OpponentLevel {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Cadet => say!("cadet"),
            Self::Lieutenant => say!("lieutenant"),
            Self::Admiral => say!("admiral"),
        }
    }
}

impl Localize for Opponent {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Human => say!("two-players"),
            Self::Friend(name) => name.to_phrase(),
            Self::Computer(level) => level.to_phrase(),
        }
    }
}

impl Localize for Participant {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::You => say!("you"),
            Self::Player(seat, name) if name.as_typed().is_empty() => say!("player", number = *seat as usize + 1),
            Self::Friend(name) | Self::Player(_, name) => name.to_phrase(),
            Self::Computer(level) => level.to_phrase(),
        }
    }
}

impl Localize for FleetSecrecy {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Curtain => say!("with-curtain"),
            Self::Hidden => say!("fleets-hidden"),
        }
    }
}

impl Localize for Rank {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Deckhand => say!("deckhand"),
            Self::Cadet => say!("cadet"),
            Self::Midshipman => say!("midshipman"),
            Self::Ensign => say!("ensign"),
            Self::Lieutenant => say!("lieutenant"),
            Self::Commander => say!("commander"),
            Self::Captain => say!("captain"),
            Self::Admiral => say!("admiral"),
        }
    }
}

impl Localize for Milestone {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::FirstWin(Opponent::Computer(level)) => say!("first-win-against-computer", level),
            Self::FirstWin(friend) => say!("first-win-against-friend", friend),
            Self::NewBest { previous_best } => say!("new-best", before = previous_best),
            Self::WinsInARow(count) => say!("wins-in-a-row", count),
            Self::ClosestDefeat => say!("closest-yet"),
        }
    }
}

impl Localize for FleetPreset {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Classic => say!("preset-classic"),
            Self::Russian => say!("preset-russian"),
            Self::Armada => say!("preset-armada"),
        }
    }
}

impl Localize for ShipSpacing {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Touching => say!("may-touch"),
            Self::Apart => say!("apart"),
        }
    }
}

impl Localize for TurnRule {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Single => say!("one-shot"),
            Self::Extra => say!("extra-shot"),
            Self::Salvo => say!("salvo"),
        }
    }
}

impl Localize for ShipClass {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Gunboat => say!("gunboat"),
            Self::Destroyer => say!("destroyer"),
            Self::Cruiser => say!("cruiser"),
            Self::Submarine => say!("submarine"),
            Self::Battleship => say!("battleship"),
            Self::Carrier => say!("carrier"),
            Self::Dreadnought => say!("dreadnought"),
            Self::Tanker => say!("tanker"),
        }
    }
}

impl Localize for ShipName {
    fn to_phrase(&self) -> Phrase {
        match self.roman_numeral() {
            Some(numeral) => say!("sister-ship", class = self.class, numeral),
            None => self.class.to_phrase(),
        }
    }
}

impl Localize for Answer {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Miss => say!("miss"),
            Self::Hit | Self::Sunk(_) => say!("hit"),
        }
    }
}

impl Localize for Heading {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::North => say!("north"),
            Self::South => say!("south"),
            Self::East => say!("east"),
            Self::West => say!("west"),
        }
    }
}

impl Localize for SailOutcome {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Sunk => say!("ending-sunk"),
            Self::Lost => say!("ending-lost"),
            Self::Safe => say!("ending-safe"),
        }
    }
}

/// The board's size and its fleet. The spacing of the ships is left to the phrase of [`BattleRules`].
impl Localize for FleetRules {
    fn to_phrase(&self) -> Phrase {
        let size = self.size;
        if let Some(preset) = self.matching_preset() {
            say!("fleet-rules-preset", preset, size)
        } else if self.lengths.len() > MAX_LISTED_SHIPS {
            say!("fleet-rules-counted", size, count = self.lengths.len())
        } else {
            say!("fleet-rules-listed", size, fleet = self.lengths.to_string())
        }
    }
}

impl Localize for BattleRules {
    fn to_phrase(&self) -> Phrase {
        let spacing = match self.fleet_rules.spacing {
            ShipSpacing::Apart => say!("rules-apart"),
            ShipSpacing::Touching => say!("rules-touching"),
        };
        let turn = match self.turn {
            TurnRule::Single => say!("rules-one-shot"),
            TurnRule::Extra => say!("rules-extra-shot"),
            TurnRule::Salvo => say!("rules-salvo"),
        };
        say!("rules", fleet_rules = self.fleet_rules, spacing, turn)
    }
}

impl Localize for GameStatus {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::BattleInProgress(turn) => say!("status-turn", turn),
            Self::BattleWon { winner, shots } => say!("status-battle-won", winner, shots),
            Self::Resigned(side) => say!("status-resigned", side),
            Self::Cheated(side) => say!("status-cheated", side),
            Self::NotStarted => say!("status-not-begun"),
            Self::CalledOff => say!("called-off"),
            Self::UnverifiedLoss => say!("unverified"),
            Self::HuntInProgress(count) => say!("status-ships-left", count),
            Self::HuntWon { shots } => say!("status-hunt-won", shots),
            Self::SailInProgress(moves) => say!("status-moves-made", moves),
            Self::VoyageWon { moves } => say!("status-voyage-won", moves),
            Self::Sunk => say!("status-sunk"),
            Self::LostAtSea => say!("status-lost"),
        }
    }
}

/// Says which kind of Battle, Hunt or Sail a category of records is. `title` is as for [`chart_name`].
pub fn describe_category(category: &RecordCategory, title: &str) -> Phrase {
    match category {
        RecordCategory::Battle(opponent, rules) => say!("battle-about", opponent, rules),
        RecordCategory::Hunt(variant) => variant.to_phrase(),
        RecordCategory::GeneratedChart(origin) | RecordCategory::FixedChart(origin, _) => chart_name(*origin, title),
    }
}

/// The name under which a chart is shown. `title` is used only for one of the player's own charts.
pub fn chart_name(origin: ChartOrigin, title: &str) -> Phrase {
    match origin {
        ChartOrigin::Home => say!("home-chart"),
        ChartOrigin::Voyage(number) => say!("voyage-about", number, title = say!("voyage-title", number)),
        ChartOrigin::Random => say!("random-voyage"),
        ChartOrigin::Graded(difficulty) => say!("graded-voyage", difficulty),
        ChartOrigin::Daily => say!("daily-voyage"),
        ChartOrigin::Own if is_blank(title) => say!("untitled"),
        ChartOrigin::Own => say!("own-chart", title),
    }
}
