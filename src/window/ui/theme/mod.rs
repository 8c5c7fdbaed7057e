//! The game's colours and font families, and the style that it gives egui. [`size`] has the shared sizes.

pub mod size;

use crate::window::input::pointer_gesture::DRAG_THRESHOLD;
use bevy::prelude::{Added, App, Color, Query, Update};
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke};

/// Adds the system that styles egui.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_egui_theme);
}

/// Returns the opaque colour `0xRRGGBB`.
const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = hex(0x0b1b2b);
pub const PANEL: Color32 = hex(0x12283d);
pub const BORDER: Color32 = hex(0x24425e);
/// The fill of a tooltip, and of a button that is pointed at.
pub const RAISED_PANEL: Color32 = hex(0x1b3753);
pub const SEA: Color32 = hex(0x1b5a85);
pub const DEEP_SEA: Color32 = hex(0x123f63);
pub const TEXT: Color32 = hex(0xf3ecdc);
pub const DIM_TEXT: Color32 = hex(0x9db2c4);
/// The yellow that shows the player where to act.
pub const BRASS: Color32 = hex(0xe9b44c);
/// The orange of a hit or an error.
pub const DANGER: Color32 = hex(0xff6b35);
/// The colour of the move that was played, in a diagram. It is lighter than `DANGER`, to stand out from the sea.
pub const CORAL: Color32 = hex(0xff9580);
/// The near white of the focus ring and of foam.
pub const HIGHLIGHT: Color32 = hex(0xe8f1f5);
/// The turquoise of a success, a selection or a sonar ring.
pub const POSITIVE: Color32 = hex(0x5cc8b8);
pub const GRASS: Color32 = hex(0x6f9e63);

// A tint multiplies the colours of a piece of art.

/// The tint of a sunk ship.
pub const WRECK_TINT: Color32 = hex(0x66666c);
/// The tint of a ship that a review reveals, which is faint enough for a heat map's numbers to be read over it.
pub const REVEALED_SHIP_TINT: Color32 = Color32::from_rgba_premultiplied(96, 102, 108, 118);
/// The tint of a ship in the tray once it is on the board.
pub const PLACED_SHIP_TINT: Color32 = hex(0x66798c);
/// The tint of the preview of a ship where it may be placed.
pub const LEGAL_TINT: Color32 = Color32::from_rgba_premultiplied(150, 215, 200, 215);
/// The tint of the preview of a ship where it may not be placed.
pub const ILLEGAL_TINT: Color32 = Color32::from_rgba_premultiplied(225, 105, 70, 225);
/// The tint of the trail behind Sail's boat during a voyage.
pub const TRAIL_TINT: Color32 = Color32::from_rgba_premultiplied(70, 76, 80, 80);
/// The tint of that trail once the boat is safe in the harbour.
pub const FINISHED_TRAIL_TINT: Color32 = Color32::from_rgba_premultiplied(190, 198, 202, 210);
/// The tint of Sail's boat when it has sailed off the chart.
pub const FADED_TINT: Color32 = Color32::from_rgba_premultiplied(36, 36, 36, 36);

// A square's *heat* is its chance as a fraction of the best chance on the board. The colours of a heat map run from
// `COLD` through `SEA` to `WARM`, and then jump to `HOT` and run on to `BRASS`.

const COLD: Color32 = hex(0x0f3050);
const WARM: Color32 = hex(0x74683e);
const HOT: Color32 = hex(0xcfa145);
/// The heat at which a square has the colour `SEA`.
const MIDDLE_HEAT: f32 = 0.5;
/// From this heat up, a square is bright and its number is dark. The colour jumps here, because no text would have
/// enough contrast with the colours between.
pub const HOT_THRESHOLD: f32 = 0.94;

/// The brightness of the sea's art, which is grey so that it can be tinted.
const SEA_GREY: f32 = 0.8;

pub fn to_bevy_colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// Returns the colour of a faint line, such as a wave or a grid line, on water of this colour.
pub fn line_on_water(water: Color32) -> Color32 {
    water.lerp_to_gamma(HIGHLIGHT, 0.07)
}

/// Returns the colour of a square of a heat map. `heat` runs from 0 to 1.
pub fn heat_colour(heat: f32) -> Color32 {
    if heat >= HOT_THRESHOLD {
        HOT.lerp_to_gamma(BRASS, (heat - HOT_THRESHOLD) / (1.0 - HOT_THRESHOLD))
    } else if heat >= MIDDLE_HEAT {
        SEA.lerp_to_gamma(WARM, (heat - MIDDLE_HEAT) / (HOT_THRESHOLD - MIDDLE_HEAT))
    } else {
        COLD.lerp_to_gamma(SEA, heat / MIDDLE_HEAT)
    }
}

