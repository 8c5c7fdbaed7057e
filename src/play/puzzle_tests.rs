//! Tests of daily puzzles, share codes and the chart editor: what a day or a code names never changes, and nothing
//! shows an answer without counting as help.

use super::chart_choice::{ChartChoice, import_chart_file, read_chart_file};
use super::chart_editor::ChartEditor;
use super::plan::GamePlan;
use super::puzzle::Puzzle;
use super::share_code::{ShareCode, ShareCodeError};
use super::test_helpers::{in_memory_store, load_calendar, sail_par_route, sink_all, start_hunt, start_voyage};
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::rules::chart_draft::{Brush, ChartDraft};
use crate::rules::day::Day;
use crate::rules::grid::{Heading, Square};
use crate::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant};
use crate::rules::logic::LogicDifficulty;
use crate::rules::rng::Seed;
use crate::rules::sail::SailOrder;
use crate::state::{DailyKind, GameState, HelpKind};
use crate::store::Store;
use crate::store::calendar::DailyProgress;
use crate::store::clock::today;
use crate::store::loading::StoredGame;
use crate::testing::{chart_from_rows, fixtures_folder, random_chart, seeded_rng};
use rand::RngExt;

/// A puzzle's ships or its chart, as `tests/fixtures/puzzles.txt` writes them.
fn describe_puzzle(state: &GameState) -> String {
    match state {
        GameState::Hunt(hunt) => {
            let mut words = hunt.ships().map(Square::numeric_label).to_vec();
            if let HuntVariant::Logic(difficulty) = hunt.variant() {
                words.push("buoys".into());
                words.extend(hunt.starting_buoys().iter().map(|buoy| buoy.numeric_label()));
                words.push(difficulty.name().to_lowercase());
            }
            words.join(" ")
        }
        GameState::Sail(voyage) => voyage.sail.chart().symbol_rows().join("/"),
        GameState::Battle(_) => unreachable!(),
    }
}

#[test]
fn the_codes_and_days_that_have_been_given_out_still_name_the_same_puzzles() {
    // Each line is a code or a day, its score, and its ships or its chart.
    for line in include_str!("../../tests/fixtures/puzzles.txt").lines() {
        let fields: Vec<&str> = line.splitn(3, ' ').collect();
        let [name, score, board] = fields[..] else {
            panic!("{line}")
        };
        let is_chart = board.contains('/');
        let kind = if is_chart {
            DailyKind::Voyage
        } else if board.contains("buoys") {
            DailyKind::Logic
        } else {
            DailyKind::Sonar
        };
        let code = match name.parse::<Day>() {
            Ok(day) => ShareCode::from(Puzzle::daily(kind, day)),
            Err(_) => name.parse::<ShareCode>().unwrap(),
        };

        assert_eq!(describe_puzzle(&code.puzzle.initial_state().unwrap()), board, "{name}");
        assert_eq!(code.score, score.parse().ok(), "{name}");
    }
}

fn logic_puzzle() -> Puzzle {
    let plan = GamePlan::Hunt(HuntVariant::Logic(LogicDifficulty::Hard));
    let generated = plan.logic_board_task(Some(Seed(1))).unwrap().run();
    Puzzle::Logic(Box::new(generated.to_hunt()))
}

/// Codes of every kind, about half of them with a score.
fn sample_codes() -> Vec<ShareCode> {
    let mut rng = seeded_rng(1);
    let mut puzzles = vec![
        Puzzle::SeededSonar(Seed(u64::MAX)),
        Puzzle::SeededSonar(Seed(7)),
        Puzzle::CustomSonar([0, 2, 4, 6, 9].map(|index| Square::new(index, index))),
        Puzzle::DailySonar("2026-12-25".parse().unwrap()),
        Puzzle::DailyVoyage("1969-07-20".parse().unwrap()),
        Puzzle::DailyLogic("2027-01-02".parse().unwrap()),
        logic_puzzle(),
        Puzzle::Voyage(12),
        Puzzle::RandomVoyage(Seed(4_000_000_000), None),
        Puzzle::RandomVoyage(Seed(5), Some(VoyageDifficulty::Hard)),
    ];
    for _ in 0..6 {
        puzzles.push(Puzzle::CustomChart("Île 島".into(), random_chart(7, &mut rng).into()));
    }

    let mut codes = Vec::new();
    for puzzle in puzzles {
        let has_score: bool = rng.random();
        let score = if has_score {
            Some(rng.random_range(1..300))
        } else {
            None
        };
        codes.push(ShareCode { puzzle, score });
    }
    codes
}

