//! Keeps both sides' letters the same: writes this side's, accepts the friend's, and sends whatever the friend lacks.

use super::{Peer, RoomKind};
use crate::net::error::NetError;
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::{Letter, LetterMessage};
use crate::net::net_game::{LetterAcceptance, NetGame, Verification};
use crate::net::relay::MAX_MESSAGE_BYTES;
use crate::net::seal::FleetSecrets;
use crate::net::terms::PeerRole;
use crate::rules::battle::{Seat, VolleyError};
use crate::rules::grid::Square;

/// How many bytes of letters go in one frame. The rest of a message is left for the JSON around them, and for encryption.
const MAX_BATCH_BYTES: usize = MAX_MESSAGE_BYTES - 1024;

/// Writing this side's letters.
impl Peer {
    /// Sets this side's fleet, unless it has one. Its seal is sent as soon as the two sides are in sync.
    pub fn place_fleet(&mut self, secrets: FleetSecrets) {
        if let Some(game) = &mut self.game
            && game.fleet_secrets(Seat::First).is_none()
        {
            game.unsealed_fleet = Some(secrets);
            self.needs_save = true;
            self.send_all_that_is_due();
        }
    }

    /// Fires a volley. Its result comes later, in the friend's answer.
    pub fn fire(&mut self, squares: &[Square]) -> Result<(), VolleyError> {
        let game = self.game().ok_or(VolleyError::OutOfTurn)?;
        game.check_can_fire(squares)?;
        self.write_letter(LetterMessage::Fire(squares.to_vec()))
    }

    /// Resigns, and reveals this side's fleet.
    pub fn resign(&mut self) -> Result<(), VolleyError> {
        if self.game().is_none_or(NetGame::is_over) {
            return Err(VolleyError::GameOver);
        }
        self.write_letter(LetterMessage::Resign)?;
        self.send_all_that_is_due();
        Ok(())
    }

    /// Whether the friend is connected and in the same game, and this side has every letter that the friend has counted.
    ///
    /// No letter is written unless this is so. Otherwise a side that had restored an older save could write a second
    /// letter with the number of one that it had lost, and the friend would take that for cheating.
    pub(super) fn is_in_sync(&self) -> bool {
        let Some(friend_progress) = self.friend_progress else {
            return false;
        };
        let Some(game) = self.game() else { return false };
        let tally = game.tally();
        let has_all_from = |role| tally.count_from(role) >= friend_progress.tally.count_from(role);
        friend_progress.game == game.terms.game && PeerRole::BOTH.into_iter().all(has_all_from)
    }

    /// Writes a letter and sends it, if the two sides are in sync.
    pub(super) fn write_letter(&mut self, message: LetterMessage) -> Result<(), VolleyError> {
        if !self.is_in_sync() {
            return Err(VolleyError::FriendIsAway);
        }
        let game = self.game.as_mut().ok_or(VolleyError::FriendIsAway)?;
        let game_number = game.terms.game;
        let letter = game.make_letter(message);
        game.accept_letter(&letter).map_err(|_| VolleyError::OutOfTurn)?;

        self.needs_save = true;
        self.send_letters(game_number, vec![letter]);
        Ok(())
    }

    /// Writes and sends any automatic letters that are due, if the two sides are in sync. Then sends any waiting chat.
    fn send_all_that_is_due(&mut self) {
        while self.is_in_sync()
            && let Some(message) = self.game().and_then(NetGame::next_automatic_message)
        {
            let result = self.write_letter(message);
            if result.is_err() {
                break;
            }
        }
        self.send_unsent_chat();
    }

    fn send_letters(&mut self, game: u32, letters: Vec<Letter>) {
        self.send_frame(RoomKind::Game, &ProtocolFrame::Letters { game, letters });
    }
}

/// The game room's frames.
impl Peer {
    /// Tells the friend how far this side has got.
    pub(super) fn send_sync(&mut self) {
        let Some(game) = self.game() else { return };
        let progress = SyncProgress {
            game: game.terms.game,
            tally: game.tally(),
            name: Some(self.identity.name),
            declines_rematch: Some(self.declined_by == Some(self.identity.role)),
        };
        self.send_frame(RoomKind::Game, &ProtocolFrame::Sync(progress));
    }

