//! Tests that play whole games in the window.

use crate::desktop::{KillOnDrop, PROGRAM, VirtualDesktop};
use crate::game_window::GameWindow;
use crate::screenshot::{PixelArea, Point, Screenshot, Square};
use crate::waiting::wait_until;
use std::fs;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// The `xdotool` command for a double click.
const DOUBLE_CLICK: &str = "click --repeat 2 --delay 60 1";

/// Reads the name of a square in Battle, such as `B7`.
fn parse_square(name: &str) -> Square {
    let col = usize::from(name.as_bytes()[0] - b'A');
    let row_number: usize = name[1..].parse().unwrap();
    Square::new(col, row_number - 1)
}

/// The name of a square in Battle as it is typed, such as `b7`.
fn square_name(square: Square) -> String {
    let letter = char::from(b'a' + square.col as u8);
    format!("{letter}{}", square.row + 1)
}

/// The squares of the computer's fleet, ship by ship. They are read from the file of the only saved game.
fn enemy_squares(desktop: &VirtualDesktop) -> Vec<Square> {
    let entries = fs::read_dir(desktop.home.path().join("games")).unwrap();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    let game_path = paths.find(|path| path.extension().is_some()).unwrap();
    let game: serde_json::Value = serde_json::from_slice(&fs::read(game_path).unwrap()).unwrap();

    // A fleet is written like "D4-D8 E9-H9".
    let fleet = game["setup"]["fleets"][1].as_str().unwrap();
    let mut squares = Vec::new();
    for placement in fleet.split(' ') {
        let (first_name, last_name) = placement.split_once('-').unwrap();
        let first = parse_square(first_name);
        let last = parse_square(last_name);
        for col in first.col..=last.col {
            for row in first.row..=last.row {
                squares.push(Square::new(col, row));
            }
        }
    }
    squares
}

/// Waits until a Battle has begun, which is when the largest board is on the right. Returns that board.
#[track_caller]
fn wait_for_enemy_board(game: &GameWindow) -> PixelArea {
    game.wait_to_find("the enemy board, on the right", |screenshot| {
        let board = screenshot.find_board()?;
        let is_on_the_right = board.x.start > screenshot.width / 3;
        is_on_the_right.then_some(board)
    })
}

/// The squares that have a ship in the first board that a text Hunt printed.
fn ships_in_printed_hunt(printed: &str) -> Vec<Square> {
    let mut ships = Vec::new();
    let board_lines = printed.lines().skip(1).take(10);
    for (row, line) in board_lines.enumerate() {
        for (position, _) in line.match_indices('S') {
            // The row's label takes two characters, and so does each square.
            ships.push(Square::new(position / 2 - 1, row));
        }
    }
    ships
}

#[test]
fn a_hunt_is_played_to_game_over_and_again_from_the_menu_and_the_game_quits() {
    let desktop = VirtualDesktop::new();
    let ships = ships_in_printed_hunt(&desktop.run_text_game("hunt --text --seed 5", ""));

    let mut game = GameWindow::open(&desktop, "hunt --seed 5");
    let board = game.wait_for_board();
    assert!(board.x.contains(&640) && board.y.contains(&400));
    assert_eq!(game.screenshot().count_deck_pixels(&board), 0, "the ships are hidden");
    game.press_keys("F3");
    game.wait_to_see("the ships", |screenshot| screenshot.count_deck_pixels(&board) > 0);

    for (typed, error) in [("12 3", "Invalid column"), ("3 x", "Invalid row")] {
        game.type_line(typed);
        assert_eq!(game.next_line(), error);
    }
    game.press_keys("Right Down Return");
    assert!(game.next_line().starts_with("1,1 "));
    for ship in ships {
        game.click(board.square_centre(ship, 10));
        assert_eq!(game.next_line(), format!("{},{} HIT", ship.col, ship.row));
    }
    assert_eq!(game.next_line(), "GAME OVER!");

    // One more game starts from the ending, and another from the main menu.
    game.press_keys("Return");
    game.type_line("9 9");
    assert!(game.next_line().starts_with("9,9 "));
    game.press_keys("Escape m 2 Return");
    game.type_line("8 8");
    assert!(game.next_line().starts_with("8,8 "));

    game.press_keys("Escape m q");
    assert_eq!(game.wait_for_exit(), Some(0));
    assert_eq!(
        game.kill_and_read_stderr(),
        "",
        "a normal run prints no noise, even with no sound device"
    );
}

