//! The turns of a Battle: player_move, check_for_win, computer_move, check_for_win, and again.

use super::Again;
use super::friend::Line;
use super::journal::Journal;
use crate::analysis::coach::{self, Hint};
use crate::net::cheat::Cheat;
use crate::position::{BattleState, Controller, Header, Help, Outcome, Position, Side};
use crate::rules::battle::{Battle, Refusal, Seat, Shot};
use crate::rules::dice::Seed;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::Waters;
use crate::rules::ship_names::ShipName;
use crate::strategy::odds::Odds;
use crate::strategy::{Gunner, Level};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug)]
pub struct BattleGame {
    journal: Journal,
    state: BattleState,
    computers: [Option<Arc<Computer>>; 2],
    /// With a friend, it is the line that holds the game and saves it. The state here follows.
    line: Option<Line>,
}

/// What the game is waiting for.
pub enum Step {
    Player(Seat),
    Computer(Thought),
    /// A friend owes a fleet, a volley, or the replies to one.
    Remote,
    Over,
}

/// The computer's turn, ready to be thought about anywhere. There is no fleet of this game in it.
#[derive(Serialize, Deserialize)]
pub struct Thought {
    computer: Arc<Computer>,
    view: View,
}

#[derive(Debug, Serialize, Deserialize)]
struct Computer {
    level: Level,
    waters: Waters,
    remembered: Vec<Fleet>,
    /// Learning takes a moment, so it is left to the first thought.
    #[serde(skip)]
    gunner: OnceLock<Gunner>,
}

/// What the seat to move knows.
#[derive(Serialize, Deserialize)]
pub struct View {
    intel: Intel,
    shots: usize,
    seed: Seed,
}

impl Thought {
    pub fn think(&self) -> Vec<Square> {
        let (Computer { level, waters, remembered, gunner }, View { intel, shots, seed }) =
            (&*self.computer, &self.view);
        gunner.get_or_init(|| Gunner::remembering(*level, *seed, waters, remembered)).aim(intel, *shots)
    }
}

impl View {
    pub fn hint(&self) -> Option<Hint> {
        coach::hint(&self.intel, self.shots, self.seed)
    }

    pub fn odds(&self) -> Option<Odds> {
        Odds::of(&self.intel).ok()
    }
}

impl BattleGame {
    pub(super) fn new(journal: Journal, state: BattleState) -> Self {
        let computers = Seat::BOTH.map(|seat| match state.controller(seat) {
            Controller::Computer(level) => {
                let (waters, remembered) = (state.battle.rules().waters.clone(), state.remembered.clone());
                Some(Computer { level, waters, remembered, gunner: OnceLock::new() }.into())
            }
            Controller::Here | Controller::Remote => None,
        });
        Self { journal, state, computers, line: None }
    }

    pub fn with_friend(line: &Line, state: &BattleState) -> Self {
        Self { line: Some(line.clone()), ..Self::new(line.journal(), state.clone()) }
    }

    pub fn follow(&mut self, state: &BattleState) {
        self.state = state.clone();
    }

    pub fn battle(&self) -> &Battle {
        &self.state.battle
    }

    pub fn state(&self) -> &BattleState {
        &self.state
    }

    pub fn header(&self) -> &Header {
        &self.journal.header
    }

    pub fn again(&mut self) -> Again {
        self.journal.again(&self.position())
    }

    pub fn position(&self) -> Position {
        Position::Battle(self.state.clone().into())
    }

    /// One step of the game's loop. A front end answers with `player_move` or `computer_move`, and asks again.
    pub fn play_game(&self) -> Step {
        let seat = self.battle().turn();
        match (&self.computers[seat as usize], self.state.controller(seat)) {
            _ if self.state.outcome().is_some() => Step::Over,
            _ if self.battle().in_the_air().is_some() || !self.state.has_begun() => Step::Remote,
            (Some(computer), _) => Step::Computer(Thought { computer: computer.clone(), view: self.view() }),
            (None, Controller::Remote) => Step::Remote,
            (None, _) => Step::Player(seat),
        }
    }

    /// A volley at a friend has no events yet. They come over the line.
    pub fn player_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, Refusal> {
        match (self.play_game(), &self.line) {
            (Step::Over, _) => Err(Refusal::GameOver),
            (Step::Player(_), None) => self.fire(squares),
            (Step::Player(_), Some(line)) => {
                line.fire(squares).and_then(|()| self.state.battle.fire(squares)).map(|()| Vec::new())
            }
            (Step::Computer(_) | Step::Remote, _) => Err(Refusal::OutOfTurn),
        }
    }

