//! A Battle's hint in the terminal.

use super::battle_display::draw_battle_diagram;
use super::explanation::Explanation;
use super::hint::TextHint;
use crate::rules::intel::Intel;
use crate::teaching::battle::BattleHint;
use crate::teaching::{DiagramMark, HintStep, MarkRole};

/// A hint, with the position that it is for.
pub struct BattleTextHint<'a> {
    pub hint: BattleHint,
    pub intel: &'a Intel,
}

impl TextHint for BattleTextHint<'_> {
    fn explain(&self, step: HintStep) -> Explanation {
        Explanation {
            board: draw_battle_diagram(self.intel, &self.hint.diagram(step)),
            text: self.hint.english(step),
        }
    }

    fn piped_lines(&self) -> Vec<String> {
        let mut lines = vec![self.hint.english(HintStep::Look), self.hint.english(HintStep::Idea)];
        // The idea's text speaks of marked squares, which a pipe cannot see.
        for mark in self.hint.diagram(HintStep::Idea).marks {
            if let DiagramMark::Area { squares, role } = mark
                && role == MarkRole::Possible
            {
                let names: Vec<String> = squares.iter().map(ToString::to_string).collect();
                lines.push(format!("Marked: {}", names.join(" ")));
            }
        }
        lines.push(self.hint.english(HintStep::Move));
        lines
    }
}
