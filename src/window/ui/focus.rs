//! Gives the focus to a button on any page or dialog that names none of its own.

use super::Layer;
use bevy::prelude::{App, IntoScheduleConfigs, Single};
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, give_default_focus.in_set(Layer::Sprites));
}

/// Whether a page or a dialog needs the focus.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    #[default]
    Page,
    /// It may have opened unasked, so Enter must not agree to anything.
    Dialog,
}

/// A button's claim to the focus.
#[derive(Clone, Copy)]
pub enum Role {
    /// It takes the focus by itself.
    First,
    WayBack,
    Other,
}

/// The buttons of this pass that could be given the focus.
#[derive(Clone, Default)]
struct Candidates {
    scope: Scope,
    /// Nothing had the focus as drawing began, so a text field that wants it has had its chance.
    began_without_focus: bool,
    has_first: bool,
    way_back: Option<Id>,
    first_other: Option<Id>,
}

/// The button that was given the focus for want of a better one.
#[derive(Clone, Copy)]
struct DefaultFocus(Id);

/// One of the buttons that are drawn after this call will have the focus.
pub fn require(context: &Context, scope: Scope) {
    let began_without_focus = context.memory(|memory| memory.focused().is_none());
    let candidates = Candidates { scope, began_without_focus, ..Candidates::default() };
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

pub fn note_button(context: &Context, id: Id, role: Role) {
    let Some(mut candidates) = context.data(|data| data.get_temp::<Candidates>(Id::NULL)) else { return };
    match role {
        Role::First => candidates.has_first = true,
        Role::WayBack => candidates.way_back = candidates.way_back.or(Some(id)),
        Role::Other => candidates.first_other = candidates.first_other.or(Some(id)),
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

/// Whether a button may take the focus. One that is loaded late takes it from the default.
pub fn is_free(context: &Context) -> bool {
    context.memory(|memory| memory.focused()).is_none_or(|focused| is_default(context, focused))
}

/// Whether this button was given the focus here, and not by the player.
pub fn is_default(context: &Context, id: Id) -> bool {
    context.data(|data| data.get_temp(Id::NULL)).is_some_and(|DefaultFocus(default)| default == id)
}

fn give_default_focus(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    let candidates = context.data_mut(|data| data.remove_temp::<Candidates>(Id::NULL));
    if !is_free(context) {
        context.data_mut(|data| data.remove::<DefaultFocus>(Id::NULL));
    }
    let Some(candidates) = candidates else { return };
    // egui keeps the focus on a button of the last screen until this pass has ended.
    let is_drawn = |id| context.viewport(|viewport| viewport.this_pass.widgets.contains(id));
    if candidates.has_first || context.memory(|memory| memory.focused()).is_some_and(is_drawn) {
        return;
    }
    let choice = match candidates.scope {
        Scope::Page => candidates.first_other.or(candidates.way_back),
        Scope::Dialog if !candidates.began_without_focus => return context.request_repaint(),
        Scope::Dialog => candidates.way_back.or(candidates.first_other),
    };
    if let Some(id) = choice {
        context.memory_mut(|memory| memory.request_focus(id));
        context.data_mut(|data| data.insert_temp(Id::NULL, DefaultFocus(id)));
        context.request_repaint();
    }
}
