//! The error for text that should have been an invitation link or a server's address.

use crate::rules::strings::quote_user_text;

/// How many characters a link's 16-byte secret takes in base64.
pub(super) const SECRET_TEXT_LENGTH: usize = 22;

/// Why some text could not be parsed as an invitation link, or as a server's address.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    /// Nothing in the text looks like a link. This holds the start of the text.
    #[error("there is no invitation in {}: it looks like http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA", quote_user_text(.0))]
    NotALink(String),
    /// The text has an address, but no whole secret after it.
    #[error(
        "this invitation is cut short or mistyped: copy all of it, with the {SECRET_TEXT_LENGTH} characters after the #"
    )]
    BadSecret,
    #[error("{} is not a server's address: give the one that serve printed, such as https://example.org/", quote_user_text(.0))]
    NotAnAddress(String),
}
