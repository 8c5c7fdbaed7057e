//! Puts a [`GameEvent`] into English, as one line of the transcript that `--transcript` prints.
//!
//! The terminal games print the same lines. Other programs read them, so an existing line never changes, and none is
//! translated. `docs/command-line.md` lists them, and `docs/contributing.md` says how to add one.

use super::battle_event::BattleEvent;
use super::event::GameEvent;
use super::friend::FriendEvent;
use super::hunt::{HuntEvent, HuntShot};
use super::sail::SailEvent;
use crate::rules::sail::SailOutcome;
use crate::state::Participant;
use std::fmt;

impl fmt::Display for GameEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ready => f.write_str("ready"),
            Self::InvalidTarget(error) => write!(f, "{error}"),
            Self::Battle(event) => write!(f, "{event}"),
            Self::Hunt(event) => write!(f, "{event}"),
            Self::Sail(event) => write!(f, "{event}"),
            Self::Friend(event) => write!(f, "{event}"),
        }
    }
}

impl fmt::Display for BattleEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fired {
                shooter, shot, sank, ..
            } => {
                write!(f, "{shooter} {} {}", shot.square, shot.answer.as_str())?;
                if let Some(ship) = sank {
                    write!(f, ", sank the {ship}")?;
                }
                Ok(())
            }
            // It says "shots" even after one shot, since programs read these lines.
            Self::Won {
                winner: Participant::You,
                shots,
            } => write!(f, "You win in {shots} shots"),
            Self::Won { winner, shots } => write!(f, "{winner} wins in {shots} shots"),
            Self::Resigned(Participant::You) => f.write_str("You resign"),
            Self::Resigned(participant) => write!(f, "{participant} resigns"),
            Self::Started(Participant::You) => f.write_str("You fire first"),
            Self::Started(participant) => write!(f, "{participant} fires first"),
            Self::FleetsVerified => f.write_str("Fleets verified"),
            Self::Cheated(participant, cheat) => write!(f, "{participant} cheated: {cheat}"),
            Self::CalledOff => f.write_str("The game is called off"),
        }
    }
}

impl fmt::Display for HuntEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Called(shot) => write!(f, "{} {shot}", shot.square.numeric_label()),
            Self::GameOver => f.write_str("GAME OVER!"),
        }
    }
}

/// Writes `HIT`, `MISS` or `MISS, nearest 3`.
impl fmt::Display for HuntShot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.answer.as_str())?;
        if let Some(distance) = self.buoy_distance {
            write!(f, ", nearest {distance}")?;
        }
        Ok(())
    }
}

impl fmt::Display for SailEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sailed(heading, square) => write!(f, "{} {}", heading.name(), square.numeric_label()),
            Self::Ended(outcome) => f.write_str(outcome.message()),
            Self::Undone(square) => write!(f, "undo {}", square.numeric_label()),
            Self::Redone(square) => write!(f, "redo {}", square.numeric_label()),
            Self::Restarted(square) => write!(f, "restart {}", square.numeric_label()),
        }
    }
}

impl SailOutcome {
    /// The line for this outcome. The spelling of `You boat` is kept, since programs read it.
    pub fn message(self) -> &'static str {
        match self {
            Self::Sunk => "CRASH!!! You boat begins to sink!",
            Self::Lost => "ARGGGH!!!...you have been lost at sea!!!",
            Self::Safe => "Safe in harbour!",
        }
    }
}

