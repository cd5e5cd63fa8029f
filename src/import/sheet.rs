//! A list file as rows of cells. Every format becomes this, or `Lines` if it has one column.

use super::error::ListError;
use super::limits::Budget;
use super::line;

/// Every decision rests on this many rows from the top, so that a list is read the same way
/// however long it grows.
pub const SAMPLE: usize = 30;

#[derive(Default)]
pub struct Sheet {
    /// The category of entries that have no other.
    pub name: String,
    pub top: Top,
    pub rows: Vec<Row>,
}

/// What the format says of the top of a sheet.
#[derive(Default, PartialEq, Eq)]
pub enum Top {
    /// A person laid it out, and it may start with titles and a header.
    #[default]
    Unknown,
    /// A program wrote it: every row is an entry, and these name the columns, if anything does.
    Known(Vec<String>),
}

pub struct Row {
    /// Its line, row or item, counted from 1.
    pub number: usize,
    /// Without the empty ones at the end.
    pub cells: Vec<String>,
    /// It was in CSV's quotes, and is not to be split further.
    pub is_quoted: bool,
}

/// What `--column` asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column<'a> {
    Automatic,
    /// A header, a JSON field, or a position counted from 1.
    Named(&'a str),
    /// Every cell is a word.
    All,
    /// Each column is a category, named in the first row.
    Categories,
    /// No line is split, or skipped as a title.
    Lines,
    /// Each word is on one line, and its clue on the next.
    Pairs,
}

/// What `--column` and `--clue-column` asked for.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub words: Column<'a>,
    pub clues: Option<&'a str>,
}

impl<'a> Columns<'a> {
    /// Either flag shows that the file is a table, and a name in either shows which row is its
    /// header.
    pub fn evidence(self) -> Column<'a> {
        match (self.words, self.clues) {
            (Column::Automatic, Some(name)) => Column::Named(name),
            (words, _) => words,
        }
    }
}

impl<'a> Column<'a> {
    pub fn named(name: Option<&'a str>) -> Self {
        match name {
            None => Self::Automatic,
            Some("all") => Self::All,
            Some("categories") => Self::Categories,
            Some("lines") => Self::Lines,
            Some("pairs") => Self::Pairs,
            Some(name) => Self::Named(name),
        }
    }
}

impl Sheet {
    pub fn new(name: &str, top: Top) -> Self {
        Self {
            name: name.into(),
            top,
            rows: Vec::new(),
        }
    }

    /// An empty row is left out, and shows as a gap in the numbers.
    pub fn push(&mut self, number: usize, mut cells: Vec<String>) -> Option<&mut Row> {
        let is_filled = |cell: &String| !line::trimmed(cell).is_empty();
        cells.truncate(cells.iter().rposition(is_filled)? + 1);
        cells.shrink_to_fit();
        self.rows.push(Row {
            number,
            cells,
            is_quoted: false,
        });
        self.rows.last_mut()
    }

    /// For an office file, where a row whose cells each hold a list is really many rows.
    pub fn push_unstacked(
        &mut self,
        number: usize,
        cells: Vec<String>,
        budget: &mut Budget,
    ) -> Result<(), ListError> {
        let columns: Vec<Vec<&str>> = cells.iter().map(|cell| line::entries_in(cell)).collect();
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        if columns.iter().any(|lines| lines.len() == 1) {
            self.push(number, cells);
            return budget.spend(1, 0, 0);
        }
        budget.spend(height, height.saturating_mul(cells.len()), 0)?;
        for place in 0..height {
            let row = columns
                .iter()
                .map(|lines| lines.get(place).copied().unwrap_or("").into());
            self.push(number, row.collect());
        }
        Ok(())
    }

    pub fn sample(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(SAMPLE)]
    }
}

impl Row {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", |cell| line::trimmed(cell))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|cell| line::trimmed(cell));
        cells.filter(|cell| !cell.is_empty())
    }

    /// The only cell that has anything in it.
    pub fn lone(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// It holds only "Name:", "Date: ____" and the like.
    pub fn is_to_fill_in(&self) -> bool {
        self.filled().all(|cell| {
            cell.trim_end_matches(['_', '.', ' ']).ends_with(':') || line::is_rule(cell)
        })
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join("\t")
    }
}

/// Whether more than half of `items` pass the test.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (mut passed, mut failed) = (0_usize, 0_usize);
    for item in items {
        if test(item) {
            passed += 1;
        } else {
            failed += 1;
        }
    }
    passed > failed
}
