//! Gives each sprite its art, rasterised at exactly the size at which it is shown.

use super::dressing::Picture;
use super::frame::OnScreen;
use crate::window::shell::viewport::Viewport;
use crate::window::ui::Layer;
use crate::window::ui::art::{Art, Raster, rasterise};
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint_pictures.in_set(Layer::Sprites));
}

#[derive(Default)]
struct Gallery {
    /// Pixels to a square, on each board that is on screen.
    sizes: HashMap<Entity, u32>,
    images: HashMap<(Art, u32), Handle<Image>>,
}

fn paint_pictures(
    mut pictures: Query<(Ref<Picture>, &mut Sprite)>,
    boards: Query<(Entity, &OnScreen)>,
    mut images: ResMut<Assets<Image>>,
    mut gallery: Local<Gallery>,
    viewport: Res<Viewport>,
) {
    let pixels = |(board, shown): (Entity, &OnScreen)| {
        Some((board, (shown.0?.square * viewport.pixels_per_point).round() as u32))
    };
    let sizes: HashMap<Entity, u32> = boards.iter().filter_map(pixels).collect();
    let is_resized = gallery.sizes != sizes;
    if is_resized {
        gallery.images.retain(|(_, size), _| sizes.values().any(|wanted| wanted == size));
        gallery.sizes = sizes;
    }
    for (picture, mut sprite) in pictures.iter_mut().filter(|(picture, _)| is_resized || picture.is_changed()) {
        let (art, Some(&size)) = (picture.art, gallery.sizes.get(&picture.board)) else { continue };
        sprite.image = gallery.images.entry((art, size)).or_insert_with(|| images.add(image(art, size))).clone();
        sprite.custom_size = Some(art.extent());
    }
}

fn image(art: Art, square_pixels: u32) -> Image {
    let Raster { width, height, rgba } = rasterise(art, square_pixels);
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let image =
        Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    // These cover most of the screen and lie exactly on its pixels, so filtering them would be work for nothing.
    let is_tile = matches!(art, Art::Sea(_) | Art::Land { .. } | Art::Hatch);
    Image { sampler: if is_tile { ImageSampler::nearest() } else { ImageSampler::linear() }, ..image }
}
