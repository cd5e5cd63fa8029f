//! The main part of a .docx. Its text is what stands in `t` elements, unless something hides it.

use quick_xml::events::BytesStart;

use super::document::{Document, Role};
use super::styles::{self, BODY_LEVEL, Styles};
use super::xml::{self, Piece};
use super::{Content, damaged};
use crate::import::Problem;

/// Deleted and moved-away text, readings over kanji, a drawing's spare copy, and earlier
/// formatting.
const PASSED_OVER: [&str; 7] = [
    "del",
    "moveFrom",
    "rt",
    "Fallback",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
];
/// No page is laid out deeper than this.
const DEEPEST: usize = 2000;

pub fn read(main: &str, styles: &str) -> Result<Content, Problem> {
    let mut reader = Reader::default();
    reader.styles.add(styles)?;
    xml::walk(main, |piece| reader.visit(piece))?;
    Ok(reader.document.content)
}

#[derive(Default)]
struct Element {
    name: String,
    /// Nothing in it is read.
    is_passed_over: bool,
    /// Its text does not show, though its paragraphs and cells still take their places.
    is_hidden: bool,
    /// Of a cell: how many further columns it spans.
    extra_columns: usize,
}

#[derive(Default)]
struct Reader {
    document: Document,
    styles: Styles,
    /// Those that are open, innermost last.
    path: Vec<Element>,
}

impl Reader {
    fn visit(&mut self, piece: Piece<'_>) -> Result<(), Problem> {
        match piece {
            Piece::Open(name, tag) => self.open(name, tag)?,
            Piece::Text(text) if self.is_in("t") => self.write(&text.replace('\n', " ")),
            Piece::Text(_) => {}
            Piece::Close(_) => self.close()?,
        }
        Ok(())
    }

    fn open(&mut self, name: &str, tag: &BytesStart<'_>) -> Result<(), Problem> {
        if self.path.len() > DEEPEST {
            return Err(damaged());
        }
        let is_passed_over = self.path.last().is_some_and(|parent| parent.is_passed_over);
        if !is_passed_over {
            self.obey(name, tag)?;
        }
        self.path.push(Element {
            name: name.into(),
            is_passed_over: is_passed_over || PASSED_OVER.contains(&name),
            is_hidden: self.path.last().is_some_and(|parent| parent.is_hidden),
            extra_columns: 0,
        });
        Ok(())
    }

    fn obey(&mut self, name: &str, tag: &BytesStart<'_>) -> Result<(), Problem> {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        match name {
            "p" => self.document.open_paragraph(Role::Plain)?,
            "tbl" => self.document.open_table(None)?,
            "tab" | "ptab" if self.is_in("r") => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            "gridBefore" => self.document.skip_cells(value().parse().unwrap_or(0)),
            "gridSpan" => {
                if let Some(cell) = self.grandparent("tc") {
                    cell.extra_columns = value().parse().unwrap_or(1_usize).saturating_sub(1);
                }
            }
            "vanish" => self.hide("r", styles::is_on(&value())),
            "rStyle" if self.styles.hides(&value()) => self.hide("r", true),
            "pStyle" if self.styles.hides(&value()) => self.hide("p", true),
            "showingPlcHdr" if styles::is_on(&value()) => self.hide("sdt", true),
            _ => self.format_paragraph(name, tag),
        }
        Ok(())
    }

    fn format_paragraph(&mut self, property: &str, tag: &BytesStart<'_>) {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        let is_about_the_mark = self.is_in("rPr") && self.grandparent("pPr").is_some();
        let Some(paragraph) = self.document.paragraph() else {
            return;
        };
        match property {
            "pStyle" => paragraph.role = self.styles.role(&value()),
            "outlineLvl" if value() != BODY_LEVEL && paragraph.role == Role::Plain => {
                paragraph.role = Role::Outlined
            }
            "numId" if paragraph.role == Role::Heading => {}
            // Number 0 takes away the numbering that a style gives.
            "numId" if value() != "0" => paragraph.role = Role::Item,
            "numId" if paragraph.role == Role::Item => paragraph.role = Role::Plain,
            "framePr" => {
                paragraph.joins_next =
                    xml::attribute(tag, "dropCap").is_some_and(|kind| kind != "none")
            }
            "del" | "moveFrom" if is_about_the_mark => paragraph.joins_next = true,
            _ => {}
        }
    }

    fn close(&mut self) -> Result<(), Problem> {
        let element = self.path.pop().unwrap_or_default();
        match element.name.as_str() {
            _ if element.is_passed_over => {}
            "p" => self.document.close_paragraph(),
            "tc" => {
                self.document.close_cell(1, element.extra_columns > 0)?;
                self.document.skip_cells(element.extra_columns);
            }
            "tr" => self.document.close_row(1)?,
            "tbl" => self.document.close_table(),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self
            .path
            .last()
            .is_some_and(|element| !element.is_hidden && !element.is_passed_over)
        {
            self.document.write(text);
        }
    }

    fn is_in(&self, name: &str) -> bool {
        self.path.last().is_some_and(|element| element.name == name)
    }

    /// A property stands in a list of properties, inside the element that it describes.
    fn grandparent(&mut self, name: &str) -> Option<&mut Element> {
        self.path
            .iter_mut()
            .nth_back(1)
            .filter(|element| element.name == name)
    }

    fn hide(&mut self, name: &str, is_hidden: bool) {
        if let Some(element) = self.grandparent(name) {
            element.is_hidden = is_hidden;
        }
    }
}
