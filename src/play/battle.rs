//! A Battle in progress: whose turn it is, and what a volley does.
//!
//! A front end calls [`BattleGame::play_game`] to learn whose turn it is, answers with `player_move` or
//! `computer_move`, and repeats that until the game is over.

use super::NewGame;
pub use super::battle_event::{BattleEvent, outcome_event, shot_event};
use super::friend::Connection;
use super::game_saver::GameSaver;
use crate::rules::battle::{Battle, Seat, VolleyError};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::FleetRules;
use crate::rules::rng::Seed;
use crate::state::{BattleState, GameHeader, GameState, HelpKind, SeatController};
use crate::strategy::odds::Odds;
use crate::strategy::{ComputerShooter, OpponentLevel};
use crate::teaching::battle::BattleHint;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// A Battle that is being played: its [`BattleState`], with the means to take turns and to save it.
#[derive(Clone, Debug)]
pub struct BattleGame {
    saver: GameSaver,
    state: BattleState,
    /// The computer that plays each seat. `None` for a person's seat.
    computers: [Option<Arc<ComputerPlayer>>; 2],
    /// `None` unless the opponent is a friend. Then the connection holds the true game and saves it, and `state` is a
    /// copy that [`Self::sync_state`] keeps up to date.
    connection: Option<Connection>,
}

/// What the game is waiting for.
pub enum BattleTurn {
    /// A person at this screen is to fire, from this seat.
    Player(Seat),
    /// The computer is to fire. Run the task, and give its output to [`BattleGame::computer_move`].
    Computer(ComputerMoveTask),
    /// A friend has yet to send a fleet, a volley, or the replies to one.
    Remote,
    GameOver,
}

/// The task of choosing the computer's next volley. It holds no fleet of this game, so it cannot peek.
#[derive(Serialize, Deserialize)]
pub struct ComputerMoveTask {
    computer: Arc<ComputerPlayer>,
    view: ShooterView,
}

/// The computer opponent of one game.
#[derive(Debug, Serialize, Deserialize)]
struct ComputerPlayer {
    level: OpponentLevel,
    fleet_rules: FleetRules,
    /// The player's fleets in earlier games, from which the Admiral learns their habits.
    remembered: Vec<Fleet>,
    /// Learning from those fleets takes a moment, so this is built by the first task that needs it.
    #[serde(skip)]
    shooter: OnceLock<ComputerShooter>,
}

/// What the seat to move knows, which is all that a move, a hint or the odds may be computed from.
#[derive(Serialize, Deserialize)]
pub struct ShooterView {
    intel: Intel,
    /// The number of shots in the next volley.
    shots: usize,
    seed: Seed,
}

impl ComputerPlayer {
    /// The computer that plays this seat. `None` if a person does.
    fn for_seat(state: &BattleState, seat: Seat) -> Option<Self> {
        let SeatController::Computer(level) = state.controller(seat) else {
            return None;
        };
        Some(Self {
            level,
            fleet_rules: state.battle.rules().fleet_rules.clone(),
            remembered: state.remembered_fleets.clone(),
            shooter: OnceLock::new(),
        })
    }

    fn shooter(&self, seed: Seed) -> &ComputerShooter {
        self.shooter
            .get_or_init(|| ComputerShooter::with_history(self.level, seed, &self.fleet_rules, &self.remembered))
    }
}

impl ComputerMoveTask {
    /// Chooses the squares of the computer's volley.
    pub fn run(&self) -> Vec<Square> {
        let shooter = self.computer.shooter(self.view.seed);
        shooter.choose_volley(&self.view.intel, self.view.shots)
    }
}

impl ShooterView {
    /// Suggests the next volley, and says why.
    pub fn hint(&self) -> Option<BattleHint> {
        BattleHint::new(&self.intel, self.shots, self.seed)
    }

    /// Computes each square's chance of holding a ship. `None` if that cannot be done.
    pub fn odds(&self) -> Option<Odds> {
        Odds::compute(&self.intel).ok()
    }
}

impl BattleGame {
    pub(super) fn new(saver: GameSaver, state: BattleState) -> Self {
        let computers = Seat::BOTH.map(|seat| ComputerPlayer::for_seat(&state, seat).map(Arc::new));
        Self {
            saver,
            state,
            computers,
            connection: None,
        }
    }

