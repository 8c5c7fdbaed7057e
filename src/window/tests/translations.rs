//! The Fluent files and the code agree, and any player's letters can be shown.

use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase, describe_category};
use crate::window::ui::fonts::GameFonts;
use dead_reckoning::language::Language;
use dead_reckoning::rules::sail::SailOutcome;
use dead_reckoning::rules::ship_names;
use dead_reckoning::store::Store;
use dead_reckoning::store::records::Records;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub fn fluent_messages(language: Language) -> Vec<Message<&'static str>> {
    let file = fluent_syntax::parser::parse(language.fluent_source());
    let entries = file
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag()))
        .body
        .into_iter();
    entries
        .filter_map(|entry| {
            if let Entry::Message(message) = entry {
                Some(message)
            } else {
                None
            }
        })
        .collect()
}

/// The variables of a message as `$name`, and the keys that it chooses by as `$name=key`, plural ones apart.
fn required_arguments(pattern: &Pattern<&str>) -> BTreeSet<String> {
    fn of_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
        match inline {
            InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!((id.name, arguments.positional.len()), ("FORM", 2));
                of_inline(&arguments.positional[0])
            }
            InlineExpression::Placeable { expression } => of(expression),
            _ => BTreeSet::new(),
        }
    }
    fn of(expression: &Expression<&str>) -> BTreeSet<String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return of_inline(inline),
            Expression::Select { selector, variants } => (of_inline(selector), variants),
        };
        let named = selector
            .iter()
            .filter(|name| ["$device", "$voice", "$heading"].contains(&name.as_str()));
        let keys = named.flat_map(|name| {
            variants.iter().map(move |variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    format!("{name}={key}")
                }
            })
        });
        variants
            .iter()
            .flat_map(|variant| required_arguments(&variant.value))
            .chain(keys)
            .chain(selector.clone())
            .collect()
    }
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    placeables.flat_map(of).collect()
}

fn required_arguments_by_message(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let of = |message: &Message<&'static str>| {
        let patterns = message
            .value
            .iter()
            .chain(message.attributes.iter().map(|attribute| &attribute.value));
        (message.id.name, patterns.flat_map(required_arguments).collect())
    };
    fluent_messages(language).iter().map(of).collect()
}

pub fn in_language(tag: &str, words: impl MessageArg) -> String {
    words.translate(Language::from_locale(tag).unwrap())
}

