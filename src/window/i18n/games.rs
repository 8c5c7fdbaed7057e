//! Words for the things in the games, and for how a game stands.

use super::{Localize, MessageValue, Phrase};
use dead_reckoning::analysis::hints::{HintReason, ShotHint, rounded_percent};
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::analysis::review::{Mistake, MistakeKind};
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
use dead_reckoning::strategy::odds::OddsPrecision;

/// A fleet of more ships than this is counted, and not listed.
const MAX_LISTED_SHIPS: usize = 6;

worded! {
    GameKind {
        Self::Battle => say!("battle"),
        Self::Hunt => say!("hunt"),
        Self::Sail => say!("sail"),
    }
    HuntVariant {
        Self::Classic => say!("hunt-classic"),
        Self::Sonar => say!("hunt-sonar"),
    }
    OpponentLevel {
        Self::Cadet => say!("cadet"),
        Self::Lieutenant => say!("lieutenant"),
        Self::Admiral => say!("admiral"),
    }
    Opponent {
        Self::Human => say!("two-players"),
        Self::Friend(name) => name.to_phrase(),
        Self::Computer(level) => level.to_phrase(),
    }
    Participant {
        Self::You => say!("you"),
        Self::Player(seat, name) if name.as_typed().is_empty() => say!("player", number = *seat as usize + 1),
        Self::Friend(name) | Self::Player(_, name) => name.to_phrase(),
        Self::Computer(level) => level.to_phrase(),
    }
    FleetSecrecy {
        Self::Curtain => say!("with-curtain"),
        Self::Hidden => say!("fleets-hidden"),
    }
    Rank {
        Self::Deckhand => say!("deckhand"),
        Self::Cadet => say!("cadet"),
        Self::Midshipman => say!("midshipman"),
        Self::Ensign => say!("ensign"),
        Self::Lieutenant => say!("lieutenant"),
        Self::Commander => say!("commander"),
        Self::Captain => say!("captain"),
        Self::Admiral => say!("admiral"),
    }
    Milestone {
        Self::FirstWin(Opponent::Computer(level)) => say!("first-win-against-computer", level),
        Self::FirstWin(friend) => say!("first-win-against-friend", friend),
        Self::NewBest { previous_best: before } => say!("new-best", before),
        Self::WinsInARow(count) => say!("wins-in-a-row", count),
        Self::ClosestDefeat => say!("closest-yet"),
    }
    FleetPreset {
        Self::Classic => say!("preset-classic"),
        Self::Russian => say!("preset-russian"),
        Self::Armada => say!("preset-armada"),
    }
    ShipSpacing {
        Self::Touching => say!("may-touch"),
        Self::Apart => say!("apart"),
    }
    TurnRule {
        Self::Single => say!("one-shot"),
        Self::Extra => say!("extra-shot"),
        Self::Salvo => say!("salvo"),
    }
    ShipClass {
        Self::Gunboat => say!("gunboat"),
        Self::Destroyer => say!("destroyer"),
        Self::Cruiser => say!("cruiser"),
        Self::Submarine => say!("submarine"),
        Self::Battleship => say!("battleship"),
        Self::Carrier => say!("carrier"),
        Self::Dreadnought => say!("dreadnought"),
        Self::Tanker => say!("tanker"),
    }
    ShipName {
        name if let Some(numeral) = name.roman_numeral() => say!("sister-ship", class = name.class, numeral),
        name => name.class.to_phrase(),
    }
    Answer {
        Self::Miss => say!("miss"),
        Self::Hit | Self::Sunk(_) => say!("hit"),
    }
    Heading {
        Self::North => say!("north"),
        Self::South => say!("south"),
        Self::East => say!("east"),
        Self::West => say!("west"),
    }
    SailOutcome {
        Self::Sunk => say!("ending-sunk"),
        Self::Lost => say!("ending-lost"),
        Self::Safe => say!("ending-safe"),
    }
    FleetRules {
        waters @ Self { size, .. } if let Some(preset) = waters.matching_preset() => say!("waters-preset", preset, size),
        Self { size, lengths, .. } if lengths.len() > MAX_LISTED_SHIPS => say!("waters-counted", size, count = lengths.len()),
        Self { size, lengths, .. } => say!("waters-listed", size, fleet = lengths.to_string()),
    }
    BattleRules {
        Self { fleet_rules: waters, turn } => say!(
            "rules",
            waters,
            spacing = if waters.spacing == ShipSpacing::Apart { say!("rules-apart") } else { say!("rules-touching") },
            turn = match turn {
                TurnRule::Single => say!("rules-one-shot"),
                TurnRule::Extra => say!("rules-extra-shot"),
                TurnRule::Salvo => say!("rules-salvo"),
            },
        ),
    }
    GameStatus {
        Self::BattleInProgress(turn) => say!("standing-turn", turn),
        Self::BattleWon { winner, shots } => say!("standing-battle-won", winner, shots),
        Self::Resigned(side) => say!("standing-resigned", side),
        Self::Cheated(side) => say!("standing-cheated", side),
        Self::NotStarted => say!("standing-not-begun"),
        Self::CalledOff => say!("called-off"),
        Self::UnverifiedLoss => say!("unverified"),
        Self::HuntInProgress(count) => say!("standing-ships-left", count),
        Self::HuntWon { shots } => say!("standing-hunt-won", shots),
        Self::SailInProgress(moves) => say!("standing-moves-made", moves),
        Self::VoyageWon { moves } => say!("standing-voyage-won", moves),
        Self::Sunk => say!("standing-sunk"),
        Self::LostAtSea => say!("standing-lost"),
    }
    HintReason {
        Self::Certain => say!("reason-certain"),
        Self::LineOfHits => say!("reason-line-of-hits"),
        Self::BesideAWound => say!("reason-beside-a-wound"),
        Self::Likeliest => say!("reason-likeliest"),
        Self::WithinReach => say!("reason-within-reach"),
        Self::LeavesLessSea => say!("reason-leaves-less-sea"),
        Self::Salvo => say!("reason-salvo"),
    }
    ShotHint {
        Self { squares, reason, precision } => {
            let each = squares.iter().map(|&(square, chance)| say!("hinted-square", square, chance = rounded_percent(chance)));
            let squares = MessageValue::list(each);
            match precision {
                OddsPrecision::Exact => say!("battle-hint", squares, reason),
                OddsPrecision::Estimated => say!("battle-hint-estimated", squares, reason),
                OddsPrecision::Rough => say!("battle-hint-rough", squares, reason),
            }
        },
    }
    MistakeKind {
        Self::NoShipFits => say!("fault-no-room"),
        Self::OffTheLine => say!("fault-off-the-line"),
        Self::LeftWounded => say!("fault-left-wounded"),
        Self::LongShot => say!("fault-long-shot"),
    }
    Mistake {
        Self { fault, better, chance, better_chance, .. } => {
            let better = say!("better-square", square = better, chance = rounded_percent(*better_chance));
            match fault {
                MistakeKind::NoShipFits => say!("mistake-no-room", better),
                MistakeKind::OffTheLine => say!("mistake-off-the-line", better),
                MistakeKind::LeftWounded => say!("mistake-left-wounded", better),
                MistakeKind::LongShot => say!("mistake-long-shot", better, chance = rounded_percent(*chance)),
            }
        },
    }
}

/// Which kind of Battle, Hunt or Sail. Only the player's own charts go by their `title`.
pub fn describe_category(category: &RecordCategory, title: &str) -> Phrase {
    match category {
        RecordCategory::Battle(opponent, rules) => say!("battle-about", opponent, rules),
        RecordCategory::Hunt(variant) => variant.to_phrase(),
        RecordCategory::GeneratedChart(origin) | RecordCategory::FixedChart(origin, _) => chart_name(*origin, title),
    }
}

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
