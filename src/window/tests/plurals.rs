//! Checks that every count in the Fluent files goes through its language's plural rule.
//!
//! A language whose nouns change with their number needs a row in [`GRAMMARS`]. If a test complains of a word that is
//! right after any number, add the word to that row. `translations.rs` explains Fluent's terms.

use super::translations::{fluent_messages, in_language, variant_key};
use dead_reckoning::language::Language;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant};
use std::collections::{BTreeMap, BTreeSet};

/// What the tests know of a language whose nouns change with their number.
struct PluralGrammar {
    /// The language's tag, such as `pt-BR`.
    tag: &'static str,
    /// The plural categories that whole numbers fall into.
    categories: &'static [&'static str],
    /// The words that may follow any count unchanged.
    invariable_words: &'static [&'static str],
}

/// The grammar of each language whose nouns change with their number. Chinese and Japanese have no such change.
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

/// A select whose selector is a variable, as in `{ $count -> [one] … *[other] … }`.
struct FluentSelect {
    message_id: &'static str,
    variable: &'static str,
    variants: Vec<Variant<&'static str>>,
}

impl FluentSelect {
    /// Whether it chooses by plural category, and not by a keyword or an exact number.
    fn is_plural(&self) -> bool {
        self.variant("one").is_some() || self.variant("few").is_some()
    }

    fn variant(&self, key: &str) -> Option<&Variant<&'static str>> {
        self.variants.iter().find(|variant| variant_key(variant) == key)
    }
}

/// A variable that a word follows, as in `{ $count } ships`.
struct VariableUse {
    message_id: &'static str,
    variable: &'static str,
    next_word: &'static str,
    /// The key of the variant that it stands in. `None` unless it is inside a select on this same variable.
    variant_key: Option<&'static str>,
}

/// For each select that a pattern is inside, the selector's variable and the key of the variant.
type EnclosingVariants = BTreeMap<&'static str, &'static str>;

/// All the selects and the uses of variables in one language's messages.
#[derive(Default)]
struct PluralScan {
    selects: Vec<FluentSelect>,
    variable_uses: Vec<VariableUse>,
}

impl PluralScan {
    fn of_language(tag: &str) -> Self {
        let mut scan = Self::default();
        for message in fluent_messages(Language::from_locale(tag).unwrap()) {
            if let Some(pattern) = &message.value {
                scan.add_pattern(message.id.name, pattern, &EnclosingVariants::new());
            }
        }
        scan
    }

    fn add_pattern(
        &mut self,
        message_id: &'static str,
        pattern: &Pattern<&'static str>,
        enclosing: &EnclosingVariants,
    ) {
        for (index, element) in pattern.elements.iter().enumerate() {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(inline) => {
                    if let Some(variable) = variable_name(inline)
                        && let Some(next_element) = pattern.elements.get(index + 1)
                        && let Some(next_word) = word_after_space(next_element)
                    {
                        self.variable_uses.push(VariableUse {
                            message_id,
                            variable,
                            next_word,
                            variant_key: enclosing.get(variable).copied(),
                        });
                    }
                }
                Expression::Select { selector, variants } => self.add_select(message_id, selector, variants, enclosing),
            }
        }
    }

    fn add_select(
        &mut self,
        message_id: &'static str,
        selector: &InlineExpression<&'static str>,
        variants: &[Variant<&'static str>],
        enclosing: &EnclosingVariants,
    ) {
        let variable = variable_name(selector);
        for variant in variants {
            let mut enclosing = enclosing.clone();
            if let Some(variable) = variable {
                enclosing.insert(variable, variant_key(variant));
            }
            self.add_pattern(message_id, &variant.value, &enclosing);
        }

        if let Some(variable) = variable {
            self.selects.push(FluentSelect {
                message_id,
                variable,
                variants: variants.to_vec(),
            });
        }
    }

    fn plural_selects(&self) -> impl Iterator<Item = &FluentSelect> {
        self.selects.iter().filter(|select| select.is_plural())
    }

    /// Whether the word after a variable is chosen by that variable's plural category.
    fn has_plural_rule(&self, usage: &VariableUse) -> bool {
        let is_its_select =
            |select: &FluentSelect| select.message_id == usage.message_id && select.variable == usage.variable;
        usage.variant_key.is_some() && self.plural_selects().any(is_its_select)
    }
}

