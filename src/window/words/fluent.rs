//! Puts a value into a language, by Fluent.

use super::{Phrase, Value};
use dead_reckoning::language::Language;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable, concurrent};
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};
use unic_langid::LanguageIdentifier;

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Fewer digits than this are not grouped, as Spanish requires and the others allow.
const FEWEST_GROUPED: usize = 5;

pub(super) fn text(value: Value, language: Language) -> String {
    match value {
        Value::Text(text) => text,
        Value::Number(number) => with_marks(&number.to_string(), language),
        Value::Difference(number) => with_marks(&format!("{number:+.1}"), language).replace('-', "−"),
        // A translation that lacks a message is still of use.
        Value::Phrase(phrase) => format(&phrase, None, language)
            .or_else(|| format(&phrase, None, Language::ENGLISH))
            .unwrap_or_else(|| phrase.id.into()),
    }
}

/// A number as Rust writes it, with the language's own marks.
fn with_marks(number: &str, language: Language) -> String {
    let mark = |phrase| text(Value::Phrase(phrase), language);
    let (whole, fraction) = number.split_once('.').unzip();
    let mut written = whole.unwrap_or(number).to_string();
    let digits = written.matches(char::is_numeric).count();
    if digits >= FEWEST_GROUPED {
        let end = written.len();
        (3..digits).step_by(3).for_each(|after| written.insert_str(end - after, &mark(say!("thousands-mark"))));
    }
    written.extend(fraction.map(|fraction| mark(say!("decimal-mark")) + fraction));
    written
}

fn format(phrase: &Phrase, attribute: Option<&str>, language: Language) -> Option<String> {
    let bundle = bundle(language);
    let message = bundle.get_message(phrase.id)?;
    let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
    let arguments = phrase.arguments.iter().map(|(name, value)| (*name, argument(value, language)));
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{phrase:?} in {}: {errors:?}", language.tag());
    Some(text)
}

fn argument(value: &Value, language: Language) -> FluentValue<'_> {
    match value {
        Value::Text(text) => text.into(),
        Value::Number(number) => number.into(),
        Value::Phrase(phrase) => FluentValue::Custom(Box::new(Inner(phrase.clone(), language))),
        Value::Difference(_) => text(value.clone(), language).into(),
    }
}

/// A language's file is read when it is first spoken.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    BUNDLES[language.index()].get_or_init(|| {
        let mut bundle = Bundle::new_concurrent(vec![plural_locale(language)]);
        // egui draws the marks that isolate an argument as boxes. Arguments are made harmless as they come in instead.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number_in_a_phrase));
        _ = bundle.add_function("FORM", form);
        let messages = FluentResource::try_new(language.fluent().into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
        bundle
    })
}

/// The locale whose plural rules the language takes. Unicode's rule for Brazil makes 0 singular, but Brazilians write
/// "0 lances", which is its rule for Portugal.
fn plural_locale(language: Language) -> LanguageIdentifier {
    let tag = if language.tag() == "pt-BR" { "pt-PT" } else { language.tag() };
    tag.parse().unwrap_or_default()
}

/// Fluent chooses plurals by language, but writes every number as English does.
fn number_in_a_phrase(value: &FluentValue, memory: &concurrent::IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let language = memory.with_try_get((), |OwnLanguage(language)| *language).ok()?;
    Some(text(Value::Number(number.value), language))
}

/// The one way in which Fluent tells a formatter whose it is.
struct OwnLanguage(Language);

impl Memoizable for OwnLanguage {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Language::all().find(|&language| plural_locale(language) == locale).map(Self).ok_or(())
    }
}

/// `FORM($ship, "genitive")` is that attribute of the argument's own message, or else the argument as it is.
fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [argument, FluentValue::String(attribute)] = arguments else { return FluentValue::Error };
    let FluentValue::Custom(custom) = argument else { return argument.clone() };
    let Some(inner @ Inner(phrase, language)) = custom.as_ref().as_any().downcast_ref() else {
        return FluentValue::Error;
    };
    format(phrase, Some(attribute), *language).map_or_else(|| inner.text(), Cow::Owned).into()
}

/// A phrase that is an argument of another. It stays a phrase, so that the other can ask for its cases and gender.
#[derive(Clone, Debug, PartialEq)]
struct Inner(Phrase, Language);

impl Inner {
    fn text(&self) -> Cow<'static, str> {
        text(Value::Phrase(self.0.clone()), self.1).into()
    }
}

impl FluentType for Inner {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text()
    }
}