#[test]
fn a_battle_is_won_by_mouse_alone_and_reviewed() {
    /// The colour of the review's bar for a good shot.
    const GOOD_SHOT_COLOUR: [u8; 3] = [0x5c, 0xc8, 0xb8];

    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(&desktop, "battle --seed 5 --opponent admiral");
    let corner = Square::new(9, 9);

    // The five ships are placed on every other row, and the last is then dragged elsewhere.
    let board = game.wait_for_board();
    for ship in 0..5 {
        game.click(board.square_centre(Square::new(0, 2 * ship), 10));
    }
    game.move_mouse_then(board.square_centre(corner, 10), "sleep 0.5");
    game.move_mouse_then(board.square_centre(Square::new(0, 8), 10), "mousedown 1");
    game.move_mouse_then(board.square_centre(Square::new(7, 9), 10), "mouseup 1");

    // Fire appears where Start was, and the second click must not press it.
    let start_button = game.wait_to_find("Start", Screenshot::find_primary_button);
    game.move_mouse_then(start_button.centre(), DOUBLE_CLICK);

    // A double click must fire one shot, even when it wakes a window that has been idle.
    let board = wait_for_enemy_board(&game);
    game.move_mouse_then(board.square_centre(corner, 10), "sleep 1.5");
    game.xdotool(DOUBLE_CLICK);
    assert!(game.next_line().starts_with("You J10 "));
    assert!(game.next_line().starts_with("Admiral "));
    game.wait_to_see("no enemy ship, once the splash has faded", |screenshot| {
        screenshot.count_deck_pixels(&board) == 0
    });

    let mut targets = enemy_squares(&desktop);
    targets.retain(|&square| square != corner);
    for &square in &targets {
        game.click(board.square_centre(square, 10));
    }
    assert_eq!(
        game.next_line_where(|line| line.contains(" win")),
        format!("You win in {} shots", targets.len() + 1)
    );

    game.press_keys("v");
    game.wait_to_see("the review's bars", |screenshot| {
        (400..560).any(|y| {
            let pixel_row = PixelArea {
                x: 700..1240,
                y: y..y + 1,
            };
            screenshot.count_pixels_where(&pixel_row, |pixel| pixel == GOOD_SHOT_COLOUR) > 200
        })
    });
    assert_eq!(game.kill_and_read_stderr(), "");
}

/// The name of the arrow key for a letter of a printed route.
fn arrow_key(heading: char) -> &'static str {
    match heading {
        'n' => "Up",
        's' => "Down",
        'e' => "Right",
        'w' => "Left",
        _ => panic!("{heading:?} is not a heading"),
    }
}

#[test]
fn sail_is_played_to_both_wrecks_and_through_a_voyage() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(&desktop, "");
    game.press_keys("3 Return s Left w w w");
    assert_eq!(
        game.next_lines(5),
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

    let solution = desktop.run_text_game("sail --voyage 6 --solve", "");
    let route = solution.lines().nth(1).unwrap();
    let keys: Vec<&str> = route.chars().map(arrow_key).collect();
    let mut game = GameWindow::open(&desktop, "sail --voyage 6");
    game.press_keys(&keys.join(" "));
    assert_eq!(game.next_line_where(|line| !line.contains(',')), "Safe in harbour!");
}

#[test]
fn wasd_goes_by_position_on_a_french_keyboard() {
    let desktop = VirtualDesktop::new();
    desktop.run_tool("setxkbmap", "fr");
    let mut game = GameWindow::open(&desktop, "sail");

    // These are the X key codes of the keys in the A, S, D and W positions.
    game.press_keys("38 39 40 25");
    assert_eq!(game.next_lines(4), ["west 4,5", "south 4,6", "east 5,6", "north 5,5"]);
}

