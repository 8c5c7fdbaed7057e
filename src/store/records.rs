//! Results, derived from the stored games each time they are wanted.

use super::grade_cache::RankedGame;
use super::loading::{LoadError, StoredGame};
use super::storage::GameFileName;
use crate::analysis::rank::GAMES_TO_LOAD;
use crate::rules::battle::Seat;
use crate::rules::grid::{Grid, GridSize};
use crate::rules::hunt::HuntVariant;
use crate::rules::options::{BattleRules, FleetRules};
use crate::rules::placement::Placement;
use crate::rules::sail::SailOutcome;
use crate::state::{
    BattleOutcome, BattleState, ChartOrigin, GameHeader, GameKind, GameState, GameUid, Opponent, Participant,
    SailState, Statistic,
};
use crate::strategy::memory::MAX_REMEMBERED_GAMES;
use std::collections::{BTreeMap, HashSet};

/// Games whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordCategory {
    Battle(Opponent, BattleRules),
    Hunt(HuntVariant),
    /// Its charts differ, so it goes by moves over par.
    GeneratedChart(ChartOrigin),
    /// With the chart's rows. A title may be shared by two charts, or changed.
    FixedChart(ChartOrigin, Vec<String>),
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    BattleInProgress(usize),
    BattleWon {
        winner: Participant,
        shots: usize,
    },
    Resigned(Participant),
    Cheated(Participant),
    /// With a friend, before the first shot.
    NotStarted,
    CalledOff,
    /// The friend claims a win, and has not shown its fleet.
    UnverifiedLoss,
    HuntInProgress(usize),
    HuntWon {
        shots: usize,
    },
    SailInProgress(usize),
    VoyageWon {
        moves: usize,
    },
    Sunk,
    LostAtSea,
}

