//! Finding a game on this network, without its link.

use crate::net::io::{LanBrowser, NearbyGame};
use crate::text::console::{Console, ExitReason};
use std::thread;
use std::time::Duration;

const DISCOVERY_DELAY: Duration = Duration::from_secs(2);

/// Lists the games on this network, and asks which to join.
pub fn choose_nearby_game(console: &mut Console) -> Result<NearbyGame, ExitReason> {
    let lookout = LanBrowser::start(|| ()).map_err(|error| ExitReason::Failed(error.to_string()))?;
    loop {
        thread::sleep(DISCOVERY_DELAY);
        let games = lookout.games();
        for (game, number) in games.iter().zip(1..) {
            let rules = game
                .rules
                .as_ref()
                .map_or("rules of a later version".into(), ToString::to_string);
            console.print_line(format_args!("{number}. {}: {rules}", game.host_name))?;
        }
        let question = if games.is_empty() {
            "No game found nearby. Press Enter to look again: "
        } else {
            "Join which? Enter looks again: "
        };
        let number = console.ask_or_exit(question)?.text.parse::<usize>().ok();
        if let Some(game) = number.and_then(|number| games.get(number.checked_sub(1)?)) {
            return Ok(game.clone());
        }
    }
}
