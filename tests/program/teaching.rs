//! Tests of what hints and reviews print to a pipe.

use crate::inputs::every_battle_square;
use crate::run_output::RunOutput;
use crate::test_home::TestHome;

/// The lines between the echo of `hint` and the next prompt, which starts with `prompt`.
fn hint_lines<'a>(output: &'a RunOutput, prompt: &str) -> Vec<&'a str> {
    let after_echo = output
        .stdout
        .lines()
        .skip_while(|line| !line.ends_with(" hint"))
        .skip(1);
    after_echo.take_while(|line| !line.starts_with(prompt)).collect()
}

#[test]
fn a_battle_hint_gives_all_three_steps_and_no_board() {
    let output = TestHome::new().run("battle --text --seed 1", "random\nhint\n");
    let lines = hint_lines(&output, "Your shot");

    assert_eq!(lines.len(), 4, "{lines:?}");
    assert!(lines[0].starts_with("Look at "), "{lines:?}");
    let marked = lines[2].strip_prefix("Marked: ").unwrap();
    let hinted = lines[3].strip_prefix("Try ").unwrap().split(' ').next().unwrap();
    assert!(marked.split(' ').any(|square| square == hinted), "{lines:?}");
}

#[test]
fn a_battle_review_names_ideas_and_ends_with_lessons() {
    for turn_rule in ["single", "salvo"] {
        let home = TestHome::new();
        let squares = every_battle_square();
        let volley_size = if turn_rule == "salvo" { 5 } else { 1 };
        let volleys: Vec<String> = squares[..20]
            .chunks(volley_size)
            .map(|volley| volley.concat().replace('\n', " "))
            .collect();
        let args = format!("battle --text --seed 4 --opponent cadet --turn {turn_rule}");
        let game = home.run(&args, format!("random\n{}\nresign\n", volleys.join("\n")));
        let shot_count = game.shot_lines().iter().filter(|line| line.starts_with("You ")).count();

        let review = home.run("review --text", "");
        assert_eq!(review.lines_where(|line| line.contains("%  best ")).len(), shot_count);
        review.assert_stdout_contains("Mistake: Open water. ");

        let lesson_count = review.lines_where(|line| line.starts_with("Lesson ")).len();
        assert!((1..=3).contains(&lesson_count), "{}", review.stdout);
        let legends = review.lines_where(|line| line.contains("{ } played") && line.contains("[ ] the shot"));
        assert_eq!(legends.len(), lesson_count);
        assert!(!review.stdout.contains("Try again"));
    }
}
