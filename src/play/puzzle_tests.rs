//! Days and codes: what they name never changes, and neither can be used to see an answer for nothing.

use super::chart_editor::ChartEditor;
use super::puzzle::Puzzle;
use super::share_code::{ShareCode, ShareCodeError};
use crate::analysis::route::RouteFinder;
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::play::chart_choice::{ChartChoice, import_chart_file, read_chart_file};
use crate::play::plan::{GamePlan, StartedGame};
use crate::play::{ActiveGame, hunt, sail};
use crate::rules::chart_draft::{Brush, ChartDraft};
use crate::rules::day::Day;
use crate::rules::grid::{Heading, Square};
use crate::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant};
use crate::rules::rng::Seed;
use crate::rules::sail::SailOrder;
use crate::state::{GameKind, GameState, HelpKind};
use crate::store::Store;
use crate::store::calendar::{DailyCalendar, DailyProgress};
use crate::store::clock::today;
use crate::testing::{InMemoryStorage, fixtures_folder, random_chart, seeded_rng};
use rand::RngExt;

fn describe_puzzle(position: &GameState) -> String {
    match position {
        GameState::Hunt(hunt) => hunt.ships().map(Square::numeric_label).join(" "),
        GameState::Sail(state) => state.sail.chart().symbol_rows().join("/"),
        GameState::Battle(_) => unreachable!(),
    }
}

/// Each line is a code, its score, and its ships or its chart.
#[test]
fn the_codes_and_days_that_have_been_given_out_still_name_the_same_puzzles() {
    for line in include_str!("../../tests/fixtures/puzzles.txt").lines() {
        let [name, score, board] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let code = match name.parse::<Day>() {
            Ok(day) => Puzzle::daily(
                if board.contains('/') {
                    GameKind::Sail
                } else {
                    GameKind::Hunt
                },
                day,
            )
            .into(),
            Err(_) => name.parse::<ShareCode>().unwrap(),
        };
        assert_eq!(
            (
                describe_puzzle(&code.puzzle.initial_state().unwrap()).as_str(),
                code.score
            ),
            (board, score.parse().ok()),
            "{name}"
        );
    }
}

fn sample_codes() -> Vec<ShareCode> {
    let (dice, day) = (&mut seeded_rng(1), "2026-12-25".parse().unwrap());
    let mut puzzles = vec![
        Puzzle::SeededSonar(Seed(u64::MAX)),
        Puzzle::SeededSonar(Seed(7)),
        Puzzle::CustomSonar([0, 2, 4, 6, 9].map(|place| Square::new(place, place))),
        Puzzle::DailySonar(day),
        Puzzle::DailyVoyage("1969-07-20".parse().unwrap()),
        Puzzle::Voyage(12),
        Puzzle::RandomVoyage(Seed(4_000_000_000), None),
        Puzzle::RandomVoyage(Seed(5), Some(VoyageDifficulty::Hard)),
    ];
    puzzles.extend((0..6).map(|_| Puzzle::CustomChart("Île 島".into(), random_chart(7, dice).into())));
    puzzles
        .into_iter()
        .map(|puzzle| ShareCode {
            puzzle,
            score: dice.random::<bool>().then(|| dice.random_range(1..300)),
        })
        .collect()
}

