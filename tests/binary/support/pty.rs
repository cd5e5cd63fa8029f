//! The game in a pseudo-terminal, with its screen read back by an emulator.

use std::fs;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{Player, SNOWMAN};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(15);
/// A screen that has not changed for this long is taken to be finished.
const QUIET: Duration = Duration::from_millis(300);
const SHOW_CURSOR: &str = "\x1b[?25h";

pub struct Tty {
    master: Box<dyn MasterPty>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    modes_at_start: String,
    pub emulator: vt100::Parser,
    pub written: Vec<u8>,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        cols: columns,
        rows,
        ..PtySize::default()
    }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Tty {
    pub fn start(player: &Player, arguments: &str) -> Self {
        Self::start_with(player, arguments, (80, 24), &[])
    }

    pub fn start_with(
        player: &Player,
        arguments: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = CommandBuilder::new(SNOWMAN);
        command.args(arguments.split_whitespace());
        Self::spawn(command, player, size, variables)
    }

    /// In `script`, `$0` is the game.
    pub fn in_shell(player: &Player, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, SNOWMAN]);
        Self::spawn(command, player, (80, 24), &[])
    }

    fn spawn(
        mut command: CommandBuilder,
        player: &Player,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        command.cwd(player.path(""));
        command.env_clear();
        command.env("SNOWMAN_HOME", player.path("home"));
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")]
            .iter()
            .chain(variables)
        {
            command.env(name, value);
        }
        let pty = native_pty_system().openpty(size(columns, rows)).unwrap();
        let (mut screen, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        let modes_at_start = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        let (keyboard, emulator) = (
            pty.master.take_writer().unwrap(),
            vt100::Parser::new(cells(rows), cells(columns), 0),
        );
        Self {
            master: pty.master,
            child,
            keyboard,
            output,
            modes_at_start,
            emulator,
            written: Vec::new(),
        }
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses Enter as someone does who has let go of it, and read the screen.
    pub fn go_on(&mut self) -> &mut Self {
        self.settle();
        std::thread::sleep(Duration::from_millis(700));
        self.type_keys("\r")
    }

    /// Holds a key: after its first press, which the caller has made, it repeats at these gaps.
    pub fn repeat(&mut self, key: &str, milliseconds: &[u64]) -> &mut Self {
        for &gap in milliseconds {
            std::thread::sleep(Duration::from_millis(gap));
            self.type_keys(key);
        }
        self.settle()
    }

    /// In plain mode: types a line, and waits for the next question, so that the echo is in order.
    #[track_caller]
    pub fn answer(&mut self, line: &str, question: &str) -> &mut Self {
        let start = self.written.len();
        self.type_keys(line).type_keys("\r");
        while !String::from_utf8_lossy(&self.written[start..]).contains(question) {
            assert!(self.read(), "never asked {question:?}:\n{}", self.screen());
        }
        self
    }

    /// Waits until all of `parts` are on the screen together.
    #[track_caller]
    pub fn shows(&mut self, parts: &[&str]) -> &mut Self {
        while !parts.iter().all(|part| self.screen().contains(part)) {
            assert!(self.read(), "never saw {parts:?} in:\n{}", self.screen());
        }
        self
    }

    /// Moves the arrow of the menu to the item that starts with `label`, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.point_at(label).leave_menu_by("\r")
    }

    #[track_caller]
    pub fn go_back(&mut self) -> &mut Self {
        self.wait_for_arrow_to_leave("");
        self.leave_menu_by("\x1b")
    }

    #[track_caller]
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        let first = self.wait_for_arrow_to_leave("");
        let mut item = first.clone();
        // An item may start with an emoji or a tick.
        while !item
            .trim_start_matches(|each: char| !each.is_alphanumeric())
            .starts_with(label)
        {
            item = self.type_keys("\x1b[B").wait_for_arrow_to_leave(&item);
            assert!(item != first, "no {label:?} in:\n{}", self.screen());
        }
        self
    }

    /// Returns the item that the arrow has come to.
    #[track_caller]
    fn wait_for_arrow_to_leave(&mut self, item: &str) -> String {
        loop {
            let screen = self.screen();
            let pointed_at = screen.lines().find_map(|line| {
                let line = line.trim_start();
                line.strip_prefix("› ").or(line.strip_prefix("> "))
            });
            let is_a_menu = self.emulator.screen().hide_cursor();
            match pointed_at {
                Some(other) if is_a_menu && other != item => return other.to_owned(),
                _ => assert!(self.read(), "no menu in:\n{screen}"),
            }
        }
    }

    #[track_caller]
    fn leave_menu_by(&mut self, key: &str) -> &mut Self {
        let start = self.written.len();
        self.type_keys(key);
        while !String::from_utf8_lossy(&self.written[start..]).contains(SHOW_CURSOR) {
            assert!(self.read(), "the menu stayed:\n{}", self.screen());
        }
        self
    }

    /// Compares the whole screen with a file in tests/screens. `UPDATE=1 cargo test` rewrites it.
    #[track_caller]
    pub fn looks_like(&mut self, name: &str) -> &mut Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.txt"));
        if std::env::var_os("UPDATE").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, self.settle().trimmed_screen()).unwrap();
        }
        let expected = fs::read_to_string(&path).unwrap();
        while self.trimmed_screen() != expected {
            assert!(
                self.read(),
                "expected:\n{expected}\nsaw:\n{}",
                self.screen()
            );
        }
        self
    }

    fn trimmed_screen(&self) -> String {
        let rows = self.screen();
        let rows = rows.trim_end().lines();
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn settle(&mut self) -> &mut Self {
        while self.read_within(QUIET) {}
        self
    }

    /// Waits for the screen to be drawn once more, and says whether it was.
    pub fn next_frame(&mut self) -> bool {
        let is_drawn = self.read_within(QUIET * 3);
        while self.read_within(Duration::from_millis(20)) {}
        is_drawn
    }

    fn read(&mut self) -> bool {
        self.read_within(PATIENCE)
    }

    fn read_within(&mut self, time: Duration) -> bool {
        let bytes = self.output.recv_timeout(time).unwrap_or_default();
        self.emulator.process(&bytes);
        self.written.extend(&bytes);
        !bytes.is_empty()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self.emulator
            .screen_mut()
            .set_size(cells(rows), cells(columns));
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let process = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(process, signal).unwrap();
        self
    }

    pub fn wait(&mut self) -> u32 {
        while self.read() {}
        self.child.kill().ok();
        self.child.wait().unwrap().exit_code()
    }

    /// Asserts the exit status, and that the terminal is just as it was found.
    #[track_caller]
    pub fn exits(&mut self, status: u32) -> &mut Self {
        assert_eq!(self.wait(), status, "{}", self.screen());
        assert_eq!(
            format!("{:?}", self.master.get_termios()),
            self.modes_at_start
        );
        assert!(
            !self.emulator.screen().hide_cursor() && !self.emulator.screen().alternate_screen()
        );
        self
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(text)
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
