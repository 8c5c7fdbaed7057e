//! A Sonar board or a voyage that can be named: by its day, or by a code.
//!
//! A puzzle has one unfinished game at a time. Opening it again goes on with that game, so no second copy can give its
//! answer away.

use super::game_saver::GameSaver;
use super::share_code::{ShareCode, ShareCodeError};
use super::{ActiveGame, ChartChoice, StartError, StartedGame};
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::rules::chart::Chart;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::day::Day;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntVariant, NUM_SHIPS};
use crate::rules::rng::{RngStream, Seed};
use crate::rules::sail::SailOrder;
use crate::state::{ChartOrigin, GameHeader, GameKind, GameState, HelpKind};
use crate::store::Store;
use crate::store::loading::StoredGame;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    SeededSonar(Seed),
    /// A Sonar board that its seed does not give.
    CustomSonar([Square; NUM_SHIPS]),
    DailySonar(Day),
    DailyVoyage(Day),
    Voyage(u8),
    RandomVoyage(Seed, Option<VoyageDifficulty>),
    /// With its title.
    CustomChart(String, Arc<Chart>),
}

fn sonar_from_seed(seed: Seed) -> Hunt {
    Hunt::setup_board(HuntVariant::Sonar, &mut seed.rng(RngStream::HuntBoard, 0))
}

impl Puzzle {
    pub fn daily(kind: GameKind, day: Day) -> Self {
        if kind == GameKind::Sail {
            Self::DailyVoyage(day)
        } else {
            Self::DailySonar(day)
        }
    }

    /// The shortest name for this game's puzzle, if it is one. A seed is trusted only once it has given the same board.
    pub fn from_game(header: &GameHeader, position: &GameState) -> Option<Self> {
        let (short, in_full) = match position {
            GameState::Hunt(hunt) if hunt.variant() == HuntVariant::Sonar => {
                (Some(Self::SeededSonar(header.seed)), Self::CustomSonar(hunt.ships()))
            }
            GameState::Sail(state) if state.par.is_some() => {
                let short = match state.origin {
                    ChartOrigin::Voyage(number) => Some(Self::Voyage(number)),
                    ChartOrigin::Random => Some(Self::RandomVoyage(header.seed, None)),
                    ChartOrigin::Graded(difficulty) => Some(Self::RandomVoyage(header.seed, Some(difficulty))),
                    ChartOrigin::Home | ChartOrigin::Daily | ChartOrigin::Own => None,
                };
                (
                    short,
                    Self::CustomChart(state.title.clone(), state.sail.chart().clone()),
                )
            }
            _ => return None,
        };
        let short = header.daily.map(|day| Self::daily(position.kind(), day)).or(short);
        Some(
            short
                .filter(|short| short.initial_state().is_ok_and(|named| named.is_same_puzzle(position)))
                .unwrap_or(in_full),
        )
    }

    pub fn kind(&self) -> GameKind {
        if matches!(self, Self::SeededSonar(_) | Self::CustomSonar(_) | Self::DailySonar(_)) {
            GameKind::Hunt
        } else {
            GameKind::Sail
        }
    }

    fn day(&self) -> Option<Day> {
        if let Self::DailySonar(day) | Self::DailyVoyage(day) = *self {
            Some(day)
        } else {
            None
        }
    }

    fn seed(&self) -> Option<Seed> {
        if let Self::SeededSonar(seed) | Self::RandomVoyage(seed, _) = *self {
            Some(seed)
        } else {
            self.day().map(Day::seed)
        }
    }

    /// Before its first move.
    pub fn initial_state(&self) -> Result<GameState, StartError> {
        let (choice, seed) = match self {
            Self::SeededSonar(_) | Self::DailySonar(_) => {
                return Ok(GameState::Hunt(sonar_from_seed(self.seed().unwrap_or_default())));
            }
            Self::CustomSonar(ships) => {
                return Ok(GameState::Hunt(
                    Hunt::with_ships(HuntVariant::Sonar, *ships).ok_or(ShareCodeError::Damaged)?,
                ));
            }
            Self::DailyVoyage(day) => (ChartChoice::Daily(*day), day.seed()),
            Self::Voyage(number) => (ChartChoice::Voyage(*number), Seed::default()),
            Self::RandomVoyage(seed, difficulty) => (ChartChoice::Random(*difficulty), *seed),
            Self::CustomChart(title, chart) => (
                ChartChoice::Own(ChartDraft::from_chart(title, chart).into()),
                Seed::default(),
            ),
        };
        choice.load(seed).map(GameState::Sail)
    }
}

impl ShareCode {
    /// With the game's own score, if it has been won without help.
    pub fn from_game(header: &GameHeader, position: &GameState) -> Option<Self> {
        Some(Self {
            puzzle: Puzzle::from_game(header, position)?,
            score: position.score().filter(|_| header.help.is_empty()),
        })
    }

    /// With the best score that any stored game has made on it without help.
    pub fn with_best_score(self, position: &GameState, store: &Store) -> Self {
        let unhelped = stored_games_of_puzzle(position, store).filter(|game| game.header.help.is_empty());
        Self {
            score: unhelped.filter_map(|game| game.state.score()).chain(self.score).min(),
            ..self
        }
    }

    pub(super) fn start_or_resume(self, store: &Store) -> Result<StartedGame, StartError> {
        let fresh = self.puzzle.initial_state()?;
        if let Puzzle::CustomChart(title, chart) = &self.puzzle {
            store.save_chart_if_new(&ChartDraft::from_chart(title, chart));
        }
        let (unfinished, finished): (Vec<_>, Vec<_>) =
            stored_games_of_puzzle(&fresh, store).partition(|game| game.state.can_continue());
        // A named voyage is there to be bettered. Any other puzzle is given away by its ending.
        let is_for_one_try = !matches!(self.puzzle, Puzzle::Voyage(_) | Puzzle::CustomChart(..));
        let is_given_away = finished.iter().any(|game| is_for_one_try || game.header.route_shown);
        // A friend's score is set beside the first finish, which is the one that counts.
        let first_finish = finished.into_iter().rev().min_by_key(|game| game.header.finish_order());
        let to_compare = first_finish.filter(|_| is_for_one_try && self.score.is_some());
        let (mut journal, mut position) = match to_compare.or(unfinished.into_iter().next()) {
            Some(StoredGame {
                header,
                state: position,
                file,
            }) => (GameSaver::resume(store, header, file), position),
            None => {
                let mut journal = GameSaver::new(store, None);
                journal.header.seed = self.puzzle.seed().unwrap_or(journal.header.seed);
                (journal, fresh)
            }
        };
        if is_given_away && position.can_continue() {
            journal.header.help.insert(HelpKind::Answer);
        }
        let header = &mut journal.header;
        header.to_beat = self.score.or(header.to_beat);
        if position.can_continue() {
            header.daily = self.puzzle.day().or(header.daily);
        }
        journal.save(&position);
        // A code leads to the start of its chart, and the course so far is one undo away. The restart is saved with the
        // next move, so that only looking changes nothing for another tab.
        if let (GameState::Sail(state), None) = (&mut position, self.puzzle.day()) {
            _ = state.sail.apply_order(SailOrder::Restart);
        }
        Ok(StartedGame::Playing(ActiveGame::from_state(journal, position)))
    }
}

impl From<Puzzle> for ShareCode {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, score: None }
    }
}

/// Newest first.
pub(super) fn stored_games_of_puzzle(position: &GameState, store: &Store) -> impl Iterator<Item = StoredGame> {
    store
        .games(Some(position.kind()))
        .filter(|game| game.state.is_same_puzzle(position))
}
