//! Splashes, blasts, sinkings and fireworks, as particles. Places are in squares.

use super::particles::Particle;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use std::f32::consts::TAU;

const SMOKE_COLOUR: Color32 = Color32::from_rgba_premultiplied(40, 43, 48, 215);
const FLASH_COLOUR: Color32 = Color32::from_rgb(255, 226, 160);

/// The ship as it was lists and goes under, leaving its wreck.
pub fn sinking(ship: BoardPiece) -> Vec<Particle> {
    let length = ship.art.size_in_squares().x;
    let scale = [Vec2::ONE, Vec2::new(0.92, 0.45)];
    let hull = Particle {
        initial: ship,
        drift: Vec2::Y * 0.12,
        spin: 0.7 / (length + 1.0),
        scale_range: scale,
        lifetime: 1.3,
        age: 0.0,
    };
    let bubble = |square: u8| {
        let at = ship.centre + Vec2::from_angle(ship.angle) * (f32::from(square) - (length - 1.0) / 2.0);
        Particle::new(Art::Ripple, at, theme::HIGHLIGHT, [0.15, 0.65], 0.7).with_delay(0.35)
    };
    (0..length as u8).map(bubble).chain([hull]).collect()
}

pub fn wake(boat: BoardPiece) -> [Particle; 2] {
    let ahead = Vec2::from_angle(boat.angle);
    [-1.0, 1.0].map(|side| {
        let stern = boat.centre - ahead * 0.42 + ahead.perp() * side * 0.12;
        Particle::new(
            Art::Puff,
            stern,
            theme::HIGHLIGHT.gamma_multiply(0.45),
            [0.14, 0.3],
            0.55,
        )
        .with_drift(ahead.perp() * side * 0.22)
    })
}

pub fn burst(art: Art, at: Vec2, tint: Color32, reach: f32) -> Vec<Particle> {
    let spark = |index: u8| {
        let outwards =
            Vec2::from_angle(f32::from(index) * TAU / 9.0 + at.x + at.y) * reach * (0.7 + 0.15 * f32::from(index % 3));
        Particle {
            spin: 2.0,
            ..Particle::new(art, at, tint, [0.3 * reach.sqrt(), 0.1], 0.4 + 0.2 * reach.min(2.5)).with_drift(outwards)
        }
    };
    (0..9).map(spark).collect()
}

pub fn splash(at: Vec2) -> Vec<Particle> {
    let rings =
        [0.0, 0.14].map(|delay| Particle::new(Art::Ripple, at, theme::HIGHLIGHT, [0.1, 0.7], 0.55).with_delay(delay));
    [
        &rings[..],
        &[Particle::new(Art::Puff, at, theme::HIGHLIGHT, [0.7, 0.3], 0.3)],
        &burst(Art::Puff, at, theme::HIGHLIGHT, 0.5),
    ]
    .concat()
}

pub fn smoke(at: Vec2) -> Vec<Particle> {
    let puff = |index: u8| {
        let wind = Vec2::new(0.25 + 0.14 * f32::from(index % 3), -0.55 - 0.1 * f32::from(index));
        Particle::new(Art::Puff, at, SMOKE_COLOUR, [0.4, 1.1], 0.8)
            .with_drift(wind)
            .with_delay(0.06 + 0.08 * f32::from(index))
    };
    (0..4).map(puff).collect()
}

pub fn blast(at: Vec2) -> Vec<Particle> {
    let fire = [
        Particle::new(Art::Puff, at, theme::DANGER, [0.8, 2.0], 0.4),
        Particle::new(Art::Puff, at, FLASH_COLOUR, [1.3, 0.5], 0.25),
    ];
    [&fire[..], &smoke(at), &burst(Art::Star, at, FLASH_COLOUR, 0.9)].concat()
}

/// A circle that draws the eye to a square.
pub fn ripple(at: Vec2, radius: f32) -> Vec<Particle> {
    [0.0, 0.15]
        .map(|delay| Particle::new(Art::Ripple, at, theme::POSITIVE, [0.3, radius], 0.7).with_delay(delay))
        .into()
}

/// A diamond that spreads from a buoy to its ring.
pub fn sonar_ping(at: Vec2, reading: u8) -> Vec<Particle> {
    let scales = [0.3, f32::from(reading)].map(|radius| 2.0 * radius / Art::SonarPing.size_in_squares().x);
    [0.0, 0.15]
        .map(|delay| Particle::new(Art::SonarPing, at, theme::POSITIVE, scales, 0.7).with_delay(delay))
        .into()
}

pub fn fireworks(around: Vec2, reach: f32) -> Vec<Particle> {
    let rocket = |index: u8| {
        let at = around + Vec2::from_angle(f32::from(index) * 2.4) * reach * 0.8;
        let tint = [theme::BRASS, theme::POSITIVE, theme::HIGHLIGHT][usize::from(index % 3)];
        burst(Art::Star, at, tint, reach * 0.7)
            .into_iter()
            .map(move |spark| spark.with_delay(0.15 + 0.16 * f32::from(index)))
    };
    (0..6).flat_map(rocket).collect()
}

/// Smoke rolls over a beaten fleet.
pub fn defeat_smoke(whole: Vec2) -> Vec<Particle> {
    let size = whole.min_element() / 4.0;
    let cloud = |index: u8| {
        let at = whole / 2.0 + Vec2::from_angle(f32::from(index) * 2.4) * whole * 0.09 * f32::from(index).sqrt();
        Particle::new(Art::Puff, at, SMOKE_COLOUR, [size, size * 2.0], 1.5)
            .with_drift(Vec2::new(0.3, -0.4) * size)
            .with_delay(0.07 * f32::from(index))
    };
    (0..10).map(cloud).collect()
}
