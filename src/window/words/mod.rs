//! All of the window's text, which is in `assets/words/`.

use dead_reckoning::language::Language;
use dead_reckoning::rules::berth::Berth;
use dead_reckoning::rules::grid::{Size, Square};
use dead_reckoning::rules::wording::plain;
pub use events::{changed_buoy_phrase, friend_notice_phrase, log_phrase};
pub use games::{chart_name, describe};
pub use remarks::remark_of;

/// `say!("ships-left", count = 3)`. An argument that is named after its variable needs no `=`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::window::words::Phrase::new($id, Vec::new()) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "it may be in scope already")]
        use $crate::window::words::Legible as _;
        $crate::window::words::Phrase::new($id, vec![$((stringify!($name), say!(@value $name $($value)?).value())),+])
    }};
}

/// Implements [`Worded`] for each type, as a `match` on its value.
macro_rules! worded {
    ($($type:ty { $($arms:tt)* })+) => {
        $(impl Worded for $type {
            fn words(&self) -> Phrase {
                match self { $($arms)* }
            }
        })+
    };
}

mod events;
mod fluent;
mod friends;
mod games;
mod puzzles;
mod remarks;
mod troubles;

/// A message and its arguments. It becomes text only when it is shown, so nothing can depend on its wording.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, Value)>,
}

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { id, arguments }
    }
}

/// Anything that can be shown, before it is put into a language.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// With its sign, and to a tenth.
    Difference(f64),
    /// The same in every language.
    Text(String),
    Phrase(Phrase),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Legible>) -> Self {
        let items = items.into_iter().map(|item| item.value());
        items.reduce(|first, second| say!("list", first, second).value()).unwrap_or_default()
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

/// A value from the rules or the store that the window has words for.
pub trait Worded {
    fn words(&self) -> Phrase;
}

impl Worded for Phrase {
    fn words(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Worded> Worded for &T {
    fn words(&self) -> Phrase {
        T::words(self)
    }
}

/// What a widget can show, and a phrase can have as an argument.
pub trait Legible {
    fn value(&self) -> Value;

    fn text(&self, language: Language) -> String {
        fluent::text(self.value(), language)
    }
}

impl<T: Worded> Legible for T {
    fn value(&self) -> Value {
        Value::Phrase(self.words())
    }
}

macro_rules! legible {
    ($($type:ty),+ => |$value:ident| $made:expr) => {
        $(impl Legible for $type {
            fn value(&self) -> Value {
                let $value = self;
                $made
            }
        })+
    };
}

legible!(Value => |value| value.clone());
legible!(&Value => |value| Value::clone(value));
legible!(u8, u64, usize => |number| Value::Number(*number as f64));
legible!(f64 => |number| Value::Number(*number));
legible!(str, &str, String, &String => |text| Value::Text(plain(text)));
legible!(char, Square, Berth, Size, std::io::Error => |text| Value::Text(plain(&text.to_string())));