    /// Fires what a [`Thought`] came to.
    pub fn computer_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, Refusal> {
        match self.play_game() {
            Step::Computer(_) => self.fire(squares),
            Step::Over => Err(Refusal::GameOver),
            Step::Player(_) | Step::Remote => Err(Refusal::OutOfTurn),
        }
    }

    /// For a game at this machine.
    pub fn resign(&mut self, seat: Seat) -> BattleEvent {
        self.state.resigned[seat as usize] = true;
        self.journal.save(&self.position());
        BattleEvent::Resigned(self.state.side(seat))
    }

    /// Moves this seat's pencil mark on to the next kind.
    pub fn pencil(&mut self, seat: Seat, square: Square) {
        self.journal.header.pencil.cycle(seat, square);
        self.save_marks();
    }

    /// Saves the squares that are marked for the next salvo.
    pub fn mark_salvo(&mut self, squares: Vec<Square>) {
        self.journal.header.salvo = squares;
        self.save_marks();
    }

    /// Those that [`Self::mark_salvo`] was given, and that have not been fired at since.
    pub fn marked_salvo(&self) -> Vec<Square> {
        let intel = self.battle().hit_miss(if self.line.is_some() { Seat::First } else { self.battle().turn() });
        let mut marked = Vec::new();
        for &square in &self.header().salvo {
            if intel.check_aim(square).is_ok() && !marked.contains(&square) {
                marked.push(square);
            }
        }
        marked
    }

    fn save_marks(&mut self) {
        let Some(line) = &self.line else { return self.journal.save(&self.position()) };
        line.change_header(|header| {
            header.pencil = self.journal.header.pencil.clone();
            header.salvo = self.journal.header.salvo.clone();
        });
    }

    /// Marks the game as helped, and gives what the help may be worked out from.
    pub fn use_help(&mut self, help: Help) -> View {
        self.journal.note_help(help, &self.position());
        self.view()
    }

    fn view(&self) -> View {
        let battle = self.battle();
        View {
            intel: battle.hit_miss(battle.turn()).clone(),
            shots: battle.shots_due(),
            seed: self.journal.header.seed,
        }
    }

    fn fire(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, Refusal> {
        self.state.battle.fire(squares)?;
        let replies = self.state.replies().unwrap_or_default();
        let shots = self.state.battle.land(&replies)?;
        self.journal.header.salvo.clear();
        self.journal.save(&self.position());
        Ok(shots.into_iter().map(|shot| report(&self.state, shot)).chain(victory(&self.state)).collect())
    }
}

/// What happened in a Battle. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleEvent {
    Fired {
        shooter: Side,
        shot: Shot,
        sank: Option<ShipName>,
        /// The ship that was hit or sunk, if it belongs to [`Side::You`]. Two players share one screen, so in their
        /// game this is always `None`.
        own_ship: Option<ShipName>,
    },
    Won {
        winner: Side,
        shots: usize,
    },
    Resigned(Side),
    // The rest happen only with a friend.
    /// This side fires first.
    Begun(Side),
    Verified,
    Cheated(Side, Cheat),
    CalledOff,
}

pub fn report(state: &BattleState, shot: Shot) -> BattleEvent {
    BattleEvent::Fired {
        shooter: state.side(shot.by),
        shot,
        sank: shot.sank.map(|ship| state.battle.ship_name(ship)),
        own_ship: own_ship_hit_by(state, shot),
    }
}

/// The ship of [`Side::You`] that this shot hit, if it hit one.
fn own_ship_hit_by(state: &BattleState, shot: Shot) -> Option<ShipName> {
    let target = shot.by.other();
    if state.side(target) != Side::You {
        return None;
    }
    let ship = match shot.sank {
        Some(ship) => ship,
        None => state.fleet(target)?.ship_at(shot.square)?,
    };
    Some(state.battle.ship_name(ship))
}

/// How the game ended, if it has.
pub fn victory(state: &BattleState) -> Option<BattleEvent> {
    Some(match state.outcome()? {
        Outcome::SankAll(winner) => {
            BattleEvent::Won { winner: state.side(winner), shots: state.battle.shots_by(winner) }
        }
        Outcome::Resigned(loser) => BattleEvent::Resigned(state.side(loser)),
        Outcome::Cheated(cheat) => BattleEvent::Cheated(state.side(Seat::Second), cheat),
        Outcome::CalledOff => BattleEvent::CalledOff,
    })
}
