//! Saves the words that a player typed in, as an ordinary text file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A name that is taken gets a number, so no list is ever overwritten.
pub fn save(folder: &Path, name: &str, words: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, mut number) = (file_stem(name), 1);
    let mut path = folder.join(format!("{stem}.txt"));
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            // Under a heading, the first word cannot be taken for a title.
            file => {
                return file?
                    .write_all(format!("# {name}\n{words}").as_bytes())
                    .map(|()| path);
            }
        }
        path = folder.join(format!("{stem} {number}.txt"));
    }
}

/// Never a path, and never one of the names that Windows keeps for devices.
fn file_stem(name: &str) -> String {
    let words = name.split(|each: char| {
        each.is_ascii() && !each.is_ascii_alphanumeric() && !"'-_".contains(each)
    });
    let stem = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    match stem
        .trim_end_matches(char::is_numeric)
        .to_lowercase()
        .as_str()
    {
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => {
            format!("List {stem}").trim_end().into()
        }
        _ => stem,
    }
}
