//! Tests of two connections that play each other over loopback, and of what they save.

use super::{ConnectRequest, Connection, FriendEvent, FriendEventTracker, HostOptions, ServerChoice};
use crate::net::net_game::Verification;
use crate::net::peer::Presence;
use crate::play::placement_phase::PlacementPhase;
use crate::play::test_helpers::in_memory_store;
use crate::rules::battle::Seat;
use crate::rules::options::{BattleRules, TurnRule};
use crate::state::{BattleState, FirstShot, GameState, Opponent};
use crate::store::Store;
use crate::store::records::{RecordCategory, Records};
use crate::testing::{fixtures_folder, parse_fleet_rules, squares, wait_for};

/// Returns the connections of Ann, who hosts and fires first, and of Bo. Each has one ship, at A1.
fn connect_and_place_fleets(anns_store: &Store, bos_store: &Store) -> [Connection; 2] {
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("5x5 1"),
        turn: TurnRule::Single,
    };
    let options = HostOptions {
        rules,
        first: FirstShot::You,
        server: ServerChoice::Listen("127.0.0.1:0".parse().unwrap()),
    };
    let ann = ConnectRequest::Host(options)
        .connect("Ann".parse().unwrap(), None, anns_store)
        .unwrap();
    let bo = ConnectRequest::Join(ann.snapshot().link.clone())
        .connect("Bo".parse().unwrap(), None, bos_store)
        .unwrap();

    for connection in [&ann, &bo] {
        let mut phase = wait_for(|| PlacementPhase::for_friend_game(connection));
        phase.fleet_builder.place_from_input(0, "A1".parse().unwrap()).unwrap();
        phase.seal_fleet(connection);
    }
    [ann, bo]
}

fn wait_until(condition: impl Fn() -> bool) {
    wait_for(|| condition().then_some(()));
}

/// Waits until the connection has a Battle that meets the condition.
fn wait_for_state(connection: &Connection, condition: impl Fn(&BattleState) -> bool) {
    wait_until(|| connection.snapshot().state.as_deref().is_some_and(&condition));
}

/// The number of shots that have been answered, by both sides together.
fn shot_count(connection: &Connection) -> usize {
    let snapshot = connection.snapshot();
    snapshot.state.as_ref().map_or(0, |state| state.battle.shots().len())
}

/// Plays a game that Ann wins, until both sides have verified it.
fn play_a_game(anns_store: &Store, bos_store: &Store) {
    let [ann, bo] = connect_and_place_fleets(anns_store, bos_store);
    wait_for(|| ann.fire(&squares("A1")).ok());
    for connection in [&ann, &bo] {
        wait_for_state(connection, |state| state.verification() == Verification::Settled);
    }
}

/// Each friend's name, with the numbers of wins and losses against them.
fn wins_and_losses(store: &Store) -> Vec<(String, usize, usize)> {
    let mut records = Records::default();
    for game in store.read_games(None) {
        records.add_game(game);
    }

    let mut results = Vec::new();
    for (category, stats) in &records.stats {
        let RecordCategory::Battle(Opponent::Friend(name), _) = category else {
            panic!("expected only games with a friend")
        };
        results.push((name.to_string(), stats.winning_scores.len(), stats.losses));
    }
    results
}

#[test]
fn records_are_by_friend_and_a_loss_counts_only_once_the_winner_is_verified() {
    let anns_store = in_memory_store();
    let bos_store = in_memory_store();
    play_a_game(&anns_store, &bos_store);
    assert_eq!(wins_and_losses(&anns_store), [("Bo".to_string(), 1, 0)]);
    assert_eq!(wins_and_losses(&bos_store), [("Ann".to_string(), 0, 1)]);

    // Each side's file is changed to how it was before the friend's fleet was revealed.
    for store in [&anns_store, &bos_store] {
        let mut game = store.games(None).next().unwrap();
        let GameState::Battle(state) = &mut game.state else {
            panic!("expected a Battle")
        };
        state.network.as_mut().unwrap().verification = Verification::Unverified;
        state.fleets[Seat::Second as usize] = None;
        store.save_game(&mut Some(game.file), &game.header, &game.state);
        assert!(
            store.newest_unfinished_game(None).is_some(),
            "it can be taken up again, to be verified"
        );
    }
    assert_eq!(wins_and_losses(&anns_store), [("Bo".to_string(), 1, 0)]);
    assert_eq!(wins_and_losses(&bos_store), []);
}

#[test]
fn games_with_a_friend_in_format_2_replay_with_nothing_lost() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let mut summaries = Vec::new();
    for stored in store.games(None) {
        if let Some(saved_game) = stored.state.saved_net_game()
            && let Some(game) = saved_game.replay()
        {
            summaries.push((game.terms.score, game.battle().shots().len(), game.verification()));
        }
    }
    summaries.sort();
    assert_eq!(
        summaries,
        [
            ([0, 0], 3, Verification::Settled),
            ([1, 0], 1, Verification::Unverified)
        ]
    );
}

#[test]
fn nothing_is_sent_until_it_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let games_folder = home.path().join("games");
    let moved_folder = home.path().join("aside");
    let block_saving = || {
        std::fs::rename(&games_folder, &moved_folder).unwrap();
        std::fs::write(&games_folder, "a file in the folder's place").unwrap();
    };
    let allow_saving = || {
        std::fs::remove_file(&games_folder).unwrap();
        std::fs::rename(&moved_folder, &games_folder).unwrap();
    };
    let [ann, bo] = connect_and_place_fleets(&Store::in_folder(home.path()), &in_memory_store());
    wait_for_state(&ann, BattleState::has_begun);

    block_saving();
    ann.fire(&squares("B2")).unwrap();
    let events = FriendEventTracker::new(ann.clone()).take_friend_events();
    assert!(events.contains(&FriendEvent::SaveFailed));

    // Ann does nothing more, and her shot is sent all the same.
    allow_saving();
    wait_for(|| bo.fire(&squares("C3")).ok());
    wait_until(|| shot_count(&bo) == 2);
    assert!(!ann.snapshot().has_save_failed);

    block_saving();
    ann.fire(&squares("D4")).unwrap();
    // Whatever was handed to the sockets is sent before they close.
    ann.close();
    wait_until(|| bo.snapshot().presence != Presence::Here);
    assert_eq!(shot_count(&bo), 2);
}
