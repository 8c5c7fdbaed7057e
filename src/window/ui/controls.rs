//! Controls made of buttons, so that each works by any one device alone.

use super::button::{Button, group};
use super::keys::{device, keycap, pressed, with_keys};
use super::layout::{self, Edge, side};
use super::shape::{Measure, Shape};
use super::text::Text;
use super::text_size;
use super::theme::{self, size};
use super::toolbar::Flow;
use crate::window::input::Action;
use crate::window::words::{Legible, Phrase, Worded};
use bevy_egui::egui::{self, Align, Context, FocusDirection, Rect, Ui, vec2};
use dead_reckoning::rules::grid::{Heading, Size};
use std::ops::RangeInclusive;

/// A row of options, one of which may be the current one. Returns the one that was pressed.
pub fn choice<T: Worded + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: Option<T>) -> Option<T> {
    let buttons: Vec<_> =
        options.iter().map(|&option| Button::new(option.words()).selected(Some(option) == current)).collect();
    Flow::Rows.buttons(ui, &buttons).map(|place| options[place])
}

pub fn choose<T: Worded + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: &mut T) {
    *current = choice(ui, options, Some(*current)).unwrap_or(*current);
}

#[derive(Clone, Copy, PartialEq)]
struct Switch(bool);

impl Worded for Switch {
    fn words(&self) -> Phrase {
        if self.0 { say!("on") } else { say!("off") }
    }
}

pub fn switch(ui: &mut Ui, on: &mut bool) {
    *on = choice(ui, &[Switch(false), Switch(true)], Some(Switch(*on))).map_or(*on, |chosen| chosen.0);
}

/// A control between its name and what it now means.
pub fn section(ui: &mut Ui, name: Phrase, about: Phrase, add: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = Measure(6.0, 4.0, 4.0).at(ui);
    Text::caption(ui, name, theme::DIM);
    add(ui);
    Text::SMALL.show(ui, about);
    ui.add_space(Measure(16.0, 6.0, 10.0).at(ui));
}

/// Numbered tabs along the top of what is left. Returns whether another was chosen.
pub fn tabs(ui: &mut Ui, names: &[Phrase], current: &mut usize) -> bool {
    let (before, count) = (*current, names.len());
    let (next, previous) = ((before + 1) % count, (before + count - 1) % count);
    let tab = |place: usize| {
        let action = match device(ui).is_pad() {
            true if place == next => Action::NextTab,
            true if place == previous => Action::PreviousTab,
            _ => Action::Pick(place as u8 + 1),
        };
        Button::new(&names[place]).key(action).selected(place == before).first(place == before)
    };
    let buttons: Vec<_> = (0..count).map(tab).collect();
    let height = Measure::always(Flow::Rows.height(ui, &buttons));
    *current = side(ui, Edge::Top, height, |ui| Flow::Rows.buttons(ui, &buttons)).unwrap_or(before);
    if *current != before {
        // The focus goes to the tab now shown.
        ui.memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
    }
    *current != before
}

/// Many small buttons, of which one is selected. `name` says what each stands for.
pub fn chips(ui: &mut Ui, labels: &[impl Legible], name: impl Fn(usize) -> Phrase, selected: &mut usize) {
    const GAP: f32 = 4.0;
    let across = ((ui.available_width() + GAP) / (size::BUTTON + GAP)).max(1.0) as usize;
    layout::grid(ui, labels.len(), across, size::BUTTON..=size::BUTTON, GAP, |ui, place| {
        let chip = Button::new(labels[place].value()).selected(place == *selected);
        if group(ui, name(place), |ui| chip.show(ui)) {
            *selected = place;
        }
    });
}

/// A value between a minus and a plus. Returns the steps asked for: -1, 0 or 1.
pub fn stepper(ui: &mut Ui, value: impl Legible, can_lower: bool, can_raise: bool) -> i8 {
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), size::BUTTON));
    let between = whole.shrink2(vec2(size::BUTTON, 0.0));
    let value = value.value();
    let steps = group(ui, &value, |ui| {
        let lower = Button::new("−").enabled(can_lower).show_at(ui, id.with(0), whole.with_max_x(between.min.x));
        let raise = Button::new("+").enabled(can_raise).show_at(ui, id.with(1), whole.with_min_x(between.max.x));
        i8::from(raise) - i8::from(lower)
    });
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(between));
    let factor = text_size::largest(ui, text_size::wanted(ui), || Text::STRONG.fits(ui, &value, 1));
    text_size::scaled(ui, factor, |ui| layout::centred(ui, |ui| Text::STRONG.show(ui, value)));
    steps
}

/// Columns and rows, side by side if there is room.
pub fn size_steppers(ui: &mut Ui, board: &mut Size, sides: RangeInclusive<u8>) {
    const TWO_STEPPERS: f32 = 360.0;
    let across = if ui.available_width() < TWO_STEPPERS { 1 } else { 2 };
    layout::grid(ui, 2, across, size::BUTTON..=size::BUTTON, size::SPACE, |ui, place| {
        let (words, side) = match place {
            0 => (say!("columns", count = board.cols), &mut board.cols),
            _ => (say!("rows", count = board.rows), &mut board.rows),
        };
        *side = side.saturating_add_signed(stepper(ui, words, *side > *sides.start(), *side < *sides.end()));
    });
}

