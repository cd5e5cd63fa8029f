//! Plain text, CSV and their kin: finds what parts the cells, if anything does.

use super::html;
use crate::import::collector::Collector;
use crate::import::columns::find_header;
use crate::import::error::ListError;
use crate::import::limits::{self, Budget};
use crate::import::line::{self, word_count};
use crate::import::names;
use crate::import::part::{Lines, Part, RawLine};
use crate::import::remark::Remark;
use crate::import::sheet::{Column, Row, SAMPLE, Sheet, mostly};

/// Columns that were lined up with the space bar.
const GAP: &str = "  ";

/// Room enough for the rows that are sampled.
const TOP_BYTES: usize = 1 << 16;

pub fn read(text: &str, column: Column<'_>, collector: &mut Collector) -> Result<Part, ListError> {
    limits::check_lines(text)?;
    if let Some((separator, rest)) = declared_by_excel(text) {
        return split(rest, separator, usize::MAX).map(Part::from);
    }
    let cards = quizlet_cards(text);
    let text = cards.as_deref().unwrap_or(text);
    let Some(separator) = find_separator(line::start(text, TOP_BYTES), column) else {
        return lines(text).map(Part::Lines);
    };
    let mut sheet = split(text, separator, usize::MAX)?;
    sheet.rows.retain(|row| !row.filled().all(line::is_rule));
    if separator == "\t" {
        let cells = sheet.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.for_each(html::strip_if_any);
        sheet.rows = join_run_ons(sheet.rows, collector);
    }
    if separator == "," {
        rejoin_commas_of_prose(&mut sheet);
    }
    let swallows_rows = |cell: &String| cell.lines().skip(1).any(|line| line.contains(separator));
    let runs_on = |row: &&Row| row.cells.iter().any(swallows_rows);
    if let Some(Row { number, .. }) = sheet.rows.iter().find(runs_on) {
        collector.remark(Remark::OpenQuotation { line: *number });
    }
    Ok(sheet.into())
}

/// One cell a line.
pub fn lines(text: &str) -> Result<Lines, ListError> {
    let (mut lines, mut budget) = (Lines::default(), Budget::default());
    let (mut rest, mut number) = (text, 1);
    while !rest.is_empty() {
        let quoted = quoted_cell(rest, "\n");
        let (text, length) = match &quoted {
            Some((inside, length)) => (inside.as_str(), *length),
            None => {
                let length = rest.find('\n').unwrap_or(rest.len());
                (&rest[..length], length)
            }
        };
        if !line::trimmed(text).is_empty() && !line::is_spreadsheet_error(text) {
            budget.spend(1, 1, 0)?;
            lines.push(RawLine {
                number,
                text,
                is_quoted: quoted.is_some(),
            });
        }
        number += if quoted.is_some() {
            text.split('\n').count()
        } else {
            1
        };
        rest = rest.get(length + 1..).unwrap_or("");
    }
    Ok(lines)
}

/// Excel reads and writes a first line such as `sep=;`.
fn declared_by_excel(text: &str) -> Option<(&str, &str)> {
    let first = text.lines().next()?;
    let separator = first.trim_matches('"').strip_prefix("sep=")?;
    (separator.len() == 1).then_some((separator, &text[first.len()..]))
}

/// Quizlet can export "term,definition;term,definition" all on one line.
fn quizlet_cards(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(';');
    let is_tight = |(_, rest): (&str, &str)| !rest.starts_with(' ');
    let is_a_card = |card: &str| card.contains('\t') || card.split_once(',').is_some_and(is_tight);
    let is_cards = !text.contains('\n') && text.contains(';') && text.split(';').all(is_a_card);
    is_cards.then(|| text.replace(';', "\n"))
}

