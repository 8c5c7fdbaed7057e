//! Whether any legal fleet still fits a side's answers. The search is bounded, and accuses nobody when it gives up.

use super::cheat::Cheat;
use crate::rules::berth::Berth;
use crate::rules::intel::{Intel, Mark};
use crate::rules::square_set::{Footprint, SquareSet};

/// Berths tried in one search: a few milliseconds.
const BUDGET: usize = 300_000;

pub fn check_answers(intel: &Intel) -> Result<(), Cheat> {
    let is_unannounced = |berth: Berth| berth.squares().all(|square| intel.marks()[square] == Mark::Hit);
    match may_fit(intel, |berth| intel.allows(berth)) {
        true => Ok(()),
        false if may_fit(intel, |berth| intel.allows(berth) || is_unannounced(berth)) => Err(Cheat::HidSinking),
        false => Err(Cheat::ImpossibleAnswers),
    }
}

fn may_fit(intel: &Intel, allows: impl Fn(Berth) -> bool) -> bool {
    let mut taken = SquareSet::default();
    for footprint in intel.wrecks().iter().map(|&wreck| Footprint::of(wreck, intel.spacing())) {
        if taken.meets(footprint) {
            return false;
        }
        taken.toggle(footprint);
    }
    let kind = |sisters: &[u8]| Kind {
        left: sisters.len(),
        berths: Berth::all(intel.size(), sisters[0]).filter(|&berth| allows(berth)).collect(),
    };
    let kinds = intel.afloat().chunk_by(|one, other| one == other).map(kind).collect();
    Search { intel, kinds, taken, placed: Vec::new(), budget: BUDGET }.complete(0)
}

/// The ships of one length.
struct Kind {
    left: usize,
    berths: Vec<Berth>,
}

struct Search<'a> {
    intel: &'a Intel,
    /// Longest first.
    kinds: Vec<Kind>,
    taken: SquareSet,
    placed: Vec<Berth>,
    budget: usize,
}

impl Search<'_> {
    /// Covers each wound, and then finds room for the other ships. Sisters take their berths in order, from `start`.
    fn complete(&mut self, start: usize) -> bool {
        let wound = self.intel.wounds().find(|&wound| !self.placed.iter().any(|berth| berth.covers(wound)));
        let waiting = (0..self.kinds.len()).filter(|&kind| self.kinds[kind].left > 0);
        let choices: Vec<usize> = waiting.take(if wound.is_some() { usize::MAX } else { 1 }).collect();
        if choices.is_empty() {
            return wound.is_none();
        }
        for kind in choices {
            for place in start..self.kinds[kind].berths.len() {
                let berth = self.kinds[kind].berths[place];
                let footprint = Footprint::of(berth, self.intel.spacing());
                self.budget = self.budget.saturating_sub(1);
                if self.budget == 0 {
                    return true;
                } else if wound.is_some_and(|wound| !berth.covers(wound)) || self.taken.meets(footprint) {
                    continue;
                }
                self.taken.toggle(footprint);
                self.placed.push(berth);
                self.kinds[kind].left -= 1;
                // Looking for a wound costs about as much as trying this many berths.
                self.budget = self.budget.saturating_sub(self.intel.size().area() / 4).max(1);
                if self.complete(if wound.is_none() && self.kinds[kind].left > 0 { place + 1 } else { 0 }) {
                    return true;
                }
                self.kinds[kind].left += 1;
                self.placed.pop();
                self.taken.toggle(footprint);
            }
        }
        false
    }
}
