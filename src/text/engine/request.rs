//! Reads a request.

use super::EngineError;
use crate::rules::answer::Answer;
use crate::rules::grid::Square;
use crate::rules::options::{FleetRules, MAX_SHIPS, ShipSpacing};
use crate::rules::placement::Placement;
use crate::rules::strings::quote_user_text;

pub enum EngineRequest {
    NewGame(FleetRules),
    InGame(InGameRequest),
}

pub enum InGameRequest {
    Place,
    Incoming(Square),
    Shoot(usize),
    Result(Square, Answer),
    Odds,
    Reveal(Vec<Placement>),
}

const REQUEST_USAGES: [&str; 8] = [
    "new 10x10 5,4,3,3,2 [apart]",
    "place",
    "incoming E5",
    "shoot [1 to 30]",
    "result E5 miss|hit|sunk C5-E5",
    "odds",
    "reveal A1-A5 C3-F3 ...",
    "quit",
];

impl EngineRequest {
    /// `None` for `quit`.
    pub fn parse(line: &str) -> Result<Option<EngineRequest>, EngineError> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let request = match words[..] {
            ["quit"] => return Ok(None),
            ["new", size, fleet] | ["new", size, fleet, "apart"] => {
                let spacing = ShipSpacing::from_apart(words.len() == 4);
                return Ok(Some(Self::NewGame(FleetRules {
                    size: size.parse()?,
                    lengths: fleet.parse()?,
                    spacing,
                })));
            }
            ["place"] => InGameRequest::Place,
            ["incoming", square] => InGameRequest::Incoming(square.parse()?),
            ["shoot"] => InGameRequest::Shoot(1),
            ["shoot", count] if let Ok(count @ 1..=MAX_SHIPS) = count.parse() => InGameRequest::Shoot(count),
            ["result", square, "miss"] => InGameRequest::Result(square.parse()?, Answer::Miss),
            ["result", square, "hit"] => InGameRequest::Result(square.parse()?, Answer::Hit),
            ["result", square, "sunk", berth] => InGameRequest::Result(square.parse()?, Answer::Sunk(berth.parse()?)),
            ["odds"] => InGameRequest::Odds,
            ["reveal", ref berths @ ..] => {
                InGameRequest::Reveal(berths.iter().map(|berth| berth.parse()).collect::<Result<_, _>>()?)
            }
            _ => {
                let form = REQUEST_USAGES
                    .iter()
                    .find(|form| form.split(' ').next() == words.first().copied());
                return Err(form
                    .map_or_else(
                        || format!("unknown request {}", quote_user_text(&line)),
                        |form| format!("expected: {form}"),
                    )
                    .into());
            }
        };
        Ok(Some(Self::InGame(request)))
    }
}
