//! The twelve named voyages, which are ordinary chart files compiled in.

use crate::rules::chart_text::{self, ChartError, TitledChart};

pub struct Voyage {
    text: &'static str,
    /// The one idea that it teaches.
    pub lesson: &'static str,
}

macro_rules! voyage {
    ($file:literal, $lesson:literal) => {
        Voyage { text: include_str!(concat!("../../assets/voyages/", $file, ".txt")), lesson: $lesson }
    };
}

pub const VOYAGES: [Voyage; 12] = [
    voyage!("01-first-light", "Steer around the island to the harbour."),
    voyage!("02-a-full-hold", "The harbour takes you in only with all the cargo aboard."),
    voyage!("03-fair-tide", "A current carries you to its end in one move."),
    voyage!("04-false-friends", "See where a current ends before you enter it."),
    voyage!("05-the-narrows", "A current is a door that opens one way."),
    voyage!("06-the-long-way-round", "The nearest cargo is not always the one to fetch first."),
    voyage!("07-no-way-back", "Some waters cannot be left. Save them for last."),
    voyage!("08-the-carousel", "Currents can be joined anywhere along their length."),
    voyage!("09-crosscurrents", "A current across your path is a wall, or a lift."),
    voyage!("10-the-skerries", "Plan the whole round before the first move."),
    voyage!("11-the-maelstrom", "Everything flows inwards. Choose when to give in."),
    voyage!("12-dead-reckoning", "All that you have learnt, at once."),
];

impl Voyage {
    /// Counting from 1.
    pub fn numbered(number: u8) -> Option<&'static Voyage> {
        VOYAGES.get(usize::from(number).checked_sub(1)?)
    }

    pub fn read(&self) -> Result<TitledChart, ChartError> {
        chart_text::read(self.text)
    }
}

/// Three for par, two for up to a quarter over (and at least two moves), and one for any other win.
pub fn stars(moves: usize, par: usize) -> usize {
    1 + usize::from(moves <= par + (par / 4).max(2)) + usize::from(moves <= par)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        analysis::route::{Router, rides_a_current},
        rules::sail::{Order, Sail},
    };

    #[test]
    fn every_voyage_is_won_by_its_route_and_the_later_ones_punish_haste() {
        for (voyage, number) in VOYAGES.iter().zip(1..) {
            let TitledChart { title, chart } = voyage.read().unwrap();
            let router = Router::new(&chart);
            let route = router.par_route().unwrap();
            let mut sail = Sail::new(chart.clone().into());
            route.iter().for_each(|&heading| sail.obey(Order::Steer(heading)).unwrap());
            assert!(sail.ship().is_safe() && title.is_some(), "voyage {number}");
            assert_eq!(rides_a_current(&chart, &route), number >= 3, "voyage {number}");
            assert!(number < 5 || router.nearest_first() != Some(route.len()), "voyage {number}");
        }
    }

    #[test]
    fn stars_are_counted_against_par() {
        assert_eq!([20, 21, 25, 26].map(|moves| stars(moves, 20)), [3, 2, 2, 1]);
    }
}
