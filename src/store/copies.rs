//! What becomes of several copies of one game, from two tabs, two machines or a copied file. There is no I/O here.
//!
//! A copy that is further on replaces its own beginning. Copies that went different ways are all kept, and only the
//! first to end counts. Help that was taken in one counts in the others.

use super::format::GameSnapshot;
use super::seat_keys;
use crate::state::{CopyDivergence, GameKind, HelpKind};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Brings the copies' headers up to date with each other. For each copy it returns the index of one that replaces it,
/// or `None` if it is kept. Of two that are alike in every way, the earlier in the slice is kept.
pub fn reconcile(copies: &mut [GameSnapshot]) -> Vec<Option<usize>> {
    let count = copies.len();
    let is_replaced = |index| (0..count).any(|other| supersedes(copies, other, index));
    let kept: Vec<usize> = (0..count).filter(|&index| !is_replaced(index)).collect();

    let mut replaced_by = vec![None; count];
    for earlier in (0..count).filter(|index| !kept.contains(index)) {
        let beginning = copies[earlier].clone();
        for &further in &kept {
            let copy = &mut copies[further];
            if copy.state.is_continuation_of(&beginning.state) {
                copy.header.merge_earlier_copy(&beginning.header);
                seat_keys::copy_seat_key_if_missing(&mut copy.state, &beginning.state);
                replaced_by[earlier].get_or_insert(further);
            }
        }
    }
    if kept.len() > 1 {
        mark_diverged(copies, &kept);
    }
    replaced_by
}

fn supersedes(copies: &[GameSnapshot], this: usize, other: usize) -> bool {
    if this == other || !copies[this].state.is_continuation_of(&copies[other].state) {
        return false;
    }
    let is_further = !copies[other].state.is_continuation_of(&copies[this].state);
    let preference = |index: usize| {
        (
            seat_keys::has_seat_key(&copies[index].state),
            copies[index].save_order,
            Reverse(index),
        )
    };
    is_further || preference(this) > preference(other)
}

/// `kept` are the indices of copies that went different ways.
fn mark_diverged(copies: &mut [GameSnapshot], kept: &[usize]) {
    let may_count = |index: &usize| copies[*index].header.divergence != CopyDivergence::Duplicate;
    let contenders: Vec<usize> = kept.iter().copied().filter(may_count).collect();
    let first = first_to_end(copies, &contenders);
    let all_help = help_used_in(copies, kept);
    let contenders_help = help_used_in(copies, &contenders);

    // Against the computer, playing on in one copy shows what another still hides. A friend answers only one of them.
    let is_with_friend = copies[kept[0]].state.saved_net_game().is_some();
    let hides_ships = !is_with_friend && copies[kept[0]].state.kind() != GameKind::Sail;
    let is_first_fair =
        first.is_some_and(|first| !hides_ships || ended_before_others_moved(copies, first, &contenders));

    for &index in kept {
        let header = &mut copies[index].header;
        if first == Some(index) && is_first_fair {
            header.help.extend(&contenders_help);
            continue;
        }
        let another_ended_first = first.is_some_and(|first| first != index);
        let divergence = if another_ended_first {
            CopyDivergence::Duplicate
        } else {
            CopyDivergence::Diverged
        };
        header.divergence = header.divergence.max(divergence);
        header.help.extend(&all_help);
        if hides_ships || (another_ended_first && !is_with_friend) {
            header.help.insert(HelpKind::Answer);
        }
    }
}

/// A copy that is not yet known to have diverged goes before one that is, whatever two machines' clocks say.
fn first_to_end(copies: &[GameSnapshot], contenders: &[usize]) -> Option<usize> {
    let ended = contenders
        .iter()
        .copied()
        .filter(|&index| copies[index].header.finish.is_some());
    ended.min_by_key(|&index| {
        let GameSnapshot {
            header,
            save_order: stamp,
            ..
        } = &copies[index];
        (header.divergence, header.finish.map(|finish| finish.time), *stamp)
    })
}

/// If so, it can have learnt nothing from them.
fn ended_before_others_moved(copies: &[GameSnapshot], first: usize, contenders: &[usize]) -> bool {
    let ended = copies[first].header.finish.map(|finish| finish.time);
    contenders
        .iter()
        .all(|&index| index == first || copies[index].saved_at > ended)
}

fn help_used_in(copies: &[GameSnapshot], indices: &[usize]) -> BTreeSet<HelpKind> {
    indices
        .iter()
        .flat_map(|&index| copies[index].header.help.iter().copied())
        .collect()
}
