//! Each game on its board, by mouse and keys.

use super::CLASSIC_RULES;
use super::test_app::{TestApp, at_every_frame_time};
use crate::window::app::notices::{StatusLine, Warnings};
use crate::window::app::states::{ActiveDialog, Mode, Screen};
use crate::window::battle::{CurrentBattle, CurrentPlacing, Curtain, OwnBoard, PlacementCursor};
use crate::window::board::cell::{Board, Cell, CellHovered, Crosshair, HintMark, MainBoard, TargetMark};
use crate::window::board::shell_flight::ShellInFlight;
use crate::window::board::targeting::Targeting;
use crate::window::i18n::MessageArg;
use crate::window::ui::art::BoardPiece;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

#[test]
fn a_click_is_answered_as_it_lifts_and_marks_its_cell_when_the_shell_lands() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        table.click_square("D5").run_frames(2);
        assert!(table.resource::<ShellInFlight>().0.is_some());
        assert!(table.cells_with::<SquareContent>().is_empty());
        assert_eq!(
            (
                table.wait_ms(400).cell_appearances().len(),
                table.cells_with::<SquareContent>()
            ),
            (100, vec!["D5".into()])
        );
        assert_eq!(
            [table.cells_with::<Crosshair>(), table.cells_with::<CellHovered>()],
            [["D5"]; 2]
        );
    });
}

#[test]
fn a_double_click_is_one_shot_and_a_click_on_a_dialog_is_none() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        table.click_square("A1").click_square("A1").wait_ms(800);
        table.press_key(Key::Escape).click_square("A2").wait_ms(800);
        // The second half of a double click on Resume falls where the board now is.
        let resume = table
            .enabled_buttons()
            .into_iter()
            .find(|button| button.0 == "Resume")
            .unwrap()
            .1
            .center();
        table.hover_at(resume);
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(2) {
            table.send_mouse_button(MouseButton::Left, state);
        }
        assert_eq!(
            **table.wait_ms(800).resource::<State<ActiveDialog>>(),
            ActiveDialog::None
        );
        assert_eq!(table.transcript(), ["0,0 MISS"]);
    });
}

#[test]
fn moves_made_in_one_frame_are_all_played_in_order_with_the_computers_replies() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .type_line("a1")
            .click_square("J10")
            .type_line("zz")
            .type_line("5 b")
            .press_key(Key::ArrowDown)
            .type_line("")
            .run_until(|table| table.transcript().len() == 8);
        let shots: Vec<&str> = table
            .transcript()
            .iter()
            .map(|line| if line.starts_with("You") { &line[4..7] } else { "reply" })
            .collect();
        assert_eq!(shots, ["A1 ", "reply", "J10", "reply", "B5 ", "reply", "B6 ", "reply"]);
    });
}

#[test]
fn a_refused_shot_names_its_cause_and_costs_no_turn() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .type_line("A1")
            .type_line("A1")
            .run_until(|table| *table.resource::<StatusLine>() != StatusLine::Empty);
        assert!(table.shows("A1 has already been fired at"));
        assert_eq!(
            (
                table.current_battle().shots().len(),
                table.current_battle().seat_to_move()
            ),
            (2, Seat::First)
        );
    });
}

#[test]
fn enemy_ships_reach_no_entity_until_the_game_is_lost() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        let fleet = table
            .single::<CurrentBattle>()
            .state()
            .fleet(Seat::Second)
            .unwrap()
            .clone();
        for square in table
            .current_battle()
            .rules()
            .fleet_rules
            .size
            .squares()
            .filter(|&square| fleet.ship_at(square).is_none())
        {
            if table.current_battle().check_for_win().is_none() {
                assert_eq!(table.ship_sprites::<MainBoard>(), []);
                let shots = table.current_battle().shots().len();
                table
                    .type_line(&square.to_string())
                    .run_until(|table| table.current_battle().shots().len() == shots + 2);
            }
        }
        table.run_until(|table| table.screen() == Screen::GameOver);
        assert!(table.transcript().last().unwrap().starts_with("Lieutenant wins in"));
        assert_eq!(table.ship_sprites::<MainBoard>().len(), 5);
    });
}

