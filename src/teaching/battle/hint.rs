//! A hint: the Admiral's choice, with the reason for it and its standing in the odds.

use super::hint_reason::{self, BattleHintReason};
use super::ways::{PositionWays, SquareWays};
use super::{net, room};
use crate::analysis::hints::rounded_percent;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision, OddsPurpose};
use crate::strategy::{ComputerShooter, OpponentLevel};
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// All three steps of a hint for one turn of a Battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleHint {
    /// The squares to fire at: one, or a whole salvo. There is at least one.
    pub shots: Vec<SquareWays>,
    pub reason: BattleHintReason,
    /// How a single shot compares with the likeliest square. `None` for a salvo.
    pub standing: Option<HintStanding>,
    pub precision: OddsPrecision,
}

/// How a hinted square's chance compares with those of the other squares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HintStanding {
    /// Every fleet that fits has a ship there.
    Certain,
    /// No square is likelier, in whole per cent.
    Likeliest,
    /// The `likeliest` square has a greater `chance`, and the hinted one has something else in its favour.
    Behind {
        likeliest: Square,
        chance: f64,
        trade_off: HintTradeOff,
    },
}

/// What a hinted square has that the likeliest one lacks. `here` is the hinted square's figure, and `there` the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintTradeOff {
    /// The smallest net for the shortest ship that has the hinted square has fewer squares.
    SmallerNet { here: usize, there: usize },
    /// The shortest ship, which is the hardest to find, has more ways over the hinted square.
    MoreShortWays { length: u8, here: usize, there: usize },
    /// Most of the likeliest square's lead comes from ships longer than the `shortest`. The search for the shortest
    /// finds those on its way.
    LeadFromLongerShips { shortest: u8 },
    /// Ships that are not yet hit have more ways over the hinted square, so a shot there searches as well.
    SearchesToo { here: usize, there: usize },
    /// No one count shows it. The Admiral also weighs what a miss would leave to search.
    LaterShots,
}

impl BattleHint {
    /// Computes the odds, lets the Admiral choose `shot_count` squares, and explains them. Nearly all of its time goes
    /// on the odds. `None` if no fleet fits the answers, or there is nothing to fire at.
    pub fn new(intel: &Intel, shot_count: usize, seed: Seed) -> Option<Self> {
        let odds = Odds::compute_for(intel, OddsPurpose::Hint).ok()?;
        let admiral = ComputerShooter::new(OpponentLevel::Admiral, seed);
        let squares = admiral.choose_volley_with_odds(Some(odds.clone()), intel, shot_count);
        Self::explain(intel, &odds, &squares)
    }

    /// Explains squares that the Admiral chose by these odds. `None` if there are none, or one may not be fired at.
    pub fn explain(intel: &Intel, odds: &Odds, squares: &[Square]) -> Option<Self> {
        if squares.is_empty() || squares.iter().any(|&square| intel.check_aim(square).is_err()) {
            return None;
        }
        let ways = PositionWays::all(intel, odds);
        let &[square] = squares else {
            return Some(Self {
                shots: squares.iter().map(|&square| ways.at(square)).collect(),
                reason: hint_reason::for_salvo(&ways, odds, squares),
                standing: None,
                precision: odds.precision(),
            });
        };

        let standing = find_standing(&ways, odds, square);
        let explained = hint_reason::for_single_shot(&ways, square, standing);
        Some(Self {
            shots: vec![explained.shot],
            reason: explained.reason,
            standing: Some(standing),
            precision: odds.precision(),
        })
    }

    /// `None` if only the odds speak for the move.
    pub fn idea(&self) -> Option<Idea> {
        self.reason.idea()
    }

    /// The squares to fire at.
    pub fn squares(&self) -> Vec<Square> {
        self.shots.iter().map(|shot| shot.square).collect()
    }
}

fn find_standing(ways: &PositionWays, odds: &Odds, square: Square) -> HintStanding {
    let percent = rounded_percent(odds.chance[square]);
    if odds.is_exact() && percent == 100 {
        return HintStanding::Certain;
    }
    let likeliest = hint_reason::likeliest_first(ways)[0];
    let chance = odds.chance[likeliest];
    if percent >= rounded_percent(chance) {
        return HintStanding::Likeliest;
    }
    HintStanding::Behind {
        likeliest,
        chance,
        trade_off: find_trade_off(ways, odds, square, likeliest),
    }
}

fn find_trade_off(ways: &PositionWays, odds: &Odds, square: Square, likeliest: Square) -> HintTradeOff {
    let intel = ways.intel;
    if intel.wounds().next().is_some() {
        let unwounded_ways = |at| ways.over(at).filter(|&ship| !intel.covers_a_wound(ship)).count();
        let [here, there] = [square, likeliest].map(unwounded_ways);
        if here > there {
            return HintTradeOff::SearchesToo { here, there };
        }
        return HintTradeOff::LaterShots;
    }

    let nets = net::nets(ways);
    let net_size = |at| net::smallest_net_with(&nets, at).map(<[Square]>::len);
    if let [Some(here), Some(there)] = [square, likeliest].map(net_size)
        && here < there
    {
        return HintTradeOff::SmallerNet { here, there };
    }

    let length = room::shortest_length(intel);
    let short_ways = |at| ways.over(at).filter(|ship| ship.length() == length).count();
    let [here, there] = [square, likeliest].map(short_ways);
    if here > there {
        return HintTradeOff::MoreShortWays { length, here, there };
    }

    let short_chance = |at: Square| -> f64 {
        let over = odds
            .placements
            .iter()
            .filter(|(ship, _)| ship.length() == length && ship.covers(at));
        over.map(|&(_, probability)| probability).sum()
    };
    let lead = odds.chance[likeliest] - odds.chance[square];
    if 2.0 * (short_chance(likeliest) - short_chance(square)) < lead {
        return HintTradeOff::LeadFromLongerShips { shortest: length };
    }
    HintTradeOff::LaterShots
}
