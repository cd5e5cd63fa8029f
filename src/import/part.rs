//! One column that a person typed. Its lines share one string, since a dictionary has very many.

use super::sheet::{Sheet, Top};

/// What a format makes of a file, or of a part of it.
pub enum Part {
    Table(Sheet),
    Lines(Lines),
}

#[derive(Default)]
pub struct Lines {
    /// The category of entries that have no other.
    pub name: String,
    /// Most of it is the prose around a document's tables.
    pub is_prose: bool,
    text: String,
    spans: Vec<Span>,
}

struct Span {
    number: usize,
    /// In `text`. The limits on a file keep it small enough.
    length: u32,
    is_quoted: bool,
}

#[derive(Clone, Copy)]
pub struct RawLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// It was in CSV's quotes, and is not to be split further.
    pub is_quoted: bool,
}

impl Lines {
    pub fn push(
        &mut self,
        RawLine {
            number,
            text,
            is_quoted,
        }: RawLine<'_>,
    ) {
        self.text += text;
        self.spans.push(Span {
            number,
            length: text.len() as u32,
            is_quoted,
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = RawLine<'_>> {
        let mut rest = self.text.as_str();
        self.spans.iter().map(move |span| {
            let text;
            (text, rest) = rest.split_at(span.length as usize);
            RawLine {
                number: span.number,
                text,
                is_quoted: span.is_quoted,
            }
        })
    }
}

impl From<Sheet> for Part {
    fn from(sheet: Sheet) -> Self {
        let has_one_column = sheet.sample().iter().all(|row| row.lone().is_some());
        if sheet.top != Top::Unknown || !has_one_column {
            return Self::Table(sheet);
        }
        let mut lines = Lines {
            name: sheet.name,
            ..Lines::default()
        };
        for row in sheet.rows {
            // A lone cell keeps the indent that may make it a clue.
            let text = match &row.cells[..] {
                [only] => only,
                _ => &row.text(),
            };
            lines.push(RawLine {
                number: row.number,
                text,
                is_quoted: row.is_quoted,
            });
        }
        Self::Lines(lines)
    }
}
