//! Tests that an honest host catches each way in which its guest can cheat.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::bytes::{Blob, Bytes32};
use crate::net::cheat::Cheat;
use crate::net::fleet_search::check_answers_fit_a_fleet;
use crate::net::frame::ProtocolFrame;
use crate::net::letter::{Letter, LetterMessage, LetterStamp};
use crate::net::net_game::{NetGame, Verification};
use crate::net::peer::RoomKind;
use crate::net::seal::{FleetSecrets, SealTag, SquareProof};
use crate::net::terms::PeerRole;
use crate::rules::answer::ShotReply;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::options::TurnRule;
use crate::rules::placement::Placement;
use crate::testing::{random_intel, random_rules, seeded_rng, squares};
use rand::RngExt;

/// The host's fleet in every test, and the squares that it covers.
const HOST_FLEET: &str = "A1-A2 C1-C2";
const HOST_SHIP_SQUARES: &str = "A1 A2 C1 C2";
/// A legal fleet for the guest.
const HONEST_FLEET: &str = "B2-B3 D4-E4";

/// A guest that sends whatever letters a test gives it, without the checks of its own peer.
///
/// The board is 5 by 5, each fleet should have two ships of length 2, and a hit earns another shot.
struct CheatingGuest {
    network: SimulatedNetwork,
    /// The secrets from which it makes its proofs.
    secrets: FleetSecrets,
    letters_written: usize,
}

/// The secrets of a fleet that is written as in `A1-A2 C1-C2`. The fleet need not be legal.
fn fleet_secrets(placements: &str, salt: Bytes32) -> FleetSecrets {
    let mut ships = Vec::new();
    for text in placements.split(' ') {
        let placement: Placement = text.parse().unwrap();
        ships.push([placement.first(), placement.last()]);
    }
    FleetSecrets { salt, ships }
}

fn square(name: &str) -> Square {
    squares(name)[0]
}

impl CheatingGuest {
    /// A guest that has sent its seal. The seal's hashes of squares are those of one fleet, and its hashes of ships are
    /// those of another. An honest guest gives the same fleet for both. `first` is the role that fires first.
    fn with_seal(fleet_for_squares: &str, fleet_for_ships: &str, first: PeerRole) -> Self {
        let mut network = SimulatedNetwork::with_seated_guest("5x5 2,2", TurnRule::Extra, first);
        network.place_fleet(HOST, HOST_FLEET);

        let terms = &network.game(HOST).terms;
        let tag = SealTag::new(network.link.secret, terms, PeerRole::Guest);
        let seal_of = |secrets: &FleetSecrets| secrets.to_seal(tag, &terms.rules.fleet_rules, Blob(Vec::new()));
        let secrets = fleet_secrets(fleet_for_ships, Bytes32::random());
        let mut seal = seal_of(&secrets);
        seal.squares = seal_of(&fleet_secrets(fleet_for_squares, secrets.salt)).squares;

        let mut guest = Self {
            network,
            secrets,
            letters_written: 0,
        };
        guest.send_message(LetterMessage::Seal(seal));
        guest
    }

    /// A guest that has truthfully sealed this fleet, and has sent its toss call.
    fn after_toss(placements: &str, first: PeerRole) -> Self {
        let mut guest = Self::with_seal(placements, placements, first);
        guest.send_toss();
        guest
    }

    fn send_toss(&mut self) {
        self.send_message(LetterMessage::Toss(self.secrets.toss_call()));
    }

    /// Sends a letter exactly as it is, and runs until the host has replied.
    fn send_letter(&mut self, letter: Letter) {
        let frame = ProtocolFrame::Letters {
            game: 0,
            letters: vec![letter],
        };
        self.network.peer(GUEST).send_frame(RoomKind::Game, &frame);
        self.network.run_until_idle();
    }

    /// Sends a message as the guest's next letter. Its stamp is random, since the host cannot check a guest's stamp.
    fn send_message(&mut self, message: LetterMessage) {
        let number = self.letters_written;
        self.letters_written += 1;
        self.send_letter(Letter {
            from: PeerRole::Guest,
            number,
            message,
            stamp: LetterStamp::random(),
        });
    }

    fn fire(&mut self, volley: &str) {
        self.send_message(LetterMessage::Fire(squares(volley)));
    }

    /// Has the host fire at a square, and gives it this reply with the square's true salt.
    fn answer_host_shot(&mut self, target: &str, reply: ShotReply) {
        self.network.fire(HOST, target);
        let proof = self.secrets.square_proof(square(target), reply);
        self.send_message(LetterMessage::Answer(vec![proof]));
    }

    fn sink_host_fleet(&mut self) {
        for target in HOST_SHIP_SQUARES.split(' ') {
            self.fire(target);
        }
    }

