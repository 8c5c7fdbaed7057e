//! Tests that play whole Battles at one machine, against every opponent.

use super::battle::{BattleGame, BattleTurn};
use super::{ActiveGame, BattlePlan, GamePlan, StartedGame, resume_newest};
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::{Seed, SeededRng};
use crate::state::{BattleState, GameKind, GameState, Opponent};
use crate::store::Store;
use crate::strategy::OpponentLevel;
use crate::testing::{parse_fleet_rules, random_rules, seed_range, seeded_rng};
use rand::seq::IteratorRandom;

/// Starts a Battle, and places each person's fleet at random.
fn start_battle(rules: BattleRules, opponent: Opponent, seed: Option<Seed>, store: &Store) -> BattleGame {
    let plan = GamePlan::from(BattlePlan {
        rules,
        opponent,
        ..Default::default()
    });
    let Ok(StartedGame::Placing(mut phase)) = plan.start(seed, store) else {
        panic!("expected the placement phase")
    };
    phase.hide_computer_fleet().unwrap();
    loop {
        phase.place_rest_at_random().unwrap();
        if let Some(game) = phase.confirm_fleet() {
            return game;
        }
    }
}

/// Plays one volley, which a person fires at random. Returns false if there was none to play, as the game is over.
fn play_one_turn(game: &mut BattleGame, rng: &mut SeededRng) -> bool {
    match game.play_game() {
        BattleTurn::GameOver | BattleTurn::Remote => return false,
        BattleTurn::Computer(task) => {
            game.computer_move(&task.run()).unwrap();
        }
        BattleTurn::Player(seat) => {
            let battle = game.battle();
            let volley = battle
                .hit_miss(seat)
                .legal_targets()
                .sample(rng, battle.next_volley_size());
            game.player_move(&volley).unwrap();
        }
    }
    true
}

/// Checks that no square was fired at twice, and that every answer is what the target's fleet makes true.
fn assert_answers_match_fleets(state: &BattleState) {
    for seat in Seat::BOTH {
        let mut fired: Vec<Square> = Vec::new();
        for shot in state.battle.shots().iter().filter(|shot| shot.by == seat) {
            assert!(!fired.contains(&shot.square));
            fired.push(shot.square);

            let placements = state.fleet(seat.other()).unwrap().placements();
            let ship_hit = placements.iter().find(|placement| placement.covers(shot.square));
            let true_answer = match ship_hit {
                None => Answer::Miss,
                Some(&placement) if placement.squares().all(|square| fired.contains(&square)) => {
                    Answer::Sunk(placement)
                }
                Some(_) => Answer::Hit,
            };
            assert_eq!(shot.answer, true_answer);
        }
    }
}

#[test]
fn whole_games_under_random_options_get_true_answers_and_are_saved() {
    for seed in seed_range(40) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::in_folder(home.path());
        let mut rng = seeded_rng(seed);
        let opponent = Opponent::ALL[seed as usize % Opponent::ALL.len()];
        let mut game = start_battle(random_rules(&mut rng), opponent, Some(Seed(seed)), &store);
        assert_eq!(store.games(None).count(), 1, "a fleet that has been placed is kept");

        while play_one_turn(&mut game, &mut rng) {}
        assert_answers_match_fleets(game.state());
        let stored_states: Vec<GameState> = store.games(None).map(|stored| stored.state).collect();
        assert_eq!(stored_states, [game.game_state()]);
    }
}

#[test]
fn every_opponent_moves_legally_on_the_largest_and_the_tightest_boards() {
    let boards = [
        ("26x26", ["5,4,3,3,2,1"; 5].join(",")),
        ("26x26", ["20,16,12"; 10].join(",")),
        ("10x10", ["5"; 20].join(",")),
    ];
    for (size, ship_lengths) in boards {
        for level in OpponentLevel::ALL {
            let home = tempfile::tempdir().unwrap();
            let store = Store::in_folder(home.path());
            let rules = BattleRules {
                fleet_rules: parse_fleet_rules(&format!("{size} {ship_lengths}")),
                turn: TurnRule::Salvo,
            };
            let mut game = start_battle(rules, Opponent::Computer(level), Some(Seed(1)), &store);

            for turn in 0..6 {
                play_one_turn(&mut game, &mut seeded_rng(turn));
            }
            assert!(game.battle().shot_count_by(Seat::Second) >= 50);
            assert_answers_match_fleets(game.state());
        }
    }
}

#[test]
fn the_admiral_learns_only_from_unseeded_games_and_resumes_with_what_it_knew() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let mut rng = seeded_rng(1);
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("6x6 3,2"),
        turn: TurnRule::Single,
    };
    // Plays a whole game, and returns the number of fleets that the Admiral remembered in it.
    let mut play_whole_game = |seed| {
        let mut game = start_battle(rules.clone(), Opponent::ADMIRAL, seed, &store);
        while play_one_turn(&mut game, &mut rng) {}
        game.state().remembered_fleets.len()
    };
    assert_eq!(play_whole_game(None), 0);
    assert_eq!(play_whole_game(Some(Seed(5))), 0);
    assert_eq!(play_whole_game(None), 1);
    assert_eq!(play_whole_game(None), 2);

    // A game that is finished meanwhile adds nothing to what the Admiral knows in this one.
    let mut game = start_battle(rules.clone(), Opponent::ADMIRAL, None, &store);
    play_one_turn(&mut game, &mut seeded_rng(2));
    play_whole_game(None);
    let Ok(StartedGame::Playing(ActiveGame::Battle(resumed))) = resume_newest(GameKind::Battle, &store) else {
        panic!("expected a Battle under way")
    };
    assert_eq!(resumed.state().remembered_fleets.len(), 3);
    assert_eq!(computer_volley(&resumed), computer_volley(&game));

    std::fs::write(home.path().join("settings.toml"), "learn_habits = false").unwrap();
    assert_eq!(play_whole_game(None), 0);
}

/// The volley that the computer would fire next. It must be the computer's turn.
fn computer_volley(game: &BattleGame) -> Vec<Square> {
    let BattleTurn::Computer(task) = game.play_game() else {
        panic!("expected the computer's turn")
    };
    task.run()
}
