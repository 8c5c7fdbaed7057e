//! A review as text: a line for each shot, then the figures.

use super::console::{Console, Stop};
use super::friend::chat;
use crate::analysis::coach::{caveat, percent};
use crate::analysis::review::{accuracy, rough_shots, rounded_luck};
use crate::play::reviewing::FinishedBattle;
use crate::rules::battle::Seat;
use crate::rules::wording::counted;
use crate::strategy::odds::Precision;
use indicatif::ProgressBar;

const HIDING_NOTE: &str =
    "The Admiral hides its ships from just these odds, so part of this Luck is its hiding, not chance.";

pub fn print(battle: &FinishedBattle, seat: Seat, console: &mut Console) -> Result<(), Stop> {
    let subject = battle.subject(seat);
    console.say(format_args!("Shots by {}. Chances are {}.", battle.state.side(seat), caveat(Precision::Exact)))?;
    let mut shots = Vec::new();
    for reviewed in subject.clone().shots() {
        let about = if reviewed.outlook.precision == Precision::Exact { "" } else { "about " };
        let remark = match reviewed.mistake {
            Some(mistake) => format!("  Mistake: {mistake}"),
            None if reviewed.outlook.precision == Precision::Rough => "  Rough odds".into(),
            None => String::new(),
        };
        console.say(format_args!(
            "{:3}  {:3}  {:4}  {about}{:3}%  best {:3} {:3}%{remark}",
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
    console.say(format_args!("Luck {:+.1}", rounded_luck(&shots)))?;
    let rough = Some(rough_shots(&shots)).filter(|&rough| rough > 0).map(|rough| counted(rough, "shot"));
    console.say_all(rough.map(|rough| format!("The odds were rough for {rough}, so these figures are rough too.")))?;
    console.say_all(battle.luck_is_part_hiding(seat).then_some(HIDING_NOTE))?;
    if let Some(volleys) = subject.admirals_volleys() {
        // It shows only on a terminal.
        let spinner = ProgressBar::new_spinner().with_message("The Admiral is trying the same fleet");
        let needed: usize = volleys.inspect(|_| spinner.tick()).sum();
        spinner.finish_and_clear();
        console.say(format_args!("The Admiral needs {needed} shots on the same fleet"))?;
    }
    console.say_all(battle.state.network.iter().flat_map(|network| chat::lines(&network.papers)))
}
