//! How to play, in pictures.

use super::{illustrations, prelude::*};
use crate::{
    rules::sail::Order,
    window::{scene::BoardScene, setup::CurrentGame, widgets::keycap},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_systems(OnEnter(Screen::Help), open_on_the_game_in_play);
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::Help)));
}

#[derive(Resource, Default)]
struct Tab(usize);

fn open_on_the_game_in_play(mut tab: ResMut<Tab>, game: Option<Res<CurrentGame>>) {
    tab.0 = game.map_or(0, |game| game.position().kind() as usize);
}

type Lesson = (&'static str, String, BoardScene);

fn battle() -> [Lesson; 3] {
    [
        (
            "Hide your fleet",
            "Drag each ship onto the board, or click its bow and then its stern. Right-click or Space turns it. F5 places the rest at random.".into(),
            illustrations::sea("...... ...... ...... ...... ......", "A1-E1 B3-B5 D4-E4"),
        ),
        (
            "Take turns to fire",
            "A ring is a miss, and a burning cross is a hit. You are not told which ship you hit until it sinks. In a salvo, mark one square for each of your ships, then fire.".into(),
            illustrations::sea("o..... ..xx+. .o.... ...o.* *.....", ""),
        ),
        (
            "Sink them all",
            "A sunk ship shows as a dark wreck. Where ships lie apart, the squares around it are dotted for you. Sink the whole fleet first to win, then review your shots.".into(),
            illustrations::sea("-----. -###-o -----. ..o... o....x", "B2-D2"),
        ),
    ]
}

fn hunt() -> [Lesson; 3] {
    [
        (
            "Call a square",
            "Five ships of one square lie hidden. Click a square, or type its column and row. Sink all five in as few shots as you can.".into(),
            illustrations::sea("o..... ...+.o .#.... ...o.. o....#", "B3 F5"),
        ),
        (
            "Read the buoys",
            "In Sonar each miss leaves a buoy. Its number counts the steps, along rows and columns, to the nearest ship. A ship lies on its ring, and none inside.".into(),
            illustrations::sea("..r... .r.r.. r.2.r. .r.r.. ..r...", ""),
        ),
        (
            "Cross the rings",
            "Where two rings meet, a ship is likely. When one sinks, every buoy points to the next nearest.".into(),
            illustrations::sea("..r... .r.r.. r.2.+1 .r.r.r ..r...", ""),
        ),
    ]
}

fn sail(canvas: &Canvas) -> [Lesson; 3] {
    let ([north, west, south, east], undo) = (canvas.steering_caps(), canvas.cap_for(Order::Undo));
    [
        (
            "Steer",
            format!("{north} is north, {west} west, {south} south and {east} east. Land sinks you, and past the chart's edge you are lost. {undo} takes a move back, even after a wreck or a restart."),
            illustrations::chart("~~.... ~~~... ~S~~.. ~~~~~. ~~~~~~"),
        ),
        (
            "Fetch the cargo",
            "On a voyage, collect every crate, then reach the anchor. Par is the fewest moves that can do it, and earns three stars.".into(),
            illustrations::chart("~~~C~~ ~S~..~ ~~~..~ C~~~H~ ~~~~.."),
        ),
        (
            "Ride the currents",
            "A current carries you to its end in a single move, even onto the rocks. Point at a heading to see where it leads.".into(),
            illustrations::chart("S>>>v~ ~~..v~ ~~..C~ ~>..~~ ~~~H~~"),
        ),
    ]
}

fn keys([steering, undo, restart]: &[String; 3]) -> [(&str, &'static str); 16] {
    [
        ("Esc", "Pause, or go back"),
        ("Tab", "Move the focus in menus; so do the arrows"),
        ("Enter", "Take the focused button, fire, or start"),
        ("Arrows", "Move the sight, or steer"),
        ("A5", "Type a target, then Enter. In Hunt: 3 4"),
        ("Space", "Turn a ship; mark a square in a salvo"),
        ("Backspace", "Lift the last ship, or the last mark"),
        ("F5", "Place ships at random"),
        (steering, "Steer north, west, south and east"),
        (undo, "Undo a move in Sail"),
        (restart, "Restart a voyage"),
        ("F1", "Hint"),
        ("F2", "Odds in Battle; rule out squares in Sonar"),
        ("F3", "Show the ships in Hunt"),
        ("+ −", "Zoom; so does Ctrl with the wheel. Middle-drag pans"),
        ("F11", "Full screen"),
    ]
}

fn draw(mut canvas: Canvas, mut tab: ResMut<Tab>) -> Result {
    let (ui, gap) = (canvas.ui("help")?, canvas.layout.gap);
    canvas.backdrop(&ui);
    let mut rest = canvas.layout.body.at_most(vec2(1100.0, canvas.layout.pick(520.0, 480.0)));
    controls::tabs(&ui, rest.cut_top(38.0, gap), &["Battle", "Hunt", "Sail", "Keys"], &mut tab.0);
    match [battle(), hunt(), sail(&canvas)].into_iter().nth(tab.0) {
        Some(lessons) => {
            lessons.into_iter().zip(rest.columns(3, gap)).for_each(|(lesson, rect)| draw_lesson(&ui, rect, lesson))
        }
        None => {
            let caps = [canvas.steering_caps().join(" "), canvas.cap_for(Order::Undo), canvas.cap_for(Order::Restart)];
            draw_keys(&ui, rest, &keys(&caps));
        }
    }
    canvas.header(&ui, "How to play", "", ("Back", Command::Back));
    Ok(())
}

fn draw_lesson(ui: &Ui, rect: Rect, (title, text, picture): Lesson) {
    let mut rest = panel(ui, rect);
    pictures::sketch(ui, rest.cut_top(rest.width() * 5.0 / 6.0, 14.0), &picture, theme::PANEL);
    paragraph(ui, &mut rest, title, theme::title(24.0), theme::TEXT);
    paragraph(ui, &mut rest, &text, theme::body(15.0), theme::DIM);
}

fn draw_keys(ui: &Ui, rect: Rect, keys: &[(&str, &str)]) {
    for (keys, mut column) in keys.chunks(keys.len() / 2).zip(panel(ui, rect).columns(2, 12.0)) {
        let height = column.height() / keys.len() as f32;
        for (key, meaning) in keys {
            let mut row = column.cut_top(height, 0.0);
            keycap(ui, row.cut_left(80.0, 12.0), key, theme::TEXT);
            label_in(ui, row, Align2::LEFT_CENTER, meaning, theme::body(14.0), theme::DIM);
        }
    }
}
