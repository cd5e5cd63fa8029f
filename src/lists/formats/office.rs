//! Zipped office files, and the paragraphs and tables of those that are one XML document: .docx,
//! .odt and .ods. calamine reads .ods too, but sets aside memory for every empty cell before a
//! stray one.

use std::io::{Cursor, Read};
use std::mem::take;
use std::str::Lines;

use zip::ZipArchive;

use super::xml::{self, Piece};
use crate::lists::error::{Kind, ListError};
use crate::lists::limits::{Budget, MAX_BYTES};
use crate::lists::sheet::{Sheet, Top};

pub enum Package {
    Excel,
    Xml(String),
}

/// Every part is unpacked and counted, as the sizes that a zip states may be lies.
pub fn unpack(bytes: &[u8]) -> Result<Package, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(ListError::DamagedZip))?;
    let (mut package, mut room) = (None, MAX_BYTES);
    for number in 0..archive.len() {
        let part = archive.by_index(number).or(Err(ListError::DamagedZip))?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let (mut part, mut content) = (part.take(room as u64 + 1), Vec::new());
        let size = part
            .read_to_end(&mut content)
            .or(Err(ListError::DamagedZip))?;
        room = room.checked_sub(size).ok_or(ListError::TooLarge)?;
        match name.as_str() {
            "xl/workbook.xml" => package = Some(Package::Excel),
            "word/document.xml" | "word/document2.xml" | "content.xml" => {
                package = Some(Package::Xml(String::from_utf8_lossy(&content).into()))
            }
            _ => {}
        }
    }
    package.ok_or(ListError::NotAList(Kind::OtherZip))
}

/// The paragraphs, as a person would have typed them, and the tables.
pub fn read(xml: &str) -> Result<(String, Vec<Sheet>), ListError> {
    let mut document = Document::default();
    xml::walk(xml, |piece| document.visit(piece))?;
    Ok((document.paragraphs, document.tables))
}

#[derive(Default)]
struct Document {
    paragraphs: String,
    tables: Vec<Sheet>,
    budget: Budget,
    /// The paragraph being read, and the `#` or `-` that its style stands for.
    paragraph: Option<String>,
    mark: &'static str,
    last_heading: String,
    /// How deep we are in parts that the page does not show, and in tables.
    unseen: usize,
    nesting: usize,
    /// The cell being read, and its row so far.
    cell: String,
    row: Vec<String>,
    rows_passed: usize,
    /// OpenDocument writes a run of equal cells or rows once, with their number.
    cell_repeats: usize,
    row_repeats: usize,
    /// Empty cells are only counted, until a filled one follows them.
    unwritten: usize,
}

/// Deleted text, field codes, comments, readings over kanji, and a drawing's place and spare copy.
const UNSEEN: [&str; 9] = [
    "del",
    "instrText",
    "annotation",
    "tracked-changes",
    "rt",
    "tabs",
    "posOffset",
    "align",
    "Fallback",
];

impl Document {
    fn visit(&mut self, piece: Piece<'_>) -> Result<(), ListError> {
        match piece {
            Piece::Open(name, _) if UNSEEN.contains(&name) => self.unseen += 1,
            Piece::Close(name) if UNSEEN.contains(&name) => self.unseen -= 1,
            _ if self.unseen > 0 => {}
            Piece::Open(name, tag) => self.open(name, |attribute| xml::attribute(tag, attribute)),
            // A line break between tags only lays out the XML.
            Piece::Text(text) if text.contains('\n') && text.trim().is_empty() => {}
            Piece::Text(text) => self.write(text),
            Piece::Close("p" | "h") => self.end_paragraph(),
            Piece::Close("tc" | "table-cell" | "covered-table-cell") => self.end_cell()?,
            Piece::Close("tr" | "table-row") => self.end_row()?,
            Piece::Close("tbl" | "table") => self.nesting -= 1,
            Piece::Close(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attribute: impl Fn(&str) -> Option<String>) {
        let repeats = |name| attribute(name).map_or(1, |count| count.parse().unwrap_or(1));
        match name {
            "p" => drop(self.paragraph.get_or_insert_default()),
            "h" => (self.paragraph, self.mark) = (Some(String::new()), "# "),
            "pStyle" => match attribute("val").unwrap_or_default() {
                style if style.starts_with("Heading") || style == "Title" => self.mark = "# ",
                style if style.starts_with("List") => self.mark = "- ",
                _ => {}
            },
            "numPr" | "list-item" if self.mark.is_empty() => self.mark = "- ",
            "tab" => self.write("\t"),
            "s" => self.write(" "),
            "br" | "line-break" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            "table-cell" | "covered-table-cell" | "tc" => {
                self.cell_repeats = repeats("number-columns-repeated")
            }
            "table-row" | "tr" => self.row_repeats = repeats("number-rows-repeated"),
            "table" | "tbl" => {
                let name = attribute("name").unwrap_or_else(|| take(&mut self.last_heading));
                self.tables.push(Sheet::new(&name, Top::Unknown));
                (self.nesting, self.rows_passed) = (self.nesting + 1, 0);
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.paragraph
            .iter_mut()
            .for_each(|paragraph| *paragraph += text);
    }

    fn end_paragraph(&mut self) {
        let text = self.paragraph.take().unwrap_or_default();
        let mark = take(&mut self.mark);
        if self.nesting > 0 {
            return self.cell.extend([&text, "\n"]);
        }
        self.paragraphs
            .extend([if text.trim().is_empty() { "" } else { mark }, &text, "\n"]);
        if mark == "# " {
            self.last_heading = text;
        }
    }

    fn end_cell(&mut self) -> Result<(), ListError> {
        let (cell, count) = (take(&mut self.cell).trim().to_owned(), self.cell_repeats);
        self.unwritten = self.unwritten.saturating_add(count);
        if !cell.is_empty() {
            let (cells, bytes) = (take(&mut self.unwritten), cell.len().saturating_mul(count));
            self.budget.spend(0, cells, bytes)?;
            self.row.extend(vec![String::new(); cells - count]);
            self.row.extend(vec![cell; count]);
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ListError> {
        let number = self.rows_passed.saturating_add(1);
        self.rows_passed = self.rows_passed.saturating_add(self.row_repeats);
        self.unwritten = 0;
        for cells in unstacked(take(&mut self.row), &mut self.budget)? {
            if let Some(table) = self.tables.last_mut() {
                table.push(number, cells);
            }
        }
        Ok(())
    }
}

/// A row whose cells each hold a list is there for the layout, and is really many rows.
fn unstacked(row: Vec<String>, budget: &mut Budget) -> Result<Vec<Vec<String>>, ListError> {
    let heights = row.iter().map(|cell| cell.lines().count());
    let height = heights.clone().max().unwrap_or(0);
    if heights.filter(|&lines| lines > 0).any(|lines| lines < 2) {
        budget.spend(1, 0, 0)?;
        return Ok(vec![row]);
    }
    budget.spend(height, height.saturating_mul(row.len()), 0)?;
    let mut columns: Vec<_> = row.iter().map(|cell| cell.lines()).collect();
    let next_cell = |lines: &mut Lines<'_>| lines.next().unwrap_or("").into();
    let next_row = |_| columns.iter_mut().map(next_cell).collect();
    Ok((0..height).map(next_row).collect())
}
