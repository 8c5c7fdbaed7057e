//! The page around a draft.

use super::draft_check::DraftChecker;
use super::painting::EditHistoryCommand;
use super::{EditorSession, LeaveEditor, PlaytestChart, dialogs, is_editing, palette};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, Navigate};
use crate::window::board::dialogs::HelpConfirmation;
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase, chart_name};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use crate::window::ui::{UiSet, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::state::{ChartOrigin, HelpKind};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_editor_page.in_set(UiSet::Page).run_if(is_editing),
    );
}

fn draw_editor_page(mut hud: Hud, mut bench: ResMut<EditorSession>, surveyor: Single<&DraftChecker>) {
    let (shape, device) = (WindowShape::of(&hud.page.context()), *hud.device);
    let mut history = vec![
        Button::new(say!("undo"))
            .shortcut_hint(Action::Undo)
            .enabled(bench.editor.can_undo())
            .triggers(EditHistoryCommand::Undo),
        Button::new(say!("redo"))
            .shortcut_hint(Action::Redo)
            .enabled(bench.editor.can_redo())
            .triggers(EditHistoryCommand::Redo),
    ];
    let sail = Button::new(say!("sail-it"))
        .primary(true)
        .enabled(surveyor.obstacle(&bench).is_none());
    let sail = if device.is_gamepad() {
        sail.shortcut(Action::Next)
    } else {
        sail.shortcut_hint(Action::Confirm)
    };
    let more = Button::new(if shape.is_small() {
        say!("more")
    } else {
        say!("title-size-file")
    })
    .shortcut(Action::ChartDetails);
    let mut tools = if shape.is_small() {
        std::mem::take(&mut history)
    } else {
        Vec::new()
    };
    tools.extend((!shape.is_small() && !device.is_gamepad()).then(|| route_button(&hud, &bench, &surveyor)));
    tools.extend(
        (shape == WindowShape::Large && !device.is_gamepad()).then(|| dialogs::copy_code_button(&bench, &surveyor)),
    );
    tools.extend([
        more.triggers(Navigate::Dialog(ActiveDialog::Pause)),
        sail.triggers(PlaytestChart),
    ]);

    let HudPanels { left, main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: vec![chart_name(ChartOrigin::Own, &bench.editor.draft.title)],
        prompt: Some(PromptBar::new(
            (*hud.status == StatusLine::Empty).then(|| bench.brush.to_phrase()),
            theme::TEXT,
            brush_guidance(bench.brush, device),
        )),
        buttons: tools,
        side_panels: SidePanelLayout::Both(size::LIST_SIDE_PANEL),
        ..HudContent::new(
            say!("chart-editor"),
            Button::new(say!("back")).shortcut(Action::Pause).triggers(LeaveEditor),
        )
    });
    hud.give_keys_to_board(&ui);
    let mut brush = bench.brush;
    match left {
        Some(mut left) => {
            ButtonLayout::Column.show_at_bottom(&mut left, &mut hud.page.commands, history);
            palette::show(&mut left, &mut brush);
        }
        None => palette::show(&mut ui, &mut brush),
    }
    if brush != bench.brush {
        (bench.brush, *hud.status) = (brush, StatusLine::Empty);
    }
    // The dialog has the same controls, for a pad and for less room.
    if shape == WindowShape::Large && !device.is_gamepad() && ui.is_enabled() {
        panel(&mut ui, |ui| dialogs::draw_title_and_size_fields(ui, &mut bench));
    }
    full_height_panel(&mut ui, |ui| {
        layout::scrollable(ui, |ui| {
            layout::centred(ui, |ui| draw_check_result(ui, surveyor.result.value.as_ref()))
        })
    });
}

pub fn route_button(hud: &Hud, bench: &EditorSession, surveyor: &DraftChecker) -> CommandButton {
    let label = if surveyor.shows_route(bench) {
        say!("hide-route")
    } else {
        say!("show-route")
    };
    hud.help_button_with_confirmation(
        Button::new(label).shortcut(Action::ShowRoute),
        HelpKind::Answer,
        surveyor
            .would_spoil_a_game(bench)
            .then(|| HelpConfirmation::new(HelpKind::Answer, say!("ask-route"))),
    )
}

fn brush_guidance(brush: Brush, device: InputDevice) -> Phrase {
    let what = match brush {
        Brush::Sea | Brush::Land => say!("about-painting"),
        Brush::Current => say!("about-current"),
        Brush::Cargo => say!("about-cargo"),
        Brush::Harbour | Brush::Ship => say!("about-moving"),
    };
    say!("editor-guidance", device, what)
}

fn draw_check_result(ui: &mut Ui, survey: Option<&ChartCheck>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (headline, ink, why) = match survey {
        None => return,
        Some(ChartCheck::Voyage { par, .. }) => (
            TextStyle::STAT,
            theme::POSITIVE,
            [say!("voyage-par", par), say!("can-be-won")],
        ),
        Some(ChartCheck::FreeSailing) => (
            TextStyle::SUBHEADING,
            theme::DIM_TEXT,
            [say!("free-sailing"), say!("no-harbour-no-par")],
        ),
        Some(ChartCheck::Blocked(obstacle, _)) => (
            TextStyle::SUBHEADING.coloured(theme::DANGER),
            theme::TEXT,
            [say!("cannot-be-won"), obstacle.to_phrase()],
        ),
    };
    headline.show(ui, &why[0]);
    TextStyle::BODY.coloured(ink).show(ui, &why[1]);
}
