//! Checks a letter, and applies it to the game. Both sides' letters go through the same checks.
//!
//! Two letters that were in transit at the same time, such as a volley and a resignation, make the same game in either
//! order. So the two sides agree, although each accepts its own letter first.

use super::{FRIEND_SEAT, MAX_CHAT_LETTERS, NetGame, OWN_SEAT, SentState};
use crate::net::bytes::Bytes32;
use crate::net::cheat::Cheat;
use crate::net::fleet_search;
use crate::net::letter::{Letter, LetterMessage};
use crate::net::seal::{FleetSecrets, Seal, SquareProof};
use crate::net::terms::PeerRole;
use crate::rules::battle::{Battle, Seat, VolleyError};
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel};

/// What became of a letter that passed the checks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LetterAcceptance {
    /// The letter was new, and has been added to the game.
    Added,
    /// The game already had this very letter, and is unchanged.
    Duplicate,
}

impl SentState {
    /// Whether the side has neither resigned nor revealed its fleet.
    fn is_playing(&self) -> bool {
        !self.has_resigned && !self.has_revealed
    }
}

impl NetGame {
    /// Checks a letter from either side, and adds it to the game if it is new. It does not set [`Self::cheat`].
    pub fn accept_letter(&mut self, letter: &Letter) -> Result<LetterAcceptance, Cheat> {
        let author = self.seat_of(letter.from);
        let next_number = self.tally().count_from(letter.from);

        if letter.number < next_number {
            return if self.letters.contains(letter) {
                Ok(LetterAcceptance::Duplicate)
            } else if author == OWN_SEAT {
                Err(Cheat::Forged)
            } else {
                Err(Cheat::Rewrote)
            };
        }
        if letter.number > next_number {
            return Err(Cheat::OutOfOrder);
        }
        // The friend sends back any letters that this side has lost. Only the stamp shows that they are this side's.
        if author == OWN_SEAT && letter.stamp != self.next_stamp(&letter.message) {
            return Err(Cheat::Forged);
        }

        self.apply_message(author, &letter.message)?;
        self.letters.push(letter.clone());
        Ok(LetterAcceptance::Added)
    }

    /// Checks that some legal fleet could have given all of the friend's answers.
    ///
    /// [`Self::accept_letter`] leaves this check out, because it is slow. It is enough to make it once after a batch of
    /// letters, since answers that no fleet fits stay that way when more are added.
    pub fn check_answers_fit_a_fleet(&self) -> Result<(), Cheat> {
        fleet_search::check_answers_fit_a_fleet(self.battle.hit_miss(OWN_SEAT))
    }

    fn apply_message(&mut self, author: Seat, message: &LetterMessage) -> Result<(), Cheat> {
        if !self.is_in_order(author, message) {
            return Err(Cheat::OutOfOrder);
        }
        match message {
            LetterMessage::Seal(seal) => self.apply_seal(author, seal)?,
            LetterMessage::Toss(call) => self.apply_toss_call(author, *call)?,
            LetterMessage::Fire(squares) => self.apply_volley(author, squares)?,
            LetterMessage::Answer(proofs) => self.apply_answers(author, proofs)?,
            LetterMessage::Resign => self.sent_by_mut(author).has_resigned = true,
            LetterMessage::Reveal(secrets) => self.apply_reveal(author, secrets.as_ref())?,
            LetterMessage::Done => self.sent_by_mut(author).has_sent_done = true,
            LetterMessage::Chat(_) => self.sent_by_mut(author).chat_count += 1,
        }
        Ok(())
    }

    /// Whether the protocol lets `author` send this kind of message at this point of the game.
    fn is_in_order(&self, author: Seat, message: &LetterMessage) -> bool {
        let sender = self.sent_by(author);
        let receiver = self.sent_by(author.other());
        match message {
            LetterMessage::Seal(_) => sender.is_playing() && sender.seal.is_none(),
            LetterMessage::Toss(_) => sender.is_playing() && sender.toss_call.is_none() && receiver.seal.is_some(),
            // A volley at the wrong time is a cheat of its own, which `apply_volley` reports.
            LetterMessage::Fire(_) => true,
            LetterMessage::Answer(_) => sender.is_playing() && self.battle.seat_to_move() != author,
            LetterMessage::Resign => sender.is_playing(),
            LetterMessage::Reveal(secrets) => {
                !sender.has_revealed && self.is_over() && secrets.is_some() == sender.seal.is_some()
            }
            LetterMessage::Done => !sender.has_sent_done && sender.has_revealed && receiver.has_revealed,
            LetterMessage::Chat(_) => sender.chat_count < MAX_CHAT_LETTERS,
        }
    }

