//! Exact odds for small, narrow or crowded boards.
//!
//! Sweep the squares line by line, starting a ship on each or not. All that matters of the past is how far ships reach
//! ahead of the line and which ships are left, so partial fleets that agree on that are counted together. A pass back
//! through the same steps then tells how many fleets use each berth.

use super::candidates::CandidatePlacements;
use super::{FleetCount, NoConsistentFleetError, OddsMethod, PlacementProbabilities};
use crate::rules::grid::Square;
use rustc_hash::FxHashMap;
use std::ops::AddAssign;

const NO_PLACEMENT: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SweepFrontier {
    /// For each place along the line, how many squares from the sweep's own onwards are taken.
    reach: [u8; 28],
    /// The ships left of each kind, as the digits of one number.
    ships_left: u32,
}

#[derive(Clone, Copy)]
struct SweepState {
    frontier: SweepFrontier,
    /// The squares ahead that ships placed or still to come will take.
    squares_needed: u16,
}

struct SweepTransition {
    from: u32,
    to: u32,
    placement: u16,
}

/// A berth that starts on some square.
struct PlacementStart {
    id: u16,
    /// Its footprint, along the line and ahead of it.
    extent_along: usize,
    extent_ahead: u8,
    place_value: u32,
    radix: u32,
}

#[derive(Default)]
struct SweepSquare {
    starts: Vec<PlacementStart>,
    is_wound: bool,
    is_usable: bool,
    usable_ahead: u16,
}

/// The squares in the order that they are swept. Lines run the short way, which keeps the frontier small.
struct SweepPlan {
    line_length: usize,
    squares: Vec<SweepSquare>,
    initial_state: SweepState,
}

/// `None` if it would take more steps than these.
pub fn count_fleets(
    candidates: &CandidatePlacements,
    steps_allowed: usize,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    let SweepGraph {
        transitions: steps,
        state_count: states,
        final_state: finish,
    } = SweepPlan::new(candidates).build_graph(steps_allowed)?;
    let Some(finish) = finish else {
        return Some(Err(NoConsistentFleetError));
    };
    let ways_to = count_paths(&steps, states, 1.0);
    let (mut ways_from, mut shares) = (vec![0.0; states], vec![0.0; candidates.placements.len()]);
    ways_from[finish] = 1.0;
    for step in steps.iter().rev() {
        let (from, onward) = (step.from as usize, ways_from[step.to as usize]);
        ways_from[from] += onward;
        if step.placement != NO_PLACEMENT {
            shares[usize::from(step.placement)] += ways_to[from] * onward / ways_to[finish];
        }
    }
    // Floating point adds whole numbers exactly up to here.
    let fleets = match ways_to[finish] {
        fleets @ ..9e15 => FleetCount::from(fleets as u128),
        _ => self::count_paths(&steps, states, FleetCount::from(1))[finish],
    };
    Some(Ok(PlacementProbabilities {
        method: OddsMethod::Exact(fleets),
        probabilities: shares,
    }))
}

fn count_paths<Number: Copy + Default + AddAssign>(
    steps: &[SweepTransition],
    states: usize,
    one: Number,
) -> Vec<Number> {
    let mut ways = vec![Number::default(); states];
    ways[0] = one;
    for step in steps {
        let before = ways[step.from as usize];
        ways[step.to as usize] += before;
    }
    ways
}

struct SweepGraph {
    /// No step leaves a state before every step into it.
    transitions: Vec<SweepTransition>,
    state_count: usize,
    /// The state in which all ships are placed.
    final_state: Option<usize>,
}

