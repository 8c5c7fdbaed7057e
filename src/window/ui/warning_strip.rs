//! The latest warning or line of chat, in a strip that pushes the page down. It never covers a board.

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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WarningStripHeight>()
        .add_systems(EguiPrimaryContextPass, draw_warning_strip.in_set(UiSet::Dialog));
}

const MARGIN: f32 = 6.0;
const MAX_WIDTH: f32 = 980.0;
/// Around the text: the frame's padding and its line, on both sides.
const FRAME_THICKNESS: f32 = 2.0 * (MARGIN + 2.0);
/// Of the least height that upright pages are designed for, they can spare this much.
const PORTRAIT_SPARE_HEIGHT: f32 = 104.0;

/// How much of the top of the window is kept from the page, in points.
#[derive(Resource, Default)]
pub struct WarningStripHeight(pub f32);

fn draw_warning_strip(
    mut context: Single<&mut EguiContext>,
    mut warnings: ResMut<Warnings>,
    mut chat: ResMut<ChatNotice>,
    mut kept: ResMut<WarningStripHeight>,
) {
    let context = context.get_mut();
    let height = match (warnings.last().cloned(), chat.0.clone()) {
        (Some(latest), _) => {
            let count = warnings.len() - 1;
            let message = if count > 0 {
                say!("more-warnings", latest, count)
            } else {
                latest
            };
            show_message(context, message, theme::DANGER, || warnings.clear())
        }
        (None, Some(line)) => show_message(context, line, theme::BRASS, || chat.0 = None),
        (None, None) => 0.0,
    };
    if height != kept.0 {
        kept.0 = height;
        context.request_repaint();
    }
}

/// The most room that a warning may take, and whether the page must make way for it.
fn available_rect(window: egui::Rect) -> (egui::Rect, bool) {
    let is_upright = window.width() < MIN_PAGE_SIZE.y - 0.5;
    let least_page = if is_upright {
        MIN_PAGE_SIZE.y - PORTRAIT_SPARE_HEIGHT
    } else {
        MIN_PAGE_SIZE.x
    };
    let height = (window.height() - least_page).min(window.height() / 3.0) - MARGIN;
    if height >= size::BUTTON_HEIGHT + FRAME_THICKNESS {
        let size = egui::vec2((window.width() - 2.0 * size::PAGE_MARGIN.2).min(MAX_WIDTH), height);
        return (
            egui::Align2::CENTER_TOP.align_size_within_rect(size, window.shrink(MARGIN)),
            true,
        );
    }
    // A phone on its side has no height to give. There it lies over the panels, between the header and the tools.
    let between = window.shrink2(egui::vec2(size::PAGE_MARGIN.2, size::BUTTON_HEIGHT + 2.0 * MARGIN));
    (between.with_min_x(between.max.x - size::LANDSCAPE_SIDE_PANEL), false)
}

/// Returns the height that the page must leave.
fn show_message(context: &egui::Context, message: Phrase, colour: Color32, on_dismissed: impl FnOnce()) -> f32 {
    let (room, pushes_the_page) = available_rect(context.viewport_rect());
    let frame = egui::Frame::NONE
        .fill(theme::PANEL)
        .stroke((2.0, colour))
        .corner_radius(10)
        .inner_margin(MARGIN);
    let mut height = size::BUTTON_HEIGHT;
    let mut text = |ui: &mut Ui| {
        height = TextStyle::BODY
            .height(ui, &message)
            .ceil()
            .min(room.height() - FRAME_THICKNESS)
            .max(size::BUTTON_HEIGHT);
        let lines = TextStyle::BODY.layout_job(ui, &message);
        layout::fixed_height(ui, height, |ui| layout::centred_message(ui, Align::Min, lines));
    };
    let area = egui::Area::new("warning".into())
        .fixed_pos(room.min)
        .order(egui::Order::Foreground);
    area.constrain_to(context.viewport_rect())
        .fade_in(false)
        .sense(egui::Sense::CLICK)
        .show(context, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(room.width() - FRAME_THICKNESS);
                let dismiss = |ui: &mut Ui| {
                    if Button::new(say!("got-it")).shortcut(Action::DismissWarning).show(ui) {
                        on_dismissed();
                    }
                };
                layout::split_row(ui, size::BUTTON_HEIGHT, dismiss, |ui| {
                    ui.vertical(|ui| text_scale::enlarged(ui, &mut text));
                });
            });
        });
    if pushes_the_page {
        MARGIN + height + FRAME_THICKNESS
    } else {
        0.0
    }
}