#[test]
fn a_salvo_can_be_changed_before_it_is_fired() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "6x6 2,2,2", TurnRule::Salvo);
        table
            .click_square("A1")
            .click_square("B2")
            .click_square("A1")
            .type_line("C3 D4")
            .type_line("E5")
            .wait_ms(0);
        assert!(
            table.current_battle().shots().is_empty() && matches!(table.resource::<StatusLine>(), StatusLine::Error(_))
        );
        table.type_line("").run_until(|table| table.transcript().len() == 3);
        assert_eq!(
            dead_reckoning::rules::strings::join_with_spaces(&table.current_battle().volleys()[0].squares),
            "B2 C3 D4"
        );
    });
}

#[test]
fn no_frame_shows_a_fleet_to_the_wrong_player() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, "6x6 3", TurnRule::Single, Opponent::Human);
        let curtain_falls = |table: &mut TestApp, seat| {
            table.run_until(|table| table.single::<Curtain>().waiting_for == Some(seat));
            for _ in 0..5 {
                assert_eq!(
                    [table.ship_sprites::<MainBoard>(), table.ship_sprites::<OwnBoard>()],
                    [[], []]
                );
                table.run_frames(1);
            }
            table.click_button("I am ready");
        };
        curtain_falls(table.type_line("A1 A3").type_line(""), Seat::Second);
        curtain_falls(table.type_line("D6 F6").type_line(""), Seat::First);
        // The second shot is made while the first is in the air, and must not become Player 2's.
        table.type_line("B2").type_line("C3").run_until(|table| {
            assert!(
                table
                    .ship_sprites::<OwnBoard>()
                    .iter()
                    .all(|ship| ship.centre == Vec2::new(0.5, 1.5))
            );
            table.single::<Curtain>().waiting_for.is_some()
        });
        curtain_falls(&mut table, Seat::Second);
        assert_eq!(
            (table.ship_sprites::<OwnBoard>()[0].centre, table.transcript()),
            (Vec2::new(4.5, 5.5), &["Player 1 B2 MISS".to_string()][..])
        );
    });
}

#[test]
fn ships_are_typed_dragged_and_turned() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        assert_eq!(
            table
                .type_line("A5")
                .type_line("A1")
                .type_line("C1-F1")
                .wait_ms(0)
                .placed_ships(),
            ["A1-A5", "C1-F1"]
        );
        table
            .hover_square("D1")
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .hover_square("D7")
            .send_mouse_button(MouseButton::Left, ButtonState::Released);
        assert_eq!(table.wait_ms(0).placed_ships(), ["A1-A5", "C7-F7"]);
        assert_eq!(
            table
                .send_mouse_button(MouseButton::Right, ButtonState::Pressed)
                .run_frames(2)
                .placed_ships(),
            ["A1-A5", "D6-D9"]
        );
        assert_eq!(
            table.press_key(Key::F5).wait_ms(0).placed_ships()[..2],
            ["A1-A5", "D6-D9"]
        );
    });
}

#[test]
fn random_with_a_ship_in_hand_leaves_exactly_the_fleet() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        table
            .type_line("A1 A5")
            .hover_square("A3")
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .hover_square("E5")
            .wait_ms(0);
        table
            .press_key(Key::F5)
            .wait_ms(0)
            .send_mouse_button(MouseButton::Left, ButtonState::Released)
            .run_frames(2);
        assert_eq!(
            (table.placed_ships().len(), table.ship_sprites::<MainBoard>().len()),
            (5, 5)
        );
        assert_eq!(
            table
                .single::<PlacementCursor>()
                .current_ship(&table.single::<CurrentPlacing>().fleet_builder),
            None
        );
    });
}

#[test]
fn an_illegal_preview_stays_visible_with_its_reason() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, "10x10 5,4 apart", TurnRule::Single, Opponent::default());
        table.type_line("C3 G3").wait_ms(0).click_button("Battleship");
        for (square, reason) in [("D3", "overlap the Carrier"), ("D4", "touch the Carrier")] {
            assert!(
                table
                    .hover_square(square)
                    .run_frames(2)
                    .ship_sprites::<MainBoard>()
                    .iter()
                    .any(|ship| ship.tint == theme::ILLEGAL_TINT)
            );
            let preview = table
                .single::<PlacementCursor>()
                .preview(&table.single::<CurrentPlacing>().fleet_builder)
                .unwrap();
            assert!(preview.error.unwrap().to_string().contains(reason));
        }
    });
}

#[test]
fn the_keys_in_the_wasd_position_steer_on_french_and_dvorak_keyboards() {
    at_every_frame_time(|pace| {
        for letters in [["q", "s", "d", "z"], ["a", "o", "e", ","]] {
            let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
            for (letter, code) in letters
                .into_iter()
                .zip([KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyW])
            {
                table.press_key_with_code(Key::Character(letter.into()), code);
            }
            assert_eq!(
                table.wait_ms(600).transcript(),
                ["west 4,5", "south 4,6", "east 5,6", "north 5,5"]
            );
        }
    });
}

