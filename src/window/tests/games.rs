//! Each game on its board, by mouse and keys.

use super::CLASSIC;
use super::table::{Table, at_every_pace};
use crate::window::battle::{CurrentBattle, CurrentPlacing, Curtain, Hand, OwnBoard};
use crate::window::board::cell::{Board, Cell, Hinted, Hovered, MainBoard, Marked, Sight};
use crate::window::board::shells::InFlight;
use crate::window::board::targeting::Targeting;
use crate::window::shell::notices::{Status, Warnings};
use crate::window::shell::states::{Pause, Room, Screen};
use crate::window::ui::art::Piece;
use crate::window::ui::sketch::{Face, Shade};
use crate::window::ui::theme;
use crate::window::words::Legible;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::{ChartChoice, Plan};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

#[test]
fn a_click_is_answered_as_it_lifts_and_marks_its_cell_when_the_shell_lands() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        table.click("D5").frames(2);
        assert!(table.get::<InFlight>().0.is_some());
        assert!(table.cells_with::<Face>().is_empty());
        assert_eq!((table.wait(400).looks().len(), table.cells_with::<Face>()), (100, vec!["D5".into()]));
        assert_eq!([table.cells_with::<Sight>(), table.cells_with::<Hovered>()], [["D5"]; 2]);
    });
}

#[test]
fn a_double_click_is_one_shot_and_a_click_on_a_dialog_is_none() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        table.click("A1").click("A1").wait(800);
        table.key(Key::Escape).click("A2").wait(800);
        // The second half of a double click on Resume falls where the board now is.
        let resume = table.buttons().into_iter().find(|button| button.0 == "Resume").unwrap().1.center();
        table.point_at(resume);
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(2) {
            table.button(MouseButton::Left, state);
        }
        assert_eq!(**table.wait(800).get::<State<Pause>>(), Pause::Off);
        assert_eq!(table.lines(), ["0,0 MISS"]);
    });
}

#[test]
fn moves_made_in_one_frame_are_all_played_in_order_with_the_computers_replies() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table
            .enter("a1")
            .click("J10")
            .enter("zz")
            .enter("5 b")
            .key(Key::ArrowDown)
            .enter("")
            .until(|table| table.lines().len() == 8);
        let shots: Vec<&str> =
            table.lines().iter().map(|line| if line.starts_with("You") { &line[4..7] } else { "reply" }).collect();
        assert_eq!(shots, ["A1 ", "reply", "J10", "reply", "B5 ", "reply", "B6 ", "reply"]);
    });
}

#[test]
fn a_refused_shot_names_its_cause_and_costs_no_turn() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table.enter("A1").enter("A1").until(|table| *table.get::<Status>() != Status::Quiet);
        assert!(table.shows("A1 has already been fired at"));
        assert_eq!((table.truth().shots().len(), table.truth().turn()), (2, Seat::First));
    });
}

#[test]
fn enemy_ships_reach_no_entity_until_the_game_is_lost() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        let fleet = table.the::<CurrentBattle>().state().fleet(Seat::Second).unwrap().clone();
        for square in table.truth().rules().waters.size.squares().filter(|&square| fleet.ship_at(square).is_none()) {
            if table.truth().check_for_win().is_none() {
                assert_eq!(table.ships::<MainBoard>(), []);
                let shots = table.truth().shots().len();
                table.enter(&square.to_string()).until(|table| table.truth().shots().len() == shots + 2);
            }
        }
        table.until(|table| table.screen() == Screen::GameOver);
        assert!(table.lines().last().unwrap().starts_with("Lieutenant wins in"));
        assert_eq!(table.ships::<MainBoard>().len(), 5);
    });
}

#[test]
fn a_salvo_can_be_changed_before_it_is_fired() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "6x6 2,2,2", TurnRule::Salvo);
        table.click("A1").click("B2").click("A1").enter("C3 D4").enter("E5").wait(0);
        assert!(table.truth().shots().is_empty() && matches!(table.get::<Status>(), Status::Refusal(_)));
        table.enter("").until(|table| table.lines().len() == 3);
        assert_eq!(dead_reckoning::rules::wording::spaced(&table.truth().volleys()[0].squares), "B2 C3 D4");
    });
}

