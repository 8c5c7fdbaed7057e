//! Puts a [`GameEvent`] into the player's language, for the logs, the prompt bar and the notices.
//!
//! The English lines that `--transcript` prints for the same events are in `play/transcript.rs`.

use super::{Localize, Phrase};
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEvent;
use dead_reckoning::play::hunt::{HuntEvent, HuntShot};
use dead_reckoning::rules::answer::Answer;
use dead_reckoning::rules::ship_names::ShipName;
use dead_reckoning::state::Participant;

/// What a log says of an event, after its columns for who and where. `None` for an event that the logs leave out.
pub fn log_phrase(event: &GameEvent) -> Option<Phrase> {
    match event {
        GameEvent::Battle(BattleEvent::Fired {
            shot, sank, own_ship, ..
        }) => Some(battle_shot_phrase(shot.answer, *sank, *own_ship)),
        GameEvent::Hunt(HuntEvent::Called(shot)) => Some(hunt_shot_phrase(shot)),
        GameEvent::Friend(FriendEvent::Chat(_, line)) => Some(say!("chat-line", line = line.to_string())),
        _ => None,
    }
}

/// What a Battle's log says of a shot. `sunk_ship` is the ship that it sank, and `own_ship` the player's ship that it
/// hit.
fn battle_shot_phrase(answer: Answer, sunk_ship: Option<ShipName>, own_ship: Option<ShipName>) -> Phrase {
    match (sunk_ship, own_ship) {
        (Some(ship), Some(_)) => say!("sank-your", ship),
        (Some(ship), None) => say!("sank-the", ship),
        (None, Some(ship)) => say!("hit-on-your", ship),
        (None, None) => answer.to_phrase(),
    }
}

/// What a Hunt's log says of a shot.
fn hunt_shot_phrase(shot: &HuntShot) -> Phrase {
    match shot.buoy_distance {
        Some(distance) => say!("miss-nearest", distance),
        None if shot.answer.is_hit() => say!("hunt-hit"),
        None => say!("miss"),
    }
}

/// What a Hunt's log says of a miss whose buoy first showed `distance`, and has since changed to `now`.
pub fn changed_buoy_phrase(distance: u8, now: u8) -> Phrase {
    say!("miss-nearest-now", distance, now)
}

/// What the notice over the page says of something that a friend did. `None` for an event that has no notice.
pub fn friend_notice_phrase(event: &FriendEvent) -> Option<Phrase> {
    match event {
        FriendEvent::Chat(friend, line) => Some(say!("friend-says", friend, line = line.to_string())),
        FriendEvent::ChatTooFast(friend) => Some(say!("friend-chats-too-fast", friend)),
        FriendEvent::OffersRematch(friend) => Some(say!("friend-offers-rematch", friend)),
        _ => None,
    }
}

/// A Battle's event as a whole sentence, for the prompt bar and the ending.
impl Localize for BattleEvent {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Fired {
                shooter, shot, sank, ..
            } => match sank {
                Some(ship) => say!("shot-sinking", shooter, square = shot.square, ship),
                None => say!("shot", shooter, square = shot.square, answer = shot.answer),
            },
            Self::Won {
                winner: Participant::You,
                shots,
            } => say!("you-win", shots),
            Self::Won { winner, shots } => say!("they-win", winner, shots),
            Self::Resigned(Participant::You) => say!("you-resign"),
            Self::Resigned(side) => say!("they-resign", side),
            Self::Started(side) => say!("first-shot", side),
            Self::FleetsVerified => say!("fleets-verified"),
            Self::Cheated(side, cheat) => say!("they-cheated", side, cheat),
            Self::CalledOff => say!("called-off"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::i18n::MessageArg;
    use dead_reckoning::language::Language;
    use dead_reckoning::rules::battle::{Seat, Shot};
    use dead_reckoning::rules::grid::Square;
    use dead_reckoning::rules::ship_names;

    fn english_log_text(event: GameEvent) -> String {
        log_phrase(&event).unwrap().translate(Language::ENGLISH)
    }

    #[test]
    fn a_battles_log_says_whose_ship_was_hit() {
        let cruiser = Some(ship_names::ship_name(&[3], 0));
        let fired = |answer, sank, own_ship| {
            let shot = Shot {
                by: Seat::Second,
                square: Square::new(0, 0),
                answer,
                sank: None,
            };
            GameEvent::Battle(BattleEvent::Fired {
                shooter: Participant::Friend(Default::default()),
                shot,
                sank,
                own_ship,
            })
        };
        assert_eq!(english_log_text(fired(Answer::Miss, None, None)), "MISS");
        assert_eq!(english_log_text(fired(Answer::Hit, None, None)), "HIT");
        assert_eq!(
            english_log_text(fired(Answer::Hit, None, cruiser)),
            "HIT on your Cruiser"
        );
        assert_eq!(
            english_log_text(fired(Answer::Hit, cruiser, None)),
            "HIT, sank the Cruiser"
        );
        assert_eq!(
            english_log_text(fired(Answer::Hit, cruiser, cruiser)),
            "HIT, sank your Cruiser"
        );
    }

    #[test]
    fn a_hunts_log_gives_a_buoys_reading() {
        let shot_event = |answer, buoy_distance| {
            GameEvent::Hunt(HuntEvent::Called(HuntShot {
                square: Square::new(3, 4),
                answer,
                buoy_distance,
            }))
        };
        assert_eq!(english_log_text(shot_event(Answer::Hit, None)), "HIT");
        assert_eq!(english_log_text(shot_event(Answer::Miss, None)), "MISS");
        assert_eq!(english_log_text(shot_event(Answer::Miss, Some(2))), "MISS, nearest 2");
        assert_eq!(
            changed_buoy_phrase(2, 5).translate(Language::ENGLISH),
            "MISS, nearest 2, now 5"
        );
    }

    #[test]
    fn chat_is_in_the_log_and_in_a_notice_but_an_arrival_is_in_neither() {
        let chat = FriendEvent::Chat(Participant::Friend(Default::default()), "hello".parse().unwrap());
        assert_eq!(
            friend_notice_phrase(&chat).unwrap().translate(Language::ENGLISH),
            "Friend says: hello"
        );
        assert_eq!(english_log_text(GameEvent::Friend(chat)), "“hello”");

        let arrival = FriendEvent::Here(Default::default());
        assert_eq!(friend_notice_phrase(&arrival), None);
        assert_eq!(log_phrase(&GameEvent::Friend(arrival)), None);
    }
}
