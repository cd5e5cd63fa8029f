//! What can be told about a table's columns from a sample of its rows.

use std::collections::HashSet;

use super::names::{self, Role};
use super::table::Row;
use super::{Column, line, mostly, word_count};
use crate::rules::text;

/// How far down a header may stand, under titles.
const HEADER_DEPTH: usize = 10;
/// Columns further right than this are not weighed as the word, the clue or the category.
const MOST_COLUMNS: usize = 64;

pub struct Grid<'a> {
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
    /// The columns that hold text, and not numbers or bookkeeping.
    pub text: Vec<usize>,
}

/// The row that names the columns, if it uses names that are known or asked for.
pub fn find_header(rows: &[Row], column: Column<'_>) -> Option<usize> {
    let first_wide = rows.iter().position(|row| row.cells.len() > 1)?;
    let is_header = |(place, row): (usize, &Row)| {
        let cells = || {
            row.cells
                .iter()
                .take(MOST_COLUMNS)
                .filter(|cell| !cell.is_empty())
        };
        let roles: Vec<Role> = cells().filter_map(|cell| names::role_of(cell)).collect();
        // A row of words may well have "name" or "type" in it, but not in half of its cells.
        let is_mostly_names = roles.len() >= 2 && roles.len() * 2 >= cells().count();
        let has_one_plain_name = (roles.contains(&Role::Word) || roles.contains(&Role::Clue))
            && cells().all(|cell| word_count(cell) <= 2)
            && cells().count() <= rows.len().max(4);
        let names_columns = if place == first_wide && place + 1 < rows.len() {
            is_mostly_names || has_one_plain_name
        } else {
            is_mostly_names && roles.contains(&Role::Word)
        };
        let is_asked_for =
            matches!(column, Column::Named(name) if position_named(row, name).is_some());
        row.cells.len() > 1 && (is_asked_for || names_columns)
    };
    rows.iter()
        .take(HEADER_DEPTH)
        .enumerate()
        .position(is_header)
}

fn position_named(row: &Row, name: &str) -> Option<usize> {
    let simple = |name: &str| text::excerpt(name, 60).to_lowercase();
    let is_number = name.parse::<usize>().is_ok();
    row.cells
        .iter()
        .position(|cell| !is_number && simple(cell) == simple(name))
}

/// How many lone cells stand above the table, not counting a word that merely lacks its clue.
pub fn count_titles(rows: &[Row]) -> usize {
    let lone = rows.iter().take_while(|row| row.cells.len() == 1).count();
    let Some(first) = rows.get(lone).filter(|_| lone <= HEADER_DEPTH) else {
        return 0;
    };
    let is_title = |row: &&Row| {
        let (cell, is_set_apart) = (row.cell(0), rows[lone - 1].line + 1 < first.line);
        let is_prose = word_count(cell) > 1 && cell.starts_with(char::is_uppercase);
        is_set_apart || is_prose || first.cells.len() > 3 || names::sounds_like_a_title(cell)
    };
    rows[..lone].iter().take_while(is_title).count()
}

impl<'a> Grid<'a> {
    pub fn new(header: Option<&'a Row>, body: &'a [Row], bookkeeping: &[usize]) -> Self {
        let mut grid = Self {
            header,
            body,
            text: Vec::new(),
        };
        let is_text = |cell: &str| cell.contains(char::is_alphabetic) && !is_identifier(cell);
        let columns =
            (0..grid.width().min(MOST_COLUMNS)).filter(|place| !bookkeeping.contains(place));
        grid.text = columns
            .filter(|&place| mostly(grid.cells(place), is_text))
            .collect();
        grid
    }

