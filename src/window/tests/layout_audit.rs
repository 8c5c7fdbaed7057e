//! The layout audit: nothing on a screen is too small, clipped, overlapping or out of reach. `tour.rs` leads it to each screen.

use super::audit_coverage::{self, AuditWindowSize};
use super::drawn_ui::{DrawnButton, DrawnUi, PaintedText};
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::viewport::UiViewport;
use crate::window::board::geometry::ScreenGeometry;
use crate::window::input::{InputDevice, KeyboardTarget};
use crate::window::ui::page::Page;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Rect, vec2};
use dead_reckoning::language::Language;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::hunt::HuntVariant;
use std::collections::{BTreeMap, BTreeSet};

/// Letters are rasterised with a little blur around them.
const TOLERANCE: f32 = 1.1;

fn rects_overlap(one: Rect, other: Rect) -> bool {
    one.shrink(TOLERANCE).intersect(other.shrink(TOLERANCE)).is_positive()
}

fn board_rects(table: &mut TestApp) -> Vec<Rect> {
    let world = table.app.world_mut();
    world
        .query::<&ScreenGeometry>()
        .iter(world)
        .filter_map(|board| Some(board.0?.visible_rect))
        .collect()
}

/// What is wrong with the page as it is scrolled now.
fn visible_layout_problems(table: &mut TestApp) -> Vec<String> {
    let boards = board_rects(table);
    let (drawn, window) = (
        table.resource::<DrawnUi>(),
        Rect::from_min_size(Pos2::ZERO, table.resource::<UiViewport>().size),
    );
    let (boards, mut faults) = (if drawn.has_dialog { Vec::new() } else { boards }, Vec::new());
    let mut check =
        |is_right: bool, fault: &str, what: &str| faults.extend((!is_right).then(|| format!("{what:?} {fault}")));

    for (place, board) in boards.iter().enumerate() {
        check(window.contains_rect(*board), "is off the window", "a board");
        check(
            !boards[..place].iter().any(|other| rects_overlap(*board, *other)),
            "is over another",
            "a board",
        );
    }
    for (place, button) in drawn.buttons.iter().enumerate() {
        // A small board is itself a button, which enlarges it.
        let other_boards = boards
            .iter()
            .copied()
            .filter(|board| !button.rect.expand(TOLERANCE).contains_rect(*board));
        let others = drawn.buttons[..place]
            .iter()
            .map(|other| other.visible_rect)
            .chain(other_boards);
        let has_same_name = |other: &DrawnButton| other.label == button.label && other.group == button.group;
        check(
            !drawn.buttons[..place].iter().any(has_same_name),
            "is the name of two buttons",
            &button.label,
        );
        check(button.rect.size().min_elem() > 43.9, "is a small button", &button.label);
        check(
            !others
                .into_iter()
                .any(|other| rects_overlap(button.visible_rect, other)),
            "is over something",
            &button.label,
        );
    }
    let visible = |writing: &PaintedText| {
        writing
            .line_rects
            .iter()
            .map(|line| line.intersect(writing.clip_rect))
            .collect::<Vec<_>>()
    };
    for (place, writing @ PaintedText { text: words, .. }) in drawn.painted_text.iter().enumerate() {
        check(writing.font_size >= 13.0, "is small", words);
        check(!writing.is_truncated, "is cut short", words);
        check(
            !writing.breaks_a_word || words.contains("://"),
            "has a word broken in two",
            words,
        );
        for line in visible(writing) {
            let straddles = |rect: Rect| rects_overlap(line, rect) && !rect.expand(TOLERANCE).contains_rect(line);
            let earlier = drawn.painted_text[..place]
                .iter()
                .find(|other| visible(other).iter().any(|other| rects_overlap(line, *other)));
            check(
                earlier.is_none(),
                &format!("is over {:?}", earlier.map(|other| &other.text)),
                words,
            );
            check(
                !drawn.buttons.iter().any(|button| straddles(button.visible_rect)),
                "is over a button's edge",
                words,
            );
            check(
                words.chars().count() <= 3 || !boards.iter().any(|board| rects_overlap(line, *board)),
                "is over a board",
                words,
            );
        }
    }
    faults
}

