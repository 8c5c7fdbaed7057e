//! The gamepad audit, which checks that a gamepad alone can press every button of a screen.

use crate::window::app::states::Mode;
use crate::window::i18n::{Localize, MessageArg};
use crate::window::input::{InputDevice, KeyboardTarget};
use crate::window::tests::harness::{DPAD_BUTTONS, DrawnButton, TestApp};
use bevy::prelude::default;
use bevy_egui::{EguiContext, egui};
use dead_reckoning::language::Language;
use dead_reckoning::rules::chart_draft::Brush;

/// The keycaps of a PlayStation gamepad that are longer than one character.
const LONG_KEYCAPS: [&str; 7] = ["L3", "L1", "R1", "L2", "R2", "Share", "Options"];

/// Audits the current screen, and returns a problem for each button that a gamepad has no way to press. The gamepad
/// is left as the device in use.
pub fn audit_screen(app: &mut TestApp) -> Vec<String> {
    app.use_device(InputDevice::Gamepad(default()));

    // On a screen with a board, the D-pad moves over the board and not among the buttons.
    let mut focusable = Vec::new();
    if *app.resource::<KeyboardTarget>() == KeyboardTarget::Buttons {
        focusable = walk_focus_with_dpad(app);
        if focusable.is_empty() {
            return vec!["nothing has a pad's focus".into()];
        }
    }

    let mut problems = Vec::new();
    for button in app.enabled_buttons() {
        let can_be_pressed =
            focusable.contains(&button.id) || has_gamepad_keycap(app, button) || is_chosen_without_focus(app, button);
        if !can_be_pressed {
            problems.push(format!("a pad cannot press {:?}", button.label));
        }
    }
    problems
}

/// Presses each direction of the D-pad from every button that the focus gets to, and returns those buttons. Panics if
/// the focus is ever lost, or on a button that is out of view.
pub fn walk_focus_with_dpad(app: &mut TestApp) -> Vec<egui::Id> {
    let context = egui_context(app);
    let mut reached = Vec::new();
    if let Some(button) = app.drawn_ui().focused_button() {
        reached.push(button.id);
    }

    // This is a breadth-first search, and the buttons from `next_index` on are its queue.
    let mut next_index = 0;
    while let Some(&start) = reached.get(next_index) {
        for direction in DPAD_BUTTONS {
            // The focus is set directly only to go back to a button that the D-pad has already reached.
            context.memory_mut(|memory| memory.request_focus(start));
            app.run_frames(2).press_gamepad(&[direction]);

            let Some(focused) = app.drawn_ui().focused_button() else {
                panic!("{direction:?} lost the focus among {:?}", app.visible_text());
            };
            assert!(
                focused.visible_rect.contains(focused.rect.center()),
                "{focused:?} has the focus out of sight"
            );
            if !reached.contains(&focused.id) {
                reached.push(focused.id);
            }
        }
        next_index += 1;
    }
    reached
}

fn egui_context(app: &mut TestApp) -> egui::Context {
    let world = app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    context.get_mut().clone()
}

/// Whether a button shows the name of a gamepad's button that presses it.
fn has_gamepad_keycap(app: &TestApp, button: &DrawnButton) -> bool {
    // On a card the second text may be a description, so it counts only if it looks like a keycap.
    match app.drawn_ui().key_hint_on(&button.label) {
        Some(text) => text.chars().count() == 1 || LONG_KEYCAPS.contains(&text),
        None => false,
    }
}

/// Whether a button is one of a set that a gamepad chooses from without moving the focus. The ships to place and the
/// numbered items of a list are chosen by the D-pad, and the editor's brushes by the shoulder buttons.
fn is_chosen_without_focus(app: &TestApp, button: &DrawnButton) -> bool {
    let is_numbered_item = button.label.parse::<u8>().is_ok();
    let is_brush = Brush::ALL
        .iter()
        .any(|brush| brush.to_phrase().translate(Language::ENGLISH) == button.label);
    app.mode() == Mode::Placing || is_numbered_item || is_brush
}
