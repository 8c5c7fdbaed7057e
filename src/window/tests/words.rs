//! The Fluent files and the code agree, and any player's letters can be shown.

use crate::window::ui::typefaces::Typefaces;
use crate::window::words::{Legible, Phrase, Value, Worded, describe};
use dead_reckoning::language::Language;
use dead_reckoning::rules::sail::Ending;
use dead_reckoning::rules::ship_names;
use dead_reckoning::store::Store;
use dead_reckoning::store::records::Records;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub fn messages(language: Language) -> Vec<Message<&'static str>> {
    let file = fluent_syntax::parser::parse(language.fluent());
    let entries = file.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag())).body.into_iter();
    entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None }).collect()
}

/// The variables of a message as `$name`, and the keys that it chooses by as `$name=key`, plural ones apart.
fn needs(pattern: &Pattern<&str>) -> BTreeSet<String> {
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
        let named = selector.iter().filter(|name| ["$device", "$voice", "$heading"].contains(&name.as_str()));
        let keys = named.flat_map(|name| {
            variants.iter().map(move |variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    format!("{name}={key}")
                }
            })
        });
        variants.iter().flat_map(|variant| needs(&variant.value)).chain(keys).chain(selector.clone()).collect()
    }
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    placeables.flat_map(of).collect()
}

fn needs_of_each(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let of = |message: &Message<&'static str>| {
        let patterns = message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value));
        (message.id.name, patterns.flat_map(needs).collect())
    };
    messages(language).iter().map(of).collect()
}

pub fn in_language(tag: &str, words: impl Legible) -> String {
    words.text(Language::nearest(tag).unwrap())
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) if !path.ends_with("tests") => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Ok(_) => String::new(),
        Err(_) => {
            fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_one_that_exists_is_asked_for() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/window"));
    let calls = source.split("say!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
    let asked: BTreeSet<&str> = calls.map(|call| call.split('"').next().unwrap()).collect();
    // The pages' own are asked for by `web/site/` and `assets/invitation.html`.
    let defined = needs_of_each(Language::ENGLISH)
        .into_keys()
        .filter(|id| asked.contains(id) || !id.starts_with("page-"))
        .collect();
    assert_eq!(asked.symmetric_difference(&defined).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_language_has_every_message_once_with_the_same_arguments() {
    let english = needs_of_each(Language::ENGLISH);
    for language in Language::all() {
        let (own, tag) = (needs_of_each(language), language.tag());
        english.iter().for_each(|(id, needs)| assert_eq!(own.get(id), Some(needs), "{id} in {tag}"));
        assert_eq!(messages(language).len(), english.len(), "{tag} has a message twice, or one that English lacks");
    }
}

#[test]
fn every_message_can_be_said_for_any_count_and_a_page_can_read_its_own() {
    for (id, needs) in needs_of_each(Language::ENGLISH) {
        let names = Vec::from_iter(needs.into_iter().filter(|need| !need.contains('=')).map(|name| &name.leak()[1..]));
        let with =
            |value: &dyn Fn(&str) -> Value| Phrase::new(id, names.iter().map(|&name| (name, value(name))).collect());
        for language in Language::all() {
            for count in [0_usize, 1, 2, 5, 21] {
                let said = with(&|_| count.value()).text(language);
                assert!(!said.is_empty() && !said.contains(['{', '\n']), "{id} in {}: {said:?}", language.tag());
            }
            if id.starts_with("page-") || id == "language-name" {
                assert_eq!(language.line(id), with(&|name| format!("{{ ${name} }}").value()).text(language));
            }
        }
    }
}

#[test]
fn every_letter_of_every_language_is_in_the_games_own_typefaces() {
    let typefaces = Typefaces::default();
    for language in Language::all() {
        let letters = BTreeSet::from_iter(language.fluent().chars().filter(|&letter| letter != '\n'));
        let lacking = String::from_iter(letters.into_iter().filter(|&letter| !typefaces.can_draw(letter)));
        assert_eq!(lacking, "", "in {}: run scripts/fonts", language.tag());
    }
    assert!(!typefaces.can_draw('한'));
}

#[test]
fn numbers_plurals_and_cases_are_each_languages_own() {
    let numbers = |tag| in_language(tag, Value::list([1234.0.value(), 1_234_567.5.value(), Value::Difference(-2.0)]));
    assert_eq!(numbers("en"), "1234, 1,234,567.5, −2.0");
    assert_eq!(numbers("de"), "1234, 1.234.567,5, −2,0");
    assert_eq!(in_language("ru", say!("games", count = 10_001_usize)), "10\u{a0}001 игра");
    assert_eq!(in_language("fr", say!("per-cent", number = 0.5)), "0,5\u{a0}%");
    assert_eq!([1_usize, 3, 11].map(|count| in_language("ru", say!("games", count))), ["1 игра", "3 игры", "11 игр"]);

    let [cruiser, submarine] = [0, 1].map(|place| ship_names::name(&[3, 3], place));
    assert_eq!(in_language("ru", say!("own-ship-lost", ship = cruiser)), "Ваш крейсер убит");
    assert_eq!(in_language("ru", say!("own-ship-lost", ship = submarine)), "Ваша подлодка убита");
}

#[test]
fn one_is_singular_and_a_users_text_stays_text() {
    assert_eq!(
        [1_usize, 2].map(|shots| say!("you-win", shots).text(Language::ENGLISH)),
        ["You win in 1 shot", "You win in 2 shots"]
    );
    assert_eq!(say!("own-chart", title = "{ $x }\u{202e}\n").text(Language::ENGLISH), "{ $x }??");
}

#[test]
fn the_endings_and_voyages_are_named_as_in_the_terminal() {
    for ending in [Ending::Sunk, Ending::Lost, Ending::Safe] {
        assert_eq!(ending.words().text(Language::ENGLISH), ending.message());
    }
    for (voyage, number) in dead_reckoning::analysis::voyages::VOYAGES.iter().zip(1_u8..) {
        assert_eq!(Some(say!("voyage-title", number).text(Language::ENGLISH)), voyage.read().unwrap().title);
    }
}

#[test]
fn released_games_are_described_as_they_were() {
    let mut records = Records::default();
    Store::at(&crate::testing::fixtures("v1")).read_games(None).for_each(|game| records.add(game));
    let mut lines: Vec<String> = records
        .entries
        .iter()
        .map(|entry| {
            format!(
                "{}: {}\n",
                in_language("en", describe(&entry.category, &entry.title)),
                in_language("en", entry.standing)
            )
        })
        .collect();
    lines.sort();
    assert_eq!(lines.concat(), include_str!("../../../tests/fixtures/v1/expected.txt"));
}
