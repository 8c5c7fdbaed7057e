mod copies;
mod fixtures;

use super::Store;
use super::records::{CategoryStats, RecordCategory, RecordEntry, Records};
use super::settings::Settings;
use crate::play::sail::SailGame;
use crate::play::{ActiveGame, ChartChoice, GamePlan, StartedGame};
use crate::rules::hunt::HuntVariant;
use crate::rules::options::TurnRule;
use crate::rules::rng::Seed;
use crate::rules::sail::{Sail, SailOrder};
use crate::state::{ChartOrigin, HelpKind, Opponent, SailState};
use std::fs;

pub(super) fn load_records(store: &Store) -> Records {
    let mut records = Records::default();
    store.read_games(None).for_each(|game| records.add_game(game));
    records
}

pub(super) fn take_notice_texts(store: &Store) -> Vec<String> {
    store.take_notices().iter().map(ToString::to_string).collect()
}

fn settings_from(text: &[u8]) -> (tempfile::TempDir, Store, Settings) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), text).unwrap();
    let store = Store::in_folder(home.path());
    let settings = store.load_settings();
    (home, store, settings)
}

#[test]
fn a_bad_setting_falls_back_with_a_message_and_the_others_stand() {
    let (_home, store, settings) = settings_from(
        b"volume = loud\nscale = 40\nmute = true\nsize = \"3x3\"\n[[[\nturn = \"salvo\"\nanimation_speed = nan\n",
    );
    let mut expected = Settings::default();
    expected.mute = true;
    expected.set_battle_rules(crate::rules::options::BattleRules {
        turn: TurnRule::Salvo,
        ..Default::default()
    });
    assert_eq!(settings, expected);
    let notices = take_notice_texts(&store);
    assert_eq!(notices.len(), 5, "{notices:?}");
    assert!(notices[0].ends_with("it must be a number"));
    assert!(notices[1].contains("line 2") && notices[1].contains("from 0.75 to 2"));
}

#[test]
fn settings_as_people_type_them_read_like_clean_ones() {
    let (_home, store, settings) = settings_from(
        "\u{feff}Scale=1,5\r\nmute = True # shh\r\nopponent = “Admiral”\r\nvolume = 1\r\nfleet = 4,3,2\r\n".as_bytes(),
    );
    assert_eq!(
        (settings.scale, settings.mute, settings.opponent, settings.volume),
        (1.5, true, Opponent::ADMIRAL, 1.0)
    );
    assert_eq!(settings.battle_rules().fleet_rules.lengths.to_string(), "4,3,2");
    assert_eq!(take_notice_texts(&store), [""; 0]);
}

#[test]
fn a_value_is_read_as_the_kind_that_its_setting_takes() {
    for (typed, clean) in [
        ("fleet = 5,4", "fleet = \"5,4\""),
        ("fleet = [5, 4, 3]", "fleet = \"5,4,3\""),
        ("fleet = [\"5\", \"4\",]", "fleet = \"5,4\""),
        ("fleet = 5", "fleet = \"5\""),
        ("volume = .5", "volume = 0.5"),
        ("volume = \"0,5\"", "volume = 0.5"),
        ("scale = 150%", "scale = 1.5"),
        ("learn_habits = \"false\"", "learn_habits = false"),
        ("language = pt_BR", "language = \"pt-BR\""),
        ("language = Deutsch", "language = \"de\""),
        ("mute = Yes", "mute = true"),
        ("window_size = [900, 700]", "window_size = \"900x700\""),
    ] {
        let (_home, store, settings) = settings_from(typed.as_bytes());
        assert_eq!(take_notice_texts(&store), [""; 0]);
        assert!(
            settings == settings_from(clean.as_bytes()).2 && settings != Settings::default(),
            "{typed}"
        );
    }
    for (typed, cause) in [
        ("fleet = 5.5", "not a ship's length"),
        ("size = 10", "not a size"),
        ("turn = 1", "salvo"),
    ] {
        assert!(
            take_notice_texts(&settings_from(typed.as_bytes()).1)[0].contains(cause),
            "{typed}"
        );
    }
}

#[test]
fn saving_settings_keeps_comments_unknown_lines_and_another_copys_change() {
    let (home, store, before) = settings_from(b"# mine\nmute = false # shh\nfuture = 1\n");
    let (mut muted, mut scaled) = (before.clone(), before.clone());
    (muted.mute, scaled.scale) = (true, 1.25);
    store.save_settings(&before, &muted);
    store.save_settings(&before, &scaled);
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nmute = true # shh\nfuture = 1\nscale = 1.25\n");
}

