//! Draws the rings of buoys so that several can be told apart. Each has a line, a letter and a colour.

use super::geometry::BoardGeometry;
use crate::window::ui::theme::{self, size};
use bevy::prelude::Component;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use dead_reckoning::rules::grid::Square;
use std::collections::BTreeMap;

/// The rings take these colours in turn. Only the letter is sure to differ between two rings.
const RING_COLOURS: [Color32; 6] = [
    Color32::from_rgb(0xff, 0xe0, 0x8a),
    Color32::from_rgb(0xff, 0xa8, 0xc5),
    Color32::from_rgb(0xa6, 0xd8, 0xff),
    Color32::from_rgb(0xbf, 0xee, 0x90),
    Color32::from_rgb(0xd0, 0xb5, 0xff),
    Color32::from_rgb(0xff, 0xb8, 0x80),
];
/// The places for the letters on one square, from its centre and in squares. The first four are those of the pins.
const LETTER_PLACES: [Vec2; 9] = [
    vec2(-0.26, -0.26),
    vec2(0.26, -0.26),
    vec2(0.26, 0.26),
    vec2(-0.26, 0.26),
    Vec2::ZERO,
    vec2(0.0, -0.36),
    vec2(0.36, 0.0),
    vec2(0.0, 0.36),
    vec2(-0.36, 0.0),
];
/// The place of a buoy's own letter, which keeps clear of its number.
const BUOY_LETTER_PLACE: Vec2 = vec2(-0.4, -0.4);
/// The size of a letter, as a fraction of a square.
const FONT_FRACTION: f32 = 0.24;
/// The radius of the disc behind a letter, as a fraction of the font's size.
const DISC_FRACTION: f32 = 0.66;
const LINE_WIDTH: f32 = 2.0;
const LINE_OPACITY: f32 = 0.7;
/// How far apart, in points, the lines of rings run where they would otherwise lie on each other.
const LINE_PITCH: f32 = 3.0;

/// The rings that are drawn over a board.
#[derive(Component, Default)]
pub struct LetteredRings(pub Vec<LetteredRing>);

/// A buoy's ring, as it is drawn.
#[derive(Clone)]
pub struct LetteredRing {
    pub buoy: Square,
    /// The number that the buoy shows.
    pub distance: u8,
    /// How many buoys were placed before this one, which decides the letter and the colour.
    pub index: usize,
    /// The squares of the ring that its line is drawn on.
    pub line_squares: Vec<Square>,
    /// Those of them that get its letter.
    pub lettered_squares: Vec<Square>,
}

/// The name of the ring with this index: A to Z, then A2 and so on. I and O would look like numbers, and are left out.
pub fn ring_letter(index: usize) -> String {
    const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
    let letter = char::from(LETTERS[index % LETTERS.len()]);
    match index / LETTERS.len() {
        0 => letter.to_string(),
        round => format!("{letter}{}", round + 1),
    }
}

impl LetteredRing {
    fn colour(&self) -> Color32 {
        RING_COLOURS[self.index % RING_COLOURS.len()]
    }
}

impl LetteredRings {
    /// Paints each ring's line.
    pub(super) fn paint_lines(&self, painter: &Painter, geometry: BoardGeometry) {
        for ring in &self.0 {
            let centre = geometry.square_rect(ring.buoy).center();
            let shift = ((ring.index % 3) as f32 - 1.0) * LINE_PITCH;
            let radius = f32::from(ring.distance) * geometry.square_size + shift;
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|direction| centre + direction * radius);
            let stroke = Stroke::new(LINE_WIDTH, ring.colour().gamma_multiply(LINE_OPACITY));

            // The line is clipped to each square, so that it does not strike out the number of another buoy.
            for &square in &ring.line_squares {
                let clip = geometry.square_rect(square).intersect(geometry.visible_rect);
                let line = Shape::closed_line(corners.to_vec(), stroke);
                painter.with_clip_rect(clip).add(line);
            }
        }
    }

    /// Paints each ring's letter on its buoy and on its lettered squares.
    pub(super) fn paint_letters(&self, painter: &Painter, geometry: BoardGeometry) {
        let font_size = (geometry.square_size * FONT_FRACTION).round().max(size::MIN_TEXT);
        // A buoy's letter overhangs its square, and so may overhang the board.
        let painter = painter.with_clip_rect(geometry.visible_rect.expand(font_size * DISC_FRACTION));
        let mut letter_counts: BTreeMap<Square, usize> = BTreeMap::new();
        let paint = |ring: &LetteredRing, square: Square, place: Vec2| {
            let centre = geometry.square_rect(square).center() + place * geometry.square_size;
            if geometry.visible_rect.contains(centre) {
                paint_letter(&painter, ring, centre, font_size);
            }
        };

        for ring in &self.0 {
            paint(ring, ring.buoy, BUOY_LETTER_PLACE);
            for &square in &ring.lettered_squares {
                let count = letter_counts.entry(square).or_default();
                if let Some(&place) = LETTER_PLACES.get(*count) {
                    paint(ring, square, place);
                }
                *count += 1;
            }
        }
    }
}

fn paint_letter(painter: &Painter, ring: &LetteredRing, centre: Pos2, font_size: f32) {
    let edging = Stroke::new(1.0, theme::BACKGROUND);
    painter.circle(centre, font_size * DISC_FRACTION, ring.colour(), edging);
    let font = theme::strong_font(font_size);
    let letter = ring_letter(ring.index);
    painter.text(centre, Align2::CENTER_CENTER, letter, font, theme::BACKGROUND);
}
