//! The latest warning, over the top of any page.

use super::prelude::*;
use crate::window::shell::notices::Warnings;
use bevy_egui::{EguiContext, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Dialog));
}

/// It leaves the button that leads back uncovered: to its right, or in a tall window above it.
const CLEAR_ON_THE_RIGHT: f32 = 170.0;
const WIDEST: f32 = 980.0;

fn draw(mut context: Single<&mut EguiContext>, mut warnings: ResMut<Warnings>) {
    let Some(latest) = warnings.last().cloned() else { return };
    let message = if warnings.len() > 1 { say!("more-warnings", latest, count = warnings.len() - 1) } else { latest };
    let frame =
        egui::Frame::NONE.fill(theme::PANEL).stroke((2.0, theme::FIRE)).corner_radius(10).inner_margin(size::SPACE);
    let (context, margin) = (context.get_mut(), size::MARGIN.2);
    let window = context.content_rect().size();
    let (top, clear) = match Shape::of(context) {
        Shape::Tall => (size::BUTTON + 2.0 * size::HEAD_ROOM.2, 2.0 * margin + frame.total_margin().sum().x),
        _ => (size::SPACE, CLEAR_ON_THE_RIGHT),
    };
    let area = egui::Area::new("warning".into()).fixed_pos([margin, top]).order(egui::Order::Foreground);
    area.fade_in(false).sense(egui::Sense::CLICK).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width((window.x - clear).min(WIDEST));
            let close = |ui: &mut Ui| {
                if Button::new(say!("close")).key(Action::Dismiss).show(ui) {
                    warnings.clear();
                }
            };
            layout::row(ui, size::BUTTON, close, |ui| {
                ui.vertical(|ui| {
                    let height = Text::BODY.height(ui, &message).clamp(size::BUTTON, window.y / 2.0);
                    let lines = Text::BODY.job(ui, &message);
                    layout::block(ui, height, |ui| layout::message(ui, Align::Min, lines));
                });
            });
        });
    });
}
