//! Tests of what the player is told when the clipboard refuses a text.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};

#[test]
fn a_refused_text_is_shown_and_nothing_says_that_it_was_copied() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button(&TestApp::todays_hunt_name())
        .click_button("Pause")
        .click_button("Copy its code")
        .wait_for_text("Copied.");
    let code = app.clipboard_text().to_string();
    app.fail_last_copy()
        .wait_for_text("The clipboard refused")
        .wait_for_text(&code)
        .click_button("Close");
    assert!(!app.shows("Copied"), "{:?}", app.visible_text());
    assert!(!app.shows(&code), "{:?}", app.visible_text());

    app.click_button("Pause")
        .click_button("Menu")
        .open_host_or_join_page()
        .click_button("Host")
        .wait_for_text("Copy link")
        .click_button("Copy link")
        .wait_for_text("Copied");
    let link = app.clipboard_text().to_string();
    app.fail_last_copy()
        .wait_for_text("The clipboard refused")
        .wait_for_text(&link)
        .click_button("Close")
        .wait_for_text("Copy link");
}
