//! What the player is told when the clipboard refuses a text.

use super::table::{Table, USUAL_PACE};
use crate::window::shell::clipboard::CopyRefused;
use dead_reckoning::play::Opening;

impl Table {
    /// As the platform reports it, a moment after the copy.
    pub fn refuse_the_copy(&mut self) -> &mut Self {
        let text = self.copied().to_string();
        self.app.world_mut().trigger(CopyRefused(text));
        self.wait(0)
    }
}

#[test]
fn a_refused_text_is_shown_and_nothing_says_that_it_was_copied() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    table.press("Sonar").press("Pause").press("Copy its code").sees("Copied.");
    let code = table.copied().to_string();
    table.refuse_the_copy().sees("The clipboard refused").sees(&code).press("Close");
    assert!(!table.shows("Copied") && !table.shows(&code), "{:?}", table.text());

    table.press("Pause").press("Menu").meet().press("Host").sees("Copy link").press("Copy link").sees("Copied");
    let link = table.copied().to_string();
    table.refuse_the_copy().sees("The clipboard refused").sees(&link).press("Close").sees("Copy link");
}
