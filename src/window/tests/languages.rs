//! Choosing a language, and typing and sharing in one.

use super::table::{Table, USUAL_PACE};
use crate::window::{board::prelude::*, shell::speech::Speech};
use bevy::input::keyboard::Key;
use dead_reckoning::{
    language::{Language, LanguageChoice},
    play::{Opening, Plan, code::Code},
    rules::hunt::Variant,
    store::Store,
};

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

/// `scripts/test` installs DejaVu, which has these alphabets.
#[test]
#[cfg(target_os = "linux")]
fn a_name_in_an_alphabet_that_the_game_lacks_is_drawn_in_a_font_of_the_system() {
    let can_draw = |table: &Table, name: &str| {
        name.chars().all(|letter| table.get::<crate::window::ui::typefaces::Typefaces>().can_draw(letter))
    };
    for name in ["ნინო", "דנה", "ليلى"] {
        let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
        assert!(!can_draw(table.press("Battle").press("Two players").click_into("Player 1"), name));
        table.event(Ime::Commit { window: Entity::PLACEHOLDER, value: name.into() });
        crate::testing::eventually(|| can_draw(table.frames(1), name).then_some(()));
        for key in [Key::ArrowLeft, Key::Home, Key::ArrowRight, Key::End] {
            table.key(key).frames(2);
        }
        table.press("Start").sees(&format!("{name}'S FLEET"));
    }
}