#[test]
fn helped_and_seeded_games_are_marked_and_set_no_record() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    for (seed, helped, misses) in [(None, false, 2), (None, true, 0), (Some(Seed(1)), false, 0)] {
        let Ok(StartedGame::PendingHunt(hunt)) = GamePlan::Hunt(HuntVariant::Classic).start(seed, &store) else {
            panic!()
        };
        let mut game = hunt.hide_ships();
        if helped {
            game.use_help(HelpKind::Ships);
        }
        let ships = game.hunt().ships();
        let misses = crate::rules::hunt::HUNT_BOARD_SIZE
            .squares()
            .filter(|square| !ships.contains(square))
            .take(misses);
        misses.chain(ships).for_each(|square| _ = game.call_square(square));
    }
    let records = load_records(&store);
    assert_eq!(
        records.stats[&RecordCategory::Hunt(HuntVariant::Classic)],
        CategoryStats {
            winning_scores: vec![7],
            helped_wins: 1,
            ..CategoryStats::default()
        }
    );
    let marks = |entry: &RecordEntry| {
        (
            entry.header.has_chosen_seed(),
            entry.header.help.len(),
            entry.status.winning_score(),
        )
    };
    assert_eq!(
        records.entries.iter().map(marks).collect::<Vec<_>>(),
        [(true, 0, Some(5)), (false, 1, Some(5)), (false, 0, Some(7))]
    );
}

/// Sails these orders on a new game.
fn play_sail(store: &Store, choice: ChartChoice, orders: impl FnOnce(&mut SailGame) -> String) {
    let Ok(StartedGame::Playing(ActiveGame::Sail(mut game))) = GamePlan::Sail(choice).start(None, store) else {
        panic!()
    };
    orders(&mut game)
        .chars()
        .for_each(|letter| _ = game.apply_order(SailOrder::from_letter(letter).unwrap()).unwrap());
}

fn write_chart_file(home: &tempfile::TempDir, name: &str, rows: &str) -> ChartChoice {
    fs::write(home.path().join(name), rows).unwrap();
    ChartChoice::File(home.path().join(name))
}

#[test]
fn a_record_belongs_to_the_charts_squares_and_not_to_its_name() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    for (name, rows, route) in [
        ("chart", "SH\n~~", "e"),
        ("chart", "S~\n~H", "es"),
        ("renamed", "SH\n~~", "sen"),
    ] {
        play_sail(&store, write_chart_file(&home, name, rows), |_| route.into());
    }
    let tallies: Vec<_> = load_records(&store)
        .stats
        .into_values()
        .map(|tally| (tally.chart_title, tally.winning_scores))
        .collect();
    assert_eq!(tallies, [("renamed".into(), vec![3, 1]), ("chart".into(), vec![2])]);
}

#[test]
fn random_voyages_are_ranked_by_moves_over_par() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let chart = |rows, par| SailState {
        sail: Sail::new(crate::testing::chart_from_rows(rows).into()),
        origin: ChartOrigin::Random,
        title: "Random voyage".into(),
        par: Some(par),
    };
    play_sail(&store, ChartChoice::FromGame(chart("SH/~~", 1).into()), |_| {
        "sen".into()
    });
    play_sail(&store, ChartChoice::FromGame(chart("S~~~H/~~~~~", 4).into()), |_| {
        "eeee".into()
    });
    assert_eq!(
        load_records(&store).stats[&RecordCategory::GeneratedChart(ChartOrigin::Random)].winning_scores,
        [0, 2]
    );
}

#[test]
fn help_hides_no_loss_and_a_helped_win_counts_as_finished() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    for route in ["n", "e"] {
        play_sail(&store, write_chart_file(&home, "cove", "SH\n~~"), |game| {
            game.record_hint_used();
            route.into()
        });
    }
    let tally = load_records(&store).stats.into_values().next().unwrap();
    assert_eq!((tally.losses, tally.helped_wins, tally.best_score()), (1, 1, None));
}

#[test]
fn a_wreck_is_offered_until_its_chart_is_sailed_again() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    play_sail(&store, write_chart_file(&home, "cove", "SH\n~~"), |_| "n".into());
    play_sail(&store, ChartChoice::Home, |_| "n".into());
    assert!(store.newest_unfinished_game(None).unwrap().state.is_wrecked_voyage());
    play_sail(&store, write_chart_file(&home, "cove", "SH\n~~"), |_| "e".into());
    assert!(store.newest_unfinished_game(None).is_none());
}

#[test]
fn an_unfinished_hunt_cannot_be_played_again_by_its_seed() {
    let home = tempfile::tempdir().unwrap();
    let Ok(StartedGame::PendingHunt(hunt)) =
        GamePlan::Hunt(HuntVariant::Sonar).start(None, &Store::in_folder(home.path()))
    else {
        panic!()
    };
    let mut game = hunt.hide_ships();
    for ship in game.hunt().ships() {
        assert!(GamePlan::replay_with_same_seed(game.header(), &game.game_state()).is_err());
        game.call_square(ship);
    }
    assert_eq!(
        GamePlan::replay_with_same_seed(game.header(), &game.game_state())
            .unwrap()
            .1,
        Some(game.header().seed)
    );
}
