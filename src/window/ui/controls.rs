//! The controls of option pages and lists, and the rows that label them.
//!
//! Every control is made of buttons, so that it works with a mouse, a keyboard, a finger or a gamepad alone.

use super::button::{Button, button_group};
use super::keycap::show_keycap;
use super::layout::{self, Edge, edge_strip};
use super::pass_input::{action_pressed, current_device, with_pass_input};
use super::responsive::{ResponsiveSize, WindowShape};
use super::text::TextStyle;
use super::text_scale;
use super::theme::{self, size};
use super::toolbar::ButtonLayout;
use crate::window::i18n::{Localize, MessageArg, Phrase};
use crate::window::input::Action;
use bevy_egui::egui::{self, Align, Context, FocusDirection, Layout, Rect, Ui, vec2};
use dead_reckoning::rules::grid::{GridSize, Heading};
use std::ops::RangeInclusive;

/// The range of heights for a [`layout::grid`] in which each cell is exactly one button high.
const ONE_BUTTON_HIGH: RangeInclusive<f32> = size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT;

/// Draws a button for each option, with the current one selected. Pressing one makes it the current one.
pub fn radio_buttons<T: Localize + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: &mut T) {
    let buttons: Vec<Button> = options
        .iter()
        .map(|option| Button::new(option.to_phrase()).selected(*option == *current))
        .collect();
    let pressed = ButtonLayout::Rows.show_buttons(ui, &buttons);
    if let Some(index) = pressed {
        *current = options[index];
    }
}

/// The two options of an [`on_off_switch`].
#[derive(Clone, Copy, PartialEq)]
enum OnOff {
    Off,
    On,
}

impl Localize for OnOff {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Off => say!("off"),
            Self::On => say!("on"),
        }
    }
}

/// Draws the radio buttons "Off" and "On".
pub fn on_off_switch(ui: &mut Ui, is_on: &mut bool) {
    let mut current = if *is_on { OnOff::On } else { OnOff::Off };
    radio_buttons(ui, &[OnOff::Off, OnOff::On], &mut current);
    *is_on = current == OnOff::On;
}

/// Draws numbered tabs along the top of the remaining space. Returns whether `current` changed.
pub fn tabs(ui: &mut Ui, names: &[Phrase], current: &mut usize) -> bool {
    let mut buttons = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let is_current = index == *current;
        let button = Button::new(name)
            .shortcut(tab_shortcut(ui, index, *current, names.len()))
            .selected(is_current)
            .initial_focus(is_current);
        buttons.push(button);
    }

    let height = ResponsiveSize::fixed(ButtonLayout::Rows.height(ui, &buttons));
    let pressed = edge_strip(ui, Edge::Top, height, |ui| {
        ButtonLayout::Rows.show_buttons(ui, &buttons)
    });
    let chosen = pressed.unwrap_or(*current);
    if chosen == *current {
        return false;
    }

    *current = chosen;
    // Free the focus, so that the chosen tab takes it in the next pass.
    ui.memory_mut(|memory| {
        if let Some(focused) = memory.focused() {
            memory.surrender_focus(focused);
        }
    });
    true
}

/// Returns the action that opens a tab: its number, or on a gamepad a step to a neighbour of the current tab.
fn tab_shortcut(ui: &Ui, index: usize, current: usize, count: usize) -> Action {
    let is_gamepad = current_device(ui).is_gamepad();
    let next = (current + 1) % count;
    let previous = (current + count - 1) % count;
    if is_gamepad && index == next {
        Action::NextTab
    } else if is_gamepad && index == previous {
        Action::PreviousTab
    } else {
        Action::PickNumber(index as u8 + 1)
    }
}

