//! The window on its desktop: fitted to the monitor, in or out of full screen, and the same next time.

use crate::window::app::announcements::WindowReady;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::FrameSet;
use crate::window::app::viewport;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowMode, WindowResizeConstraints, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use dead_reckoning::store::settings::{Settings, WindowSize};
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_monitor_linked).add_systems(Startup, fit_to_monitor);
    // A window manager takes no orders about a window that is not on screen yet.
    let systems = (
        restore_maximised.run_if(resource_added::<WindowReady>),
        track_window_manager_changes,
        apply_full_screen_setting,
    );
    app.add_systems(
        Update,
        systems
            .chain()
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<WindowReady>),
    );
}

/// A phone's width, either way up.
const MIN_WINDOW_SIZE: Vec2 = Vec2::splat(viewport::MIN_PAGE_SIZE.x);
/// Room for a title bar and a task bar, whose real sizes winit does not tell.
const DESKTOP_MARGIN: Vec2 = Vec2::new(32.0, 96.0);
const TITLE_BAR: Vec2 = Vec2::new(0.0, 32.0);
/// How long after a resize the window is looked at. While an edge is dragged, there is no save for each step.
const RESIZE_DEBOUNCE: Duration = Duration::from_millis(400);

/// The size that the game gave the window. It may suit this monitor only, so it is not saved as the player's choice.
#[derive(Resource, PartialEq)]
struct AutoFittedSize(Option<WindowSize>);

pub fn initial_window(world: &World) -> Window {
    let size = preferred_size(world.resource()).as_uvec2();
    Window {
        resolution: size.into(),
        resize_constraints: min_size_constraints(MIN_WINDOW_SIZE),
        ..default()
    }
}

fn preferred_size(preferences: &CurrentSettings) -> Vec2 {
    let saved = preferences.window_size;
    let WindowSize { width, height } = if is_minimised(saved) {
        WindowSize::DEFAULT
    } else {
        saved
    };
    // No graphics card is sure to draw more than 8192 pixels, at twice the density.
    Vec2::new(width.into(), height.into()).clamp(MIN_WINDOW_SIZE, Vec2::splat(4096.0))
}

/// Windows gives a minimised window the size 0×0, and says that it is not maximised.
fn is_minimised(size: WindowSize) -> bool {
    size.width == 0 || size.height == 0
}

fn min_size_constraints(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints {
        min_width: size.x,
        min_height: size.y,
        ..default()
    }
}

fn window_size_of(window: &Window) -> WindowSize {
    WindowSize {
        width: window.width().round() as u16,
        height: window.height().round() as u16,
    }
}

/// A size that fits at all is kept, since the player knows their own desktop best.
fn fit_size_to_monitor(wanted: Vec2, monitor: Vec2) -> Vec2 {
    if wanted.cmple(monitor - TITLE_BAR).all() {
        wanted
    } else {
        wanted.min(monitor - DESKTOP_MARGIN)
    }
}

fn with_winit_window<T>(entity: Entity, look: impl FnOnce(&winit::window::Window) -> Option<T>) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| look(windows.get_window(entity)?))
}

fn fit_to_monitor(
    mut commands: Commands,
    window: Single<(Entity, &mut Window)>,
    preferences: Res<CurrentSettings>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    // Wayland names no monitor yet, and keeps windows within bounds by itself. A bare X server may name one of 1×1.
    let monitor = with_winit_window(entity, |window| window.current_monitor().or(window.primary_monitor()));
    if let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 200) {
        let density = window.scale_factor();
        let room = UVec2::new(monitor.size().width, monitor.size().height).as_vec2() / density;
        let size = fit_size_to_monitor(preferred_size(&preferences), room);
        let corner = ((room - size - DESKTOP_MARGIN * Vec2::Y) / 2.0).max(Vec2::ZERO) * density;
        window.resize_constraints = min_size_constraints(MIN_WINDOW_SIZE.min(size));
        window.resolution.set(size.x, size.y);
        window
            .position
            .set(IVec2::new(monitor.position().x, monitor.position().y) + corner.as_ivec2());
    }
    window.visible = true;
    commands.insert_resource(AutoFittedSize(Some(window_size_of(&window))));
}

fn restore_maximised(mut window: Single<&mut Window>, preferences: Res<CurrentSettings>) {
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
fn track_window_manager_changes(
    mut resized: MessageReader<WindowResized>,
    window: Single<(Entity, &Window)>,
    (mut preferences, mut given, jobs): (ResMut<CurrentSettings>, ResMut<AutoFittedSize>, Res<JobRunner>),
    mut pause: Local<Option<Job<bool>>>,
    _main_thread: NonSendMarker,
) {
    let (was_resized, setting) = (resized.read().count() > 0, preferences.fullscreen);
    let setting_before = take_result(&mut pause);
    // Until the desktop has had time to obey F11, it rightly differs from the setting.
    if pause.is_none() && (was_resized || setting_before == Some(!setting)) {
        *pause = Some(jobs.spawn(move || {
            std::thread::sleep(RESIZE_DEBOUNCE);
            setting
        }));
    }
    if pause.is_some() || setting_before.is_none() {
        return;
    }
    let (entity, window) = *window;
    let state = with_winit_window(entity, |window| Some((is_full_screen(window), window.is_maximized())));
    let Some((full_screen, maximised)) = state else { return };
    copy_to_settings(
        ObservedWindow {
            size: window_size_of(window),
            full_screen,
            maximised,
        },
        &mut preferences,
        &mut given,
    );
}

/// The window as the desktop has it.
struct ObservedWindow {
    size: WindowSize,
    full_screen: bool,
    maximised: bool,
}

fn copy_to_settings(window: ObservedWindow, settings: &mut Settings, given: &mut AutoFittedSize) {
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

fn apply_full_screen_setting(preferences: Res<CurrentSettings>, mut window: Single<&mut Window>) {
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
fn on_monitor_linked(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_keeps_any_size_that_fits() {
        let usual = Vec2::new(1280.0, 800.0);
        assert_eq!(fit_size_to_monitor(usual, Vec2::new(1920.0, 1080.0)), usual);
        assert_eq!(
            fit_size_to_monitor(usual, Vec2::new(1366.0, 768.0)),
            Vec2::new(1280.0, 672.0)
        );
        assert_eq!(
            fit_size_to_monitor(usual, Vec2::new(1920.0, 1080.0) / 1.5),
            Vec2::new(1248.0, 624.0)
        );
        assert_eq!(
            fit_size_to_monitor(Vec2::new(1366.0, 700.0), Vec2::new(1366.0, 768.0)),
            Vec2::new(1366.0, 700.0)
        );
    }

    #[test]
    fn minimising_changes_no_setting_and_a_saved_size_of_nothing_is_the_usual_one() {
        let nothing = WindowSize { width: 0, height: 0 };
        let mut before = Settings::default();
        before.maximised = true;
        before.window_size = WindowSize {
            width: 900,
            height: 700,
        };
        let mut settings = before.clone();
        copy_to_settings(
            ObservedWindow {
                size: nothing,
                full_screen: false,
                maximised: false,
            },
            &mut settings,
            &mut AutoFittedSize(None),
        );
        assert_eq!(settings, before);
        settings.window_size = nothing;
        assert_eq!(preferred_size(&CurrentSettings(settings)), Vec2::new(1280.0, 800.0));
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
        world.add_observer(on_monitor_linked);
        assert!(survives(world));
    }
}
