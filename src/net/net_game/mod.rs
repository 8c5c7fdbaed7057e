//! One game between two sides, built up from its letters.
//!
//! This file has the game's state, and composes this side's letters. `accept.rs` checks each letter and applies it.

mod accept;

use super::bytes::Bytes32;
use super::cheat::Cheat;
use super::letter::{Letter, LetterMessage, LetterStamp, LetterTally};
use super::link::Secret;
use super::seal::{FleetSecrets, Seal, SealTag};
use super::terms::{GameTerms, PeerRole};
use crate::rules::battle::{Battle, Seat, VolleyError};
use crate::rules::grid::Square;
use crate::rules::options::FleetRules;
pub use accept::LetterAcceptance;
use serde::{Deserialize, Serialize};

/// How many chat letters each side may write in one game. Every letter is saved, so their number needs a limit.
pub const MAX_CHAT_LETTERS: usize = 500;

/// This side's seat in the [`Battle`], whoever fires first.
const OWN_SEAT: Seat = Seat::First;
/// The friend's seat in the [`Battle`].
const FRIEND_SEAT: Seat = Seat::Second;

/// How far the two sides have got with checking each other's fleets, which they do once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verification {
    /// The friend has not revealed a fleet, or has cheated.
    Unverified,
    /// The friend's fleet was legal, and its answers were true.
    Verified,
    /// The friend's fleet is verified, and the friend has said the same of this side's.
    Settled,
}

/// What one side's letters have said so far.
#[derive(Clone, Debug, Default)]
struct SentState {
    seal: Option<Seal>,
    toss_call: Option<Bytes32>,
    /// The side's fleet. This side's is known from its seal on, and the friend's once it has been revealed.
    secrets: Option<FleetSecrets>,
    has_resigned: bool,
    has_revealed: bool,
    has_sent_done: bool,
    chat_count: usize,
}

/// One game of a series, as this side sees it: its letters, and the [`Battle`] that they add up to.
///
/// This side is always [`Seat::First`], whoever fires first, and the friend is [`Seat::Second`].
#[derive(Clone, Debug)]
pub struct NetGame {
    pub terms: GameTerms,
    /// This side's fleet, from when the player places it until its seal is written.
    pub unsealed_fleet: Option<FleetSecrets>,
    /// What the friend was caught at, if anything. It ends the game.
    pub cheat: Option<Cheat>,
    /// This side's role.
    role: PeerRole,
    /// This side's private key. It stamps this side's letters, and encrypts the backup of its fleet.
    private_key: Bytes32,
    /// The secret of the series' link, from which each game's seal tags are derived.
    link_secret: Secret,
    /// Each side's tag, indexed by seat.
    seal_tags: [SealTag; 2],
    /// Both sides' letters, in the order in which they were accepted. Each role's are numbered from 0, with no gaps.
    letters: Vec<Letter>,
    /// What each side has sent, indexed by seat.
    sent: [SentState; 2],
    battle: Battle,
}

