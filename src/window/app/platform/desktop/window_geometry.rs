//! The window's size, position and full-screen state on a desktop, which are saved in the settings for the next run.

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
use winit::monitor::MonitorHandle;

/// Fits the window to its monitor at startup, and from then on keeps the window and the settings in step.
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

/// The smallest window, in logical pixels. It is as wide as the narrowest page, whichever way up that is.
const MIN_WINDOW_SIZE: Vec2 = Vec2::splat(viewport::MIN_PAGE_SIZE.x);
/// The largest size that is restored, in logical pixels. No graphics card is sure to draw more than 8192 physical
/// pixels, and a dense screen has two of those to a logical one.
const MAX_WINDOW_SIZE: Vec2 = Vec2::splat(4096.0);
/// The space that is left for a title bar and a task bar, whose real sizes winit does not tell.
const DESKTOP_MARGIN: Vec2 = Vec2::new(32.0, 96.0);
/// The space that a title bar alone is assumed to take.
const TITLE_BAR: Vec2 = Vec2::new(0.0, 32.0);
/// A monitor whose height in pixels is no more than this is not a real one. A bare X server may report one of 1×1.
const MAX_DUMMY_MONITOR_HEIGHT: u32 = 200;
/// How long after a resize the window is examined, so that dragging an edge does not save the settings at each step.
const RESIZE_DEBOUNCE: Duration = Duration::from_millis(400);

/// The size that the game gave the window at startup. It may suit this monitor only, so it is not saved as the player's
/// choice. It is `None` once the player has chosen another size.
#[derive(Resource)]
struct AutoFittedSize(Option<WindowSize>);

/// The window as it is created, at the size in the settings.
pub fn initial_window(world: &World) -> Window {
    let size = preferred_size(world.resource::<CurrentSettings>());
    Window {
        resolution: size.as_uvec2().into(),
        resize_constraints: min_size_constraints(MIN_WINDOW_SIZE),
        ..default()
    }
}

/// The size in the settings, in logical pixels, corrected if no window should have it.
fn preferred_size(settings: &CurrentSettings) -> Vec2 {
    let size = if is_minimised(settings.window_size) {
        WindowSize::DEFAULT
    } else {
        settings.window_size
    };
    Vec2::new(size.width.into(), size.height.into()).clamp(MIN_WINDOW_SIZE, MAX_WINDOW_SIZE)
}

/// Whether this is the size of a minimised window. Windows gives one the size 0×0, and says that it is not maximised.
fn is_minimised(size: WindowSize) -> bool {
    size.width == 0 || size.height == 0
}

fn min_size_constraints(min_size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints {
        min_width: min_size.x,
        min_height: min_size.y,
        ..default()
    }
}

fn window_size_of(window: &Window) -> WindowSize {
    WindowSize {
        width: window.width().round() as u16,
        height: window.height().round() as u16,
    }
}

/// Shrinks a size that is too large for a monitor. One that fits at all is kept, since players know their own desktops.
fn fit_size_to_monitor(size: Vec2, monitor_size: Vec2) -> Vec2 {
    let space = monitor_size - TITLE_BAR;
    if size.x <= space.x && size.y <= space.y {
        size
    } else {
        size.min(monitor_size - DESKTOP_MARGIN)
    }
}

/// Calls `read` with winit's window for an entity. `None` if there is none, as on any thread but the main one.
fn with_winit_window<T>(entity: Entity, read: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(entity)?;
        Some(read(window))
    })
}

/// The monitor that a window is on. `None` under Wayland, which names none yet and keeps windows within bounds itself.
fn monitor_of(entity: Entity) -> Option<MonitorHandle> {
    let monitor = with_winit_window(entity, |window| window.current_monitor().or(window.primary_monitor())).flatten();
    monitor.filter(|monitor| monitor.size().height > MAX_DUMMY_MONITOR_HEIGHT)
}

/// At startup, fits the window to its monitor, and then shows it.
fn fit_to_monitor(
    mut commands: Commands,
    window: Single<(Entity, &mut Window)>,
    settings: Res<CurrentSettings>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if let Some(monitor) = monitor_of(entity) {
        centre_on_monitor(&mut window, preferred_size(&settings), &monitor);
    }
    window.visible = true;
    commands.insert_resource(AutoFittedSize(Some(window_size_of(&window))));
}

/// Gives the window as much of `preferred_size` as fits, and centres it in the space above the task bar.
fn centre_on_monitor(window: &mut Window, preferred_size: Vec2, monitor: &MonitorHandle) {
    // Sizes are in logical pixels, and positions in physical ones.
    let scale_factor = window.scale_factor();
    let monitor_size = UVec2::new(monitor.size().width, monitor.size().height).as_vec2() / scale_factor;
    let size = fit_size_to_monitor(preferred_size, monitor_size);
    window.resize_constraints = min_size_constraints(MIN_WINDOW_SIZE.min(size));
    window.resolution.set(size.x, size.y);

    let spare_space = monitor_size - size - DESKTOP_MARGIN * Vec2::Y;
    let offset = (spare_space / 2.0).max(Vec2::ZERO) * scale_factor;
    let monitor_position = IVec2::new(monitor.position().x, monitor.position().y);
    window.position.set(monitor_position + offset.as_ivec2());
}

/// Once the window is on screen, maximises it if it was maximised in the last run.
fn restore_maximised(mut window: Single<&mut Window>, settings: Res<CurrentSettings>) {
    if settings.maximised {
        window.set_maximized(true);
    }
}

