//! The turns of a Battle: player_move, check_for_win, computer_move, check_for_win, and again.

use super::NewGame;
use super::friend::Connection;
use super::game_saver::GameSaver;
use crate::analysis::hints::{self, ShotHint};
use crate::net::cheat::Cheat;
use crate::rules::battle::{Battle, Seat, Shot, VolleyError};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::FleetRules;
use crate::rules::rng::Seed;
use crate::rules::ship_names::ShipName;
use crate::state::{BattleOutcome, BattleState, GameHeader, GameState, HelpKind, Participant, SeatController};
use crate::strategy::odds::Odds;
use crate::strategy::{ComputerShooter, OpponentLevel};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug)]
pub struct BattleGame {
    saver: GameSaver,
    state: BattleState,
    computers: [Option<Arc<ComputerPlayer>>; 2],
    /// With a friend, it is the line that holds the game and saves it. The state here follows.
    connection: Option<Connection>,
}

/// What the game is waiting for.
pub enum BattleTurn {
    Player(Seat),
    Computer(ComputerMoveTask),
    /// A friend owes a fleet, a volley, or the replies to one.
    Remote,
    GameOver,
}

/// The computer's turn, ready to be thought about anywhere. There is no fleet of this game in it.
#[derive(Serialize, Deserialize)]
pub struct ComputerMoveTask {
    computer: Arc<ComputerPlayer>,
    view: ShooterView,
}

#[derive(Debug, Serialize, Deserialize)]
struct ComputerPlayer {
    level: OpponentLevel,
    waters: FleetRules,
    remembered: Vec<Fleet>,
    /// Learning takes a moment, so it is left to the first thought.
    #[serde(skip)]
    gunner: OnceLock<ComputerShooter>,
}

/// What the seat to move knows.
#[derive(Serialize, Deserialize)]
pub struct ShooterView {
    intel: Intel,
    shots: usize,
    seed: Seed,
}

impl ComputerMoveTask {
    pub fn run(&self) -> Vec<Square> {
        let (
            ComputerPlayer {
                level,
                waters,
                remembered,
                gunner,
            },
            ShooterView { intel, shots, seed },
        ) = (&*self.computer, &self.view);
        gunner
            .get_or_init(|| ComputerShooter::with_history(*level, *seed, waters, remembered))
            .choose_volley(intel, *shots)
    }
}

impl ShooterView {
    pub fn hint(&self) -> Option<ShotHint> {
        hints::suggest_shots(&self.intel, self.shots, self.seed)
    }

    pub fn odds(&self) -> Option<Odds> {
        Odds::compute(&self.intel).ok()
    }
}

impl BattleGame {
    pub(super) fn new(journal: GameSaver, state: BattleState) -> Self {
        let computers = Seat::BOTH.map(|seat| match state.controller(seat) {
            SeatController::Computer(level) => {
                let (waters, remembered) = (
                    state.battle.rules().fleet_rules.clone(),
                    state.remembered_fleets.clone(),
                );
                Some(
                    ComputerPlayer {
                        level,
                        waters,
                        remembered,
                        gunner: OnceLock::new(),
                    }
                    .into(),
                )
            }
            SeatController::Local | SeatController::Remote => None,
        });
        Self {
            saver: journal,
            state,
            computers,
            connection: None,
        }
    }

    pub fn for_friend_game(line: &Connection, state: &BattleState) -> Self {
        Self {
            connection: Some(line.clone()),
            ..Self::new(line.journal(), state.clone())
        }
    }

    pub fn sync_state(&mut self, state: &BattleState) {
        self.state = state.clone();
    }

    pub fn battle(&self) -> &Battle {
        &self.state.battle
    }

    pub fn state(&self) -> &BattleState {
        &self.state
    }

    pub fn header(&self) -> &GameHeader {
        &self.saver.header
    }

    pub fn play_again(&mut self) -> NewGame {
        self.saver.play_again(&self.game_state())
    }

    pub fn game_state(&self) -> GameState {
        GameState::Battle(self.state.clone().into())
    }

    /// One step of the game's loop. A front end answers with `player_move` or `computer_move`, and asks again.
    pub fn play_game(&self) -> BattleTurn {
        let seat = self.battle().seat_to_move();
        match (&self.computers[seat as usize], self.state.controller(seat)) {
            _ if self.state.outcome().is_some() => BattleTurn::GameOver,
            _ if self.battle().pending_volley().is_some() || !self.state.has_begun() => BattleTurn::Remote,
            (Some(computer), _) => BattleTurn::Computer(ComputerMoveTask {
                computer: computer.clone(),
                view: self.shooter_view(),
            }),
            (None, SeatController::Remote) => BattleTurn::Remote,
            (None, _) => BattleTurn::Player(seat),
        }
    }

