//! Finds the idea that has cost a player most in recent Battles, and whether its cost is falling.

use super::Idea;
use super::battle::IdeaCosts;

/// The fewest games that are split into an earlier and a recent half.
const MIN_GAMES_TO_COMPARE: usize = 6;
/// The halves differ only if their averages are this many standard errors apart. With the fewest games, chance does
/// that about one time in fifteen.
const MIN_STANDARD_ERRORS: f64 = 2.5;

/// The costliest idea of some games, and what it cost in each.
#[derive(Clone, Debug, PartialEq)]
pub struct IdeaTrend {
    pub idea: Idea,
    /// The chance of a hit that it lost per shot in each game, in per cent, oldest first.
    pub rates: Vec<f64>,
}

/// How an idea's cost in the recent games compares with its cost in the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrendDirection {
    /// This many more games are needed for a comparison.
    TooFewGames(usize),
    Better,
    Worse,
    /// Chance could explain the difference.
    Unclear,
}

/// The average rates of the earlier and the recent half of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrendHalves {
    /// How many of the games are in the earlier half.
    pub earlier_count: usize,
    pub earlier_rate: f64,
    pub recent_rate: f64,
}

impl IdeaTrend {
    /// `None` if no idea cost anything in these games.
    pub fn new(oldest_first: &[IdeaCosts]) -> Option<Self> {
        let mut total = IdeaCosts::default();
        for costs in oldest_first {
            total = total + costs.clone();
        }
        let idea = total.costliest()?;
        let rates = oldest_first.iter().map(|costs| costs.per_hundred_shots(idea)).collect();
        Some(Self { idea, rates })
    }

    /// `None` if there are too few games to compare.
    pub fn halves(&self) -> Option<TrendHalves> {
        if self.rates.len() < MIN_GAMES_TO_COMPARE {
            return None;
        }
        let earlier_count = self.rates.len() / 2;
        let (earlier, recent) = self.rates.split_at(earlier_count);
        Some(TrendHalves {
            earlier_count,
            earlier_rate: mean(earlier),
            recent_rate: mean(recent),
        })
    }

    pub fn direction(&self) -> TrendDirection {
        let Some(halves) = self.halves() else {
            return TrendDirection::TooFewGames(MIN_GAMES_TO_COMPARE - self.rates.len());
        };
        let (earlier, recent) = self.rates.split_at(halves.earlier_count);
        let standard_error = (variance_of_mean(earlier) + variance_of_mean(recent)).sqrt();
        let change = halves.recent_rate - halves.earlier_rate;

        // The averages are shown to one decimal place, so a smaller change could not be seen.
        let threshold = (MIN_STANDARD_ERRORS * standard_error).max(0.1);
        if change < -threshold {
            TrendDirection::Better
        } else if change > threshold {
            TrendDirection::Worse
        } else {
            TrendDirection::Unclear
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The square of the standard error of the mean. There must be at least two values.
fn variance_of_mean(values: &[f64]) -> f64 {
    let mean = mean(values);
    let count = values.len() as f64;
    let squared_deviations: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    squared_deviations / (count - 1.0) / count
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The trend of games of a hundred shots, in which spacing lost these hits and one other idea half a hit.
    fn trend(spacing_costs: &[f64]) -> IdeaTrend {
        let game = |&cost: &f64| IdeaCosts {
            shots: 100,
            hits_lost: [(Idea::Spacing, cost), (Idea::NoRoom, 0.5)].into(),
        };
        IdeaTrend::new(&Vec::from_iter(spacing_costs.iter().map(game))).unwrap()
    }

    #[test]
    fn the_costliest_idea_is_that_of_all_the_games_together() {
        let trend = trend(&[4.0, 0.0, 0.0]);
        assert_eq!(trend.idea, Idea::Spacing);
        assert_eq!(trend.rates, [4.0, 0.0, 0.0]);
        assert_eq!(IdeaTrend::new(&[IdeaCosts::default()]), None);
    }

    #[test]
    fn a_change_is_reported_only_if_chance_cannot_explain_it() {
        let direction = |costs: &[f64]| trend(costs).direction();
        assert_eq!(direction(&[9.0, 9.0, 1.0, 1.0]), TrendDirection::TooFewGames(2));
        assert_eq!(direction(&[5.0, 6.0, 4.0, 1.0, 2.0, 1.0]), TrendDirection::Better);
        assert_eq!(direction(&[1.0, 2.0, 1.0, 5.0, 6.0, 4.0]), TrendDirection::Worse);
        assert_eq!(direction(&[9.0, 0.0, 3.0, 1.0, 4.0, 1.0]), TrendDirection::Unclear);
        assert_eq!(direction(&[2.0; 7]), TrendDirection::Unclear);
    }
}
