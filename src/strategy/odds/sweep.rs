//! Exact odds for small, narrow or crowded boards, by dynamic programming.
//!
//! Sweep the squares line by line, and on each either start a ship or not. All that matters of the past is the
//! *frontier*: how far ships reach ahead of the sweep, and which ships are left. So partial fleets that have the same
//! frontier at the same square are one *state*, and are counted together.
//!
//! The states and the choices between them make a graph, in which each path from the first state to the last is one
//! fleet. A pass forwards counts the paths to each state, and a pass backwards those from it. Their product across a
//! choice is the number of fleets that make that choice.

use super::candidates::{CandidatePlacements, PlacementId};
use super::{FleetCount, NoConsistentFleetError, OddsMethod, PlacementProbabilities};
use crate::rules::grid::{GridSize, Square};
use rustc_hash::FxHashMap;
use std::ops::AddAssign;

/// Room for the longest line, which is a side of 26 squares and one of padding.
const MAX_LINE_LENGTH: usize = 28;
/// An `f64` adds whole numbers exactly below this, which is just under 2⁵³.
const MAX_EXACT_FLOAT: f64 = 9e15;
/// A length is taken to have room for one unwounded ship for this many of its placements that cover no wound.
const PLACEMENTS_PER_FREE_SHIP: usize = 16;

/// Counts the consistent fleets, and those that use each placement. `None` if the graph would need more than
/// `max_transitions`.
pub fn count_fleets(
    candidates: &CandidatePlacements,
    max_transitions: usize,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    if low_estimate_of_transitions(candidates) > max_transitions {
        return None;
    }
    let graph = SweepPlan::new(candidates).build_graph(max_transitions)?;
    let Some(final_state) = graph.final_state else {
        return Some(Err(NoConsistentFleetError));
    };

    let paths_to = graph.count_paths_to_each_state(1.0);
    let total_paths = paths_to[final_state];

    let mut paths_from = vec![0.0; graph.state_count];
    paths_from[final_state] = 1.0;
    let mut probabilities = vec![0.0; candidates.placements.len()];
    for transition in graph.transitions.iter().rev() {
        let from = transition.from as usize;
        let paths_onward = paths_from[transition.to as usize];
        paths_from[from] += paths_onward;
        if let Some(id) = transition.placement {
            probabilities[usize::from(id)] += paths_to[from] * paths_onward / total_paths;
        }
    }

    let fleet_count = if total_paths < MAX_EXACT_FLOAT {
        FleetCount::from(total_paths as u128)
    } else {
        graph.count_paths_to_each_state(FleetCount::from(1))[final_state]
    };
    Some(Ok(PlacementProbabilities {
        method: OddsMethod::Exact(fleet_count),
        probabilities,
    }))
}

/// A guess at the graph's transitions that errs well on the low side, and saves starting a sweep that is hopeless.
///
/// Where ships have room, the sweep reaches a placement with most of the possible sets of ships left. The guess allows
/// each such set only one frontier, where really it has many.
fn low_estimate_of_transitions(candidates: &CandidatePlacements) -> usize {
    let mut placement_count = 0;
    let mut ship_set_count: usize = 1;
    for (index, group) in candidates.groups.iter().enumerate() {
        let unwounded_count = candidates.unwounded_placements(index).count();
        let free_ship_count = usize::from(group.ship_count).min(unwounded_count / PLACEMENTS_PER_FREE_SHIP);
        placement_count += unwounded_count;
        ship_set_count = ship_set_count.saturating_mul(free_ship_count + 1);
    }
    ship_set_count.saturating_mul(placement_count) / 2
}

/// The states of a sweep, and the choices that lead between them. States are numbered from 0, which is the first.
struct SweepGraph {
    /// Every transition into a state comes before any transition out of it.
    transitions: Vec<SweepTransition>,
    state_count: usize,
    /// The state in which all the squares are swept and all the ships are placed. `None` if no fleet reaches it.
    final_state: Option<usize>,
}