    /// Reveals this fleet, with the true salt.
    fn reveal(&mut self, placements: &str) {
        let secrets = fleet_secrets(placements, self.secrets.salt);
        self.send_message(LetterMessage::Reveal(Some(secrets)));
    }

    fn host_game(&self) -> &NetGame {
        self.network.game(HOST)
    }

    /// What the host has caught the guest at.
    fn detected_cheat(&self) -> Option<Cheat> {
        self.host_game().cheat
    }
}

#[test]
fn a_guest_that_sends_only_honest_letters_is_verified() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    guest.answer_host_shot("B2", ShotReply::Hit);
    guest.answer_host_shot("B3", ShotReply::Sunk(0, "B2-B3".parse().unwrap()));
    guest.answer_host_shot("A5", ShotReply::Miss);
    guest.sink_host_fleet();
    guest.reveal(HONEST_FLEET);
    assert_eq!(guest.detected_cheat(), None);
    assert_eq!(guest.host_game().verification(), Verification::Verified);
}

#[test]
fn a_denied_hit_is_caught_at_once() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    guest.answer_host_shot("B2", ShotReply::Miss);
    assert_eq!(guest.detected_cheat(), Some(Cheat::DeniedHit(square("B2"))));
}

#[test]
fn a_made_up_hit_is_caught_at_once() {
    let mut guest = CheatingGuest::after_toss("A1-A2 D4-E4", PeerRole::Host);
    guest.answer_host_shot("B2", ShotReply::Hit);
    assert_eq!(guest.detected_cheat(), Some(Cheat::FalseAnswer(square("B2"))));
}

#[test]
fn an_answer_with_the_wrong_salt_is_caught_at_once() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    guest.network.fire(HOST, "B2");
    let proof_with_wrong_salt = SquareProof {
        hit: false,
        salt: Bytes32::random(),
        sank: None,
    };
    guest.send_message(LetterMessage::Answer(vec![proof_with_wrong_salt]));
    assert_eq!(guest.detected_cheat(), Some(Cheat::FalseAnswer(square("B2"))));
}

#[test]
fn a_hidden_sinking_is_caught_as_soon_as_no_fleet_fits() {
    let mut guest = CheatingGuest::after_toss("A1-B1 D4-E4", PeerRole::Host);
    guest.answer_host_shot("A1", ShotReply::Hit);
    guest.answer_host_shot("B1", ShotReply::Hit);
    assert_eq!(guest.detected_cheat(), None, "these could be the ends of two ships");

    guest.answer_host_shot("A2", ShotReply::Miss);
    assert_eq!(guest.detected_cheat(), Some(Cheat::HidSinking));
}

#[test]
fn a_hidden_sinking_that_some_fleet_fits_is_caught_at_the_reveal() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    guest.answer_host_shot("B2", ShotReply::Hit);
    guest.answer_host_shot("B3", ShotReply::Hit);
    guest.answer_host_shot("E1", ShotReply::Miss);
    guest.sink_host_fleet();
    assert_eq!(guest.detected_cheat(), None);

    guest.reveal(HONEST_FLEET);
    assert_eq!(guest.detected_cheat(), Some(Cheat::HidSinking));
}

#[test]
fn a_moved_ship_is_caught_when_it_sinks() {
    let mut guest = CheatingGuest::after_toss("B2-B3 C2-C3", PeerRole::Host);
    guest.answer_host_shot("B2", ShotReply::Hit);
    guest.answer_host_shot("C2", ShotReply::Sunk(0, "B2-C2".parse().unwrap()));
    assert_eq!(guest.detected_cheat(), Some(Cheat::MovedShip));
}

#[test]
fn a_moved_ship_that_never_sinks_is_caught_at_the_reveal() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    guest.sink_host_fleet();
    guest.reveal("B2-B3 D5-E5");
    assert_eq!(guest.detected_cheat(), Some(Cheat::MovedShip));
}

#[test]
fn an_illegal_fleet_is_caught_at_the_reveal() {
    let overlapping = "B2-B3 B3-C3";
    let off_the_board = "B2-B3 E5-F5";
    let with_a_short_ship = "B2-B3 D4-D4";
    for placements in [overlapping, off_the_board, with_a_short_ship] {
        let mut guest = CheatingGuest::after_toss(placements, PeerRole::Guest);
        guest.sink_host_fleet();
        guest.reveal(placements);
        assert_eq!(guest.detected_cheat(), Some(Cheat::IllegalFleet));
    }
}

