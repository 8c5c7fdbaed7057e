//! Controls made of buttons, so that each works by any one device alone.

use super::button::{Button, button_group};
use super::layout::{self, Edge, edge_strip};
use super::pass_input::{action_pressed, current_device, show_keycap, with_pass_input};
use super::responsive::{ResponsiveSize, WindowShape};
use super::text::TextStyle;
use super::text_scale;
use super::theme::{self, size};
use super::toolbar::ButtonLayout;
use crate::window::i18n::{Localize, MessageArg, Phrase};
use crate::window::input::Action;
use bevy_egui::egui::{self, Align, Context, FocusDirection, Rect, Ui, vec2};
use dead_reckoning::rules::grid::{GridSize, Heading};
use std::ops::RangeInclusive;

/// A row of options, one of which may be the current one. Returns the one that was pressed.
pub fn option_buttons<T: Localize + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: Option<T>) -> Option<T> {
    let buttons: Vec<_> = options
        .iter()
        .map(|&option| Button::new(option.to_phrase()).selected(Some(option) == current))
        .collect();
    ButtonLayout::Rows
        .show_buttons(ui, &buttons)
        .map(|place| options[place])
}

pub fn radio_buttons<T: Localize + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: &mut T) {
    *current = option_buttons(ui, options, Some(*current)).unwrap_or(*current);
}

#[derive(Clone, Copy, PartialEq)]
struct OnOff(bool);

impl Localize for OnOff {
    fn to_phrase(&self) -> Phrase {
        if self.0 { say!("on") } else { say!("off") }
    }
}

pub fn on_off_switch(ui: &mut Ui, on: &mut bool) {
    *on = option_buttons(ui, &[OnOff(false), OnOff(true)], Some(OnOff(*on))).map_or(*on, |chosen| chosen.0);
}

/// A control between its name and what it now means.
pub fn labelled_section(ui: &mut Ui, name: Phrase, about: Phrase, add: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = ResponsiveSize(6.0, 4.0, 4.0).resolve(ui);
    TextStyle::show_caption(ui, name, theme::DIM_TEXT);
    add(ui);
    TextStyle::SMALL.show(ui, about);
    ui.add_space(ResponsiveSize(16.0, 6.0, 10.0).resolve(ui));
}

/// Numbered tabs along the top of what is left. Returns whether another was chosen.
pub fn tabs(ui: &mut Ui, names: &[Phrase], current: &mut usize) -> bool {
    let (before, count) = (*current, names.len());
    let (next, previous) = ((before + 1) % count, (before + count - 1) % count);
    let tab = |place: usize| {
        let action = match current_device(ui).is_gamepad() {
            true if place == next => Action::NextTab,
            true if place == previous => Action::PreviousTab,
            _ => Action::PickNumber(place as u8 + 1),
        };
        Button::new(&names[place])
            .shortcut(action)
            .selected(place == before)
            .initial_focus(place == before)
    };
    let buttons: Vec<_> = (0..count).map(tab).collect();
    let height = ResponsiveSize::fixed(ButtonLayout::Rows.height(ui, &buttons));
    *current = edge_strip(ui, Edge::Top, height, |ui| {
        ButtonLayout::Rows.show_buttons(ui, &buttons)
    })
    .unwrap_or(before);
    if *current != before {
        // The focus goes to the tab now shown.
        ui.memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
    }
    *current != before
}

/// Many small buttons, of which one is selected. `name` says what each stands for.
pub fn chips(ui: &mut Ui, labels: &[impl MessageArg], name: impl Fn(usize) -> Phrase, selected: &mut usize) {
    const GAP: f32 = 4.0;
    let across = ((ui.available_width() + GAP) / (size::BUTTON_HEIGHT + GAP)).max(1.0) as usize;
    layout::grid(
        ui,
        labels.len(),
        across,
        size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT,
        GAP,
        |ui, place| {
            let chip = Button::new(labels[place].to_value()).selected(place == *selected);
            if button_group(ui, name(place), |ui| chip.show(ui)) {
                *selected = place;
            }
        },
    );
}

