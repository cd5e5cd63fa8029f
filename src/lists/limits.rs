//! How much a list may hold. Each limit is checked as the file is read, so a refusal comes quickly.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::english::thousands;

/// Of a file, and of what it unpacks to.
pub const MAX_BYTES: usize = 64 << 20;
/// Duplicates and skipped ones included.
pub const MAX_ENTRIES: usize = 2_000_000;
pub const MAX_CELLS: usize = 3 * MAX_ENTRIES;

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    if path.is_dir() {
        return Err("it is a folder. Name one of the files inside it.".into());
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(size) if size <= MAX_BYTES => Ok(bytes),
        Ok(_) => Err(too_large()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err("there is no such file. Check its name and folder.".into())
        }
        Err(error) => Err(format!(
            "it cannot be read: {error}. Check its name and permissions."
        )),
    }
}

/// A quick count, before any cell is made: of the lines, and of the words on each.
pub fn check_lines(text: &str) -> Result<(), String> {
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

pub fn too_large() -> String {
    let most = MAX_BYTES >> 20;
    format!("it holds more than {most} MiB. Split it into smaller lists.")
}

pub fn too_many() -> String {
    let (entries, cells) = (thousands(MAX_ENTRIES), thousands(MAX_CELLS));
    format!("it has more than {entries} entries or {cells} cells. Split it into smaller lists.")
}

/// What has been read of a file so far, over all its sheets.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, rows: usize, cells: usize, bytes: usize) -> Result<(), String> {
        self.rows = self.rows.saturating_add(rows);
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.rows > MAX_ENTRIES || self.cells > MAX_CELLS {
            return Err(too_many());
        }
        (self.bytes <= MAX_BYTES)
            .then_some(())
            .ok_or_else(too_large)
    }
}
