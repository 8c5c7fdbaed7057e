//! The home chart, the twelve voyages with their best results, and random voyages.

use super::{illustrations, prelude::*};
use crate::{
    analysis::{
        route::Router,
        voyages::{VOYAGES, stars},
    },
    play::{ChartChoice, Plan},
    rules::chart_text::TitledChart,
    store::{
        position::{Kind, Origin},
        records::{Category, Outcome, Records},
    },
    window::{
        Files,
        jobs::{Fetched, Waker},
        scene::BoardScene,
    },
};
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_systems(OnEnter(Screen::NewSail), open_atlas);
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::NewSail)));
}

#[derive(Resource, Default)]
struct Atlas {
    pages: Vec<Page>,
    progress: Fetched<Vec<Progress>>,
}

#[derive(Clone, Default)]
struct Progress {
    /// The fewest moves on record.
    best: Option<usize>,
    is_finished: bool,
    /// The file of the latest attempt, if that is still going on.
    under_way: Option<PathBuf>,
}

impl Progress {
    fn of(records: &Records, number: u8) -> Self {
        let is_it =
            |category: &Category| matches!(category, Category::Chart(origin, _) if *origin == Origin::Voyage(number));
        let attempts = || records.entries.iter().filter(|entry| is_it(&entry.category));
        Self {
            best: records
                .tallies
                .iter()
                .filter(|(category, _)| is_it(category))
                .filter_map(|(_, tally)| tally.best())
                .min(),
            is_finished: attempts().any(|entry| matches!(entry.outcome, Outcome::Won(_))),
            under_way: attempts()
                .next()
                .filter(|entry| entry.can_go_on && !entry.abandoned)
                .map(|entry| entry.path.clone()),
        }
    }
}

struct Page {
    title: String,
    par: usize,
    picture: BoardScene,
}

fn open_atlas(mut atlas: ResMut<Atlas>, files: Res<Files>, waker: Res<Waker>) {
    let page = |read: TitledChart| {
        let par = Router::new(&read.chart).par_route().map_or(0, |route| route.len());
        Page { title: read.title.unwrap_or_default(), par, picture: illustrations::of_chart(read.chart) }
    };
    if atlas.pages.is_empty() {
        atlas.pages = VOYAGES.iter().flat_map(|voyage| voyage.read()).map(page).collect();
    }
    let store = files.clone();
    atlas.progress = Fetched::by(waker.run(move || {
        let records = Records::read(&store, Some(Kind::Sail));
        (1..=VOYAGES.len() as u8).map(|number| Progress::of(&records, number)).collect()
    }));
}

fn draw(mut canvas: Canvas, mut atlas: ResMut<Atlas>) -> Result {
    atlas.progress.poll();
    let (ui, gap) = (canvas.ui("new sail")?, canvas.layout.pick(14.0, 8.0));
    canvas.backdrop(&ui);
    let mut rest = canvas.layout.body.at_most(vec2(1216.0, 700.0));
    let mut top = rest.cut_top(42.0, gap);
    let begin = |choice| Command::Begin(Plan::Sail(choice), None);
    canvas.offer(&ui, top.cut_left(200.0, gap), Button::new("Home chart").primary(), begin(ChartChoice::Home));
    canvas.offer(&ui, top.cut_left(180.0, gap), Button::new("Random voyage").key(Key::R), begin(ChartChoice::Random));
    label_in(
        &ui,
        top,
        Align2::RIGHT_CENTER,
        "To sail your own chart, drop its text file on this window.",
        theme::body(13.0),
        theme::DIM,
    );
    caption(&ui, rest.cut_top(22.0, 4.0), "Voyages: collect the cargo, reach the harbour, match par", theme::DIM);

    let height = (rest.height() - 2.0 * gap) / 3.0;
    let slots = (0..3).flat_map(|_| rest.cut_top(height, gap).columns(4, gap));
    for ((page, number), rect) in atlas.pages.iter().zip(1_u8..).zip(slots) {
        let progress = atlas.progress.get().map(|all| all[usize::from(number) - 1].clone());
        let is_chosen = voyage_card(&ui, rect, number, page, &progress.clone().unwrap_or_default());
        // Until the games are read, a click cannot know whether it begins or goes on.
        if let Some(progress) = progress.filter(|_| is_chosen) {
            canvas.send(progress.under_way.map_or(begin(ChartChoice::Voyage(number)), Command::Continue));
        }
    }
    canvas.header(&ui, "Set sail", "", ("Menu", Command::Back));
    Ok(())
}

fn voyage_card(ui: &Ui, rect: Rect, number: u8, page: &Page, progress: &Progress) -> bool {
    let (response, is_pressed) = controls::card(ui, rect, Button::new(&page.title));
    let mut rest = rect.shrink(10.0);
    let result = rest.cut_bottom(18.0, 2.0);
    label_in(
        ui,
        rest.cut_bottom(18.0, 6.0),
        Align2::LEFT_CENTER,
        &format!("{number}. {}", page.title),
        theme::strong(13.5),
        theme::TEXT,
    );
    pictures::sketch(ui, rest, &page.picture, if response.hovered() { theme::RAISED } else { theme::PANEL });
    let (score, ink) = match progress.best {
        _ if progress.under_way.is_some() => ("Under way: go on".into(), theme::BRASS),
        Some(best) => (format!("Best {best}, par {}", page.par), theme::DIM),
        None if progress.is_finished => ("Finished, no record".into(), theme::GOOD),
        None => (format!("Par {}", page.par), theme::DIM),
    };
    label_in(ui, result, Align2::LEFT_CENTER, &score, theme::body(12.5), ink);
    pictures::stars(
        ui.painter(),
        result.right_center() - vec2(50.0, 0.0),
        16.0,
        progress.best.map_or(0, |best| stars(best, page.par)),
    );
    is_pressed
}
