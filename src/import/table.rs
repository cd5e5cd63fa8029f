//! Reads a sheet of several columns, once `columns` has said what they are.

use super::collector::Collector;
use super::columns::{Fields, Grid, find_header, find_named_header};
use super::imported::{Reading, is_a_label};
use super::options::{Column, Options};
use super::sheet::{Row, SAMPLE, Sheet};
use super::{Problem, line, names, signs};
use crate::language::tr;
use crate::rules::text::{clean, excerpt};

pub fn read(sheet: &Sheet, options: &Options, collector: &mut Collector) -> Result<(), Problem> {
    let at = find_header(sheet.sample(), options.evidence()).filter(|_| sheet.header.is_none());
    let titles = &sheet.rows[..at.unwrap_or(0)];
    let rows = &sheet.rows[at.map_or(0, |at| at + 1)..];
    let header = at.map(|at| &sheet.rows[at].cells).or(sheet.header.as_ref());
    let header = header.map_or(&[][..], Vec::as_slice);
    let grid = Grid {
        header,
        body: &rows[..rows.len().min(SAMPLE)],
    };
    let mut reader = Reader {
        sheet,
        titles,
        rows,
        grid,
        options,
        collector,
    };
    let is_automatic = options.evidence() == Column::Automatic;
    match options.words() {
        Column::Lines | Column::Pairs => Err(tr!(
            "it is not made of lines. Leave out --column, or name a column."
        )),
        Column::All | Column::Categories if options.clue_column.is_some() => {
            Err(tr!("it is not read as columns. Leave out --clue-column."))
        }
        Column::Categories if header.is_empty() => {
            Err(tr!("it has no top row of categories. Leave out --column."))
        }
        Column::Categories => reader.read_cells(tr!("one category a column"), header),
        Column::All => reader.read_cells(tr!("every cell"), &[]),
        _ if is_automatic && sheet.header.is_none() && reader.grid.has_category_columns() => {
            reader.read_cells(tr!("one category a column"), header)
        }
        _ if is_automatic && header.is_empty() && reader.grid.is_all_words() => {
            reader
                .collector
                .guess(tr!("Every cell was read as a word."), Some("1"));
            reader.read_cells(tr!("every cell"), &[])
        }
        _ => reader.read_records(),
    }
}

pub fn has_a_named_header(sheet: &Sheet) -> bool {
    find_named_header(sheet.sample(), Column::Automatic).is_some()
}

struct Reader<'a> {
    sheet: &'a Sheet,
    /// The titles are the rows above the header.
    titles: &'a [Row],
    rows: &'a [Row],
    grid: Grid<'a>,
    options: &'a Options,
    collector: &'a mut Collector,
}

impl<'a> Reader<'a> {
    fn describe(&mut self, source: String, details: Vec<String>) {
        let grid = &self.grid;
        let mut columns = Vec::new();
        let has_words =
            |place| grid.has_any_letter(place) || grid.name(place).contains(char::is_alphabetic);
        for place in grid.places().filter(|&place| has_words(place)) {
            let first: Vec<String> = grid
                .cells(place)
                .take(3)
                .map(|cell| excerpt(cell, 24))
                .collect();
            columns.push((grid.label(place), first.join(", ")));
        }
        let top_row = grid.body.first().filter(|_| grid.header.is_empty());
        let top_row = top_row
            .iter()
            .flat_map(|row| row.filled())
            .filter(|name| is_a_label(name));
        self.collector.describe(Reading {
            source,
            details,
            columns,
            top_row: top_row.map(String::from).collect(),
        });
        if self.sheet.header.is_none() && !grid.header.is_empty() {
            grid.header
                .iter()
                .for_each(|name| self.collector.offer(name));
            let known = grid
                .header
                .iter()
                .filter(|name| names::names_a_column(name));
            if self.options.is_empty() && known.count() < 2 {
                let remark = tr!("The top row was read as the names of the columns.");
                self.collector.guess(remark, Some("all"));
            }
        }
    }

    /// Each row that is no title or heading, with its category.
    fn rows_under_headings(&mut self) -> Vec<(&'a Row, &'a str)> {
        let mut rows = Vec::new();
        let mut category = self.sheet.name.as_str();
        for (place, row) in self.titles.iter().chain(self.rows).enumerate() {
            let lone = row.lone().filter(|_| self.sheet.header.is_none());
            let note = lone.filter(|text| names::is_note(text) && !line::is_marked(text));
            if let Some(heading) = lone.and_then(line::heading) {
                self.collector.offer(heading);
                category = heading;
            } else if place < self.titles.len() || note.is_some() {
                self.collector
                    .skip(row.number, &row.text(), tr!("it is a title"), None);
                let is_a_heading =
                    |text: &&str| place > self.titles.len() && !line::is_sentence(text);
                category = note.filter(is_a_heading).unwrap_or(category);
            } else if row.cells != self.grid.header {
                rows.push((row, category));
            }
        }
        rows
    }

