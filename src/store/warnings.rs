//! What can go wrong with the saved files, and how the player is told.

use std::io;
use std::path::{Path, PathBuf};

use crate::rules::text;

const CHOOSE_FOLDER: &str = "set SNOWMAN_HOME to a folder that can be written";

#[derive(Debug)]
pub enum FileProblem {
    NoFolder,
    Unwritable(io::Error),
    Unreadable(io::Error),
    Newer,
    Damaged,
    DamagedLine(usize),
}

impl FileProblem {
    fn with(&self, path: &Path) -> String {
        let file = text::clean(&path.to_string_lossy());
        let left = "so it is left alone and not added to";
        match self {
            Self::NoFolder => format!(
                "Nothing is being saved, as there is no home folder. To save, {CHOOSE_FOLDER}."
            ),
            Self::Unwritable(error) => format!(
                "Cannot save to {file}: {error}. You can play on. To save, make room or {CHOOSE_FOLDER}."
            ),
            Self::Unreadable(error) => {
                format!("Cannot read {file}: {error}. Check its permissions, or move it away.")
            }
            Self::Newer => {
                format!("{file} is from a newer snowman, {left}. Update snowman to use it.")
            }
            Self::Damaged => format!("{file} is damaged, {left}. Move it away to start afresh."),
            Self::DamagedLine(number) => format!(
                "Line {number} of {file} is damaged and was passed over. The rest still counts. Delete that line if this keeps showing."
            ),
        }
    }
}

/// Each file's trouble is told once, however often it comes up.
#[derive(Default)]
pub struct Warnings {
    topics: Vec<PathBuf>,
    pub unsaid: Vec<String>,
}

impl Warnings {
    pub fn add(&mut self, path: &Path, problem: FileProblem) {
        // A disk that cannot be written is one topic, whichever file found it out.
        let topic = match problem {
            FileProblem::Unwritable(_) => PathBuf::new(),
            _ => path.into(),
        };
        if !self.topics.contains(&topic) {
            self.topics.push(topic);
            self.unsaid.push(problem.with(path));
        }
    }

    pub fn check<T>(&mut self, path: &Path, result: Result<T, FileProblem>) -> Option<T> {
        result.map_err(|problem| self.add(path, problem)).ok()
    }
}
