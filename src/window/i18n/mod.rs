//! All of the window's text, which is in `assets/words/`.

use dead_reckoning::language::Language;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::placement::Placement;
use dead_reckoning::rules::strings::sanitize;
pub use events::{changed_buoy_phrase, friend_notice_phrase, log_phrase};
pub use games::{chart_name, describe_category};
pub use remarks::remark_phrase;

/// `say!("ships-left", count = 3)`. An argument that is named after its variable needs no `=`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::window::i18n::Phrase::new($id, Vec::new()) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "it may be in scope already")]
        use $crate::window::i18n::MessageArg as _;
        $crate::window::i18n::Phrase::new($id, vec![$((stringify!($name), say!(@value $name $($value)?).to_value())),+])
    }};
}

/// Implements [`Localize`] for each type, as a `match` on its value.
macro_rules! worded {
    ($($type:ty { $($arms:tt)* })+) => {
        $(impl Localize for $type {
            fn to_phrase(&self) -> Phrase {
                match self { $($arms)* }
            }
        })+
    };
}

mod errors;
mod events;
mod fluent;
mod games;
mod network;
mod puzzles;
mod remarks;

/// A message and its arguments. It becomes text only when it is shown, so nothing can depend on its wording.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, MessageValue)>,
}

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, MessageValue)>) -> Self {
        Self { id, arguments }
    }
}

/// Anything that can be shown, before it is put into a language.
#[derive(Clone, Debug, PartialEq)]
pub enum MessageValue {
    Number(f64),
    /// With its sign, and to a tenth.
    SignedDecimal(f64),
    /// The same in every language.
    Text(String),
    Phrase(Phrase),
}

impl MessageValue {
    pub fn list(items: impl IntoIterator<Item = impl MessageArg>) -> Self {
        let items = items.into_iter().map(|item| item.to_value());
        items
            .reduce(|first, second| say!("list", first, second).to_value())
            .unwrap_or_default()
    }
}

impl Default for MessageValue {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

/// A value from the rules or the store that the window has words for.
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

/// What a widget can show, and a phrase can have as an argument.
pub trait MessageArg {
    fn to_value(&self) -> MessageValue;

    fn translate(&self, language: Language) -> String {
        fluent::translate_value(self.to_value(), language)
    }
}

impl<T: Localize> MessageArg for T {
    fn to_value(&self) -> MessageValue {
        MessageValue::Phrase(self.to_phrase())
    }
}

macro_rules! legible {
    ($($type:ty),+ => |$value:ident| $made:expr) => {
        $(impl MessageArg for $type {
            fn to_value(&self) -> MessageValue {
                let $value = self;
                $made
            }
        })+
    };
}

legible!(MessageValue => |value| value.clone());
legible!(&MessageValue => |value| MessageValue::clone(value));
legible!(u8, u64, usize => |number| MessageValue::Number(*number as f64));
legible!(f64 => |number| MessageValue::Number(*number));
legible!(str, &str, String, &String => |text| MessageValue::Text(sanitize(text)));
legible!(char, Square, Placement, GridSize, std::io::Error => |text| MessageValue::Text(sanitize(&text.to_string())));
