//! The twelve named voyages that come with the game, and the stars that a win earns.

use crate::rules::chart_text::{self, ChartParseError, TitledChart};

/// A voyage that comes with the game. It is an ordinary chart file, compiled into the program.
pub struct BuiltInVoyage {
    /// The contents of the chart file.
    text: &'static str,
}

/// The built-in voyages, in the order of their numbers.
pub const BUILT_IN_VOYAGES: [BuiltInVoyage; 12] = [
    BuiltInVoyage::new(include_str!("../../assets/voyages/01-first-light.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/02-a-full-hold.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/03-fair-tide.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/04-false-friends.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/05-the-narrows.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/06-the-long-way-round.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/07-no-way-back.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/08-the-carousel.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/09-crosscurrents.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/10-the-skerries.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/11-the-maelstrom.txt")),
    BuiltInVoyage::new(include_str!("../../assets/voyages/12-dead-reckoning.txt")),
];

impl BuiltInVoyage {
    const fn new(text: &'static str) -> Self {
        Self { text }
    }

    /// The voyage with this number, counting from 1. `None` if there is no such voyage.
    pub fn by_number(number: u8) -> Option<&'static BuiltInVoyage> {
        let index = usize::from(number).checked_sub(1)?;
        BUILT_IN_VOYAGES.get(index)
    }

    /// Reads the voyage's chart and title from its text.
    pub fn parse(&self) -> Result<TitledChart, ChartParseError> {
        chart_text::parse_chart(self.text)
    }
}

/// The stars that a win in this many moves earns: three for par, two for a little over par, and otherwise one.
pub fn star_rating(moves: usize, par: usize) -> usize {
    // A quarter over par still earns two stars, and so do two moves over a small par.
    let max_moves_for_two_stars = par + (par / 4).max(2);
    if moves <= par {
        3
    } else if moves <= max_moves_for_two_stars {
        2
    } else {
        1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::route::{RouteFinder, uses_a_current};
    use crate::rules::sail::{Sail, SailOrder};

    #[test]
    fn every_voyage_can_be_won_and_the_later_ones_need_currents_and_planning() {
        for (index, voyage) in BUILT_IN_VOYAGES.iter().enumerate() {
            let number = index + 1;
            let TitledChart { title, chart } = voyage.parse().unwrap();
            assert!(title.is_some(), "voyage {number}");

            let route_finder = RouteFinder::new(&chart);
            let route = route_finder.par_route().unwrap();
            let mut sail = Sail::new(chart.clone().into());
            for &heading in &route {
                sail.apply_order(SailOrder::Steer(heading)).unwrap();
            }
            assert!(sail.ship().is_safe(), "voyage {number}");

            assert_eq!(uses_a_current(&chart, &route), number >= 3, "voyage {number}");
            if number >= 5 {
                assert_ne!(route_finder.greedy_move_count(), Some(route.len()), "voyage {number}");
            }
        }
    }

    #[test]
    fn stars_are_counted_against_par() {
        assert_eq!([20, 21, 25, 26].map(|moves| star_rating(moves, 20)), [3, 2, 2, 1]);
    }
}