/// Draws a grid of small buttons, of which one is selected. `describe` tells a screen reader what each stands for.
pub fn chips(ui: &mut Ui, labels: &[impl MessageArg], describe: impl Fn(usize) -> Phrase, selected: &mut usize) {
    const GAP: f32 = 4.0;

    let columns = ((ui.available_width() + GAP) / (size::BUTTON_HEIGHT + GAP)).max(1.0) as usize;
    layout::grid(ui, labels.len(), columns, ONE_BUTTON_HIGH, GAP, |ui, index| {
        let chip = Button::new(labels[index].to_value()).selected(index == *selected);
        let is_pressed = button_group(ui, describe(index), |ui| chip.show(ui));
        if is_pressed {
            *selected = index;
        }
    });
}

/// Which of the two buttons of a [`stepper`] are enabled.
#[derive(Clone, Copy)]
pub struct StepperLimits {
    pub can_lower: bool,
    pub can_raise: bool,
}

/// Draws a value between a minus button and a plus button. Returns the change that was asked for: -1, 0 or 1.
pub fn stepper(ui: &mut Ui, value: impl MessageArg, limits: StepperLimits) -> i8 {
    let StepperLimits { can_lower, can_raise } = limits;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), size::BUTTON_HEIGHT));
    let value_rect = row.shrink2(vec2(size::BUTTON_HEIGHT, 0.0));
    let minus_rect = row.with_max_x(value_rect.min.x);
    let plus_rect = row.with_min_x(value_rect.max.x);
    let value = value.to_value();

    let change = button_group(ui, &value, |ui| {
        let is_lowered = Button::new("−").enabled(can_lower).show_at(ui, id.with(0), minus_rect);
        let is_raised = Button::new("+").enabled(can_raise).show_at(ui, id.with(1), plus_rect);
        i8::from(is_raised) - i8::from(is_lowered)
    });

    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(value_rect));
    let scale = text_scale::largest_fitting(ui, text_scale::requested(ui), || TextStyle::STRONG.fits(ui, &value, 1));
    text_scale::scaled(ui, scale, |ui| {
        layout::centred(ui, |ui| TextStyle::STRONG.show(ui, value));
    });
    change
}

/// Draws steppers for a board's columns and rows, side by side if there is space. Each stays within `allowed`.
pub fn size_steppers(ui: &mut Ui, board_size: &mut GridSize, allowed: RangeInclusive<u8>) {
    const MIN_WIDTH_FOR_TWO: f32 = 360.0;

    let per_row = if ui.available_width() < MIN_WIDTH_FOR_TWO { 1 } else { 2 };
    layout::grid(ui, 2, per_row, ONE_BUTTON_HIGH, size::ITEM_SPACING, |ui, index| {
        if index == 0 {
            let label = say!("columns", count = board_size.cols);
            range_stepper(ui, label, &mut board_size.cols, &allowed);
        } else {
            let label = say!("rows", count = board_size.rows);
            range_stepper(ui, label, &mut board_size.rows, &allowed);
        }
    });
}

/// Draws a [`stepper`] that changes `value` within `allowed`.
fn range_stepper(ui: &mut Ui, label: Phrase, value: &mut u8, allowed: &RangeInclusive<u8>) {
    let can_lower = *value > *allowed.start();
    let can_raise = *value < *allowed.end();
    let change = stepper(ui, label, StepperLimits { can_lower, can_raise });
    *value = value.saturating_add_signed(change);
}

