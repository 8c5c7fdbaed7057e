//! The text of each step of a hint.

use super::{list, the_hits, ways, with_chance};
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::rules::strings::pluralize;
use crate::teaching::HintStep;
use crate::teaching::battle::{BattleHint, BattleHintReason, HintStanding, HintTradeOff, SquareWays};

impl BattleHint {
    /// The text of one step, to be shown with its [`Self::diagram`]. The second begins with the idea's name.
    pub fn english(&self, step: HintStep) -> String {
        let Some(shot) = self.shots.first() else {
            return String::new();
        };
        match (step, self.idea()) {
            (HintStep::Look, _) => self.where_to_look(),
            (HintStep::Idea, Some(idea)) => format!("{}. {}", idea.name(), self.argument(shot)),
            (HintStep::Idea, None) => self.argument(shot),
            (HintStep::Move, _) => {
                let mut sentences = vec![self.recommendation()];
                sentences.extend(self.conclusion(shot));
                sentences.extend(self.standing.map(|standing| standing_sentence(standing, shot)));
                sentences.join(" ")
            }
        }
    }

    fn where_to_look(&self) -> String {
        match &self.reason {
            BattleHintReason::Spacing { region, .. }
            | BattleHintReason::OpenWater { region, .. }
            | BattleHintReason::KeepApart { region, .. }
            | BattleHintReason::OddsOnly {
                region: Some(region), ..
            } => format!("Look at the water from {} to {}.", region.top_left, region.bottom_right),
            BattleHintReason::OddsOnly { region: None, .. } => "Look at the whole board.".into(),
            BattleHintReason::SpreadTheSalvo { likeliest, .. } => {
                format!("Look at the likeliest squares, {}.", list(likeliest))
            }
            _ => format!("Look at {}.", the_hits(self.hits())),
        }
    }

    fn argument(&self, shot: &SquareWays) -> String {
        let hits = the_hits(shot.hits());
        let hit_ways = ways(shot.hit_way_count());
        match &self.reason {
            BattleHintReason::FollowTheLine { .. } => format!(
                "Hits in a line are usually one ship, and it has not sunk, so it goes on. One ship can lie through \
                 {hits} in {hit_ways}."
            ),
            BattleHintReason::TwoShips { line } => format!(
                "No ship still afloat can cover all of {}, so they are on different ships. Look for one that lies \
                 across the line.",
                list(line)
            ),
            BattleHintReason::LongerWay { .. } => {
                format!("A ship can lie through {hits} in {hit_ways}. More of them run to the side that has more room.")
            }
            BattleHintReason::FinishFirst { .. } => format!(
                "The ship with {hits} is still afloat, and can lie in {hit_ways}. Going after it beats a new search."
            ),
            BattleHintReason::Spacing { shortest, net, .. } => format!(
                "The shortest ship afloat is {shortest} long, so it cannot slip between shots {shortest} apart. \
                 Wherever it lies, it is caught by the marked net of {}.",
                pluralize(net.len(), "square")
            ),
            BattleHintReason::OpenWater { min_ways, cramped, .. } => format!(
                "A shot finds any ship that lies over its square, so fire where ships have room. A ship can lie over \
                 {} in only {}, but over each marked square in {min_ways} or more.",
                cramped.square,
                ways(cramped.count)
            ),
            BattleHintReason::KeepApart {
                neighbours,
                exposed,
                exposed_neighbours,
                ..
            } => format!(
                "Ships may not touch, so a ship is likelier where it is less in the way of the others. {} touches {}, \
                 but each marked square at most {neighbours}.",
                with_chance(exposed),
                pluralize(*exposed_neighbours, "open square")
            ),
            BattleHintReason::FinishWithSalvo { .. } => {
                "A wounded ship goes on in line with its hits, and all of it must be hit. Aim where it can lie before \
                 you search for another."
                    .into()
            }
            BattleHintReason::SpreadTheSalvo {
                tested_by_likeliest, ..
            } => format!(
                "One hit is enough to find a ship, and one ship could lie under more than one of these squares. \
                 Together they test only {} for a ship to lie.",
                ways(*tested_by_likeliest)
            ),
            BattleHintReason::OddsOnly { min_percent, .. } => format!(
                "Only the odds help here. Each marked square has a ship in at least {min_percent}% of the fleets \
                 that fit."
            ),
        }
    }

    fn recommendation(&self) -> String {
        let describe = |shot: &SquareWays| format!("{} {}%", shot.square, rounded_percent(shot.chance));
        let shots: Vec<String> = self.shots.iter().map(describe).collect();
        format!("Try {} ({}).", shots.join(", "), precision_caveat(self.precision))
    }

    /// How the idea leads to the move.
    fn conclusion(&self, shot: &SquareWays) -> Option<String> {
        let sentence = match &self.reason {
            BattleHintReason::FollowTheLine { .. }
            | BattleHintReason::TwoShips { .. }
            | BattleHintReason::LongerWay { .. }
            | BattleHintReason::FinishFirst { .. } => format!(
                "It is on {} of {} for a ship to lie through {}.",
                shot.count,
                ways(shot.hit_way_count()),
                the_hits(shot.hits())
            ),
            BattleHintReason::Spacing { .. } => {
                format!("It is on the net, and a ship can lie over it in {}.", ways(shot.count))
            }
            BattleHintReason::OpenWater { .. } => format!("A ship can lie over it in {}.", ways(shot.count)),
            BattleHintReason::KeepApart { neighbours, .. } => {
                format!("It touches {}.", pluralize(*neighbours, "open square"))
            }
            BattleHintReason::FinishWithSalvo { finishing, .. } if finishing.len() == self.shots.len() => {
                "A wounded ship can lie over each of them.".into()
            }
            BattleHintReason::FinishWithSalvo { finishing, .. } => format!(
                "A wounded ship can lie over {}. The rest of the salvo searches.",
                list(finishing)
            ),
            BattleHintReason::SpreadTheSalvo {
                tested,
                tested_by_likeliest,
                ..
            } => format!("Spread like this, they test {tested} ways instead of {tested_by_likeliest}."),
            BattleHintReason::OddsOnly { .. } => return None,
        };
        Some(sentence)
    }
}

fn standing_sentence(standing: HintStanding, shot: &SquareWays) -> String {
    let square = shot.square;
    match standing {
        HintStanding::Certain => "Every fleet that fits has a ship there.".into(),
        HintStanding::Likeliest => "No square is likelier.".into(),
        HintStanding::Behind {
            likeliest,
            chance,
            trade_off,
        } => {
            let advantage = match trade_off {
                HintTradeOff::SmallerNet { here, there } => {
                    format!("a net through it takes {there} shots, and this one {here}")
                }
                HintTradeOff::MoreShortWays { length, here, there } => format!(
                    "the ship of {length} is the hardest to find, and fits over {square} in {} against {there}",
                    ways(here)
                ),
                HintTradeOff::LeadFromLongerShips { shortest } => format!(
                    "the extra comes mostly from longer ships. Hunt the shortest ({shortest} long), and you find \
                     those on the way"
                ),
                HintTradeOff::SearchesToo { here, there } => format!(
                    "a shot can also find a new ship, and {square} has more room for one: {}, to {there} at \
                     {likeliest}",
                    ways(here)
                ),
                HintTradeOff::LaterShots => {
                    format!("the Admiral also weighs what a miss would leave to search, and then prefers {square}")
                }
            };
            format!("{likeliest} has {}%, but {advantage}.", rounded_percent(chance))
        }
    }
}
