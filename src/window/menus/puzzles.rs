//! The page for a friend's code and for past days, and a code that is pasted on any page that starts games.

use super::today::{Dailies, name};
use crate::window::input::{Action, Actions};
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::Warnings;
use crate::window::shell::platform::{Clipboard, IS_BROWSER};
use crate::window::shell::states::{Screen, Step};
use crate::window::ui::button::Button;
use crate::window::ui::keys::{device, pressed};
use crate::window::ui::layout::{Edge, Extent, panel, side};
use crate::window::ui::page::Page;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{Layer, controls, field, layout, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::play::Plan;
use dead_reckoning::play::code::{Code, CodeError, LONGEST_TEXT};
use dead_reckoning::position::Kind;
use dead_reckoning::rules::day::Day;
use dead_reckoning::store::clock;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzles), |mut commands: Commands| {
        commands.spawn((DespawnOnExit(Screen::Puzzles), Form::default(), Dailies::default()));
    });
    let starts_games = in_state(Screen::Menu).or_else(in_state(Screen::NewHunt)).or_else(in_state(Screen::NewSail));
    app.add_systems(Update, open_pasted.in_set(Step::Input).run_if(starts_games));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page));
}

const DAYS_AT_A_TIME: usize = 14;
const CHOSEN_DAY: Measure = Measure::always(16.0);

#[derive(Component, Default)]
struct Form {
    typed: String,
    fault: Option<CodeError>,
    /// Days before today, of the first in the list.
    newest: usize,
    selected: usize,
}

fn launch_of(text: &str) -> Result<Launch, CodeError> {
    text.parse::<Code>().map(|code| Launch::fresh(Plan::Puzzle(code.into())))
}

fn open_pasted(
    actions: Res<Actions>,
    mut clipboard: If<ResMut<Clipboard>>,
    mut warnings: ResMut<Warnings>,
    mut commands: Commands,
) {
    match actions.has_fresh(Action::Paste).then(|| launch_of(&clipboard.get_text().unwrap_or_default())) {
        Some(Ok(launch)) => commands.trigger(launch),
        Some(Err(fault)) => warnings.raise(&fault),
        None => {}
    }
}

fn draw(mut page: Page, form: Single<(&mut Form, &Dailies)>, mut clipboard: Option<ResMut<Clipboard>>) {
    let (mut form, dailies) = form.into_inner();
    controls::step_focus_sideways(&page.context());
    let ui = &mut page.titled(say!("puzzles"), dailies.streak(), say!("menu"));
    layout::body(ui, size::PAGE, |ui| {
        let paste = || clipboard.as_mut().and_then(|clipboard| clipboard.get_text()).unwrap_or_default();
        let friends = |ui: &mut Ui| panel(ui, |ui| code(ui, &mut form, paste));
        let launch = if Shape::of(ui) == Shape::Tall {
            friends(ui)
        } else {
            side(ui, Edge::Right, Extent::Share(0.44), friends)
        };
        launch.into_iter().for_each(|launch| page.commands.trigger(launch));
        days(ui, &mut page.commands, dailies, &mut form);
    });
}

/// A code that is pasted whole opens at once.
fn code(ui: &mut Ui, form: &mut Form, paste: impl FnOnce() -> String) -> Option<Launch> {
    Text::caption(ui, say!("from-a-friend"), theme::DIM);
    let is_pasted = pressed(ui, Action::Paste);
    if is_pasted {
        form.typed.clear();
        field::focus(ui, "code");
    }
    let before = form.typed.clone();
    let is_entered = field::show(ui, "code", &mut form.typed, say!("code-hint"), LONGEST_TEXT + 1);
    form.fault = form.fault.filter(|_| form.typed == before);
    let open = Button::new(say!("open")).enabled(!form.typed.trim().is_empty());
    // A page may not read the clipboard unasked.
    let buttons: Vec<_> =
        [open].into_iter().chain((!IS_BROWSER).then(|| Button::new(say!("paste-and-open")))).collect();
    let pressed = Flow::Rows.buttons(ui, &buttons);
    if pressed == Some(1) {
        form.typed = paste()
            .chars()
            .take(LONGEST_TEXT + 1)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect();
    }
    let launch = (is_pasted || is_entered || pressed.is_some()).then(|| launch_of(&form.typed));
    form.fault = launch.as_ref().map_or(form.fault, |launch| launch.as_ref().err().copied());
    match form.fault {
        Some(fault) => Text::BODY.coloured(theme::FIRE).show(ui, fault.words()),
        None => Text::SMALL.show(ui, say!("about-codes")),
    }
    launch?.ok()
}

fn days(ui: &mut Ui, commands: &mut Commands, dailies: &Dailies, Form { newest, selected, .. }: &mut Form) {
    let (today, first) = (clock::today(), *newest);
    let day = |place: usize| Day::numbered(today.number() - (first + place) as i64).unwrap_or(today);
    let mut tools = dailies.tools(day(*selected));
    tools[0].button = tools[0].button.clone().first(true);
    Flow::Rows.foot(ui, commands, tools);
    side(ui, Edge::Bottom, CHOSEN_DAY, |ui| {
        Text::SMALL.coloured(theme::BRASS).line(ui, say!("play-the-day", day = day(*selected)))
    });
    if Shape::of(ui) != Shape::Short {
        Text::SMALL.show(ui, say!("about-dailies"));
    }
    let [later, earlier] =
        if device(ui).is_pad() { [Action::PreviousTab, Action::NextTab] } else { [1, 2].map(Action::Pick) };
    let turns =
        [Button::new(say!("later-days")).key(later).enabled(first > 0), Button::new(say!("earlier-days")).key(earlier)];
    match Flow::Rows.buttons(ui, &turns) {
        Some(0) => *newest = first.saturating_sub(DAYS_AT_A_TIME),
        Some(_) => *newest = first + DAYS_AT_A_TIME,
        None => {}
    }
    controls::list(ui, DAYS_AT_A_TIME, 2, selected, |ui, place| {
        let day = day(place);
        controls::two_ends(
            ui,
            Text::STRONG,
            day.words(),
            if day == today { say!("today") } else { say!("weekday", number = day.weekday() + 1) },
        );
        let [sonar, voyage] = [Kind::Hunt, Kind::Sail]
            .map(|kind| dailies.standing(day, kind).unwrap_or(say!("daily-not-played", name = name(kind))));
        controls::two_ends(ui, Text::SMALL, sonar, voyage);
    });
}
