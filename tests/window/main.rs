//! Whole games in a real window under Xvfb, by real clicks and keys, checked by the transcript and by pixels.

#![cfg(target_os = "linux")]

mod desktop;
mod environments;
mod screenshot;

use desktop::{GameWindow, VirtualDesktop};
use screenshot::{PixelArea, Screenshot};

/// The squares of the second fleet in the only stored game.
fn enemy_squares(desktop: &VirtualDesktop) -> Vec<(usize, usize)> {
    let files = std::fs::read_dir(desktop.home.path().join("games"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let file = files.into_iter().find(|path| path.extension().is_some()).unwrap();
    let game: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let square = |name: &str| {
        (
            usize::from(name.as_bytes()[0] - b'A'),
            name[1..].parse::<usize>().unwrap() - 1,
        )
    };
    let berths = game["setup"]["fleets"][1]
        .as_str()
        .unwrap()
        .split(' ')
        .map(|berth| berth.split_once('-').unwrap());
    let berths = berths.map(|(bow, stern)| (square(bow), square(stern)));
    berths
        .flat_map(|(bow, stern)| (bow.0..=stern.0).flat_map(move |col| (bow.1..=stern.1).map(move |row| (col, row))))
        .collect()
}

fn battle_board(game: &GameWindow) -> PixelArea {
    game.wait_for_screenshot("the enemy's waters, on the right", |picture| {
        picture.find_board().filter(|board| board.x.start > picture.width / 3)
    })
}

#[test]
fn hunt_from_the_menu_to_game_over_and_out() {
    let desktop = VirtualDesktop::new();
    let printed = desktop.run_text_game("hunt --text --seed 5", "");
    let rows = printed.lines().skip(1).take(10).enumerate();
    let ships: Vec<(usize, usize)> = rows
        .flat_map(|(row, line)| line.match_indices('S').map(move |(at, _)| (at / 2 - 1, row)))
        .collect();

    let mut game = desktop.open("hunt --seed 5");
    let board = game.wait_for_screenshot("the board", Screenshot::find_board);
    assert!(board.x.contains(&640) && board.y.contains(&400));
    assert_eq!(
        game.wait_for_screenshot("the board", |picture| Some(picture.count_deck_pixels(&board))),
        0,
        "the ships are hidden"
    );
    game.press_keys("F3");
    game.wait_for_screenshot("the ships", |picture| {
        (picture.count_deck_pixels(&board) > 0).then_some(())
    });
    for (typed, refusal) in [("12 3", "Invalid column"), ("3 x", "Invalid row")] {
        game.type_line(typed);
        assert_eq!(game.next_line(), refusal);
    }
    game.press_keys("Right Down Return");
    assert!(game.next_line().starts_with("1,1 "));
    for &(col, row) in &ships {
        game.click(board.square_centre((col, row), 10));
        assert_eq!(game.next_line(), format!("{col},{row} HIT"));
    }
    assert_eq!(game.next_line(), "GAME OVER!");

    game.press_keys("Return");
    game.type_line("9 9");
    assert!(game.next_line().starts_with("9,9 "));
    game.press_keys("Escape m 2 Return");
    game.type_line("8 8");
    assert!(game.next_line().starts_with("8,8 "));
    game.press_keys("Escape m q");
    assert_eq!(
        (game.exit_status(), game.kill_and_read_stderr().as_str()),
        (Some(0), ""),
        "a normal run prints no noise, even with no sound device"
    );
}

#[test]
fn battle_by_mouse_alone_with_a_review() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("battle --seed 5 --opponent admiral");
    let board = game.wait_for_screenshot("the board", Screenshot::find_board);
    (0..5).for_each(|ship| game.click(board.square_centre((0, 2 * ship), 10)));
    game.move_mouse_then(board.square_centre((9, 9), 10), "sleep 0.5");
    game.move_mouse_then(board.square_centre((0, 8), 10), "mousedown 1");
    game.move_mouse_then(board.square_centre((7, 9), 10), "mouseup 1");
    // Fire is where Start was, and the second click must not press it.
    game.move_mouse_then(
        game.wait_for_screenshot("Start", Screenshot::find_primary_button)
            .centre(),
        "click --repeat 2 --delay 60 1",
    );

    let board = battle_board(&game);
    // A double click must be known for one even when it wakes a window that has been at rest.
    game.move_mouse_then(board.square_centre((9, 9), 10), "sleep 1.5");
    game.xdotool("click --repeat 2 --delay 60 1");
    assert!(game.next_line().starts_with("You J10 "));
    assert!(game.next_line().starts_with("Admiral "));
    game.wait_for_screenshot("no enemy ship, once the splash has faded", |picture| {
        (picture.count_deck_pixels(&board) == 0).then_some(())
    });
    let targets: Vec<_> = enemy_squares(&desktop)
        .into_iter()
        .filter(|&square| square != (9, 9))
        .collect();
    targets
        .iter()
        .for_each(|&square| game.click(board.square_centre(square, 10)));
    assert_eq!(
        game.next_line_where(|line| line.contains(" win")),
        format!("You win in {} shots", targets.len() + 1)
    );

    game.press_keys("v");
    let is_good = |pixel| pixel == [0x5c, 0xc8, 0xb8];
    game.wait_for_screenshot("the review's bars", |picture| {
        (400..560).find(|&y| (700..1240).filter(|&x| is_good(picture.pixel_at((x, y)))).count() > 200)
    });
    assert_eq!(game.kill_and_read_stderr(), "");
}

#[test]
fn sail_to_both_endings_and_through_a_voyage() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("");
    game.press_keys("3 Return s Left w w w");
    let lines: Vec<String> = (0..5).map(|_| game.next_line()).collect();
    assert_eq!(
        lines,
        [
            "south 5,6",
            "west 4,6",
            "north 4,5",
            "north 4,4",
            "CRASH!!! You boat begins to sink!"
        ]
    );
    game.press_keys("Return s s s s s");
    assert_eq!(
        game.next_line_where(|line| !line.starts_with("south")),
        "ARGGGH!!!...you have been lost at sea!!!"
    );
    drop(game);

    let solved = desktop.run_text_game("sail --voyage 6 --solve", "");
    let route = solved
        .lines()
        .nth(1)
        .unwrap()
        .chars()
        .map(|heading| ["Up", "Down", "Right", "Left"]["nsew".find(heading).unwrap()]);
    let mut game = desktop.open("sail --voyage 6");
    game.press_keys(&route.collect::<Vec<_>>().join(" "));
    assert_eq!(game.next_line_where(|line| !line.contains(',')), "Safe in harbour!");
}