/// The variable's name, if an expression is just a variable.
fn variable_name(expression: &InlineExpression<&'static str>) -> Option<&'static str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

/// The first word of an element, if the element is text that begins with a space and a word.
fn word_after_space(element: &PatternElement<&'static str>) -> Option<&'static str> {
    let PatternElement::TextElement { value } = element else {
        return None;
    };
    let after_space = value.strip_prefix([' ', '\u{a0}'])?;
    let word = after_space.split(|character: char| !character.is_alphabetic()).next()?;
    if word.is_empty() { None } else { Some(word) }
}

/// The names of the variables that are counts. A variable is one if any message in any language chooses a plural by it.
fn count_variables() -> BTreeSet<&'static str> {
    let mut variables = BTreeSet::new();
    for grammar in &GRAMMARS {
        let scan = PluralScan::of_language(grammar.tag);
        variables.extend(scan.plural_selects().map(|select| select.variable));
    }
    variables
}

fn assert_no_problems(problems: &[String]) {
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn a_noun_after_a_count_is_chosen_by_a_plural_rule() {
    let count_variables = count_variables();

    let mut problems = Vec::new();
    for PluralGrammar {
        tag, invariable_words, ..
    } in GRAMMARS
    {
        let scan = PluralScan::of_language(tag);
        for usage in &scan.variable_uses {
            let needs_rule = count_variables.contains(usage.variable) && !invariable_words.contains(&usage.next_word);
            if needs_rule && !scan.has_plural_rule(usage) {
                problems.push(format!(
                    "{tag}, {}: \"{}\" follows any ${}",
                    usage.message_id, usage.next_word, usage.variable
                ));
            }
        }
    }
    assert_no_problems(&problems);
}

#[test]
fn a_plural_select_has_a_variant_for_each_category_of_its_language() {
    let mut problems = Vec::new();
    for PluralGrammar { tag, categories, .. } in GRAMMARS {
        let scan = PluralScan::of_language(tag);
        for select in scan.plural_selects() {
            let forms: Vec<_> = categories
                .iter()
                .filter_map(|category| select.variant(category))
                .collect();
            if forms.len() < categories.len() {
                problems.push(format!("{tag}, {}: it needs {categories:?}", select.message_id));
            } else if forms.iter().all(|form| form.value == forms[0].value) {
                problems.push(format!("{tag}, {}: its forms are all the same", select.message_id));
            }
        }
    }
    assert_no_problems(&problems);
}

#[test]
fn no_noun_is_singular_in_one_message_and_plural_in_another() {
    let mut problems = Vec::new();
    for grammar in &GRAMMARS {
        // This leaves out Russian, whose nouns change with their case too.
        if grammar.categories.len() != 2 {
            continue;
        }

        let mut nouns = PluralScan::of_language(grammar.tag).variable_uses;
        nouns.retain(|usage| !grammar.invariable_words.contains(&usage.next_word));

        for singular in nouns.iter().filter(|usage| usage.variant_key == Some("one")) {
            for plural in nouns.iter().filter(|usage| usage.variant_key == Some("other")) {
                let are_swapped = singular.next_word.strip_suffix('s') == Some(plural.next_word);
                if singular.next_word == plural.next_word || are_swapped {
                    problems.push(format!(
                        "{}: \"{}\" is singular in {}, but not in {}",
                        grammar.tag, singular.next_word, singular.message_id, plural.message_id
                    ));
                }
            }
        }
    }
    assert_no_problems(&problems);
}

#[test]
fn zero_takes_the_form_that_each_languages_speakers_write() {
    let zero_games = GRAMMARS.map(|grammar| in_language(grammar.tag, say!("games", count = 0_usize)));
    assert_eq!(
        zero_games,
        ["0 games", "0 Spiele", "0 partidas", "0 partie", "0 partidas", "0 игр"]
    );

    let moves_in_portuguese = |count: usize| in_language("pt-BR", say!("moves", count));
    assert_eq!([0, 1, 2].map(moves_in_portuguese), ["Lances", "Lance", "Lances"]);
    assert_eq!(
        in_language("pt-BR", say!("games", count = 12_345_usize)),
        "12.345 partidas"
    );
}
