//! Tests of the window on machines as people have them: small screens, window managers, other keyboards, and drivers,
//! libraries or devices that are missing.

use crate::desktop::{KillOnDrop, PROGRAM, VirtualDesktop};
use crate::game_window::GameWindow;
use crate::screenshot::{PixelArea, Square};
use crate::waiting::wait_until;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

/// The environment variables that hide every Vulkan driver.
const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "none"), ("VK_ICD_FILENAMES", "none")];

#[test]
fn the_window_fits_a_laptops_screen() {
    /// The height that must be left for a title bar and a task bar.
    const RESERVED_HEIGHT: i32 = 80;

    for (screen_width, screen_height, scale) in [(1366, 768, "1"), (1920, 1080, "1.5"), (1366, 768, "1.25")] {
        let desktop = VirtualDesktop::with_screen_size(screen_width, screen_height);
        let game = GameWindow::open_scaled(&desktop, "hunt", scale);
        game.wait_for_board();

        let window = game.geometry();
        assert!(window.left >= 0 && window.top >= 0, "{window:?}");
        assert!(window.left + window.width <= screen_width, "{window:?}");
        assert!(
            window.top + window.height <= screen_height - RESERVED_HEIGHT,
            "{window:?}"
        );
    }
}

#[test]
fn the_window_keeps_its_size_from_run_to_run() {
    let desktop = VirtualDesktop::new();
    let game = GameWindow::open(&desktop, "");
    game.resize(1000, 640);
    wait_until("the size saved", || desktop.settings_text().contains("1000x640"));
    drop(game);

    let reopened = GameWindow::open(&desktop, "").geometry();
    assert_eq!([reopened.width, reopened.height], [1000, 640]);
}

#[test]
fn f11_follows_what_the_window_manager_did() {
    /// A way of switching full screen on or off.
    enum Toggle {
        F11,
        WindowManager,
    }

    let desktop = VirtualDesktop::with_screen_size(1600, 1000);
    let _window_manager = desktop.start_window_manager();
    let game = GameWindow::open(&desktop, "");

    for (toggle, is_full_screen) in [
        (Toggle::F11, true),
        (Toggle::WindowManager, false),
        (Toggle::F11, true),
        (Toggle::F11, false),
        (Toggle::WindowManager, true),
        (Toggle::F11, false),
    ] {
        match toggle {
            Toggle::F11 => game.press_keys("F11"),
            Toggle::WindowManager => {
                desktop.run_tool("wmctrl", &format!("-i -r {} -b toggle,fullscreen", game.window_id));
            }
        }

        let expected_setting = format!("fullscreen = {is_full_screen}");
        wait_until(&expected_setting, || {
            let fills_screen = game.geometry().width == 1600;
            fills_screen == is_full_screen && desktop.settings_text().contains(&expected_setting)
        });
    }
}

#[test]
fn ctrl_c_ends_an_idle_window_and_prints_no_error() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(&desktop, "hunt");
    game.wait_for_board();

    let interrupt = format!("kill -INT {}", game.process_id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());

    // A process that has ended, and that nothing has waited for yet, has the state Z.
    let stat_path = format!("/proc/{}/stat", game.process_id());
    wait_until("its end", || fs::read_to_string(&stat_path).unwrap().contains(") Z "));
    assert_eq!(game.kill_and_read_stderr(), "");
}

#[test]
fn the_keycaps_are_those_of_the_keyboard_layout_before_any_key_is_pressed() {
    let desktop = VirtualDesktop::new();
    let compass = PixelArea {
        x: 930..1240,
        y: 250..560,
    };
    // Different letters on the compass have a different number of pixels.
    let keycap_pixels_with = |layout: &str| {
        desktop.run_tool("setxkbmap", layout);
        let game = GameWindow::open(&desktop, "sail");
        game.wait_to_find("the chart", |screenshot| {
            let count = screenshot.count_keycap_pixels(&compass);
            (count > 0).then_some(count)
        })
    };

    let american = keycap_pixels_with("us");
    assert_ne!(keycap_pixels_with("fr"), american);
    assert_eq!(keycap_pixels_with("de"), american);
    assert_eq!(keycap_pixels_with("ru"), american);
}

#[test]
fn a_russian_keyboard_fires_at_a5_and_enter_with_a_modifier_fires_at_nothing() {
    let desktop = VirtualDesktop::new();
    desktop.run_tool("setxkbmap", "ru");
    let mut game = GameWindow::open(&desktop, "battle --seed 1");

    // 38 and 14 are the X key codes of the keys in the A and 5 positions.
    game.press_keys("F5 Return alt+Return ctrl+Return 38 14 Return");
    assert!(game.next_line().starts_with("You A5 "));
}

