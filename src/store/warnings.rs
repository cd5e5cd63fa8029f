//! What can go wrong with the saved files, and how the player is told.

use std::io;
use std::path::{Path, PathBuf};

use crate::language::tr;
use crate::rules::text;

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
    fn sentence(&self, path: &Path) -> String {
        let file = text::clean(&path.to_string_lossy());
        match self {
            Self::NoFolder => tr!(
                "Nothing is being saved, as there is no home folder. To save, set SNOWMAN_HOME to a folder that can be written."
            ),
            Self::Unwritable(error) => tr!(
                "Cannot save to {file}: {error}. You can play on. To save, make room or set SNOWMAN_HOME to a folder that can be written.",
                file,
                error
            ),
            Self::Unreadable(error) => tr!(
                "Cannot read {file}: {error}. Check its permissions, or move it away.",
                file,
                error
            ),
            Self::Newer => tr!(
                "{file} is from a newer snowman, so it is left alone and not added to. Update snowman to use it.",
                file
            ),
            Self::Damaged => tr!(
                "{file} is damaged, so it is left alone and not added to. Move it away to start afresh.",
                file
            ),
            Self::DamagedLine(number) => tr!(
                "Line {number} of {file} is damaged and was passed over. The rest still counts. Delete that line if this keeps showing.",
                number,
                file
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
            self.unsaid.push(problem.sentence(path));
        }
    }

    pub fn check<T>(&mut self, path: &Path, result: Result<T, FileProblem>) -> Option<T> {
        result.map_err(|problem| self.add(path, problem)).ok()
    }
}
