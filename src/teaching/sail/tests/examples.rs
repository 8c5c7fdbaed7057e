//! Tests of particular positions.

use crate::rules::chart::Chart;
use crate::rules::sail::{Sail, SailOrder};
use crate::teaching::sail::{SailHint, SailReview};
use crate::teaching::{HintStep, Idea};
use crate::testing::chart_from_rows;

/// A game after the orders that these letters stand for.
fn sail_after(rows: &str, letters: &str) -> Sail {
    let mut sail = Sail::new(chart_from_rows(rows).into());
    for letter in letters.chars() {
        sail.apply_order(SailOrder::from_letter(letter).unwrap()).unwrap();
    }
    sail
}

#[test]
fn only_the_last_step_names_the_move() {
    let hint = SailHint::new(&sail_after("C~~S>C/.....H", "")).unwrap();
    assert_eq!(hint.idea(), Some(Idea::OneWay));
    for step in [HintStep::Look, HintStep::Idea] {
        assert!(!hint.english(step).to_lowercase().contains("west"));
    }
    let last_step = hint.english(HintStep::Move);
    assert!(last_step.starts_with("Steer west. From here the voyage takes 8 moves."));
}

#[test]
fn a_lost_voyage_says_when_why_and_how_far_to_undo() {
    let hint = SailHint::new(&sail_after("C~~S>C/.....H", "wrwees")).unwrap();
    assert_eq!(
        HintStep::ALL.map(|step| hint.english(step)),
        [
            "The voyage was lost at move 3, from 3,0.",
            "Dead end. East enters the current at 4,0, which carries you to where no route leads back to the cargo at 0,0.",
            "The voyage can no longer be won from here. Undo, or restart. Undo 2 moves, and it can be won again.",
        ]
    );
}

#[test]
fn a_review_ignores_moves_that_were_undone_or_restarted() {
    let sail = sail_after("C~~S>C/.....H", "erweuwweeees");
    assert!(sail.ship().is_safe());
    assert_eq!(SailReview::new(&sail), SailReview::default());
}

#[test]
fn free_sailing_has_no_hint_and_no_review() {
    let sail = Sail::new(Chart::init_map().into());
    assert_eq!(SailHint::new(&sail), None);
    assert_eq!(SailReview::new(&sail), SailReview::default());
}

#[test]
fn hints_and_reviews_on_the_largest_chart_survive_serialisation() {
    let mut rows = vec!["~".repeat(64); 64];
    rows[0] = format!("{}S{}~", "~".repeat(40), ">".repeat(22));
    rows[5] = format!("{}C~C~C~C~C~C~C~CH", "~".repeat(48));
    for letters in ["", "swn", "wn"] {
        let sail = sail_after(&rows.join("/"), letters);
        let hint = SailHint::new(&sail).unwrap();
        let review = SailReview::new(&sail);
        let hint_json = serde_json::to_string(&hint).unwrap();
        let review_json = serde_json::to_string(&review).unwrap();
        assert_eq!(serde_json::from_str::<SailHint>(&hint_json).unwrap(), hint);
        assert_eq!(serde_json::from_str::<SailReview>(&review_json).unwrap(), review);
    }
}
