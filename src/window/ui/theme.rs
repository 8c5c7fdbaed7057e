//! The palette and the measures.

use super::sketch::Shade;
use crate::window::input::stroke::SLOP;
use bevy::prelude::{Added, App, Color, Query, Update};
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Stroke};
use dead_reckoning::rules::grid::{Size, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_egui);
}

pub mod size {
    use crate::window::ui::shape::Measure;
    use bevy_egui::egui::{Vec2, vec2};

    /// No text is smaller than this, and no button than a fingertip.
    pub const LEAST_TEXT: f32 = 13.0;
    pub const BUTTON: f32 = 44.0;

    pub const MARGIN: Measure = Measure(32.0, 14.0, 8.0);
    /// Above the header, and below the page.
    pub const HEAD_ROOM: Measure = Measure(14.0, 6.0, 6.0);
    pub const FOOT_ROOM: Measure = Measure(24.0, 11.0, 6.0);
    /// Between panels.
    pub const GAP: Measure = Measure(16.0, 10.0, 6.0);
    pub const PADDING: Measure = Measure(16.0, 12.0, 8.0);
    /// Between the things in a panel.
    pub const SPACE: f32 = 8.0;
    pub const BETWEEN_BUTTONS: Measure = Measure(SPACE, SPACE, 6.0);
    /// The least width of the button that leads on.
    pub const MAIN_BUTTON: f32 = 112.0;
    pub const BAR: Measure = Measure(64.0, 60.0, 58.0);
    pub const SCORE: Measure = Measure(62.0, 52.0, 50.0);
    /// Three lines.
    pub const MESSAGE: Measure = Measure::always(49.0);
    pub const FIELD: f32 = 92.0;
    pub const CONTROL: f32 = 170.0;
    pub const COMMENT: Measure = Measure::wide(150.0, 140.0);
    pub const REMARK: Measure = Measure::wide(122.0, 108.0);
    pub const EMBLEM: f32 = 76.0;
    pub const BADGE: Measure = Measure(52.0, 40.0, 40.0);
    /// A graph or a picture among things that scroll.
    pub const FIGURE: f32 = 170.0;
    /// A panel beside a board or a list.
    pub const NARROW_SIDE: Measure = Measure::wide(196.0, 168.0);
    pub const LIST_SIDE: Measure = Measure::wide(230.0, 190.0);
    pub const SIDE: Measure = Measure::wide(270.0, 168.0);
    pub const WIDE_SIDE: Measure = Measure::wide(324.0, 236.0);
    /// The least that is left beside the board in a short window.
    pub const COLUMN: f32 = 272.0;
    /// The most room that a page's contents take.
    pub const CURTAIN: Vec2 = vec2(280.0, 400.0);
    pub const NOTICE: Vec2 = vec2(440.0, 400.0);
    pub const LANGUAGES: Vec2 = vec2(440.0, 340.0);
    pub const SMALL_PAGE: Vec2 = vec2(780.0, 520.0);
    pub const SETTINGS_PAGE: Vec2 = vec2(780.0, 700.0);
    pub const PAGE: Vec2 = vec2(1100.0, 560.0);
    pub const MENU_PAGE: Vec2 = vec2(1008.0, 676.0);
    pub const MENU_HEAD: Measure = Measure(200.0, 180.0, 136.0);
    pub const MENU_BUTTON: Vec2 = vec2(400.0, BUTTON);
    pub const MENU_FOOT: Vec2 = vec2(620.0, BUTTON);
    pub const LARGE_PAGE: Vec2 = vec2(1140.0, 720.0);
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const NIGHT: Color32 = hex(0x0b1b2b);
pub const PANEL: Color32 = hex(0x12283d);
pub const LINE: Color32 = hex(0x24425e);
pub const RAISED: Color32 = hex(0x1b3753);
pub const SEA: Color32 = hex(0x1b5a85);
pub const DEEP_SEA: Color32 = hex(0x123f63);
pub const TEXT: Color32 = hex(0xf3ecdc);
pub const DIM: Color32 = hex(0x9db2c4);
/// Act here.
pub const BRASS: Color32 = hex(0xe9b44c);
/// A hit, or an error.
pub const FIRE: Color32 = hex(0xff6b35);
pub const FOAM: Color32 = hex(0xe8f1f5);
pub const GOOD: Color32 = hex(0x5cc8b8);
pub const GRASS: Color32 = hex(0x6f9e63);

// Tints, which multiply a picture's own colours.
pub const WRECK: Color32 = hex(0x66666c);
/// Faint enough for the figures of a heat map to be read over it.
pub const GHOST: Color32 = Color32::from_rgba_premultiplied(96, 102, 108, 118);
pub const SPENT: Color32 = hex(0x66798c);
pub const LEGAL: Color32 = Color32::from_rgba_premultiplied(150, 215, 200, 215);
pub const ILLEGAL: Color32 = Color32::from_rgba_premultiplied(225, 105, 70, 225);
pub const TRAIL: Color32 = Color32::from_rgba_premultiplied(70, 76, 80, 80);
pub const FINISHED_TRAIL: Color32 = Color32::from_rgba_premultiplied(190, 198, 202, 210);
pub const FADED: Color32 = Color32::from_rgba_premultiplied(36, 36, 36, 36);

/// The grey of the sea's picture.
const SEA_GREY: f32 = 0.8;
/// Above this warmth a square is bright, and its number dark. Between, no ink would have enough contrast.
pub const HOT: f32 = 0.94;

pub fn colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn sea(size: Size, square: Square, shade: Shade) -> Color32 {
    let water = SEA.lerp_to_gamma(DEEP_SEA, f32::from(square.col + square.row) / f32::from(size.cols + size.rows));
    match shade {
        Shade::Plain => water,
        Shade::Hovered => water.lerp_to_gamma(FOAM, 0.14),
        Shade::Dark => water.lerp_to_gamma(NIGHT, 0.55),
        Shade::Ring => water.lerp_to_gamma(GOOD, 0.42),
        Shade::Crossing => water.lerp_to_gamma(GOOD, 0.8),
        Shade::Heat { warmth, .. } => heat(warmth),
    }
}

pub fn heat(warmth: f32) -> Color32 {
    match warmth {
        HOT.. => hex(0xcfa145).lerp_to_gamma(BRASS, (warmth - HOT) / (1.0 - HOT)),
        0.5.. => SEA.lerp_to_gamma(hex(0x74683e), (warmth - 0.5) / (HOT - 0.5)),
        _ => hex(0x0f3050).lerp_to_gamma(SEA, warmth / 0.5),
    }
}

pub fn ink_on_heat(warmth: f32) -> Color32 {
    if warmth >= HOT { NIGHT } else { TEXT }
}

/// The tint that turns the sea's picture this colour.
pub fn sea_tint(wanted: Color32) -> Color {
    let [red, green, blue, _] = wanted.to_normalized_gamma_f32().map(|channel| channel / SEA_GREY);
    Color::srgb(red, green, blue)
}

pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

fn dress_egui(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();
        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| {
            (options.input_options.max_click_dist, options.input_options.max_click_duration) = (SLOP, f64::INFINITY);
        });
        context.all_styles_mut(|style| {
            // What lies under a dialog is dimmed by the dialog itself, and nothing here may ask for endless frames.
            style.visuals.disabled_alpha = 1.0;
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
            style.interaction.selectable_labels = false;
            style.text_styles.values_mut().for_each(|font| font.size = size::LEAST_TEXT);
            style.spacing.item_spacing = egui::Vec2::splat(size::SPACE);
            style.spacing.scroll = egui::style::ScrollStyle {
                dormant_handle_opacity: 0.8,
                floating_width: 3.5,
                bar_width: 8.0,
                // With the margin of what scrolls, this keeps the bar clear of any button, even while it is wide.
                floating_allocated_width: 6.0,
                fade: egui::style::ScrollFadeStyle { strength: 0.75, size: 16.0 },
                ..egui::style::ScrollStyle::floating()
            };
            let visuals = &mut style.visuals;
            (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, BRASS));
            (visuals.override_text_color, visuals.selection.bg_fill, visuals.extreme_bg_color) =
                (Some(DIM), SEA, NIGHT);
            (visuals.window_fill, visuals.window_stroke) = (RAISED, Stroke::new(1.0, LINE));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::color::Luminance;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|shade| colour(shade).to_linear().luminance() + 0.05);
        (one / other).max(other / one)
    }

    #[test]
    fn text_meets_wcag_aa() {
        let on_panels = [TEXT, DIM, BRASS, FIRE, GOOD].into_iter().flat_map(|ink| [(ink, NIGHT), (ink, PANEL)]);
        let elsewhere = [(TEXT, RAISED), (DIM, RAISED), (TEXT, SEA), (DIM, DEEP_SEA), (NIGHT, BRASS)];
        let on_heat =
            (0..=100_u8).map(|step| f32::from(step) / 100.0).map(|warmth| (ink_on_heat(warmth), heat(warmth)));
        for (ink, paper) in on_panels.chain(elsewhere).chain(on_heat) {
            assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}: {}", contrast(ink, paper));
        }
    }
}
