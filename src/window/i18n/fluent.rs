//! Puts a value into a language, by Fluent.

use super::{MessageValue, Phrase};
use dead_reckoning::language::Language;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable, concurrent};
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};
use unic_langid::LanguageIdentifier;

type LanguageBundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Fewer digits than this are not grouped, as Spanish requires and the others allow.
const MIN_GROUPED_DIGITS: usize = 5;

pub(super) fn translate_value(value: MessageValue, language: Language) -> String {
    match value {
        MessageValue::Text(text) => text,
        MessageValue::Number(number) => localise_number(&number.to_string(), language),
        MessageValue::SignedDecimal(number) => localise_number(&format!("{number:+.1}"), language).replace('-', "−"),
        // A translation that lacks a message is still of use.
        MessageValue::Phrase(phrase) => format_phrase(&phrase, None, language)
            .or_else(|| format_phrase(&phrase, None, Language::ENGLISH))
            .unwrap_or_else(|| phrase.id.into()),
    }
}

/// A number as Rust writes it, with the language's own marks.
fn localise_number(number: &str, language: Language) -> String {
    let mark = |phrase| translate_value(MessageValue::Phrase(phrase), language);
    let (whole, fraction) = number.split_once('.').unzip();
    let mut written = whole.unwrap_or(number).to_string();
    let digits = written.matches(char::is_numeric).count();
    if digits >= MIN_GROUPED_DIGITS {
        let end = written.len();
        (3..digits)
            .step_by(3)
            .for_each(|after| written.insert_str(end - after, &mark(say!("thousands-mark"))));
    }
    written.extend(fraction.map(|fraction| mark(say!("decimal-mark")) + fraction));
    written
}

fn format_phrase(phrase: &Phrase, attribute: Option<&str>, language: Language) -> Option<String> {
    let bundle = bundle_for_language(language);
    let message = bundle.get_message(phrase.id)?;
    let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
    let arguments = phrase
        .arguments
        .iter()
        .map(|(name, value)| (*name, to_fluent_value(value, language)));
    let mut errors = Vec::new();
    let text = bundle
        .format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors)
        .into_owned();
    debug_assert!(errors.is_empty(), "{phrase:?} in {}: {errors:?}", language.tag());
    Some(text)
}

fn to_fluent_value(value: &MessageValue, language: Language) -> FluentValue<'_> {
    match value {
        MessageValue::Text(text) => text.into(),
        MessageValue::Number(number) => number.into(),
        MessageValue::Phrase(phrase) => FluentValue::Custom(Box::new(NestedPhrase(phrase.clone(), language))),
        MessageValue::SignedDecimal(_) => translate_value(value.clone(), language).into(),
    }
}

/// A language's file is read when it is first spoken.
fn bundle_for_language(language: Language) -> &'static LanguageBundle {
    static BUNDLES: LazyLock<Vec<OnceLock<LanguageBundle>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    BUNDLES[language.index()].get_or_init(|| {
        let mut bundle = LanguageBundle::new_concurrent(vec![plural_locale(language)]);
        // egui draws the marks that isolate an argument as boxes. Arguments are made harmless as they come in instead.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_fluent_number));
        _ = bundle.add_function("FORM", grammatical_form);
        let messages =
            FluentResource::try_new(language.fluent_source().into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
        bundle
    })
}

/// The locale whose plural rules the language takes. Unicode's rule for Brazil makes 0 singular, but Brazilians write
/// "0 lances", which is its rule for Portugal.
fn plural_locale(language: Language) -> LanguageIdentifier {
    let tag = if language.tag() == "pt-BR" {
        "pt-PT"
    } else {
        language.tag()
    };
    tag.parse().unwrap_or_default()
}

/// Fluent chooses plurals by language, but writes every number as English does.
fn format_fluent_number(value: &FluentValue, memory: &concurrent::IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let language = memory.with_try_get((), |BundleLanguage(language)| *language).ok()?;
    Some(translate_value(MessageValue::Number(number.value), language))
}

/// The one way in which Fluent tells a formatter whose it is.
struct BundleLanguage(Language);

impl Memoizable for BundleLanguage {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Language::all()
            .find(|&language| plural_locale(language) == locale)
            .map(Self)
            .ok_or(())
    }
}

/// `FORM($ship, "genitive")` is that attribute of the argument's own message, or else the argument as it is.
fn grammatical_form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [argument, FluentValue::String(attribute)] = arguments else {
        return FluentValue::Error;
    };
    let FluentValue::Custom(custom) = argument else {
        return argument.clone();
    };
    let Some(inner @ NestedPhrase(phrase, language)) = custom.as_ref().as_any().downcast_ref() else {
        return FluentValue::Error;
    };
    format_phrase(phrase, Some(attribute), *language)
        .map_or_else(|| inner.translate(), Cow::Owned)
        .into()
}

/// A phrase that is an argument of another. It stays a phrase, so that the other can ask for its cases and gender.
#[derive(Clone, Debug, PartialEq)]
struct NestedPhrase(Phrase, Language);

impl NestedPhrase {
    fn translate(&self) -> Cow<'static, str> {
        translate_value(MessageValue::Phrase(self.0.clone()), self.1).into()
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
