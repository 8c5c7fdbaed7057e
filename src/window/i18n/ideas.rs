//! Phrases for the named ideas, the steps of a hint and the marks of a diagram.

use super::{Localize, Phrase};
use dead_reckoning::teaching::{HintStep, Idea, MarkRole};

/// The idea's name.
impl Localize for Idea {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoRoom => say!("idea-no-room"),
            Self::FollowTheLine => say!("idea-follow-the-line"),
            Self::LongerWay => say!("idea-longer-way"),
            Self::FinishFirst => say!("idea-finish-first"),
            Self::Spacing => say!("idea-spacing"),
            Self::OpenWater => say!("idea-open-water"),
            Self::TwoShips => say!("idea-two-ships"),
            Self::KeepApart => say!("idea-keep-apart"),
            Self::SpreadTheSalvo => say!("idea-spread-the-salvo"),
            Self::TooNear => say!("idea-too-near"),
            Self::LastSquare => say!("idea-last-square"),
            Self::Crossing => say!("idea-crossing"),
            Self::Counting => say!("idea-counting"),
            Self::Echo => say!("idea-echo"),
            Self::OneWay => say!("idea-one-way"),
            Self::LongWayIsShort => say!("idea-long-way-is-short"),
            Self::DeadEnd => say!("idea-dead-end"),
            Self::CargoOrder => say!("idea-cargo-order"),
        }
    }
}

/// One sentence that says what an idea is, in any position.
pub fn idea_definition(idea: Idea) -> Phrase {
    match idea {
        Idea::NoRoom => say!("idea-no-room-definition"),
        Idea::FollowTheLine => say!("idea-follow-the-line-definition"),
        Idea::LongerWay => say!("idea-longer-way-definition"),
        Idea::FinishFirst => say!("idea-finish-first-definition"),
        Idea::Spacing => say!("idea-spacing-definition"),
        Idea::OpenWater => say!("idea-open-water-definition"),
        Idea::TwoShips => say!("idea-two-ships-definition"),
        Idea::KeepApart => say!("idea-keep-apart-definition"),
        Idea::SpreadTheSalvo => say!("idea-spread-the-salvo-definition"),
        Idea::TooNear => say!("idea-too-near-definition"),
        Idea::LastSquare => say!("idea-last-square-definition"),
        Idea::Crossing => say!("idea-crossing-definition"),
        Idea::Counting => say!("idea-counting-definition"),
        Idea::Echo => say!("idea-echo-definition"),
        Idea::OneWay => say!("idea-one-way-definition"),
        Idea::LongWayIsShort => say!("idea-long-way-is-short-definition"),
        Idea::DeadEnd => say!("idea-dead-end-definition"),
        Idea::CargoOrder => say!("idea-cargo-order-definition"),
    }
}

impl Localize for HintStep {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Look => say!("hint-step-look"),
            Self::Idea => say!("hint-step-idea"),
            Self::Move => say!("hint-step-move"),
        }
    }
}

/// What a legend calls the marks in this role.
impl Localize for MarkRole {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Evidence => say!("legend-evidence"),
            Self::RuledOut => say!("legend-ruled-out"),
            Self::Possible => say!("legend-possible"),
            Self::Played => say!("legend-played"),
            Self::Better => say!("legend-better"),
        }
    }
}
