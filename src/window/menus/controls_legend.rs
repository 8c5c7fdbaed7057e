//! The list of what each key, gesture or gamepad button does, for the device in use.

use crate::window::i18n::Phrase;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::controls;
use crate::window::ui::keycap::keycap_label;
use crate::window::ui::layout::columns;
use crate::window::ui::pass_input::{current_device, translate};
use bevy_egui::egui::Ui;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::HelpKind;

/// The width, in points, from which the list is split into two columns.
const MIN_WIDTH_FOR_TWO_COLUMNS: f32 = 680.0;

/// One row of the list.
struct LegendRow {
    /// The names of the keys, gesture or buttons, in the current language.
    input: String,
    /// What they do.
    meaning: Phrase,
}

/// Draws the list, in one column or two.
pub fn draw_controls_legend(ui: &mut Ui) {
    let rows = match current_device(ui) {
        InputDevice::KeyboardAndMouse => keyboard_rows(ui),
        InputDevice::Touch => touch_rows(ui),
        InputDevice::Gamepad(_) => gamepad_rows(ui),
    };
    let column_count = if ui.available_width() < MIN_WIDTH_FOR_TWO_COLUMNS {
        1
    } else {
        2
    };
    let rows_per_column = rows.len().div_ceil(column_count);

    columns(ui, column_count, |ui, column| {
        for row in rows.iter().skip(column * rows_per_column).take(rows_per_column) {
            controls::key_legend_row(ui, &row.input, &row.meaning);
        }
    });
}

/// A row for the keys or gamepad buttons that are bound to these actions.
fn bound_row(ui: &Ui, actions: &[Action], meaning: Phrase) -> LegendRow {
    let labels: Vec<String> = actions.iter().filter_map(|&action| keycap_label(ui, action)).collect();
    LegendRow {
        input: labels.join(" "),
        meaning,
    }
}

/// A row for an input that is described in words, such as a gesture or a stick.
fn described_row(ui: &Ui, description: Phrase, meaning: Phrase) -> LegendRow {
    LegendRow {
        input: translate(ui, description),
        meaning,
    }
}

fn keyboard_rows(ui: &Ui) -> Vec<LegendRow> {
    // This is the order of W, A, S and D.
    let steering = [Heading::North, Heading::West, Heading::South, Heading::East].map(Action::Steer);
    let typing_example = LegendRow {
        input: "A5".into(),
        meaning: say!("keys-typing"),
    };
    vec![
        bound_row(ui, &[Action::Back], say!("keys-back")),
        bound_row(ui, &[Action::FocusNext], say!("keys-focus")),
        bound_row(ui, &[Action::Confirm], say!("keys-confirm")),
        described_row(ui, say!("key-arrows"), say!("keys-arrows")),
        typing_example,
        bound_row(ui, &[Action::Rotate], say!("keys-turn")),
        bound_row(ui, &[Action::Erase], say!("keys-erase")),
        bound_row(ui, &[Action::Pencil], say!("keys-pencil")),
        bound_row(ui, &[Action::Randomise], say!("keys-random")),
        bound_row(ui, &steering, say!("keys-steer")),
        bound_row(ui, &[Action::Undo, Action::Redo], say!("keys-undo")),
        bound_row(ui, &[Action::Restart], say!("keys-restart")),
        bound_row(ui, &[Action::Help(HelpKind::Hint)], say!("hint")),
        bound_row(ui, &[Action::Help(HelpKind::Odds)], say!("keys-odds")),
        bound_row(ui, &[Action::Help(HelpKind::Ships)], say!("keys-ships")),
        bound_row(ui, &[Action::ZoomIn, Action::ZoomOut], say!("keys-zoom")),
        bound_row(ui, &[Action::FullScreen], say!("full-screen")),
    ]
}

fn touch_rows(ui: &Ui) -> Vec<LegendRow> {
    vec![
        described_row(ui, say!("gesture-tap"), say!("touch-tap")),
        described_row(ui, say!("gesture-tap-again"), say!("touch-tap-again")),
        described_row(ui, say!("gesture-hold"), say!("touch-hold")),
        described_row(ui, say!("gesture-drag"), say!("touch-drag")),
        described_row(ui, say!("gesture-swipe"), say!("touch-swipe")),
        described_row(ui, say!("gesture-pinch"), say!("touch-pinch")),
    ]
}

fn gamepad_rows(ui: &Ui) -> Vec<LegendRow> {
    vec![
        described_row(ui, say!("pad-left-stick"), say!("pad-move")),
        described_row(ui, say!("pad-right-stick"), say!("pad-look")),
        bound_row(ui, &[Action::Confirm], say!("pad-confirm")),
        bound_row(ui, &[Action::Back], say!("pad-back")),
        bound_row(ui, &[Action::Rotate], say!("keys-turn")),
        bound_row(ui, &[Action::Randomise], say!("pad-hint")),
        bound_row(ui, &[Action::Pause], say!("pad-pause")),
        bound_row(ui, &[Action::Clear], say!("pad-clear")),
        bound_row(ui, &[Action::PreviousTab, Action::NextTab], say!("pad-shoulders")),
        bound_row(ui, &[Action::ZoomOut, Action::ZoomIn], say!("pad-zoom")),
    ]
}
