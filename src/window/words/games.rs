//! Words for the things in the games, and for how a game stands.

use super::{Phrase, Value, Worded};
use dead_reckoning::analysis::coach::{Hint, Reason, percent};
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::analysis::review::{Fault, Mistake};
use dead_reckoning::position::{Kind, Opponent, Origin, Secrecy, Side};
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::{BattleRules, Preset, Spacing, TurnRule, Waters};
use dead_reckoning::rules::sail::Ending;
use dead_reckoning::rules::ship_names::{Class, ShipName};
use dead_reckoning::rules::wording::is_blank;
use dead_reckoning::store::milestones::Milestone;
use dead_reckoning::store::records::{Category, Standing};
use dead_reckoning::strategy::Level;
use dead_reckoning::strategy::odds::Precision;

/// A fleet of more ships than this is counted, and not listed.
const MOST_LISTED: usize = 6;

worded! {
    Kind {
        Self::Battle => say!("battle"),
        Self::Hunt => say!("hunt"),
        Self::Sail => say!("sail"),
    }
    Variant {
        Self::Classic => say!("hunt-classic"),
        Self::Sonar => say!("hunt-sonar"),
    }
    Level {
        Self::Cadet => say!("cadet"),
        Self::Lieutenant => say!("lieutenant"),
        Self::Admiral => say!("admiral"),
    }
    Opponent {
        Self::Human => say!("two-players"),
        Self::Friend(name) => name.words(),
        Self::Computer(level) => level.words(),
    }
    Side {
        Self::You => say!("you"),
        Self::Player(seat, name) if name.as_typed().is_empty() => say!("player", number = *seat as usize + 1),
        Self::Friend(name) | Self::Player(_, name) => name.words(),
        Self::Computer(level) => level.words(),
    }
    Secrecy {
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
        Self::NewBest { before } => say!("new-best", before),
        Self::WinsInARow(count) => say!("wins-in-a-row", count),
        Self::ClosestYet => say!("closest-yet"),
    }
    Preset {
        Self::Classic => say!("preset-classic"),
        Self::Russian => say!("preset-russian"),
        Self::Armada => say!("preset-armada"),
    }
    Spacing {
        Self::Touching => say!("may-touch"),
        Self::Apart => say!("apart"),
    }
    TurnRule {
        Self::Single => say!("one-shot"),
        Self::Extra => say!("extra-shot"),
        Self::Salvo => say!("salvo"),
    }
    Class {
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
        name if let Some(numeral) = name.numeral() => say!("sister-ship", class = name.class, numeral),
        name => name.class.words(),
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
    Ending {
        Self::Sunk => say!("ending-sunk"),
        Self::Lost => say!("ending-lost"),
        Self::Safe => say!("ending-safe"),
    }
    Waters {
        waters @ Self { size, .. } if let Some(preset) = waters.preset() => say!("waters-preset", preset, size),
        Self { size, lengths, .. } if lengths.len() > MOST_LISTED => say!("waters-counted", size, count = lengths.len()),
        Self { size, lengths, .. } => say!("waters-listed", size, fleet = lengths.to_string()),
    }
    BattleRules {
        Self { waters, turn } => say!(
            "rules",
            waters,
            spacing = if waters.spacing == Spacing::Apart { say!("rules-apart") } else { say!("rules-touching") },
            turn = match turn {
                TurnRule::Single => say!("rules-one-shot"),
                TurnRule::Extra => say!("rules-extra-shot"),
                TurnRule::Salvo => say!("rules-salvo"),
            },
        ),
    }
    Standing {
        Self::Turn(turn) => say!("standing-turn", turn),
        Self::BattleWon { winner, shots } => say!("standing-battle-won", winner, shots),
        Self::Resigned(side) => say!("standing-resigned", side),
        Self::Cheated(side) => say!("standing-cheated", side),
        Self::NotBegun => say!("standing-not-begun"),
        Self::CalledOff => say!("called-off"),
        Self::Unverified => say!("unverified"),
        Self::ShipsLeft(count) => say!("standing-ships-left", count),
        Self::HuntWon { shots } => say!("standing-hunt-won", shots),
        Self::MovesMade(moves) => say!("standing-moves-made", moves),
        Self::VoyageWon { moves } => say!("standing-voyage-won", moves),
        Self::Sunk => say!("standing-sunk"),
        Self::LostAtSea => say!("standing-lost"),
    }
    Reason {
        Self::Certain => say!("reason-certain"),
        Self::LineOfHits => say!("reason-line-of-hits"),
        Self::BesideAWound => say!("reason-beside-a-wound"),
        Self::Likeliest => say!("reason-likeliest"),
        Self::WithinReach => say!("reason-within-reach"),
        Self::LeavesLessSea => say!("reason-leaves-less-sea"),
        Self::Salvo => say!("reason-salvo"),
    }
    Hint {
        Self { squares, reason, precision } => {
            let each = squares.iter().map(|&(square, chance)| say!("hinted-square", square, chance = percent(chance)));
            let squares = Value::list(each);
            match precision {
                Precision::Exact => say!("battle-hint", squares, reason),
                Precision::Estimated => say!("battle-hint-estimated", squares, reason),
                Precision::Rough => say!("battle-hint-rough", squares, reason),
            }
        },
    }
    Fault {
        Self::NoShipFits => say!("fault-no-room"),
        Self::OffTheLine => say!("fault-off-the-line"),
        Self::LeftWounded => say!("fault-left-wounded"),
        Self::LongShot => say!("fault-long-shot"),
    }
    Mistake {
        Self { fault, better, chance, better_chance, .. } => {
            let better = say!("better-square", square = better, chance = percent(*better_chance));
            match fault {
                Fault::NoShipFits => say!("mistake-no-room", better),
                Fault::OffTheLine => say!("mistake-off-the-line", better),
                Fault::LeftWounded => say!("mistake-left-wounded", better),
                Fault::LongShot => say!("mistake-long-shot", better, chance = percent(*chance)),
            }
        },
    }
}

/// Which kind of Battle, Hunt or Sail. Only the player's own charts go by their `title`.
pub fn describe(category: &Category, title: &str) -> Phrase {
    match category {
        Category::Battle(opponent, rules) => say!("battle-about", opponent, rules),
        Category::Hunt(variant) => variant.words(),
        Category::Generated(origin) | Category::Chart(origin, _) => chart_name(*origin, title),
    }
}

pub fn chart_name(origin: Origin, title: &str) -> Phrase {
    match origin {
        Origin::Home => say!("home-chart"),
        Origin::Voyage(number) => say!("voyage-about", number, title = say!("voyage-title", number)),
        Origin::Random => say!("random-voyage"),
        Origin::Graded(difficulty) => say!("graded-voyage", difficulty),
        Origin::Daily => say!("daily-voyage"),
        Origin::Own if is_blank(title) => say!("untitled"),
        Origin::Own => say!("own-chart", title),
    }
}
