//! Choosing a language, and typing and sharing in one.

use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::notices::Warnings;
use crate::window::app::states::Screen;
use crate::window::i18n::MessageArg;
use crate::window::ui::fonts::text_images::TextImageCache;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::share_code::ShareCode;
use dead_reckoning::play::{GamePlan, StartScene};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::store::Store;

fn saved_choice(table: &TestApp) -> LanguageChoice {
    Store::in_folder(table.home.path()).load_settings().language
}

#[test]
fn the_system_is_followed_until_settings_say_otherwise_and_the_flag_is_not_saved() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    table
        .app
        .insert_resource(ActiveLanguage::new(None, vec!["tlh".into(), "de-AT".into()]));
    table
        .wait_for_text("Gefecht")
        .app
        .insert_resource(ActiveLanguage::new("ru".parse().ok(), vec!["de-AT".into()]));
    table
        .wait_for_text("Охота")
        .click_button("Настройки")
        .click_button("Русский");
    assert_eq!(saved_choice(&table), LanguageChoice::Automatic);

    table
        .click_button("日本語")
        .wait_for_text("言語")
        .click_button("English")
        .wait_for_text("Automatic (Deutsch)");
    assert_eq!(saved_choice(&table), LanguageChoice::Fixed(Language::ENGLISH));
    table
        .click_button("Automatic (Deutsch)")
        .wait_for_text("Sprache")
        .press_key(Key::Escape)
        .wait_for_text("Optionen");
    assert_eq!(
        (table.screen(), saved_choice(&table)),
        (Screen::Settings, LanguageChoice::Automatic)
    );
}

#[test]
fn what_is_on_screen_changes_language_at_once_and_the_transcript_stays_english() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    table.type_line("12 1").wait_for_text("Invalid column");
    for language in Language::all() {
        assert!(
            table
                .set_language(language)
                .shows(&say!("invalid-column").translate(language))
        );
    }
    table.type_line("1 12").wait_ms(0);
    assert_eq!(table.transcript(), ["Invalid column", "Invalid row"]);
}

#[test]
fn a_result_that_is_copied_in_any_language_opens_its_puzzle() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    table.sink_all_hunt_ships().wait_ms(1000);
    let mut codes = Vec::new();
    for language in Language::all() {
        table.set_language(language).press_letter("c", KeyCode::KeyC).wait_ms(0);
        assert!(
            table.clipboard_text().contains(&say!("hunt-sonar").translate(language)),
            "{}",
            table.clipboard_text()
        );
        codes.push(table.clipboard_text().parse::<ShareCode>().unwrap().to_string());
    }
    assert_eq!(codes, vec![codes[0].clone(); Language::all().count()]);
}

#[test]
fn a_name_is_typed_by_an_input_method() {
    let (mut table, window) = (
        TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu),
        Entity::PLACEHOLDER,
    );
    table
        .click_button("Battle")
        .click_button("Two players")
        .click_field("Player 1");
    table
        .send_event(Ime::Preedit {
            window,
            value: "やまだ".into(),
            cursor: Some((9, 9)),
        })
        .wait_for_text("やまだ");
    table.send_event(Ime::Preedit {
        window,
        value: String::new(),
        cursor: None,
    });
    table
        .send_event(Ime::Commit {
            window,
            value: "山田".into(),
        })
        .wait_ms(0)
        .click_button("Start")
        .wait_for_text("山田'S FLEET");
}

/// The pieces of text that the system has been asked to draw.
fn drawn_by_the_system(table: &mut TestApp) -> Vec<String> {
    let mut pieces: Vec<String> = table
        .wait_ms(0)
        .resource::<TextImageCache>()
        .visible_texts()
        .into_iter()
        .map(String::from)
        .collect();
    pieces.sort();
    pieces.dedup();
    pieces
}

#[test]
fn a_name_in_any_script_is_drawn_as_it_was_typed() {
    for (name, pieces) in [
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
        let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
        table
            .click_button("Battle")
            .click_button("Two players")
            .click_field("Player 1");
        table.send_event(Ime::Commit {
            window: Entity::PLACEHOLDER,
            value: name.into(),
        });
        assert_eq!(drawn_by_the_system(&mut table), pieces, "in the field");
        for key in [Key::ArrowLeft, Key::Home, Key::ArrowRight, Key::End] {
            table.press_key(key).run_frames(2);
        }
        assert_eq!(
            drawn_by_the_system(table.click_button("Start").wait_for_text("'S FLEET")),
            pieces,
            "in the game"
        );
        assert!(
            drawn_by_the_system(table.press_key(Key::Escape).wait_ms(0).press_letter("m", KeyCode::KeyM)).is_empty()
        );
    }
}

#[test]
fn a_word_that_is_broken_across_lines_is_drawn_whole() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    let word: String = ('가'..).take(60).collect();
    table
        .resize(360, 640)
        .app
        .world_mut()
        .resource_mut::<Warnings>()
        .push(say!("own-chart", title = &word));
    let lines = drawn_by_the_system(&mut table);
    assert!(lines.len() > 1);
    assert_eq!(lines.concat(), word);
}
