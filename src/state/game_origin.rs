//! Where a game came from, and which of the player's statistics it counts for.

use super::{CopyDivergence, GameHeader};
use serde::{Deserialize, Serialize};

/// Where a game came from. It is set when the game begins, and never changes.
///
/// Being a day's puzzle is not an origin, because a game of any origin becomes one when that puzzle is opened on the
/// same board. See [`GameHeader::daily`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "GameOriginFields", into = "GameOriginFields")]
pub enum GameOrigin {
    /// An ordinary game, whose seed was drawn at random or came with its puzzle.
    #[default]
    Ordinary,
    /// The player chose the seed, and so may know where the ships are.
    ChosenSeed,
    /// A Battle that began with both fleets placed and its first `opening_moves` volleys already fired.
    GivenPosition { opening_moves: usize },
}

/// Something that is worked out from the stored games, and that a game may or may not count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// The numbers of wins and losses.
    WinsAndLosses,
    /// Best scores and milestones.
    BestScores,
    /// The player's rank in Battle.
    Rank,
    /// What the Admiral learns of the player's habits.
    AdmiralMemory,
    /// Which days' puzzles have been begun or finished.
    DailyCalendar,
    /// The run of days on which a daily puzzle was solved.
    DailyStreak,
}

impl GameOrigin {
    /// Whether a game from here can count for the statistic, if nothing in its play rules that out.
    fn can_count_for(self, statistic: Statistic) -> bool {
        match self {
            Self::Ordinary => true,
            Self::ChosenSeed => matches!(statistic, Statistic::DailyCalendar | Statistic::DailyStreak),
            Self::GivenPosition { .. } => false,
        }
    }
}

impl GameHeader {
    /// Whether this game counts for the statistic, going by its origin, its other copies and the help that was taken.
    ///
    /// Every statistic asks here. It adds only conditions on the play itself, such as that the game is finished.
    pub fn counts_for(&self, statistic: Statistic) -> bool {
        if !self.origin.can_count_for(statistic) || self.divergence == CopyDivergence::Duplicate {
            return false;
        }
        match statistic {
            Statistic::BestScores | Statistic::Rank => self.help.is_empty(),
            Statistic::DailyStreak => !self.has_seen_answer(),
            Statistic::WinsAndLosses | Statistic::AdmiralMemory | Statistic::DailyCalendar => true,
        }
    }
}

/// The fields of a game's file that hold its [`GameOrigin`].
#[derive(Serialize, Deserialize)]
struct GameOriginFields {
    /// It is true for every origin but the ordinary one, so a release that reads only this field counts no such game.
    seed_chosen: bool,
    /// The number of opening moves of a given position. `None` for any other origin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening_moves: Option<usize>,
}

impl From<GameOrigin> for GameOriginFields {
    fn from(origin: GameOrigin) -> Self {
        let opening_moves = match origin {
            GameOrigin::GivenPosition { opening_moves } => Some(opening_moves),
            GameOrigin::Ordinary | GameOrigin::ChosenSeed => None,
        };
        Self {
            seed_chosen: origin != GameOrigin::Ordinary,
            opening_moves,
        }
    }
}

impl From<GameOriginFields> for GameOrigin {
    fn from(fields: GameOriginFields) -> Self {
        match fields.opening_moves {
            Some(opening_moves) => Self::GivenPosition { opening_moves },
            None if fields.seed_chosen => Self::ChosenSeed,
            None => Self::Ordinary,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CopyDivergence, GameHeader, GameOrigin, Statistic};
    use crate::state::HelpKind;

    const EVERY_STATISTIC: [Statistic; 6] = [
        Statistic::WinsAndLosses,
        Statistic::BestScores,
        Statistic::Rank,
        Statistic::AdmiralMemory,
        Statistic::DailyCalendar,
        Statistic::DailyStreak,
    ];

    fn counted_for(header: &GameHeader) -> Vec<Statistic> {
        EVERY_STATISTIC
            .into_iter()
            .filter(|&statistic| header.counts_for(statistic))
            .collect()
    }

    fn header_from(origin: GameOrigin) -> GameHeader {
        GameHeader {
            origin,
            ..GameHeader::default()
        }
    }

    #[test]
    fn each_origin_counts_for_its_own_statistics() {
        assert_eq!(counted_for(&header_from(GameOrigin::Ordinary)), EVERY_STATISTIC);
        assert_eq!(
            counted_for(&header_from(GameOrigin::ChosenSeed)),
            [Statistic::DailyCalendar, Statistic::DailyStreak]
        );
        assert_eq!(
            counted_for(&header_from(GameOrigin::GivenPosition { opening_moves: 0 })),
            []
        );
    }

    #[test]
    fn help_costs_best_scores_and_rank_and_seeing_the_answer_costs_the_streak_too() {
        let mut expected = vec![
            Statistic::WinsAndLosses,
            Statistic::AdmiralMemory,
            Statistic::DailyCalendar,
            Statistic::DailyStreak,
        ];
        let header_with = |help: HelpKind| GameHeader {
            help: [help].into(),
            ..GameHeader::default()
        };
        for help in [HelpKind::Hint, HelpKind::Odds] {
            assert_eq!(counted_for(&header_with(help)), expected);
        }

        expected.retain(|&statistic| statistic != Statistic::DailyStreak);
        for help in [HelpKind::Ships, HelpKind::Answer] {
            assert_eq!(counted_for(&header_with(help)), expected);
        }
    }

    #[test]
    fn a_copy_that_ended_second_counts_for_nothing() {
        let header_with = |divergence| GameHeader {
            divergence,
            ..GameHeader::default()
        };
        assert_eq!(counted_for(&header_with(CopyDivergence::Diverged)), EVERY_STATISTIC);
        assert_eq!(counted_for(&header_with(CopyDivergence::Duplicate)), []);
    }

    #[test]
    fn an_origin_is_written_between_the_seed_and_the_help_and_read_back() {
        for (origin, fields) in [
            (GameOrigin::Ordinary, r#""seed_chosen":false"#),
            (GameOrigin::ChosenSeed, r#""seed_chosen":true"#),
            (
                GameOrigin::GivenPosition { opening_moves: 3 },
                r#""seed_chosen":true,"opening_moves":3"#,
            ),
        ] {
            let header = header_from(origin);
            let id = header.id;
            let json = format!(r#"{{"id":"{id}","started":0,"utc_offset":0,"seed":0,{fields},"help":[]}}"#);
            assert_eq!(serde_json::to_string(&header).unwrap(), json);
            assert_eq!(serde_json::from_str::<GameHeader>(&json).unwrap(), header);
        }
    }
}
