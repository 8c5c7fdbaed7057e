//! What a finished Battle adds to the player's story.

use super::records::{Category, Entry, Records};
use super::streak::Streak;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::position::{GameUid, Help, Side};
    use crate::rules::dice::Seed;
    use crate::rules::options::BattleRules;
    use crate::store::records::Standing;
    use crate::store::storage::GameId;
    use crate::strategy::Level;

    /// Oldest first: `49` is a win in so many shots, `-3` a defeat by so many squares, and `h` marks help.
    fn last_of(games: &str) -> Option<Milestone> {
        let entry = |(game, started): (&str, u64)| {
            let score: isize = game.trim_end_matches('h').parse().unwrap();
            let (winner, shots) =
                (if score > 0 { Side::You } else { Side::Computer(Level::Admiral) }, score.unsigned_abs());
            let help = game.ends_with('h').then_some(Help::Hint).into_iter().collect();
            Entry {
                id: GameId(started.to_string().into()),
                header: Header { id: GameUid::random(started), started, seed: Seed(1), help, ..Default::default() },
                category: Category::Battle(Opponent::ADMIRAL, BattleRules::default()),
                title: String::new(),
                standing: Standing::BattleWon { winner, shots },
                is_over: true,
                counts: true,
                shortfall: (score < 0).then_some(shots),
                can_go_on: false,
                has_secrets: false,
                can_review: true,
            }
        };
        let mut entries: Vec<Entry> = games.split(' ').zip(0..).map(entry).collect();
        entries.reverse();
        let newest = entries[0].header.clone();
        Records { entries, ..Default::default() }.milestone(&newest)
    }

    #[test]
    fn a_game_gets_the_best_news_that_is_true_of_it() {
        for (games, news) in [
            ("-4 30h 49", Some(Milestone::FirstWin(Opponent::ADMIRAL))),
            ("49 -2 44", Some(Milestone::NewBest { before: 49 })),
            ("-1 44 30h 44", Some(Milestone::WinsInARow(2))),
            ("44 -1h 50", None),
            ("49 30h", None),
            ("-5 -3", Some(Milestone::ClosestYet)),
            ("-3 -3", None),
            ("49 -5 -3", None),
        ] {
            assert_eq!(last_of(games), news, "{games}");
        }
    }
}
