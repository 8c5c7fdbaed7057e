//! Tests of what is worked out from the stored games: the records, and which game is offered to continue.

use super::load_records;
use crate::play::hunt::HuntGame;
use crate::play::sail::SailGame;
use crate::play::{ActiveGame, ChartChoice, GamePlan, StartedGame};
use crate::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant};
use crate::rules::rng::Seed;
use crate::rules::sail::{Sail, SailOrder};
use crate::state::{ChartOrigin, HelpKind, SailState};
use crate::store::Store;
use crate::store::records::{CategoryStats, RecordCategory, RecordEntry};
use crate::testing::chart_from_rows;
use std::fs;
use tempfile::TempDir;

fn start_hunt(store: &Store, variant: HuntVariant, seed: Option<Seed>) -> HuntGame {
    let Ok(StartedGame::PendingHunt(hunt)) = GamePlan::Hunt(variant).start(seed, store) else {
        panic!("the Hunt did not start")
    };
    hunt.hide_ships()
}

/// Misses so many times, and then hits every ship.
fn win_hunt(mut game: HuntGame, miss_count: usize) {
    let ships = game.hunt().ships();
    let empty_squares = HUNT_BOARD_SIZE.squares().filter(|square| !ships.contains(square));
    for square in empty_squares.take(miss_count) {
        game.call_square(square);
    }
    for ship in ships {
        game.call_square(ship);
    }
}

fn start_sail(store: &Store, choice: ChartChoice) -> SailGame {
    let Ok(StartedGame::Playing(ActiveGame::Sail(game))) = GamePlan::Sail(choice).start(None, store) else {
        panic!("the voyage did not start")
    };
    *game
}

/// Gives the order that each letter stands for.
fn give_orders(mut game: SailGame, letters: &str) {
    for letter in letters.chars() {
        let order = SailOrder::from_letter(letter).unwrap();
        game.apply_order(order).unwrap();
    }
}

/// Starts a game of Sail, and gives the order that each letter stands for.
fn play_sail(store: &Store, choice: ChartChoice, letters: &str) {
    give_orders(start_sail(store, choice), letters);
}

/// Writes a chart's file, and returns the choice that sails it.
fn write_chart_file(home: &TempDir, name: &str, rows: &str) -> ChartChoice {
    let path = home.path().join(name);
    fs::write(&path, rows).unwrap();
    ChartChoice::File(path)
}

/// The choice that sails these rows as if they were a random voyage with this par.
fn random_voyage(rows: &str, par: usize) -> ChartChoice {
    let state = SailState {
        sail: Sail::new(chart_from_rows(rows).into()),
        origin: ChartOrigin::Random,
        title: "Random voyage".into(),
        par: Some(par),
    };
    ChartChoice::FromGame(state.into())
}

#[test]
fn games_with_help_or_a_chosen_seed_are_marked_and_set_no_record() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());

    let ordinary_game = start_hunt(&store, HuntVariant::Classic, None);
    win_hunt(ordinary_game, 2);
    let mut helped_game = start_hunt(&store, HuntVariant::Classic, None);
    helped_game.use_help(HelpKind::Ships);
    win_hunt(helped_game, 0);
    let seeded_game = start_hunt(&store, HuntVariant::Classic, Some(Seed(1)));
    win_hunt(seeded_game, 0);

    let records = load_records(&store);
    assert_eq!(
        records.stats[&RecordCategory::Hunt(HuntVariant::Classic)],
        CategoryStats {
            winning_scores: vec![7],
            helped_wins: 1,
            ..CategoryStats::default()
        }
    );

    let seed_help_and_score = |entry: &RecordEntry| {
        (
            entry.header.has_chosen_seed(),
            entry.header.help.len(),
            entry.status.winning_score(),
        )
    };
    assert_eq!(
        records.entries.iter().map(seed_help_and_score).collect::<Vec<_>>(),
        [(true, 0, Some(5)), (false, 1, Some(5)), (false, 0, Some(7))]
    );
}

#[test]
fn a_record_belongs_to_the_charts_squares_and_not_to_its_name() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    play_sail(&store, write_chart_file(&home, "chart", "SH\n~~"), "e");
    play_sail(&store, write_chart_file(&home, "chart", "S~\n~H"), "es");
    play_sail(&store, write_chart_file(&home, "renamed", "SH\n~~"), "sen");

    let titles_and_scores: Vec<_> = load_records(&store)
        .stats
        .into_values()
        .map(|stats| (stats.chart_title, stats.winning_scores))
        .collect();
    assert_eq!(
        titles_and_scores,
        [("renamed".into(), vec![3, 1]), ("chart".into(), vec![2])]
    );
}

#[test]
fn random_voyages_are_scored_by_moves_over_par() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    play_sail(&store, random_voyage("SH/~~", 1), "sen");
    play_sail(&store, random_voyage("S~~~H/~~~~~", 4), "eeee");

    let category = RecordCategory::GeneratedChart(ChartOrigin::Random);
    assert_eq!(load_records(&store).stats[&category].winning_scores, [0, 2]);
}

#[test]
fn a_loss_with_help_counts_and_a_win_with_help_counts_without_a_score() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    for route in ["n", "e"] {
        let mut game = start_sail(&store, write_chart_file(&home, "cove", "SH\n~~"));
        game.record_hint_used();
        give_orders(game, route);
    }

    let stats = load_records(&store).stats.into_values().next().unwrap();
    assert_eq!((stats.losses, stats.helped_wins, stats.best_score()), (1, 1, None));
}

#[test]
fn a_wreck_is_offered_to_continue_until_its_chart_is_sailed_again() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    play_sail(&store, write_chart_file(&home, "cove", "SH\n~~"), "n");
    play_sail(&store, ChartChoice::Home, "n");
    assert!(store.newest_unfinished_game(None).unwrap().state.is_wrecked_voyage());

    play_sail(&store, write_chart_file(&home, "cove", "SH\n~~"), "e");
    assert!(store.newest_unfinished_game(None).is_none());
}

#[test]
fn an_unfinished_hunt_cannot_be_played_again_by_its_seed() {
    let home = tempfile::tempdir().unwrap();
    let mut game = start_hunt(&Store::in_folder(home.path()), HuntVariant::Sonar, None);
    for ship in game.hunt().ships() {
        assert!(GamePlan::replay_with_same_seed(game.header(), &game.game_state()).is_err());
        game.call_square(ship);
    }

    let seed = GamePlan::replay_with_same_seed(game.header(), &game.game_state())
        .unwrap()
        .seed;
    assert_eq!(seed, Some(game.header().seed));
}