/// A value between a minus and a plus. Returns the steps asked for: -1, 0 or 1.
pub fn stepper(ui: &mut Ui, value: impl MessageArg, can_lower: bool, can_raise: bool) -> i8 {
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), size::BUTTON_HEIGHT));
    let between = whole.shrink2(vec2(size::BUTTON_HEIGHT, 0.0));
    let value = value.to_value();
    let steps = button_group(ui, &value, |ui| {
        let lower = Button::new("−")
            .enabled(can_lower)
            .show_at(ui, id.with(0), whole.with_max_x(between.min.x));
        let raise = Button::new("+")
            .enabled(can_raise)
            .show_at(ui, id.with(1), whole.with_min_x(between.max.x));
        i8::from(raise) - i8::from(lower)
    });
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(between));
    let factor = text_scale::largest_fitting(ui, text_scale::requested(ui), || TextStyle::STRONG.fits(ui, &value, 1));
    text_scale::scaled(ui, factor, |ui| {
        layout::centred(ui, |ui| TextStyle::STRONG.show(ui, value))
    });
    steps
}

/// Columns and rows, side by side if there is room.
pub fn size_steppers(ui: &mut Ui, board: &mut GridSize, sides: RangeInclusive<u8>) {
    const TWO_STEPPERS: f32 = 360.0;
    let across = if ui.available_width() < TWO_STEPPERS { 1 } else { 2 };
    layout::grid(
        ui,
        2,
        across,
        size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT,
        size::ITEM_SPACING,
        |ui, place| {
            let (words, side) = match place {
                0 => (say!("columns", count = board.cols), &mut board.cols),
                _ => (say!("rows", count = board.rows), &mut board.rows),
            };
            *side = side.saturating_add_signed(stepper(ui, words, *side > *sides.start(), *side < *sides.end()));
        },
    );
}

/// For a page whose list has the up and down arrows: left and right go through all of its buttons in turn. It must
/// come before the first of them.
pub fn step_focus_sideways(context: &Context) {
    for (heading, direction) in [
        (Heading::East, FocusDirection::Next),
        (Heading::West, FocusDirection::Previous),
    ] {
        if with_pass_input(context, |keys| keys.pressed.contains(&Action::Move(heading))) {
            context.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// For a page on which these arrows mean something else than moving the focus.
pub fn consume_arrow(ui: &Ui, heading: Heading) -> bool {
    let is_pressed = action_pressed(ui, Action::Move(heading));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}

/// Rows of so many lines to choose from, by a click or by the keys. Only those in view are laid out.
pub fn selectable_list(
    ui: &mut Ui,
    count: usize,
    lines: u8,
    selected: &mut usize,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let height = f32::from(lines) * 17.0 * text_scale::requested(ui) + 18.0;
    let (before, pitch, view) = (*selected, height + size::ITEM_SPACING, ui.available_height());
    let page = (view / pitch).max(1.0) as usize;
    let rows = |heading, turns_page| {
        usize::from(consume_arrow(ui, heading))
            + page * usize::from(action_pressed(ui, turns_page) || action_pressed(ui, Action::Scroll(heading)))
    };
    let (down, up) = (
        rows(Heading::South, Action::PageDown),
        rows(Heading::North, Action::PageUp),
    );
    *selected = (before + down).saturating_sub(up).min(count.saturating_sub(1));
    // A new page has the selection at its top.
    let (is_stepped, align) = (*selected != before, (down.max(up) > 1).then_some(Align::Min));
    let clear_of_the_bar = egui::Margin {
        right: 4,
        ..egui::Margin::ZERO
    };
    layout::scroll_area()
        .content_margin(clear_of_the_bar)
        .show_rows(ui, height, count, |ui, shown| {
            if is_stepped {
                let top = ui.max_rect().top() + (*selected as f32 - shown.start as f32) * pitch;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height),
                    align,
                );
            }
            for index in shown {
                let button = Button::new(index + 1)
                    .shortcut_hint(Action::Click)
                    .selected(index == *selected);
                let contents = |ui: &mut Ui| text_scale::enlarged(ui, |ui| row(ui, index));
                if ui
                    .allocate_ui(vec2(ui.available_width(), height), |ui| {
                        button.show_as_card(ui, size::ITEM_SPACING, contents)
                    })
                    .inner
                {
                    *selected = index;
                }
            }
        });
}

/// A line with something at each end.
pub fn left_right_line(ui: &mut Ui, text: TextStyle, left: impl MessageArg, right: impl MessageArg) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (left, right) = (left.to_value(), right.to_value());
    let both_fit = || text.width(ui, &left) + size::ITEM_SPACING + text.width(ui, &right) <= ui.available_width();
    let factor = text_scale::largest_fitting(ui, text_scale::current(ui), both_fit);
    text_scale::scaled(ui, factor, |ui| {
        layout::split_row(
            ui,
            text.font(ui).size + 5.0,
            |ui| text.show_one_line(ui, right),
            |ui| text.show_one_line(ui, left),
        );
    });
}

