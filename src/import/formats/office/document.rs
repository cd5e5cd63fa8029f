//! Gathers a document's paragraphs and tables, as `word` or `opendocument` comes upon them.

use std::mem::take;

use super::{Content, damaged};
use crate::import::Problem;
use crate::import::limits::Budget;
use crate::import::line::{self, BULLET};
use crate::import::sheet::{Sheet, mostly};

/// Of tables and text boxes inside each other.
const DEEPEST: usize = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    Heading,
    /// It has a level in Word's outline, and so is a heading unless it is numbered or bulleted.
    Outlined,
    /// Numbered or bulleted.
    Item,
    /// A table of contents, or the prompt in an empty field.
    Unread,
}

#[derive(Default)]
pub struct Paragraph {
    text: String,
    pub role: Role,
    /// A drop capital is a paragraph of its own, and so is text whose paragraph mark was deleted.
    pub joins_next: bool,
}

#[derive(Default)]
struct Table {
    sheet: Sheet,
    /// How many paragraphs were open around it. One that is deeper still is in a text box.
    depth: usize,
    cell: String,
    row: Vec<String>,
    /// Empty cells are only counted, until a filled one follows them.
    unwritten: usize,
    has_merged_cell: bool,
    rows_passed: usize,
    /// The places of the rows that are one merged cell.
    bands: Vec<usize>,
}

#[derive(Default)]
pub struct Document {
    pub content: Content,
    budget: Budget,
    /// Innermost last. A text box has paragraphs inside the one that it is anchored to.
    paragraphs: Vec<Paragraph>,
    tables: Vec<Table>,
    /// Left by a paragraph that joins the next.
    carried: String,
    last_heading: String,
}

impl Document {
    pub fn open_paragraph(&mut self, role: Role) -> Result<(), Problem> {
        let text = take(&mut self.carried);
        self.paragraphs.push(Paragraph {
            text,
            role,
            joins_next: false,
        });
        self.check_depth()
    }

    pub fn paragraph(&mut self) -> Option<&mut Paragraph> {
        self.paragraphs.last_mut()
    }

    pub fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraph() {
            paragraph.text += text;
        }
    }

    pub fn close_paragraph(&mut self) {
        let paragraph = self.paragraphs.pop().unwrap_or_default();
        if paragraph.joins_next {
            self.carried = paragraph.text;
            return;
        }
        let text = paragraph.text.trim();
        let depth = self.paragraphs.len();
        if let Some(table) = self.tables.last_mut().filter(|table| table.depth == depth) {
            let is_an_item = paragraph.role == Role::Item && !text.is_empty();
            return table
                .cell
                .extend([if is_an_item { BULLET } else { "" }, text, "\n"]);
        }
        let typed = match paragraph.role {
            _ if text.is_empty() => String::new(),
            Role::Heading | Role::Outlined => {
                self.last_heading = text.replace('\n', " ");
                format!("# {}", self.last_heading)
            }
            // What follows a line break in an item is set in under it, as a typed clue would be.
            Role::Item => format!("{BULLET}{}", text.replace('\n', "\n  ")),
            Role::Plain | Role::Unread => paragraph.text,
        };
        self.content.paragraphs.extend([&typed, "\n"]);
    }

    /// Without a name of its own, it takes the heading above it.
    pub fn open_table(&mut self, name: Option<String>) -> Result<(), Problem> {
        let name = name.unwrap_or_else(|| take(&mut self.last_heading));
        self.budget.spend(1, 0, name.len())?;
        self.tables.push(Table {
            sheet: Sheet::new(&name, None),
            depth: self.paragraphs.len(),
            ..Table::default()
        });
        self.check_depth()
    }

    pub fn skip_cells(&mut self, count: usize) {
        if let Some(table) = self.tables.last_mut() {
            table.unwritten = table.unwritten.saturating_add(count);
        }
    }

    /// OpenDocument writes a run of equal cells once, with their `count`.
    pub fn close_cell(&mut self, count: usize, is_merged: bool) -> Result<(), Problem> {
        let Some(table) = self.tables.last_mut() else {
            return Ok(());
        };
        let cell = take(&mut table.cell) + &take(&mut self.carried);
        let cell = cell.trim();
        if cell.is_empty() || line::is_spreadsheet_error(cell) {
            self.skip_cells(count);
            return Ok(());
        }
        let empty = take(&mut table.unwritten);
        self.budget.spend(
            0,
            empty.saturating_add(count),
            cell.len().saturating_mul(count),
        )?;
        table.row.extend(vec![String::new(); empty]);
        table.row.extend(vec![cell.to_owned(); count]);
        table.has_merged_cell |= is_merged;
        Ok(())
    }

    pub fn close_row(&mut self, count: usize) -> Result<(), Problem> {
        let Some(table) = self.tables.last_mut() else {
            return Ok(());
        };
        let cells = take(&mut table.row);
        let number = table.rows_passed.saturating_add(1);
        table.rows_passed = table.rows_passed.saturating_add(count);
        table.unwritten = 0;
        if take(&mut table.has_merged_cell) && cells.len() == 1 && !cells[0].contains('\n') {
            table.bands.push(table.sheet.rows.len());
        }
        table.sheet.push(number, cells);
        self.budget.spend(1, 0, 0)
    }

    /// Among rows of several cells, one cell across the table is a heading.
    pub fn close_table(&mut self) {
        let Table {
            mut sheet, bands, ..
        } = self.tables.pop().unwrap_or_default();
        if mostly(&sheet.rows, |row| row.lone().is_none()) {
            for place in bands {
                if let Some(row) = sheet.rows.get_mut(place) {
                    row.cells[0].insert_str(0, "# ");
                }
            }
        }
        self.content.tables.push(sheet);
    }

    fn check_depth(&self) -> Result<(), Problem> {
        if self.paragraphs.len() + self.tables.len() > DEEPEST {
            return Err(damaged());
        }
        Ok(())
    }
}
