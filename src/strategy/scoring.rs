//! Picks the best squares by a score or a cost.

use crate::rules::grid::Square;

/// Scores, costs or chances that are this close are equal but for rounding.
pub const TIE_TOLERANCE: f64 = 1e-12;

/// The first of the squares with the highest score. `None` if there are no squares.
pub fn highest_scoring_square(
    squares: impl IntoIterator<Item = Square>,
    score_of: impl Fn(Square) -> f64,
) -> Option<Square> {
    let mut squares = squares.into_iter();
    let mut best_square = squares.next()?;
    let mut best_score = score_of(best_square);
    for square in squares {
        let score = score_of(square);
        if score > best_score {
            best_square = square;
            best_score = score;
        }
    }
    Some(best_square)
}

/// All the squares that tie for the lowest cost, in the order that they were given.
pub fn lowest_cost_squares(squares: impl Iterator<Item = Square>, cost_of: impl Fn(Square) -> f64) -> Vec<Square> {
    let costs: Vec<(Square, f64)> = squares.map(|square| (square, cost_of(square))).collect();
    let lowest_cost = costs.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    costs
        .into_iter()
        .filter(|&(_, cost)| cost <= lowest_cost + TIE_TOLERANCE)
        .map(|(square, _)| square)
        .collect()
}
