//! A guest that writes whatever letters it likes, against an honest host.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::bytes::{Blob, Bytes32};
use crate::net::cheat::Cheat;
use crate::net::fleet_search::check_answers_fit_a_fleet;
use crate::net::frame::ProtocolFrame;
use crate::net::letter::{Letter, LetterMessage, LetterStamp, PeerRole};
use crate::net::net_game::Verification;
use crate::net::peer::RoomKind;
use crate::net::seal::{FleetSecrets, SealTag, SquareProof};
use crate::rules::answer::ShotReply;
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::rules::placement::Placement;
use crate::testing::{random_intel, random_rules, seeded_rng, squares};
use rand::RngExt;

struct CheatingGuest {
    network: SimulatedNetwork,
    secrets: FleetSecrets,
    letters_written: usize,
}

fn fleet_secrets(berths: &str) -> FleetSecrets {
    let ends = |berth: &str| {
        berth
            .parse()
            .map(|berth: Placement| [berth.first(), berth.last()])
            .unwrap()
    };
    FleetSecrets {
        salt: Bytes32::random(),
        ships: berths.split(' ').map(ends).collect(),
    }
}

impl CheatingGuest {
    /// The host has ships of 2 at A1 and C1. `squares` is the fleet whose squares the guest seals, and `ships` the one
    /// whose berths it does.
    fn with_seal(squares: &str, ships: &str, first: PeerRole) -> Self {
        let mut world = SimulatedNetwork::with_seated_guest("5x5 2,2", TurnRule::Extra, first);
        let terms = world.place_fleet(HOST, "A1-A2 C1-C2").game(HOST).terms.clone();
        let (own, tag) = (
            fleet_secrets(ships),
            SealTag::new(world.link.secret, &terms, PeerRole::Guest),
        );
        let seal_of = |secrets: &FleetSecrets| secrets.to_seal(tag, &terms.rules.fleet_rules, Blob(Vec::new()));
        let mut seal = seal_of(&own);
        seal.squares = seal_of(&FleetSecrets {
            salt: own.salt,
            ..fleet_secrets(squares)
        })
        .squares;
        let mut rogue = Self {
            network: world,
            secrets: own.clone(),
            letters_written: 0,
        };
        rogue.send_message(LetterMessage::Seal(seal));
        rogue
    }

    fn after_toss(berths: &str, first: PeerRole) -> Self {
        let mut rogue = Self::with_seal(berths, berths, first);
        rogue.send_toss();
        rogue
    }

    fn send_toss(&mut self) -> &mut Self {
        self.send_message(LetterMessage::Toss(self.secrets.toss_call()))
    }

    fn send_letter(&mut self, letter: Letter) -> &mut Self {
        self.network.peer(GUEST).send_frame(
            RoomKind::Game,
            &ProtocolFrame::Letters {
                game: 0,
                letters: vec![letter],
            },
        );
        self.network.run_until_idle();
        self
    }

    fn send_message(&mut self, message: LetterMessage) -> &mut Self {
        self.letters_written += 1;
        self.send_letter(Letter {
            from: PeerRole::Guest,
            number: self.letters_written - 1,
            message,
            stamp: LetterStamp::random(),
        })
    }

    fn fire(&mut self, square: &str) -> &mut Self {
        self.send_message(LetterMessage::Fire(squares(square)))
    }

    /// The host fires, and is answered so.
    fn answer_host_shot(&mut self, square: &str, reply: ShotReply) -> &mut Self {
        self.network.peer(HOST).fire(&squares(square)).unwrap();
        self.send_message(LetterMessage::Answer(vec![
            self.secrets.square_proof(squares(square)[0], reply),
        ]))
    }

    fn sink_host_fleet(&mut self) -> &mut Self {
        self.fire("A1").fire("A2").fire("C1").fire("C2")
    }

    fn reveal(&mut self, berths: &str) -> &mut Self {
        self.send_message(LetterMessage::Reveal(Some(FleetSecrets {
            salt: self.secrets.salt,
            ..fleet_secrets(berths)
        })))
    }

