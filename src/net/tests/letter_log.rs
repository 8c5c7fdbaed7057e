//! Tests of two logs of letters by themselves, with no peer, channel or server between them.

use super::simulated_network::{first_game_terms, secrets_of};
use crate::net::bytes::Bytes32;
use crate::net::letter::{Letter, LetterMessage};
use crate::net::letter_log::{LetterLog, LetterReceipt, LogProgress, LogsDiverged};
use crate::net::link::Secret;
use crate::net::net_game::{NetGame, Verification};
use crate::net::terms::PeerRole;
use crate::rules::battle::{Seat, VolleyError};
use crate::rules::fleet::Fleet;
use crate::rules::options::BattleRules;
use crate::rules::rng::SeededRng;
use crate::testing::{random_rules, seed_range, seeded_rng, squares};
use rand::seq::IteratorRandom;

/// How many visits each side may make before a game counts as stuck.
const MAX_VISITS: usize = 2000;

/// What a side leaves for the other at the end of a visit. It is all that ever passes between the two logs.
struct Parcel {
    sender_progress: LogProgress,
    /// The letters that the receiver lacked, as far as the sender knew.
    letters: Vec<Letter>,
}

impl Parcel {
    /// The parcel from a side that has not written anything yet.
    fn empty_from(log: &LetterLog) -> Self {
        Self {
            sender_progress: log.progress(),
            letters: Vec::new(),
        }
    }
}

/// The host's log and the guest's, for a new series.
fn new_logs(rules: BattleRules, first: Option<PeerRole>) -> [LetterLog; 2] {
    let terms = first_game_terms(rules, first);
    let link_secret = Secret::random();
    PeerRole::BOTH.map(|role| {
        let game = NetGame::new(terms.clone(), role, Bytes32::random(), link_secret);
        LetterLog::new(game, Vec::new())
    })
}

fn place_random_fleet(log: &mut LetterLog, rng: &mut SeededRng) {
    let fleet = Fleet::random(&log.game().terms.rules.fleet_rules, rng).unwrap();
    assert!(log.place_fleet(secrets_of(&fleet)));
}

/// Gives a log some letters of its current game, and asserts that it finds no cheating in them.
fn receive_honest_letters(log: &mut LetterLog, letters: &[Letter]) {
    let receipt = log.receive(log.game_number(), letters);
    assert_ne!(receipt, LetterReceipt::Ignored);
    assert_eq!(log.game().cheat, None);
}

/// Gives `receiver` every letter that it lacks of `sender`'s.
fn copy_missing_letters(sender: &LetterLog, receiver: &mut LetterLog) {
    let letters = sender.letters_lacked_by(receiver.progress()).unwrap();
    receive_honest_letters(receiver, &letters);
}

/// One side's time at the game while the other is away. It reads the other's parcel, does all that it can, and leaves a
/// parcel of its own.
fn visit(log: &mut LetterLog, parcel: Parcel, rng: &mut SeededRng) -> Parcel {
    receive_honest_letters(log, &parcel.letters);
    if log.game().fleet_secrets(Seat::First).is_none() {
        place_random_fleet(log, rng);
    }
    log.write_automatic_letters();

    let game = log.game();
    let battle = game.battle();
    let is_own_turn = battle.seat_to_move() == Seat::First && battle.pending_volley().is_none();
    if game.has_begun() && !game.is_over() && is_own_turn {
        let targets = battle.hit_miss(Seat::First).legal_targets();
        let volley = targets.sample(rng, battle.next_volley_size());
        log.write(LetterMessage::Fire(volley)).unwrap();
    }

    Parcel {
        sender_progress: log.progress(),
        letters: log.letters_lacked_by(parcel.sender_progress).unwrap(),
    }
}

