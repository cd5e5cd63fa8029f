//! Saves a typed list or a spreadsheet under a name that a person gave, and never over another
//! file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::rules::text::clean;

/// A name that is taken gets a number.
pub fn save(folder: &Path, name: &str, ending: &str, content: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, mut number) = (file_stem(name), 1);
    let mut path = folder.join(format!("{stem}.{ending}"));
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        path = folder.join(format!("{stem} {number}.{ending}"));
    };
    if let Err(error) = file.write_all(content.as_bytes()) {
        // A part of a list would be taken for the whole.
        drop(file);
        let _the_first_error_says_more = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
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
