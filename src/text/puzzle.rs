//! What the prompt says of a Sonar board or a voyage as a puzzle: its code, and the score to beat.

use super::console::{Console, Reply, Stop};
use crate::play::code::Code;
use crate::position::{Header, Position};
use crate::rules::wording::counted;
use crate::store::calendar::Calendar;
use crate::store::clock;

pub fn asks_for_code(reply: &Reply) -> bool {
    reply.text.eq_ignore_ascii_case("code")
}

pub fn say_code(code: Code, position: &Position, console: &mut Console) -> Result<(), Stop> {
    let code = code.with_best(position, console.store());
    console.say(format_args!("code {code}"))
}

pub fn say_challenge(header: &Header, position: &Position, unit: &str, console: &mut Console) -> Result<(), Stop> {
    console.say_all(header.to_beat.map(|score| format!("The score to beat is {}.", counted(score, unit))))?;
    console.say_all(position.score().map(|own| format!("You have already finished it, in {}.", counted(own, unit))))
}

/// For a person only, once it has been won.
pub fn say_afterword(header: &Header, position: &Position, console: &mut Console) -> Result<(), Stop> {
    let Some(code) = Code::of(header, position).filter(|_| position.score().is_some()) else { return Ok(()) };
    if header.daily.is_some() {
        let mut calendar = Calendar::default();
        console.store().dailies().for_each(|game| calendar.add(game));
        console.remark(format_args!("Your streak is {}.", counted(calendar.streak(clock::today()).current, "day")))?;
    }
    console.remark(format_args!("To challenge a friend, send them: dead-reckoning open {code}"))
}