    fn detected_cheat(&self) -> Option<Cheat> {
        self.network.game(HOST).cheat
    }
}

const HONEST_FLEET: &str = "B2-B3 D4-E4";

#[test]
fn the_rogue_is_believed_when_it_is_honest() {
    let mut rogue = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    rogue
        .answer_host_shot("B2", ShotReply::Hit)
        .answer_host_shot("B3", ShotReply::Sunk(0, "B2-B3".parse().unwrap()))
        .answer_host_shot("A5", ShotReply::Miss);
    assert_eq!(
        (
            rogue.sink_host_fleet().reveal(HONEST_FLEET).detected_cheat(),
            rogue.network.game(HOST).verification()
        ),
        (None, Verification::Verified)
    );
}

#[test]
fn a_denied_hit_and_a_made_up_one_are_caught_at_once() {
    let square = squares("B2")[0];
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host)
            .answer_host_shot("B2", ShotReply::Miss)
            .detected_cheat(),
        Some(Cheat::DeniedHit(square))
    );
    assert_eq!(
        CheatingGuest::after_toss("A1-A2 D4-E4", PeerRole::Host)
            .answer_host_shot("B2", ShotReply::Hit)
            .detected_cheat(),
        Some(Cheat::FalseAnswer(square))
    );
    let mut rogue = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    rogue.network.peer(HOST).fire(&[square]).unwrap();
    let unsalted = SquareProof {
        hit: false,
        salt: Bytes32::random(),
        sank: None,
    };
    assert_eq!(
        rogue
            .send_message(LetterMessage::Answer(vec![unsalted]))
            .detected_cheat(),
        Some(Cheat::FalseAnswer(square))
    );
}

#[test]
fn a_hidden_sinking_is_caught_when_no_fleet_fits_and_otherwise_at_the_end() {
    let mut rogue = CheatingGuest::after_toss("A1-B1 D4-E4", PeerRole::Host);
    rogue
        .answer_host_shot("A1", ShotReply::Hit)
        .answer_host_shot("B1", ShotReply::Hit);
    assert_eq!(rogue.detected_cheat(), None, "these could be the ends of two ships");
    assert_eq!(
        rogue.answer_host_shot("A2", ShotReply::Miss).detected_cheat(),
        Some(Cheat::HidSinking)
    );

    let mut rogue = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host);
    assert_eq!(
        rogue
            .answer_host_shot("B2", ShotReply::Hit)
            .answer_host_shot("B3", ShotReply::Hit)
            .answer_host_shot("E1", ShotReply::Miss)
            .sink_host_fleet()
            .detected_cheat(),
        None
    );
    assert_eq!(rogue.reveal(HONEST_FLEET).detected_cheat(), Some(Cheat::HidSinking));
}

#[test]
fn a_moved_ship_is_caught_when_it_sinks_and_otherwise_at_the_end() {
    let mut rogue = CheatingGuest::after_toss("B2-B3 C2-C3", PeerRole::Host);
    rogue
        .answer_host_shot("B2", ShotReply::Hit)
        .answer_host_shot("C2", ShotReply::Sunk(0, "B2-C2".parse().unwrap()));
    assert_eq!(rogue.detected_cheat(), Some(Cheat::MovedShip));
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest)
            .sink_host_fleet()
            .reveal("B2-B3 D5-E5")
            .detected_cheat(),
        Some(Cheat::MovedShip)
    );
}

#[test]
fn an_illegal_or_short_fleet_is_caught() {
    for berths in ["B2-B3 B3-C3", "B2-B3 E5-F5", "B2-B3 D4-D4"] {
        assert_eq!(
            CheatingGuest::after_toss(berths, PeerRole::Guest)
                .sink_host_fleet()
                .reveal(berths)
                .detected_cheat(),
            Some(Cheat::IllegalFleet)
        );
    }
    assert_eq!(
        CheatingGuest::after_toss("B2-B3", PeerRole::Guest).detected_cheat(),
        Some(Cheat::ShortFleet)
    );
    // It seals two berths, and water in the squares of one.
    assert_eq!(
        CheatingGuest::with_seal("B2-B3", HONEST_FLEET, PeerRole::Guest)
            .send_toss()
            .sink_host_fleet()
            .reveal("B2-B3")
            .detected_cheat(),
        Some(Cheat::ShortFleet)
    );
}

