//! Fills the blanks that egui leaves for missing characters, with images that the platform draws of them.
//!
//! The images are drawn by a job, so a new one appears a few frames after the text around it.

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

/// The texture coordinates that cover a whole image.
const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
const BYTES_PER_PIXEL: usize = 4;

/// Adds [`TextImageCache`], and the systems that fill it and paint from it.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextImageCache>();
    app.add_systems(
        EguiPrimaryContextPass,
        (receive_text_images, paint_text_images)
            .chain()
            .in_set(UiSet::AfterLayout),
    );
}

/// A piece of text for the platform to draw, with its style. Its sizes are in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextImageRequest {
    pub text: String,
    pub font_size: u32,
    pub is_bold: bool,
    /// The colour of the text, which is opaque. An emoji keeps its own colours.
    pub colour: Color32,
    /// The width of the image. Text that would be wider is squeezed.
    pub width: u32,
}

impl TextImageRequest {
    /// The greatest width of texture that every graphics driver accepts.
    const MAX_WIDTH: f32 = 2048.0;

    /// Returns the height of the image, which has space for stacked accents and for descenders.
    pub fn height(&self) -> u32 {
        self.font_size * 2
    }

    /// Returns the distance from the top of the image to the baseline of the text.
    pub fn baseline(&self) -> u32 {
        self.font_size * 4 / 3
    }
}

/// The image that was drawn for a request.
struct TextImage {
    request: TextImageRequest,
    image: ColorImage,
}

/// The images of the text that is on screen, and the job that is drawing more.
#[derive(Resource, Default)]
pub struct TextImageCache {
    textures: HashMap<TextImageRequest, TextureHandle>,
    /// This is `None` while nothing is being drawn. Only one job runs at a time.
    job: Option<Job<Vec<TextImage>>>,
}

impl TextImageCache {
    /// Returns the text of each image that is on screen.
    #[cfg(test)]
    pub fn visible_texts(&self) -> Vec<&str> {
        self.textures.keys().map(|request| request.text.as_str()).collect()
    }
}

/// Turns the job's images into textures, in the first pass after it has finished.
fn receive_text_images(mut context: Single<&mut EguiContext>, mut cache: ResMut<TextImageCache>) {
    let images = take_result(&mut cache.job).unwrap_or_default();
    for TextImage { request, image } in images {
        let texture = context
            .get_mut()
            .load_texture("text", image, egui::TextureOptions::LINEAR);
        cache.textures.insert(request, texture);
    }
}

/// Adds images to all the text of this pass that has missing characters, after layout. It starts a job to draw the
/// images that the cache does not have.
fn paint_text_images(
    mut context: Single<&mut EguiContext>,
    mut fonts: ResMut<GameFonts>,
    mut cache: ResMut<TextImageCache>,
    jobs: Res<JobRunner>,
) {
    let context = context.get_mut();
    let mut painter = TextImagePainter {
        // Recording a character must not count as a change, which would install the fonts again.
        fonts: fonts.bypass_change_detection(),
        textures: &cache.textures,
        pixels_per_point: context.pixels_per_point(),
        requests: Vec::new(),
    };
    painter.add_images_to_all_layers(context);
    let mut requests = painter.requests;

    // Only what is on screen is kept, so that a friend's chat cannot fill the memory.
    cache.textures.retain(|request, _| requests.contains(request));

    requests.retain(|request| !cache.textures.contains_key(request));
    if cache.job.is_none() && !requests.is_empty() {
        cache.job = Some(jobs.spawn(move || requests.into_iter().map(render_text_image).collect()));
    }
}

/// Has the platform draw the text. If that fails, the image is transparent, so that it is not asked for again.
fn render_text_image(request: TextImageRequest) -> TextImage {
    let width = request.width as usize;
    let height = request.height() as usize;
    let image = match draw_text(&request) {
        Some(rgba) if rgba.len() == BYTES_PER_PIXEL * width * height => {
            ColorImage::from_rgba_unmultiplied([width, height], &rgba)
        }
        _ => ColorImage::filled([width, height], Color32::TRANSPARENT),
    };
    TextImage { request, image }
}

