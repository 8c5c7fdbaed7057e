//! The layout audit, which checks that nothing on a screen is too small, clipped, overlapping or out of reach.
//!
//! It scrolls each scroll area to its end and back. Every view on the way must pass the rules in `visible_page.rs`,
//! and every button and text must have been wholly seen by the end.

use super::coverage::{self, AuditWindowSize};
use super::visible_page::{self, MAX_SQUARE_TEXT_LENGTH, TOLERANCE, board_rects};
use crate::window::app::viewport::UiViewport;
use crate::window::input::{InputDevice, KeyboardTarget};
use crate::window::tests::harness::{ScrollDirection, TestApp};
use bevy_egui::egui::{Pos2, Rect, vec2};
use dead_reckoning::language::Language;
use std::collections::{BTreeMap, BTreeSet};

/// The narrowest that a board may be in another language, as a fraction of its width in English.
const MIN_TRANSLATED_BOARD_WIDTH: f32 = 0.95;

/// How far [`scroll_by_wheel`] scrolls, as a fraction of the scroll area's height.
const WHEEL_STEP: f32 = 0.9;

/// A function that scrolls an area by one step, and runs frames until it has moved.
type ScrollStep = fn(&mut TestApp, Rect, ScrollDirection) -> &mut TestApp;

/// Audits the current screen in each language and with each device that [`coverage`] chooses for it, and returns the
/// problems. The app must be in English, and is left in English.
pub fn audit_screen(app: &mut TestApp, screen_name: &str, window: AuditWindowSize) -> Vec<String> {
    assert!(
        app.resource::<UiViewport>().scale >= 1.0,
        "a page must fit without being shrunk"
    );
    let mut problems = Vec::new();

    let keys_go_to_buttons = *app.resource::<KeyboardTarget>() == KeyboardTarget::Buttons;
    if keys_go_to_buttons && app.drawn_ui().focus.is_none() {
        problems.push("nothing has the focus".into());
    }

    for device in coverage::devices_to_audit(screen_name, window, Language::ENGLISH) {
        app.use_device(device);
        assert_eq!(*app.resource::<InputDevice>(), device);
        for problem in audit_with_current_device(app) {
            problems.push(format!("en, {device:?}: {problem}"));
        }
    }

    problems.extend(audit_translations(app, screen_name, window));
    problems
}

/// Audits the current screen once, in the current language, scrolling it with the device in use.
pub fn audit_with_current_device(app: &mut TestApp) -> BTreeSet<String> {
    audit_while_scrolling(app, TestApp::scroll)
}

/// Audits the current screen in the languages other than English.
///
/// The audit in English has shown that each device can scroll. So here the page is only laid out for each device, and
/// is always scrolled by the wheel, which takes fewer frames.
fn audit_translations(app: &mut TestApp, screen_name: &str, window: AuditWindowSize) -> Vec<String> {
    let mut cases = Vec::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        for device in coverage::devices_to_audit(screen_name, window, language) {
            cases.push((language, device));
        }
    }

    app.use_device(InputDevice::KeyboardAndMouse);
    let english_widths = BoardWidths::measure(app, cases.iter().map(|&(_, device)| device));

    let mut problems = Vec::new();
    for (language, device) in cases {
        app.set_language(language);
        lay_out_for_device(app, device);
        let board_width = widest_board(app);

        let mut case_problems = audit_while_scrolling(app, scroll_by_wheel);
        if board_width < MIN_TRANSLATED_BOARD_WIDTH * english_widths.get(device).unwrap() {
            case_problems.insert("the words take room from the board".into());
        }
        for problem in case_problems {
            problems.push(format!("{}, {device:?}: {problem}", language.tag()));
        }
    }

    app.insert_resource(InputDevice::KeyboardAndMouse);
    app.set_language(Language::ENGLISH);
    problems
}

