//! [`LetterLog`], one side's record of the letters of a series.
//!
//! In a game with a friend, `Seat::First` is always this side and `Seat::Second` the friend, whoever fires first. A
//! *seal* is the letter that commits a side to its fleet without showing it. An *automatic* letter is one that needs no
//! decision of the player's, such as a seal or the answer to a shot.
//!
//! The log knows nothing of how letters travel, nor of whether the friend is there. That is the job of a *carrier*, which
//! moves letters between two logs. The live session in `peer/live_session.rs` is one.

use super::cheat::Cheat;
use super::letter::{Letter, LetterMessage, LetterTally};
use super::net_game::{LetterAcceptance, NetGame, Verification};
use super::seal::FleetSecrets;
use super::terms::PeerRole;
use crate::rules::battle::{Seat, VolleyError};

/// One side's letters for a whole series: the current game, and the letters of the games before it.
///
/// It writes a letter whenever the rules allow one. It is for the carrier to:
///
/// - Save a letter before sending it.
/// - Pass in the friend's letters in the order of [`Self::letters_lacked_by`]. A gap counts as cheating.
/// - Decide when it is safe to write. A log that was restored from an older save lacks some of its own letters. If it
///   writes before it has them back, it reuses their numbers.
pub struct LetterLog {
    game: NetGame,
    /// They are kept for a friend whose saved game is still one of them.
    earlier_games: Vec<EarlierGame>,
}

/// The letters of a game that this side has left for a rematch.
pub struct EarlierGame {
    /// The game's number in the series.
    pub number: u32,
    /// Both sides' letters, in the order in which this side accepted them.
    pub letters: Vec<Letter>,
}

/// How far one side's log has got. From it, the other side's log can tell which letters to send.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogProgress {
    /// The number of the game that the side is in.
    pub game: u32,
    /// The letters that it has of that game.
    pub tally: LetterTally,
}

/// The error when two logs have different letters under one number, because two copies of a saved game were played
/// differently. It does not count as cheating.
#[derive(Debug, PartialEq)]
pub struct LogsDiverged;

/// What a log made of a batch of letters.
#[derive(Debug, PartialEq)]
pub enum LetterReceipt<'a> {
    /// The letters are for the current game, and were checked.
    Checked {
        /// Those that were added to the game, in order.
        added: Vec<AddedLetter<'a>>,
        /// Whether the friend has just been caught cheating. [`NetGame::cheat`] says at what.
        has_caught_cheat: bool,
    },
    /// The letters are for another game, or the friend had already cheated. The log is unchanged.
    Ignored,
}

/// A received letter that has been added to the current game.
#[derive(Debug, PartialEq)]
pub struct AddedLetter<'a> {
    pub letter: &'a Letter,
    /// How many of the game's shots had been answered once it was added. This places a line of chat among the moves.
    pub shots_answered: usize,
}

impl LetterLog {
    /// Makes the log for a new series, which has no earlier games, or for one that is resumed.
    pub fn new(game: NetGame, earlier_games: Vec<EarlierGame>) -> Self {
        Self { game, earlier_games }
    }

    /// The current game.
    pub fn game(&self) -> &NetGame {
        &self.game
    }

    /// The current game's number in the series.
    pub fn game_number(&self) -> u32 {
        self.game.terms.game
    }

    /// Goes on to the next game of the series. Returns `false`, and does nothing, unless the current game is settled.
    pub fn start_rematch(&mut self) -> bool {
        if self.game.verification() != Verification::Settled {
            return false;
        }
        self.earlier_games.push(EarlierGame {
            number: self.game_number(),
            letters: self.game.letters().to_vec(),
        });
        self.game = self.game.rematch();
        true
    }

    /// The letters of an earlier game, or `None` if the log has no earlier game with this number.
    pub fn letters_of_earlier_game(&self, game_number: u32) -> Option<&[Letter]> {
        let game = self.earlier_games.iter().find(|game| game.number == game_number)?;
        Some(&game.letters)
    }
}

/// Writing this side's letters.
impl LetterLog {
    /// Sets this side's fleet, whose seal is then an automatic letter. Returns `false`, and does nothing, if this side
    /// already has a fleet.
    pub fn place_fleet(&mut self, secrets: FleetSecrets) -> bool {
        if self.game.fleet_secrets(Seat::First).is_some() {
            return false;
        }
        self.game.unsealed_fleet = Some(secrets);
        true
    }

