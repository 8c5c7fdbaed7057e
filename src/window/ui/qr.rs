//! Draws a QR code. A *module* is one of the code's black or white squares.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// The width of the white border in modules, without which a camera cannot find the code.
const QUIET_ZONE: f32 = 4.0;
/// The greatest width and height of the code with its border.
const MAX_SIZE: f32 = 340.0;
const CORNER_RADIUS: u8 = 8;

/// A QR code that is encoded once, and can then be drawn in every frame.
pub struct QrCodeWidget {
    /// This is `None` if the text is too long for a QR code, and then nothing is drawn.
    code: Option<QrCode>,
}

impl QrCodeWidget {
    pub fn new(text: &str) -> Self {
        Self {
            code: QrCode::with_error_correction_level(text, EcLevel::L).ok(),
        }
    }

    /// Draws the code in the middle of the remaining space, as large as fits with modules of whole pixels.
    pub fn show(&self, ui: &mut Ui) {
        let (_, area) = ui.allocate_space(ui.available_size());
        let Some(code) = &self.code else { return };

        let pixels_per_point = ui.pixels_per_point();
        let modules_across = code.width() as f32 + 2.0 * QUIET_ZONE;
        let max_side = area.size().min_elem().min(MAX_SIZE);
        let module_pixels = (max_side / modules_across * pixels_per_point).floor().max(1.0);
        let module_size = module_pixels / pixels_per_point;

        let side = module_size * modules_across;
        let corner = (area.center() - Vec2::splat(side / 2.0)).round_to_pixels(pixels_per_point);
        let background = Rect::from_min_size(corner, Vec2::splat(side));
        ui.painter().rect_filled(background, CORNER_RADIUS, Color32::WHITE);
        ui.painter().add(dark_modules_mesh(code, corner, module_size));
    }
}

/// Returns the black squares of a code whose white border has its top left at `corner`.
fn dark_modules_mesh(code: &QrCode, corner: Pos2, module_size: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let column = index % code.width();
            let row = index / code.width();
            let offset_in_modules = vec2(column as f32, row as f32) + Vec2::splat(QUIET_ZONE);
            let rect = Rect::from_min_size(corner + offset_in_modules * module_size, Vec2::splat(module_size));
            mesh.add_colored_rect(rect, Color32::BLACK);
        }
    }
    mesh
}
