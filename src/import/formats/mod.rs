//! Tells a file's format from its content, and has a thin adapter make sheets of it.

mod anki;
mod delimited;
mod html;
mod json;
mod kvtml;
mod markdown;
mod office;
mod spellcheck;
mod xml;

use super::collector::Collector;
use super::imported::with_advice;
use super::options::{Column, Options};
use super::sheet::{Lines, Part, Row, SAMPLE, Sheet};
use super::{Problem, decode, limits, line};
use crate::language::tr;

/// A document, or a workbook.
#[derive(Clone, Default)]
pub struct Content {
    /// As a person would have typed them, with `#` before a heading and a bullet before an item.
    pub paragraphs: String,
    pub tables: Vec<Sheet>,
    pub has_empty_formula: bool,
    pub has_hidden_rows: bool,
}

/// What a file holds, before any option has said how to read it.
#[derive(Clone)]
pub enum Source {
    Tables(Content),
    Text(String),
}

pub fn read(
    bytes: &[u8],
    affixes: &[u8],
    options: &Options,
    collector: &mut Collector,
) -> Result<Vec<Part>, Problem> {
    parts_in(open(bytes, collector)?, affixes, options, collector)
}

pub fn open(bytes: &[u8], collector: &mut Collector) -> Result<Source, Problem> {
    let document = office::read(bytes)?;
    if document.iter().any(|content| content.has_empty_formula) {
        collector.remark(tr!(
            "A formula has no value yet, so its cell was left out. Open the file in a spreadsheet program, and save it again."
        ));
    }
    if document.iter().any(|content| content.has_hidden_rows) {
        collector.remark(tr!("Hidden rows were left out."));
    }
    Ok(match document {
        Some(content) if has_tables(&content) => Source::Tables(content),
        Some(content) => {
            let rows = content.tables.iter().flat_map(|table| &table.rows);
            rows.flat_map(Row::filled)
                .for_each(|cell| collector.offer(cell));
            Source::Text(content.paragraphs)
        }
        None => Source::Text(decode::to_text(bytes, collector)?),
    })
}

/// JSON and XML cannot be cut short, as lines can.
pub fn is_nested(text: &str) -> bool {
    xml::is_markup(text) || json::is_json(text)
}

pub fn parts_in(
    source: Source,
    affixes: &[u8],
    options: &Options,
    collector: &mut Collector,
) -> Result<Vec<Part>, Problem> {
    let text = match source {
        Source::Tables(content) => return Ok(parts_of(content, collector)),
        Source::Text(text) => text,
    };
    if xml::is_markup(&text) {
        return Ok(vec![Part::Table(kvtml::read(&text)?)]);
    } else if json::is_json(&text) {
        let sheets = json::read(&text, options.evidence(), collector)?;
        return Ok(sheets.into_iter().map(Part::Table).collect());
    }
    limits::check_lines(&text)?;
    Ok(vec![match options.words() {
        Column::Lines | Column::Pairs => Part::of_text(text),
        _ if options.split.is_some() => Part::of_text(text),
        _ if anki::is_export(&text) => Part::Table(anki::read(&text, collector)?),
        _ if spellcheck::is_dictionary(&text) => {
            Part::Table(spellcheck::read(&text, affixes, collector)?)
        }
        _ if markdown::has_a_table(&text) => {
            return Ok(parts_of(markdown::read(&text)?, collector));
        }
        _ if is_source_code(&text) => return Err(with_advice(&tr!("it is source code."), "lines")),
        _ => delimited::read(text, options.evidence(), collector)?,
    }])
}

/// A box for the pupil's name is none.
fn has_tables(content: &Content) -> bool {
    let mut rows = content.tables.iter().flat_map(|table| &table.rows);
    rows.any(|row| !row.is_to_fill_in())
}

fn parts_of(mut content: Content, collector: &mut Collector) -> Vec<Part> {
    let is_a_workbook = content.paragraphs.trim().is_empty();
    collector.counts_rows = is_a_workbook;
    for header in content.tables.iter().flat_map(|table| &table.header) {
        header.iter().for_each(|name| collector.offer(name));
    }
    content.tables.retain(|table| !table.rows.is_empty());
    // A lone sheet's name is most often "Sheet1", and no category.
    if let [only] = &mut content.tables[..] {
        only.name.clear();
    }
    let mut parts: Vec<Part> = content.tables.into_iter().map(Part::of_sheet).collect();
    if !is_a_workbook {
        parts.push(Part::Lines(Lines {
            name: String::new(),
            text: content.paragraphs,
            is_prose: true,
        }));
    }
    parts
}

fn is_source_code(text: &str) -> bool {
    let is_code = |line: &str| {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let assigns_a_list = is_a_programs_list(value) || value.contains(".split(");
        let opens_a_block =
            line.ends_with(" {") || line.starts_with("def ") && line.ends_with("):");
        assigns_a_list && line::word_count(name) <= 6 && !name.contains([',', '\t', '-'])
            || opens_a_block
            || line.starts_with("#!/")
    };
    let top = text
        .lines()
        .take(SAMPLE)
        .map(|each| line::start(each.trim()));
    top.filter(|line| !line.starts_with("# ")).any(is_code)
}

/// It goes on below, or has quotes or numbers, where a vocabulary list has words in its brackets.
fn is_a_programs_list(value: &str) -> bool {
    let Some(inside) = value.trim_start().strip_prefix(['[', '{']).map(str::trim) else {
        return false;
    };
    let starts_a_value = |each: char| each.is_ascii_digit() || "\"'[]{}".contains(each);
    inside.is_empty()
        || inside.starts_with(starts_a_value) && inside.ends_with([']', '}', ',', ';'])
}
