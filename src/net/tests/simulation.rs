//! Whole games between honest sides, most of them under random rules and with random failures.

use super::simulated_network::{GUEST, HOST, MachineIndex, SimulatedNetwork};
use crate::net::error::NetError;
use crate::net::letter::LetterMessage;
use crate::net::net_game::Verification;
use crate::net::peer::{PeerEvent, Presence};
use crate::net::terms::PeerRole;
use crate::rules::battle::Seat;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::SeededRng;
use crate::testing::{random_rules, seed_range, seeded_rng};
use rand::RngExt;

/// How many steps a series may take before it counts as stuck.
const MAX_STEPS: usize = 100_000;

/// Whether every machine is in the game with this number, and has settled it.
fn is_settled(network: &SimulatedNetwork, game_number: u32) -> bool {
    network.machines.iter().all(|machine| match machine.peer.game() {
        Some(game) => game.terms.game == game_number && game.verification() == Verification::Settled,
        None => false,
    })
}

/// Asserts that the host and the guest have the same game. Each has itself in the first seat.
fn assert_peers_agree(network: &SimulatedNetwork) {
    let host = network.game(HOST);
    let guest = network.game(GUEST);

    let host_shots = host.battle().shots().iter();
    let host_shots: Vec<_> = host_shots.map(|shot| (shot.by, shot.square, shot.answer)).collect();
    let guest_shots = guest.battle().shots().iter();
    let guest_shots: Vec<_> = guest_shots
        .map(|shot| (shot.by.other(), shot.square, shot.answer))
        .collect();
    assert_eq!(host_shots, guest_shots);
    assert_eq!(host.rematch_terms(), guest.rematch_terms());
    assert_eq!(host.has_begun(), guest.has_begun());

    for seat in Seat::BOTH {
        // If the game was called off, a fleet may have been placed and never sealed or revealed.
        if host.has_begun() {
            assert_eq!(host.fleet_secrets(seat), guest.fleet_secrets(seat.other()));
        }
        assert_eq!(
            host.resigned_by_seat()[seat as usize],
            guest.resigned_by_seat()[seat.other() as usize]
        );
    }
}

/// Has one machine do one random thing: resign, chat, start a rematch, play a move, or receive a message.
fn take_random_step(network: &mut SimulatedNetwork, machine: MachineIndex, rng: &mut SeededRng) {
    let peer = network.peer(machine);
    let is_in_first_game = peer.game().is_some_and(|game| game.terms.game == 0);
    match rng.random_range(0..1000) {
        0 => _ = peer.resign(),
        1..20 => _ = peer.send_chat("ahoy".parse().unwrap()),
        20..60 if is_in_first_game => _ = peer.start_rematch(),
        20..350 => network.play_at_random(machine, rng),
        _ => network.deliver_one(machine),
    }
}

/// Plays a game and its rematch in random steps, and asserts that both sides end with the same game.
///
/// `inject_failure` is called after each step, before the machine that took the step has saved or sent anything.
fn play_series(
    rng: &mut SeededRng,
    mut inject_failure: impl FnMut(&mut SimulatedNetwork, MachineIndex, &mut SeededRng),
) {
    let mut network = SimulatedNetwork::new(random_rules(rng), None);
    network.flush(HOST);
    network.add_guest("Bo");

    for step in 0.. {
        assert!(step < MAX_STEPS, "stuck: {:?}", network.presences());
        let machine = rng.random_range(HOST..=GUEST);
        take_random_step(&mut network, machine, rng);

        let cheat = network.peer(machine).game().and_then(|game| game.cheat);
        assert_eq!(cheat, None, "an honest side is never called a cheat");
        assert!(!matches!(network.presence(machine), Presence::Stopped(_)));
        if is_settled(&network, 1) {
            break;
        }

        inject_failure(&mut network, machine, rng);
        network.flush(machine);
    }

    network.run_until_idle();
    assert_peers_agree(&network);
}

#[test]
fn both_sides_end_with_the_same_games_through_cuts_kills_and_restored_backups() {
    for seed in seed_range(24) {
        // Only one side restores backups. If both lost the same moves, they would play those again differently.
        let machine_with_backups = seed as usize % 2;

        play_series(&mut seeded_rng(seed), |network, machine, rng| {
            match rng.random_range(0..120) {
                0 => network.cut_connection(machine),
                // The server dies.
                1 => {
                    network.cut_connection(HOST);
                    network.cut_connection(GUEST);
                }
                // The program is killed before it has saved.
                2 => network.restart(machine),
                // The program is killed after it has saved, but before it has sent.
                3 => {
                    network.save(machine);
                    network.restart(machine);
                }
                // An older save is restored.
                4 if machine == machine_with_backups => {
                    let restores_backup = rng.random_ratio(1, 4);
                    if restores_backup {
                        let saves = &mut network.machines[machine].saves;
                        let saves_to_keep = rng.random_range(1..=saves.len().max(1));
                        saves.truncate(saves_to_keep);
                        network.restart(machine);
                    }
                }
                _ => {}
            }
        });
    }
}

