//! The latest warning, over the top of any page.

use super::prelude::*;
use crate::window::shell::notices::Warnings;
use bevy_egui::{EguiContext, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Dialog));
}

/// It leaves the button that leads back uncovered.
const CLEAR_ON_THE_RIGHT: f32 = 170.0;
const WIDEST: f32 = 980.0;

fn draw(mut context: Single<&mut EguiContext>, mut warnings: ResMut<Warnings>) {
    let Some(latest) = warnings.last().cloned() else { return };
    let message = if warnings.len() > 1 { say!("more-warnings", latest, count = warnings.len() - 1) } else { latest };
    let frame =
        egui::Frame::NONE.fill(theme::PANEL).stroke((2.0, theme::FIRE)).corner_radius(10).inner_margin(size::SPACE);
    let area =
        egui::Area::new("warning".into()).fixed_pos([size::MARGIN.1, size::SPACE]).order(egui::Order::Foreground);
    area.fade_in(false).show(context.get_mut(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width((ui.ctx().content_rect().width() - CLEAR_ON_THE_RIGHT).min(WIDEST));
            let close = |ui: &mut Ui| {
                if Button::new(say!("close")).key(Action::Dismiss).show(ui) {
                    warnings.clear();
                }
            };
            layout::row(ui, size::BUTTON, close, |ui| _ = ui.vertical(|ui| Text::BODY.show(ui, message)));
        });
    });
}
