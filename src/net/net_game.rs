//! One game between two sides, as its letters make it. Both sides' letters go through the same checks.
//!
//! Letters that cross in the post, such as a shot and a resignation, make the same game in either order.

use super::bytes::Bytes32;
use super::cheat::Cheat;
use super::fleet_search;
use super::letter::{GameTerms, Letter, LetterMessage, LetterStamp, LetterTally, PeerRole};
use super::link::Secret;
use super::seal::{FleetSecrets, Seal, SealTag, SquareProof};
use crate::rules::battle::{Battle, Seat, VolleyError};
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel};
use crate::rules::options::FleetRules;
use serde::{Deserialize, Serialize};

/// From each side in one game. Like every letter they are kept, so there must be an end to them.
pub const MAX_CHAT_LETTERS: usize = 500;

/// How much has been checked of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verification {
    Unverified,
    /// The other side's fleet was legal, and its answers true.
    Verified,
    /// And it has said the same of this side's.
    Settled,
}

/// What one side has sent.
#[derive(Clone, Debug, Default)]
struct SentState {
    seal: Option<Seal>,
    toss_call: Option<Bytes32>,
    /// This side's own from its seal on, and the other's once it has revealed them.
    secrets: Option<FleetSecrets>,
    has_resigned: bool,
    has_revealed: bool,
    has_sent_done: bool,
    chat_count: usize,
}

/// This side sits in [`Seat::First`], whoever fires first.
#[derive(Clone, Debug)]
pub struct NetGame {
    pub terms: GameTerms,
    /// A fleet that is placed, and waits to be sealed.
    pub unsealed_fleet: Option<FleetSecrets>,
    pub cheat: Option<Cheat>,
    role: PeerRole,
    private_key: Bytes32,
    seal_tags: [SealTag; 2],
    letters: Vec<Letter>,
    sent: [SentState; 2],
    battle: Battle,
}

const LOCAL: usize = Seat::First as usize;
const REMOTE: usize = Seat::Second as usize;

fn require_or_cheat(is_right: bool, cheat: Cheat) -> Result<(), Cheat> {
    if is_right { Ok(()) } else { Err(cheat) }
}

