//! Where a stored round's word came from, and so where the next one comes from.

use super::ListFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// With the category, if one was chosen.
    Bank(Option<String>),
    List {
        file: ListFile,
        /// The length of the history when this time through the list began.
        since: usize,
        place: Place,
    },
}

/// How far through a list a round is, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub number: usize,
    pub total: usize,
}

impl Source {
    pub(super) fn fields(&self) -> Vec<String> {
        match self {
            Self::Bank(category) => category.iter().cloned().collect(),
            Self::List { file, since, place } => {
                let mut fields = file.fields();
                fields.push(since.to_string());
                fields.push(format!("{}/{}", place.number, place.total));
                fields
            }
        }
    }

    pub(super) fn parse(fields: &[&str]) -> Self {
        match fields {
            [category] => Self::Bank(Some(category.to_string())),
            _ => Self::parse_list(fields).unwrap_or(Self::Bank(None)),
        }
    }

    fn parse_list(fields: &[&str]) -> Option<Self> {
        let [file @ .., since, place] = fields else {
            return None;
        };
        Some(Self::List {
            file: ListFile::parse(file)?,
            since: since.parse().ok()?,
            place: Place::parse(place)?,
        })
    }
}

impl Place {
    /// Takes "1/3", and the "word 1 of 3" that earlier releases wrote.
    fn parse(field: &str) -> Option<Self> {
        let mut numbers = field.split(['/', ' ']).flat_map(str::parse);
        Some(Self {
            number: numbers.next()?,
            total: numbers.next()?,
        })
    }
}
