//! What any widget can ask about the input and the language of this pass.

use crate::window::i18n::MessageArg;
use crate::window::input::keyboard_layout::KeyboardLayout;
use crate::window::input::{Action, InputDevice};
use bevy_egui::egui::{Context, Id, Ui};
use dead_reckoning::language::Language;

/// A copy of what widgets need from Bevy's resources. It is put in egui's memory at the start of each pass.
#[derive(Clone, Default)]
pub struct PassInput {
    /// The actions that widgets should respond to. It is empty in every pass of a frame but the first.
    pub pressed: Vec<Action>,
    pub keyboard_layout: KeyboardLayout,
    /// The device that the player used last.
    pub device: InputDevice,
    pub language: Language,
}

/// Calls `read` with this pass's input. The context is locked meanwhile, so `read` must not use it.
pub(super) fn with_pass_input<R>(context: &Context, read: impl FnOnce(&PassInput) -> R) -> R {
    context.data_mut(|data| read(data.get_temp_mut_or_default(Id::NULL)))
}

/// Returns whether the action was pressed in this frame. It is always false for a `Ui` that lies under a dialog.
pub fn action_pressed(ui: &Ui, action: Action) -> bool {
    ui.is_enabled() && with_pass_input(ui, |input| input.pressed.contains(&action))
}

/// Returns the device that the player used last.
pub fn current_device(context: &Context) -> InputDevice {
    with_pass_input(context, |input| input.device)
}

pub fn current_language(context: &Context) -> Language {
    with_pass_input(context, |input| input.language)
}

/// Translates a message into the current language.
pub fn translate(context: &Context, message: impl MessageArg) -> String {
    message.translate(current_language(context))
}
