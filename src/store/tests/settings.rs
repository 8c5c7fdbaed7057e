//! Tests of reading and writing `settings.toml`.

use super::take_notice_texts;
use crate::rules::options::{BattleRules, TurnRule};
use crate::state::Opponent;
use crate::store::Store;
use crate::store::settings::Settings;
use std::fs;
use tempfile::TempDir;

/// Settings that have been loaded from a file in a temporary folder.
struct LoadedSettings {
    /// The folder, which is deleted when this is dropped.
    home: TempDir,
    store: Store,
    settings: Settings,
    /// The text of each notice that loading gave.
    notices: Vec<String>,
}

/// Writes a `settings.toml` with these contents, and loads it.
fn load_settings_from(contents: &str) -> LoadedSettings {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), contents).unwrap();

    let store = Store::in_folder(home.path());
    let settings = store.load_settings();
    let notices = take_notice_texts(&store);
    LoadedSettings {
        home,
        store,
        settings,
        notices,
    }
}

#[test]
fn an_invalid_setting_gets_its_default_and_a_notice_and_the_others_apply() {
    let LoadedSettings { settings, notices, .. } = load_settings_from(
        "volume = loud\nscale = 40\nmute = true\nsize = \"3x3\"\n[[[\nturn = \"salvo\"\nanimation_speed = nan\n",
    );

    let mut expected = Settings::default();
    expected.mute = true;
    expected.set_battle_rules(BattleRules {
        turn: TurnRule::Salvo,
        ..Default::default()
    });
    assert_eq!(settings, expected);

    assert_eq!(notices.len(), 5, "{notices:?}");
    assert!(notices[0].ends_with("it must be a number"));
    assert!(notices[1].contains("line 2") && notices[1].contains("from 0.75 to 2"));
}

#[test]
fn settings_that_are_not_valid_toml_are_still_understood() {
    let LoadedSettings { settings, notices, .. } = load_settings_from(
        "\u{feff}Scale=1,5\r\nmute = True # shh\r\nopponent = “Admiral”\r\nvolume = 1\r\nfleet = 4,3,2\r\n",
    );

    assert_eq!(
        (settings.scale, settings.mute, settings.opponent, settings.volume),
        (1.5, true, Opponent::ADMIRAL, 1.0)
    );
    assert_eq!(settings.battle_rules().fleet_rules.lengths.to_string(), "4,3,2");
    assert_eq!(notices, [""; 0]);
}

#[test]
fn a_value_is_read_as_the_type_of_its_setting() {
    for (typed, clean) in [
        ("fleet = 5,4", "fleet = \"5,4\""),
        ("fleet = [5, 4, 3]", "fleet = \"5,4,3\""),
        ("fleet = [\"5\", \"4\",]", "fleet = \"5,4\""),
        ("fleet = 5", "fleet = \"5\""),
        ("volume = .5", "volume = 0.5"),
        ("volume = \"0,5\"", "volume = 0.5"),
        ("scale = 150%", "scale = 1.5"),
        ("learn_habits = \"false\"", "learn_habits = false"),
        ("language = pt_BR", "language = \"pt-BR\""),
        ("language = Deutsch", "language = \"de\""),
        ("mute = Yes", "mute = true"),
        ("window_size = [900, 700]", "window_size = \"900x700\""),
    ] {
        let LoadedSettings { settings, notices, .. } = load_settings_from(typed);
        assert_eq!(notices, [""; 0]);
        assert_eq!(settings, load_settings_from(clean).settings, "{typed}");
        assert_ne!(settings, Settings::default(), "{typed}");
    }
}

#[test]
fn a_value_of_the_wrong_type_gets_the_error_of_its_setting() {
    for (typed, cause) in [
        ("fleet = 5.5", "not a ship's length"),
        ("size = 10", "not a size"),
        ("turn = 1", "salvo"),
    ] {
        let notices = load_settings_from(typed).notices;
        assert!(notices[0].contains(cause), "{typed}");
    }
}

#[test]
fn saving_settings_keeps_comments_unknown_lines_and_another_instances_change() {
    let loaded = load_settings_from("# mine\nmute = false # shh\nfuture = 1\n");
    let before = &loaded.settings;

    let mut muted = before.clone();
    muted.mute = true;
    loaded.store.save_settings(before, &muted);

    // This save starts from the same settings, as that of a second instance would.
    let mut scaled = before.clone();
    scaled.scale = 1.25;
    loaded.store.save_settings(before, &scaled);

    let text = fs::read_to_string(loaded.home.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nmute = true # shh\nfuture = 1\nscale = 1.25\n");
}
