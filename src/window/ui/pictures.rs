//! Draws the game's art with egui and not with sprites: emblems, stars, pictures of boards, and what is painted over a
//! board.
//!
//! A `square_size` is the size of one square of the art or the board, in points.

use super::art::{Art, square_centre};
use super::art_textures::cached_texture;
use super::sketch::{BoardSketch, SquareAppearance, SquareContent, WaterShade, sea_colour};
use super::theme::{self, size};
use bevy_egui::egui::emath::{GuiRounding, Rot2};
use bevy_egui::egui::{
    Align2, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

/// The texture coordinates that cover a whole image.
const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// The smallest square in which two digits of the smallest text fit.
const MIN_NUMBERED_SQUARE_SIZE: f32 = 18.0;
/// A picture of a board has grid lines only if its squares are larger than this.
const MAX_UNLINED_SQUARE_SIZE: f32 = 11.0;

/// Paints art around `centre`, turned clockwise by `angle` radians, with its colours multiplied by `tint`.
pub fn paint_art(painter: &Painter, art: Art, centre: Pos2, square_size: f32, angle: f32, tint: Color32) {
    let art_size = art.size_in_squares() * square_size;
    let rect = Rect::from_center_size(centre, vec2(art_size.x, art_size.y));

    let mut mesh = Mesh::with_texture(cached_texture(painter.ctx(), art, square_size));
    mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, tint);
    mesh.rotate(Rot2::from_angle(angle), centre);
    painter.add(mesh);
}

/// Draws decorative art at the size of an emblem, or at `max_height` if that is less. It is left out if it would be
/// less than half its size.
pub fn show_emblem(ui: &mut Ui, art: Art, max_height: f32) {
    if max_height < size::EMBLEM / 2.0 {
        return;
    }
    show_badge(ui, art, max_height.min(size::EMBLEM));
}

/// Draws square art with sides of exactly this length.
pub fn show_badge(ui: &mut Ui, art: Art, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    paint_art(ui.painter(), art, rect.center(), side, 0.0, Color32::WHITE);
}

/// Draws three stars, of which the first `earned` are lit. They are as near to `preferred_height` as their own limits
/// and the available width allow.
pub fn show_stars(ui: &mut Ui, earned: usize, preferred_height: f32) {
    /// About the height of a line of text.
    const MIN_STAR_SIZE: f32 = 15.0;
    const MAX_STAR_SIZE: f32 = 48.0;
    /// The distance from one star to the next, as a multiple of a star's size.
    const PITCH: f32 = 1.05;
    /// The width of all three, as a multiple of a star's size.
    const ROW_WIDTH: f32 = 3.15;

    let star_size = preferred_height
        .clamp(MIN_STAR_SIZE, MAX_STAR_SIZE)
        .min(ui.available_width() / ROW_WIDTH);
    let (_, rect) = ui.allocate_space(vec2(ROW_WIDTH * star_size, star_size));

    for (index, stars_from_centre) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
        let centre = rect.center() + Vec2::X * PITCH * star_size * stars_from_centre;
        let tint = if index < earned { theme::BRASS } else { theme::BORDER };
        paint_art(ui.painter(), Art::Star, centre, star_size, 0.0, tint);
    }
}

/// Returns the largest size at which a picture of a board fits in the remaining space, with squares of whole pixels.
pub fn sketch_size(ui: &Ui, sketch: &BoardSketch) -> Vec2 {
    let pixels_per_point = ui.pixels_per_point();
    let grid_size = sketch.squares.size();
    let size_in_squares = vec2(grid_size.cols.into(), grid_size.rows.into());

    let max_square_size = (ui.available_size() / size_in_squares).min_elem();
    let square_pixels = (max_square_size * pixels_per_point).floor().max(1.0);
    size_in_squares * square_pixels / pixels_per_point
}

/// Draws a picture of a board, as large as fits and centred in the available width. It must be on a panel, because its
/// corners are rounded off in a panel's colour.
pub fn show_sketch(ui: &mut Ui, sketch: &BoardSketch) {
    let pixels_per_point = ui.pixels_per_point();
    let board_size = sketch_size(ui, sketch);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), board_size.y));
    let corner = (area.center() - board_size / 2.0).round_to_pixels(pixels_per_point);
    let board = Rect::from_min_size(corner, board_size);
    if !ui.is_rect_visible(board) {
        return;
    }

    let painter = ui.painter_at(board.expand(0.5));
    let grid_size = sketch.squares.size();
    let square_size = board_size.x / f32::from(grid_size.cols);
    let to_page = |in_squares: bevy::math::Vec2| board.min + vec2(in_squares.x, in_squares.y) * square_size;

    for (square, appearance) in sketch.squares.iter() {
        let rect = Rect::from_center_size(to_page(square_centre(square)), Vec2::splat(square_size));
        let water = sea_colour(grid_size, square, appearance.shade);
        // egui does not smooth the edges of a mesh, so no seams show between the squares.
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, water);
        painter.add(mesh);

        if square_size > MAX_UNLINED_SQUARE_SIZE {
            let grid_line = Stroke::new(1.0 / pixels_per_point, theme::line_on_water(water));
            painter.line(vec![rect.left_bottom(), rect.left_top(), rect.right_top()], grid_line);
        }
    }

    let mut pieces = sketch.pieces.clone();
    for (square, appearance) in sketch.squares.iter() {
        pieces.extend(appearance.pieces(square));
    }
    pieces.sort_by(|one, other| one.art.depth().total_cmp(&other.art.depth()));
    for piece in pieces {
        let centre = to_page(piece.centre);
        paint_art(&painter, piece.art, centre, square_size, piece.angle, piece.tint);
    }

    for (square, appearance) in sketch.squares.iter() {
        paint_square_number(&painter, appearance, to_page(square_centre(square)), square_size);
    }
    paint_board_border(&painter, board, theme::PANEL);
}

