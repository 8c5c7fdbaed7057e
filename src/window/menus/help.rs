//! How to play, in pictures.

use super::chart_picture;
use crate::{
    position::Help,
    rules::grid::Heading,
    window::ui::{prelude::*, sketch::Sketch},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), open_on_the_game_in_play).add_systems(Drawing, draw.in_set(Layer::Page));
}

#[derive(Component)]
struct Tab(usize);

fn open_on_the_game_in_play(mut commands: Commands, room: Res<State<Room>>) {
    let tab = match **room {
        Room::Hunt => 1,
        Room::Sail => 2,
        Room::None | Room::Placing | Room::Battle | Room::Review => 0,
    };
    commands.spawn((DespawnOnExit(Screen::Help), Tab(tab)));
}

fn draw(mut page: Page, mut tab: Single<&mut Tab>) {
    let ui = &mut page.titled(say!("how-to-play"), None, say!("back"), Go::Back);
    layout::middle(ui, size::PAGE, |ui| {
        controls::tabs(ui, &[say!("battle"), say!("hunt"), say!("sail"), say!("keys")], &mut tab.0);
        let lessons = match tab.0 {
            0 => battle(),
            1 => hunt(),
            2 => sail(ui),
            _ => return tall_panel(ui, |ui| layout::scrolled(ui, keys)),
        };
        columns(ui, lessons.len(), |ui, place| {
            let (title, text, picture) = &lessons[place];
            tall_panel(ui, |ui| {
                pictures::sketch(ui, picture);
                Text::HEADING.show(ui, title);
                layout::scrolled(ui, |ui| Text::PROSE.show(ui, text));
            });
        });
    });
}

type Lessons = [(Phrase, Phrase, Sketch); 3];

fn battle() -> Lessons {
    [
        (
            say!("lesson-hide"),
            say!("lesson-hide-text"),
            Sketch::drawn("...... ...... ...... ...... ......", "A1-E1 B3-B5 D4-E4"),
        ),
        (say!("lesson-fire"), say!("lesson-fire-text"), Sketch::drawn("o..... ..xx+. .o.... ...o.* *.....", "")),
        (say!("lesson-sink"), say!("lesson-sink-text"), Sketch::drawn("-----. -###-o -----. ..o... o....x", "B2-D2")),
    ]
}

fn hunt() -> Lessons {
    [
        (say!("lesson-call"), say!("lesson-call-text"), Sketch::drawn("o..... ...+.o .#.... ...o.. o....#", "B3 F5")),
        (say!("lesson-buoys"), say!("lesson-buoys-text"), Sketch::drawn("..r... .r.r.. r.2.r. .r.r.. ..r...", "")),
        (say!("lesson-rings"), say!("lesson-rings-text"), Sketch::drawn("..r... .r.r.. r.2.+1 .r.r.r ..r...", "")),
    ]
}

fn sail(ui: &Ui) -> Lessons {
    let [north, south, east, west] = Heading::ALL.map(|heading| cap_of(ui, Action::Steer(heading)));
    let steering = say!("lesson-steer-text", north, south, east, west, undo = cap_of(ui, Action::Undo));
    [
        (say!("lesson-steer"), steering, chart_picture("~~.... ~~~... ~S~~.. ~~~~~. ~~~~~~")),
        (say!("lesson-cargo"), say!("lesson-cargo-text"), chart_picture("~~~C~~ ~S~..~ ~~~..~ C~~~H~ ~~~~..")),
        (say!("lesson-currents"), say!("lesson-currents-text"), chart_picture("S>>>v~ ~~..v~ ~~..C~ ~>..~~ ~~~H~~")),
    ]
}

fn keys(ui: &mut Ui) {
    let caps = |actions: &[Action]| actions.iter().map(|&action| cap_of(ui, action)).collect::<Vec<_>>().join(" ");
    let keys = [
        (caps(&[Action::Back]), say!("keys-back")),
        (caps(&[Action::NextControl]), say!("keys-focus")),
        (caps(&[Action::Confirm]), say!("keys-confirm")),
        (say!("key-arrows").to_string(), say!("keys-arrows")),
        ("A5".into(), say!("keys-typing")),
        (caps(&[Action::Turn]), say!("keys-turn")),
        (caps(&[Action::Erase]), say!("keys-erase")),
        (caps(&[Action::Random]), say!("keys-random")),
        (caps(&[Heading::North, Heading::West, Heading::South, Heading::East].map(Action::Steer)), say!("keys-steer")),
        (caps(&[Action::Undo]), say!("keys-undo")),
        (caps(&[Action::Restart]), say!("keys-restart")),
        (caps(&[Action::Help(Help::Hint)]), say!("hint")),
        (caps(&[Action::Help(Help::Odds)]), say!("keys-odds")),
        (caps(&[Action::Help(Help::Ships)]), say!("keys-ships")),
        (caps(&[Action::ZoomIn, Action::ZoomOut]), say!("keys-zoom")),
        (caps(&[Action::FullScreen]), say!("full-screen")),
    ];
    let half = keys.len() / 2;
    columns(ui, 2, |ui, column| {
        keys[column * half..][..half].iter().for_each(|(cap, meaning)| controls::key_row(ui, cap, meaning))
    });
}