/// Has the two sides visit by turns until both have settled the game.
fn play_by_turns(host: &mut LetterLog, guest: &mut LetterLog, rng: &mut SeededRng) {
    let is_settled = |log: &LetterLog| log.game().verification() == Verification::Settled;
    let mut parcel = Parcel::empty_from(guest);
    for _ in 0..MAX_VISITS {
        parcel = visit(host, parcel, rng);
        parcel = visit(guest, parcel, rng);
        if is_settled(host) && is_settled(guest) {
            return;
        }
    }
    panic!("the game is stuck");
}

/// Two logs whose game has begun, with the host to fire.
fn logs_after_toss() -> [LetterLog; 2] {
    let [mut host, mut guest] = new_logs(BattleRules::default(), Some(PeerRole::Host));
    let rng = &mut seeded_rng(0);
    place_random_fleet(&mut host, rng);
    place_random_fleet(&mut guest, rng);
    while !guest.game().has_begun() {
        host.write_automatic_letters();
        copy_missing_letters(&host, &mut guest);
        guest.write_automatic_letters();
        copy_missing_letters(&guest, &mut host);
    }
    [host, guest]
}

#[test]
fn two_logs_play_a_whole_game_and_a_rematch_without_ever_acting_at_the_same_time() {
    for seed in seed_range(12) {
        let rng = &mut seeded_rng(seed);
        let [mut host, mut guest] = new_logs(random_rules(rng), None);

        for games_played in 1..=2 {
            play_by_turns(&mut host, &mut guest, rng);

            assert_eq!(host.progress(), guest.progress());
            let winner = host.game().battle().check_for_win().unwrap();
            assert_eq!(guest.game().battle().check_for_win(), Some(winner.other()));
            for seat in Seat::BOTH {
                assert_eq!(
                    host.game().fleet_secrets(seat),
                    guest.game().fleet_secrets(seat.other())
                );
            }

            assert!(host.start_rematch());
            assert!(guest.start_rematch());
            assert_eq!(host.game().terms, guest.game().terms);
            assert_eq!(host.game().terms.score.iter().sum::<u32>(), games_played);
        }
    }
}

#[test]
fn a_log_that_has_lost_its_letters_gets_them_back_from_a_friend_in_the_next_game() {
    let [mut host, mut guest] = new_logs(BattleRules::default(), None);
    let mut restored_guest = LetterLog::new(guest.game().clone(), Vec::new());
    play_by_turns(&mut host, &mut guest, &mut seeded_rng(0));
    assert!(host.start_rematch());
    assert!(!restored_guest.has_caught_up_with(guest.progress()));

    copy_missing_letters(&host, &mut restored_guest);
    assert!(restored_guest.has_caught_up_with(guest.progress()));
    assert_eq!(restored_guest.game().battle(), guest.game().battle());
    assert_eq!(
        restored_guest.game().fleet_secrets(Seat::First),
        guest.game().fleet_secrets(Seat::First)
    );
}

#[test]
fn a_log_writes_only_the_moves_that_the_rules_allow() {
    let [mut host, mut guest] = logs_after_toss();
    assert_eq!(
        guest.write(LetterMessage::Fire(squares("A1"))),
        Err(VolleyError::OutOfTurn)
    );

    host.write(LetterMessage::Resign).unwrap();
    copy_missing_letters(&host, &mut guest);
    assert_eq!(guest.write(LetterMessage::Resign), Err(VolleyError::GameOver));
    assert!(!guest.start_rematch(), "the fleets have not been revealed");
}

#[test]
fn a_copy_of_a_log_that_wrote_another_letter_has_diverged() {
    let [mut host, mut guest] = logs_after_toss();
    let mut copy_of_host = LetterLog::new(host.game().clone(), Vec::new());
    host.write(LetterMessage::Fire(squares("A1"))).unwrap();
    copy_missing_letters(&host, &mut guest);

    copy_of_host.write(LetterMessage::Fire(squares("B2"))).unwrap();
    assert_eq!(guest.letters_lacked_by(copy_of_host.progress()), Err(LogsDiverged));
}