#[test]
fn no_frame_shows_a_fleet_to_the_wrong_player() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, "6x6 3", TurnRule::Single, Opponent::Human);
        let curtain_falls = |table: &mut Table, seat| {
            table.until(|table| table.the::<Curtain>().down_for == Some(seat));
            for _ in 0..5 {
                assert_eq!([table.ships::<MainBoard>(), table.ships::<OwnBoard>()], [[], []]);
                table.frames(1);
            }
            table.press("I am ready");
        };
        curtain_falls(table.enter("A1 A3").enter(""), Seat::Second);
        curtain_falls(table.enter("D6 F6").enter(""), Seat::First);
        // The second shot is made while the first is in the air, and must not become Player 2's.
        table.enter("B2").enter("C3").until(|table| {
            assert!(table.ships::<OwnBoard>().iter().all(|ship| ship.centre == Vec2::new(0.5, 1.5)));
            table.the::<Curtain>().down_for.is_some()
        });
        curtain_falls(&mut table, Seat::Second);
        assert_eq!(
            (table.ships::<OwnBoard>()[0].centre, table.lines()),
            (Vec2::new(4.5, 5.5), &["Player 1 B2 MISS".to_string()][..])
        );
    });
}

#[test]
fn ships_are_typed_dragged_and_turned() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, CLASSIC, TurnRule::Single, Opponent::default());
        assert_eq!(table.enter("A5").enter("A1").enter("C1-F1").wait(0).docked(), ["A1-A5", "C1-F1"]);
        table
            .point("D1")
            .button(MouseButton::Left, ButtonState::Pressed)
            .point("D7")
            .button(MouseButton::Left, ButtonState::Released);
        assert_eq!(table.wait(0).docked(), ["A1-A5", "C7-F7"]);
        assert_eq!(table.button(MouseButton::Right, ButtonState::Pressed).frames(2).docked(), ["A1-A5", "D6-D9"]);
        assert_eq!(table.key(Key::F5).wait(0).docked()[..2], ["A1-A5", "D6-D9"]);
    });
}

#[test]
fn random_with_a_ship_in_hand_leaves_exactly_the_fleet() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, CLASSIC, TurnRule::Single, Opponent::default());
        table.enter("A1 A5").point("A3").button(MouseButton::Left, ButtonState::Pressed).point("E5").wait(0);
        table.key(Key::F5).wait(0).button(MouseButton::Left, ButtonState::Released).frames(2);
        assert_eq!((table.docked().len(), table.ships::<MainBoard>().len()), (5, 5));
        assert_eq!(table.the::<Hand>().ship(&table.the::<CurrentPlacing>().dock), None);
    });
}

#[test]
fn an_illegal_preview_stays_visible_with_its_reason() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, "10x10 5,4 apart", TurnRule::Single, Opponent::default());
        table.enter("C3 G3").wait(0).press("Battleship");
        for (square, reason) in [("D3", "overlap the Carrier"), ("D4", "touch the Carrier")] {
            assert!(table.point(square).frames(2).ships::<MainBoard>().iter().any(|ship| ship.tint == theme::ILLEGAL));
            let preview = table.the::<Hand>().preview(&table.the::<CurrentPlacing>().dock).unwrap();
            assert!(preview.objection.unwrap().to_string().contains(reason));
        }
    });
}

#[test]
fn the_keys_in_the_wasd_position_steer_on_french_and_dvorak_keyboards() {
    at_every_pace(|pace| {
        for letters in [["q", "s", "d", "z"], ["a", "o", "e", ","]] {
            let mut table = Table::new(pace, Plan::Sail(ChartChoice::Home));
            for (letter, code) in letters.into_iter().zip([KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyW])
            {
                table.key_at(Key::Character(letter.into()), code);
            }
            assert_eq!(table.wait(600).lines(), ["west 4,5", "south 4,6", "east 5,6", "north 5,5"]);
        }
    });
}

