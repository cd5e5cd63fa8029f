//! Whole sessions, played in process.

use std::path::Path;

use crate::environment::{Clock, Environment};

/// A person at an English computer whose files and data are all in `folder`.
pub fn environment_in(folder: &Path) -> Environment {
    Environment {
        has_a_person: true,
        clock: Clock::default(),
        locale: None,
        has_utf8: false,
        data_folder: Some(folder.into()),
        working_folder: folder.into(),
    }
}
