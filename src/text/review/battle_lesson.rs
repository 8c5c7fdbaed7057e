//! A lesson of a Battle's review in the terminal.

use super::lesson::{TextLesson, TryOutcome, with_idea_name};
use crate::analysis::review::ReviewedShot;
use crate::rules::intel::Intel;
use crate::rules::notation::parse_squares;
use crate::teaching::battle::{ExplainedMistake, SecondTry, ShotComparison, explain_second_try};
use crate::teaching::{Diagram, DiagramMark, MarkRole};
use crate::text::battle_display::draw_battle_diagram;
use crate::text::explanation::Explanation;

/// A mistake, with all the reviewed shots of its game.
pub struct BattleTextLesson<'a> {
    pub shots: &'a [ReviewedShot],
    pub mistake: &'a ExplainedMistake,
}

/// The name of a comparison's idea, and its sentence.
pub fn comparison_text(comparison: &ShotComparison) -> String {
    with_idea_name(comparison.idea(), &comparison.english())
}

impl BattleTextLesson<'_> {
    /// What the shooter knew before the mistake.
    fn intel(&self) -> &Intel {
        &self.shots[self.mistake.shot_index].snapshot.intel
    }

    /// `opening` comes before the comparison's own text.
    fn explain(&self, opening: &str, comparison: &ShotComparison) -> Explanation {
        Explanation {
            board: draw_battle_diagram(self.intel(), &comparison.diagram()),
            text: format!("{opening}{}", comparison_text(comparison)),
        }
    }
}

impl TextLesson for BattleTextLesson<'_> {
    const MOVE_FORM: &'static str = "a better square";

    fn question(&self) -> Explanation {
        let played = self.mistake.comparison.played.square;
        let marks = vec![DiagramMark::Area {
            squares: vec![played],
            role: MarkRole::Played,
        }];
        let number = self.mistake.shot_index + 1;
        let lengths: Vec<String> = self.intel().lengths_afloat().iter().map(u8::to_string).collect();
        Explanation {
            board: draw_battle_diagram(self.intel(), &Diagram { marks }),
            text: format!("Shot {number} was at {played}. Lengths afloat: {}.", lengths.join(", ")),
        }
    }

    fn answer(&self) -> Explanation {
        self.explain("", &self.mistake.comparison)
    }

    fn judge(&self, input: &str) -> TryOutcome {
        let squares = match parse_squares(input) {
            Ok(squares) => squares,
            Err(error) => return TryOutcome::Invalid(error.to_string()),
        };
        let [square] = squares[..] else {
            return TryOutcome::Invalid("Give one square".into());
        };
        if let Err(error) = self.intel().check_aim(square) {
            return TryOutcome::Invalid(error.to_string());
        }

        match explain_second_try(self.shots, self.mistake.shot_index, square) {
            Some(SecondTry::Good(comparison)) => {
                TryOutcome::Right(self.explain(&format!("Yes, {square} is a good shot. "), &comparison))
            }
            Some(SecondTry::Poor(comparison)) => {
                TryOutcome::Wrong(self.explain(&format!("No, {square} is a poor shot. "), &comparison))
            }
            None => TryOutcome::Invalid(format!("{square} was another shot of the same salvo")),
        }
    }
}