#[derive(Clone, Debug)]
pub struct RecordEntry {
    pub file_name: GameFileName,
    pub header: GameHeader,
    pub category: RecordCategory,
    /// A chart's.
    pub chart_title: String,
    pub status: GameStatus,
    pub is_over: bool,
    /// Its result is in a tally.
    pub is_counted: bool,
    /// Of a Battle that was lost to the last ship: the squares of the other fleet that were still to be hit.
    pub losing_margin: Option<usize>,
    pub can_continue: bool,
    /// Playing its seed again would give these away.
    pub has_hidden_ships: bool,
    /// It is a finished Battle in which the player fired.
    pub can_review: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CategoryStats {
    /// A chart's title, as the newest game has it.
    pub chart_title: String,
    /// The size and par of one of the player's own charts, which tell apart two that have one title.
    pub own_chart_size_and_par: Option<(GridSize, usize)>,
    pub losses: usize,
    /// The score of each win that sets a record, newest first: shots or moves, and on a random voyage moves over par.
    /// Between two players, wins are the first player's.
    pub winning_scores: Vec<usize>,
    pub helped_wins: usize,
    /// Of each defeat without help, newest first.
    pub losing_margins: Vec<usize>,
    /// The other side resigned or cheated, so there is no score.
    pub conceded_wins: usize,
}

/// How often each square held a ship, in the games that the Admiral remembers.
#[derive(Clone, Debug)]
pub struct PlacementHeatmap {
    pub game_count: usize,
    pub ship_counts: Grid<usize>,
}

#[derive(Debug, Default)]
pub struct Records {
    /// Most recently played first.
    pub entries: Vec<RecordEntry>,
    pub stats: BTreeMap<RecordCategory, CategoryStats>,
    pub heatmaps: BTreeMap<FleetRules, PlacementHeatmap>,
    pub load_errors: Vec<LoadError>,
    /// Those that the rank and its history rest on, newest first.
    pub ranked_games: Vec<RankedGame>,
    /// The games whose result has been taken. Two copies of a voyage may both lie wrecked.
    pub(super) counted_games: HashSet<GameUid>,
}

impl RecordCategory {
    pub fn from_state(position: &GameState) -> Self {
        match position {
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

    /// Not one between two players, who may both be guests.
    pub fn is_own_battle(&self) -> bool {
        matches!(self, Self::Battle(opponent, _) if *opponent != Opponent::Human)
    }

    pub fn is_voyage(&self, number: u8) -> bool {
        matches!(self, Self::FixedChart(origin, _) if *origin == ChartOrigin::Voyage(number))
    }
}

impl GameStatus {
    pub fn from_state(position: &GameState) -> Self {
        match position {
            GameState::Battle(state) => Self::from_battle(state),
            GameState::Hunt(hunt) if hunt.is_game_over() => Self::HuntWon {
                shots: hunt.shots().len(),
            },
            GameState::Hunt(hunt) => Self::HuntInProgress(hunt.ships_left()),
            GameState::Sail(SailState { sail, .. }) => match sail.ship().outcome {
                None => Self::SailInProgress(sail.current_moves().len()),
                Some(SailOutcome::Safe) => Self::VoyageWon {
                    moves: sail.current_moves().len(),
                },
                Some(SailOutcome::Sunk) => Self::Sunk,
                Some(SailOutcome::Lost) => Self::LostAtSea,
            },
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

    /// Between two players, it is the first who is meant.
    pub fn is_loss(self) -> bool {
        let is_own = |side| matches!(side, Participant::You | Participant::Player(Seat::First, _));
        match self {
            Self::BattleWon { winner, .. } => !is_own(winner),
            Self::Resigned(side) => is_own(side),
            _ => matches!(self, Self::Sunk | Self::LostAtSea),
        }
    }

    /// The shots or moves that the win took, if it is one.
    pub fn winning_score(self) -> Option<usize> {
        match self {
            Self::BattleWon {
                winner: Participant::You | Participant::Player(Seat::First, _),
                shots,
            }
            | Self::HuntWon { shots } => Some(shots),
            Self::VoyageWon { moves } => Some(moves),
            _ => None,
        }
    }
}

impl CategoryStats {
    pub fn best_score(&self) -> Option<usize> {
        self.winning_scores.iter().copied().min()
    }
}

impl Records {
    /// Takes the games newest first.
    pub fn add_game(&mut self, game: Result<StoredGame, LoadError>) {
        let game = match game {
            Ok(game) => game,
            Err(error) => return self.load_errors.push(error),
        };
        if let Some(state) = game.battle_to_learn_from() {
            self.add_to_heatmap(&state.battle.rules().fleet_rules, state.placements(Seat::First));
        }
        if self.ranked_games.len() < GAMES_TO_LOAD {
            self.ranked_games.extend(RankedGame::from_stored(&game));
        }
        let StoredGame {
            header,
            state: position,
            file,
        } = game;
        let standing = GameStatus::from_state(&position);
        let is_decided = position.is_over() && !matches!(standing, GameStatus::CalledOff | GameStatus::UnverifiedLoss);
        let has_result = is_decided && header.counts_for(Statistic::WinsAndLosses);
        let is_first_result = if has_result {
            self.counted_games.insert(header.id)
        } else {
            false
        };
        let chart = if let GameState::Sail(state) = &position {
            Some(state)
        } else {
            None
        };
        let entry = RecordEntry {
            file_name: file.name,
            is_counted: is_first_result && !position.is_free_sailing(),
            losing_margin: losing_margin(&position),
            header,
            category: RecordCategory::from_state(&position),
            chart_title: chart.map(|chart| chart.title.clone()).unwrap_or_default(),
            status: standing,
            is_over: position.is_over(),
            can_continue: position.can_continue(),
            has_hidden_ships: position.has_hidden_ships(),
            can_review: position.is_over()
                && matches!(&position, GameState::Battle(state) if state.battle.shot_count_by(Seat::First) > 0),
        };
        if entry.is_counted {
            self.add_result(&entry, chart);
        }
        self.entries.push(entry);
    }

    fn add_result(&mut self, entry: &RecordEntry, chart: Option<&SailState>) {
        let par_if =
            |is_so: fn(ChartOrigin) -> bool| chart.filter(|chart| is_so(chart.origin)).and_then(|chart| chart.par);
        let own_chart = chart
            .map(|chart| chart.sail.chart().size())
            .zip(par_if(|origin| origin == ChartOrigin::Own));
        let fresh = || CategoryStats {
            chart_title: entry.chart_title.clone(),
            own_chart_size_and_par: own_chart,
            ..CategoryStats::default()
        };
        let tally = self.stats.entry(entry.category.clone()).or_insert_with(fresh);
        match entry.status.winning_score() {
            Some(score) if entry.header.may_set_record() => tally
                .winning_scores
                .push(score.saturating_sub(par_if(ChartOrigin::is_generated).unwrap_or(0))),
            Some(_) => tally.helped_wins += 1,
            None if entry.status.is_loss() => tally.losses += 1,
            None => tally.conceded_wins += 1,
        }
        tally
            .losing_margins
            .extend(entry.losing_margin.filter(|_| entry.header.may_set_record()));
    }

    fn add_to_heatmap(&mut self, waters: &FleetRules, berths: &[Placement]) {
        let fresh = || PlacementHeatmap {
            game_count: 0,
            ship_counts: Grid::filled(waters.size, 0),
        };
        let placings = self.heatmaps.entry(waters.clone()).or_insert_with(fresh);
        if placings.game_count < MAX_REMEMBERED_GAMES {
            placings.game_count += 1;
            for square in berths.iter().flat_map(|berth| berth.squares()) {
                placings.ship_counts[square] += 1;
            }
        }
    }
}

fn losing_margin(position: &GameState) -> Option<usize> {
    let GameState::Battle(state) = position else {
        return None;
    };
    (state.battle.check_for_win()? == Seat::Second).then(|| state.battle.hit_miss(Seat::First).unhit_ship_squares())
}
