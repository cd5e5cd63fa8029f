//! Works out what a table's columns mean, from their headers or else from what they hold.

use std::collections::HashSet;

use super::anki::Preamble;
use super::collector::{Collector, Place};
use super::names::{self, Role};
use super::table::Row;
use super::{Column, line, mostly, word_count};
use crate::rules::text;

/// How far down a header may stand, under titles.
const HEADER_DEPTH: usize = 10;
/// Columns further right than this are not weighed as the word, the clue or the category.
const MOST_COLUMNS: usize = 64;

pub struct Layout {
    pub header_line: Option<usize>,
    pub first_line: usize,
    pub description: String,
    shape: Shape,
}

enum Shape {
    /// One entry a row.
    Records {
        word: usize,
        clue: Option<usize>,
        category: Option<usize>,
        width: usize,
    },
    /// Every cell is an entry, in its column's category if the columns have names.
    Cells(Vec<String>),
}

/// The header, if any, and a sample of the rows under it.
struct Grid<'a> {
    header: Option<&'a Row>,
    body: &'a [Row],
    /// The columns that hold text, and not numbers or bookkeeping.
    text: Vec<usize>,
}

/// The row that names the columns, if it uses names that are known.
pub fn find_header(rows: &[Row], column: Column<'_>) -> Option<usize> {
    let first_wide = rows.iter().position(|row| row.cells.len() > 1)?;
    let is_header = |(place, row): (usize, &Row)| {
        let cells = || row.cells.iter().take(MOST_COLUMNS);
        let roles: Vec<Role> = cells().filter_map(|cell| names::role_of(cell)).collect();
        let is_asked_for =
            matches!(column, Column::Named(name) if position_named(row, name).is_some());
        let is_terse = cells().all(|cell| word_count(cell) <= 2);
        let is_plain = roles
            .iter()
            .any(|role| [Role::Word, Role::Clue].contains(role));
        // A list of words may well have "name" or "type" in it, but not in every cell of a row.
        let is_mostly_names =
            roles.len() >= 2 && roles.len() * 2 >= cells().filter(|cell| !cell.is_empty()).count();
        let names_columns = match place == first_wide {
            true => {
                is_mostly_names || (is_plain && is_terse && row.cells.len() <= rows.len().max(4))
            }
            false => is_mostly_names && roles.contains(&Role::Word),
        };
        row.cells.len() > 1 && (is_asked_for || names_columns)
    };
    rows[..rows.len() - 1]
        .iter()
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

impl Layout {
    pub fn of(
        rows: &[Row],
        column: Column<'_>,
        preamble: &Preamble,
        found: &mut Collector,
    ) -> Result<Self, String> {
        let known_header = find_header(rows, column).filter(|_| preamble.bookkeeping.is_empty());
        let top = known_header
            .unwrap_or_else(|| rows.iter().take_while(|row| is_title(row, rows)).count());
        let headless = Grid::new(None, &rows[top..], preamble);
        let headed = rows
            .get(top)
            .map(|header| Grid::new(Some(header), &rows[top + 1..], preamble));
        let is_flash_cards = preamble.lines > 1;
        let (grid, by_category) = match (headed, column) {
            (Some(headed), Column::Categories) => (headed, true),
            (Some(headed), Column::Unsaid) if !is_flash_cards && headed.has_category_columns() => {
                (headed, true)
            }
            (Some(headed), _) if known_header.is_some() => (headed, false),
            (Some(headed), Column::Named(_) | Column::Unsaid)
                if !is_flash_cards
                    && (headed.has_odd_first_row() || headed.has_category_columns()) =>
            {
                (headed, false)
            }
            _ => (headless, false),
        };
        let (shape, description) = if by_category {
            let names = grid.header.map(|row| row.cells.clone()).unwrap_or_default();
            (
                Shape::Cells(names),
                "from one category a column (--column all plays the top row too)".into(),
            )
        } else if column == Column::All
            || (column == Column::Unsaid && !is_flash_cards && grid.is_all_words())
        {
            if column == Column::Unsaid && grid.is_even() {
                found.doubt("If only one column holds the words, add --column and its number. If the top row names categories, add --column categories.");
            }
            (Shape::Cells(Vec::new()), "from every cell".into())
        } else {
            grid.records(column, preamble, found)?
        };
        Ok(Self {
            header_line: grid.header.map(|row| row.line),
            first_line: grid.body.first().map_or(usize::MAX, |row| row.line),
            description,
            shape,
        })
    }

    pub fn read(&self, row: &Row, heading: &str, separator: char, found: &mut Collector) {
        let place = Place::Line(row.line);
        match &self.shape {
            Shape::Cells(names) => {
                for (column, cell) in row
                    .cells
                    .iter()
                    .enumerate()
                    .filter(|(_, cell)| !cell.is_empty())
                {
                    let word = line::after_marker(cell).unwrap_or(cell);
                    found.add(
                        place,
                        word,
                        names.get(column).map_or(heading, String::as_str),
                        "",
                    );
                }
            }
            Shape::Records { word, .. } if row.cell(*word).is_empty() => {
                found.skip(place, &row.cells.join(" "), "its word is missing");
            }
            &Shape::Records {
                word,
                clue,
                category,
                width,
            } => {
                let clue = match clue {
                    // A clue with commas that nobody quoted spills over into further cells.
                    Some(last) if last + 1 == width && row.cells.len() > width => {
                        row.cells[last..].join(&format!("{separator} "))
                    }
                    _ => clue.map_or("", |clue| row.cell(clue)).to_owned(),
                };
                let category = category.map_or(heading, |category| row.cell(category));
                found.add(place, line::undecorated(row.cell(word)), category, &clue);
            }
        }
    }
}

/// A lone cell above the table, unless it is a word that merely lacks its clue.
fn is_title(row: &Row, rows: &[Row]) -> bool {
    let has_full_rows = mostly(rows, |row| row.cells.len() > 1);
    let looks_the_part = names::sounds_like_a_title(row.cell(0)) || word_count(row.cell(0)) > 2;
    row.cells.len() == 1 && has_full_rows && looks_the_part
}

impl<'a> Grid<'a> {
    fn new(header: Option<&'a Row>, body: &'a [Row], preamble: &Preamble) -> Self {
        let mut grid = Self {
            header,
            body,
            text: Vec::new(),
        };
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_text = |cell: &str| cell.contains(char::is_alphabetic) && !is_identifier(cell);
        let columns =
            (0..width.min(MOST_COLUMNS)).filter(|place| !preamble.bookkeeping.contains(place));
        grid.text = columns
            .filter(|&place| mostly(grid.cells(place), is_text))
            .collect();
        grid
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

    fn called(&self, role: Role) -> Option<usize> {
        self.header?
            .cells
            .iter()
            .position(|cell| names::role_of(cell) == Some(role))
    }

    /// Holds words or short phrases, and not sentences.
    fn is_terse(&self, place: usize) -> bool {
        self.cells(place).map(word_count).sum::<usize>() <= 2 * self.cells(place).count()
    }

    fn is_capitalized(&self, place: usize) -> bool {
        mostly(self.cells(place), |cell| {
            cell.starts_with(char::is_uppercase)
        })
    }

    /// Has the same few values again and again, as categories do.
    fn repeats(&self, place: usize) -> bool {
        let distinct: HashSet<&str> = self.cells(place).collect();
        distinct.len() * 3 <= self.cells(place).count() * 2
    }

    fn is_even(&self) -> bool {
        self.body
            .windows(2)
            .all(|pair| pair[0].cells.len() == pair[1].cells.len())
    }

    /// Several columns, and nothing to tell one from another.
    fn has_like_columns(&self) -> bool {
        let is_like_the_first = |&place: &usize| {
            let is_single_words = mostly(self.cells(place), |cell| word_count(cell) == 1);
            let is_same_case = self.is_capitalized(place) == self.is_capitalized(self.text[0]);
            self.is_terse(place)
                && !self.repeats(place)
                && (is_same_case || !self.is_even() || self.header.is_some() && is_single_words)
        };
        self.text.len() > 1 && self.text.iter().all(is_like_the_first)
    }

    /// Two like columns are more often a word and its translation.
    fn is_all_words(&self) -> bool {
        let is_numbered =
            |&place: &usize| mostly(self.cells(place), |cell| line::after_marker(cell).is_some());
        self.header.is_none()
            && self.has_like_columns()
            && (self.text.len() > 2 || self.text.iter().all(is_numbered))
    }

    fn has_category_columns(&self) -> bool {
        let is_a_role = |&place: &usize| {
            let name = self.name(place);
            names::role_of(name).is_some() && !name.ends_with(char::is_numeric)
        };
        let named_as_categories = mostly(&self.text, |&place| {
            names::sounds_like_a_category(self.name(place))
        }) && !mostly(
            self.text.iter().flat_map(|&place| self.cells(place)),
            names::sounds_like_a_category,
        );
        self.has_like_columns()
            && !self.text.iter().any(is_a_role)
            && (named_as_categories || (self.text.len() > 2 && self.has_capitals_only_on_top()))
    }

    fn has_capitals_only_on_top(&self) -> bool {
        self.text
            .iter()
            .all(|&place| self.name(place).starts_with(char::is_uppercase))
            && self
                .text
                .first()
                .is_some_and(|&place| !self.is_capitalized(place))
            && self
                .text
                .iter()
                .all(|&place| word_count(self.name(place)) <= 2)
    }

    /// A header in words that are not known still looks unlike the rows under it.
    fn has_odd_first_row(&self) -> bool {
        let width = self
            .header
            .map_or(0, |row| row.cells.len().min(MOST_COLUMNS));
        let names_numbers = |place: usize| {
            self.name(place).contains(char::is_alphabetic)
                && mostly(self.cells(place), |cell| cell.parse::<f64>().is_ok())
        };
        (0..width).any(names_numbers) || (self.body.len() > 1 && self.has_capitals_only_on_top())
    }

    fn records(
        &self,
        column: Column<'_>,
        preamble: &Preamble,
        found: &mut Collector,
    ) -> Result<(Shape, String), String> {
        let named_word = self
            .called(Role::Word)
            .or_else(|| self.called(Role::MaybeWord));
        let word = match column {
            Column::Named(name) => self.find(name)?,
            _ => named_word.or_else(|| self.likeliest_word()).unwrap_or(0),
        };
        let unnamed = || {
            self.text
                .iter()
                .copied()
                .filter(|&place| place != word && names::role_of(self.name(place)).is_none())
        };
        let called = |role| self.called(role).filter(|&place| place != word);
        let category = called(Role::Category)
            .or(preamble.deck_column)
            .or_else(|| unnamed().find(|&place| self.repeats(place) && self.is_terse(place)));
        let clue = [Role::Clue, Role::MaybeClue, Role::MaybeWord, Role::Word]
            .into_iter()
            .find_map(called)
            .or_else(|| {
                let others = unnamed().filter(|&place| Some(place) != category);
                others.min_by_key(|&place| self.is_terse(place))
            });
        let has_rival = unnamed().any(|place| Some(place) != category && self.is_terse(place));
        if column == Column::Unsaid && named_word.is_none() && has_rival {
            found.doubt("To play another column, add --column and its number; for every cell, --column all.");
        }
        let also = |what: &str, place: Option<usize>| {
            place.map_or(String::new(), |place| {
                format!(", {what} from {}", self.label(place, "column "))
            })
        };
        let description = format!(
            "from column {}{}{}",
            self.label(word, ""),
            also("clues", clue),
            also("categories", category)
        );
        let narrowest = || {
            self.body
                .iter()
                .map(|row| row.cells.len())
                .filter(|&width| width > 1)
                .min()
        };
        let width = self
            .header
            .map(|row| row.cells.len())
            .or_else(narrowest)
            .unwrap_or(0);
        Ok((
            Shape::Records {
                word,
                clue,
                category,
                width,
            },
            description,
        ))
    }

    /// The first column that is not a category, and for choice not sentences either.
    fn likeliest_word(&self) -> Option<usize> {
        let unnamed = self
            .text
            .iter()
            .copied()
            .filter(|&place| names::role_of(self.name(place)).is_none());
        unnamed.min_by_key(|&place| (self.repeats(place), !self.is_terse(place)))
    }

    fn find(&self, name: &str) -> Result<usize, String> {
        let width = self
            .header
            .into_iter()
            .chain(self.body)
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        let numbered = name
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=width).contains(number));
        let named = self.header.and_then(|row| position_named(row, name));
        named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
            let labels: Vec<String> = (0..width.min(12))
                .map(|place| self.label(place, ""))
                .collect();
            format!(
                "it has no column \"{}\". Give --column one of: {}.",
                text::excerpt(name, 30),
                labels.join(", ")
            )
        })
    }

    fn label(&self, place: usize, before_number: &str) -> String {
        match self.name(place) {
            "" => format!("{before_number}{}", place + 1),
            name => text::excerpt(name, 30),
        }
    }
}

/// "k3Jd9" or "W001", which a program made up.
fn is_identifier(cell: &str) -> bool {
    !cell.contains(' ')
        && cell.contains(|each: char| each.is_ascii_digit())
        && line::after_marker(cell).is_none()
}