#[test]
fn undo_after_a_wreck_returns_to_play_on_the_same_board() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Home));
        let board = |table: &mut Table| {
            table.app.world_mut().query_filtered::<Entity, With<Board>>().single(table.app.world()).unwrap()
        };
        let before = board(&mut table);
        assert_eq!(table.key(Key::ArrowUp).wait(600).screen(), Screen::GameOver);
        assert_eq!(table.key_at(Key::Character("z".into()), KeyCode::KeyZ).wait(0).screen(), Screen::Playing);
        assert_eq!(board(&mut table), before);
    });
}

#[test]
fn a_dropped_chart_starts_a_game_unless_it_is_refused() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        let path_buf = table.home.path().join("chart.txt");
        let drop = |table: &mut Table, text: &str| {
            std::fs::write(&path_buf, text).unwrap();
            table.event(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path_buf.clone() });
        };
        drop(&mut table, "S~?\n~~H");
        table.until(|table| {
            table.get::<Warnings>().iter().any(|message| message.text(default()).contains("line 1, column 3"))
        });
        assert_eq!(table.room(), Room::Hunt);

        drop(&mut table, &format!("S{}\n{}", "~".repeat(63), format!("{}\n", "~".repeat(64)).repeat(63)));
        table.until(|table| table.room() == Room::Sail);
        assert_eq!(table.get::<Warnings>().len(), 0, "the refusal of the last chart is gone");
        (0..60).for_each(|_| _ = table.key(Key::ArrowRight));
        let board = table.until(|table| table.lines().len() == 60).frames(2).frame();
        assert!(
            board.square >= 30.0 && board.view.contains_rect(board.rect(Square::new(60, 0))),
            "the view follows the ship"
        );
    });
}

#[test]
fn a_hint_moves_the_sight_and_a_zoomed_view_keeps_it_through_a_resize() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "26x26 5", TurnRule::Single);
        (0..9).for_each(|_| _ = table.letter("+", KeyCode::Equal));
        table.key(Key::F1).until(|table| matches!(table.get::<Status>(), Status::Advice(_))).resize(800, 600);
        let (board, sight) = (table.frame(), table.the_one::<Cell, With<Sight>>().square);
        assert!(board.is_zoomed() && board.view.contains(board.rect(sight).center()));
        assert!(table.shows(&format!("Try {sight} ")) && table.cells_with::<Hinted>() == [sight.to_string()]);
    });
}

#[test]
fn odds_cover_the_board_and_mark_the_game_as_helped() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        let corner_and_middle = |table: &mut Table| {
            let looks = table.looks();
            [Square::new(0, 0), Square::new(4, 4)].map(|square| {
                match looks.iter().find(|look| look.0 == square).unwrap().1.shade {
                    Shade::Heat { percent, .. } => percent,
                    _ => 0,
                }
            })
        };
        assert!(table.the::<CurrentBattle>().header().help.is_empty());
        table.key(Key::F2).until(|table| corner_and_middle(table) == [8, 21]);
        assert!(!table.the::<CurrentBattle>().header().help.is_empty());
    });
}

#[test]
fn a_game_left_alone_asks_for_no_frames() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table.enter("E5").until(|table| table.lines().len() == 2).wait(2000);
        table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        assert!(table.frames(1).get::<Messages<RequestRedraw>>().is_empty());
        assert!(!table.enter("A1").frames(1).get::<Messages<RequestRedraw>>().is_empty());
    });
}

#[test]
fn the_start_button_starts_the_battle_and_fires_nothing() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, CLASSIC, TurnRule::Single, Opponent::default());
        table.key(Key::F5).wait(0).press("Start");
        assert_eq!((table.room(), table.truth().shots()), (Room::Battle, &[][..]));
        table.press("Fire").until(|table| table.lines().len() == 2).wait(50);
        assert_eq!(table.truth().shots_by(Seat::First), 1);
    });
}

