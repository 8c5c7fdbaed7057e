//! The background of the menus: a sea at night, with small waves.

use super::art::square_hash;
use super::theme;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, vec2};
use dead_reckoning::rules::grid::Square;

const WAVE_COUNT: u8 = 70;
/// How many straight segments make one wave.
const WAVE_SEGMENTS: u8 = 12;
const SEGMENT_WIDTH: f32 = 2.5;
/// How far along its sine curve a wave goes in one segment.
const RADIANS_PER_SEGMENT: f32 = 0.75;
const WAVE_AMPLITUDE: f32 = 2.5;
const WAVE_LINE_WIDTH: f32 = 1.4;

/// Paints the background over the whole window.
pub fn paint(ui: &Ui) {
    let window = ui.ctx().viewport_rect();
    ui.painter()
        .add(vertical_gradient(window, theme::BACKGROUND, theme::DEEP_SEA));

    for wave in 0..WAVE_COUNT {
        // The hash of a made-up square scatters the waves in the same way in every frame.
        let x_fraction = f32::from(square_hash(Square::new(wave, 0))) / 255.0;
        let y_fraction = f32::from(square_hash(Square::new(wave, 1))) / 255.0;
        let start = window.lerp_inside(vec2(x_fraction, y_fraction));

        let water = theme::BACKGROUND.lerp_to_gamma(theme::DEEP_SEA, y_fraction);
        let stroke = Stroke::new(WAVE_LINE_WIDTH, theme::line_on_water(water));
        ui.painter().add(Shape::line(wave_points(start), stroke));
    }
}

fn vertical_gradient(rect: Rect, top: Color32, bottom: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    // The last two of the four vertices are the bottom corners.
    for vertex in &mut mesh.vertices[2..] {
        vertex.color = bottom;
    }
    mesh
}

/// Returns the points of a short sine curve that runs right from `start`.
fn wave_points(start: Pos2) -> Vec<Pos2> {
    let point = |segments: u8| {
        let segments = f32::from(segments);
        let height = (segments * RADIANS_PER_SEGMENT).sin() * WAVE_AMPLITUDE;
        start + vec2(segments * SEGMENT_WIDTH, -height)
    };
    (0..=WAVE_SEGMENTS).map(point).collect()
}