    /// A volley at a friend has no events yet. They come over the line.
    pub fn player_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        match (self.play_game(), &self.connection) {
            (BattleTurn::GameOver, _) => Err(VolleyError::GameOver),
            (BattleTurn::Player(_), None) => self.fire(squares),
            (BattleTurn::Player(_), Some(line)) => line
                .fire(squares)
                .and_then(|()| self.state.battle.fire(squares))
                .map(|()| Vec::new()),
            (BattleTurn::Computer(_) | BattleTurn::Remote, _) => Err(VolleyError::OutOfTurn),
        }
    }

    /// Fires what a [`ComputerMoveTask`] came to.
    pub fn computer_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        match self.play_game() {
            BattleTurn::Computer(_) => self.fire(squares),
            BattleTurn::GameOver => Err(VolleyError::GameOver),
            BattleTurn::Player(_) | BattleTurn::Remote => Err(VolleyError::OutOfTurn),
        }
    }

    /// For a game at this machine.
    pub fn resign(&mut self, seat: Seat) -> BattleEvent {
        self.state.resigned[seat as usize] = true;
        self.saver.save_if_started(&self.game_state());
        BattleEvent::Resigned(self.state.participant(seat))
    }

    /// Moves this seat's pencil mark on to the next kind.
    pub fn cycle_pencil_mark(&mut self, seat: Seat, square: Square) {
        self.saver.header.pencil.cycle_mark(seat, square);
        self.save_marks();
    }

    /// Saves the squares that are marked for the next salvo.
    pub fn mark_salvo(&mut self, squares: Vec<Square>) {
        self.saver.header.salvo = squares;
        self.save_marks();
    }

    /// Those that [`Self::mark_salvo`] was given, and that have not been fired at since.
    pub fn marked_salvo(&self) -> Vec<Square> {
        let intel = self.battle().hit_miss(if self.connection.is_some() {
            Seat::First
        } else {
            self.battle().seat_to_move()
        });
        let mut marked = Vec::new();
        for &square in &self.header().salvo {
            if intel.check_aim(square).is_ok() && !marked.contains(&square) {
                marked.push(square);
            }
        }
        marked
    }

    fn save_marks(&mut self) {
        let Some(line) = &self.connection else {
            return self.saver.save_if_started(&self.game_state());
        };
        line.update_header(|header| {
            header.pencil = self.saver.header.pencil.clone();
            header.salvo = self.saver.header.salvo.clone();
        });
    }

    /// Marks the game as helped, and gives what the help may be worked out from.
    pub fn use_help(&mut self, help: HelpKind) -> ShooterView {
        self.saver.record_help(help, &self.game_state());
        self.shooter_view()
    }

    fn shooter_view(&self) -> ShooterView {
        let battle = self.battle();
        ShooterView {
            intel: battle.hit_miss(battle.seat_to_move()).clone(),
            shots: battle.next_volley_size(),
            seed: self.saver.header.seed,
        }
    }

    fn fire(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        self.state.battle.fire(squares)?;
        let replies = self.state.replies_to_pending_volley().unwrap_or_default();
        let shots = self.state.battle.apply_replies(&replies)?;
        self.saver.header.salvo.clear();
        self.saver.save_if_started(&self.game_state());
        Ok(shots
            .into_iter()
            .map(|shot| shot_event(&self.state, shot))
            .chain(outcome_event(&self.state))
            .collect())
    }
}

/// What happened in a Battle. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleEvent {
    Fired {
        shooter: Participant,
        shot: Shot,
        sank: Option<ShipName>,
        /// The ship that was hit or sunk, if it belongs to [`Participant::You`]. Two players share one screen, so in their
        /// game this is always `None`.
        own_ship: Option<ShipName>,
    },
    Won {
        winner: Participant,
        shots: usize,
    },
    Resigned(Participant),
    // The rest happen only with a friend.
    /// This side fires first.
    Started(Participant),
    FleetsVerified,
    Cheated(Participant, Cheat),
    CalledOff,
}

pub fn shot_event(state: &BattleState, shot: Shot) -> BattleEvent {
    BattleEvent::Fired {
        shooter: state.participant(shot.by),
        shot,
        sank: shot.sank.map(|ship| state.battle.ship_name(ship)),
        own_ship: own_ship_hit_by(state, shot),
    }
}

/// The ship of [`Participant::You`] that this shot hit, if it hit one.
fn own_ship_hit_by(state: &BattleState, shot: Shot) -> Option<ShipName> {
    let target = shot.by.other();
    if state.participant(target) != Participant::You {
        return None;
    }
    let ship = match shot.sank {
        Some(ship) => ship,
        None => state.fleet(target)?.ship_at(shot.square)?,
    };
    Some(state.battle.ship_name(ship))
}

/// How the game ended, if it has.
pub fn outcome_event(state: &BattleState) -> Option<BattleEvent> {
    Some(match state.outcome()? {
        BattleOutcome::SankAll(winner) => BattleEvent::Won {
            winner: state.participant(winner),
            shots: state.battle.shot_count_by(winner),
        },
        BattleOutcome::Resigned(loser) => BattleEvent::Resigned(state.participant(loser)),
        BattleOutcome::Cheated(cheat) => BattleEvent::Cheated(state.participant(Seat::Second), cheat),
        BattleOutcome::CalledOff => BattleEvent::CalledOff,
    })
}
