//! Controls made of buttons, so that each works by mouse alone and by keyboard alone.

use super::{Button, focus_ring, label_in};
use crate::window::{layout::Cut, theme};
use bevy_egui::egui::{Align2, Key, Rect, Response, Stroke, StrokeKind, Ui, vec2};

/// A row of options. Returns the one that was pressed.
pub fn choice<T: Copy + PartialEq>(ui: &Ui, rect: Rect, options: &[(T, &str)], current: Option<T>) -> Option<T> {
    let shown = options.iter().zip(rect.columns(options.len(), 6.0));
    shown
        .filter(|&(&(option, name), rect)| Button::new(name).selected(Some(option) == current).show(ui, rect))
        .last()
        .map(|(&(option, _), _)| option)
}

/// Numbered tabs, which the number keys also choose.
pub fn tabs(ui: &Ui, rect: Rect, names: &[&str], current: &mut usize) -> bool {
    let before = *current;
    let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
    for (((place, name), key), rect) in names.iter().enumerate().zip(keys).zip(rect.columns(names.len(), 8.0)) {
        if Button::new(name).key(key).selected(place == before).first(place == before).show(ui, rect) {
            *current = place;
        }
    }
    if *current != before {
        // The focus goes to the tab now shown.
        ui.memory_mut(|memory| memory.focused().map(|focused| memory.surrender_focus(focused)));
    }
    *current != before
}

/// A value between a minus and a plus. Returns the steps asked for: -1, 0 or 1.
pub fn stepper(ui: &Ui, mut rect: Rect, value: &str, [can_lower, can_raise]: [bool; 2]) -> i8 {
    let lower = Button::new("−").enabled(can_lower).show(ui, rect.cut_left(rect.height(), 0.0));
    let raise = Button::new("+").enabled(can_raise).show(ui, rect.cut_right(rect.height(), 0.0));
    label_in(
        ui,
        rect.at_most(vec2(rect.width(), 20.0)),
        Align2::CENTER_CENTER,
        value,
        theme::strong(14.0),
        theme::TEXT,
    );
    i8::from(raise) - i8::from(lower)
}

pub fn switch(ui: &Ui, rect: Rect, on: &mut bool) {
    *on = choice(ui, rect, &[(false, "Off"), (true, "On")], Some(*on)).unwrap_or(*on);
}

/// A panel that is a button. Its owner draws what is on it.
pub fn card(ui: &Ui, rect: Rect, button: Button) -> (Response, bool) {
    let (response, is_pressed) = button.interact(ui, rect);
    let (fill, edge) = if response.hovered() { (theme::RAISED, theme::DIM) } else { (theme::PANEL, theme::LINE) };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    focus_ring(ui, &response);
    (response, is_pressed)
}

/// Turns the pages of a long list, and returns the items to show.
pub fn pager(ui: &Ui, mut rect: Rect, page: &mut usize, items: usize, per_page: usize) -> std::ops::Range<usize> {
    let pages = items.div_ceil(per_page).max(1);
    if pages > 1 {
        *page -=
            usize::from(Button::new("Back").key(Key::PageUp).enabled(*page > 0).show(ui, rect.cut_left(106.0, 0.0)));
        *page += usize::from(
            Button::new("More").key(Key::PageDown).enabled(*page + 1 < pages).show(ui, rect.cut_right(106.0, 0.0)),
        );
        label_in(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &format!("{} / {pages}", pages.min(*page + 1)),
            theme::body(13.0),
            theme::DIM,
        );
    }
    *page = (*page).min(pages - 1);
    *page * per_page..items.min((*page + 1) * per_page)
}
