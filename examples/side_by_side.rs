//! Times two builds of the game on the same work: hints, the Admiral's moves and reviews.
//!
//! `cargo run --release --no-default-features --example side_by_side -- OLD NEW`
//!
//! Hints and reviews run on one thread, so their times are processor times.

use std::{
    error::Error,
    io::{BufRead, BufReader, Lines, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;

type Outcome<T> = Result<T, Box<dyn Error>>;

const PRESET_GAMES: u32 = 10;
const LARGE: [(&str, &str); 2] = [
    ("20x20", "6,6,5,5,5,4,4,4,4,3,3,3,3,3,2,2,2,2,2,2"),
    ("26x26", "6,6,6,5,5,5,5,5,4,4,4,4,4,4,3,3,3,3,3,3,3,3,2,2,2,2,2,2,2,2"),
];

struct Build {
    program: PathBuf,
    home: TempDir,
}

/// A Battle at the prompt.
struct Battle {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

fn main() -> Outcome<()> {
    let build = |program: PathBuf| TempDir::new().map(|home| Build { program, home });
    let builds: Vec<Build> = std::env::args_os().skip(1).map(PathBuf::from).map(build).collect::<Result<_, _>>()?;
    let [old, new] = &builds[..] else { return Err("give the paths of two builds, the older first".into()) };
    for preset in ["russian", "armada"] {
        let options = format!("--preset {preset}");
        compare(&format!("Slowest move, {preset}"), old.slowest_move(&options)?, new.slowest_move(&options)?);
        let mut slowest = [Duration::ZERO; 2];
        for seed in 0..PRESET_GAMES {
            let hints = play_by_hints([old, new], &format!("{options} --seed {seed}"))?;
            slowest = [0, 1].map(|side| slowest[side].max(hints[side]));
        }
        compare(&format!("Slowest hint, {preset}"), slowest[0], slowest[1]);
    }
    for (size, fleet) in LARGE {
        // The older build stores the game, since the newer one can read its files.
        let mut battles = [old, new].map(|build| build.battle(&format!("--size {size} --fleet {fleet} --seed 1")));
        let [Ok(recorder), Ok(adviser)] = &mut battles else { return Err("a Battle did not start".into()) };
        while let Some(square) = adviser.hint() {
            adviser.say(&square);
            recorder.say(&square);
            recorder.read_past(&format!("You {square} "));
        }
        recorder.read_past("wins in");
        let review = |build: &Build| -> Outcome<Duration> {
            let start = Instant::now();
            let output = build.command("review --text").env("DEAD_RECKONING_HOME", old.home.path()).output()?;
            if output.status.success() { Ok(start.elapsed()) } else { Err("a review failed".into()) }
        };
        compare(&format!("Review, {size}"), review(old)?, review(new)?);
    }
    Ok(())
}

fn compare(what: &str, old: Duration, new: Duration) {
    println!("{what}: {old:.2?} against {new:.2?}, {:.1} times as fast", old.div_duration_f64(new));
}

/// Both follow the first's hints, so that they are asked about the same positions. Returns each one's slowest.
fn play_by_hints(builds: [&Build; 2], options: &str) -> Outcome<[Duration; 2]> {
    let (mut battles, mut slowest) = ([builds[0].battle(options)?, builds[1].battle(options)?], [Duration::ZERO; 2]);
    loop {
        let hints = [0, 1].map(|side| {
            let start = Instant::now();
            let hint = battles[side].hint();
            slowest[side] = slowest[side].max(start.elapsed());
            hint
        });
        let [Some(square), Some(_)] = hints else { return Ok(slowest) };
        for battle in &mut battles {
            battle.say(&square);
            battle.read_past(&format!("You {square} "));
        }
    }
}

impl Build {
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(words.split(' ')).env("DEAD_RECKONING_HOME", self.home.path()).env("RAYON_NUM_THREADS", "1");
        command
    }

    fn slowest_move(&self, options: &str) -> Outcome<Duration> {
        let mut arena = self.command(&format!("arena --level admiral --json --games {PRESET_GAMES} {options}"));
        let report: serde_json::Value =
            serde_json::from_slice(&arena.env_remove("RAYON_NUM_THREADS").output()?.stdout)?;
        let slowest = report["levels"][0]["slowest_move_ms"].as_f64().ok_or("the arena gave no time")?;
        Ok(Duration::from_secs_f64(slowest / 1e3))
    }

    fn battle(&self, options: &str) -> Outcome<Battle> {
        let mut command = self.command(&format!("battle --text --opponent cadet {options}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut battle = Battle { child, lines };
        battle.say("random");
        battle.read_past("Enemy afloat");
        Ok(battle)
    }
}

impl Battle {
    /// A game that has ended takes no more, and the next read says so.
    fn say(&mut self, line: &str) {
        _ = self.child.stdin.as_mut().map(|input| writeln!(input, "{line}"));
    }

    /// The first line that has these words. `None` once the game is over.
    fn read_past(&mut self, words: &str) -> Option<String> {
        let is_ending = |line: &String| line.contains(" win in ") || line.contains(" wins in ");
        self.lines.by_ref().map_while(Result::ok).take_while(|line| !is_ending(line)).find(|line| line.contains(words))
    }

    fn hint(&mut self) -> Option<String> {
        self.say("hint");
        self.read_past("Try ")?.split(' ').nth(1).map(String::from)
    }
}

impl Drop for Battle {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
