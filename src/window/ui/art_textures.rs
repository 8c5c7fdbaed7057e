//! The cache of egui textures for the art that is drawn on pages.

use super::art::{Art, RasterImage, rasterise};
use bevy::platform::collections::HashMap;
use bevy_egui::egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

/// A texture that was last used this many passes ago, or more, is dropped when another is added.
const MAX_IDLE_PASSES: u64 = 2;

/// One piece of art at one resolution.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TextureKey {
    art: Art,
    /// The size of one square of the art, in pixels.
    square_pixels: u32,
}

/// An entry of the cache. egui frees the texture when its handle is dropped.
#[derive(Clone)]
struct CachedTexture {
    handle: TextureHandle,
    last_used_pass: u64,
}

/// The textures of the art that has been drawn lately. It is kept in egui's memory.
type ArtTextureCache = HashMap<TextureKey, CachedTexture>;

/// Returns the texture of art whose squares are `square_size` points wide, and rasterises it if it is not in the cache.
pub fn cached_texture(context: &Context, art: Art, square_size: f32) -> TextureId {
    let square_pixels = (square_size * context.pixels_per_point()).round() as u32;
    let key = TextureKey { art, square_pixels };
    let pass = context.cumulative_pass_nr();

    let cached_id = with_cache(context, |cache| {
        let texture = cache.get_mut(&key)?;
        texture.last_used_pass = pass;
        Some(texture.handle.id())
    });
    if let Some(id) = cached_id {
        return id;
    }

    let RasterImage { width, height, rgba } = rasterise(art, square_pixels);
    let image = ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &rgba);
    let handle = context.load_texture("art", image, TextureOptions::LINEAR);
    let id = handle.id();

    with_cache(context, |cache| {
        cache.retain(|_, texture| texture.last_used_pass + MAX_IDLE_PASSES > pass);
        let texture = CachedTexture {
            handle,
            last_used_pass: pass,
        };
        cache.insert(key, texture);
    });
    id
}

/// Calls `edit` with the cache. The context is locked meanwhile, so `edit` must not use it.
fn with_cache<R>(context: &Context, edit: impl FnOnce(&mut ArtTextureCache) -> R) -> R {
    context.data_mut(|data| edit(data.get_temp_mut_or_default(Id::NULL)))
}
