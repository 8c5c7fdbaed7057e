//! What each key, gesture or button does, for the device in use.

use crate::window::i18n::Phrase;
use crate::window::input::{Action, InputDevice};
use crate::window::ui::controls;
use crate::window::ui::layout::columns;
use crate::window::ui::pass_input::{current_device, keycap_label, translate};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::HelpKind;

const MIN_WIDTH_FOR_TWO_COLUMNS: f32 = 680.0;

pub fn show(ui: &mut Ui) {
    let rows = match current_device(ui) {
        InputDevice::Keyboard => keyboard_rows(ui),
        InputDevice::Touch => touch_rows(ui),
        InputDevice::Gamepad(_) => gamepad_rows(ui),
    };
    let count = if ui.available_width() < MIN_WIDTH_FOR_TWO_COLUMNS {
        1
    } else {
        2
    };
    let length = rows.len().div_ceil(count);
    columns(ui, count, |ui, column| {
        rows.iter()
            .skip(column * length)
            .take(length)
            .for_each(|(cap, meaning)| controls::key_legend_row(ui, cap, meaning));
    });
}

fn key_labels(ui: &Ui, actions: &[Action]) -> String {
    actions
        .iter()
        .filter_map(|&action| keycap_label(ui, action))
        .collect::<Vec<_>>()
        .join(" ")
}

fn keyboard_rows(ui: &Ui) -> Vec<(String, Phrase)> {
    let steering = [Heading::North, Heading::West, Heading::South, Heading::East].map(Action::Steer);
    vec![
        (key_labels(ui, &[Action::Back]), say!("keys-back")),
        (key_labels(ui, &[Action::FocusNext]), say!("keys-focus")),
        (key_labels(ui, &[Action::Confirm]), say!("keys-confirm")),
        (translate(ui, say!("key-arrows")), say!("keys-arrows")),
        ("A5".into(), say!("keys-typing")),
        (key_labels(ui, &[Action::Rotate]), say!("keys-turn")),
        (key_labels(ui, &[Action::Erase]), say!("keys-erase")),
        (key_labels(ui, &[Action::Pencil]), say!("keys-pencil")),
        (key_labels(ui, &[Action::Randomise]), say!("keys-random")),
        (key_labels(ui, &steering), say!("keys-steer")),
        (key_labels(ui, &[Action::Undo, Action::Redo]), say!("keys-undo")),
        (key_labels(ui, &[Action::Restart]), say!("keys-restart")),
        (key_labels(ui, &[Action::Help(HelpKind::Hint)]), say!("hint")),
        (key_labels(ui, &[Action::Help(HelpKind::Odds)]), say!("keys-odds")),
        (key_labels(ui, &[Action::Help(HelpKind::Ships)]), say!("keys-ships")),
        (key_labels(ui, &[Action::ZoomIn, Action::ZoomOut]), say!("keys-zoom")),
        (key_labels(ui, &[Action::FullScreen]), say!("full-screen")),
    ]
}

fn touch_rows(ui: &Ui) -> Vec<(String, Phrase)> {
    let rows = [
        (say!("gesture-tap"), say!("touch-tap")),
        (say!("gesture-tap-again"), say!("touch-tap-again")),
        (say!("gesture-hold"), say!("touch-hold")),
        (say!("gesture-drag"), say!("touch-drag")),
        (say!("gesture-swipe"), say!("touch-swipe")),
        (say!("gesture-pinch"), say!("touch-pinch")),
    ];
    rows.map(|(gesture, meaning)| (translate(ui, gesture), meaning)).into()
}

fn gamepad_rows(ui: &Ui) -> Vec<(String, Phrase)> {
    vec![
        (translate(ui, say!("pad-left-stick")), say!("pad-move")),
        (translate(ui, say!("pad-right-stick")), say!("pad-look")),
        (key_labels(ui, &[Action::Confirm]), say!("pad-confirm")),
        (key_labels(ui, &[Action::Back]), say!("pad-back")),
        (key_labels(ui, &[Action::Rotate]), say!("keys-turn")),
        (key_labels(ui, &[Action::Randomise]), say!("pad-hint")),
        (key_labels(ui, &[Action::Pause]), say!("pad-pause")),
        (key_labels(ui, &[Action::Clear]), say!("pad-clear")),
        (
            key_labels(ui, &[Action::PreviousTab, Action::NextTab]),
            say!("pad-shoulders"),
        ),
        (key_labels(ui, &[Action::ZoomOut, Action::ZoomIn]), say!("pad-zoom")),
    ]
}
