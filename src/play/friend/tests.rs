use super::*;
use crate::net::net_game::Verification;
use crate::net::peer::Presence;
use crate::play::placement_phase::PlacementPhase;
use crate::rules::options::{BattleRules, TurnRule};
use crate::state::{FirstShot, GameState, Opponent};
use crate::store::Store;
use crate::store::records::{RecordCategory, Records};
use crate::testing::{InMemoryStorage, fixtures_folder, parse_fleet_rules, squares, wait_for};

/// Ann hosts Bo and fires first. Each has one ship, at A1.
fn connect_and_place_fleets(stores: &[Store; 2]) -> [Connection; 2] {
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("5x5 1"),
        turn: TurnRule::Single,
    };
    let hosting = HostOptions {
        rules,
        first: FirstShot::You,
        server: ServerChoice::Listen("127.0.0.1:0".parse().unwrap()),
    };
    let ann = ConnectRequest::Host(hosting)
        .connect("Ann".parse().unwrap(), None, &stores[0])
        .unwrap();
    let bo = ConnectRequest::Join(ann.snapshot().link.clone())
        .connect("Bo".parse().unwrap(), None, &stores[1])
        .unwrap();
    for line in [&ann, &bo] {
        let mut placing = wait_for(|| PlacementPhase::for_friend_game(line));
        placing
            .fleet_builder
            .place_from_input(0, "A1".parse().unwrap())
            .unwrap();
        placing.seal_fleet(line);
    }
    [ann, bo]
}

/// The stores of Ann, who has won, and of Bo.
fn stores_after_a_game() -> [Store; 2] {
    let stores = [(); 2].map(|()| Store::with_storage(InMemoryStorage::default()));
    let [ann, bo] = connect_and_place_fleets(&stores);
    wait_for(|| ann.fire(&squares("A1")).ok());
    [ann, bo].iter().for_each(|line| {
        wait_for(|| (line.snapshot().state.as_ref()?.verification() == Verification::Settled).then_some(()))
    });
    stores
}

/// Wins and losses against each friend.
fn wins_and_losses(store: &Store) -> Vec<(String, usize, usize)> {
    let mut records = Records::default();
    store.read_games(None).for_each(|game| records.add_game(game));
    let tally = |(category, tally): (&RecordCategory, &crate::store::records::CategoryStats)| {
        let RecordCategory::Battle(Opponent::Friend(name), _) = category else {
            panic!()
        };
        (name.to_string(), tally.winning_scores.len(), tally.losses)
    };
    records.stats.iter().map(tally).collect()
}

#[test]
fn records_are_by_friend_and_a_loss_counts_only_once_the_winner_is_verified() {
    let stores = stores_after_a_game();
    assert_eq!(
        stores.each_ref().map(wins_and_losses),
        [[("Bo".into(), 1, 0)], [("Ann".into(), 0, 1)]].map(Vec::from)
    );
    for store in &stores {
        let mut game = store.games(None).next().unwrap();
        let GameState::Battle(state) = &mut game.state else {
            panic!()
        };
        (state.network.as_mut().unwrap().check, state.fleets[1]) = (Verification::Unverified, None);
        store.save_game(&mut Some(game.file), &game.header, &game.state);
        assert!(
            store.newest_unfinished_game(None).is_some(),
            "it can be taken up again, to be verified"
        );
    }
    assert_eq!(
        stores.each_ref().map(wins_and_losses),
        [vec![("Bo".into(), 1, 0)], Vec::new()]
    );
}

#[test]
fn stored_games_with_a_friend_open_whole() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let describe = |game: crate::store::loading::StoredGame| {
        let bout = game.state.saved_net_game()?.replay()?;
        Some((bout.terms.score, bout.battle().shots().len(), bout.verification()))
    };
    let mut games: Vec<_> = store.games(None).filter_map(describe).collect();
    games.sort();
    assert_eq!(
        games,
        [
            ([0, 0], 3, Verification::Settled),
            ([1, 0], 1, Verification::Unverified)
        ]
    );
}

#[test]
fn nothing_is_sent_until_it_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let (games, aside) = (home.path().join("games"), home.path().join("aside"));
    let block_saving = || {
        std::fs::rename(&games, &aside).unwrap();
        std::fs::write(&games, "a file in the folder's place").unwrap();
    };
    let shots = |line: &Connection| {
        line.snapshot()
            .state
            .as_ref()
            .map_or(0, |state| state.battle.shots().len())
    };
    let [ann, bo] = connect_and_place_fleets(&[
        Store::in_folder(home.path()),
        Store::with_storage(InMemoryStorage::default()),
    ]);
    wait_for(|| ann.snapshot().state.as_ref()?.has_begun().then_some(()));

    block_saving();
    ann.fire(&squares("B2")).unwrap();
    assert!(
        FriendEventTracker::new(ann.clone())
            .take_friend_events()
            .contains(&FriendEvent::SaveFailed)
    );
    std::fs::remove_file(&games).unwrap();
    std::fs::rename(&aside, &games).unwrap();
    // The player does nothing more, and the shot goes all the same.
    wait_for(|| bo.fire(&squares("C3")).ok());
    wait_for(|| (shots(&bo) == 2).then_some(()));
    assert!(!ann.snapshot().has_save_failed);

    block_saving();
    ann.fire(&squares("D4")).unwrap();
    // Whatever was handed to the sockets is sent before they close.
    ann.close();
    wait_for(|| (bo.snapshot().presence != Presence::Here).then_some(()));
    assert_eq!(shots(&bo), 2);
}
