//! Controls made of buttons, so that each works by mouse alone and by keyboard alone.

use super::{
    art::Art,
    button::{Button, cap_of, keycap, pressed},
    layout::{self, Edge, Extent, side, spaced_columns},
    pictures,
    sketch::Sketch,
    text::Text,
    theme::{self, size},
};
use crate::{
    rules::grid::Heading,
    window::{
        input::Action,
        words::{Phrase, Worded},
    },
};
use bevy_egui::egui::{self, Align, Color32, FocusDirection, Rect, Stroke, Ui, UiBuilder, Vec2, vec2};
use std::fmt::Display;

/// A row of options, one of which may be the current one. Returns the one that was pressed.
pub fn choice<T: Worded + Copy + PartialEq>(ui: &mut Ui, options: &[T], current: Option<T>) -> Option<T> {
    let mut chosen = None;
    spaced_columns(ui, options.len(), size::SPACE, |ui, place| {
        if Button::new(options[place].words()).selected(Some(options[place]) == current).show(ui) {
            chosen = Some(options[place]);
        }
    });
    chosen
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
    ui.spacing_mut().item_spacing.y = theme::Measure(6.0, 3.0).at(ui);
    Text::caption(ui, name, theme::DIM);
    add(ui);
    Text::SMALL.show(ui, about);
    ui.add_space(theme::Measure(22.0, 6.0).at(ui));
}

/// Numbered tabs along the top of what is left. Returns whether another was chosen.
pub fn tabs(ui: &mut Ui, names: &[Phrase], current: &mut usize) -> bool {
    let before = *current;
    side(ui, Edge::Top, Extent::Buttons(1), |ui| {
        spaced_columns(ui, names.len(), size::SPACE, |ui, place| {
            let tab = Button::new(&names[place]).key(Action::Pick(place as u8 + 1));
            if tab.selected(place == before).first(place == before).show(ui) {
                *current = place;
            }
        });
    });
    if *current != before {
        // The focus goes to the tab now shown.
        ui.memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
    }
    *current != before
}

/// Many small buttons, ten to a row, of which one is selected.
pub fn chips(ui: &mut Ui, labels: &[impl Display], selected: &mut usize) {
    const IN_A_ROW: usize = 10;
    for first in (0..labels.len()).step_by(IN_A_ROW) {
        ui.allocate_ui(vec2(ui.available_width(), 28.0), |ui| {
            spaced_columns(ui, IN_A_ROW, 3.0, |ui, place| {
                if labels
                    .get(first + place)
                    .is_some_and(|label| Button::new(label).selected(first + place == *selected).show(ui))
                {
                    *selected = first + place;
                }
            });
        });
    }
}

/// A value between a minus and a plus. Returns the steps asked for: -1, 0 or 1.
pub fn stepper(ui: &mut Ui, value: impl Display, can_lower: bool, can_raise: bool) -> i8 {
    let mut steps = 0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), size::BUTTON),
        egui::Layout::left_to_right(Align::Center),
        |ui| {
            steps -= i8::from(Button::new("−").enabled(can_lower).show(ui));
            let between = vec2(ui.available_width() - size::BUTTON - size::SPACE, size::BUTTON);
            ui.add_sized(between, egui::Label::new(Text::STRONG.rich(ui, value)).truncate());
            steps += i8::from(Button::new("+").enabled(can_raise).show(ui));
        },
    );
    steps
}

/// For a page on which these arrows mean something else than moving the focus.
pub fn takes_arrow(ui: &Ui, heading: Heading) -> bool {
    let is_pressed = pressed(ui, Action::Move(heading));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}

/// Rows of two lines to choose from, by a click or by the keys. Only those in view are laid out.
pub fn list(ui: &mut Ui, count: usize, selected: &mut usize, mut row: impl FnMut(&mut Ui, usize)) {
    const HEIGHT: f32 = 52.0;
    let (before, pitch, view) = (*selected, HEIGHT + size::SPACE, ui.available_height());
    let page = (view / pitch) as usize;
    let down = usize::from(takes_arrow(ui, Heading::South)) + page * usize::from(pressed(ui, Action::PageDown));
    let up = usize::from(takes_arrow(ui, Heading::North)) + page * usize::from(pressed(ui, Action::PageUp));
    *selected = (before + down).saturating_sub(up).min(count.saturating_sub(1));
    let is_stepped = *selected != before;
    layout::scroll_area().show_rows(ui, HEIGHT, count, |ui, shown| {
        if is_stepped {
            let top = ui.max_rect().top() + (*selected as f32 - shown.start as f32) * pitch;
            ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + HEIGHT), None);
        }
        for index in shown {
            let button = Button::new(index + 1).cap(Action::Point).selected(index == *selected);
            if ui
                .allocate_ui(vec2(ui.available_width(), HEIGHT), |ui| button.card(ui, size::SPACE, |ui| row(ui, index)))
                .inner
            {
                *selected = index;
            }
        }
    });
}

