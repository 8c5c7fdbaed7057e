//! The rules of Battle: whose turn it is, which shots are legal, and who has won.
//!
//! The seat whose turn it is fires a *volley*, which is one shot or, in a salvo, several. If every square may be fired
//! at, the other seat replies to each in order. A ship sinks when all its squares are hit, and the shooter wins when
//! none is afloat. Otherwise the turn passes, unless a hit earned another shot.

use super::answer::{Answer, ShotReply};
use super::grid::Square;
use super::intel::{AimError, Intel, SquareMark};
use super::options::{BattleRules, TurnRule};
use super::placement::Placement;
use super::ship_names::{self, ShipIndex, ShipName};
use super::strings::pluralize;
use serde::{Deserialize, Serialize};

/// One of the two sides of a Battle. The rules do not care whether a person or the computer plays it, and either seat
/// may fire first.
///
/// An array with one item for each side is indexed by `seat as usize`.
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

/// One shot that has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// The seat that fired it.
    pub by: Seat,
    pub square: Square,
    pub answer: Answer,
    /// The ship that it sank. This is `Some` exactly when `answer` is [`Answer::Sunk`].
    pub sank: Option<ShipIndex>,
}

impl Shot {
    /// The reply that the fleet's owner gave to this shot.
    pub fn to_reply(self) -> ShotReply {
        match (self.answer, self.sank) {
            (Answer::Sunk(placement), Some(ship)) => ShotReply::Sunk(ship, placement),
            (Answer::Miss, _) => ShotReply::Miss,
            _ => ShotReply::Hit,
        }
    }
}

/// One move of a Battle: the squares that a seat fired at together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    /// The seat that fired it.
    pub by: Seat,
    /// The squares, in the order in which they were aimed. There is only one, except in a salvo.
    pub squares: Vec<Square>,
}

/// Why a volley, or the replies to one, are refused.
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
    /// Only a game over the network gives this error. [`Battle`] itself never does.
    #[error("Your friend is away. Try again when they are back")]
    FriendIsAway,
}

/// The part of a Battle that both sides know: the rules, the shots so far with their answers, and whose turn it is.
///
/// It holds neither fleet, since one may be on another machine. So a move takes two steps: [`Battle::fire`], and then
/// [`Battle::apply_replies`] with what the fleet's owner replied.
///
/// Its JSON is hashed into the keys of the saved grade cache, so the names in it must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    rules: BattleRules,
    /// What each seat knows about the other's fleet.
    intel: [Intel; 2],
    #[serde(rename = "first")]
    first_seat: Seat,
    #[serde(rename = "turn")]
    seat_to_move: Seat,
    volleys: Vec<Volley>,
    shots: Vec<Shot>,
    /// Whether the last of `volleys` is still waiting for its replies.
    #[serde(rename = "is_in_the_air")]
    is_volley_pending: bool,
}

impl Battle {
    /// A Battle before any shot, in which [`Seat::First`] fires first.
    pub fn new(rules: BattleRules) -> Self {
        Self::with_first_seat(rules, Seat::First)
    }

    /// A Battle before any shot, in which `first_seat` fires first.
    pub fn with_first_seat(rules: BattleRules, first_seat: Seat) -> Self {
        let intel = [Intel::new(&rules.fleet_rules), Intel::new(&rules.fleet_rules)];
        Self {
            rules,
            intel,
            first_seat,
            seat_to_move: first_seat,
            volleys: Vec::new(),
            shots: Vec::new(),
            is_volley_pending: false,
        }
    }

    /// The seat that fires the game's first volley.
    pub fn first_seat(&self) -> Seat {
        self.first_seat
    }

    pub fn rules(&self) -> &BattleRules {
        &self.rules
    }

    pub fn ship_name(&self, ship: ShipIndex) -> ShipName {
        ship_names::ship_name(&self.rules.fleet_rules.lengths, ship)
    }

    /// The seat's own hits and misses: what it knows about the other seat's fleet.
    pub fn hit_miss(&self, seat: Seat) -> &Intel {
        &self.intel[seat as usize]
    }

    /// The other side's guesses at this seat's fleet, whether that side is the computer or a person.
    pub fn comp_guess(&self, seat: Seat) -> &Intel {
        self.hit_miss(seat.other())
    }

