//! The How to play page: a few illustrated lessons for each game and for the review, and a list of the controls.

use super::chart_sketches::{sketch_chart, sketch_chart_with_route};
use super::controls_legend::draw_controls_legend;
use crate::window::app::states::{Mode, Screen};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::keycap::keycap_label;
use crate::window::ui::layout::{columns, full_height_panel};
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, cards, controls, layout};
use crate::window::{battle, hunt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, UiBuilder};
use dead_reckoning::rules::grid::Heading;

// The charts in Sail's lessons, written as `chart_sketches.rs` describes.
const STEERING_LESSON_CHART: &str = "~~.... ~~~... ~S~~.. ~~~~~. ~~~~~~";
const CARGO_LESSON_CHART: &str = "~~~C~~ ~S~..~ ~~~..~ C~~~H~ ~~~~..";
const CURRENTS_LESSON_CHART: &str = "S>>>v~ ~~..v~ ~~..C~ ~>..~~ ~~~H~~";

/// Adds the page of [`Screen::HowToPlay`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::HowToPlay), select_tab_for_current_mode)
        .add_systems(EguiPrimaryContextPass, draw_how_to_play_page.in_set(UiSet::Page));
}

/// A tab of the page. As a component it is the selected one, and exists only while the page is open.
#[derive(Component, Clone, Copy)]
enum HowToPlayTab {
    Battle,
    Hunt,
    Sail,
    Review,
    Controls,
}

impl HowToPlayTab {
    /// The tabs from left to right. This must be the order of the variants, so that `tab as usize` is a tab's index.
    const ALL: [Self; 5] = [Self::Battle, Self::Hunt, Self::Sail, Self::Review, Self::Controls];

    fn name(self, ui: &Ui) -> Phrase {
        match self {
            Self::Battle => say!("battle"),
            Self::Hunt => say!("hunt"),
            Self::Sail => say!("sail"),
            Self::Review => say!("review"),
            Self::Controls => say!("controls", device = current_device(ui)),
        }
    }
}

/// One thing to learn, with a picture of it.
struct Lesson {
    title: Phrase,
    text: Phrase,
    picture: BoardSketch,
}

/// On opening the page, selects the tab about the game that is open behind it.
fn select_tab_for_current_mode(mut commands: Commands, mode: Res<State<Mode>>) {
    let tab = match **mode {
        Mode::Hunt => HowToPlayTab::Hunt,
        Mode::Sail | Mode::Editor => HowToPlayTab::Sail,
        Mode::Review | Mode::Practice => HowToPlayTab::Review,
        Mode::None | Mode::Lobby | Mode::Placing | Mode::Battle => HowToPlayTab::Battle,
    };
    commands.spawn((DespawnOnExit(Screen::HowToPlay), tab));
}

/// While the page is open, draws its tabs and the contents of the selected one.
fn draw_how_to_play_page(mut page: Page, mut selected_tab: Single<&mut HowToPlayTab>) {
    let ui = &mut page.begin_with_header(say!("how-to-play"), None, say!("back"));

    layout::page_body(ui, size::MEDIUM_PAGE, |ui| {
        let names = HowToPlayTab::ALL.map(|tab| tab.name(ui));
        let mut index = **selected_tab as usize;
        controls::tabs(ui, &names, &mut index);
        **selected_tab = HowToPlayTab::ALL[index];

        // With an id of its own, each tab keeps its own scroll position.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(index));
        draw_tab_contents(ui, **selected_tab);
    });
}

fn draw_tab_contents(ui: &mut Ui, tab: HowToPlayTab) {
    match tab {
        HowToPlayTab::Battle => draw_lessons(ui, &battle_lessons(ui)),
        HowToPlayTab::Hunt => draw_lessons(ui, &hunt_lessons(ui)),
        HowToPlayTab::Sail => draw_lessons(ui, &sail_lessons(ui)),
        HowToPlayTab::Review => draw_lessons(ui, &review_lessons()),
        HowToPlayTab::Controls => full_height_panel(ui, |ui| layout::scrollable_text(ui, draw_controls_legend)),
    }
}