/// A tab on most lines settles it, and so does a header. Failing those, the rarer in prose is the
/// likelier.
fn find_separator<'a>(text: &'a str, column: Column<'_>) -> Option<&'a str> {
    let mut separators = vec!["\t", ";", ",", "|", GAP];
    separators.splice(1..1, own_separator(text));
    let sample = |separator| Some((separator, split(text, separator, SAMPLE).ok()?.rows));
    let mut samples: Vec<(&str, Vec<Row>)> = separators.into_iter().filter_map(sample).collect();
    samples.retain(|(sign, rows)| !is_a_handout(rows, sign));
    let mut tabular = samples
        .iter()
        .filter(|(sign, rows)| is_tabular(text, rows, sign, column));
    let is_tabbed = |(sign, rows): &&(&str, Vec<Row>)| {
        *sign == "\t" && mostly(rows, |row| row.lone().is_none())
    };
    let headed = samples.iter().find(|(_, rows)| has_a_header(rows, column));
    Some(
        tabular
            .clone()
            .find(is_tabbed)
            .or(headed)
            .or(tabular.next())?
            .0,
    )
}

/// Its numbered words stand alone, and the separator is only in the sentences around them.
fn is_a_handout(rows: &[Row], separator: &str) -> bool {
    let words = rows
        .iter()
        .filter(|row| row.lone().is_some_and(line::is_a_marked_word))
        .count();
    let wide: Vec<&Row> = rows.iter().filter(|row| row.lone().is_none()).collect();
    // A card's definition may run on in bullets.
    let are_cards = separator == "\t" && wide.len() > words;
    words > 1 && !are_cards && !mostly(wide, |row| line::is_marked(row.cell(0)))
}

fn has_a_header(rows: &[Row], column: Column<'_>) -> bool {
    let Some(header) = find_header(rows, column).map(|place| &rows[place]) else {
        return false;
    };
    let is_named = header.filled().any(|name| names::role_of(name).is_some());
    let is_even = rows.len() > 3 && mostly(rows, |row| row.cells.len() == header.cells.len());
    let is_no_bullet = |row: &Row| row.lone().is_none() || !line::is_marked(row.cell(0));
    (is_named || header.cells.len() > 2 && is_even) && mostly(rows, is_no_bullet)
}

/// A sign of the writer's own, such as `::`, `=>` or `/////`.
fn own_separator(text: &str) -> Option<&str> {
    let lines = text.lines().take(SAMPLE);
    let mut runs = lines.flat_map(|line| line.split(|each| !"/|:=<>~@^".contains(each)));
    runs.find(|run| (2..=8).contains(&run.len()))
}

/// Without a header, the separator must be all through the file, and not be punctuation.
fn is_tabular(text: &str, rows: &[Row], separator: &str, column: Column<'_>) -> bool {
    let wide: Vec<&Row> = rows.iter().filter(|row| row.lone().is_none()).collect();
    // A card's definition may run on over lines that have no tab.
    let share = if separator == "\t" { 3 } else { 2 };
    let is_all_through = wide.len() * share >= rows.len() && !wide.is_empty();
    if matches!(column, Column::Named(name) if name != "1") || column == Column::Categories {
        return is_all_through;
    }
    let is_typed = mostly(&wide, |row| {
        line::definition(line::unmarked(row.cell(0))).is_some()
    });
    // Programs put no space after a comma, and people do.
    let is_spaced = mostly(&wide, |row| row.cells[1].starts_with(' '));
    let is_marked = mostly(&wide, |row| line::is_marked(row.cell(0)));
    let has_lists = wide.iter().any(|row| row.cells.len() > 2)
        && mostly(&wide, |row| line::looks_like_many(&row.text()));
    // A doubled space alone is only a slip.
    let is_lined_up = |line: &str| line.trim().contains("   ");
    let has_phrases = mostly(&wide, |row| word_count(row.cell(0)) > 1);
    let is_prose = match separator {
        GAP => !is_marked && !mostly(text.lines().take(SAMPLE), is_lined_up),
        ";" => is_spaced && (is_marked || has_lists),
        "," => is_spaced && (is_marked || has_lists || has_phrases),
        _ => false,
    };
    let is_one_record = |row: &Row| {
        !is_spaced
            && row.cells.len() <= 3
            && word_count(row.cell(0)) <= 2
            && word_count(row.cell(1)) > 2
    };
    let has_rows = wide.len() > 1 || rows.len() == 1 && is_one_record(&rows[0]);
    is_all_through && has_rows && !is_typed && !is_prose
}

