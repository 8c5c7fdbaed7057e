//! The boards' art, drawn by egui for cards, lists and lessons.

use super::art::{Art, RasterImage, rasterise, square_centre, square_hash};
use super::sketch::{BoardSketch, SquareAppearance, SquareContent, WaterShade};
use super::theme;
use bevy::platform::collections::HashMap;
use bevy_egui::egui::emath::{GuiRounding, Rot2};
use bevy_egui::egui::{
    self, Color32, ColorImage, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, TextureId, Ui,
    Vec2, pos2, vec2,
};
use dead_reckoning::rules::grid::Square;

/// Two digits of the smallest text fit in it.
const MIN_NUMBERED_SQUARE_SIZE: f32 = 18.0;

/// Each texture, with the pass that last used it.
type ArtTextureCache = HashMap<(Art, u32), (TextureHandle, u64)>;

fn cached_texture(context: &egui::Context, art: Art, square: f32) -> TextureId {
    let (key, pass) = (
        (art, (square * context.pixels_per_point()).round() as u32),
        context.cumulative_pass_nr(),
    );
    let known = context.data_mut(|data| {
        let (texture, used) = data
            .get_temp_mut_or_default::<ArtTextureCache>(egui::Id::NULL)
            .get_mut(&key)?;
        *used = pass;
        Some(texture.id())
    });
    known.unwrap_or_else(|| {
        let RasterImage { width, height, rgba } = rasterise(art, key.1);
        let image = ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &rgba);
        let texture = context.load_texture("art", image, egui::TextureOptions::LINEAR);
        context.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<ArtTextureCache>(egui::Id::NULL);
            textures.retain(|_, (_, used)| *used + 2 > pass);
            textures.insert(key, (texture.clone(), pass));
        });
        texture.id()
    })
}

/// `square` is the size of one square of the art, in points.
pub fn paint_art(painter: &Painter, art: Art, centre: Pos2, square: f32, angle: f32, tint: Color32) {
    let mut mesh = Mesh::with_texture(cached_texture(painter.ctx(), art, square));
    let extent = art.size_in_squares() * square;
    mesh.add_rect_with_uv(
        Rect::from_center_size(centre, vec2(extent.x, extent.y)),
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        tint,
    );
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

/// It takes what height it may, and is left out where that is too little.
pub fn show_emblem(ui: &mut Ui, art: Art, height: f32) {
    if height < theme::size::EMBLEM / 2.0 {
        return;
    }
    show_badge(ui, art, height.min(theme::size::EMBLEM));
}

/// Exactly this large.
pub fn show_badge(ui: &mut Ui, art: Art, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    paint_art(ui.painter(), art, rect.center(), side, 0.0, Color32::WHITE);
}

/// Three stars, of which some are earned. They take what height they may, and at least that of a line of text.
pub fn show_stars(ui: &mut Ui, earned: usize, height: f32) {
    let size = height.clamp(15.0, 48.0).min(ui.available_width() / 3.15);
    let (_, rect) = ui.allocate_space(vec2(3.15 * size, size));
    for star in 0..3_u8 {
        let tint = if usize::from(star) < earned {
            theme::BRASS
        } else {
            theme::BORDER
        };
        paint_art(
            ui.painter(),
            Art::Star,
            rect.center() + Vec2::X * 1.05 * size * (f32::from(star) - 1.0),
            size,
            0.0,
            tint,
        );
    }
}

/// The largest that fits in what is left, with squares of whole pixels.
pub fn sketch_size(ui: &Ui, sketch: &BoardSketch) -> Vec2 {
    let (size, pixels) = (sketch.squares.size(), ui.pixels_per_point());
    let extent = vec2(size.cols.into(), size.rows.into());
    extent * ((ui.available_size() / extent).min_elem() * pixels).floor().max(1.0) / pixels
}

/// As large as fits, on a panel.
pub fn show_sketch(ui: &mut Ui, sketch @ BoardSketch { squares: looks, pieces }: &BoardSketch) {
    let (size, whole, pixels) = (looks.size(), sketch_size(ui, sketch), ui.pixels_per_point());
    let square = whole.x / f32::from(size.cols);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), whole.y));
    let board = Rect::from_min_size((room.center() - whole / 2.0).round_to_pixels(pixels), whole);
    if !ui.is_rect_visible(board) {
        return;
    }
    let painter = ui.painter_at(board.expand(0.5));
    let at = |place: bevy::math::Vec2| board.min + vec2(place.x, place.y) * square;
    let mut pieces = pieces.clone();
    for (place, look) in looks.iter() {
        let (rect, water) = (
            Rect::from_center_size(at(square_centre(place)), Vec2::splat(square)),
            theme::sea_colour(size, place, look.shade),
        );
        painter.add(gradient_mesh(rect, water, water));
        if square > 11.0 {
            let line = Stroke::new(1.0 / pixels, water.lerp_to_gamma(theme::HIGHLIGHT, 0.07));
            painter.line(vec![rect.left_bottom(), rect.left_top(), rect.right_top()], line);
        }
        pieces.extend(look.pieces(place));
    }
    pieces.sort_by(|a, b| a.art.depth().total_cmp(&b.art.depth()));
    pieces
        .iter()
        .for_each(|piece| paint_art(&painter, piece.art, at(piece.centre), square, piece.angle, piece.tint));
    looks
        .iter()
        .for_each(|(place, look)| paint_square_number(&painter, look, at(square_centre(place)), square));
    paint_board_border(&painter, board, theme::PANEL);
}

