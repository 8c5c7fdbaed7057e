//! How to play, in pictures.

use super::{chart_picture, voyage_picture};
use crate::window::input::Action;
use crate::window::shell::states::{Room, Screen};
use crate::window::ui::keys::{cap_of, device};
use crate::window::ui::layout::{columns, tall_panel};
use crate::window::ui::page::Page;
use crate::window::ui::shape::Shape;
use crate::window::ui::sketch::Sketch;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, cards, controls, layout};
use crate::window::words::Phrase;
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, UiBuilder};
use dead_reckoning::rules::grid::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), open_on_the_game_in_play)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
}

#[derive(Component)]
struct Tab(usize);

fn open_on_the_game_in_play(mut commands: Commands, room: Res<State<Room>>) {
    let tab = match **room {
        Room::Hunt => 1,
        Room::Sail | Room::Editor => 2,
        Room::Review | Room::Practice => 3,
        Room::None | Room::Lobby | Room::Placing | Room::Battle => 0,
    };
    commands.spawn((DespawnOnExit(Screen::Help), Tab(tab)));
}

fn draw(mut page: Page, mut tab: Single<&mut Tab>) {
    let ui = &mut page.titled(say!("how-to-play"), None, say!("back"));
    layout::body(ui, size::PAGE, |ui| {
        controls::tabs(
            ui,
            &[say!("battle"), say!("hunt"), say!("sail"), say!("review"), say!("controls", device = device(ui))],
            &mut tab.0,
        );
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(tab.0));
        let lessons = match tab.0 {
            0 => battle(ui),
            1 => hunt(ui),
            2 => sail(ui),
            3 => review(),
            _ => return tall_panel(ui, |ui| layout::reading(ui, super::legend::show)),
        };
        if Shape::of(ui).is_small() {
            layout::reading(ui, |ui| {
                lessons.iter().for_each(|(title, text, picture)| cards::lesson_in_a_row(ui, title, text, picture));
            });
        } else {
            columns(ui, lessons.len(), |ui, place| {
                let (title, text, picture) = &lessons[place];
                cards::lesson_in_a_column(ui, title, text, picture);
            });
        }
    });
}

type Lessons = [(Phrase, Phrase, Sketch); 3];

fn battle(ui: &Ui) -> Lessons {
    let [turn, random, pencil] =
        [Action::Turn, Action::Random, Action::Pencil].map(|action| cap_of(ui, action).unwrap_or_default());
    [
        (say!("lesson-hide"), say!("lesson-hide-text", device = device(ui), turn, random), battle::examples::hiding()),
        (say!("lesson-fire"), say!("lesson-fire-text", device = device(ui), pencil), battle::examples::firing()),
        (say!("lesson-sink"), say!("lesson-sink-text"), battle::examples::sinking()),
    ]
}

fn review() -> Lessons {
    [
        (say!("lesson-odds"), say!("lesson-odds-text"), battle::examples::reading_odds()),
        (say!("lesson-accuracy"), say!("lesson-accuracy-text"), battle::examples::mistake()),
        (say!("lesson-try-again"), say!("lesson-try-again-text"), battle::examples::mended()),
    ]
}

fn hunt(ui: &Ui) -> Lessons {
    [
        (say!("lesson-call"), say!("lesson-call-text", device = device(ui)), hunt::examples::calling()),
        (say!("lesson-buoys"), say!("lesson-buoys-text"), hunt::examples::one_ring()),
        (say!("lesson-rings"), say!("lesson-rings-text"), hunt::examples::crossing_rings()),
    ]
}

const CARGO: &str = "~~~C~~ ~S~..~ ~~~..~ C~~~H~ ~~~~..";
const CURRENTS: &str = "S>>>v~ ~~..v~ ~~..C~ ~>..~~ ~~~H~~";

fn sail(ui: &Ui) -> Lessons {
    let [north, south, east, west] = Heading::ALL.map(|heading| cap_of(ui, Action::Steer(heading)).unwrap_or_default());
    let steering = say!("lesson-steer-text", device = device(ui), north, south, east, west);
    [
        (say!("lesson-steer"), steering, chart_picture("~~.... ~~~... ~S~~.. ~~~~~. ~~~~~~")),
        (say!("lesson-cargo"), say!("lesson-cargo-text"), voyage_picture(CARGO)),
        (say!("lesson-currents"), say!("lesson-currents-text", device = device(ui)), voyage_picture(CURRENTS)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::art::Art;

    #[test]
    fn the_voyages_in_the_pictures_have_a_route_that_wins() {
        for rows in [CARGO, CURRENTS] {
            assert!(voyage_picture(rows).pieces.iter().any(|piece| piece.art == Art::Trail), "{rows}");
        }
    }
}
