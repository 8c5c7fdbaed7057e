//! The latest warning, over the top of any screen.

use super::prelude::*;
use crate::window::notices::Warnings;
use bevy_egui::egui::Sense;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Warning));
}

fn draw(mut canvas: Canvas, mut warnings: ResMut<Warnings>) -> Result {
    warnings.area = None;
    let Some(latest) = warnings.messages.last() else { return Ok(()) };
    let message = match warnings.messages.len() - 1 {
        0 => latest.clone(),
        others => format!("{latest} (And {others} more. Records lists any damaged games.)"),
    };
    let (ui, header) = (canvas.dialog_ui("warning")?, canvas.layout.header);
    // It leaves the button that leads back uncovered.
    let width = (header.width() - 114.0).min(1000.0);
    let lines = (message.chars().count() as f32 * 7.2 / (width - 140.0)).ceil().min(5.0);
    let area = Rect::from_min_size(pos2(header.min.x, 8.0), vec2(width, (20.0 + 18.0 * lines).max(48.0)));
    ui.interact(area, ui.id().with("shield"), Sense::CLICK);
    ui.painter().rect(area, 10, theme::PANEL, Stroke::new(2.0, theme::FIRE), StrokeKind::Inside);
    let mut rest = area.shrink2(vec2(12.0, 6.0));
    let is_dismissed =
        Button::new("Close").key(Key::F4).show(&ui, rest.cut_right(100.0, 10.0).at_most(vec2(100.0, 32.0)));
    label_in(&ui, rest, Align2::LEFT_CENTER, &message, theme::body(13.0), theme::TEXT);
    warnings.area = Some(area);
    if is_dismissed {
        warnings.messages.clear();
    }
    Ok(())
}
