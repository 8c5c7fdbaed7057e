//! What a finished Battle adds to the player's story.

use super::{
    records::{Category, Entry, Records},
    streak::Streak,
};
use crate::position::{Header, Opponent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    FirstWin(Opponent),
    NewBest {
        before: usize,
    },
    WinsInARow(usize),
    /// Of one who has yet to beat this opponent under these rules.
    ClosestYet,
}

impl Records {
    /// The player's own Battles that count, newest first.
    pub fn battles(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| entry.counts && entry.category.is_own_battle())
    }

    /// A win with help neither adds to it nor ends it.
    pub fn wins_in_a_row(&self) -> Streak {
        let told = self.battles().rev().filter(|entry| entry.standing.is_loss() || entry.header.may_set_record());
        Streak::of(told.map(|entry| !entry.standing.is_loss()))
    }

    /// The most that can be said for the game with this header.
    pub fn milestone(&self, header: &Header) -> Option<Milestone> {
        let unhelped = self.battles().filter(|entry| entry.header.may_set_record());
        let this = unhelped.clone().find(|entry| entry.header.is_of_same_game(header))?;
        let Category::Battle(opponent, _) = this.category else { return None };
        let others = unhelped.filter(|entry| entry.id != this.id);
        let alike = || others.clone().filter(|entry| entry.category == this.category);
        if this.standing.is_loss() {
            let closest = alike().filter_map(|entry| entry.shortfall).min()?;
            let is_closer = this.shortfall? < closest && alike().all(|entry| entry.standing.is_loss());
            return is_closer.then_some(Milestone::ClosestYet);
        }
        let is_against_them = |entry: &Entry| matches!(entry.category, Category::Battle(other, _) if other == opponent);
        match (alike().filter_map(|entry| entry.standing.win()).min(), this.standing.win()) {
            _ if !others.clone().any(|entry| is_against_them(entry) && !entry.standing.is_loss()) => {
                Some(Milestone::FirstWin(opponent))
            }
            (Some(before), Some(shots)) if shots < before => Some(Milestone::NewBest { before }),
            _ => Some(self.wins_in_a_row().current).filter(|&wins| wins > 1).map(Milestone::WinsInARow),
        }
    }
}
