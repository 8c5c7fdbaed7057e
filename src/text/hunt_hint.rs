//! A hint for Sonar or Logic in the terminal.

use super::explanation::Explanation;
use super::hint::TextHint;
use super::hunt_display::draw_hunt_diagram;
use crate::rules::hunt::Hunt;
use crate::teaching::HintStep;
use crate::teaching::sonar::english::paragraph;
use crate::teaching::sonar::{SonarClues, SonarHint};

/// A hint, with the position that it is for.
pub struct HuntTextHint {
    hunt: Hunt,
    clues: SonarClues,
    hint: SonarHint,
}

impl HuntTextHint {
    /// `None` in Classic, which is pure luck, and once the game is over.
    pub fn new(hunt: &Hunt) -> Option<Self> {
        let clues = SonarClues::from_hunt(hunt)?;
        Some(Self {
            hunt: hunt.clone(),
            hint: SonarHint::new(&clues)?,
            clues,
        })
    }

    fn text(&self, step: HintStep) -> String {
        paragraph(&self.hint.sentences(step))
    }
}

impl TextHint for HuntTextHint {
    fn explain(&self, step: HintStep) -> Explanation {
        let mut text = self.text(step);
        if step == HintStep::Move {
            let square = self.hint.square();
            text += &format!(" Try column {}, row {}.", square.col, square.row);
        }
        Explanation {
            board: draw_hunt_diagram(&self.hunt, &self.hint.diagram(&self.clues, step)),
            text,
        }
    }

    fn piped_lines(&self) -> Vec<String> {
        let square = self.hint.square().numeric_label();
        let percent = self.hint.percent();
        vec![
            self.text(HintStep::Look),
            self.text(HintStep::Idea),
            format!("Try {square}: by the buoys, no square is likelier ({percent}%)."),
        ]
    }
}