    /// Whether this seat has sunk that ship of the other's fleet.
    pub fn has_sunk(&self, seat: Seat, ship: ShipIndex) -> bool {
        self.shots.iter().any(|shot| shot.by == seat && shot.sank == Some(ship))
    }

    /// The seat whose turn it is. It stays the shooter while a volley is pending, and after the winning shot.
    pub fn seat_to_move(&self) -> Seat {
        self.seat_to_move
    }

    /// The current round. It counts from 1, and goes up each time that the turn comes back to the seat that began.
    pub fn round(&self) -> usize {
        self.round_after(&self.volleys, self.seat_to_move)
    }

    /// The round in which one of this Battle's shots was fired.
    pub fn round_of_shot(&self, shot: Shot) -> usize {
        let has_shot = |volley: &Volley| volley.by == shot.by && volley.squares.contains(&shot.square);
        let volley_index = self.volleys.iter().position(has_shot).unwrap_or(self.volleys.len());
        self.round_after(&self.volleys[..volley_index], shot.by)
    }

    /// The round that it is when `volleys` have been fired and `next_seat` is to move.
    fn round_after(&self, volleys: &[Volley], next_seat: Seat) -> usize {
        let mut round = 1;
        let mut previous_seat = self.first_seat;
        for seat in volleys.iter().map(|volley| volley.by).chain([next_seat]) {
            if seat == self.first_seat && previous_seat != self.first_seat {
                round += 1;
            }
            previous_seat = seat;
        }
        round
    }

    /// Both seats' volleys in the order fired, including one that is pending.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// Both seats' answered shots, in the order fired.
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

    /// How many squares the next volley must have.
    pub fn next_volley_size(&self) -> usize {
        match self.rules.turn {
            TurnRule::Single | TurnRule::Extra => 1,
            TurnRule::Salvo => {
                let own_ships_afloat = self.comp_guess(self.seat_to_move).lengths_afloat().len();
                let targets_left = self.hit_miss(self.seat_to_move).legal_targets().count();
                own_ships_afloat.min(targets_left)
            }
        }
    }