    fn read_cells(&mut self, source: String, categories: &[String]) -> Result<(), Problem> {
        self.describe(source, Vec::new());
        for (row, heading) in self.rows_under_headings() {
            for (place, cell) in row.cells.iter().enumerate() {
                let category = categories.get(place).map_or(heading, String::as_str);
                self.add(row, cell, category, "")?;
            }
        }
        Ok(())
    }

    fn read_records(&mut self) -> Result<(), Problem> {
        // Sheets that have the same heading are played by the same column.
        let as_before = self
            .collector
            .word_column
            .clone()
            .filter(|name| self.grid.position_named(name).is_some());
        let column = self.options.column.clone().or(as_before);
        let blocks = self.grid.fields(&Options {
            column,
            ..self.options.clone()
        })?;
        let name = self.grid.label(blocks[0].word);
        self.collector.word_column.get_or_insert(name.clone());
        self.describe(tr!("column {name}", name), details(&self.grid, &blocks[0]));
        if let Some(rival) = rival(&self.grid, &blocks).filter(|_| self.options.is_empty()) {
            let remark = tr!("Another column could be the words.");
            self.collector.guess(remark, Some(&self.grid.label(rival)));
        }
        let rows = self.rows_under_headings();
        for fields in &blocks {
            let mut last_named = None;
            for &(row, heading) in &rows {
                // A merged cell names its category once, beside the first of its rows.
                let named = fields.category.map(|place| row.cell(place));
                last_named = named
                    .filter(|name| name.contains(char::is_alphanumeric))
                    .or(last_named);
                let clue = fields.clue_in(row).map_or("", |place| row.cell(place));
                self.add(
                    row,
                    row.cell(fields.word),
                    last_named.unwrap_or(heading),
                    clue,
                )?;
            }
        }
        for (row, _) in rows {
            let is_used = |place| {
                blocks
                    .iter()
                    .any(|fields| fields.word == place || fields.clue_in(row) == Some(place))
            };
            for place in (0..row.cells.len()).filter(|&place| !is_used(place)) {
                row.cell(place)
                    .lines()
                    .for_each(|text| self.collector.offer(text));
            }
        }
        Ok(())
    }

    /// A cell of several lines is several entries, each with the line beside it for its clue.
    fn add(&mut self, row: &Row, cell: &str, category: &str, clue: &str) -> Result<(), Problem> {
        let clue = clue.replace(line::BULLET, "");
        let mut words = line::entries_in(cell);
        let mut clues = line::entries_in(&clue);
        if words.is_empty() && !clues.is_empty() {
            self.collector
                .skip(row.number, &clue, tr!("its word is missing"), None);
        } else if self.sheet.header.is_some() {
            words = vec![words.join(" ")];
        }
        if words.len() < 2 || clues.len() < 2 {
            clues = vec![clue; words.len()];
        } else if words.len() != clues.len() {
            let place = self.collector.place(row.number);
            self.collector.remark(tr!(
                "The words and clues of {place} do not line up. Check them.",
                place
            ));
            self.collector
                .list
                .out_of_line
                .extend(words.iter().map(|word| clean(line::unmarked(word))));
            clues
                .iter()
                .skip(words.len())
                .for_each(|clue| self.collector.offer(clue));
        }
        clues.resize(words.len(), String::new());
        self.collector.make_room(words.len())?;
        for (word, clue) in words.iter().zip(&clues) {
            match self
                .options
                .split
                .as_ref()
                .and_then(|sign| signs::split(word, sign))
            {
                Some((word, rest)) => {
                    self.collector
                        .add(row.number, word, category, &format!("{rest} {clue}"))
                }
                None => self.collector.add(row.number, word, category, clue),
            }
        }
        Ok(())
    }
}

fn details(grid: &Grid<'_>, fields: &Fields) -> Vec<String> {
    let name = |place: usize| {
        let label = grid.cells(place).next().map(|_| grid.label(place))?;
        Some(if label.starts_with(char::is_numeric) {
            tr!("column {name}", name = label)
        } else {
            label
        })
    };
    let clues = fields.clues.first().copied().and_then(name);
    let categories = fields.category.and_then(name);
    let mut details = Vec::from_iter(clues.map(|name| tr!("clues from {name}", name)));
    details.extend(categories.map(|name| tr!("categories from {name}", name)));
    details
}

/// Unless a header settles it, any other column of words, or any to the left, might be the one.
fn rival(grid: &Grid<'_>, blocks: &[Fields]) -> Option<usize> {
    let is_rival = |&place: &usize| match grid.named_word() {
        _ if blocks.iter().any(|fields| fields.word == place)
            || names::is_for(grid.name(place), names::Role::Other) =>
        {
            false
        }
        Some(_) => names::is_for(grid.name(place), names::Role::Word),
        None => place < blocks[0].word || grid.is_terse(place),
    };
    let rivals = grid.lettered().filter(is_rival);
    rivals.min_by_key(|&place| Some(place) == blocks[0].category)
}
