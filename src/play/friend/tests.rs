use super::*;
use crate::net::bout::Check;
use crate::net::party::Presence;
use crate::play::placing::Placing;
use crate::position::{First, Opponent, Position};
use crate::rules::options::{BattleRules, TurnRule};
use crate::store::Store;
use crate::store::records::{Category, Records};
use crate::testing::{InMemory, eventually, fixtures, squares, waters};

/// Ann hosts Bo and fires first. Each has one ship, at A1.
fn placed(stores: &[Store; 2]) -> [Line; 2] {
    let rules = BattleRules { waters: waters("5x5 1"), turn: TurnRule::Single };
    let hosting = Hosting { rules, first: First::You, venue: Venue::Listen("127.0.0.1:0".parse().unwrap()) };
    let ann = Meeting::Host(hosting).begin("Ann".parse().unwrap(), None, &stores[0]).unwrap();
    let bo = Meeting::Join(ann.view().link.clone()).begin("Bo".parse().unwrap(), None, &stores[1]).unwrap();
    for line in [&ann, &bo] {
        let mut placing = eventually(|| Placing::for_friend(line));
        placing.dock.place_as(0, "A1".parse().unwrap()).unwrap();
        placing.seal(line);
    }
    [ann, bo]
}

/// The stores of Ann, who has won, and of Bo.
fn played() -> [Store; 2] {
    let stores = [(); 2].map(|()| Store::on(InMemory::default()));
    let [ann, bo] = placed(&stores);
    eventually(|| ann.fire(&squares("A1")).ok());
    [ann, bo]
        .iter()
        .for_each(|line| eventually(|| (line.view().state.as_ref()?.check() == Check::Settled).then_some(())));
    stores
}

/// Wins and losses against each friend.
fn tallies(store: &Store) -> Vec<(String, usize, usize)> {
    let mut records = Records::default();
    store.read_games(None).for_each(|game| records.add(game));
    let tally = |(category, tally): (&Category, &crate::store::records::Tally)| {
        let Category::Battle(Opponent::Friend(name), _) = category else { panic!() };
        (name.to_string(), tally.wins.len(), tally.losses)
    };
    records.tallies.iter().map(tally).collect()
}

#[test]
fn records_are_by_friend_and_a_loss_counts_only_once_the_winner_is_verified() {
    let stores = played();
    assert_eq!(stores.each_ref().map(tallies), [[("Bo".into(), 1, 0)], [("Ann".into(), 0, 1)]].map(Vec::from));
    for store in &stores {
        let mut game = store.games(None).next().unwrap();
        let Position::Battle(state) = &mut game.position else { panic!() };
        (state.network.as_mut().unwrap().check, state.fleets[1]) = (Check::Unverified, None);
        store.save(&mut Some(game.file), &game.header, &game.position);
        assert!(store.newest_unfinished(None).is_some(), "it can be taken up again, to be verified");
    }
    assert_eq!(stores.each_ref().map(tallies), [vec![("Bo".into(), 1, 0)], Vec::new()]);
}

#[test]
fn stored_games_with_a_friend_open_whole() {
    let store = Store::at(&fixtures("v2"));
    let describe = |game: crate::store::games::StoredGame| {
        let bout = game.position.papers()?.replay()?;
        Some((bout.terms.score, bout.battle().shots().len(), bout.check()))
    };
    let mut games: Vec<_> = store.games(None).filter_map(describe).collect();
    games.sort();
    assert_eq!(games, [([0, 0], 3, Check::Settled), ([1, 0], 1, Check::Unverified)]);
}

#[test]
fn nothing_is_sent_until_it_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let (games, aside) = (home.path().join("games"), home.path().join("aside"));
    let block_saving = || {
        std::fs::rename(&games, &aside).unwrap();
        std::fs::write(&games, "a file in the folder's place").unwrap();
    };
    let shots = |line: &Line| line.view().state.as_ref().map_or(0, |state| state.battle.shots().len());
    let [ann, bo] = placed(&[Store::at(home.path()), Store::on(InMemory::default())]);
    eventually(|| ann.view().state.as_ref()?.has_begun().then_some(()));

    block_saving();
    ann.fire(&squares("B2")).unwrap();
    assert!(Story::new(ann.clone()).take_friend_events().contains(&FriendEvent::Unsaved));
    std::fs::remove_file(&games).unwrap();
    std::fs::rename(&aside, &games).unwrap();
    // The player does nothing more, and the shot goes all the same.
    eventually(|| bo.fire(&squares("C3")).ok());
    eventually(|| (shots(&bo) == 2).then_some(()));
    assert!(!ann.view().is_unsaved);

    block_saving();
    ann.fire(&squares("D4")).unwrap();
    // Whatever was handed to the sockets is sent before they close.
    ann.hang_up();
    eventually(|| (bo.view().presence != Presence::Here).then_some(()));
    assert_eq!(shots(&bo), 2);
}
