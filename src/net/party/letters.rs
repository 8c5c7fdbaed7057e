//! Keeps both sides' letters the same: writes this side's, takes the friend's, and sends whatever the friend lacks.

use super::{Door, Party};
use crate::net::bout::{Bout, Check};
use crate::net::frame::{Frame, Standing};
use crate::net::letter::{Letter, Message, Tally};
use crate::net::relay::LONGEST_MESSAGE;
use crate::net::trouble::Trouble;
use crate::rules::battle::{self, Seat};

impl Party {
    pub(super) fn tell_standing(&mut self) {
        let Some(bout) = &self.bout else { return };
        let standing = Standing {
            game: bout.terms.game,
            tally: Tally::of(bout.letters()),
            name: Some(self.identity.name),
            declines_rematch: Some(self.declined_by == Some(self.identity.role)),
        };
        self.send(Door::Game, &Frame::Sync(standing));
    }

    pub(super) fn hear_in_game(&mut self, frame: Frame) {
        match frame {
            Frame::Sync(theirs) => self.compare(theirs),
            Frame::Letters { game, letters } => self.take_letters(game, &letters),
            Frame::Aside(line) => self.receive_aside(line),
            Frame::Diverged => self.stop(Trouble::Diverged),
            _ => self.stop(Trouble::FriendIsNewer),
        }
    }

    /// Sends whatever the friend lacks of the game that it is in, its own letters too.
    pub(super) fn compare(&mut self, theirs: Standing) {
        let current = self.bout.iter().map(|bout| (bout.terms.game, bout.letters()));
        let mut games = current.chain(self.earlier.iter().map(|(game, letters)| (*game, &letters[..])));
        let letters = games.find(|&(game, _)| game == theirs.game).map(|(_, letters)| letters).unwrap_or_default();
        if theirs.tally.contradicts(letters) {
            self.send(Door::Game, &Frame::Diverged);
            return self.stop(Trouble::Diverged);
        }
        for letters in batches(letters.iter().filter(|letter| theirs.tally.lacks(letter))) {
            self.send(Door::Game, &Frame::Letters { game: theirs.game, letters });
        }
        self.standing = Some(theirs);
        if let Some(name) = theirs.name {
            self.note_friends_name(name);
        }
        self.note_answer_to_rematch(theirs);
        self.write_what_is_owed();
    }

    fn take_letters(&mut self, game: u32, letters: &[Letter]) {
        let Some(bout) = self.bout.as_mut().filter(|bout| bout.terms.game == game && bout.cheat.is_none()) else {
            return self.receive_late_chat(game, letters);
        };
        // Once a game has been verified, nothing said about it can change its result.
        let (shots, was_verified) = (bout.battle().shots_by(Seat::First), bout.check() >= Check::Verified);
        let mut new_letters = Vec::new();
        let mut verdict = letters.iter().try_for_each(|letter| {
            if bout.take(letter)? {
                new_letters.push((letter, bout.battle().shots().len()));
            }
            Ok(())
        });
        if bout.battle().shots_by(Seat::First) > shots {
            verdict = verdict.and_then(|()| bout.check_answers());
        }
        if let (Err(cheat), false) = (verdict, was_verified) {
            (bout.cheat, self.is_unsaved) = (Some(cheat), true);
        }
        for (letter, shots) in new_letters {
            self.is_unsaved = true;
            self.receive_chat_letter(letter, shots);
        }
        self.write_what_is_owed();
    }

    pub(super) fn write(&mut self, message: Message) -> Result<(), battle::Refusal> {
        let is_live = self.is_live();
        let bout = self.bout.as_mut().filter(|_| is_live).ok_or(battle::Refusal::FriendIsAway)?;
        let (letter, game) = (bout.letter_of(message), bout.terms.game);
        bout.take(&letter).or(Err(battle::Refusal::OutOfTurn))?;
        self.is_unsaved = true;
        self.send(Door::Game, &Frame::Letters { game, letters: vec![letter] });
        Ok(())
    }

    pub(super) fn write_what_is_owed(&mut self) {
        while self.is_live() && self.bout.as_ref().and_then(Bout::owed).is_some_and(|owed| self.write(owed).is_ok()) {}
        self.send_unsent_chat();
    }
}

/// As many letters to a frame as are sure to fit.
fn batches<'a>(letters: impl Iterator<Item = &'a Letter>) -> Vec<Vec<Letter>> {
    const ROOM: usize = LONGEST_MESSAGE - 1024;
    let (mut batches, mut used) = (Vec::<Vec<Letter>>::new(), ROOM);
    for letter in letters {
        let length = serde_json::to_vec(letter).map_or(0, |text| text.len()) + 1;
        if used + length > ROOM {
            batches.push(Vec::new());
            used = 0;
        }
        used += length;
        batches.last_mut().into_iter().for_each(|batch| batch.push(letter.clone()));
    }
    batches
}
