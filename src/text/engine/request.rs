//! Reads a request.

use super::Refusal;
use crate::rules::answer::Answer;
use crate::rules::berth::Berth;
use crate::rules::grid::Square;
use crate::rules::options::{MOST_SHIPS, Spacing, Waters};
use crate::rules::wording::quoted;

pub enum Request {
    New(Waters),
    InGame(GameRequest),
}

pub enum GameRequest {
    Place,
    Incoming(Square),
    Shoot(usize),
    Result(Square, Answer),
    Odds,
    Reveal(Vec<Berth>),
}

const FORMS: [&str; 8] = [
    "new 10x10 5,4,3,3,2 [apart]",
    "place",
    "incoming E5",
    "shoot [1 to 30]",
    "result E5 miss|hit|sunk C5-E5",
    "odds",
    "reveal A1-A5 C3-F3 ...",
    "quit",
];

impl Request {
    /// `None` for `quit`.
    pub fn parse(line: &str) -> Result<Option<Request>, Refusal> {
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let request = match words[..] {
            ["quit"] => return Ok(None),
            ["new", size, fleet] | ["new", size, fleet, "apart"] => {
                let spacing = Spacing::from_apart(words.len() == 4);
                return Ok(Some(Self::New(Waters { size: size.parse()?, lengths: fleet.parse()?, spacing })));
            }
            ["place"] => GameRequest::Place,
            ["incoming", square] => GameRequest::Incoming(square.parse()?),
            ["shoot"] => GameRequest::Shoot(1),
            ["shoot", count] if let Ok(count @ 1..=MOST_SHIPS) = count.parse() => GameRequest::Shoot(count),
            ["result", square, "miss"] => GameRequest::Result(square.parse()?, Answer::Miss),
            ["result", square, "hit"] => GameRequest::Result(square.parse()?, Answer::Hit),
            ["result", square, "sunk", berth] => GameRequest::Result(square.parse()?, Answer::Sunk(berth.parse()?)),
            ["odds"] => GameRequest::Odds,
            ["reveal", ref berths @ ..] => {
                GameRequest::Reveal(berths.iter().map(|berth| berth.parse()).collect::<Result<_, _>>()?)
            }
            _ => {
                let form = FORMS.iter().find(|form| form.split(' ').next() == words.first().copied());
                return Err(form
                    .map_or_else(|| format!("unknown request {}", quoted(&line)), |form| format!("expected: {form}"))
                    .into());
            }
        };
        Ok(Some(Self::InGame(request)))
    }
}
