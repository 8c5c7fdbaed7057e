//! Translation of the window's text. The text itself is in `assets/words/`, in one Fluent file for each language.
//!
//! Code never holds translated text for longer than it takes to draw it:
//!
//! 1. `say!` makes a [`Phrase`], which is the id of a message with its arguments. A value of the library, such as an
//!    error, makes its own phrase through [`Localize`]. Most files in this folder are implementations of that trait.
//! 2. A widget takes any [`MessageArg`], which a phrase is, and translates it as it draws. `fluent.rs` does that work.
//!
//! So a change of language shows at once, everywhere.

pub use battle_reasons::{battle_hint_phrase, comparison_phrase, poor_try_phrase};
use dead_reckoning::language::Language;
pub use events::{changed_buoy_phrase, friend_notice_phrase, log_phrase};
pub use games::{chart_name, describe_category};
pub use ideas::idea_definition;
pub use remarks::remark_phrase;
pub use sail_reasons::sail_paragraph;
pub use sonar_reasons::sonar_paragraph;

/// Makes a [`Phrase`] from the id of a message in `assets/words/en.ftl` and the values of that message's variables.
///
/// It translates nothing: the phrase becomes text when it is drawn. Given the message
/// `like = like { $example }`, and a message `pause` that has no variables:
///
/// ```ignore
/// say!("pause");
/// say!("like", example = "A5");
///
/// // As in `format!`, a variable that has the argument's name needs no `=`.
/// let example = "A5";
/// say!("like", example);
/// ```
///
/// The last two both expand to `Phrase::new("like", vec![("example", <the value>.to_value())])`.
///
/// - **The id** must be a string literal. A test in `tests/translations.rs` searches the source for these calls, and
///   fails if an id has no message, or a message is never used. If the player's language lacks a message, the English
///   one is shown.
/// - **An argument's name** is the name of a Fluent variable, without its `$`. The compiler cannot check it, so to
///   rename a local variable, write `example = new_name`. A variable that is given no value fails a debug assertion
///   when the phrase is translated.
/// - **An argument's value** is any [`MessageArg`], and is only borrowed. A number is written in the language's own
///   way, and can choose a plural form. Text is shown as it is. Another phrase, or any [`Localize`] value, is
///   translated along with this one.
///
/// The macro needs no import anywhere in `window`, because this module is declared first there, with `#[macro_use]`.
macro_rules! say {
    // These two rules are for the last rule's own use. They give the value of `name`, and of `name = value`.
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };

    // A message without arguments.
    ($id:literal) => { $crate::window::i18n::Phrase::new($id, Vec::new()) };

    // A message with one or more arguments.
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "it may be in scope already")]
        use $crate::window::i18n::MessageArg as _;
        $crate::window::i18n::Phrase::new(
            $id,
            vec![$((stringify!($name), say!(@value $name $($value)?).to_value())),+],
        )
    }};
}

// A macro can be used only after its definition, so the modules are declared here and not at the top.
mod battle_reasons;
mod events;
mod file_errors;
mod fluent;
mod games;
mod ideas;
mod move_errors;
mod network;
mod plain_values;
mod puzzles;
mod remarks;
mod sail_reasons;
mod setup_errors;
mod sonar_reasons;

/// The id of a Fluent message, with its arguments. Make one with `say!`.
///
/// It becomes text only when it is shown, so no code can depend on its wording.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: &'static str,
    /// The name of each of the message's variables, with its value.
    arguments: Vec<(&'static str, MessageValue)>,
}

impl Phrase {
    /// The constructor behind `say!`. Use the macro, since the test that checks ids finds only its calls.
    pub fn new(id: &'static str, arguments: Vec<(&'static str, MessageValue)>) -> Self {
        Self { id, arguments }
    }
}

/// A number, a text or a phrase that has not been translated yet.
#[derive(Clone, Debug, PartialEq)]
pub enum MessageValue {
    /// A number, which is written with the language's own decimal mark and thousands separator.
    Number(f64),
    /// A number that is always written with its sign and one decimal place, such as `+2.0`.
    SignedDecimal(f64),
    /// Text that is the same in every language, such as a square or a player's name.
    Text(String),
    Phrase(Phrase),
}

impl MessageValue {
    /// Joins the items with the language's own list separator. No items give empty text.
    pub fn list(items: impl IntoIterator<Item = impl MessageArg>) -> Self {
        let mut items = items.into_iter();
        let Some(first_item) = items.next() else {
            return Self::default();
        };

        let mut list = first_item.to_value();
        for item in items {
            list = Self::Phrase(say!("list", first = list, second = item));
        }
        list
    }
}

impl Default for MessageValue {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

/// A value that has a message of its own, such as an error, a ship's class or a rank.
///
/// Implementing this makes the type a [`MessageArg`] too.
pub trait Localize {
    fn to_phrase(&self) -> Phrase;
}

impl Localize for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Localize> Localize for &T {
    fn to_phrase(&self) -> Phrase {
        T::to_phrase(self)
    }
}

/// A value that a widget can show, and that a phrase can have as an argument.
///
/// That is every [`Localize`] type, and the numbers and texts of `plain_values.rs`.
pub trait MessageArg {
    fn to_value(&self) -> MessageValue;

    /// The text that is shown for this value in a language.
    fn translate(&self, language: Language) -> String {
        fluent::translate_value(self.to_value(), language)
    }
}

impl<T: Localize> MessageArg for T {
    fn to_value(&self) -> MessageValue {
        MessageValue::Phrase(self.to_phrase())
    }
}
