//! A computer with a folder of its own, and a person at it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::visit::Visit;
use crate::environment::{Clock, Environment};

pub struct Computer {
    folder: Arc<TempDir>,
    pub environment: Environment,
}

/// A person at an English computer, whose files and data are all in `folder`.
pub fn environment_in(folder: &Path) -> Environment {
    Environment {
        has_a_person: true,
        clock: Clock::default(),
        locale: None,
        has_symbols: false,
        has_blocks: false,
        data_folder: Some(folder.into()),
        working_folder: folder.into(),
    }
}

impl Computer {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut environment = environment_in(folder.path());
        environment.data_folder = Some(folder.path().join("home"));
        Self {
            folder: Arc::new(folder),
            environment,
        }
    }

    /// Has these lines in a file named `list`.
    pub fn with_list(list: &str) -> Self {
        let computer = Self::new();
        computer.write("list", list);
        computer
    }

    /// Has a data folder that a released version wrote.
    pub fn with_fixture(name: &str) -> Self {
        let computer = Self::new();
        copy(&fixture(name), &computer.path("home"));
        computer
    }

    /// Sets its clock to noon on that day.
    pub fn set_date(&mut self, date: &str) {
        let noon = date
            .parse::<chrono::NaiveDate>()
            .unwrap()
            .and_hms_opt(12, 0, 0)
            .unwrap();
        self.environment.clock.error = noon - chrono::Local::now().naive_local();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    pub fn start(&self, arguments: &str) -> Visit {
        Visit::start(arguments, self.environment.clone(), self.folder.clone())
    }

    /// The person types a command and then these lines, and leaves.
    #[track_caller]
    pub fn play(&self, arguments: &str, lines: &[&str]) -> Visit {
        self.start(arguments).types_each(lines).leave()
    }

    /// The home menu, for the unnamed player if it asks who is playing.
    pub fn menu(&self) -> Visit {
        let visit = self.start("menu");
        match visit.out.starts_with("Who is playing?") {
            true => visit.choose("No name"),
            false => visit,
        }
    }

    pub fn menu_as(&self, name: &str) -> Visit {
        self.start(&format!("menu --player '{name}'"))
    }

    /// Starts a round of the bank, and returns it with its word.
    pub fn deal(&self, flags: &str) -> (Visit, String) {
        (self.start(flags), self.word_in_play())
    }

    /// The word of the latest unfinished round, which a test may not know otherwise.
    pub fn word_in_play(&self) -> String {
        let saved = rusqlite::Connection::open(self.path("home/snowman.db")).unwrap();
        let query = "SELECT word FROM round WHERE day IS NULL ORDER BY changed_at DESC";
        saved.query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// A command that a script gives.
    pub fn script(&self, arguments: &str) -> Visit {
        let environment = Environment {
            has_a_person: false,
            ..self.environment.clone()
        };
        Visit::start(arguments, environment, self.folder.clone())
    }

    #[track_caller]
    pub fn prints(&self, arguments: &str) -> String {
        self.script(arguments).says(&[]).out.clone()
    }

    pub fn stats_of(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.prints(&format!("stats --json --player '{name}'"))).unwrap()
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.prints("stats --json")).unwrap()
    }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for item in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if item.path().is_dir() {
            copy(&item.path(), &to.join(item.file_name()));
        } else {
            fs::copy(item.path(), to.join(item.file_name())).unwrap();
        }
    }
}
