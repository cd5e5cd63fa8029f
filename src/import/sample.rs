//! The top of a file. It is opened once, and can then be read in many ways quickly.

use std::path::Path;

use super::collector::Collector;
use super::formats::{self, Content, Source};
use super::sheet::{Part, SAMPLE};
use super::{Imported, Options, entries_in, exact, limits};
use crate::language::Language;

/// A sample has about this many bytes of text, or this many cells of each table.
const BYTES: usize = 16_000;
const CELLS: usize = 2000;
/// However wide its rows are, a sample has all those that settle the layout.
const FEWEST_ROWS: usize = SAMPLE + 10;

pub struct Sample {
    source: Source,
    /// A list that the game itself saved needs no guessing.
    exact: Option<Imported>,
    /// Whether nothing was cut off, so that a reading's count is that of the file.
    pub is_whole: bool,
}

impl Sample {
    /// Opens a file, or returns `None` if it can no longer be read.
    pub fn of(path: &Path, language: &Language) -> Option<Self> {
        let bytes = limits::read_file(path).ok()?;
        let mut collector = Collector::for_words_in(language);
        let mut source = formats::open(&bytes, &mut collector).ok()?;
        if matches!(&source, Source::Text(text) if text.len() > BYTES && formats::is_nested(text)) {
            source = as_tables(
                formats::parts_in(source, &[], &Options::default(), &mut collector).ok()?,
            );
        }
        let is_whole = match &mut source {
            Source::Text(text) => !cut_text(text),
            Source::Tables(content) => !cut_tables(content),
        };
        let exact = exact::read(&bytes);
        Some(Self {
            source,
            exact,
            is_whole,
        })
    }

    /// Reads the sample in one way, or returns `None` if the file does not allow that reading.
    pub fn read(&self, options: &Options) -> Option<Imported> {
        if self.exact.is_some() && options.is_empty() {
            return self.exact.clone();
        }
        let mut collector = Collector::default();
        let parts = formats::parts_in(self.source.clone(), &[], options, &mut collector).ok()?;
        entries_in(&parts, options, collector).ok()
    }
}

fn as_tables(parts: Vec<Part>) -> Source {
    let mut content = Content::default();
    for part in parts {
        if let Part::Table(sheet) = part {
            content.tables.push(sheet);
        }
    }
    Source::Tables(content)
}

/// Says whether anything was cut off.
fn cut_tables(content: &mut Content) -> bool {
    let mut was_cut = cut_text(&mut content.paragraphs);
    for table in &mut content.tables {
        let width = table
            .sample()
            .iter()
            .map(|row| row.cells.len())
            .fold(1, usize::max);
        let rows = FEWEST_ROWS.max(CELLS / width);
        was_cut |= table.rows.len() > rows;
        table.rows.truncate(rows);
    }
    was_cut
}

/// Cuts at the end of a line, and says whether anything was cut off.
fn cut_text(text: &mut String) -> bool {
    let mut line_ends = text
        .match_indices('\n')
        .map(|(at, _)| at + 1)
        .skip(FEWEST_ROWS);
    let (length, end) = (text.len(), line_ends.find(|&end| end > BYTES));
    text.truncate(end.unwrap_or(length));
    text.len() < length
}
