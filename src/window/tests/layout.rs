//! The layout audit: nothing on a screen is too small, clipped, overlapping or out of reach. `tour.rs` leads it to each screen.

use super::coverage::{self, WindowSize};
use super::drawn::{Drawn, DrawnButton, Writing};
use super::table::{Table, USUAL_PACE};
use crate::window::board::frame::OnScreen;
use crate::window::input::{Device, KeysGoTo};
use crate::window::shell::settings::Preferences;
use crate::window::shell::viewport::Viewport;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::ui::{Layer, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Rect, vec2};
use dead_reckoning::language::Language;
use dead_reckoning::play::Plan;
use dead_reckoning::rules::hunt::Variant;
use std::collections::{BTreeMap, BTreeSet};

/// Letters are rasterised with a little blur around them.
const TOLERANCE: f32 = 1.1;

fn overlap(one: Rect, other: Rect) -> bool {
    one.shrink(TOLERANCE).intersect(other.shrink(TOLERANCE)).is_positive()
}

fn boards(table: &mut Table) -> Vec<Rect> {
    let world = table.app.world_mut();
    world.query::<&OnScreen>().iter(world).filter_map(|board| Some(board.0?.view)).collect()
}

/// What is wrong with the page as it is scrolled now.
fn faults(table: &mut Table) -> Vec<String> {
    let boards = boards(table);
    let (drawn, window) = (table.get::<Drawn>(), Rect::from_min_size(Pos2::ZERO, table.get::<Viewport>().size));
    let (boards, mut faults) = (if drawn.has_dialog { Vec::new() } else { boards }, Vec::new());
    let mut check =
        |is_right: bool, fault: &str, what: &str| faults.extend((!is_right).then(|| format!("{what:?} {fault}")));

    for (place, board) in boards.iter().enumerate() {
        check(window.contains_rect(*board), "is off the window", "a board");
        check(!boards[..place].iter().any(|other| overlap(*board, *other)), "is over another", "a board");
    }
    for (place, button) in drawn.buttons.iter().enumerate() {
        // A small board is itself a button, which enlarges it.
        let other_boards = boards.iter().copied().filter(|board| !button.rect.expand(TOLERANCE).contains_rect(*board));
        let others = drawn.buttons[..place].iter().map(|other| other.visible).chain(other_boards);
        let has_same_name = |other: &DrawnButton| other.label == button.label && other.group == button.group;
        check(!drawn.buttons[..place].iter().any(has_same_name), "is the name of two buttons", &button.label);
        check(button.rect.size().min_elem() > 43.9, "is a small button", &button.label);
        check(!others.into_iter().any(|other| overlap(button.visible, other)), "is over something", &button.label);
    }
    let visible = |writing: &Writing| writing.lines.iter().map(|line| line.intersect(writing.clip)).collect::<Vec<_>>();
    for (place, writing @ Writing { words, .. }) in drawn.writing.iter().enumerate() {
        check(writing.size >= 13.0, "is small", words);
        check(!writing.is_cut_short, "is cut short", words);
        check(!writing.breaks_a_word || words.contains("://"), "has a word broken in two", words);
        for line in visible(writing) {
            let straddles = |rect: Rect| overlap(line, rect) && !rect.expand(TOLERANCE).contains_rect(line);
            let earlier =
                drawn.writing[..place].iter().find(|other| visible(other).iter().any(|other| overlap(line, *other)));
            check(earlier.is_none(), &format!("is over {:?}", earlier.map(|other| &other.words)), words);
            check(!drawn.buttons.iter().any(|button| straddles(button.visible)), "is over a button's edge", words);
            check(
                words.chars().count() <= 3 || !boards.iter().any(|board| overlap(line, *board)),
                "is over a board",
                words,
            );
        }
    }
    faults
}

/// For each thing on the page, whether its top and its bottom have been seen, with all of its width.
#[derive(Default)]
struct Seen(BTreeMap<String, [bool; 2]>);

impl Seen {
    fn note(&mut self, table: &Table) {
        let (drawn, window) = (table.get::<Drawn>(), Rect::from_min_size(Pos2::ZERO, table.get::<Viewport>().size));
        let buttons = drawn
            .buttons
            .iter()
            .map(|button| (format!("{} {:?}", button.label, button.id), button.rect, button.visible));
        // The figures on a board are clipped as it is panned.
        let writing = drawn.writing.iter().filter(|writing| writing.words.parse::<u8>().is_err()).map(|writing| {
            (
                writing.words.clone(),
                writing.lines.iter().fold(Rect::NOTHING, |all, line| all.union(*line)),
                writing.clip,
            )
        });
        for (name, rect, clip) in buttons.chain(writing) {
            let (clip, [top, bottom]) = (clip.intersect(window).expand(TOLERANCE), self.0.entry(name).or_default());
            *top |= clip.contains(rect.left_top()) && clip.contains(rect.right_top());
            *bottom |= clip.contains(rect.left_bottom()) && clip.contains(rect.right_bottom());
        }
    }
}

/// With the device in use.
fn audit(table: &mut Table) -> BTreeSet<String> {
    audit_scrolling(table, Table::scroll)
}

