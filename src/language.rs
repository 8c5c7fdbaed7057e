//! The languages that the window and the web pages are translated into, and how one is chosen.
//!
//! Each Fluent file in `assets/words/` is one language, and is named by its *tag*, such as `de` or `pt-BR`.

use crate::assets::{self, TranslationFile};
use serde::{Serialize, Serializer};
use std::str::FromStr;
use std::sync::LazyLock;

const ENGLISH_TAG: &str = "en";

/// What stands for [`LanguageChoice::Automatic`] in the settings and on the command line.
const AUTOMATIC_TAG: &str = "auto";

/// Every language's file: English first, and the rest in the order of their tags.
static TRANSLATION_FILES: LazyLock<Vec<TranslationFile>> = LazyLock::new(|| {
    let mut files = assets::translation_files();
    // `false` sorts before `true`.
    files.sort_by_key(|file| (file.tag != ENGLISH_TAG, file.tag));
    files
});

/// One of the languages that the game is translated into. It holds an index into `TRANSLATION_FILES`, and the default
/// is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

/// The error for asking for a language that the game is not translated into.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it must be auto or one of {}", Language::tag_list())]
pub struct UnknownLanguageError;

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// Every language: English first, and the rest in the order of their tags.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATION_FILES.len()).map(Self)
    }

    /// Every language's tag, with commas between them.
    pub fn tag_list() -> String {
        Self::all().map(Self::tag).collect::<Vec<_>>().join(", ")
    }

    /// The language's index in [`Language::all`].
    pub fn index(self) -> usize {
        self.0
    }

    /// The language's tag, such as `de` or `pt-BR`.
    pub fn tag(self) -> &'static str {
        TRANSLATION_FILES[self.0].tag
    }

    /// The language's name in the language itself, such as `Deutsch`.
    pub fn native_name(self) -> &'static str {
        self.plain_message("language-name")
    }

    /// The whole text of the language's Fluent file.
    pub fn fluent_source(self) -> &'static str {
        TRANSLATION_FILES[self.0].source
    }

    /// Looks up a message that is one line with no variables, without using Fluent. If this language lacks the message,
    /// gives the English one, or else an empty string.
    pub fn plain_message(self, id: &str) -> &'static str {
        self.find_plain_message(id)
            .or_else(|| Self::ENGLISH.find_plain_message(id))
            .unwrap_or_default()
    }

    /// The text after `id = ` in this language's file, if some line begins so.
    fn find_plain_message(self, id: &str) -> Option<&'static str> {
        let mut lines = self.fluent_source().lines();
        lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
    }

    /// The language for a locale such as `de_AT.UTF-8`, or `None` if there is no translation into any variant of it.
    ///
    /// Among variants, the one that shares the most subtags with the locale wins. In a tie, one that has no other
    /// subtag is preferred, so that `pt` would suit `pt_PT` better than `pt-BR` does.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let wanted_subtags = subtags(locale);
        let variants = Self::all().filter(|language| subtags(language.tag())[0] == wanted_subtags[0]);
        variants.max_by_key(|language| {
            let own_subtags = subtags(language.tag());
            let shared_count = own_subtags
                .iter()
                .filter(|subtag| wanted_subtags.contains(subtag))
                .count();
            let are_all_shared = shared_count == own_subtags.len();
            (shared_count, are_all_shared)
        })
    }

    /// The language for the first of a person's locales that has one, or English if none has.
    pub fn from_preferred_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales
            .into_iter()
            .find_map(|locale| Self::from_locale(locale.as_ref()))
            .unwrap_or(Self::ENGLISH)
    }
}

/// The parts of a locale or a tag, in lower case: `de_AT.UTF-8` gives `de` and `at`. There is always at least one.
fn subtags(locale: &str) -> Vec<String> {
    // Leave off an encoding (`.UTF-8`), a modifier (`@euro`) or a browser's weight (`;q=0.8`).
    let tag = locale.split(['.', '@', ';']).next().unwrap_or_default();
    let tag = tag.trim().to_lowercase();

    // These are the locales of a system on which no language has been chosen.
    if tag == "c" || tag == "posix" {
        return vec![ENGLISH_TAG.into()];
    }
    tag.split(['-', '_']).map(String::from).collect()
}

/// The language that a player asks for, in the settings or on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LanguageChoice {
    /// Use the language of the system or the browser.
    #[default]
    Automatic,
    /// Use this language, whatever the system's is.
    Fixed(Language),
}

/// Reads `auto`, a tag, a locale or a language's native name, in either case. Blank text means `auto`.
impl FromStr for LanguageChoice {
    type Err = UnknownLanguageError;

    fn from_str(text: &str) -> Result<Self, UnknownLanguageError> {
        let text = text.trim().to_lowercase();
        if text.is_empty() || text == AUTOMATIC_TAG {
            return Ok(Self::Automatic);
        }
        if let Some(language) = Language::from_locale(&text) {
            return Ok(Self::Fixed(language));
        }
        let language = Language::all().find(|language| language.native_name().to_lowercase() == text);
        language.map(Self::Fixed).ok_or(UnknownLanguageError)
    }
}

impl Serialize for LanguageChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tag = match self {
            Self::Automatic => AUTOMATIC_TAG,
            Self::Fixed(language) => language.tag(),
        };
        serializer.serialize_str(tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_locales_gets_the_nearest_language() {
        for (locales, tag) in [
            ("de_AT.UTF-8", "de"),
            ("es-419", "es"),
            ("fr_CA@euro", "fr"),
            ("pt", "pt-BR"),
            ("pt_PT", "pt-BR"),
            ("zh_CN.GB18030", "zh-Hans"),
            ("zh-Hant-TW", "zh-Hans"),
            ("JA-jp", "ja"),
            ("tlh, ru;q=0.8, en;q=0.5", "ru"),
            ("en-GB,de", "en"),
            ("C.UTF-8,de_DE", "en"),
            ("den", "en"),
            ("", "en"),
        ] {
            let language = Language::from_preferred_locales(locales.split(','));
            assert_eq!(language.tag(), tag, "{locales}");
        }
    }

    #[test]
    fn a_choice_is_read_from_a_tag_or_a_native_name() {
        let german = Language::from_locale("de").map(LanguageChoice::Fixed);
        for text in ["de", "DE", "de_CH", "Deutsch"] {
            assert_eq!(text.parse().ok(), german, "{text}");
        }
        assert_eq!("Auto".parse(), Ok(LanguageChoice::Automatic));
        assert_eq!("tlh".parse::<LanguageChoice>(), Err(UnknownLanguageError));
    }
}
