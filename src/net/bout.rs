//! One game between two sides, as its letters make it. Both sides' letters go through the same checks.
//!
//! Letters that cross in the post, such as a shot and a resignation, make the same game in either order.

use super::bytes::Hash;
use super::cheat::Cheat;
use super::letter::{Letter, Message, Role, Stamp, Tally, Terms};
use super::link::Secret;
use super::seal::{Opening, Seal, Secrets, Tag};
use super::search;
use crate::rules::battle::{Battle, Refusal, Seat};
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel};
use crate::rules::options::Waters;
use serde::{Deserialize, Serialize};

/// From each side in one game. Like every letter they are kept, so there must be an end to them.
pub const MOST_CHAT: usize = 500;

/// How much has been checked of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Unverified,
    /// The other side's fleet was legal, and its answers true.
    Verified,
    /// And it has said the same of this side's.
    Settled,
}

/// What one side has sent.
#[derive(Clone, Debug, Default)]
struct Sent {
    seal: Option<Seal>,
    call: Option<Hash>,
    /// This side's own from its seal on, and the other's once it has revealed them.
    secrets: Option<Secrets>,
    has_resigned: bool,
    has_revealed: bool,
    is_done: bool,
    chat: usize,
}

/// This side sits in [`Seat::First`], whoever fires first.
#[derive(Clone, Debug)]
pub struct Bout {
    pub terms: Terms,
    /// A fleet that is placed, and waits to be sealed.
    pub draft: Option<Secrets>,
    pub cheat: Option<Cheat>,
    role: Role,
    key: Hash,
    tags: [Tag; 2],
    letters: Vec<Letter>,
    sent: [Sent; 2],
    battle: Battle,
}

const US: usize = Seat::First as usize;
const THEM: usize = Seat::Second as usize;

fn require(is_right: bool, cheat: Cheat) -> Result<(), Cheat> {
    if is_right { Ok(()) } else { Err(cheat) }
}

