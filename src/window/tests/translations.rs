//! Checks of the Fluent files in `assets/words/`: that they agree with the code and with each other, and that the
//! game's fonts can draw them. `plurals.rs` checks their plural forms.
//!
//! A few of Fluent's own terms are used here. A *pattern* is the text of a message. A *placeable* is a part of it in
//! braces, such as `{ $count }`. A *select* is a placeable that chooses among *variants* by the value of a *selector*.

use crate::testing::fixtures_folder;
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase, describe_category};
use crate::window::ui::fonts::GameFonts;
use dead_reckoning::analysis::voyages::BUILT_IN_VOYAGES;
use dead_reckoning::language::Language;
use dead_reckoning::rules::sail::SailOutcome;
use dead_reckoning::rules::ship_names::ship_name;
use dead_reckoning::store::Store;
use dead_reckoning::store::records::Records;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The variables whose values are keywords that the code passes. Every language must have the same variants for these,
/// whereas the variants for a number depend on the language.
const KEYWORD_VARIABLES: [&str; 3] = ["device", "voice", "heading"];

/// The start of the id of each message that `web/site/` or `assets/invitation.html` uses.
const WEB_PAGE_PREFIX: &str = "page-";

/// Parses a language's Fluent file, and returns its messages. Panics if the file has a syntax error.
pub fn fluent_messages(language: Language) -> Vec<Message<&'static str>> {
    let file = match fluent_syntax::parser::parse(language.fluent_source()) {
        Ok(file) => file,
        Err((_, errors)) => panic!("{}: {errors:?}", language.tag()),
    };

    let mut messages = Vec::new();
    for entry in file.body {
        if let Entry::Message(message) = entry {
            messages.push(message);
        }
    }
    messages
}

/// What stands in a variant's square brackets, such as `one` or `0`.
pub fn variant_key(variant: &Variant<&'static str>) -> &'static str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

/// Translates a phrase or a value into the language with this tag, such as `"pt-BR"`.
pub fn in_language(tag: &str, phrase: impl MessageArg) -> String {
    phrase.translate(Language::from_locale(tag).unwrap())
}

/// What a message expects from the code that uses it. It must be the same in every language.
#[derive(Debug, Default, PartialEq)]
struct MessageSignature {
    /// The names of its variables, without the `$`.
    variables: BTreeSet<&'static str>,
    /// For each of the [`KEYWORD_VARIABLES`] that it selects by, the keys of the variants.
    variant_keys: BTreeMap<&'static str, BTreeSet<&'static str>>,
}

impl MessageSignature {
    fn of(message: &Message<&'static str>) -> Self {
        let mut signature = Self::default();
        if let Some(pattern) = &message.value {
            signature.add_pattern(pattern);
        }
        for attribute in &message.attributes {
            signature.add_pattern(&attribute.value);
        }
        signature
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline_expression(inline),
            Expression::Select { selector, variants } => self.add_select(selector, variants),
        }
    }

    fn add_inline_expression(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::FunctionReference { id, arguments } => {
                // The game defines one function, which is called like `FORM($ship, "genitive")`.
                assert_eq!(id.name, "FORM");
                assert_eq!(arguments.positional.len(), 2);
                self.add_inline_expression(&arguments.positional[0]);
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }

    fn add_select(&mut self, selector: &InlineExpression<&'static str>, variants: &[Variant<&'static str>]) {
        self.add_inline_expression(selector);
        for variant in variants {
            self.add_pattern(&variant.value);
        }

        let mut selector_alone = Self::default();
        selector_alone.add_inline_expression(selector);
        for variable in selector_alone.variables {
            if KEYWORD_VARIABLES.contains(&variable) {
                let keys = self.variant_keys.entry(variable).or_default();
                keys.extend(variants.iter().map(variant_key));
            }
        }
    }
}

/// The signature of each message of a language, by the message's id.
fn signatures(language: Language) -> BTreeMap<&'static str, MessageSignature> {
    fluent_messages(language)
        .iter()
        .map(|message| (message.id.name, MessageSignature::of(message)))
        .collect()
}

/// A phrase for a message, in which each variable has the value that `value_of` gives for its name.
fn phrase_with(id: &'static str, signature: &MessageSignature, value_of: impl Fn(&str) -> MessageValue) -> Phrase {
    let arguments = signature.variables.iter().map(|&name| (name, value_of(name)));
    Phrase::new(id, arguments.collect())
}

/// The source code in a file or under a folder, as one line. It leaves out comment lines, and folders called `tests`.
fn read_source_tree(path: &Path) -> String {
    if !path.is_dir() {
        let text = fs::read_to_string(path).unwrap();
        return text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
    }

    let mut source = String::new();
    if !path.ends_with("tests") {
        for entry in fs::read_dir(path).unwrap() {
            source.push_str(&read_source_tree(&entry.unwrap().path()));
        }
    }
    source
}

/// The message ids that this source code passes to `say!`.
fn message_ids_in(source: &str) -> BTreeSet<&str> {
    let mut ids = BTreeSet::new();
    for arguments in source.split("say!(").skip(1) {
        if let Some(after_quote) = arguments.trim_start().strip_prefix('"') {
            let id = after_quote.split('"').next().unwrap();
            ids.insert(id);
        }
    }
    ids
}

