//! Battle: two seats, and what each knows of the other's fleet. It holds neither fleet.
//!
//! The seat whose turn it is aims a volley. If every square is fresh, the other seat replies to each in order. A ship
//! sinks when all its squares are hit, and the shooter wins when none is afloat. Otherwise the turn passes, unless a hit
//! earned another shot.

use super::answer::{Answer, ShotReply};
use super::grid::Square;
use super::intel::{AimError, Intel, SquareMark};
use super::options::{BattleRules, TurnRule};
use super::ship_names::{self, ShipIndex, ShipName};
use super::strings::pluralize;
use serde::{Deserialize, Serialize};

/// The rules do not care whether a person or the computer sits here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub by: Seat,
    pub square: Square,
    pub answer: Answer,
    pub sank: Option<ShipIndex>,
}

impl Shot {
    pub fn to_reply(self) -> ShotReply {
        match (self.answer, self.sank) {
            (Answer::Sunk(berth), Some(ship)) => ShotReply::Sunk(ship, berth),
            (Answer::Miss, _) => ShotReply::Miss,
            _ => ShotReply::Hit,
        }
    }
}

/// One move: the squares as they were aimed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub by: Seat,
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum VolleyError {
    #[error(transparent)]
    Aim(#[from] AimError),
    #[error("{0} is aimed at twice")]
    DuplicateSquare(Square),
    #[error("This turn takes {}, not {given}", pluralize(*.due, "square"))]
    WrongShotCount { due: usize, given: usize },
    #[error("It is the other side's turn")]
    OutOfTurn,
    #[error("The game is over")]
    GameOver,
    #[error("The replies do not fit the shots")]
    InconsistentReplies,
    #[error("Your friend is away. Try again when they are back")]
    FriendIsAway,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    rules: BattleRules,
    intel: [Intel; 2],
    first: Seat,
    turn: Seat,
    volleys: Vec<Volley>,
    shots: Vec<Shot>,
    /// The last volley waits for its replies.
    is_in_the_air: bool,
}

impl Battle {
    pub fn new(rules: BattleRules) -> Self {
        Self::with_first_seat(rules, Seat::First)
    }

    pub fn with_first_seat(rules: BattleRules, first: Seat) -> Self {
        let intel = [Intel::new(&rules.fleet_rules), Intel::new(&rules.fleet_rules)];
        Self {
            rules,
            intel,
            first,
            turn: first,
            volleys: Vec::new(),
            shots: Vec::new(),
            is_in_the_air: false,
        }
    }

    /// Who fired first, or is to.
    pub fn first_seat(&self) -> Seat {
        self.first
    }

    pub fn rules(&self) -> &BattleRules {
        &self.rules
    }

    pub fn ship_name(&self, ship: ShipIndex) -> ShipName {
        ship_names::ship_name(&self.rules.fleet_rules.lengths, ship)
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
        self.shots.iter().any(|shot| shot.by == seat && shot.sank == Some(ship))
    }

    pub fn seat_to_move(&self) -> Seat {
        self.turn
    }

    /// Counts from 1, and goes up each time play comes back to the seat that began.
    pub fn round(&self) -> usize {
        self.round_after(&self.volleys, self.turn)
    }

    /// The round in which it was fired.
    pub fn round_of_shot(&self, shot: Shot) -> usize {
        let earlier = self
            .volleys
            .iter()
            .take_while(|volley| volley.by != shot.by || !volley.squares.contains(&shot.square));
        self.round_after(&self.volleys[..earlier.count()], shot.by)
    }

    fn round_after(&self, volleys: &[Volley], next: Seat) -> usize {
        let seats: Vec<Seat> = volleys.iter().map(|volley| volley.by).chain([next]).collect();
        1 + seats
            .windows(2)
            .filter(|pair| pair == &[self.first.other(), self.first])
            .count()
    }

    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn shot_count_by(&self, seat: Seat) -> usize {
        self.shots.iter().filter(|shot| shot.by == seat).count()
    }

    pub fn hit_count_by(&self, seat: Seat) -> usize {
        self.shots
            .iter()
            .filter(|shot| shot.by == seat && shot.answer.is_hit())
            .count()
    }

    /// How many squares the next volley takes.
    pub fn next_volley_size(&self) -> usize {
        match self.rules.turn {
            TurnRule::Single | TurnRule::Extra => 1,
            TurnRule::Salvo => self
                .comp_guess(self.turn)
                .lengths_afloat()
                .len()
                .min(self.hit_miss(self.turn).legal_targets().count()),
        }
    }

    pub fn check_for_win(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.hit_miss(seat).lengths_afloat().is_empty())
    }

    /// A fleet that is sunk has lost, whoever has resigned. If both sides resign at once, nobody wins.
    pub fn winner(&self, resigned: [bool; 2]) -> Option<Seat> {
        let is_left_alone = |seat: &Seat| !resigned[*seat as usize] && resigned[seat.other() as usize];
        self.check_for_win().or(Seat::BOTH.into_iter().find(is_left_alone))
    }

    /// The volley that waits for its replies.
    pub fn pending_volley(&self) -> Option<&[Square]> {
        self.volleys
            .last()
            .filter(|_| self.is_in_the_air)
            .map(|volley| &volley.squares[..])
    }

    /// Fires a whole volley, or nothing.
    pub fn fire(&mut self, squares: &[Square]) -> Result<(), VolleyError> {
        if self.check_for_win().is_some() {
            return Err(VolleyError::GameOver);
        } else if self.is_in_the_air {
            return Err(VolleyError::OutOfTurn);
        }
        for (place, &square) in squares.iter().enumerate() {
            self.hit_miss(self.turn).check_aim(square)?;
            if squares[..place].contains(&square) {
                return Err(VolleyError::DuplicateSquare(square));
            }
        }
        if squares.len() != self.next_volley_size() {
            return Err(VolleyError::WrongShotCount {
                due: self.next_volley_size(),
                given: squares.len(),
            });
        }
        self.volleys.push(Volley {
            by: self.turn,
            squares: squares.to_vec(),
        });
        self.is_in_the_air = true;
        Ok(())
    }

    /// Records all the replies to the volley in the air, or none. They may come from someone who is not to be trusted.
    pub fn apply_replies(&mut self, replies: &[ShotReply]) -> Result<Vec<Shot>, VolleyError> {
        let squares = self.pending_volley().ok_or(VolleyError::OutOfTurn)?.to_vec();
        let (intel, before) = (self.hit_miss(self.turn).clone(), self.shots.len());
        let all_fit = squares
            .iter()
            .zip(replies)
            .all(|(&square, &reply)| self.try_record_reply(square, reply));
        let is_won = self.check_for_win().is_some();
        if !all_fit || replies.len() > squares.len() || replies.len() < squares.len() && !is_won {
            self.intel[self.turn as usize] = intel;
            self.shots.truncate(before);
            return Err(VolleyError::InconsistentReplies);
        }
        self.end_volley();
        Ok(self.shots[before..].to_vec())
    }

    /// Each volley's shots. One that is in the air has none.
    pub fn shots_by_volley(&self) -> impl Iterator<Item = (&Volley, &[Shot])> {
        let mut rest = &self.shots[..];
        self.volleys.iter().map(move |volley| {
            (
                volley,
                rest.split_off(..volley.squares.len().min(rest.len()))
                    .unwrap_or_default(),
            )
        })
    }

    /// The battle as it stood after its first `count` shots, which may be in the middle of a salvo.
    pub fn rewound_to(&self, count: usize) -> Battle {
        let mut past = Battle::with_first_seat(self.rules.clone(), self.first);
        for (volley, shots) in self.shots_by_volley() {
            let left = count.saturating_sub(past.shots.len());
            if left == 0 {
                break;
            }
            past.volleys.push(volley.clone());
            shots
                .iter()
                .take(left)
                .for_each(|shot| _ = past.try_record_reply(shot.square, shot.to_reply()));
            if shots.len() <= left {
                past.end_volley();
            }
        }
        past
    }

    /// Records nothing, and returns false, if no ship still afloat could have sunk like that.
    fn try_record_reply(&mut self, square: Square, reply: ShotReply) -> bool {
        let (by, intel) = (self.turn, self.hit_miss(self.turn));
        let (answer, sank) = match reply {
            _ if intel.lengths_afloat().is_empty() => return false,
            ShotReply::Miss => (Answer::Miss, None),
            ShotReply::Hit => (Answer::Hit, None),
            ShotReply::Sunk(ship, berth) => {
                let is_afloat =
                    self.rules.fleet_rules.lengths.get(ship) == Some(&berth.length()) && !self.has_sunk(by, ship);
                let is_hit = |own| own == square || intel.size().contains(own) && intel.marks()[own] == SquareMark::Hit;
                if !(is_afloat && berth.covers(square) && berth.squares().all(is_hit)) {
                    return false;
                }
                (Answer::Sunk(berth), Some(ship))
            }
        };
        self.intel[by as usize].record_answer(square, answer);
        self.shots.push(Shot {
            by,
            square,
            answer,
            sank,
        });
        true
    }

    fn end_volley(&mut self) {
        let earns_another =
            self.rules.turn == TurnRule::Extra && self.shots.last().is_some_and(|shot| shot.answer.is_hit());
        if !earns_another && self.check_for_win().is_none() {
            self.turn = self.turn.other();
        }
        self.is_in_the_air = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{battle_with_fleets, squares};

    #[test]
    fn a_square_cannot_be_fired_at_twice_and_the_refusal_costs_no_turn() {
        let mut battle = battle_with_fleets("5x5 2", TurnRule::Extra, "A1-A2");
        battle.fire(&squares("A1")).unwrap();
        let before = battle.battle.clone();
        for _ in 0..5 {
            assert_eq!(
                battle.fire(&squares("A1")).unwrap_err().to_string(),
                "A1 has already been fired at"
            );
        }
        assert!(
            battle
                .fire(&squares("F1"))
                .unwrap_err()
                .to_string()
                .contains("off the board")
        );
        assert_eq!(battle.battle, before);
    }

    #[test]
    fn a_hit_earns_another_shot_only_under_that_rule() {
        for (rule, next) in [(TurnRule::Extra, Seat::First), (TurnRule::Single, Seat::Second)] {
            let mut battle = battle_with_fleets("5x5 2", rule, "A1-A2");
            battle.fire(&squares("A1")).unwrap();
            assert_eq!(battle.seat_to_move(), next);
        }
    }

    #[test]
    fn replies_that_cannot_be_true_are_refused_and_change_nothing() {
        let mut battle = battle_with_fleets("5x5 2,1", TurnRule::Salvo, "A1-A2 C3").battle;
        battle.fire(&squares("A1 C3")).unwrap();
        let (before, sunk) = (battle.clone(), |ship, berth: &str| {
            ShotReply::Sunk(ship, berth.parse().unwrap())
        });
        for replies in [
            vec![ShotReply::Hit],
            vec![ShotReply::Hit; 3],
            vec![ShotReply::Hit, sunk(0, "C3")],
            vec![ShotReply::Hit, sunk(7, "C3")],
            vec![ShotReply::Hit, sunk(1, "A1")],
            vec![ShotReply::Hit, sunk(0, "C3-C4")],
            vec![sunk(1, "A1"), sunk(1, "C3")],
        ] {
            assert_eq!(
                (battle.apply_replies(&replies), &battle),
                (Err(VolleyError::InconsistentReplies), &before),
                "{replies:?}"
            );
        }
        assert_eq!(battle.fire(&squares("B1 B2")), Err(VolleyError::OutOfTurn));
        assert_eq!(
            battle
                .apply_replies(&[ShotReply::Hit, sunk(1, "C3")])
                .map(|shots| shots.len()),
            Ok(2)
        );
    }

    #[test]
    fn a_win_ends_the_salvo() {
        let mut battle = battle_with_fleets("5x5 1,1,1", TurnRule::Salvo, "A1 C1 E1");
        battle.fire(&squares("A1 B1 C1")).unwrap();
        assert_eq!(battle.next_volley_size(), 1);
        battle.fire(&squares("B5")).unwrap();
        assert_eq!(
            battle.fire(&squares("E1 E1 E2")),
            Err(VolleyError::DuplicateSquare(squares("E1")[0]))
        );
        assert_eq!(battle.fire(&squares("E2 E1 E3")).unwrap().len(), 2);
        assert_eq!(
            (battle.check_for_win(), battle.shot_count_by(Seat::First)),
            (Some(Seat::First), 5)
        );
    }

    #[test]
    fn squares_around_a_wreck_are_refused_when_ships_lie_apart() {
        let mut battle = battle_with_fleets("5x5 2,1 apart", TurnRule::Extra, "A1-A2 D4");
        battle.fire(&squares("D4")).unwrap();
        assert!(matches!(
            battle.fire(&squares("E5")),
            Err(VolleyError::Aim(AimError::KnownEmpty(_)))
        ));
        assert_eq!(battle.hit_miss(Seat::First).legal_targets().count(), 16);
    }
}