#[test]
fn a_code_is_found_in_what_people_paste() {
    // The code takes the place of the `@`.
    let messages = [
        "@",
        "code @\n",
        "Drat! 3 stars, try https://a.example/?code=@.",
        "“@”",
        "?run=open%20@",
        "来@吧",
    ];
    for code in sample_codes() {
        let word = code.to_string();
        let on_two_lines = format!("{}\r\n> {}", &word[..7], &word[7..]);
        for message in messages {
            for form in [&word, &word.to_lowercase(), &on_two_lines] {
                assert_eq!(message.replace('@', form).parse(), Ok(code.clone()), "{message} {form}");
            }
        }
    }
}

#[test]
fn the_code_of_a_random_voyage_is_short() {
    let code = ShareCode {
        puzzle: Puzzle::RandomVoyage(Seed(u32::MAX.into()), None),
        score: Some(99),
    };
    assert!(code.to_string().len() <= 22);
}

#[test]
fn the_code_of_the_largest_chart_can_be_read_back() {
    let first_row = format!("SH{}", "~.".repeat(31));
    let other_rows = format!("/{}", ".~".repeat(32)).repeat(63);
    let chart = chart_from_rows(&format!("{first_row}{other_rows}"));
    let code = ShareCode::from(Puzzle::CustomChart("島".repeat(48), chart.into()));
    assert_eq!(code.to_string().parse(), Ok(code));
}

/// The word with each typo that can be made at this index. Some of the results may equal the word.
fn typos_at(word: &str, index: usize) -> Vec<String> {
    let before = &word[..index];
    let letter = &word[index..=index];
    let after = &word[index + 1..];

    let cut = before.to_string();
    let missing = format!("{before}{after}");
    let doubled = format!("{before}{letter}{letter}{after}");
    let mut typos = vec![cut, missing, doubled];
    for wrong_letter in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars() {
        typos.push(format!("{before}{wrong_letter}{after}"));
    }
    if let Some((next_letter, rest)) = after.split_at_checked(1) {
        typos.push(format!("{before}{next_letter}{letter}{rest}"));
    }
    typos
}

#[test]
fn a_code_with_a_letter_wrong_missing_doubled_or_swapped_or_cut_anywhere_is_refused() {
    for code in sample_codes() {
        let word = code.to_string();
        for index in 0..word.len() {
            for typed in typos_at(&word, index) {
                if typed != word {
                    assert!(typed.parse::<ShareCode>().is_err(), "{typed} for {word}");
                }
            }
        }
        let cut_short = &word[..word.len() - 2];
        assert_eq!(cut_short.parse::<ShareCode>(), Err(ShareCodeError::Damaged));
    }
}

#[test]
fn text_that_has_no_code_or_is_too_long_is_refused() {
    assert_eq!("".parse::<ShareCode>(), Err(ShareCodeError::Missing));
    assert_eq!("a dry dock".parse::<ShareCode>(), Err(ShareCodeError::Missing));
    assert_eq!("x".repeat(20_000).parse::<ShareCode>(), Err(ShareCodeError::TooLong));
}

#[test]
fn opening_ones_own_code_does_not_show_a_boards_answer_without_counting_as_help() {
    let store = in_memory_store();
    let mut original = start_hunt(GamePlan::Hunt(HuntVariant::Sonar), &store);
    let code = original.share_code().unwrap();
    let mut opened = start_hunt(code.puzzle.clone(), &store);
    assert!(opened.header().is_same_game(original.header()));
    assert!(opened.header().may_set_record());

    let ships = opened.hunt().ships();
    let empty_square = HUNT_BOARD_SIZE.squares().find(|square| !ships.contains(square));
    opened.call_square(empty_square.unwrap());
    sink_all(&mut opened);
    sink_all(&mut original);

    let opened_again = start_hunt(code.puzzle, &store);
    assert!(original.header().help.contains(&HelpKind::Answer));
    assert!(opened_again.header().help.contains(&HelpKind::Answer));
    assert_eq!(opened.share_code().unwrap().score, Some(6));
    assert_eq!(original.share_code().unwrap().score, None);
}

#[test]
fn a_voyages_code_leads_to_its_start_with_the_help_that_it_has_had() {
    let store = in_memory_store();
    let easy_voyage = GamePlan::Sail(ChartChoice::Random(Some(VoyageDifficulty::Easy)));
    let mut original = start_voyage(easy_voyage, &store);
    let heading = original.hint_task().unwrap().run().unwrap().heading().unwrap();
    original.record_hint_used();
    original.apply_order(SailOrder::Steer(heading)).unwrap();

    let code = ShareCode {
        score: Some(20),
        ..original.share_code().unwrap()
    };
    let opened = start_voyage(GamePlan::Puzzle(Box::new(code)), &store);
    assert!(matches!(
        original.share_code().unwrap().puzzle,
        Puzzle::RandomVoyage(..)
    ));
    assert!(opened.state().sail.current_moves().is_empty());
    assert!(opened.header().help.contains(&HelpKind::Hint));
    assert_eq!(opened.header().to_beat, Some(20));
    assert_eq!(store.games(None).count(), 1);
}