#[test]
fn wasd_goes_by_position_on_a_french_keyboard() {
    let desktop = VirtualDesktop::new();
    desktop.run_tool("setxkbmap", "fr");
    let mut game = desktop.open("sail");
    // The X key codes of the keys in the A, S, D and W positions.
    game.press_keys("38 39 40 25");
    assert_eq!(
        [(); 4].map(|()| game.next_line()),
        ["west 4,5", "south 4,6", "east 5,6", "north 5,5"]
    );
}

#[test]
fn a_salvo_game_by_keyboard_alone() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("battle --size 8x8 --fleet 4,4,4 --turn salvo --seed 3 --opponent cadet");
    game.press_keys("F5 Return Return Right Return Return Right Return Down Return Return");
    let shots: Vec<String> = (0..3).map(|_| game.next_line()[..6].into()).collect();
    assert_eq!(shots, ["You A1", "You C1", "You C2"], "B1 was marked and then unmarked");

    // Two spare squares fill up the last salvo, and the win leaves them unfired.
    let (ships, fired) = (enemy_squares(&desktop), [(0, 0), (2, 0), (2, 1)]);
    let spare = (0..8)
        .map(|col| (col, 7))
        .filter(|square| !ships.contains(square))
        .take(2);
    let mut targets: Vec<_> = ships.iter().copied().filter(|square| !fired.contains(square)).collect();
    let needed = targets.len();
    targets.extend(spare);
    let (mut afloat, mut aimed) = (3, 0);
    while aimed < needed {
        let enemy_afloat = ships
            .chunks(4)
            .filter(|ship| ship.iter().any(|square| targets[aimed..].contains(square)))
            .count();
        afloat -= (0..enemy_afloat)
            .filter(|_| game.next_line_where(|line| line.starts_with("Cadet")).contains("sank"))
            .count();
        for &(col, row) in &targets[aimed..aimed + afloat] {
            game.type_line(&format!("{}{}", char::from(b'a' + col as u8), row + 1));
        }
        game.press_keys("Return");
        aimed += afloat;
    }
    assert_eq!(
        game.next_line_where(|line| line.contains(" win")),
        format!("You win in {} shots", 3 + needed)
    );
}

