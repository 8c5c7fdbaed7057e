//! The particles that make up each visual effect, such as a splash or a blast. A game passes them to an
//! `EffectEmitter`.
//!
//! Positions and distances are in squares, and times in seconds. The numbers only decide how an effect looks. Nothing
//! here is random: particles differ by their index. The last two arguments of [`Particle::new`] are the particle's
//! scale at its start and its end, and its lifetime.

use super::particles::Particle;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use std::f32::consts::TAU;

const SMOKE_COLOUR: Color32 = Color32::from_rgba_premultiplied(40, 43, 48, 215);
const FLASH_COLOUR: Color32 = Color32::from_rgb(255, 226, 160);
/// In radians. Points that are each turned by this much from the last spread evenly around a centre.
const GOLDEN_ANGLE: f32 = 2.4;
/// When each of the two rings of a ripple or a sonar ping appears.
const RING_DELAYS: [f32; 2] = [0.0, 0.15];

/// A copy of the intact ship that tilts, shrinks and fades to reveal its wreck, with a bubble on each of its squares.
pub fn sinking(ship: BoardPiece) -> Vec<Particle> {
    let length = ship.art.size_in_squares().x;
    let mut particles = Vec::new();

    for square_index in 0..length as u8 {
        let distance_from_centre = f32::from(square_index) - (length - 1.0) / 2.0;
        let position = ship.centre + Vec2::from_angle(ship.angle) * distance_from_centre;
        let bubble = Particle::new(Art::Ripple, position, theme::HIGHLIGHT, [0.15, 0.65], 0.7);
        particles.push(bubble.with_delay(0.35));
    }

    let hull = Particle {
        initial: ship,
        drift: Vec2::Y * 0.12,
        spin: 0.7 / (length + 1.0),
        start_scale: Vec2::ONE,
        end_scale: Vec2::new(0.92, 0.45),
        lifetime: 1.3,
        age: 0.0,
    };
    particles.push(hull);
    particles
}

/// One frame of a moving boat's wake: a puff of foam that drifts out from each side of its stern.
pub fn wake(boat: BoardPiece) -> [Particle; 2] {
    let forward = Vec2::from_angle(boat.angle);
    let tint = theme::HIGHLIGHT.gamma_multiply(0.45);
    [-1.0, 1.0].map(|side| {
        let outward = forward.perp() * side;
        let position = boat.centre - forward * 0.42 + outward * 0.12;
        Particle::new(Art::Puff, position, tint, [0.14, 0.3], 0.55).with_drift(outward * 0.22)
    })
}

/// A ring of spinning sparks that fly out from `centre` to about `radius`.
pub fn burst(art: Art, centre: Vec2, tint: Color32, radius: f32) -> Vec<Particle> {
    const SPARK_COUNT: u8 = 9;
    let start_scale = 0.3 * radius.sqrt();
    let lifetime = 0.4 + 0.2 * radius.min(2.5);

    let mut sparks = Vec::new();
    for index in 0..SPARK_COUNT {
        // The position is added to the angle so that bursts on different squares do not look alike.
        let angle = f32::from(index) * TAU / f32::from(SPARK_COUNT) + centre.x + centre.y;
        let fraction_of_radius = 0.7 + 0.15 * f32::from(index % 3);
        sparks.push(Particle {
            drift: Vec2::from_angle(angle) * radius * fraction_of_radius,
            spin: 2.0,
            ..Particle::new(art, centre, tint, [start_scale, 0.1], lifetime)
        });
    }
    sparks
}

/// A shell that falls in the water: two rings, a column of water, and spray.
pub fn splash(centre: Vec2) -> Vec<Particle> {
    let ring = Particle::new(Art::Ripple, centre, theme::HIGHLIGHT, [0.1, 0.7], 0.55);
    let column = Particle::new(Art::Puff, centre, theme::HIGHLIGHT, [0.7, 0.3], 0.3);

    let mut particles = vec![ring, ring.with_delay(0.14), column];
    particles.extend(burst(Art::Puff, centre, theme::HIGHLIGHT, 0.5));
    particles
}

