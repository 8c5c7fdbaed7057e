//! The player's records: results and statistics. They are not stored, but worked out from the games when needed.

use super::grade_cache::RankedGame;
use super::loading::{LoadError, StoredGame};
use super::storage::GameFileName;
use crate::analysis::rank::GAMES_TO_LOAD;
use crate::rules::battle::Seat;
use crate::rules::grid::{Grid, GridSize};
use crate::rules::hunt::{HuntVariant, NUM_SHIPS};
use crate::rules::logic::logic_stars;
use crate::rules::options::{BattleRules, FleetRules};
use crate::rules::placement::Placement;
use crate::rules::sail::{Sail, SailOutcome};
use crate::state::{
    BattleOutcome, BattleState, ChartOrigin, GameHeader, GameKind, GameState, GameUid, Opponent, Participant, Statistic,
};
use crate::strategy::history::MAX_REMEMBERED_GAMES;
use std::collections::{BTreeMap, HashSet};

/// A group of games whose scores can be compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordCategory {
    Battle(Opponent, BattleRules),
    Hunt(HuntVariant),
    /// Voyages on generated charts. Each has a different chart, so their score is the number of moves over par.
    GeneratedChart(ChartOrigin),
    /// Voyages on one chart. It is identified by its rows of symbols, because a title can be shared or changed.
    FixedChart(ChartOrigin, Vec<String>),
}

/// How far a game has got, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    /// A Battle that is in this round, counting from 1.
    BattleInProgress(usize),
    /// A Battle in which `winner` sank the other fleet, with this number of shots.
    BattleWon {
        winner: Participant,
        shots: usize,
    },
    /// A Battle that this participant resigned.
    Resigned(Participant),
    /// A Battle in which this participant, who is always the friend, was caught cheating.
    Cheated(Participant),
    /// A Battle whose fleets are not both ready yet.
    NotStarted,
    /// A Battle that was resigned before it began, or by both sides at once.
    CalledOff,
    /// A Battle that the friend claims to have won, but whose fleet has not been verified.
    UnverifiedLoss,
    /// A Hunt with this number of ships still to find.
    HuntInProgress(usize),
    HuntWon {
        shots: usize,
    },
    /// A game of Sail after this number of moves.
    SailInProgress(usize),
    VoyageWon {
        moves: usize,
    },
    /// A game of Sail in which the ship has run onto land.
    Sunk,
    /// A game of Sail in which the ship has left the chart.
    LostAtSea,
}

/// The summary of one stored game.
#[derive(Clone, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are separate facts about a game, not the states of one thing"
)]
pub struct RecordEntry {
    pub file_name: GameFileName,
    pub header: GameHeader,
    pub category: RecordCategory,
    /// The title of the chart in Sail. It is empty for the other games.
    pub chart_title: String,
    pub status: GameStatus,
    pub is_over: bool,
    /// Whether the game's result is included in its category's [`CategoryStats`].
    pub is_counted: bool,
    /// For a Battle in which the player's fleet was sunk, the number of the enemy's ship squares that were not yet hit.
    pub losing_margin: Option<usize>,
    pub can_continue: bool,
    /// Whether the game has ships that the player must not see yet. Playing its seed again would reveal them.
    pub has_hidden_ships: bool,
    /// Whether the game is a finished Battle in which the player fired.
    pub can_review: bool,
}

/// The results of the counted games in one [`RecordCategory`].
///
/// For two players at one screen, wins and losses are those of the first player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CategoryStats {
    /// The title of the chart in the newest of the games. It is empty for Battle and Hunt.
    pub chart_title: String,
    /// The size and par of the chart, if it is one of the player's own. They tell apart two charts with the same title.
    pub own_chart_size_and_par: Option<(GridSize, usize)>,
    pub losses: usize,
    /// The score of each win that may set a record, newest first. It is the number of shots or moves, or on a generated
    /// chart the number of moves over par.
    pub winning_scores: Vec<usize>,
    /// The number of wins that set no record, because help was taken.
    pub helped_wins: usize,
    /// The [`RecordEntry::losing_margin`] of each defeat without help, newest first.
    pub losing_margins: Vec<usize>,
    /// The number of wins that have no score, because the other side resigned or cheated.
    pub conceded_wins: usize,
}

/// How often the player put a ship on each square, in the games that the Admiral remembers.
#[derive(Clone, Debug)]
pub struct PlacementHeatmap {
    pub game_count: usize,
    /// For each square, the number of those games in which it held a ship.
    pub ship_counts: Grid<usize>,
}

