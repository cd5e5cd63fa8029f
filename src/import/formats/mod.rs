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
use super::error::{Kind, ListError};
use super::part::Part;
use super::remark::Unit;
use super::sheet::{Column, Row, SAMPLE, Sheet};
use super::{decode, line};

pub fn read(
    bytes: &[u8],
    column: Column<'_>,
    collector: &mut Collector,
) -> Result<Vec<Part>, ListError> {
    let Some(office::Content {
        paragraphs,
        mut tables,
    }) = office::read(bytes, collector)?
    else {
        return read_text(&decode::to_text(bytes, collector)?, column, collector);
    };
    tables.retain(|table| !table.rows.iter().all(Row::is_to_fill_in));
    if tables.is_empty() {
        return read_text(&paragraphs, column, collector);
    }
    if paragraphs.trim().is_empty() {
        collector.unit = Unit::Row;
    }
    let mut parts = parts(named_if_several(tables));
    let mut prose = delimited::lines(&paragraphs)?;
    prose.is_prose = true;
    if prose.iter().next().is_some() {
        parts.push(Part::Lines(prose));
    }
    Ok(parts)
}

fn parts(sheets: Vec<Sheet>) -> Vec<Part> {
    sheets.into_iter().map(Part::from).collect()
}

/// A lone sheet's name is most often "Sheet1", and no category.
fn named_if_several(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    if let [only] = &mut sheets[..] {
        only.name.clear();
    }
    sheets
}

fn read_text(
    text: &str,
    column: Column<'_>,
    collector: &mut Collector,
) -> Result<Vec<Part>, ListError> {
    let sheet = match column {
        _ if xml::is_markup(text) => {
            collector.unit = Unit::Entry;
            kvtml::read(text)?
        }
        _ if json::is_json(text) => return json::read(text, column, collector).map(parts),
        Column::Lines | Column::Pairs => return Ok(vec![Part::Lines(delimited::lines(text)?)]),
        _ if anki::is_export(text) => anki::read(text)?,
        _ if spellcheck::is_dictionary(text) => spellcheck::read(text, collector)?,
        _ if markdown::has_a_table(text) => return markdown::read(text, collector).map(parts),
        _ if is_source_code(text) => {
            return Err(ListError::NotAList(Kind::SourceCode));
        }
        _ => return Ok(vec![delimited::read(text, column, collector)?]),
    };
    Ok(vec![sheet.into()])
}

fn is_source_code(text: &str) -> bool {
    let is_code = |line: &str| {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let assigns_a_list =
            value.trim_start().starts_with(['[', '{']) || value.contains(".split(");
        let opens_a_block =
            line.ends_with(" {") || line.starts_with("def ") && line.ends_with("):");
        assigns_a_list && line::word_count(name) <= 6 && !name.contains([',', '\t', '-'])
            || opens_a_block
            || line.starts_with("#!/")
            || line.starts_with("#include <")
    };
    text.lines()
        .take(SAMPLE)
        .map(|each| line::start(each.trim(), line::LONGEST_READ))
        .filter(|line| !line.starts_with("# "))
        .any(is_code)
}
