//! The turns of a Battle: player_move, check_for_win, computer_move, check_for_win, and again.

use super::{event::Event, journal::Journal};
use crate::{
    analysis::coach::{self, Hint},
    rules::{
        answer::Answer,
        battle::{Battle, Refusal, Seat, Shot},
        dice::Seed,
        grid::Square,
        intel::Intel,
        ship_names,
        wording::counted,
    },
    store::position::{BattleState, Header, Help, Opponent, Position},
    strategy::{Gunner, odds::Odds},
};
use std::sync::Arc;

#[derive(Debug)]
pub struct BattleGame {
    pub(super) journal: Journal,
    state: BattleState,
    gunner: Option<Arc<Gunner>>,
}

/// What the game is waiting for.
pub enum Step {
    Player(Seat),
    Computer(Thought),
    Over,
}

/// The computer's turn, ready to be thought about on any thread. There is no fleet in it.
pub struct Thought {
    gunner: Arc<Gunner>,
    view: View,
}

/// What the seat to move knows.
pub struct View {
    intel: Intel,
    shots: usize,
    seed: Seed,
}

impl Thought {
    pub fn think(&self) -> Vec<Square> {
        self.gunner.aim(&self.view.intel, self.view.shots)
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
        let gunner = match state.opponent {
            Opponent::Human => None,
            Opponent::Computer(level) => Some(
                Gunner::remembering(level, journal.header.seed, &state.battle.rules().waters, &state.remembered).into(),
            ),
        };
        Self { journal, state, gunner }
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

    pub fn position(&self) -> Position {
        Position::Battle(self.state.clone().into())
    }

    /// One step of the game's loop. A front end answers with `player_move` or `computer_move`, and asks again.
    pub fn play_game(&self) -> Step {
        match (&self.gunner, self.battle().turn()) {
            _ if self.battle().check_for_win().is_some() => Step::Over,
            (Some(gunner), Seat::Second) => Step::Computer(Thought { gunner: gunner.clone(), view: self.view() }),
            (_, seat) => Step::Player(seat),
        }
    }

    pub fn player_move(&mut self, squares: &[Square]) -> Result<Vec<Event>, Refusal> {
        match self.play_game() {
            Step::Computer(_) => Err(Refusal::OutOfTurn),
            _ => self.fire(squares),
        }
    }

    /// Fires what a [`Thought`] came to.
    pub fn computer_move(&mut self, squares: &[Square]) -> Result<Vec<Event>, Refusal> {
        match self.play_game() {
            Step::Player(_) => Err(Refusal::OutOfTurn),
            _ => self.fire(squares),
        }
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

    fn fire(&mut self, squares: &[Square]) -> Result<Vec<Event>, Refusal> {
        let shots = self.state.battle.fire(squares)?;
        self.journal.save(&self.position());
        Ok(shots.into_iter().map(|shot| report(&self.state, shot)).chain(victory(&self.state)).collect())
    }
}

/// The name of the ship that a shot struck. Only its owner may be told, unless it sank.
pub fn ship_struck(battle: &Battle, shot: Shot) -> Option<String> {
    let ship = battle.fleet(shot.by.other()).ship_at(shot.square)?;
    Some(ship_names::name(&battle.rules().waters.lengths, ship))
}

pub fn report(state: &BattleState, shot: Shot) -> Event {
    let sank = ship_struck(&state.battle, shot).filter(|_| matches!(shot.answer, Answer::Sunk(_)));
    Event::Fired { shooter: state.opponent.seat_name(shot.by), shot, sank }
}

pub fn victory(state: &BattleState) -> Option<Event> {
    let winner = state.battle.check_for_win()?;
    Some(Event::Won { winner: state.opponent.seat_name(winner), shots: state.battle.shots_by(winner) })
}

/// As the victory, but with `1 shot`. The transcript says `1 shots`, and programs rely on that.
pub fn result(state: &BattleState) -> Option<String> {
    let winner = state.battle.check_for_win()?;
    let verb = if winner == Seat::First && state.opponent != Opponent::Human { "win" } else { "wins" };
    Some(format!("{} {verb} in {}", state.opponent.seat_name(winner), counted(state.battle.shots_by(winner), "shot")))
}