/// For a page whose list has the up and down arrows: left and right go through all of its buttons in turn. It must
/// come before the first of them.
pub fn step_focus_sideways(context: &Context) {
    for (heading, direction) in [(Heading::East, FocusDirection::Next), (Heading::West, FocusDirection::Previous)] {
        if with_keys(context, |keys| keys.pressed.contains(&Action::Move(heading))) {
            context.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// For a page on which these arrows mean something else than moving the focus.
pub fn takes_arrow(ui: &Ui, heading: Heading) -> bool {
    let is_pressed = pressed(ui, Action::Move(heading));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}

/// Rows of so many lines to choose from, by a click or by the keys. Only those in view are laid out.
pub fn list(ui: &mut Ui, count: usize, lines: u8, selected: &mut usize, mut row: impl FnMut(&mut Ui, usize)) {
    let height = f32::from(lines) * 17.0 * text_size::wanted(ui) + 18.0;
    let (before, pitch, view) = (*selected, height + size::SPACE, ui.available_height());
    let page = (view / pitch).max(1.0) as usize;
    let rows = |heading, turns_page| {
        usize::from(takes_arrow(ui, heading))
            + page * usize::from(pressed(ui, turns_page) || pressed(ui, Action::Look(heading)))
    };
    let (down, up) = (rows(Heading::South, Action::PageDown), rows(Heading::North, Action::PageUp));
    *selected = (before + down).saturating_sub(up).min(count.saturating_sub(1));
    // A new page has the selection at its top.
    let (is_stepped, align) = (*selected != before, (down.max(up) > 1).then_some(Align::Min));
    let clear_of_the_bar = egui::Margin { right: 4, ..egui::Margin::ZERO };
    layout::scroll_area().content_margin(clear_of_the_bar).show_rows(ui, height, count, |ui, shown| {
        if is_stepped {
            let top = ui.max_rect().top() + (*selected as f32 - shown.start as f32) * pitch;
            ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height), align);
        }
        for index in shown {
            let button = Button::new(index + 1).cap(Action::Point).selected(index == *selected);
            let contents = |ui: &mut Ui| text_size::enlarged(ui, |ui| row(ui, index));
            if ui.allocate_ui(vec2(ui.available_width(), height), |ui| button.card(ui, size::SPACE, contents)).inner {
                *selected = index;
            }
        }
    });
}

/// A line with something at each end.
pub fn two_ends(ui: &mut Ui, text: Text, left: impl Legible, right: impl Legible) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (left, right) = (left.value(), right.value());
    let both_fit = || text.width(ui, &left) + size::SPACE + text.width(ui, &right) <= ui.available_width();
    let factor = text_size::largest(ui, text_size::current(ui), both_fit);
    text_size::scaled(ui, factor, |ui| {
        layout::row(ui, text.font(ui).size + 5.0, |ui| text.line(ui, right), |ui| text.line(ui, left));
    });
}

/// A key or a gesture, and what it does.
pub fn key_row(ui: &mut Ui, cap: &str, meaning: &Phrase) {
    let height = Measure(46.0, 42.0, 38.0).at(ui);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), egui::Layout::left_to_right(Align::Center), |ui| {
        ui.allocate_ui_with_layout(vec2(92.0, height), egui::Layout::right_to_left(Align::Center), |ui| {
            ui.take_available_space();
            keycap(ui, cap, theme::TEXT);
        });
        Text::DIM.show(ui, meaning);
    });
}

/// A setting's name and what it is for, with its control at the right.
pub fn setting(ui: &mut Ui, name: Phrase, about: Phrase, control: impl FnOnce(&mut Ui)) {
    let control = |ui: &mut Ui| group(ui, &name, control);
    if Shape::of(ui) == Shape::Tall && text_size::current(ui) > 1.0 {
        ui.spacing_mut().item_spacing.y = 3.0;
        Text::LEAD.show(ui, &name);
        control(ui);
        Text::SMALL.show(ui, about);
        return ui.add_space(2.0 * size::SPACE);
    }
    let column = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(vec2(size::CONTROL, size::BUTTON), egui::Layout::top_down(Align::Min), control);
    };
    if Shape::of(ui) == Shape::Tall {
        ui.spacing_mut().item_spacing.y = 3.0;
        layout::row(ui, size::BUTTON, column, |ui| Text::LEAD.show(ui, &name));
        Text::SMALL.show(ui, about);
        return ui.add_space(size::SPACE);
    }
    layout::row(ui, Measure(57.0, 57.0, size::BUTTON).at(ui), column, |ui| {
        ui.allocate_ui(
            vec2(ui.available_width(), Text::LEAD.height(ui, &name) + Text::SMALL.height(ui, &about)),
            |ui| {
                layout::tight(ui, Align::Min, |ui| {
                    Text::LEAD.show(ui, &name);
                    Text::SMALL.show(ui, about);
                });
            },
        );
    });
}

/// A thin bar, of which this share is done.
pub fn progress(ui: &mut Ui, share: f32) {
    ui.add(egui::ProgressBar::new(share).fill(theme::BRASS).desired_height(6.0));
}