/// For each thing on the page, whether its top and its bottom have been seen, with all of its width.
#[derive(Default)]
struct SeenEdges(BTreeMap<String, [bool; 2]>);

impl SeenEdges {
    fn record(&mut self, table: &TestApp) {
        let (drawn, window) = (
            table.resource::<DrawnUi>(),
            Rect::from_min_size(Pos2::ZERO, table.resource::<UiViewport>().size),
        );
        let buttons = drawn.buttons.iter().map(|button| {
            (
                format!("{} {:?}", button.label, button.id),
                button.rect,
                button.visible_rect,
            )
        });
        // The figures on a board are clipped as it is panned.
        let writing = drawn
            .painted_text
            .iter()
            .filter(|writing| writing.text.parse::<u8>().is_err())
            .map(|writing| {
                (
                    writing.text.clone(),
                    writing
                        .line_rects
                        .iter()
                        .fold(Rect::NOTHING, |all, line| all.union(*line)),
                    writing.clip_rect,
                )
            });
        for (name, rect, clip) in buttons.chain(writing) {
            let (clip, [top, bottom]) = (
                clip.intersect(window).expand(TOLERANCE),
                self.0.entry(name).or_default(),
            );
            *top |= clip.contains(rect.left_top()) && clip.contains(rect.right_top());
            *bottom |= clip.contains(rect.left_bottom()) && clip.contains(rect.right_bottom());
        }
    }
}

/// With the device in use.
fn audit_with_current_device(table: &mut TestApp) -> BTreeSet<String> {
    audit_while_scrolling(table, TestApp::scroll)
}

/// Scrolls all that scrolls to its end and back.
fn audit_while_scrolling(table: &mut TestApp, scroll: fn(&mut TestApp, Rect, f32) -> &mut TestApp) -> BTreeSet<String> {
    let (mut found, mut seen) = (
        BTreeSet::from_iter(visible_layout_problems(table)),
        SeenEdges::default(),
    );
    seen.record(table);
    for area in table.resource::<DrawnUi>().scroll_areas.clone() {
        for down in [1.0, -1.0] {
            loop {
                let before = table.resource::<DrawnUi>().painted_text.clone();
                if scroll(table, area, down).resource::<DrawnUi>().painted_text == before {
                    break;
                }
                found.extend(visible_layout_problems(table));
                seen.record(table);
            }
        }
    }
    found.extend(
        seen.0
            .iter()
            .filter(|(_, ends)| **ends != [true; 2])
            .map(|(name, _)| format!("{name:?} is clipped")),
    );
    // egui does not paint a label that is wholly out of sight.
    let is_painted = |words: &&str| words.chars().count() < 4 || seen.0.keys().any(|name| name.contains(words));
    let unpainted = table
        .visible_text()
        .into_iter()
        .filter(|words| !is_painted(words) && !table.resource::<DrawnUi>().has_dialog);
    found.extend(unpainted.map(|words| format!("{words:?} is out of sight")));
    found
}

/// The width of the widest board when the page is dressed for this device.
fn board_width(table: &mut TestApp, device: InputDevice) -> f32 {
    table.app.insert_resource(device);
    board_rects(table.hover_at(Pos2::ZERO).run_frames(3))
        .iter()
        .map(Rect::width)
        .fold(0.0, f32::max)
}

/// Nearly a page at a time, by the wheel.
fn scroll_by_wheel(table: &mut TestApp, area: Rect, down: f32) -> &mut TestApp {
    table
        .hover_at(area.right_center() - vec2(2.0, 0.0))
        .scroll_trackpad(vec2(0.0, -0.9 * down * area.height()))
        .run_frames(4)
}

