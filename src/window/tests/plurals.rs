//! Every count in the Fluent files goes through its language's plural rule.

use super::words::{in_language, messages};
use dead_reckoning::language::Language;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use std::collections::{BTreeMap, BTreeSet};

/// What the tests know of a language whose nouns change with their number.
struct Grammar {
    tag: &'static str,
    /// The plural categories that whole numbers fall into.
    categories: &'static [&'static str],
    /// The words that may follow any count unchanged.
    invariable: &'static [&'static str],
}

const GRAMMARS: [Grammar; 6] = [
    Grammar {
        tag: "en",
        categories: &["one", "other"],
        invariable: &["afloat", "is", "long", "lost", "more", "of", "on", "to", "with", "won"],
    },
    Grammar {
        tag: "de",
        categories: &["one", "other"],
        invariable: &["lang", "mehr", "mit", "verloren", "von", "Zeichen"],
    },
    Grammar { tag: "es", categories: &["one", "other"], invariable: &["a", "con", "de", "en", "excede", "más", "ya"] },
    Grammar {
        tag: "fr", categories: &["one", "other"], invariable: &["à", "avec", "de", "déjà", "dépasse", "sur"]
    },
    Grammar { tag: "pt-BR", categories: &["one", "other"], invariable: &["à", "com", "de", "é", "já", "nesta"] },
    Grammar { tag: "ru", categories: &["one", "few", "many"], invariable: &["из", "не", "уже"] },
];

/// A choice between wordings by a variable.
struct Choice<'a> {
    message: &'static str,
    variable: &'static str,
    variants: &'a [Variant<&'static str>],
}

/// A variable that a word follows, as in `{ $count } ships`.
struct Mention {
    message: &'static str,
    variable: &'static str,
    next_word: &'static str,
    /// The key of the variant that it stands in, if that is chosen by this same variable.
    key: Option<&'static str>,
}

#[derive(Default)]
struct Findings<'a> {
    choices: Vec<Choice<'a>>,
    mentions: Vec<Mention>,
}

fn key_of(variant: &Variant<&'static str>) -> &'static str {
    match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
    }
}

fn first_word(element: Option<&PatternElement<&'static str>>) -> Option<&'static str> {
    let Some(PatternElement::TextElement { value }) = element else { return None };
    let word = value.strip_prefix([' ', '\u{a0}'])?.split(|letter: char| !letter.is_alphabetic()).next()?;
    (!word.is_empty()).then_some(word)
}

impl<'a> Findings<'a> {
    /// `keys` has, for each choice that the pattern stands in, its variable and the key of the variant.
    fn read(&mut self, message: &'static str, pattern: &'a Pattern<&'static str>, keys: &BTreeMap<&str, &'static str>) {
        for (index, element) in pattern.elements.iter().enumerate() {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    if let Some(next_word) = first_word(pattern.elements.get(index + 1)) {
                        let key = keys.get(id.name).copied();
                        self.mentions.push(Mention { message, variable: id.name, next_word, key });
                    }
                }
                Expression::Select { selector, variants } => {
                    let mut keys = keys.clone();
                    for variant in variants {
                        if let InlineExpression::VariableReference { id } = selector {
                            keys.insert(id.name, key_of(variant));
                        }
                        self.read(message, &variant.value, &keys);
                    }
                    if let InlineExpression::VariableReference { id } = selector {
                        self.choices.push(Choice { message, variable: id.name, variants });
                    }
                }
                Expression::Inline(_) => {}
            }
        }
    }
}

fn findings(grammar: &Grammar) -> Findings<'static> {
    let mut findings = Findings::default();
    for message in messages(Language::nearest(grammar.tag).unwrap()).leak().iter() {
        if let Some(pattern) = &message.value {
            findings.read(message.id.name, pattern, &BTreeMap::new());
        }
    }
    findings
}

fn is_by_plural(choice: &Choice) -> bool {
    choice.variants.iter().any(|variant| ["one", "few"].contains(&key_of(variant)))
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_count_before_a_noun_is_chosen_by_a_plural_rule() {
    // A variable is a count if any message in any language chooses a plural by that name.
    let choices = GRAMMARS.iter().flat_map(|grammar| findings(grammar).choices);
    let counts: BTreeSet<&str> = choices.filter(is_by_plural).map(|choice| choice.variable).collect();
    let mut faults = Vec::new();
    for grammar in &GRAMMARS {
        let Findings { choices, mentions } = findings(grammar);
        for Mention { message, variable, next_word, key } in mentions {
            let is_its_choice = |choice: &&Choice| choice.message == message && choice.variable == variable;
            let has_rule = key.is_some() && choices.iter().filter(is_its_choice).any(is_by_plural);
            if counts.contains(variable) && !has_rule && !grammar.invariable.contains(&next_word) {
                faults.push(format!("{}, {message}: \"{next_word}\" follows any ${variable}", grammar.tag));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_plural_choice_has_each_of_its_languages_forms() {
    let mut faults = Vec::new();
    for grammar in &GRAMMARS {
        for choice in findings(grammar).choices.into_iter().filter(is_by_plural) {
            let variant = |key| choice.variants.iter().find(|variant| key_of(variant) == key);
            let forms: Vec<_> = grammar.categories.iter().filter_map(|&category| variant(category)).collect();
            if forms.len() < grammar.categories.len() {
                faults.push(format!("{}, {}: it needs {:?}", grammar.tag, choice.message, grammar.categories));
            } else if forms.windows(2).all(|pair| pair[0].value == pair[1].value) {
                faults.push(format!("{}, {}: its forms are all the same", grammar.tag, choice.message));
            }
        }
    }
    assert_none(&faults);
}

/// Russian is left out, since its nouns change with their case too.
#[test]
fn no_noun_is_singular_in_one_message_and_plural_in_another() {
    let mut faults = Vec::new();
    for grammar in GRAMMARS.iter().filter(|grammar| grammar.categories.len() == 2) {
        let mut mentions = findings(grammar).mentions;
        mentions.retain(|mention| !grammar.invariable.contains(&mention.next_word));
        for one in mentions.iter().filter(|mention| mention.key == Some("one")) {
            for other in mentions.iter().filter(|mention| mention.key == Some("other")) {
                let is_swapped = one.next_word.strip_suffix('s') == Some(other.next_word);
                if one.next_word == other.next_word || is_swapped {
                    let (tag, word) = (grammar.tag, one.next_word);
                    faults.push(format!(
                        "{tag}: \"{word}\" is singular in {}, but not in {}",
                        one.message, other.message
                    ));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn zero_is_as_people_write_it() {
    let zero = |tag| in_language(tag, say!("games", count = 0_usize));
    assert_eq!(
        GRAMMARS.map(|grammar| zero(grammar.tag)),
        ["0 games", "0 Spiele", "0 partidas", "0 partie", "0 partidas", "0 игр"]
    );
    assert_eq!([0_usize, 1, 2].map(|count| in_language("pt-BR", say!("moves", count))), ["Lances", "Lance", "Lances"]);
    assert_eq!(in_language("pt-BR", say!("games", count = 12_345_usize)), "12.345 partidas");
}
