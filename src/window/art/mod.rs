//! The SVG art, rasterised at exactly the size at which it is shown.

mod drawings;

use super::{
    layout::{Layout, Viewport},
    scene::{Role, scatter},
    states::Step,
};
use crate::rules::{grid::Square, ship_names::Class};
use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
pub use drawings::{Raster, rasterise};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_pictures.after(Step::Show));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// With one of a few patterns of waves, or none.
    Sea(u8),
    Land {
        neighbours: u8,
        cover: u8,
    },
    Hatch,
    Current,
    Trail,
    Harbour,
    Cargo,
    Ship(Class, u8),
    Boat,
    BoatWreck,
    Miss,
    Empty,
    Buoy,
    Hit,
    Cross,
    Hint,
    Aimed,
    Sight,
    Ring,
    Puff,
    Star,
    Shell,
    Rose,
    Icon,
}

/// What a sprite shows. Its image is supplied here, at its board's size of square.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct Picture {
    pub art: Art,
    pub board: Role,
}

impl Art {
    pub fn sea(square: Square) -> Self {
        Self::Sea((scatter(square) % 10).min(3))
    }

    /// In squares.
    pub fn extent(self) -> Vec2 {
        match self {
            Self::Ship(_, length) => Vec2::new(length.into(), 1.0),
            Self::Ring => Vec2::splat(2.0),
            _ => Vec2::ONE,
        }
    }

    /// What lies over what. Sprites with one image get one depth, so that they are drawn in one batch.
    pub fn depth(self) -> f32 {
        match self {
            Self::Sea(waves) => f32::from(waves) * 0.01,
            Self::Land { neighbours, cover } => 1.0 + (f32::from(neighbours) * 4.0 + f32::from(cover)) * 0.0005,
            Self::Hatch | Self::Current => 2.0,
            Self::Trail => 3.0,
            Self::Harbour | Self::Cargo => 4.0,
            Self::Ship(..) | Self::Boat | Self::BoatWreck => 5.0,
            Self::Miss => 6.0,
            Self::Empty | Self::Buoy => 6.1,
            Self::Hit => 6.2,
            Self::Cross => 6.3,
            Self::Hint | Self::Aimed => 7.0,
            Self::Sight | Self::Ring => 8.0,
            Self::Puff => 9.0,
            Self::Star | Self::Shell | Self::Rose | Self::Icon => 10.0,
        }
    }
}

#[derive(Default)]
struct Gallery {
    /// Pixels to a square, on the main board and the side one.
    sizes: [u32; 2],
    images: HashMap<(Art, u32), Handle<Image>>,
}

fn paint_pictures(
    mut pictures: Query<(Ref<Picture>, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut gallery: Local<Gallery>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let sizes = [layout.main, layout.side]
        .map(|frame| frame.map_or(1, |frame| (frame.square * viewport.pixels_per_point).round() as u32));
    let resized = std::mem::replace(&mut gallery.sizes, sizes) != sizes;
    if resized {
        gallery.images.retain(|(_, size), _| sizes.contains(size));
    }
    for (picture, mut sprite) in pictures.iter_mut().filter(|(picture, _)| resized || picture.is_changed()) {
        let (art, size) = (picture.art, sizes[picture.board as usize]);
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
