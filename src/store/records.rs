//! Results, derived from the stored games each time they are wanted.

use super::games::{LoadError, StoredGame};
use super::grades::RankedGame;
use super::storage::GameId;
use crate::analysis::rank::GAMES_NEEDED;
use crate::position::{
    BattleState, GameUid, Header, Kind, Opponent, Origin, Outcome, Position, SailState, Side, Statistic,
};
use crate::rules::battle::Seat;
use crate::rules::berth::Berth;
use crate::rules::grid::{Grid, Size};
use crate::rules::hunt::Variant;
use crate::rules::options::{BattleRules, Waters};
use crate::rules::sail::Ending;
use crate::strategy::memory::GAMES_REMEMBERED;
use std::collections::{BTreeMap, HashSet};

/// Games whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Battle(Opponent, BattleRules),
    Hunt(Variant),
    /// Its charts differ, so it goes by moves over par.
    Generated(Origin),
    /// With the chart's rows. A title may be shared by two charts, or changed.
    Chart(Origin, Vec<String>),
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Turn(usize),
    BattleWon {
        winner: Side,
        shots: usize,
    },
    Resigned(Side),
    Cheated(Side),
    /// With a friend, before the first shot.
    NotBegun,
    CalledOff,
    /// The friend claims a win, and has not shown its fleet.
    Unverified,
    ShipsLeft(usize),
    HuntWon {
        shots: usize,
    },
    MovesMade(usize),
    VoyageWon {
        moves: usize,
    },
    Sunk,
    LostAtSea,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub header: Header,
    pub category: Category,
    /// A chart's.
    pub title: String,
    pub standing: Standing,
    pub is_over: bool,
    /// Its result is in a tally.
    pub counts: bool,
    /// Of a Battle that was lost to the last ship: the squares of the other fleet that were still to be hit.
    pub shortfall: Option<usize>,
    pub can_go_on: bool,
    /// Playing its seed again would give these away.
    pub has_secrets: bool,
    /// It is a finished Battle in which the player fired.
    pub can_review: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// A chart's title, as the newest game has it.
    pub title: String,
    /// The size and par of one of the player's own charts, which tell apart two that have one title.
    pub own_chart: Option<(Size, usize)>,
    pub losses: usize,
    /// The score of each win that sets a record, newest first: shots or moves, and on a random voyage moves over par.
    /// Between two players, wins are the first player's.
    pub wins: Vec<usize>,
    pub helped_wins: usize,
    /// Of each defeat without help, newest first.
    pub shortfalls: Vec<usize>,
    /// The other side resigned or cheated, so there is no score.
    pub conceded_wins: usize,
}

/// How often each square held a ship, in the games that the Admiral remembers.
#[derive(Clone, Debug)]
pub struct Placings {
    pub games: usize,
    pub uses: Grid<usize>,
}

#[derive(Debug, Default)]
pub struct Records {
    /// Most recently played first.
    pub entries: Vec<Entry>,
    pub tallies: BTreeMap<Category, Tally>,
    pub placings: BTreeMap<Waters, Placings>,
    pub damaged: Vec<LoadError>,
    /// Those that the rank and its history rest on, newest first.
    pub ranked: Vec<RankedGame>,
    /// The games whose result has been taken. Two copies of a voyage may both lie wrecked.
    pub(super) counted: HashSet<GameUid>,
}

impl Category {
    pub fn of(position: &Position) -> Self {
        match position {
            Position::Battle(state) => Self::Battle(state.opponent, state.battle.rules().clone()),
            Position::Hunt(hunt) => Self::Hunt(hunt.variant()),
            Position::Sail(state) if state.origin.is_generated() => Self::Generated(state.origin),
            Position::Sail(state) => Self::Chart(state.origin, state.sail.chart().rows()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Generated(_) | Self::Chart(..) => Kind::Sail,
        }
    }

    /// Not one between two players, who may both be guests.
    pub fn is_own_battle(&self) -> bool {
        matches!(self, Self::Battle(opponent, _) if *opponent != Opponent::Human)
    }

    pub fn is_voyage(&self, number: u8) -> bool {
        matches!(self, Self::Chart(origin, _) if *origin == Origin::Voyage(number))
    }
}

impl Standing {
    pub fn of(position: &Position) -> Self {
        match position {
            Position::Battle(state) => Self::of_battle(state),
            Position::Hunt(hunt) if hunt.is_game_over() => Self::HuntWon { shots: hunt.shots().len() },
            Position::Hunt(hunt) => Self::ShipsLeft(hunt.ships_left()),
            Position::Sail(SailState { sail, .. }) => match sail.ship().ending {
                None => Self::MovesMade(sail.course().len()),
                Some(Ending::Safe) => Self::VoyageWon { moves: sail.course().len() },
                Some(Ending::Sunk) => Self::Sunk,
                Some(Ending::Lost) => Self::LostAtSea,
            },
        }
    }

