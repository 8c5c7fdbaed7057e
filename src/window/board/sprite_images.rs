//! Gives each sprite of a board its image. The art is vector art, and is rasterised for the exact size of a square.

use super::geometry::ScreenGeometry;
use super::sprite_art::SpriteArt;
use crate::window::app::viewport::UiViewport;
use crate::window::ui::UiSet;
use crate::window::ui::art::{Art, RasterImage, rasterise};
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::EguiPrimaryContextPass;

/// Adds the system that gives sprites their images.
pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, assign_sprite_images.in_set(UiSet::AfterLayout));
}

/// The images that have been rasterised for the boards that are on screen.
#[derive(Default)]
struct SpriteImageCache {
    /// The side of a square in pixels, for each board that is on screen.
    square_pixels_by_board: HashMap<Entity, u32>,
    /// The images by their art and the side of a square in pixels. Only sizes that a board is using are kept.
    images: HashMap<(Art, u32), Handle<Image>>,
}

impl SpriteImageCache {
    /// Records the boards' new sizes, and drops the images of any other size.
    fn resize(&mut self, square_pixels_by_board: HashMap<Entity, u32>) {
        let is_in_use = |pixels: u32| square_pixels_by_board.values().any(|&used| used == pixels);
        self.images.retain(|&(_, pixels), _| is_in_use(pixels));
        self.square_pixels_by_board = square_pixels_by_board;
    }

    /// The image for a sprite, which is rasterised if it is not cached. `None` if the sprite's board is not on screen.
    fn get_or_rasterise(&mut self, sprite_art: SpriteArt, assets: &mut ResMut<Assets<Image>>) -> Option<Handle<Image>> {
        let SpriteArt { art, board } = sprite_art;
        let square_pixels = *self.square_pixels_by_board.get(&board)?;
        let image = self
            .images
            .entry((art, square_pixels))
            .or_insert_with(|| assets.add(rasterise_image(art, square_pixels)));
        Some(image.clone())
    }
}

/// Gives an image to each sprite whose art has changed, or to every sprite if a board has been resized, shown or
/// hidden.
///
/// It runs after the page is laid out, because that decides the size of a square.
fn assign_sprite_images(
    mut sprites: Query<(Ref<SpriteArt>, &mut Sprite)>,
    boards: Query<(Entity, &ScreenGeometry)>,
    mut assets: ResMut<Assets<Image>>,
    mut cache: Local<SpriteImageCache>,
    viewport: Res<UiViewport>,
) {
    let mut square_pixels_by_board = HashMap::default();
    for (board, screen_geometry) in &boards {
        if let Some(geometry) = screen_geometry.0 {
            let square_pixels = (geometry.square_size * viewport.pixels_per_point).round() as u32;
            square_pixels_by_board.insert(board, square_pixels);
        }
    }

    let is_resized = cache.square_pixels_by_board != square_pixels_by_board;
    if is_resized {
        cache.resize(square_pixels_by_board);
    }

    for (sprite_art, mut sprite) in &mut sprites {
        if !is_resized && !sprite_art.is_changed() {
            continue;
        }
        let Some(image) = cache.get_or_rasterise(*sprite_art, &mut assets) else {
            continue;
        };
        sprite.image = image;
        sprite.custom_size = Some(sprite_art.art.size_in_squares());
    }
}

/// Rasterises art for squares that are `square_pixels` wide, as a Bevy image.
fn rasterise_image(art: Art, square_pixels: u32) -> Image {
    let RasterImage { width, height, rgba } = rasterise(art, square_pixels);
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );

    // Tiles cover most of the screen and lie exactly on its pixels, so filtering them would be work for nothing.
    let is_tile = matches!(art, Art::Sea(_) | Art::Land { .. } | Art::Hatching);
    image.sampler = if is_tile {
        ImageSampler::nearest()
    } else {
        ImageSampler::linear()
    };
    image
}
