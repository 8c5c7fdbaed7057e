//! Draws the page of a lesson of Sail, with a compass for trying a move.

use super::OpenSailLesson;
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::hud::{Hud, LessonPage, LessonStage};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::sail::PointedHeading;
use crate::window::sail::panels::{act_on_compass, steering_guidance};
use crate::window::ui::theme::{self, size};
use crate::window::ui::{UiSet, compass, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The compass is a rose if the panel has this much height left for it, and otherwise a row of buttons.
const ROSE_HEIGHT: f32 = size::BUTTON_HEIGHT * 4.0;

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lesson_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Sail)),
    );
}

/// Draws the page in every egui pass while a lesson is open.
fn draw_lesson_page(mut hud: Hud, game: Single<(&OpenSailLesson, &mut PointedHeading)>) {
    let (open_lesson, pointed_heading) = game.into_inner();
    let explanation = open_lesson.explanation();
    let is_trying = open_lesson.position_to_try().is_some();

    let stage = if is_trying {
        let guidance = steering_guidance(&hud.page.context(), say!("sail-lesson-goal"));
        LessonStage::Trying(Box::new(PromptBar::new(None, theme::BRASS, guidance)))
    } else {
        LessonStage::Answered
    };
    let page = LessonPage {
        number: open_lesson.index + 1,
        count: open_lesson.review.lessons.len(),
        heading: explanation.heading,
        text: explanation.text,
        board_title: Some(say!("sail-before-move", move_number = open_lesson.lesson().move_number)),
        stage,
        verdict: explanation.verdict,
    };

    let mut compass_input = None;
    hud.lay_out_lesson(page, |ui| {
        if is_trying {
            let has_room_for_rose = ui.available_height() >= ROSE_HEIGHT;
            let height = if has_room_for_rose {
                ROSE_HEIGHT
            } else {
                size::BUTTON_HEIGHT
            };
            compass_input = layout::fixed_height(ui, height, compass::show);
        }
    });
    act_on_compass(&mut hud, compass_input, pointed_heading);
}
