//! The answer to each action: a shell's arc, a splash, a blast, a sinking, a wake, an ending.

use super::{
    board::ABOVE_BOARDS,
    particles::{Emitter, Particle},
};
use crate::{
    play::event::{Call, Event},
    rules::{answer::Answer, sail::Ending},
    window::{
        art::{Art, Picture},
        layout::Layout,
        playback::{Flight, Landed, Playback},
        scene::{Piece, Role, Scene, centre_of, sail::resting_place},
        states::Step,
        theme,
    },
};
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use std::f32::consts::{PI, TAU};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_shell);
    app.add_systems(Update, (fly_shell, leave_wake, answer_landings).in_set(Step::Show));
}

const SMOKE: Color32 = Color32::from_rgba_premultiplied(40, 43, 48, 215);
const FLASH: Color32 = Color32::from_rgb(255, 226, 160);

#[derive(Component)]
struct Shell;

fn spawn_shell(mut commands: Commands) {
    commands.spawn((Shell, Picture { art: Art::Shell, board: Role::Main }, Visibility::Hidden));
}

fn fly_shell(
    playback: Res<Playback>,
    layout: Res<Layout>,
    shell: Single<(&mut Transform, &mut Visibility), With<Shell>>,
) {
    let (mut transform, mut visibility) = shell.into_inner();
    let (Some((&Flight::Shell { square, incoming }, progress)), Some(main)) = (playback.in_flight(), layout.main)
    else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    let (from, to) = match layout.side {
        Some(side) if incoming => (main.view.center(), side.rect(square).center()),
        Some(side) => (side.view.center(), main.rect(square).center()),
        None => (main.view.center_bottom(), main.rect(square).center()),
    };
    let at = |progress: f32| from.lerp(to, progress) - egui::Vec2::Y * from.distance(to) * progress * (1.0 - progress);
    let (here, heading) = (at(progress), (at(progress + 0.01) - at(progress)).angle());
    let size = main.square.clamp(30.0, 56.0) * (0.7 + 0.5 * (progress * PI).sin());
    *transform = super::place(Vec2::new(here.x, here.y), heading, ABOVE_BOARDS).with_scale(Vec3::new(size, size, 1.0));
    *visibility = Visibility::Visible;
}

fn leave_wake(playback: Res<Playback>, scene: Res<Scene>, mut emitter: Emitter) {
    let boat = scene.main.iter().flat_map(|board| &board.pieces).find(|piece| piece.art == Art::Boat);
    if let (Some((Flight::Boat { .. }, _)), Some(boat)) = (playback.in_flight(), boat) {
        let ahead = Vec2::from_angle(boat.angle);
        let foam = |side: f32| {
            let stern = boat.centre - ahead * 0.42 + ahead.perp() * side * 0.12;
            Particle::new(Art::Puff, stern, theme::FOAM.gamma_multiply(0.45), [0.14, 0.3], 0.55)
                .drifting(ahead.perp() * side * 0.22)
        };
        emitter.emit(Role::Main, [foam(-1.0), foam(1.0)]);
    }
}

fn answer_landings(mut landed: MessageReader<Landed>, scene: Res<Scene>, mut emitter: Emitter) {
    for Landed { event, flight } in landed.read() {
        let role = if matches!(flight, Flight::Shell { incoming: true, .. }) { Role::Side } else { Role::Main };
        let Some(board) = scene.board(role) else { continue };
        let whole = Vec2::new(board.cells.size().cols.into(), board.cells.size().rows.into());
        let particles = match (event, flight) {
            (Event::Called(Call { square, buoy: Some(reading), .. }), _) => {
                [splash(centre_of(*square)), ping(centre_of(*square), *reading)].concat()
            }
            (Event::Called(call), _) => strike(centre_of(call.square), call.answer, &board.pieces),
            (Event::Fired { shot, .. }, _) => strike(centre_of(shot.square), shot.answer, &board.pieces),
            (Event::Won { .. }, _) if role == Role::Side => pall(whole),
            (Event::Won { .. } | Event::HuntOver, _) => fireworks(whole / 2.0, whole.min_element() / 3.0),
            (Event::Ended(Ending::Safe), Flight::Boat { leg, .. }) => fireworks(centre_of(leg.ship.square), 1.2),
            (Event::Ended(Ending::Sunk), Flight::Boat { leg, .. }) => {
                [splash(resting_place(leg.ship)), smoke(resting_place(leg.ship))].concat()
            }
            (Event::Sailed(_, square), Flight::Boat { from, leg }) if from.aboard != leg.ship.aboard => {
                burst(Art::Star, centre_of(*square), theme::BRASS, 0.8)
            }
            (Event::Undone(square) | Event::Restarted(square), _) => {
                vec![Particle::new(Art::Ring, centre_of(*square), theme::FOAM, [0.7, 0.3], 0.3)]
            }
            _ => continue,
        };
        emitter.emit(role, particles);
    }
}

