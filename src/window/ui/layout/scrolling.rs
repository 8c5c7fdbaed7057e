//! Areas that scroll vertically, with any input device.

use crate::window::input::Action;
use crate::window::ui::pass_input::action_pressed;
use crate::window::ui::theme::size;
use crate::window::ui::{line_breaks, text_scale};
use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, FocusDirection, Layout, ScrollArea, Ui, UiBuilder, Vec2};
use dead_reckoning::rules::grid::Heading;

/// How far one press of an arrow or a stick scrolls.
const SCROLL_STEP: f32 = 60.0;
/// How far a page key scrolls, as a fraction of the visible height.
const PAGE_FRACTION: f32 = 0.9;

/// Returns an egui scroll area that fills the remaining space, and that the wheel, its bar or a drag can scroll.
pub fn scroll_area() -> ScrollArea {
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .scroll_source(ScrollSource::ALL)
}

/// Fills the remaining space with contents at the requested text scale. If they do not fit, the wheel, a drag, the
/// page keys or a gamepad's right stick scrolls them.
pub fn scrollable(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui)) {
    let available = ui.available_rect_before_wrap();
    let page_distance = available.height() * PAGE_FRACTION;
    let step_distance = SCROLL_STEP.min(available.height() / 2.0);

    // A scroll area clips its contents, so it is made larger all round to leave space for focus rings.
    let mut outer_ui = ui.new_child(UiBuilder::new().max_rect(available.expand(size::FOCUS_RING_MARGIN)));
    let area = scroll_area().content_margin(size::FOCUS_RING_MARGIN);
    area.show(&mut outer_ui, |ui| {
        scroll_on_actions(ui, Action::PageUp, Action::PageDown, page_distance);
        let up = Action::Scroll(Heading::North);
        let down = Action::Scroll(Heading::South);
        scroll_on_actions(ui, up, down, step_distance);
        text_scale::enlarged(ui, add_contents);
    });
    ui.advance_cursor_after_rect(available);
}

/// Does what [`scrollable`] does for text with no buttons in it. The arrows scroll it too, and do not move the focus.
pub fn scrollable_text(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui)) {
    scrollable(ui, |ui| {
        let up = Action::Move(Heading::North);
        let down = Action::Move(Heading::South);
        let has_scrolled = scroll_on_actions(ui, up, down, SCROLL_STEP);
        if has_scrolled {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        add_contents(ui);
    });
}

/// Scrolls by `distance` if exactly one of the two actions was pressed, and returns whether that is so.
fn scroll_on_actions(ui: &Ui, up: Action, down: Action, distance: f32) -> bool {
    let is_up = action_pressed(ui, up);
    let is_down = action_pressed(ui, down);
    if is_up == is_down {
        return false;
    }

    // The delta moves the contents, which go down the screen when the view scrolls up.
    let delta = if is_up { distance } else { -distance };
    ui.scroll_with_delta(Vec2::Y * delta);
    true
}

/// Draws a few lines of text, centred vertically in the remaining space. They scroll if they do not fit.
pub fn centred_message(ui: &mut Ui, horizontal_align: Align, message: LayoutJob) {
    // The id depends on the text, so that each new message starts scrolled to its top.
    let builder = UiBuilder::new()
        .id_salt(&message.text)
        .layout(Layout::top_down(horizontal_align));
    scrollable(&mut ui.new_child(builder), |ui| {
        let galley = line_breaks::layout_wrapped(ui, message);
        let spare_height = ui.available_height() - galley.size().y;
        ui.add_space((spare_height / 2.0).max(0.0));
        ui.label(galley);
    });
}