#[test]
fn a_salvo_game_is_won_by_keyboard_alone() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(
        &desktop,
        "battle --size 8x8 --fleet 4,4,4 --turn salvo --seed 3 --opponent cadet",
    );
    game.press_keys("F5 Return Return Right Return Return Right Return Down Return Return");
    let first_salvo = game.next_lines(3);
    let first_shots: Vec<&str> = first_salvo.iter().map(|line| &line[..6]).collect();
    assert_eq!(
        first_shots,
        ["You A1", "You C1", "You C2"],
        "B1 was marked and then unmarked"
    );

    let ship_squares = enemy_squares(&desktop);
    let already_fired = [Square::new(0, 0), Square::new(2, 0), Square::new(2, 1)];
    let mut targets = ship_squares.clone();
    targets.retain(|square| !already_fired.contains(square));
    let hits_needed = targets.len();

    // Two squares of open water fill up the last salvo, and the win leaves them unfired.
    let bottom_row = (0..8).map(|col| Square::new(col, 7));
    targets.extend(bottom_row.filter(|square| !ship_squares.contains(square)).take(2));

    // Each side's salvo has one shot for each of its ships that is afloat.
    let mut own_ships_afloat = 3;
    let mut targets_fired = 0;
    while targets_fired < hits_needed {
        let remaining_targets = &targets[targets_fired..];
        let enemy_ships_afloat = ship_squares
            .chunks(4)
            .filter(|ship| ship.iter().any(|square| remaining_targets.contains(square)))
            .count();
        for _ in 0..enemy_ships_afloat {
            let enemy_shot = game.next_line_where(|line| line.starts_with("Cadet"));
            if enemy_shot.contains("sank") {
                own_ships_afloat -= 1;
            }
        }

        for &square in &remaining_targets[..own_ships_afloat] {
            game.type_line(&square_name(square));
        }
        game.press_keys("Return");
        targets_fired += own_ships_afloat;
    }
    assert_eq!(
        game.next_line_where(|line| line.contains(" win")),
        format!("You win in {} shots", 3 + hits_needed)
    );
}

/// Where a Battle draws the player's own board. It is below the scoreboard, which has pictures of ships too.
const OWN_BOARD_AREA: PixelArea = PixelArea { x: 0..430, y: 150..800 };
/// Where a Battle draws its two boards.
const BOTH_BOARDS_AREA: PixelArea = PixelArea {
    x: 0..1040,
    y: 150..800,
};
/// The curtain's button is wider than this many pixels, and the other primary buttons of a Battle are narrower.
const CURTAIN_BUTTON_MIN_WIDTH: usize = 200;

/// Waits for the curtain between two players, checks that no ship shows through it, and clicks its button.
#[track_caller]
fn click_through_curtain(game: &GameWindow) {
    let button = game.wait_to_find("the curtain", |screenshot| {
        let button = screenshot.find_primary_button()?;
        if button.x.len() <= CURTAIN_BUTTON_MIN_WIDTH {
            return None;
        }
        assert_eq!(
            screenshot.count_deck_pixels(&OWN_BOARD_AREA),
            0,
            "a fleet shows through the curtain"
        );

        // On the other board a fading splash passes through the grey of a deck, but a ship would stay.
        let shows_no_ship = screenshot.count_deck_pixels(&BOTH_BOARDS_AREA) == 0;
        shows_no_ship.then_some(button)
    });
    game.click(button.centre());
}

#[test]
fn a_curtain_hides_the_fleets_of_two_players_at_one_screen() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(&desktop, "battle --size 5x5 --fleet 2 --opponent human");

    for placement in ["a1 a2", "d5 e5"] {
        game.type_line(placement);
        game.press_keys("Return");
        click_through_curtain(&game);
        game.wait_to_see("the curtain gone", |screenshot| {
            let button = screenshot.find_primary_button();
            button.is_none_or(|button| button.x.len() < CURTAIN_BUTTON_MIN_WIDTH)
        });
    }

    for (square, expected_line) in [
        ("d5", "Player 1 D5 HIT"),
        ("c3", "Player 2 C3 MISS"),
        ("e5", "Player 1 E5 HIT, sank the Destroyer"),
    ] {
        game.wait_to_see("the player's own fleet", |screenshot| {
            screenshot.count_deck_pixels(&OWN_BOARD_AREA) > 0
        });
        game.type_line(square);
        assert_eq!(game.next_line(), expected_line);

        let is_game_over = expected_line.contains("sank");
        if !is_game_over {
            click_through_curtain(&game);
        }
    }
    assert_eq!(game.next_line(), "Player 1 wins in 2 shots");
}

#[test]
fn the_square_under_the_pointer_is_hit_at_any_size_and_scale() {
    let desktop = VirtualDesktop::new();
    for (scale, width, height) in [("1", 800, 600), ("1.5", 1500, 1100), ("2", 1700, 1300)] {
        let mut game = GameWindow::open_scaled(&desktop, "hunt --seed 1", scale);
        let old_board = game.wait_for_board();
        game.resize(width, height);
        let board = game.wait_to_find("the board refitted", |screenshot| {
            let board = screenshot.find_board()?;
            let is_centred = board.centre().x.abs_diff(width / 2) < 4;
            (board != old_board && is_centred).then_some(board)
        });

        let near_top_left = Point {
            x: board.x.start + 3,
            y: board.y.start + 5,
        };
        let near_bottom_right = Point {
            x: board.x.end - 4,
            y: board.y.end - 6,
        };
        for (point, name) in [
            (near_top_left, "0,0 "),
            (near_bottom_right, "9,9 "),
            (board.square_centre(Square::new(6, 2), 10), "6,2 "),
        ] {
            game.click(point);
            assert!(game.next_line().starts_with(name), "{name} at scale {scale}");
        }
    }
}

