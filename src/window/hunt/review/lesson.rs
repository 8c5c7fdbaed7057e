//! How far the player has got with one lesson of a Hunt's review.

use crate::window::board::hud::{LessonVerdict, TryMerit};
use crate::window::hunt::explanation::SonarExplanation;
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Hunt;
use dead_reckoning::state::PencilMarks;
use dead_reckoning::teaching::sonar::{SonarLesson, SonarSentence, SonarVerdict};
use dead_reckoning::teaching::{Diagram, DiagramMark, HintStep, Idea, MarkRole};

/// The lesson that is on the board. The game's entity has this only while one is open.
#[derive(Component)]
pub struct OpenHuntLesson {
    /// Which of the review's lessons it is, counting from 0.
    pub(super) index: usize,
    pub(super) lesson: SonarLesson,
    /// The game before the miss.
    pub(super) position: Hunt,
    /// Whether a good square has been found, or the player has asked to see one.
    pub(super) is_answered: bool,
    /// `None` before the first try, and once the answer has been asked for.
    latest_try: Option<JudgedTry>,
    /// The answer, or else why the latest try was poor. `None` while the board is the player's to work on.
    pub explanation: Option<SonarExplanation>,
    /// The marks and pins made during the lesson. They are not saved.
    pub pencil: PencilMarks,
}

/// What the page says of a try.
struct JudgedTry {
    merit: TryMerit,
    text: Phrase,
}

impl OpenHuntLesson {
    pub(super) fn new(index: usize, lesson: SonarLesson, position: Hunt) -> Self {
        Self {
            index,
            lesson,
            position,
            is_answered: false,
            latest_try: None,
            explanation: None,
            pencil: PencilMarks::default(),
        }
    }

    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    /// Changes a square's pencil mark, or pins or unpins its buoy. The verdict on a try is put away, to show the pins.
    pub fn use_pencil(&mut self, square: Square) {
        if self.is_answered {
            return;
        }
        self.latest_try = None;
        self.explanation = None;
        if self.position.buoy_distance(square).is_some() {
            self.pencil.toggle_pin(square);
        } else if !self.position.is_tried(square) {
            self.pencil.cycle_mark(Seat::First, square);
        }
    }

    pub(super) fn show_answer(&mut self) {
        self.is_answered = true;
        self.latest_try = None;
        self.explanation = Some(self.answer());
    }

    /// The lesson's reason. That of *Too near* is short, and leaves room to say also why the better square was certain.
    fn answer(&self) -> SonarExplanation {
        let lesson = &self.lesson;
        if lesson.idea() != Idea::TooNear || lesson.better.idea().is_none() {
            return SonarExplanation::new(&self.position, &self.sentences(), lesson.diagram());
        }
        let sentences = [lesson.reason.sentences(), lesson.better.explanation()].concat();
        let mut diagram = lesson.better.diagram(&lesson.clues, HintStep::Move);
        diagram.marks.push(self.miss_mark());
        SonarExplanation::new(&self.position, &sentences, diagram)
    }

    /// The lesson's sentences, with a reason in place of the bare statement that the played square was ruled out.
    fn sentences(&self) -> Vec<SonarSentence> {
        let too_near_squares = self.lesson.clues.too_near_squares();
        let mut sentences = Vec::new();
        for sentence in self.lesson.sentences() {
            match sentence {
                SonarSentence::WasRuledOut { square } if too_near_squares.contains(&square) => {
                    sentences.extend(self.lesson.verdict.sentences());
                }
                SonarSentence::WasRuledOut { square } => sentences.push(SonarSentence::NoLayout { square }),
                other => sentences.push(other),
            }
        }
        sentences
    }

    /// A best square answers the lesson. So does any possible square where none is certain, since nobody can be
    /// expected to count the layouts.
    pub(super) fn record_try(&mut self, verdict: SonarVerdict) {
        let diagram = verdict.diagram(&self.lesson.clues);
        let explanation = SonarExplanation::new(&self.position, &verdict.sentences(), diagram);
        let mut text = explanation.text.clone();

        let merit = match verdict {
            SonarVerdict::Best(hint) => {
                text = say!("sonar-best-try", square = hint.square().numeric_label());
                self.lesson.prefer(hint);
                self.show_answer();
                TryMerit::Best
            }
            SonarVerdict::LessLikely { .. } => {
                self.show_answer();
                TryMerit::Good
            }
            SonarVerdict::Guess { .. } | SonarVerdict::RuledOut { .. } | SonarVerdict::Unavailable { .. } => {
                self.explanation = Some(explanation);
                TryMerit::NotYet
            }
        };
        self.latest_try = Some(JudgedTry { merit, text });
    }

    pub(super) fn verdict(&self) -> Option<LessonVerdict> {
        self.latest_try.as_ref().map(|judged| LessonVerdict {
            merit: judged.merit,
            text: judged.text.clone(),
        })
    }

    /// The task until the lesson is answered, and then the reason.
    pub(super) fn text(&self) -> Phrase {
        if self.is_answered
            && let Some(answer) = &self.explanation
        {
            return answer.text.clone();
        }
        let square = self.lesson.played.numeric_label();
        if self.lesson.better.percent() == 100 {
            say!("sonar-find-certain", square)
        } else {
            say!("sonar-find-possible", square)
        }
    }

    /// The explanation's diagram, or else a mark on the miss.
    pub(super) fn diagram(&self) -> Diagram {
        if let Some(explanation) = &self.explanation {
            return explanation.diagram.clone();
        }
        Diagram {
            marks: vec![self.miss_mark()],
        }
    }

    fn miss_mark(&self) -> DiagramMark {
        DiagramMark::Area {
            squares: vec![self.lesson.played],
            role: MarkRole::Played,
        }
    }
}
