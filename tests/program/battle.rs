//! Tests of text Battles on one machine, and of their reviews.

use crate::inputs::every_battle_square;
use crate::test_home::TestHome;

#[test]
fn bad_input_names_its_cause_and_costs_no_turn() {
    let input = "A1 B2\nA1 A3\nH1 L1\nwhat\nA5-A1\nA2 D2\nrandom\nK1\n\n5a\nA 5\n\u{1b}[2J\n";
    let output = TestHome::new().run("battle --text --seed 3", input);
    for cause in [
        "not in one row or column",
        "is 5 squares long",
        "off the board",
        "\"what\" is not a square",
        "overlap the Carrier",
        "K1 is off the board",
        "A5 has already been fired at",
    ] {
        output.assert_stdout_contains(cause);
    }

    assert!(output.shot_lines()[0].starts_with("You A5 "));
    assert_eq!(output.shot_lines().len(), 2);
    assert!(!output.stdout.contains('\u{1b}'));

    for label in [
        "Your ships",
        "Your hits and misses",
        "Lieutenant's guesses",
        "Enemy afloat: Carrier 5",
        "Rules: Classic",
    ] {
        output.assert_stdout_contains(label);
    }
}

#[test]
fn a_seed_gives_the_same_game_whatever_is_stored_and_wherever_it_is_resumed() {
    let args = "battle --text --seed 9 --opponent admiral";
    let squares = every_battle_square();
    let whole_input = format!("random\n{}", squares.concat());

    let whole_game = TestHome::new().run(args, &whole_input);
    assert!(whole_game.shot_lines().last().unwrap().starts_with("Admiral wins in "));
    let revealed_fleet = whole_game.stdout.split("Admiral's fleet").nth(1).unwrap();
    assert!(revealed_fleet.contains(" S"), "the ships still afloat are shown");

    // This home has an earlier game, which the Admiral must not learn from.
    let home = TestHome::new();
    home.run("battle --text --opponent admiral", &whole_input);
    let first_part = home.run(args, format!("random\n{}", squares[..12].concat()));
    let second_part = home.run("battle --text --resume", squares[12..].concat());
    assert_eq!(
        [first_part.shot_lines(), second_part.shot_lines()].concat(),
        whole_game.shot_lines()
    );
}

/// Seeds are shared between players and platforms, so their meaning must not drift by accident.
#[test]
fn seeds_keep_their_meaning() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "random\nA1\n");
    home.run("hunt --text --seed 1", "0\n0\n");

    let games = home.saved_games();
    assert_eq!(
        games[0]["setup"]["fleets"].to_string(),
        r#"["D4-D8 E9-H9 F7-H7 B6-B8 E6-E7","D10-H10 D7-G7 F3-H3 D1-D3 D5-E5"]"#
    );
    assert_eq!(
        games[1]["setup"]["ships"].to_string(),
        r#"["8,3","6,4","5,4","2,0","0,5"]"#
    );
    assert_eq!(
        home.run("sail --random --seed 3 --solve", "").stdout,
        "par 30\nwwwswwwnwwssweeseeennwsssssssw\n"
    );
}

#[test]
fn two_players_fire_salvos() {
    let args = "battle --text --size 5x5 --fleet 2,1 --turn salvo --opponent human --apart";
    let input = "A1 A2\nC1\nE4 E5\nA5\nE4\nE4 E5\nB3\nA5 C3\n";
    let output = TestHome::new().run(args, input);

    let expected = [
        "Player 1 E4 HIT",
        "Player 1 E5 HIT, sank the Destroyer",
        "Player 2 B3 MISS",
        "Player 1 A5 HIT, sank the Gunboat",
        "Player 1 wins in 3 shots",
    ];
    assert_eq!(output.shot_lines(), expected);
    output.assert_stdout_contains("This turn takes 2 squares, not 1");
}

#[test]
fn hints_and_odds_mark_the_game_as_helped() {
    let home = TestHome::new();
    let output = home.run("battle --text", "random\nodds\nhint\nA1\n");
    output.assert_stdout_contains("\n 1   8  11  14");
    output.assert_stdout_contains("Try ");
    output.assert_stdout_contains("against a random fleet");
    assert_eq!(home.saved_games()[0]["help"], serde_json::json!(["hint", "odds"]));
}

#[test]
fn only_a_finished_battle_is_reviewed() {
    let home = TestHome::new();
    home.run("review --text", "")
        .assert_stderr_contains("no finished Battle");

    home.run("battle --text --seed 4 --opponent admiral", "random\nA1\n");
    home.run("hunt --text", "0\n0\n");
    for (path, cause) in home.game_files().iter().zip(["unfinished", "only a Battle"]) {
        let file_name = path.file_name().unwrap().display();
        let output = home.run(&format!("review --text games/{file_name}"), "");
        output.assert_failed(1, cause);
        assert!(output.stdout.is_empty());
    }

    let rest_of_game = home.run("battle --text --resume", every_battle_square().concat());
    let later_shots = rest_of_game.lines_where(|line| line.starts_with("You ") && !line.contains("win"));
    let shot_count = 1 + later_shots.len();

    let review = home.run("review --text", "");
    assert_eq!(review.lines_where(|line| line.contains(" best ")).len(), shot_count);
    for text in [
        "\nAccuracy ",
        "\nLuck ",
        "Mistake: ",
        "its hiding, not chance",
        "The Admiral needs ",
    ] {
        review.assert_stdout_contains(text);
    }
    assert!(!home.run("review --text --player 2", "").stdout.contains("Mistake"));
}

#[test]
fn ships_are_placed_and_squares_named_as_people_type_them() {
    let home = TestHome::new();
    let input = "B3 down\nA1 H\nc4 to c2\nJ1 J2 J3\nE5—F5\n(A,5)\nB5.\nＣ５\nА5\nexit\nD5\n";
    let output = home.run("battle --text", input);

    let games = home.saved_games();
    assert_eq!(games[0]["setup"]["fleets"][0], "B3-B7 A1-D1 C2-C4 J1-J3 E5-F5");
    assert_eq!(games[0]["setup"]["bows"][0], "B3 A1 C4 J1 E5");

    let own_shots = output.lines_where(|line| line.starts_with("You "));
    let fired_squares: Vec<&str> = own_shots.iter().map(|line| &line[4..6]).collect();
    assert_eq!(fired_squares, ["A5", "B5", "C5"]);
    assert_eq!(output.exit_code, Some(0));
    output.assert_stdout_contains("is a Cyrillic letter");
}

#[test]
fn the_placement_that_is_suggested_after_a_refused_one_is_accepted() {
    let args = "battle --text --preset russian";
    // There is one for each ship of the fleet. The last but one has a Cyrillic letter.
    let wrong_placements = [
        "what", "A1", "A1 B2", "J10 down", "", "A1 A2 A4", "A1", "K1", "А1", "B1",
    ];

    let mut suggestions = String::new();
    for wrong_placement in wrong_placements {
        let output = TestHome::new().run(args, format!("{suggestions}{wrong_placement}\n"));
        let from_suggestion_on = output.stdout.split(". Try ").nth(1).unwrap();
        suggestions += from_suggestion_on.split_inclusive('\n').next().unwrap();
    }

    let output = TestHome::new().run(args, suggestions);
    output.assert_stdout_ends_with("Your shot: \n");
}