/// Returns a colour of text that can be read on [`heat_colour`].
pub fn text_colour_on_heat(heat: f32) -> Color32 {
    if heat >= HOT_THRESHOLD { BACKGROUND } else { TEXT }
}

/// Returns the tint that gives the sea's grey art this colour.
pub fn sea_tint(colour: Color32) -> Color {
    let [red, green, blue, _] = colour.to_normalized_gamma_f32().map(|channel| channel / SEA_GREY);
    Color::srgb(red, green, blue)
}

/// Returns the font family of ordinary text. The module `fonts` gives each family its faces.
pub fn body_family() -> FontFamily {
    FontFamily::Proportional
}

/// Returns the font family of bold text.
pub fn strong_family() -> FontFamily {
    FontFamily::Name("strong".into())
}

/// Returns the font family of titles and headings, which has serifs.
pub fn title_family() -> FontFamily {
    FontFamily::Name("title".into())
}

pub fn body_font(size: f32) -> FontId {
    FontId::new(size, body_family())
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, strong_family())
}

pub fn title_font(size: f32) -> FontId {
    FontId::new(size, title_family())
}

/// Sets the options and the style of an egui context when it has just been created.
fn apply_egui_theme(mut new_contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut new_contexts {
        let context = context.get_mut();
        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| {
            // A press is a click however long it lasts, unless it moves far enough to be a drag.
            options.input_options.max_click_dist = DRAG_THRESHOLD;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        context.all_styles_mut(customise_style);
    }
}

fn customise_style(style: &mut egui::Style) {
    // Frames are drawn only on demand, and each of these animations would keep asking for more.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.visuals.text_cursor.blink = false;

    style.interaction.selectable_labels = false;
    for font in style.text_styles.values_mut() {
        font.size = size::MIN_TEXT;
    }

    style.spacing.item_spacing = egui::Vec2::splat(size::ITEM_SPACING);
    style.spacing.scroll = egui::style::ScrollStyle {
        dormant_handle_opacity: 0.8,
        floating_width: 3.5,
        bar_width: 8.0,
        // With the margin of the scroll area's contents, this keeps the bar clear of any button, even while it is wide.
        floating_allocated_width: 6.0,
        fade: egui::style::ScrollFadeStyle {
            strength: 0.75,
            size: 16.0,
        },
        ..egui::style::ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    // egui need not fade a disabled page, because the dialog over it dims it.
    visuals.disabled_alpha = 1.0;
    visuals.text_cursor.stroke = Stroke::new(1.5, BRASS);
    visuals.override_text_color = Some(DIM_TEXT);
    visuals.selection.bg_fill = SEA;
    visuals.extreme_bg_color = BACKGROUND;
    visuals.window_fill = RAISED_PANEL;
    visuals.window_stroke = Stroke::new(1.0, BORDER);
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::color::Luminance;

    /// The least contrast ratio that level AA of the Web Content Accessibility Guidelines (WCAG) allows for text.
    const MIN_CONTRAST: f32 = 4.5;

    /// Returns the contrast ratio of two colours, as WCAG defines it.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| to_bevy_colour(colour).to_linear().luminance() + 0.05);
        (one / other).max(other / one)
    }

    #[track_caller]
    fn assert_readable(text: Color32, background: Color32) {
        let contrast = contrast(text, background);
        assert!(contrast >= MIN_CONTRAST, "{text:?} on {background:?}: {contrast}");
    }

    #[test]
    fn the_colours_of_a_diagram_have_enough_contrast_with_the_sea() {
        const MIN_GRAPHIC_CONTRAST: f32 = 3.0;

        for mark in [HIGHLIGHT, DIM_TEXT, POSITIVE, CORAL, BRASS] {
            for sea in [SEA, DEEP_SEA] {
                assert!(contrast(mark, sea) >= MIN_GRAPHIC_CONTRAST, "{mark:?} on {sea:?}");
            }
            assert_readable(mark, BACKGROUND);
        }
    }

    #[test]
    fn text_has_enough_contrast_with_every_background_that_it_is_drawn_on() {
        for text in [TEXT, DIM_TEXT, BRASS, DANGER, POSITIVE] {
            assert_readable(text, BACKGROUND);
            assert_readable(text, PANEL);
        }

        assert_readable(TEXT, RAISED_PANEL);
        assert_readable(DIM_TEXT, RAISED_PANEL);
        assert_readable(TEXT, SEA);
        assert_readable(DIM_TEXT, DEEP_SEA);
        assert_readable(BACKGROUND, BRASS);

        for percent in 0..=100_u8 {
            let heat = f32::from(percent) / 100.0;
            assert_readable(text_colour_on_heat(heat), heat_colour(heat));
        }
    }
}
