//! Turns a [`MessageValue`] into text in one language, with the Fluent library.

use super::{MessageValue, Phrase};
use dead_reckoning::language::Language;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable, concurrent};
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};
use unic_langid::LanguageIdentifier;

/// The parsed messages of one language.
type LanguageBundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// A number with fewer digits than this gets no thousands separator. Spanish requires that, and the others allow it.
const MIN_GROUPED_DIGITS: usize = 5;
const DIGITS_PER_GROUP: usize = 3;

/// The text that is shown for a value in a language.
pub(super) fn translate_value(value: MessageValue, language: Language) -> String {
    match value {
        MessageValue::Text(text) => text,
        MessageValue::Number(number) => localise_number(&number.to_string(), language),
        // The hyphen becomes a true minus sign.
        MessageValue::SignedDecimal(number) => localise_number(&format!("{number:+.1}"), language).replace('-', "−"),
        MessageValue::Phrase(phrase) => translate_phrase(&phrase, language),
    }
}

/// The text of a phrase. A missing message falls back to English and then to its id, so that an incomplete translation
/// can still be used.
fn translate_phrase(phrase: &Phrase, language: Language) -> String {
    format_phrase(phrase, None, language)
        .or_else(|| format_phrase(phrase, None, Language::ENGLISH))
        .unwrap_or_else(|| phrase.id.into())
}

/// Rewrites a number that Rust has formatted, with the language's own thousands separator and decimal mark.
fn localise_number(number: &str, language: Language) -> String {
    let (whole_part, fraction) = match number.split_once('.') {
        Some((whole_part, fraction)) => (whole_part, Some(fraction)),
        None => (number, None),
    };
    let mut text = whole_part.to_string();

    // The whole part may begin with a sign, so its length is not the number of digits.
    let digit_count = whole_part.matches(char::is_numeric).count();
    if digit_count >= MIN_GROUPED_DIGITS {
        let separator = translate_phrase(&say!("thousands-mark"), language);
        // This goes from right to left, so that no insertion moves the position of the next.
        for digits_to_the_right in (DIGITS_PER_GROUP..digit_count).step_by(DIGITS_PER_GROUP) {
            text.insert_str(whole_part.len() - digits_to_the_right, &separator);
        }
    }

    if let Some(fraction) = fraction {
        text.push_str(&translate_phrase(&say!("decimal-mark"), language));
        text.push_str(fraction);
    }
    text
}

/// Formats a phrase's message, or one of that message's attributes. `None` if the language does not have it.
fn format_phrase(phrase: &Phrase, attribute: Option<&str>, language: Language) -> Option<String> {
    let bundle = bundle_for_language(language);
    let message = bundle.get_message(phrase.id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let arguments: FluentArgs = phrase
        .arguments
        .iter()
        .map(|(name, value)| (*name, to_fluent_value(value, language)))
        .collect();

    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{phrase:?} in {}: {errors:?}", language.tag());
    Some(text.into_owned())
}

/// Converts an argument for Fluent. A number stays a number, so that the message can choose a plural form by it.
fn to_fluent_value(value: &MessageValue, language: Language) -> FluentValue<'_> {
    match value {
        MessageValue::Text(text) => text.into(),
        MessageValue::Number(number) => number.into(),
        MessageValue::Phrase(phrase) => FluentValue::Custom(Box::new(NestedPhrase {
            phrase: phrase.clone(),
            language,
        })),
        MessageValue::SignedDecimal(_) => translate_value(value.clone(), language).into(),
    }
}

/// The messages of a language. Its file is parsed the first time that they are needed.
fn bundle_for_language(language: Language) -> &'static LanguageBundle {
    static BUNDLES: LazyLock<Vec<OnceLock<LanguageBundle>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    BUNDLES[language.index()].get_or_init(|| build_bundle(language))
}

fn build_bundle(language: Language) -> LanguageBundle {
    let mut bundle = LanguageBundle::new_concurrent(vec![plural_locale(language)]);
    // Fluent would put Unicode isolation marks around each argument, and egui draws those as boxes. Instead, text is
    // sanitized when it becomes an argument.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_fluent_number));
    // This fails only if the name is taken, and the bundle is still empty.
    _ = bundle.add_function("FORM", grammatical_form);

    let messages = match FluentResource::try_new(language.fluent_source().into()) {
        Ok(messages) => messages,
        Err((valid_messages, _syntax_errors)) => valid_messages,
    };
    bundle.add_resource_overriding(messages);
    bundle
}

/// The locale whose plural rules the language takes. Unicode's rule for Brazil makes 0 singular, but Brazilians write
/// "0 lances", which is its rule for Portugal.
fn plural_locale(language: Language) -> LanguageIdentifier {
    let tag = match language.tag() {
        "pt-BR" => "pt-PT",
        tag => tag,
    };
    tag.parse().unwrap_or_default()
}

/// Writes a number inside a message in the language's own way. Fluent chooses plurals by language, but by itself it
/// writes every number as English does. Any other value gives `None`, which leaves it to Fluent.
fn format_fluent_number(value: &FluentValue, memoizer: &concurrent::IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let language = memoizer.with_try_get((), |BundleLanguage(language)| *language).ok()?;
    Some(translate_value(MessageValue::Number(number.value), language))
}

/// The language of a bundle, as a value that the bundle's memoizer can construct.
///
/// A formatter is a plain function that is given only that memoizer, so it has no other way to learn the language.
struct BundleLanguage(Language);

impl Memoizable for BundleLanguage {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let language = Language::all().find(|&language| plural_locale(language) == locale);
        language.map(Self).ok_or(())
    }
}

/// The function `FORM` of the Fluent files, which gives a grammatical form of an argument.
///
/// `FORM($ship, "genitive")` is the attribute `.genitive` of the message that `$ship` names. If that message has no
/// such attribute, or the argument is not a phrase, it is the argument as it is.
fn grammatical_form<'a>(arguments: &[FluentValue<'a>], _named_arguments: &FluentArgs) -> FluentValue<'a> {
    let [argument, FluentValue::String(attribute)] = arguments else {
        return FluentValue::Error;
    };
    let FluentValue::Custom(custom_value) = argument else {
        return argument.clone();
    };
    let Some(nested) = custom_value.as_ref().as_any().downcast_ref::<NestedPhrase>() else {
        return FluentValue::Error;
    };

    match format_phrase(&nested.phrase, Some(attribute), nested.language) {
        Some(form) => form.into(),
        None => nested.translate().into(),
    }
}

/// A phrase that is an argument of another phrase.
///
/// It is not translated beforehand, so that the outer message can ask for its case or its gender with `FORM`.
#[derive(Clone, Debug, PartialEq)]
struct NestedPhrase {
    phrase: Phrase,
    language: Language,
}

impl NestedPhrase {
    fn translate(&self) -> Cow<'static, str> {
        translate_phrase(&self.phrase, self.language).into()
    }
}

impl FluentType for NestedPhrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.translate()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.translate()
    }
}
