//! Days and codes: what they name never changes, and neither can be used to see an answer for nothing.

use super::code::{Code, CodeError};
use super::editor::Editor;
use super::puzzle::Puzzle;
use crate::analysis::generator::Difficulty;
use crate::analysis::route::Router;
use crate::play::chart_choice::{ChartChoice, open_file, read_file};
use crate::play::plan::{Plan, Start};
use crate::play::{Game, hunt, sail};
use crate::position::{Help, Kind, Position};
use crate::rules::day::Day;
use crate::rules::dice::Seed;
use crate::rules::draft::{Brush, Draft};
use crate::rules::grid::{Heading, Square};
use crate::rules::hunt::{SIZE, Variant};
use crate::rules::sail::Order;
use crate::store::Store;
use crate::store::calendar::{Calendar, Progress};
use crate::store::clock::today;
use crate::testing::{InMemory, dice, fixtures, random_chart};
use rand::RngExt;

fn in_words(position: &Position) -> String {
    match position {
        Position::Hunt(hunt) => hunt.ships().map(Square::numbers).join(" "),
        Position::Sail(state) => state.sail.chart().rows().join("/"),
        Position::Battle(_) => unreachable!(),
    }
}

/// Each line is a code, its score, and its ships or its chart.
#[test]
fn the_codes_and_days_that_have_been_given_out_still_name_the_same_puzzles() {
    for line in include_str!("../../tests/fixtures/puzzles.txt").lines() {
        let [name, score, board] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let code = match name.parse::<Day>() {
            Ok(day) => Puzzle::daily(if board.contains('/') { Kind::Sail } else { Kind::Hunt }, day).into(),
            Err(_) => name.parse::<Code>().unwrap(),
        };
        assert_eq!(
            (in_words(&code.puzzle.position().unwrap()).as_str(), code.score),
            (board, score.parse().ok()),
            "{name}"
        );
    }
}

fn codes() -> Vec<Code> {
    let (dice, day) = (&mut dice(1), "2026-12-25".parse().unwrap());
    let mut puzzles = vec![
        Puzzle::Sonar(Seed(u64::MAX)),
        Puzzle::Sonar(Seed(7)),
        Puzzle::Ships([0, 2, 4, 6, 9].map(|place| Square::new(place, place))),
        Puzzle::DailySonar(day),
        Puzzle::DailyVoyage("1969-07-20".parse().unwrap()),
        Puzzle::Voyage(12),
        Puzzle::Random(Seed(4_000_000_000), None),
        Puzzle::Random(Seed(5), Some(Difficulty::Hard)),
    ];
    puzzles.extend((0..6).map(|_| Puzzle::Chart("Île 島".into(), random_chart(7, dice).into())));
    puzzles
        .into_iter()
        .map(|puzzle| Code { puzzle, score: dice.random::<bool>().then(|| dice.random_range(1..300)) })
        .collect()
}

