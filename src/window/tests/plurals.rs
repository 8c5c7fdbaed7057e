//! Every count in the Fluent files goes through its language's plural rule.

use super::translations::{fluent_messages, in_language};
use dead_reckoning::language::Language;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use std::collections::{BTreeMap, BTreeSet};

/// What the tests know of a language whose nouns change with their number.
struct PluralGrammar {
    tag: &'static str,
    /// The plural categories that whole numbers fall into.
    categories: &'static [&'static str],
    /// The words that may follow any count unchanged.
    invariable_words: &'static [&'static str],
}

const GRAMMARS: [PluralGrammar; 6] = [
    PluralGrammar {
        tag: "en",
        categories: &["one", "other"],
        invariable_words: &["afloat", "is", "long", "lost", "more", "of", "on", "to", "with", "won"],
    },
    PluralGrammar {
        tag: "de",
        categories: &["one", "other"],
        invariable_words: &["lang", "mehr", "mit", "verloren", "von", "Zeichen"],
    },
    PluralGrammar {
        tag: "es",
        categories: &["one", "other"],
        invariable_words: &["a", "con", "de", "en", "excede", "más", "ya"],
    },
    PluralGrammar {
        tag: "fr",
        categories: &["one", "other"],
        invariable_words: &["à", "avec", "de", "déjà", "dépasse", "sur"],
    },
    PluralGrammar {
        tag: "pt-BR",
        categories: &["one", "other"],
        invariable_words: &["à", "com", "de", "é", "já", "nesta"],
    },
    PluralGrammar {
        tag: "ru",
        categories: &["one", "few", "many"],
        invariable_words: &["из", "не", "уже"],
    },
];

/// A choice between wordings by a variable.
struct FluentSelect<'a> {
    message: &'static str,
    variable: &'static str,
    variants: &'a [Variant<&'static str>],
}

/// A variable that a word follows, as in `{ $count } ships`.
struct VariableUse {
    message: &'static str,
    variable: &'static str,
    next_word: &'static str,
    /// The key of the variant that it stands in, if that is chosen by this same variable.
    variant_key: Option<&'static str>,
}

#[derive(Default)]
struct PluralScan<'a> {
    selects: Vec<FluentSelect<'a>>,
    variable_uses: Vec<VariableUse>,
}

fn variant_key(variant: &Variant<&'static str>) -> &'static str {
    match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
    }
}

fn first_word(element: Option<&PatternElement<&'static str>>) -> Option<&'static str> {
    let Some(PatternElement::TextElement { value }) = element else {
        return None;
    };
    let word = value
        .strip_prefix([' ', '\u{a0}'])?
        .split(|letter: char| !letter.is_alphabetic())
        .next()?;
    (!word.is_empty()).then_some(word)
}

impl<'a> PluralScan<'a> {
    /// `keys` has, for each choice that the pattern stands in, its variable and the key of the variant.
    fn scan_pattern(
        &mut self,
        message: &'static str,
        pattern: &'a Pattern<&'static str>,
        keys: &BTreeMap<&str, &'static str>,
    ) {
        for (index, element) in pattern.elements.iter().enumerate() {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    if let Some(next_word) = first_word(pattern.elements.get(index + 1)) {
                        let key = keys.get(id.name).copied();
                        self.variable_uses.push(VariableUse {
                            message,
                            variable: id.name,
                            next_word,
                            variant_key: key,
                        });
                    }
                }
                Expression::Select { selector, variants } => {
                    let mut keys = keys.clone();
                    for variant in variants {
                        if let InlineExpression::VariableReference { id } = selector {
                            keys.insert(id.name, variant_key(variant));
                        }
                        self.scan_pattern(message, &variant.value, &keys);
                    }
                    if let InlineExpression::VariableReference { id } = selector {
                        self.selects.push(FluentSelect {
                            message,
                            variable: id.name,
                            variants,
                        });
                    }
                }
                Expression::Inline(_) => {}
            }
        }
    }
}

