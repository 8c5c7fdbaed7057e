//! The window on machines as people have them: small screens, window managers, and things missing or unplugged.

use crate::desktop::{KillOnDrop, VirtualDesktop, eventually};
use crate::screenshot::{PixelArea, Screenshot};
use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "none"), ("VK_ICD_FILENAMES", "none")];

fn read_settings_file(desktop: &VirtualDesktop) -> String {
    fs::read_to_string(desktop.home.path().join("settings.toml")).unwrap_or_default()
}

#[test]
fn the_window_fits_a_laptops_screen() {
    for (width, height, scale) in [(1366, 768, "1"), (1920, 1080, "1.5"), (1366, 768, "1.25")] {
        let desktop = VirtualDesktop::with_screen(&format!("{width}x{height}x24"));
        let game = desktop.open_scaled("hunt", scale);
        game.wait_for_screenshot("the board", Screenshot::find_board);
        let [left, top, wide, high] = game.geometry();
        assert!(
            left >= 0 && top >= 0 && left + wide <= width && top + high <= height - 80,
            "{:?}",
            game.geometry()
        );
    }
}

#[test]
fn the_window_keeps_its_size_from_run_to_run() {
    let desktop = VirtualDesktop::new();
    let game = desktop.open("");
    game.resize(1000, 640);
    eventually("the size saved", || {
        read_settings_file(&desktop).contains("1000x640").then_some(())
    });
    drop(game);
    assert_eq!(desktop.open("").geometry()[2..], [1000, 640]);
}

#[test]
fn f11_follows_what_the_window_manager_did() {
    let desktop = VirtualDesktop::with_screen("1600x1000x24");
    let _manager = desktop.start_window_manager();
    let game = desktop.open("");
    let becomes = |full: bool| {
        let is_there = || {
            (game.geometry()[2] == 1600) == full
                && read_settings_file(&desktop).contains(&format!("fullscreen = {full}"))
        };
        eventually(&format!("full screen {full}"), || is_there().then_some(()));
    };
    for (by_the_manager, full) in [
        (false, true),
        (true, false),
        (false, true),
        (false, false),
        (true, true),
        (false, false),
    ] {
        match by_the_manager {
            true => _ = desktop.run_tool("wmctrl", &format!("-i -r {} -b toggle,fullscreen", game.window_id)),
            false => game.press_keys("F11"),
        }
        becomes(full);
    }
}

#[test]
fn ctrl_c_ends_a_resting_window_and_blames_nothing() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("hunt");
    game.wait_for_screenshot("the board", Screenshot::find_board);
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", game.process_id())])
            .status()
            .unwrap()
            .success()
    );
    eventually("its end", || {
        fs::read_to_string(format!("/proc/{}/stat", game.process_id()))
            .unwrap()
            .contains(") Z ")
            .then_some(())
    });
    assert_eq!(game.kill_and_read_stderr(), "");
}

#[test]
fn the_caps_are_those_of_the_layout_before_any_key_is_pressed() {
    let desktop = VirtualDesktop::new();
    let compass = PixelArea {
        x: 930..1240,
        y: 250..560,
    };
    let look = |layout: &str| {
        desktop.run_tool("setxkbmap", layout);
        let game = desktop.open("sail");
        game.wait_for_screenshot("the chart", |picture| {
            (picture.count_key_hint_pixels(&compass) > 0).then(|| picture.count_key_hint_pixels(&compass))
        })
    };
    let american = look("us");
    assert_ne!(look("fr"), american);
    assert_eq!([look("de"), look("ru")], [american; 2]);
}

#[test]
fn a_russian_keyboard_fires_at_a5_and_a_chord_at_nothing() {
    let desktop = VirtualDesktop::new();
    desktop.run_tool("setxkbmap", "ru");
    let mut game = desktop.open("battle --seed 1");
    // 38 and 14 are the X key codes of the keys in the A and 5 positions.
    game.press_keys("F5 Return alt+Return ctrl+Return 38 14 Return");
    assert!(game.next_line().starts_with("You A5 "));
}

#[test]
fn without_vulkan_it_plays_on_opengl() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open_with_env("hunt --seed 1", &NO_VULKAN);
    game.click(
        game.wait_for_screenshot("the board", Screenshot::find_board)
            .square_centre((6, 2), 10),
    );
    assert!(game.next_line().starts_with("6,2 "));
}

#[test]
fn without_any_graphics_driver_one_message_points_to_text() {
    let desktop = VirtualDesktop::new();
    let output = desktop
        .game_command("")
        .envs(NO_VULKAN)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && errors.contains("graphics driver") && errors.contains("--text"),
        "{errors}"
    );
    assert_eq!(errors.lines().count(), 2, "{errors}");
}

#[test]
fn a_missing_library_is_named_and_without_a_terminal_in_a_dialog_too() {
    let desktop = VirtualDesktop::new();
    let home = desktop.home.path();
    ["libXcursor.so.1", "libXcursor.so"]
        .iter()
        .for_each(|name| fs::write(home.join(name), "").unwrap());
    fs::write(home.join("zenity"), "#!/bin/sh\necho \"$@\" >dialog").unwrap();
    fs::set_permissions(home.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", home.display(), std::env::var("PATH").unwrap());
    let output = desktop
        .game_command("")
        .env("LD_LIBRARY_PATH", home)
        .env("PATH", path)
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && errors.contains("library libXcursor.so"),
        "{errors}"
    );
    eventually("the dialog", || {
        fs::read_to_string(home.join("dialog"))
            .ok()
            .filter(|text| text.contains("libXcursor.so"))
    });
}

