//! Keeps both sides' letters the same: writes this side's, takes the friend's, and sends whatever the friend lacks.

use super::{Peer, RoomKind};
use crate::net::error::NetError;
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::{Letter, LetterMessage, LetterTally};
use crate::net::net_game::{NetGame, Verification};
use crate::net::relay::MAX_MESSAGE_BYTES;
use crate::rules::battle::{self, Seat};

impl Peer {
    pub(super) fn send_sync(&mut self) {
        let Some(bout) = &self.game else { return };
        let standing = SyncProgress {
            game: bout.terms.game,
            tally: LetterTally::from_letters(bout.letters()),
            name: Some(self.identity.name),
            declines_rematch: Some(self.declined_by == Some(self.identity.role)),
        };
        self.send_frame(RoomKind::Game, &ProtocolFrame::Sync(standing));
    }

    pub(super) fn on_game_frame(&mut self, frame: ProtocolFrame) {
        match frame {
            ProtocolFrame::Sync(theirs) => self.send_missing_letters(theirs),
            ProtocolFrame::Letters { game, letters } => self.receive_letters(game, &letters),
            ProtocolFrame::Aside(line) => self.receive_aside(line),
            ProtocolFrame::Diverged => self.stop_with_error(NetError::Diverged),
            _ => self.stop_with_error(NetError::FriendIsNewer),
        }
    }

    /// Sends whatever the friend lacks of the game that it is in, its own letters too.
    pub(super) fn send_missing_letters(&mut self, theirs: SyncProgress) {
        let current = self.game.iter().map(|bout| (bout.terms.game, bout.letters()));
        let mut games = current.chain(self.earlier_games.iter().map(|(game, letters)| (*game, &letters[..])));
        let letters = games
            .find(|&(game, _)| game == theirs.game)
            .map(|(_, letters)| letters)
            .unwrap_or_default();
        if theirs.tally.contradicts(letters) {
            self.send_frame(RoomKind::Game, &ProtocolFrame::Diverged);
            return self.stop_with_error(NetError::Diverged);
        }
        for letters in split_into_batches(letters.iter().filter(|letter| theirs.tally.is_missing(letter))) {
            self.send_frame(
                RoomKind::Game,
                &ProtocolFrame::Letters {
                    game: theirs.game,
                    letters,
                },
            );
        }
        self.peer_progress = Some(theirs);
        if let Some(name) = theirs.name {
            self.update_friend_name(name);
        }
        self.update_rematch_answer(theirs);
        self.write_automatic_letters();
    }

    fn receive_letters(&mut self, game: u32, letters: &[Letter]) {
        let Some(bout) = self
            .game
            .as_mut()
            .filter(|bout| bout.terms.game == game && bout.cheat.is_none())
        else {
            return self.receive_late_chat(game, letters);
        };
        // Once a game has been verified, nothing said about it can change its result.
        let (shots, was_verified) = (
            bout.battle().shot_count_by(Seat::First),
            bout.verification() >= Verification::Verified,
        );
        let mut new_letters = Vec::new();
        let mut verdict = letters.iter().try_for_each(|letter| {
            if bout.accept_letter(letter)? {
                new_letters.push((letter, bout.battle().shots().len()));
            }
            Ok(())
        });
        if bout.battle().shot_count_by(Seat::First) > shots {
            verdict = verdict.and_then(|()| bout.check_answers_fit_a_fleet());
        }
        if let (Err(cheat), false) = (verdict, was_verified) {
            (bout.cheat, self.needs_save) = (Some(cheat), true);
        }
        for (letter, shots) in new_letters {
            self.needs_save = true;
            self.receive_chat_letter(letter, shots);
        }
        self.write_automatic_letters();
    }

    pub(super) fn write_letter(&mut self, message: LetterMessage) -> Result<(), battle::VolleyError> {
        let is_live = self.is_in_sync();
        let bout = self
            .game
            .as_mut()
            .filter(|_| is_live)
            .ok_or(battle::VolleyError::FriendIsAway)?;
        let (letter, game) = (bout.make_letter(message), bout.terms.game);
        bout.accept_letter(&letter).or(Err(battle::VolleyError::OutOfTurn))?;
        self.needs_save = true;
        self.send_frame(
            RoomKind::Game,
            &ProtocolFrame::Letters {
                game,
                letters: vec![letter],
            },
        );
        Ok(())
    }

    pub(super) fn write_automatic_letters(&mut self) {
        while self.is_in_sync()
            && self
                .game
                .as_ref()
                .and_then(NetGame::next_automatic_message)
                .is_some_and(|owed| self.write_letter(owed).is_ok())
        {}
        self.send_unsent_chat();
    }
}

/// As many letters to a frame as are sure to fit.
fn split_into_batches<'a>(letters: impl Iterator<Item = &'a Letter>) -> Vec<Vec<Letter>> {
    const ROOM: usize = MAX_MESSAGE_BYTES - 1024;
    let (mut batches, mut used) = (Vec::<Vec<Letter>>::new(), ROOM);
    for letter in letters {
        let length = serde_json::to_vec(letter).map_or(0, |text| text.len()) + 1;
        if used + length > ROOM {
            batches.push(Vec::new());
            used = 0;
        }
        used += length;
        batches
            .last_mut()
            .into_iter()
            .for_each(|batch| batch.push(letter.clone()));
    }
    batches
}
