//! A Sonar board or a voyage that can be named: by its day, or by a code.
//!
//! A puzzle has one unfinished game at a time. Opening it again goes on with that game, so no second copy can give its
//! answer away.

use super::code::{Code, CodeError};
use super::journal::Journal;
use super::{ChartChoice, Game, Start, StartError};
use crate::analysis::generator::Difficulty;
use crate::position::{Header, Help, Kind, Origin, Position};
use crate::rules::chart::Chart;
use crate::rules::day::Day;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::draft::Draft;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, NUM_SHIPS, Variant};
use crate::rules::sail::Order;
use crate::store::Store;
use crate::store::games::StoredGame;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Sonar(Seed),
    /// A Sonar board that its seed does not give.
    Ships([Square; NUM_SHIPS]),
    DailySonar(Day),
    DailyVoyage(Day),
    Voyage(u8),
    Random(Seed, Option<Difficulty>),
    /// With its title.
    Chart(String, Arc<Chart>),
}

fn sonar(seed: Seed) -> Hunt {
    Hunt::setup_board(Variant::Sonar, &mut seed.dice(Purpose::HuntBoard, 0))
}

impl Puzzle {
    pub fn daily(kind: Kind, day: Day) -> Self {
        if kind == Kind::Sail { Self::DailyVoyage(day) } else { Self::DailySonar(day) }
    }

    /// The shortest name for this game's puzzle, if it is one. A seed is trusted only once it has given the same board.
    pub fn of(header: &Header, position: &Position) -> Option<Self> {
        let (short, in_full) = match position {
            Position::Hunt(hunt) if hunt.variant() == Variant::Sonar => {
                (Some(Self::Sonar(header.seed)), Self::Ships(hunt.ships()))
            }
            Position::Sail(state) if state.par.is_some() => {
                let short = match state.origin {
                    Origin::Voyage(number) => Some(Self::Voyage(number)),
                    Origin::Random => Some(Self::Random(header.seed, None)),
                    Origin::Graded(difficulty) => Some(Self::Random(header.seed, Some(difficulty))),
                    Origin::Home | Origin::Daily | Origin::Own => None,
                };
                (short, Self::Chart(state.title.clone(), state.sail.chart().clone()))
            }
            _ => return None,
        };
        let short = header.daily.map(|day| Self::daily(position.kind(), day)).or(short);
        Some(
            short.filter(|short| short.position().is_ok_and(|named| named.is_same_puzzle(position))).unwrap_or(in_full),
        )
    }

    pub fn kind(&self) -> Kind {
        if matches!(self, Self::Sonar(_) | Self::Ships(_) | Self::DailySonar(_)) { Kind::Hunt } else { Kind::Sail }
    }

    fn day(&self) -> Option<Day> {
        if let Self::DailySonar(day) | Self::DailyVoyage(day) = *self { Some(day) } else { None }
    }

    fn seed(&self) -> Option<Seed> {
        if let Self::Sonar(seed) | Self::Random(seed, _) = *self { Some(seed) } else { self.day().map(Day::seed) }
    }

    /// Before its first move.
    pub fn position(&self) -> Result<Position, StartError> {
        let (choice, seed) = match self {
            Self::Sonar(_) | Self::DailySonar(_) => return Ok(Position::Hunt(sonar(self.seed().unwrap_or_default()))),
            Self::Ships(ships) => {
                return Ok(Position::Hunt(Hunt::with_ships(Variant::Sonar, *ships).ok_or(CodeError::Damaged)?));
            }
            Self::DailyVoyage(day) => (ChartChoice::Daily(*day), day.seed()),
            Self::Voyage(number) => (ChartChoice::Voyage(*number), Seed::default()),
            Self::Random(seed, difficulty) => (ChartChoice::Random(*difficulty), *seed),
            Self::Chart(title, chart) => (ChartChoice::Own(Draft::of(title, chart).into()), Seed::default()),
        };
        choice.unroll(seed).map(Position::Sail)
    }
}

impl Code {
    /// With the game's own score, if it has been won without help.
    pub fn of(header: &Header, position: &Position) -> Option<Self> {
        Some(Self { puzzle: Puzzle::of(header, position)?, score: position.score().filter(|_| header.help.is_empty()) })
    }

    /// With the best score that any stored game has made on it without help.
    pub fn with_best(self, position: &Position, store: &Store) -> Self {
        let unhelped = games_of(position, store).filter(|game| game.header.help.is_empty());
        Self { score: unhelped.filter_map(|game| game.position.score()).chain(self.score).min(), ..self }
    }

    pub(super) fn begin(self, store: &Store) -> Result<Start, StartError> {
        let fresh = self.puzzle.position()?;
        if let Puzzle::Chart(title, chart) = &self.puzzle {
            store.shelve(&Draft::of(title, chart));
        }
        let (unfinished, finished): (Vec<_>, Vec<_>) =
            games_of(&fresh, store).partition(|game| game.position.can_go_on());
        // A named voyage is there to be bettered. Any other puzzle is given away by its ending.
        let is_for_one_try = !matches!(self.puzzle, Puzzle::Voyage(_) | Puzzle::Chart(..));
        let is_given_away = finished.iter().any(|game| is_for_one_try || game.header.route_shown);
        // A friend's score is set beside the first finish, which is the one that counts.
        let first_finish = finished.into_iter().rev().min_by_key(|game| game.header.finish_order());
        let to_compare = first_finish.filter(|_| is_for_one_try && self.score.is_some());
        let (mut journal, mut position) = match to_compare.or(unfinished.into_iter().next()) {
            Some(StoredGame { header, position, file }) => (Journal::resume(store, header, file), position),
            None => {
                let mut journal = Journal::new(store, None);
                journal.header.seed = self.puzzle.seed().unwrap_or(journal.header.seed);
                (journal, fresh)
            }
        };
        if is_given_away && position.can_go_on() {
            journal.header.help.insert(Help::Answer);
        }
        let header = &mut journal.header;
        header.to_beat = self.score.or(header.to_beat);
        if position.can_go_on() {
            header.daily = self.puzzle.day().or(header.daily);
        }
        journal.keep(&position);
        // A code leads to the start of its chart, and the course so far is one undo away. The restart is saved with the
        // next move, so that only looking changes nothing for another tab.
        if let (Position::Sail(state), None) = (&mut position, self.puzzle.day()) {
            _ = state.sail.obey(Order::Restart);
        }
        Ok(Start::Playing(Game::of(journal, position)))
    }
}

impl From<Puzzle> for Code {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, score: None }
    }
}

/// Newest first.
pub(super) fn games_of(position: &Position, store: &Store) -> impl Iterator<Item = StoredGame> {
    store.games(Some(position.kind())).filter(|game| game.position.is_same_puzzle(position))
}
