//! The twelve named voyages, which are ordinary chart files compiled in.

use crate::rules::chart_text::{self, ChartParseError, TitledChart};

pub struct BuiltInVoyage {
    text: &'static str,
}

macro_rules! voyage {
    ($file:literal) => {
        BuiltInVoyage {
            text: include_str!(concat!("../../assets/voyages/", $file, ".txt")),
        }
    };
}

pub const BUILT_IN_VOYAGES: [BuiltInVoyage; 12] = [
    voyage!("01-first-light"),
    voyage!("02-a-full-hold"),
    voyage!("03-fair-tide"),
    voyage!("04-false-friends"),
    voyage!("05-the-narrows"),
    voyage!("06-the-long-way-round"),
    voyage!("07-no-way-back"),
    voyage!("08-the-carousel"),
    voyage!("09-crosscurrents"),
    voyage!("10-the-skerries"),
    voyage!("11-the-maelstrom"),
    voyage!("12-dead-reckoning"),
];

impl BuiltInVoyage {
    /// Counting from 1.
    pub fn by_number(number: u8) -> Option<&'static BuiltInVoyage> {
        BUILT_IN_VOYAGES.get(usize::from(number).checked_sub(1)?)
    }

    pub fn parse(&self) -> Result<TitledChart, ChartParseError> {
        chart_text::parse_chart(self.text)
    }
}

/// Three for par, two for up to a quarter over (and at least two moves), and one for any other win.
pub fn star_rating(moves: usize, par: usize) -> usize {
    1 + usize::from(moves <= par + (par / 4).max(2)) + usize::from(moves <= par)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::route::{RouteFinder, uses_a_current};
    use crate::rules::sail::{Sail, SailOrder};

    #[test]
    fn every_voyage_is_won_by_its_route_and_the_later_ones_punish_haste() {
        for (voyage, number) in BUILT_IN_VOYAGES.iter().zip(1..) {
            let TitledChart { title, chart } = voyage.parse().unwrap();
            let router = RouteFinder::new(&chart);
            let route = router.par_route().unwrap();
            let mut sail = Sail::new(chart.clone().into());
            route
                .iter()
                .for_each(|&heading| sail.apply_order(SailOrder::Steer(heading)).unwrap());
            assert!(sail.ship().is_safe() && title.is_some(), "voyage {number}");
            assert_eq!(uses_a_current(&chart, &route), number >= 3, "voyage {number}");
            assert!(
                number < 5 || router.greedy_move_count() != Some(route.len()),
                "voyage {number}"
            );
        }
    }

    #[test]
    fn stars_are_counted_against_par() {
        assert_eq!([20, 21, 25, 26].map(|moves| star_rating(moves, 20)), [3, 2, 2, 1]);
    }
}
