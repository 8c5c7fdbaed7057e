//! The window on its desktop: fitted to the monitor, in or out of full screen, and the same next time.

use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::reporting::Ready;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::Step;
use crate::window::shell::viewport;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowMode, WindowResizeConstraints, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use dead_reckoning::store::settings::{Settings, WindowSize};
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_the_monitor).add_systems(Startup, fit_to_monitor);
    // A window manager takes no orders about a window that is not on screen yet.
    let systems =
        (restore_maximised.run_if(resource_added::<Ready>), note_what_the_desktop_did, follow_full_screen_setting);
    app.add_systems(Update, systems.chain().in_set(Step::Show).run_if(resource_exists::<Ready>));
}

/// A phone's width, either way up.
const SMALLEST: Vec2 = Vec2::splat(viewport::SMALLEST.x);
/// Room for a title bar and a task bar, whose real sizes winit does not tell.
const DESKTOP_MARGIN: Vec2 = Vec2::new(32.0, 96.0);
const TITLE_BAR: Vec2 = Vec2::new(0.0, 32.0);
/// How long after a resize the window is looked at. While an edge is dragged, there is no save for each step.
const SETTLING_TIME: Duration = Duration::from_millis(400);

/// The size that the game gave the window. It may suit this monitor only, so it is not saved as the player's choice.
#[derive(Resource, PartialEq)]
struct GivenSize(Option<WindowSize>);

pub fn first_window(world: &World) -> Window {
    let size = wanted_size(world.resource()).as_uvec2();
    Window { resolution: size.into(), resize_constraints: at_least(SMALLEST), ..default() }
}

fn wanted_size(preferences: &Preferences) -> Vec2 {
    let saved = preferences.window_size;
    let WindowSize { width, height } = if is_minimised(saved) { WindowSize::USUAL } else { saved };
    // No graphics card is sure to draw more than 8192 pixels, at twice the density.
    Vec2::new(width.into(), height.into()).clamp(SMALLEST, Vec2::splat(4096.0))
}

/// Windows gives a minimised window the size 0×0, and says that it is not maximised.
fn is_minimised(size: WindowSize) -> bool {
    size.width == 0 || size.height == 0
}

fn at_least(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: size.x, min_height: size.y, ..default() }
}

fn size_of(window: &Window) -> WindowSize {
    WindowSize { width: window.width().round() as u16, height: window.height().round() as u16 }
}

/// A size that fits at all is kept, since the player knows their own desktop best.
fn fitted(wanted: Vec2, monitor: Vec2) -> Vec2 {
    if wanted.cmple(monitor - TITLE_BAR).all() { wanted } else { wanted.min(monitor - DESKTOP_MARGIN) }
}

fn with_winit_window<T>(entity: Entity, look: impl FnOnce(&winit::window::Window) -> Option<T>) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| look(windows.get_window(entity)?))
}

fn fit_to_monitor(
    mut commands: Commands,
    window: Single<(Entity, &mut Window)>,
    preferences: Res<Preferences>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    // Wayland names no monitor yet, and keeps windows within bounds by itself. A bare X server may name one of 1×1.
    let monitor = with_winit_window(entity, |window| window.current_monitor().or(window.primary_monitor()));
    if let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 200) {
        let density = window.scale_factor();
        let room = UVec2::new(monitor.size().width, monitor.size().height).as_vec2() / density;
        let size = fitted(wanted_size(&preferences), room);
        let corner = ((room - size - DESKTOP_MARGIN * Vec2::Y) / 2.0).max(Vec2::ZERO) * density;
        window.resize_constraints = at_least(SMALLEST.min(size));
        window.resolution.set(size.x, size.y);
        window.position.set(IVec2::new(monitor.position().x, monitor.position().y) + corner.as_ivec2());
    }
    window.visible = true;
    commands.insert_resource(GivenSize(Some(size_of(&window))));
}

fn restore_maximised(mut window: Single<&mut Window>, preferences: Res<Preferences>) {
    if preferences.maximised {
        window.set_maximized(true);
    }
}

fn is_full_screen(window: &winit::window::Window) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(answer) = super::x11::is_full_screen(window) {
        return answer;
    }
    window.fullscreen().is_some()
}

/// The player can resize, maximise or leave full screen through the window manager, and the settings follow.
fn note_what_the_desktop_did(
    mut resized: MessageReader<WindowResized>,
    window: Single<(Entity, &Window)>,
    (mut preferences, mut given, jobs): (ResMut<Preferences>, ResMut<GivenSize>, Res<Jobs>),
    mut pause: Local<Option<Job<bool>>>,
    _main_thread: NonSendMarker,
) {
    let (was_resized, setting) = (resized.read().count() > 0, preferences.fullscreen);
    let setting_before = finished(&mut pause);
    // Until the desktop has had time to obey F11, it rightly differs from the setting.
    if pause.is_none() && (was_resized || setting_before == Some(!setting)) {
        *pause = Some(jobs.run(move || {
            std::thread::sleep(SETTLING_TIME);
            setting
        }));
    }
    if pause.is_some() || setting_before.is_none() {
        return;
    }
    let (entity, window) = *window;
    let state = with_winit_window(entity, |window| Some((is_full_screen(window), window.is_maximized())));
    let Some((full_screen, maximised)) = state else { return };
    remember(Observed { size: size_of(window), full_screen, maximised }, &mut preferences, &mut given);
}

/// The window as the desktop has it.
struct Observed {
    size: WindowSize,
    full_screen: bool,
    maximised: bool,
}

fn remember(window: Observed, settings: &mut Settings, given: &mut GivenSize) {
    if is_minimised(window.size) {
        return;
    }
    settings.fullscreen = window.full_screen;
    if window.full_screen {
        return;
    }
    settings.maximised = window.maximised;
    if !window.maximised && given.0 != Some(window.size) {
        settings.window_size = window.size;
        given.0 = None;
    }
}

fn follow_full_screen_setting(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Bevy 0.19 despawns a window along with the monitor that it is linked to, when that is unplugged or its lid closed.
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_keeps_any_size_that_fits() {
        let usual = Vec2::new(1280.0, 800.0);
        assert_eq!(fitted(usual, Vec2::new(1920.0, 1080.0)), usual);
        assert_eq!(fitted(usual, Vec2::new(1366.0, 768.0)), Vec2::new(1280.0, 672.0));
        assert_eq!(fitted(usual, Vec2::new(1920.0, 1080.0) / 1.5), Vec2::new(1248.0, 624.0));
        assert_eq!(fitted(Vec2::new(1366.0, 700.0), Vec2::new(1366.0, 768.0)), Vec2::new(1366.0, 700.0));
    }

    #[test]
    fn minimising_changes_no_setting_and_a_saved_size_of_nothing_is_the_usual_one() {
        let nothing = WindowSize { width: 0, height: 0 };
        let mut before = Settings::default();
        before.maximised = true;
        before.window_size = WindowSize { width: 900, height: 700 };
        let mut settings = before.clone();
        remember(Observed { size: nothing, full_screen: false, maximised: false }, &mut settings, &mut GivenSize(None));
        assert_eq!(settings, before);
        settings.window_size = nothing;
        assert_eq!(wanted_size(&Preferences(settings)), Vec2::new(1280.0, 800.0));
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let survives = |mut world: World| {
            let monitor = world.spawn_empty().id();
            let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
            world.flush();
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(!survives(World::new()), "Bevy has mended this, and the observer can go");
        let mut world = World::new();
        world.add_observer(outlive_the_monitor);
        assert!(survives(world));
    }
}
