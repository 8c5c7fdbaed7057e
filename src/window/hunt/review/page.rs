//! The page of a lesson of a Hunt's review.

use super::{HuntReview, OpenHuntLesson};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::hud::{Hud, LessonHeading, LessonPage, LessonStage};
use crate::window::hunt::prompt;
use crate::window::ui::UiSet;
use crate::window::ui::text::TextStyle;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lesson_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Hunt)),
    );
}

/// Draws the page, in each frame in which a lesson is open.
fn draw_lesson_page(mut hud: Hud, game: Single<(&HuntReview, &OpenHuntLesson)>) {
    let (review, open) = *game;
    let stage = if open.is_answered {
        LessonStage::Answered
    } else {
        LessonStage::Trying(Box::new(prompt::during_lesson(&hud, &open.position)))
    };
    let page = LessonPage {
        number: open.index + 1,
        count: review.lessons().len(),
        heading: LessonHeading::Idea(open.lesson.idea()),
        text: open.text(),
        board_title: Some(say!("before-shot", number = open.position.shots().len() + 1)),
        stage,
        verdict: open.verdict(),
    };

    hud.lay_out_lesson(page, |ui| {
        if !open.is_answered {
            TextStyle::BODY.show(ui, say!("sonar-ships-afloat", count = open.position.ships_left()));
        }
    });
}