fn scan_language(grammar: &PluralGrammar) -> PluralScan<'static> {
    let mut findings = PluralScan::default();
    for message in fluent_messages(Language::from_locale(grammar.tag).unwrap())
        .leak()
        .iter()
    {
        if let Some(pattern) = &message.value {
            findings.scan_pattern(message.id.name, pattern, &BTreeMap::new());
        }
    }
    findings
}

fn is_plural_select(choice: &FluentSelect) -> bool {
    choice
        .variants
        .iter()
        .any(|variant| ["one", "few"].contains(&variant_key(variant)))
}

fn assert_no_problems(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_count_before_a_noun_is_chosen_by_a_plural_rule() {
    // A variable is a count if any message in any language chooses a plural by that name.
    let choices = GRAMMARS.iter().flat_map(|grammar| scan_language(grammar).selects);
    let counts: BTreeSet<&str> = choices.filter(is_plural_select).map(|choice| choice.variable).collect();
    let mut faults = Vec::new();
    for grammar in &GRAMMARS {
        let PluralScan {
            selects: choices,
            variable_uses: mentions,
        } = scan_language(grammar);
        for VariableUse {
            message,
            variable,
            next_word,
            variant_key: key,
        } in mentions
        {
            let is_its_choice = |choice: &&FluentSelect| choice.message == message && choice.variable == variable;
            let has_rule = key.is_some() && choices.iter().filter(is_its_choice).any(is_plural_select);
            if counts.contains(variable) && !has_rule && !grammar.invariable_words.contains(&next_word) {
                faults.push(format!(
                    "{}, {message}: \"{next_word}\" follows any ${variable}",
                    grammar.tag
                ));
            }
        }
    }
    assert_no_problems(&faults);
}

#[test]
fn a_plural_choice_has_each_of_its_languages_forms() {
    let mut faults = Vec::new();
    for grammar in &GRAMMARS {
        for choice in scan_language(grammar).selects.into_iter().filter(is_plural_select) {
            let variant = |key| choice.variants.iter().find(|variant| variant_key(variant) == key);
            let forms: Vec<_> = grammar
                .categories
                .iter()
                .filter_map(|&category| variant(category))
                .collect();
            if forms.len() < grammar.categories.len() {
                faults.push(format!(
                    "{}, {}: it needs {:?}",
                    grammar.tag, choice.message, grammar.categories
                ));
            } else if forms.windows(2).all(|pair| pair[0].value == pair[1].value) {
                faults.push(format!(
                    "{}, {}: its forms are all the same",
                    grammar.tag, choice.message
                ));
            }
        }
    }
    assert_no_problems(&faults);
}

/// Russian is left out, since its nouns change with their case too.
#[test]
fn no_noun_is_singular_in_one_message_and_plural_in_another() {
    let mut faults = Vec::new();
    for grammar in GRAMMARS.iter().filter(|grammar| grammar.categories.len() == 2) {
        let mut mentions = scan_language(grammar).variable_uses;
        mentions.retain(|mention| !grammar.invariable_words.contains(&mention.next_word));
        for one in mentions.iter().filter(|mention| mention.variant_key == Some("one")) {
            for other in mentions.iter().filter(|mention| mention.variant_key == Some("other")) {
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
    assert_no_problems(&faults);
}

#[test]
fn zero_is_as_people_write_it() {
    let zero = |tag| in_language(tag, say!("games", count = 0_usize));
    assert_eq!(
        GRAMMARS.map(|grammar| zero(grammar.tag)),
        ["0 games", "0 Spiele", "0 partidas", "0 partie", "0 partidas", "0 игр"]
    );
    assert_eq!(
        [0_usize, 1, 2].map(|count| in_language("pt-BR", say!("moves", count))),
        ["Lances", "Lance", "Lances"]
    );
    assert_eq!(
        in_language("pt-BR", say!("games", count = 12_345_usize)),
        "12.345 partidas"
    );
}
