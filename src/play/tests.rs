use super::battle::Step;
use super::*;
use crate::position::{BattleState, Kind, Opponent};
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::dice::Dice;
use crate::rules::grid::Square;
use crate::rules::options::{BattleRules, TurnRule};
use crate::strategy::Level;
use crate::testing::{dice, random_rules, waters};
use rand::seq::IteratorRandom;

fn begin(rules: BattleRules, opponent: Opponent, seed: Option<Seed>, store: &Store) -> BattleGame {
    let Ok(Start::Placing(mut placing)) =
        Plan::from(BattlePlan { rules, opponent, ..Default::default() }).begin(seed, store)
    else {
        panic!()
    };
    placing.hide_computers_fleet().unwrap();
    loop {
        placing.place_rest_at_random().unwrap();
        if let Some(game) = placing.confirm() {
            return game;
        }
    }
}

/// People fire at random. Returns false once the game is over.
fn step(game: &mut BattleGame, dice: &mut Dice) -> bool {
    match game.play_game() {
        Step::Over | Step::Remote => return false,
        Step::Computer(thought) => game.computer_move(&thought.think()).unwrap(),
        Step::Player(seat) => {
            game.player_move(&game.battle().hit_miss(seat).targets().sample(dice, game.battle().shots_due())).unwrap()
        }
    };
    true
}

fn assert_true_to_the_fleets(state @ BattleState { battle, .. }: &BattleState) {
    for seat in [Seat::First, Seat::Second] {
        let mut fired: Vec<Square> = Vec::new();
        for shot in battle.shots().iter().filter(|shot| shot.by == seat) {
            assert!(!fired.contains(&shot.square));
            fired.push(shot.square);
            let truth = match state.fleet(seat.other()).unwrap().berths().iter().find(|berth| berth.covers(shot.square))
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
    for seed in crate::testing::seeds(40) {
        let (home, dice) = (tempfile::tempdir().unwrap(), &mut dice(seed));
        let store = Store::at(home.path());
        let mut game = begin(random_rules(dice), Opponent::ALL[seed as usize % 4], Some(Seed(seed)), &store);
        assert_eq!(store.games(None).count(), 1, "a fleet that has been placed is kept");
        while step(&mut game, dice) {}
        assert_true_to_the_fleets(game.state());
        assert_eq!(store.games(None).map(|stored| stored.position).collect::<Vec<_>>(), [game.position()]);
    }
}

#[test]
fn every_opponent_moves_legally_on_the_largest_and_the_tightest_boards() {
    let fleets = [
        ("26x26", ["5,4,3,3,2,1"; 5].join(",")),
        ("26x26", ["20,16,12"; 10].join(",")),
        ("10x10", ["5"; 20].join(",")),
    ];
    for ((size, fleet), level) in fleets.iter().flat_map(|fleet| Level::ALL.map(|level| (fleet, level))) {
        let home = tempfile::tempdir().unwrap();
        let rules = BattleRules { waters: waters(&format!("{size} {fleet}")), turn: TurnRule::Salvo };
        let mut game = begin(rules, Opponent::Computer(level), Some(Seed(1)), &Store::at(home.path()));
        (0..6).for_each(|turn| _ = step(&mut game, &mut dice(turn)));
        assert!(game.battle().shots_by(Seat::Second) >= 50);
        assert_true_to_the_fleets(game.state());
    }
}

#[test]
fn the_admiral_learns_only_from_unseeded_games_and_resumes_with_what_it_knew() {
    let (home, dice) = (tempfile::tempdir().unwrap(), &mut dice(1));
    let (store, rules) = (Store::at(home.path()), BattleRules { waters: waters("6x6 3,2"), turn: TurnRule::Single });
    let mut play = |seed| {
        let mut game = begin(rules.clone(), Opponent::ADMIRAL, seed, &store);
        while step(&mut game, dice) {}
        game.state().remembered.len()
    };
    assert_eq!([None, Some(Seed(5)), None, None].map(&mut play), [0, 0, 1, 2]);

    let mut game = begin(rules.clone(), Opponent::ADMIRAL, None, &store);
    step(&mut game, &mut crate::testing::dice(2));
    play(None);
    let Ok(Start::Playing(Game::Battle(resumed))) = resume(Kind::Battle, &store) else { panic!() };
    let (Step::Computer(before), Step::Computer(after)) = (game.play_game(), resumed.play_game()) else { panic!() };
    assert_eq!((resumed.state().remembered.len(), after.think()), (3, before.think()));

    std::fs::write(home.path().join("settings.toml"), "learn_habits = false").unwrap();
    assert_eq!(play(None), 0);
}
