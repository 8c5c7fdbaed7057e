//! Fills the room that egui has left for characters that it cannot draw, with images that the system draws of them.

use super::spans::{self, MissingGlyphSpan};
use super::{GameFonts, draw_text};
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::ui::{UiSet, theme};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{self, Color32, ColorImage, Shape, TextureHandle, pos2, vec2};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextImageCache>();
    app.add_systems(
        EguiPrimaryContextPass,
        (receive_text_images, paint_text_images)
            .chain()
            .in_set(UiSet::AfterLayout),
    );
}

/// Some text to draw, and how. Measures are in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextImageRequest {
    pub text: String,
    pub font_size: u32,
    pub is_bold: bool,
    /// Opaque. An emoji keeps its own colours.
    pub colour: Color32,
    /// Text that would be wider is squeezed.
    pub width: u32,
}

impl TextImageRequest {
    /// What every graphics driver accepts.
    const MAX_WIDTH: f32 = 2048.0;

    /// With room for stacked accents and for tails.
    pub fn height(&self) -> u32 {
        self.font_size * 2
    }

    /// From the top of the image.
    pub fn baseline(&self) -> u32 {
        self.font_size * 4 / 3
    }
}

/// The images of text that are on screen, and the job that is drawing more.
#[derive(Resource, Default)]
pub struct TextImageCache {
    textures: HashMap<TextImageRequest, TextureHandle>,
    job: Option<Job<Vec<(TextImageRequest, ColorImage)>>>,
}

impl TextImageCache {
    #[cfg(test)]
    pub fn visible_texts(&self) -> Vec<&str> {
        self.textures.keys().map(|request| request.text.as_str()).collect()
    }
}

fn receive_text_images(mut context: Single<&mut EguiContext>, mut images: ResMut<TextImageCache>) {
    for (request, image) in take_result(&mut images.job).unwrap_or_default() {
        let texture = context
            .get_mut()
            .load_texture("text", image, egui::TextureOptions::LINEAR);
        images.textures.insert(request, texture);
    }
}

fn paint_text_images(
    mut context: Single<&mut EguiContext>,
    mut typefaces: ResMut<GameFonts>,
    mut images: ResMut<TextImageCache>,
    jobs: Res<JobRunner>,
) {
    let context = context.get_mut();
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    let mut painter = TextImagePainter {
        typefaces: typefaces.bypass_change_detection(),
        textures: &images.textures,
        pixels_per_point: context.pixels_per_point(),
        requested: Vec::new(),
    };
    context.graphics_mut(|graphics| {
        for layer in layers {
            let shapes = graphics.entry(layer);
            for index in 0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |drawn| painter.add_images_to_shape(&mut drawn.shape));
            }
        }
    });

    // Only what is on screen is kept, so that a friend's chat cannot fill the memory.
    let mut wanted = painter.requested;
    images.textures.retain(|request, _| wanted.contains(request));
    wanted.retain(|request| !images.textures.contains_key(request));
    if images.job.is_none() && !wanted.is_empty() {
        images.job = Some(jobs.spawn(move || wanted.into_iter().map(render_text_image).collect()));
    }
}

fn render_text_image(request: TextImageRequest) -> (TextImageRequest, ColorImage) {
    let size = [request.width as usize, request.height() as usize];
    let image = match draw_text(&request) {
        Some(rgba) if rgba.len() == 4 * size[0] * size[1] => ColorImage::from_rgba_unmultiplied(size, &rgba),
        _ => ColorImage::filled(size, Color32::TRANSPARENT),
    };
    (request, image)
}

/// One pass over all that egui has been told to paint.
struct TextImagePainter<'a> {
    typefaces: &'a mut GameFonts,
    textures: &'a HashMap<TextImageRequest, TextureHandle>,
    pixels_per_point: f32,
    requested: Vec<TextImageRequest>,
}

impl TextImagePainter<'_> {
    /// The images go right after their text, so that whatever covers the text covers them too.
    fn add_images_to_shape(&mut self, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.add_images_to_shape(shape);
                }
            }
            Shape::Text(text) if self.typefaces.record_missing_glyphs(text.galley.text()) => {
                let spans = spans::find_missing_glyphs(&text.galley, |letter| self.typefaces.is_glyph_missing(letter));
                let mut shapes = vec![Shape::Text(text.clone())];
                shapes.extend(spans.iter().filter_map(|span| self.image_for_span(text, span)));
                *shape = Shape::Vec(shapes);
            }
            _ => {}
        }
    }

    /// `None` until it has been drawn.
    fn image_for_span(&mut self, text: &TextShape, span: &MissingGlyphSpan) -> Option<Shape> {
        let mut sections = text.galley.job.sections.iter();
        let format = &sections
            .find(|section| section.byte_range.end.0 > span.bytes.start)?
            .format;
        let colour = match text.override_text_color {
            Some(colour) => colour,
            None if format.color == Color32::PLACEHOLDER => text.fallback_color,
            None => format.color,
        };
        let scale = self.pixels_per_point;
        let request = TextImageRequest {
            text: text.galley.text()[span.bytes.clone()].into(),
            font_size: (format.font_id.size * scale).round().max(1.0) as u32,
            is_bold: format.font_id.family != theme::body_font(0.0).family,
            colour: colour.to_opaque(),
            width: (span.width * scale).round().clamp(1.0, TextImageRequest::MAX_WIDTH) as u32,
        };
        let corner = text.pos + span.start.to_vec2() - vec2(0.0, request.baseline() as f32 / scale);
        let size = vec2(request.width as f32, request.height() as f32) / scale;
        let texture = self.textures.get(&request).map(TextureHandle::id);
        if !self.requested.contains(&request) {
            self.requested.push(request);
        }

        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let fade = Color32::from_white_alpha(colour.a()).gamma_multiply(text.opacity_factor);
        Some(Shape::image(
            texture?,
            egui::Rect::from_min_size(corner.round_to_pixels(scale), size),
            whole,
            fade,
        ))
    }
}
