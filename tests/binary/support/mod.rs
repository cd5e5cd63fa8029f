#[cfg(unix)]
pub mod pty;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub const SNOWMAN: &str = env!("CARGO_BIN_EXE_snowman");

/// A player with a folder of their own, to work in and to save to.
pub struct Player(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Player {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Has these lines in a file named `list`.
    pub fn with_list(list: &str) -> Self {
        let player = Self::new();
        fs::write(player.path("list"), list).unwrap();
        player
    }

    /// Has a data folder that a released version wrote.
    pub fn with_fixture(name: &str) -> Self {
        let player = Self::new();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        copy(&fixtures.join(name), &player.path("home"));
        player
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(SNOWMAN);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path(""));
        command
            .env("SNOWMAN_HOME", self.path("home"))
            .env("LC_ALL", "C");
        command
    }

    /// `|` parts the lines of `input`.
    pub fn run(&self, arguments: &str, input: &str) -> Run {
        finish(start(self.command(arguments)), input)
    }

    /// Goes through the menus as a script does, with each item's whole name.
    pub fn menu(&self, lines: &[&str]) -> Run {
        self.run("menu", &typed(lines))
    }

    /// The lines of `snowman marks`, with spaces for tabs and without their days.
    pub fn marks(&self) -> Vec<String> {
        let without_day = |line: &str| {
            let mut cells: Vec<&str> = line.split('\t').collect();
            assert!(cells.remove(2).parse::<chrono::NaiveDate>().is_ok());
            cells.join(" ")
        };
        self.run("marks", "").out.lines().map(without_day).collect()
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("stats --json", "").out).unwrap()
    }
}

pub fn typed(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "|"]).collect()
}

pub fn start(mut command: Command) -> Child {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    piped.spawn().unwrap()
}

pub fn finish(mut child: Child, input: &str) -> Run {
    let lines: String = input
        .split_terminator('|')
        .map(|line| format!("{line}\n"))
        .collect();
    let mut keyboard = child.stdin.take().unwrap();
    // The game may rightly leave before it has read everything.
    let typist = std::thread::spawn(move || keyboard.write_all(lines.as_bytes()).ok());
    let output = child.wait_with_output().unwrap();
    typist.join().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        status: output.status.code(),
        out,
        err,
    }
}

impl Run {
    /// The rest of each line that starts with `start`.
    pub fn after(&self, start: &str) -> Vec<&str> {
        self.out
            .lines()
            .filter_map(|line| line.strip_prefix(start))
            .collect()
    }

    pub fn answers(&self) -> Vec<&str> {
        let results = self
            .out
            .lines()
            .filter(|line| line.starts_with("You win") || line.starts_with("You lose"));
        results
            .filter_map(|line| line.split_once("The word was ")?.1.strip_suffix('.'))
            .collect()
    }

    /// Asserts success, and that the output has these in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        assert_eq!(self.status, Some(0), "{self:?}");
        let mut rest = self.out.as_str();
        for part in parts {
            let found = rest.split_once(part);
            rest = found
                .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{}", self.out))
                .1;
        }
        self
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) -> &Self {
        assert!(
            self.status == Some(status) && self.err.contains(cause) && self.out.is_empty(),
            "{self:?}"
        );
        self
    }
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for item in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match item.path().is_dir() {
            true => copy(&item.path(), &to.join(item.file_name())),
            false => drop(fs::copy(item.path(), to.join(item.file_name())).unwrap()),
        }
    }
}
