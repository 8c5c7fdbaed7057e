//! The live session, which carries letters between this side's [`LetterLog`] and the friend's over the game room's channel.
//!
//! The log decides what the letters are. This carrier decides when they are written and how they are sent. Each side
//! starts with a `sync` frame, the other answers with the letters that it lacks, and after that each new letter is sent
//! as it is written. The carrier's own rule is that nothing is written unless the two sides are in sync.

use super::{Peer, RoomKind};
use crate::net::error::NetError;
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::{Letter, LetterMessage};
use crate::net::letter_log::{LetterLog, LetterReceipt, LogsDiverged};
use crate::net::relay::MAX_MESSAGE_BYTES;
use crate::net::seal::FleetSecrets;
use crate::rules::battle::VolleyError;
use crate::rules::grid::Square;

/// How many bytes of letters go in one frame. The rest of a message is left for the JSON around them, and for encryption.
const MAX_BATCH_BYTES: usize = MAX_MESSAGE_BYTES - 1024;

/// Writing this side's letters.
impl Peer {
    /// Sets this side's fleet, unless it has one. Its seal is sent as soon as the two sides are in sync.
    pub fn place_fleet(&mut self, secrets: FleetSecrets) {
        let Some(log) = &mut self.log else { return };
        let was_placed = log.place_fleet(secrets);
        if was_placed {
            self.needs_save = true;
            self.send_all_that_is_due();
        }
    }

    /// Fires a volley. Its result comes later, in the friend's answer.
    pub fn fire(&mut self, squares: &[Square]) -> Result<(), VolleyError> {
        let message = LetterMessage::Fire(squares.to_vec());
        // A move that breaks the rules is reported as such, even while the friend is away.
        let log = self.log.as_ref().ok_or(VolleyError::OutOfTurn)?;
        log.check_move(&message)?;
        self.write_letter(message)
    }

    /// Resigns, and reveals this side's fleet.
    pub fn resign(&mut self) -> Result<(), VolleyError> {
        let log = self.log.as_ref().ok_or(VolleyError::GameOver)?;
        log.check_move(&LetterMessage::Resign)?;
        self.write_letter(LetterMessage::Resign)?;
        self.send_all_that_is_due();
        Ok(())
    }

    /// Whether the friend is connected and in the same game, and this side has every letter that the friend has counted.
    ///
    /// No letter is written unless this is so. Otherwise a side that had restored an older save could write a second
    /// letter with the number of one that it had lost, and the friend would take that for cheating.
    pub(super) fn is_in_sync(&self) -> bool {
        match (&self.log, self.friend_progress) {
            (Some(log), Some(friend_progress)) => log.has_caught_up_with(friend_progress.log_progress()),
            _ => false,
        }
    }

    /// The log to write to, or `None` unless the two sides are in sync. Every letter is written through this.
    fn log_if_in_sync(&mut self) -> Option<&mut LetterLog> {
        if self.is_in_sync() { self.log.as_mut() } else { None }
    }

    /// Writes a letter and sends it, if the two sides are in sync.
    pub(super) fn write_letter(&mut self, message: LetterMessage) -> Result<(), VolleyError> {
        let log = self.log_if_in_sync().ok_or(VolleyError::FriendIsAway)?;
        let game_number = log.game_number();
        let letter = log.write(message)?;
        self.send_new_letter(game_number, letter);
        Ok(())
    }

    /// Writes and sends any automatic letters that are due, if the two sides are in sync. Then sends any waiting chat.
    fn send_all_that_is_due(&mut self) {
        if let Some(log) = self.log_if_in_sync() {
            let game_number = log.game_number();
            for letter in log.write_automatic_letters() {
                self.send_new_letter(game_number, letter);
            }
        }
        self.send_unsent_chat();
    }

    /// Sends a letter that has just been written, and has the driver save it first.
    fn send_new_letter(&mut self, game_number: u32, letter: Letter) {
        self.needs_save = true;
        self.send_letters(game_number, vec![letter]);
    }

    fn send_letters(&mut self, game: u32, letters: Vec<Letter>) {
        self.send_frame(RoomKind::Game, &ProtocolFrame::Letters { game, letters });
    }
}

/// The game room's frames.
impl Peer {
    /// Tells the friend how far this side has got.
    pub(super) fn send_sync(&mut self) {
        let Some(log) = &self.log else { return };
        let log_progress = log.progress();
        let progress = SyncProgress {
            game: log_progress.game,
            tally: log_progress.tally,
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
        let missing_letters = match &self.log {
            Some(log) => log.letters_lacked_by(friend_progress.log_progress()),
            None => Ok(Vec::new()),
        };
        let missing_letters = match missing_letters {
            Ok(letters) => letters,
            Err(LogsDiverged) => {
                self.send_frame(RoomKind::Game, &ProtocolFrame::Diverged);
                self.stop_with_error(NetError::Diverged);
                return;
            }
        };
        for batch in split_into_batches(missing_letters) {
            self.send_letters(friend_progress.game, batch);
        }

        self.friend_progress = Some(friend_progress);
        if let Some(name) = friend_progress.name {
            self.update_friend_name(name);
        }
        self.update_rematch_answer(friend_progress);
        self.send_all_that_is_due();
    }

    /// Gives the log letters from the friend, shows any chat among them, and sends the replies that they need.
    fn on_letters(&mut self, game_number: u32, letters: &[Letter]) {
        let Some(log) = &mut self.log else { return };
        match log.receive(game_number, letters) {
            LetterReceipt::Checked {
                added,
                has_caught_cheat,
            } => {
                if has_caught_cheat || !added.is_empty() {
                    self.needs_save = true;
                }
                for added_letter in added {
                    self.receive_chat_letter(added_letter.letter, added_letter.shots_answered);
                }
                self.send_all_that_is_due();
            }
            LetterReceipt::Ignored => self.receive_late_chat(game_number, letters),
        }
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
