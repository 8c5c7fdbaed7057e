//! The languages of the window and the web pages. Each file in `assets/words/` is one.

use crate::assets;
use serde::{Serialize, Serializer};
use std::str::FromStr;
use std::sync::LazyLock;

/// Each language's tag and Fluent text: English first, and the rest in the order of their tags.
static TRANSLATION_FILES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let mut files = assets::translation_files();
    files.sort_by_key(|&(tag, _)| (tag != "en", tag));
    files
});

/// Its place in `FILES`, where English comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it must be auto or one of {}", Language::tag_list())]
pub struct UnknownLanguageError;

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TRANSLATION_FILES.len()).map(Self)
    }

    pub fn tag_list() -> String {
        Self::all().map(Self::tag).collect::<Vec<_>>().join(", ")
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn tag(self) -> &'static str {
        TRANSLATION_FILES[self.0].0
    }

    /// In itself.
    pub fn native_name(self) -> &'static str {
        self.plain_message("language-name")
    }

    pub fn fluent_source(self) -> &'static str {
        TRANSLATION_FILES[self.0].1
    }

    /// A message that is one plain line, read without Fluent.
    pub fn plain_message(self, id: &str) -> &'static str {
        let find = |language: Self| {
            language
                .fluent_source()
                .lines()
                .find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
        };
        find(self).or_else(|| find(Self::ENGLISH)).unwrap_or_default()
    }

    /// The language of a locale such as `de_AT.UTF-8`. Among its variants, the one with most in common with the locale.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let wanted = subtags(locale);
        let likeness = |language: &Self| {
            let own = subtags(language.tag());
            let shared = own.iter().filter(|subtag| wanted.contains(subtag)).count();
            (shared, shared == own.len())
        };
        Self::all()
            .filter(|language| subtags(language.tag())[0] == wanted[0])
            .max_by_key(likeness)
    }

    /// For the first of a person's locales that there is a language for.
    pub fn from_preferred_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales
            .into_iter()
            .find_map(|locale| Self::from_locale(locale.as_ref()))
            .unwrap_or(Self::ENGLISH)
    }
}

/// In lower case, and at least one. An encoding, a modifier or a browser's weight is left off.
fn subtags(locale: &str) -> Vec<String> {
    match locale
        .split(['.', '@', ';'])
        .next()
        .unwrap_or_default()
        .trim()
        .to_lowercase()
        .as_str()
    {
        "c" | "posix" => vec!["en".into()],
        tag => tag.split(['-', '_']).map(String::from).collect(),
    }
}

/// What a player asks for, in the settings or on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LanguageChoice {
    /// The system's, or the browser's.
    #[default]
    Automatic,
    Fixed(Language),
}

impl FromStr for LanguageChoice {
    type Err = UnknownLanguageError;

    fn from_str(text: &str) -> Result<Self, UnknownLanguageError> {
        let text = text.trim().to_lowercase();
        if matches!(text.as_str(), "" | "auto") {
            return Ok(Self::Automatic);
        }
        let named = || Language::all().find(|language| language.native_name().to_lowercase() == text);
        Language::from_locale(&text)
            .or_else(named)
            .map(Self::Fixed)
            .ok_or(UnknownLanguageError)
    }
}

impl Serialize for LanguageChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(if let Self::Fixed(language) = self {
            language.tag()
        } else {
            "auto"
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_gets_its_nearest_language() {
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
            assert_eq!(
                Language::from_preferred_locales(locales.split(',')).tag(),
                tag,
                "{locales}"
            );
        }
    }

    #[test]
    fn a_choice_is_a_tag_or_a_languages_own_name() {
        let german = Language::from_locale("de").map(LanguageChoice::Fixed);
        assert!(
            ["de", "DE", "de_CH", "Deutsch"]
                .iter()
                .all(|text| text.parse().ok() == german)
        );
        assert_eq!("Auto".parse(), Ok(LanguageChoice::Automatic));
        assert_eq!("tlh".parse::<LanguageChoice>(), Err(UnknownLanguageError));
    }
}