#[test]
fn two_players_with_a_curtain_between() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("battle --size 5x5 --fleet 2 --opponent human");
    // Under the scoreboard, which pictures the ships but not where they lie.
    let left = PixelArea { x: 0..430, y: 150..800 };
    let pass = |game: &GameWindow| {
        let button = game.wait_for_screenshot("the curtain", |picture| {
            let button = picture.find_primary_button().filter(|button| button.x.len() > 200)?;
            assert_eq!(picture.count_deck_pixels(&left), 0, "a fleet shows through the curtain");
            // On the other board a fading splash passes through the grey of a deck, but a ship would stay.
            (picture.count_deck_pixels(&PixelArea {
                x: 0..1040,
                y: 150..800,
            }) == 0)
                .then_some(button)
        });
        game.click(button.centre());
    };
    for berth in ["a1 a2", "d5 e5"] {
        game.type_line(berth);
        game.press_keys("Return");
        pass(&game);
        game.wait_for_screenshot("the curtain gone", |picture| {
            picture
                .find_primary_button()
                .is_none_or(|button| button.x.len() < 200)
                .then_some(())
        });
    }
    for (square, line) in [
        ("d5", "Player 1 D5 HIT"),
        ("c3", "Player 2 C3 MISS"),
        ("e5", "Player 1 E5 HIT, sank the Destroyer"),
    ] {
        game.wait_for_screenshot("the player's own fleet", |picture| {
            (picture.count_deck_pixels(&left) > 0).then_some(())
        });
        game.type_line(square);
        assert_eq!(game.next_line(), line);
        if !line.contains("sank") {
            pass(&game);
        }
    }
    assert_eq!(game.next_line(), "Player 1 wins in 2 shots");
}

#[test]
fn the_square_under_the_pointer_is_hit_at_any_size_and_scale() {
    let desktop = VirtualDesktop::new();
    for (scale, width, height) in [("1", 800, 600), ("1.5", 1500, 1100), ("2", 1700, 1300)] {
        let mut game = desktop.open_scaled("hunt --seed 1", scale);
        let before = game.wait_for_screenshot("the board", Screenshot::find_board);
        game.resize(width, height);
        let is_refitted = |board: &PixelArea| *board != before && board.centre().0.abs_diff(width / 2) < 4;
        let board = game.wait_for_screenshot("the board refitted", |picture| picture.find_board().filter(is_refitted));
        for ((x, y), name) in [
            ((board.x.start + 3, board.y.start + 5), "0,0 "),
            ((board.x.end - 4, board.y.end - 6), "9,9 "),
            (board.square_centre((6, 2), 10), "6,2 "),
        ] {
            game.click((x, y));
            assert!(game.next_line().starts_with(name), "{name} at scale {scale}");
        }
    }
}

