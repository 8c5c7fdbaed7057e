//! Phrases for the hints, verdicts and lessons of Sonar and Logic.
//!
//! They name a buoy and its ring by the letter that the board shows, since a list of squares is hard to follow.

use super::{MessageValue, Phrase};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::teaching::sonar::SonarSentence;

/// The sentences one after another. `letter_of` gives the letter of the buoy on a square.
pub fn sonar_paragraph(sentences: &[SonarSentence], letter_of: &impl Fn(Square) -> String) -> Phrase {
    sentences
        .iter()
        .map(|sentence| sentence_phrase(sentence, letter_of))
        .reduce(|first, second| say!("sonar-sentences", first, second))
        .unwrap_or_else(|| say!("sonar-nothing-certain"))
}

fn sentence_phrase(sentence: &SonarSentence, letter_of: &impl Fn(Square) -> String) -> Phrase {
    let letters = |buoys: &[Square]| {
        let mut letters: Vec<String> = buoys.iter().map(|&buoy| letter_of(buoy)).collect();
        letters.sort();
        MessageValue::list(letters)
    };

    match sentence {
        SonarSentence::LookAtRings { buoys } => {
            say!("sonar-look-at-rings", rings = letters(buoys), count = buoys.len())
        }
        SonarSentence::LookAtOpenWater => say!("sonar-look-at-open-water"),
        SonarSentence::TooNear { buoys } => say!("sonar-too-near", rings = letters(buoys), count = buoys.len()),
        SonarSentence::TooNearEverywhere => say!("sonar-too-near-everywhere"),
        SonarSentence::InsideRing { square, buoy, distance } => say!(
            "sonar-inside-ring",
            ring = letter_of(*buoy),
            distance = *distance,
            square = square.numeric_label()
        ),
        SonarSentence::Echo { buoy, sunk } => {
            say!("sonar-echo", ring = letter_of(*buoy), square = sunk.numeric_label())
        }
        SonarSentence::LastSquare { buoy, distance } => {
            say!("sonar-last-square", ring = letter_of(*buoy), distance = *distance)
        }
        SonarSentence::Counting { buoys } => say!("sonar-counting", rings = letters(buoys), count = buoys.len()),
        SonarSentence::LastShipCrossing { buoys } => say!("sonar-last-ship-crossing", rings = letters(buoys)),
        SonarSentence::Crossing { apart, buoys } => say!(
            "sonar-crossing",
            ships = apart.len() + 1,
            apart = letters(apart),
            count = apart.len(),
            rings = letters(buoys)
        ),
        SonarSentence::OneSharedSquare => say!("sonar-one-shared-square"),
        SonarSentence::NowhereElse => say!("sonar-nowhere-else"),
        SonarSentence::ShipAt { square } => say!("sonar-ship-at", square = square.numeric_label()),
        SonarSentence::NoShipAt { square } => say!("sonar-no-ship-at", square = square.numeric_label()),
        SonarSentence::EveryLayout => say!("sonar-every-layout"),
        SonarSentence::NoLayout { square } => say!("sonar-no-layout", square = square.numeric_label()),
        SonarSentence::NothingCertain => say!("sonar-nothing-certain"),
        SonarSentence::LikeliestOnRings { buoys } => {
            say!("sonar-likeliest-on-rings", rings = letters(buoys), count = buoys.len())
        }
        SonarSentence::LikeliestOffRings => say!("sonar-likeliest-off-rings"),
        SonarSentence::Likeliest { square, percent } => {
            say!("sonar-likeliest", square = square.numeric_label(), chance = *percent)
        }
        SonarSentence::LessLikely { square, percent } => {
            say!("sonar-less-likely", square = square.numeric_label(), chance = *percent)
        }
        SonarSentence::Guess { square, percent } => {
            say!("sonar-guess", square = square.numeric_label(), chance = *percent)
        }
        SonarSentence::WasRuledOut { square } => say!("sonar-was-ruled-out", square = square.numeric_label()),
        SonarSentence::WasCertain { square } => say!("sonar-was-certain", square = square.numeric_label()),
        SonarSentence::Unavailable { square } => say!("sonar-unavailable", square = square.numeric_label()),
    }
}