fn is_full_screen(window: &winit::window::Window) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(is_full_screen) = super::x11::is_full_screen(window) {
        return is_full_screen;
    }
    window.fullscreen().is_some()
}

/// A short time after the window has been resized, copies its state to the settings. That is how they follow when the
/// player resizes, maximises or leaves full screen through the window manager.
fn track_window_manager_changes(
    mut resizes: MessageReader<WindowResized>,
    window: Single<(Entity, &Window)>,
    mut settings: ResMut<CurrentSettings>,
    mut auto_fitted: ResMut<AutoFittedSize>,
    jobs: Res<JobRunner>,
    mut timer: Local<Option<Job<DebounceEnded>>>,
    _main_thread: NonSendMarker,
) {
    let was_resized = resizes.read().count() > 0;
    let debounce_ended = take_result(&mut timer);
    let is_still_waiting = timer.is_some();
    if is_still_waiting {
        return;
    }

    // Until the desktop has had time to obey F11 it rightly differs from the setting, so that starts the wait again.
    let was_setting_changed = debounce_ended
        .as_ref()
        .is_some_and(|ended| ended.full_screen_setting_at_start != settings.fullscreen);
    if was_resized || was_setting_changed {
        *timer = Some(start_debounce_timer(&jobs, settings.fullscreen));
        return;
    }
    if debounce_ended.is_none() {
        return;
    }

    let (entity, window) = *window;
    let observed = with_winit_window(entity, |winit_window| ObservedWindow {
        size: window_size_of(window),
        is_full_screen: is_full_screen(winit_window),
        is_maximised: winit_window.is_maximized(),
    });
    if let Some(observed) = observed {
        copy_to_settings(observed, &mut settings, &mut auto_fitted);
    }
}

/// The result of the job that waits for [`RESIZE_DEBOUNCE`].
struct DebounceEnded {
    full_screen_setting_at_start: bool,
}

/// Starts the wait after a resize. It is a job, and not a Bevy timer, because its end must wake the sleeping window.
fn start_debounce_timer(jobs: &JobRunner, full_screen_setting_at_start: bool) -> Job<DebounceEnded> {
    jobs.spawn(move || {
        std::thread::sleep(RESIZE_DEBOUNCE);
        DebounceEnded {
            full_screen_setting_at_start,
        }
    })
}

/// The state of the window as the desktop reports it.
struct ObservedWindow {
    size: WindowSize,
    is_full_screen: bool,
    is_maximised: bool,
}

/// Records the window's state. A full-screen or maximised window leaves alone the state that it will return to.
fn copy_to_settings(window: ObservedWindow, settings: &mut Settings, auto_fitted: &mut AutoFittedSize) {
    if is_minimised(window.size) {
        return;
    }

    settings.fullscreen = window.is_full_screen;
    if window.is_full_screen {
        return;
    }

    settings.maximised = window.is_maximised;
    if window.is_maximised {
        return;
    }

    let is_chosen_by_player = auto_fitted.0 != Some(window.size);
    if is_chosen_by_player {
        settings.window_size = window.size;
        auto_fitted.0 = None;
    }
}

/// In each frame, puts the window into or out of full screen if the setting says otherwise.
fn apply_full_screen_setting(settings: Res<CurrentSettings>, mut window: Single<&mut Window>) {
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Removes the link from a window to its monitor as soon as Bevy makes it.
///
/// Bevy 0.19 despawns a window along with the monitor that it is linked to, when that is unplugged or its lid closed.
fn on_monitor_linked(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_laptop_and_keeps_any_size_that_fits() {
        let default_size = Vec2::new(1280.0, 800.0);
        assert_eq!(
            fit_size_to_monitor(default_size, Vec2::new(1920.0, 1080.0)),
            default_size
        );
        assert_eq!(
            fit_size_to_monitor(default_size, Vec2::new(1366.0, 768.0)),
            Vec2::new(1280.0, 672.0)
        );
        assert_eq!(
            fit_size_to_monitor(default_size, Vec2::new(1920.0, 1080.0) / 1.5),
            Vec2::new(1248.0, 624.0)
        );
        assert_eq!(
            fit_size_to_monitor(Vec2::new(1366.0, 700.0), Vec2::new(1366.0, 768.0)),
            Vec2::new(1366.0, 700.0)
        );
    }

    #[test]
    fn minimising_changes_no_setting_and_a_saved_size_of_zero_gives_the_default_size() {
        let zero_size = WindowSize { width: 0, height: 0 };
        let mut before = Settings::default();
        before.maximised = true;
        before.window_size = WindowSize {
            width: 900,
            height: 700,
        };

        let mut settings = before.clone();
        let minimised_window = ObservedWindow {
            size: zero_size,
            is_full_screen: false,
            is_maximised: false,
        };
        copy_to_settings(minimised_window, &mut settings, &mut AutoFittedSize(None));
        assert_eq!(settings, before);

        settings.window_size = zero_size;
        assert_eq!(preferred_size(&CurrentSettings(settings)), Vec2::new(1280.0, 800.0));
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let window_survives = |mut world: World| {
            let monitor = world.spawn_empty().id();
            let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
            world.flush();
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(
            !window_survives(World::new()),
            "Bevy has mended this, and the observer can go"
        );

        let mut world = World::new();
        world.add_observer(on_monitor_linked);
        assert!(window_survives(world));
    }
}
