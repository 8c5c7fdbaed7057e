//! The camera, the window's icon, and what egui is told of the window and its input.

use super::{
    art::{Art, Raster, rasterise},
    gestures::{Gesture, Gestures, KeyPress},
    input::Reach,
    layout::Viewport,
    states::{Pause, Step},
    theme,
};
use bevy::{
    asset::AssetEventSystems,
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowCreated,
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPostUpdateSet, PrimaryEguiContext, egui, helpers};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::colour(theme::NIGHT)));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise a new glyph reaches the screen a frame after its text, and on a still screen that frame never comes.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (fit_camera, set_icon).in_set(Step::Show));
    // Before a key has any effect: the Enter that brings the curtain down must not also lift it.
    app.add_systems(Update, feed_egui.after(Step::Gather).before(Step::Input));
}

fn spawn_camera(mut commands: Commands) {
    // The art is smoothed when it is rasterised, and multisampling would halve a software renderer's frame rate.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, PrimaryEguiContext));
}

/// One world unit is one of egui's points, from the top left corner.
fn fit_camera(viewport: Res<Viewport>, mut projection: Single<&mut Projection>) {
    **projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: viewport.size.x, height: viewport.size.y },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}

/// Replaces bevy_egui's input with this frame's gestures. That also drops the modifier event that it sends every
/// frame, which would keep egui repainting for ever.
fn feed_egui(
    mut input: Single<&mut EguiInput>,
    gestures: Res<Gestures>,
    viewport: Res<Viewport>,
    reach: Reach,
    pause: Option<Res<State<Pause>>>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.size));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(viewport.pixels_per_point);
    input.focused = true;
    let board_has_the_keys = pause.is_some() && !reach.is_covered();
    let is_for_egui = |key: &egui::Key| {
        use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space, Tab};
        !(board_has_the_keys && matches!(key, Tab | Enter | Space | ArrowUp | ArrowDown | ArrowLeft | ArrowRight))
    };
    input.events.clear();
    for gesture in &gestures.now {
        let click = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        match *gesture {
            Gesture::Moved(at) => input.events.push(egui::Event::PointerMoved(at)),
            Gesture::Left => input.events.push(egui::Event::PointerGone),
            Gesture::Press { button: MouseButton::Left, at, .. } => input.events.push(click(at, true)),
            Gesture::Release { button: MouseButton::Left, at } => input.events.push(click(at, false)),
            Gesture::Key(ref press) if let Some(key) = egui_key(press).filter(is_for_egui) => {
                let modifiers = egui::Modifiers { shift: press.shift && key == egui::Key::Tab, ..default() };
                input.events.extend([true, false].map(|pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                }));
            }
            _ => {}
        }
    }
}

/// The number row goes by position, since some layouts need Shift for its digits.
fn egui_key(press: &KeyPress) -> Option<egui::Key> {
    // On a button, a letter is a toggle or a way to another screen.
    if press.repeat && press.text().is_some() {
        return None;
    }
    let by_position = helpers::bevy_to_egui_physical_key(&press.code);
    let is_digit = by_position.is_some_and(|key| key.name().parse::<u8>().is_ok()) && press.text().is_some();
    helpers::bevy_to_egui_key(&press.key).filter(|_| !is_digit).or(by_position)
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let Raster { width, height, rgba } = rasterise(Art::Icon, 64);
        let icon = winit::window::Icon::from_rgba(rgba, width, height).ok();
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(created.window).map(|window| window.set_window_icon(icon)));
    }
}