#[test]
fn the_first_finish_counts_and_only_one_on_its_own_day_builds_the_streak() {
    let store = in_memory_store();
    let today = today();
    let yesterday = Day::from_days_since_epoch(today.days_since_epoch() - 1).unwrap();
    sink_all(&mut start_hunt(Puzzle::DailySonar(yesterday), &store));
    assert_eq!(load_calendar(&store).streak(today).current, 0);

    let mut first = start_voyage(Puzzle::DailyVoyage(today), &store);
    assert_eq!(
        load_calendar(&store).progress(today, DailyKind::Voyage),
        Some(&DailyProgress::InProgress)
    );
    sail_par_route(&mut first);

    let plan = first.play_again().plan;
    let mut second = start_voyage(plan, &store);
    sail_par_route(&mut second);
    assert_eq!(second.header().daily, Some(today));
    assert!(!second.header().may_set_record());

    let calendar = load_calendar(&store);
    let progress = calendar.progress(today, DailyKind::Voyage);
    assert!(matches!(progress, Some(DailyProgress::Finished(finish)) if !finish.is_helped));
    assert_eq!(calendar.streak(today).current, 1);
}

/// The voyages that could still set a record, and whose route the editor would show.
fn voyages_revealed_by(editor: &ChartEditor) -> Vec<StoredGame> {
    let eligible = editor.record_eligible_voyages().flatten();
    eligible.filter(|game| editor.reveals_route_of(game)).collect()
}

#[test]
fn the_editor_knows_the_unfinished_voyage_whose_route_it_would_show() {
    let store = in_memory_store();
    let draft = ChartDraft::default();
    let mut on_same_chart = start_voyage(GamePlan::Sail(ChartChoice::Own(Box::new(draft.clone()))), &store);
    on_same_chart.apply_order(SailOrder::Steer(Heading::East)).unwrap();
    start_voyage(Puzzle::Voyage(1), &store);

    let mut editor = ChartEditor::new(&store, None, draft);
    editor.draft.paint_square(Brush::Land, Square::new(0, 0)).unwrap();
    let mut revealed = voyages_revealed_by(&editor);
    assert_eq!(revealed.len(), 1);

    editor.mark_as_helped(revealed.remove(0));
    assert_eq!(voyages_revealed_by(&editor).len(), 0);
    assert_eq!(editor.record_eligible_voyages().flatten().count(), 1);
    assert_eq!(store.games(None).count(), 2);
}

#[test]
fn the_editor_never_overwrites_a_hand_written_chart_and_never_uses_a_title_as_a_path() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let charts_folder = home.path().join("charts");
    let hand_written = charts_folder.join("cove.txt");
    let text = "# my notes\nS~\n~H\n";
    std::fs::create_dir(&charts_folder).unwrap();
    std::fs::write(&hand_written, text).unwrap();

    let own_chart = store.own_charts().next().unwrap();
    let mut editor = ChartEditor::new(&store, Some(own_chart.file), own_chart.draft.unwrap());
    editor.draft.title = "../../escape".into();
    editor.commit_change();
    editor.draft.paint_square(Brush::Land, Square::new(1, 0)).unwrap();
    editor.commit_change();
    editor.undo();
    editor.redo();

    let titles: Vec<String> = store.own_charts().map(|chart| chart.draft.unwrap().title).collect();
    assert_eq!(titles.len(), 2, "{titles:?}");
    assert_eq!(std::fs::read_to_string(&hand_written).unwrap(), text);
    assert!(store.own_charts().any(|chart| chart.draft.unwrap() == editor.draft));

    import_chart_file(&hand_written, read_chart_file(&hand_written), &store).unwrap();
    editor.delete();
    assert_eq!(store.own_charts().count(), 1);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_daily_voyage_and_a_draft_in_format_2_load_with_nothing_lost() {
    let store = Store::in_folder(&fixtures_folder("v2"));
    let game = store.daily_games().next().unwrap();
    let code = ShareCode {
        puzzle: Puzzle::DailyVoyage("2026-12-21".parse().unwrap()),
        score: Some(16),
    };
    assert_eq!(ShareCode::from_game(&game.header, &game.state), Some(code));
    assert_eq!(game.header.to_beat, Some(20));

    let draft = store.own_charts().next().unwrap().draft.unwrap();
    assert_eq!(draft.title, "Gull Rock");
    assert_eq!(draft.terrain.size().area(), 12);
}