#[test]
fn without_vulkan_it_plays_on_opengl() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open_with_env(&desktop, "hunt --seed 1", &NO_VULKAN);
    let board = game.wait_for_board();

    game.click(board.square_centre(Square::new(6, 2), 10));
    assert!(game.next_line().starts_with("6,2 "));
}

#[test]
fn without_any_graphics_driver_one_error_suggests_the_text_flag() {
    let desktop = VirtualDesktop::new();
    let mut command = desktop.game_command("");
    command.envs(NO_VULKAN).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    let output = command.output().unwrap();

    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert!(stderr.contains("graphics driver"), "{stderr}");
    assert!(stderr.contains("--text"), "{stderr}");
    assert_eq!(stderr.lines().count(), 2, "{stderr}");
}

#[test]
fn a_missing_library_is_named_and_without_a_terminal_in_a_dialog_too() {
    let desktop = VirtualDesktop::new();
    let home = desktop.home.path();

    // Empty files that come first on the library path make this library fail to load.
    for name in ["libXcursor.so.1", "libXcursor.so"] {
        fs::write(home.join(name), "").unwrap();
    }
    // This stands in for the program that shows a dialog, and writes the dialog's text to a file.
    fs::write(home.join("zenity"), "#!/bin/sh\necho \"$@\" >dialog").unwrap();
    fs::set_permissions(home.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();

    let search_path = format!("{}:{}", home.display(), env::var("PATH").unwrap());
    let mut command = desktop.game_command("");
    command.env("LD_LIBRARY_PATH", home).env("PATH", search_path);
    let output = command.output().unwrap();

    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert!(stderr.contains("library libXcursor.so"), "{stderr}");
    wait_until("the dialog", || {
        fs::read_to_string(home.join("dialog")).is_ok_and(|text| text.contains("libXcursor.so"))
    });
}

#[test]
fn wayland_is_loaded_only_when_it_is_used() {
    let output = Command::new("ldd").arg(PROGRAM).output().unwrap();
    let linked_libraries = String::from_utf8(output.stdout).unwrap();
    assert!(linked_libraries.contains("libc.so"), "{linked_libraries}");
    assert!(!linked_libraries.contains("wayland"), "{linked_libraries}");
}

/// The address of the test's own PulseAudio server, which is a socket in the home folder.
fn sound_server_address(home: &Path) -> String {
    format!("unix:{}/sound", home.display())
}

/// A command for a PulseAudio program, which knows of the test's sound server and of no other.
fn pulse_command(home: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .env("HOME", home)
        .env("XDG_RUNTIME_DIR", home)
        .env("PULSE_SERVER", sound_server_address(home))
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env_remove("DISPLAY")
        .env_remove("XDG_CONFIG_HOME")
        .stderr(Stdio::null());
    command
}

/// Starts a sound server whose output goes nowhere. To the game that is a device being plugged in, until it is dropped.
fn start_sound_server(home: &Path) -> KillOnDrop {
    let listen_on_socket = format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}/sound",
        home.display()
    );
    let mut command = pulse_command(home, "pulseaudio");
    command
        .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
        .args(["--load=module-null-sink", &listen_on_socket]);
    let server = KillOnDrop(command.spawn().unwrap());

    wait_until("the sound server", || {
        let output = pulse_command(home, "pactl").arg("info").output().unwrap();
        output.status.success()
    });
    server
}

/// Starts a program that writes the samples of all that the sound server plays to its standard output.
fn start_sound_recorder(home: &Path) -> KillOnDrop {
    let mut command = pulse_command(home, "parec");
    command
        .args(["--latency-msec=20", "-d", "null.monitor"])
        .stdout(Stdio::piped());
    KillOnDrop(command.spawn().unwrap())
}

/// Whether the game has a thread of `cpal`, the library that feeds a sound device.
fn has_sound_thread(game: &GameWindow) -> bool {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process_id())).unwrap();
    threads
        .flatten()
        .filter_map(|thread| fs::read_to_string(thread.path().join("comm")).ok())
        .any(|name| name.starts_with("cpal"))
}