#[test]
fn a_sea_with_no_ships_in_it_is_caught_before_it_is_all_searched() {
    let mut rogue = CheatingGuest::with_seal("Z9-Z10", HONEST_FLEET, PeerRole::Host);
    let size = rogue.send_toss().network.game(HOST).terms.rules.fleet_rules.size;
    let mut waste = size.squares().filter(|square| !squares("A1 A2 C1 C2").contains(square));
    for square in size.squares().filter(|square| (square.col + square.row) % 2 == 1) {
        if rogue.detected_cheat().is_none() {
            rogue
                .answer_host_shot(&square.to_string(), ShotReply::Miss)
                .fire(&waste.next().unwrap().to_string());
        }
    }
    assert_eq!(rogue.detected_cheat(), Some(Cheat::ImpossibleAnswers));
}

#[test]
fn firing_twice_or_out_of_turn_is_caught() {
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest)
            .fire("A1")
            .fire("A1")
            .detected_cheat(),
        Some(Cheat::FiredTwice(squares("A1")[0]))
    );
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest)
            .fire("E5")
            .fire("E4")
            .detected_cheat(),
        Some(Cheat::FiredOutOfTurn)
    );
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host)
            .fire("E5")
            .detected_cheat(),
        Some(Cheat::FiredOutOfTurn)
    );
    assert_eq!(
        CheatingGuest::with_seal(HONEST_FLEET, HONEST_FLEET, PeerRole::Guest)
            .fire("E5")
            .detected_cheat(),
        Some(Cheat::FiredOutOfTurn)
    );
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest)
            .fire("A1 A2")
            .detected_cheat(),
        Some(Cheat::IllegalVolley)
    );
}

#[test]
fn a_repeat_is_dropped_and_one_that_differs_or_is_forged_is_caught() {
    let mut rogue = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    let shot = rogue
        .fire("E5")
        .network
        .game(HOST)
        .letters()
        .iter()
        .rfind(|letter| letter.from == PeerRole::Guest)
        .unwrap()
        .clone();
    assert_eq!(
        (
            rogue.send_letter(shot.clone()).detected_cheat(),
            rogue.network.game(HOST).battle().shots().len()
        ),
        (None, 1)
    );
    assert_eq!(
        rogue
            .send_letter(Letter {
                message: LetterMessage::Fire(squares("A1")),
                ..shot
            })
            .detected_cheat(),
        Some(Cheat::Rewrote)
    );

    let in_the_hosts_name = Letter {
        from: PeerRole::Host,
        number: 2,
        message: LetterMessage::Resign,
        stamp: LetterStamp::random(),
    };
    assert_eq!(
        CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Host)
            .send_letter(in_the_hosts_name)
            .detected_cheat(),
        Some(Cheat::Forged)
    );
    assert_eq!(
        CheatingGuest::with_seal(HONEST_FLEET, HONEST_FLEET, PeerRole::Host)
            .send_message(LetterMessage::Toss(Bytes32::random()))
            .detected_cheat(),
        Some(Cheat::ChangedToss)
    );
}

#[test]
fn a_winner_that_never_reveals_stays_unverified() {
    let mut rogue = CheatingGuest::after_toss(HONEST_FLEET, PeerRole::Guest);
    let bout = rogue.sink_host_fleet().network.game(HOST);
    assert_eq!(
        (bout.battle().check_for_win(), bout.verification()),
        (Some(Seat::Second), Verification::Unverified)
    );
    assert!(!rogue.network.peer(HOST).start_rematch());
}

#[test]
fn the_search_never_accuses_a_true_fleet() {
    let dice = &mut seeded_rng(1);
    for _ in 0..400 {
        let waters = random_rules(dice).fleet_rules;
        assert_eq!(
            check_answers_fit_a_fleet(&random_intel(&waters, dice.random_range(0..waters.size.area()), dice)),
            Ok(())
        );
    }
}
