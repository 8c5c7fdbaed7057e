//! The words of the lesson page on which a mistake is practised, and its list of ships.

use super::{ExplainedAttempt, Lesson, PracticeSession};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::review_session::ReviewSession;
use crate::window::board::hud::{Hud, LessonHeading, LessonPage, LessonStage, LessonVerdict, TryMerit};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Phrase, comparison_phrase, poor_try_phrase};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, fleet_list, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryRating};
use dead_reckoning::rules::intel::SquareMark;
use dead_reckoning::rules::ship_names::ShipIndex;

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_practice_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Practice)),
    );
}

/// Draws the page in every frame of practice.
fn draw_practice_page(mut hud: Hud, practice: Single<&PracticeSession>, review: Res<ReviewSession>) {
    let Some(lesson) = practice.current_lesson() else {
        return;
    };
    let retry = &lesson.retry;
    let comparison = lesson.comparison();
    let number = practice.lesson_index + 1;
    let count = practice.lessons.len();

    let text;
    let stage;
    if lesson.is_answered {
        text = comparison_phrase(comparison);
        stage = LessonStage::Answered;
    } else {
        text = task_text(retry);
        stage = LessonStage::Trying(Box::new(target_prompt(&hud, retry)));
    }
    let heading = match comparison.idea() {
        Some(idea) if lesson.is_answered => LessonHeading::Idea(idea),
        _ => LessonHeading::Plain(say!("find-a-better-square")),
    };
    let page = LessonPage {
        number,
        count,
        heading,
        text,
        board_title: Some(say!("before-shot", number = lesson.mistake.shot_index + 1)),
        stage,
        verdict: verdict(lesson),
    };

    hud.lay_out_lesson(page, |ui| {
        if lesson.is_answered {
            TextStyle::SMALL.show(ui, say!("review-key-mistake"));
        } else if number == 1 && count > 1 {
            TextStyle::SMALL.show(ui, say!("costliest-mistakes"));
        }
        if lesson.is_answered && number == count {
            let score = say!("mended-at-once", mended = practice.solved_first_try, count);
            TextStyle::SUBHEADING.coloured(theme::POSITIVE).show(ui, score);
        }
        let lengths = &review.battle.state.battle.rules().fleet_rules.lengths;
        let is_sunk = |ship| was_sunk_before(&review, retry, ship);
        TextStyle::show_caption(ui, say!("enemy-fleet"), theme::DIM_TEXT);
        fleet_list::show_inline(ui, lengths, size::BUTTON_HEIGHT, is_sunk);
    });
}

/// Whether the reviewed seat had already sunk this ship when it made the mistake.
fn was_sunk_before(review: &ReviewSession, retry: &MistakeRetry, ship: ShipIndex) -> bool {
    let marks = retry.reviewed_shot.snapshot.intel.marks();
    review.battle.state.battle.shots().iter().any(|shot| {
        let sank_this_ship = shot.by == review.reviewed_seat && shot.sank == Some(ship);
        sank_this_ship && marks[shot.square] == SquareMark::Sunk
    })
}

fn task_text(retry: &MistakeRetry) -> Phrase {
    say!(
        "shot-that-was-fired",
        square = retry.reviewed_shot.shot.square,
        chance = rounded_percent(retry.mistake.chance),
        kept = retry.other_salvo_squares.len()
    )
}

/// The prompt bar that takes an attempt.
fn target_prompt(hud: &Hud, retry: &MistakeRetry) -> PromptBar {
    let target = hud.crosshair_square();
    let placeholder = hud.target_placeholder(target.to_string(), "A5");
    let fire_button = hud.fire_button(target.to_string(), retry.rate_attempt(target).is_ok());
    let guidance = say!("retry-guidance", device = *hud.device);
    PromptBar::new(Some(say!("your-shot")), theme::BRASS, guidance).with_input(placeholder, fire_button.primary(true))
}

/// The rating of the last attempt. `None` before the first, and once the answer has been asked for.
fn verdict(lesson: &Lesson) -> Option<LessonVerdict> {
    let ExplainedAttempt { attempt, comparison } = lesson.attempts.last()?;
    let retry = &lesson.retry;
    let square = attempt.square;
    let chance = rounded_percent(attempt.chance);
    let better = retry.mistake.better;
    let best = rounded_percent(retry.mistake.better_chance);

    let (merit, text) = match attempt.rating {
        RetryRating::Best => (TryMerit::Best, say!("retry-was-best", square, chance)),
        RetryRating::Fair => (TryMerit::Good, say!("retry-was-fair", square, chance, better, best)),
        RetryRating::Poor if lesson.is_answered => return None,
        RetryRating::Poor => (TryMerit::NotYet, poor_try_phrase(comparison)),
    };
    Some(LessonVerdict { merit, text })
}
