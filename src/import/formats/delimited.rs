//! Plain text, CSV and their kin: finds what parts the cells, if anything does.

use super::html;
use crate::import::collector::Collector;
use crate::import::columns::find_named_header;
use crate::import::limits::Budget;
use crate::import::line::{self, word_count};
use crate::import::options::Column;
use crate::import::sheet::{Part, Row, SAMPLE, Sheet, mostly};
use crate::import::{Problem, names};
use crate::language::tr;

/// Columns that were lined up with the space bar.
const GAP: &str = "  ";

pub fn read(text: String, column: Column<'_>, collector: &mut Collector) -> Result<Part, Problem> {
    if let Some((separator, rest)) = declared_by_excel(&text) {
        return split(rest, separator, usize::MAX).map(Part::of_sheet);
    }
    let text = quizlet_cards(&text).unwrap_or(text);
    let Some(separator) = find_separator(&text, column) else {
        let mut text = with_typed_quotes(text);
        html::strip_if_any(&mut text);
        return Ok(Part::of_text(text));
    };
    let mut sheet = split(&text, separator, usize::MAX)?;
    sheet.rows.retain(|row| !row.filled().all(line::is_rule));
    skip_comments(&mut sheet, collector);
    if separator == "\t" {
        let cells = sheet.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.for_each(html::strip_if_any);
        sheet.rows = join_run_ons(sheet.rows, collector);
    } else if separator == "," {
        rejoin_last_cells(&mut sheet);
    }
    let swallows_rows = |cell: &String| cell.lines().skip(1).any(|line| line.contains(separator));
    if let Some(row) = sheet
        .rows
        .iter()
        .find(|row| row.cells.iter().any(swallows_rows))
    {
        collector.remark(tr!(
            "The quotation on line {line} runs on into the lines below.",
            line = row.number
        ));
    }
    Ok(Part::of_sheet(sheet))
}

/// `#` lines that stand only above a table are comments. If there are more below, all are headings.
fn skip_comments(sheet: &mut Sheet, collector: &mut Collector) {
    let has_a_hash = |row: &Row| {
        row.cell(0).starts_with("# ") || row.lone().is_some_and(|text| text.starts_with('#'))
    };
    let on_top = sheet.rows.iter().take_while(|row| has_a_hash(row)).count();
    let is_a_header = |row: &Row| {
        row.filled()
            .filter(|name| names::names_a_column(name))
            .count()
            > 1
    };
    if sheet.rows[on_top..].iter().any(has_a_hash) || sheet.rows[..on_top].iter().any(is_a_header) {
        return;
    }
    for row in sheet.rows.drain(..on_top) {
        collector.skip(row.number, &row.text(), tr!("it is a title"), None);
    }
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
    let top: Vec<&str> = text.lines().take(4 * SAMPLE).map(line::start).collect();
    let top = top.join("\n");
    let mut tabular = None;
    for separator in separators {
        let rows = split(&top, separator, SAMPLE).ok()?.rows;
        if is_a_numbered_list(&rows, separator) {
            continue;
        }
        let is_tabular = is_tabular(&top, &rows, separator, column);
        let is_tabbed = separator == "\t" && mostly(&rows, |row| row.lone().is_none());
        if is_tabular && is_tabbed || has_a_header(&rows, column) {
            return Some(separator);
        }
        tabular = tabular.or(is_tabular.then_some(separator));
    }
    tabular
}

/// Says whether a row has the names that columns have, and stands on top or over rows like it.
fn has_a_header(rows: &[Row], column: Column<'_>) -> bool {
    find_named_header(rows, column)
        .is_some_and(|place| place == 0 || mostly(&rows[place + 1..], |row| row.lone().is_none()))
}

/// The separator only follows its numbers, or is only in the sentences around them.
fn is_a_numbered_list(rows: &[Row], separator: &str) -> bool {
    let (lone, wide): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.lone().is_some());
    let is_numbered = |row: &&Row| line::is_marked(row.cell(0));
    let is_a_handout =
        lone.iter().copied().filter(is_numbered).count() > 1 && !mostly(&wide, is_numbered);
    // A card's definition may run on in bullets.
    is_a_handout && separator != "\t"
        || wide
            .iter()
            .all(|row| row.cells.len() == 2 && line::after_marker(row.cell(0)) == Some(""))
}

/// In a CSV file of one column, quotes keep a cell whole. These are the ones that a person types.
fn with_typed_quotes(whole: String) -> String {
    if !whole.contains('"') {
        return whole;
    }
    let mut text = whole.as_str();
    let mut typed = String::new();
    while !text.is_empty() {
        let quoted = quoted_cell(text, "\n");
        let length = quoted.as_ref().map_or(
            text.find('\n').map_or(text.len(), |end| end + 1),
            |(_, length)| *length,
        );
        match quoted {
            Some((cell, _)) if !cell.is_empty() => {
                typed.extend(["“", &cell.replace('\n', " "), "”"])
            }
            _ => typed += &text[..length],
        }
        text = &text[length..];
    }
    typed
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
    let is_typed = mostly(&wide, |row| {
        line::definition(line::unmarked(row.cell(0))).is_some()
    });
    if matches!(column, Column::Named(name) if name != "1") || column == Column::Categories {
        return is_all_through && !is_typed;
    }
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
    is_all_through && wide.len() > 1 && !is_typed && !is_prose
}

/// A last cell with commas that nobody quoted spills over into further cells, each after a space.
fn rejoin_last_cells(sheet: &mut Sheet) {
    let widths = sheet.sample().iter().map(|row| row.cells.len());
    let width = widths.filter(|&width| width > 1).min().unwrap_or(2);
    for row in sheet.rows.iter_mut().filter(|row| row.cells.len() > width) {
        if row.cells[width..].iter().all(|cell| cell.starts_with(' ')) {
            let last = row.cells.split_off(width - 1).join(",");
            row.cells.push(last);
        }
    }
}

/// Quizlet neither quotes nor escapes, so a definition of several lines leaves lines with no tab.
fn join_run_ons(rows: Vec<Row>, collector: &mut Collector) -> Vec<Row> {
    let mut joined: Vec<Row> = Vec::with_capacity(rows.len());
    for row in rows {
        match joined.last_mut() {
            Some(above) if above.cells.len() == 2 && is_loose_prose(&row) => {
                above.cells[1].extend([" ", row.cell(0)]);
                collector.guess(
                    tr!("A line with no tab was read as more of the clue above it."),
                    Some("lines"),
                );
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
pub fn split(mut text: &str, separator: &str, most: usize) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    let mut budget = Budget::default();
    let mut number = 1;
    while !text.is_empty() && sheet.rows.len() < most {
        let start = text;
        let mut cells = Vec::new();
        while take_cell(&mut text, separator, &mut cells) {
            budget.spend(0, 1, 0)?;
        }
        if separator == GAP {
            cells.retain(|cell| !cell.is_empty());
        }
        sheet.push(number, cells);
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
