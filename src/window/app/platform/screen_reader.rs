//! Has egui describe the screen only once a screen reader asks. bevy_egui would have it do so in every frame.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPreUpdateSet};

/// Adds the system that switches the description on and off.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        enable_accesskit_on_request.after(EguiPreUpdateSet::InitContexts),
    );
}

/// Before each frame, enables egui's accessibility output if a screen reader has asked for it, and disables it if not.
fn enable_accesskit_on_request(mut context: Single<&mut EguiContext>, requested: Res<AccessibilityRequested>) {
    if requested.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
}
