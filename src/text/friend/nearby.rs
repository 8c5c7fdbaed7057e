//! Choosing a game that is announced on the local network, for `battle --text --nearby`.

use crate::net::io::{LanBrowser, NearbyGame};
use crate::text::ExitReason;
use crate::text::console::Console;
use std::thread;
use std::time::Duration;

/// How long hosts are given to answer before their games are listed.
const DISCOVERY_DELAY: Duration = Duration::from_secs(2);

/// Lists the games on the local network, and asks which to join. Any answer but a listed number lists them again.
pub fn choose_nearby_game(console: &mut Console) -> Result<NearbyGame, ExitReason> {
    // The list is read after a fixed delay, so nothing needs to be woken when it changes.
    let browser = LanBrowser::start(|| ()).map_err(ExitReason::failed)?;
    loop {
        thread::sleep(DISCOVERY_DELAY);
        let games = browser.games();
        for (index, game) in games.iter().enumerate() {
            let rules = match &game.rules {
                Some(rules) => rules.to_string(),
                None => "rules of a later version".into(),
            };
            console.print_line(format_args!("{}. {}: {rules}", index + 1, game.host_name))?;
        }

        let prompt = if games.is_empty() {
            "No game found nearby. Press Enter to look again: "
        } else {
            "Join which? Enter looks again: "
        };
        let input = console.ask_or_exit(prompt)?;
        if let Ok(number) = input.text.parse::<usize>()
            && (1..=games.len()).contains(&number)
        {
            return Ok(games[number - 1].clone());
        }
    }
}
