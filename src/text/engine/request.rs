//! The requests of the engine protocol, and their parsing. The client is the program that sends them.

use super::EngineError;
use crate::rules::answer::Answer;
use crate::rules::grid::Square;
use crate::rules::options::{FleetRules, MAX_SHIPS, ShipSpacing};
use crate::rules::placement::Placement;
use crate::rules::strings::quote_user_text;

/// One line of input to the engine.
pub enum EngineRequest {
    /// `new`: start a game under these rules.
    NewGame(FleetRules),
    InGame(InGameRequest),
    Quit,
}

/// A request that can be answered only once a game has been started.
pub enum InGameRequest {
    /// Place the engine's fleet.
    Place,
    /// Answer the client's shot at this square of the engine's fleet.
    Incoming(Square),
    /// Choose this many squares to fire at. Nothing is recorded until their results come.
    Shoot(usize),
    /// Record the answer to a shot at the client's fleet.
    Result(Square, Answer),
    /// Give each square's chance of holding one of the client's ships.
    Odds,
    /// Record the client's whole fleet, to learn from it.
    Reveal(Vec<Placement>),
}

/// How each request is written, for the error that a malformed one gets. Each begins with the request's name.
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
    /// Reads a request, which may be in upper or lower case.
    pub fn parse(line: &str) -> Result<Self, EngineError> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let request = match words[..] {
            ["quit"] => return Ok(Self::Quit),
            ["new", size, lengths] => return Self::parse_new_game(size, lengths, ShipSpacing::Touching),
            ["new", size, lengths, "apart"] => return Self::parse_new_game(size, lengths, ShipSpacing::Apart),
            ["place"] => InGameRequest::Place,
            ["incoming", square] => InGameRequest::Incoming(square.parse()?),
            ["shoot"] => InGameRequest::Shoot(1),
            // The largest salvo has one shot for each ship of the largest fleet.
            ["shoot", count] if let Ok(count @ 1..=MAX_SHIPS) = count.parse() => InGameRequest::Shoot(count),
            ["result", square, "miss"] => InGameRequest::Result(square.parse()?, Answer::Miss),
            ["result", square, "hit"] => InGameRequest::Result(square.parse()?, Answer::Hit),
            ["result", square, "sunk", ship] => InGameRequest::Result(square.parse()?, Answer::Sunk(ship.parse()?)),
            ["odds"] => InGameRequest::Odds,
            ["reveal", ref ships @ ..] => {
                let mut placements = Vec::new();
                for ship in ships {
                    placements.push(ship.parse()?);
                }
                InGameRequest::Reveal(placements)
            }
            _ => return Err(usage_error(&line)),
        };
        Ok(Self::InGame(request))
    }

    fn parse_new_game(size: &str, lengths: &str, spacing: ShipSpacing) -> Result<Self, EngineError> {
        Ok(Self::NewGame(FleetRules {
            size: size.parse()?,
            lengths: lengths.parse()?,
            spacing,
        }))
    }
}

/// The error for a line that is no request. If the line begins with a request's name, it shows how to write that one.
fn usage_error(line: &str) -> EngineError {
    for usage in REQUEST_USAGES {
        if first_word(usage) == first_word(line) {
            return format!("expected: {usage}").into();
        }
    }
    format!("unknown request {}", quote_user_text(line)).into()
}

fn first_word(text: &str) -> Option<&str> {
    text.split_whitespace().next()
}
