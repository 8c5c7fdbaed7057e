//! Tests of choosing a language, and of typing and sharing in one.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::notices::Warnings;
use crate::window::app::states::Screen;
use crate::window::i18n::MessageArg;
use crate::window::ui::fonts::text_images::TextImageCache;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::share_code::ShareCode;
use dead_reckoning::rules::hunt::HuntVariant;

/// The choice of language in the settings file.
fn saved_choice(app: &TestApp) -> LanguageChoice {
    app.open_store().load_settings().language
}

#[test]
fn the_systems_language_is_used_until_settings_choose_one_and_the_command_lines_is_not_saved() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);

    // The system prefers Klingon, which the game lacks, and then Austrian German.
    app.insert_resource(ActiveLanguage::new(None, vec!["tlh".into(), "de-AT".into()]));
    app.wait_for_text("Gefecht");

    // With `--language ru`, the player opens Settings and then the list of languages.
    app.insert_resource(ActiveLanguage::new("ru".parse().ok(), vec!["de-AT".into()]));
    app.wait_for_text("Охота")
        .click_button("Настройки")
        .click_button("Русский");
    assert_eq!(saved_choice(&app), LanguageChoice::Automatic);

    app.click_button("日本語").wait_for_text("言語");
    app.click_button("English").wait_for_text("Automatic (Deutsch)");
    assert_eq!(saved_choice(&app), LanguageChoice::Fixed(Language::ENGLISH));

    app.click_button("Automatic (Deutsch)").wait_for_text("Sprache");
    app.press_key(Key::Escape).wait_for_text("Optionen");
    assert_eq!(app.screen(), Screen::Settings);
    assert_eq!(saved_choice(&app), LanguageChoice::Automatic);
}

#[test]
fn what_is_on_screen_changes_language_at_once_and_the_transcript_stays_english() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    app.type_line("12 1").wait_for_text("Invalid column");
    for language in Language::all() {
        app.set_language(language);
        assert!(app.shows(&say!("invalid-column").translate(language)));
    }
    app.type_line("1 12").process_input();
    assert_eq!(app.transcript(), ["Invalid column", "Invalid row"]);
}

#[test]
fn a_result_that_is_copied_in_any_language_opens_its_puzzle() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    app.sink_all_hunt_ships().wait_ms(1000);
    let mut codes = Vec::new();
    for language in Language::all() {
        app.set_language(language)
            .press_letter("c", KeyCode::KeyC)
            .process_input();
        let copied = app.clipboard_text();
        assert!(copied.contains(&say!("hunt-sonar").translate(language)), "{copied}");

        codes.push(copied.parse::<ShareCode>().unwrap().to_string());
    }
    assert_eq!(codes, vec![codes[0].clone(); Language::all().count()]);
}

#[test]
fn a_name_is_typed_by_an_input_method() {
    let window = Entity::PLACEHOLDER;
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button("Battle")
        .click_button("Two players")
        .click_field("Player 1");

    // An input method shows the text that is being composed, clears it, and then commits the result.
    app.send_event(Ime::Preedit {
        window,
        value: "やまだ".into(),
        cursor: Some((9, 9)),
    });
    app.wait_for_text("やまだ");
    app.send_event(Ime::Preedit {
        window,
        value: String::new(),
        cursor: None,
    });
    app.send_event(Ime::Commit {
        window,
        value: "山田".into(),
    });

    app.process_input().click_button("Start").wait_for_text("山田'S FLEET");
}

/// The pieces of text on the page that the game's fonts cannot draw, and that the system has been asked to draw as
/// images. They are sorted, and none is listed twice.
fn system_drawn_text(app: &TestApp) -> Vec<String> {
    let visible = app.resource::<TextImageCache>().visible_texts();
    let mut pieces: Vec<String> = visible.into_iter().map(String::from).collect();
    pieces.sort();
    pieces.dedup();
    pieces
}

#[test]
fn a_name_in_any_script_is_drawn_as_it_was_typed() {
    for (name, system_pieces) in [
        ("Ann", &[][..]),
        ("ნინო", &["ნინო"]),
        ("김 민준", &["김", "민준"]),
        ("हिन्दी नाम", &["नाम", "हिन्दी"]),
        ("山田 琵琶", &["琵琶"]),
        ("ليلى أحمد", &["ليلى أحمد"]),
        ("דנה 7 כהן", &["דנה", "כהן"]),
        ("Bo🚢🇸🇪👍🏽한", &["한", "🇸🇪", "👍🏽", "🚢"]),
        ("👨‍👩‍👧🏳️‍🌈", &["🏳️‍🌈", "👨‍👩‍👧"]),
    ] {
        let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
        app.click_button("Battle")
            .click_button("Two players")
            .click_field("Player 1");
        app.send_event(Ime::Commit {
            window: Entity::PLACEHOLDER,
            value: name.into(),
        });
        app.process_input();
        assert_eq!(system_drawn_text(&app), system_pieces, "in the field");

        for key in [Key::ArrowLeft, Key::Home, Key::ArrowRight, Key::End] {
            app.press_key(key).run_frames(2);
        }
        app.click_button("Start").wait_for_text("'S FLEET").process_input();
        assert_eq!(system_drawn_text(&app), system_pieces, "in the game");

        app.press_key(Key::Escape)
            .process_input()
            .press_letter("m", KeyCode::KeyM)
            .process_input();
        assert!(system_drawn_text(&app).is_empty());
    }
}

#[test]
fn a_word_that_is_broken_across_lines_is_drawn_whole() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let korean_word: String = ('가'..).take(60).collect();
    app.resize(360, 640);

    // The message "own-chart" is nothing but its argument, so it can carry any text.
    app.resource_mut::<Warnings>()
        .push(say!("own-chart", title = &korean_word));
    app.process_input();
    let lines = system_drawn_text(&app);
    assert!(lines.len() > 1);
    assert_eq!(lines.concat(), korean_word);
}