    pub(super) fn on_game_frame(&mut self, frame: ProtocolFrame) {
        match frame {
            ProtocolFrame::Sync(friend_progress) => self.on_sync(friend_progress),
            ProtocolFrame::Letters { game, letters } => self.on_letters(game, &letters),
            ProtocolFrame::Aside(line) => self.receive_aside(line),
            ProtocolFrame::Diverged => self.stop_with_error(NetError::Diverged),
            // This version sends no other frame in the game room.
            _ => self.stop_with_error(NetError::FriendIsNewer),
        }
    }

    /// Sends the friend every letter that it lacks of the game that it is in, its own too, and records its progress.
    pub(super) fn on_sync(&mut self, friend_progress: SyncProgress) {
        let letters = match &self.game {
            Some(game) if game.terms.game == friend_progress.game => game.letters(),
            _ => self.letters_of_earlier_game(friend_progress.game).unwrap_or_default(),
        };
        if friend_progress.tally.contradicts(letters) {
            self.send_frame(RoomKind::Game, &ProtocolFrame::Diverged);
            self.stop_with_error(NetError::Diverged);
            return;
        }
        let missing_letters = letters.iter().filter(|letter| friend_progress.tally.is_missing(letter));
        for batch in split_into_batches(missing_letters.cloned().collect()) {
            self.send_letters(friend_progress.game, batch);
        }

        self.friend_progress = Some(friend_progress);
        if let Some(name) = friend_progress.name {
            self.update_friend_name(name);
        }
        self.update_rematch_answer(friend_progress);
        self.send_all_that_is_due();
    }

    pub(super) fn letters_of_earlier_game(&self, game_number: u32) -> Option<&[Letter]> {
        let (_, letters) = self.earlier_games.iter().find(|(number, _)| *number == game_number)?;
        Some(letters)
    }

    /// Accepts letters from the friend, shows any chat among them, and writes the replies that they need.
    fn on_letters(&mut self, game_number: u32, letters: &[Letter]) {
        let game = match &mut self.game {
            Some(game) if game.terms.game == game_number && game.cheat.is_none() => game,
            _ => {
                self.receive_late_chat(game_number, letters);
                return;
            }
        };
        let own_shots_before = game.battle().shot_count_by(Seat::First);
        let was_verified = game.verification() >= Verification::Verified;

        let mut new_letters = Vec::new();
        let mut cheat = None;
        for letter in letters {
            match game.accept_letter(letter) {
                Ok(LetterAcceptance::Added) => new_letters.push((letter, game.battle().shots().len())),
                Ok(LetterAcceptance::Duplicate) => {}
                Err(found) => {
                    cheat = Some(found);
                    break;
                }
            }
        }
        let has_new_answers = game.battle().shot_count_by(Seat::First) > own_shots_before;
        if cheat.is_none() && has_new_answers {
            cheat = game.check_answers_fit_a_fleet().err();
        }
        // Once a game has been verified, nothing that the friend sends can change its result.
        if cheat.is_some() && !was_verified {
            game.cheat = cheat;
            self.needs_save = true;
        }

        for (letter, shots_answered) in new_letters {
            self.needs_save = true;
            self.receive_chat_letter(letter, shots_answered);
        }
        self.send_all_that_is_due();
    }
}

/// Splits letters, in order, into batches that each fit in one frame.
fn split_into_batches(letters: Vec<Letter>) -> Vec<Vec<Letter>> {
    let mut batches = Vec::new();
    let mut batch = Vec::new();
    let mut batch_bytes = 0;
    for letter in letters {
        let json = serde_json::to_vec(&letter).unwrap_or_default();
        let letter_bytes = json.len() + ",".len();
        if !batch.is_empty() && batch_bytes + letter_bytes > MAX_BATCH_BYTES {
            batches.push(batch);
            batch = Vec::new();
            batch_bytes = 0;
        }
        batch.push(letter);
        batch_bytes += letter_bytes;
    }

    if !batch.is_empty() {
        batches.push(batch);
    }
    batches
}