impl SweepPlan {
    fn new(candidates: &CandidatePlacements) -> Self {
        let room = candidates.padded_size;
        let line = usize::from(room.cols.min(room.rows));
        let along_and_ahead = |at: Square| {
            if room.cols <= room.rows {
                (at.col, at.row)
            } else {
                (at.row, at.col)
            }
        };
        let place = |at: Square| {
            let (along, ahead) = along_and_ahead(at);
            usize::from(ahead) * line + usize::from(along)
        };
        let mut sites: Vec<SweepSquare> = room.squares().map(|_| SweepSquare::default()).collect();
        let (mut first, mut digit) = (
            SweepState {
                frontier: SweepFrontier {
                    reach: [0; _],
                    ships_left: 0,
                },
                squares_needed: 0,
            },
            1,
        );
        for kind in &candidates.groups {
            let base = u32::from(kind.ship_count) + 1;
            for id in kind.placement_ids.clone() {
                let footprint = candidates.footprint(id);
                let (from, to) = (along_and_ahead(footprint.first), along_and_ahead(footprint.last));
                let (along, ahead) = (usize::from(to.0 - from.0) + 1, to.1 - from.1 + 1);
                sites[place(footprint.first)].starts.push(PlacementStart {
                    id: id as u16,
                    extent_along: along,
                    extent_ahead: ahead,
                    place_value: digit,
                    radix: base,
                });
                footprint
                    .squares()
                    .for_each(|square| sites[place(square)].is_usable = true);
            }
            first.frontier.ships_left += u32::from(kind.ship_count) * digit;
            first.squares_needed +=
                u16::from(kind.ship_count) * candidates.footprint(kind.placement_ids.start).area() as u16;
            digit *= base;
        }
        candidates
            .wounds
            .iter()
            .for_each(|wound| sites[place(wound.square)].is_wound = true);
        let mut usable = 0;
        for site in sites.iter_mut().rev() {
            site.usable_ahead = usable;
            usable += u16::from(site.is_usable);
        }
        Self {
            line_length: line,
            squares: sites,
            initial_state: first,
        }
    }

    fn build_graph(&self, steps_allowed: usize) -> Option<SweepGraph> {
        // The states that wait at each square, and after the last, each with its number.
        let mut waiting = vec![FxHashMap::<SweepFrontier, (u32, u16)>::default(); self.squares.len() + 1];
        waiting[0].insert(self.initial_state.frontier, (0, self.initial_state.squares_needed));
        let (mut steps, mut states) = (Vec::new(), 1);
        // So many states at one square show that the steps will run out, and save taking them.
        let most_waiting = steps_allowed / (1 + usize::from(self.squares[0].usable_ahead) / 4);
        for (place, site) in self.squares.iter().enumerate() {
            // In the order of their numbers, since a map's own differs between platforms, and would change the sums.
            let mut here: Vec<(SweepFrontier, (u32, u16))> = std::mem::take(&mut waiting[place]).into_iter().collect();
            if here.len() > most_waiting {
                return None;
            }
            here.sort_unstable_by_key(|&(_, (number, _))| number);
            for (frontier, (from, claimed)) in here {
                let launched = site
                    .starts
                    .iter()
                    .filter_map(|start| Some((self.try_place_ship(frontier, start, place)?, start.id)));
                for (frontier, berth) in launched.chain([(frontier, NO_PLACEMENT)]) {
                    let Some((state, next)) = self.advance(
                        SweepState {
                            frontier,
                            squares_needed: claimed,
                        },
                        place,
                    ) else {
                        continue;
                    };
                    let (to, _) = *waiting[next].entry(state.frontier).or_insert_with(|| {
                        states += 1;
                        (states as u32 - 1, state.squares_needed)
                    });
                    steps.push(SweepTransition {
                        from,
                        to,
                        placement: berth,
                    });
                }
                if steps.len() > steps_allowed {
                    return None;
                }
            }
        }
        let finish = waiting
            .pop()?
            .into_iter()
            .find(|(frontier, _)| frontier.ships_left == 0);
        Some(SweepGraph {
            transitions: steps,
            state_count: states,
            final_state: finish.map(|(_, (number, _))| number as usize),
        })
    }

    fn try_place_ship(
        &self,
        mut frontier: SweepFrontier,
        start: &PlacementStart,
        place: usize,
    ) -> Option<SweepFrontier> {
        let reach = &mut frontier.reach[place % self.line_length..][..start.extent_along];
        if reach.iter().any(|&reach| reach > 0) || (frontier.ships_left / start.place_value).is_multiple_of(start.radix)
        {
            return None;
        }
        reach.fill(start.extent_ahead);
        frontier.ships_left -= start.place_value;
        Some(frontier)
    }

    /// Passes this square, and all after it that leave no choice. `None` if that leaves a wound bare, or too little room.
    fn advance(&self, mut state: SweepState, from: usize) -> Option<(SweepState, usize)> {
        let mut along = from % self.line_length;
        for (place, site) in self.squares.iter().enumerate().skip(from) {
            let reach = &mut state.frontier.reach[along];
            if *reach > 0 {
                *reach -= 1;
                state.squares_needed -= 1;
            } else if place > from && !site.starts.is_empty() {
                return Some((state, place));
            } else if site.is_wound || state.squares_needed > site.usable_ahead {
                return None;
            }
            along = if along + 1 == self.line_length { 0 } else { along + 1 };
        }
        Some((state, self.squares.len()))
    }
}
