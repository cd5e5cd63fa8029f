//! What can go wrong with the saved files, and how the player is told.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::rules::text;

#[derive(Debug)]
pub enum Trouble {
    NoFolder,
    Unwritable(PathBuf, io::Error),
    Unreadable(PathBuf, io::Error),
    Newer(PathBuf),
    Damaged(PathBuf),
    DamagedLine(PathBuf, usize),
}

impl Trouble {
    /// The file at fault. A disk that cannot be written is one topic, whichever file found it out.
    pub fn topic(&self) -> PathBuf {
        match self {
            Self::NoFolder | Self::Unwritable(..) => PathBuf::new(),
            Self::Unreadable(path, _)
            | Self::Newer(path)
            | Self::Damaged(path)
            | Self::DamagedLine(path, _) => path.clone(),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |path: &Path| text::clean(&path.to_string_lossy());
        let choose_folder = "set SNOWMAN_HOME to a folder that can be written";
        match self {
            Self::NoFolder => write!(
                out,
                "Nothing is being saved, as there is no home folder. To save, {choose_folder}."
            ),
            Self::Unwritable(path, error) => write!(
                out,
                "Cannot save to {}: {}. You can play on. To save, make room or {choose_folder}.",
                shown(path),
                error
            ),
            Self::Unreadable(path, error) => write!(
                out,
                "Cannot read {}: {}. Check its permissions, or move it away.",
                shown(path),
                error
            ),
            Self::Newer(path) => write!(
                out,
                "{} is from a newer snowman, so it is left alone and not added to. Update snowman to use it.",
                shown(path)
            ),
            Self::Damaged(path) => write!(
                out,
                "{} is damaged, so it is left alone and not added to. Move it away to start afresh.",
                shown(path)
            ),
            Self::DamagedLine(path, number) => write!(
                out,
                "Line {number} of {} is damaged and was passed over. The rest still counts. Delete that line if this keeps showing.",
                shown(path)
            ),
        }
    }
}

/// Each trouble is told once, however often it comes up.
#[derive(Default)]
pub struct Warnings {
    topics: Vec<PathBuf>,
    pub unsaid: Vec<String>,
}

impl Warnings {
    pub fn add(&mut self, trouble: Trouble) {
        if !self.topics.contains(&trouble.topic()) {
            self.topics.push(trouble.topic());
            self.unsaid.push(trouble.to_string());
        }
    }

    pub fn check(&mut self, result: Result<(), Trouble>) -> bool {
        result.map_err(|trouble| self.add(trouble)).is_ok()
    }
}