/// A key or a gesture, and what it does.
pub fn key_legend_row(ui: &mut Ui, cap: &str, meaning: &Phrase) {
    let height = ResponsiveSize(46.0, 42.0, 38.0).resolve(ui);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        egui::Layout::left_to_right(Align::Center),
        |ui| {
            ui.allocate_ui_with_layout(vec2(92.0, height), egui::Layout::right_to_left(Align::Center), |ui| {
                ui.take_available_space();
                show_keycap(ui, cap, theme::TEXT);
            });
            TextStyle::DIM.show(ui, meaning);
        },
    );
}

/// A setting's name and what it is for, with its control at the right.
pub fn setting_row(ui: &mut Ui, name: Phrase, about: Phrase, control: impl FnOnce(&mut Ui)) {
    let control = |ui: &mut Ui| button_group(ui, &name, control);
    if WindowShape::of(ui) == WindowShape::Portrait && text_scale::current(ui) > 1.0 {
        ui.spacing_mut().item_spacing.y = 3.0;
        TextStyle::SUBHEADING.show(ui, &name);
        control(ui);
        TextStyle::SMALL.show(ui, about);
        return ui.add_space(2.0 * size::ITEM_SPACING);
    }
    let column = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(
            vec2(size::CONTROL_WIDTH, size::BUTTON_HEIGHT),
            egui::Layout::top_down(Align::Min),
            control,
        );
    };
    if WindowShape::of(ui) == WindowShape::Portrait {
        ui.spacing_mut().item_spacing.y = 3.0;
        layout::split_row(ui, size::BUTTON_HEIGHT, column, |ui| {
            TextStyle::SUBHEADING.show(ui, &name)
        });
        TextStyle::SMALL.show(ui, about);
        return ui.add_space(size::ITEM_SPACING);
    }
    layout::split_row(
        ui,
        ResponsiveSize(57.0, 57.0, size::BUTTON_HEIGHT).resolve(ui),
        column,
        |ui| {
            ui.allocate_ui(
                vec2(
                    ui.available_width(),
                    TextStyle::SUBHEADING.height(ui, &name) + TextStyle::SMALL.height(ui, &about),
                ),
                |ui| {
                    layout::without_spacing(ui, Align::Min, |ui| {
                        TextStyle::SUBHEADING.show(ui, &name);
                        TextStyle::SMALL.show(ui, about);
                    });
                },
            );
        },
    );
}

/// A thin bar, of which this share is done.
pub fn progress_bar(ui: &mut Ui, share: f32) {
    ui.add(egui::ProgressBar::new(share).fill(theme::BRASS).desired_height(6.0));
}