    fn width(&self) -> usize {
        let rows = self.header.into_iter().chain(self.body);
        rows.map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn cells(&self, place: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.body
            .iter()
            .map(move |row| row.cell(place))
            .filter(|cell| !cell.is_empty())
    }

    fn name(&self, place: usize) -> &str {
        self.header.map_or("", |row| row.cell(place))
    }

    /// Its name, or else its number after `before_number`.
    pub fn label(&self, place: usize, before_number: &str) -> String {
        match self.name(place) {
            "" => format!("{before_number}{}", place + 1),
            name => text::excerpt(name, 30),
        }
    }

    pub fn called(&self, role: Role) -> impl Iterator<Item = usize> {
        let names = self
            .header
            .into_iter()
            .flat_map(|row| &row.cells)
            .take(MOST_COLUMNS)
            .enumerate();
        names
            .filter(move |(_, name)| names::role_of(name) == Some(role))
            .map(|(place, _)| place)
    }

    /// Each cell is a list in itself, such as "cat, dog, cow".
    pub fn holds_lists(&self, place: usize) -> bool {
        mostly(self.cells(place), line::looks_like_many)
    }

    /// "Animals,cat,dog,horse".
    pub fn has_category_rows(&self) -> bool {
        let names_categories =
            |place: usize| mostly(self.cells(place), names::sounds_like_a_category);
        self.header.is_none()
            && self.wordlike().count() > 3
            && self.text[0] == 0
            && !self.repeats(0)
            && self
                .text
                .iter()
                .all(|&place| names_categories(place) == (place == 0))
    }

    /// The text columns whose header, if any, does not say what they are.
    pub fn unnamed(&self) -> impl Iterator<Item = usize> {
        self.text
            .iter()
            .copied()
            .filter(|&place| names::role_of(self.name(place)).is_none())
    }

    /// The column that `--column` means.
    pub fn find(&self, name: &str) -> Result<usize, String> {
        let numbered = name
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=self.width()).contains(number));
        let named = self.header.and_then(|row| position_named(row, name));
        named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
            let labels: Vec<String> = (0..self.width().min(12))
                .map(|place| self.label(place, ""))
                .collect();
            let (name, labels) = (text::excerpt(name, 30), labels.join(", "));
            format!("it has no column \"{name}\". Give --column one of: {labels}.")
        })
    }

    /// Holds words or short phrases, and not sentences.
    pub fn is_terse(&self, place: usize) -> bool {
        self.cells(place).map(word_count).sum::<usize>() <= 2 * self.cells(place).count()
    }

    /// Has the same few values again and again, as categories do.
    pub fn repeats(&self, place: usize) -> bool {
        let distinct: HashSet<&str> = self.cells(place).collect();
        distinct.len() * 4 <= self.cells(place).count() * 3
    }

    fn is_capitalized(&self, place: usize) -> bool {
        mostly(self.cells(place), |cell| {
            cell.starts_with(char::is_uppercase)
        })
    }

    pub fn is_even(&self) -> bool {
        self.body
            .windows(2)
            .all(|pair| pair[0].cells.len() == pair[1].cells.len())
    }

    /// The columns of distinct, short entries.
    fn wordlike(&self) -> impl Iterator<Item = usize> {
        self.text
            .iter()
            .copied()
            .filter(|&place| self.is_terse(place) && !self.repeats(place))
    }

    /// Nothing tells one column from another. Just two such are more often a word and its translation.
    pub fn is_all_words(&self) -> bool {
        let is_numbered = |place: usize| mostly(self.cells(place), line::is_marked);
        let is_like_the_first =
            |place: usize| self.is_capitalized(place) == self.is_capitalized(self.text[0]);
        self.header.is_none()
            && self.wordlike().count() == self.text.len()
            && (self.text.len() > 2 || self.text.len() == 2 && self.wordlike().all(is_numbered))
            && (self.wordlike().all(is_like_the_first) || !self.is_even())
    }

    pub fn has_category_columns(&self) -> bool {
        let has_a_role = |&place: &usize| {
            let (name, is_numbered) = (
                self.name(place),
                self.name(place).ends_with(char::is_numeric),
            );
            names::role_of(name).is_some_and(|role| role != Role::Other) && !is_numbered
        };
        let all_cells = self.wordlike().flat_map(|place| self.cells(place));
        let named_as_categories = mostly(self.wordlike(), |place| {
            names::sounds_like_a_category(self.name(place))
        }) && !mostly(all_cells, names::sounds_like_a_category);
        let count = self.wordlike().count();
        count >= 2
            && mostly(&self.text, |&place| {
                self.is_terse(place) && !self.repeats(place)
            })
            && !self.text.iter().any(has_a_role)
            && (named_as_categories || (count > 2 && self.has_capitals_only_on_top()))
    }

    fn has_capitals_only_on_top(&self) -> bool {
        let is_a_name = |name: &str| name.starts_with(char::is_uppercase) && word_count(name) <= 2;
        self.text.iter().all(|&place| is_a_name(self.name(place)))
            && self
                .text
                .iter()
                .any(|&place| self.is_terse(place) && !self.is_capitalized(place))
            && !self.is_capitalized(self.text[0])
    }

    /// A header in words that are not known still looks unlike the rows under it.
    pub fn has_odd_first_row(&self) -> bool {
        let names_numbers = |place: usize| {
            let is_number = |cell: &str| cell.parse::<f64>().is_ok();
            self.name(place).contains(char::is_alphabetic) && mostly(self.cells(place), is_number)
        };
        let names_a_kind = names::names_a_kind(self.name(0))
            && self.name(0).starts_with(char::is_uppercase)
            && !self.cells(0).any(names::sounds_like_a_category);
        names_a_kind
            || (0..self.width().min(MOST_COLUMNS)).any(names_numbers)
            || (self.body.len() > 1 && self.has_capitals_only_on_top())
    }
}

/// "k3Jd9" or "W001", which a program made up.
fn is_identifier(cell: &str) -> bool {
    !cell.contains(' ')
        && cell.contains(|each: char| each.is_ascii_digit())
        && !line::is_marked(cell)
}
