//! A review as text: a line for each shot, then the figures.

use super::console::{Console, ExitReason};
use super::friend::chat;
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::analysis::review::{accuracy, rough_shot_count, rounded_luck};
use crate::play::finished_battle::FinishedBattle;
use crate::rules::battle::Seat;
use crate::rules::strings::pluralize;
use crate::strategy::odds::OddsPrecision;
use indicatif::ProgressBar;

const ADMIRAL_LUCK_NOTE: &str =
    "The Admiral hides its ships from just these odds, so part of this Luck is its hiding, not chance.";

pub fn print_review(battle: &FinishedBattle, seat: Seat, console: &mut Console) -> Result<(), ExitReason> {
    let subject = battle.review_input(seat);
    console.print_line(format_args!(
        "Shots by {}. Chances are {}.",
        battle.state.participant(seat),
        precision_caveat(OddsPrecision::Exact)
    ))?;
    let mut shots = Vec::new();
    for reviewed in subject.clone().review_shots() {
        let about = if reviewed.outlook.precision == OddsPrecision::Exact {
            ""
        } else {
            "about "
        };
        let remark = match reviewed.mistake {
            Some(mistake) => format!("  Mistake: {mistake}"),
            None if reviewed.outlook.precision == OddsPrecision::Rough => "  Rough odds".into(),
            None => String::new(),
        };
        console.print_line(format_args!(
            "{:3}  {:3}  {:4}  {about}{:3}%  best {:3} {:3}%{remark}",
            shots.len() + 1,
            reviewed.shot.square.to_string(),
            reviewed.shot.answer.as_str(),
            rounded_percent(reviewed.chance()),
            reviewed.likeliest.to_string(),
            rounded_percent(reviewed.best_chance()),
        ))?;
        shots.push(reviewed);
    }
    console.print_line(format_args!("Accuracy {}%", rounded_percent(accuracy(&shots))))?;
    console.print_line(format_args!("Luck {:+.1}", rounded_luck(&shots)))?;
    let rough = Some(rough_shot_count(&shots))
        .filter(|&rough| rough > 0)
        .map(|rough| pluralize(rough, "shot"));
    console
        .print_lines(rough.map(|rough| format!("The odds were rough for {rough}, so these figures are rough too.")))?;
    console.print_lines(battle.is_luck_skewed_by_admiral(seat).then_some(ADMIRAL_LUCK_NOTE))?;
    if let Some(volleys) = subject.admiral_volley_sizes() {
        // It shows only on a terminal.
        let spinner = ProgressBar::new_spinner().with_message("The Admiral is trying the same fleet");
        let needed: usize = volleys.inspect(|_| spinner.tick()).sum();
        spinner.finish_and_clear();
        console.print_line(format_args!("The Admiral needs {needed} shots on the same fleet"))?;
    }
    console.print_lines(
        battle
            .state
            .network
            .iter()
            .flat_map(|network| chat::chat_history_lines(&network.papers)),
    )
}
