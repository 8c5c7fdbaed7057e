//! Shows the lessons of a review of any game, and lets a player at a terminal try each of them again.

use crate::teaching::Idea;
use crate::text::ExitReason;
use crate::text::console::{Console, is_interactive};
use crate::text::explanation::Explanation;
use crate::text::prompt_input::PromptCommand;

/// A position in which a mistake was made, as the terminal words and draws it.
pub trait TextLesson {
    /// What a second try is, such as `a square`.
    const MOVE_FORM: &'static str;

    /// The position and the move that was made, with nothing that gives a better one away.
    fn question(&self) -> Explanation;

    /// Why the move was a mistake, and what was better.
    fn answer(&self) -> Explanation;

    /// Judges what the player typed as a second try.
    fn judge(&self, input: &str) -> TryOutcome;
}

/// The verdict on a second try.
pub enum TryOutcome {
    Right(Explanation),
    Wrong(Explanation),
    /// It is no legal move, for this reason.
    Invalid(String),
}

/// The text with the name of its idea in front, if it has one.
pub fn with_idea_name(idea: Option<Idea>, text: &str) -> String {
    match idea {
        Some(idea) => format!("{}. {text}", idea.name()),
        None => text.into(),
    }
}

/// Prints each lesson with its answer. In an interactive terminal the player may look for the answer first.
pub fn print_lessons(lessons: &[impl TextLesson], console: &mut Console) -> Result<(), ExitReason> {
    for (index, lesson) in lessons.iter().enumerate() {
        let place = format!("{} of {}", index + 1, lessons.len());
        console.print_line("")?;
        if is_interactive() {
            console.ask_or_exit(&format!("Press Enter for lesson {place}, or type quit: "))?;
            let_player_try(lesson, console)?;
        } else {
            console.print_wrapped(&format!("Lesson {place}. {}", lesson.question().text))?;
            let answer = lesson.answer();
            console.print_lines(&answer.board)?;
            console.print_wrapped(&answer.text)?;
        }
    }
    Ok(())
}

/// Shows the position, and judges tries until one is right or the player asks for the answer.
fn let_player_try<L: TextLesson>(lesson: &L, console: &mut Console) -> Result<(), ExitReason> {
    let instructions = format!("Type {}, or press Enter for the answer.", L::MOVE_FORM);
    lesson.question().print(console)?;
    console.print_wrapped(&instructions)?;

    loop {
        let input = console.ask_or_exit("Try again: ")?;
        if input.text.is_empty() || input.command == Some(PromptCommand::Hint) {
            return lesson.answer().print(console);
        }
        match lesson.judge(&input.text) {
            TryOutcome::Right(explanation) => return explanation.print(console),
            TryOutcome::Wrong(explanation) => explanation.print(console)?,
            TryOutcome::Invalid(_) if input.command == Some(PromptCommand::Help) => {}
            TryOutcome::Invalid(reason) => console.print_wrapped(&reason)?,
        }
        console.print_wrapped(&instructions)?;
    }
}