    /// The seat that has sunk the other's whole fleet, if either has.
    pub fn check_for_win(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.hit_miss(seat).lengths_afloat().is_empty())
    }

    /// The winner, given whether each seat has resigned. A fleet that is sunk has lost, whoever has resigned. If both
    /// seats resign at once, nobody wins.
    pub fn winner(&self, has_resigned: [bool; 2]) -> Option<Seat> {
        if let Some(winner) = self.check_for_win() {
            return Some(winner);
        }
        match has_resigned {
            [false, true] => Some(Seat::First),
            [true, false] => Some(Seat::Second),
            [false, false] | [true, true] => None,
        }
    }

    /// The squares of the volley that is waiting for its replies, if one is.
    pub fn pending_volley(&self) -> Option<&[Square]> {
        if !self.is_volley_pending {
            return None;
        }
        self.volleys.last().map(|volley| volley.squares.as_slice())
    }

    /// Fires a volley for the seat to move, which is then pending until [`Battle::apply_replies`]. After an error
    /// nothing has changed.
    pub fn fire(&mut self, squares: &[Square]) -> Result<(), VolleyError> {
        self.check_volley(squares)?;
        self.volleys.push(Volley {
            by: self.seat_to_move,
            squares: squares.to_vec(),
        });
        self.is_volley_pending = true;
        Ok(())
    }

    /// Checks that the seat to move may fire at these squares now.
    fn check_volley(&self, squares: &[Square]) -> Result<(), VolleyError> {
        if self.check_for_win().is_some() {
            return Err(VolleyError::GameOver);
        }
        if self.is_volley_pending {
            return Err(VolleyError::OutOfTurn);
        }

        for (index, &square) in squares.iter().enumerate() {
            self.hit_miss(self.seat_to_move).check_aim(square)?;
            if squares[..index].contains(&square) {
                return Err(VolleyError::DuplicateSquare(square));
            }
        }

        let due = self.next_volley_size();
        let given = squares.len();
        if given != due {
            return Err(VolleyError::WrongShotCount { due, given });
        }
        Ok(())
    }

    /// Records the replies to the pending volley, and returns its shots. The replies may come from someone who is not
    /// to be trusted, so they are checked. After an error nothing has changed.
    pub fn apply_replies(&mut self, replies: &[ShotReply]) -> Result<Vec<Shot>, VolleyError> {
        let squares = self.pending_volley().ok_or(VolleyError::OutOfTurn)?.to_vec();
        let intel_before = self.hit_miss(self.seat_to_move).clone();
        let shot_count_before = self.shots.len();

        let result = self.try_record_replies(&squares, replies);
        if let Err(error) = result {
            self.intel[self.seat_to_move as usize] = intel_before;
            self.shots.truncate(shot_count_before);
            return Err(error);
        }

        self.end_volley();
        Ok(self.shots[shot_count_before..].to_vec())
    }

    /// Each volley with its answered shots. A pending volley has none, and a winning salvo may have fewer than it
    /// aimed.
    pub fn shots_by_volley(&self) -> impl Iterator<Item = (&Volley, &[Shot])> {
        let mut remaining_shots = self.shots.as_slice();
        self.volleys.iter().map(move |volley| {
            let shot_count = volley.squares.len().min(remaining_shots.len());
            let (shots, later_shots) = remaining_shots.split_at(shot_count);
            remaining_shots = later_shots;
            (volley, shots)
        })
    }

    /// The Battle as it stood after its first `shot_count` shots, which may be in the middle of a salvo.
    pub fn rewound_to(&self, shot_count: usize) -> Battle {
        let mut past = Battle::with_first_seat(self.rules.clone(), self.first_seat);
        for (volley, shots) in self.shots_by_volley() {
            let shots_to_go = shot_count.saturating_sub(past.shots.len());
            if shots_to_go == 0 {
                break;
            }

            past.volleys.push(volley.clone());
            for shot in shots.iter().take(shots_to_go) {
                // This reply was accepted in the same position once, so it cannot fail.
                let _ = past.try_record_reply(shot.square, shot.to_reply());
            }
            if shots.len() <= shots_to_go {
                past.end_volley();
            }
        }
        past
    }

    /// Records a reply for each square, in order. After an error, the replies before the wrong one are still recorded.
    fn try_record_replies(&mut self, squares: &[Square], replies: &[ShotReply]) -> Result<(), VolleyError> {
        if replies.len() > squares.len() {
            return Err(VolleyError::InconsistentReplies);
        }
        for (&square, &reply) in squares.iter().zip(replies) {
            self.try_record_reply(square, reply)?;
        }

        // Only a win ends a salvo early.
        if replies.len() < squares.len() && self.check_for_win().is_none() {
            return Err(VolleyError::InconsistentReplies);
        }
        Ok(())
    }

    /// Records one shot of the seat to move. Fails, and records nothing, if the other fleet is already sunk or the
    /// reply reports a sinking that is impossible.
    fn try_record_reply(&mut self, square: Square, reply: ShotReply) -> Result<(), VolleyError> {
        let shooter = self.seat_to_move;
        if self.hit_miss(shooter).lengths_afloat().is_empty() {
            return Err(VolleyError::InconsistentReplies);
        }

        let (answer, sank) = match reply {
            ShotReply::Miss => (Answer::Miss, None),
            ShotReply::Hit => (Answer::Hit, None),
            ShotReply::Sunk(ship, placement) => {
                if !self.is_possible_sinking(square, ship, placement) {
                    return Err(VolleyError::InconsistentReplies);
                }
                (Answer::Sunk(placement), Some(ship))
            }
        };

        self.intel[shooter as usize].record_answer(square, answer);
        self.shots.push(Shot {
            by: shooter,
            square,
            answer,
            sank,
        });
        Ok(())
    }

    /// Whether a shot by the seat to move at `target` could sink `ship`, lying at `placement`. The ship must exist, be
    /// of that length and be afloat, and `target` must be the only one of its squares that is not yet hit.
    fn is_possible_sinking(&self, target: Square, ship: ShipIndex, placement: Placement) -> bool {
        let has_right_length = self.rules.fleet_rules.lengths.get(ship) == Some(&placement.length());
        if !has_right_length || self.has_sunk(self.seat_to_move, ship) || !placement.covers(target) {
            return false;
        }

        let intel = self.hit_miss(self.seat_to_move);
        let is_wound = |square| intel.size().contains(square) && intel.marks()[square] == SquareMark::Hit;
        placement.squares().all(|square| square == target || is_wound(square))
    }

    /// Ends the pending volley. The turn passes, unless the shooter has won or has earned an extra shot.
    fn end_volley(&mut self) {
        let was_hit = self.shots.last().is_some_and(|shot| shot.answer.is_hit());
        let earns_extra_shot = self.rules.turn == TurnRule::Extra && was_hit;
        if !earns_extra_shot && self.check_for_win().is_none() {
            self.seat_to_move = self.seat_to_move.other();
        }
        self.is_volley_pending = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{battle_with_fleets, squares};

    fn sunk(ship: ShipIndex, placement: &str) -> ShotReply {
        ShotReply::Sunk(ship, placement.parse().unwrap())
    }

    #[test]
    fn a_square_cannot_be_fired_at_twice_and_the_refusal_costs_no_turn() {
        let mut game = battle_with_fleets("5x5 2", TurnRule::Extra, "A1-A2");
        game.fire(&squares("A1")).unwrap();
        let before = game.battle.clone();

        for _ in 0..5 {
            let error = game.fire(&squares("A1")).unwrap_err();
            assert_eq!(error.to_string(), "A1 has already been fired at");
        }
        let error = game.fire(&squares("F1")).unwrap_err();
        assert!(error.to_string().contains("off the board"));
        assert_eq!(game.battle, before);
    }

    #[test]
    fn a_hit_earns_another_shot_only_under_the_extra_shot_rule() {
        for (rule, next_seat) in [(TurnRule::Extra, Seat::First), (TurnRule::Single, Seat::Second)] {
            let mut game = battle_with_fleets("5x5 2", rule, "A1-A2");
            game.fire(&squares("A1")).unwrap();
            assert_eq!(game.seat_to_move(), next_seat);
        }
    }

    #[test]
    fn replies_that_cannot_be_true_are_refused_and_change_nothing() {
        let mut battle = battle_with_fleets("5x5 2,1", TurnRule::Salvo, "A1-A2 C3").battle;
        battle.fire(&squares("A1 C3")).unwrap();
        let before = battle.clone();

        for replies in [
            vec![ShotReply::Hit],
            vec![ShotReply::Hit; 3],
            vec![ShotReply::Hit, sunk(0, "C3")],
            vec![ShotReply::Hit, sunk(7, "C3")],
            vec![ShotReply::Hit, sunk(1, "A1")],
            vec![ShotReply::Hit, sunk(0, "C3-C4")],
            vec![sunk(1, "A1"), sunk(1, "C3")],
        ] {
            let result = battle.apply_replies(&replies);
            assert_eq!(result, Err(VolleyError::InconsistentReplies), "{replies:?}");
            assert_eq!(battle, before, "{replies:?}");
        }

        assert_eq!(battle.fire(&squares("B1 B2")), Err(VolleyError::OutOfTurn));
        let shots = battle.apply_replies(&[ShotReply::Hit, sunk(1, "C3")]).unwrap();
        assert_eq!(shots.len(), 2);
    }

    #[test]
    fn a_win_ends_the_salvo() {
        let mut game = battle_with_fleets("5x5 1,1,1", TurnRule::Salvo, "A1 C1 E1");
        game.fire(&squares("A1 B1 C1")).unwrap();
        assert_eq!(game.next_volley_size(), 1);
        game.fire(&squares("B5")).unwrap();
        assert_eq!(
            game.fire(&squares("E1 E1 E2")),
            Err(VolleyError::DuplicateSquare(squares("E1")[0]))
        );

        assert_eq!(game.fire(&squares("E2 E1 E3")).unwrap().len(), 2);
        assert_eq!(game.check_for_win(), Some(Seat::First));
        assert_eq!(game.shot_count_by(Seat::First), 5);
    }

    #[test]
    fn squares_around_a_sunk_ship_are_refused_when_ships_lie_apart() {
        let mut game = battle_with_fleets("5x5 2,1 apart", TurnRule::Extra, "A1-A2 D4");
        game.fire(&squares("D4")).unwrap();
        assert!(matches!(
            game.fire(&squares("E5")),
            Err(VolleyError::Aim(AimError::KnownEmpty(_)))
        ));
        assert_eq!(game.hit_miss(Seat::First).legal_targets().count(), 16);
    }
}