impl NetGame {
    pub fn new(terms: GameTerms, role: PeerRole, key: Bytes32, secret: Secret) -> Self {
        let tags = [role, role.other()].map(|role| SealTag::new(secret, &terms, role));
        let battle = Battle::new(terms.rules.clone());
        Self {
            terms,
            unsealed_fleet: None,
            cheat: None,
            role,
            private_key: key,
            seal_tags: tags,
            letters: Vec::new(),
            sent: Default::default(),
            battle,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn fleet_secrets(&self, seat: Seat) -> Option<&FleetSecrets> {
        self.sent[seat as usize]
            .secrets
            .as_ref()
            .or(self.unsealed_fleet.as_ref().filter(|_| seat == Seat::First))
    }

    pub fn resigned_by_seat(&self) -> [bool; 2] {
        self.sent.each_ref().map(|sent| sent.has_resigned)
    }

    /// Both fleets are sealed, and it is known who fires first.
    pub fn has_begun(&self) -> bool {
        self.sent.iter().all(|sent| sent.toss_call.is_some())
    }

    pub fn is_over(&self) -> bool {
        self.battle.check_for_win().is_some() || self.resigned_by_seat().contains(&true) || self.cheat.is_some()
    }

    pub fn verification(&self) -> Verification {
        match (
            self.sent[REMOTE].has_revealed && self.cheat.is_none(),
            self.sent[REMOTE].has_sent_done,
        ) {
            (false, _) => Verification::Unverified,
            (true, false) => Verification::Verified,
            (true, true) => Verification::Settled,
        }
    }

    pub fn can_chat(&self) -> bool {
        self.sent[LOCAL].chat_count < MAX_CHAT_LETTERS && self.cheat.is_none()
    }

    pub fn seat_of(&self, role: PeerRole) -> Seat {
        if role == self.role { Seat::First } else { Seat::Second }
    }

    fn role_of(&self, seat: Seat) -> PeerRole {
        if seat == Seat::First {
            self.role
        } else {
            self.role.other()
        }
    }

    fn fleet_rules(&self) -> &FleetRules {
        &self.terms.rules.fleet_rules
    }

    /// The same rules, the other side first, and this game in the score.
    pub fn rematch_terms(&self) -> GameTerms {
        let mut terms = GameTerms {
            game: self.terms.game.saturating_add(1),
            ..self.terms.clone()
        };
        if self.has_begun() {
            terms.first = Some(self.role_of(self.battle.first_seat().other()));
            if let Some(winner) = self.battle.winner(self.resigned_by_seat()) {
                let wins = &mut terms.score[self.role_of(winner) as usize];
                *wins = wins.saturating_add(1);
            }
        }
        terms
    }

    /// Each depends on the one before, so the last stands for them all.
    fn next_stamp(&self, message: &LetterMessage) -> LetterStamp {
        let before = LetterTally::from_letters(&self.letters).stamps[self.role as usize]
            .map(|stamp| stamp.0)
            .unwrap_or_default();
        let text = serde_json::to_vec(message).unwrap_or_default();
        LetterStamp::hash_of(
            "stamp",
            &[&self.private_key.0, &self.seal_tags[LOCAL].0.0, &before, &text],
        )
    }

    pub fn make_letter(&self, message: LetterMessage) -> Letter {
        let number = LetterTally::from_letters(&self.letters).counts[self.role as usize];
        Letter {
            from: self.role,
            number,
            stamp: self.next_stamp(&message),
            message,
        }
    }

    pub fn check_can_fire(&self, squares: &[Square]) -> Result<(), VolleyError> {
        match () {
            () if self.is_over() => Err(VolleyError::GameOver),
            () if !self.has_begun() || self.battle.seat_to_move() != Seat::First => Err(VolleyError::OutOfTurn),
            () => self.battle.clone().fire(squares),
        }
    }

    /// The next message that takes no decision of the player's.
    pub fn next_automatic_message(&self) -> Option<LetterMessage> {
        let [us, them] = &self.sent;
        if self.cheat.is_some() {
            None
        } else if self.is_over() && !us.has_revealed {
            Some(LetterMessage::Reveal(us.secrets.clone()))
        } else if self.is_over() {
            (them.has_revealed && !us.has_sent_done).then_some(LetterMessage::Done)
        } else if let Some(draft) = self.unsealed_fleet.as_ref().filter(|_| us.seal.is_none()) {
            Some(LetterMessage::Seal(draft.to_seal(
                self.seal_tags[LOCAL],
                self.fleet_rules(),
                draft.encrypt_backup(self.private_key),
            )))
        } else if them.seal.is_some() && us.toss_call.is_none() {
            Some(LetterMessage::Toss(us.secrets.as_ref()?.toss_call()))
        } else {
            let (secrets, squares) = (
                us.secrets.as_ref()?,
                self.battle
                    .pending_volley()
                    .filter(|_| self.battle.seat_to_move() == Seat::Second)?,
            );
            let replies = secrets
                .to_fleet(self.fleet_rules())
                .ok()?
                .replies_to(squares, self.battle.hit_miss(Seat::Second));
            Some(LetterMessage::Answer(
                squares
                    .iter()
                    .zip(replies)
                    .map(|(&square, reply)| secrets.square_proof(square, reply))
                    .collect(),
            ))
        }
    }

    /// Returns whether the letter was new. A repeat is dropped, and only one that differs is cheating.
    pub fn accept_letter(&mut self, letter: &Letter) -> Result<bool, Cheat> {
        let seat = self.seat_of(letter.from);
        let changed = if seat == Seat::First {
            Cheat::Forged
        } else {
            Cheat::Rewrote
        };
        let due = LetterTally::from_letters(&self.letters).counts[letter.from as usize];
        if letter.number < due {
            return require_or_cheat(self.letters.contains(letter), changed).map(|()| false);
        }
        require_or_cheat(letter.number == due, Cheat::OutOfOrder)?;
        require_or_cheat(
            seat == Seat::Second || letter.stamp == self.next_stamp(&letter.message),
            Cheat::Forged,
        )?;
        self.apply_message(seat, &letter.message)?;
        self.letters.push(letter.clone());
        Ok(true)
    }

    /// It is slow beside the other checks, and what it would find in one answer it finds in all later ones.
    pub fn check_answers_fit_a_fleet(&self) -> Result<(), Cheat> {
        fleet_search::check_answers_fit_a_fleet(self.battle.hit_miss(Seat::First))
    }

    fn apply_message(&mut self, seat: Seat, message: &LetterMessage) -> Result<(), Cheat> {
        let (writer, reader, tag) = (
            &self.sent[seat as usize],
            &self.sent[seat.other() as usize],
            self.seal_tags[seat as usize],
        );
        let is_playing = !writer.has_resigned && !writer.has_revealed;
        let is_in_order = match message {
            LetterMessage::Seal(_) => is_playing && writer.seal.is_none(),
            LetterMessage::Toss(_) => is_playing && writer.toss_call.is_none() && reader.seal.is_some(),
            LetterMessage::Fire(_) => true,
            LetterMessage::Answer(_) => is_playing && self.battle.seat_to_move() != seat,
            LetterMessage::Resign => is_playing,
            LetterMessage::Reveal(secrets) => {
                !writer.has_revealed && self.is_over() && secrets.is_some() == writer.seal.is_some()
            }
            LetterMessage::Done => !writer.has_sent_done && writer.has_revealed && reader.has_revealed,
            LetterMessage::Chat(_) => writer.chat_count < MAX_CHAT_LETTERS,
        };
        require_or_cheat(is_in_order, Cheat::OutOfOrder)?;
        match message {
            LetterMessage::Seal(seal) => {
                seal.check_size(self.fleet_rules())?;
                if seat == Seat::First {
                    self.sent[LOCAL].secrets =
                        Some(FleetSecrets::decrypt_backup(&seal.keepsake, self.private_key).ok_or(Cheat::Forged)?);
                    self.unsealed_fleet = None;
                }
                self.sent[seat as usize].seal = Some(seal.clone());
            }
            &LetterMessage::Toss(call) => {
                require_or_cheat(
                    writer
                        .seal
                        .as_ref()
                        .is_some_and(|seal| seal.toss == tag.toss_hash(call)),
                    Cheat::ChangedToss,
                )?;
                self.sent[seat as usize].toss_call = Some(call);
                self.resolve_toss();
            }
            LetterMessage::Fire(squares) => {
                require_or_cheat(
                    is_playing && self.has_begun() && self.battle.seat_to_move() == seat,
                    Cheat::FiredOutOfTurn,
                )?;
                self.battle.fire(squares).map_err(cheat_for_refused_volley)?;
            }
            LetterMessage::Answer(openings) => self.apply_answers(seat, openings)?,
            LetterMessage::Resign => self.sent[seat as usize].has_resigned = true,
            LetterMessage::Reveal(secrets) => {
                secrets
                    .iter()
                    .try_for_each(|secrets| self.verify_revealed_fleet(seat, secrets))?;
                let writer = &mut self.sent[seat as usize];
                (writer.secrets, writer.has_revealed) = (secrets.clone(), true);
            }
            LetterMessage::Done => self.sent[seat as usize].has_sent_done = true,
            LetterMessage::Chat(_) => self.sent[seat as usize].chat_count += 1,
        }
        Ok(())
    }

    fn resolve_toss(&mut self) {
        if let [Some(one), Some(other)] = self.sent.each_ref().map(|sent| sent.toss_call) {
            let first = self
                .terms
                .first
                .unwrap_or(PeerRole::BOTH[usize::from((one.0[0] ^ other.0[0]) & 1)]);
            self.battle = Battle::with_first_seat(self.terms.rules.clone(), self.seat_of(first));
        }
    }

    fn apply_answers(&mut self, owner: Seat, openings: &[SquareProof]) -> Result<(), Cheat> {
        let (Some(squares), Some(seal)) = (self.battle.pending_volley(), &self.sent[owner as usize].seal) else {
            return Err(Cheat::OutOfOrder);
        };
        require_or_cheat(openings.len() <= squares.len(), Cheat::ImpossibleAnswers)?;
        let check =
            |(&square, opening)| seal.verify_proof(self.seal_tags[owner as usize], self.fleet_rules(), square, opening);
        let replies: Vec<_> = squares.iter().zip(openings).map(check).collect::<Result<_, _>>()?;
        self.battle
            .apply_replies(&replies)
            .map(drop)
            .or(Err(Cheat::ImpossibleAnswers))
    }

    /// The fleet is legal, is the one that was sealed, and would have given the very same answers.
    fn verify_revealed_fleet(&self, owner: Seat, secrets: &FleetSecrets) -> Result<(), Cheat> {
        let fleet = secrets.to_fleet(self.fleet_rules())?;
        let is_sealed = |seal: &Seal| {
            *seal
                == secrets.to_seal(
                    self.seal_tags[owner as usize],
                    self.fleet_rules(),
                    seal.keepsake.clone(),
                )
        };
        require_or_cheat(
            self.sent[owner as usize].seal.as_ref().is_some_and(is_sealed),
            Cheat::MovedShip,
        )?;
        let mut intel = Intel::new(self.fleet_rules());
        let mut shots = self.battle.shots().iter().filter(|shot| shot.by != owner);
        require_or_cheat(
            shots.all(|shot| fleet.receive_shot(shot.square, &mut intel) == shot.answer),
            Cheat::HidSinking,
        )
    }
}

fn cheat_for_refused_volley(refusal: VolleyError) -> Cheat {
    match refusal {
        VolleyError::Aim(AimError::AlreadyFired(square)) | VolleyError::DuplicateSquare(square) => {
            Cheat::FiredTwice(square)
        }
        VolleyError::OutOfTurn | VolleyError::GameOver => Cheat::FiredOutOfTurn,
        VolleyError::Aim(_)
        | VolleyError::WrongShotCount { .. }
        | VolleyError::InconsistentReplies
        | VolleyError::FriendIsAway => Cheat::IllegalVolley,
    }
}