fn strike(at: Vec2, answer: Answer, pieces: &[Piece]) -> Vec<Particle> {
    let Answer::Sunk(berth) = answer else {
        return if answer.is_hit() { blast(at) } else { splash(at) };
    };
    let centre = centre_of(berth.first()).midpoint(centre_of(berth.last()));
    let wreck = pieces.iter().find(|piece| matches!(piece.art, Art::Ship(..)) && piece.centre == centre);
    // The ship as it was lists and goes under, leaving its wreck.
    let sinking = wreck.map(|&wreck| Particle {
        from: Piece { tint: Color32::WHITE, ..wreck },
        drift: Vec2::Y * 0.12,
        spin: 0.7 / f32::from(berth.length() + 1),
        scale: [Vec2::ONE, Vec2::new(0.92, 0.45)],
        seconds: 1.3,
        age: 0.0,
    });
    let bubbles = berth
        .squares()
        .map(|square| Particle::new(Art::Ring, centre_of(square), theme::FOAM, [0.15, 0.65], 0.7).after(0.35));
    blast(at).into_iter().chain(sinking).chain(bubbles).collect()
}

fn burst(art: Art, at: Vec2, tint: Color32, reach: f32) -> Vec<Particle> {
    let spark = |index: u8| {
        let outwards =
            Vec2::from_angle(f32::from(index) * TAU / 9.0 + at.x + at.y) * reach * (0.7 + 0.15 * f32::from(index % 3));
        Particle {
            spin: 2.0,
            ..Particle::new(art, at, tint, [0.3 * reach.sqrt(), 0.1], 0.4 + 0.2 * reach.min(2.5)).drifting(outwards)
        }
    };
    (0..9).map(spark).collect()
}

fn splash(at: Vec2) -> Vec<Particle> {
    let rings = [0.0, 0.14].map(|delay| Particle::new(Art::Ring, at, theme::FOAM, [0.1, 0.7], 0.55).after(delay));
    [&rings[..], &[Particle::new(Art::Puff, at, theme::FOAM, [0.7, 0.3], 0.3)], &burst(Art::Puff, at, theme::FOAM, 0.5)]
        .concat()
}

fn smoke(at: Vec2) -> Vec<Particle> {
    let puff = |index: u8| {
        let wind = Vec2::new(0.25 + 0.14 * f32::from(index % 3), -0.55 - 0.1 * f32::from(index));
        Particle::new(Art::Puff, at, SMOKE, [0.4, 1.1], 0.8).drifting(wind).after(0.06 + 0.08 * f32::from(index))
    };
    (0..4).map(puff).collect()
}

fn blast(at: Vec2) -> Vec<Particle> {
    let fire = [
        Particle::new(Art::Puff, at, theme::FIRE, [0.8, 2.0], 0.4),
        Particle::new(Art::Puff, at, FLASH, [1.3, 0.5], 0.25),
    ];
    [&fire[..], &smoke(at), &burst(Art::Star, at, FLASH, 0.9)].concat()
}

/// A ring that spreads as far as the nearest ship.
fn ping(at: Vec2, reading: u8) -> Vec<Particle> {
    [0.0, 0.15]
        .map(|delay| Particle::new(Art::Ring, at, theme::GOOD, [0.3, f32::from(reading).min(4.0)], 0.7).after(delay))
        .into()
}

fn fireworks(around: Vec2, reach: f32) -> Vec<Particle> {
    let rocket = |index: u8| {
        let at = around + Vec2::from_angle(f32::from(index) * 2.4) * reach * 0.8;
        let tint = [theme::BRASS, theme::GOOD, theme::FOAM][usize::from(index % 3)];
        burst(Art::Star, at, tint, reach * 0.7)
            .into_iter()
            .map(move |spark| spark.after(0.15 + 0.16 * f32::from(index)))
    };
    (0..6).flat_map(rocket).collect()
}

/// Smoke rolls over a beaten fleet.
fn pall(whole: Vec2) -> Vec<Particle> {
    let size = whole.min_element() / 4.0;
    let cloud = |index: u8| {
        let at = whole / 2.0 + Vec2::from_angle(f32::from(index) * 2.4) * whole * 0.09 * f32::from(index).sqrt();
        Particle::new(Art::Puff, at, SMOKE, [size, size * 2.0], 1.5)
            .drifting(Vec2::new(0.3, -0.4) * size)
            .after(0.07 * f32::from(index))
    };
    (0..10).map(cloud).collect()
}
