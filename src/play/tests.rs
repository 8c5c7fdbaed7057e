use super::{battle::Step, *};
use crate::{
    position::{BattleState, Kind, Opponent},
    rules::{
        answer::Answer,
        battle::Seat,
        dice::Dice,
        grid::{Size, Square},
        options::{BattleRules, Lengths, Spacing, TurnRule, Waters},
        packing::check_fit,
    },
    strategy::Level,
    testing::{InMemory, dice, waters},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

fn begin(rules: BattleRules, opponent: Opponent, seed: Option<Seed>, store: &Store) -> BattleGame {
    let Ok(Start::Placing(mut placing)) = Plan::Battle(rules, opponent).begin(seed, store) else { panic!() };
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

fn random_rules(dice: &mut Dice) -> BattleRules {
    loop {
        let size = Size::new(dice.random_range(5..=9), dice.random_range(5..=8));
        let lengths = (0..dice.random_range(1..=7)).map(|_| dice.random_range(1..=6)).collect();
        let waters =
            Waters { size, lengths: Lengths::new(lengths).unwrap(), spacing: Spacing::from_apart(dice.random()) };
        if check_fit(&waters).is_ok() {
            return BattleRules { waters, turn: *TurnRule::ALL.choose(dice).unwrap() };
        }
    }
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
    for seed in 0..80 {
        let (home, dice) = (tempfile::tempdir().unwrap(), &mut dice(seed));
        let store = Store::at(home.path());
        let mut game = begin(random_rules(dice), Opponent::ALL[seed as usize % 4], Some(Seed(seed)), &store);
        assert_eq!(store.games(None).count(), 0, "a game with no move leaves no file");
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

/// Each is closed and opened again after every message, and knows only its own fleet.
#[test]
fn two_games_that_each_know_one_fleet_play_the_same_battle() {
    for seed in 0..40 {
        let dice = &mut dice(seed);
        let whole = begin(random_rules(dice), Opponent::Human, Some(Seed(seed)), &Store::on(InMemory::default()));
        let stores = Seat::BOTH.map(|seat| {
            let (store, mut state) = (Store::on(InMemory::default()), whole.state().clone());
            state.fleets[seat.other() as usize] = None;
            store.save(&mut None, whole.header(), &Position::Battle(state.into()));
            store
        });
        let open = |seat: Seat| {
            let store = &stores[seat as usize];
            let Game::Battle(game) = Game::resume(store.games(None).next().unwrap(), store) else { panic!() };
            game
        };
        while open(Seat::First).battle().check_for_win().is_none() {
            let shooter = open(Seat::First).battle().turn();
            assert!(matches!(open(shooter.other()).play_game(), Step::Remote));
            assert!(step(&mut open(shooter), dice));
            let volley = open(shooter).battle().in_the_air().unwrap().to_vec();
            let events = open(shooter.other()).computer_move(&volley).unwrap();
            let replies: Vec<_> = open(shooter.other())
                .battle()
                .shots_by_volley()
                .last()
                .unwrap()
                .1
                .iter()
                .map(|shot| shot.reply())
                .collect();
            assert_eq!(open(shooter).land(&replies), Ok(events));
            assert_eq!(open(Seat::First).battle(), open(Seat::Second).battle());
        }
        assert_true_to_the_fleets(&BattleState { battle: open(Seat::First).battle().clone(), ..whole.state().clone() });
    }
}