/// The summaries and statistics of the stored games. It starts empty, and is filled by [`Records::add_game`].
#[derive(Debug, Default)]
pub struct Records {
    /// One entry for each game, the most recently played first.
    pub entries: Vec<RecordEntry>,
    pub stats: BTreeMap<RecordCategory, CategoryStats>,
    pub heatmaps: BTreeMap<FleetRules, PlacementHeatmap>,
    /// The error of each file that could not be loaded.
    pub load_errors: Vec<LoadError>,
    /// The games that the rank and its history are based on, newest first.
    pub ranked_games: Vec<RankedGame>,
    /// The games whose result has been counted, so that none is counted twice. A wreck is not a final result, so two
    /// copies of a voyage can both be wrecked without either being marked as a duplicate.
    pub(super) counted_games: HashSet<GameUid>,
}

impl RecordCategory {
    pub fn from_state(state: &GameState) -> Self {
        match state {
            GameState::Battle(state) => Self::Battle(state.opponent, state.battle.rules().clone()),
            GameState::Hunt(hunt) => Self::Hunt(hunt.variant()),
            GameState::Sail(state) if state.origin.is_generated() => Self::GeneratedChart(state.origin),
            GameState::Sail(state) => Self::FixedChart(state.origin, state.sail.chart().symbol_rows()),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Battle(..) => GameKind::Battle,
            Self::Hunt(_) => GameKind::Hunt,
            Self::GeneratedChart(_) | Self::FixedChart(..) => GameKind::Sail,
        }
    }

    /// Whether these are Battles against the computer or a friend. Two players at one screen may both be guests, so
    /// their Battles are not the player's own.
    pub fn is_own_battle(&self) -> bool {
        matches!(self, Self::Battle(opponent, _) if *opponent != Opponent::Human)
    }

    /// Whether this is the category of the built-in voyage with this number.
    pub fn is_voyage(&self, number: u8) -> bool {
        matches!(self, Self::FixedChart(origin, _) if *origin == ChartOrigin::Voyage(number))
    }
}

impl GameStatus {
    pub fn from_state(state: &GameState) -> Self {
        match state {
            GameState::Battle(state) => Self::from_battle(state),
            GameState::Hunt(hunt) if hunt.is_game_over() => Self::HuntWon {
                shots: hunt.shots().len(),
            },
            GameState::Hunt(hunt) => Self::HuntInProgress(hunt.ships_left()),
            GameState::Sail(state) => Self::from_sail(&state.sail),
        }
    }

    fn from_battle(state: &BattleState) -> Self {
        match state.outcome() {
            None if !state.has_begun() => Self::NotStarted,
            None => Self::BattleInProgress(state.battle.round()),
            Some(_) if state.is_unverified_loss() => Self::UnverifiedLoss,
            Some(BattleOutcome::SankAll(seat)) => Self::BattleWon {
                winner: state.participant(seat),
                shots: state.battle.shot_count_by(seat),
            },
            Some(BattleOutcome::Resigned(seat)) => Self::Resigned(state.participant(seat)),
            Some(BattleOutcome::Cheated(_)) => Self::Cheated(state.participant(Seat::Second)),
            Some(BattleOutcome::CalledOff) => Self::CalledOff,
        }
    }

    fn from_sail(sail: &Sail) -> Self {
        let moves = sail.current_moves().len();
        match sail.ship().outcome {
            None => Self::SailInProgress(moves),
            Some(SailOutcome::Safe) => Self::VoyageWon { moves },
            Some(SailOutcome::Sunk) => Self::Sunk,
            Some(SailOutcome::Lost) => Self::LostAtSea,
        }
    }

    /// Whether the player lost. For two players at one screen, that means the first player.
    pub fn is_loss(self) -> bool {
        match self {
            Self::BattleWon { winner, .. } => !is_in_first_seat(winner),
            Self::Resigned(participant) => is_in_first_seat(participant),
            Self::Sunk | Self::LostAtSea => true,
            _ => false,
        }
    }

    /// The number of shots or moves that the player's win took. It is `None` for any other status, and for a win that
    /// the other side conceded.
    pub fn winning_score(self) -> Option<usize> {
        match self {
            Self::BattleWon { winner, shots } if is_in_first_seat(winner) => Some(shots),
            Self::HuntWon { shots } => Some(shots),
            Self::VoyageWon { moves } => Some(moves),
            _ => None,
        }
    }
}

/// Whether the participant has the first seat, which is the one whose results the records count.
fn is_in_first_seat(participant: Participant) -> bool {
    matches!(participant, Participant::You | Participant::Player(Seat::First, _))
}

impl CategoryStats {
    /// The lowest of the winning scores, or `None` if there are none.
    pub fn best_score(&self) -> Option<usize> {
        self.winning_scores.iter().copied().min()
    }

    /// In a category of Logic, the number of wins without help that earned this many stars.
    pub fn logic_wins_with_stars(&self, stars: usize) -> usize {
        let has_stars = |shots: &&usize| logic_stars(shots.saturating_sub(NUM_SHIPS)) == stars;
        self.winning_scores.iter().filter(has_stars).count()
    }
}

