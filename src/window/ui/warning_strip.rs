//! Shows the latest warning or line of chat in a strip that pushes the page down, so that it never covers a board.

use super::button::Button;
use super::text::TextStyle;
use super::theme::size;
use super::{UiSet, layout, text_scale, theme};
use crate::window::app::notices::{ChatNotice, Warnings};
use crate::window::app::viewport::MIN_PAGE_SIZE;
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Ui};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

/// Adds [`WarningStripHeight`], and the system that draws the strip.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WarningStripHeight>()
        .add_systems(EguiPrimaryContextPass, draw_warning_strip.in_set(UiSet::Dialog));
}

/// The space between the strip and the top of the window, and also between the strip's border and its contents.
const MARGIN: f32 = 6.0;
const BORDER_WIDTH: f32 = 2.0;
const MAX_WIDTH: f32 = 980.0;
/// How much wider and higher the strip is than its contents.
const FRAME_THICKNESS: f32 = 2.0 * (MARGIN + BORDER_WIDTH);
/// How much of the least height that portrait pages are designed for they can give up to the strip.
const PORTRAIT_SPARE_HEIGHT: f32 = 104.0;

/// How much of the top of the window the page must leave for the strip, in points. It is zero while there is no strip,
/// or while the strip lies over the page.
#[derive(Resource, Default)]
pub struct WarningStripHeight(pub f32);

/// Draws the latest warning, or else the latest line of chat, in each pass, and records how high the strip is.
fn draw_warning_strip(
    mut context: Single<&mut EguiContext>,
    mut warnings: ResMut<Warnings>,
    mut chat: ResMut<ChatNotice>,
    mut reserved_height: ResMut<WarningStripHeight>,
) {
    let context = context.get_mut();
    let height = if let Some(warning) = describe_warnings(&warnings) {
        show_strip(context, &warning, theme::DANGER, || warnings.clear())
    } else if let Some(chat_line) = chat.0.clone() {
        show_strip(context, &chat_line, theme::BRASS, || chat.0 = None)
    } else {
        0.0
    };

    if height != reserved_height.0 {
        reserved_height.0 = height;
        // The page makes way only in the next frame.
        context.request_repaint();
    }
}

/// Returns the latest warning, with the number of earlier ones if there are any.
fn describe_warnings(warnings: &[Phrase]) -> Option<Phrase> {
    let (latest, earlier) = warnings.split_last()?;
    let latest = latest.clone();
    if earlier.is_empty() {
        Some(latest)
    } else {
        Some(say!("more-warnings", latest, count = earlier.len()))
    }
}

/// Where the strip goes in a window.
struct StripPlacement {
    /// The most space that the strip may take.
    max_rect: egui::Rect,
    /// Whether the page moves down to make way. If not, the strip lies over the page.
    pushes_page_down: bool,
}

impl StripPlacement {
    fn in_window(window: egui::Rect) -> Self {
        // A page needs `MIN_PAGE_SIZE`, either upright or on its side.
        let is_portrait = window.width() < MIN_PAGE_SIZE.y - 0.5;
        let min_page_height = if is_portrait {
            MIN_PAGE_SIZE.y - PORTRAIT_SPARE_HEIGHT
        } else {
            MIN_PAGE_SIZE.x
        };
        let spare_height = window.height() - min_page_height;
        let max_height = spare_height.min(window.height() / 3.0) - MARGIN;
        let side_margin = size::PAGE_MARGIN.small();

        if max_height >= size::BUTTON_HEIGHT + FRAME_THICKNESS {
            let width = (window.width() - 2.0 * side_margin).min(MAX_WIDTH);
            let max_size = egui::vec2(width, max_height);
            return Self {
                max_rect: egui::Align2::CENTER_TOP.align_size_within_rect(max_size, window.shrink(MARGIN)),
                pushes_page_down: true,
            };
        }

        // A phone on its side has no height to give. There the strip lies over the side panel, between the header and
        // the buttons at the bottom.
        let between_buttons = window.shrink2(egui::vec2(side_margin, size::BUTTON_HEIGHT + 2.0 * MARGIN));
        Self {
            max_rect: between_buttons.with_min_x(between_buttons.max.x - size::LANDSCAPE_SIDE_PANEL),
            pushes_page_down: false,
        }
    }
}

/// Draws the message with a button that dismisses it. Returns the height that the page must leave.
fn show_strip(context: &egui::Context, message: &Phrase, border_colour: Color32, on_dismissed: impl FnOnce()) -> f32 {
    let placement = StripPlacement::in_window(context.viewport_rect());
    let max_contents_size = placement.max_rect.size() - egui::Vec2::splat(FRAME_THICKNESS);

    let area = egui::Area::new("warning".into())
        .fixed_pos(placement.max_rect.min)
        .order(egui::Order::Foreground)
        .constrain_to(context.viewport_rect())
        .fade_in(false)
        .sense(egui::Sense::CLICK);
    let frame = egui::Frame::NONE
        .fill(theme::PANEL)
        .stroke((BORDER_WIDTH, border_colour))
        .corner_radius(size::PANEL_CORNER_RADIUS)
        .inner_margin(MARGIN);

    let add_dismiss_button = |ui: &mut Ui| {
        let is_pressed = Button::new(say!("got-it")).shortcut(Action::DismissWarning).show(ui);
        if is_pressed {
            on_dismissed();
        }
    };
    let mut contents_height = size::BUTTON_HEIGHT;
    let add_message = |ui: &mut Ui| {
        ui.vertical(|ui| {
            contents_height = text_scale::enlarged(ui, |ui| show_message(ui, message, max_contents_size.y));
        });
    };
    area.show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(max_contents_size.x);
            layout::split_row(ui, size::BUTTON_HEIGHT, add_dismiss_button, add_message);
        });
    });

    if placement.pushes_page_down {
        MARGIN + contents_height + FRAME_THICKNESS
    } else {
        0.0
    }
}

/// Draws the message, which scrolls if it is higher than `max_height`. Returns its height, at least a button's.
fn show_message(ui: &mut Ui, message: &Phrase, max_height: f32) -> f32 {
    let text_height = TextStyle::BODY.height(ui, message).ceil();
    let height = text_height.min(max_height).max(size::BUTTON_HEIGHT);

    // The job is made out here, because `fixed_height` resets the text scale.
    let job = TextStyle::BODY.layout_job(ui, message);
    layout::fixed_height(ui, height, |ui| layout::centred_message(ui, Align::Min, job));
    height
}
