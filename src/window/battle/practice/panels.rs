//! The page on which a mistake is tried again.

use super::{PracticeCommand, PracticeSession};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::battle::review_session::ReviewSession;
use crate::window::board::hud::{Hud, HudContent, HudPanels};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, panel, titled_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, fleet_list, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryAttempt, RetryRating};
use dead_reckoning::rules::intel::SquareMark;
use dead_reckoning::state::HelpKind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_practice_page
            .in_set(UiSet::Page)
            .run_if(is_showing_mode(Mode::Practice)),
    );
}

fn draw_practice_page(mut hud: Hud, practice: Single<&PracticeSession>, debrief: Res<ReviewSession>) {
    let Some((place, retry)) = practice.current_retry(&debrief) else {
        return;
    };
    let (number, count) = (practice.mistake_index + 1, debrief.mistake_count(debrief.reviewed_seat));
    let (onward, request) = if number < count {
        (say!("next-mistake"), PracticeCommand::NextMistake)
    } else {
        (say!("done"), PracticeCommand::Leave)
    };
    let tools = match practice.is_answered {
        true => vec![Button::new(onward).primary_with_focus().triggers(request)],
        false => vec![
            Button::new(say!("show-me"))
                .shortcut(Action::Help(HelpKind::Hint))
                .triggers(PracticeCommand::ShowAnswer),
        ],
    };
    let HudPanels { main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: vec![say!("mistake-number", number, count)],
        board_title: Some(say!("before-shot", number = place + 1)),
        prompt: Some(practice_prompt(&hud, &practice, &retry)),
        buttons: tools,
        ..HudContent::new(
            say!("try-again"),
            Button::new(say!("back"))
                .shortcut(Action::Pause)
                .triggers(PracticeCommand::Leave),
        )
    });

    let (battle, intel) = (&debrief.battle.state.battle, &retry.reviewed_shot.outlook.intel);
    let lengths = &battle.rules().fleet_rules.lengths;
    let is_sunk = |ship| {
        battle.shots().iter().any(|shot| {
            shot.by == debrief.reviewed_seat
                && shot.sank == Some(ship)
                && intel.marks()[shot.square] == SquareMark::Sunk
        })
    };
    let lesson = |ui: &mut Ui| {
        let (square, chance) = (retry.reviewed_shot.shot.square, rounded_percent(retry.mistake.chance));
        if practice.is_answered {
            TextStyle::SUBHEADING.show(ui, say!("why-a-mistake", square));
            TextStyle::PROSE.show(ui, retry.mistake.to_phrase());
        } else {
            TextStyle::SUBHEADING.show(ui, say!("find-a-better-square"));
            TextStyle::PROSE.show(
                ui,
                say!(
                    "shot-that-was-fired",
                    square,
                    chance,
                    kept = retry.other_salvo_squares.len()
                ),
            );
        }
        if practice.is_answered && number == count {
            TextStyle::SUBHEADING.coloured(theme::POSITIVE).show(
                ui,
                say!(
                    "mended-at-once",
                    mended = practice.solved_first_try,
                    count = count - practice.first_mistake_index
                ),
            );
        }
    };
    if WindowShape::of(&ui).is_small() {
        full_height_panel(&mut ui, |ui| {
            layout::scrollable(ui, |ui| {
                fleet_list::show_inline(ui, lengths, size::BUTTON_HEIGHT / 2.0, is_sunk);
                layout::without_spacing(ui, Align::Min, lesson);
            });
        });
    } else {
        panel(&mut ui, lesson);
        titled_panel(&mut ui, say!("enemy-fleet"), |ui| {
            fleet_list::show(ui, lengths, is_sunk)
        });
    }
}

fn practice_prompt(hud: &Hud, practice: &PracticeSession, retry: &MistakeRetry) -> PromptBar {
    let (better, best) = (retry.mistake.better, rounded_percent(retry.mistake.better_chance));
    let bar = match practice.attempts.last().map(
        |&RetryAttempt {
             square,
             chance,
             rating: merit,
         }| (square, rounded_percent(chance), merit),
    ) {
        Some((square, chance, RetryRating::Best)) => PromptBar::new(
            Some(say!("merit-best")),
            theme::POSITIVE,
            say!("retry-was-best", square, chance),
        ),
        Some((square, chance, RetryRating::Fair)) => PromptBar::new(
            Some(say!("merit-fair")),
            theme::POSITIVE,
            say!("retry-was-fair", square, chance, better, best),
        ),
        _ if practice.is_answered => PromptBar::new(None, theme::TEXT, say!("retry-answer", better, best)),
        Some((square, chance, RetryRating::Poor)) => PromptBar::new(
            Some(say!("merit-poor")),
            theme::DANGER,
            say!("retry-was-poor", square, chance, best),
        ),
        None => PromptBar::new(
            Some(say!("your-shot")),
            theme::BRASS,
            say!("retry-guidance", device = *hud.device),
        ),
    };
    if practice.is_answered {
        return bar;
    }
    let sight = hud.crosshair_square();
    bar.with_input(
        hud.target_placeholder(sight.to_string(), "A5"),
        hud.fire_button(sight.to_string(), retry.rate_attempt(sight).is_ok())
            .primary(true),
    )
}
