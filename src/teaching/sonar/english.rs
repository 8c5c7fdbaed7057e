//! The English for each [`SonarSentence`].

use super::sentence::SonarSentence;
use crate::rules::grid::Square;

/// The sentences one after another, on one line.
pub fn paragraph(sentences: &[SonarSentence]) -> String {
    let texts: Vec<String> = sentences.iter().map(sentence).collect();
    texts.join(" ")
}

/// The text of one sentence. One that uses a named idea begins with the name.
pub fn sentence(sentence: &SonarSentence) -> String {
    match sentence {
        SonarSentence::LookAtRings { buoys } => format!(
            "Look at {}. A ring is the squares that are just as many steps from a buoy as its number.",
            rings(buoys)
        ),
        SonarSentence::LookAtOpenWater => "Look at the open water, which no ring reaches.".into(),
        SonarSentence::TooNear { buoys } => {
            format!(
                "Too near: no ship is inside {}, so cross out those squares.",
                rings(buoys)
            )
        }
        SonarSentence::TooNearEverywhere => "Too near: first cross out every square that is inside any ring.".into(),
        SonarSentence::InsideRing { square, buoy, distance } => format!(
            "Too near: the buoy at {} shows {distance}, and {} is nearer to it than that, so no ship is there.",
            label(buoy),
            label(square)
        ),
        SonarSentence::Echo { buoy, sunk } => format!(
            "Echo: the buoy at {} kept its number when the ship at {} sank, so another ship is on the same ring.",
            label(buoy),
            label(sunk)
        ),
        SonarSentence::LastSquare { buoy, distance } => format!(
            "Last square: the buoy at {} shows {distance}, so its ring has a ship, and only one square of it is left.",
            label(buoy)
        ),
        SonarSentence::Counting { buoys } => counting(buoys),
        SonarSentence::LastShipCrossing { buoys } => {
            format!("Crossing: only one ship is left, so it is where {} meet.", rings(buoys))
        }
        SonarSentence::Crossing { apart, buoys } => crossing(apart, buoys),
        SonarSentence::OneSharedSquare => "They meet on only one of the squares left.".into(),
        SonarSentence::NowhereElse => "That accounts for every ship, so cross out all other squares.".into(),
        SonarSentence::ShipAt { square } => format!("So a ship is at {}.", label(square)),
        SonarSentence::NoShipAt { square } => format!("So no ship is at {}.", label(square)),
        SonarSentence::EveryLayout => "Every way to give each ring a ship uses one same square.".into(),
        SonarSentence::NoLayout { square } => format!(
            "With a ship at {}, too few would be left to put one on every ring.",
            label(square)
        ),
        SonarSentence::NothingCertain => "No square is certain.".into(),
        SonarSentence::LikeliestOnRings { buoys } => match buoys.len() {
            1 => format!("Every ring has a ship, and the best chance is on {}.", rings(buoys)),
            _ => format!(
                "The best chance is where {} meet: one ship there would explain each.",
                rings(buoys)
            ),
        },
        SonarSentence::LikeliestOffRings => "The best chance is in open water, where a miss leaves a new ring.".into(),
        SonarSentence::Likeliest { square, percent } => {
            format!("No square is likelier than {}, at {percent}%.", label(square))
        }
        SonarSentence::LessLikely { square, percent } => format!(
            "The chance of a ship at {} is {percent}%, and another square is likelier.",
            label(square)
        ),
        SonarSentence::Guess { square, percent } => format!(
            "A shot at {} is a guess, at {percent}%, and another square is certain.",
            label(square)
        ),
        SonarSentence::WasRuledOut { square } => format!("No ship could be at {}.", label(square)),
        SonarSentence::WasCertain { square } => format!("A ship was certain at {}.", label(square)),
        SonarSentence::Unavailable { square } => format!("You cannot fire at {}.", label(square)),
    }
}

fn counting(buoys: &[Square]) -> String {
    match buoys.len() {
        1 => format!(
            "Counting: only one ship is left, and it is on {}. Cross out every square off that ring.",
            rings(buoys)
        ),
        count => format!(
            "Counting: {count} ships are left, and {} share none of the squares left, so each has one ship. \
             Cross out every square off those rings.",
            rings(buoys)
        ),
    }
}

fn crossing(apart: &[Square], buoys: &[Square]) -> String {
    let ship_count = apart.len() + 1;
    let first_part = match apart.len() {
        1 => format!("One is on {}, which shares none of the squares left with", rings(apart)),
        _ => format!(
            "One is on each of {}, which share none of the squares left with each other or with",
            rings(apart)
        ),
    };
    format!(
        "Crossing: {ship_count} ships are left. {first_part} {}. So those have one ship between them, where they meet.",
        rings(buoys)
    )
}

/// Names the rings of these buoys. A square has a comma in it, so a long list is divided by semicolons.
fn rings(buoys: &[Square]) -> String {
    let labels: Vec<String> = buoys.iter().map(label).collect();
    match &labels[..] {
        [] => "the rings".into(),
        [only] => format!("the ring of the buoy at {only}"),
        [others @ .., last] => format!("the rings of the buoys at {} and {last}", others.join("; ")),
    }
}

fn label(square: &Square) -> String {
    square.numeric_label()
}
