use crate::test_home::{TestHome, every_battle_square};

#[test]
fn bad_input_names_its_cause_and_costs_no_turn() {
    let input = "A1 B2\nA1 A3\nH1 L1\nwhat\nA5-A1\nA2 D2\nrandom\nK1\n\n5a\nA 5\n\u{1b}[2J\n";
    let ran = TestHome::new().run("battle --text --seed 3", input);
    for cause in [
        "not in one row or column",
        "is 5 squares long",
        "off the board",
        "\"what\" is not a square",
        "overlap the Carrier",
        "K1 is off the board",
        "A5 has already been fired at",
    ] {
        assert!(ran.stdout.contains(cause), "{cause}");
    }
    assert!(
        ran.shot_lines()[0].starts_with("You A5 ") && ran.shot_lines().len() == 2 && !ran.stdout.contains('\u{1b}')
    );
    for shown in [
        "Your ships",
        "Your hits and misses",
        "Lieutenant's guesses",
        "Enemy afloat: Carrier 5",
        "Rules: Classic",
    ] {
        assert!(ran.stdout.contains(shown), "{shown}");
    }
}

#[test]
fn a_seed_gives_the_same_game_whatever_is_stored_and_wherever_it_is_resumed() {
    let (args, squares) = ("battle --text --seed 9 --opponent admiral", every_battle_square());
    let whole = TestHome::new().run(args, format!("random\n{}", squares.concat()));
    assert!(whole.shot_lines().last().unwrap().starts_with("Admiral wins in "));
    assert!(
        whole.stdout.split("Admiral's fleet").nth(1).unwrap().contains(" S"),
        "the survivors are shown"
    );

    let home = TestHome::new();
    home.run(
        "battle --text --opponent admiral",
        format!("random\n{}", squares.concat()),
    );
    let first = home.run(args, format!("random\n{}", squares[..12].concat()));
    let second = home.run("battle --text --resume", squares[12..].concat());
    assert_eq!([first.shot_lines(), second.shot_lines()].concat(), whole.shot_lines());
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
    let input = "A1 A2\nC1\nE4 E5\nA5\nE4\nE4 E5\nB3\nA5 C3\n";
    let ran = TestHome::new().run(
        "battle --text --size 5x5 --fleet 2,1 --turn salvo --opponent human --apart",
        input,
    );
    let expected = [
        "Player 1 E4 HIT",
        "Player 1 E5 HIT, sank the Destroyer",
        "Player 2 B3 MISS",
        "Player 1 A5 HIT, sank the Gunboat",
        "Player 1 wins in 3 shots",
    ];
    assert_eq!(ran.shot_lines(), expected);
    assert!(ran.stdout.contains("This turn takes 2 squares, not 1"));
}

#[test]
fn hints_and_odds_mark_the_game_as_helped() {
    let home = TestHome::new();
    let ran = home.run("battle --text", "random\nodds\nhint\nA1\n");
    assert!(
        ran.stdout.contains("\n 1   8  11  14")
            && ran.stdout.contains("Try ")
            && ran.stdout.contains("against a random fleet")
    );
    assert_eq!(home.saved_games()[0]["help"], serde_json::json!(["hint", "odds"]));
}

#[test]
fn only_a_finished_battle_is_reviewed() {
    let home = TestHome::new();
    assert!(home.run("review --text", "").stderr.contains("no finished Battle"));
    home.run("battle --text --seed 4 --opponent admiral", "random\nA1\n");
    home.run("hunt --text", "0\n0\n");
    for (file, cause) in home.game_files().iter().zip(["unfinished", "only a Battle"]) {
        let ran = home.run(
            &format!("review --text games/{}", file.file_name().unwrap().display()),
            "",
        );
        assert!(
            ran.exit_code == Some(1) && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
    let rest = home.run("battle --text --resume", every_battle_square().concat());
    let fired = 1 + rest
        .lines_where(|line| line.starts_with("You ") && !line.contains("win"))
        .len();
    let review = home.run("review --text", "");
    assert_eq!(review.lines_where(|line| line.contains(" best ")).len(), fired);
    for shown in [
        "\nAccuracy ",
        "\nLuck ",
        "Mistake: ",
        "its hiding, not chance",
        "The Admiral needs ",
    ] {
        assert!(review.stdout.contains(shown), "{shown}");
    }
    assert!(!home.run("review --text --player 2", "").stdout.contains("Mistake"));
}

#[test]
fn ships_are_placed_and_squares_named_as_people_type_them() {
    let home = TestHome::new();
    let ran = home.run(
        "battle --text",
        "B3 down\nA1 H\nc4 to c2\nJ1 J2 J3\nE5—F5\n(A,5)\nB5.\nＣ５\nА5\nexit\nD5\n",
    );
    assert!(home.saved_games()[0]["setup"]["fleets"][0] == "B3-B7 A1-D1 C2-C4 J1-J3 E5-F5");
    assert!(home.saved_games()[0]["setup"]["bows"][0] == "B3 A1 C4 J1 E5");
    let fired: Vec<&str> = ran
        .lines_where(|line| line.starts_with("You "))
        .iter()
        .map(|line| &line[4..6])
        .collect();
    assert_eq!((fired, ran.exit_code), (vec!["A5", "B5", "C5"], Some(0)));
    assert!(ran.stdout.contains("is a Cyrillic letter"));
}

#[test]
fn the_advice_after_a_refused_ship_is_itself_taken() {
    let (args, mut input) = ("battle --text --preset russian", String::new());
    for wrong in [
        "what", "A1", "A1 B2", "J10 down", "", "A1 A2 A4", "A1", "K1", "А1", "B1",
    ] {
        let refused = TestHome::new().run(args, format!("{input}{wrong}\n")).stdout;
        input += refused
            .split(". Try ")
            .nth(1)
            .unwrap()
            .split_inclusive('\n')
            .next()
            .unwrap();
    }
    assert!(TestHome::new().run(args, input).stdout.ends_with("Your shot: \n"));
}
