//! Gives each sprite its art, rasterised at exactly the size at which it is shown.

use super::geometry::ScreenGeometry;
use super::sprite_sync::SpriteArt;
use crate::window::app::viewport::UiViewport;
use crate::window::ui::UiSet;
use crate::window::ui::art::{Art, RasterImage, rasterise};
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, assign_sprite_images.in_set(UiSet::AfterLayout));
}

#[derive(Default)]
struct SpriteImageCache {
    /// Pixels to a square, on each board that is on screen.
    square_pixels_by_board: HashMap<Entity, u32>,
    images: HashMap<(Art, u32), Handle<Image>>,
}

fn assign_sprite_images(
    mut pictures: Query<(Ref<SpriteArt>, &mut Sprite)>,
    boards: Query<(Entity, &ScreenGeometry)>,
    mut images: ResMut<Assets<Image>>,
    mut gallery: Local<SpriteImageCache>,
    viewport: Res<UiViewport>,
) {
    let pixels = |(board, shown): (Entity, &ScreenGeometry)| {
        Some((board, (shown.0?.square_size * viewport.pixels_per_point).round() as u32))
    };
    let sizes: HashMap<Entity, u32> = boards.iter().filter_map(pixels).collect();
    let is_resized = gallery.square_pixels_by_board != sizes;
    if is_resized {
        gallery
            .images
            .retain(|(_, size), _| sizes.values().any(|wanted| wanted == size));
        gallery.square_pixels_by_board = sizes;
    }
    for (picture, mut sprite) in pictures
        .iter_mut()
        .filter(|(picture, _)| is_resized || picture.is_changed())
    {
        let (art, Some(&size)) = (picture.art, gallery.square_pixels_by_board.get(&picture.board)) else {
            continue;
        };
        sprite.image = gallery
            .images
            .entry((art, size))
            .or_insert_with(|| images.add(rasterise_image(art, size)))
            .clone();
        sprite.custom_size = Some(art.size_in_squares());
    }
}

fn rasterise_image(art: Art, square_pixels: u32) -> Image {
    let RasterImage { width, height, rgba } = rasterise(art, square_pixels);
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let image = Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    // These cover most of the screen and lie exactly on its pixels, so filtering them would be work for nothing.
    let is_tile = matches!(art, Art::Sea(_) | Art::Land { .. } | Art::Hatching);
    Image {
        sampler: if is_tile {
            ImageSampler::nearest()
        } else {
            ImageSampler::linear()
        },
        ..image
    }
}
