//! The page around a Hunt's board.
//!
//! `board/hud/` lays out what every game has: the header, the board, the prompt bar and the toolbar. This file says
//! what goes in those, and fills the panels that remain with the stats, the log, and the instructions or the result.

use super::hints::HuntHints;
use super::impact::LastHuntShot;
use super::log::log_lines;
use super::pencil::pencil_button;
use super::review::{HuntReview, OpenHuntLesson};
use super::solver_replay::{SolverReplay, SolverStep, hunt_to_display};
use super::{CurrentHunt, buttons, ending, prompt};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::Displayed;
use crate::window::board::hud::{Hud, HudContent, SidePanelLayout, pause_or_menu_button};
use crate::window::board::log::{draw_log, draw_log_between};
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::ui::layout::{Edge, Stat, StripSize, edge_strip, full_height_panel, panel, titled_panel};
use crate::window::ui::pass_input::current_device;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, controls, layout, text_scale};
use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Margin, Ui};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};
use dead_reckoning::state::{GameHeader, HelpKind};
use dead_reckoning::teaching::Idea;
use dead_reckoning::teaching::sonar::SonarLesson;

/// The width of the pencil's button in a small window.
const PENCIL_BUTTON_WIDTH: ResponsiveSize = ResponsiveSize::fixed(124.0);

/// The space above and below the stats in a small window, in points.
const STATS_ROW_PADDING: i8 = 3;

/// The height, in points, that a small window needs for the log and the instructions to have a panel each.
const MIN_HEIGHT_FOR_TWO_PANELS: f32 = 150.0;

/// The log's part of the width when it is beside the instructions.
const LOG_WIDTH: StripSize = StripSize::Fraction(0.42);

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_hunt_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Hunt)),
    );
}

/// The components of the game's entity that the page reads. A query for these gives a `HuntPageDataItem`, which the
/// derive generates with the same fields.
#[derive(QueryData)]
struct HuntPageData {
    /// The page reads only the header from this, so that it never shows a shot before its shell has landed.
    current: &'static CurrentHunt,
    displayed: &'static Displayed<Hunt>,
    hints: &'static HuntHints,
    last_shot: &'static LastHuntShot,
    /// `None` except after a Sonar hunt has ended.
    replay: Option<&'static SolverReplay>,
    /// `None` except after a Sonar or Logic hunt has ended.
    win_summary: Option<&'static WinSummary>,
    /// `None` except after a Sonar or Logic hunt has ended.
    review: Option<&'static HuntReview>,
}

impl HuntPageDataItem<'_, '_> {
    /// Where the replay of the solver's shots stands. `None` unless the player is stepping through it.
    fn replay_step(&self) -> Option<SolverStep> {
        self.replay?.current_step()
    }

    /// The ideas of the review's lessons.
    fn ideas_to_learn(&self) -> Vec<Idea> {
        let lessons = self.review.map(HuntReview::lessons).unwrap_or_default();
        lessons.iter().map(SonarLesson::idea).collect()
    }
}