    /// The game that is being played over this connection, starting from a state in one of its snapshots.
    pub fn for_friend_game(connection: &Connection, state: &BattleState) -> Self {
        Self {
            connection: Some(connection.clone()),
            ..Self::new(connection.saver(), state.clone())
        }
    }

    /// Replaces the state of a game with a friend by a newer one from its connection.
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

    /// Abandons this game if it is unfinished, and returns the next one to start.
    pub fn play_again(&mut self) -> NewGame {
        self.saver.play_again(&self.game_state())
    }

    /// A copy of the state, as a game of any kind.
    pub fn game_state(&self) -> GameState {
        GameState::Battle(Box::new(self.state.clone()))
    }

    /// Says whose turn it is. A front end answers with `player_move` or `computer_move`, and asks again.
    pub fn play_game(&self) -> BattleTurn {
        if self.state.outcome().is_some() {
            return BattleTurn::GameOver;
        }
        // Only a friend's replies or a friend's fleet can be outstanding.
        if self.battle().pending_volley().is_some() || !self.state.has_begun() {
            return BattleTurn::Remote;
        }

        let seat = self.battle().seat_to_move();
        if let Some(computer) = &self.computers[seat as usize] {
            BattleTurn::Computer(ComputerMoveTask {
                computer: computer.clone(),
                view: self.shooter_view(),
            })
        } else if self.state.controller(seat) == SeatController::Remote {
            BattleTurn::Remote
        } else {
            BattleTurn::Player(seat)
        }
    }

    /// Fires the volley of a person at this screen, and returns its events.
    ///
    /// A volley at a friend returns no events. They come over the connection, with the friend's replies.
    pub fn player_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        match self.play_game() {
            BattleTurn::Player(_) => {}
            BattleTurn::GameOver => return Err(VolleyError::GameOver),
            BattleTurn::Computer(_) | BattleTurn::Remote => return Err(VolleyError::OutOfTurn),
        }

        if let Some(connection) = &self.connection {
            connection.fire(squares)?;
            self.state.battle.fire(squares)?;
            Ok(Vec::new())
        } else {
            self.fire_at_local_fleet(squares)
        }
    }

    /// Fires the volley that a [`ComputerMoveTask`] chose, and returns its events.
    pub fn computer_move(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        match self.play_game() {
            BattleTurn::Computer(_) => self.fire_at_local_fleet(squares),
            BattleTurn::GameOver => Err(VolleyError::GameOver),
            BattleTurn::Player(_) | BattleTurn::Remote => Err(VolleyError::OutOfTurn),
        }
    }

    /// Resigns a game at this machine, and saves it. A game with a friend is resigned by [`Connection::resign`].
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

    /// The squares that [`Self::mark_salvo`] was given and that can still be fired at, each once.
    pub fn marked_salvo(&self) -> Vec<Square> {
        // Against a friend, the marks are this side's even while it is the friend's turn.
        let seat = if self.connection.is_some() {
            Seat::First
        } else {
            self.battle().seat_to_move()
        };
        let intel = self.battle().hit_miss(seat);

        let mut marked = Vec::new();
        for &square in &self.header().salvo {
            if intel.check_aim(square).is_ok() && !marked.contains(&square) {
                marked.push(square);
            }
        }
        marked
    }

    /// Saves the pencil marks and the marked salvo.
    fn save_marks(&mut self) {
        if let Some(connection) = &self.connection {
            connection.update_header(|header| {
                header.pencil = self.saver.header.pencil.clone();
                header.salvo = self.saver.header.salvo.clone();
            });
        } else {
            self.saver.save_if_started(&self.game_state());
        }
    }

    /// Records that the player has had this help, and returns what the help may be computed from.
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

    /// Fires a volley at a fleet that is known here, applies its replies, and saves the game.
    fn fire_at_local_fleet(&mut self, squares: &[Square]) -> Result<Vec<BattleEvent>, VolleyError> {
        self.state.battle.fire(squares)?;
        let replies = self.state.replies_to_pending_volley().unwrap_or_default();
        let shots = self.state.battle.apply_replies(&replies)?;

        self.saver.header.salvo.clear();
        self.saver.save_if_started(&self.game_state());

        let mut events: Vec<BattleEvent> = shots.into_iter().map(|shot| shot_event(&self.state, shot)).collect();
        if let Some(outcome) = outcome_event(&self.state) {
            events.push(outcome);
        }
        Ok(events)
    }
}
