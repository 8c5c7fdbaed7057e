//! Results, derived from the stored games each time they are wanted.

use super::{
    Store,
    games::{self, StoredGame},
    position::{Kind, Opponent, Origin, Position},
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
    Sail(Origin, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    /// In so many shots or moves. Between two players, wins are the first player's.
    Won(usize),
    Lost,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub started: u64,
    pub category: Category,
    pub outcome: Outcome,
    pub status: String,
    /// Why the game sets no record, if it does not.
    pub mark: Option<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub losses: usize,
    /// The score of each win, oldest first.
    pub wins: Vec<usize>,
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
            Position::Sail(state) => Self::Sail(state.origin, state.title.clone()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(..) => Kind::Sail,
        }
    }

    /// Which kind of Battle, Hunt or Sail.
    pub fn detail(&self) -> String {
        match self {
            Self::Battle(opponent, rules) => format!("{} · {rules}", opponent.name()),
            Self::Hunt(variant) => format!("{variant:?}"),
            Self::Sail(Origin::Voyage(number), title) => format!("Voyage {number} · {title}"),
            Self::Sail(_, title) => title.clone(),
        }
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
                Some(Ending::Safe) => (Outcome::Won(moves), format!("Won in {}", counted(moves, "move"))),
                Some(Ending::Sunk) => (Outcome::Lost, "Sunk".into()),
                Some(Ending::Lost) => (Outcome::Lost, "Lost at sea".into()),
            }
        }
    }
}

impl Records {
    pub fn read(store: &Store, kind: Option<Kind>) -> Self {
        let mut records = Self::default();
        for path in store.game_paths(kind) {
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
        let (category, (outcome, status)) = (Category::of(&position), standing(&position));
        if mark.is_none() && !position.is_free_sailing() {
            match outcome {
                Outcome::Unfinished => {}
                Outcome::Won(score) => self.tallies.entry(category.clone()).or_default().wins.push(score),
                Outcome::Lost => self.tallies.entry(category.clone()).or_default().losses += 1,
            }
        }
        self.entries.push(Entry { path: file.path, started: header.started, category, outcome, status, mark });
    }
}
