//! What a finished Battle adds to the player's story.

use super::records::{RecordCategory, RecordEntry, Records};
use super::streak::Streak;
use crate::state::{GameHeader, Opponent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    FirstWin(Opponent),
    NewBest {
        previous_best: usize,
    },
    WinsInARow(usize),
    /// Of one who has yet to beat this opponent under these rules.
    ClosestDefeat,
}

impl Records {
    /// The player's own Battles that count, newest first.
    pub fn counted_battles(&self) -> impl DoubleEndedIterator<Item = &RecordEntry> + Clone {
        self.entries
            .iter()
            .filter(|entry| entry.is_counted && entry.category.is_own_battle())
    }

    /// A win with help neither adds to it nor ends it.
    pub fn win_streak(&self) -> Streak {
        let told = self
            .counted_battles()
            .rev()
            .filter(|entry| entry.status.is_loss() || entry.header.may_set_record());
        Streak::from_results(told.map(|entry| !entry.status.is_loss()))
    }

    /// The most that can be said for the game with this header.
    pub fn milestone_for(&self, header: &GameHeader) -> Option<Milestone> {
        let unhelped = self.counted_battles().filter(|entry| entry.header.may_set_record());
        let this = unhelped.clone().find(|entry| entry.header.is_same_game(header))?;
        let RecordCategory::Battle(opponent, _) = this.category else {
            return None;
        };
        let others = unhelped.filter(|entry| entry.file_name != this.file_name);
        let alike = || others.clone().filter(|entry| entry.category == this.category);
        if this.status.is_loss() {
            let closest = alike().filter_map(|entry| entry.losing_margin).min()?;
            let is_closer = this.losing_margin? < closest && alike().all(|entry| entry.status.is_loss());
            return is_closer.then_some(Milestone::ClosestDefeat);
        }
        let is_against_them =
            |entry: &RecordEntry| matches!(entry.category, RecordCategory::Battle(other, _) if other == opponent);
        match (
            alike().filter_map(|entry| entry.status.winning_score()).min(),
            this.status.winning_score(),
        ) {
            _ if !others
                .clone()
                .any(|entry| is_against_them(entry) && !entry.status.is_loss()) =>
            {
                Some(Milestone::FirstWin(opponent))
            }
            (Some(before), Some(shots)) if shots < before => Some(Milestone::NewBest { previous_best: before }),
            _ => Some(self.win_streak().current)
                .filter(|&wins| wins > 1)
                .map(Milestone::WinsInARow),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::options::BattleRules;
    use crate::rules::rng::Seed;
    use crate::state::{GameUid, HelpKind, Participant};
    use crate::store::records::GameStatus;
    use crate::store::storage::GameFileName;
    use crate::strategy::OpponentLevel;

    /// Oldest first: `49` is a win in so many shots, `-3` a defeat by so many squares, and `h` marks help.
    fn milestone_of_last_game(games: &str) -> Option<Milestone> {
        let entry = |(game, started): (&str, u64)| {
            let score: isize = game.trim_end_matches('h').parse().unwrap();
            let (winner, shots) = (
                if score > 0 {
                    Participant::You
                } else {
                    Participant::Computer(OpponentLevel::Admiral)
                },
                score.unsigned_abs(),
            );
            let help = game.ends_with('h').then_some(HelpKind::Hint).into_iter().collect();
            RecordEntry {
                file_name: GameFileName(started.to_string().into()),
                header: GameHeader {
                    id: GameUid::random(started),
                    started,
                    seed: Seed(1),
                    help,
                    ..Default::default()
                },
                category: RecordCategory::Battle(Opponent::ADMIRAL, BattleRules::default()),
                chart_title: String::new(),
                status: GameStatus::BattleWon { winner, shots },
                is_over: true,
                is_counted: true,
                losing_margin: (score < 0).then_some(shots),
                can_continue: false,
                has_hidden_ships: false,
                can_review: true,
            }
        };
        let mut entries: Vec<RecordEntry> = games.split(' ').zip(0..).map(entry).collect();
        entries.reverse();
        let newest = entries[0].header.clone();
        Records {
            entries,
            ..Default::default()
        }
        .milestone_for(&newest)
    }

    #[test]
    fn a_game_gets_the_best_news_that_is_true_of_it() {
        for (games, news) in [
            ("-4 30h 49", Some(Milestone::FirstWin(Opponent::ADMIRAL))),
            ("49 -2 44", Some(Milestone::NewBest { previous_best: 49 })),
            ("-1 44 30h 44", Some(Milestone::WinsInARow(2))),
            ("44 -1h 50", None),
            ("49 30h", None),
            ("-5 -3", Some(Milestone::ClosestDefeat)),
            ("-3 -3", None),
            ("49 -5 -3", None),
        ] {
            assert_eq!(milestone_of_last_game(games), news, "{games}");
        }
    }
}
