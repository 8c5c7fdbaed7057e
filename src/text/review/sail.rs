//! The review of a voyage that has been won: its score, a line for each move that cost something, and the lessons.

use super::lesson::{TextLesson, TryOutcome, print_lessons, with_idea_name};
use super::print_row;
use crate::play::sail::record_route_printed;
use crate::rules::sail::Sail;
use crate::rules::strings::pluralize;
use crate::state::SailState;
use crate::store::Store;
use crate::teaching::Diagram;
use crate::teaching::sail::{SailLesson, SailMistake, SailMoveCost, SailReview, SailVerdict, in_english};
use crate::text::ExitReason;
use crate::text::console::Console;
use crate::text::explanation::Explanation;
use crate::text::sail::validate;
use crate::text::sail_display::draw_sail_diagram;

/// Prints the review of a voyage's current moves. Moves that were undone are left out.
///
/// Its lessons show parts of a par route, so later voyages on the chart then count as helped.
pub fn print_review(state: &SailState, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    let sail = &state.sail;
    if let Some(par) = state.par {
        let moves = pluralize(sail.current_moves().len(), "move");
        console.print_wrapped(&format!("{}: {moves} against par {par}", state.title))?;
    }

    let review = SailReview::new(sail);
    if review.mistakes.is_empty() {
        return console.print_wrapped("Every move was on a shortest route.");
    }
    record_route_printed(state.clone(), store);
    for mistake in &review.mistakes {
        print_mistake(mistake, sail, console)?;
    }

    let mut text_lessons = Vec::new();
    for lesson in review.lessons {
        let position = lesson.position(sail);
        text_lessons.push(SailTextLesson { lesson, position });
    }
    print_lessons(&text_lessons, console)
}

/// Prints a move's number, its heading and where it ended, and then its idea and its cost.
fn print_mistake(mistake: &SailMistake, sail: &Sail, console: &mut Console) -> Result<(), ExitReason> {
    let number = mistake.move_number;
    let sail_move = sail.current_moves()[number - 1];
    let heading = sail_move.heading.name();
    let end = sail_move.ship.square.numeric_label();

    let cost = match mistake.cost {
        SailMoveCost::Nothing => return Ok(()),
        SailMoveCost::Moves(moves) => format!("It cost {}.", pluralize(moves, "extra move")),
        SailMoveCost::Voyage => "It lost the voyage.".into(),
    };
    let remark = format!("Mistake: {}", with_idea_name(mistake.idea, &cost));
    print_row(&format!("{number:3}  {heading:5} to {end:5}"), Some(remark), console)
}

/// A lesson, with the voyage as it stood before the mistake.
struct SailTextLesson {
    lesson: SailLesson,
    position: Sail,
}

impl SailTextLesson {
    fn explain(&self, verdict: &SailVerdict) -> Explanation {
        Explanation {
            board: draw_sail_diagram(&self.position, &verdict.diagram()),
            text: with_idea_name(verdict.idea(), &verdict.english()),
        }
    }
}

impl TextLesson for SailTextLesson {
    const MOVE_FORM: &'static str = "a better way, n, s, e or w";

    fn question(&self) -> Explanation {
        Explanation {
            board: draw_sail_diagram(&self.position, &Diagram::default()),
            text: in_english(&self.lesson.introduction()),
        }
    }

    fn answer(&self) -> Explanation {
        self.explain(self.lesson.verdict())
    }

    fn judge(&self, input: &str) -> TryOutcome {
        let Some(heading) = validate(input) else {
            return TryOutcome::Invalid("That is not a direction.".into());
        };
        let verdict = self.lesson.judge(heading);
        if verdict.is_best() {
            TryOutcome::Right(self.explain(verdict))
        } else {
            TryOutcome::Wrong(self.explain(verdict))
        }
    }
}
