//! The page on which a Battle's options are chosen, and checked as they change.

mod fleet_editor;

use crate::{
    play::{First, Plan},
    position::Opponent,
    rules::{
        dice::{Purpose, Seed},
        fleet::Fleet,
        grid::Grid,
        options::{BattleRules, Preset, SIDES, Spacing, TurnRule, Waters},
        packing::{NoFit, check_fit},
        ship_names::ShipIndex,
    },
    strategy::Level,
    window::{board::prelude::*, shell::settings::Preferences},
};
use bevy_egui::egui::text::LayoutJob;

/// Room for two steppers side by side.
const TWO_STEPPERS: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewBattle), recall_last_options);
    app.add_systems(Update, check_draft.in_set(Step::Resolve)).add_systems(Drawing, draw.in_set(Layer::Page));
}

#[derive(Component, Default)]
struct Draft {
    rules: BattleRules,
    opponent: Opponent,
    wants_friend: bool,
    selected: ShipIndex,
    checked: Option<Waters>,
    /// One way for the fleet to lie, or why there is none.
    sample: Fetched<Result<Sketch, NoFit>>,
}

fn recall_last_options(mut commands: Commands, preferences: Res<Preferences>) {
    commands.spawn((
        DespawnOnExit(Screen::NewBattle),
        Draft { rules: preferences.battle_rules(), opponent: preferences.opponent, ..default() },
    ));
}

/// One check at a time, so that a burst of clicks cannot start a crowd of searches.
fn check_draft(mut draft: Single<&mut Draft>, jobs: Res<Jobs>) {
    draft.sample.poll();
    if draft.checked.as_ref() != Some(&draft.rules.waters) && draft.sample.job.is_none() {
        let waters = draft.rules.waters.clone();
        draft.checked = Some(waters.clone());
        draft.sample.job = Some(jobs.run(move || {
            check_fit(&waters)?;
            let fleet = Fleet::random(&waters, &mut Seed(2).dice(Purpose::Packing, 0))?;
            let piece = |(ship, &berth)| Piece::berthed(Art::ship(&waters.lengths, ship), berth, default());
            Ok(Sketch {
                pieces: fleet.berths().iter().enumerate().map(piece).collect(),
                looks: Grid::filled(waters.size, default()),
            })
        }));
    }
}

fn draw(mut page: Page, draft: Single<&mut Draft>, mut preferences: ResMut<Preferences>) {
    let (ui, draft) = (&mut page.titled(say!("new-battle"), None, say!("menu")), &mut *draft.into_inner());
    if std::mem::take(&mut draft.wants_friend) {
        preferences.set_battle_rules(draft.rules.clone());
        page.commands.trigger(Go::To(Screen::Friend));
        ui.ctx().request_repaint();
    }
    layout::body(ui, size::LARGE_PAGE, |ui| {
        let misfit = draft.sample.value.as_ref().and_then(|sample| sample.as_ref().err());
        // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
        let is_current = draft.checked.as_ref() == Some(&draft.rules.waters) && draft.sample.job.is_none();
        let start = |ui: &mut Ui| {
            if Button::new(say!("start")).primary().enabled(!is_current || misfit.is_none()).show(ui) {
                preferences.set_battle_rules(draft.rules.clone());
                preferences.opponent = draft.opponent;
                page.commands.trigger(Launch::fresh(Plan::Battle(draft.rules.clone(), draft.opponent, First::You)));
            }
        };
        let (text, words) = match misfit {
            Some(reason) => (Text::BODY.coloured(theme::FIRE), reason.words()),
            None => (Text::DIM, say!("battle-about", opponent = draft.opponent, rules = draft.rules)),
        };
        let words = LayoutJob::single_section(words.to_string(), text.format(ui));
        layout::bar(ui, start, |ui| layout::message(ui, Align::Min, words));
        if Shape::of(ui) == Shape::Tall {
            return tall_panel(ui, |ui| {
                layout::scrolled(ui, |ui| {
                    ui.scope(|ui| options(ui, draft));
                    fleet(ui, draft);
                });
            });
        }
        side(ui, Edge::Left, Extent::Share(0.57), |ui| {
            tall_panel(ui, |ui| layout::scrolled(ui, |ui| options(ui, draft)))
        });
        tall_panel(ui, |ui| layout::scrolled(ui, |ui| fleet(ui, draft)));
    });
}

fn fleet(ui: &mut Ui, draft: &mut Draft) {
    Text::caption(ui, say!("fleet"), theme::DIM);
    fleet_editor::show(ui, &mut draft.rules.waters, &mut draft.selected);
    layout::block(ui, ui.available_height().max(size::FIGURE), |ui| match &draft.sample.value {
        Some(Ok(sample)) => pictures::sketch(ui, sample),
        Some(Err(_)) => layout::centred(ui, |ui| Text::LEAD.coloured(theme::FIRE).show(ui, say!("no-layout"))),
        None => {}
    });
}

fn options(ui: &mut Ui, Draft { rules, opponent, wants_friend, .. }: &mut Draft) {
    let about = match opponent {
        Opponent::Computer(Level::Cadet) => say!("about-cadet"),
        Opponent::Computer(Level::Lieutenant) => say!("about-lieutenant"),
        Opponent::Computer(Level::Admiral) => say!("about-admiral"),
        Opponent::Human | Opponent::Friend(_) => say!("about-two-players"),
    };
    controls::section(ui, say!("opponent"), about, |ui| {
        *wants_friend = Button::new(say!("with-a-friend")).key(Action::Friend).show(ui);
        controls::choose(ui, &Opponent::ALL, opponent);
    });

    let about = match rules.waters.preset() {
        Some(Preset::Classic) => say!("about-classic"),
        Some(Preset::Russian) => say!("about-russian"),
        Some(Preset::Armada) => say!("about-armada"),
        None => say!("about-custom"),
    };
    controls::section(ui, say!("preset"), about, |ui| {
        if let Some(preset) = controls::choice(ui, &Preset::ALL, rules.waters.preset()) {
            rules.waters = preset.waters();
        }
    });

    let size = &mut rules.waters.size;
    controls::section(ui, say!("board"), say!("about-board"), |ui| {
        let across = if ui.available_width() < TWO_STEPPERS { 1 } else { 2 };
        layout::grid(ui, 2, across, size::BUTTON..=size::BUTTON, size::GAP.at(ui), |ui, place| {
            let (words, side) = if place == 0 {
                (say!("columns", count = size.cols), &mut size.cols)
            } else {
                (say!("rows", count = size.rows), &mut size.rows)
            };
            *side =
                side.saturating_add_signed(controls::stepper(ui, words, *side > *SIDES.start(), *side < *SIDES.end()));
        });
    });

    let spacing = &mut rules.waters.spacing;
    let about = if *spacing == Spacing::Apart { say!("about-apart") } else { say!("about-touching") };
    controls::section(ui, say!("ships"), about, |ui| {
        controls::choose(ui, &[Spacing::Touching, Spacing::Apart], spacing)
    });

    let about = match rules.turn {
        TurnRule::Single => say!("about-one-shot"),
        TurnRule::Extra => say!("about-extra-shot"),
        TurnRule::Salvo => say!("about-salvo"),
    };
    controls::section(ui, say!("turn"), about, |ui| controls::choose(ui, &TurnRule::ALL, &mut rules.turn));
}
