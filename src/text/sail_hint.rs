//! A voyage's hint in the terminal.

use super::explanation::Explanation;
use super::hint::TextHint;
use super::sail_display::draw_sail_diagram;
use crate::rules::sail::Sail;
use crate::teaching::HintStep;
use crate::teaching::sail::{SailHint, in_english};

/// A hint, with the position that it is for.
pub struct SailTextHint<'a> {
    pub hint: SailHint,
    pub sail: &'a Sail,
}

impl TextHint for SailTextHint<'_> {
    fn explain(&self, step: HintStep) -> Explanation {
        Explanation {
            board: draw_sail_diagram(self.sail, &self.hint.diagram(step)),
            text: self.hint.english(step),
        }
    }

    fn piped_lines(&self) -> Vec<String> {
        let mut lines = vec![self.hint.english(HintStep::Look), self.hint.english(HintStep::Idea)];
        // The first sentence is the one that scripts look for, so it has a line to itself.
        let sentences = self.hint.sentences(HintStep::Move);
        if let Some((first, others)) = sentences.split_at_checked(1) {
            lines.extend([in_english(first), in_english(others)]);
        }
        lines
    }
}