/// Scrolls all that scrolls to its end and back.
fn audit_scrolling(table: &mut Table, scroll: fn(&mut Table, Rect, f32) -> &mut Table) -> BTreeSet<String> {
    let (mut found, mut seen) = (BTreeSet::from_iter(faults(table)), Seen::default());
    seen.note(table);
    for area in table.get::<Drawn>().scroll_areas.clone() {
        for down in [1.0, -1.0] {
            loop {
                let before = table.get::<Drawn>().writing.clone();
                if scroll(table, area, down).get::<Drawn>().writing == before {
                    break;
                }
                found.extend(faults(table));
                seen.note(table);
            }
        }
    }
    found.extend(seen.0.iter().filter(|(_, ends)| **ends != [true; 2]).map(|(name, _)| format!("{name:?} is clipped")));
    // egui does not paint a label that is wholly out of sight.
    let is_painted = |words: &&str| words.chars().count() < 4 || seen.0.keys().any(|name| name.contains(words));
    let unpainted = table.text().into_iter().filter(|words| !is_painted(words) && !table.get::<Drawn>().has_dialog);
    found.extend(unpainted.map(|words| format!("{words:?} is out of sight")));
    found
}

/// The width of the widest board when the page is dressed for this device.
fn board_width(table: &mut Table, device: Device) -> f32 {
    table.app.insert_resource(device);
    boards(table.point_at(Pos2::ZERO).frames(3)).iter().map(Rect::width).fold(0.0, f32::max)
}

/// Nearly a page at a time, by the wheel.
fn fling(table: &mut Table, area: Rect, down: f32) -> &mut Table {
    table.point_at(area.right_center() - vec2(2.0, 0.0)).glide(vec2(0.0, -0.9 * down * area.height())).frames(4)
}

/// English shows that each device can scroll. So here the page is only dressed for the device, and scrolled by the wheel.
fn audit_translations(table: &mut Table, screen: &str, window: WindowSize) -> Vec<String> {
    let mut cases = Vec::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        cases.extend(coverage::devices(screen, window, language).into_iter().map(|device| (language, device)));
    }
    table.take_up(Device::Keys);
    let mut english_widths: Vec<(Device, f32)> = Vec::new();
    for &(_, device) in &cases {
        if !english_widths.iter().any(|&(known, _)| known == device) {
            english_widths.push((device, board_width(table, device)));
        }
    }

    let mut found = Vec::new();
    for (language, device) in cases {
        let width = board_width(table.speak(language), device);
        let mut faults = audit_scrolling(table, fling);
        if english_widths.iter().any(|&(known, english)| known == device && width < 0.95 * english) {
            faults.insert("the words take room from the board".into());
        }
        found.extend(faults.into_iter().map(|fault| format!("{}, {device:?}: {fault}", language.tag())));
    }
    table.app.insert_resource(Device::Keys);
    table.speak(Language::ENGLISH);
    found
}

/// What is wrong with the screen that is on show, in each language and with each device that `coverage` gives it.
pub fn audit_screen(table: &mut Table, screen: &str, window: WindowSize) -> Vec<String> {
    assert!(table.get::<Viewport>().scale >= 1.0, "nothing is merely shrunk");
    let mut found = Vec::new();
    if *table.get::<KeysGoTo>() == KeysGoTo::Buttons && table.get::<Drawn>().focus.is_none() {
        found.push("nothing has the focus".into());
    }
    for device in coverage::devices(screen, window, Language::ENGLISH) {
        assert_eq!(*table.take_up(device).get::<Device>(), device);
        found.extend(audit(table).into_iter().map(|fault| format!("en, {device:?}: {fault}")));
    }
    found.extend(audit_translations(table, screen, window));
    found
}

#[test]
fn the_audit_finds_what_is_covered_up() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    assert_eq!(audit(table.resize(360, 640)), BTreeSet::new());
    let middle = table.frame().view.center();
    let write_on_the_board = move |mut page: Page| {
        let ui = page.open();
        ui.painter().text(middle, Align2::CENTER_CENTER, "A stray label", Text::BODY.font(&ui), theme::TEXT);
    };
    table.app.add_systems(EguiPrimaryContextPass, write_on_the_board.in_set(Layer::Dialog));
    assert!(audit(table.wait(0)).iter().any(|fault| fault.ends_with("is over a board")));
}

#[test]
fn the_board_takes_the_width_of_an_upright_window_and_the_height_of_one_on_its_side() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    for (width, height) in [(360, 640), (390, 844), (1080, 1920), (2160, 3840), (640, 360), (844, 390)] {
        let (side, scale) = (table.resize(width, height).frame().view.width(), table.get::<Viewport>().scale);
        assert!(side * scale > 0.87 * width.min(height) as f32, "{side} at {width}x{height}");
    }
}

#[test]
fn the_interface_can_be_doubled_in_a_window_of_the_usual_size() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    table.app.world_mut().resource_mut::<Preferences>().scale = 2.0;
    assert_eq!((audit(table.wait(0)), table.get::<Viewport>().scale), (BTreeSet::new(), 2.0));
}