    /// Checks that the rules let this side make a move now. A message that is no volley or resignation always passes.
    pub fn check_move(&self, message: &LetterMessage) -> Result<(), VolleyError> {
        match message {
            LetterMessage::Fire(squares) => self.game.check_can_fire(squares),
            LetterMessage::Resign if self.game.is_over() => Err(VolleyError::GameOver),
            _ => Ok(()),
        }
    }

    /// Adds a message to the current game as this side's next letter, and returns that letter.
    pub fn write(&mut self, message: LetterMessage) -> Result<Letter, VolleyError> {
        self.check_move(&message)?;
        let letter = self.game.make_letter(message);
        // The move itself has been checked, so the game can only object that it is not the time for this letter.
        self.game.accept_letter(&letter).map_err(|_| VolleyError::OutOfTurn)?;
        Ok(letter)
    }

    /// Writes every letter that is due and needs no decision of the player's, and returns them in order.
    pub fn write_automatic_letters(&mut self) -> Vec<Letter> {
        let mut letters = Vec::new();
        while let Some(message) = self.game.next_automatic_message() {
            match self.write(message) {
                Ok(letter) => letters.push(letter),
                Err(_) => break,
            }
        }
        letters
    }
}

/// Exchanging letters with the friend's log.
impl LetterLog {
    pub fn progress(&self) -> LogProgress {
        LogProgress {
            game: self.game_number(),
            tally: self.game.tally(),
        }
    }

    /// Whether this log is in the same game as the friend's, and has every letter that the friend's has.
    pub fn has_caught_up_with(&self, friend: LogProgress) -> bool {
        let own = self.progress();
        let has_all_from = |role| own.tally.count_from(role) >= friend.tally.count_from(role);
        own.game == friend.game && PeerRole::BOTH.into_iter().all(has_all_from)
    }

    /// The letters that the friend lacks of the game that it is in, in the order in which it should accept them.
    ///
    /// They include any of the friend's own letters that it has lost. There are none if this log has no such game.
    pub fn letters_lacked_by(&self, friend: LogProgress) -> Result<Vec<Letter>, LogsDiverged> {
        let letters = if friend.game == self.game_number() {
            self.game.letters()
        } else {
            self.letters_of_earlier_game(friend.game).unwrap_or_default()
        };
        if friend.tally.contradicts(letters) {
            return Err(LogsDiverged);
        }
        let missing_letters = letters.iter().filter(|letter| friend.tally.is_missing(letter));
        Ok(missing_letters.cloned().collect())
    }

    /// Checks letters from the friend's log, and adds the new ones to the current game. The first that fails a check
    /// ends the batch, and is recorded as the friend's cheat unless the game is already verified.
    ///
    /// It writes nothing. [`Self::write_automatic_letters`] writes the replies.
    pub fn receive<'a>(&mut self, game_number: u32, letters: &'a [Letter]) -> LetterReceipt<'a> {
        if game_number != self.game_number() || self.game.cheat.is_some() {
            return LetterReceipt::Ignored;
        }
        // `Settled`, the one stage after `Verified`, means that the friend has verified the game too.
        let was_verified = self.game.verification() >= Verification::Verified;

        let mut added = Vec::new();
        let result = self.accept_batch(letters, &mut added);

        // Once a game has been verified, nothing that the friend sends can change its result.
        if !was_verified {
            self.game.cheat = result.err();
        }
        LetterReceipt::Checked {
            added,
            has_caught_cheat: self.game.cheat.is_some(),
        }
    }

    /// Accepts letters until one fails a check. Those that were new are pushed to `added`, even if a later one fails.
    fn accept_batch<'a>(&mut self, letters: &'a [Letter], added: &mut Vec<AddedLetter<'a>>) -> Result<(), Cheat> {
        let own_shots_before = self.game.battle().shot_count_by(Seat::First);
        for letter in letters {
            let acceptance = self.game.accept_letter(letter)?;
            if acceptance == LetterAcceptance::Added {
                let shots_answered = self.game.battle().shots().len();
                added.push(AddedLetter { letter, shots_answered });
            }
        }

        let has_new_answers = self.game.battle().shot_count_by(Seat::First) > own_shots_before;
        if has_new_answers {
            self.game.check_answers_fit_a_fleet()?;
        }
        Ok(())
    }
}
