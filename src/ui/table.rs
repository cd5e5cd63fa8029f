//! A table: lined up in columns for the eye, and with each cell named for a listener.

use console::Term;
use unicode_segmentation::UnicodeSegmentation;

use super::content::{Item, Page};
use super::screen::wrap::{padded, shortened, width_of};
use super::sentences::percent;
use super::spelling::spelled_with_capitals;
use crate::language::{labeled, tr, with_semicolons};

/// In a table that is shown in parts, a longer cell is cut short.
const WIDEST_CELL: usize = 24;
const GAP: usize = 2;

#[derive(Clone, Default)]
pub struct Cell {
    pub written: String,
    pub spoken: String,
    /// A spreadsheet gets this number in place of the text.
    pub number: Option<f64>,
}

impl Cell {
    /// A wrong spelling most often sounds just like the right one, so it is spelled out.
    pub fn spellings(typed: &[String]) -> Self {
        let spoken: Vec<String> = typed
            .iter()
            .map(|each| spelled_with_capitals(each))
            .collect();
        Self {
            written: typed.join(", "),
            spoken: with_semicolons(&spoken),
            number: None,
        }
    }

    pub fn share(share: f64) -> Self {
        Self {
            number: Some(share),
            ..percent(share).into()
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self {
            spoken: text.clone(),
            written: text,
            number: None,
        }
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self {
            number: Some(number as f64),
            ..number.to_string().into()
        }
    }
}

pub struct Table {
    pub title: String,
    pub names: Vec<String>,
    /// The first cell of each row says what the row is about.
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(title: String, names: impl Into<Vec<String>>) -> Self {
        Self {
            title,
            names: names.into(),
            rows: Vec::new(),
        }
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = impl Into<Cell>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    /// Shows the table on one page, without its empty columns.
    pub fn page(&self) -> Page {
        self.page_of(&self.filled_columns(), usize::MAX)
    }

    fn filled_columns(&self) -> Vec<usize> {
        let is_filled =
            |&column: &usize| self.rows.iter().any(|row| !row[column].written.is_empty());
        (0..self.names.len()).filter(is_filled).collect()
    }

    /// For a table that is wider than the window: each part, and what to call it. The first `fixed`
    /// columns stand on them all.
    pub fn parts(&self, fixed: usize) -> Vec<(Item, Page)> {
        let room = usize::from(Term::stdout().size().1).min(80);
        let width = |column: &usize| self.width(*column).min(WIDEST_CELL) + GAP;
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for column in self
            .filled_columns()
            .into_iter()
            .filter(|&column| column >= fixed)
        {
            match parts.last_mut() {
                Some(part) if part.iter().map(width).sum::<usize>() + width(&column) <= room => {
                    part.push(column)
                }
                _ => parts.push((0..fixed).chain([column]).collect()),
            }
        }
        let name = |columns: &[usize]| match *columns {
            [first, .., last] => tr!(
                "{first} to {last}",
                first = self.names[first],
                last = self.names[last]
            ),
            _ => self.names[columns[0]].clone(),
        };
        let named = |part: &Vec<usize>| {
            (
                Item::named(name(&part[fixed..])),
                self.page_of(part, WIDEST_CELL),
            )
        };
        parts.iter().map(named).collect()
    }

    fn width(&self, column: usize) -> usize {
        let widths = self.rows.iter().map(|row| width_of(&row[column].written));
        widths.fold(width_of(&self.names[column]), usize::max)
    }

    fn page_of(&self, columns: &[usize], widest: usize) -> Page {
        let mut lines = vec![String::new(); self.rows.len() + 1];
        for &column in columns {
            let width = self.width(column).min(widest);
            let name = end_of(&self.names[column], width);
            let cells = self.rows.iter().map(|row| &row[column].written);
            for (line, cell) in lines.iter_mut().zip([&name].into_iter().chain(cells)) {
                *line += &padded(&shortened(cell, width), width + GAP);
            }
        }
        let mut lines = lines.iter().map(|line| line.trim_end().to_owned());
        Page {
            header: lines.next().unwrap_or_default(),
            rows: lines.collect(),
            spoken: Some(
                self.rows
                    .iter()
                    .map(|row| self.spoken(row, columns))
                    .collect(),
            ),
            ..Page::titled(&self.title)
        }
    }

    fn spoken(&self, row: &[Cell], columns: &[usize]) -> String {
        let mut parts = vec![row[0].spoken.clone()];
        for &column in columns.iter().skip(1) {
            if !row[column].spoken.is_empty() {
                parts.push(labeled(&self.names[column], &row[column].spoken));
            }
        }
        parts.join(". ")
    }
}

/// Keeps the end of a name, since the end tells "Autumn term spelling, week 1" from week 2.
fn end_of(name: &str, width: usize) -> String {
    let backward = |text: &str| String::from_iter(text.graphemes(true).rev());
    backward(&shortened(&backward(name), width))
}