#[test]
fn the_code_uses_exactly_the_messages_that_english_defines() {
    let source = read_source_tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/window"));
    let used = message_ids_in(&source);
    let defined: BTreeSet<&str> = signatures(Language::ENGLISH).into_keys().collect();

    let undefined: Vec<_> = used.difference(&defined).collect();
    assert!(undefined.is_empty(), "English does not define {undefined:?}");

    let unused: Vec<_> = defined
        .difference(&used)
        .filter(|id| !id.starts_with(WEB_PAGE_PREFIX))
        .collect();
    assert!(unused.is_empty(), "no `say!` in src/window uses {unused:?}");
}

#[test]
fn every_language_has_every_message_once_with_the_same_arguments() {
    let english = signatures(Language::ENGLISH);
    for language in Language::all() {
        let translated = signatures(language);
        let tag = language.tag();

        for (id, signature) in &english {
            assert_eq!(translated.get(id), Some(signature), "{id} in {tag}");
        }
        assert_eq!(
            fluent_messages(language).len(),
            english.len(),
            "{tag} has a message twice, or one that English lacks"
        );
    }
}

#[test]
fn every_message_formats_for_any_count_and_those_for_web_pages_need_no_parser() {
    for (id, signature) in signatures(Language::ENGLISH) {
        for language in Language::all() {
            for count in [0_usize, 1, 2, 5, 21] {
                let text = phrase_with(id, &signature, |_| count.to_value()).translate(language);
                // Fluent leaves braces where it could not format something.
                let is_one_formatted_line = !text.is_empty() && !text.contains(['{', '\n']);
                assert!(is_one_formatted_line, "{id} in {}: {text:?}", language.tag());
            }

            // These are also read straight from their line of the file, so they may hold only text and variables.
            if id.starts_with(WEB_PAGE_PREFIX) || id == "language-name" {
                let with_placeholders = phrase_with(id, &signature, |name| format!("{{ ${name} }}").to_value());
                assert_eq!(language.plain_message(id), with_placeholders.translate(language));
            }
        }
    }
}

#[test]
fn the_games_fonts_have_every_character_of_every_language() {
    let fonts = GameFonts::default();
    for language in Language::all() {
        let characters: BTreeSet<char> = language.fluent_source().chars().collect();
        let is_missing = |&character: &char| character != '\n' && !fonts.can_draw(character);
        let missing: String = characters.into_iter().filter(is_missing).collect();
        assert_eq!(missing, "", "in {}: run scripts/fonts", language.tag());
    }

    // The game has no Korean, so this shows that the check can fail.
    assert!(!fonts.can_draw('한'));
}

#[test]
fn numbers_plurals_and_genders_follow_each_language() {
    let numbers = || {
        MessageValue::list([
            1234.0.to_value(),
            1_234_567.5.to_value(),
            MessageValue::SignedDecimal(-2.0),
        ])
    };
    assert_eq!(in_language("en", numbers()), "1234, 1,234,567.5, −2.0");
    assert_eq!(in_language("de", numbers()), "1234, 1.234.567,5, −2,0");
    assert_eq!(
        in_language("ru", say!("games", count = 10_001_usize)),
        "10\u{a0}001 игра"
    );
    assert_eq!(in_language("fr", say!("per-cent", number = 0.5)), "0,5\u{a0}%");

    let games_in_russian = |count: usize| in_language("ru", say!("games", count));
    assert_eq!([1, 3, 11].map(games_in_russian), ["1 игра", "3 игры", "11 игр"]);

    let cruiser = ship_name(&[3, 3], 0);
    let submarine = ship_name(&[3, 3], 1);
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
fn one_is_singular_and_a_players_text_is_sanitized_but_not_parsed() {
    let you_win = |shots: usize| say!("you-win", shots).translate(Language::ENGLISH);
    assert_eq!([1, 2].map(you_win), ["You win in 1 shot", "You win in 2 shots"]);

    let title = say!("own-chart", title = "{ $x }\u{202e}\n");
    assert_eq!(title.translate(Language::ENGLISH), "{ $x }??");
}

#[test]
fn the_endings_and_voyages_are_named_as_in_the_terminal() {
    for outcome in [SailOutcome::Sunk, SailOutcome::Lost, SailOutcome::Safe] {
        assert_eq!(outcome.to_phrase().translate(Language::ENGLISH), outcome.message());
    }

    for (voyage, number) in BUILT_IN_VOYAGES.iter().zip(1_u8..) {
        let title = say!("voyage-title", number).translate(Language::ENGLISH);
        assert_eq!(Some(title), voyage.parse().unwrap().title);
    }
}

#[test]
fn games_saved_by_the_first_release_keep_their_descriptions() {
    let mut records = Records::default();
    let fixtures = Store::in_folder(&fixtures_folder("v1"));
    for game in fixtures.read_games(None) {
        records.add_game(game);
    }

    let mut lines = Vec::new();
    for entry in &records.entries {
        let category = in_language("en", describe_category(&entry.category, &entry.chart_title));
        let status = in_language("en", entry.status);
        lines.push(format!("{category}: {status}\n"));
    }
    lines.sort();
    assert_eq!(lines.concat(), include_str!("../../../tests/fixtures/v1/expected.txt"));
}
