//! Results, derived from the stored games each time they are wanted.

use super::{
    Store,
    games::{self, StoredGame},
    position::{Kind, Opponent, Origin, Position, SailState},
};
use crate::{
    rules::{
        battle::Seat,
        berth::Berth,
        grid::Grid,
        hunt::Variant,
        options::{BattleRules, Waters},
        sail::Ending,
        wording::{counted, plain},
    },
    strategy::memory::GAMES_REMEMBERED,
};
use std::{collections::BTreeMap, path::PathBuf};

/// Games whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Battle(Opponent, BattleRules),
    Hunt(Variant),
    RandomVoyage,
    /// With the chart's rows. A title may be shared by two charts, or changed.
    Chart(Origin, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    /// In so many shots or moves; on a random voyage, so many moves over par. Between two players, wins are the first player's.
    Won(usize),
    Lost,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub started: u64,
    pub category: Category,
    pub detail: String,
    pub outcome: Outcome,
    pub status: String,
    pub abandoned: bool,
    pub can_go_on: bool,
    /// Playing its seed again would give these away.
    pub has_secrets: bool,
    /// Why the game sets no record, if it does not.
    pub mark: Option<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// As the newest game has it.
    pub detail: String,
    pub losses: usize,
    /// The score of each win that sets a record, oldest first.
    pub wins: Vec<usize>,
    pub helped_wins: usize,
}

/// How often each square held a ship, in the games that the Admiral remembers.
#[derive(Clone, Debug)]
pub struct Placings {
    pub games: usize,
    pub uses: Grid<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Most recently played first.
    pub entries: Vec<Entry>,
    pub tallies: BTreeMap<Category, Tally>,
    pub placings: BTreeMap<Waters, Placings>,
    /// A message for each file that would not open.
    pub damaged: Vec<String>,
}

impl Category {
    pub fn of(position: &Position) -> Self {
        match position {
            Position::Battle(state) => Self::Battle(state.opponent, state.battle.rules().clone()),
            Position::Hunt(hunt) => Self::Hunt(hunt.variant()),
            Position::Sail(state) if state.origin == Origin::Random => Self::RandomVoyage,
            Position::Sail(state) => Self::Chart(state.origin, state.sail.chart().rows()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::RandomVoyage | Self::Chart(..) => Kind::Sail,
        }
    }
}

/// Which kind of Battle, Hunt or Sail.
pub fn detail(position: &Position) -> String {
    match position {
        Position::Battle(state) => format!("{} · {}", state.opponent.name(), state.battle.rules()),
        Position::Hunt(hunt) => format!("{:?}", hunt.variant()),
        Position::Sail(SailState { origin: Origin::Voyage(number), title, .. }) => format!("Voyage {number} · {title}"),
        Position::Sail(state) => state.title.clone(),
    }
}

/// Tells apart two of the player's own charts that have one title.
fn tally_detail(position: &Position) -> String {
    match position {
        Position::Sail(SailState { origin: Origin::Own, title, par: Some(par), sail }) => {
            format!("{title} · {}, par {par}", sail.chart().size())
        }
        _ => detail(position),
    }
}

impl Tally {
    pub fn best(&self) -> Option<usize> {
        self.wins.iter().copied().min()
    }
}

/// How a game stands, as an outcome and in a few words.
pub fn standing(position: &Position) -> (Outcome, String) {
    match position {
        Position::Battle(state) => match state.battle.check_for_win() {
            None => (Outcome::Unfinished, format!("turn {}", state.battle.round())),
            Some(winner) => {
                let shots = state.battle.shots_by(winner);
                let outcome = if winner == Seat::First { Outcome::Won(shots) } else { Outcome::Lost };
                (outcome, format!("{} won in {}", state.opponent.seat_name(winner), counted(shots, "shot")))
            }
        },
        Position::Hunt(hunt) if hunt.is_game_over() => {
            (Outcome::Won(hunt.shots().len()), format!("Won in {} shots", hunt.shots().len()))
        }
        Position::Hunt(hunt) => (Outcome::Unfinished, format!("{} left", counted(hunt.ships_left(), "ship"))),
        Position::Sail(state) => {
            let moves = state.sail.course().len();
            match state.sail.ship().ending {
                None => (Outcome::Unfinished, format!("{} made", counted(moves, "move"))),
                Some(Ending::Safe) => {
                    let allowance = state.par.filter(|_| state.origin == Origin::Random).unwrap_or(0);
                    (Outcome::Won(moves.saturating_sub(allowance)), format!("Won in {}", counted(moves, "move")))
                }
                Some(Ending::Sunk) => (Outcome::Lost, "Sunk".into()),
                Some(Ending::Lost) => (Outcome::Lost, "Lost at sea".into()),
            }
        }
    }
}

impl Records {
    pub fn read(store: &Store, kind: Option<Kind>) -> Self {
        let mut records = Self::default();
        for path in store.newest_first(kind) {
            match games::load(&path) {
                Ok(game) => records.add(game),
                Err(error) => records.damaged.push(plain(&error.to_string())),
            }
        }
        records.tallies.values_mut().for_each(|tally| tally.wins.reverse());
        records
    }

    fn add(&mut self, game: StoredGame) {
        if let Some(battle) = game.lesson() {
            let waters = &battle.rules().waters;
            let fresh = || Placings { games: 0, uses: Grid::filled(waters.size, 0) };
            let placings = self.placings.entry(waters.clone()).or_insert_with(fresh);
            if placings.games < GAMES_REMEMBERED {
                placings.games += 1;
                battle
                    .fleet(Seat::First)
                    .berths()
                    .iter()
                    .copied()
                    .flat_map(Berth::squares)
                    .for_each(|square| placings.uses[square] += 1);
            }
        }
        let StoredGame { header, position, file } = game;
        let mark = match (header.help.is_empty(), header.seed_chosen) {
            (true, false) => None,
            (true, true) => Some("chosen seed"),
            (false, false) => Some("helped"),
            (false, true) => Some("helped, chosen seed"),
        };
        let (outcome, status) = standing(&position);
        if outcome != Outcome::Unfinished && !header.seed_chosen && !position.is_free_sailing() {
            let fresh = || Tally { detail: tally_detail(&position), ..Tally::default() };
            let tally = self.tallies.entry(Category::of(&position)).or_insert_with(fresh);
            match outcome {
                Outcome::Won(score) if header.may_set_record() => tally.wins.push(score),
                Outcome::Won(_) => tally.helped_wins += 1,
                _ => tally.losses += 1,
            }
        }
        self.entries.push(Entry {
            path: file.path,
            started: header.started,
            category: Category::of(&position),
            detail: detail(&position),
            outcome,
            status,
            abandoned: header.abandoned,
            can_go_on: position.can_go_on(),
            has_secrets: position.has_secrets(),
            mark,
        });
    }
}
