//! All of the window's text, which is in `assets/words/en.ftl`.

use crate::rules::{
    berth::Berth,
    grid::{Size, Square},
    wording::plain,
};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use games::{chart_name, describe};
pub use remarks::remark_of;
use std::{fmt, sync::LazyLock};

pub const ENGLISH: &str = include_str!("../../../assets/words/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // egui draws the marks that isolate an argument as boxes. Arguments are made harmless as they come in instead.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(readable, _)| readable));
    bundle
});

/// `say!("ships-left", count = 3)`. An argument that is named after its variable needs no `=`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::window::words::Phrase::new($id, Vec::new()) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "it may be in scope already")]
        use $crate::window::words::Argument as _;
        $crate::window::words::Phrase::new($id, vec![$((stringify!($name), say!(@value $name $($value)?).argument())),+])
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

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { id, arguments }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, text),
                Value::Phrase(phrase) => arguments.set(*name, phrase.to_string()),
            }
        }
        let mut errors = Vec::new();
        let pattern = BUNDLE.get_message(self.id).and_then(|message| message.value());
        let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?}: {errors:?}");
        f.write_str(text.as_deref().unwrap_or(self.id))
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

pub trait Argument {
    fn argument(&self) -> Value;
}

impl<T: Worded> Argument for T {
    fn argument(&self) -> Value {
        Value::Phrase(self.words())
    }
}

macro_rules! arguments {
    ($($type:ty),+ => |$value:ident| $made:expr) => {
        $(impl Argument for $type {
            fn argument(&self) -> Value {
                let $value = self;
                $made
            }
        })+
    };
}

arguments!(u8, u64, usize => |number| Value::Number(*number as f64));
arguments!(f64 => |number| Value::Number(*number));
arguments!(str, String => |text| Value::Text(plain(text)));
arguments!(char, Square, Berth, Size, std::io::Error, serde_json::Error => |text| Value::Text(plain(&text.to_string())));