#[test]
fn a_code_is_found_in_what_people_paste() {
    for code in sample_codes() {
        let word = code.to_string();
        let broken = format!("{}\r\n> {}", &word[..7], &word[7..]);
        for pasted in [
            "@",
            "code @\n",
            "Drat! 3 stars, try https://a.example/?code=@.",
            "“@”",
            "?run=open%20@",
            "来@吧",
        ] {
            for form in [&word, &word.to_lowercase(), &broken] {
                assert_eq!(pasted.replace('@', form).parse(), Ok(code.clone()), "{pasted} {form}");
            }
        }
    }
    assert!(
        ShareCode {
            puzzle: Puzzle::RandomVoyage(Seed(u32::MAX.into()), None),
            score: Some(99)
        }
        .to_string()
        .len()
            <= 22
    );
    let largest = ShareCode::from(Puzzle::CustomChart(
        "島".repeat(48),
        crate::testing::chart_from_rows(&format!(
            "SH{}{}",
            "~.".repeat(31),
            format!("/{}", ".~".repeat(32)).repeat(63)
        ))
        .into(),
    ));
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn a_code_with_a_letter_wrong_missing_doubled_or_swapped_or_cut_anywhere_is_refused() {
    for code in sample_codes() {
        let word = code.to_string();
        for place in 0..word.len() {
            let (head, letter, tail) = (&word[..place], &word[place..=place], &word[place + 1..]);
            let wrong = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
                .chars()
                .map(|other| format!("{head}{other}{tail}"));
            let swapped = tail
                .split_at_checked(1)
                .map(|(next, rest)| format!("{head}{next}{letter}{rest}"));
            let slips = [
                head.into(),
                format!("{head}{tail}"),
                format!("{head}{letter}{letter}{tail}"),
            ];
            for typed in wrong.chain(slips).chain(swapped).filter(|typed| *typed != word) {
                assert!(typed.parse::<ShareCode>().is_err(), "{typed} for {word}");
            }
        }
        assert_eq!(
            word[..word.len() - 2].parse::<ShareCode>(),
            Err(ShareCodeError::Damaged)
        );
    }
    assert_eq!(
        ["", "a dry dock", &"x".repeat(20_000)].map(str::parse::<ShareCode>),
        [
            ShareCodeError::Missing,
            ShareCodeError::Missing,
            ShareCodeError::TooLong
        ]
        .map(Err)
    );
}

pub(super) fn start_hunt(plan: impl Into<GamePlan>, store: &Store) -> hunt::HuntGame {
    match plan.into().start(None, store).unwrap() {
        StartedGame::PendingHunt(hunt) => hunt.hide_ships(),
        StartedGame::Playing(ActiveGame::Hunt(game)) => *game,
        other => panic!("{other:?}"),
    }
}

pub(super) fn start_voyage(plan: impl Into<GamePlan>, store: &Store) -> sail::SailGame {
    let Ok(StartedGame::Playing(ActiveGame::Sail(game))) = plan.into().start(None, store) else {
        panic!()
    };
    *game
}

pub(super) fn sink_all(game: &mut hunt::HuntGame) {
    game.hunt()
        .ships()
        .into_iter()
        .for_each(|ship| _ = game.call_square(ship));
}

pub(super) fn load_calendar(store: &Store) -> DailyCalendar {
    let mut calendar = DailyCalendar::default();
    store.daily_games().for_each(|game| calendar.add_game(game));
    calendar
}

#[test]
fn ones_own_code_is_no_way_to_see_a_boards_answer_for_nothing() {
    let store = Store::with_storage(InMemoryStorage::default());
    let mut original = start_hunt(GamePlan::Hunt(HuntVariant::Sonar), &store);
    let code = original.share_code().unwrap();
    let mut opened = start_hunt(code.puzzle.clone(), &store);
    assert!(opened.header().is_same_game(original.header()) && opened.header().may_set_record());
    let ships = opened.hunt().ships();
    opened.call_square(
        HUNT_BOARD_SIZE
            .squares()
            .find(|square| !ships.contains(square))
            .unwrap(),
    );
    sink_all(&mut opened);
    sink_all(&mut original);
    assert_eq!(
        [&original, &start_hunt(code.puzzle, &store)].map(|game| game.header().help.contains(&HelpKind::Answer)),
        [true; 2]
    );
    assert_eq!(
        [opened.share_code().unwrap().score, original.share_code().unwrap().score],
        [Some(6), None]
    );
}

#[test]
fn a_voyages_code_leads_to_its_start_with_the_help_that_it_has_had() {
    let store = Store::with_storage(InMemoryStorage::default());
    let mut original = start_voyage(
        GamePlan::Sail(ChartChoice::Random(Some(VoyageDifficulty::Easy))),
        &store,
    );
    let (heading, _) = original.hint_task().unwrap().run().unwrap();
    original.record_hint_used();
    original.apply_order(SailOrder::Steer(heading)).unwrap();
    let opened = start_voyage(
        GamePlan::Puzzle(
            ShareCode {
                score: Some(20),
                ..original.share_code().unwrap()
            }
            .into(),
        ),
        &store,
    );
    assert!(
        matches!(original.share_code().unwrap().puzzle, Puzzle::RandomVoyage(..))
            && opened.state().sail.current_moves().is_empty()
    );
    assert_eq!(
        (
            opened.header().help.contains(&HelpKind::Hint),
            opened.header().to_beat,
            store.games(None).count()
        ),
        (true, Some(20), 1)
    );
}

#[test]
fn the_first_finish_counts_and_only_one_on_its_own_day_builds_the_streak() {
    let (store, today) = (Store::with_storage(InMemoryStorage::default()), today());
    sink_all(&mut start_hunt(
        Puzzle::DailySonar(Day::from_days_since_epoch(today.days_since_epoch() - 1).unwrap()),
        &store,
    ));
    assert_eq!(load_calendar(&store).streak(today).current, 0);

    let mut first = start_voyage(Puzzle::DailyVoyage(today), &store);
    assert_eq!(
        load_calendar(&store).progress(today, GameKind::Sail),
        Some(&DailyProgress::InProgress)
    );
    let route = RouteFinder::new(first.state().sail.chart()).par_route().unwrap();
    let sail = |game: &mut sail::SailGame| {
        route
            .iter()
            .for_each(|&heading| _ = game.apply_order(SailOrder::Steer(heading)).unwrap())
    };
    sail(&mut first);
    let mut second = start_voyage(first.play_again().0, &store);
    sail(&mut second);
    assert!(second.header().daily == Some(today) && !second.header().may_set_record());
    let calendar = load_calendar(&store);
    assert!(
        matches!(calendar.progress(today, GameKind::Sail), Some(DailyProgress::Finished(finish)) if !finish.is_helped)
    );
    assert_eq!(calendar.streak(today).current, 1);
}

#[test]
fn the_editor_knows_the_unfinished_voyage_whose_route_it_would_show() {
    let store = Store::with_storage(InMemoryStorage::default());
    let draft = ChartDraft::default();
    start_voyage(GamePlan::Sail(ChartChoice::Own(draft.clone().into())), &store)
        .apply_order(SailOrder::Steer(Heading::East))
        .unwrap();
    start_voyage(Puzzle::Voyage(1), &store);
    let mut editor = ChartEditor::new(&store, None, draft);
    editor.draft.paint_square(Brush::Land, Square::new(0, 0)).unwrap();
    let at_stake = |editor: &ChartEditor| {
        editor
            .record_eligible_voyages()
            .flatten()
            .filter(|game| editor.reveals_route_of(game))
            .collect::<Vec<_>>()
    };
    let [game] = <[_; 1]>::try_from(at_stake(&editor)).unwrap();
    editor.mark_as_helped(game);
    assert_eq!(
        (
            at_stake(&editor).len(),
            editor.record_eligible_voyages().flatten().count(),
            store.games(None).count()
        ),
        (0, 1, 2)
    );
}

#[test]
fn the_shelf_never_writes_over_what_somebody_else_wrote_and_a_title_is_no_path() {
    let home = tempfile::tempdir().unwrap();
    let (store, folder) = (Store::in_folder(home.path()), home.path().join("charts"));
    let (theirs, text) = (folder.join("cove.txt"), "# my notes\nS~\n~H\n");
    std::fs::create_dir(&folder)
        .and_then(|()| std::fs::write(&theirs, text))
        .unwrap();
    let shelved = store.own_charts().next().unwrap();
    let mut editor = ChartEditor::new(&store, Some(shelved.file), shelved.draft.unwrap());
    editor.draft.title = "../../escape".into();
    editor.commit_change();
    editor.draft.paint_square(Brush::Land, Square::new(1, 0)).unwrap();
    editor.commit_change();
    editor.undo();
    editor.redo();
    let titles: Vec<String> = store.own_charts().map(|shelved| shelved.draft.unwrap().title).collect();
    assert_eq!(
        (titles.len(), std::fs::read_to_string(&theirs).unwrap().as_str()),
        (2, text),
        "{titles:?}"
    );
    assert!(store.own_charts().any(|shelved| shelved.draft.unwrap() == editor.draft));

    import_chart_file(&theirs, read_chart_file(&theirs), &store).unwrap();
    editor.delete();
    assert_eq!(
        (
            store.own_charts().count(),
            std::fs::read_dir(home.path()).unwrap().count()
        ),
        (1, 1)
    );
}

#[test]
fn a_stored_day_and_a_stored_draft_open_whole() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let game = store.daily_games().next().unwrap();
    let code = ShareCode {
        puzzle: Puzzle::DailyVoyage("2026-12-21".parse().unwrap()),
        score: Some(16),
    };
    assert_eq!(
        (ShareCode::from_game(&game.header, &game.state), game.header.to_beat),
        (Some(code), Some(20))
    );
    let draft = store.own_charts().next().unwrap().draft.unwrap();
    assert_eq!((draft.title.as_str(), draft.terrain.size().area()), ("Gull Rock", 12));
}