#[test]
fn the_square_given_first_gets_the_bow_and_keeps_it_in_the_battle() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, "10x10 5,4,3,2", TurnRule::Single, Opponent::default());
        table.click("A1").enter("J6").click("J3").enter("c5 down").enter("F9 to E9").wait(0);
        let headings = |mut ships: Vec<Piece>| -> Vec<IVec2> {
            ships.sort_by_key(|ship| -ship.art.extent().x as i32);
            ships.iter().map(|ship| Vec2::from_angle(ship.angle).round().as_ivec2()).collect()
        };
        let expected = [IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y, IVec2::X];
        assert_eq!(headings(table.ships::<MainBoard>()), expected);
        assert_eq!(headings(table.enter("").wait(0).ships::<OwnBoard>()), expected);
    });
}

#[test]
fn a_ship_turned_at_an_edge_slides_inward() {
    at_every_pace(|pace| {
        for (berth, pivot, turned) in [
            ("A10 E10", "A10", "A6-A10"),
            ("A1 E1", "E1", "E1-E5"),
            ("J1 J5", "J3", "F3-J3"),
            ("B9 F9", "C9", "C6-C10"),
        ] {
            let mut table = Table::placing(pace, "10x10 5", TurnRule::Single, Opponent::default());
            table.enter(berth).point(pivot).button(MouseButton::Right, ButtonState::Pressed);
            assert_eq!(table.wait(0).docked(), [turned]);
        }
    });
}

#[test]
fn a_salvos_marks_stay_until_their_shells_land() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "6x6 2,2,2", TurnRule::Salvo);
        table.enter("A1 B2 C3").wait(0).enter("").until(|table| {
            assert_eq!(table.cells_with::<Marked>().len(), 3 - table.lines().len());
            table.lines().len() == 3
        });
    });
}

#[test]
fn the_field_is_edited_like_any_other() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table
            .letter("5", KeyCode::Digit5)
            .letter("x", KeyCode::KeyX)
            .key(Key::Backspace)
            .key(Key::ArrowLeft)
            .letter("c", KeyCode::KeyC);
        assert_eq!(table.wait(0).the::<Targeting>().typed, "c5");
        assert_eq!(table.cells_with::<Sight>(), ["C5"]);
    });
}

#[test]
fn a_room_leaves_nothing_behind() {
    at_every_pace(|pace| {
        let mut table = Table::opening(pace, |_| dead_reckoning::play::Opening::Menu);
        // Resources are entities too, and Bevy adds some when they are first needed.
        let mut things = table.app.world_mut().query_filtered::<(), Without<bevy::ecs::resource::IsResource>>();
        let mut count = |table: &mut Table| things.iter(table.app.world()).count();
        let before = count(&mut table);
        for buttons in [
            &["Battle", "Start", "Place at random", "Start", "Fire"][..],
            &["Hunt", "Sonar", "Fire"],
            &["Sail", "Home chart", "South"],
        ] {
            buttons.iter().for_each(|label| _ = table.press(label));
            assert!(count(&mut table) > before + 100);
            assert_eq!(count(table.press("Pause").press("Menu").wait(0)), before, "{buttons:?}");
        }
    });
}

#[test]
fn hints_lead_through_a_salvo_and_the_lit_labels_follow_the_sight() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, "10x10 5,4", TurnRule::Salvo);
        table.point("A1").wait(0);
        for marked in 1..=2 {
            table.key(Key::F1).wait(0).until(|table| {
                let sight = table.cells_with::<Sight>().remove(0);
                table.cells_with::<Hinted>().contains(&sight) && !table.cells_with::<Marked>().contains(&sight)
            });
            assert_eq!(table.key(Key::Enter).wait(0).cells_with::<Marked>().len(), marked);
        }
        assert!(table.cells_with::<Hovered>().is_empty());
    });
}