/// Two lines on a plate, over whatever is there. It takes no input.
pub fn paint_banner(painter: &Painter, centre: Pos2, lines: [(String, egui::FontId, Color32); 2], opacity: f32) {
    let edge = lines[0].2;
    let [head, detail] = lines.map(|(words, font, ink)| painter.layout_no_wrap(words, font, ink));
    let size = vec2(head.size().x.max(detail.size().x), head.size().y + detail.size().y);
    let (inside, mut painter) = (Rect::from_center_size(centre, size), painter.clone());
    painter.set_opacity(opacity);
    painter.rect(
        inside.expand2(vec2(18.0, 9.0)),
        10,
        theme::PANEL,
        (1.5, edge),
        StrokeKind::Inside,
    );
    painter.galley(
        inside.center_bottom() - vec2(detail.size().x / 2.0, detail.size().y),
        detail,
        edge,
    );
    painter.galley(inside.center_top() - vec2(head.size().x / 2.0, 0.0), head, edge);
}

/// Rounds a board's corners, and edges it.
pub fn paint_board_border(painter: &Painter, board: Rect, behind: Color32) {
    painter.rect_stroke(board, 6, Stroke::new(3.0, behind), StrokeKind::Outside);
    painter.rect_stroke(board, 6, Stroke::new(1.0, theme::BORDER), StrokeKind::Inside);
}

/// The figure on a buoy or on a heat map, where a square is large enough for it.
pub fn paint_square_number(painter: &Painter, look: &SquareAppearance, centre: Pos2, square: f32) {
    let (number, ink, size) = match (look.content, look.shade) {
        _ if square < MIN_NUMBERED_SQUARE_SIZE => return,
        (Some(SquareContent::Buoy(reading)), _) => (reading, theme::TEXT, square * 0.34),
        (None, WaterShade::Heat { percent, heat: warmth }) => {
            let ink = if look.is_aimed_at {
                theme::BACKGROUND
            } else {
                theme::text_colour_on_heat(warmth)
            };
            (percent, ink, (square * 0.3).min(16.0))
        }
        _ => return,
    };
    let font = theme::strong_font(size.round().max(theme::size::MIN_TEXT));
    let figure = painter.layout_no_wrap(number.to_string(), font.clone(), ink);
    // On a small square a hint's diamond would run through the digits, so it passes behind them.
    if let (true, WaterShade::Heat { heat: warmth, .. }) = (look.is_hinted, look.shade) {
        let paper = if look.is_aimed_at {
            theme::HIGHLIGHT
        } else {
            theme::heat_colour(warmth)
        };
        let digits = (figure.mesh_bounds.size() + vec2(2.0, 1.0)).min(Vec2::splat(square - 2.0));
        painter.rect_filled(Rect::from_center_size(centre, digits), 2, paper);
    }
    if number == 100 && figure.size().x + 3.0 > square {
        painter.text(centre, egui::Align2::CENTER_CENTER, "✓", font, ink);
    } else {
        painter.galley(centre - figure.size() / 2.0, figure, ink);
    }
}

fn gradient_mesh(rect: Rect, top: Color32, bottom: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
    mesh
}

pub fn paint_menu_background(ui: &Ui) {
    let screen = ui.ctx().viewport_rect();
    ui.painter()
        .add(gradient_mesh(screen, theme::BACKGROUND, theme::DEEP_SEA));
    for index in 0..70 {
        let [x, y] = [0, 1].map(|axis| f32::from(square_hash(Square::new(index, axis))) / 255.0);
        let start = screen.lerp_inside(vec2(x, y));
        let wave = (0..=12_u8)
            .map(f32::from)
            .map(|step| start + vec2(step * 2.5, (step * 0.75).sin() * -2.5))
            .collect();
        let water = theme::BACKGROUND.lerp_to_gamma(theme::DEEP_SEA, y);
        ui.painter().add(Shape::line(
            wave,
            Stroke::new(1.4, water.lerp_to_gamma(theme::HIGHLIGHT, 0.07)),
        ));
    }
}