/// A line with something at each end.
pub fn two_ends(ui: &mut Ui, text: Text, left: impl Display, right: impl Display) {
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::row(ui, text.font(ui).size + 5.0, |ui| text.line(ui, right), |ui| text.line(ui, left));
}

/// A key, and what it does.
pub fn key_row(ui: &mut Ui, cap: &str, meaning: &Phrase) {
    let height = theme::Measure(46.0, 42.0).at(ui);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), egui::Layout::left_to_right(Align::Center), |ui| {
        ui.allocate_ui_with_layout(vec2(80.0, height), egui::Layout::right_to_left(Align::Center), |ui| {
            ui.take_available_space();
            keycap(ui, cap, theme::TEXT);
        });
        Text::DIM.show(ui, meaning);
    });
}

/// A setting's name and what it is for, with its control at the right.
pub fn setting(ui: &mut Ui, name: Phrase, about: Phrase, control: impl FnOnce(&mut Ui)) {
    let column = |ui: &mut Ui| {
        _ = ui.allocate_ui_with_layout(
            vec2(size::CONTROL.at(ui), size::BUTTON),
            egui::Layout::top_down(Align::Min),
            control,
        )
    };
    layout::row(ui, theme::Measure(60.0, 58.0).at(ui), column, |ui| {
        ui.allocate_ui(vec2(ui.available_width(), size::BUTTON), |ui| {
            layout::tight(ui, Align::Min, |ui| {
                Text::LEAD.show(ui, name);
                Text::SMALL.show(ui, about);
            });
        });
    });
}

/// A picture, a name with its key, and a line or two. Returns whether it was chosen.
pub fn game_card(ui: &mut Ui, number: u8, is_first: bool, name: Phrase, about: Phrase, picture: &Sketch) -> bool {
    Button::new(&name).key(Action::Pick(number)).first(is_first).card(ui, size::PADDING.at(ui), |ui| {
        pictures::sketch(ui, picture);
        let cap = cap_of(ui, Action::Pick(number));
        layout::row(ui, size::BUTTON, |ui| keycap(ui, &cap, theme::DIM), |ui| Text::TITLE.line(ui, name));
        Text::PROSE.show(ui, about);
    })
}

/// A button for each heading, around a rose. Returns the one that is pointed at, and whether it was pressed.
pub fn compass(ui: &mut Ui) -> Option<(Heading, bool)> {
    let (_, room) = ui.allocate_space(ui.available_size());
    let key = if theme::is_compact(ui) { vec2(56.0, 44.0) } else { vec2(66.0, 54.0) };
    let reach = ((room.size() - key) / 2.0).min(Vec2::splat(100.0));
    ui.painter().circle_stroke(room.center(), reach.min_elem(), Stroke::new(2.0, theme::LINE));
    pictures::paint(ui.painter(), Art::Rose, room.center(), (2.0 * reach - key).min_elem() - 4.0, 0.0, Color32::WHITE);
    let mut pointed_at = None;
    for heading in Heading::ALL {
        let (cols, rows) = heading.offset();
        let rect = Rect::from_center_size(room.center() + vec2(cols.into(), rows.into()) * reach, key);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        let is_pressed = Button::new(heading.words()).cap(Action::Steer(heading)).card(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            layout::centred(ui, |ui| {
                Text::LEAD.line(ui, cap_of(ui, Action::Steer(heading)));
                Text::SMALL.line(ui, heading.words());
            });
        });
        if is_pressed || ui.is_enabled() && ui.rect_contains_pointer(rect) {
            pointed_at = Some((heading, is_pressed));
        }
    }
    pointed_at
}
