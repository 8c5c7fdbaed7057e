//! Gives the keyboard focus to a default button on any page or dialog that has no button with the initial focus.

use super::UiSet;
use bevy::prelude::{App, IntoScheduleConfigs, Single};
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

/// Adds the system that chooses the default button.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, give_default_focus.in_set(UiSet::AfterLayout));
}

/// What is being drawn, which decides the button that gets the focus by default.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FocusScope {
    /// A page, which prefers its first button other than the back button.
    #[default]
    Page,
    /// A dialog, which prefers its back button. It may have opened unasked, so Enter must not agree to anything.
    Dialog,
}

/// How a button counts in the choice of the default.
#[derive(Clone, Copy)]
pub enum FocusRole {
    /// The button takes the focus by itself, so no default is needed.
    Initial,
    /// The button leaves the page or closes the dialog.
    Back,
    Other,
}

/// The buttons of the current scope that could be given the focus. It is kept in egui's memory during a pass.
#[derive(Clone, Default)]
struct FocusCandidates {
    scope: FocusScope,
    /// Whether nothing had the focus when the scope began. If so, a text field that wants it has had its chance.
    began_without_focus: bool,
    /// Whether some button has [`FocusRole::Initial`].
    has_initial: bool,
    /// The first button with [`FocusRole::Back`].
    back_button: Option<Id>,
    first_other_button: Option<Id>,
}

/// The button that was given the focus by default. It is kept in egui's memory until another widget has the focus.
#[derive(Clone, Copy)]
struct DefaultFocus(Id);

/// Starts a new list of candidates, so that one of the buttons that are drawn after this call will have the focus.
pub fn begin_scope(context: &Context, scope: FocusScope) {
    let candidates = FocusCandidates {
        scope,
        began_without_focus: focused_widget(context).is_none(),
        ..FocusCandidates::default()
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

/// Offers a button as a candidate for the focus. It does nothing if no scope has begun in this pass.
pub fn register_button(context: &Context, id: Id, role: FocusRole) {
    let Some(mut candidates) = context.data(|data| data.get_temp::<FocusCandidates>(Id::NULL)) else {
        return;
    };
    match role {
        FocusRole::Initial => candidates.has_initial = true,
        FocusRole::Back => {
            candidates.back_button.get_or_insert(id);
        }
        FocusRole::Other => {
            candidates.first_other_button.get_or_insert(id);
        }
    }
    context.data_mut(|data| data.insert_temp(Id::NULL, candidates));
}

/// Returns whether a button may take the focus: nothing has it, or only the default does. That lets a button that
/// appears late, once something has loaded, take the focus from the default.
pub fn is_available(context: &Context) -> bool {
    focused_widget(context).is_none_or(|focused| is_default(context, focused))
}

/// Returns whether this button was given the focus by default, and not by the player.
pub fn is_default(context: &Context, id: Id) -> bool {
    context
        .data(|data| data.get_temp(Id::NULL))
        .is_some_and(|DefaultFocus(default_id)| default_id == id)
}

fn focused_widget(context: &Context) -> Option<Id> {
    context.memory(|memory| memory.focused())
}

/// Focuses the best candidate at the end of each pass, unless something that was drawn has or takes the focus.
fn give_default_focus(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    let candidates = context.data_mut(|data| data.remove_temp::<FocusCandidates>(Id::NULL));
    if !is_available(context) {
        context.data_mut(|data| data.remove::<DefaultFocus>(Id::NULL));
    }
    let Some(candidates) = candidates else { return };

    // egui keeps the focus on a button of the previous screen until this pass has ended.
    let is_drawn = |id| context.viewport(|viewport| viewport.this_pass.widgets.contains(id));
    if candidates.has_initial || focused_widget(context).is_some_and(is_drawn) {
        return;
    }

    // Wait for the next pass, in which a text field in the dialog can take the focus first.
    if candidates.scope == FocusScope::Dialog && !candidates.began_without_focus {
        context.request_repaint();
        return;
    }

    let default_button = match candidates.scope {
        FocusScope::Page => candidates.first_other_button.or(candidates.back_button),
        FocusScope::Dialog => candidates.back_button.or(candidates.first_other_button),
    };
    if let Some(id) = default_button {
        context.memory_mut(|memory| memory.request_focus(id));
        context.data_mut(|data| data.insert_temp(Id::NULL, DefaultFocus(id)));
        context.request_repaint();
    }
}
