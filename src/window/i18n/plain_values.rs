//! The implementations of [`MessageArg`] for values that need no message of their own: numbers, text and squares.

use super::{MessageArg, MessageValue};
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::placement::Placement;
use dead_reckoning::rules::strings::sanitize;

/// Text that is shown as it is in every language. It may come from a file or from a friend, so any control characters
/// and marks of direction in it are replaced.
fn sanitized_text(text: &str) -> MessageValue {
    MessageValue::Text(sanitize(text))
}

impl MessageArg for MessageValue {
    fn to_value(&self) -> MessageValue {
        self.clone()
    }
}

impl MessageArg for &MessageValue {
    fn to_value(&self) -> MessageValue {
        MessageValue::clone(self)
    }
}

impl MessageArg for u8 {
    fn to_value(&self) -> MessageValue {
        MessageValue::Number(f64::from(*self))
    }
}

impl MessageArg for u64 {
    fn to_value(&self) -> MessageValue {
        MessageValue::Number(*self as f64)
    }
}

impl MessageArg for usize {
    fn to_value(&self) -> MessageValue {
        MessageValue::Number(*self as f64)
    }
}

impl MessageArg for f64 {
    fn to_value(&self) -> MessageValue {
        MessageValue::Number(*self)
    }
}

impl MessageArg for str {
    fn to_value(&self) -> MessageValue {
        sanitized_text(self)
    }
}

impl MessageArg for &str {
    fn to_value(&self) -> MessageValue {
        sanitized_text(self)
    }
}

impl MessageArg for String {
    fn to_value(&self) -> MessageValue {
        sanitized_text(self)
    }
}

impl MessageArg for &String {
    fn to_value(&self) -> MessageValue {
        sanitized_text(self)
    }
}

impl MessageArg for char {
    fn to_value(&self) -> MessageValue {
        sanitized_text(&self.to_string())
    }
}

impl MessageArg for Square {
    fn to_value(&self) -> MessageValue {
        sanitized_text(&self.to_string())
    }
}

impl MessageArg for Placement {
    fn to_value(&self) -> MessageValue {
        sanitized_text(&self.to_string())
    }
}

impl MessageArg for GridSize {
    fn to_value(&self) -> MessageValue {
        sanitized_text(&self.to_string())
    }
}

impl MessageArg for std::io::Error {
    fn to_value(&self) -> MessageValue {
        sanitized_text(&self.to_string())
    }
}
