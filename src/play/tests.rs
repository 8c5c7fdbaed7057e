use super::battle::BattleTurn;
use super::*;
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::SeededRng;
use crate::state::{BattleState, GameKind, Opponent};
use crate::strategy::OpponentLevel;
use crate::testing::{parse_fleet_rules, random_rules, seeded_rng};
use rand::seq::IteratorRandom;

fn start_battle(rules: BattleRules, opponent: Opponent, seed: Option<Seed>, store: &Store) -> BattleGame {
    let Ok(StartedGame::Placing(mut placing)) = GamePlan::from(BattlePlan {
        rules,
        opponent,
        ..Default::default()
    })
    .start(seed, store) else {
        panic!()
    };
    placing.hide_computer_fleet().unwrap();
    loop {
        placing.place_rest_at_random().unwrap();
        if let Some(game) = placing.confirm_fleet() {
            return game;
        }
    }
}

/// People fire at random. Returns false once the game is over.
fn play_one_turn(game: &mut BattleGame, dice: &mut SeededRng) -> bool {
    match game.play_game() {
        BattleTurn::GameOver | BattleTurn::Remote => return false,
        BattleTurn::Computer(thought) => game.computer_move(&thought.run()).unwrap(),
        BattleTurn::Player(seat) => game
            .player_move(
                &game
                    .battle()
                    .hit_miss(seat)
                    .legal_targets()
                    .sample(dice, game.battle().next_volley_size()),
            )
            .unwrap(),
    };
    true
}

fn assert_answers_match_fleets(state @ BattleState { battle, .. }: &BattleState) {
    for seat in [Seat::First, Seat::Second] {
        let mut fired: Vec<Square> = Vec::new();
        for shot in battle.shots().iter().filter(|shot| shot.by == seat) {
            assert!(!fired.contains(&shot.square));
            fired.push(shot.square);
            let truth = match state
                .fleet(seat.other())
                .unwrap()
                .placements()
                .iter()
                .find(|berth| berth.covers(shot.square))
            {
                None => Answer::Miss,
                Some(&berth) if berth.squares().all(|square| fired.contains(&square)) => Answer::Sunk(berth),
                Some(_) => Answer::Hit,
            };
            assert_eq!(shot.answer, truth);
        }
    }
}

#[test]
fn whole_games_under_random_options_end_truthfully_and_replay() {
    for seed in crate::testing::seed_range(40) {
        let (home, dice) = (tempfile::tempdir().unwrap(), &mut seeded_rng(seed));
        let store = Store::in_folder(home.path());
        let mut game = start_battle(
            random_rules(dice),
            Opponent::ALL[seed as usize % 4],
            Some(Seed(seed)),
            &store,
        );
        assert_eq!(store.games(None).count(), 1, "a fleet that has been placed is kept");
        while play_one_turn(&mut game, dice) {}
        assert_answers_match_fleets(game.state());
        assert_eq!(
            store.games(None).map(|stored| stored.state).collect::<Vec<_>>(),
            [game.game_state()]
        );
    }
}

#[test]
fn every_opponent_moves_legally_on_the_largest_and_the_tightest_boards() {
    let fleets = [
        ("26x26", ["5,4,3,3,2,1"; 5].join(",")),
        ("26x26", ["20,16,12"; 10].join(",")),
        ("10x10", ["5"; 20].join(",")),
    ];
    for ((size, fleet), level) in fleets
        .iter()
        .flat_map(|fleet| OpponentLevel::ALL.map(|level| (fleet, level)))
    {
        let home = tempfile::tempdir().unwrap();
        let rules = BattleRules {
            fleet_rules: parse_fleet_rules(&format!("{size} {fleet}")),
            turn: TurnRule::Salvo,
        };
        let mut game = start_battle(
            rules,
            Opponent::Computer(level),
            Some(Seed(1)),
            &Store::in_folder(home.path()),
        );
        (0..6).for_each(|turn| _ = play_one_turn(&mut game, &mut seeded_rng(turn)));
        assert!(game.battle().shot_count_by(Seat::Second) >= 50);
        assert_answers_match_fleets(game.state());
    }
}

#[test]
fn the_admiral_learns_only_from_unseeded_games_and_resumes_with_what_it_knew() {
    let (home, dice) = (tempfile::tempdir().unwrap(), &mut seeded_rng(1));
    let (store, rules) = (
        Store::in_folder(home.path()),
        BattleRules {
            fleet_rules: parse_fleet_rules("6x6 3,2"),
            turn: TurnRule::Single,
        },
    );
    let mut play = |seed| {
        let mut game = start_battle(rules.clone(), Opponent::ADMIRAL, seed, &store);
        while play_one_turn(&mut game, dice) {}
        game.state().remembered_fleets.len()
    };
    assert_eq!([None, Some(Seed(5)), None, None].map(&mut play), [0, 0, 1, 2]);

    let mut game = start_battle(rules.clone(), Opponent::ADMIRAL, None, &store);
    play_one_turn(&mut game, &mut crate::testing::seeded_rng(2));
    play(None);
    let Ok(StartedGame::Playing(ActiveGame::Battle(resumed))) = resume_newest(GameKind::Battle, &store) else {
        panic!()
    };
    let (BattleTurn::Computer(before), BattleTurn::Computer(after)) = (game.play_game(), resumed.play_game()) else {
        panic!()
    };
    assert_eq!(
        (resumed.state().remembered_fleets.len(), after.run()),
        (3, before.run())
    );

    std::fs::write(home.path().join("settings.toml"), "learn_habits = false").unwrap();
    assert_eq!(play(None), 0);
}
