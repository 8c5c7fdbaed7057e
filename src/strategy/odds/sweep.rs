//! Exact odds for small or crowded boards.
//!
//! Sweep the squares in reading order, starting a ship on each or not. All that matters of the past is how far ships
//! reach down each column and which ships are left, so partial fleets that agree on that are counted together. A pass
//! back through the same steps then tells how many fleets use each berth.

use super::{Count, candidates::Candidates};
use crate::rules::grid::{Grid, Square};
use rustc_hash::FxHashMap;

const STEPS_ALLOWED: usize = 700_000;
/// A sweep this wide would run out of steps anyway, after taking much memory.
const WIDEST_LAYER: usize = 28_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    /// For each column, how many squares from the sweep's own downwards are taken.
    reach: [u8; 27],
    /// The ships left of each kind, as the digits of one number.
    ships: u32,
}

#[derive(Clone, Copy)]
struct State {
    frontier: Frontier,
    /// The squares ahead that ships placed or still to come will take.
    claimed: usize,
}

struct Step {
    from: u32,
    to: u32,
    berth: Option<u16>,
}

/// A berth that starts on the sweep's square.
struct Start {
    id: usize,
    digit: u32,
    base: u32,
}

pub fn count(candidates: &Candidates) -> Option<Count> {
    let (steps, states, finish) = sweep(candidates)?;
    let (mut ways_to, mut ways_from) = (vec![0_u128; states], vec![0_u128; states]);
    ways_to[0] = 1;
    for step in &steps {
        ways_to[step.to as usize] = ways_to[step.to as usize].checked_add(ways_to[step.from as usize])?;
    }
    let mut using = vec![0; candidates.berths.len()];
    if let Some(finish) = finish {
        ways_from[finish] = 1;
    }
    for step in steps.iter().rev() {
        let (from, onward) = (step.from as usize, ways_from[step.to as usize]);
        ways_from[from] += onward;
        if let Some(id) = step.berth {
            using[usize::from(id)] += ways_to[from] * onward;
        }
    }
    Some(Count { fleets: ways_from[0], using })
}

/// Every step, the number of states, and the state in which all ships are placed.
fn sweep(candidates: &Candidates) -> Option<(Vec<Step>, usize, Option<usize>)> {
    let room = candidates.room;
    let mut starts: Grid<Vec<Start>> = Grid::from_fn(room, |_| Vec::new());
    let mut usable = Grid::filled(room, false);
    let (mut first, mut digit) = (State { frontier: Frontier { reach: [0; 27], ships: 0 }, claimed: 0 }, 1);
    for kind in &candidates.kinds {
        let base = u32::from(kind.ships) + 1;
        for id in kind.berths.clone() {
            starts[candidates.berths[id].first()].push(Start { id, digit, base });
            candidates.footprint(id).squares().for_each(|square| usable[square] = true);
        }
        first.frontier.ships += u32::from(kind.ships) * digit;
        first.claimed += usize::from(kind.ships) * candidates.footprint(kind.berths.start).area();
        digit *= base;
    }

    let mut usable_ahead = usable.find(true).count();
    let (mut steps, mut layer, mut layer_start) = (Vec::new(), vec![first], 0);
    let mut places = FxHashMap::default();
    for square in room.squares() {
        usable_ahead -= usize::from(usable[square]);
        let is_wound = candidates.wounds.iter().any(|wound| wound.square == square);
        let (mut next, next_start) = (Vec::new(), layer_start + layer.len());
        places.clear();
        for (from, &state) in (layer_start..).zip(&layer) {
            let mut step = |mut state: State, berth: Option<usize>| {
                let reach = &mut state.frontier.reach[usize::from(square.col)];
                if *reach > 0 {
                    *reach -= 1;
                    state.claimed -= 1;
                } else if is_wound || state.claimed > usable_ahead {
                    return;
                }
                let to = *places.entry(state.frontier).or_insert_with(|| {
                    next.push(state);
                    next_start + next.len() - 1
                });
                steps.push(Step { from: from as u32, to: to as u32, berth: berth.map(|id| id as u16) });
            };
            step(state, None);
            for start in &starts[square] {
                if let Some(frontier) = launch(state.frontier, start, square, candidates) {
                    step(State { frontier, ..state }, Some(start.id));
                }
            }
            if steps.len() > STEPS_ALLOWED || next.len() > WIDEST_LAYER {
                return None;
            }
        }
        (layer, layer_start) = (next, next_start);
    }
    let finish = layer.iter().position(|state| state.frontier.ships == 0).map(|place| layer_start + place);
    Some((steps, layer_start + layer.len(), finish))
}

fn launch(mut frontier: Frontier, start: &Start, square: Square, candidates: &Candidates) -> Option<Frontier> {
    let last = candidates.footprint(start.id).last;
    let columns = &mut frontier.reach[usize::from(square.col)..=usize::from(last.col)];
    if columns.iter().any(|&reach| reach > 0) || (frontier.ships / start.digit).is_multiple_of(start.base) {
        return None;
    }
    columns.fill(last.row - square.row + 1);
    frontier.ships -= start.digit;
    Some(frontier)
}