/// The state of one visit to all the shapes that egui is about to paint.
struct TextImagePainter<'a> {
    fonts: &'a mut GameFonts,
    textures: &'a HashMap<TextImageRequest, TextureHandle>,
    pixels_per_point: f32,
    /// Each image that the shapes so far need, listed once, whether or not it has been drawn yet.
    requests: Vec<TextImageRequest>,
}

impl TextImagePainter<'_> {
    fn add_images_to_all_layers(&mut self, context: &egui::Context) {
        let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
        context.graphics_mut(|graphics| {
            for layer in layers {
                let shapes = graphics.entry(layer);
                let shape_count = shapes.next_idx().0;
                for index in 0..shape_count {
                    shapes.mutate_shape(ShapeIdx(index), |clipped| self.add_images_to_shape(&mut clipped.shape));
                }
            }
        });
    }

    fn add_images_to_shape(&mut self, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.add_images_to_shape(shape);
                }
            }
            Shape::Text(text) => {
                let has_missing_glyphs = self.fonts.record_missing_glyphs(text.galley.text());
                if has_missing_glyphs {
                    *shape = self.text_with_images(text);
                }
            }
            _ => {}
        }
    }

    /// Returns the text with its images right after it, so that whatever covers the text covers them too.
    fn text_with_images(&mut self, text: &TextShape) -> Shape {
        let spans = spans::find_missing_glyphs(&text.galley, |character| self.fonts.is_glyph_missing(character));
        let mut shapes = vec![Shape::Text(text.clone())];
        for span in &spans {
            let image = self.request_image(text, span);
            if let Some(image) = image {
                shapes.push(image);
            }
        }
        Shape::Vec(shapes)
    }

    /// Records that the span needs an image. Returns that image in its place, or `None` until it has been drawn.
    fn request_image(&mut self, text: &TextShape, span: &MissingGlyphSpan) -> Option<Shape> {
        let sections = &text.galley.job.sections;
        let section = sections
            .iter()
            .find(|section| section.byte_range.end.0 > span.bytes.start)?;
        let font = &section.format.font_id;
        let colour = painted_colour(text, section.format.color);

        let pixels_per_point = self.pixels_per_point;
        let width_in_pixels = (span.width * pixels_per_point).round();
        let request = TextImageRequest {
            text: text.galley.text()[span.bytes.clone()].into(),
            font_size: (font.size * pixels_per_point).round().max(1.0) as u32,
            is_bold: font.family != theme::body_family(),
            colour: colour.to_opaque(),
            width: width_in_pixels.clamp(1.0, TextImageRequest::MAX_WIDTH) as u32,
        };

        let baseline_start = text.pos + span.start.to_vec2();
        let corner = baseline_start - vec2(0.0, request.baseline() as f32 / pixels_per_point);
        let size = vec2(request.width as f32, request.height() as f32) / pixels_per_point;
        let rect = egui::Rect::from_min_size(corner.round_to_pixels(pixels_per_point), size);

        let texture = self.textures.get(&request).map(TextureHandle::id);
        if !self.requests.contains(&request) {
            self.requests.push(request);
        }

        // The image is opaque, so the tint gives it the opacity of the text.
        let tint = Color32::from_white_alpha(colour.a()).gamma_multiply(text.opacity_factor);
        Some(Shape::image(texture?, rect, WHOLE_TEXTURE, tint))
    }
}

/// Returns the colour in which egui paints a section of this text.
fn painted_colour(text: &TextShape, section_colour: Color32) -> Color32 {
    match text.override_text_color {
        Some(colour) => colour,
        None if section_colour == Color32::PLACEHOLDER => text.fallback_color,
        None => section_colour,
    }
}
