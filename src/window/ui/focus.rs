//! Gives the focus to a button on any page or dialog that names none of its own.

use super::UiSet;
use bevy::prelude::{App, IntoScheduleConfigs, Single};
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, give_default_focus.in_set(UiSet::AfterLayout));
}

/// Whether a page or a dialog needs the focus.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FocusScope {
    #[default]
    Page,
    /// It may have opened unasked, so Enter must not agree to anything.
    Dialog,
}

/// A button's claim to the focus.
#[derive(Clone, Copy)]
pub enum FocusRole {
    /// It takes the focus by itself.
    Initial,
    Back,
    Other,
}

/// The buttons of this pass that could be given the focus.
#[derive(Clone, Default)]
struct FocusCandidates {
    scope: FocusScope,
    /// Nothing had the focus as drawing began, so a text field that wants it has had its chance.
    began_without_focus: bool,
    has_initial: bool,
    back_button: Option<Id>,
    first_other_button: Option<Id>,
}

/// The button that was given the focus for want of a better one.
#[derive(Clone, Copy)]
struct DefaultFocus(Id);

/// One of the buttons that are drawn after this call will have the focus.
pub fn begin_scope(context: &Context, scope: FocusScope) {
    let began_without_focus = context.memory(|memory| memory.focused().is_none());
    let candidates = FocusCandidates {
        scope,
        began_without_focus,
        ..FocusCandidates::default()
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

pub fn register_button(context: &Context, id: Id, role: FocusRole) {
    let Some(mut candidates) = context.data(|data| data.get_temp::<FocusCandidates>(Id::NULL)) else {
        return;
    };
    match role {
        FocusRole::Initial => candidates.has_initial = true,
        FocusRole::Back => candidates.back_button = candidates.back_button.or(Some(id)),
        FocusRole::Other => candidates.first_other_button = candidates.first_other_button.or(Some(id)),
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

/// Whether a button may take the focus. One that is loaded late takes it from the default.
pub fn is_available(context: &Context) -> bool {
    context
        .memory(|memory| memory.focused())
        .is_none_or(|focused| is_default(context, focused))
}

/// Whether this button was given the focus here, and not by the player.
pub fn is_default(context: &Context, id: Id) -> bool {
    context
        .data(|data| data.get_temp(Id::NULL))
        .is_some_and(|DefaultFocus(default)| default == id)
}

fn give_default_focus(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    let candidates = context.data_mut(|data| data.remove_temp::<FocusCandidates>(Id::NULL));
    if !is_available(context) {
        context.data_mut(|data| data.remove::<DefaultFocus>(Id::NULL));
    }
    let Some(candidates) = candidates else { return };
    // egui keeps the focus on a button of the last screen until this pass has ended.
    let is_drawn = |id| context.viewport(|viewport| viewport.this_pass.widgets.contains(id));
    if candidates.has_initial || context.memory(|memory| memory.focused()).is_some_and(is_drawn) {
        return;
    }
    let choice = match candidates.scope {
        FocusScope::Page => candidates.first_other_button.or(candidates.back_button),
        FocusScope::Dialog if !candidates.began_without_focus => return context.request_repaint(),
        FocusScope::Dialog => candidates.back_button.or(candidates.first_other_button),
    };
    if let Some(id) = choice {
        context.memory_mut(|memory| memory.request_focus(id));
        context.data_mut(|data| data.insert_temp(Id::NULL, DefaultFocus(id)));
        context.request_repaint();
    }
}
