//! What the player is told when the clipboard refuses a text.

use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::clipboard::CopyFailed;
use dead_reckoning::play::StartScene;

impl TestApp {
    /// As the platform reports it, a moment after the copy.
    pub fn refuse_the_copy(&mut self) -> &mut Self {
        let text = self.clipboard_text().to_string();
        self.app.world_mut().trigger(CopyFailed(text));
        self.wait_ms(0)
    }
}

#[test]
fn a_refused_text_is_shown_and_nothing_says_that_it_was_copied() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    table
        .click_button("Sonar")
        .click_button("Pause")
        .click_button("Copy its code")
        .wait_for_text("Copied.");
    let code = table.clipboard_text().to_string();
    table
        .refuse_the_copy()
        .wait_for_text("The clipboard refused")
        .wait_for_text(&code)
        .click_button("Close");
    assert!(
        !table.shows("Copied") && !table.shows(&code),
        "{:?}",
        table.visible_text()
    );

    table
        .click_button("Pause")
        .click_button("Menu")
        .open_host_or_join_page()
        .click_button("Host")
        .wait_for_text("Copy link")
        .click_button("Copy link")
        .wait_for_text("Copied");
    let link = table.clipboard_text().to_string();
    table
        .refuse_the_copy()
        .wait_for_text("The clipboard refused")
        .wait_for_text(&link)
        .click_button("Close")
        .wait_for_text("Copy link");
}