#[test]
fn a_code_is_found_in_what_people_paste() {
    for code in codes() {
        let word = code.to_string();
        let broken = format!("{}\r\n> {}", &word[..7], &word[7..]);
        for pasted in
            ["@", "code @\n", "Drat! 3 stars, try https://a.example/?code=@.", "“@”", "?run=open%20@", "来@吧"]
        {
            for form in [&word, &word.to_lowercase(), &broken] {
                assert_eq!(pasted.replace('@', form).parse(), Ok(code.clone()), "{pasted} {form}");
            }
        }
    }
    assert!(Code { puzzle: Puzzle::Random(Seed(u32::MAX.into()), None), score: Some(99) }.to_string().len() <= 22);
    let largest = Code::from(Puzzle::Chart(
        "島".repeat(48),
        crate::testing::chart(&format!("SH{}{}", "~.".repeat(31), format!("/{}", ".~".repeat(32)).repeat(63))).into(),
    ));
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn a_code_with_a_letter_wrong_missing_doubled_or_swapped_or_cut_anywhere_is_refused() {
    for code in codes() {
        let word = code.to_string();
        for place in 0..word.len() {
            let (head, letter, tail) = (&word[..place], &word[place..=place], &word[place + 1..]);
            let wrong = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars().map(|other| format!("{head}{other}{tail}"));
            let swapped = tail.split_at_checked(1).map(|(next, rest)| format!("{head}{next}{letter}{rest}"));
            let slips = [head.into(), format!("{head}{tail}"), format!("{head}{letter}{letter}{tail}")];
            for typed in wrong.chain(slips).chain(swapped).filter(|typed| *typed != word) {
                assert!(typed.parse::<Code>().is_err(), "{typed} for {word}");
            }
        }
        assert_eq!(word[..word.len() - 2].parse::<Code>(), Err(CodeError::Damaged));
    }
    assert_eq!(
        ["", "a dry dock", &"x".repeat(20_000)].map(str::parse::<Code>),
        [CodeError::Missing, CodeError::Missing, CodeError::TooLong].map(Err)
    );
}

pub(super) fn hunt(plan: impl Into<Plan>, store: &Store) -> hunt::HuntGame {
    match plan.into().begin(None, store).unwrap() {
        Start::NewHunt(hunt) => hunt.hide_ships(),
        Start::Playing(Game::Hunt(game)) => *game,
        other => panic!("{other:?}"),
    }
}

pub(super) fn voyage(plan: impl Into<Plan>, store: &Store) -> sail::SailGame {
    let Ok(Start::Playing(Game::Sail(game))) = plan.into().begin(None, store) else { panic!() };
    *game
}

pub(super) fn sink_all(game: &mut hunt::HuntGame) {
    game.hunt().ships().into_iter().for_each(|ship| _ = game.call(ship));
}

pub(super) fn calendar(store: &Store) -> Calendar {
    let mut calendar = Calendar::default();
    store.dailies().for_each(|game| calendar.add(game));
    calendar
}

#[test]
fn ones_own_code_is_no_way_to_see_a_boards_answer_for_nothing() {
    let store = Store::on(InMemory::default());
    let mut original = hunt(Plan::Hunt(Variant::Sonar), &store);
    let code = original.code().unwrap();
    let mut opened = hunt(code.puzzle.clone(), &store);
    assert!(opened.header().is_of_same_game(original.header()) && opened.header().may_set_record());
    let ships = opened.hunt().ships();
    opened.call(SIZE.squares().find(|square| !ships.contains(square)).unwrap());
    sink_all(&mut opened);
    sink_all(&mut original);
    assert_eq!(
        [&original, &hunt(code.puzzle, &store)].map(|game| game.header().help.contains(&Help::Answer)),
        [true; 2]
    );
    assert_eq!([opened.code().unwrap().score, original.code().unwrap().score], [Some(6), None]);
}

#[test]
fn a_voyages_code_leads_to_its_start_with_the_help_that_it_has_had() {
    let store = Store::on(InMemory::default());
    let mut original = voyage(Plan::Sail(ChartChoice::Random(Some(Difficulty::Easy))), &store);
    let (heading, _) = original.bearing().unwrap().hint().unwrap();
    original.use_hint();
    original.obey(Order::Steer(heading)).unwrap();
    let opened = voyage(Plan::Puzzle(Code { score: Some(20), ..original.code().unwrap() }.into()), &store);
    assert!(matches!(original.code().unwrap().puzzle, Puzzle::Random(..)) && opened.state().sail.course().is_empty());
    assert_eq!(
        (opened.header().help.contains(&Help::Hint), opened.header().to_beat, store.games(None).count()),
        (true, Some(20), 1)
    );
}

#[test]
fn the_first_finish_counts_and_only_one_on_its_own_day_builds_the_streak() {
    let (store, today) = (Store::on(InMemory::default()), today());
    sink_all(&mut hunt(Puzzle::DailySonar(Day::numbered(today.number() - 1).unwrap()), &store));
    assert_eq!(calendar(&store).streak(today).current, 0);

    let mut first = voyage(Puzzle::DailyVoyage(today), &store);
    assert_eq!(calendar(&store).progress(today, Kind::Sail), Some(&Progress::UnderWay));
    let route = Router::new(first.state().sail.chart()).par_route().unwrap();
    let sail =
        |game: &mut sail::SailGame| route.iter().for_each(|&heading| _ = game.obey(Order::Steer(heading)).unwrap());
    sail(&mut first);
    let mut second = voyage(first.again().0, &store);
    sail(&mut second);
    assert!(second.header().daily == Some(today) && !second.header().may_set_record());
    let calendar = calendar(&store);
    assert!(matches!(calendar.progress(today, Kind::Sail), Some(Progress::Finished(finish)) if !finish.is_helped));
    assert_eq!(calendar.streak(today).current, 1);
}

#[test]
fn the_editor_knows_the_unfinished_voyage_whose_route_it_would_show() {
    let store = Store::on(InMemory::default());
    let draft = Draft::default();
    voyage(Plan::Sail(ChartChoice::Own(draft.clone().into())), &store).obey(Order::Steer(Heading::East)).unwrap();
    voyage(Puzzle::Voyage(1), &store);
    let mut editor = Editor::new(&store, None, draft);
    editor.draft.dab(Brush::Land, Square::new(0, 0)).unwrap();
    let at_stake = |editor: &Editor| {
        editor.voyages_at_stake().flatten().filter(|game| editor.gives_away(game)).collect::<Vec<_>>()
    };
    let [game] = <[_; 1]>::try_from(at_stake(&editor)).unwrap();
    editor.mark_as_helped(game);
    assert_eq!(
        (at_stake(&editor).len(), editor.voyages_at_stake().flatten().count(), store.games(None).count()),
        (0, 1, 2)
    );
}

#[test]
fn the_shelf_never_writes_over_what_somebody_else_wrote_and_a_title_is_no_path() {
    let home = tempfile::tempdir().unwrap();
    let (store, folder) = (Store::at(home.path()), home.path().join("charts"));
    let (theirs, text) = (folder.join("cove.txt"), "# my notes\nS~\n~H\n");
    std::fs::create_dir(&folder).and_then(|()| std::fs::write(&theirs, text)).unwrap();
    let shelved = store.shelf().next().unwrap();
    let mut editor = Editor::new(&store, Some(shelved.file), shelved.draft.unwrap());
    editor.draft.title = "../../escape".into();
    editor.keep();
    editor.draft.dab(Brush::Land, Square::new(1, 0)).unwrap();
    editor.keep();
    editor.undo();
    editor.redo();
    let titles: Vec<String> = store.shelf().map(|shelved| shelved.draft.unwrap().title).collect();
    assert_eq!((titles.len(), std::fs::read_to_string(&theirs).unwrap().as_str()), (2, text), "{titles:?}");
    assert!(store.shelf().any(|shelved| shelved.draft.unwrap() == editor.draft));

    open_file(&theirs, read_file(&theirs), &store).unwrap();
    editor.delete();
    assert_eq!((store.shelf().count(), std::fs::read_dir(home.path()).unwrap().count()), (1, 1));
}

#[test]
fn a_stored_day_and_a_stored_draft_open_whole() {
    let store = Store::at(&fixtures("v2"));
    let game = store.dailies().next().unwrap();
    let code = Code { puzzle: Puzzle::DailyVoyage("2026-12-21".parse().unwrap()), score: Some(16) };
    assert_eq!((Code::of(&game.header, &game.position), game.header.to_beat), (Some(code), Some(20)));
    let draft = store.shelf().next().unwrap().draft.unwrap();
    assert_eq!((draft.title.as_str(), draft.terrain.size().area()), ("Gull Rock", 12));
}