/// One choice at one square, which leads from a state to a later one.
struct SweepTransition {
    from: u32,
    to: u32,
    /// The placement of the ship that starts on the square. `None` if no ship does.
    placement: Option<PlacementId>,
}

impl SweepGraph {
    /// For each state, the number of paths to it from the first. `one` is 1 in the type to count with.
    fn count_paths_to_each_state<Count: Copy + Default + AddAssign>(&self, one: Count) -> Vec<Count> {
        let mut paths = vec![Count::default(); self.state_count];
        paths[0] = one;
        for transition in &self.transitions {
            let paths_before = paths[transition.from as usize];
            paths[transition.to as usize] += paths_before;
        }
        paths
    }
}

/// All that the rest of the sweep needs to know about the ships placed so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SweepFrontier {
    /// For each offset along the line, how many of the unswept squares at that offset are under footprints.
    reach: [u8; MAX_LINE_LENGTH],
    /// How many ships of each length group are still to be placed, as the digits of one number. The radix of a group's
    /// digit is one more than its number of ships.
    ships_left: u32,
}

/// A frontier, with a figure that follows from it and is kept so that it need not be worked out again.
#[derive(Clone, Copy)]
struct SweepState {
    frontier: SweepFrontier,
    /// How many unswept squares the footprints will take, both of the ships placed and of those still to come.
    squares_needed: u16,
}

/// A placement, as the sweep sees it from the first square of its footprint.
struct PlacementStart {
    id: PlacementId,
    /// The size of its footprint along the line.
    extent_along: usize,
    /// How many lines its footprint spans.
    extent_ahead: u8,
    /// What one ship of its length group adds to [`SweepFrontier::ships_left`].
    place_value: u32,
    /// The radix of that group's digit.
    radix: u32,
}

/// What the sweep needs to know about one square.
#[derive(Default)]
struct SweepSquare {
    /// The placements that start here.
    starts: Vec<PlacementStart>,
    is_wound: bool,
    /// Whether the footprint of any placement covers it.
    is_usable: bool,
    /// How many of the squares after it are usable.
    usable_ahead: u16,
}

/// The order in which the squares of a board are swept. Lines run the short way, which keeps the frontier small.
#[derive(Clone, Copy)]
struct SweepOrder {
    size: GridSize,
}

impl SweepOrder {
    fn lines_are_rows(self) -> bool {
        self.size.cols <= self.size.rows
    }

    fn line_length(self) -> usize {
        usize::from(self.size.cols.min(self.size.rows))
    }

    /// The number of the line that the square is on.
    fn line_of(self, square: Square) -> u8 {
        if self.lines_are_rows() { square.row } else { square.col }
    }

    /// How far along its line the square is.
    fn offset_of(self, square: Square) -> u8 {
        if self.lines_are_rows() { square.col } else { square.row }
    }

    /// How many squares are swept before this one.
    fn index_of(self, square: Square) -> usize {
        usize::from(self.line_of(square)) * self.line_length() + usize::from(self.offset_of(square))
    }
}

/// A position, laid out for the sweep.
struct SweepPlan {
    line_length: usize,
    /// The squares of the padded board, in the order that they are swept.
    squares: Vec<SweepSquare>,
    initial_state: SweepState,
}

