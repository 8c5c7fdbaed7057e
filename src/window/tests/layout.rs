//! Tests of how a game's page fills the window, and of the layout audit itself.

use super::audit::layout::audit_with_current_device;
use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::viewport::UiViewport;
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::hunt::HuntVariant;
use std::collections::BTreeSet;

#[test]
fn the_audit_finds_text_that_is_painted_over_a_board() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    app.resize(360, 640);
    assert_eq!(audit_with_current_device(&mut app), BTreeSet::new());

    let centre = app.main_board_geometry().visible_rect.center();
    let paint_stray_label = move |mut page: Page| {
        let ui = page.begin();
        let font = TextStyle::BODY.font(&ui);
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, "A stray label", font, theme::TEXT);
    };
    app.bevy_app
        .add_systems(EguiPrimaryContextPass, paint_stray_label.in_set(UiSet::Dialog));
    app.process_input();

    let problems = audit_with_current_device(&mut app);
    assert!(problems.iter().any(|problem| problem.ends_with("is over a board")));
}

#[test]
fn the_board_nearly_fills_the_shorter_side_of_the_window() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    for (width, height) in [
        (360, 640),
        (390, 844),
        (1080, 1920),
        (2160, 3840),
        (640, 360),
        (844, 390),
    ] {
        app.resize(width, height);

        let board_points = app.main_board_geometry().visible_rect.width();
        let board_pixels = board_points * app.resource::<UiViewport>().scale;
        let shorter_side = width.min(height) as f32;
        assert!(board_pixels > 0.87 * shorter_side, "{board_points} at {width}x{height}");
    }
}

#[test]
fn the_interface_can_be_doubled_in_a_window_of_the_default_size() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    app.resource_mut::<CurrentSettings>().scale = 2.0;
    app.process_input();

    assert_eq!(audit_with_current_device(&mut app), BTreeSet::new());
    assert_eq!(app.resource::<UiViewport>().scale, 2.0);
}
