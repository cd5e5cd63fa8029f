//! CSV and its kin: finds the separator and reads the rows. `layout` says what they mean.

use std::borrow::Cow;

use super::collector::{Collector, Place};
use super::grid;
use super::layout::Layout;
use super::{Column, Reading, SAMPLE, anki, filled_lines, line, mostly, word_count};

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty cells at the end.
    pub cells: Vec<String>,
}

pub struct Table<'a> {
    text: Cow<'a, str>,
    separator: char,
    preamble: anki::Preamble,
    sample: Vec<Row>,
}

impl<'a> Table<'a> {
    /// The table that `text` holds, unless it is better read as typed lines.
    pub fn find(whole: &'a str, column: Column<'_>) -> Option<Self> {
        let (preamble, text) = anki::Preamble::read(whole);
        if let Some(separator) = preamble.separator {
            return Some(Self::new(text.into(), separator, preamble));
        }
        if let Some(rows) = rows_between_semicolons(text) {
            let separator = if text.contains('\t') { '\t' } else { ',' };
            return Some(Self::new(rows.into(), separator, preamble));
        }
        let present = SEPARATORS
            .into_iter()
            .filter(|&separator| text.contains(separator));
        let mut tables: Vec<Self> = present
            .map(|separator| Self::new(text.into(), separator, preamble.clone()))
            .collect();
        // A header settles the separator. Failing that, the rarer in prose is the likelier.
        let headed = tables
            .iter()
            .position(|table| grid::find_header(&table.sample, column).is_some());
        let by_shape = || {
            tables
                .iter()
                .position(|table| table.is_tabular(text, column))
        };
        headed
            .or_else(by_shape)
            .map(|place| tables.swap_remove(place))
    }

    fn new(mut text: Cow<'a, str>, separator: char, preamble: anki::Preamble) -> Self {
        // CSV allows no space before a quoted cell, but people type one.
        let spaced_quote = format!("{separator} \"");
        if text.contains(&spaced_quote) {
            text = text
                .replace(&spaced_quote, &format!("{separator}\""))
                .into();
        }
        let header = preamble.columns.as_ref().map(|names| Row {
            line: 0,
            cells: names
                .split(separator)
                .map(|name| line::undecorated(name).into())
                .collect(),
        });
        let mut table = Self {
            text,
            separator,
            preamble,
            sample: Vec::new(),
        };
        let rows = table.rows().filter(|row| row.heading().is_none());
        table.sample = header.into_iter().chain(rows).take(SAMPLE).collect();
        table
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let body = self.text.as_ref();
        let mut builder = csv::ReaderBuilder::new();
        builder
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator as u8);
        let (mut reader, mut record) = (
            builder.from_reader(body.as_bytes()),
            csv::StringRecord::new(),
        );
        let rows = std::iter::from_fn(move || {
            // Valid text in memory, in rows of any length, leaves the reader nothing to fail on.
            reader.read_record(&mut record).ok().filter(|&more| more)?;
            let (start, line) = record
                .position()
                .map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
            // The reader's position is from before any blank lines that it passed over.
            let blank = body.as_bytes()[start..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count();
            let mut cells: Vec<String> = record
                .iter()
                .map(|cell| self.preamble.text_of(cell))
                .collect();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            Some(Row {
                line: self.preamble.lines + line + blank,
                cells,
            })
        });
        rows.filter(|row| {
            !row.cells
                .iter()
                .all(|cell| cell.is_empty() || line::is_rule(cell))
        })
    }

    /// Without a header, the separator must be all through the file, and not be punctuation.
    fn is_tabular(&self, text: &str, column: Column<'_>) -> bool {
        let wide: Vec<&Row> = self
            .sample
            .iter()
            .filter(|row| row.cells.len() > 1)
            .collect();
        if wide.is_empty() || matches!(column, Column::Named(_) | Column::Categories) {
            return wide.len() * 2 >= self.sample.len().max(1);
        }
        let lines: Vec<&str> = filled_lines(text).take(SAMPLE).collect();
        let parted = lines
            .iter()
            .filter_map(|line| Some((*line, line.split_once(self.separator)?)));
        let is_typed = mostly(parted.clone(), |(line, (first, rest))| {
            let is_marked = line::is_marked(line) && rest.matches(self.separator).count() < 2;
            is_marked || line::definition(first).is_some()
        });
        // Programs put no space after a comma, and people do.
        let is_spaced =
            self.separator != '|' && mostly(parted.clone(), |(_, (_, rest))| rest.starts_with(' '));
        let is_prose = is_spaced && mostly(&wide, |row| word_count(row.cell(0)) > 1);
        let is_all_through = match wide[..] {
            [only] => self.sample.len() == 1 && !is_spaced && only.is_a_word_and_a_sentence(),
            _ => {
                wide.len() * 2 > self.sample.len()
                    || (!is_spaced && parted.count() * 2 > lines.len())
            }
        };
        is_all_through && !is_typed && !is_prose
    }

    pub fn read(&self, column: Column<'_>, found: &mut Collector) -> Reading {
        let layout = Layout::of(&self.sample, column, &self.preamble, found)?;
        let mut heading = String::new();
        for row in self.rows() {
            self.check_quotes(&row, found);
            if let Some(name) = row.heading() {
                name.clone_into(&mut heading);
            } else if row.line >= layout.first_line {
                layout.read(&row, &heading, self.separator, found);
            } else if Some(row.line) != layout.header_line {
                found.skip(Place::Line(row.line), &row.cells.join(" "), "a title");
            }
        }
        Ok(layout.description)
    }

    /// A quote that is never closed swallows the rows below it.
    fn check_quotes(&self, row: &Row, found: &mut Collector) {
        let swallows_rows = |cell: &String| {
            cell.lines()
                .skip(1)
                .any(|line| line.contains(self.separator))
        };
        if row.cells.iter().any(swallows_rows) {
            let line = row.line;
            found.doubt(&format!("The quotation on line {line} runs on into the lines below. If it should not, close its quotes."));
        }
    }
}

/// Quizlet can export "term,definition;term,definition" all on one line.
fn rows_between_semicolons(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(';');
    let is_a_card = |card: &str| {
        card.contains('\t')
            || card
                .split_once(',')
                .is_some_and(|(_, rest)| !rest.starts_with(' '))
    };
    let is_cards = !text.contains('\n') && text.contains(';') && text.split(';').all(is_a_card);
    is_cards.then(|| text.replace(';', "\n"))
}

impl Row {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    fn heading(&self) -> Option<&str> {
        let [only] = self.cells.as_slice() else {
            return None;
        };
        line::heading(only)
    }

    fn is_a_word_and_a_sentence(&self) -> bool {
        self.cells.len() <= 3 && word_count(self.cell(0)) <= 2 && word_count(self.cell(1)) > 2
    }
}