#[test]
fn sound_stops_with_its_device_and_comes_back_with_the_next() {
    let desktop = VirtualDesktop::new();
    let home = desktop.home.path();
    let alsa_config = home.join("alsa.conf");
    fs::write(&alsa_config, "pcm.default { type pulse }").unwrap();

    let server_address = sound_server_address(home);
    let environment = [
        ("ALSA_CONFIG_PATH", alsa_config.to_str().unwrap()),
        ("PULSE_SERVER", &server_address),
        ("HOME", home.to_str().unwrap()),
    ];
    let mut game = GameWindow::open_with_env(&desktop, "sail", &environment);

    for _ in 0..2 {
        let sound_server = start_sound_server(home);
        let mut recorder = start_sound_recorder(home);
        let recording = recorder.0.stdout.as_mut().unwrap();
        wait_until("a sound", || {
            game.press_keys("s w");
            let mut samples = vec![0; 100_000];
            recording.read_exact(&mut samples).unwrap();
            samples.iter().any(|&byte| byte != 0)
        });
        assert!(has_sound_thread(&game));

        drop(sound_server);
        wait_until("the device released", || !has_sound_thread(&game));
    }
    assert_eq!(game.kill_and_read_stderr(), "");
}

#[test]
fn a_maximised_window_opens_maximised() {
    let desktop = VirtualDesktop::with_screen_size(1600, 1000);
    let _window_manager = desktop.start_window_manager();
    let game = GameWindow::open(&desktop, "");
    desktop.run_tool(
        "wmctrl",
        &format!("-i -r {} -b add,maximized_vert,maximized_horz", game.window_id),
    );
    wait_until("it saved", || desktop.settings_text().contains("maximised = true"));
    drop(game);

    let game = GameWindow::open(&desktop, "");
    wait_until("it maximised", || game.geometry().width == 1600);
}

#[test]
fn a_target_is_cut_and_pasted_through_the_clipboard() {
    let desktop = VirtualDesktop::new();
    let mut game = GameWindow::open(&desktop, "hunt --seed 1");
    game.press_keys("3 space 4 ctrl+a ctrl+x 5 space 5 Return");
    assert!(game.next_line().starts_with("5,5 "));

    game.press_keys("ctrl+v Return");
    assert!(game.next_line().starts_with("3,4 "));
}

#[test]
fn a_window_manager_lets_it_take_a_phones_shape_either_way_up() {
    let desktop = VirtualDesktop::with_screen_size(1600, 1000);
    let _window_manager = desktop.start_window_manager();
    let mut game = GameWindow::open(&desktop, "hunt --seed 1");

    for (width, height) in [(360, 640), (640, 360)] {
        game.resize(width, height);
        let board = game.wait_to_find("the board at the window's edge", |screenshot| {
            let board = screenshot.find_board()?;
            let is_resized = screenshot.width == width && screenshot.height == height;
            (is_resized && board.x.len() > 310).then_some(board)
        });

        // Each shape fires at a different square.
        let row = width / 100;
        game.click(board.square_centre(Square::new(9, row), 10));
        assert!(game.next_line().starts_with(&format!("9,{row} ")));
    }
}

/// A value of `TZ` for a time zone in which this moment is midnight.
fn zone_with_midnight_at(moment: SystemTime) -> String {
    const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

    let seconds_behind_utc = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs() % SECONDS_PER_DAY;
    let hours = seconds_behind_utc / 3600;
    let minutes = seconds_behind_utc / 60 % 60;
    let seconds = seconds_behind_utc % 60;
    format!("LOCAL{hours}:{minutes:02}:{seconds:02}")
}

#[test]
fn the_menu_turns_to_the_new_day_at_midnight_with_no_input() {
    let desktop = VirtualDesktop::with_screen_size(1400, 900);
    let lower_menu = PixelArea {
        x: 0..1280,
        y: 560..800,
    };

    // A slow machine may not open the window before midnight, so each try leaves more time.
    for seconds_left in [6, 20, 60] {
        let midnight = SystemTime::now() + Duration::from_secs(seconds_left);
        let is_about_midnight_or_later = || SystemTime::now() + Duration::from_secs(1) >= midnight;
        let zone = zone_with_midnight_at(midnight);

        // With the old day's puzzle begun, the menu looks different on the new day. A Logic board may have a buoy
        // on either of these two squares, but never on both.
        let mut daily = desktop.game_command("hunt --daily --text");
        daily.env("TZ", &zone).stdin(desktop.input_file("0\n0\n1\n0\n"));
        daily.output().unwrap();

        let game = GameWindow::open_with_env(&desktop, "", &[("TZ", &zone)]);
        let menu_pixels = || game.screenshot().pixels_in(&lower_menu);
        thread::sleep(Duration::from_secs(2));
        let old_pixels = menu_pixels();
        if is_about_midnight_or_later() {
            continue;
        }

        wait_until("the new day", || menu_pixels() != old_pixels);
        assert!(is_about_midnight_or_later(), "the menu changed before midnight");
        return;
    }
    panic!("the window never opened before midnight");
}
