//! Counting arguments which prove, without any search, that a fleet is too large for its board.

use super::error::FleetFitError;
use crate::rules::options::{BattleOptionError, FleetRules, ShipSpacing};

/// The quick part of [`check_fit`](super::check_fit), which only counts. A fleet that fails cannot fit, but one that
/// passes may still have no layout.
pub fn check_capacity(fleet_rules: &FleetRules) -> Result<(), FleetFitError> {
    check_longest_ship(fleet_rules)?;
    check_area(fleet_rules)?;
    if fleet_rules.spacing == ShipSpacing::Apart {
        check_area_apart(fleet_rules)?;
    }
    check_long_ship_count(fleet_rules)?;
    check_diagonal_colouring(fleet_rules)
}

/// The number of squares that ships of these lengths cover.
fn total_length(lengths: &[u8]) -> usize {
    lengths.iter().map(|&length| usize::from(length)).sum()
}

/// The longest ship must fit along the board's longer side.
fn check_longest_ship(FleetRules { size, lengths, .. }: &FleetRules) -> Result<(), FleetFitError> {
    let longest = lengths[0];
    if longest > size.cols.max(size.rows) {
        return Err(BattleOptionError::ShipTooLong(longest, *size).into());
    }
    Ok(())
}

/// The ships must not have more squares than the board.
fn check_area(FleetRules { size, lengths, .. }: &FleetRules) -> Result<(), FleetFitError> {
    let needed = total_length(lengths);
    let area = size.area();
    if needed > area {
        return Err(FleetFitError::Area { needed, area });
    }
    Ok(())
}

/// Where ships lie apart, the board must also have room for the water between them.
fn check_area_apart(FleetRules { size, lengths, spacing }: &FleetRules) -> Result<(), FleetFitError> {
    // A footprint is two squares wide, and one square longer than its ship.
    let footprint_area = 2 * (total_length(lengths) + lengths.len());
    let padded_area = spacing.padded_size(*size).area();

    // Cut the board into blocks of two by two squares. No block can hold parts of two ships, since they would touch.
    let block_count = usize::from(size.cols.div_ceil(2)) * usize::from(size.rows.div_ceil(2));
    let blocks_needed: usize = lengths.iter().map(|&length| usize::from(length.div_ceil(2))).sum();

    if footprint_area > padded_area || blocks_needed > block_count {
        return Err(FleetFitError::AreaApart(*size));
    }
    Ok(())
}

/// Even if horizontal and vertical ships never got in each other's way, each row and column would hold only so many
/// long ships.
fn check_long_ship_count(FleetRules { size, lengths, spacing }: &FleetRules) -> Result<(), FleetFitError> {
    let padding = spacing.padding();
    for (index, &length) in lengths.iter().enumerate() {
        let max_parallel_ships = |line_count: u8, line_length: u8| {
            let usable_lines = line_count.div_ceil(1 + padding);
            let ships_per_line = (line_length + padding) / (length + padding);
            usize::from(usable_lines) * usize::from(ships_per_line)
        };
        let most = max_parallel_ships(size.rows, size.cols) + max_parallel_ships(size.cols, size.rows);

        // The longest ships come first, so all up to this one are at least `length` long.
        let long_ship_count = index + 1;
        if long_ship_count > most {
            return Err(FleetFitError::TooManyLong {
                size: *size,
                length,
                most,
            });
        }
    }
    Ok(())
}

/// Colour the board's diagonals with `length` colours in a cycle. Any straight run of `length` squares then covers one
/// square of each colour, so the board holds no more such runs than it has squares of its rarest colour.
fn check_diagonal_colouring(FleetRules { size, lengths, .. }: &FleetRules) -> Result<(), FleetFitError> {
    let longest = lengths[0];
    for length in 2..=longest {
        let count_squares_of = |colour| {
            size.squares()
                .filter(|square| (square.col + square.row) % length == colour)
                .count()
        };
        let most = (0..length).map(count_squares_of).min().unwrap_or(0);

        // A long ship contains several runs, end to end.
        let needed = lengths
            .iter()
            .map(|ship_length| usize::from(ship_length / length))
            .sum();
        if needed > most {
            return Err(FleetFitError::Colouring {
                size: *size,
                length,
                most,
                needed,
            });
        }
    }
    Ok(())
}
