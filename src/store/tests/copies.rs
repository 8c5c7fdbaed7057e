//! One game in two tabs, on two machines, on a full disk and under a wrong clock.

use super::{notices, records};
use crate::play::battle::{BattleGame, Step};
use crate::play::code::Code;
use crate::play::hunt::HuntGame;
use crate::play::puzzle::Puzzle;
use crate::play::{BattlePlan, Game, Plan, Start};
use crate::position::{Divergence, Help, Opponent};
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::hunt::SIZE;
use crate::rules::options::{BattleRules, TurnRule};
use crate::store::archive::tests::{export, import};
use crate::store::calendar::Calendar;
use crate::store::{Store, clock};
use crate::strategy::Level;
use crate::testing::{InMemory, waters};
use serde_json::Value;
use std::fs;
use std::path::Path;

fn machine() -> Store {
    Store::on(InMemory::default())
}

/// Against the Cadet, after one shot that misses. The player's fleet is too large to be sunk in these tests.
fn battle(store: &Store) -> BattleGame {
    let rules = BattleRules { waters: waters("10x10 5,4,3"), turn: TurnRule::Extra };
    let plan = BattlePlan { rules, opponent: Opponent::Computer(Level::Cadet), ..Default::default() };
    let Ok(Start::Placing(mut placing)) = Plan::from(plan).begin(None, store) else { panic!() };
    placing.hide_computers_fleet().unwrap();
    placing.place_rest_at_random().unwrap();
    let mut game = placing.confirm().unwrap();
    miss(&mut game, 0);
    game
}

fn fire(game: &mut BattleGame, square: Square) {
    game.player_move(&[square]).unwrap();
    while let Step::Computer(thought) = game.play_game() {
        game.computer_move(&thought.think()).unwrap();
    }
}

/// Fires at the nth of the empty squares that are left.
fn miss(game: &mut BattleGame, nth: usize) {
    let fleet = game.state().fleet(Seat::Second).unwrap();
    let mut empty = game.battle().hit_miss(Seat::First).targets().filter(|&square| fleet.ship_at(square).is_none());
    let square = empty.nth(nth).unwrap();
    drop(empty);
    fire(game, square);
}

fn win(game: &mut BattleGame) {
    let squares: Vec<Square> = game.state().berths(Seat::Second).iter().flat_map(|berth| berth.squares()).collect();
    for square in squares {
        fire(game, square);
    }
}

fn resume(store: &Store) -> BattleGame {
    let Ok(Start::Playing(Game::Battle(game))) = Start::resume(store.newest_unfinished(None).unwrap(), store) else {
        panic!()
    };
    *game
}

fn open(code: impl Into<Code>, store: &Store) -> HuntGame {
    let Ok(Start::Playing(Game::Hunt(game))) = Plan::Puzzle(code.into().into()).begin(None, store) else { panic!() };
    *game
}

fn sink_all(game: &mut HuntGame) {
    for ship in game.hunt().ships() {
        game.call(ship);
    }
}

/// The wins that set a record, and all the results that count.
fn results(store: &Store) -> (usize, usize) {
    let records = records(store);
    let wins = records.tallies.values().map(|tally| tally.wins.len()).sum();
    (wins, records.entries.iter().filter(|entry| entry.counts).count())
}

fn streak(store: &Store) -> usize {
    let mut calendar = Calendar::default();
    store.dailies().for_each(|game| calendar.add(game));
    calendar.streak(clock::today()).current
}

fn edit_every_game(home: &Path, change: impl Fn(&mut Value)) {
    for file in fs::read_dir(home.join("games")).unwrap() {
        let path = file.unwrap().path();
        if path.extension() == Some("json".as_ref()) {
            let mut game = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            change(&mut game);
            fs::write(path, game.to_string()).unwrap();
        }
    }
}

#[test]
fn a_game_that_was_lost_elsewhere_replaces_its_own_beginning() {
    let (here, there) = (machine(), machine());
    battle(&here);
    import(&there, export(&here));
    resume(&there).resign(Seat::First);

    assert_eq!(import(&here, export(&there)).added, 1);
    assert!(here.newest_unfinished(None).is_none());
    assert_eq!((here.games(None).count(), results(&here)), (1, (0, 1)));
}

