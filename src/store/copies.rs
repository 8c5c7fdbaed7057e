//! The rules for several copies of one game, which come from two tabs, two machines or a copied file. There is no I/O.
//!
//! A copy that has all the moves of another, and more, replaces it. Copies with different moves have *diverged*: they
//! are all kept, and only the first to end counts. Help that was taken in one copy counts in the others.

use super::format::GameSnapshot;
use super::seat_keys;
use crate::state::{CopyDivergence, GameKind, HelpKind};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// What becomes of one copy of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum CopyOutcome {
    Kept,
    /// The copy at this index has all its moves, so it is not needed.
    ReplacedBy(usize),
}

/// Decides which copies of one game are kept, and updates those with what the others know. Returns the outcome for each
/// copy, in the order of the slice.
pub fn reconcile(copies: &mut [GameSnapshot]) -> Vec<CopyOutcome> {
    let kept: Vec<usize> = (0..copies.len())
        .filter(|&index| !is_superseded(copies, index))
        .collect();

    let mut outcomes = vec![CopyOutcome::Kept; copies.len()];
    for (index, outcome) in outcomes.iter_mut().enumerate() {
        if !kept.contains(&index) {
            *outcome = merge_into_continuations(copies, index, &kept);
        }
    }

    if kept.len() > 1 {
        mark_diverged(copies, &kept);
    }
    outcomes
}

/// Whether any other copy makes the one at this index unnecessary.
fn is_superseded(copies: &[GameSnapshot], index: usize) -> bool {
    (0..copies.len()).any(|other| supersedes(copies, other, index))
}

/// Whether the copy at index `candidate` makes the one at index `other` unnecessary.
fn supersedes(copies: &[GameSnapshot], candidate: usize, other: usize) -> bool {
    if candidate == other || !copies[candidate].state.is_continuation_of(&copies[other].state) {
        return false;
    }
    let has_more_moves = !copies[other].state.is_continuation_of(&copies[candidate].state);

    // Of two copies with the same moves, prefer one with a seat key, then the later save, then the earlier in the
    // slice.
    let preference = |index: usize| {
        let copy = &copies[index];
        (seat_keys::has_seat_key(&copy.state), copy.save_order, Reverse(index))
    };
    has_more_moves || preference(candidate) > preference(other)
}

/// Passes the header and the seat key of a superseded copy on to every kept copy that continues it. The first of those
/// is the one that replaces it.
fn merge_into_continuations(copies: &mut [GameSnapshot], superseded: usize, kept: &[usize]) -> CopyOutcome {
    let earlier_copy = copies[superseded].clone();
    let mut outcome = CopyOutcome::Kept;
    for &index in kept {
        let copy = &mut copies[index];
        if !copy.state.is_continuation_of(&earlier_copy.state) {
            continue;
        }

        copy.header.merge_earlier_copy(&earlier_copy.header);
        seat_keys::copy_seat_key_if_missing(&mut copy.state, &earlier_copy.state);
        if outcome == CopyOutcome::Kept {
            outcome = CopyOutcome::ReplacedBy(index);
        }
    }
    outcome
}

/// Records in each header that the copies at the indices `diverged` have different moves, and what help that amounts
/// to.
fn mark_diverged(copies: &mut [GameSnapshot], diverged: &[usize]) {
    // The candidates are the copies whose result may still be the one that counts.
    let candidates: Vec<usize> = diverged
        .iter()
        .copied()
        .filter(|&index| copies[index].header.divergence != CopyDivergence::Duplicate)
        .collect();
    let first_ended = first_to_end(copies, &candidates);
    let help_in_any_copy = help_used_in(copies, diverged);
    let help_in_candidates = help_used_in(copies, &candidates);

    // At one machine, playing on in one copy shows the ships that another still hides. A friend answers only one copy.
    let state = &copies[diverged[0]].state;
    let is_with_friend = state.saved_net_game().is_some();
    let can_reveal_ships = !is_with_friend && state.kind() != GameKind::Sail;
    let is_first_result_fair =
        first_ended.is_some_and(|first| !can_reveal_ships || ended_before_others_moved(copies, first, &candidates));

    for &index in diverged {
        let header = &mut copies[index].header;
        if first_ended == Some(index) && is_first_result_fair {
            header.help.extend(&help_in_candidates);
            continue;
        }

        let another_ended_first = first_ended.is_some_and(|first| first != index);
        let divergence = if another_ended_first {
            CopyDivergence::Duplicate
        } else {
            CopyDivergence::Diverged
        };
        header.divergence = header.divergence.max(divergence);

        header.help.extend(&help_in_any_copy);
        if can_reveal_ships || (another_ended_first && !is_with_friend) {
            header.help.insert(HelpKind::Answer);
        }
    }
}

/// The index of the candidate that ended first, or `None` if none has ended.
///
/// A copy that is not marked as diverged comes before one that is, whatever the clocks of two machines say.
fn first_to_end(copies: &[GameSnapshot], candidates: &[usize]) -> Option<usize> {
    let ended = candidates
        .iter()
        .copied()
        .filter(|&index| copies[index].header.finish.is_some());
    ended.min_by_key(|&index| {
        let copy = &copies[index];
        (copy.header.divergence, finish_time(copy), copy.save_order)
    })
}

/// Whether every other candidate was last saved after the copy at index `first` ended. If so, that copy is taken to
/// have learnt nothing from them.
fn ended_before_others_moved(copies: &[GameSnapshot], first: usize, candidates: &[usize]) -> bool {
    let ended_at = finish_time(&copies[first]);
    candidates
        .iter()
        .all(|&index| index == first || copies[index].saved_at > ended_at)
}

/// When the copy ended, in milliseconds since 1970, or `None` if it has not.
fn finish_time(copy: &GameSnapshot) -> Option<u64> {
    copy.header.finish.map(|finish| finish.time)
}

/// Every kind of help that was taken in any of the copies at these indices.
fn help_used_in(copies: &[GameSnapshot], indices: &[usize]) -> BTreeSet<HelpKind> {
    let mut help = BTreeSet::new();
    for &index in indices {
        help.extend(&copies[index].header.help);
    }
    help
}
