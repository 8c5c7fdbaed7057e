//! Tests of the engine protocol, which send it requests from memory.

use super::serve;
use crate::rules::rng::{Seed, SeededRng};
use crate::strategy::OpponentLevel;
use crate::testing::seeded_rng;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Gives a new engine this input, and returns the lines of its output.
fn run_engine(level: OpponentLevel, requests: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve(level, Seed(1), requests, &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn results_set_up_a_position_for_odds_and_shots() {
    let replies = run_engine(
        OpponentLevel::Admiral,
        b"new 5x5 5\nresult A1 hit\nodds\nresult B1 hit\nshoot 3\nquit\nodds\n",
    );
    assert_eq!(
        replies[2..4],
        ["odds exact 2", "1.000000 0.500000 0.500000 0.500000 0.500000"]
    );

    let mut salvo_words: Vec<&str> = replies[9].split(' ').collect();
    salvo_words.sort_unstable();
    assert_eq!(salvo_words, ["C1", "D1", "E1", "shot"]);

    // The request after `quit` has no reply.
    assert_eq!(replies.len(), 10);
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (requests, reason) in [
        ("shoot", "send new"),
        ("new 4x4 2", "5 to 26"),
        ("new 6x6 4,4,4,4,4,4,4,4,4", "cannot fit"),
        ("new 5x5 2\nincoming A1", "send place"),
        ("new 5x5 2\nresult A1 miss\nresult A1 hit", "already been fired at"),
        ("new 5x5 2\nresult A1 sunk A1-A2", "not all of A1-A2"),
        ("new 5x5 2\nresult E5 sunk E5-F5", "not all of E5-F5"),
        ("new 5x5 2\nresult A1 hit\nresult C3 hit\nshoot", "no fleet fits"),
        ("new 5x5 1\nresult A1 sunk A1-A1\nshoot", "already sunk"),
        ("new 5x5 2\nshoot 0", "expected: shoot"),
    ] {
        let last_reply = run_engine(OpponentLevel::Cadet, requests.as_bytes()).pop().unwrap();
        assert!(
            last_reply.starts_with("error ") && last_reply.contains(reason),
            "{requests}: {last_reply}"
        );
    }
}

#[test]
fn every_line_gets_a_reply_and_a_refused_one_changes_nothing() {
    let levels = OpponentLevel::ALL.into_iter().cycle();
    for (seed, level) in (0..30).zip(levels) {
        let mut rng = seeded_rng(seed);
        let requests: Vec<Vec<u8>> = (0..150).map(|_| random_request(&mut rng)).collect();
        let replies = first_line_of_each_reply(level, &requests);
        assert_eq!(replies.len(), requests.len());

        let mut accepted_requests = Vec::new();
        let mut accepted_replies = Vec::new();
        for (request, reply) in requests.into_iter().zip(replies) {
            if !reply.starts_with("error ") {
                accepted_requests.push(request);
                accepted_replies.push(reply);
            }
        }
        assert_eq!(first_line_of_each_reply(level, &accepted_requests), accepted_replies);
    }
}

/// Runs the engine, and leaves out the rows of chances that follow the heading of a reply to `odds`.
fn first_line_of_each_reply(level: OpponentLevel, requests: &[Vec<u8>]) -> Vec<String> {
    let mut lines = run_engine(level, &requests.concat());
    lines.retain(|line| !line.starts_with(['0', '1']));
    lines
}

/// One line of input, with its newline. It is often malformed or impossible.
fn random_request(rng: &mut SeededRng) -> Vec<u8> {
    let square = random_square(rng);
    let other_square = random_square(rng);
    let requests = [
        format!(
            "new {}x5 {},2,1{}",
            rng.random_range(4..7),
            rng.random_range(0..8),
            [" apart", "", " x"].choose(rng).unwrap()
        ),
        format!("result {square} miss"),
        format!("result {square} hit"),
        format!("result {square} sunk {square}-{other_square}"),
        format!("result {square} sunk {square}-{square}"),
        format!("incoming {square}"),
        format!("reveal {square}-{other_square} {other_square}"),
        format!("shoot {}", rng.random_range(-1..40)),
        "place".into(),
        "odds".into(),
        "shoot ".repeat(rng.random_range(0..2000)),
    ];
    let mut line = requests.choose(rng).unwrap().clone().into_bytes();

    if rng.random_ratio(1, 8) {
        let index = rng.random_range(0..=line.len());
        // A newline is byte 10, so the line stays one line.
        let stray_byte = rng.random_range(11..=255);
        line.insert(index, stray_byte);
    }
    line.push(b'\n');
    line
}

/// The name of a square, which may be off the board.
fn random_square(rng: &mut SeededRng) -> String {
    let column = ["A", "B", "c", "F", "Z"].choose(rng).unwrap();
    let row = rng.random_range(0..7);
    format!("{column}{row}")
}