/// Draws the page, in each frame in which a Hunt is on screen and no lesson is open.
fn draw_hunt_page(mut hud: Hud, game: Single<HuntPageData, Without<OpenHuntLesson>>, mut was_replaying: Local<bool>) {
    let context = hud.page.context();
    let shape = WindowShape::of(&context);
    let header = game.current.header();
    let hunt = hunt_to_display(game.displayed, game.replay);

    // All the buttons change when the replay opens or closes, so the focus starts afresh among the new ones.
    let is_replaying = game.replay_step().is_some();
    if is_replaying != *was_replaying {
        clear_focus(&context);
        *was_replaying = is_replaying;
    }

    let content = hud_content(&hud, &game, shape);
    let mut panels = hud.lay_out(content);

    // Only a wide window has a panel to the left of the board.
    if let Some(mut left_panel) = panels.left {
        draw_stats_and_log(&mut left_panel, &hunt);
    }

    // A hint has taken the panel's place, and a screen reader must not read what is under it.
    if !panels.main.is_visible() {
        return;
    }

    let ui = &mut panels.main;
    if is_replaying {
        // These arrows are the shortcuts of Previous and Next, so they must not move the focus as well.
        controls::consume_arrow(ui, Heading::West);
        controls::consume_arrow(ui, Heading::East);
    }

    if is_replaying && shape.is_small() {
        draw_stats_row(ui, &hunt, None, &mut hud.page.commands);
        full_height_panel(ui, |ui| draw_log(ui, log_lines(&hunt)));
    } else if game.displayed.is_game_over() {
        let mut result = ending::result_panel(game.displayed, game.replay, game.win_summary);
        let ideas = game.ideas_to_learn();
        if !ideas.is_empty() {
            let note = say!("sonar-ideas-to-learn", ideas = MessageValue::list(ideas));
            result.notes.push(note);
        }
        result.show(ui, header);
    } else if shape.is_small() {
        let pencil = match hunt.variant() {
            HuntVariant::Sonar | HuntVariant::Logic(_) => Some(pencil_button(&hud, &hunt, header)),
            HuntVariant::Classic => None,
        };
        draw_stats_row(ui, &hunt, pencil, &mut hud.page.commands);
        draw_log_and_instructions(ui, &hunt, header);
    } else {
        draw_instructions_panel(ui, &hunt, header);
    }
}

/// Takes the keyboard focus away from whichever widget has it.
fn clear_focus(context: &Context) {
    context.memory_mut(|memory| {
        if let Some(focused) = memory.focused() {
            memory.surrender_focus(focused);
        }
    });
}

/// What the header, the prompt bar and the toolbar show at this stage of the game.
fn hud_content(hud: &Hud, game: &HuntPageDataItem, shape: WindowShape) -> HudContent {
    let hunt: &Hunt = game.displayed;
    let header = game.current.header();

    let mut content = HudContent::new(say!("hunt"), pause_or_menu_button(hunt.is_game_over()));
    content.subtitles = subtitles(hunt.variant(), header);
    content.side_panels = SidePanelLayout::Both(size::SIDE_PANEL);

    if let Some(step) = game.replay_step() {
        content.exit_button = buttons::leave_replay();
        content.prompt = Some(prompt::during_replay(step));
        content.buttons = buttons::during_replay(step);
    } else if hunt.is_game_over() {
        content.prompt = Some(prompt::at_game_over(hud));
        content.buttons = buttons::at_game_over(hud, hunt.variant(), header, shape);
        if !game.ideas_to_learn().is_empty() {
            content.buttons.insert(0, buttons::open_lessons());
        }
    } else {
        content.prompt = Some(prompt::while_playing(hud, hunt, game.last_shot.0, shape));
        content.buttons = buttons::while_playing(hud, hunt, header, game.hints, shape);
    }
    content
}

/// Descriptions of the game, longest first. The header shows the first that fits.
fn subtitles(variant: HuntVariant, header: &GameHeader) -> Vec<Phrase> {
    let name = ending::puzzle_name(variant, header);
    if let Some(score) = header.to_beat {
        return vec![say!("with-shots-to-beat", name, score), say!("to-beat", score)];
    }
    if header.daily.is_some() {
        return vec![name, variant.to_phrase()];
    }
    match variant {
        HuntVariant::Sonar => vec![say!("sonar-about"), name],
        HuntVariant::Logic(_) => vec![say!("logic-about", name = name.clone()), name],
        HuntVariant::Classic => vec![say!("classic-about"), name],
    }
}

