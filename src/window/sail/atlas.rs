//! The page on which a chart is chosen: the home chart, a random one, or one of the twelve voyages.

use super::display::sketch;
use crate::{
    analysis::{
        route::Router,
        voyages::{VOYAGES, stars},
    },
    play::{ChartChoice, Plan},
    position::Kind,
    store::records::{Entry, Records},
    window::{board::prelude::*, shell::settings::Files},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewSail), open_atlas);
    app.add_systems(Update, hold_input.in_set(Step::Hold).run_if(is_reading));
    app.add_systems(Drawing, draw.in_set(Layer::Page));
}

/// The least room for a voyage, and how much of it is words.
const CARD: Vec2 = Vec2::new(180.0, 140.0);
const CAPTION: Measure = Measure::always(36.0);

#[derive(Component)]
struct Atlas {
    /// Each voyage's picture and par.
    voyages: Vec<(Sketch, usize)>,
    records: Fetched<Records>,
}

fn open_atlas(mut commands: Commands, files: Res<Files>, jobs: Res<Jobs>) {
    let voyages = VOYAGES.iter().flat_map(|voyage| voyage.read()).map(|read| {
        let par = Router::new(&read.chart).par_route().map_or(0, |route| route.len());
        (sketch(read.chart), par)
    });
    let records = Fetched::by(jobs.gather(files.read_games(Some(Kind::Sail)), Records::add));
    commands.spawn((DespawnOnExit(Screen::NewSail), Atlas { voyages: voyages.collect(), records }));
}

/// Until the games are read, a click on a voyage cannot know whether it begins or goes on.
fn is_reading(atlas: Query<&Atlas>) -> bool {
    atlas.iter().any(|atlas| atlas.records.job.is_some())
}

fn draw(mut page: Page, mut atlas: Single<&mut Atlas>) {
    let ui = &mut page.titled(say!("set-sail"), None, say!("menu"));
    if atlas.records.job.is_some() {
        atlas.records.poll();
        // Input that was held has no frame of its own coming.
        atlas.records.value.iter().for_each(|_| ui.ctx().request_repaint());
    }
    let (is_small, tools) = (
        Shape::of(ui).is_small(),
        vec![
            Button::new(say!("home-chart")).primary().triggers(Launch::fresh(Plan::Sail(ChartChoice::Home))),
            Button::new(say!("random-voyage"))
                .key(Action::RandomVoyage)
                .triggers(Launch::fresh(Plan::Sail(ChartChoice::Random))),
        ],
    );
    side(ui, Edge::Top, Measure::always(size::BUTTON), |ui| match is_small {
        true => Flow::Rows.tools(ui, &mut page.commands, tools),
        false => {
            _ = ui.horizontal_centered(|ui| {
                tools.into_iter().for_each(|tool| tool.show(ui, &mut page.commands));
                Text::SMALL.show(ui, say!("drop-a-chart"));
            })
        }
    });
    let none = Records::default();
    let (records, across) = (atlas.records.value.as_ref().unwrap_or(&none), (ui.available_width() / CARD.x) as usize);
    layout::scrolled(ui, |ui| {
        Text::caption(ui, say!("voyages-caption"), theme::DIM);
        layout::grid(
            ui,
            atlas.voyages.len(),
            across.clamp(2, 4),
            CARD.y..=f32::INFINITY,
            size::GAP.at(ui),
            |ui, place| {
                let (picture, par) = &atlas.voyages[place];
                voyage_card(ui, place as u8 + 1, picture, *par, records)
                    .into_iter()
                    .for_each(|launch| page.commands.trigger(launch));
            },
        );
    });
}

fn voyage_card(ui: &mut Ui, number: u8, picture: &Sketch, par: usize, records: &Records) -> Option<Launch> {
    let attempts = || records.entries.iter().filter(|entry| entry.category.is_voyage(number));
    let under_way: Option<&Entry> = attempts().next().filter(|latest| latest.can_go_on && !latest.header.abandoned);
    let best = records
        .tallies
        .iter()
        .filter(|(category, _)| category.is_voyage(number))
        .filter_map(|(_, tally)| tally.best())
        .min();
    let (score, ink) = match best {
        _ if under_way.is_some() => (say!("voyage-under-way"), theme::BRASS),
        Some(best) => (say!("voyage-best", best, par), theme::DIM),
        None if attempts().any(|entry| entry.standing.win().is_some()) => (say!("voyage-finished"), theme::GOOD),
        None => (say!("voyage-par", par), theme::DIM),
    };
    let title = say!("voyage-card", number, title = say!("voyage-title", number));
    let is_chosen = Button::new(&title).card(ui, size::SPACE, |ui| {
        side(ui, Edge::Bottom, CAPTION, |ui| {
            ui.spacing_mut().item_spacing = default();
            Text::STRONG.or_smaller(Text::BODY, ui, &title, 1).line(ui, title);
            let earned = |ui: &mut Ui| pictures::stars(ui, best.map_or(0, |best| stars(best, par)), 0.0);
            layout::row(ui, ui.available_height(), earned, |ui| Text::SMALL.coloured(ink).line(ui, score));
        });
        pictures::sketch(ui, picture);
    });
    let fresh = Launch::fresh(Plan::Sail(ChartChoice::Voyage(number)));
    is_chosen.then(|| under_way.map_or(fresh, |entry| Launch::Continue(entry.id.clone())))
}
