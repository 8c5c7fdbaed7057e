//! The review of a finished Battle: a line for each shot, the totals, and the lessons.

use super::battle_lesson::{BattleTextLesson, comparison_text};
use super::lesson::print_lessons;
use super::print_row;
use crate::analysis::hints::{precision_caveat, rounded_percent};
use crate::analysis::review::{ReviewInput, ReviewedShot, accuracy, rough_shot_count, rounded_luck};
use crate::play::finished_battle::FinishedBattle;
use crate::rules::battle::Seat;
use crate::rules::strings::pluralize;
use crate::strategy::odds::OddsPrecision;
use crate::teaching::battle::{ExplainedMistake, ExplainedReview};
use crate::text::ExitReason;
use crate::text::console::{Console, is_interactive};
use crate::text::friend::chat::chat_history_lines;
use indicatif::ProgressBar;

const ADMIRAL_LUCK_NOTE: &str =
    "The Admiral hides its ships from just these odds, so part of this Luck is its hiding, not chance.";

/// Prints the review of one seat's shots. For a game with a friend, it prints the chat too.
pub fn print_review(battle: &FinishedBattle, seat: Seat, console: &mut Console) -> Result<(), ExitReason> {
    let review_input = battle.review_input(seat);
    let shooter = battle.state.participant(seat);
    let caveat = precision_caveat(OddsPrecision::Exact);
    console.print_wrapped(&format!("Shots by {shooter}. Chances are {caveat}."))?;

    let shots = review_and_print_shots(&review_input, console)?;
    print_accuracy_and_luck(&shots, console)?;
    if battle.is_luck_skewed_by_admiral(seat) {
        console.print_wrapped(ADMIRAL_LUCK_NOTE)?;
    }
    if let Some(admiral_shots) = count_admiral_shots(&review_input) {
        console.print_line(format_args!(
            "The Admiral needs {admiral_shots} shots on the same fleet"
        ))?;
    }

    let review = ExplainedReview::new(&shots);
    let to_lesson = |mistake| BattleTextLesson { shots: &shots, mistake };
    let lessons: Vec<BattleTextLesson> = review.lessons().into_iter().map(to_lesson).collect();

    // A player may quit at any lesson, and scripts expect the chat at the very end.
    if is_interactive() {
        print_chat(battle, console)?;
        print_lessons(&lessons, console)
    } else {
        print_lessons(&lessons, console)?;
        print_chat(battle, console)
    }
}

/// Reviews the shots, and prints the line of each. That can be slow, so each volley is printed as soon as it is ready.
fn review_and_print_shots(review_input: &ReviewInput, console: &mut Console) -> Result<Vec<ReviewedShot>, ExitReason> {
    // A mistake in a salvo cannot be explained without the rest of that salvo.
    let mut last_shots_of_volleys = Vec::new();
    for (_, volley_shots) in review_input.battle.shots_by_volley() {
        last_shots_of_volleys.extend(volley_shots.last().copied());
    }

    let mut shots = Vec::new();
    let mut printed_count = 0;
    for reviewed in review_input.clone().review_shots() {
        let ends_volley = last_shots_of_volleys.contains(&reviewed.shot);
        shots.push(reviewed);
        if ends_volley {
            for (index, shot) in shots.iter().enumerate().skip(printed_count) {
                print_row(&shot_line(index + 1, shot), remark(&shots, index), console)?;
            }
            printed_count = shots.len();
        }
    }
    Ok(shots)
}

/// What there is to say of the shot at this index: why it was a mistake, or that its odds were too rough to tell.
fn remark(shots: &[ReviewedShot], index: usize) -> Option<String> {
    if let Some(mistake) = ExplainedMistake::new(shots, index) {
        return Some(format!("Mistake: {}", comparison_text(&mistake.comparison)));
    }
    let is_rough = shots[index].snapshot.precision == OddsPrecision::Rough;
    is_rough.then(|| "Rough odds".into())
}

fn print_chat(battle: &FinishedBattle, console: &mut Console) -> Result<(), ExitReason> {
    match &battle.state.network {
        Some(network) => console.print_lines(chat_history_lines(&network.saved_game)),
        None => Ok(()),
    }
}

/// The line for one shot: its number, square, answer and chance, and then the best square and that one's chance.
fn shot_line(number: usize, reviewed: &ReviewedShot) -> String {
    let square = reviewed.shot.square.to_string();
    let answer = reviewed.shot.answer.as_str();
    let percent = rounded_percent(reviewed.chance());
    let best_square = reviewed.likeliest.to_string();
    let best_percent = rounded_percent(reviewed.best_chance());

    let precision = reviewed.snapshot.precision;
    let about = if precision == OddsPrecision::Exact {
        ""
    } else {
        "about "
    };

    format!("{number:3}  {square:3}  {answer:4}  {about}{percent:3}%  best {best_square:3} {best_percent:3}%")
}

fn print_accuracy_and_luck(shots: &[ReviewedShot], console: &mut Console) -> Result<(), ExitReason> {
    console.print_line(format_args!("Accuracy {}%", rounded_percent(accuracy(shots))))?;
    console.print_line(format_args!("Luck {:+.1}", rounded_luck(shots)))?;

    let rough_count = rough_shot_count(shots);
    if rough_count > 0 {
        let rough_shots = pluralize(rough_count, "shot");
        console.print_wrapped(&format!(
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
