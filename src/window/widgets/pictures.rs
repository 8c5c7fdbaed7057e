//! The boards' art, drawn by egui for cards, lists and lessons.

use crate::{
    rules::grid::Square,
    window::{
        art::{Art, Raster, rasterise},
        scene::{BoardScene, Face, Piece, Shade, centre_of, scatter},
        theme,
    },
};
use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, TextureId,
    Ui, Vec2,
    emath::{GuiRounding, Rot2},
    pos2, vec2,
};

/// Each texture, with the pass that last used it.
type Textures = HashMap<(Art, u32), (TextureHandle, u64)>;

fn texture(context: &egui::Context, art: Art, square: f32) -> TextureId {
    let (key, pass) = ((art, (square * context.pixels_per_point()).round() as u32), context.cumulative_pass_nr());
    let known = context.data_mut(|data| {
        let (texture, used) = data.get_temp_mut_or_default::<Textures>(egui::Id::NULL).get_mut(&key)?;
        *used = pass;
        Some(texture.id())
    });
    known.unwrap_or_else(|| {
        let Raster { width, height, rgba } = rasterise(art, key.1);
        let image = ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &rgba);
        let texture = context.load_texture("art", image, egui::TextureOptions::LINEAR);
        context.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(egui::Id::NULL);
            textures.retain(|_, (_, used)| *used + 2 > pass);
            textures.insert(key, (texture.clone(), pass));
        });
        texture.id()
    })
}

/// `square` is the size of one square of the art, in points.
pub fn paint(painter: &Painter, art: Art, centre: Pos2, square: f32, angle: f32, tint: Color32) {
    let mut mesh = Mesh::with_texture(texture(painter.ctx(), art, square));
    let extent = art.extent() * square;
    mesh.add_rect_with_uv(
        Rect::from_center_size(centre, vec2(extent.x, extent.y)),
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        tint,
    );
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

pub fn stars(painter: &Painter, left_centre: Pos2, size: f32, earned: usize) {
    for star in 0..3_u8 {
        let tint = if usize::from(star) < earned { theme::BRASS } else { theme::LINE };
        paint(painter, Art::Star, left_centre + Vec2::X * size * (0.5 + 1.05 * f32::from(star)), size, 0.0, tint);
    }
}

/// A whole scene, as large as fits, with its corners rounded off in the colour of what is `behind`.
pub fn sketch(ui: &Ui, within: Rect, scene: &BoardScene, behind: Color32) -> Rect {
    let (size, pixels) = (scene.cells.size(), ui.pixels_per_point());
    let extent = vec2(size.cols.into(), size.rows.into());
    let square = ((within.size() / extent).min_elem() * pixels).floor().max(1.0) / pixels;
    let board = Rect::from_min_size((within.center() - extent * square / 2.0).round_to_pixels(pixels), extent * square);
    let painter = ui.painter_at(board.expand(0.5));
    let at = |place: bevy::math::Vec2| board.min + vec2(place.x, place.y) * square;
    let mut pieces = scene.pieces.clone();
    for (place, look) in scene.cells.iter() {
        let (rect, water) =
            (Rect::from_center_size(at(centre_of(place)), Vec2::splat(square)), theme::sea(size, place, look.shade));
        painter.add(gradient(rect, water, water));
        if square > 11.0 {
            let line = Stroke::new(1.0 / pixels, water.lerp_to_gamma(theme::FOAM, 0.07));
            painter.line(vec![rect.left_bottom(), rect.left_top(), rect.right_top()], line);
        }
        pieces
            .extend(look.face.map(|face| face.art(place)).map(|(art, angle)| Piece { angle, ..Piece::at(art, place) }));
    }
    pieces.sort_by(|a, b| a.art.depth().total_cmp(&b.art.depth()));
    pieces.iter().for_each(|piece| paint(&painter, piece.art, at(piece.centre), square, piece.angle, piece.tint));
    numbers(&painter, scene, square, |place| at(centre_of(place)));
    frame(&painter, board, behind);
    board
}

/// Rounds a board's corners, and edges it.
pub fn frame(painter: &Painter, board: Rect, behind: Color32) {
    painter.rect_stroke(board, 6, Stroke::new(3.0, behind), StrokeKind::Outside);
    painter.rect_stroke(board, 6, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
}

/// The figures on buoys and on a heat map.
pub fn numbers(painter: &Painter, scene: &BoardScene, square: f32, centre: impl Fn(Square) -> Pos2) {
    for (place, look) in scene.cells.iter().filter(|_| square >= 12.0) {
        let (number, ink, size) = match (look.face, look.shade) {
            (Some(Face::Buoy(reading)), _) => (reading, theme::TEXT, square * 0.34),
            (None, Shade::Heat { percent, warmth }) => {
                (percent, theme::ink_on_heat(warmth), (square * 0.3).clamp(10.0, 16.0).min(square * 0.66))
            }
            _ => continue,
        };
        painter.text(centre(place), Align2::CENTER_CENTER, number, theme::strong(size.round()), ink);
    }
}

fn gradient(rect: Rect, top: Color32, bottom: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
    mesh
}

pub fn night_sea(ui: &Ui, screen: Rect) {
    ui.painter().add(gradient(screen, theme::NIGHT, theme::DEEP_SEA));
    for index in 0..70 {
        let [x, y] = [0, 1].map(|axis| f32::from(scatter(Square::new(index, axis))) / 255.0);
        let start = screen.lerp_inside(vec2(x, y));
        let wave =
            (0..=12_u8).map(f32::from).map(|step| start + vec2(step * 2.5, (step * 0.75).sin() * -2.5)).collect();
        let water = theme::NIGHT.lerp_to_gamma(theme::DEEP_SEA, y);
        ui.painter().add(Shape::line(wave, Stroke::new(1.4, water.lerp_to_gamma(theme::FOAM, 0.07))));
    }
}