    fn apply_seal(&mut self, author: Seat, seal: &Seal) -> Result<(), Cheat> {
        seal.check_size(self.fleet_rules())?;
        if author == OWN_SEAT {
            // The fleet is always read from the backup, so a seal that the friend sends back works as a new one does.
            let secrets = FleetSecrets::decrypt_backup(&seal.keepsake, self.private_key).ok_or(Cheat::Forged)?;
            self.sent_by_mut(OWN_SEAT).secrets = Some(secrets);
            self.unsealed_fleet = None;
        }
        self.sent_by_mut(author).seal = Some(seal.clone());
        Ok(())
    }

    fn apply_toss_call(&mut self, author: Seat, call: Bytes32) -> Result<(), Cheat> {
        let sealed_hash = self.sent_by(author).seal.as_ref().map(|seal| seal.toss);
        if sealed_hash != Some(self.seal_tag(author).toss_hash(call)) {
            return Err(Cheat::ChangedToss);
        }
        self.sent_by_mut(author).toss_call = Some(call);

        if let Some(own_call) = self.sent_by(OWN_SEAT).toss_call
            && let Some(friend_call) = self.sent_by(FRIEND_SEAT).toss_call
        {
            let first_role = self.terms.first.unwrap_or(toss_winner(own_call, friend_call));
            self.battle = Battle::with_first_seat(self.terms.rules.clone(), self.seat_of(first_role));
        }
        Ok(())
    }

    fn apply_volley(&mut self, author: Seat, squares: &[Square]) -> Result<(), Cheat> {
        let may_fire = self.sent_by(author).is_playing() && self.has_begun() && self.battle.seat_to_move() == author;
        if !may_fire {
            return Err(Cheat::FiredOutOfTurn);
        }
        self.battle.fire(squares).map_err(cheat_for_refused_volley)
    }

    /// Checks each answer against its author's seal, and then records them in the battle.
    fn apply_answers(&mut self, author: Seat, proofs: &[SquareProof]) -> Result<(), Cheat> {
        let squares = self.battle.pending_volley().ok_or(Cheat::OutOfOrder)?;
        let seal = self.sent_by(author).seal.as_ref().ok_or(Cheat::OutOfOrder)?;
        if proofs.len() > squares.len() {
            return Err(Cheat::ImpossibleAnswers);
        }

        let mut replies = Vec::new();
        for (&square, proof) in squares.iter().zip(proofs) {
            replies.push(seal.verify_proof(self.seal_tag(author), self.fleet_rules(), square, proof)?);
        }

        self.battle
            .apply_replies(&replies)
            .map_err(|_| Cheat::ImpossibleAnswers)?;
        Ok(())
    }

    /// `secrets` is `None` from a side that never sealed a fleet.
    fn apply_reveal(&mut self, author: Seat, secrets: Option<&FleetSecrets>) -> Result<(), Cheat> {
        if let Some(secrets) = secrets {
            self.verify_revealed_fleet(author, secrets)?;
        }
        let sender = self.sent_by_mut(author);
        sender.secrets = secrets.cloned();
        sender.has_revealed = true;
        Ok(())
    }

    /// Checks that the fleet is legal, that it is the one that was sealed, and that it gives the answers that were given.
    fn verify_revealed_fleet(&self, owner: Seat, secrets: &FleetSecrets) -> Result<(), Cheat> {
        let fleet = secrets.to_fleet(self.fleet_rules())?;

        let seal = self.sent_by(owner).seal.as_ref().ok_or(Cheat::MovedShip)?;
        let recomputed_seal = secrets.to_seal(self.seal_tag(owner), self.fleet_rules(), seal.keepsake.clone());
        if recomputed_seal != *seal {
            return Err(Cheat::MovedShip);
        }

        // Each hit, miss and sinking was proved when it was answered, so a difference here is a sinking left out.
        let mut intel = Intel::new(self.fleet_rules());
        for shot in self.battle.shots().iter().filter(|shot| shot.by != owner) {
            let true_answer = fleet.receive_shot(shot.square, &mut intel);
            if true_answer != shot.answer {
                return Err(Cheat::HidSinking);
            }
        }
        Ok(())
    }
}

/// The role that wins the coin toss: the host if the calls' first bytes have the same lowest bit, and otherwise the guest.
fn toss_winner(one_call: Bytes32, other_call: Bytes32) -> PeerRole {
    let lowest_bit = |call: Bytes32| call.0[0] & 1;
    if lowest_bit(one_call) == lowest_bit(other_call) {
        PeerRole::Host
    } else {
        PeerRole::Guest
    }
}

fn cheat_for_refused_volley(error: VolleyError) -> Cheat {
    match error {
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