impl NetGame {
    /// Starts a game with no letters. `role` and `private_key` are this side's.
    pub fn new(terms: GameTerms, role: PeerRole, private_key: Bytes32, link_secret: Secret) -> Self {
        let own_tag = SealTag::new(link_secret, &terms, role);
        let friend_tag = SealTag::new(link_secret, &terms, role.other());
        let battle = Battle::new(terms.rules.clone());
        Self {
            terms,
            unsealed_fleet: None,
            cheat: None,
            role,
            private_key,
            link_secret,
            seal_tags: [own_tag, friend_tag],
            letters: Vec::new(),
            sent: Default::default(),
            battle,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Both sides' letters, in the order in which they were accepted.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn tally(&self) -> LetterTally {
        LetterTally::from_letters(&self.letters)
    }

    /// A seat's fleet, if it is known: this side's once it is placed, and the friend's once it is revealed.
    pub fn fleet_secrets(&self, seat: Seat) -> Option<&FleetSecrets> {
        match &self.sent_by(seat).secrets {
            Some(secrets) => Some(secrets),
            None if seat == OWN_SEAT => self.unsealed_fleet.as_ref(),
            None => None,
        }
    }

    /// Whether each side has resigned, indexed by seat.
    pub fn resigned_by_seat(&self) -> [bool; 2] {
        Seat::BOTH.map(|seat| self.sent_by(seat).has_resigned)
    }

    /// Whether both sides have sent their toss calls, so that both fleets are sealed and it is known who fires first.
    pub fn has_begun(&self) -> bool {
        self.sent.iter().all(|sent| sent.toss_call.is_some())
    }

    /// Whether a fleet has been sunk, a side has resigned, or the friend has cheated.
    pub fn is_over(&self) -> bool {
        self.battle.check_for_win().is_some() || self.resigned_by_seat().contains(&true) || self.cheat.is_some()
    }

    pub fn verification(&self) -> Verification {
        let friend = self.sent_by(FRIEND_SEAT);
        if !friend.has_revealed || self.cheat.is_some() {
            Verification::Unverified
        } else if friend.has_sent_done {
            Verification::Settled
        } else {
            Verification::Verified
        }
    }

    /// Whether this side may write another chat letter.
    pub fn can_chat(&self) -> bool {
        self.sent_by(OWN_SEAT).chat_count < MAX_CHAT_LETTERS && self.cheat.is_none()
    }

    /// Checks that the rules let this side fire this volley now.
    pub fn check_can_fire(&self, squares: &[Square]) -> Result<(), VolleyError> {
        if self.is_over() {
            return Err(VolleyError::GameOver);
        }
        if !self.has_begun() || self.battle.seat_to_move() != OWN_SEAT {
            return Err(VolleyError::OutOfTurn);
        }
        self.battle.clone().fire(squares)
    }

    /// The next game of the series, with no letters.
    pub fn rematch(&self) -> Self {
        Self::new(self.rematch_terms(), self.role, self.private_key, self.link_secret)
    }

    /// The terms of the next game. The rules stay the same. If this game had begun, the side that fired second fires
    /// first, and the winner gains a point.
    pub fn rematch_terms(&self) -> GameTerms {
        let mut terms = self.terms.clone();
        terms.game = terms.game.saturating_add(1);
        if self.has_begun() {
            terms.first = Some(self.role_of(self.battle.first_seat().other()));
            if let Some(winner) = self.battle.winner(self.resigned_by_seat()) {
                let wins = &mut terms.score[self.role_of(winner) as usize];
                *wins = wins.saturating_add(1);
            }
        }
        terms
    }

    /// Numbers and stamps a message as this side's next letter. The letter is no part of the game until it has been
    /// passed to [`Self::accept_letter`].
    pub fn make_letter(&self, message: LetterMessage) -> Letter {
        Letter {
            from: self.role,
            number: self.tally().count_from(self.role),
            stamp: self.next_stamp(&message),
            message,
        }
    }

    /// The stamp for this side's next letter. Each stamp depends on the one before, so the last stands for them all.
    fn next_stamp(&self, message: &LetterMessage) -> LetterStamp {
        let previous_stamp = match self.tally().last_stamp_from(self.role) {
            Some(stamp) => stamp.0,
            None => [0; 16],
        };
        let tag = self.seal_tag(OWN_SEAT);
        let json = serde_json::to_vec(message).unwrap_or_default();
        LetterStamp::hash_of("stamp", &[&self.private_key.0, tag.as_bytes(), &previous_stamp, &json])
    }

    /// The next message that this side should write without asking the player: a seal, a toss call, an answer, a reveal
    /// or `Done`. It is `None` if no such message is due.
    pub fn next_automatic_message(&self) -> Option<LetterMessage> {
        let own = self.sent_by(OWN_SEAT);
        let friend = self.sent_by(FRIEND_SEAT);

        // A friend who has cheated is sent nothing more.
        if self.cheat.is_some() {
            return None;
        }

        if self.is_over() {
            if !own.has_revealed {
                return Some(LetterMessage::Reveal(own.secrets.clone()));
            }
            if friend.has_revealed && !own.has_sent_done {
                return Some(LetterMessage::Done);
            }
            return None;
        }

        if own.seal.is_none()
            && let Some(secrets) = &self.unsealed_fleet
        {
            let backup = secrets.encrypt_backup(self.private_key);
            let seal = secrets.to_seal(self.seal_tag(OWN_SEAT), self.fleet_rules(), backup);
            return Some(LetterMessage::Seal(seal));
        }

        let secrets = own.secrets.as_ref()?;
        if friend.seal.is_some() && own.toss_call.is_none() {
            return Some(LetterMessage::Toss(secrets.toss_call()));
        }
        self.answer_to_pending_volley(secrets)
    }

    /// This side's answer to the friend's volley, or `None` if no volley of the friend's awaits one.
    fn answer_to_pending_volley(&self, secrets: &FleetSecrets) -> Option<LetterMessage> {
        if self.battle.seat_to_move() != FRIEND_SEAT {
            return None;
        }
        let squares = self.battle.pending_volley()?;
        let fleet = secrets.to_fleet(self.fleet_rules()).ok()?;
        let replies = fleet.replies_to(squares, self.battle.hit_miss(FRIEND_SEAT));

        let mut proofs = Vec::new();
        for (&square, reply) in squares.iter().zip(replies) {
            proofs.push(secrets.square_proof(square, reply));
        }
        Some(LetterMessage::Answer(proofs))
    }

    fn seat_of(&self, role: PeerRole) -> Seat {
        if role == self.role { OWN_SEAT } else { FRIEND_SEAT }
    }

    fn role_of(&self, seat: Seat) -> PeerRole {
        if seat == OWN_SEAT { self.role } else { self.role.other() }
    }

    fn sent_by(&self, seat: Seat) -> &SentState {
        &self.sent[seat as usize]
    }

    fn sent_by_mut(&mut self, seat: Seat) -> &mut SentState {
        &mut self.sent[seat as usize]
    }

    fn seal_tag(&self, seat: Seat) -> SealTag {
        self.seal_tags[seat as usize]
    }

    fn fleet_rules(&self) -> &FleetRules {
        &self.terms.rules.fleet_rules
    }
}
