//! The error for a share code that names no puzzle.

/// Why no puzzle can be read from a text that should have a share code in it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ShareCodeError {
    #[error("there is no code in that: a code is one word that begins with DR")]
    Missing,
    #[error("this code is mistyped or cut short: copy all of it again")]
    Damaged,
    #[error("this code needs a newer version of the game")]
    NewerVersion,
    #[error("that is too long to look for a code in: give the code alone")]
    TooLong,
}
