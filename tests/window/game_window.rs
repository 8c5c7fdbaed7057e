//! The running game's window, to which a test sends clicks and keys, and from which it reads the transcript and pixels.

use crate::desktop::{KillOnDrop, VirtualDesktop};
use crate::screenshot::{PixelArea, Point, Screenshot};
use crate::waiting::{TIMEOUT, wait_for, wait_until};
use std::io::{self, BufRead, BufReader};
use std::process::{ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// The game's process and its window. Dropping it kills the process.
pub struct GameWindow<'a> {
    desktop: &'a VirtualDesktop,
    process: KillOnDrop,
    /// The number by which X tools refer to the window.
    pub window_id: String,
    /// The link that the game printed, if it was opened as a host.
    pub invite_link: Option<String>,
    /// The lines of the transcript that the test has not read yet.
    transcript: Receiver<String>,
}

/// Where a window is on the screen, in pixels.
#[derive(Debug)]
pub struct WindowGeometry {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl<'a> GameWindow<'a> {
    /// Starts the game with these arguments, and waits until its window is ready and has the keyboard focus.
    pub fn open(desktop: &'a VirtualDesktop, args: &str) -> Self {
        Self::open_scaled(desktop, args, "1")
    }

    /// Does what [`Self::open`] does, as if on a display that has `scale` pixels to a point.
    pub fn open_scaled(desktop: &'a VirtualDesktop, args: &str, scale: &str) -> Self {
        Self::open_with_env(desktop, args, &[("WINIT_X11_SCALE_FACTOR", scale)])
    }

    /// Does what [`Self::open`] does, with these environment variables set too.
    pub fn open_with_env(desktop: &'a VirtualDesktop, args: &str, environment: &[(&str, &str)]) -> Self {
        // In the screen's far corner, the pointer hovers over nothing in the new window.
        desktop.run_tool("xdotool", "mousemove 2599 1699");

        let mut command = desktop.game_command(&format!("--transcript {args}"));
        command
            .envs(environment.iter().copied())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = KillOnDrop(command.spawn().unwrap());
        let transcript = read_lines_in_background(process.0.stdout.take().unwrap());

        let mut game = Self {
            desktop,
            process,
            window_id: String::new(),
            invite_link: None,
            transcript,
        };
        game.wait_until_ready();
        game.find_and_focus_window();
        game
    }

    /// Reads the transcript up to its line `ready`. Only a host's invitation may come before that.
    fn wait_until_ready(&mut self) {
        let mut line = self.next_line();
        if let Some(link) = line.strip_prefix("invite ") {
            self.invite_link = Some(link.to_string());
            line = self.next_line();
        }
        assert_eq!(line, "ready");
    }

    fn find_and_focus_window(&mut self) {
        let printed_id = self.xdotool("search --sync --onlyvisible --name ^Dead.Reckoning$");
        self.window_id = printed_id.trim().to_string();
        self.xdotool(&format!("windowfocus --sync {}", self.window_id));
    }

    /// Runs `xdotool`, which makes real input events, and returns what it printed.
    pub fn xdotool(&self, args: &str) -> String {
        String::from_utf8(self.desktop.run_tool("xdotool", args)).unwrap()
    }

    /// Presses keys in turn. They are separated by spaces, and each is an X key name such as `Return`, or a key code.
    pub fn press_keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Types letters, digits and spaces in lower case, and presses Enter.
    pub fn type_line(&self, text: &str) {
        let key_name = |character: char| match character {
            ' ' => "space".to_string(),
            _ => character.to_lowercase().to_string(),
        };
        let keys: Vec<String> = text.chars().map(key_name).collect();
        self.press_keys(&format!("{} Return", keys.join(" ")));
    }

    /// Clicks the left button at a point in the window.
    pub fn click(&self, point: Point) {
        self.move_mouse_then(point, "click 1");
    }

    /// Moves the mouse to a point in the window, and then runs another `xdotool` command, such as `mousedown 1`.
    pub fn move_mouse_then(&self, point: Point, next_command: &str) {
        let Point { x, y } = point;
        self.xdotool(&format!("mousemove --window {} {x} {y} {next_command}", self.window_id));
    }

    /// Gives the window this size in pixels.
    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.window_id));
    }

    pub fn geometry(&self) -> WindowGeometry {
        let printed = self.xdotool(&format!("getwindowgeometry --shell {}", self.window_id));
        let number_after = |prefix| {
            let digits = printed.lines().find_map(|line| line.strip_prefix(prefix)).unwrap();
            digits.parse().unwrap()
        };
        WindowGeometry {
            left: number_after("X="),
            top: number_after("Y="),
            width: number_after("WIDTH="),
            height: number_after("HEIGHT="),
        }
    }

    /// Waits for the next line of the transcript. If none comes, the test fails with the game's standard error.
    #[track_caller]
    pub fn next_line(&mut self) -> String {
        match self.transcript.recv_timeout(TIMEOUT) {
            Ok(line) => line,
            Err(error) => panic!("{error}: {}", self.kill_and_read_stderr()),
        }
    }

    /// Waits for the next `count` lines of the transcript.
    #[track_caller]
    pub fn next_lines(&mut self, count: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for _ in 0..count {
            lines.push(self.next_line());
        }
        lines
    }

    /// Skips lines of the transcript until `is_wanted` accepts one, and returns that.
    #[track_caller]
    pub fn next_line_where(&mut self, is_wanted: impl Fn(&str) -> bool) -> String {
        loop {
            let line = self.next_line();
            if is_wanted(&line) {
                return line;
            }
        }
    }

    /// Takes a screenshot of the window, with ImageMagick's `import`.
    pub fn screenshot(&self) -> Screenshot {
        let args = format!("-window {} -depth 8 ppm:-", self.window_id);
        Screenshot::from_ppm(&self.desktop.run_tool("import", &args))
    }

    /// Takes screenshots until `find` finds something in one, and returns that.
    #[track_caller]
    pub fn wait_to_find<T>(&self, description: &str, find: impl Fn(&Screenshot) -> Option<T>) -> T {
        wait_for(description, || find(&self.screenshot()))
    }

    /// Takes screenshots until `condition` is true of one.
    #[track_caller]
    pub fn wait_to_see(&self, description: &str, condition: impl Fn(&Screenshot) -> bool) {
        wait_until(description, || condition(&self.screenshot()));
    }

    /// Waits until a board is drawn, and returns where its squares are.
    #[track_caller]
    pub fn wait_for_board(&self) -> PixelArea {
        self.wait_to_find("the board", Screenshot::find_board)
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    /// Skips the rest of the transcript, waits for the game to end, and returns its exit code.
    /// `None` if a signal ended it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        while self.transcript.recv_timeout(TIMEOUT).is_ok() {}
        let status = wait_for("the game's exit", || self.process.0.try_wait().unwrap());
        status.code()
    }

    /// Kills the game, and returns what it wrote to standard error.
    pub fn kill_and_read_stderr(&mut self) -> String {
        _ = self.process.0.kill();
        let stderr = self.process.0.stderr.take().unwrap();
        io::read_to_string(stderr).unwrap()
    }
}

/// Sends each line of a pipe to a channel, because a channel can be read with a timeout and a pipe cannot.
fn read_lines_in_background(stdout: ChildStdout) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(stdout).lines().map_while(Result::ok) {
            let sent = sender.send(line);
            if sent.is_err() {
                break;
            }
        }
    });
    receiver
}
