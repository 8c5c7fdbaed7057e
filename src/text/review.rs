//! The output of `review --text`: a line for each shot of a finished Battle, and then the totals.

use super::ExitReason;
use super::console::Console;
use super::friend::chat::chat_history_lines;
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::analysis::review::{ReviewInput, ReviewedShot, accuracy, rough_shot_count, rounded_luck};
use crate::play::finished_battle::FinishedBattle;
use crate::rules::battle::Seat;
use crate::rules::strings::pluralize;
use crate::strategy::odds::OddsPrecision;
use indicatif::ProgressBar;

const ADMIRAL_LUCK_NOTE: &str =
    "The Admiral hides its ships from just these odds, so part of this Luck is its hiding, not chance.";

/// Prints the review of one seat's shots. For a game with a friend, the chat follows it.
pub fn print_review(battle: &FinishedBattle, seat: Seat, console: &mut Console) -> Result<(), ExitReason> {
    let review_input = battle.review_input(seat);
    let shooter = battle.state.participant(seat);
    let caveat = precision_caveat(OddsPrecision::Exact);
    console.print_line(format_args!("Shots by {shooter}. Chances are {caveat}."))?;

    // Reviewing a shot can be slow, so each is printed as soon as it is ready.
    let mut shots = Vec::new();
    for reviewed in review_input.clone().review_shots() {
        console.print_line(shot_line(shots.len() + 1, &reviewed))?;
        shots.push(reviewed);
    }

    print_accuracy_and_luck(&shots, console)?;
    if battle.is_luck_skewed_by_admiral(seat) {
        console.print_line(ADMIRAL_LUCK_NOTE)?;
    }
    if let Some(admiral_shots) = count_admiral_shots(&review_input) {
        console.print_line(format_args!(
            "The Admiral needs {admiral_shots} shots on the same fleet"
        ))?;
    }
    if let Some(network) = &battle.state.network {
        console.print_lines(chat_history_lines(&network.saved_game))?;
    }
    Ok(())
}

/// The line for one shot: its number, square, answer and chance, and then the best square and that one's chance.
fn shot_line(number: usize, reviewed: &ReviewedShot) -> String {
    let square = reviewed.shot.square.to_string();
    let answer = reviewed.shot.answer.as_str();
    let percent = rounded_percent(reviewed.chance());
    let best_square = reviewed.likeliest.to_string();
    let best_percent = rounded_percent(reviewed.best_chance());

    let precision = reviewed.outlook.precision;
    let about = if precision == OddsPrecision::Exact {
        ""
    } else {
        "about "
    };
    let remark = match reviewed.mistake {
        Some(mistake) => format!("  Mistake: {mistake}"),
        None if precision == OddsPrecision::Rough => "  Rough odds".into(),
        None => String::new(),
    };

    format!("{number:3}  {square:3}  {answer:4}  {about}{percent:3}%  best {best_square:3} {best_percent:3}%{remark}")
}

fn print_accuracy_and_luck(shots: &[ReviewedShot], console: &mut Console) -> Result<(), ExitReason> {
    console.print_line(format_args!("Accuracy {}%", rounded_percent(accuracy(shots))))?;
    console.print_line(format_args!("Luck {:+.1}", rounded_luck(shots)))?;

    let rough_count = rough_shot_count(shots);
    if rough_count > 0 {
        let rough_shots = pluralize(rough_count, "shot");
        console.print_line(format_args!(
            "The odds were rough for {rough_shots}, so these figures are rough too."
        ))?;
    }
    Ok(())
}

/// Has the Admiral fire at the same fleet, and returns how many shots it needs. `None` if that fleet is not known.
///
/// Meanwhile a spinner is shown, if standard error is a terminal.
fn count_admiral_shots(review_input: &ReviewInput) -> Option<usize> {
    let volley_sizes = review_input.admiral_volley_sizes()?;

    let spinner = ProgressBar::new_spinner().with_message("The Admiral is trying the same fleet");
    let mut shots = 0;
    for volley_size in volley_sizes {
        spinner.tick();
        shots += volley_size;
    }
    spinner.finish_and_clear();
    Some(shots)
}
