//! What a format makes of a file: tables, and lines as a person would type them.

use super::line;

/// How a table or a list is laid out is decided from this many rows at its top.
pub const SAMPLE: usize = 30;

pub enum Part {
    Table(Sheet),
    Lines(Lines),
}

#[derive(Default)]
pub struct Lines {
    /// The category of entries that have no other.
    pub name: String,
    pub text: String,
    /// Most of it is the prose around a document's tables.
    pub is_prose: bool,
}

#[derive(Clone, Default)]
pub struct Sheet {
    /// The category of entries that have no other.
    pub name: String,
    /// If a program wrote it: then every row is an entry, and these name the columns, if any do.
    pub header: Option<Vec<String>>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    /// This is the number of the line, row or item, counted from 1.
    pub number: usize,
    /// Empty cells at the end of the row are left out.
    pub cells: Vec<String>,
}

impl Part {
    pub fn of_text(text: String) -> Self {
        Self::Lines(Lines {
            text,
            ..Lines::default()
        })
    }

    /// A sheet of one column is read as if it were typed, with a line for each row.
    pub fn of_sheet(sheet: Sheet) -> Self {
        if sheet.header.is_some() || sheet.sample().iter().any(|row| row.lone().is_none()) {
            return Self::Table(sheet);
        }
        let mut text = String::new();
        let mut number = 1;
        for row in &sheet.rows {
            // A gap keeps the numbers true, unless it is vast.
            text += &"\n".repeat(row.number.saturating_sub(number).min(1000));
            // A lone cell keeps the indent that may make it a clue.
            text += &if row.cells.len() == 1 {
                row.cells[0].clone()
            } else {
                row.text()
            };
            number = row.number;
        }
        Self::Lines(Lines {
            name: sheet.name,
            text,
            is_prose: false,
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Table(sheet) => &sheet.name,
            Self::Lines(lines) => &lines.name,
        }
    }

    pub fn texts(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Table(sheet) => Box::new(sheet.rows.iter().flat_map(Row::filled)),
            Self::Lines(lines) => Box::new(lines.text.lines()),
        }
    }
}

impl Sheet {
    pub fn new(name: &str, header: Option<Vec<String>>) -> Self {
        Self {
            name: name.into(),
            header,
            rows: Vec::new(),
        }
    }

    /// An empty row is left out, and shows as a gap in the numbers.
    pub fn push(&mut self, number: usize, mut cells: Vec<String>) {
        if let Some(last) = cells
            .iter()
            .rposition(|cell| !line::trimmed(cell).is_empty())
        {
            cells.truncate(last + 1);
            cells.shrink_to_fit();
            self.rows.push(Row { number, cells });
        }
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

    /// Says whether the row holds only "Name:", "Date: ____" and the like.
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