#[test]
fn wayland_is_loaded_only_when_it_is_used() {
    let linked = Command::new("ldd")
        .arg(env!("CARGO_BIN_EXE_dead-reckoning"))
        .output()
        .unwrap()
        .stdout;
    let linked = String::from_utf8(linked).unwrap();
    assert!(linked.contains("libc.so") && !linked.contains("wayland"), "{linked}");
}

#[test]
fn sound_stops_with_its_device_and_comes_back_with_the_next() {
    let desktop = VirtualDesktop::new();
    let home = desktop.home.path();
    let (server, alsa) = (format!("unix:{}/sound", home.display()), home.join("alsa.conf"));
    fs::write(&alsa, "pcm.default { type pulse }").unwrap();
    let pulse = |program: &str| {
        let mut command = Command::new(program);
        command
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .env("PULSE_SERVER", &server)
            .stderr(Stdio::null());
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("DISPLAY")
            .env_remove("XDG_CONFIG_HOME");
        command
    };
    let socket = format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}/sound",
        home.display()
    );
    let plug_in = || {
        let arguments = [
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--load=module-null-sink",
            &socket,
        ];
        let device = KillOnDrop(pulse("pulseaudio").args(arguments).spawn().unwrap());
        eventually("the sound server", || {
            pulse("pactl")
                .arg("info")
                .output()
                .unwrap()
                .status
                .success()
                .then_some(())
        });
        device
    };
    let environment = [
        ("ALSA_CONFIG_PATH", alsa.to_str().unwrap()),
        ("PULSE_SERVER", &server),
        ("HOME", home.to_str().unwrap()),
    ];
    let mut game = desktop.open_with_env("sail", &environment);
    let has_sound_thread = || {
        let threads = fs::read_dir(format!("/proc/{}/task", game.process_id()))
            .unwrap()
            .flatten();
        threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("comm")).ok())
            .any(|name| name.starts_with("cpal"))
    };
    for _ in 0..2 {
        let device = plug_in();
        let mut ear = KillOnDrop(
            pulse("parec")
                .args(["--latency-msec=20", "-d", "null.monitor"])
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        eventually("a sound", || {
            game.press_keys("s w");
            let mut samples = vec![0; 100_000];
            ear.0.stdout.as_mut().unwrap().read_exact(&mut samples).unwrap();
            samples.iter().any(|&byte| byte != 0).then_some(())
        });
        assert!(has_sound_thread());
        drop(device);
        eventually("the device let go", || (!has_sound_thread()).then_some(()));
    }
    assert_eq!(game.kill_and_read_stderr(), "");
}

#[test]
fn a_maximised_window_opens_maximised() {
    let desktop = VirtualDesktop::with_screen("1600x1000x24");
    let _manager = desktop.start_window_manager();
    let game = desktop.open("");
    desktop.run_tool(
        "wmctrl",
        &format!("-i -r {} -b add,maximized_vert,maximized_horz", game.window_id),
    );
    eventually("it saved", || {
        read_settings_file(&desktop).contains("maximised = true").then_some(())
    });
    drop(game);
    let game = desktop.open("");
    eventually("it maximised", || (game.geometry()[2] == 1600).then_some(()));
}

#[test]
fn a_target_is_cut_and_pasted_through_the_clipboard() {
    let desktop = VirtualDesktop::new();
    let mut game = desktop.open("hunt --seed 1");
    game.press_keys("3 space 4 ctrl+a ctrl+x 5 space 5 Return");
    assert!(game.next_line().starts_with("5,5 "));
    game.press_keys("ctrl+v Return");
    assert!(game.next_line().starts_with("3,4 "));
}

#[test]
fn a_window_manager_lets_it_take_a_phones_shape_either_way_up() {
    let desktop = VirtualDesktop::with_screen("1600x1000x24");
    let _manager = desktop.start_window_manager();
    let mut game = desktop.open("hunt --seed 1");
    for (width, height) in [(360, 640), (640, 360)] {
        game.resize(width, height);
        let board = game.wait_for_screenshot("the board at the window's edge", |picture| {
            picture
                .find_board()
                .filter(|board| (picture.width, picture.height) == (width, height) && board.x.len() > 310)
        });
        game.click(board.square_centre((9, width / 100), 10));
        assert!(game.next_line().starts_with(&format!("9,{} ", width / 100)));
    }
}

#[test]
fn the_menu_turns_to_the_new_day_at_midnight_with_no_input() {
    const DAY: u64 = 24 * 60 * 60;
    let desktop = VirtualDesktop::with_screen("1400x900x24");
    // A time zone in which midnight is this close. It is nearer than a slow machine needs to start, so each try is later.
    for seconds_left in [6, 20, 60] {
        let midnight = SystemTime::now() + Duration::from_secs(seconds_left);
        let behind_utc = midnight.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs() % DAY;
        let zone = format!(
            "LOCAL{}:{:02}:{:02}",
            behind_utc / 3600,
            behind_utc / 60 % 60,
            behind_utc % 60
        );
        let mut daily = desktop.game_command("hunt --daily --text");
        fs::write(desktop.home.path().join("input"), "0\n0\n").unwrap();
        daily
            .env("TZ", &zone)
            .stdin(fs::File::open(desktop.home.path().join("input")).unwrap())
            .output()
            .unwrap();

        let game = desktop.open_with_env("", &[("TZ", &zone)]);
        let strip = PixelArea {
            x: 0..1280,
            y: 560..800,
        };
        let look = || game.wait_for_screenshot("the menu", |picture| Some(picture.pixels_in(&strip)));
        std::thread::sleep(Duration::from_secs(2));
        let before = look();
        if SystemTime::now() + Duration::from_secs(1) < midnight {
            eventually("the new day", || (look() != before).then_some(()));
            assert!(
                SystemTime::now() + Duration::from_secs(1) >= midnight,
                "the menu changed before midnight"
            );
            return;
        }
    }
    panic!("the window never opened before midnight");
}
