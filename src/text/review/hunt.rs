//! The review of a finished Sonar or Logic hunt: a line for each shot, the totals, and the lessons.

use super::lesson::{TextLesson, TryOutcome, print_lessons, with_idea_name};
use super::print_row;
use crate::rules::hunt::{Hunt, parse_target};
use crate::rules::strings::pluralize;
use crate::teaching::sonar::english::paragraph;
use crate::teaching::sonar::{self, SonarClues, SonarHint, SonarLesson, SonarOdds, SonarVerdict};
use crate::teaching::{Diagram, DiagramMark, MarkRole};
use crate::text::ExitReason;
use crate::text::console::Console;
use crate::text::explanation::Explanation;
use crate::text::hunt_display::draw_hunt_diagram;

/// Prints the review of a hunt that has buoys.
pub fn print_review(hunt: &Hunt, console: &mut Console) -> Result<(), ExitReason> {
    console.print_wrapped("Your shots. Chances are by the buoys.")?;
    for index in 0..hunt.shots().len() {
        print_shot(hunt, index, console)?;
    }
    let shot_count = hunt.shots().len();
    let miss_count = hunt.miss_count();
    console.print_line(format_args!("{}, {miss_count} missed", pluralize(shot_count, "shot")))?;

    let mut text_lessons = Vec::new();
    for lesson in lessons(hunt) {
        let position = position_before(hunt, lesson.clues.shots().len());
        text_lessons.push(HuntTextLesson { lesson, position });
    }
    if text_lessons.is_empty() {
        return console.print_wrapped("There is no miss that a named idea would have saved.");
    }
    print_lessons(&text_lessons, console)
}

/// The misses that are worth trying again. There are none in Classic.
pub fn lessons(hunt: &Hunt) -> Vec<SonarLesson> {
    if !hunt.variant().has_buoys() {
        return Vec::new();
    }
    sonar::review(hunt.ships(), hunt.starting_buoys(), hunt.shots())
}

fn position_before(hunt: &Hunt, shot_index: usize) -> Hunt {
    hunt.with_shots(&hunt.shots()[..shot_index])
}

/// Prints a shot's number, square, answer and chance, the best square and its chance, and why it was a mistake if it
/// was one.
fn print_shot(hunt: &Hunt, index: usize, console: &mut Console) -> Result<(), ExitReason> {
    let Some(clues) = SonarClues::from_hunt(&position_before(hunt, index)) else {
        return Ok(());
    };
    let Some(hint) = SonarHint::new(&clues) else {
        return Ok(());
    };
    let square = hunt.shots()[index];
    let verdict = SonarVerdict::new(&clues, square);

    let number = index + 1;
    let label = square.numeric_label();
    let answer = if hunt.ships().contains(&square) { "HIT" } else { "MISS" };
    let percent = SonarOdds::new(&clues).chance(square).percent();
    let best_label = if verdict.is_best() { square } else { hint.square() }.numeric_label();
    let best_percent = hint.percent();
    let row = format!("{number:3}  {label}  {answer:4}  {percent:3}%  best {best_label} {best_percent:3}%");

    let text = paragraph(&verdict.sentences());
    let remark = match verdict {
        // The text of a proof names its own ideas.
        SonarVerdict::RuledOut { .. } => Some(format!("Mistake: {text}")),
        SonarVerdict::Guess { .. } => Some(format!("Mistake: {}", with_idea_name(hint.idea(), &text))),
        SonarVerdict::Best(_) | SonarVerdict::LessLikely { .. } | SonarVerdict::Unavailable { .. } => None,
    };
    print_row(&row, remark, console)
}

/// A lesson, with the game as it stood before the miss.
struct HuntTextLesson {
    lesson: SonarLesson,
    position: Hunt,
}

impl HuntTextLesson {
    fn explain(&self, diagram: &Diagram, text: String) -> Explanation {
        let board = draw_hunt_diagram(&self.position, diagram);
        Explanation { board, text }
    }
}

impl TextLesson for HuntTextLesson {
    const MOVE_FORM: &'static str = "a better square, as column,row";

    fn question(&self) -> Explanation {
        let marks = vec![DiagramMark::Area {
            squares: vec![self.lesson.played],
            role: MarkRole::Played,
        }];
        let number = self.position.shots().len() + 1;
        let played = self.lesson.played.numeric_label();
        let ships = pluralize(self.position.ships_left(), "ship");
        let text = format!("Shot {number} missed at {played}, with {ships} left.");
        self.explain(&Diagram { marks }, text)
    }

    fn answer(&self) -> Explanation {
        self.explain(&self.lesson.diagram(), paragraph(&self.lesson.sentences()))
    }

    fn judge(&self, input: &str) -> TryOutcome {
        let square = match parse_target(input) {
            Ok(square) => square,
            Err(error) => return TryOutcome::Invalid(error.to_string()),
        };
        let verdict = self.lesson.judge(square);
        let text = paragraph(&verdict.sentences());
        let diagram = verdict.diagram(&self.lesson.clues);
        match verdict {
            SonarVerdict::Unavailable { .. } => TryOutcome::Invalid(text),
            SonarVerdict::Best(_) => TryOutcome::Right(self.explain(&diagram, format!("Yes. {text}"))),
            _ => TryOutcome::Wrong(self.explain(&diagram, format!("No. {text}"))),
        }
    }
}