    fn of_battle(state: &BattleState) -> Self {
        match state.outcome() {
            None if !state.has_begun() => Self::NotBegun,
            None => Self::Turn(state.battle.round()),
            Some(_) if state.is_unverified_loss() => Self::Unverified,
            Some(Outcome::SankAll(seat)) => {
                Self::BattleWon { winner: state.side(seat), shots: state.battle.shots_by(seat) }
            }
            Some(Outcome::Resigned(seat)) => Self::Resigned(state.side(seat)),
            Some(Outcome::Cheated(_)) => Self::Cheated(state.side(Seat::Second)),
            Some(Outcome::CalledOff) => Self::CalledOff,
        }
    }

    /// Between two players, it is the first who is meant.
    pub fn is_loss(self) -> bool {
        let is_own = |side| matches!(side, Side::You | Side::Player(Seat::First, _));
        match self {
            Self::BattleWon { winner, .. } => !is_own(winner),
            Self::Resigned(side) => is_own(side),
            _ => matches!(self, Self::Sunk | Self::LostAtSea),
        }
    }

    /// The shots or moves that the win took, if it is one.
    pub fn win(self) -> Option<usize> {
        match self {
            Self::BattleWon { winner: Side::You | Side::Player(Seat::First, _), shots } | Self::HuntWon { shots } => {
                Some(shots)
            }
            Self::VoyageWon { moves } => Some(moves),
            _ => None,
        }
    }
}

impl Tally {
    pub fn best(&self) -> Option<usize> {
        self.wins.iter().copied().min()
    }
}

impl Records {
    /// Takes the games newest first.
    pub fn add(&mut self, game: Result<StoredGame, LoadError>) {
        let game = match game {
            Ok(game) => game,
            Err(error) => return self.damaged.push(error),
        };
        if let Some(state) = game.lesson() {
            self.add_placing(&state.battle.rules().waters, state.berths(Seat::First));
        }
        if self.ranked.len() < GAMES_NEEDED {
            self.ranked.extend(RankedGame::of(&game));
        }
        let StoredGame { header, position, file } = game;
        let standing = Standing::of(&position);
        let is_decided = position.is_over() && !matches!(standing, Standing::CalledOff | Standing::Unverified);
        let has_result = is_decided && header.counts_for(Statistic::WinsAndLosses);
        let is_first_result = if has_result { self.counted.insert(header.id) } else { false };
        let chart = if let Position::Sail(state) = &position { Some(state) } else { None };
        let entry = Entry {
            id: file.id,
            counts: is_first_result && !position.is_free_sailing(),
            shortfall: shortfall(&position),
            header,
            category: Category::of(&position),
            title: chart.map(|chart| chart.title.clone()).unwrap_or_default(),
            standing,
            is_over: position.is_over(),
            can_go_on: position.can_go_on(),
            has_secrets: position.has_secrets(),
            can_review: position.is_over()
                && matches!(&position, Position::Battle(state) if state.battle.shots_by(Seat::First) > 0),
        };
        if entry.counts {
            self.add_result(&entry, chart);
        }
        self.entries.push(entry);
    }

    fn add_result(&mut self, entry: &Entry, chart: Option<&SailState>) {
        let par_if = |is_so: fn(Origin) -> bool| chart.filter(|chart| is_so(chart.origin)).and_then(|chart| chart.par);
        let own_chart = chart.map(|chart| chart.sail.chart().size()).zip(par_if(|origin| origin == Origin::Own));
        let fresh = || Tally { title: entry.title.clone(), own_chart, ..Tally::default() };
        let tally = self.tallies.entry(entry.category.clone()).or_insert_with(fresh);
        match entry.standing.win() {
            Some(score) if entry.header.may_set_record() => {
                tally.wins.push(score.saturating_sub(par_if(Origin::is_generated).unwrap_or(0)))
            }
            Some(_) => tally.helped_wins += 1,
            None if entry.standing.is_loss() => tally.losses += 1,
            None => tally.conceded_wins += 1,
        }
        tally.shortfalls.extend(entry.shortfall.filter(|_| entry.header.may_set_record()));
    }

    fn add_placing(&mut self, waters: &Waters, berths: &[Berth]) {
        let fresh = || Placings { games: 0, uses: Grid::filled(waters.size, 0) };
        let placings = self.placings.entry(waters.clone()).or_insert_with(fresh);
        if placings.games < GAMES_REMEMBERED {
            placings.games += 1;
            for square in berths.iter().flat_map(|berth| berth.squares()) {
                placings.uses[square] += 1;
            }
        }
    }
}

fn shortfall(position: &Position) -> Option<usize> {
    let Position::Battle(state) = position else { return None };
    (state.battle.check_for_win()? == Seat::Second).then(|| state.battle.hit_miss(Seat::First).squares_left())
}