/// Scrolls every scroll area to its end and back, and returns the problems that were found on the way.
fn audit_while_scrolling(app: &mut TestApp, scroll: ScrollStep) -> BTreeSet<String> {
    let mut problems = BTreeSet::from_iter(visible_page::find_problems(app));
    let mut seen = SeenItems::default();
    seen.record_view(app);

    for area in app.drawn_ui().scroll_areas.clone() {
        for direction in [ScrollDirection::Down, ScrollDirection::Up] {
            loop {
                let text_before = app.drawn_ui().painted_text.clone();
                scroll(app, area, direction);
                let is_at_end = app.drawn_ui().painted_text == text_before;
                if is_at_end {
                    break;
                }
                problems.extend(visible_page::find_problems(app));
                seen.record_view(app);
            }
        }
    }

    for (name, edges) in &seen.edges_by_name {
        if !edges.top || !edges.bottom {
            problems.insert(format!("{name:?} is clipped"));
        }
    }

    // egui does not paint a label that is wholly out of view, so only the text for screen readers tells of it. That
    // text includes the page under a dialog, which is rightly out of view.
    if !app.drawn_ui().has_dialog {
        for text in app.visible_text() {
            let describes_a_picture = app.drawn_ui().picture_descriptions.iter().any(|other| other == text);
            if text.chars().count() > MAX_SQUARE_TEXT_LENGTH && !describes_a_picture && !seen.includes_text(text) {
                problems.insert(format!("{text:?} is out of sight"));
            }
        }
    }
    problems
}

/// Scrolls an area by nearly its height, with the mouse wheel.
fn scroll_by_wheel(app: &mut TestApp, area: Rect, direction: ScrollDirection) -> &mut TestApp {
    let distance = vec2(0.0, -WHEEL_STEP * direction.sign() * area.height());
    app.hover_scroll_area(area).scroll_trackpad(distance).run_frames(4)
}

/// Has the page drawn for a device, without sending any input from that device.
fn lay_out_for_device(app: &mut TestApp, device: InputDevice) {
    app.insert_resource(device);
    app.hover_at(Pos2::ZERO).run_frames(3);
}

/// The width of the widest board, in points. It is 0 if the page has no board.
fn widest_board(app: &mut TestApp) -> f32 {
    board_rects(app).iter().map(Rect::width).fold(0.0, f32::max)
}

/// The width of a page's widest board when the page is laid out for each of some devices.
struct BoardWidths(Vec<(InputDevice, f32)>);

impl BoardWidths {
    /// Lays the page out once for each different device.
    fn measure(app: &mut TestApp, devices: impl Iterator<Item = InputDevice>) -> Self {
        let mut widths = Self(Vec::new());
        for device in devices {
            if widths.get(device).is_none() {
                lay_out_for_device(app, device);
                widths.0.push((device, widest_board(app)));
            }
        }
        widths
    }

    fn get(&self, device: InputDevice) -> Option<f32> {
        let (_, width) = self.0.iter().find(|(measured, _)| *measured == device)?;
        Some(*width)
    }
}

/// The buttons and texts that have been drawn while a page was scrolled, and how much of each came into view.
#[derive(Default)]
struct SeenItems {
    /// A text's name is the text itself, and a button's is its label and its id.
    edges_by_name: BTreeMap<String, SeenEdges>,
}

/// Which edges of a button or a text have been in view from end to end. They need not have been so at the same time.
#[derive(Default)]
struct SeenEdges {
    top: bool,
    bottom: bool,
}

impl SeenItems {
    /// Records what can be seen as the page is scrolled now.
    fn record_view(&mut self, app: &TestApp) {
        let window = app.window_rect();

        for button in &app.drawn_ui().buttons {
            let name = format!("{} {:?}", button.label, button.id);
            self.record_item(name, button.rect, button.visible_rect.intersect(window));
        }

        for painted in &app.drawn_ui().painted_text {
            // The numbers on a board are rightly clipped as it is panned.
            let is_number = painted.text.parse::<u8>().is_ok();
            if is_number {
                continue;
            }
            let bounds = painted.line_rects.iter().copied().fold(Rect::NOTHING, Rect::union);
            self.record_item(painted.text.clone(), bounds, painted.clip_rect.intersect(window));
        }
    }

    fn record_item(&mut self, name: String, bounds: Rect, visible_area: Rect) {
        let visible_area = visible_area.expand(TOLERANCE);
        let edges = self.edges_by_name.entry(name).or_default();
        if visible_area.contains(bounds.left_top()) && visible_area.contains(bounds.right_top()) {
            edges.top = true;
        }
        if visible_area.contains(bounds.left_bottom()) && visible_area.contains(bounds.right_bottom()) {
            edges.bottom = true;
        }
    }

    /// Whether this text was part of any button or text that was drawn.
    fn includes_text(&self, text: &str) -> bool {
        self.edges_by_name.keys().any(|name| name.contains(text))
    }
}