#[test]
fn a_fleet_with_too_few_ships_is_caught() {
    let guest = CheatingGuest::after_toss("B2-B3", PeerRole::Guest);
    assert_eq!(guest.detected_cheat(), Some(Cheat::ShortFleet));

    // This one seals two ships, but seals the squares of one of them as water.
    let mut guest = CheatingGuest::with_seal("B2-B3", HONEST_FLEET, PeerRole::Guest);
    guest.send_toss();
    guest.sink_host_fleet();
    guest.reveal("B2-B3");
    assert_eq!(guest.detected_cheat(), Some(Cheat::ShortFleet));
}

#[test]
fn a_board_with_no_ships_is_caught_before_every_square_is_fired_at() {
    // Its only ship is off the board, so every square is sealed as water.
    let mut guest = CheatingGuest::with_seal("Z9-Z10", HONEST_FLEET, PeerRole::Host);
    guest.send_toss();
    let size = guest.host_game().terms.rules.fleet_rules.size;
    let host_ship_squares = squares(HOST_SHIP_SQUARES);
    let mut host_water = size.squares().filter(|square| !host_ship_squares.contains(square));

    // Any ship of length 2 covers one of these.
    let checkerboard = size.squares().filter(|square| (square.col + square.row) % 2 == 1);
    for target in checkerboard {
        if guest.detected_cheat().is_some() {
            break;
        }
        guest.answer_host_shot(&target.to_string(), ShotReply::Miss);
        guest.fire(&host_water.next().unwrap().to_string());
    }
    assert_eq!(guest.detected_cheat(), Some(Cheat::ImpossibleAnswers));
}

#[test]
fn firing_twice_at_a_square_is_caught() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    guest.fire("A1");
    guest.fire("A1");
    assert_eq!(guest.detected_cheat(), Some(Cheat::FiredTwice(square("A1"))));
}

#[test]
fn firing_out_of_turn_is_caught() {
    let mut after_a_miss = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    after_a_miss.fire("E5");
    after_a_miss.fire("E4");
    assert_eq!(after_a_miss.detected_cheat(), Some(Cheat::FiredOutOfTurn));

    let mut when_the_host_is_first = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    when_the_host_is_first.fire("E5");
    assert_eq!(when_the_host_is_first.detected_cheat(), Some(Cheat::FiredOutOfTurn));

    let mut before_the_toss = CheatingGuest::with_seal(HONEST_FLEET, HONEST_FLEET, PeerRole::Guest);
    before_the_toss.fire("E5");
    assert_eq!(before_the_toss.detected_cheat(), Some(Cheat::FiredOutOfTurn));
}

#[test]
fn a_volley_with_too_many_shots_is_caught() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    guest.fire("A1 A2");
    assert_eq!(guest.detected_cheat(), Some(Cheat::IllegalVolley));
}

#[test]
fn a_repeated_letter_is_dropped_but_a_rewritten_one_is_caught() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    guest.fire("E5");
    let letters = guest.host_game().letters();
    let mut shot_letter = letters
        .iter()
        .rfind(|letter| letter.from == PeerRole::Guest)
        .unwrap()
        .clone();

    guest.send_letter(shot_letter.clone());
    assert_eq!(guest.detected_cheat(), None);
    assert_eq!(guest.host_game().battle().shots().len(), 1);

    shot_letter.message = LetterMessage::Fire(squares("A1"));
    guest.send_letter(shot_letter);
    assert_eq!(guest.detected_cheat(), Some(Cheat::Rewrote));
}

#[test]
fn a_letter_forged_in_the_hosts_name_is_caught() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    guest.send_letter(Letter {
        from: PeerRole::Host,
        number: 2,
        message: LetterMessage::Resign,
        stamp: LetterStamp::random(),
    });
    assert_eq!(guest.detected_cheat(), Some(Cheat::Forged));
}

#[test]
fn a_toss_call_that_was_not_sealed_is_caught() {
    let mut guest = CheatingGuest::with_seal(HONEST_FLEET, HONEST_FLEET, PeerRole::Host);
    guest.send_message(LetterMessage::Toss(Bytes32::random()));
    assert_eq!(guest.detected_cheat(), Some(Cheat::ChangedToss));
}

#[test]
fn a_winner_that_never_reveals_stays_unverified() {
    let mut guest = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    guest.sink_host_fleet();
    assert_eq!(guest.host_game().battle().check_for_win(), Some(Seat::Second));
    assert_eq!(guest.host_game().verification(), Verification::Unverified);
    assert!(!guest.network.peer(HOST).start_rematch());
}

#[test]
fn the_fleet_search_never_rejects_true_answers() {
    let rng = &mut seeded_rng(1);
    for _ in 0..400 {
        let fleet_rules = random_rules(rng).fleet_rules;
        let shot_count = rng.random_range(0..fleet_rules.size.area());
        let intel = random_intel(&fleet_rules, shot_count, rng);
        assert_eq!(check_answers_fit_a_fleet(&intel), Ok(()));
    }
}
