//! The latest warning or line of chat, in a strip that pushes the page down. It never covers a board.

use super::button::Button;
use super::text::Text;
use super::theme::size;
use super::{Layer, layout, text_size, theme};
use crate::window::input::Action;
use crate::window::shell::notices::{ChatNotice, Warnings};
use crate::window::shell::viewport::SMALLEST;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Ui};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WarningHeight>().add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog));
}

const MARGIN: f32 = 6.0;
const WIDEST: f32 = 980.0;
/// Around the text: the frame's padding and its line, on both sides.
const FRAME: f32 = 2.0 * (MARGIN + 2.0);
/// Of the least height that upright pages are designed for, they can spare this much.
const SPARE_WHEN_UPRIGHT: f32 = 104.0;

/// How much of the top of the window is kept from the page, in points.
#[derive(Resource, Default)]
pub struct WarningHeight(pub f32);

fn draw(
    mut context: Single<&mut EguiContext>,
    mut warnings: ResMut<Warnings>,
    mut chat: ResMut<ChatNotice>,
    mut kept: ResMut<WarningHeight>,
) {
    let context = context.get_mut();
    let height = match (warnings.last().cloned(), chat.0.clone()) {
        (Some(latest), _) => {
            let count = warnings.len() - 1;
            let message = if count > 0 { say!("more-warnings", latest, count) } else { latest };
            show(context, message, theme::FIRE, || warnings.clear())
        }
        (None, Some(line)) => show(context, line, theme::BRASS, || chat.0 = None),
        (None, None) => 0.0,
    };
    if height != kept.0 {
        kept.0 = height;
        context.request_repaint();
    }
}

/// The most room that a warning may take, and whether the page must make way for it.
fn room(window: egui::Rect) -> (egui::Rect, bool) {
    let is_upright = window.width() < SMALLEST.y - 0.5;
    let least_page = if is_upright { SMALLEST.y - SPARE_WHEN_UPRIGHT } else { SMALLEST.x };
    let height = (window.height() - least_page).min(window.height() / 3.0) - MARGIN;
    if height >= size::BUTTON + FRAME {
        let size = egui::vec2((window.width() - 2.0 * size::MARGIN.2).min(WIDEST), height);
        return (egui::Align2::CENTER_TOP.align_size_within_rect(size, window.shrink(MARGIN)), true);
    }
    // A phone on its side has no height to give. There it lies over the panels, between the header and the tools.
    let between = window.shrink2(egui::vec2(size::MARGIN.2, size::BUTTON + 2.0 * MARGIN));
    (between.with_min_x(between.max.x - size::COLUMN), false)
}

/// Returns the height that the page must leave.
fn show(context: &egui::Context, message: Phrase, colour: Color32, on_dismissed: impl FnOnce()) -> f32 {
    let (room, pushes_the_page) = room(context.viewport_rect());
    let frame = egui::Frame::NONE.fill(theme::PANEL).stroke((2.0, colour)).corner_radius(10).inner_margin(MARGIN);
    let mut height = size::BUTTON;
    let mut text = |ui: &mut Ui| {
        height = Text::BODY.height(ui, &message).ceil().min(room.height() - FRAME).max(size::BUTTON);
        let lines = Text::BODY.job(ui, &message);
        layout::block(ui, height, |ui| layout::message(ui, Align::Min, lines));
    };
    let area = egui::Area::new("warning".into()).fixed_pos(room.min).order(egui::Order::Foreground);
    area.constrain_to(context.viewport_rect()).fade_in(false).sense(egui::Sense::CLICK).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(room.width() - FRAME);
            let dismiss = |ui: &mut Ui| {
                if Button::new(say!("got-it")).key(Action::Dismiss).show(ui) {
                    on_dismissed();
                }
            };
            layout::row(ui, size::BUTTON, dismiss, |ui| {
                ui.vertical(|ui| text_size::enlarged(ui, &mut text));
            });
        });
    });
    if pushes_the_page { MARGIN + height + FRAME } else { 0.0 }
}
