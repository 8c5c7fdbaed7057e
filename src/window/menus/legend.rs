//! What each key, gesture or button does, for the device in use.

use crate::window::input::{Action, Device};
use crate::window::ui::controls;
use crate::window::ui::keys::{cap_of, device, written};
use crate::window::ui::layout::columns;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::position::Help;
use dead_reckoning::rules::grid::Heading;

const WIDTH_FOR_TWO_COLUMNS: f32 = 680.0;

pub fn show(ui: &mut Ui) {
    let rows = match device(ui) {
        Device::Keys => keys(ui),
        Device::Touch => gestures(ui),
        Device::Pad(_) => pad(ui),
    };
    let count = if ui.available_width() < WIDTH_FOR_TWO_COLUMNS { 1 } else { 2 };
    let length = rows.len().div_ceil(count);
    columns(ui, count, |ui, column| {
        rows.iter().skip(column * length).take(length).for_each(|(cap, meaning)| controls::key_row(ui, cap, meaning));
    });
}

fn caps(ui: &Ui, actions: &[Action]) -> String {
    actions.iter().filter_map(|&action| cap_of(ui, action)).collect::<Vec<_>>().join(" ")
}

fn keys(ui: &Ui) -> Vec<(String, Phrase)> {
    let steering = [Heading::North, Heading::West, Heading::South, Heading::East].map(Action::Steer);
    vec![
        (caps(ui, &[Action::Back]), say!("keys-back")),
        (caps(ui, &[Action::NextControl]), say!("keys-focus")),
        (caps(ui, &[Action::Confirm]), say!("keys-confirm")),
        (written(ui, say!("key-arrows")), say!("keys-arrows")),
        ("A5".into(), say!("keys-typing")),
        (caps(ui, &[Action::Turn]), say!("keys-turn")),
        (caps(ui, &[Action::Erase]), say!("keys-erase")),
        (caps(ui, &[Action::Pencil]), say!("keys-pencil")),
        (caps(ui, &[Action::Random]), say!("keys-random")),
        (caps(ui, &steering), say!("keys-steer")),
        (caps(ui, &[Action::Undo, Action::Redo]), say!("keys-undo")),
        (caps(ui, &[Action::Restart]), say!("keys-restart")),
        (caps(ui, &[Action::Help(Help::Hint)]), say!("hint")),
        (caps(ui, &[Action::Help(Help::Odds)]), say!("keys-odds")),
        (caps(ui, &[Action::Help(Help::Ships)]), say!("keys-ships")),
        (caps(ui, &[Action::ZoomIn, Action::ZoomOut]), say!("keys-zoom")),
        (caps(ui, &[Action::FullScreen]), say!("full-screen")),
    ]
}

fn gestures(ui: &Ui) -> Vec<(String, Phrase)> {
    let rows = [
        (say!("gesture-tap"), say!("touch-tap")),
        (say!("gesture-tap-again"), say!("touch-tap-again")),
        (say!("gesture-hold"), say!("touch-hold")),
        (say!("gesture-drag"), say!("touch-drag")),
        (say!("gesture-swipe"), say!("touch-swipe")),
        (say!("gesture-pinch"), say!("touch-pinch")),
    ];
    rows.map(|(gesture, meaning)| (written(ui, gesture), meaning)).into()
}

fn pad(ui: &Ui) -> Vec<(String, Phrase)> {
    vec![
        (written(ui, say!("pad-left-stick")), say!("pad-move")),
        (written(ui, say!("pad-right-stick")), say!("pad-look")),
        (caps(ui, &[Action::Confirm]), say!("pad-confirm")),
        (caps(ui, &[Action::Back]), say!("pad-back")),
        (caps(ui, &[Action::Turn]), say!("keys-turn")),
        (caps(ui, &[Action::Random]), say!("pad-hint")),
        (caps(ui, &[Action::Pause]), say!("pad-pause")),
        (caps(ui, &[Action::Clear]), say!("pad-clear")),
        (caps(ui, &[Action::PreviousTab, Action::NextTab]), say!("pad-shoulders")),
        (caps(ui, &[Action::ZoomOut, Action::ZoomIn]), say!("pad-zoom")),
    ]
}