#[test]
fn undo_after_a_wreck_returns_to_play_on_the_same_board() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
        let board = |table: &mut TestApp| {
            table
                .app
                .world_mut()
                .query_filtered::<Entity, With<Board>>()
                .single(table.app.world())
                .unwrap()
        };
        let before = board(&mut table);
        assert_eq!(table.press_key(Key::ArrowUp).wait_ms(600).screen(), Screen::GameOver);
        assert_eq!(
            table
                .press_key_with_code(Key::Character("z".into()), KeyCode::KeyZ)
                .wait_ms(0)
                .screen(),
            Screen::Playing
        );
        assert_eq!(board(&mut table), before);
    });
}

#[test]
fn a_dropped_chart_starts_a_game_unless_it_is_refused() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        let path_buf = table.home.path().join("chart.txt");
        let drop = |table: &mut TestApp, text: &str| {
            std::fs::write(&path_buf, text).unwrap();
            table.send_event(FileDragAndDrop::DroppedFile {
                window: Entity::PLACEHOLDER,
                path_buf: path_buf.clone(),
            });
        };
        drop(&mut table, "S~?\n~~H");
        table.run_until(|table| {
            table
                .resource::<Warnings>()
                .iter()
                .any(|message| message.translate(default()).contains("line 1, column 3"))
        });
        assert_eq!(table.mode(), Mode::Hunt);

        drop(
            &mut table,
            &format!("S{}\n{}", "~".repeat(63), format!("{}\n", "~".repeat(64)).repeat(63)),
        );
        table.run_until(|table| table.mode() == Mode::Sail);
        assert_eq!(
            table.resource::<Warnings>().len(),
            0,
            "the refusal of the last chart is gone"
        );
        (0..60).for_each(|_| _ = table.press_key(Key::ArrowRight));
        let board = table
            .run_until(|table| table.transcript().len() == 60)
            .run_frames(2)
            .main_board_frame();
        assert!(
            board.square_size >= 30.0 && board.visible_rect.contains_rect(board.square_rect(Square::new(60, 0))),
            "the view follows the ship"
        );
    });
}

#[test]
fn a_hint_moves_the_sight_and_a_zoomed_view_keeps_it_through_a_resize() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "26x26 5", TurnRule::Single);
        (0..9).for_each(|_| _ = table.press_letter("+", KeyCode::Equal));
        table
            .press_key(Key::F1)
            .run_until(|table| matches!(table.resource::<StatusLine>(), StatusLine::Advice(_)))
            .resize(800, 600);
        let (board, sight) = (
            table.main_board_frame(),
            table.single_filtered::<Cell, With<Crosshair>>().square,
        );
        assert!(board.is_zoomed() && board.visible_rect.contains(board.square_rect(sight).center()));
        assert!(table.shows(&format!("Try {sight} ")) && table.cells_with::<HintMark>() == [sight.to_string()]);
    });
}

#[test]
fn odds_cover_the_board_and_mark_the_game_as_helped() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        let corner_and_middle = |table: &mut TestApp| {
            let looks = table.cell_appearances();
            [Square::new(0, 0), Square::new(4, 4)].map(|square| {
                match looks.iter().find(|look| look.0 == square).unwrap().1.shade {
                    WaterShade::Heat { percent, .. } => percent,
                    _ => 0,
                }
            })
        };
        assert!(table.single::<CurrentBattle>().header().help.is_empty());
        table
            .press_key(Key::F2)
            .run_until(|table| corner_and_middle(table) == [8, 21]);
        assert!(!table.single::<CurrentBattle>().header().help.is_empty());
    });
}

#[test]
fn a_game_left_alone_asks_for_no_frames() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .type_line("E5")
            .run_until(|table| table.transcript().len() == 2)
            .wait_ms(2000);
        table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        assert!(table.run_frames(1).resource::<Messages<RequestRedraw>>().is_empty());
        assert!(
            !table
                .type_line("A1")
                .run_frames(1)
                .resource::<Messages<RequestRedraw>>()
                .is_empty()
        );
    });
}

