//! The old files are lines of fields with tabs between them, under a line that names the format.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{Datelike, NaiveDate};
use data_encoding::BASE64;

use crate::language::tr;
use crate::rules::text::clean;
use crate::store::ids::Moment;

/// Closed a line that a crash had left unfinished.
pub const TORN: &str = "\t(torn)";

pub struct Files {
    pub home: PathBuf,
    pub warnings: Vec<String>,
}

impl Files {
    pub fn new(home: &Path) -> Self {
        Self {
            home: home.into(),
            warnings: Vec::new(),
        }
    }

    /// The lines of a file whose every whole line ends with a dot, which `parse` is not given.
    pub fn rows<T>(
        &mut self,
        path: &Path,
        mut parse: impl FnMut(&[&str]) -> Option<T>,
    ) -> io::Result<Vec<T>> {
        Ok(self.lines(path, &content(path)?, |fields| {
            parse(fields.strip_suffix(&["."])?)
        }))
    }

    pub fn lines<T>(
        &mut self,
        path: &Path,
        content: &str,
        mut parse: impl FnMut(&[&str]) -> Option<T>,
    ) -> Vec<T> {
        let mut parsed = Vec::new();
        let mut first_damaged = None;
        for (number, whole) in (1..).zip(content.split_inclusive('\n')).skip(1) {
            let line = whole.trim_end_matches(['\n', '\r']);
            let is_torn = line.ends_with(TORN) || line == whole;
            let fields: Vec<&str> = line.trim_end_matches(TORN).split('\t').collect();
            match parse(&fields) {
                Some(item) => parsed.push(item),
                None if is_torn || line.is_empty() => {}
                None => first_damaged = first_damaged.or(Some(number)),
            }
        }
        if let Some(number) = first_damaged {
            let file = clean(&path.to_string_lossy());
            self.warnings.push(tr!(
                "Line {number} of {file} is damaged and was passed over. The rest still counts.",
                number,
                file
            ));
        }
        parsed
    }
}

/// A missing file is empty. One that cannot be read stops the upgrade, or it would be lost.
pub fn content(path: &Path) -> io::Result<String> {
    if !path.is_file() {
        return Ok(String::new());
    }
    let bytes =
        fs::read(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// In the order that they were last changed.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.sort_by_cached_key(|path| {
        (
            path.metadata().and_then(|about| about.modified()).ok(),
            path.clone(),
        )
    });
    paths
}

pub fn is_a_players(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().starts_with("player-"))
}

pub fn decoded(field: &str) -> Option<String> {
    String::from_utf8(BASE64.decode(field.as_bytes()).ok()?).ok()
}

pub fn either(field: &str, yes: &str, no: &str) -> Option<bool> {
    (field == yes || field == no).then_some(field == yes)
}

/// The old files have only days. These moments keep their order, and come before any real one.
pub fn start_of(day: NaiveDate) -> Moment {
    Moment(i64::from(day.num_days_from_ce().clamp(0, 1_000_000)) * 1_000_000_000)
}