impl Bout {
    pub fn new(terms: Terms, role: Role, key: Hash, secret: Secret) -> Self {
        let tags = [role, role.other()].map(|role| Tag::new(secret, &terms, role));
        let battle = Battle::new(terms.rules.clone());
        Self { terms, draft: None, cheat: None, role, key, tags, letters: Vec::new(), sent: Default::default(), battle }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn secrets(&self, seat: Seat) -> Option<&Secrets> {
        self.sent[seat as usize].secrets.as_ref().or(self.draft.as_ref().filter(|_| seat == Seat::First))
    }

    pub fn resigned(&self) -> [bool; 2] {
        self.sent.each_ref().map(|sent| sent.has_resigned)
    }

    /// Both fleets are sealed, and it is known who fires first.
    pub fn has_begun(&self) -> bool {
        self.sent.iter().all(|sent| sent.call.is_some())
    }

    pub fn is_over(&self) -> bool {
        self.battle.check_for_win().is_some() || self.resigned().contains(&true) || self.cheat.is_some()
    }

    pub fn check(&self) -> Check {
        match (self.sent[THEM].has_revealed && self.cheat.is_none(), self.sent[THEM].is_done) {
            (false, _) => Check::Unverified,
            (true, false) => Check::Verified,
            (true, true) => Check::Settled,
        }
    }

    pub fn may_chat(&self) -> bool {
        self.sent[US].chat < MOST_CHAT && self.cheat.is_none()
    }

    pub fn seat_of(&self, role: Role) -> Seat {
        if role == self.role { Seat::First } else { Seat::Second }
    }

    fn role_in(&self, seat: Seat) -> Role {
        if seat == Seat::First { self.role } else { self.role.other() }
    }

    fn waters(&self) -> &Waters {
        &self.terms.rules.waters
    }

    /// The same rules, the other side first, and this game in the score.
    pub fn terms_of_rematch(&self) -> Terms {
        let mut terms = Terms { game: self.terms.game.saturating_add(1), ..self.terms.clone() };
        if self.has_begun() {
            terms.first = Some(self.role_in(self.battle.first().other()));
            if let Some(winner) = self.battle.winner(self.resigned()) {
                let wins = &mut terms.score[self.role_in(winner) as usize];
                *wins = wins.saturating_add(1);
            }
        }
        terms
    }

    /// Each depends on the one before, so the last stands for them all.
    fn stamp(&self, message: &Message) -> Stamp {
        let before = Tally::of(&self.letters).stamps[self.role as usize].map(|stamp| stamp.0).unwrap_or_default();
        let text = serde_json::to_vec(message).unwrap_or_default();
        Stamp::of("stamp", &[&self.key.0, &self.tags[US].0.0, &before, &text])
    }

    pub fn letter_of(&self, message: Message) -> Letter {
        let number = Tally::of(&self.letters).counts[self.role as usize];
        Letter { from: self.role, number, stamp: self.stamp(&message), message }
    }

    pub fn may_fire(&self, squares: &[Square]) -> Result<(), Refusal> {
        match () {
            () if self.is_over() => Err(Refusal::GameOver),
            () if !self.has_begun() || self.battle.turn() != Seat::First => Err(Refusal::OutOfTurn),
            () => self.battle.clone().fire(squares),
        }
    }

    /// The next message that takes no decision of the player's.
    pub fn owed(&self) -> Option<Message> {
        let [us, them] = &self.sent;
        if self.cheat.is_some() {
            None
        } else if self.is_over() && !us.has_revealed {
            Some(Message::Reveal(us.secrets.clone()))
        } else if self.is_over() {
            (them.has_revealed && !us.is_done).then_some(Message::Done)
        } else if let Some(draft) = self.draft.as_ref().filter(|_| us.seal.is_none()) {
            Some(Message::Seal(draft.seal(self.tags[US], self.waters(), draft.keepsake(self.key))))
        } else if them.seal.is_some() && us.call.is_none() {
            Some(Message::Toss(us.secrets.as_ref()?.call()))
        } else {
            let (secrets, squares) =
                (us.secrets.as_ref()?, self.battle.in_the_air().filter(|_| self.battle.turn() == Seat::Second)?);
            let replies = secrets.fleet(self.waters()).ok()?.replies(squares, self.battle.hit_miss(Seat::Second));
            Some(Message::Answer(
                squares.iter().zip(replies).map(|(&square, reply)| secrets.open(square, reply)).collect(),
            ))
        }
    }

    /// Returns whether the letter was new. A repeat is dropped, and only one that differs is cheating.
    pub fn take(&mut self, letter: &Letter) -> Result<bool, Cheat> {
        let seat = self.seat_of(letter.from);
        let changed = if seat == Seat::First { Cheat::Forged } else { Cheat::Rewrote };
        let due = Tally::of(&self.letters).counts[letter.from as usize];
        if letter.number < due {
            return require(self.letters.contains(letter), changed).map(|()| false);
        }
        require(letter.number == due, Cheat::OutOfOrder)?;
        require(seat == Seat::Second || letter.stamp == self.stamp(&letter.message), Cheat::Forged)?;
        self.apply(seat, &letter.message)?;
        self.letters.push(letter.clone());
        Ok(true)
    }

    /// It is slow beside the other checks, and what it would find in one answer it finds in all later ones.
    pub fn check_answers(&self) -> Result<(), Cheat> {
        search::check_answers(self.battle.hit_miss(Seat::First))
    }

    fn apply(&mut self, seat: Seat, message: &Message) -> Result<(), Cheat> {
        let (writer, reader, tag) =
            (&self.sent[seat as usize], &self.sent[seat.other() as usize], self.tags[seat as usize]);
        let is_playing = !writer.has_resigned && !writer.has_revealed;
        let is_in_order = match message {
            Message::Seal(_) => is_playing && writer.seal.is_none(),
            Message::Toss(_) => is_playing && writer.call.is_none() && reader.seal.is_some(),
            Message::Fire(_) => true,
            Message::Answer(_) => is_playing && self.battle.turn() != seat,
            Message::Resign => is_playing,
            Message::Reveal(secrets) => {
                !writer.has_revealed && self.is_over() && secrets.is_some() == writer.seal.is_some()
            }
            Message::Done => !writer.is_done && writer.has_revealed && reader.has_revealed,
            Message::Chat(_) => writer.chat < MOST_CHAT,
        };
        require(is_in_order, Cheat::OutOfOrder)?;
        match message {
            Message::Seal(seal) => {
                seal.check_size(self.waters())?;
                if seat == Seat::First {
                    self.sent[US].secrets =
                        Some(Secrets::from_keepsake(&seal.keepsake, self.key).ok_or(Cheat::Forged)?);
                    self.draft = None;
                }
                self.sent[seat as usize].seal = Some(seal.clone());
            }
            &Message::Toss(call) => {
                require(writer.seal.as_ref().is_some_and(|seal| seal.toss == tag.toss(call)), Cheat::ChangedToss)?;
                self.sent[seat as usize].call = Some(call);
                self.settle_toss();
            }
            Message::Fire(squares) => {
                require(is_playing && self.has_begun() && self.battle.turn() == seat, Cheat::FiredOutOfTurn)?;
                self.battle.fire(squares).map_err(cheat_in_firing)?;
            }
            Message::Answer(openings) => self.land(seat, openings)?,
            Message::Resign => self.sent[seat as usize].has_resigned = true,
            Message::Reveal(secrets) => {
                secrets.iter().try_for_each(|secrets| self.audit(seat, secrets))?;
                let writer = &mut self.sent[seat as usize];
                (writer.secrets, writer.has_revealed) = (secrets.clone(), true);
            }
            Message::Done => self.sent[seat as usize].is_done = true,
            Message::Chat(_) => self.sent[seat as usize].chat += 1,
        }
        Ok(())
    }

    fn settle_toss(&mut self) {
        if let [Some(one), Some(other)] = self.sent.each_ref().map(|sent| sent.call) {
            let first = self.terms.first.unwrap_or(Role::BOTH[usize::from((one.0[0] ^ other.0[0]) & 1)]);
            self.battle = Battle::opened_by(self.terms.rules.clone(), self.seat_of(first));
        }
    }

    fn land(&mut self, owner: Seat, openings: &[Opening]) -> Result<(), Cheat> {
        let (Some(squares), Some(seal)) = (self.battle.in_the_air(), &self.sent[owner as usize].seal) else {
            return Err(Cheat::OutOfOrder);
        };
        require(openings.len() <= squares.len(), Cheat::ImpossibleAnswers)?;
        let check = |(&square, opening)| seal.check(self.tags[owner as usize], self.waters(), square, opening);
        let replies: Vec<_> = squares.iter().zip(openings).map(check).collect::<Result<_, _>>()?;
        self.battle.land(&replies).map(drop).or(Err(Cheat::ImpossibleAnswers))
    }

    /// The fleet is legal, is the one that was sealed, and would have given the very same answers.
    fn audit(&self, owner: Seat, secrets: &Secrets) -> Result<(), Cheat> {
        let fleet = secrets.fleet(self.waters())?;
        let is_sealed =
            |seal: &Seal| *seal == secrets.seal(self.tags[owner as usize], self.waters(), seal.keepsake.clone());
        require(self.sent[owner as usize].seal.as_ref().is_some_and(is_sealed), Cheat::MovedShip)?;
        let mut intel = Intel::new(self.waters());
        let mut shots = self.battle.shots().iter().filter(|shot| shot.by != owner);
        require(shots.all(|shot| fleet.take_shot(shot.square, &mut intel) == shot.answer), Cheat::HidSinking)
    }
}

fn cheat_in_firing(refusal: Refusal) -> Cheat {
    match refusal {
        Refusal::Aim(AimError::AlreadyFired(square)) | Refusal::AimedTwice(square) => Cheat::FiredTwice(square),
        Refusal::OutOfTurn | Refusal::GameOver => Cheat::FiredOutOfTurn,
        Refusal::Aim(_) | Refusal::WrongCount { .. } | Refusal::ImpossibleReplies | Refusal::FriendIsAway => {
            Cheat::IllegalVolley
        }
    }
}
