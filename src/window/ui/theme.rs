//! The palette and the measures.

use super::sketch::WaterShade;
use crate::window::input::pointer_gesture::DRAG_THRESHOLD;
use bevy::prelude::{Added, App, Color, Query, Update};
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke};
use dead_reckoning::rules::grid::{GridSize, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_egui_theme);
}

pub mod size {
    use crate::window::ui::responsive::ResponsiveSize;
    use bevy_egui::egui::{Vec2, vec2};

    /// No text is smaller than this, and no button than a fingertip.
    pub const MIN_TEXT: f32 = 13.0;
    pub const BUTTON_HEIGHT: f32 = 44.0;

    pub const PAGE_MARGIN: ResponsiveSize = ResponsiveSize(32.0, 14.0, 8.0);
    /// Above the header, and below the page.
    pub const TOP_MARGIN: ResponsiveSize = ResponsiveSize(14.0, 6.0, 6.0);
    pub const BOTTOM_MARGIN: ResponsiveSize = ResponsiveSize(24.0, 11.0, 6.0);
    /// Between panels.
    pub const PANEL_GAP: ResponsiveSize = ResponsiveSize(16.0, 10.0, 6.0);
    pub const PANEL_PADDING: ResponsiveSize = ResponsiveSize(16.0, 12.0, 8.0);
    /// Between the things in a panel.
    pub const ITEM_SPACING: f32 = 8.0;
    pub const BUTTON_GAP: ResponsiveSize = ResponsiveSize(ITEM_SPACING, ITEM_SPACING, 6.0);
    /// The least width of the button that leads on.
    pub const PRIMARY_BUTTON_WIDTH: f32 = 112.0;
    pub const BAR_HEIGHT: ResponsiveSize = ResponsiveSize(64.0, 60.0, 58.0);
    pub const SCOREBOARD_HEIGHT: ResponsiveSize = ResponsiveSize(62.0, 52.0, 50.0);
    /// Three lines.
    pub const MESSAGE_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(49.0);
    pub const FIELD_WIDTH: f32 = 92.0;
    pub const CONTROL_WIDTH: f32 = 170.0;
    pub const REVIEW_COMMENT_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(150.0, 140.0);
    pub const REMARK_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(122.0, 108.0);
    pub const EMBLEM: f32 = 76.0;
    pub const BADGE: ResponsiveSize = ResponsiveSize(52.0, 40.0, 40.0);
    /// A graph or a picture among things that scroll.
    pub const PICTURE_HEIGHT: f32 = 170.0;
    /// A panel beside a board or a list.
    pub const NARROW_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(196.0, 168.0);
    pub const LIST_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(230.0, 190.0);
    pub const SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(270.0, 168.0);
    pub const WIDE_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(324.0, 236.0);
    /// The least that is left beside the board in a short window.
    pub const LANDSCAPE_SIDE_PANEL: f32 = 272.0;
    /// The most room that a page's contents take.
    pub const CURTAIN_PAGE: Vec2 = vec2(280.0, 400.0);
    pub const NOTICE_PAGE: Vec2 = vec2(440.0, 400.0);
    pub const LANGUAGES_PAGE: Vec2 = vec2(440.0, 340.0);
    pub const SMALL_PAGE: Vec2 = vec2(780.0, 520.0);
    pub const SETTINGS_PAGE: Vec2 = vec2(780.0, 700.0);
    pub const MEDIUM_PAGE: Vec2 = vec2(1100.0, 560.0);
    pub const MENU_PAGE: Vec2 = vec2(1008.0, 676.0);
    pub const MENU_HEADER: ResponsiveSize = ResponsiveSize(200.0, 180.0, 136.0);
    pub const MENU_BUTTON: Vec2 = vec2(400.0, BUTTON_HEIGHT);
    pub const MENU_FOOTER: Vec2 = vec2(620.0, BUTTON_HEIGHT);
    pub const LARGE_PAGE: Vec2 = vec2(1140.0, 720.0);
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const BACKGROUND: Color32 = hex(0x0b1b2b);
pub const PANEL: Color32 = hex(0x12283d);
pub const BORDER: Color32 = hex(0x24425e);
pub const RAISED_PANEL: Color32 = hex(0x1b3753);
pub const SEA: Color32 = hex(0x1b5a85);
pub const DEEP_SEA: Color32 = hex(0x123f63);
pub const TEXT: Color32 = hex(0xf3ecdc);
pub const DIM_TEXT: Color32 = hex(0x9db2c4);
/// Act here.
pub const BRASS: Color32 = hex(0xe9b44c);
/// A hit, or an error.
pub const DANGER: Color32 = hex(0xff6b35);
pub const HIGHLIGHT: Color32 = hex(0xe8f1f5);
pub const POSITIVE: Color32 = hex(0x5cc8b8);
pub const GRASS: Color32 = hex(0x6f9e63);

// Tints, which multiply a picture's own colours.
pub const WRECK_TINT: Color32 = hex(0x66666c);
/// Faint enough for the figures of a heat map to be read over it.
pub const REVEALED_SHIP_TINT: Color32 = Color32::from_rgba_premultiplied(96, 102, 108, 118);
pub const PLACED_SHIP_TINT: Color32 = hex(0x66798c);
pub const LEGAL_TINT: Color32 = Color32::from_rgba_premultiplied(150, 215, 200, 215);
pub const ILLEGAL_TINT: Color32 = Color32::from_rgba_premultiplied(225, 105, 70, 225);
pub const TRAIL_TINT: Color32 = Color32::from_rgba_premultiplied(70, 76, 80, 80);
pub const FINISHED_TRAIL_TINT: Color32 = Color32::from_rgba_premultiplied(190, 198, 202, 210);
pub const FADED_TINT: Color32 = Color32::from_rgba_premultiplied(36, 36, 36, 36);

/// The grey of the sea's picture.
const SEA_GREY: f32 = 0.8;
/// Above this warmth a square is bright, and its number dark. Between, no ink would have enough contrast.
pub const HOT_THRESHOLD: f32 = 0.94;

pub fn to_bevy_colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn sea_colour(size: GridSize, square: Square, shade: WaterShade) -> Color32 {
    let water = SEA.lerp_to_gamma(
        DEEP_SEA,
        f32::from(square.col + square.row) / f32::from(size.cols + size.rows),
    );
    match shade {
        WaterShade::Plain => water,
        WaterShade::Hovered => water.lerp_to_gamma(HIGHLIGHT, 0.14),
        WaterShade::Dark => water.lerp_to_gamma(BACKGROUND, 0.55),
        WaterShade::Ring => water.lerp_to_gamma(POSITIVE, 0.42),
        WaterShade::RingIntersection => water.lerp_to_gamma(POSITIVE, 0.8),
        WaterShade::Heat { heat: warmth, .. } => heat_colour(warmth),
    }
}

pub fn heat_colour(warmth: f32) -> Color32 {
    match warmth {
        HOT_THRESHOLD.. => hex(0xcfa145).lerp_to_gamma(BRASS, (warmth - HOT_THRESHOLD) / (1.0 - HOT_THRESHOLD)),
        0.5.. => SEA.lerp_to_gamma(hex(0x74683e), (warmth - 0.5) / (HOT_THRESHOLD - 0.5)),
        _ => hex(0x0f3050).lerp_to_gamma(SEA, warmth / 0.5),
    }
}

pub fn text_colour_on_heat(warmth: f32) -> Color32 {
    if warmth >= HOT_THRESHOLD { BACKGROUND } else { TEXT }
}

/// The tint that turns the sea's picture this colour.
pub fn sea_tint(wanted: Color32) -> Color {
    let [red, green, blue, _] = wanted.to_normalized_gamma_f32().map(|channel| channel / SEA_GREY);
    Color::srgb(red, green, blue)
}

pub fn body_font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn title_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

fn apply_egui_theme(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();
        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| {
            (
                options.input_options.max_click_dist,
                options.input_options.max_click_duration,
            ) = (DRAG_THRESHOLD, f64::INFINITY);
        });
        context.all_styles_mut(|style| {
            // What lies under a dialog is dimmed by the dialog itself, and nothing here may ask for endless frames.
            style.visuals.disabled_alpha = 1.0;
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
            style.interaction.selectable_labels = false;
            style
                .text_styles
                .values_mut()
                .for_each(|font| font.size = size::MIN_TEXT);
            style.spacing.item_spacing = egui::Vec2::splat(size::ITEM_SPACING);
            style.spacing.scroll = egui::style::ScrollStyle {
                dormant_handle_opacity: 0.8,
                floating_width: 3.5,
                bar_width: 8.0,
                // With the margin of what scrolls, this keeps the bar clear of any button, even while it is wide.
                floating_allocated_width: 6.0,
                fade: egui::style::ScrollFadeStyle {
                    strength: 0.75,
                    size: 16.0,
                },
                ..egui::style::ScrollStyle::floating()
            };
            let visuals = &mut style.visuals;
            (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, BRASS));
            (
                visuals.override_text_color,
                visuals.selection.bg_fill,
                visuals.extreme_bg_color,
            ) = (Some(DIM_TEXT), SEA, BACKGROUND);
            (visuals.window_fill, visuals.window_stroke) = (RAISED_PANEL, Stroke::new(1.0, BORDER));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::color::Luminance;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|shade| to_bevy_colour(shade).to_linear().luminance() + 0.05);
        (one / other).max(other / one)
    }

    #[test]
    fn text_meets_wcag_aa() {
        let on_panels = [TEXT, DIM_TEXT, BRASS, DANGER, POSITIVE]
            .into_iter()
            .flat_map(|ink| [(ink, BACKGROUND), (ink, PANEL)]);
        let elsewhere = [
            (TEXT, RAISED_PANEL),
            (DIM_TEXT, RAISED_PANEL),
            (TEXT, SEA),
            (DIM_TEXT, DEEP_SEA),
            (BACKGROUND, BRASS),
        ];
        let on_heat = (0..=100_u8)
            .map(|step| f32::from(step) / 100.0)
            .map(|warmth| (text_colour_on_heat(warmth), heat_colour(warmth)));
        for (ink, paper) in on_panels.chain(elsewhere).chain(on_heat) {
            assert!(
                contrast(ink, paper) >= 4.5,
                "{ink:?} on {paper:?}: {}",
                contrast(ink, paper)
            );
        }
    }
}
