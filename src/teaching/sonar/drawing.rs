//! Draws rings and proofs as diagrams.

use super::clues::SonarClues;
use super::mask::{self, HuntMask};
use super::proof::SonarProof;
use super::reason::{SonarReason, SonarRing, buoys_of, on_all, on_any};
use crate::rules::grid::Square;
use crate::teaching::{Diagram, DiagramMark, MarkRole};

/// Adds a mark for the squares, if there are any.
pub(super) fn add_area(diagram: &mut Diagram, squares: HuntMask, role: MarkRole) {
    if squares != 0 {
        let squares = mask::squares(squares).collect();
        diagram.marks.push(DiagramMark::Area { squares, role });
    }
}

/// Singles out one square.
pub(super) fn add_square(diagram: &mut Diagram, square: Square, role: MarkRole) {
    add_area(diagram, mask::bit(square), role);
}

fn add_buoys(diagram: &mut Diagram, rings: &[SonarRing]) {
    add_area(diagram, mask::from_squares(&buoys_of(rings)), MarkRole::Evidence);
}

/// The buoys and their whole rings, with nothing to tell one square of a ring from another.
pub(super) fn whole_rings(rings: &[SonarRing]) -> Diagram {
    let mut diagram = Diagram::default();
    for ring in rings {
        add_area(&mut diagram, ring.squares(), MarkRole::Evidence);
    }
    add_buoys(&mut diagram, rings);
    diagram
}

/// The buoys, and the open squares of each of their rings.
pub(super) fn open_rings(clues: &SonarClues, rings: &[SonarRing]) -> Diagram {
    let open = clues.position().open;
    let mut diagram = Diagram::default();
    add_area(
        &mut diagram,
        on_any(rings) & clues.untried() & !open,
        MarkRole::RuledOut,
    );
    for ring in rings {
        add_area(&mut diagram, ring.squares() & open, MarkRole::Possible);
    }
    add_buoys(&mut diagram, rings);
    diagram
}

/// What the proof crosses out, what is left of each of its rings, and its buoys. Its square is not singled out.
///
/// The last crossing is left for the player to see: its rings are drawn with all the squares that they had before it.
pub(super) fn argument(clues: &SonarClues, proof: &SonarProof) -> Diagram {
    let rings = proof.rings_with_ships();
    let mut left = clues.untried();
    let mut crossed_out = 0;
    let mut evidence = mask::from_squares(&buoys_of(&rings));
    for (index, reason) in proof.reasons.iter().enumerate() {
        let is_last = index + 1 == proof.reasons.len();
        match reason {
            SonarReason::TooNear { rings } => {
                for ring in rings {
                    crossed_out |= left & ring.inside();
                    left &= !ring.inside();
                }
                if proof.names_buoys_of(rings) {
                    evidence |= mask::from_squares(&buoys_of(rings));
                }
            }
            SonarReason::Echo { sunk, .. } => evidence |= mask::bit(*sunk),
            SonarReason::Counting { rings } => left &= on_any(rings),
            SonarReason::Crossing { apart, rings } if !is_last => left &= on_any(apart) | on_all(rings),
            SonarReason::Crossing { .. } | SonarReason::LastSquare { .. } => {}
        }
    }
    crossed_out |= on_any(&rings) & clues.untried() & !left;

    let mut diagram = Diagram::default();
    let last_ring = match proof.reasons.last() {
        Some(&SonarReason::LastSquare { ring }) => Some(ring),
        _ => None,
    };
    // To draw only what is left of this ring would give the square away.
    if let Some(ring) = last_ring {
        add_area(&mut diagram, ring.squares(), MarkRole::Evidence);
    }
    add_area(&mut diagram, crossed_out, MarkRole::RuledOut);
    for &ring in &rings {
        if Some(ring) != last_ring {
            add_area(&mut diagram, ring.squares() & left, MarkRole::Possible);
        }
    }
    add_area(&mut diagram, evidence, MarkRole::Evidence);
    diagram
}
