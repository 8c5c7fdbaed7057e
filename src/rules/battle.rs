//! Battle: two seats, each with a hidden fleet and what it knows of the other's.
//!
//! The seat whose turn it is aims a volley. If every square is fresh, each is answered in order. A ship sinks when all
//! its squares are hit, and the shooter wins when none is afloat. Otherwise the turn passes, unless a hit earned
//! another shot.

use super::{
    answer::Answer,
    fleet::Fleet,
    grid::Square,
    intel::{AimError, Intel},
    options::{BattleRules, TurnRule},
    ship_names::ShipIndex,
    wording::counted,
};

/// The rules do not care whether a person or the computer sits here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Seat,
    pub square: Square,
    pub answer: Answer,
}

/// One move: the squares as they were aimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    pub by: Seat,
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Aim(#[from] AimError),
    #[error("{0} is aimed at twice")]
    AimedTwice(Square),
    #[error("This turn takes {}, not {given}", counted(*.due, "square"))]
    WrongCount { due: usize, given: usize },
    #[error("It is the other side's turn")]
    OutOfTurn,
    #[error("The game is over")]
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: BattleRules,
    fleets: [Fleet; 2],
    intel: [Intel; 2],
    turn: Seat,
    volleys: Vec<Volley>,
    shots: Vec<Shot>,
}

impl Battle {
    pub fn new(rules: BattleRules, fleets: [Fleet; 2]) -> Self {
        let intel = [Intel::new(&rules.waters), Intel::new(&rules.waters)];
        Self { rules, fleets, intel, turn: Seat::First, volleys: Vec::new(), shots: Vec::new() }
    }

    pub fn rules(&self) -> &BattleRules {
        &self.rules
    }

    pub fn fleet(&self, seat: Seat) -> &Fleet {
        &self.fleets[seat as usize]
    }

    /// The seat's own hits and misses.
    pub fn hit_miss(&self, seat: Seat) -> &Intel {
        &self.intel[seat as usize]
    }

    /// The other side's guesses at this seat's fleet.
    pub fn comp_guess(&self, seat: Seat) -> &Intel {
        self.hit_miss(seat.other())
    }

    /// Whether this seat has sunk that ship of the other's fleet.
    pub fn has_sunk(&self, seat: Seat, ship: ShipIndex) -> bool {
        self.hit_miss(seat).wrecks().contains(&self.fleet(seat.other()).berths()[ship])
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Counts from 1, and goes up each time play comes back to the first seat.
    pub fn round(&self) -> usize {
        let seats: Vec<Seat> = self.volleys.iter().map(|volley| volley.by).chain([self.turn]).collect();
        1 + seats.windows(2).filter(|pair| pair == &[Seat::Second, Seat::First]).count()
    }

    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn shots_by(&self, seat: Seat) -> usize {
        self.shots.iter().filter(|shot| shot.by == seat).count()
    }

    /// How many squares the next volley takes.
    pub fn shots_due(&self) -> usize {
        match self.rules.turn {
            TurnRule::Single | TurnRule::Extra => 1,
            TurnRule::Salvo => {
                self.comp_guess(self.turn).afloat().len().min(self.hit_miss(self.turn).targets().count())
            }
        }
    }

    pub fn check_for_win(&self) -> Option<Seat> {
        [Seat::First, Seat::Second].into_iter().find(|&seat| self.hit_miss(seat).afloat().is_empty())
    }

    /// Fires a whole volley, or nothing.
    pub fn fire(&mut self, squares: &[Square]) -> Result<Vec<Shot>, Refusal> {
        if self.check_for_win().is_some() {
            return Err(Refusal::GameOver);
        }
        for (place, &square) in squares.iter().enumerate() {
            self.hit_miss(self.turn).check_aim(square)?;
            if squares[..place].contains(&square) {
                return Err(Refusal::AimedTwice(square));
            }
        }
        if squares.len() != self.shots_due() {
            return Err(Refusal::WrongCount { due: self.shots_due(), given: squares.len() });
        }
        let before = self.shots.len();
        self.resolve(squares, usize::MAX);
        Ok(self.shots[before..].to_vec())
    }

    /// The battle as it stood after its first `shots`, which may be in the middle of a salvo.
    pub fn rewound(&self, shots: usize) -> Battle {
        let mut past = Battle::new(self.rules.clone(), self.fleets.clone());
        for volley in &self.volleys {
            if past.shots.len() < shots {
                past.resolve(&volley.squares, shots);
            }
        }
        past
    }

    fn resolve(&mut self, squares: &[Square], stop_after: usize) {
        let by = self.turn;
        self.volleys.push(Volley { by, squares: squares.to_vec() });
        let mut hit = false;
        for &square in squares {
            if self.shots.len() == stop_after {
                return;
            }
            let answer = self.fleets[by.other() as usize].take_shot(square, &mut self.intel[by as usize]);
            self.shots.push(Shot { by, square, answer });
            if self.check_for_win().is_some() {
                return;
            }
            hit = answer.is_hit();
        }
        if !(hit && self.rules.turn == TurnRule::Extra) {
            self.turn = by.other();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{battle, squares};

    #[test]
    fn a_square_cannot_be_fired_at_twice_and_the_refusal_costs_no_turn() {
        let mut battle = battle("5x5 2", TurnRule::Extra, "A1-A2");
        battle.fire(&squares("A1")).unwrap();
        let before = battle.clone();
        for _ in 0..5 {
            assert_eq!(battle.fire(&squares("A1")).unwrap_err().to_string(), "A1 has already been fired at");
        }
        assert!(battle.fire(&squares("F1")).unwrap_err().to_string().contains("off the board"));
        assert_eq!(battle, before);
    }

    #[test]
    fn a_hit_earns_another_shot_only_under_that_rule() {
        for (rule, next) in [(TurnRule::Extra, Seat::First), (TurnRule::Single, Seat::Second)] {
            let mut battle = battle("5x5 2", rule, "A1-A2");
            battle.fire(&squares("A1")).unwrap();
            assert_eq!(battle.turn(), next);
        }
    }

    #[test]
    fn a_win_ends_the_salvo() {
        let mut battle = battle("5x5 1,1,1", TurnRule::Salvo, "A1 C1 E1");
        battle.fire(&squares("A1 B1 C1")).unwrap();
        assert_eq!(battle.shots_due(), 1);
        battle.fire(&squares("B5")).unwrap();
        assert_eq!(battle.fire(&squares("E1 E1 E2")), Err(Refusal::AimedTwice(squares("E1")[0])));
        assert_eq!(battle.fire(&squares("E2 E1 E3")).unwrap().len(), 2);
        assert_eq!((battle.check_for_win(), battle.shots_by(Seat::First)), (Some(Seat::First), 5));
    }

    #[test]
    fn squares_around_a_wreck_are_refused_when_ships_lie_apart() {
        let mut battle = battle("5x5 2,1 apart", TurnRule::Extra, "A1-A2 D4");
        battle.fire(&squares("D4")).unwrap();
        assert!(matches!(battle.fire(&squares("E5")), Err(Refusal::Aim(AimError::KnownEmpty(_)))));
        assert_eq!(battle.hit_miss(Seat::First).targets().count(), 16);
    }
}