/// English shows that each device can scroll. So here the page is only dressed for the device, and scrolled by the wheel.
fn audit_translations(table: &mut TestApp, screen: &str, window: AuditWindowSize) -> Vec<String> {
    let mut cases = Vec::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        cases.extend(
            audit_coverage::devices_to_audit(screen, window, language)
                .into_iter()
                .map(|device| (language, device)),
        );
    }
    table.use_device(InputDevice::Keyboard);
    let mut english_widths: Vec<(InputDevice, f32)> = Vec::new();
    for &(_, device) in &cases {
        if !english_widths.iter().any(|&(known, _)| known == device) {
            english_widths.push((device, board_width(table, device)));
        }
    }

    let mut found = Vec::new();
    for (language, device) in cases {
        let width = board_width(table.set_language(language), device);
        let mut faults = audit_while_scrolling(table, scroll_by_wheel);
        if english_widths
            .iter()
            .any(|&(known, english)| known == device && width < 0.95 * english)
        {
            faults.insert("the words take room from the board".into());
        }
        found.extend(
            faults
                .into_iter()
                .map(|fault| format!("{}, {device:?}: {fault}", language.tag())),
        );
    }
    table.app.insert_resource(InputDevice::Keyboard);
    table.set_language(Language::ENGLISH);
    found
}

/// What is wrong with the screen that is on show, in each language and with each device that `coverage` gives it.
pub fn audit_screen(table: &mut TestApp, screen: &str, window: AuditWindowSize) -> Vec<String> {
    assert!(table.resource::<UiViewport>().scale >= 1.0, "nothing is merely shrunk");
    let mut found = Vec::new();
    if *table.resource::<KeyboardTarget>() == KeyboardTarget::Buttons && table.resource::<DrawnUi>().focus.is_none() {
        found.push("nothing has the focus".into());
    }
    for device in audit_coverage::devices_to_audit(screen, window, Language::ENGLISH) {
        assert_eq!(*table.use_device(device).resource::<InputDevice>(), device);
        found.extend(
            audit_with_current_device(table)
                .into_iter()
                .map(|fault| format!("en, {device:?}: {fault}")),
        );
    }
    found.extend(audit_translations(table, screen, window));
    found
}

#[test]
fn the_audit_finds_what_is_covered_up() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    assert_eq!(audit_with_current_device(table.resize(360, 640)), BTreeSet::new());
    let middle = table.main_board_frame().visible_rect.center();
    let write_on_the_board = move |mut page: Page| {
        let ui = page.begin();
        ui.painter().text(
            middle,
            Align2::CENTER_CENTER,
            "A stray label",
            TextStyle::BODY.font(&ui),
            theme::TEXT,
        );
    };
    table
        .app
        .add_systems(EguiPrimaryContextPass, write_on_the_board.in_set(UiSet::Dialog));
    assert!(
        audit_with_current_device(table.wait_ms(0))
            .iter()
            .any(|fault| fault.ends_with("is over a board"))
    );
}

#[test]
fn the_board_takes_the_width_of_an_upright_window_and_the_height_of_one_on_its_side() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    for (width, height) in [
        (360, 640),
        (390, 844),
        (1080, 1920),
        (2160, 3840),
        (640, 360),
        (844, 390),
    ] {
        let (side, scale) = (
            table.resize(width, height).main_board_frame().visible_rect.width(),
            table.resource::<UiViewport>().scale,
        );
        assert!(
            side * scale > 0.87 * width.min(height) as f32,
            "{side} at {width}x{height}"
        );
    }
}

#[test]
fn the_interface_can_be_doubled_in_a_window_of_the_usual_size() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    table.app.world_mut().resource_mut::<CurrentSettings>().scale = 2.0;
    assert_eq!(
        (
            audit_with_current_device(table.wait_ms(0)),
            table.resource::<UiViewport>().scale
        ),
        (BTreeSet::new(), 2.0)
    );
}