/// Where a program parted the cells with bare commas, a comma and a space is the writer's own.
fn rejoin_commas_of_prose(sheet: &mut Sheet) {
    let bare = |row: &Row| {
        1 + row.cells[1..]
            .iter()
            .filter(|cell| !cell.starts_with(' '))
            .count()
    };
    if !mostly(sheet.sample(), |row| bare(row) > 1) {
        return;
    }
    let width = sheet.sample().iter().map(bare).max().unwrap_or(0);
    for row in &mut sheet.rows {
        let mut extra = row.cells.len().saturating_sub(width);
        let mut cells: Vec<String> = Vec::new();
        for cell in std::mem::take(&mut row.cells) {
            match cells.last_mut() {
                Some(last) if extra > 0 && cell.starts_with(' ') => {
                    last.extend([",", &cell]);
                    extra -= 1;
                }
                _ => cells.push(cell),
            }
        }
        row.cells = cells;
    }
}

/// Quizlet neither quotes nor escapes, so a definition of several lines leaves lines with no tab.
fn join_run_ons(rows: Vec<Row>, collector: &mut Collector) -> Vec<Row> {
    let mut joined: Vec<Row> = Vec::with_capacity(rows.len());
    for row in rows {
        match joined.last_mut() {
            Some(above) if above.cells.len() == 2 && is_loose_prose(&row) => {
                above.cells[1].extend([" ", row.cell(0)]);
                collector.remark(Remark::ClueRunsOn);
            }
            _ => joined.push(row),
        }
    }
    joined
}

fn is_loose_prose(row: &Row) -> bool {
    let text = row.cell(0);
    row.cells.len() == 1
        && (word_count(text) > 2 || text.contains(": ") || text.ends_with('.'))
        && line::heading(text).is_none()
}

/// The first `most` rows.
pub fn split(mut text: &str, separator: &str, most: usize) -> Result<Sheet, ListError> {
    let (mut sheet, mut budget, mut number) = (Sheet::default(), Budget::default(), 1);
    while !text.is_empty() && sheet.rows.len() < most {
        let (start, mut cells) = (text, Vec::new());
        while take_cell(&mut text, separator, &mut cells) {
            budget.spend(0, 1, 0)?;
        }
        if separator == GAP {
            cells.retain(|cell| !cell.is_empty());
        }
        if let Some(row) = sheet.push(number, cells) {
            row.is_quoted = quoted_cell(start, separator).is_some();
            budget.spend(1, 0, 0)?;
        }
        budget.spend(0, 1, 0)?;
        number += start[..start.len() - text.len()].matches('\n').count();
    }
    Ok(sheet)
}

/// Moves a cell from `text` to `cells`, and says whether the row has more.
fn take_cell(text: &mut &str, separator: &str, cells: &mut Vec<String>) -> bool {
    let (cell, length) = quoted_cell(text, separator).unwrap_or_else(|| {
        let bytes = text.as_bytes();
        let ends_it =
            |&at: &usize| bytes[at] == b'\n' || bytes[at..].starts_with(separator.as_bytes());
        let length = (0..bytes.len()).find(ends_it).unwrap_or(bytes.len());
        (text[..length].to_owned(), length)
    });
    let rest = &text[length..];
    let next_row = rest.strip_prefix('\n').or(rest.is_empty().then_some(rest));
    *text = next_row.unwrap_or_else(|| &rest[separator.len()..]);
    cells.push(if line::is_spreadsheet_error(&cell) {
        String::new()
    } else {
        cell
    });
    next_row.is_none()
}

/// The cell that `text` starts with and its length there, if it is quoted as RFC 4180 says. Any
/// other quotation mark is just text, which a strict CSV reader would not allow.
fn quoted_cell(text: &str, separator: &str) -> Option<(String, usize)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    let is_closed = after.is_empty() || after.starts_with('\n') || after.starts_with(separator);
    // Quizlet quotes nothing, so a mark that would swallow other cards is only text.
    let swallows_cards = separator == "\t"
        && inside[..end]
            .lines()
            .skip(1)
            .any(|line| line.contains('\t'));
    let length = text.len() - after.len();
    (is_closed && !swallows_cards).then(|| (inside[..end].replace("\"\"", "\""), length))
}
