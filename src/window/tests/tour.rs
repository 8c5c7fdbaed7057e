//! A walk through every screen, with the largest fleets and the longest messages.

use super::{
    friend::{join, place},
    table::{Table, USUAL_PACE},
};
use crate::{
    testing::{InMemory, eventually},
    window::{board::prelude::*, shell::notices::Warnings},
};
use bevy::input::keyboard::Key;
use dead_reckoning::{position::BattleState, store::Store};

/// A button to press, and something that the screen must then say. `a|b` is either.
type Steps = &'static [(&'static str, &'static str)];

const MENUS: Steps = &[
    ("How to play", "Take turns to fire"),
    ("Hunt", "Read the buoys"),
    ("Sail", "Ride the currents"),
    ("Review", "Mend your mistakes"),
    ("Keys", "Zoom"),
    ("Back", "Five ships lie hidden"),
    ("Settings", "Reduced motion"),
    ("English", "Deutsch"),
    ("Back", "Reduced motion"),
    ("Export", "Exported 9 games"),
    ("Back", "Five ships lie hidden"),
    ("Records", "A dot is a battle"),
    ("Results", "1 won, 0 lost"),
    ("Your habits", "It studies your last 30"),
    ("Unreadable (1)", "it is damaged"),
    ("Past games", "Begun "),
    ("Delete", "cannot be brought back"),
    ("Menu", "Five ships lie hidden"),
    ("Battle", "Five ships on 10×10"),
    ("Armada", "Ten large ships"),
    ("Custom", "Dreadnought: 6 long"),
    ("Add a ship", "11 ships"),
    ("Two players", "A friend at this screen"),
    ("Salvo", "all fired together"),
    ("Start", "Dreadnought"),
    ("Place at random|Random", "Ready"),
    ("Done", "Pass the screen to Player 2"),
    ("I am ready", "Dreadnought"),
    ("Place at random|Random", "Ready"),
    ("Done", "Pass the screen to Player 1"),
    ("I am ready", "Mark 11 squares"),
    ("Hint", "Take a hint?"),
    ("Yes, take the help", "Try "),
    ("Odds", "Try "),
];

const MORE_MENUS: Steps = &[
    ("Menu", "Paused"),
    ("Menu", "Five ships lie hidden"),
    ("Hunt", "Pick a hunt"),
    ("Sonar", "Your shot"),
    ("Show ships", "Show the ships?"),
    ("Play on without", "Ships left"),
    ("Menu", "Paused"),
    ("Menu", "Five ships lie hidden"),
    ("Sail", "12. Dead Reckoning"),
    ("12. Dead Reckoning", "Cargo"),
    ("Menu", "Paused"),
    ("Menu", "Five ships lie hidden"),
    ("Sail", "Par "),
    ("Home chart", "Undos"),
    ("North", "CRASH!!! You boat begins to sink!"),
    ("Menu", "Five ships lie hidden"),
];

fn follow(table: &mut Table, steps: Steps, look: &mut impl FnMut(&mut Table, &str)) {
    for &(labels, expected) in steps {
        table.take_up(Device::Keys);
        let is_there = |label: &&str| table.buttons().iter().any(|button| button.0 == *label);
        let label = labels.split('|').find(is_there).unwrap_or(labels);
        table.press(label).wait(500).until(|table| table.shows(expected));
        // The damaged game is complained of, and a warning is meant to cover the page.
        table.app.world_mut().resource_mut::<Warnings>().clear();
        look(table.wait(0), &format!("{label} ({expected})"));
    }
}

