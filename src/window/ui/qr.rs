//! A QR code, as large as fits.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{self, Color32, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// Modules of white all round, without which a camera cannot find it.
const QUIET_ZONE: f32 = 4.0;
const MAX_SIZE: f32 = 340.0;

pub struct QrCodeWidget(Option<QrCode>);

impl QrCodeWidget {
    pub fn new(text: &str) -> Self {
        Self(QrCode::with_error_correction_level(text, EcLevel::L).ok())
    }

    /// In the middle of what is left, with modules of whole pixels.
    pub fn show(&self, ui: &mut Ui) {
        let ((_, room), pixels, Some(code)) = (ui.allocate_space(ui.available_size()), ui.pixels_per_point(), &self.0)
        else {
            return;
        };
        let modules = code.width() as f32 + 2.0 * QUIET_ZONE;
        let module = (room.size().min_elem().min(MAX_SIZE) / modules * pixels)
            .floor()
            .max(1.0)
            / pixels;
        let corner = (room.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(pixels);
        ui.painter().rect_filled(
            Rect::from_min_size(corner, Vec2::splat(module * modules)),
            8,
            Color32::WHITE,
        );
        let mut mesh = egui::Mesh::default();
        for (place, _) in code
            .to_colors()
            .into_iter()
            .enumerate()
            .filter(|&(_, colour)| colour == Color::Dark)
        {
            let at = vec2((place % code.width()) as f32, (place / code.width()) as f32) + Vec2::splat(QUIET_ZONE);
            mesh.add_colored_rect(
                Rect::from_min_size(corner + at * module, Vec2::splat(module)),
                Color32::BLACK,
            );
        }
        ui.painter().add(mesh);
    }
}
