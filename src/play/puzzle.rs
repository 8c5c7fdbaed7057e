//! Puzzles: the Sonar boards, Logic boards and voyages that can be named by a day or by a share code.

use super::logic::LogicBoardTask;
use super::share_code_error::ShareCodeError;
use super::{ChartChoice, StartError};
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::rules::chart::Chart;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::day::Day;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntVariant, NUM_SHIPS};
use crate::rules::rng::{RngStream, Seed};
use crate::state::{ChartOrigin, DailyKind, GameHeader, GameKind, GameState};
use crate::store::Store;
use crate::store::loading::StoredGame;
use std::sync::Arc;

/// A description of a Sonar board, a Logic board or a voyage, from which every machine makes the same one.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    /// The Sonar board that this seed gives.
    SeededSonar(Seed),
    /// A Sonar board that its game's seed does not give, by the squares of its ships.
    CustomSonar([Square; NUM_SHIPS]),
    DailySonar(Day),
    /// A Logic game before any shot. It is always given in full, since making a board from a seed takes a search.
    Logic(Box<Hunt>),
    DailyLogic(Day),
    DailyVoyage(Day),
    /// The built-in voyage that has this number.
    Voyage(u8),
    /// The voyage that this seed generates, with the difficulty that was chosen, if one was.
    RandomVoyage(Seed, Option<VoyageDifficulty>),
    /// Any other chart, in full and with its title.
    CustomChart(String, Arc<Chart>),
}

impl Puzzle {
    pub fn daily(kind: DailyKind, day: Day) -> Self {
        match kind {
            DailyKind::Sonar => Self::DailySonar(day),
            DailyKind::Logic => Self::DailyLogic(day),
            DailyKind::Voyage => Self::DailyVoyage(day),
        }
    }

    /// The shortest description of this game's puzzle. `None` for a Battle, a Classic Hunt or free sailing.
    pub fn from_game(header: &GameHeader, state: &GameState) -> Option<Self> {
        let full_form = Self::full_form(state)?;
        // This runs within a frame, so a Logic board is not searched for again. Only opening a day's puzzle on the same
        // board gives a game that day.
        if matches!(full_form, Self::Logic(_)) {
            return Some(header.daily.map_or(full_form, Self::DailyLogic));
        }

        // Any other day, seed or number is trusted only once it has given the same board.
        if let Some(short_form) = Self::short_form(header, state)
            && let Ok(initial_state) = short_form.initial_state()
            && initial_state.is_same_puzzle(state)
        {
            Some(short_form)
        } else {
            Some(full_form)
        }
    }

    /// The game's puzzle with its ships or its chart written out. `None` if the game is no puzzle.
    fn full_form(state: &GameState) -> Option<Self> {
        match state {
            GameState::Hunt(hunt) if hunt.variant() == HuntVariant::Sonar => Some(Self::CustomSonar(hunt.ships())),
            GameState::Hunt(hunt) if hunt.variant().is_logic() => Some(Self::Logic(Box::new(hunt.restarted()))),
            GameState::Sail(voyage) if voyage.par.is_some() => {
                Some(Self::CustomChart(voyage.title.clone(), voyage.sail.chart().clone()))
            }
            _ => None,
        }
    }

    /// The game's puzzle by the day, the seed or the number that it claims to come from, if it has one.
    fn short_form(header: &GameHeader, state: &GameState) -> Option<Self> {
        if let Some(day) = header.daily {
            return Some(Self::daily(DailyKind::from_state(state), day));
        }
        match state {
            GameState::Battle(_) => None,
            GameState::Hunt(_) => Some(Self::SeededSonar(header.seed)),
            GameState::Sail(voyage) => match voyage.origin {
                ChartOrigin::Voyage(number) => Some(Self::Voyage(number)),
                ChartOrigin::Random => Some(Self::RandomVoyage(header.seed, None)),
                ChartOrigin::Graded(difficulty) => Some(Self::RandomVoyage(header.seed, Some(difficulty))),
                ChartOrigin::Home | ChartOrigin::Daily | ChartOrigin::Own => None,
            },
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::SeededSonar(_)
            | Self::CustomSonar(_)
            | Self::DailySonar(_)
            | Self::Logic(_)
            | Self::DailyLogic(_) => GameKind::Hunt,
            Self::DailyVoyage(_) | Self::Voyage(_) | Self::RandomVoyage(..) | Self::CustomChart(..) => GameKind::Sail,
        }
    }

    /// The day of a daily puzzle. `None` for any other.
    pub(super) fn day(&self) -> Option<Day> {
        match *self {
            Self::DailySonar(day) | Self::DailyLogic(day) | Self::DailyVoyage(day) => Some(day),
            _ => None,
        }
    }

    /// The seed that generates the puzzle. `None` for one that is not generated.
    pub(super) fn seed(&self) -> Option<Seed> {
        match *self {
            Self::SeededSonar(seed) | Self::RandomVoyage(seed, _) => Some(seed),
            Self::DailySonar(day) | Self::DailyLogic(day) | Self::DailyVoyage(day) => Some(day.seed()),
            Self::CustomSonar(_) | Self::Logic(_) | Self::Voyage(_) | Self::CustomChart(..) => None,
        }
    }

    /// Builds the puzzle's game as it is before its first move.
    pub fn initial_state(&self) -> Result<GameState, StartError> {
        let seed = self.seed().unwrap_or_default();
        let state = match self {
            Self::SeededSonar(_) | Self::DailySonar(_) => {
                let mut rng = seed.rng(RngStream::HuntBoard, 0);
                GameState::Hunt(Hunt::setup_board(HuntVariant::Sonar, &mut rng))
            }
            Self::CustomSonar(ships) => {
                let hunt = Hunt::with_ships(HuntVariant::Sonar, *ships).ok_or(ShareCodeError::Damaged)?;
                GameState::Hunt(hunt)
            }
            Self::Logic(hunt) => GameState::Hunt(hunt.restarted()),
            Self::DailyLogic(day) => GameState::Hunt(LogicBoardTask::of_day(*day).run().to_hunt()),
            Self::DailyVoyage(day) => GameState::Sail(ChartChoice::Daily(*day).load(seed)?),
            Self::Voyage(number) => GameState::Sail(ChartChoice::Voyage(*number).load(seed)?),
            Self::RandomVoyage(_, difficulty) => GameState::Sail(ChartChoice::Random(*difficulty).load(seed)?),
            Self::CustomChart(title, chart) => {
                let draft = ChartDraft::from_chart(title, chart);
                GameState::Sail(ChartChoice::Own(Box::new(draft)).load(seed)?)
            }
        };
        Ok(state)
    }
}

/// The stored games that have the same Hunt board or the same chart as this one, newest first.
pub(super) fn stored_games_of_puzzle(state: &GameState, store: &Store) -> impl Iterator<Item = StoredGame> {
    store
        .games(Some(state.kind()))
        .filter(|game| game.state.is_same_puzzle(state))
}
