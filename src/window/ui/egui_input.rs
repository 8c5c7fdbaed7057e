//! Gives egui the window's size and the player's input, and tells the input systems when a text field has the focus.

use super::pass_input::PassInput;
use super::warning_strip::WarningStripHeight;
use super::{UiSet, text_field, text_scale};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::platform::Clipboard;
use crate::window::app::states::FrameSet;
use crate::window::app::viewport::UiViewport;
use crate::window::input::keyboard_layout::KeyboardLayout;
use crate::window::input::{Action, Actions, InputDevice, KeyboardTarget};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass, egui};

/// Adds the systems that prepare egui's input for each frame and each pass, and that set [`KeyboardTarget`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, send_input_to_egui.in_set(FrameSet::SyncSprites));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            begin_pass.in_set(UiSet::Prepare),
            detect_text_field_focus.in_set(UiSet::AfterLayout),
        ),
    );
}

/// Replaces the input that bevy_egui has gathered with the events that the game's queue dispatched in this frame.
///
/// That also drops the modifier event that bevy_egui sends in every frame, which would keep egui repainting for ever.
fn send_input_to_egui(
    mut input: Single<&mut EguiInput>,
    mut actions: ResMut<Actions>,
    viewport: Res<UiViewport>,
    warning_height: Res<WarningStripHeight>,
    clipboard: Option<ResMut<Clipboard>>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.size));
    let root_viewport = input.viewports.entry(egui::ViewportId::ROOT).or_default();
    root_viewport.native_pixels_per_point = Some(viewport.pixels_per_point);

    // This inset makes egui's `content_rect` the part of the window that is under the warning strip.
    input.safe_area_insets = Some(egui::SafeAreaInsets(egui::epaint::MarginF32 {
        top: warning_height.0,
        ..default()
    }));

    input.focused = true;
    input.events = std::mem::take(&mut actions.egui_events);
    if let Some(mut clipboard) = clipboard
        && actions.just_pressed(Action::Paste)
        && let Some(text) = clipboard.get_text()
    {
        input.events.push(egui::Event::Paste(text));
    }
}

/// Stores the text scale and the [`PassInput`] in egui's memory at the start of each pass.
fn begin_pass(
    mut context: Single<&mut EguiContext>,
    actions: Res<Actions>,
    keyboard_layout: Res<KeyboardLayout>,
    device: Res<InputDevice>,
    active_language: Res<ActiveLanguage>,
    viewport: Res<UiViewport>,
    mut keyboard_target: ResMut<KeyboardTarget>,
) {
    let context = context.get_mut();
    text_scale::begin_pass(context, viewport.text_scale);

    // egui may lay a page out twice in one frame, and a key must press its button only once.
    let mut pressed = if context.current_pass_index() == 0 {
        actions.pressed.clone()
    } else {
        Vec::new()
    };
    if actions.is_repeat {
        pressed.retain(|&action| repeats_while_held(action));
    }

    let pass_input = PassInput {
        pressed,
        keyboard_layout: keyboard_layout.clone(),
        device: *device,
        language: active_language.language,
    };
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, pass_input));

    // If a text field turns out to have the focus, a later system of this pass changes it.
    *keyboard_target = KeyboardTarget::Buttons;
}

/// Returns whether holding the action's key repeats it on a page.
fn repeats_while_held(action: Action) -> bool {
    matches!(
        action,
        Action::Move(_) | Action::Scroll(_) | Action::PageUp | Action::PageDown
    )
}

/// Directs the keyboard to a text field after layout, if one had the focus in this pass.
fn detect_text_field_focus(mut context: Single<&mut EguiContext>, mut keyboard_target: ResMut<KeyboardTarget>) {
    let is_field_focused = text_field::take_focus_flag(context.get_mut());
    if is_field_focused {
        *keyboard_target = KeyboardTarget::TextField;
    }
}