/// One line of text on a banner.
pub struct BannerLine {
    pub text: String,
    pub font: FontId,
    pub colour: Color32,
}

/// Paints a headline above a line of detail, on a small panel that lies over whatever is there and takes no input.
///
/// The panel's border has the colour of the headline.
pub fn paint_banner(painter: &Painter, centre: Pos2, headline: BannerLine, detail: BannerLine, opacity: f32) {
    const PADDING: Vec2 = vec2(18.0, 9.0);

    let headline_colour = headline.colour;
    let headline = painter.layout_no_wrap(headline.text, headline.font, headline.colour);
    let detail = painter.layout_no_wrap(detail.text, detail.font, detail.colour);
    let text_width = headline.size().x.max(detail.size().x);
    let text_height = headline.size().y + detail.size().y;
    let text_rect = Rect::from_center_size(centre, vec2(text_width, text_height));

    let mut painter = painter.clone();
    painter.set_opacity(opacity);
    painter.rect(
        text_rect.expand2(PADDING),
        size::PANEL_CORNER_RADIUS,
        theme::PANEL,
        Stroke::new(1.5, headline_colour),
        StrokeKind::Inside,
    );

    let detail_corner = text_rect.center_bottom() - vec2(detail.size().x / 2.0, detail.size().y);
    let headline_corner = text_rect.center_top() - vec2(headline.size().x / 2.0, 0.0);
    painter.galley(detail_corner, detail, headline_colour);
    painter.galley(headline_corner, headline, headline_colour);
}

/// Paints a border around a board, and rounds its corners by covering them with the colour that is behind the board.
pub fn paint_board_border(painter: &Painter, board: Rect, background: Color32) {
    let corner_cover = Stroke::new(3.0, background);
    let border = Stroke::new(1.0, theme::BORDER);
    painter.rect_stroke(board, size::BOARD_CORNER_RADIUS, corner_cover, StrokeKind::Outside);
    painter.rect_stroke(board, size::BOARD_CORNER_RADIUS, border, StrokeKind::Inside);
}

/// The number that is written on a square, with its style.
struct SquareNumber {
    value: u8,
    colour: Color32,
    font_size: f32,
}

impl SquareNumber {
    /// The size of a buoy's reading, as a fraction of the square's size.
    const READING_FONT_FRACTION: f32 = 0.34;
    /// The size of a heat map's percentage, as a fraction of the square's size.
    const PERCENT_FONT_FRACTION: f32 = 0.3;
    const MAX_PERCENT_FONT_SIZE: f32 = 16.0;

    /// Returns a buoy's reading, or the percentage of an open square of a heat map. Other squares have no number.
    fn of(appearance: &SquareAppearance, square_size: f32) -> Option<Self> {
        if let Some(SquareContent::Buoy(reading)) = appearance.content {
            return Some(Self {
                value: reading,
                colour: theme::TEXT,
                font_size: square_size * Self::READING_FONT_FRACTION,
            });
        }
        if appearance.content.is_some() {
            return None;
        }

        let WaterShade::Heat { percent, heat } = appearance.shade else {
            return None;
        };
        // A salvo's target has a light plate under its number.
        let colour = if appearance.is_aimed_at {
            theme::BACKGROUND
        } else {
            theme::text_colour_on_heat(heat)
        };
        Some(Self {
            value: percent,
            colour,
            font_size: (square_size * Self::PERCENT_FONT_FRACTION).min(Self::MAX_PERCENT_FONT_SIZE),
        })
    }
}

/// Paints a buoy's reading or a heat map's percentage, if the square has one and is large enough for it.
pub fn paint_square_number(painter: &Painter, appearance: &SquareAppearance, centre: Pos2, square_size: f32) {
    /// The least space beside "100", on both sides together. With less, a tick takes its place.
    const MIN_CLEARANCE: f32 = 3.0;

    if square_size < MIN_NUMBERED_SQUARE_SIZE {
        return;
    }
    let Some(number) = SquareNumber::of(appearance, square_size) else {
        return;
    };
    let font = theme::strong_font(number.font_size.round().max(size::MIN_TEXT));
    let digits = painter.layout_no_wrap(number.value.to_string(), font.clone(), number.colour);

    if appearance.is_hinted {
        cover_hint_behind_digits(painter, appearance, &digits, centre, square_size);
    }
    if number.value == 100 && digits.size().x + MIN_CLEARANCE > square_size {
        painter.text(centre, Align2::CENTER_CENTER, "✓", font, number.colour);
    } else {
        painter.galley(centre - digits.size() / 2.0, digits, number.colour);
    }
}

/// Paints a patch of background for the digits of a heat map. On a small square, a hint's diamond would otherwise run
/// through them.
fn cover_hint_behind_digits(
    painter: &Painter,
    appearance: &SquareAppearance,
    digits: &Galley,
    centre: Pos2,
    square_size: f32,
) {
    const PADDING: Vec2 = vec2(2.0, 1.0);
    const CORNER_RADIUS: u8 = 2;

    let WaterShade::Heat { heat, .. } = appearance.shade else {
        return;
    };
    let background = if appearance.is_aimed_at {
        theme::HIGHLIGHT
    } else {
        theme::heat_colour(heat)
    };
    let max_patch_size = Vec2::splat(square_size - 2.0);
    let patch_size = (digits.mesh_bounds.size() + PADDING).min(max_patch_size);
    painter.rect_filled(Rect::from_center_size(centre, patch_size), CORNER_RADIUS, background);
}
