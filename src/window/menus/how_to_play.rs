//! How to play, in pictures.

use super::{sketch_chart_rows, sketch_voyage_rows};
use crate::window::app::states::{Mode, Screen};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::layout::{columns, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::{current_device, keycap_label};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, cards, controls, layout};
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, UiBuilder};
use dead_reckoning::rules::grid::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HowToPlay), select_tab_for_current_mode)
        .add_systems(EguiPrimaryContextPass, draw_how_to_play_page.in_set(UiSet::Page));
}

#[derive(Component)]
struct HowToPlayTab(usize);

fn select_tab_for_current_mode(mut commands: Commands, room: Res<State<Mode>>) {
    let tab = match **room {
        Mode::Hunt => 1,
        Mode::Sail | Mode::Editor => 2,
        Mode::Review | Mode::Practice => 3,
        Mode::None | Mode::Lobby | Mode::Placing | Mode::Battle => 0,
    };
    commands.spawn((DespawnOnExit(Screen::HowToPlay), HowToPlayTab(tab)));
}

fn draw_how_to_play_page(mut page: Page, mut tab: Single<&mut HowToPlayTab>) {
    let ui = &mut page.begin_with_header(say!("how-to-play"), None, say!("back"));
    layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        controls::tabs(
            ui,
            &[
                say!("battle"),
                say!("hunt"),
                say!("sail"),
                say!("review"),
                say!("controls", device = current_device(ui)),
            ],
            &mut tab.0,
        );
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(tab.0));
        let lessons = match tab.0 {
            0 => battle_lessons(ui),
            1 => hunt_lessons(ui),
            2 => sail_lessons(ui),
            3 => review_lessons(),
            _ => return full_height_panel(ui, |ui| layout::scrollable_text(ui, super::controls_legend::show)),
        };
        if WindowShape::of(ui).is_small() {
            layout::scrollable_text(ui, |ui| {
                lessons
                    .iter()
                    .for_each(|(title, text, picture)| cards::horizontal_lesson(ui, title, text, picture));
            });
        } else {
            columns(ui, lessons.len(), |ui, place| {
                let (title, text, picture) = &lessons[place];
                cards::vertical_lesson(ui, title, text, picture);
            });
        }
    });
}

type Lessons = [(Phrase, Phrase, BoardSketch); 3];

fn battle_lessons(ui: &Ui) -> Lessons {
    let [turn, random, pencil] =
        [Action::Rotate, Action::Randomise, Action::Pencil].map(|action| keycap_label(ui, action).unwrap_or_default());
    [
        (
            say!("lesson-hide"),
            say!("lesson-hide-text", device = current_device(ui), turn, random),
            battle::illustrations::placing_lesson(),
        ),
        (
            say!("lesson-fire"),
            say!("lesson-fire-text", device = current_device(ui), pencil),
            battle::illustrations::firing_lesson(),
        ),
        (
            say!("lesson-sink"),
            say!("lesson-sink-text"),
            battle::illustrations::sinking_lesson(),
        ),
    ]
}

fn review_lessons() -> Lessons {
    [
        (
            say!("lesson-odds"),
            say!("lesson-odds-text"),
            battle::illustrations::odds_lesson(),
        ),
        (
            say!("lesson-accuracy"),
            say!("lesson-accuracy-text"),
            battle::illustrations::mistake_lesson(),
        ),
        (
            say!("lesson-try-again"),
            say!("lesson-try-again-text"),
            battle::illustrations::corrected_mistake_lesson(),
        ),
    ]
}

fn hunt_lessons(ui: &Ui) -> Lessons {
    [
        (
            say!("lesson-call"),
            say!("lesson-call-text", device = current_device(ui)),
            hunt::illustrations::firing_lesson(),
        ),
        (
            say!("lesson-buoys"),
            say!("lesson-buoys-text"),
            hunt::illustrations::one_ring_lesson(),
        ),
        (
            say!("lesson-rings"),
            say!("lesson-rings-text"),
            hunt::illustrations::crossing_rings_lesson(),
        ),
    ]
}

const CARGO_LESSON_CHART: &str = "~~~C~~ ~S~..~ ~~~..~ C~~~H~ ~~~~..";
const CURRENTS_LESSON_CHART: &str = "S>>>v~ ~~..v~ ~~..C~ ~>..~~ ~~~H~~";

fn sail_lessons(ui: &Ui) -> Lessons {
    let [north, south, east, west] =
        Heading::ALL.map(|heading| keycap_label(ui, Action::Steer(heading)).unwrap_or_default());
    let steering = say!(
        "lesson-steer-text",
        device = current_device(ui),
        north,
        south,
        east,
        west
    );
    [
        (
            say!("lesson-steer"),
            steering,
            sketch_chart_rows("~~.... ~~~... ~S~~.. ~~~~~. ~~~~~~"),
        ),
        (
            say!("lesson-cargo"),
            say!("lesson-cargo-text"),
            sketch_voyage_rows(CARGO_LESSON_CHART),
        ),
        (
            say!("lesson-currents"),
            say!("lesson-currents-text", device = current_device(ui)),
            sketch_voyage_rows(CURRENTS_LESSON_CHART),
        ),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::art::Art;

    #[test]
    fn the_voyages_in_the_pictures_have_a_route_that_wins() {
        for rows in [CARGO_LESSON_CHART, CURRENTS_LESSON_CHART] {
            assert!(
                sketch_voyage_rows(rows)
                    .pieces
                    .iter()
                    .any(|piece| piece.art == Art::Trail),
                "{rows}"
            );
        }
    }
}