#[test]
fn a_side_may_be_killed_after_every_save_that_changes_its_letters() {
    for seed in seed_range(4) {
        let mut previous_letter_counts = [0; 2];
        play_series(&mut seeded_rng(seed), |network, machine, _rng| {
            network.save(machine);
            let last_save = network.machines[machine].saves.last();
            let letter_count = last_save.map_or(0, |saved| saved.letters.len());
            if letter_count != previous_letter_counts[machine] {
                previous_letter_counts[machine] = letter_count;
                network.restart(machine);
            }
        });
    }
}

#[test]
fn a_rematch_has_the_same_rules_the_other_side_first_and_a_score() {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 1", TurnRule::Salvo, PeerRole::Guest);
    network.place_fleet(HOST, "A1");
    network.place_fleet(GUEST, "B2");
    network.fire(GUEST, "A1");
    network.run_until_idle();
    let first_game = network.game(HOST).clone();

    assert!(network.peer(GUEST).start_rematch());
    network.run_until_idle();
    assert_eq!(network.presences(), [Presence::OffersRematch, Presence::RematchPending]);

    network.peer(HOST).send_chat("again?".parse().unwrap()).unwrap();
    network.run_until_idle();
    assert_eq!(
        network.peer(GUEST).take_events(),
        [PeerEvent::Chat(Seat::Second, "again?".parse().unwrap())]
    );

    assert!(network.peer(HOST).start_rematch());
    network.place_fleet(HOST, "A1");
    network.place_fleet(GUEST, "B2");
    let second_game = network.game(HOST);
    assert_eq!(second_game.terms.rules, first_game.terms.rules);
    assert_eq!(second_game.terms.score, [0, 1]);
    assert_eq!(second_game.battle().first_seat(), Seat::First);
    assert_ne!(
        second_game.fleet_secrets(Seat::First).unwrap().salt,
        first_game.fleet_secrets(Seat::First).unwrap().salt
    );
}

#[test]
fn either_side_can_win_the_toss() {
    const TOSSES: usize = 40;
    let mut host_wins = 0;
    for _ in 0..TOSSES {
        let mut network = SimulatedNetwork::new(BattleRules::default(), None);
        network.add_guest("");
        network.run_until_idle();
        for machine in [HOST, GUEST] {
            network.play_at_random(machine, &mut seeded_rng(0));
        }
        network.run_until_idle();

        let first_seat = network.game(HOST).battle().first_seat();
        assert_eq!(first_seat, network.game(GUEST).battle().first_seat().other());
        if first_seat == Seat::First {
            host_wins += 1;
        }
    }
    assert!((1..TOSSES).contains(&host_wins));
}

#[test]
fn a_copy_that_was_played_differently_is_stopped_and_not_accused() {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    network.place_fleet(HOST, "A1-A2");
    network.place_fleet(GUEST, "B2-B3");

    // One copy saves a shot, and never sends it.
    network.fire(HOST, "E5");
    network.save(HOST);
    let save_with_unsent_shot = network.machines[HOST].saves.pop().unwrap();

    // Another copy fires a different shot.
    network.restart(HOST);
    network.run_until_idle();
    network.fire(HOST, "D4");
    network.run_until_idle();

    network.machines[HOST].saves.push(save_with_unsent_shot);
    network.restart(HOST);
    network.run_until_idle();
    for machine in [HOST, GUEST] {
        assert_eq!(network.presence(machine), Presence::Stopped(NetError::Diverged));
        assert_eq!(network.game(machine).cheat, None);
    }
}

#[test]
fn the_server_can_read_nothing_and_a_hit_does_not_say_which_ship() {
    let mut network = SimulatedNetwork::with_seated_guest("26x26 5,5,4,4,3,3", TurnRule::Single, PeerRole::Host);
    let placements = "A1-A5 B1-B5 C1-C4 D1-D4 E1-E3 F1-F3";
    network.place_fleet(HOST, placements);
    network.place_fleet(GUEST, placements);
    network.fire(HOST, "C2");
    network.run_until_idle();

    let last_letter = network.game(HOST).letters().last().unwrap();
    let LetterMessage::Answer(proofs) = &last_letter.message else {
        panic!("the last letter is not an answer");
    };
    assert!(proofs[0].hit);
    assert!(proofs[0].sank.is_none());

    let secret = network.link.secret;
    for (_room, path) in network.peer(HOST).wanted_rooms() {
        assert!(!path.contains(&secret.to_string()));
    }
    let plaintexts: [&[u8]; 4] = [b"letters", b"26x26", b"\"Ann\"", &secret.0];
    for plaintext in plaintexts {
        for message in &network.relayed_messages {
            assert!(!message.windows(plaintext.len()).any(|part| part == plaintext));
        }
    }
}