impl fmt::Display for FriendEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Invite(link) => write!(f, "invite {link}"),
            Self::AwaitingAdmission(code) => write!(f, "Waiting to be let in. The host should see the code {code}"),
            Self::JoinRequest(name, code) => write!(f, "{name} asks to join, and should see the code {code}"),
            Self::JoinFailed(error) => write!(f, "Someone could not join: {error}"),
            Self::Here(name) => write!(f, "{name} is here"),
            Self::Away(name) => write!(f, "{name} is away"),
            Self::Offline(error) => write!(f, "Trying to reconnect: {error}"),
            Self::WaitingForHost(error) => write!(f, "Waiting for the host: {error}"),
            Self::SaveFailed => {
                write!(
                    f,
                    "This game is not saved, and nothing is sent until it is. Saving is being tried again"
                )
            }
            Self::OffersRematch(name) => write!(f, "{name} offers a rematch"),
            Self::DeclinesRematch(Participant::You) => f.write_str("You decline the rematch"),
            Self::DeclinesRematch(friend) => write!(f, "{friend} declines the rematch"),
            Self::ChatTooFast(name) => write!(f, "{name} is sending chat too fast, so some of it is not shown"),
            Self::Chat(Participant::You, line) => write!(f, "You say: {line}"),
            Self::Chat(friend, line) => write!(f, "{friend} says: {line}"),
            Self::Stopped(error) => write!(f, "The game has stopped: {error}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::player_text::PlayerName;
    use crate::rules::answer::Answer;
    use crate::rules::battle::{Seat, Shot};
    use crate::rules::grid::{Heading, Square};
    use crate::rules::hunt::HuntTargetError;
    use crate::rules::ship_names;
    use crate::strategy::OpponentLevel;

    const ADMIRAL: Participant = Participant::Computer(OpponentLevel::Admiral);

    fn transcript_line(event: impl Into<GameEvent>) -> String {
        event.into().to_string()
    }

    #[test]
    fn the_window_says_when_it_is_ready() {
        assert_eq!(transcript_line(GameEvent::Ready), "ready");
    }

    #[test]
    fn a_shot_names_a_ship_only_when_it_sinks() {
        let cruiser = Some(ship_names::ship_name(&[3], 0));
        let fired = |answer, sank, own_ship| {
            let shot = Shot {
                by: Seat::Second,
                square: Square::new(1, 1),
                answer,
                sank: None,
            };
            BattleEvent::Fired {
                shooter: ADMIRAL,
                shot,
                sank,
                own_ship,
            }
        };
        assert_eq!(transcript_line(fired(Answer::Miss, None, None)), "Admiral B2 MISS");
        assert_eq!(transcript_line(fired(Answer::Hit, None, cruiser)), "Admiral B2 HIT");
        assert_eq!(
            transcript_line(fired(Answer::Hit, cruiser, cruiser)),
            "Admiral B2 HIT, sank the Cruiser"
        );
    }

    #[test]
    fn a_battles_last_line_has_the_same_form_for_any_count_and_any_name() {
        let second_player = Participant::Player(Seat::Second, "Ann".parse().unwrap());
        assert_eq!(
            transcript_line(BattleEvent::Won {
                winner: Participant::You,
                shots: 1
            }),
            "You win in 1 shots"
        );
        assert_eq!(
            transcript_line(BattleEvent::Won {
                winner: ADMIRAL,
                shots: 43
            }),
            "Admiral wins in 43 shots"
        );
        assert_eq!(transcript_line(BattleEvent::Resigned(Participant::You)), "You resign");
        assert_eq!(
            transcript_line(BattleEvent::Resigned(second_player)),
            "Player 2 resigns"
        );
    }

    #[test]
    fn a_hunts_lines_give_the_column_and_then_the_row() {
        let called = |answer, buoy_distance| {
            HuntEvent::Called(HuntShot {
                square: Square::new(3, 4),
                answer,
                buoy_distance,
            })
        };
        assert_eq!(transcript_line(called(Answer::Hit, None)), "3,4 HIT");
        assert_eq!(transcript_line(called(Answer::Miss, Some(2))), "3,4 MISS, nearest 2");
        assert_eq!(
            transcript_line(GameEvent::InvalidTarget(HuntTargetError::Row)),
            "Invalid row"
        );
        assert_eq!(transcript_line(HuntEvent::GameOver), "GAME OVER!");
    }

    #[test]
    fn sails_lines_give_the_square_where_the_ship_came_to_rest() {
        let square = Square::new(5, 6);
        assert_eq!(transcript_line(SailEvent::Sailed(Heading::South, square)), "south 5,6");
        assert_eq!(transcript_line(SailEvent::Undone(square)), "undo 5,6");
        assert_eq!(transcript_line(SailEvent::Redone(square)), "redo 5,6");
        assert_eq!(transcript_line(SailEvent::Restarted(square)), "restart 5,6");
        assert_eq!(
            transcript_line(SailEvent::Ended(SailOutcome::Sunk)),
            "CRASH!!! You boat begins to sink!"
        );
    }

    #[test]
    fn a_friend_with_no_name_is_called_friend() {
        let ann: PlayerName = "Ann".parse().unwrap();
        let chat_from = |participant| GameEvent::Friend(FriendEvent::Chat(participant, "hello".parse().unwrap()));
        assert_eq!(
            transcript_line(GameEvent::Friend(FriendEvent::Here(PlayerName::default()))),
            "Friend is here"
        );
        assert_eq!(
            transcript_line(BattleEvent::Started(Participant::Friend(ann))),
            "Ann fires first"
        );
        assert_eq!(transcript_line(chat_from(Participant::Friend(ann))), "Ann says: hello");
        assert_eq!(transcript_line(chat_from(Participant::You)), "You say: hello");
    }
}
