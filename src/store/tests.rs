use super::{
    Store,
    position::{Help, Opponent},
    records::{Category, Outcome, Records, Tally},
    settings::Settings,
};
use crate::{
    play::{Game, Plan, Start},
    rules::{dice::Seed, hunt::Variant, options::TurnRule},
};
use std::fs;

fn settings_from(text: &[u8]) -> (tempfile::TempDir, Store, Settings) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), text).unwrap();
    let store = Store::at(home.path());
    let settings = store.load_settings();
    (home, store, settings)
}

#[test]
fn a_bad_setting_falls_back_with_a_message_and_the_others_stand() {
    let (_home, store, settings) = settings_from(
        b"volume = loud\nscale = 40\nmute = true\nsize = \"3x3\"\n[[[\nturn = \"salvo\"\nanimation_speed = nan\n",
    );
    let mut expected = Settings::default();
    expected.mute = true;
    expected.set_battle_rules(crate::rules::options::BattleRules { turn: TurnRule::Salvo, ..Default::default() });
    assert_eq!(settings, expected);
    let notices = store.take_notices();
    assert_eq!(notices.len(), 5, "{notices:?}");
    assert!(notices[0].ends_with("it must be a number"));
    assert!(notices[1].contains("line 2") && notices[1].contains("from 0.75 to 2"));
}

#[test]
fn settings_as_people_type_them_read_like_clean_ones() {
    let (_home, store, settings) = settings_from(
        "\u{feff}Scale=1,5\r\nmute = True # shh\r\nopponent = “Admiral”\r\nvolume = 1\r\nfleet = 4,3,2\r\n".as_bytes(),
    );
    assert_eq!(
        (settings.scale, settings.mute, settings.opponent, settings.volume),
        (1.5, true, Opponent::ADMIRAL, 1.0)
    );
    assert_eq!(settings.battle_rules().waters.lengths.to_string(), "4,3,2");
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn saving_settings_keeps_comments_unknown_lines_and_another_copys_change() {
    let (home, store, before) = settings_from(b"# mine\nmute = false # shh\nfuture = 1\n");
    let (mut muted, mut scaled) = (before.clone(), before.clone());
    (muted.mute, scaled.scale) = (true, 1.25);
    store.save_settings(&before, &muted);
    store.save_settings(&before, &scaled);
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert_eq!(text, "# mine\nmute = true # shh\nfuture = 1\nscale = 1.25\n");
}

#[test]
fn released_files_open_whole() {
    let store = Store::at(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    let settings = store.load_settings();
    assert_eq!(
        (settings.scale, settings.opponent, settings.battle_rules().turn),
        (1.25, Opponent::ADMIRAL, TurnRule::Salvo)
    );
    let records = Records::read(&store, None);
    assert_eq!((records.damaged, store.take_notices()), (vec![], vec![]));
    let mut found: Vec<String> =
        records.entries.iter().map(|entry| format!("{}: {}", entry.category.detail(), entry.status)).collect();
    found.sort();
    assert_eq!(found.join("\n") + "\n", include_str!("../../tests/fixtures/v1/expected.txt"));
}

#[test]
fn helped_and_seeded_games_are_marked_and_set_no_record() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    for (seed, helped, misses) in [(None, false, 2), (None, true, 0), (Some(Seed(1)), false, 0)] {
        let Ok(Start::Playing(Game::Hunt(mut game))) = Plan::Hunt(Variant::Classic).begin(seed, &store) else {
            panic!()
        };
        if helped {
            game.use_help(Help::Ships);
        }
        let ships = game.hunt().ships();
        let misses = crate::rules::hunt::SIZE.squares().filter(|square| !ships.contains(square)).take(misses);
        misses.chain(ships).for_each(|square| _ = game.call(square));
    }
    let records = Records::read(&store, None);
    assert_eq!(records.tallies[&Category::Hunt(Variant::Classic)], Tally { losses: 0, wins: vec![7] });
    let mut entries: Vec<_> = records.entries.iter().map(|entry| (entry.mark, entry.outcome)).collect();
    entries.sort_by_key(|&(mark, _)| mark);
    assert_eq!(
        entries,
        [(None, Outcome::Won(7)), (Some("chosen seed"), Outcome::Won(5)), (Some("helped"), Outcome::Won(5))]
    );
}
