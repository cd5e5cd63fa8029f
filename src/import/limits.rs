//! How much a list may hold. Each limit is checked as the file is read, so a refusal comes quickly.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::Problem;
use crate::language::{thousands, tr};

/// Of a file, and of what it unpacks to.
pub const MAX_BYTES: usize = 64 << 20;
/// Duplicates and skipped ones included.
pub const MAX_ENTRIES: usize = 2_000_000;
pub const MAX_CELLS: usize = 3 * MAX_ENTRIES;

pub fn too_large() -> Problem {
    tr!(
        "it holds more than {limit} MiB. Split it into smaller lists.",
        limit = MAX_BYTES >> 20
    )
}

pub fn too_many() -> Problem {
    tr!(
        "it has more than {entries} entries or {cells} cells. Split it into smaller lists.",
        entries = thousands(MAX_ENTRIES),
        cells = thousands(MAX_CELLS)
    )
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read {
        _ if path.is_dir() => Err(tr!("it is a folder. Name one of the files inside it.")),
        Err(why) if why.kind() == ErrorKind::NotFound => {
            Err(tr!("there is no such file. Check its name and folder."))
        }
        Err(why) => Err(tr!(
            "it cannot be read: {why}. Check its name and permissions.",
            why
        )),
        // With its sounds and pictures, a deck can be past the limit, and splitting it is no cure.
        Ok(_) if path.extension().is_some_and(|ending| ending == "apkg") => Err(anki_package()),
        Ok(size) if size > MAX_BYTES => Err(too_large()),
        Ok(_) => Ok(bytes),
    }
}

pub fn anki_package() -> Problem {
    tr!("it is an Anki package.")
        + " "
        + &tr!("In Anki, choose File, Export and \"Notes in Plain Text\", and use that file.")
}

/// A quick count, before any cell is made: of the lines, and of the words on each.
pub fn check_lines(text: &str) -> Result<(), Problem> {
    // An entry takes two bytes at the least, with what parts it from the next.
    if text.len() <= 2 * MAX_ENTRIES {
        return Ok(());
    }
    let is_too_long = |line: &str| {
        let mut words = line
            .split([' ', ',', ';', '|', '\t'])
            .filter(|word| !word.is_empty());
        line.len() > MAX_ENTRIES && words.nth(MAX_ENTRIES).is_some()
    };
    let mut lines = text.lines().filter(|line| !line.is_empty()).enumerate();
    let fits = lines.all(|(above, line)| above < MAX_ENTRIES && !is_too_long(line));
    fits.then_some(()).ok_or_else(too_many)
}

/// What has been read of a file so far, over all its sheets.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, rows: usize, cells: usize, bytes: usize) -> Result<(), Problem> {
        self.rows = self.rows.saturating_add(rows);
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.rows > MAX_ENTRIES || self.cells > MAX_CELLS {
            return Err(too_many());
        }
        if self.bytes > MAX_BYTES {
            return Err(too_large());
        }
        Ok(())
    }
}