#[test]
fn a_game_passes_between_the_terminal_and_the_window() {
    let desktop = VirtualDesktop::new();
    desktop.run_text_game("sail --text --voyage 1", "e\n");
    desktop.run_text_game("sail --text", "s\n");

    let mut game = GameWindow::open(&desktop, "");
    game.press_keys("Return d");
    assert_eq!(game.next_line(), "east 3,1", "Continue passes over free sailing");
    drop(game);

    let resumed = desktop.run_text_game("sail --text --resume", "");
    assert!(resumed.starts_with("First Light: moves 2"));
}

#[test]
fn a_window_hosts_a_text_guest_and_resumes_after_being_killed() {
    let desktop = VirtualDesktop::new();
    let guest_home = tempfile::tempdir().unwrap();
    let host_args = "battle --host --listen 127.0.0.1:0 --size 5x5 --fleet 2 --first you --name Ann";
    let mut game = GameWindow::open(&desktop, host_args);

    let link = game.invite_link.as_deref().unwrap();
    let mut guest_command = Command::new(PROGRAM);
    guest_command
        .args(["battle", "--text", "--name", "Bo", "--join", link])
        .env("DEAD_RECKONING_HOME", guest_home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut guest = KillOnDrop(guest_command.spawn().unwrap());
    let mut guest_input = guest.0.stdin.take().unwrap();
    guest_input.write_all(b"B2 B3\nsay hello\nE5\n").unwrap();
    drop(guest_input);

    assert_eq!(game.next_lines(2), ["Bo is here", "Bo says: hello"]);
    game.wait_for_board();
    game.press_keys("F5 Return");
    assert_eq!(game.next_line(), "You fire first");
    game.click(wait_for_enemy_board(&game).square_centre(Square::new(1, 1), 5));
    assert_eq!(game.next_line(), "You B2 HIT");
    assert!(game.next_line().starts_with("Bo E5 "));
    drop(game);

    // At the end of its input the guest waits for its turn, and so is still there.
    let mut game = GameWindow::open(&desktop, "battle --resume");
    assert_eq!(game.next_line(), "Bo is here");
    game.click(wait_for_enemy_board(&game).square_centre(Square::new(1, 2), 5));
    for expected_line in [
        "You B3 HIT, sank the Destroyer",
        "You win in 2 shots",
        "Fleets verified",
    ] {
        // The guest may have left before the shell is seen to land.
        assert_eq!(game.next_line_where(|line| line != "Bo is away"), expected_line);
    }

    let printed = io::read_to_string(guest.0.stdout.take().unwrap()).unwrap();
    assert!(printed.ends_with("Ann wins in 2 shots\nFleets verified\n"), "{printed}");
}

/// Goes from the main menu to the list of past games in Records, and waits until it is drawn.
#[track_caller]
fn open_past_games(game: &GameWindow) {
    game.press_keys("r 3");
    game.wait_to_see("Continue beside the list", |screenshot| {
        let button = screenshot.find_primary_button();
        button.is_some_and(|button| button.x.start > 900)
    });
}

#[test]
fn past_games_can_be_continued_played_again_and_deleted_and_options_are_saved() {
    let desktop = VirtualDesktop::new();
    let saved_game_count = || fs::read_dir(desktop.home.path().join("games")).unwrap().count();
    desktop.run_text_game("sail --text --voyage 1", "e\n");
    let mut game = GameWindow::open(&desktop, "");

    // C continues the voyage, and P plays it again from its start.
    for (key, expected_line) in [("c", "east 3,1"), ("p", "east 2,1")] {
        open_past_games(&game);
        game.press_keys(&format!("{key} d Escape m"));
        assert_eq!(game.next_line(), expected_line);
    }

    open_past_games(&game);
    game.press_keys("y Delete Delete y Delete y");
    wait_until("one game deleted", || saved_game_count() == 1);

    // This adds a ship to the fleet in Battle's options, starts that game, and quits.
    game.press_keys("Escape 1 c a Return Escape m q");
    assert_eq!(game.wait_for_exit(), Some(0));
    assert_eq!(saved_game_count(), 1);
    let settings = desktop.settings_text();
    assert!(settings.contains("fleet = \"5,5,4,3,3,2\""), "{settings}");
}