/// Draws the number of shots fired, or in Logic of misses, and the number of ships left.
fn draw_stats(ui: &mut Ui, hunt: &Hunt) {
    let shots = hunt.shots().len();
    let ships_left = hunt.ships_left();
    let misses = hunt.miss_count();
    let score = if hunt.variant().is_logic() {
        Stat::new(misses.to_value(), say!("logic-misses", count = misses))
    } else {
        Stat::new(shots.to_value(), say!("shots", count = shots))
    };
    let stats = [
        score,
        Stat::new(ships_left.to_value(), say!("ships-left", count = ships_left)),
    ];
    layout::stats(ui, &stats);
}

/// Fills the left side of a wide window: the stats, with the log under them.
fn draw_stats_and_log(ui: &mut Ui, hunt: &Hunt) {
    panel(ui, |ui| draw_stats(ui, hunt));
    full_height_panel(ui, |ui| draw_log(ui, log_lines(hunt)));
}

/// Draws the top row of a small window's panels: the stats, and at their right the pencil's button if there is one.
fn draw_stats_row(ui: &mut Ui, hunt: &Hunt, pencil: Option<CommandButton>, commands: &mut Commands) {
    let mut row = layout::reserve_remaining(ui);
    if let Some(pencil) = pencil {
        edge_strip(&mut row, Edge::Right, PENCIL_BUTTON_WIDTH, |ui| {
            pencil.show(ui, commands);
        });
    }

    let top = row.cursor().top();
    let bottom = layout::padded_panel(&mut row, Margin::symmetric(0, STATS_ROW_PADDING), |ui| {
        draw_stats(ui, hunt);
        ui.min_rect().bottom() + f32::from(STATS_ROW_PADDING)
    });

    // Drawing in `row` did not move the cursor of `ui`, so move it past the row.
    let row_height = (bottom - top).max(size::BUTTON_HEIGHT);
    ui.add_space(row_height + size::PANEL_GAP.resolve(ui));
}

/// Fills the rest of a small window with the log and the instructions. They are side by side if there is room and the
/// text is not enlarged, and otherwise share one scrolling panel.
fn draw_log_and_instructions(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    let lines = log_lines(hunt);
    let fit_side_by_side = ui.available_height() >= MIN_HEIGHT_FOR_TWO_PANELS && text_scale::requested(ui) == 1.0;

    if fit_side_by_side {
        edge_strip(ui, Edge::Left, LOG_WIDTH, |ui| {
            full_height_panel(ui, |ui| draw_log(ui, lines));
        });
        draw_instructions_panel(ui, hunt, header);
    } else {
        let draw_above = |_: &mut Ui| {};
        let draw_below = |ui: &mut Ui| draw_instructions(ui, hunt, header);
        full_height_panel(ui, |ui| draw_log_between(ui, draw_above, lines, draw_below));
    }
}

/// Draws the instructions in a scrolling panel of their own.
fn draw_instructions_panel(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    titled_panel(ui, say!("orders"), |ui| {
        layout::scrollable(ui, |ui| draw_instructions(ui, hunt, header));
    });
}

/// Draws the aim of the game, the rule of its variant, and a note on how help affects the record.
fn draw_instructions(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    let variant_rule = match hunt.variant() {
        HuntVariant::Sonar => say!("sonar-orders"),
        HuntVariant::Logic(_) => say!("logic-orders"),
        HuntVariant::Classic => say!("classic-orders"),
    };
    let record_note = match header.help.last() {
        None => say!("help-sets-no-record"),
        Some(HelpKind::Answer) => say!("no-record-answer"),
        Some(_) => say!("has-had-help"),
    };

    if hunt.variant().is_logic() {
        TextStyle::BODY.show(ui, variant_rule);
        TextStyle::BODY.show(ui, say!("logic-shading"));
        TextStyle::BODY.show(ui, say!("logic-how-to-pin", device = current_device(ui)));
    } else {
        TextStyle::BODY.show(ui, say!("hunt-orders"));
        TextStyle::BODY.show(ui, variant_rule);
    }
    TextStyle::SMALL.show(ui, record_note);
}
