//! The options of a Battle, checked as they change.

mod fleet_editor;

use super::prelude::*;
use crate::{
    play::Plan,
    rules::{
        dice::{Purpose, Seed},
        fleet::Fleet,
        options::{BattleRules, Preset, SIDES, Spacing, TurnRule, Waters},
        packing::{NoFit, check_fit},
        ship_names::ShipIndex,
    },
    store::position::Opponent,
    strategy::Level,
    window::{
        jobs::{Fetched, Waker},
        preferences::Preferences,
        scene::{BoardScene, Labels, battle::fleet_pieces},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(OnEnter(Screen::NewBattle), recall_last_options);
    app.add_systems(Update, check_draft.run_if(in_state(Screen::NewBattle)));
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::NewBattle)));
}

#[derive(Resource, Default)]
struct Draft {
    rules: BattleRules,
    opponent: Opponent,
    selected: ShipIndex,
    checked: Option<Waters>,
    /// One way for the fleet to lie, or why there is none.
    sample: Fetched<Result<BoardScene, NoFit>>,
}

fn recall_last_options(mut draft: ResMut<Draft>, preferences: Res<Preferences>) {
    *draft = Draft { rules: preferences.battle_rules(), opponent: preferences.opponent, ..default() };
}

/// One check at a time, so that a burst of clicks cannot start a crowd of searches.
fn check_draft(mut draft: ResMut<Draft>, waker: Res<Waker>) {
    draft.sample.poll();
    if draft.checked.as_ref() != Some(&draft.rules.waters) && !draft.sample.is_pending() {
        let waters = draft.rules.waters.clone();
        draft.checked = Some(waters.clone());
        draft.sample.refresh(waker.run(move || {
            check_fit(&waters)?;
            let fleet = Fleet::random(&waters, &mut Seed(2).dice(Purpose::Packing, 0))?;
            let pieces = fleet_pieces(&fleet, &[]).map(|(_, piece)| piece).collect();
            Ok(BoardScene { pieces, ..BoardScene::open_sea(waters.size, Labels::Letters) })
        }));
    }
}

fn draw(mut canvas: Canvas, mut draft: ResMut<Draft>, mut preferences: ResMut<Preferences>) -> Result {
    let (ui, gap, draft) = (canvas.ui("new battle")?, canvas.layout.gap, &mut *draft);
    canvas.backdrop(&ui);
    let mut rest = canvas.layout.body.at_most(vec2(1060.0, 660.0));
    let mut bar = rest.cut_bottom(60.0, gap);
    options(&ui, panel(&ui, rest.cut_left(rest.width() * 0.56, gap)), draft);

    let mut right = titled_panel(&ui, rest, "Fleet");
    fleet_editor::show(&ui, &mut right, &mut draft.rules.waters, &mut draft.selected);
    let is_current = draft.checked.as_ref() == Some(&draft.rules.waters) && !draft.sample.is_pending();
    let (message, colour) = match draft.sample.get() {
        Some(Err(reason)) => (reason.to_string(), theme::FIRE),
        _ => (format!("{} · {}", draft.opponent.name(), draft.rules), theme::DIM),
    };
    match draft.sample.get() {
        Some(Ok(sample)) => _ = pictures::sketch(&ui, right, sample, theme::PANEL),
        Some(Err(_)) => {
            _ = label_in(&ui, right, Align2::CENTER_CENTER, "No layout found", theme::strong(15.0), theme::FIRE)
        }
        None => {}
    }

    panel(&ui, bar);
    bar = bar.shrink2(vec2(14.0, 4.0));
    // A check that is still running does not hold the player up: starting checks again, and says so if it fails.
    let start = Button::new("Start").primary().enabled(!(is_current && matches!(draft.sample.get(), Some(Err(_)))));
    if start.show(&ui, bar.cut_right(150.0, 14.0).at_most(vec2(150.0, 40.0))) {
        preferences.set_battle_rules(draft.rules.clone());
        preferences.opponent = draft.opponent;
        canvas.send(Command::Begin(Plan::Battle(draft.rules.clone(), draft.opponent), None));
    }
    label_in(&ui, bar, Align2::LEFT_CENTER, &message, theme::body(14.0), colour);
    canvas.header(&ui, "New battle", "", ("Menu", Command::Back));
    Ok(())
}

fn options(ui: &Ui, mut rest: Rect, Draft { rules, opponent, .. }: &mut Draft) {
    let height = (rest.height() + 8.0) / 5.0;
    let mut section = |name: &str, explanation: &str| {
        let mut section = rest.cut_top(height, 0.0);
        caption(ui, section.cut_top(16.0, 4.0), name, theme::DIM);
        let row = section.cut_top((height * 0.37).min(38.0), 5.0);
        label_in(ui, section.cut_top(18.0, 0.0), Align2::LEFT_TOP, explanation, theme::body(13.0), theme::DIM);
        row
    };
    let row = section(
        "Opponent",
        match *opponent {
            Opponent::Computer(Level::Cadet) => "Searches at random, but finishes a wounded ship.",
            Opponent::Computer(Level::Lieutenant) => "Searches in a pattern, like a practised player.",
            Opponent::Computer(Level::Admiral) => "Counts every possible fleet, and learns your habits.",
            Opponent::Human => "A friend at this screen, with a curtain between turns.",
        },
    );
    *opponent =
        controls::choice(ui, row, &Opponent::ALL.map(|each| (each, each.name())), Some(*opponent)).unwrap_or(*opponent);

    let row = section(
        "Preset",
        match rules.waters.preset() {
            Some(Preset::Classic) => "Five ships on 10×10.",
            Some(Preset::Russian) => "Ten small ships on 10×10, which may not touch.",
            Some(Preset::Armada) => "Ten large ships on 15×15.",
            None => "Your own board and fleet.",
        },
    );
    if let Some(preset) = controls::choice(ui, row, &Preset::ALL.map(|each| (each, each.name())), rules.waters.preset())
    {
        rules.waters = preset.waters();
    }

    let size = &mut rules.waters.size;
    let row = section("Board", "From 5 to 26 each way. Large boards can be zoomed.");
    for ((side, noun), rect) in
        [(&mut size.cols, "columns"), (&mut size.rows, "rows")].into_iter().zip(row.columns(2, 24.0))
    {
        let step =
            controls::stepper(ui, rect, &format!("{side} {noun}"), [*side > *SIDES.start(), *side < *SIDES.end()]);
        *side = side.saturating_add_signed(step);
    }

    let spacing = &mut rules.waters.spacing;
    let row = section(
        "Ships",
        match spacing {
            Spacing::Touching => "Ships may lie side by side.",
            Spacing::Apart => "Not even corners touch. Squares around a wreck are marked.",
        },
    );
    *spacing =
        controls::choice(ui, row, &[(Spacing::Touching, "May touch"), (Spacing::Apart, "Apart")], Some(*spacing))
            .unwrap_or(*spacing);

    let row = section(
        "Turn",
        match rules.turn {
            TurnRule::Single => "One shot each, in turn.",
            TurnRule::Extra => "A hit earns another shot.",
            TurnRule::Salvo => "One shot for each of your ships afloat, all fired together.",
        },
    );
    rules.turn = controls::choice(ui, row, &TurnRule::ALL.map(|each| (each, each.name())), Some(rules.turn))
        .unwrap_or(rules.turn);
}
