//! The page on which a mistake is practised: its header, prompt, button, explanation and list of ships.

use super::{CurrentMistake, PracticeCommand, PracticeSession};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::review_session::ReviewSession;
use crate::window::board::hud::{Hud, HudContent};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::Localize;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, panel, titled_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, fleet_list, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryRating};
use dead_reckoning::rules::intel::SquareMark;
use dead_reckoning::rules::ship_names::ShipIndex;
use dead_reckoning::state::HelpKind;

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
    let Some(CurrentMistake { shot_index, retry }) = practice.current_mistake(&review) else {
        return;
    };
    let mistake_count = review.mistake_count(review.reviewed_seat);

    let subtitle = say!(
        "mistake-number",
        number = practice.mistake_index + 1,
        count = mistake_count
    );
    let back_button = Button::new(say!("back"))
        .shortcut(Action::Pause)
        .triggers(PracticeCommand::Leave);
    let mut panels = hud.lay_out(HudContent {
        subtitles: vec![subtitle],
        board_title: Some(say!("before-shot", number = shot_index + 1)),
        prompt: Some(practice_prompt(&hud, &practice, &retry)),
        buttons: vec![next_step_button(&practice, mistake_count)],
        ..HudContent::new(say!("try-again"), back_button)
    });

    let ui = &mut panels.main;
    let lengths = &review.battle.state.battle.rules().fleet_rules.lengths;
    let is_sunk = |ship| was_sunk_before(&review, &retry, ship);
    let explain = |ui: &mut Ui| draw_explanation(ui, &practice, &retry, mistake_count);
    if WindowShape::of(ui).is_small() {
        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| {
                fleet_list::show_inline(ui, lengths, size::BUTTON_HEIGHT / 2.0, is_sunk);
                layout::without_spacing(ui, Align::Min, explain);
            });
        });
    } else {
        panel(ui, explain);
        titled_panel(ui, say!("enemy-fleet"), |ui| fleet_list::show(ui, lengths, is_sunk));
    }
}

/// The page's one button. It shows the answer, and once there is one it goes on to the next mistake or leaves.
fn next_step_button(practice: &PracticeSession, mistake_count: usize) -> CommandButton {
    if !practice.is_answered {
        Button::new(say!("show-me"))
            .shortcut(Action::Help(HelpKind::Hint))
            .triggers(PracticeCommand::ShowAnswer)
    } else if practice.mistake_index + 1 < mistake_count {
        Button::new(say!("next-mistake"))
            .primary_with_focus()
            .triggers(PracticeCommand::NextMistake)
    } else {
        Button::new(say!("done"))
            .primary_with_focus()
            .triggers(PracticeCommand::Leave)
    }
}

/// Whether the reviewed seat had already sunk this ship when it made the mistake.
fn was_sunk_before(review: &ReviewSession, retry: &MistakeRetry, ship: ShipIndex) -> bool {
    let marks = retry.reviewed_shot.outlook.intel.marks();
    review.battle.state.battle.shots().iter().any(|shot| {
        let sank_this_ship = shot.by == review.reviewed_seat && shot.sank == Some(ship);
        sank_this_ship && marks[shot.square] == SquareMark::Sunk
    })
}

/// Draws the task, or once it is answered why the shot was a mistake. The last answer also has the session's score.
fn draw_explanation(ui: &mut Ui, practice: &PracticeSession, retry: &MistakeRetry, mistake_count: usize) {
    let square = retry.reviewed_shot.shot.square;
    if !practice.is_answered {
        let chance = rounded_percent(retry.mistake.chance);
        let task = say!(
            "shot-that-was-fired",
            square,
            chance,
            kept = retry.other_salvo_squares.len()
        );
        TextStyle::SUBHEADING.show(ui, say!("find-a-better-square"));
        TextStyle::PROSE.show(ui, task);
        return;
    }

    TextStyle::SUBHEADING.show(ui, say!("why-a-mistake", square));
    TextStyle::PROSE.show(ui, retry.mistake.to_phrase());

    let is_last_mistake = practice.mistake_index + 1 == mistake_count;
    if is_last_mistake {
        let practised = mistake_count - practice.first_mistake_index;
        let score = say!("mended-at-once", mended = practice.solved_first_try, count = practised);
        TextStyle::SUBHEADING.coloured(theme::POSITIVE).show(ui, score);
    }
}

/// The prompt bar. It takes a target until the mistake is answered.
fn practice_prompt(hud: &Hud, practice: &PracticeSession, retry: &MistakeRetry) -> PromptBar {
    let prompt = feedback_prompt(practice, retry, *hud.device);
    if practice.is_answered {
        return prompt;
    }

    let target = hud.crosshair_square();
    let placeholder = hud.target_placeholder(target.to_string(), "A5");
    let fire_button = hud.fire_button(target.to_string(), retry.rate_attempt(target).is_ok());
    prompt.with_input(placeholder, fire_button.primary(true))
}

/// A prompt that rates the last attempt, gives the answer that was asked for, or asks for a first attempt.
fn feedback_prompt(practice: &PracticeSession, retry: &MistakeRetry, device: InputDevice) -> PromptBar {
    let better = retry.mistake.better;
    let best = rounded_percent(retry.mistake.better_chance);
    let answer_prompt = || PromptBar::new(None, theme::TEXT, say!("retry-answer", better, best));

    let Some(attempt) = practice.attempts.last() else {
        if practice.is_answered {
            return answer_prompt();
        }
        return PromptBar::new(Some(say!("your-shot")), theme::BRASS, say!("retry-guidance", device));
    };

    let square = attempt.square;
    let chance = rounded_percent(attempt.chance);
    match attempt.rating {
        RetryRating::Best => {
            let guidance = say!("retry-was-best", square, chance);
            PromptBar::new(Some(say!("merit-best")), theme::POSITIVE, guidance)
        }
        RetryRating::Fair => {
            let guidance = say!("retry-was-fair", square, chance, better, best);
            PromptBar::new(Some(say!("merit-fair")), theme::POSITIVE, guidance)
        }
        RetryRating::Poor if practice.is_answered => answer_prompt(),
        RetryRating::Poor => {
            let guidance = say!("retry-was-poor", square, chance, best);
            PromptBar::new(Some(say!("merit-poor")), theme::DANGER, guidance)
        }
    }
}
