//! A review as text: a line for each shot, then the figures.

use super::console::{Console, Stop};
use crate::{
    analysis::{
        coach::{caveat, percent},
        review::{accuracy, luck_text},
    },
    play::reviewing::FinishedBattle,
    rules::battle::Seat,
};

const HIDING_NOTE: &str =
    "The Admiral hides its ships from just these odds, so part of this Luck is its hiding, not chance.";

pub fn print(battle: &FinishedBattle, seat: Seat, console: &mut Console) -> Result<(), Stop> {
    let subject = battle.subject(seat);
    console.say(format_args!("Shots by {}. Chances are {}.", battle.state.opponent.side(seat), caveat(true)))?;
    let mut shots = Vec::new();
    for reviewed in subject.clone().shots() {
        let about = if reviewed.outlook.exact { "" } else { "about " };
        let mistake = reviewed.mistake.map(|mistake| format!("  Mistake: {mistake}")).unwrap_or_default();
        console.say(format_args!(
            "{:3}  {:3}  {:4}  {about}{:3}%  best {:3} {:3}%{mistake}",
            shots.len() + 1,
            reviewed.shot.square.to_string(),
            reviewed.shot.answer.word(),
            percent(reviewed.chance()),
            reviewed.likeliest.to_string(),
            percent(reviewed.best_chance()),
        ))?;
        shots.push(reviewed);
    }
    console.say(format_args!("Accuracy {}%", percent(accuracy(&shots))))?;
    console.say(format_args!("Luck {}", luck_text(&shots)))?;
    console.say_all(battle.luck_is_part_hiding(seat).then_some(HIDING_NOTE))?;
    console.say_all(
        subject
            .admirals_volleys()
            .map(Iterator::sum::<usize>)
            .map(|shots| format!("The Admiral needs {shots} shots on the same fleet")),
    )
}
