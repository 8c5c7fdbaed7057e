//! Turns a reason into what the window shows of it: words, a diagram, and the rings that the words name.

use super::appearance::{buoy_index, lettered_ring, pinned_rings};
use crate::window::board::lettered_rings::{LetteredRing, ring_letter};
use crate::window::i18n::{Phrase, sonar_paragraph};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Hunt;
use dead_reckoning::teaching::sonar::SonarSentence;
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};
use std::collections::BTreeSet;

/// A step of a hint, a verdict or a lesson, ready to be shown.
#[derive(Clone)]
pub struct SonarExplanation {
    pub text: Phrase,
    pub diagram: Diagram,
    /// The rings that the text names by their letters.
    pub rings: Vec<LetteredRing>,
}

impl SonarExplanation {
    /// `hunt` is the position that the sentences and the diagram are about.
    pub fn new(hunt: &Hunt, sentences: &[SonarSentence], diagram: Diagram) -> Self {
        let named_buoys: BTreeSet<Square> = sentences.iter().flat_map(SonarSentence::buoys).collect();
        let buoys_with_ships: BTreeSet<Square> = sentences
            .iter()
            .filter(|sentence| {
                !matches!(
                    sentence,
                    SonarSentence::TooNear { .. } | SonarSentence::InsideRing { .. }
                )
            })
            .flat_map(SonarSentence::buoys)
            .collect();

        let mut rings = Vec::new();
        for buoy in named_buoys {
            // Letters on any other square would give away more than the diagram does.
            let has_letter = |square| buoys_with_ships.contains(&buoy) && is_marked_possible(&diagram, square);
            rings.extend(lettered_ring(hunt, buoy, has_letter));
        }
        rings.sort_by_key(|ring| ring.index);

        Self {
            text: sonar_paragraph(sentences, &|buoy| ring_letter(buoy_index(hunt, buoy))),
            diagram,
            rings,
        }
    }

    /// The same for the first step of a hint. The outlines of several rings would run together, so each of those is
    /// shown as if it were pinned.
    pub fn where_to_look(hunt: &Hunt, sentences: &[SonarSentence], diagram: Diagram) -> Self {
        let mut explanation = Self::new(hunt, sentences, diagram);
        if explanation.rings.len() > 1 {
            let squares: Vec<Square> = explanation.rings.iter().map(|ring| ring.buoy).collect();
            explanation.rings = pinned_rings(hunt, &squares);
            let role = MarkRole::Evidence;
            explanation.diagram.marks = vec![DiagramMark::Area { squares, role }];
        }
        explanation
    }

    /// Whether the diagram says which squares are ruled out or possible.
    pub fn draws_argument(&self) -> bool {
        let is_argument = |mark: &DiagramMark| match mark {
            DiagramMark::Area { role, .. } => matches!(role, MarkRole::RuledOut | MarkRole::Possible),
            _ => false,
        };
        self.diagram.marks.iter().any(is_argument)
    }

    /// Whether the diagram marks this square as ruled out or possible. The board's own hatching would confuse that.
    pub fn argues_about(&self, square: Square) -> bool {
        self.diagram.marks.iter().any(|mark| match mark {
            DiagramMark::Area { squares, role } => {
                matches!(role, MarkRole::RuledOut | MarkRole::Possible) && squares.contains(&square)
            }
            _ => false,
        })
    }
}

fn is_marked_possible(diagram: &Diagram, square: Square) -> bool {
    diagram.marks.iter().any(|mark| match mark {
        DiagramMark::Area { squares, role } => *role == MarkRole::Possible && squares.contains(&square),
        _ => false,
    })
}