/// Puffs of smoke that rise from `centre` one after another, and blow to the right.
pub fn smoke(centre: Vec2) -> Vec<Particle> {
    const PUFF_COUNT: u8 = 4;

    let mut puffs = Vec::new();
    for index in 0..PUFF_COUNT {
        let wind = Vec2::new(0.25 + 0.14 * f32::from(index % 3), -0.55 - 0.1 * f32::from(index));
        let delay = 0.06 + 0.08 * f32::from(index);
        let puff = Particle::new(Art::Puff, centre, SMOKE_COLOUR, [0.4, 1.1], 0.8);
        puffs.push(puff.with_drift(wind).with_delay(delay));
    }
    puffs
}

/// A shell that hits a ship: a fireball, a flash, smoke and sparks.
pub fn blast(centre: Vec2) -> Vec<Particle> {
    let fireball = Particle::new(Art::Puff, centre, theme::DANGER, [0.8, 2.0], 0.4);
    let flash = Particle::new(Art::Puff, centre, FLASH_COLOUR, [1.3, 0.5], 0.25);

    let mut particles = vec![fireball, flash];
    particles.extend(smoke(centre));
    particles.extend(burst(Art::Star, centre, FLASH_COLOUR, 0.9));
    particles
}

/// Two spreading circles that draw the eye to a square.
pub fn ripple(centre: Vec2, radius: f32) -> Vec<Particle> {
    let ring = Particle::new(Art::Ripple, centre, theme::POSITIVE, [0.3, radius], 0.7);
    RING_DELAYS.map(|delay| ring.with_delay(delay)).into()
}

/// Two diamonds that spread from a buoy to the squares that are `reading` steps away from it.
pub fn sonar_ping(centre: Vec2, reading: u8) -> Vec<Particle> {
    let scale_for_radius = |radius: f32| 2.0 * radius / Art::SonarPing.size_in_squares().x;
    let scales = [scale_for_radius(0.3), scale_for_radius(f32::from(reading))];

    let ring = Particle::new(Art::SonarPing, centre, theme::POSITIVE, scales, 0.7);
    RING_DELAYS.map(|delay| ring.with_delay(delay)).into()
}

/// Bursts of stars in three colours that go off one after another, at about `radius` from `centre`.
pub fn fireworks(centre: Vec2, radius: f32) -> Vec<Particle> {
    const BURST_COUNT: u8 = 6;
    const COLOURS: [Color32; 3] = [theme::BRASS, theme::POSITIVE, theme::HIGHLIGHT];

    let mut sparks = Vec::new();
    for index in 0..BURST_COUNT {
        let position = centre + Vec2::from_angle(f32::from(index) * GOLDEN_ANGLE) * radius * 0.8;
        let tint = COLOURS[usize::from(index) % COLOURS.len()];
        let delay = 0.15 + 0.16 * f32::from(index);
        for spark in burst(Art::Star, position, tint, radius * 0.7) {
            sparks.push(spark.with_delay(delay));
        }
    }
    sparks
}

/// Clouds of smoke that spiral out from the middle of a board whose fleet has been sunk.
pub fn defeat_smoke(board_size: Vec2) -> Vec<Particle> {
    const CLOUD_COUNT: u8 = 10;
    let scale = board_size.min_element() / 4.0;
    let wind = Vec2::new(0.3, -0.4) * scale;

    let mut clouds = Vec::new();
    for index in 0..CLOUD_COUNT {
        let index = f32::from(index);
        let offset = Vec2::from_angle(index * GOLDEN_ANGLE) * board_size * 0.09 * index.sqrt();
        let position = board_size / 2.0 + offset;
        let cloud = Particle::new(Art::Puff, position, SMOKE_COLOUR, [scale, scale * 2.0], 1.5);
        clouds.push(cloud.with_drift(wind).with_delay(0.07 * index));
    }
    clouds
}