impl SweepPlan {
    fn new(candidates: &CandidatePlacements) -> Self {
        let size = candidates.padded_size;
        let order = SweepOrder { size };
        let mut squares: Vec<SweepSquare> = (0..size.area()).map(|_| SweepSquare::default()).collect();

        let mut ships_left = 0;
        let mut squares_needed = 0;
        let mut place_value = 1;
        for group in &candidates.groups {
            let radix = u32::from(group.ship_count) + 1;
            for id in group.placement_ids.clone() {
                let footprint = candidates.footprint(id);
                let first = footprint.first;
                let last = footprint.last;
                squares[order.index_of(first)].starts.push(PlacementStart {
                    id: id as PlacementId,
                    extent_along: usize::from(order.offset_of(last) - order.offset_of(first)) + 1,
                    extent_ahead: order.line_of(last) - order.line_of(first) + 1,
                    place_value,
                    radix,
                });
                for row in first.row..=last.row {
                    for col in first.col..=last.col {
                        squares[order.index_of(Square::new(col, row))].is_usable = true;
                    }
                }
            }

            let footprint_area = candidates.footprint(group.placement_ids.start).area() as u16;
            squares_needed += u16::from(group.ship_count) * footprint_area;
            ships_left += u32::from(group.ship_count) * place_value;
            place_value *= radix;
        }

        for wound in &candidates.wounds {
            squares[order.index_of(wound.square)].is_wound = true;
        }

        let mut usable_count = 0;
        for square in squares.iter_mut().rev() {
            square.usable_ahead = usable_count;
            if square.is_usable {
                usable_count += 1;
            }
        }

        let frontier = SweepFrontier {
            reach: [0; MAX_LINE_LENGTH],
            ships_left,
        };
        Self {
            line_length: order.line_length(),
            squares,
            initial_state: SweepState {
                frontier,
                squares_needed,
            },
        }
    }

    /// Sweeps the board. `None` if the graph has, or looks set to have, more than `max_transitions`.
    fn build_graph(&self, max_transitions: usize) -> Option<SweepGraph> {
        // More states than this at one square show that the limit will be passed, and save the work of reaching it.
        let max_states_per_square = max_transitions / (1 + usize::from(self.squares[0].usable_ahead) / 4);

        let mut builder = GraphBuilder::new(self);
        for (index, square) in self.squares.iter().enumerate() {
            if builder.waiting[index].len() > max_states_per_square {
                return None;
            }
            for (frontier, from) in builder.take_waiting_states(index) {
                for start in &square.starts {
                    if let Some(with_ship) = self.try_place_ship(frontier, start, index) {
                        builder.add_transition(from, index, with_ship, Some(start.id));
                    }
                }
                builder.add_transition(from, index, frontier, None);

                if builder.transitions.len() > max_transitions {
                    return None;
                }
            }
        }
        Some(builder.finish())
    }

    /// The frontier after a ship starts on the square at `index`. `None` if another ship is in the way, or if no ship
    /// of that length is left.
    fn try_place_ship(
        &self,
        mut frontier: SweepFrontier,
        start: &PlacementStart,
        index: usize,
    ) -> Option<SweepFrontier> {
        let offset = index % self.line_length;
        let reach_under_ship = &mut frontier.reach[offset..][..start.extent_along];
        if reach_under_ship.iter().any(|&reach| reach > 0) {
            return None;
        }
        let ships_left_in_group = (frontier.ships_left / start.place_value) % start.radix;
        if ships_left_in_group == 0 {
            return None;
        }

        reach_under_ship.fill(start.extent_ahead);
        frontier.ships_left -= start.place_value;
        Some(frontier)
    }

    /// Moves `state` past the square at `first_index`, and past all after it that leave no choice. Returns the index of
    /// the next square with a choice, or the number of squares if there is none.
    ///
    /// `None` if that leaves a wound uncovered, or too few squares for the ships.
    #[inline]
    fn advance(&self, state: &mut SweepState, first_index: usize) -> Option<usize> {
        let mut offset = first_index % self.line_length;
        for (index, square) in self.squares.iter().enumerate().skip(first_index) {
            let reach = &mut state.frontier.reach[offset];
            if *reach > 0 {
                // A footprint covers the square.
                *reach -= 1;
                state.squares_needed -= 1;
            } else if index > first_index && !square.starts.is_empty() {
                return Some(index);
            } else if square.is_wound || state.squares_needed > square.usable_ahead {
                // The square stays empty, which it must not.
                return None;
            }
            offset = if offset + 1 == self.line_length { 0 } else { offset + 1 };
        }
        Some(self.squares.len())
    }
}

/// What is kept beside the frontier of a state that waits for the sweep to reach its square.
#[derive(Clone, Copy)]
struct WaitingState {
    /// The state's number in the graph.
    number: u32,
    /// See [`SweepState::squares_needed`].
    squares_needed: u16,
}