/// Makes the left and right arrows move the focus through all the buttons in turn, on a page whose list uses up and
/// down. Call it before drawing the first button.
pub fn step_focus_sideways(context: &Context) {
    for (heading, direction) in [
        (Heading::East, FocusDirection::Next),
        (Heading::West, FocusDirection::Previous),
    ] {
        if with_pass_input(context, |input| input.pressed.contains(&Action::Move(heading))) {
            context.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// Returns whether this arrow was pressed, and stops it from moving the focus, for a page that has another use for it.
pub fn consume_arrow(ui: &Ui, heading: Heading) -> bool {
    let is_pressed = action_pressed(ui, Action::Move(heading));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}

/// Draws a scrolling list in which a click or the keys select a row.
///
/// `add_row` is given a row's index, and is called only for the rows that are in view.
pub fn selectable_list(
    ui: &mut Ui,
    row_count: usize,
    lines_per_row: u8,
    selected: &mut usize,
    mut add_row: impl FnMut(&mut Ui, usize),
) {
    const LINE_HEIGHT: f32 = 17.0;
    /// The space above and below a row's text, together.
    const ROW_PADDING: f32 = 18.0;
    const SCROLL_BAR_CLEARANCE: egui::Margin = egui::Margin {
        right: 4,
        ..egui::Margin::ZERO
    };

    let row_height = f32::from(lines_per_row) * LINE_HEIGHT * text_scale::requested(ui) + ROW_PADDING;
    let row_pitch = row_height + size::ITEM_SPACING;
    let rows_per_page = (ui.available_height() / row_pitch).max(1.0) as usize;

    let rows_down = consume_list_keys(ui, Heading::South, Action::PageDown, rows_per_page);
    let rows_up = consume_list_keys(ui, Heading::North, Action::PageUp, rows_per_page);
    let previous = *selected;
    let last_row = row_count.saturating_sub(1);
    *selected = (previous + rows_down).saturating_sub(rows_up).min(last_row);
    let has_moved = *selected != previous;

    // A new page has the selection at its top. A single step scrolls no further than it must.
    let is_new_page = rows_down.max(rows_up) > 1;
    let scroll_align = if is_new_page { Some(Align::Min) } else { None };

    let scroll_area = layout::scroll_area().content_margin(SCROLL_BAR_CLEARANCE);
    scroll_area.show_rows(ui, row_height, row_count, |ui, visible_rows| {
        if has_moved {
            let top = ui.max_rect().top() + (*selected as f32 - visible_rows.start as f32) * row_pitch;
            let selected_rect = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + row_height);
            ui.scroll_to_rect(selected_rect, scroll_align);
        }

        for index in visible_rows {
            let button = Button::new(index + 1)
                .shortcut_hint(Action::Click)
                .selected(index == *selected);
            let add_contents = |ui: &mut Ui| text_scale::enlarged(ui, |ui| add_row(ui, index));
            let show_card = |ui: &mut Ui| button.show_as_card(ui, size::ITEM_SPACING, add_contents);
            let is_pressed = ui.allocate_ui(vec2(ui.available_width(), row_height), show_card).inner;
            if is_pressed {
                *selected = index;
            }
        }
    });
}

/// Returns how many rows the keys move a list's selection in one direction, and consumes the arrow if it was pressed.
fn consume_list_keys(ui: &Ui, heading: Heading, page_action: Action, rows_per_page: usize) -> usize {
    let is_arrow_pressed = consume_arrow(ui, heading);
    let mut rows = if is_arrow_pressed { 1 } else { 0 };
    if action_pressed(ui, page_action) || action_pressed(ui, Action::Scroll(heading)) {
        rows += rows_per_page;
    }
    rows
}

/// Draws a thin bar. `progress` runs from 0 to 1.
pub fn progress_bar(ui: &mut Ui, progress: f32) {
    const HEIGHT: f32 = 6.0;

    ui.add(
        egui::ProgressBar::new(progress)
            .fill(theme::BRASS)
            .desired_height(HEIGHT),
    );
}

/// Draws a control with its name above it and a description below it.
pub fn labelled_section(ui: &mut Ui, name: Phrase, description: Phrase, add_control: impl FnOnce(&mut Ui)) {
    const LINE_SPACING: ResponsiveSize = ResponsiveSize(6.0, 4.0, 4.0);
    const SPACE_AFTER: ResponsiveSize = ResponsiveSize(16.0, 6.0, 10.0);

    ui.spacing_mut().item_spacing.y = LINE_SPACING.resolve(ui);
    TextStyle::show_caption(ui, name, theme::DIM_TEXT);
    add_control(ui);
    TextStyle::SMALL.show(ui, description);
    ui.add_space(SPACE_AFTER.resolve(ui));
}

/// Draws one line with text at each end.
pub fn left_right_line(ui: &mut Ui, style: TextStyle, left: impl MessageArg, right: impl MessageArg) {
    /// How much higher the line is than the size of its font.
    const LEADING: f32 = 5.0;

    ui.spacing_mut().item_spacing.y = 0.0;
    let left = left.to_value();
    let right = right.to_value();

    let both_fit = || style.width(ui, &left) + size::ITEM_SPACING + style.width(ui, &right) <= ui.available_width();
    let scale = text_scale::largest_fitting(ui, text_scale::current(ui), both_fit);
    text_scale::scaled(ui, scale, |ui| {
        let height = style.font(ui).size + LEADING;
        let add_right = |ui: &mut Ui| style.show_one_line(ui, right);
        let add_left = |ui: &mut Ui| style.show_one_line(ui, left);
        layout::split_row(ui, height, add_right, add_left);
    });
}

/// Draws a row of the controls legend: the keycap of a key or a gesture, and what it does.
pub fn key_legend_row(ui: &mut Ui, keycap: &str, meaning: &Phrase) {
    const ROW_HEIGHT: ResponsiveSize = ResponsiveSize(46.0, 42.0, 38.0);
    const KEYCAP_COLUMN_WIDTH: f32 = 92.0;

    let height = ROW_HEIGHT.resolve(ui);
    let row_size = vec2(ui.available_width(), height);
    let keycap_column_size = vec2(KEYCAP_COLUMN_WIDTH, height);
    ui.allocate_ui_with_layout(row_size, Layout::left_to_right(Align::Center), |ui| {
        ui.allocate_ui_with_layout(keycap_column_size, Layout::right_to_left(Align::Center), |ui| {
            ui.take_available_space();
            show_keycap(ui, keycap, theme::TEXT);
        });
        TextStyle::DIM.show(ui, meaning);
    });
}

/// Draws a setting's name, its description and its control, arranged to suit the window.
pub fn setting_row(ui: &mut Ui, name: Phrase, description: Phrase, add_control: impl FnOnce(&mut Ui)) {
    const PORTRAIT_LINE_SPACING: f32 = 3.0;
    const WIDE_ROW_HEIGHT: ResponsiveSize = ResponsiveSize(57.0, 57.0, size::BUTTON_HEIGHT);

    let add_name = |ui: &mut Ui| TextStyle::SUBHEADING.show(ui, &name);
    let add_description = |ui: &mut Ui| TextStyle::SMALL.show(ui, &description);
    let add_control = |ui: &mut Ui| button_group(ui, &name, add_control);

    let is_portrait = WindowShape::of(ui) == WindowShape::Portrait;
    if is_portrait && text_scale::current(ui) > 1.0 {
        // An enlarged name needs the whole width, so the control goes under it.
        ui.spacing_mut().item_spacing.y = PORTRAIT_LINE_SPACING;
        add_name(ui);
        add_control(ui);
        add_description(ui);
        ui.add_space(2.0 * size::ITEM_SPACING);
    } else if is_portrait {
        // The control is beside the name, and the description is under both.
        ui.spacing_mut().item_spacing.y = PORTRAIT_LINE_SPACING;
        layout::split_row(ui, size::BUTTON_HEIGHT, |ui| control_column(ui, add_control), add_name);
        add_description(ui);
        ui.add_space(size::ITEM_SPACING);
    } else {
        // The control is beside both the name and the description.
        let add_text = |ui: &mut Ui| {
            let height = TextStyle::SUBHEADING.height(ui, &name) + TextStyle::SMALL.height(ui, &description);
            ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
                layout::without_spacing(ui, Align::Min, |ui| {
                    add_name(ui);
                    add_description(ui);
                });
            });
        };
        let height = WIDE_ROW_HEIGHT.resolve(ui);
        layout::split_row(ui, height, |ui| control_column(ui, add_control), add_text);
    }
}

/// Gives a setting's control a fixed width, so that the controls of all settings line up.
fn control_column(ui: &mut Ui, add_control: impl FnOnce(&mut Ui)) {
    let column_size = vec2(size::CONTROL_WIDTH, size::BUTTON_HEIGHT);
    ui.allocate_ui_with_layout(column_size, Layout::top_down(Align::Min), add_control);
}
