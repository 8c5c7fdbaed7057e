//! Choosing a language, and typing and sharing in one.

use super::table::{Table, USUAL_PACE};
use crate::window::shell::notices::Warnings;
use crate::window::shell::speech::Speech;
use crate::window::shell::states::Screen;
use crate::window::ui::typefaces::images::TextImages;
use crate::window::words::Legible;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::code::Code;
use dead_reckoning::play::{Opening, Plan};
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::store::Store;

fn saved_choice(table: &Table) -> LanguageChoice {
    Store::at(table.home.path()).load_settings().language
}

#[test]
fn the_system_is_followed_until_settings_say_otherwise_and_the_flag_is_not_saved() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    table.app.insert_resource(Speech::new(None, vec!["tlh".into(), "de-AT".into()]));
    table.sees("Gefecht").app.insert_resource(Speech::new("ru".parse().ok(), vec!["de-AT".into()]));
    table.sees("Охота").press("Настройки").press("Русский");
    assert_eq!(saved_choice(&table), LanguageChoice::Automatic);

    table.press("日本語").sees("言語").press("English").sees("Automatic (Deutsch)");
    assert_eq!(saved_choice(&table), LanguageChoice::Fixed(Language::ENGLISH));
    table.press("Automatic (Deutsch)").sees("Sprache").key(Key::Escape).sees("Optionen");
    assert_eq!((table.screen(), saved_choice(&table)), (Screen::Settings, LanguageChoice::Automatic));
}

#[test]
fn what_is_on_screen_changes_language_at_once_and_the_transcript_stays_english() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    table.enter("12 1").sees("Invalid column");
    for language in Language::all() {
        assert!(table.speak(language).shows(&say!("invalid-column").text(language)));
    }
    table.enter("1 12").wait(0);
    assert_eq!(table.lines(), ["Invalid column", "Invalid row"]);
}

#[test]
fn a_result_that_is_copied_in_any_language_opens_its_puzzle() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    table.sink_all().wait(1000);
    let mut codes = Vec::new();
    for language in Language::all() {
        table.speak(language).letter("c", KeyCode::KeyC).wait(0);
        assert!(table.copied().contains(&say!("hunt-sonar").text(language)), "{}", table.copied());
        codes.push(table.copied().parse::<Code>().unwrap().to_string());
    }
    assert_eq!(codes, vec![codes[0].clone(); Language::all().count()]);
}

#[test]
fn a_name_is_typed_by_an_input_method() {
    let (mut table, window) = (Table::opening(USUAL_PACE, |_| Opening::Menu), Entity::PLACEHOLDER);
    table.press("Battle").press("Two players").click_into("Player 1");
    table.event(Ime::Preedit { window, value: "やまだ".into(), cursor: Some((9, 9)) }).sees("やまだ");
    table.event(Ime::Preedit { window, value: String::new(), cursor: None });
    table.event(Ime::Commit { window, value: "山田".into() }).wait(0).press("Start").sees("山田'S FLEET");
}

/// The pieces of text that the system has been asked to draw.
fn drawn_by_the_system(table: &mut Table) -> Vec<String> {
    let mut pieces: Vec<String> = table.wait(0).get::<TextImages>().on_screen().into_iter().map(String::from).collect();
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
        let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
        table.press("Battle").press("Two players").click_into("Player 1");
        table.event(Ime::Commit { window: Entity::PLACEHOLDER, value: name.into() });
        assert_eq!(drawn_by_the_system(&mut table), pieces, "in the field");
        for key in [Key::ArrowLeft, Key::Home, Key::ArrowRight, Key::End] {
            table.key(key).frames(2);
        }
        assert_eq!(drawn_by_the_system(table.press("Start").sees("'S FLEET")), pieces, "in the game");
        assert!(drawn_by_the_system(table.key(Key::Escape).wait(0).letter("m", KeyCode::KeyM)).is_empty());
    }
}

#[test]
fn a_word_that_is_broken_across_lines_is_drawn_whole() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    let word: String = ('가'..).take(60).collect();
    table.resize(360, 640).app.world_mut().resource_mut::<Warnings>().push(say!("own-chart", title = &word));
    let lines = drawn_by_the_system(&mut table);
    assert!(lines.len() > 1);
    assert_eq!(lines.concat(), word);
}
