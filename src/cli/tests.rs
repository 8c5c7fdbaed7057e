use super::*;
use crate::rules::rng::Seed;

fn parse_game_command(words: &str) -> GameCommand {
    match Cli::parse_from(format!("dead-reckoning {words}").split(' ')).command {
        Some(CliCommand::Game(command)) => command,
        _ => panic!("{words} is not a game"),
    }
}

#[test]
fn a_seed_in_a_pages_address_holds_only_when_there_is_no_friend() {
    let seed = |words: &str, has_invitation| {
        let mut command = parse_game_command(&format!("{words} --seed 7"));
        command.clear_seed_for_friend_game(has_invitation);
        command.game_args().seed()
    };
    assert_eq!(seed("battle", true), None);
    assert_eq!(seed("battle --host", false), None);
    assert_eq!(
        seed("battle --join http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA", false),
        None
    );
    assert_eq!(seed("battle", false), Some(Seed(7)));
    assert_eq!(seed("hunt", false), Some(Seed(7)));
}

#[test]
fn a_host_is_announced_only_with_nearby() {
    let nearby = |words| parse_game_command(words).nearby_mode().unwrap();
    assert_eq!(nearby("battle --host"), None);
    assert_eq!(nearby("battle --host --nearby --size 5x5"), Some(NearbyMode::Announce));
    assert_eq!(nearby("battle --resume --nearby"), Some(NearbyMode::Announce));
    assert_eq!(nearby("battle --text --nearby"), Some(NearbyMode::Browse));
}
