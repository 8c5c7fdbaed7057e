//! Milestones: what is notable about a finished Battle, compared with the player's other Battles.

use super::records::{RecordCategory, RecordEntry, Records};
use super::streak::Streak;
use crate::state::{GameHeader, Opponent};

/// Something notable that the player achieved in a Battle. Only Battles without help are compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    /// The first win against this opponent, under any rules.
    FirstWin(Opponent),
    /// A win in fewer shots than any other against this opponent under these rules.
    NewBest { previous_best: usize },
    /// A win that brings the current streak to this length, which is at least 2.
    WinsInARow(usize),
    /// The narrowest defeat so far, for a player who has yet to beat this opponent under these rules.
    ClosestDefeat,
}

impl Records {
    /// The player's own Battles that count, newest first.
    pub fn counted_battles(&self) -> impl DoubleEndedIterator<Item = &RecordEntry> + Clone {
        self.entries
            .iter()
            .filter(|entry| entry.is_counted && entry.category.is_own_battle())
    }

    /// The streak of wins in the player's own Battles. A win with help neither adds to it nor ends it.
    pub fn win_streak(&self) -> Streak {
        let oldest_first = self.counted_battles().rev();
        let results = oldest_first
            .filter(|entry| entry.status.is_loss() || entry.header.may_set_record())
            .map(|entry| !entry.status.is_loss());
        Streak::from_results(results)
    }

    /// The most notable milestone of the game with this header. Returns `None` if it reached none, or is not a counted
    /// Battle without help.
    pub fn milestone_for(&self, header: &GameHeader) -> Option<Milestone> {
        let unhelped_battles = || self.counted_battles().filter(|entry| entry.header.may_set_record());
        let game = unhelped_battles().find(|entry| entry.header.is_same_game(header))?;
        let RecordCategory::Battle(opponent, _) = game.category else {
            return None;
        };

        let other_games: Vec<&RecordEntry> = unhelped_battles()
            .filter(|entry| entry.file_name != game.file_name)
            .collect();
        let same_category: Vec<&RecordEntry> = other_games
            .iter()
            .copied()
            .filter(|entry| entry.category == game.category)
            .collect();

        if game.status.is_loss() {
            if is_closest_defeat(game, &same_category) {
                return Some(Milestone::ClosestDefeat);
            }
            return None;
        }

        if !other_games.iter().any(|entry| is_win_against(entry, opponent)) {
            return Some(Milestone::FirstWin(opponent));
        }

        let other_scores = same_category.iter().filter_map(|entry| entry.status.winning_score());
        if let Some(previous_best) = other_scores.min()
            && let Some(shots) = game.status.winning_score()
            && shots < previous_best
        {
            return Some(Milestone::NewBest { previous_best });
        }

        let wins_in_a_row = self.win_streak().current;
        if wins_in_a_row > 1 {
            return Some(Milestone::WinsInARow(wins_in_a_row));
        }
        None
    }
}

/// Whether the other games were all lost too, and this defeat has a smaller losing margin than any of them. At least
/// one of them must have a margin to compare with.
fn is_closest_defeat(defeat: &RecordEntry, other_games: &[&RecordEntry]) -> bool {
    let Some(margin) = defeat.losing_margin else {
        return false;
    };
    let Some(smallest_other_margin) = other_games.iter().filter_map(|entry| entry.losing_margin).min() else {
        return false;
    };
    margin < smallest_other_margin && other_games.iter().all(|entry| entry.status.is_loss())
}

/// Whether a counted game is a Battle that the player won against this opponent, under any rules.
fn is_win_against(entry: &RecordEntry, opponent: Opponent) -> bool {
    let is_against_opponent = matches!(entry.category, RecordCategory::Battle(other, _) if other == opponent);
    is_against_opponent && !entry.status.is_loss()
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

    /// A Battle against the Admiral. `49` describes a win in 49 shots, and `-3` a defeat by 3 squares. An `h` at the
    /// end means that help was taken.
    fn battle_entry(description: &str, started: u64) -> RecordEntry {
        let score: isize = description.trim_end_matches('h').parse().unwrap();
        let shots = score.unsigned_abs();
        let is_win = score > 0;
        let winner = if is_win {
            Participant::You
        } else {
            Participant::Computer(OpponentLevel::Admiral)
        };

        let mut header = GameHeader {
            id: GameUid::random(started),
            started,
            seed: Seed(1),
            ..Default::default()
        };
        if description.ends_with('h') {
            header.help.insert(HelpKind::Hint);
        }

        RecordEntry {
            file_name: GameFileName(started.to_string().into()),
            header,
            category: RecordCategory::Battle(Opponent::ADMIRAL, BattleRules::default()),
            chart_title: String::new(),
            status: GameStatus::BattleWon { winner, shots },
            is_over: true,
            is_counted: true,
            losing_margin: if is_win { None } else { Some(shots) },
            can_continue: false,
            has_hidden_ships: false,
            can_review: true,
        }
    }

    /// The milestone of the last of these games, which are described for [`battle_entry`], oldest first.
    fn milestone_of_last_game(games: &str) -> Option<Milestone> {
        let mut records = Records::default();
        for (description, started) in games.split(' ').zip(0..) {
            records.entries.insert(0, battle_entry(description, started));
        }
        records.milestone_for(&records.entries[0].header)
    }

    #[test]
    fn a_game_gets_the_most_notable_milestone_that_it_reached() {
        for (games, milestone) in [
            ("-4 30h 49", Some(Milestone::FirstWin(Opponent::ADMIRAL))),
            ("49 -2 44", Some(Milestone::NewBest { previous_best: 49 })),
            ("-1 44 30h 44", Some(Milestone::WinsInARow(2))),
            ("44 -1h 50", None),
            ("49 30h", None),
            ("-5 -3", Some(Milestone::ClosestDefeat)),
            ("-3 -3", None),
            ("49 -5 -3", None),
        ] {
            assert_eq!(milestone_of_last_game(games), milestone, "{games}");
        }
    }
}