fn read_source_tree(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) if !path.ends_with("tests") => {
            entries.map(|entry| read_source_tree(&entry.unwrap().path())).collect()
        }
        Ok(_) => String::new(),
        Err(_) => fs::read_to_string(path)
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect(),
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_one_that_exists_is_asked_for() {
    let source = read_source_tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/window"));
    let calls = source
        .split("say!(")
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"'));
    let asked: BTreeSet<&str> = calls.map(|call| call.split('"').next().unwrap()).collect();
    // The pages' own are asked for by `web/site/` and `assets/invitation.html`.
    let defined = required_arguments_by_message(Language::ENGLISH)
        .into_keys()
        .filter(|id| asked.contains(id) || !id.starts_with("page-"))
        .collect();
    assert_eq!(asked.symmetric_difference(&defined).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_language_has_every_message_once_with_the_same_arguments() {
    let english = required_arguments_by_message(Language::ENGLISH);
    for language in Language::all() {
        let (own, tag) = (required_arguments_by_message(language), language.tag());
        english
            .iter()
            .for_each(|(id, needs)| assert_eq!(own.get(id), Some(needs), "{id} in {tag}"));
        assert_eq!(
            fluent_messages(language).len(),
            english.len(),
            "{tag} has a message twice, or one that English lacks"
        );
    }
}

#[test]
fn every_message_can_be_said_for_any_count_and_a_page_can_read_its_own() {
    for (id, needs) in required_arguments_by_message(Language::ENGLISH) {
        let names = Vec::from_iter(
            needs
                .into_iter()
                .filter(|need| !need.contains('='))
                .map(|name| &name.leak()[1..]),
        );
        let with = |value: &dyn Fn(&str) -> MessageValue| {
            Phrase::new(id, names.iter().map(|&name| (name, value(name))).collect())
        };
        for language in Language::all() {
            for count in [0_usize, 1, 2, 5, 21] {
                let said = with(&|_| count.to_value()).translate(language);
                assert!(
                    !said.is_empty() && !said.contains(['{', '\n']),
                    "{id} in {}: {said:?}",
                    language.tag()
                );
            }
            if id.starts_with("page-") || id == "language-name" {
                assert_eq!(
                    language.plain_message(id),
                    with(&|name| format!("{{ ${name} }}").to_value()).translate(language)
                );
            }
        }
    }
}

#[test]
fn every_letter_of_every_language_is_in_the_games_own_typefaces() {
    let typefaces = GameFonts::default();
    for language in Language::all() {
        let letters = BTreeSet::from_iter(language.fluent_source().chars().filter(|&letter| letter != '\n'));
        let lacking = String::from_iter(letters.into_iter().filter(|&letter| !typefaces.can_draw(letter)));
        assert_eq!(lacking, "", "in {}: run scripts/fonts", language.tag());
    }
    assert!(!typefaces.can_draw('한'));
}

#[test]
fn numbers_plurals_and_cases_are_each_languages_own() {
    let numbers = |tag| {
        in_language(
            tag,
            MessageValue::list([
                1234.0.to_value(),
                1_234_567.5.to_value(),
                MessageValue::SignedDecimal(-2.0),
            ]),
        )
    };
    assert_eq!(numbers("en"), "1234, 1,234,567.5, −2.0");
    assert_eq!(numbers("de"), "1234, 1.234.567,5, −2,0");
    assert_eq!(
        in_language("ru", say!("games", count = 10_001_usize)),
        "10\u{a0}001 игра"
    );
    assert_eq!(in_language("fr", say!("per-cent", number = 0.5)), "0,5\u{a0}%");
    assert_eq!(
        [1_usize, 3, 11].map(|count| in_language("ru", say!("games", count))),
        ["1 игра", "3 игры", "11 игр"]
    );

    let [cruiser, submarine] = [0, 1].map(|place| ship_names::ship_name(&[3, 3], place));
    assert_eq!(
        in_language("ru", say!("own-ship-lost", ship = cruiser)),
        "Ваш крейсер убит"
    );
    assert_eq!(
        in_language("ru", say!("own-ship-lost", ship = submarine)),
        "Ваша подлодка убита"
    );
}

#[test]
fn one_is_singular_and_a_users_text_stays_text() {
    assert_eq!(
        [1_usize, 2].map(|shots| say!("you-win", shots).translate(Language::ENGLISH)),
        ["You win in 1 shot", "You win in 2 shots"]
    );
    assert_eq!(
        say!("own-chart", title = "{ $x }\u{202e}\n").translate(Language::ENGLISH),
        "{ $x }??"
    );
}

#[test]
fn the_endings_and_voyages_are_named_as_in_the_terminal() {
    for ending in [SailOutcome::Sunk, SailOutcome::Lost, SailOutcome::Safe] {
        assert_eq!(ending.to_phrase().translate(Language::ENGLISH), ending.message());
    }
    for (voyage, number) in dead_reckoning::analysis::voyages::BUILT_IN_VOYAGES.iter().zip(1_u8..) {
        assert_eq!(
            Some(say!("voyage-title", number).translate(Language::ENGLISH)),
            voyage.parse().unwrap().title
        );
    }
}

#[test]
fn released_games_are_described_as_they_were() {
    let mut records = Records::default();
    Store::in_folder(&crate::testing::fixtures_folder("v1"))
        .read_games(None)
        .for_each(|game| records.add_game(game));
    let mut lines: Vec<String> = records
        .entries
        .iter()
        .map(|entry| {
            format!(
                "{}: {}\n",
                in_language("en", describe_category(&entry.category, &entry.chart_title)),
                in_language("en", entry.status)
            )
        })
        .collect();
    lines.sort();
    assert_eq!(lines.concat(), include_str!("../../../tests/fixtures/v1/expected.txt"));
}