#[test]
fn the_start_button_starts_the_battle_and_fires_nothing() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        table.press_key(Key::F5).wait_ms(0).click_button("Start");
        assert_eq!((table.mode(), table.current_battle().shots()), (Mode::Battle, &[][..]));
        table
            .click_button("Fire")
            .run_until(|table| table.transcript().len() == 2)
            .wait_ms(50);
        assert_eq!(table.current_battle().shot_count_by(Seat::First), 1);
    });
}

#[test]
fn the_square_given_first_gets_the_bow_and_keeps_it_in_the_battle() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, "10x10 5,4,3,2", TurnRule::Single, Opponent::default());
        table
            .click_square("A1")
            .type_line("J6")
            .click_square("J3")
            .type_line("c5 down")
            .type_line("F9 to E9")
            .wait_ms(0);
        let headings = |mut ships: Vec<BoardPiece>| -> Vec<IVec2> {
            ships.sort_by_key(|ship| -ship.art.size_in_squares().x as i32);
            ships
                .iter()
                .map(|ship| Vec2::from_angle(ship.angle).round().as_ivec2())
                .collect()
        };
        let expected = [IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y, IVec2::X];
        assert_eq!(headings(table.ship_sprites::<MainBoard>()), expected);
        assert_eq!(
            headings(table.type_line("").wait_ms(0).ship_sprites::<OwnBoard>()),
            expected
        );
    });
}

#[test]
fn a_ship_turned_at_an_edge_slides_inward() {
    at_every_frame_time(|pace| {
        for (berth, pivot, turned) in [
            ("A10 E10", "A10", "A6-A10"),
            ("A1 E1", "E1", "E1-E5"),
            ("J1 J5", "J3", "F3-J3"),
            ("B9 F9", "C9", "C6-C10"),
        ] {
            let mut table = TestApp::in_placing(pace, "10x10 5", TurnRule::Single, Opponent::default());
            table
                .type_line(berth)
                .hover_square(pivot)
                .send_mouse_button(MouseButton::Right, ButtonState::Pressed);
            assert_eq!(table.wait_ms(0).placed_ships(), [turned]);
        }
    });
}

#[test]
fn a_salvos_marks_stay_until_their_shells_land() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "6x6 2,2,2", TurnRule::Salvo);
        table.type_line("A1 B2 C3").wait_ms(0).type_line("").run_until(|table| {
            assert_eq!(table.cells_with::<TargetMark>().len(), 3 - table.transcript().len());
            table.transcript().len() == 3
        });
    });
}

#[test]
fn the_field_is_edited_like_any_other() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .press_letter("5", KeyCode::Digit5)
            .press_letter("x", KeyCode::KeyX)
            .press_key(Key::Backspace)
            .press_key(Key::ArrowLeft)
            .press_letter("c", KeyCode::KeyC);
        assert_eq!(table.wait_ms(0).single::<Targeting>().typed_text, "c5");
        assert_eq!(table.cells_with::<Crosshair>(), ["C5"]);
    });
}

#[test]
fn a_room_leaves_nothing_behind() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_start_scene(pace, |_| dead_reckoning::play::StartScene::Menu);
        // Resources are entities too, and Bevy adds some when they are first needed.
        let mut things = table
            .app
            .world_mut()
            .query_filtered::<(), Without<bevy::ecs::resource::IsResource>>();
        let mut count = |table: &mut TestApp| things.iter(table.app.world()).count();
        let before = count(&mut table);
        for buttons in [
            &["Battle", "Start", "Place at random", "Start", "Fire"][..],
            &["Hunt", "Sonar", "Fire"],
            &["Sail", "Home chart", "South"],
        ] {
            buttons.iter().for_each(|label| _ = table.click_button(label));
            assert!(count(&mut table) > before + 100);
            assert_eq!(
                count(table.click_button("Pause").click_button("Menu").wait_ms(0)),
                before,
                "{buttons:?}"
            );
        }
    });
}

#[test]
fn hints_lead_through_a_salvo_and_the_lit_labels_follow_the_sight() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "10x10 5,4", TurnRule::Salvo);
        table.hover_square("A1").wait_ms(0);
        for marked in 1..=2 {
            table.press_key(Key::F1).wait_ms(0).run_until(|table| {
                let sight = table.cells_with::<Crosshair>().remove(0);
                table.cells_with::<HintMark>().contains(&sight) && !table.cells_with::<TargetMark>().contains(&sight)
            });
            assert_eq!(
                table.press_key(Key::Enter).wait_ms(0).cells_with::<TargetMark>().len(),
                marked
            );
        }
        assert!(table.cells_with::<CellHovered>().is_empty());
    });
}
