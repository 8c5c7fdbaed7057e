use super::*;
use crate::testing::seeded_rng;
use rand::RngExt;
use rand::seq::IndexedRandom;

fn run_engine(level: OpponentLevel, requests: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve(level, Seed(1), requests, &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_position_can_be_set_up_and_counted() {
    let replies = run_engine(
        OpponentLevel::Admiral,
        b"new 5x5 5\nresult A1 hit\nodds\nresult B1 hit\nshoot 3\nquit\nodds\n",
    );
    assert_eq!(
        replies[2..4],
        ["odds exact 2", "1.000000 0.500000 0.500000 0.500000 0.500000"]
    );
    let mut salvo: Vec<&str> = replies[9].split(' ').collect();
    salvo.sort_unstable();
    assert_eq!((salvo, replies.len()), (vec!["C1", "D1", "E1", "shot"], 10));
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
        let last = run_engine(OpponentLevel::Cadet, requests.as_bytes()).pop().unwrap();
        assert!(
            last.starts_with("error ") && last.contains(reason),
            "{requests}: {last}"
        );
    }
}

#[test]
fn every_line_gets_a_reply_and_a_refused_one_changes_nothing() {
    for (seed, level) in (0..30).zip(OpponentLevel::ALL.into_iter().cycle()) {
        let dice = &mut seeded_rng(seed);
        let lines: Vec<Vec<u8>> = (0..150)
            .map(|_| {
                let [a, b] = [(); 2].map(|()| {
                    format!(
                        "{}{}",
                        ["A", "B", "c", "F", "Z"].choose(dice).unwrap(),
                        dice.random_range(0..7)
                    )
                });
                let forms = [
                    format!(
                        "new {}x5 {},2,1{}",
                        dice.random_range(4..7),
                        dice.random_range(0..8),
                        [" apart", "", " x"].choose(dice).unwrap()
                    ),
                    format!("result {a} miss"),
                    format!("result {a} hit"),
                    format!("result {a} sunk {a}-{b}"),
                    format!("result {a} sunk {a}-{a}"),
                    format!("incoming {a}"),
                    format!("reveal {a}-{b} {b}"),
                    format!("shoot {}", dice.random_range(-1..40)),
                    "place".into(),
                    "odds".into(),
                    "shoot ".repeat(dice.random_range(0..2000)),
                ];
                let mut line = forms.choose(dice).unwrap().clone().into_bytes();
                if dice.random_ratio(1, 8) {
                    line.insert(dice.random_range(0..=line.len()), dice.random_range(11..=255));
                }
                [line, b"\n".to_vec()].concat()
            })
            .collect();
        let first_lines = |lines: &[Vec<u8>]| {
            let mut replies = run_engine(level, &lines.concat());
            replies.retain(|reply| !reply.starts_with(['0', '1']));
            replies
        };
        let all = first_lines(&lines);
        assert_eq!(all.len(), lines.len());
        let (accepted, expected): (Vec<_>, Vec<_>) = lines
            .into_iter()
            .zip(all)
            .filter(|(_, reply)| !reply.starts_with("error "))
            .unzip();
        assert_eq!(first_lines(&accepted), expected);
    }
}