/// Draws the lessons side by side, or in a small window as a scrolling list.
fn draw_lessons(ui: &mut Ui, lessons: &[Lesson]) {
    if WindowShape::of(ui).is_small() {
        layout::scrollable_text(ui, |ui| {
            for lesson in lessons {
                cards::horizontal_lesson(ui, &lesson.title, &lesson.text, &lesson.picture);
            }
        });
    } else {
        columns(ui, lessons.len(), |ui, index| {
            let lesson = &lessons[index];
            cards::vertical_lesson(ui, &lesson.title, &lesson.text, &lesson.picture);
        });
    }
}

/// The name of the key or gamepad button for an action. It is empty on a touch screen, whose lessons name no keys.
fn key_name(ui: &Ui, action: Action) -> String {
    keycap_label(ui, action).unwrap_or_default()
}

fn battle_lessons(ui: &Ui) -> [Lesson; 3] {
    let device = current_device(ui);
    let rotate_key = key_name(ui, Action::Rotate);
    let random_key = key_name(ui, Action::Randomise);
    let pencil_key = key_name(ui, Action::Pencil);
    [
        Lesson {
            title: say!("lesson-hide"),
            text: say!("lesson-hide-text", device, turn = rotate_key, random = random_key),
            picture: battle::illustrations::placing_lesson(),
        },
        Lesson {
            title: say!("lesson-fire"),
            text: say!("lesson-fire-text", device, pencil = pencil_key),
            picture: battle::illustrations::firing_lesson(),
        },
        Lesson {
            title: say!("lesson-sink"),
            text: say!("lesson-sink-text"),
            picture: battle::illustrations::sinking_lesson(),
        },
    ]
}

fn hunt_lessons(ui: &Ui) -> [Lesson; 4] {
    [
        Lesson {
            title: say!("lesson-call"),
            text: say!("lesson-call-text", device = current_device(ui)),
            picture: hunt::illustrations::firing_lesson(),
        },
        Lesson {
            title: say!("lesson-buoys"),
            text: say!("lesson-buoys-text"),
            picture: hunt::illustrations::one_ring_lesson(),
        },
        Lesson {
            title: say!("lesson-rings"),
            text: say!("lesson-rings-text"),
            picture: hunt::illustrations::crossing_rings_lesson(),
        },
        Lesson {
            title: say!("lesson-logic"),
            text: say!("lesson-logic-text"),
            picture: hunt::illustrations::logic_lesson(),
        },
    ]
}

fn sail_lessons(ui: &Ui) -> [Lesson; 3] {
    let device = current_device(ui);
    let [north, south, east, west] = Heading::ALL.map(|heading| key_name(ui, Action::Steer(heading)));
    [
        Lesson {
            title: say!("lesson-steer"),
            text: say!("lesson-steer-text", device, north, south, east, west),
            picture: sketch_chart(STEERING_LESSON_CHART),
        },
        Lesson {
            title: say!("lesson-cargo"),
            text: say!("lesson-cargo-text"),
            picture: sketch_chart_with_route(CARGO_LESSON_CHART),
        },
        Lesson {
            title: say!("lesson-currents"),
            text: say!("lesson-currents-text", device),
            picture: sketch_chart_with_route(CURRENTS_LESSON_CHART),
        },
    ]
}

fn review_lessons() -> [Lesson; 3] {
    [
        Lesson {
            title: say!("lesson-odds"),
            text: say!("lesson-odds-text"),
            picture: battle::illustrations::odds_lesson(),
        },
        Lesson {
            title: say!("lesson-accuracy"),
            text: say!("lesson-accuracy-text"),
            picture: battle::illustrations::mistake_lesson(),
        },
        Lesson {
            title: say!("lesson-try-again"),
            text: say!("lesson-try-again-text"),
            picture: battle::illustrations::corrected_mistake_lesson(),
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::art::Art;

    #[test]
    fn the_cargo_and_currents_lessons_show_a_winning_route() {
        for rows in [CARGO_LESSON_CHART, CURRENTS_LESSON_CHART] {
            let sketch = sketch_chart_with_route(rows);
            let has_trail = sketch.pieces.iter().any(|piece| piece.art == Art::Trail);
            assert!(has_trail, "{rows}");
        }
    }
}