#[test]
fn a_hint_that_was_taken_in_either_copy_counts() {
    let (here, there) = (machine(), machine());
    let mut game = battle(&here);
    import(&there, export(&here));
    resume(&there).use_help(Help::Hint);
    win(&mut game);
    assert_eq!(results(&here), (1, 1));

    assert_eq!(import(&here, export(&there)).added, 1);
    assert_eq!((here.games(None).count(), results(&here)), (1, (0, 1)));
}

#[test]
fn copies_that_went_different_ways_are_both_kept_and_count_once() {
    let (here, there) = (machine(), machine());
    let mut game = battle(&here);
    import(&there, export(&here));
    let mut copy = resume(&there);
    miss(&mut copy, 1);
    copy.resign(Seat::First);
    miss(&mut game, 2);
    win(&mut game);

    for _ in 0..2 {
        import(&here, export(&there));
        assert_eq!(here.games(None).count(), 2);
        assert_eq!(results(&here).1, 1);
        assert!(records(&here).ranked.len() <= 1);
    }
}

#[test]
fn a_battle_resigned_in_one_tab_and_won_in_another_is_helped_and_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (Store::at(home.path()), Store::at(home.path()));
    let mut game = battle(&first);
    resume(&second).resign(Seat::First);
    win(&mut game);

    assert!(game.header().divergence == Divergence::Duplicate && game.header().help.contains(&Help::Answer));
    assert_eq!((first.games(None).count(), results(&first)), (2, (0, 1)));
    assert!(records(&first).ranked.is_empty());
}

#[test]
fn looking_at_a_puzzle_in_a_second_tab_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (Store::at(home.path()), Store::at(home.path()));
    let puzzle = Puzzle::DailySonar(clock::today());
    let mut game = open(puzzle.clone(), &first);
    let ships = game.hunt().ships();
    for square in SIZE.squares().filter(|square| !ships.contains(square)).take(2) {
        game.call(square);
    }
    open(Code { puzzle, score: Some(6) }, &second);
    sink_all(&mut game);

    assert!(game.header().may_set_record() && notices(&first).is_empty());
    assert_eq!((first.games(None).count(), game.header().to_beat, streak(&first)), (1, Some(6), 1));
}

#[test]
fn a_streak_is_the_same_in_any_time_zone() {
    let home = tempfile::tempdir().unwrap();
    sink_all(&mut open(Puzzle::DailySonar(clock::today()), &Store::at(home.path())));
    // By this machine's zone the game was begun two days late, as it would seem from the other side of the world.
    edit_every_game(home.path(), |game| game["started"] = (clock::now() / 1000 + 2 * 86_400).into());
    assert_eq!(streak(&Store::at(home.path())), 1);
}

#[test]
fn a_move_made_with_the_clock_a_year_ahead_spoils_no_later_daily() {
    let home = tempfile::tempdir().unwrap();
    battle(&Store::at(home.path()));
    let next_year = clock::now() + 365 * 86_400_000;
    edit_every_game(home.path(), |game| {
        game["played"] = next_year.into();
        game["saved"] = next_year.into();
    });

    let store = Store::at(home.path());
    sink_all(&mut open(Puzzle::DailySonar(clock::today()), &store));
    assert_eq!(streak(&store), 1);
    assert!(store.games(None).next().unwrap().header.daily.is_some(), "it is still the newest game");
}

#[test]
fn moves_made_on_a_full_disk_are_saved_on_the_way_out_or_said_to_be_lost() {
    for is_freed in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let (games, aside) = (home.path().join("games"), home.path().join("aside"));
        let store = Store::at(home.path());
        let mut game = battle(&store);
        fs::rename(&games, &aside).unwrap();
        fs::write(&games, "a file in the folder's place").unwrap();
        miss(&mut game, 0);
        if is_freed {
            fs::remove_file(&games).unwrap();
            fs::rename(&aside, &games).unwrap();
            store.save_before_exit().unwrap();
            assert_eq!(store.games(None).next().unwrap().position, game.position());
        } else {
            assert!(store.save_before_exit().unwrap_err().to_string().contains("were not saved"));
        }
    }
}