/// A [`SweepGraph`] while the sweep is building it.
struct GraphBuilder<'a> {
    plan: &'a SweepPlan,
    /// For each square, the states whose next choice is there. One more entry has those that have passed every square.
    waiting: Vec<FxHashMap<SweepFrontier, WaitingState>>,
    transitions: Vec<SweepTransition>,
    state_count: usize,
}

impl<'a> GraphBuilder<'a> {
    /// A graph with only the first state, which waits at the first square.
    fn new(plan: &'a SweepPlan) -> Self {
        let first_state = WaitingState {
            number: 0,
            squares_needed: plan.initial_state.squares_needed,
        };
        let mut waiting = vec![FxHashMap::default(); plan.squares.len() + 1];
        waiting[0].insert(plan.initial_state.frontier, first_state);
        Self {
            plan,
            waiting,
            transitions: Vec::new(),
            state_count: 1,
        }
    }

    /// Removes the states that wait at a square, and returns them in the order of their numbers. A map's own order
    /// differs between platforms, and would change the sums.
    fn take_waiting_states(&mut self, index: usize) -> Vec<(SweepFrontier, WaitingState)> {
        let waiting = std::mem::take(&mut self.waiting[index]);
        let mut states: Vec<_> = waiting.into_iter().collect();
        states.sort_unstable_by_key(|(_, state)| state.number);
        states
    }

    /// Adds the transition for one choice at the square at `index`, unless that choice can lead to no fleet.
    ///
    /// `frontier` is the frontier of `from`, with the ship of `placement` added if there is one.
    #[inline]
    fn add_transition(
        &mut self,
        from: WaitingState,
        index: usize,
        frontier: SweepFrontier,
        placement: Option<PlacementId>,
    ) {
        let mut state = SweepState {
            frontier,
            squares_needed: from.squares_needed,
        };
        let next_choice = self.plan.advance(&mut state, index);
        let Some(next_index) = next_choice else {
            return;
        };

        let to = self.waiting[next_index].entry(state.frontier).or_insert_with(|| {
            let number = self.state_count as u32;
            self.state_count += 1;
            WaitingState {
                number,
                squares_needed: state.squares_needed,
            }
        });
        self.transitions.push(SweepTransition {
            from: from.number,
            to: to.number,
            placement,
        });
    }

    fn finish(self) -> SweepGraph {
        // No footprint reaches past the last square, so at most one of these states has no ships left.
        let past_last_square = &self.waiting[self.plan.squares.len()];
        let complete = past_last_square.iter().find(|(frontier, _)| frontier.ships_left == 0);
        SweepGraph {
            transitions: self.transitions,
            state_count: self.state_count,
            final_state: complete.map(|(_, state)| state.number as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{parse_fleet_rules, random_intel, seeded_rng};

    #[test]
    fn no_sweep_needs_fewer_transitions_than_the_low_estimate() {
        let rules_texts = [
            "20x20 6,6,5,5,5,4,4,4,4,3,3,3,3,3,2,2,2,2,2,2",
            "15x15 6,5,5,4,4,3,3,3,2,2 apart",
            "10x10 4,3,3,2,2,2,1,1,1,1 apart",
            "26x5 4,4,4,3,3,3,3,2,2,2,2,2 apart",
            "8x8 5,4,4,3,3,3,3,2,2,2",
            "26x26 2,1,1,1,1,1,1,1,1,1,1,1,1",
        ];
        for rules_text in rules_texts {
            let fleet_rules = parse_fleet_rules(rules_text);
            for tenths in 0..8 {
                let shots = fleet_rules.size.area() * tenths / 10;
                let intel = random_intel(&fleet_rules, shots, &mut seeded_rng(tenths as u64));
                let candidates = CandidatePlacements::new(&intel).unwrap();
                if let Some(graph) = SweepPlan::new(&candidates).build_graph(200_000) {
                    let estimate = low_estimate_of_transitions(&candidates);
                    assert!(estimate <= graph.transitions.len(), "{rules_text}, {shots} shots");
                }
            }
        }
    }
}
