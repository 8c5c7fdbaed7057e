//! The page on which a Battle's options are chosen, and checked as they change.

mod fleet_editor;

use crate::{
    play::{First, Plan, errands::SampleFleet},
    position::Opponent,
    rules::{
        fleet::Fleet,
        grid::Grid,
        options::{BattleRules, Preset, SIDES, Spacing, TurnRule, Waters},
        packing::NoFit,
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
    app.add_systems(OnEnter(Screen::FriendsRules), recall_last_options);
    app.add_systems(Update, check_draft.in_set(Step::Resolve)).add_systems(Drawing, draw.in_set(Layer::Page));
}

#[derive(Component, Default)]
struct Draft {
    rules: BattleRules,
    opponent: Opponent,
    /// The page was opened from hosting, so there is no opponent to choose.
    is_for_friend: bool,
    wants_friend: bool,
    selected: ShipIndex,
    checked: Option<Waters>,
    /// One way for the fleet to lie, or why there is none.
    sample: Option<Result<Sketch, NoFit>>,
    checking: Option<Job<Result<Fleet, NoFit>>>,
}

fn recall_last_options(mut commands: Commands, preferences: Res<Preferences>, screen: Res<State<Screen>>) {
    let (rules, is_for_friend) = (preferences.battle_rules(), **screen == Screen::FriendsRules);
    commands
        .spawn((DespawnOnExit(**screen), Draft { rules, opponent: preferences.opponent, is_for_friend, ..default() }));
}

/// One check at a time, so that a burst of clicks cannot start a crowd of searches.
fn check_draft(mut draft: Single<&mut Draft>, jobs: Res<Jobs>) {
    if let Some((found, waters)) = finished(&mut draft.checking).zip(draft.checked.clone()) {
        draft.sample = Some(found.map(|fleet| sketch_of(&fleet, &waters)));
    }
    if draft.checked.as_ref() != Some(&draft.rules.waters) && draft.checking.is_none() {
        let waters = draft.rules.waters.clone();
        draft.checked = Some(waters.clone());
        draft.checking = Some(jobs.send(SampleFleet(waters)));
    }
}

fn sketch_of(fleet: &Fleet, waters: &Waters) -> Sketch {
    let piece = |(ship, &berth)| Piece::berthed(Art::ship(&waters.lengths, ship), berth, default());
    Sketch {
        pieces: fleet.berths().iter().enumerate().map(piece).collect(),
        looks: Grid::filled(waters.size, default()),
    }
}

fn draw(mut page: Page, draft: Single<&mut Draft>, mut preferences: ResMut<Preferences>) {
    let draft = &mut *draft.into_inner();
    let (title, way_back, onward) = match draft.is_for_friend {
        true => (say!("battle-a-friend"), say!("cancel"), say!("done")),
        false => (say!("new-battle"), say!("menu"), say!("start")),
    };
    let ui = &mut page.titled(title, None, way_back);
    layout::body(ui, size::LARGE_PAGE, |ui| {
        let misfit = draft.sample.as_ref().and_then(|sample| sample.as_ref().err());
        // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
        let is_current = draft.checked.as_ref() == Some(&draft.rules.waters) && draft.checking.is_none();
        let start = |ui: &mut Ui| {
            if Button::new(onward).primary().enabled(!is_current || misfit.is_none()).show(ui) {
                preferences.set_battle_rules(draft.rules.clone());
                if draft.is_for_friend {
                    return page.commands.trigger(Go::To(Screen::Friend));
                }
                preferences.opponent = draft.opponent;
                page.commands.trigger(Launch::fresh(Plan::Battle(draft.rules.clone(), draft.opponent, First::You)));
            }
        };
        let (text, words) = match misfit {
            Some(reason) => (Text::BODY.coloured(theme::FIRE), reason.words()),
            None if draft.is_for_friend => (Text::DIM, draft.rules.words()),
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
    if draft.wants_friend {
        preferences.set_battle_rules(draft.rules.clone());
        page.commands.trigger(Go::To(Screen::Friend));
    }
}

fn fleet(ui: &mut Ui, draft: &mut Draft) {
    Text::caption(ui, say!("fleet"), theme::DIM);
    fleet_editor::show(ui, &mut draft.rules.waters, &mut draft.selected);
    layout::block(ui, ui.available_height().max(size::FIGURE), |ui| match &draft.sample {
        Some(Ok(sample)) => pictures::sketch(ui, sample),
        Some(Err(_)) => layout::centred(ui, |ui| Text::LEAD.coloured(theme::FIRE).show(ui, say!("no-layout"))),
        None => {}
    });
}

fn opponent(ui: &mut Ui, Draft { opponent, wants_friend, .. }: &mut Draft) {
    let about = match opponent {
        Opponent::Computer(Level::Cadet) => say!("about-cadet"),
        Opponent::Computer(Level::Lieutenant) => say!("about-lieutenant"),
        Opponent::Computer(Level::Admiral) => say!("about-admiral"),
        Opponent::Human | Opponent::Friend(_) => say!("about-two-players"),
    };
    controls::section(ui, say!("opponent"), about, |ui| {
        *wants_friend |= Button::new(say!("with-a-friend")).key(Action::Friend).show(ui);
        controls::choose(ui, &Opponent::ALL, opponent);
    });
}

fn options(ui: &mut Ui, draft: &mut Draft) {
    if !draft.is_for_friend {
        opponent(ui, draft);
    }
    let rules = &mut draft.rules;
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