#[test]
fn a_game_passes_between_the_terminal_and_the_window() {
    let desktop = VirtualDesktop::new();
    desktop.run_text_game("sail --text --voyage 1", "e\n");
    desktop.run_text_game("sail --text", "s\n");
    let mut game = desktop.open("");
    game.press_keys("Return d");
    assert_eq!(game.next_line(), "east 3,1", "Continue passes over free sailing");
    drop(game);
    assert!(
        desktop
            .run_text_game("sail --text --resume", "")
            .starts_with("First Light: moves 2")
    );
}

#[test]
fn a_window_hosts_a_terminal_and_goes_on_after_being_killed() {
    use std::io::Write;
    use std::process::Stdio;
    let (desktop, other_home) = (VirtualDesktop::new(), tempfile::tempdir().unwrap());
    let mut game = desktop.open("battle --host --listen 127.0.0.1:0 --size 5x5 --fleet 2 --first you --name Ann");
    let mut terminal = std::process::Command::new(env!("CARGO_BIN_EXE_dead-reckoning"));
    terminal
        .args(["battle", "--text", "--name", "Bo", "--join", &game.invite_link])
        .env("DEAD_RECKONING_HOME", other_home.path());
    let mut terminal = desktop::KillOnDrop(terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    terminal
        .0
        .stdin
        .take()
        .unwrap()
        .write_all(b"B2 B3\nsay hello\nE5\n")
        .unwrap();

    assert_eq!([game.next_line(), game.next_line()], ["Bo is here", "Bo says: hello"]);
    game.wait_for_screenshot("the board", Screenshot::find_board);
    game.press_keys("F5 Return");
    assert_eq!(game.next_line(), "You fire first");
    game.click(battle_board(&game).square_centre((1, 1), 5));
    assert_eq!(game.next_line(), "You B2 HIT");
    assert!(game.next_line().starts_with("Bo E5 "));
    drop(game);
    // At the end of its input the terminal waits for its turn, and so is still there.
    let mut game = desktop.open("battle --resume");
    assert_eq!(game.next_line(), "Bo is here");
    game.click(battle_board(&game).square_centre((1, 2), 5));
    assert_eq!(
        // The terminal may have left before the shell is seen to land.
        [(); 3].map(|()| game.next_line_where(|line| line != "Bo is away")),
        [
            "You B3 HIT, sank the Destroyer",
            "You win in 2 shots",
            "Fleets verified"
        ]
    );
    let printed = std::io::read_to_string(terminal.0.stdout.take().unwrap()).unwrap();
    assert!(printed.ends_with("Ann wins in 2 shots\nFleets verified\n"), "{printed}");
}

#[test]
fn records_continue_replay_and_delete_games_and_settings_last() {
    let desktop = VirtualDesktop::new();
    desktop.run_text_game("sail --text --voyage 1", "e\n");
    let mut game = desktop.open("");
    let open_past_games = |game: &GameWindow| {
        game.press_keys("r 3");
        game.wait_for_screenshot("Continue beside the list", |picture| {
            picture.find_primary_button().filter(|button| button.x.start > 900)
        });
    };
    for (key, line) in [("c", "east 3,1"), ("p", "east 2,1")] {
        open_past_games(&game);
        game.press_keys(&format!("{key} d Escape m"));
        assert_eq!(game.next_line(), line);
    }
    let stored = || std::fs::read_dir(desktop.home.path().join("games")).unwrap().count();
    open_past_games(&game);
    game.press_keys("y Delete Delete y Delete y");
    game.wait_for_screenshot("one game deleted", |_| (stored() == 1).then_some(()));
    game.press_keys("Escape 1 c a Return Escape m q");
    assert_eq!((game.exit_status(), stored()), (Some(0), 1));
    let settings = std::fs::read_to_string(desktop.home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("fleet = \"5,5,4,3,3,2\""), "{settings}");
}