impl Records {
    /// Adds a game, or the error of a file that could not be loaded. Games must be added newest first.
    pub fn add_game(&mut self, game: Result<StoredGame, LoadError>) {
        let game = match game {
            Ok(game) => game,
            Err(error) => {
                self.load_errors.push(error);
                return;
            }
        };

        if let Some(state) = game.battle_to_learn_from() {
            self.add_to_heatmap(&state.battle.rules().fleet_rules, state.placements(Seat::First));
        }
        if self.ranked_games.len() < GAMES_TO_LOAD
            && let Some(ranked_game) = RankedGame::from_stored(&game)
        {
            self.ranked_games.push(ranked_game);
        }

        let StoredGame { header, state, file } = game;
        let status = GameStatus::from_state(&state);
        let is_decided = state.is_over() && !matches!(status, GameStatus::CalledOff | GameStatus::UnverifiedLoss);
        let has_result = is_decided && header.counts_for(Statistic::WinsAndLosses);
        let is_first_result = has_result && !self.counted_games.contains(&header.id);
        if is_first_result {
            self.counted_games.insert(header.id);
        }

        let entry = RecordEntry {
            file_name: file.name,
            header,
            category: RecordCategory::from_state(&state),
            chart_title: chart_title(&state),
            status,
            is_over: state.is_over(),
            is_counted: is_first_result && !state.is_free_sailing(),
            losing_margin: losing_margin(&state),
            can_continue: state.can_continue(),
            has_hidden_ships: state.has_hidden_ships(),
            can_review: can_review(&state),
        };
        if entry.is_counted {
            self.add_result(&entry, &state);
        }
        self.entries.push(entry);
    }

    /// Adds the result of a counted game to the statistics of its category.
    fn add_result(&mut self, entry: &RecordEntry, state: &GameState) {
        let empty_stats = || CategoryStats {
            chart_title: entry.chart_title.clone(),
            own_chart_size_and_par: own_chart_size_and_par(state),
            ..CategoryStats::default()
        };
        let stats = self.stats.entry(entry.category.clone()).or_insert_with(empty_stats);

        let may_set_record = entry.header.may_set_record();
        match entry.status.winning_score() {
            Some(score) if may_set_record => stats.winning_scores.push(comparable_score(score, state)),
            Some(_) => stats.helped_wins += 1,
            None if entry.status.is_loss() => stats.losses += 1,
            None => stats.conceded_wins += 1,
        }
        if may_set_record && let Some(margin) = entry.losing_margin {
            stats.losing_margins.push(margin);
        }
    }

    /// Adds the player's fleet to the heatmap for its rules, unless that has as many games as the Admiral remembers.
    fn add_to_heatmap(&mut self, fleet_rules: &FleetRules, placements: &[Placement]) {
        let empty_heatmap = || PlacementHeatmap {
            game_count: 0,
            ship_counts: Grid::filled(fleet_rules.size, 0),
        };
        let heatmap = self.heatmaps.entry(fleet_rules.clone()).or_insert_with(empty_heatmap);
        if heatmap.game_count >= MAX_REMEMBERED_GAMES {
            return;
        }

        heatmap.game_count += 1;
        for placement in placements {
            for square in placement.squares() {
                heatmap.ship_counts[square] += 1;
            }
        }
    }
}

/// See [`RecordEntry::chart_title`].
fn chart_title(state: &GameState) -> String {
    match state {
        GameState::Sail(state) => state.title.clone(),
        GameState::Battle(_) | GameState::Hunt(_) => String::new(),
    }
}

/// See [`RecordEntry::losing_margin`].
fn losing_margin(state: &GameState) -> Option<usize> {
    if let GameState::Battle(state) = state
        && state.battle.check_for_win() == Some(Seat::Second)
    {
        return Some(state.battle.hit_miss(Seat::First).unhit_ship_squares());
    }
    None
}

/// See [`RecordEntry::can_review`].
fn can_review(state: &GameState) -> bool {
    let GameState::Battle(battle_state) = state else {
        return false;
    };
    state.is_over() && battle_state.battle.shot_count_by(Seat::First) > 0
}

/// See [`CategoryStats::own_chart_size_and_par`].
fn own_chart_size_and_par(state: &GameState) -> Option<(GridSize, usize)> {
    if let GameState::Sail(state) = state
        && state.origin == ChartOrigin::Own
        && let Some(par) = state.par
    {
        return Some((state.sail.chart().size(), par));
    }
    None
}

/// Converts a winning score to one that can be compared within its category. On a generated chart that is the number of
/// moves over par. Any other score stays as it is.
fn comparable_score(score: usize, state: &GameState) -> usize {
    if let GameState::Sail(state) = state
        && state.origin.is_generated()
        && let Some(par) = state.par
    {
        return score.saturating_sub(par);
    }
    score
}
