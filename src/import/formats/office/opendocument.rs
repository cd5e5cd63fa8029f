//! The content of an .odt or .ods. calamine reads .ods too, but sets aside memory for every empty
//! cell before a stray one.

use quick_xml::events::BytesStart;

use super::Content;
use super::document::{Document, Role};
use super::styles::Styles;
use super::xml::{self, Piece};
use crate::import::Problem;

/// What is not in the flow of the page: footnotes, comments, readings, descriptions and indexes.
const PASSED_OVER: [&str; 15] = [
    "note",
    "annotation",
    "ruby-text",
    "desc",
    "binary-data",
    "object",
    "tracked-changes",
    "placeholder",
    "hidden-text",
    "number",
    "script",
    "forms",
    "table-of-content",
    "alphabetical-index",
    "content-validations",
];
/// More spaces than this part two columns no better.
const MOST_SPACES: usize = 8;

pub fn read(main: &str, styles: &str) -> Result<Content, Problem> {
    let mut reader = Reader::default();
    reader.styles.add(styles)?;
    reader.styles.add(main)?;
    xml::walk(main, |piece| reader.visit(piece))?;
    Ok(reader.document.content)
}

#[derive(Default)]
struct Reader {
    document: Document,
    styles: Styles,
    is_a_spreadsheet: bool,
    /// How deep we are in something that is passed over.
    passing: usize,
    /// The next paragraph has a number or a bullet.
    starts_an_item: bool,
    /// For each open cell and row, how often it repeats and whether it spans several columns.
    open_parts: Vec<(usize, bool)>,
}

impl Reader {
    fn visit(&mut self, piece: Piece<'_>) -> Result<(), Problem> {
        match piece {
            Piece::Open(..) if self.passing > 0 => self.passing += 1,
            Piece::Close(_) if self.passing > 0 => self.passing -= 1,
            Piece::Text(_) if self.passing > 0 => {}
            // A cell that a merged one covers keeps its place, and shows nothing.
            Piece::Open("covered-table-cell", tag) => {
                self.document
                    .skip_cells(count(tag, "number-columns-repeated"));
                self.passing = 1;
            }
            Piece::Open("table-row", tag)
                if xml::attribute(tag, "visibility").is_some_and(|shown| shown != "visible") =>
            {
                self.document.content.has_hidden_rows = true;
                self.document
                    .close_row(count(tag, "number-rows-repeated"))?;
                self.passing = 1;
            }
            Piece::Open(name, tag) if self.is_unseen(name, tag) => self.passing = 1,
            Piece::Open(name, tag) => self.open(name, tag)?,
            Piece::Text(text) => self.write(text),
            Piece::Close(name) => self.close(name)?,
        }
        Ok(())
    }

    fn is_unseen(&self, name: &str, tag: &BytesStart<'_>) -> bool {
        let full_name = tag.name().into_inner();
        PASSED_OVER.contains(&name)
            || full_name == "svg:title"
            || (self.is_a_spreadsheet && full_name.starts_with("draw:"))
            || (name == "section"
                && xml::attribute(tag, "display").is_some_and(|display| display == "none"))
            || (["p", "h", "span", "table"].contains(&name) && self.styles.hides(&style_of(tag)))
    }

    fn open(&mut self, name: &str, tag: &BytesStart<'_>) -> Result<(), Problem> {
        match name {
            "spreadsheet" => self.is_a_spreadsheet = true,
            "list-item" => self.starts_an_item = true,
            "p" | "h" => {
                let is_an_item = std::mem::take(&mut self.starts_an_item);
                let role = match self.styles.role(&style_of(tag)) {
                    _ if name == "h" => Role::Heading,
                    Role::Plain if is_an_item => Role::Item,
                    role => role,
                };
                self.document.open_paragraph(role)?;
            }
            "s" => self
                .document
                .write(&" ".repeat(count(tag, "c").min(MOST_SPACES))),
            "tab" => self.document.write("\t"),
            "line-break" => self.document.write("\n"),
            // In a text document its name is only "Table1".
            "table" => self
                .document
                .open_table(xml::attribute(tag, "name").filter(|_| self.is_a_spreadsheet))?,
            "table-row" => self
                .open_parts
                .push((count(tag, "number-rows-repeated"), false)),
            "table-cell" => {
                let has = |attribute| xml::attribute(tag, attribute).is_some();
                self.document.content.has_empty_formula |= has("formula") && !has("value-type");
                let is_merged = count(tag, "number-columns-spanned") > 1;
                self.open_parts
                    .push((count(tag, "number-columns-repeated"), is_merged));
            }
            _ => {}
        }
        Ok(())
    }

    /// A line break in the XML, with the blanks around it, is at most one space on the page.
    fn write(&mut self, text: &str) {
        if !text.contains('\n') {
            return self.document.write(text);
        }
        let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
        self.document.write(&lines.join(" "));
    }

    fn close(&mut self, name: &str) -> Result<(), Problem> {
        match name {
            "p" | "h" => self.document.close_paragraph(),
            "list-item" => self.starts_an_item = false,
            "table-cell" => {
                let (count, is_merged) = self.open_parts.pop().unwrap_or_default();
                self.document.close_cell(count, is_merged)?;
            }
            "table-row" => self
                .document
                .close_row(self.open_parts.pop().unwrap_or_default().0)?,
            "table" => self.document.close_table(),
            _ => {}
        }
        Ok(())
    }
}

fn style_of(tag: &BytesStart<'_>) -> String {
    xml::attribute(tag, "style-name").unwrap_or_default()
}

fn count(tag: &BytesStart<'_>, attribute: &str) -> usize {
    xml::attribute(tag, attribute)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
}
