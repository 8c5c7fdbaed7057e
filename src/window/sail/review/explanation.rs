//! What a lesson of Sail says and draws, for each point that the player can have reached in it.

use super::LessonProgress;
use crate::window::board::hud::{LessonHeading, LessonVerdict, TryMerit};
use crate::window::i18n::{Phrase, sail_paragraph};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::Sail;
use dead_reckoning::teaching::sail::{SailLesson, SailSentence};
use dead_reckoning::teaching::{Diagram, DiagramMark, Idea, MarkRole};

/// The words and the drawing of a lesson.
pub struct LessonExplanation {
    pub heading: LessonHeading,
    /// The judgement of the latest try, if there has been one.
    pub verdict: Option<LessonVerdict>,
    pub text: Phrase,
    pub diagram: Diagram,
}

impl LessonExplanation {
    /// `position` is the voyage just before the lesson's mistake.
    pub fn new(lesson: &SailLesson, position: &Sail, progress: LessonProgress) -> Self {
        match progress {
            LessonProgress::Untried => Self::task(lesson, position),
            LessonProgress::Failed(heading) => Self::after_wrong_try(lesson, heading),
            LessonProgress::Solved(heading) if heading == lesson.better() => Self::after_expected_try(lesson),
            LessonProgress::Solved(heading) => Self::after_other_best_try(lesson, heading),
            LessonProgress::Shown => Self::answer(lesson),
        }
    }

    /// Shows only the move that was played.
    fn task(lesson: &SailLesson, position: &Sail) -> Self {
        let mut squares = vec![lesson.from];
        squares.extend(position.ship().move_ship(position.chart(), lesson.played).path);
        let played_move = DiagramMark::Route {
            squares,
            role: MarkRole::Played,
        };
        Self {
            heading: LessonHeading::Plain(say!("sail-find-better-move")),
            verdict: None,
            text: sail_paragraph(&lesson.introduction()),
            diagram: Diagram {
                marks: vec![played_move],
            },
        }
    }

    /// Says what is wrong with the try, and keeps the better move back for the next.
    fn after_wrong_try(lesson: &SailLesson, heading: Heading) -> Self {
        let verdict = lesson.judge(heading);
        Self {
            heading: LessonHeading::Plain(say!("sail-find-better-move")),
            verdict: Some(LessonVerdict {
                merit: TryMerit::NotYet,
                text: sail_paragraph(&verdict.objection()),
            }),
            text: sail_paragraph(&lesson.introduction()),
            diagram: verdict.objection_diagram(),
        }
    }

    /// Compares the move that was played with the review's better one.
    fn answer(lesson: &SailLesson) -> Self {
        Self {
            heading: answer_heading(lesson.idea()),
            verdict: None,
            text: sail_paragraph(&lesson.sentences()),
            diagram: lesson.diagram(),
        }
    }

    /// The answer, for a player who has found the review's better move, and so need not be told to make it.
    fn after_expected_try(lesson: &SailLesson) -> Self {
        let mut sentences = lesson.sentences();
        sentences.retain(|sentence| !matches!(sentence, SailSentence::SteerInstead(_)));
        Self {
            verdict: Some(LessonVerdict {
                merit: TryMerit::Best,
                text: sail_paragraph(&[SailSentence::IsBest(lesson.better())]),
            }),
            text: sail_paragraph(&sentences),
            ..Self::answer(lesson)
        }
    }

    /// Makes the case for a try that is as good as the review's better move, and then the case against the mistake.
    fn after_other_best_try(lesson: &SailLesson, heading: Heading) -> Self {
        let verdict = lesson.judge(heading);
        let praise = verdict.sentences();
        let mut sentences = [lesson.introduction(), lesson.verdict().objection()].concat();
        sentences.retain(|sentence| !praise.contains(sentence));

        let mut diagram = verdict.diagram();
        diagram.marks.splice(0..0, lesson.verdict().detour_mark());
        Self {
            heading: answer_heading(lesson.idea()),
            verdict: Some(LessonVerdict {
                merit: TryMerit::Best,
                text: sail_paragraph(&praise),
            }),
            text: sail_paragraph(&sentences),
            diagram,
        }
    }
}

fn answer_heading(idea: Option<Idea>) -> LessonHeading {
    match idea {
        Some(idea) => LessonHeading::Idea(idea),
        None => LessonHeading::Plain(say!("sail-shorter-way")),
    }
}
