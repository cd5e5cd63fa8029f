//! How much a list may hold. Each limit is checked as the file is read, so a refusal comes quickly.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Kind, ListError};

/// Of a file, and of what it unpacks to.
pub const MAX_BYTES: usize = 64 << 20;
/// Duplicates and skipped ones included.
pub const MAX_ENTRIES: usize = 2_000_000;
pub const MAX_CELLS: usize = 3 * MAX_ENTRIES;

pub fn read_file(path: &Path) -> Result<Vec<u8>, ListError> {
    if path.is_dir() {
        return Err(ListError::Folder);
    }
    // With its sounds and pictures, a deck can be past the limit, and splitting it is no cure.
    if path.extension().is_some_and(|ending| ending == "apkg")
        && path.metadata()?.len() > MAX_BYTES as u64
    {
        return Err(ListError::NotAList(Kind::AnkiPackage));
    }
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_BYTES as u64 + 1);
    if file.read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    Ok(bytes)
}

/// A quick count, before any cell is made: of the lines, and of the words on each.
pub fn check_lines(text: &str) -> Result<(), ListError> {
    let is_too_long = |line: &str| {
        let mut words = line
            .split([' ', ',', ';', '|', '\t'])
            .filter(|word| !word.is_empty());
        line.len() > MAX_ENTRIES && words.nth(MAX_ENTRIES).is_some()
    };
    let mut lines = text.lines().filter(|line| !line.is_empty()).enumerate();
    let fits = lines.all(|(above, line)| above < MAX_ENTRIES && !is_too_long(line));
    if fits {
        Ok(())
    } else {
        Err(ListError::TooMany)
    }
}

/// What has been read of a file so far, over all its sheets.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, rows: usize, cells: usize, bytes: usize) -> Result<(), ListError> {
        self.rows = self.rows.saturating_add(rows);
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.rows > MAX_ENTRIES || self.cells > MAX_CELLS {
            return Err(ListError::TooMany);
        }
        if self.bytes > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        Ok(())
    }
}