/// Calls `look` on each screen, with a name for it.
pub fn tour(width: u32, height: u32, mut look: impl FnMut(&mut Table, &str)) {
    let (table, look) = (&mut Table::with_released_games(USUAL_PACE), &mut look);
    table.resize(width, height).wait(0);
    look(table, "the menu");
    std::fs::write(table.home.path().join("games/damaged.json"), "{").unwrap();
    follow(table, MENUS, look);
    (0..4).for_each(|_| _ = table.letter("+", KeyCode::Equal));
    look(table.wait(0), "a zoomed board");
    follow(table, MORE_MENUS, look);

    table.take_up(Device::Keys).press("Battle").press("Classic").press("Admiral").press("One shot").press("Start");
    look(table.enter("A1 B2").wait(0), "a refused berth");
    table.key(Key::F5).enter("").until(|table| table.room() == Room::Battle).wait(0).key(Key::F2).enter("").wait(500);
    table.enter("A1");
    for (place, square) in table.enemy_squares().into_iter().enumerate() {
        table.enter(&square.to_string()).wait(2000);
        if place == 9 {
            look(table, "a battle under way");
        }
    }
    look(table.until(|table| table.shows("could have been better")).wait(500), "a battle won");
    follow(
        table,
        &[
            ("Review", "CHANCE OF A HIT"),
            ("Next", "Shot 2"),
            ("Try it again|Try them again", "Find a better"),
            ("Show me", "Why not"),
            ("Back", "Shot 2"),
            ("Back", "Victory"),
            ("Play again", "Carrier"),
        ],
        look,
    );
    table.take_up(Device::Keys).key(Key::F5).enter("").until(|table| table.room() == Room::Battle).wait(2000);
    follow(
        table,
        &[("Menu", "Paused"), ("Resign", "counts as a defeat"), ("Resign", "You resign"), ("Menu", "Five ships")],
        look,
    );

    puzzles(table, look);
    with_a_friend(table.take_up(Device::Keys).press("Menu"), look);
}

fn puzzles(table: &mut Table, look: &mut impl FnMut(&mut Table, &str)) {
    look(table.take_up(Device::Keys).press("Sonar").enter("0 0").enter("9 9").wait(900), "today's Sonar");
    look(table.take_up(Device::Keys).sink_all().sees("1 day in a row"), "a hunt won");
    follow(
        table,
        &[
            ("Solver's shots|Solver", "Solver's shot 1 of"),
            ("Your shots", "GAME OVER!"),
            ("Menu", "Sonar ✓"),
            ("Past days and codes|More", "FROM A FRIEND"),
        ],
        look,
    );
    look(
        table.take_up(Device::Keys).type_into("Paste a code, a link or a result", "DR123").sees("cut short"),
        "a bad code",
    );
    follow(
        table.take_up(Device::Keys).press("Menu"),
        &[("Sail", "12. Dead Reckoning"), ("My charts", "Charts that you draw"), ("New chart", "It can be won")],
        look,
    );
    look(table.take_up(Device::Keys).wall_in_the_ship().sees("It cannot be won"), "a chart that cannot be won");
    follow(
        table,
        &[
            ("Title, size, file…|More", "This chart"),
            ("Delete", "Delete this chart?"),
            ("Keep it", "It cannot be won"),
            ("Back", "Draft: cannot be won"),
            ("Voyages", "1. First Light"),
        ],
        look,
    );
    look(table.take_up(Device::Keys).press("1. First Light").sail_to_harbour(), "a voyage won");
}

fn with_a_friend(table: &mut Table, look: &mut impl FnMut(&mut Table, &str)) {
    look(table.meet(), "hosting and joining");
    follow(
        table,
        &[
            ("Change the rules", "Done"),
            ("Done", "Paste and join"),
            ("Host", "Copy link"),
            ("Place my fleet", "Destroyer"),
            ("Menu", "Invitation"),
            ("Resume", "Destroyer"),
        ],
        look,
    );
    let friend = join(table.invitation(), "Twenty-four letters long", &Store::on(InMemory::default()));
    look(table.take_up(Device::Keys).enter("A1 A2").enter("").sees("is still placing"), "a friend placing");
    place(&friend, "B2 B3");
    friend.say("All hands! ".repeat(18).parse().unwrap()).unwrap();
    table.until(|table| table.shows("“All hands") && table.the::<Shown<BattleState>>().has_begun()).wait(0);
    let steps = &[
        ("Chat", "Good shot!"),
        ("Close", "Chat"),
        ("Menu", "Resign"),
        ("Resign", "wins this game"),
        ("Resign", "Every answer"),
    ];
    follow(table, steps, look);
    eventually(|| friend.rematch().then_some(()));
    look(table.sees("Accept rematch"), "a rematch offered");
}
