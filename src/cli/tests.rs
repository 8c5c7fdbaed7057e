//! Tests of the methods that interpret a parsed command. `tests/program/command_line.rs` tests the program itself.

use super::*;
use crate::play::GamePlan;
use crate::play::puzzle::Puzzle;
use crate::rules::hunt::HuntVariant;
use crate::rules::logic::LogicDifficulty;
use crate::rules::rng::Seed;
use crate::state::DailyKind;
use crate::store::clock::today;

fn parse_game_command(args: &str) -> GameCommand {
    match Cli::parse_from(format!("dead-reckoning {args}").split(' ')).command {
        Some(CliCommand::Game(command)) => command,
        _ => panic!("{args} is not a game"),
    }
}

#[test]
fn the_seed_is_cleared_only_for_a_game_with_a_friend() {
    let remaining_seed = |args: &str, has_invitation| {
        let mut command = parse_game_command(&format!("{args} --seed 7"));
        command.clear_seed_for_friend_game(has_invitation);
        command.game_args().seed()
    };
    assert_eq!(remaining_seed("battle", true), None);
    assert_eq!(remaining_seed("battle --host", false), None);
    assert_eq!(
        remaining_seed("battle --join http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA", false),
        None
    );
    assert_eq!(remaining_seed("battle", false), Some(Seed(7)));
    assert_eq!(remaining_seed("hunt", false), Some(Seed(7)));
}

#[test]
fn the_flags_of_hunt_name_a_variant_or_one_of_a_days_hunts() {
    let logic = |difficulty| GamePlan::Hunt(HuntVariant::Logic(difficulty));
    let past_day = "2026-12-25".parse().unwrap();
    for (flags, plan) in [
        ("--logic", logic(LogicDifficulty::Easy)),
        ("--logic --difficulty Hard", logic(LogicDifficulty::Hard)),
        ("--daily", Puzzle::daily(DailyKind::hunt_of(today()), today()).into()),
        ("--sonar --daily", Puzzle::DailySonar(today()).into()),
        ("--logic --daily", Puzzle::DailyLogic(today()).into()),
        ("--daily 2026-12-25", Puzzle::DailySonar(past_day).into()),
        ("--logic --daily 2026-12-25", Puzzle::DailyLogic(past_day).into()),
    ] {
        let GameCommand::Hunt { board, .. } = parse_game_command(&format!("hunt {flags}")) else {
            panic!("{flags} is no Hunt");
        };
        assert_eq!(board.into_plan().unwrap(), plan, "{flags}");
    }
}

#[test]
fn flags_of_hunt_that_contradict_each_other_are_refused() {
    for flags in [
        "--logic --sonar",
        "--difficulty hard",
        "--sonar --difficulty hard",
        "--logic --difficulty hard --daily",
        "--logic --daily --seed 1",
    ] {
        let command_line = format!("dead-reckoning hunt {flags}");
        assert!(Cli::try_parse_from(command_line.split(' ')).is_err(), "{flags}");
    }
}

#[test]
fn a_host_is_announced_only_with_nearby() {
    let nearby_mode = |args| parse_game_command(args).nearby_mode().unwrap();
    assert_eq!(nearby_mode("battle --host"), None);
    assert_eq!(
        nearby_mode("battle --host --nearby --size 5x5"),
        Some(NearbyMode::Announce)
    );
    assert_eq!(nearby_mode("battle --resume --nearby"), Some(NearbyMode::Announce));
    assert_eq!(nearby_mode("battle --text --nearby"), Some(NearbyMode::Browse));
}
