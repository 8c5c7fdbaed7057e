//! Exact odds for small, narrow or crowded boards.
//!
//! Sweep the squares line by line, starting a ship on each or not. All that matters of the past is how far ships reach
//! ahead of the line and which ships are left, so partial fleets that agree on that are counted together. A pass back
//! through the same steps then tells how many fleets use each berth.

use super::candidates::Candidates;
use super::{Basis, FleetCount, Impossible, Shares};
use crate::rules::grid::Square;
use rustc_hash::FxHashMap;
use std::ops::AddAssign;

const NO_BERTH: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    /// For each place along the line, how many squares from the sweep's own onwards are taken.
    reach: [u8; 28],
    /// The ships left of each kind, as the digits of one number.
    ships: u32,
}

#[derive(Clone, Copy)]
struct State {
    frontier: Frontier,
    /// The squares ahead that ships placed or still to come will take.
    claimed: u16,
}

struct Step {
    from: u32,
    to: u32,
    berth: u16,
}

/// A berth that starts on some square.
struct Start {
    id: u16,
    /// Its footprint, along the line and ahead of it.
    along: usize,
    ahead: u8,
    digit: u32,
    base: u32,
}

#[derive(Default)]
struct Site {
    starts: Vec<Start>,
    is_wound: bool,
    is_usable: bool,
    usable_ahead: u16,
}

/// The squares in the order that they are swept. Lines run the short way, which keeps the frontier small.
struct Course {
    line: usize,
    sites: Vec<Site>,
    first: State,
}

/// `None` if it would take more steps than these.
pub fn count(candidates: &Candidates, steps_allowed: usize) -> Option<Result<Shares, Impossible>> {
    let Graph { steps, states, finish } = Course::new(candidates).sweep(steps_allowed)?;
    let Some(finish) = finish else { return Some(Err(Impossible)) };
    let ways_to = ways_to(&steps, states, 1.0);
    let (mut ways_from, mut shares) = (vec![0.0; states], vec![0.0; candidates.berths.len()]);
    ways_from[finish] = 1.0;
    for step in steps.iter().rev() {
        let (from, onward) = (step.from as usize, ways_from[step.to as usize]);
        ways_from[from] += onward;
        if step.berth != NO_BERTH {
            shares[usize::from(step.berth)] += ways_to[from] * onward / ways_to[finish];
        }
    }
    // Floating point adds whole numbers exactly up to here.
    let fleets = match ways_to[finish] {
        fleets @ ..9e15 => FleetCount::from(fleets as u128),
        _ => self::ways_to(&steps, states, FleetCount::from(1))[finish],
    };
    Some(Ok(Shares { basis: Basis::Exact(fleets), shares }))
}

fn ways_to<Number: Copy + Default + AddAssign>(steps: &[Step], states: usize, one: Number) -> Vec<Number> {
    let mut ways = vec![Number::default(); states];
    ways[0] = one;
    for step in steps {
        let before = ways[step.from as usize];
        ways[step.to as usize] += before;
    }
    ways
}

struct Graph {
    /// No step leaves a state before every step into it.
    steps: Vec<Step>,
    states: usize,
    /// The state in which all ships are placed.
    finish: Option<usize>,
}

