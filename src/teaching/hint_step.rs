//! The three steps in which a hint is given.

/// How much of a hint the player has asked for. Each step gives away more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    /// The part of the board to look at.
    Look,
    /// The idea that applies there, drawn on the board.
    Idea,
    /// The move itself.
    Move,
}

impl HintStep {
    pub const ALL: [Self; 3] = [Self::Look, Self::Idea, Self::Move];

    /// The step after this one. `None` after the last.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Look => Some(Self::Idea),
            Self::Idea => Some(Self::Move),
            Self::Move => None,
        }
    }
}
