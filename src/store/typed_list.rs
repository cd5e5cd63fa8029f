//! Saves the words that a player typed in, as an ordinary text file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::rules::text::clean;

/// A name that is taken gets a number, so no list is ever overwritten.
pub fn save(folder: &Path, name: &str, words: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, mut number) = (file_stem(name), 1);
    let mut path = self::path(folder, name);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        path = folder.join(format!("{stem} {number}.txt"));
    };
    // Under a heading, the first word cannot be taken for a title.
    file.write_all(format!("# {name}\n{words}").as_bytes())?;
    Ok(path)
}

/// Where the first list of this name is saved.
pub fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.txt", file_stem(name)))
}

/// Never a path, and never one of the names that Windows keeps for devices.
fn file_stem(name: &str) -> String {
    let is_safe = |each: char| !each.is_ascii() || each.is_alphanumeric() || "'-_".contains(each);
    let stem = clean(&name.replace(|each| !is_safe(each), " "));
    let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
    match ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str()) {
        true => format!("List {stem}").trim_end().into(),
        false => stem,
    }
}