impl Course {
    fn new(candidates: &Candidates) -> Self {
        let room = candidates.room;
        let line = usize::from(room.cols.min(room.rows));
        let along_and_ahead = |at: Square| if room.cols <= room.rows { (at.col, at.row) } else { (at.row, at.col) };
        let place = |at: Square| {
            let (along, ahead) = along_and_ahead(at);
            usize::from(ahead) * line + usize::from(along)
        };
        let mut sites: Vec<Site> = room.squares().map(|_| Site::default()).collect();
        let (mut first, mut digit) = (State { frontier: Frontier { reach: [0; _], ships: 0 }, claimed: 0 }, 1);
        for kind in &candidates.kinds {
            let base = u32::from(kind.ships) + 1;
            for id in kind.berths.clone() {
                let footprint = candidates.footprint(id);
                let (from, to) = (along_and_ahead(footprint.first), along_and_ahead(footprint.last));
                let (along, ahead) = (usize::from(to.0 - from.0) + 1, to.1 - from.1 + 1);
                sites[place(footprint.first)].starts.push(Start { id: id as u16, along, ahead, digit, base });
                footprint.squares().for_each(|square| sites[place(square)].is_usable = true);
            }
            first.frontier.ships += u32::from(kind.ships) * digit;
            first.claimed += u16::from(kind.ships) * candidates.footprint(kind.berths.start).area() as u16;
            digit *= base;
        }
        candidates.wounds.iter().for_each(|wound| sites[place(wound.square)].is_wound = true);
        let mut usable = 0;
        for site in sites.iter_mut().rev() {
            site.usable_ahead = usable;
            usable += u16::from(site.is_usable);
        }
        Self { line, sites, first }
    }

    fn sweep(&self, steps_allowed: usize) -> Option<Graph> {
        // The states that wait at each square, and after the last, each with its number.
        let mut waiting = vec![FxHashMap::<Frontier, (u32, u16)>::default(); self.sites.len() + 1];
        waiting[0].insert(self.first.frontier, (0, self.first.claimed));
        let (mut steps, mut states) = (Vec::new(), 1);
        // So many states at one square show that the steps will run out, and save taking them.
        let most_waiting = steps_allowed / (1 + usize::from(self.sites[0].usable_ahead) / 4);
        for (place, site) in self.sites.iter().enumerate() {
            // In the order of their numbers, since a map's own differs between platforms, and would change the sums.
            let mut here: Vec<(Frontier, (u32, u16))> = std::mem::take(&mut waiting[place]).into_iter().collect();
            if here.len() > most_waiting {
                return None;
            }
            here.sort_unstable_by_key(|&(_, (number, _))| number);
            for (frontier, (from, claimed)) in here {
                let launched =
                    site.starts.iter().filter_map(|start| Some((self.launch(frontier, start, place)?, start.id)));
                for (frontier, berth) in launched.chain([(frontier, NO_BERTH)]) {
                    let Some((state, next)) = self.advance(State { frontier, claimed }, place) else { continue };
                    let (to, _) = *waiting[next].entry(state.frontier).or_insert_with(|| {
                        states += 1;
                        (states as u32 - 1, state.claimed)
                    });
                    steps.push(Step { from, to, berth });
                }
                if steps.len() > steps_allowed {
                    return None;
                }
            }
        }
        let finish = waiting.pop()?.into_iter().find(|(frontier, _)| frontier.ships == 0);
        Some(Graph { steps, states, finish: finish.map(|(_, (number, _))| number as usize) })
    }

    fn launch(&self, mut frontier: Frontier, start: &Start, place: usize) -> Option<Frontier> {
        let reach = &mut frontier.reach[place % self.line..][..start.along];
        if reach.iter().any(|&reach| reach > 0) || (frontier.ships / start.digit).is_multiple_of(start.base) {
            return None;
        }
        reach.fill(start.ahead);
        frontier.ships -= start.digit;
        Some(frontier)
    }

    /// Passes this square, and all after it that leave no choice. `None` if that leaves a wound bare, or too little room.
    fn advance(&self, mut state: State, from: usize) -> Option<(State, usize)> {
        let mut along = from % self.line;
        for (place, site) in self.sites.iter().enumerate().skip(from) {
            let reach = &mut state.frontier.reach[along];
            if *reach > 0 {
                *reach -= 1;
                state.claimed -= 1;
            } else if place > from && !site.starts.is_empty() {
                return Some((state, place));
            } else if site.is_wound || state.claimed > site.usable_ahead {
                return None;
            }
            along = if along + 1 == self.line { 0 } else { along + 1 };
        }
        Some((state, self.sites.len()))
    }
}
